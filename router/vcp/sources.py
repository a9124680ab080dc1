"""Capabilities from the folders in a layer's `plugins/`, and from the tools of the hub's nodes. Nothing is run."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from router.catalog.documents import read_text
from router.catalog.layers import Entry, Layer
from router.catalog.parameters import Parameter
from router.core.errors import Location, RouterError
from router.core.toolchains import SCRIPT_SUFFIXES
from router.core.types import Effect, Json
from router.core.watch import Stamp, Watch
from router.planning.scope import Scope
from router.vcp.hub_client import find_hub
from router.vcp.manifest import Manifest, validated
from router.vcp.parameters import first_sentence, inferred_parameters
from router.vcp.plugin import CONFIG, KIND, Plugin, id_for, plugins_in
from router.vcp.variables import next_refresh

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
    """A node's tool is left out if a local plugin has its name."""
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
    """The files that trust covers. Data is left out, since plugins keep logs and caches beside their code."""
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
    data = _capability(plugin)
    return Entry("capabilities", plugin.id, data, layer, where, discovered=True, files=files, is_whole=True)


@lru_cache(maxsize=2048)
def _node_entry(node: str, manifest: str, layer: Layer, is_ambiguous: bool) -> Entry:
    checksum = hashlib.sha256(f"{node!a} {manifest}".encode()).hexdigest()
    plugin = Plugin(validated(json.loads(manifest)), checksum, node=node)
    return Entry(
        "capabilities", plugin.id, _remote_capability(plugin, is_ambiguous=is_ambiguous), layer, discovered=True
    )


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


def _capability(plugin: Plugin) -> Json:
    """In the form of YAML, so that the user's YAML can override it."""
    manifest, routing = plugin.manifest, plugin.manifest.router
    description = manifest.description or manifest.display_name
    commands = manifest.capabilities.invocation_commands
    data: Json = {
        "description": f"(unsupported: {plugin.unsupported}) {description}" if plugin.unsupported else description,
        "examples": routing.examples or [phrase for one in commands if (phrase := first_sentence(one.description))],
        "provided": {KIND: plugin},
    }
    if routing.parameters is None:
        data |= {"parameters": (parameters := inferred_parameters(manifest)), "open_parameters": True}
        data["examples"] = routing.examples or [*data["examples"], *_phrases_with_name(manifest.name, parameters)]
    else:
        data["open_parameters"] = routing.open_parameters
        data["parameters"] = {
            name: one.model_dump(by_alias=True, exclude_defaults=True) for name, one in routing.parameters.items()
        }
    if routing.effect == Effect.DESTRUCTIVE:  # a manifest can only make the effect stricter
        data["effect"] = routing.effect
    if plugin.unsupported or not (manifest.is_tool or plugin.kind == "static"):
        data |= {"as_tool": "never", "spoken": manifest.is_tool}
    return data


def _remote_capability(plugin: Plugin, *, is_ambiguous: bool) -> Json:
    """`is_ambiguous` says that another machine has the same tool, so that a sentence must name this one's."""
    data = _capability(plugin)
    named = [f"{phrase} on {plugin.node}" for phrase in data["examples"]]
    named += [f"on {plugin.node}, {phrase}" for phrase in data["examples"][::3]]
    description = f"{data['description'].rstrip('.')} (on {plugin.node})"
    return data | {
        "description": description,
        "examples": named if is_ambiguous else [*data["examples"], *named],
        "secondary": True,
        "cues": [f"on {plugin.node}"],
    }


def _phrases_with_name(plugin: str, parameters: dict[str, Parameter]) -> list[str]:
    """A plugin that needs one value can be asked for by its name, whatever language its manifest is in."""
    needed = [name for name, one in parameters.items() if one.must_be_given]
    if len(needed) != 1 or parameters[needed[0]].choices or not re.fullmatch(r"[\w.-]+", plugin):
        return []
    value = f"{{{{{needed[0]}}}}}"
    return [f"run {value} with {plugin}", f"use {plugin} for {value}", f"{plugin} {value}"]
