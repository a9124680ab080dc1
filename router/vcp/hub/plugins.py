"""What the hub does for this machine's plugins: it hosts the services, and refreshes static plugins on time."""

import asyncio
import time
from types import ModuleType
from typing import Any

from starlette.routing import Router as Routes

from router.core.errors import ExitCode, RouterError
from router.engine import Router
from router.planning.scope import Scope
from router.vcp import modules, variables
from router.vcp.hub.registry import Registry
from router.vcp.plugin import Plugin, plugins_in
from router.vcp.results import reported

TICK_SECONDS = 0.25
RETRY_SECONDS = 60


class PluginHost:
    def __init__(self, router: Router, registry: Registry) -> None:
        self._router, self._registry = router, registry
        self.routes: dict[str, Routes] = {}
        self._hosted: dict[str, tuple[Plugin, ModuleType]] = {}
        self._retry_at: dict[str, float] = {}
        self._refreshing: dict[str, asyncio.Task[None]] = {}
        self._problem = ""

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                await self.tick()
            except RouterError as error:  # a file is being edited
                if self._problem != str(error):
                    self._registry.terminal.report(error, "warning")
                self._problem = str(error)

    async def tick(self) -> None:
        """Catch up with the plugins' files, and start the refreshes that are due."""
        registry, scope = self._registry, await asyncio.to_thread(self._router.scope)
        plugins = [plugin for plugin in plugins_in(scope.catalog) if not plugin.node]
        usable = [plugin for plugin in plugins if plugin.is_usable(scope)]
        await asyncio.to_thread(self._host, [one for one in usable if one.kind in ("service", "hybridservice")], scope)
        have_changed = plugins != registry.plugins
        registry.plugins, registry.services = plugins, list(self._hosted)
        if have_changed:
            registry.changed("plugins_changed")
        registry.publish()
        self._refreshing = {key: task for key, task in self._refreshing.items() if not task.done()}
        for plugin in usable:
            if plugin.kind == "static" and plugin.checksum not in self._refreshing and self._may_try(plugin):
                work = asyncio.to_thread(self._refresh, plugin, scope)
                self._refreshing[plugin.checksum] = asyncio.create_task(work)

    async def invoke(self, checksum: str, function: str, arguments: list[Any]) -> Any:
        if checksum not in self._hosted:
            raise RouterError("the plugin is being reloaded", hint="try again", exit_code=ExitCode.REFUSED)
        return await asyncio.to_thread(modules.call, *self._hosted[checksum], function, *arguments)

    def _host(self, services: list[Plugin], scope: Scope) -> None:
        for checksum in self._hosted.keys() - {plugin.checksum for plugin in services}:
            plugin, _ = self._hosted.pop(checksum)
            self.routes.pop(plugin.name, None)
            modules.unload(plugin.folder)
        for plugin in services:
            if plugin.checksum not in self._hosted and self._may_try(plugin):
                try:
                    with reported(plugin, scope):
                        module, routes = modules.load(plugin, scope), Routes()
                        modules.call(plugin, module, "register_routes", routes)
                except RouterError as error:
                    self._note_failure(plugin, error, scope)
                else:
                    self._hosted[plugin.checksum], self.routes[plugin.name] = (plugin, module), routes

    def _refresh(self, plugin: Plugin, scope: Scope) -> None:
        try:
            variables.static_text(plugin, scope)
        except RouterError as error:
            self._note_failure(plugin, error, scope)
        except KeyboardInterrupt:  # the hub is stopping
            pass

    def _may_try(self, plugin: Plugin) -> bool:
        return time.monotonic() >= self._retry_at.get(plugin.checksum, 0)

    def _note_failure(self, plugin: Plugin, error: RouterError, scope: Scope) -> None:
        self._retry_at[plugin.checksum] = time.monotonic() + RETRY_SECONDS
        self._registry.terminal.warn(scope.redact(str(error)))
