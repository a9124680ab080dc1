"""The calls that a map asks for ahead of a tool's own: `first`, then `lookup`."""

from collections.abc import Callable

from router.catalog.definitions import McpTool, ToolCall
from router.core.errors import ExitCode, RouterError
from router.core.templates import Variables, as_text
from router.core.types import Json
from router.execution.tool_calls.lookup import look_up
from router.servers.calls import ToolResult


def prepare(tool: McpTool, arguments: Json, variables: Variables, send: Callable[[str, Json], ToolResult]) -> Json:
    """Returns the tool's arguments, with each label turned into its id."""

    def answer(call: ToolCall) -> str:
        result = send(call.tool, variables.data(call.arguments))
        if result.is_error:
            raise RouterError(f"`{call.tool}` failed: {result.text}", exit_code=ExitCode.FAILED)
        return result.text

    for call in tool.first:
        answer(call)
    return arguments | {
        name: look_up(as_text(arguments[name]), lookup, answer(lookup))
        for name, lookup in tool.lookup.items()
        if name in arguments
    }
