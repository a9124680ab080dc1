"""Each layer's `config.yaml`, `capabilities/` and `personas/`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from router.catalog.documents import Fragment, Map, fragments, parse, read_text
from router.catalog.layers import Entry, Layer, Site
from router.catalog.sections import SECTIONS, SETTINGS
from router.catalog.settings import Settings
from router.core.errors import Location, RouterError, closest
from router.core.watch import Stamp, Watch

SUFFIXES = (".yaml", ".yml")
MAX_FOLDER_DEPTH = 4
UNKNOWN = "unknown"
"""The section of a fault that belongs to no one definition."""
_GLOBS = re.compile(r"applies_to\s*:\s*(\[[^\]]*\]|(?:-.*\s*)+|.*)")


def entries(site: Site, watch: Watch) -> Iterator[Entry]:
    for layer in site.layers:
        if layer.name == "project" and not layer.folder.exists():
            watch.add(layer.folder)
        else:
            yield from entries_of(layer, watch)


def entries_of(layer: Layer, watch: Watch) -> Iterator[Entry]:
    configs = [path for suffix in SUFFIXES if watch.is_file(path := layer.folder / f"config{suffix}")]
    others = [path for name in ("capabilities", "personas") for path in _files(layer.folder / name, watch)]
    for path in (*configs, *others):
        yield from _entries(path, layer, path in configs, watch.add(path))


def _files(folder: Path, watch: Watch, depth: int = 1) -> Iterator[Path]:
    for path in watch.children(folder):
        if path.suffix.lower() in SUFFIXES and path.is_file():
            yield path
        elif depth < MAX_FOLDER_DEPTH and path.is_dir():
            yield from _files(path, watch, depth + 1)


@lru_cache(maxsize=512)
def _entries(path: Path, layer: Layer, is_config: bool, _stamp: Stamp) -> tuple[Entry, ...]:
    text = ""
    try:
        text = read_text(path)
        return tuple(entry for root in parse(text, path) for entry in _sections(root, path, layer, is_config))
    except RouterError as error:
        if is_config:
            return (Entry(SETTINGS, "", None, layer, error.where, error=error),)
        found = [entry for part in fragments(text) if part.section in SECTIONS for entry in _salvage(part, path, layer)]
        is_explained = any(entry.error for entry in found) or len({entry.key for entry in found}) < len(found)
        return tuple(found if is_explained else [*found, Entry(UNKNOWN, str(path), None, layer, error=error)])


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
    hint = hint or f"indent it under one of {', '.join(f'`{section}:`' for section in SECTIONS)}"
    error = RouterError(f"unknown key `{key}`", where=where, hint=hint)
    yield Entry(SETTINGS if is_config else UNKNOWN, key, None, layer, where, error=error)
    # What was meant to override or guard something mustn't be passed over in silence.
    if isinstance(body, Map):
        if meant := process.extractOne(key, list(SECTIONS), scorer=fuzz.ratio, score_cutoff=75):
            yield from (Entry(meant[0], name, data, layer, where, error=error) for name, data in body.items())
        elif "." in key:
            yield Entry("capabilities", key, body, layer, where, error=error)


def _salvage(part: Fragment, path: Path, layer: Layer) -> Iterator[Entry]:
    try:
        for root in parse(f"{part.section}:\n{part.text}", path, part.line - 1):
            yield from _sections(root, path, layer, is_config=False)
    except RouterError as error:
        listed = _GLOBS.search(part.text)
        data = {"applies_to": re.findall(r"[\w*?][\w*?.-]*", listed[1]) or ["*"]} if listed else {}
        yield from (Entry(part.section, name, data, layer, error.where, error=error) for name in part.ids)
