"""Maps that name a kind of server, bound to the configured servers that are recognised as that kind."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from router.catalog.definitions import Capability, KnownServer, McpTool
from router.catalog.tool_arguments import mismatch
from router.core.types import Json

SECTION = "knownServers"
RECOGNISED = "recognised"
"""The section of the entries that each hold a `Recognition`."""


@dataclass(frozen=True)
class Recognition:
    """What a configured server's tool list says about the maps."""

    server: str
    kinds: frozenset[str]
    routes: frozenset[tuple[str, int]] = frozenset()
    """The routes that it can serve, each as a capability's id and a place in its `mcp_tools`."""
    tools: frozenset[str] = frozenset()
    """The tools that those capabilities map or cover."""
    drift: tuple[str, ...] = ()
    """Why each tool that it has no longer fits its map."""


@dataclass(frozen=True)
class Maps:
    """The capabilities that have a route to a known server, as they are written."""

    known: Mapping[str, KnownServer] = field(default_factory=dict)
    capabilities: Mapping[str, Capability] = field(default_factory=dict)

    @classmethod
    def among(cls, capabilities: Mapping[str, Capability], known: Mapping[str, KnownServer]) -> "Maps":
        mapping = {name: one for name, one in capabilities.items() if any(t.server in known for t in one.mcp_tools)}
        return cls(known, mapping)

    def is_always_used(self, kind: str) -> bool:
        """A capability that is never dormant has a route to it."""
        return any(
            tool.server == kind for one in self.capabilities.values() if self._stays(one) for tool in one.mcp_tools
        )

    def recognise(self, server: str, tools: Mapping[str, Json], allowed: Collection[str]) -> Recognition:
        kinds = frozenset(name for name, one in self.known.items() if one.fits(tools))
        routes, used, drift = set(), set(), {}
        for capability in self.capabilities.values() if kinds else ():
            for number, route in enumerate(capability.mcp_tools):
                # A server may be set up to offer only some of its tools, which is no drift.
                is_offered = route.tool in allowed and all(name in tools for name, _ in route.calls)
                if route.server not in kinds or not is_offered:
                    continue
                if fault := mismatch(route, capability.parameters, tools):
                    drift[route.tool] = f"`{server}.{route.tool}` no longer fits `{capability.id}`: {fault}"
                else:
                    routes.add((capability.id, number))
                    used |= {route.tool, *_covered(capability, route.server)}
        return Recognition(server, kinds, frozenset(routes), frozenset(used - drift.keys()), tuple(drift.values()))

    def bind(self, recognised: Sequence[Recognition], configured: Collection[str]) -> dict[str, Capability | None]:
        """Each capability with routes to the configured servers, or None if it is dormant."""
        return {name: self._bind(one, recognised, configured) for name, one in self.capabilities.items()}

    def _bind(
        self, capability: Capability, recognised: Sequence[Recognition], configured: Collection[str]
    ) -> Capability | None:
        routes: list[McpTool] = []
        unlisted = set(configured) - {one.server for one in recognised}
        for number, route in enumerate(capability.mcp_tools):
            kind = route.server
            if kind not in self.known or (kind in configured and self._is_foreign(route)):
                routes.append(route)
                continue
            servers = [one.server for one in recognised if (capability.id, number) in one.routes]
            # Until its tools are known, a server's name is the best sign of what it is.
            servers += [kind] if kind in unlisted and self._stays(capability) else []
            servers.sort(key=lambda server: server != kind)
            routes += [route.model_copy(update={"server": server, "kind": kind}) for server in servers]
        if not routes and capability.actions == {"mcp_tools"}:
            return capability if self._stays(capability) else None
        bound = {(route.kind, route.server) for route in routes if route.kind}
        covers = [one for one in capability.covers if one.partition(".")[0] not in self.known]
        covers += [f"{server}.{tool}" for kind, server in sorted(bound) for tool in _covered(capability, kind)]
        covers += [one for one in capability.covers if one not in covers and capability.origin.layer != "builtin"]
        when = capability.when
        if when and when.program and any(route.kind and not route.if_named for route in routes):
            when = when.model_copy(update={"program": ()})  # a script that needs the program says so itself
        return capability.model_copy(update={"mcp_tools": tuple(routes), "covers": tuple(covers), "when": when})

    def _stays(self, capability: Capability) -> bool:
        """Whether it stays in the catalog without its servers: it has another route, or a `hint` to show."""
        if capability.hint or capability.actions != {"mcp_tools"}:
            return True
        return any(route.server not in self.known or self._is_foreign(route) for route in capability.mcp_tools)

    def _is_foreign(self, route: McpTool) -> bool:
        """A user's route may name a server of their own that happens to be called like a built-in kind."""
        return not route.is_builtin and self.known[route.server].origin.layer == "builtin"


def _covered(capability: Capability, kind: str) -> Iterable[str]:
    return [one.removeprefix(f"{kind}.") for one in capability.covers if one.startswith(f"{kind}.")]
