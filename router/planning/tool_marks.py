"""A server's own marks on its tools, such as `readOnlyHint`, and whether the user has chosen to believe them."""

from collections.abc import Mapping

from router.catalog.definitions import Capability, Origin
from router.core.types import Effect, Json, mapping_in
from router.planning.scope import Scope
from router.planning.tool_source import allows, is_marked_read_only, is_tool
from router.servers.config import ServerConfig

SETTING = "trust_read_only"


def marked_reads(config: ServerConfig, tools: Mapping[str, Json]) -> list[str]:
    """The tools that would stop asking if the server's marks were believed."""
    offered = [name for name in tools if allows(config, name) and config.effect_of(name) is None]
    return [name for name in offered if is_marked_read_only(tools[name])]


def is_undecided(server: str, scope: Scope) -> bool:
    """Whether `trust_read_only` is unset, and its entry is in a file that the router may edit."""
    origin = scope.catalog.origins.get(("mcpServers", server), Origin())
    is_editable = origin.layer != "builtin" and origin.where is not None and origin.where.path.suffix != ".json"
    return is_editable and scope.catalog.servers[server].trust_read_only is None


def record(server: str, scope: Scope, *, is_believed: bool) -> None:
    """Write `trust_read_only`. A project's entry stays approved, since the change is the user's own."""
    key = "mcpServers", server
    origin, was_approved = scope.catalog.origins[key], key not in scope.catalog.unapproved
    assert origin.where
    from router.catalog.server_entries import change_entry  # it loads PyYAML

    change_entry(origin.where.path, server, SETTING, is_believed)
    if was_approved and (before := scope.catalog.fingerprints.get(key)):
        now = scope.services.loader.catalog(scope.site).fingerprints.get(key, "")
        if [line for line in now.splitlines() if not line.startswith(f"{SETTING}:")] == before.splitlines():
            scope.services.trust.approve(scope.catalog.project, {"/".join(key): now})


def server_to_trust(capability: Capability, scope: Scope) -> str | None:
    """The server of a tool that asks only since its read-only mark isn't believed."""
    tool = _judged_by_marks(capability, scope)
    if tool is None or not is_marked_read_only(tool):
        return None
    mappers, server = scope.catalog.mapped_tools.get(capability.id, ()), capability.mcp_tools[0].server
    return server if is_undecided(server, scope) and all(one.effect == Effect.SAFE for one in mappers) else None


def is_unmarked(capability: Capability, scope: Scope) -> bool:
    """A tool that counts as destructive only since nothing says what it does."""
    if (tool := _judged_by_marks(capability, scope)) is None:
        return False
    marks, mappers = mapping_in(tool.get("annotations")), scope.catalog.mapped_tools.get(capability.id, ())
    is_marked = any(marks.get(key) is not None for key in ("readOnlyHint", "destructiveHint"))
    return not is_marked and all(one.effect != Effect.DESTRUCTIVE for one in mappers)


def _judged_by_marks(capability: Capability, scope: Scope) -> Json | None:
    """The definition of a tool whose effect the user hasn't set."""
    if not is_tool(capability) or (route := capability.mcp_tools[0]).server not in scope.catalog.servers:
        return None
    server = scope.server(route.server)
    if server.config.effect_of(route.tool) or capability.id in scope.catalog.stated_effects:
        return None
    return (scope.services.pool.cached_tools(server) or {}).get(route.tool)
