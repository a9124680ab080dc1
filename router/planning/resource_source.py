"""The servers' resources and prompts as capabilities. Nothing here starts a server."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from router.catalog.catalog import Catalog
from router.catalog.layers import Entry, Layer
from router.catalog.resources import capabilities_of
from router.core.types import Json
from router.planning.scope import Scope


class ResourceSource:
    def __init__(self) -> None:
        self._known: WeakKeyDictionary[Catalog, tuple[tuple[object, ...], list[Entry]]] = WeakKeyDictionary()
        self._made: dict[str, tuple[Mapping[str, list[Json]], list[Entry]]] = {}

    def __call__(self, scope: Scope) -> list[Entry]:
        circumstances = (scope.services.pool.version, scope.context.cwd, scope.context.env)
        known = self._known.get(scope.catalog)
        if known is None or known[0] != circumstances:
            names = [name for name, config in scope.catalog.servers.items() if config.expose and not config.disabled]
            entries = [entry for name in names for entry in self._entries(name, scope)]
            known = self._known[scope.catalog] = circumstances, entries
        return known[1]

    def _entries(self, name: str, scope: Scope) -> list[Entry]:
        server = scope.server(name)
        lists, made = scope.services.pool.cached_lists(server), self._made.get(server.identity)
        if made is None or made[0] != lists:
            layer = Layer("user", scope.services.home.config)
            entries = [
                Entry("capabilities", one.id, one, layer, discovered=True) for one in capabilities_of(name, lists)
            ]
            made = self._made[server.identity] = lists, entries
        written = scope.catalog.capabilities
        return [entry for entry in made[1] if not (entry.id in written and written[entry.id].actions)]
