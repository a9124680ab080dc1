"""The three tools that an agent sees, in the SDK's terms."""

import base64
import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Annotated, Any

import anyio
from mcp import MCPError, types
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.types.version import MODERN_PROTOCOL_VERSIONS
from pydantic import Field

from router import __version__
from router.core.errors import ExitCode
from router.core.types import Json
from router.engine import Router
from router.execution.results import SavedFile
from router.serve.desk import Desk, Order
from router.serve.jobs import AgentTerminal, Jobs, Progress, Question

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


def make_server(router: Router) -> MCPServer:
    server = MCPServer("router", version=__version__, instructions=INSTRUCTIONS, log_level="WARNING")
    desk, calls = Desk(router), _Calls()

    @server.tool(annotations=READS)
    async def search(query: str, ctx: Context, limit: Annotated[int, Field(ge=1, le=50)] = 8) -> Reply:
        """Find the capabilities that fit a task, with their effects and parameters."""
        return await calls.attend(partial(desk.reply, partial(desk.search, query, limit), query), ctx)

    @server.tool(annotations=READS)
    async def plan(ctx: Context, request: Request = None, capability: Id = None, parameters: Values = None) -> Reply:
        """Show exactly what `run` would do, and run nothing."""
        order = Order(request, capability, parameters)
        return await calls.attend(partial(desk.reply, partial(desk.plan, order), vars(order)), ctx)

    @server.tool()
    async def run(ctx: Context, request: Request = None, capability: Id = None, parameters: Values = None) -> Reply:
        """Run a request, or a capability by its id. The user is asked before anything changes."""
        order = Order(request, capability, parameters)
        return await calls.attend(partial(desk.reply, partial(desk.run, order), vars(order)), ctx)

    return server


class _Calls:
    """Older protocols ask in the middle of a call. The newest ends the call with its question, and is called again."""

    def __init__(self) -> None:
        self._jobs = Jobs()

    async def attend(self, work: Callable[[AgentTerminal], Json], ctx: Context) -> Reply:
        if ctx.request_state is None:
            terminal = self._jobs.start(work, can_ask=_has_forms(ctx))
        elif waiting := self._jobs.answer(ctx.request_state, _filled((ctx.input_responses or {}).get(_QUESTION))):
            terminal = waiting
        else:
            return _result({"error": "that question is no longer open", "exit_code": ExitCode.UNANSWERED})
        try:
            while True:
                event = await anyio.to_thread.run_sync(terminal.events.get, abandon_on_cancel=True, limiter=_own())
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


def _own() -> anyio.CapacityLimiter:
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
    """Any other file may hold text, from which secrets couldn't be removed, so the client gets only its path."""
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
