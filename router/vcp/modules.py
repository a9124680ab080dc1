"""In-process plugins, which are Python modules. A service is loaded only in the hub, if one runs."""

import importlib.util
import inspect
import sys
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from router.core.errors import ExitCode, RouterError
from router.planning.scope import Scope
from router.vcp.hub_client import POLL_SECONDS, find_hub
from router.vcp.plugin import Plugin
from router.vcp.results import failure

if TYPE_CHECKING:
    from router.core.event_loop import EventLoop

LOAD_SECONDS = 30
SHUTDOWN_SECONDS = 2

_loaded: dict[Path, tuple[Plugin, ModuleType]] = {}
_loops: dict[Path, "EventLoop"] = {}
_loading, _starting = threading.RLock(), threading.Lock()


def invoke(plugin: Plugin, scope: Scope, function: str, *arguments: Any) -> Any:
    """Call a function of the module, in the hub if that hosts it. None if there is no such function."""
    hub = find_hub(scope.services.home)
    if hub and plugin.checksum in hub.services:
        cancelled = scope.terminal.cancelled
        return hub.ask("invoke", cancelled, checksum=plugin.checksum, function=function, arguments=arguments)
    return call(plugin, load(plugin, scope), function, *arguments, cancelled=scope.terminal.cancelled)


def load(plugin: Plugin, scope: Scope) -> ModuleType:
    config = plugin.config(scope)
    with _loading:
        known = _loaded.get(plugin.folder)
        if known is None or known[0].checksum != plugin.checksum:
            unload(plugin.folder)
            module = _within(LOAD_SECONDS, plugin, lambda: _imported(plugin))
            call(plugin, module, "initialize", config)
            known = _loaded[plugin.folder] = plugin, module
        return known[1]


def call(
    plugin: Plugin, module: ModuleType, function: str, *arguments: Any, cancelled: threading.Event | None = None
) -> Any:
    if found := getattr(module, function, None):
        return _within(plugin.manifest.seconds, plugin, lambda: found(*arguments), cancelled)
    if function == "process_tool_call":
        raise failure(f"`{plugin.name}` has no `{function}`", f"define it in {plugin.folder / plugin.entry}")
    return None


def unload(folder: Path) -> None:
    if known := _loaded.pop(folder, None):
        plugin, module = known
        with suppress(RouterError):
            _within(SHUTDOWN_SECONDS, plugin, getattr(module, "shutdown", lambda: None))
        for name in [name for name in list(sys.modules) if name.partition(".")[0] == module.__name__]:
            del sys.modules[name]
    if loop := _loops.pop(folder, None):
        loop.close()


def unload_all() -> None:
    for folder in list(_loaded):
        unload(folder)


def _imported(plugin: Plugin) -> ModuleType:
    """As a package, so that `from . import helper` works."""
    name, path = f"vcp_plugin_{plugin.checksum[:16]}", plugin.folder / plugin.entry
    spec = importlib.util.spec_from_file_location(name, path, submodule_search_locations=[str(plugin.folder)])
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    vars(module)["print"] = partial(print, file=sys.stderr)  # standard output may be JSON, or an agent's connection
    # From the source, since cached bytecode misses an edit within the same second, and trust doesn't cover it.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _loop_of(plugin: Plugin) -> "EventLoop":
    """It lasts as long as the module, so that the module's tasks and connections outlive a call."""
    from router.core.event_loop import EventLoop

    with _starting:
        if plugin.folder not in _loops:
            _loops[plugin.folder] = EventLoop(plugin.name)
        return _loops[plugin.folder]


def _within(seconds: float, plugin: Plugin, work: Callable[[], Any], cancelled: threading.Event | None = None) -> Any:
    """Run plugin code, which may be async, with a time limit. A thread can't be stopped, so a late one runs on."""
    future, deadline = Future[Any](), time.monotonic() + seconds

    @contextmanager
    def catching() -> Iterator[None]:
        try:
            yield
        except BaseException as error:  # even SystemExit, which would end the loop
            message = f"`{plugin.name}` failed: {type(error).__name__}: {error}"
            future.set_exception(failure(message, _hint(plugin, error)))

    async def finish(coroutine: Awaitable[Any]) -> None:
        with catching():
            future.set_result(await coroutine)

    def start() -> None:
        with catching():
            if inspect.iscoroutine(result := work()):
                _loop_of(plugin).submit(finish(result))
            else:
                future.set_result(result)

    threading.Thread(target=start, daemon=True).start()
    while not wait([future], POLL_SECONDS).done:
        if cancelled and cancelled.is_set():
            raise KeyboardInterrupt
        if time.monotonic() > deadline:
            message = f"`{plugin.name}` gave no answer in {seconds:g} s, and may still be running"
            raise RouterError(message, hint="raise `communication.timeout` in its manifest", exit_code=ExitCode.TIMEOUT)
    return future.result()


def _hint(plugin: Plugin, error: BaseException) -> str | None:
    if not (isinstance(error, ModuleNotFoundError) and error.name):
        return None
    if (plugin.folder / f"{error.name}.py").exists() or (plugin.folder / error.name).is_dir():
        return f"write `from . import {error.name}`"
    return f"install it for {sys.executable}"
