"""Finds tools that the catalog doesn't hold yet, asking servers only when a request may need them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from router.catalog.definitions import Capability, Origin
from router.core.errors import ExitCode, RouterError, closest
from router.intent.analysis import Intent
from router.planning.scope import Mode, Scope
from router.planning.tool_source import allows, is_tool, tool_capability
from router.servers.config import Server
from router.servers.errors import NotStarted


def start_servers(scope: Scope, names: Iterable[str]) -> list[Server]:
    """Start those that were never tried, without waiting, and return them."""
    pool = scope.services.pool
    servers = [scope.server(name) for name in names if not scope.unapproved(("mcpServers", name))]
    untried = [server for server in servers if pool.is_untried(server) and scope.mode is not Mode.PREVIEW]
    for server in untried:
        with suppress(NotStarted):
            pool.start(server)
    return untried


def list_servers(scope: Scope, names: Iterable[str] | None = None) -> Scope:
    """Learn the tools of servers that were never tried, all at once. By default, of all the unlisted ones."""
    pool, untried = scope.services.pool, start_servers(scope, scope.unlisted if names is None else names)
    try:
        for done, server in enumerate(untried):
            scope.terminal.progress(f"starting server {server.name}", done, len(untried))
            with suppress(NotStarted):
                pool.tools(server, cancelled=scope.terminal.cancelled)
    finally:
        if untried:
            scope.terminal.progress("", 1, 1)
    return scope.with_listed_tools()


def may_need_servers(name: str, scope: Scope) -> bool:
    """Whether a server that was never listed could become the capability's first route."""
    written = scope.catalog.maps.capabilities.get(name) if scope.unlisted else None
    return written is not None and not all(route.if_named for route in written.mcp_tools)


def refresh_stale(scope: Scope, names: Iterable[str], *, may_start: bool) -> Scope:
    """Ask again for lists that are past their time."""
    pool = scope.services.pool
    for name in () if scope.mode is Mode.PREVIEW else list(names):
        if scope.unapproved(("mcpServers", name)) or not pool.is_stale(server := scope.server(name)):
            continue
        with suppress(NotStarted):
            if may_start or pool.health(server).state == "running":
                pool.tools(server, cancelled=scope.terminal.cancelled, afresh=True)
    return scope.with_listed_tools()


def server_of(name: str, scope: Scope) -> str | None:
    """The server that an id starts with. A server's name may have dots in it too."""
    return max((one for one in scope.catalog.servers if name.startswith(f"{one}.")), key=len, default=None)


def find_tool(name: str, scope: Scope) -> Capability | None:
    """The tool behind an id that isn't in the catalog, since it is mapped, not exposed, or not listed yet."""
    if (owner := server_of(name, scope)) is None:
        return None
    if scope.unapproved(("mcpServers", owner)):
        message = f"server `{owner}` is new or changed"
        raise RouterError(message, hint="run `router trust` here", exit_code=ExitCode.UNANSWERED)
    server, pool, tool = scope.server(owner), scope.services.pool, name.removeprefix(f"{owner}.")
    is_cached = tool in (pool.cached_tools(server) or ())
    try:
        if scope.mode is Mode.PREVIEW:
            tools = pool.cached_tools(server) or {}
        else:
            tools = pool.tools(server, cancelled=scope.terminal.cancelled, afresh=not is_cached)
    except NotStarted:
        is_expected = is_cached or name in scope.catalog.unattached
        if not is_expected and any(one.startswith(f"{owner}.") for one in _written(scope)):
            return None  # more likely a typo in the id of one of those
        raise
    scope = scope.with_listed_tools()
    if name in scope.catalog.capabilities:
        return scope.catalog.capabilities[name]
    if tool not in tools:
        hint = closest(name, [*scope.catalog.capabilities, *(f"{owner}.{one}" for one in tools)])
        hint = hint or f"`router mcp tools {owner}` shows its tools"
        raise RouterError(f"there is no capability or tool `{name}`", hint=hint, exit_code=ExitCode.NO_MATCH)
    if ("capabilities", name) in scope.catalog.origins or not allows(server.config, tool):
        raise RouterError(f"`{name}` is disabled", exit_code=ExitCode.REFUSED)
    origin = Origin(root=scope.catalog.origins.get(("mcpServers", owner), Origin()).root)
    return tool_capability(server, tools[tool]).model_copy(update={"origin": origin})


def _written(scope: Scope) -> list[str]:
    return [name for name, one in scope.catalog.capabilities.items() if not is_tool(one)]


def tools_named(tool: str, scope: Scope) -> list[str]:
    """The ids of the tools of this name, on whichever server."""
    capabilities = scope.catalog.capabilities
    found = (capabilities.get(f"{server}.{tool}") for server in scope.catalog.servers)
    return [one.id for one in found if one and is_tool(one)]


def tools_called(name: str, scope: Scope) -> list[str]:
    """The ids that a tool's bare name may stand for."""
    return [] if server_of(name, scope) else tools_named(name, list_servers(scope))


def ambiguous(first: Intent, alternatives: Iterable[Intent], others: Iterable[str]) -> Intent:
    """`first`, with a doubt for each of the `others` that it could mean."""
    doubts = dict.fromkeys([*first.doubts, *(f"it could also mean `{one}`" for one in others)])
    return replace(first, doubts=tuple(doubts), alternatives=tuple(alternatives))
