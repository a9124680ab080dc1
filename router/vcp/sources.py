"""Entries for the catalog: from the folders in a layer's `plugins/`, and from the hub's nodes. Nothing is run."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from router.catalog.documents import read_text
from router.catalog.layers import Entry, Layer
from router.core.errors import Location, RouterError
from router.core.toolchains import SCRIPT_SUFFIXES
from router.core.watch import Stamp, Watch
from router.planning.scope import Scope
from router.vcp.capabilities import capability_of, remote_capability_of
from router.vcp.link import find_hub
from router.vcp.manifest import Manifest, validated
from router.vcp.plugin import CONFIG, Plugin, id_for
from router.vcp.registration import plugins_in
from router.vcp.static import next_refresh

MANIFEST = "plugin-manifest.json"
_NOT_ITS_OWN = ("node_modules", "__pycache__", "venv", "target")


def folder_entries(folders: Iterable[Path], layer: Layer, watch: Watch) -> Iterable[Entry]:
    """Of two plugins with one name, the first counts."""
    entries: dict[str, Entry] = {}
    for folder in folders:
        if watch.is_file(folder / MANIFEST):
            files = tuple((path, watch.add(path)) for path in _code_in(folder, watch))
            entry = _folder_entry(folder, layer, files)
            entries.setdefault(entry.id, entry)
    return entries.values()


def node_entries(scope: Scope) -> list[Entry]:
    """A plugin of this machine keeps its name."""
    hub, local = find_hub(scope.services.home), scope.catalog.capabilities
    if hub is None:
        return []
    layer, taken = Layer("user", scope.services.home.config), {plugin.id for plugin in plugins_in(scope.catalog)}
    plain = {name: name.removeprefix(f"{tool['node']}.") for name, tool in hub.tools.items()}
    copies = Counter(plain.values())
    return [
        _node_entry(tool["node"], tool["manifest"], layer, copies[own] > 1 or own in local or id_for(own) in taken)
        for (name, tool), own in zip(hub.tools.items(), plain.values(), strict=True)
        if id_for(name) not in taken
    ]


def _code_in(folder: Path, watch: Watch) -> Iterator[Path]:
    """Data is left out, since plugins keep logs and caches beside their code."""
    for path in watch.children(folder):
        if path.is_dir():
            if path.name not in _NOT_ITS_OWN and not path.is_symlink() and os.access(path, os.R_OK | os.X_OK):
                yield from _code_in(path, watch)
        elif path.name in (MANIFEST, CONFIG) or path.suffix in SCRIPT_SUFFIXES or _is_program(path):
            yield from [path] if path.is_file() else []


def _is_program(path: Path) -> bool:
    return not path.suffix and os.access(path, os.X_OK)


@lru_cache(maxsize=512)
def _folder_entry(folder: Path, layer: Layer, stamps: tuple[tuple[Path, Stamp], ...]) -> Entry:
    where, files = Location(folder / MANIFEST), tuple(path for path, _ in stamps)
    try:
        plugin = Plugin(_read(folder / MANIFEST), _checksum(files), folder)
    except RouterError as error:
        return Entry("capabilities", id_for(folder.name), {}, layer, where, discovered=True, error=error, is_whole=True)
    data = capability_of(plugin)
    return Entry("capabilities", plugin.id, data, layer, where, discovered=True, files=files, is_whole=True)


@lru_cache(maxsize=2048)
def _node_entry(node: str, manifest: str, layer: Layer, has_twin: bool) -> Entry:
    checksum = hashlib.sha256(f"{node!a} {manifest}".encode()).hexdigest()
    plugin = Plugin(validated(json.loads(manifest)), checksum, node=node)
    return Entry("capabilities", plugin.id, remote_capability_of(plugin, has_twin=has_twin), layer, discovered=True)


def _read(path: Path) -> Manifest:
    try:
        manifest = validated(json.loads(read_text(path)), Location(path))
    except (json.JSONDecodeError, RecursionError) as error:
        where = Location(path, getattr(error, "lineno", None))
        raise RouterError(f"this is not valid JSON: {getattr(error, 'msg', error)}".lower(), where=where) from None
    try:
        next_refresh(manifest, 0)
    except ValueError as error:
        raise RouterError(
            f"`refreshIntervalCron`: {error}", where=Location(path), hint="write it like `*/5 * * * *`"
        ) from None
    return manifest


def _checksum(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in files:
        digest.update(os.fsencode(path) + (path.read_bytes() if os.access(path, os.R_OK) else b""))
    return digest.hexdigest()
