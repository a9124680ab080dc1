"""Which configured server a step goes to, where a capability could use several."""

import re
from collections.abc import Collection

from router.catalog.catalog import Catalog
from router.catalog.definitions import ACTION_KEYS, Capability, McpTool
from router.core.templates import as_text
from router.core.types import Effect, Priority
from router.intent.analysis import Intent


def for_request(capability: Capability, intent: Intent, catalog: Catalog) -> Capability:
    """With the routes of the server that the request names, or else of the first server of each kind.

    Two servers of one kind are two accounts, so neither ever stands in for the other.
    """
    if not any(route.kind for route in capability.mcp_tools) and not _has_choice(capability):
        return capability
    kinds = {route.kind for route in capability.mcp_tools if route.kind}
    twins = [name for name, one in catalog.recognised.items() if one.kinds & kinds]
    servers = [route.server for route in capability.mcp_tools if route.kind or _is_exposed(route.server, catalog)]
    said = _words(_without_values(intent))
    named = _named([*servers, *twins], said, capability)
    if named is None and (kind := _named(sorted(kinds), said, capability)):
        named = next(route.server for route in capability.mcp_tools if route.kind == kind)
    if named is None:
        routes = [route for route in capability.mcp_tools if not route.if_named and _is_first(route, catalog)]
        return _with_routes(capability, routes or _only_routes(capability), catalog)
    routes = [one.model_copy(update={"priority": Priority.HIGH}) for one in capability.mcp_tools if one.server == named]
    if not routes:
        nothing = {key: Capability.model_fields[key].default for key in ACTION_KEYS}
        return capability.model_copy(update=nothing | {"hint": f"server `{named}` offers no tool for this"})
    return _with_routes(capability, routes, catalog)


def _has_choice(capability: Capability) -> bool:
    return bool(capability.mcp_tools) and (len(capability.mcp_tools) > 1 or len(capability.actions) > 1)


def _is_exposed(server: str, catalog: Catalog) -> bool:
    return server in catalog.servers and catalog.servers[server].expose


def _is_first(route: McpTool, catalog: Catalog) -> bool:
    """The server that is named like its kind comes first, and then the order in which they are configured."""
    twins = [name for name, one in catalog.recognised.items() if route.kind in one.kinds]
    return route.server == (route.kind if route.kind in twins else next(iter(twins), route.server))


def _only_routes(capability: Capability) -> list[McpTool]:
    """Where just a later server can do the job at all, there is nothing to choose."""
    routes = capability.mcp_tools if capability.actions == {"mcp_tools"} else ()
    return [route for route in routes if route.server == routes[0].server]


def _with_routes(capability: Capability, routes: list[McpTool], catalog: Catalog) -> Capability:
    """A server's `effects` can make a map stricter."""
    bound = [route for route in routes if route.kind and route.server in catalog.servers]
    stated = [effect for route in bound if (effect := catalog.servers[route.server].effect_of(route.tool))]
    stricter = {"effect": Effect.strongest([capability.effect, *stated])} if stated else {}
    return capability.model_copy(update={"mcp_tools": tuple(routes), **stricter})


def _named(names: list[str], said: Collection[str], capability: Capability) -> str | None:
    """`github-work` wins over `github`. A word of the capability's own id says what to do, and not where."""
    own = _words(capability.id)
    heard = [name for name in names if (words := _words(name)).issubset(said) and not words <= own]
    return max(heard, key=lambda name: len(_words(name)), default=None)


def _without_values(intent: Intent) -> str:
    text = intent.text
    for value in intent.parameters.values():
        for item in value if isinstance(value, list) else [value]:
            text = re.sub(rf"(?<![^\W_]){re.escape(as_text(item))}(?![^\W_])", " ", text, count=1)
    return text


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z\d]+|[^\W_a-z\d]", text.casefold()))
