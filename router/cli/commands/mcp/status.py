"""`router mcp list`, `tools`, `restart` and `logs`."""

from typing import Annotated

import typer

from router.catalog.definitions import Capability, Origin
from router.catalog.tool_schemas import with_fields
from router.cli.commands.mcp.lookup import Name, approved, configured
from router.cli.invocation import Invocation
from router.core.errors import ExitCode
from router.core.terminal import printable
from router.core.text import counted, first_line
from router.core.types import Json
from router.planning.planner import Planner
from router.planning.scope import Scope
from router.planning.tool_lookup import list_servers, server_of
from router.planning.tool_source import allows, tool_capability
from router.servers.config import Server
from router.servers.errors import NotStarted
from router.servers.log import read_log


def servers(context: typer.Context) -> None:
    """List the servers. One that was never tried is started, to count its tools."""
    invocation: Invocation = context.obj
    scope, terminal = invocation.router.scope(), invocation.terminal
    list_servers(scope, scope.catalog.servers)
    names = sorted(name for section, name in scope.catalog.origins if section == "mcpServers")
    found = [_facts(name, scope) for name in names]
    if scope.catalog.is_inert:
        terminal.say(
            terminal.paint(f"{scope.catalog.project} has definitions that are off until `router trust`", "dim")
        )
    if invocation.options.json:
        invocation.print_json({"servers": found})
    elif found:
        rows = [(one["name"], one["state"], one["tools"], _latency(one), one["layer"], one["error"]) for one in found]
        invocation.print_table(["server", "state", "tools", "latency", "layer", "last error"], rows)
    else:
        terminal.say("there are no servers yet: see `router mcp add --help`, or try `router mcp import`")


def _facts(name: str, scope: Scope) -> Json:
    key = ("mcpServers", name)
    facts = {"name": name, "layer": scope.catalog.origins.get(key, Origin()).layer, "tools": None}
    if error := scope.catalog.broken.get(key):
        return facts | {"state": "failed", "error": str(error), "hint": error.hint}
    if scope.unapproved(key):
        return facts | {"state": "unapproved", "error": "it is new or changed", "hint": "run `router trust` here"}
    return facts | vars(scope.services.pool.health(scope.server(name)))


def _latency(facts: Json) -> str:
    if seconds := facts.get("call_seconds"):
        return f"{seconds * 1000:.1f} ms a call"
    return f"{seconds:.1f} s to start" if (seconds := facts.get("startup_seconds")) else ""


def tools(
    context: typer.Context, name: Annotated[str | None, typer.Argument(metavar="[SERVER | SERVER.TOOL]")] = None
) -> None:
    """List the tools of one server or of all, or show one tool's parameters."""
    invocation: Invocation = context.obj
    scope, found = invocation.router.scope(), []
    if name and name not in scope.catalog.servers and (owner := server_of(name, scope)):
        approved(owner, scope, invocation)
        _show_tool(Planner(scope).capability(name), invocation)
        return
    if name:
        found = _tools_of(approved(name, scope, invocation), scope, afresh=True)
    else:
        usable = [
            n for n, one in scope.catalog.servers.items() if not (one.disabled or scope.unapproved(("mcpServers", n)))
        ]
        list_servers(scope, usable)
        for one in usable:
            try:
                found += _tools_of(scope.server(one), scope, afresh=False)
            except NotStarted as error:
                invocation.terminal.report(error, "warning")
    if invocation.options.json:
        invocation.print_json({"tools": found})
        return
    rows = [(one["id"], one["effect"], ", ".join(one["mapped_by"]), _summary(one["description"])) for one in found]
    invocation.print_table(["tool", "effect", "mapped by", "description"], rows)


def _tools_of(server: Server, scope: Scope, *, afresh: bool) -> list[Json]:
    listed = scope.services.pool.tools(server, cancelled=scope.terminal.cancelled, afresh=afresh)
    scope = scope.with_listed_tools()
    found = []
    for name, tool in listed.items():
        if allows(server.config, name):
            own = f"{server.name}.{name}"
            capability = scope.catalog.capabilities.get(own) or tool_capability(server, tool)
            mappers = [one.id for one in scope.catalog.mapped_tools.get(own, ())]
            facts = {"id": own, "server": server.name, "effect": capability.effect.value, "mapped_by": mappers}
            found.append({"description": ""} | tool | facts)
    return found


def _show_tool(capability: Capability, invocation: Invocation) -> None:
    if invocation.options.json:
        invocation.print_json(capability.model_dump(mode="json", exclude_defaults=True) | {"effect": capability.effect})
        return
    invocation.terminal.out(printable(f"{capability.id} ({capability.effect})\n{capability.description}", lines=True))
    rows = [
        (name, " | ".join(one.choices) or one.type + "[]" * one.is_list, "required" * one.required, one.description)
        for name, one in with_fields(capability.parameters)
    ]
    if rows:
        invocation.print_table(["parameter", "type", "", "description"], rows)


def _summary(description: str) -> str:
    return first_line(description).partition(". ")[0]


def restart(context: typer.Context, name: Annotated[str | None, typer.Argument()] = None) -> int:
    """Start a server anew, and read its tools again. Without a name: all that are running or have failed."""
    invocation: Invocation = context.obj
    scope, terminal, facts = invocation.router.scope(), invocation.terminal, []
    pool, status = scope.services.pool, ExitCode.OK
    names = (
        [name]
        if name
        else [n for n in scope.catalog.servers if _facts(n, scope)["state"] in ("running", "starting", "failed")]
    )
    for one in names:
        server = approved(one, scope, invocation)
        try:
            count = len(pool.restart(server, cancelled=terminal.cancelled))
            terminal.say(f"{terminal.paint(one, 'bold')} is running, with {counted(count, 'tool')}")
        except NotStarted as error:
            terminal.report(error)
            status = ExitCode.REFUSED
        facts.append(_facts(one, scope))
    if invocation.options.json:
        invocation.print_json({"servers": facts})
    elif not names:
        terminal.say("no server is running")
    return status


def logs(
    context: typer.Context,
    name: Name,
    lines: Annotated[int, typer.Option("--lines", "-n", min=1, help="How many of the last lines.")] = 100,
) -> None:
    """Show what a server wrote outside the protocol, and when it started and ended."""
    invocation: Invocation = context.obj
    scope, terminal = invocation.router.scope(), invocation.terminal
    if not (latest := read_log(scope.services.home, name)[-lines:]):
        configured(name, scope)
        terminal.say(f"server `{terminal.paint(name)}` has no log yet")
    if invocation.options.json:
        invocation.print_json({"lines": latest})
    else:
        terminal.out("\n".join(printable(line, lines=True) for line in latest))
