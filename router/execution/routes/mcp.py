"""Calls a tool of an MCP server."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from router.catalog.definitions import Capability, McpTool
from router.core.errors import ExitCode, closest
from router.core.templates import names_in
from router.core.terminal import printable
from router.core.types import Json
from router.execution.results import Outcome
from router.execution.run import Run, Runnable
from router.planning.processes import Unavailable
from router.planning.routes import Call, Offer, Rank
from router.planning.scope import Scope
from router.servers.config import Server
from router.servers.errors import Cancelled, NotStarted


@dataclass(frozen=True)
class McpRoute(Runnable):
    kind = "mcp"
    tool: McpTool
    arguments: Json
    server: Server | None
    """None for a tool that is only described."""

    def details(self) -> Json:
        return {"server": self.tool.server, "tool": self.tool.tool, "arguments": self.arguments}

    def describe(self) -> str:
        arguments = [f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in self.arguments.items()]
        return " ".join([f"{self.tool.server}.{self.tool.tool}".lstrip("."), *arguments])

    def run(self, run: Run) -> Outcome:
        if self.server is None:
            raise Unavailable(f"`{self.tool.tool}` has no server", hint="call it yourself with the plan's arguments")
        terminal, pool = run.terminal, run.step.call.scope.services.pool
        try:
            result = pool.call(
                self.server, self.tool.tool, self.arguments, cancelled=terminal.cancelled, timeout=self.tool.timeout
            )
        except NotStarted as error:
            raise Unavailable(error.message, hint=error.hint) from None
        except KeyboardInterrupt:
            raise Cancelled(f"`{self.tool.tool}` was interrupted, and may have completed") from None
        text = "\n".join(str(part["text"]) for part in result.content if part.get("type") == "text")
        if result.is_error:
            terminal.say(printable(self.server.redact(text), lines=True))
            return Outcome(ExitCode.FAILED)
        terminal.out(text)
        return Outcome(data=result.structured)


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    for number, tool in enumerate(capability.mcp_tools, 1):
        uses = None if tool.arguments is None else names_in(tool.arguments)
        rank = Rank.of_tool(tool.priority or capability.priority)
        yield Offer(f"tool {number}, `{tool.server}.{tool.tool}`", rank, partial(_prepare, tool), uses, tool.when)


def _prepare(tool: McpTool, call: Call) -> McpRoute:
    values = {name: value for name, value in call.variables.values.items() if value is not None}
    arguments = values if tool.arguments is None else call.variables.data(tool.arguments)
    return McpRoute(tool, arguments, _server(tool, call) if tool.server else None)


def _server(tool: McpTool, call: Call) -> Server:
    scope = call.scope
    if error := scope.catalog.broken.get(("mcpServers", tool.server)):
        raise Unavailable(f"server `{tool.server}` is broken: {error}", hint=error.hint)
    if tool.server not in scope.catalog.servers:
        raise Unavailable(f"server `{tool.server}` is not configured", hint="add it with `router mcp add`")
    server = scope.server(tool.server)
    if call.is_tentative:
        server.check()
    elif tool.tool not in (tools := scope.services.pool.tools(server, cancelled=scope.terminal.cancelled)):
        raise Unavailable(f"server `{tool.server}` has no tool `{tool.tool}`", hint=closest(tool.tool, tools))
    return server
