"""Servers that are reached over HTTP."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
import httpx2
from mcp.client.oauth import Challenge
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
        self._response: httpx2.Response | None = None

    @property
    def response(self) -> httpx2.Response | None:
        """The latest response to this call, or else to a POST. The SDK's errors don't tell 401 from 500."""
        call = current_call.get()
        return call.response if call else self._response

    @property
    def status(self) -> int:
        return self.response.status_code if self.response else 0

    def refusal(self) -> tuple[str, str] | None:
        """What a status of 403 or 429 means, and the next step."""
        if (response := self.response) is None or self.status not in (403, 429):
            return None
        name, wait = self._server.name, response.headers.get("Retry-After", "").strip()
        again = wait and (f"try again in {wait} s" if wait.isdigit() else f"try again after {wait}")
        if self.status == 429:
            return f"server `{name}` has had too many requests (HTTP 429)", again or "wait, and try again"
        challenge = Challenge.from_response(response, self._server.url or "")
        scopes = " ".join(challenge.scopes) if challenge else ""
        message = f"server `{name}` denied access (HTTP 403)" + f": it needs the scope `{scopes}`" * bool(scopes)
        if self._server.has_credentials:
            step = f"give it a token that has {'that scope' if scopes else 'access'}, under `headers` or `auth`"
        else:
            step = "add that to its `auth: {scopes: [...]}`, and " * bool(scopes) + f"run `router mcp login {name}`"
        return message, again or step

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
            call.response = response
        elif response.request.method == "POST" or response.status_code in (401, 403):
            self._response = response
