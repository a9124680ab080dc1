"""Adds VCP to a runtime. Every process loads this, so the rest is imported only once a plugin or a hub is found."""

import os
from collections.abc import Iterator
from functools import partial
from weakref import WeakSet

from router.catalog.definitions import Capability
from router.catalog.layers import Entry, Site
from router.core.chat import ToolProtocol
from router.core.context import Context
from router.core.watch import Watch
from router.planning.routes import Offer, Rank
from router.planning.scope import Scope
from router.runtime import Runtime
from router.vcp import HUB_RECORD
from router.vcp.plugin import KIND, plugins_in

_VARIABLES = ("VCP", "Var", "Tar", "Today", "ISO8601")


def register(runtime: Runtime) -> None:
    runtime.sources.append(_plugin_folders)
    runtime.live_sources.append(_LiveSource(runtime))
    runtime.services.route_kinds.append(_offers)
    runtime.services.providers.append(lambda scope: partial(_variable, scope))
    runtime.services.tool_protocols["vcp"] = _protocol


def _plugin_folders(site: Site, watch: Watch) -> Iterator[Entry]:
    for layer in site.layers[1:]:
        if (layer.name == "user" or layer.folder.exists()) and (folders := watch.children(layer.folder / "plugins")):
            from router.vcp.sources import folder_entries

            yield from folder_entries(folders, layer, watch)


class _LiveSource:
    """The tools of the hub's nodes. It also emits `plugin_registered`, the first time that it sees each plugin."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._record = runtime, str(runtime.home.state / HUB_RECORD)
        self._announced: WeakSet[object] = WeakSet()

    def __call__(self, scope: Scope) -> list[Entry]:
        entries, plugins = [], plugins_in(scope.catalog)
        if os.access(self._record, os.F_OK):
            from router.vcp.sources import node_entries

            entries = node_entries(scope)
            plugins = [*plugins, *(entry.data["provided"][KIND] for entry in entries)]
        for plugin in plugins:
            if plugin not in self._announced:
                from router.vcp import modules

                self._announced.add(plugin)
                scope.emit("plugin_registered", **plugin.summary())
                if modules.unload_all not in self._runtime.on_close:
                    self._runtime.on_close.append(modules.unload_all)
        return entries


def _offers(capability: Capability, scope: Scope) -> list[Offer]:
    if KIND not in capability.provided:
        return []
    from router.vcp.route import prepare

    return [Offer(f"plugin `{capability.provided[KIND].name}`", Rank.SCRIPT, prepare)]


def _variable(scope: Scope, name: str, _: Context) -> str | None:
    if not (name.startswith(_VARIABLES) or plugins_in(scope.catalog)):
        return None
    from router.vcp.variables import variable

    return variable(name, scope)


def _protocol(scope: Scope) -> ToolProtocol:
    from router.vcp.chat import TextProtocol

    return TextProtocol(scope)
