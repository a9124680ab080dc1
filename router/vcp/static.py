"""A static plugin's text. It is kept in a file, so that the hub's refreshes serve every request."""

import hashlib
import os
import time
from datetime import datetime
from math import inf

from router.core.errors import RouterError, install_hint
from router.core.terminal import Terminal
from router.planning.scope import Scope
from router.store.json_file import JsonFile
from router.vcp import stdio
from router.vcp.events import reported
from router.vcp.manifest import Manifest
from router.vcp.plugin import Plugin

_files: dict[Plugin, JsonFile] = {}
"""Of the plugins that have run since this process started."""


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


def current(plugin: Plugin, scope: Scope) -> str:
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


def _keep(plugin: Plugin, scope: Scope, **news: str) -> None:
    with (file := _file(plugin, scope)).edit() as kept:
        kept.update(news, due=next_refresh(plugin.manifest, time.time()))
    _files[plugin] = file


def _file(plugin: Plugin, scope: Scope) -> JsonFile:
    name = hashlib.sha256(os.fsencode(plugin.folder)).hexdigest()[:32]
    return JsonFile(scope.services.home.state / f"vcp/static/{name}.json", {"text": str, "due": float})
