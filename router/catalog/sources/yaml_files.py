"""Each layer's `config.yaml`, `capabilities/` and `personas/`."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from router.catalog.cache import cached
from router.catalog.documents import MAX_BYTES, Fragment, Map, fragments, parse, read_text
from router.catalog.guards import CHANGES
from router.catalog.layers import SECTIONS, SETTINGS, Entry, Layer, Site
from router.catalog.settings import Settings
from router.core.errors import Location, RouterError, closest, nearest
from router.core.watch import Stamp, Watch

SUFFIXES = (".yaml", ".yml")
MAX_FOLDER_DEPTH = 4
MAX_FILES_KEPT = 4096
UNKNOWN = "unknown"
"""The section of a fault that belongs to no one definition."""
_FOLDERS = ("capabilities", "personas")
_GUARDS = ("rules", "hooks")
_GLOB = re.compile(r"[\w*?][\w*?.-]*")
_GLOBS = re.compile(r"applies_to[\"']?\s*:\s*(\[[^\]]*\]|(?:-.*\s*)+|.*)")


def entries(site: Site, watch: Watch) -> Iterator[Entry]:
    for layer in site.layers:
        if layer.name == "project" and not layer.folder.exists():
            watch.add(layer.folder)
            yield from _read(layer.folder, layer, None) if layer.folder.is_symlink() else ()
        else:
            yield from entries_of(layer, watch, site.home.cache / "catalog")


def entries_of(layer: Layer, watch: Watch, cache: Path | None = None) -> Iterator[Entry]:
    named = [layer.folder / f"config{suffix}" for suffix in SUFFIXES]
    configs = [path for path in named if watch.is_file(path) or _is_dangling(path)]
    others = [path for name in _FOLDERS for path in _files(layer.folder / name, watch)]
    for path in (*configs, *others):
        versions, stamp = _versions(path, layer), watch.add(path)
        if (found := versions.get(stamp)) is None:
            versions.clear()
            found = versions[stamp] = _read(path, layer, cache)
        yield from found


def _files(folder: Path, watch: Watch, depth: int = 1) -> Iterator[Path]:
    """Its YAML files. Dangling links count, since the file that is gone may have held a rule."""
    yield from [folder] if _is_dangling(folder) else []
    for path in watch.children(folder):
        if path.suffix.lower() in SUFFIXES and not path.is_dir():
            yield from [path] if path.is_file() or _is_dangling(path) else []
        elif depth < MAX_FOLDER_DEPTH and (path.is_dir() or (_is_dangling(path) and not path.suffix)):
            yield from _files(path, watch, depth + 1)


def _is_dangling(path: Path) -> bool:
    return os.path.islink(path) and not os.path.exists(path)


@lru_cache(maxsize=MAX_FILES_KEPT)
def _versions(_path: Path, _layer: Layer) -> dict[Stamp, list[Entry]]:
    """Holds a file's latest entries. An unchanged file gives the same objects, so what is built on them lasts too."""
    return {}


def entries_in(text: str, path: Path, site: Site) -> list[Entry]:
    """As if one of a layer's files held this text."""
    return next((_parse(text, path, layer) for layer in reversed(site.layers) if is_read(path, layer)), [])


def is_read(path: Path, layer: Layer) -> bool:
    """Whether a YAML file lies where the layer's definitions are looked for."""
    return _is_config(path, layer) or any(path.is_relative_to(layer.folder / name) for name in _FOLDERS)


def _is_config(path: Path, layer: Layer) -> bool:
    return path.stem == "config" and path.parent == layer.folder


def _read(path: Path, layer: Layer, cache: Path | None) -> list[Entry]:
    try:
        if _is_dangling(path):
            message = f"this is a link to {os.readlink(path)}, which doesn't exist"
            raise RouterError(message, where=Location(path), hint="fix the link, or remove it")
        text = read_text(path)
    except RouterError as error:
        return _with_lost_guards(list(_salvage_file(None, path, layer, error)), None, path, layer)
    # Servers and variables are where people put tokens, and no copy of those is made.
    if cache is None or (layer.name != "builtin" and ("mcpServers" in text or "variables" in text)):
        return _parse(text, path, layer)
    return cached(cache, path, layer, text, lambda: _parse(text, path, layer))


def _parse(text: str, path: Path, layer: Layer) -> list[Entry]:
    is_config = _is_config(path, layer)
    try:
        found = [entry for root in parse(text, path) for entry in _sections(root, path, layer, is_config)]
    except RouterError as error:
        found = list(_salvage_file(text, path, layer, error))
    return _with_lost_guards(found, text, path, layer)


def _salvage_file(text: str | None, path: Path, layer: Layer, error: RouterError) -> Iterator[Entry]:
    """What can be read of a file that doesn't load. `text` is None if it isn't even text."""
    if _is_config(path, layer):
        yield Entry(SETTINGS, "", None, layer, error.where, error=error)
        return
    parts = [part for part in fragments(_read_lossy(path) if text is None else text) if part.section in SECTIONS]
    # A byte that isn't text may stand in a command, so what holds one is broken.
    found = [
        replace(entry, error=error) if text is None and "\ufffd" in part.text else entry
        for part in parts
        for entry in _salvage_entry(part, path, layer)
    ]
    yield from found
    if not any(entry.error for entry in found) and len({entry.key for entry in found}) == len(found):
        yield Entry(UNKNOWN, str(path), None, layer, error=error)


def _with_lost_guards(found: list[Entry], text: str | None, path: Path, layer: Layer) -> list[Entry]:
    """Adds a broken rule that stands for the guards that a faulty file may hold, beyond those that were read."""
    error = next((entry.error for entry in found if entry.error), None)
    if error is None or _is_config(path, layer):
        return found
    text = _read_lossy(path) if text is None else text.replace("\0", "")  # as in UTF-16 without its mark
    listed = [match[1] for match in _GLOBS.finditer(re.sub(r"(?m)^\s*#.*", "", text))]
    read = sum(
        isinstance(entry.data, dict) and "applies_to" in entry.data for entry in found if entry.section in _GUARDS
    )
    if len(listed) > read or not (text or "personas" in path.parts):
        globs = [glob for written in listed for glob in _GLOB.findall(written)] or [CHANGES]
        found.append(Entry("rules", path.name, {"applies_to": globs}, layer, error.where, discovered=True, error=error))
    return found


def _read_lossy(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES).replace(b"\0", b"").decode("utf-8-sig", "replace")
    except OSError:
        return ""


def _sections(root: Any, path: Path, layer: Layer, is_config: bool) -> Iterator[Entry]:
    if not isinstance(root, Map):
        hint = "start it with a key such as `capabilities:`, and indent each id below that"
        raise RouterError("the file must be a mapping", where=Location(path, 1), hint=hint)
    for section, body in root.items():
        where = Location(path, root.lines[section])
        if section in SECTIONS and isinstance(body, Map):
            for name, data in body.items():
                yield Entry(section, name, {} if data is None else data, layer, Location(path, body.lines[name]))
        elif section in SECTIONS and body:
            error = RouterError(f"`{section}` must be a mapping", where=where, hint="write each as `id:`, with no `-`")
            yield Entry(SETTINGS if is_config else UNKNOWN, section, None, layer, where, error=error)
        elif section not in SECTIONS and not section.startswith(("x-", "$")):
            yield from _other_key(section, body, layer, where, is_config)


def _other_key(key: str, body: Any, layer: Layer, where: Location, is_config: bool) -> Iterator[Entry]:
    if is_config and key in Settings.model_fields:
        yield Entry(SETTINGS, key, body, layer, where)
        return
    known = [*SECTIONS, *(Settings.model_fields if is_config else ())]
    hint = "it belongs in config.yaml" if key in Settings.model_fields else closest(key, known)
    if isinstance(body, Map) and body.keys() & {"examples", "scripts", "mcp_tools"}:
        hint = "write `capabilities:` above it, and indent it"
    hint = hint or f"indent it under one of {', '.join(f'`{section}:`' for section in SECTIONS)}"
    error = RouterError(f"unknown key `{key}`", where=where, hint=hint)
    yield Entry(SETTINGS if is_config else UNKNOWN, key, None, layer, where, error=error)
    # What was meant to override or guard something mustn't be passed over in silence.
    if isinstance(body, Map):
        if meant := nearest(key, SECTIONS, 75):
            yield from (Entry(meant, name, data, layer, where, error=error) for name, data in body.items())
        elif "." in key:
            yield Entry("capabilities", key, body, layer, where, error=error)


def _salvage_entry(part: Fragment, path: Path, layer: Layer) -> Iterator[Entry]:
    try:
        for root in parse(f"{part.section}:\n{part.text}", path, part.line - 1):
            yield from _sections(root, path, layer, is_config=False)
    except RouterError as error:
        listed = _GLOBS.search(part.text)
        data = {"applies_to": _GLOB.findall(listed[1]) or ["*"]} if listed else {}
        yield from (Entry(part.section, name, data, layer, error.where, error=error) for name in part.ids)
