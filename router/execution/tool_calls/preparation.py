"""The calls that a map asks for ahead of a tool's own: `first`, then `lookup`."""

from collections.abc import Callable, Iterable

from router.catalog.definitions import McpTool
from router.catalog.tool_arguments import typed_as
from router.catalog.tool_schemas import Schema
from router.core.errors import ExitCode, RouterError
from router.core.templates import Variables, as_text
from router.core.types import Json
from router.execution.tool_calls.lookup import look_up
from router.servers.calls import ToolResult

Send = Callable[[str, Json], ToolResult]


def prepare(
    tool: McpTool, first: Iterable[tuple[str, Json]], arguments: Json, variables: Variables, schema: Schema, send: Send
) -> Json:
    """Returns the id for each argument that is a label. A lookup can be sent the id that another has found."""

    def answer(name: str, sent: Json) -> str:
        result = send(name, sent)
        if result.is_error:
            raise RouterError(f"`{name}` failed: {result.text}", exit_code=ExitCode.FAILED)
        return result.text

    for call in first:
        answer(*call)
    found: Json = {}
    for name, lookup in sorted(tool.lookup.items(), key=lambda item: len(item[1].arguments.keys() & tool.lookup)):
        if name in arguments:
            sent = {key: found.get(key, value) for key, value in variables.data(lookup.arguments).items()}
            value = look_up(as_text(arguments[name]), lookup, answer(lookup.tool, sent))
            found[name] = typed_as(value, schema.field(name))
    return found
