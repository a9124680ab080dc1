"""An MCP session with one server, through the SDK. Everything here runs on the pool's event loop."""

import asyncio
import logging
import os
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client, ConnectionClosedError, MCPError, SessionNotFoundError, UrlElicitationRequiredError, types
from mcp.client.oauth import AuthorizationRequiredError, OAuthError
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from router.core.errors import ExitCode, RouterError
from router.core.home import Home
from router.core.spool import Spool
from router.core.types import Json
from router.servers.calls import Call, ToolResult, current_call
from router.servers.config import Server
from router.servers.errors import Lost, NotStarted, Stale
from router.servers.log import ServerLog
from router.servers.middleware import LISTS, call_as_task, repaired
from router.servers.oauth import stored_auth
from router.servers.process import ServerProcess
from router.servers.remote import Remote
from router.servers.stdio import LONG_TEXT, stdio_transport

MAX_PAGES = 1000
SHORTEST_TTL_SECONDS = 1
"""So that one request never asks for a list twice."""

# With no handler at all, the SDK's warnings would be printed on whatever terminal this process has.
logging.getLogger("mcp").addHandler(logging.NullHandler())
logging.getLogger("client").addHandler(logging.NullHandler())


class McpSession:
    def __init__(self, home: Home, server: Server, log: ServerLog, on_end: Callable[[], None]) -> None:
        self._server = server
        self._log = log
        self._on_end = on_end
        self._remote = Remote(server, stored_auth(home, server) if server.url else None)
        self._calls: set[Call] = set()
        self.lists_changed = asyncio.Event()
        self.expires: float | None = None
        """When the lists go stale, if the server says so."""

    async def open(self, stack: AsyncExitStack, process: ServerProcess | None) -> None:
        if process is not None:
            # The handshake first: it is one round trip, while the newer version probe kills some old servers and
            # is ignored by others. A server that knows only the newer protocol refuses it, and is asked again.
            try:
                await self._enter(stack, stdio_transport(process, self._log, self._on_end), "legacy")
            except* ConnectionClosedError:
                raise
            except* MCPError:
                await self._enter(stack, stdio_transport(process, self._log, self._on_end), "auto")
        elif self._server.type == "sse":
            await self._enter(stack, self._remote.sse(self._on_end), "legacy")
        else:
            try:
                await self._enter(stack, self._remote.streamable(), "auto")
            except* MCPError:
                if self._server.type or self._remote.status not in (400, 404, 405):
                    raise
                await self._enter(stack, self._remote.sse(self._on_end), "legacy")
        self._log.event(f"connected with protocol {self._client.protocol_version}")

    async def _enter(self, stack: AsyncExitStack, transport: Any, mode: str) -> None:
        client = Client(
            transport,
            mode=mode,
            client_info=types.Implementation(name="router", version=version("intent-router")),
            elicitation_callback=self._elicit,
            message_handler=self._on_notification,
            list_roots_callback=self._roots if self._server.roots else None,
            middleware=[self._middleware],
            cache=None,  # `ServerCache` does this, and outlives the connection
            validate_tool_results=False,  # a result that strays from its schema is still the result
        )
        self._client = await stack.enter_async_context(client)

    async def list_tools(self) -> dict[str, Json]:
        self.expires = None
        return {tool["name"]: tool for tool in await self._list("tools/list")}

    async def list_others(self, most: int) -> dict[str, list[Json]]:
        """The first of its resources, templates and prompts."""
        found = {}
        for method in LISTS.keys() - {"tools/list"}:
            try:
                found[LISTS[method]] = (await self._list(method, most))[:most]
            except (MCPError, ValueError) as error:
                self._log.event(f"{method} failed: {_first_line(error)}")
        return {key: items for key, items in found.items() if items}

    async def _list(self, method: str, enough: float = float("inf")) -> list[Json]:
        client, items = self._client, dict[str, Json]()
        offered = client.server_capabilities
        fetch, is_offered = {
            "tools/list": (client.list_tools, True),
            "resources/list": (client.list_resources, offered.resources is not None),
            "resources/templates/list": (client.list_resource_templates, offered.resources is not None),
            "prompts/list": (client.list_prompts, offered.prompts is not None),
        }[method]
        cursors: list[str | None] = [None]
        while is_offered and len(cursors) <= MAX_PAGES and len(items) < enough:
            try:
                page = _wire(await fetch(cursor=cursors[-1]))
            except MCPError as error:
                # An empty cursor is a cursor, though some servers mean it as the end.
                if error.code != types.METHOD_NOT_FOUND and cursors[-1] != "":
                    raise
                break
            items |= {one.get("uri") or one.get("uriTemplate") or one["name"]: one for one in page[LISTS[method]]}
            if page.get("nextCursor") in cursors:
                break
            cursors.append(page["nextCursor"])
        return list(items.values())

    async def listen(self) -> None:
        """Older protocols announce a changed list unasked. The newer one needs a subscription."""
        offered = self._client.server_capabilities
        tools, resources, prompts = (
            bool(one and one.list_changed) for one in (offered.tools, offered.resources, offered.prompts)
        )
        if self._client.protocol_version in MODERN_PROTOCOL_VERSIONS and (tools or resources or prompts):
            with suppress(Exception):  # without it, the lists are still read at each connection
                async with self._client.listen(
                    tools_list_changed=tools, resources_list_changed=resources, prompts_list_changed=prompts
                ) as changes:
                    async for _ in changes:
                        self.lists_changed.set()

    async def call(self, call: Call) -> ToolResult:
        current_call.set(call)
        self._calls.add(call)
        try:
            if call.method != "tools/call":
                return ToolResult([], await self._request(call))
            result = await self._client.call_tool(call.tool, call.arguments, progress_callback=call.report)
        except Exception as error:
            return self._failed(error)
        finally:
            self._calls.discard(call)
        content = [_wire(item) for item in result.content]
        return ToolResult(content, result.structured_content, bool(result.is_error), call.long_text)

    async def _request(self, call: Call) -> Json:
        client = self._client
        if call.method in LISTS:
            return {LISTS[call.method]: await self._list(call.method)}
        if call.method == "resources/read":
            return _wire(await client.read_resource(call.tool), "contents")
        if call.method == "prompts/get":
            return _wire(await client.get_prompt(call.tool, call.arguments), "description", "messages")
        if call.method == "completion/complete":
            asked = types.CompleteRequestParams.model_validate(call.arguments)
            known = asked.context.arguments if asked.context else None
            return _wire(await client.complete(asked.ref, call.arguments["argument"], known), "completion")
        await self._list("tools/list", 1)  # the newest protocol has no ping, and many older servers lack it too
        return {
            "serverInfo": _wire(client.server_info) if client.server_info else {},
            "protocolVersion": client.protocol_version,
            "capabilities": _wire(client.server_capabilities),
            "instructions": client.instructions,
        }

    def _failed(self, error: Exception) -> ToolResult:
        name = self._server.name
        if isinstance(error, SessionNotFoundError) or isinstance(error.__cause__, httpx2.ConnectError):
            self._on_end()
            raise Stale(f"server `{name}` is no longer there")
        if refusal := self._remote.refusal():
            raise RouterError(refusal[0], hint=refusal[1], exit_code=ExitCode.FAILED)
        if isinstance(error, OAuthError):
            raise self.explain(error)
        if isinstance(error, ConnectionClosedError):
            self._on_end()
            raise Lost(f"server `{name}` went away before it answered", hint=f"see `router mcp logs {name}`")
        if not isinstance(error, MCPError):
            raise Lost(f"server `{name}` sent an answer that can't be read: {_first_line(error)}")
        if error.code == types.URL_ELICITATION_REQUIRED:
            visits = UrlElicitationRequiredError.from_error(error.error).elicitations
            return ToolResult.failure("\n".join(f"{visit.message}: {visit.url}" for visit in visits))
        if (status := self._remote.status) >= 500:
            raise Lost(f"server `{name}` answered with HTTP status {status}")
        if status == 401:
            refused = self.explain(error)
            raise RouterError(refused.message, hint=refused.hint, exit_code=ExitCode.FAILED)
        if error.code in (types.INVALID_PARAMS, types.METHOD_NOT_FOUND):  # what was called may be gone
            self.lists_changed.set()
        return ToolResult.failure(self._server.redact(error.message) + f" (HTTP {status})" * (status >= 400))

    def explain(self, error: BaseException) -> NotStarted:
        """Why the server can't be used, for a person."""
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[-1]
        name, status = self._server.name, self._remote.status
        if refusal := self._remote.refusal():
            return NotStarted(refusal[0], hint=refusal[1])
        if isinstance(error, AuthorizationRequiredError) or status == 401:
            if self._server.has_credentials:
                return NotStarted(f"server `{name}` refused the credentials", hint="check its `headers` or `auth`")
            return NotStarted(f"server `{name}` needs you to sign in", hint=f"run `router mcp login {name}`")
        reason = f"HTTP status {status}" if status >= 400 else _first_line(error.__cause__ or error)
        return NotStarted(
            f"could not connect to server `{name}`: {reason}",
            hint="check its `url`, and that it is running" if self._server.url else f"see `router mcp logs {name}`",
        )

    async def _elicit(self, context: Any, params: types.ElicitRequestParams) -> types.ElicitResult | types.ErrorData:
        # Over stdio, older protocols don't say which call a question belongs to. It must not reach the wrong person.
        current = current_call.get()
        callers = [current] if current in self._calls else list(self._calls)
        if len(callers) != 1 or callers[0] is None:
            return types.ErrorData(code=types.INVALID_REQUEST, message="Can't tell which call is asking; try again")
        return types.ElicitResult.model_validate(await asyncio.wrap_future(callers[0].ask(_wire(params))))

    async def _on_notification(self, message: Any) -> None:
        if str(getattr(message, "method", "")).endswith("/list_changed"):
            self.lists_changed.set()
        elif isinstance(message, types.LoggingMessageNotification):
            self._log.output(f"{message.params.level}: {message.params.data}\n")

    async def _roots(self, context: Any) -> types.ListRootsResult:
        roots = [{"uri": Path(path).as_uri(), "name": os.path.basename(path)} for path in self._server.roots]
        return types.ListRootsResult.model_validate({"roots": roots})

    async def _middleware(self, message: Any, send: Callable[[Any], Awaitable[Json]]) -> Json:
        call, protocol = current_call.get(), message.context.protocol_version
        if message.method == "tools/call" and call and call.is_task and protocol not in MODERN_PROTOCOL_VERSIONS:
            result = await call_as_task(self._client, call, message, send)
        else:
            result = await send(message)
        if call and isinstance(result.get(LONG_TEXT), Spool):
            call.long_text = result.pop(LONG_TEXT)
        if message.method in LISTS and call is None and isinstance(ttl := result.get("ttlMs"), int | float):
            end = time.time() + max(ttl / 1000, SHORTEST_TTL_SECONDS)
            self.expires = min(end, self.expires or end)
        return repaired(message.method, protocol, result, self._log.event)


def _wire(model: Any, *keys: str) -> Json:
    """An SDK object as the JSON that was sent, or only these `keys` of it."""
    whole = model.model_dump(by_alias=True, exclude_none=True)
    return {key: value for key, value in whole.items() if key in keys or not keys}


def _first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0] or type(error).__name__
