"""Calls a tool of an MCP server."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from router.catalog.definitions import Capability, McpTool
from router.catalog.tool_arguments import build, for_route, lacking
from router.catalog.tool_schemas import Schema
from router.core.errors import ExitCode, Unanswered, Unavailable, closest
from router.core.templates import names_in
from router.core.text import call_line
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.routes.mcp.files import Files
from router.execution.routes.mcp.forms import Forms
from router.execution.routes.mcp.lookup import prepare
from router.execution.routes.mcp.output import data_of, print_fields, print_result
from router.execution.routes.mcp.paths import made_absolute, with_absolute_paths
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.planning.routes import Offer, Rank
from router.planning.scope import Scope
from router.planning.server_choice import SERVER
from router.planning.tool_source import is_tool
from router.servers.calls import ToolResult
from router.servers.config import Server
from router.servers.errors import Cancelled, Lost, NotStarted


@dataclass(frozen=True)
class McpRoute(Runnable):
    kind = "mcp"
    tool: McpTool
    arguments: Json
    server: Server | None
    """None for a tool that is only described."""
    first: tuple[tuple[str, Json], ...] = ()
    """The calls that prepare for it, each with its arguments."""
    definition: Json | None = None

    @property
    def replaces_program(self) -> bool:
        return bool(self.tool.kind) and not self.tool.if_named

    def details(self) -> Json:
        details = {"server": self.tool.server, "tool": self.tool.tool, "arguments": self.arguments}
        first = [{"tool": tool, "arguments": arguments} for tool, arguments in self.first]
        return details | {"first": first} if first else details

    def describe(self) -> str:
        calls = (*self.first, (self.tool.tool, self.arguments))
        return "\n".join(call_line(f"{self.tool.server}.{tool}".lstrip("."), arguments) for tool, arguments in calls)

    def run(self, run: Run) -> Outcome:
        if self.server is None:
            raise Unavailable(f"`{self.tool.tool}` has no server", hint="call it yourself with the plan's arguments")
        terminal, scope = run.terminal, run.step.call.scope
        forms = Forms(self.server.name, terminal, scope.context)
        files = Files.of(scope, self.tool.tool, run.step.call.variables.data(self.tool.save_to))
        send = partial(self._call, self.server, run, forms)
        found = prepare(
            self.tool, self.first, self.arguments, run.step.call.variables, Schema.of(self.definition), send
        )
        result = send(self.tool.tool, self.arguments | found)
        if self.tool.unless and run.step.effect == Effect.SAFE and re.search(self.tool.unless, result.text):
            raise Unavailable(f"`{self.server.name}.{self.tool.tool}` can't answer this")
        if self.tool.files_only and (parts := [part for part in result.content if part["type"] != "text"]):
            result = replace(result, content=parts, structured=None)
        if result.is_error:
            message = self.tool.rewritten(result.text) or json.dumps(result.structured or f"`{self.tool.tool}` failed")
            terminal.say(terminal.quote(message, lines=True))
        elif not (self.tool.show and print_fields(data_of(result), self.tool.show, terminal)):
            print_result(result, self.tool, terminal, files)
        if forms.unanswered is not None and not terminal.screen.can_ask:
            raise Unanswered(f"server `{self.server.name}` asks: {forms.unanswered}", hint="run it on a terminal")
        if result.is_error:
            return Outcome(ExitCode.FAILED if forms.unanswered is None else ExitCode.UNANSWERED)
        return Outcome(data=data_of(result) if self.tool.show else result.structured, files=tuple(files.saved))

    def _call(self, server: Server, run: Run, forms: Forms, name: str, arguments: Json) -> ToolResult:
        terminal, scope, has_bar = run.terminal, run.step.call.scope, False
        doubt = "" if run.step.effect == Effect.SAFE else "; the call may have completed"

        def show_progress(done: float, total: float | None, message: str | None) -> None:
            nonlocal has_bar
            has_bar = True
            terminal.progress(message or name, done, total)
            terminal.report_progress(message or "", done, total)

        try:
            return scope.services.pool.call(
                replace(server, secrets=frozenset(scope.secrets)),  # for its log
                name,
                arguments,
                cancelled=terminal.cancelled,
                timeout=self.tool.timeout,
                on_progress=show_progress,
                on_elicit=forms.answer,
            )
        except NotStarted as error:
            raise Unavailable(error.message, hint=error.hint) from None
        except Lost as error:
            raise type(error)(error.message + doubt, hint=error.hint) from None
        except KeyboardInterrupt:
            raise Cancelled(f"`{server.name}.{name}` was interrupted{doubt}") from None
        finally:
            if has_bar:
                terminal.progress("", 1, 1)


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    for number, tool in enumerate(capability.mcp_tools, 1):
        uses = (
            None
            if tool.arguments is None
            else names_in([tool.arguments, tool.save_to, *(call.arguments for call in tool.first)])
        )
        uses = uses | {SERVER} if uses is not None and tool.kind else uses
        rank = Rank.of_tool(tool.priority or capability.priority)
        yield Offer(f"tool {number}, `{tool.server}.{tool.tool}`", rank, partial(_prepare, tool), uses, tool.when)


def _prepare(tool: McpTool, call: Call) -> McpRoute:
    server = _server(tool, call) if tool.server else None
    listed = (call.scope.services.pool.cached_tools(server) if server else None) or {}
    definition, variables = listed.get(tool.tool), for_route(tool, call.variables)
    if tool.kind and server and server.argv:
        paths = [name for name, one in call.capability.parameters.items() if one.type == "path"]
        cwd = call.scope.context.cwd
        variables = variables.with_values({name: made_absolute(variables.values.get(name), cwd) for name in paths})
    if tool.arguments is None:
        arguments = {name: one for name, one in variables.values.items() if one is not None or name in call.nulls}
        if tool.kind and arguments.get(SERVER) == tool.server:
            del arguments[SERVER]
    else:
        arguments = build(tool.arguments, variables, definition)
        if names := lacking(tool.arguments, arguments, definition):
            raise Unavailable(f"`{tool.server}.{tool.tool}` needs `{'` and `'.join(names)}` to be said")
    if server and definition:
        arguments = arguments | with_absolute_paths(
            _maybe_paths(arguments, call), definition, server, call.scope.context.cwd
        )
    first = tuple((one.tool, build(one.arguments, variables, listed.get(one.tool))) for one in tool.first)
    return McpRoute(tool, arguments, server, first, definition)


def _maybe_paths(arguments: Json, call: Call) -> Json:
    """A tool's schema seldom says what is a path, while a capability's YAML does."""
    if is_tool(call.capability):
        return arguments
    paths = [call.variables.values.get(name) for name, one in call.capability.parameters.items() if one.type == "path"]
    return {name: value for name, value in arguments.items() if value in paths}


def _would_run_git_settings(tool: McpTool, call: Call) -> bool:
    """Whether a server's git could run the commands in an untrusted repository's settings.

    A script gets an environment that prevents this. A server outlives the request, so it can't.
    """
    capability, scope = call.capability, call.scope
    has_script = capability.origin.author == "builtin" and bool(capability.scripts)
    is_built_in = scope.catalog.origins["mcpServers", tool.server].author == "builtin"
    is_unasked = capability.effect == Effect.SAFE
    return is_unasked and (has_script or is_built_in) and bool(scope.context.replaced_git_settings)


def _server(tool: McpTool, call: Call) -> Server:
    scope = call.scope
    if error := scope.catalog.broken.get(("mcpServers", tool.server)):
        raise Unavailable(f"server `{tool.server}` is broken: {error}", hint=error.hint)
    if tool.server not in scope.catalog.servers:
        raise Unavailable(f"server `{tool.server}` is not configured", hint="add it with `router mcp add`")
    if _would_run_git_settings(tool, call):
        raise Unavailable("this repository's git settings run commands", hint="run `router trust` here")
    server = scope.server(tool.server)
    if not call.mode.may_probe:
        server.check()
    elif tool.tool not in (tools := scope.services.pool.tools(server, cancelled=scope.terminal.cancelled)):
        raise Unavailable(f"server `{tool.server}` has no tool `{tool.tool}`", hint=closest(tool.tool, tools))
    return server
