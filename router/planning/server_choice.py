"""Which configured server a step goes to, where a capability could use several."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability, McpTool
from router.catalog.parameters import Parameter
from router.core.errors import Unavailable
from router.core.templates import as_text
from router.core.types import Effect, Json, Priority
from router.intent.analysis import Intent

SERVER = "server"
"""The value that picks a server, for a capability that has a route to a known one."""
_DESCRIPTION = "The configured server that does it"


def with_server_parameter(capability: Capability, catalog: Catalog) -> Capability:
    if SERVER in capability.parameters or not any(route.kind for route in capability.mcp_tools):
        return capability
    choices = dict.fromkeys(_servers(capability, catalog), ())
    parameter = Parameter(description=_DESCRIPTION, choices=choices)
    return capability.model_copy(update={"parameters": {**capability.parameters, SERVER: parameter}})


def for_request(capability: Capability, intent: Intent, catalog: Catalog) -> tuple[Capability, Json]:
    """With the routes of the server that the request names, or else of the first server of each kind.

    Two servers of one kind are two accounts, so neither ever stands in for the other. A name that changes the route
    joins the values that are returned, so that `router call` can repeat the plan.
    """
    stated = intent.parameters
    if not any(route.kind for route in capability.mcp_tools) and not _has_choice(capability):
        return capability, stated
    usual = [route for route in capability.mcp_tools if not route.if_named and _is_first(route, catalog)]
    usual = usual or _only_routes(capability)
    choosing = with_server_parameter(capability, catalog)
    given = stated.get(SERVER) if choosing is not capability else None
    if (named := given or _said_server(capability, intent, catalog)) is None:
        return _with_routes(capability, usual, catalog), stated
    own = [route for route in capability.mcp_tools if route.server == named]
    if choosing is not capability and (given or own != usual):
        capability, stated = choosing, stated | {SERVER: named}
    return _with_routes(capability, [_promoted(route) for route in own], catalog), stated


def check_named(capability: Capability, stated: Mapping[str, Any]) -> None:
    """A server that was asked for, and lacks the tool, must not be replaced by some other route."""
    parameter = capability.parameters.get(SERVER)
    if parameter and parameter.description == _DESCRIPTION and not capability.mcp_tools:
        raise Unavailable(f"server `{stated[SERVER]}` offers no tool for `{capability.id}`")


def _promoted(route: McpTool) -> McpTool:
    return route.model_copy(update={"priority": Priority.HIGH})


def _servers(capability: Capability, catalog: Catalog) -> list[str]:
    """The servers of its routes, and all others of the same kinds."""
    kinds = {route.kind for route in capability.mcp_tools}
    own = [route.server for route in capability.mcp_tools if route.kind or _is_exposed(route.server, catalog)]
    return [*own, *(name for name, one in catalog.recognised.items() if one.kinds & kinds)]


def _said_server(capability: Capability, intent: Intent, catalog: Catalog) -> str | None:
    """The server that the request names, by its own name or else by its kind."""
    said, routes = _words(_without_values(intent)), capability.mcp_tools
    kind = _named([route.kind for route in routes if route.kind], said, capability)
    of_kind = next((route.server for route in routes if route.kind == kind), None)
    return _named(_servers(capability, catalog), said, capability) or of_kind


def _has_choice(capability: Capability) -> bool:
    return bool(capability.mcp_tools) and (len(capability.mcp_tools) > 1 or len(capability.actions) > 1)


def _is_exposed(server: str, catalog: Catalog) -> bool:
    return server in catalog.servers and catalog.servers[server].expose


def _is_first(route: McpTool, catalog: Catalog) -> bool:
    """The server that is named like its kind comes first, and then the order in which they are configured."""
    same_kind = [name for name, one in catalog.recognised.items() if route.kind in one.kinds]
    return route.server == (route.kind if route.kind in same_kind else next(iter(same_kind), route.server))


def _only_routes(capability: Capability) -> list[McpTool]:
    """Where no first server of a kind has the tool, and nothing else can do the job, a later server does."""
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
    named = [name for name in names if (words := _words(name)).issubset(said) and not words <= own]
    return max(named, key=lambda name: len(_words(name)), default=None)


def _without_values(intent: Intent) -> str:
    text = intent.text
    for value in intent.parameters.values():
        for item in value if isinstance(value, list) else [value]:
            text = re.sub(rf"(?<![^\W_]){re.escape(as_text(item))}(?![^\W_])", " ", text, count=1)
    return text


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z\d]+|[^\W_a-z\d]", text.casefold()))
