"""The conversation with one server, in the SDK's terms. Everything here runs on the pool's event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from typing import Any

import httpx2
from mcp import Client, ConnectionClosedError, MCPError, SessionNotFoundError, UrlElicitationRequiredError, types
from mcp.client.oauth import AuthorizationRequiredError, OAuthError
from mcp.types.methods import validate_server_result
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from router.core.home import Home
from router.core.types import Json
from router.servers.calls import Call, ToolResult, current_call
from router.servers.config import Server
from router.servers.errors import Lost, NotStarted, Stale
from router.servers.log import ServerLog
from router.servers.oauth import stored_auth
from router.servers.process import ServerProcess
from router.servers.remote import Remote
from router.servers.stdio import stdio_transport

MAX_PAGES = 1000

# With no handler at all, the SDK's warnings would be printed on whatever terminal this process has.
logging.getLogger("mcp").addHandler(logging.NullHandler())
logging.getLogger("client").addHandler(logging.NullHandler())


class Session:
    def __init__(self, home: Home, server: Server, log: ServerLog, on_end: Callable[[], None]) -> None:
        self._server = server
        self._log = log
        self._on_end = on_end
        self._remote = Remote(server, stored_auth(home, server) if server.url else None)
        self._calls: set[Call] = set()
        self.tools_changed = asyncio.Event()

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
            message_handler=self._notice,
            middleware=[self._drop_invalid_tools],
            validate_tool_results=False,  # a result that strays from its schema is still the result
        )
        self._client = await stack.enter_async_context(client)

    async def list_tools(self) -> dict[str, Json]:
        tools: dict[str, Json] = {}
        cursors: list[str | None] = [None]
        while len(cursors) <= MAX_PAGES:
            try:
                page = await self._client.list_tools(cursor=cursors[-1])
            except MCPError as error:
                if error.code != types.METHOD_NOT_FOUND:
                    raise
                break
            tools |= {tool.name: _wire(tool) for tool in page.tools}
            if not page.next_cursor or page.next_cursor in cursors:
                break
            cursors.append(page.next_cursor)
        return tools

    async def listen(self) -> None:
        """Older protocols announce a changed list unasked. The newer one needs a subscription."""
        tools = self._client.server_capabilities.tools
        if self._client.protocol_version in MODERN_PROTOCOL_VERSIONS and tools and tools.list_changed:
            with suppress(Exception):  # without it, the list is still read at each connection
                async with self._client.listen(tools_list_changed=True) as changes:
                    async for _ in changes:
                        self.tools_changed.set()

    async def call(self, call: Call) -> ToolResult:
        current_call.set(call)
        self._calls.add(call)
        try:
            result = await self._client.call_tool(call.tool, call.arguments, progress_callback=call.report)
        except Exception as error:
            return self._failed(error)
        finally:
            self._calls.discard(call)
        return ToolResult([_wire(item) for item in result.content], result.structured_content, bool(result.is_error))

    def _failed(self, error: Exception) -> ToolResult:
        name = self._server.name
        if isinstance(error, SessionNotFoundError) or isinstance(error.__cause__, httpx2.ConnectError):
            self._on_end()
            raise Stale(f"server `{name}` is no longer there")
        if isinstance(error, OAuthError):
            raise self.explain(error)
        if isinstance(error, ConnectionClosedError):
            self._on_end()
            raise Lost(f"server `{name}` went away before it answered", hint=f"see `router mcp logs {name}`")
        if not isinstance(error, MCPError):
            raise Lost(self._server.redact(f"server `{name}` sent an answer that can't be read: {_gist(error)}"))
        if error.code == types.URL_ELICITATION_REQUIRED:
            visits = UrlElicitationRequiredError.from_error(error.error).elicitations
            return ToolResult.failure("\n".join(f"{visit.message}: {visit.url}" for visit in visits))
        if (self._remote.status or 0) >= 500:
            raise Lost(f"server `{name}` answered with HTTP status {self._remote.status}")
        is_refused = self._remote.status == 401
        return ToolResult.failure(self.explain(error).message if is_refused else self._server.redact(error.message))

    def explain(self, error: BaseException) -> NotStarted:
        """Why the server can't be used, for a person."""
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[-1]
        name, status = self._server.name, self._remote.status
        if isinstance(error, AuthorizationRequiredError) or status in (401, 403):
            if self._server.has_credentials:
                return NotStarted(f"server `{name}` refused the credentials", hint="check its `headers` or `auth`")
            return NotStarted(f"server `{name}` needs you to sign in", hint=f"run `router mcp login {name}`")
        reason = f"HTTP status {status}" if status and status >= 400 else _gist(error.__cause__ or error)
        return NotStarted(
            self._server.redact(f"could not connect to server `{name}`: {reason}"),
            hint="check its `url`, and that it is running" if self._server.url else f"see `router mcp logs {name}`",
        )

    async def _elicit(self, context: Any, params: types.ElicitRequestParams) -> types.ElicitResult | types.ErrorData:
        # Over stdio, older protocols don't say which call a question belongs to. It must not reach the wrong person.
        current = current_call.get()
        callers = [current] if current in self._calls else list(self._calls)
        if len(callers) != 1 or callers[0] is None:
            return types.ErrorData(code=types.INVALID_REQUEST, message="Can't tell which call is asking; try again")
        return types.ElicitResult.model_validate(await asyncio.wrap_future(callers[0].ask(_wire(params))))

    async def _notice(self, message: Any) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self.tools_changed.set()
        elif isinstance(message, types.LoggingMessageNotification):
            self._log.output(f"{message.params.level}: {message.params.data}\n")

    async def _drop_invalid_tools(self, message: Any, call_next: Callable[[Any], Awaitable[Json]]) -> Json:
        """The SDK would refuse a whole page for one tool's sake."""
        result = await call_next(message)
        if message.method != "tools/list" or not isinstance(result.get("tools"), list):
            return result
        valid = []
        for tool in result["tools"]:
            try:
                mended = {**tool, "inputSchema": {"type": "object", **(tool.get("inputSchema") or {})}}
                validate_server_result(message.method, message.context.protocol_version, {**result, "tools": [mended]})
                valid.append(mended)
            except (ValueError, TypeError):
                self._log.event(f"left out a tool with an invalid definition: {str(tool)[:200]}")
        return {**result, "tools": valid}


def _wire(model: Any) -> Json:
    return dict(model.model_dump(by_alias=True, exclude_none=True))


def _gist(error: BaseException) -> str:
    return str(error).partition("\n")[0] or type(error).__name__
