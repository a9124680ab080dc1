"""Folders with a SKILL.md: in each layer's `skills/`, and where other agents keep theirs."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from router.catalog.documents import Map, read_front_matter
from router.catalog.layers import Entry, Layer, Site
from router.catalog.validation import validate
from router.core.errors import Location, RouterError
from router.core.toolchains import SCRIPT_SUFFIXES
from router.core.watch import Stamp, Watch

SHARED_PLACES = (".agents/skills", ".claude/skills", ".cursor/skills", ".codex/skills")
INSTALLED = ("__pycache__", "node_modules", "venv")
_KEYS = {key: key for key in ("entry", "effect", "examples", "parameters", "timeout")} | {"entrypoint": "entry"}
_KEYS |= {"disablemodelinvocation": "disable_model_invocation"}


def entries(site: Site, watch: Watch) -> Iterator[Entry]:
    for layer, place, is_shared in _places(site):
        for folder in watch.children(place):
            if stamp := watch.add(folder / "SKILL.md"):
                files = tuple(_code(folder, watch)) if layer.name == "project" else ()
                yield _entry(folder, layer, is_shared, files, stamp)


def _places(site: Site) -> Iterator[tuple[Layer, Path, bool]]:
    """Lowest first, since a later skill replaces one of the same name."""
    user, project = site.layers[1], site.project_layer
    yield from ((user, site.user_folder / place, True) for place in reversed(SHARED_PLACES))
    yield user, user.folder / "skills", False
    if site.project != site.user_folder:
        yield from ((project, site.project / place, True) for place in reversed(SHARED_PLACES))
    if project in site.layers and project.folder.exists():
        yield project, project.folder / "skills", False


def _code(folder: Path, watch: Watch, *, is_scripts: bool = False) -> Iterator[Path]:
    """All under `scripts/`, and the scripts elsewhere. No other link to a folder is followed: it may lead anywhere."""
    for path in watch.children(folder):
        if path.is_file():
            if is_scripts or path.suffix in SCRIPT_SUFFIXES:
                yield path
        elif path.name not in INSTALLED and (not path.is_symlink() or (path.name == "scripts" and not is_scripts)):
            yield from _code(path, watch, is_scripts=is_scripts or path.name == "scripts")


@lru_cache(maxsize=512)
def _entry(folder: Path, layer: Layer, is_shared: bool, files: tuple[Path, ...], _stamp: Stamp) -> Entry:
    path, name = folder / "SKILL.md", re.sub(r"[^\w.-]+", "-", folder.name)
    try:
        settings, instructions = read_front_matter(path)
    except RouterError as error:
        return Entry("skills", name, {}, layer, error.where, discovered=True, error=error, is_whole=True)
    data = _own_settings(settings, layer)
    description = settings.get("description") or instructions.partition("\n\n")[0].lstrip("# ")
    data.update(description=description, instructions=instructions, folder=folder, secondary=is_shared)
    entry = data.get("entry")
    words = entry.split() if isinstance(entry, str) else entry if isinstance(entry, list) else []
    named = [file for word in words if os.path.isfile(file := folder / str(word).strip("'\""))]
    return Entry("skills", name, data, layer, Location(path, 1), discovered=True, files=(*files, *named), is_whole=True)


def _own_settings(settings: Map, layer: Layer) -> Map:
    """The standard keeps each client's keys under `metadata`, so a value there that doesn't fit is another's.

    They are read at the top too.
    """
    own = Map()
    for source in (settings, settings.get("metadata")):
        for written, value in source.items() if isinstance(source, Map) else ():
            key = _KEYS.get(re.sub("[-_]", "", written).lower())
            if key and value is not None and (source is settings or _fits(key, value, layer)):
                own[key], own.lines[key] = value, source.lines[written] if source else 1
    return own


def _fits(key: str, value: object, layer: Layer) -> bool:
    return not validate((Entry("skills", "any", {"instructions": "any", key: value}, layer),)).errors
