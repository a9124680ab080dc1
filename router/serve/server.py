"""The router as an MCP server with three tools, over stdio or HTTP."""

import base64
import json
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import anyio
import uvicorn
from mcp import MCPError, types
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types.version import MODERN_PROTOCOL_VERSIONS
from pydantic import Field
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from router import __version__
from router.core.errors import ExitCode
from router.core.home import write_private
from router.core.types import Json
from router.core.web import bears, listen
from router.engine import Router
from router.execution.results import SavedFile
from router.serve.jobs import ClientTerminal, Jobs, Progress, Question
from router.serve.tools import RouterTools, Target

INSTRUCTIONS = (
    "The user's capabilities: git, files, tests, their own scripts, and the tools of their other MCP servers. "
    "Give `run` a request in plain words. If it is unsure, `search`, then `run` a capability by its id. "
    "Searches, listings and diffs leave out hidden, ignored and secret files."
)
READS = types.ToolAnnotations(read_only_hint=True)
MAX_MEDIA_BYTES = 20 << 20
_MEDIA: dict[str, type[types.ImageContent | types.AudioContent]] = {
    "image": types.ImageContent,
    "audio": types.AudioContent,
}
_QUESTION = "question"

Request = Annotated[str | None, Field(description="What to do, in plain words.")]
Id = Annotated[str | None, Field(description="In place of a request: an id from `search`.")]
Values = Annotated[dict[str, Any] | None, Field(description="The capability's parameters, by name.")]
Reply = types.CallToolResult | types.InputRequiredResult
LOOPBACK = ("127.0.0.1", "localhost", "[::1]")


def make_server(router: Router) -> MCPServer:
    server = MCPServer("router", version=__version__, instructions=INSTRUCTIONS, log_level="WARNING")
    tools, calls = RouterTools(router), _CallHandler()

    @server.tool(annotations=READS)
    async def search(query: str, ctx: Context, limit: Annotated[int, Field(ge=1, le=50)] = 8) -> Reply:
        """Find the capabilities that fit a task, with their effects and parameters."""
        return await calls.handle(partial(tools.reply, partial(tools.search, query, limit), query), ctx)

    @server.tool(annotations=READS)
    async def plan(ctx: Context, request: Request = None, capability: Id = None, parameters: Values = None) -> Reply:
        """Show exactly what `run` would do, and run nothing."""
        target = Target(request, capability, parameters)
        return await calls.handle(partial(tools.reply, partial(tools.plan, target), vars(target)), ctx)

    @server.tool()
    async def run(ctx: Context, request: Request = None, capability: Id = None, parameters: Values = None) -> Reply:
        """Run a request, or a capability by its id. The user is asked before anything changes."""
        target = Target(request, capability, parameters)
        return await calls.handle(partial(tools.reply, partial(tools.run, target), vars(target)), ctx)

    return server


class _CallHandler:
    """Older protocols ask in the middle of a call. The newest ends the call with its question, and is called again."""

    def __init__(self) -> None:
        self._jobs = Jobs()

    async def handle(self, work: Callable[[ClientTerminal], Json], ctx: Context) -> Reply:
        if ctx.request_state is None:
            terminal = self._jobs.start(work, can_ask=_has_forms(ctx))
        elif waiting := self._jobs.answer(ctx.request_state, _filled((ctx.input_responses or {}).get(_QUESTION))):
            terminal = waiting
        else:
            return _result({"error": "that question is no longer open", "exit_code": ExitCode.UNANSWERED})
        try:
            while True:
                event = await anyio.to_thread.run_sync(
                    terminal.events.get, abandon_on_cancel=True, limiter=_own_thread()
                )
                if isinstance(event, Exception):
                    raise event
                if isinstance(event, Progress):
                    await ctx.report_progress(event.done, event.total, event.message)
                elif not isinstance(event, Question):
                    return _result(event, terminal.files)
                elif ctx.protocol_version in MODERN_PROTOCOL_VERSIONS:
                    return _input_required(event)
                else:
                    event.answers.put(await _elicit(event, ctx))
        except BaseException:
            terminal.interrupt()
            raise


def _own_thread() -> anyio.CapacityLimiter:
    """Long runs must not use up the threads that the SDK reads its input with."""
    return anyio.CapacityLimiter(1)


def _has_forms(ctx: Context) -> bool:
    modes = ctx.client_capabilities.elicitation if ctx.client_capabilities else None
    return modes is not None and (modes.form is not None or modes.url is None)


def _input_required(question: Question) -> types.InputRequiredResult:
    form = types.ElicitRequestFormParams(message=question.message, requested_schema=question.form)
    return types.InputRequiredResult(
        input_requests={_QUESTION: types.ElicitRequest(params=form)}, request_state=question.id
    )


async def _elicit(question: Question, ctx: Context) -> Json | None:
    try:
        return _filled(await ctx.session.elicit_form(question.message, question.form, ctx.request_id))
    except MCPError:
        return None


def _filled(answer: object) -> Json | None:
    return dict(answer.content or {}) if isinstance(answer, types.ElicitResult) and answer.action == "accept" else None


def _media(files: Iterable[SavedFile]) -> Iterator[types.ContentBlock]:
    """Images and audio only. Any other file may hold secrets, so the client gets just its path."""
    for file in files:
        kind = file.mime_type.partition("/")[0]
        if kind in _MEDIA and "xml" not in file.mime_type and file.path.stat().st_size <= MAX_MEDIA_BYTES:
            yield _MEDIA[kind](data=base64.b64encode(file.path.read_bytes()).decode(), mime_type=file.mime_type)


def _result(report: Json, files: Iterable[SavedFile] = ()) -> types.CallToolResult:
    text = json.dumps(report, ensure_ascii=False, default=str).encode(errors="replace").decode()
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=text), *_media(files)],
        structured_content=json.loads(text),
        is_error=bool(report.get("exit_code")),
    )


def stored_token(path: Path) -> str:
    """Made once, so that clients keep working after a restart. Delete the file to change it."""
    if not (path.exists() and path.read_text().strip()):
        write_private(path, f"{secrets.token_urlsafe(32)}\n".encode())
    return path.read_text().strip()


def serve_http(server: MCPServer, port: int, token: str, names: Sequence[str], on_ready: Callable[[str], None]) -> None:
    """On loopback, to no web page, and only to holders of the token. `names` are the host names of reverse proxies."""
    security = TransportSecuritySettings(
        allowed_hosts=[form for name in (*LOOPBACK, *names) for form in (name, f"{name}:*")],
        allowed_origins=[f"http://{name}:*" for name in LOOPBACK],
    )
    app = _guarded(server.streamable_http_app(transport_security=security), token)
    with listen(LOOPBACK[0], port) as listener:
        on_ready(f"http://{LOOPBACK[0]}:{listener.getsockname()[1]}/mcp")
        config = uvicorn.Config(app, log_level="critical", timeout_graceful_shutdown=1, ws="none")
        uvicorn.Server(config).run([listener])


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not bears(Headers(scope=scope).get("authorization", ""), token):
            refusal = JSONResponse({"error": "invalid_token"}, 401, {"WWW-Authenticate": "Bearer"})
            return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guard
