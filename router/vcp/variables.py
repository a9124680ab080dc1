"""VCP's variables. A static plugin's text is kept in a file, so that the hub's refreshes serve every request."""

import hashlib
import os
import time
from datetime import UTC, datetime
from math import inf

from router.core.errors import RouterError, install_hint
from router.core.templates import STANDARD, Template
from router.core.terminal import Terminal
from router.planning.scope import Mode, Scope
from router.store.json_file import JsonFile
from router.vcp import stdio
from router.vcp.hub_client import find_hub
from router.vcp.manifest import Manifest
from router.vcp.plugin import Plugin, plugins_in
from router.vcp.results import late_result, reported

PREFIX = "VCP"
LATE_RESULT = "VCP_ASYNC_RESULT::"
_files: dict[Plugin, JsonFile] = {}
"""The files of the static plugins that have run in this process."""


def variable(name: str, scope: Scope) -> str | None:
    """None if it isn't VCP's. Only a value from the user's environment is expanded again, never a plugin's text."""
    if name in STANDARD or name.startswith("ENV_"):
        return None
    for plugin in plugins_in(scope.catalog):
        if plugin.kind == "static" and not plugin.unsupported and name in plugin.manifest.placeholders:
            return _static_variable(plugin, name, scope)
    if name.startswith(PREFIX):
        return _of_tools(name, scope)
    if name.startswith(("Var", "Tar")) and name in scope.context.env:
        return Template(scope.context.env[name])
    if name == "ISO8601":
        return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return time.strftime("%A") if name == "Today" else None


def _static_variable(plugin: Plugin, name: str, scope: Scope) -> str:
    if scope.mode is Mode.PREVIEW:
        return f"<{name}>"
    if not plugin.is_usable(scope):
        raise RouterError(f"`{name}` comes from `{plugin.id}`, which is new or changed", hint="run `router trust` here")
    return static_text(plugin, scope)


def _of_tools(name: str, scope: Scope) -> str | None:
    if name.startswith(LATE_RESULT):
        plugin, _, task = name.removeprefix(LATE_RESULT).partition("::")
        return late_result(scope.services.home, plugin, task)
    tools = [one for one in plugins_in(scope.catalog) if one.manifest.is_tool and not one.unsupported]
    if name == "VCPAllTools":
        return "\n\n---\n\n".join(one.manual() for one in tools)
    if tool := next((one for one in tools if PREFIX + one.name == name), None):
        return tool.manual()
    if (hub := find_hub(scope.services.home)) and name in hub.placeholders:
        return str(hub.ask("placeholder", scope.terminal.cancelled, name=name))
    return None


def next_refresh(manifest: Manifest, after: float) -> float:
    """Raises ValueError for a schedule that can't be read."""
    if not manifest.refresh_interval_cron or manifest.plugin_type != "static":
        return inf
    try:
        from cronsim import CronSim, CronSimError
    except ImportError:
        raise RouterError("`refreshIntervalCron` needs the `vcp` extra", hint=install_hint("vcp")) from None
    try:
        moments = CronSim(manifest.refresh_interval_cron, datetime.fromtimestamp(after))
    except CronSimError as error:
        raise ValueError(str(error).lower()) from None
    return next((moment.timestamp() for moment in moments), inf)


def static_text(plugin: Plugin, scope: Scope) -> str:
    """Refreshed first if that is due. A refresh that fails leaves the text as it was."""
    file = _files.get(plugin)
    if file is None or time.time() >= file.read().get("due", 0):
        try:
            with reported(plugin, scope):
                refresh(plugin, scope, scope.terminal)
        except RouterError:
            if not _file(plugin, scope).read().get("text"):
                raise
            _keep(plugin, scope)
    return str(_files[plugin].read()["text"])


def refresh(plugin: Plugin, scope: Scope, terminal: Terminal) -> str:
    text = stdio.read(plugin, scope, terminal)
    _keep(plugin, scope, text=text)
    return text


def _keep(plugin: Plugin, scope: Scope, **changes: str) -> None:
    with (file := _file(plugin, scope)).edit() as kept:
        kept.update(changes, due=next_refresh(plugin.manifest, time.time()))
    _files[plugin] = file


def _file(plugin: Plugin, scope: Scope) -> JsonFile:
    name = hashlib.sha256(os.fsencode(plugin.folder)).hexdigest()[:32]
    return JsonFile(scope.services.home.state / f"vcp/static/{name}.json", {"text": str, "due": float})
