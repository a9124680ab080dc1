"""Servers that are reached over HTTP."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
import httpx2
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client

from router.core.web import Network
from router.servers.calls import current_call
from router.servers.config import Server


def http_client(server: Server, **options: Any) -> httpx2.AsyncClient:
    """A client with the proxy and certificates of the request's environment, not the resident process's."""
    options |= Network.of(server.url or "", dict(server.inherited)).client_options()
    # No limit on reading: each call has a deadline of its own, and an event stream may be silent for hours.
    return httpx2.AsyncClient(timeout=httpx2.Timeout(30, read=None), **options)


class Remote:
    def __init__(self, server: Server, auth: httpx2.Auth | None) -> None:
        self._server = server
        self._auth = auth
        self._status: int | None = None

    @property
    def status(self) -> int | None:
        """Of the latest response to this call, or else to a POST. The SDK's errors don't tell 401 from 500."""
        call = current_call.get()
        return call.http_status if call else self._status

    @asynccontextmanager
    async def streamable(self) -> AsyncIterator[Any]:
        async with (
            self._client() as client,
            streamable_http_client(
                self._server.url or "", http_client=client, max_sse_event_size=None, keep_open_on_network_error=True
            ) as streams,
        ):
            yield streams

    @asynccontextmanager
    async def sse(self, on_end: Callable[[], None]) -> AsyncIterator[Any]:
        """The session lasts as long as its event stream. The SDK would tell of the end only at the next call."""
        inbox, incoming = anyio.create_memory_object_stream[Any]()
        url = self._server.url or ""
        async with (
            sse_client(url, httpx_client_factory=self._client, max_sse_event_size=None) as (events, outgoing),
            anyio.create_task_group() as tasks,
        ):

            async def forward() -> None:
                with inbox, suppress(anyio.BrokenResourceError):
                    async for event in events:
                        await inbox.send(event)
                on_end()

            tasks.start_soon(forward)
            with incoming:
                try:
                    yield incoming, outgoing
                finally:
                    tasks.cancel_scope.cancel()

    def _client(self, *_: Any, **__: Any) -> httpx2.AsyncClient:
        hooks = {"response": [self._note]}
        return http_client(self._server, headers=dict(self._server.headers), auth=self._auth, event_hooks=hooks)

    async def _note(self, response: httpx2.Response) -> None:
        if call := current_call.get():
            call.http_status = response.status_code
        elif response.request.method == "POST" or response.status_code in (401, 403):
            self._status = response.status_code
