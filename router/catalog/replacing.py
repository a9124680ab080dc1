"""When a definition takes a built-in's id for itself, and inherits nothing from it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from router.catalog.definitions import ACTION_KEYS
from router.catalog.layers import Entry
from router.catalog.merging import fields
from router.catalog.routines import Routine
from router.catalog.sections import SECTIONS, Key
from router.core.types import Effect

Groups = dict[Key, tuple[Entry, ...]]
_BOOLEAN = TypeAdapter(bool)


def without_replaced(groups: Groups, core: Collection[str], listed: Collection[str]) -> tuple[Groups, frozenset[str]]:
    """And the ids of the built-ins that still would give way. `listed` has the servers whose tools are known."""
    kept, replaceable = dict(groups), set()
    routines = {
        kind.prefix + name
        for (section, name), group in groups.items()
        if issubclass(kind := SECTIONS[section], Routine) and not any(map(_is_builtin, group))
    }
    for (section, name), group in groups.items():
        builtin = next(filter(_is_builtin, group), None)
        own = tuple(entry for entry in group if entry is not builtin)
        if section != "capabilities" or builtin is None or _extends(own, name in core):
            continue
        has_effect = any("effect" in _stated(entry) for entry in own)
        if any(map(names_route, own)):
            is_milder = _stated(builtin).get("effect") == Effect.DESTRUCTIVE and not has_effect
            kept[section, name] = (_only_effect(builtin), *own) if is_milder else own
        elif name in routines or (has_effect and _awaits_tools(name, groups, listed)):
            kept[section, name] = own
        else:
            replaceable.add(name)
    return {key: group for key, group in kept.items() if group}, frozenset(replaceable)


def names_route(entry: Entry) -> bool:
    return any(_stated(entry).get(key) for key in ACTION_KEYS)


def _extends(entries: Sequence[Entry], default: bool) -> bool:
    said = [data["extends"] for entry in entries if "extends" in (data := _stated(entry))]
    try:
        return _BOOLEAN.validate_python(said[-1]) if said else default
    except ValidationError:
        return default  # validation reports it


def _awaits_tools(name: str, groups: Groups, listed: Collection[str]) -> bool:
    """An `effect` that may have been written for a server's tool must not reach the built-in meanwhile."""
    server = name.partition(".")[0]
    entries = groups.get(("mcpServers", server), ())
    is_hidden = any(_stated(entry).keys() & {"disabled", "expose"} for entry in entries)
    return bool(entries) and server not in listed and not is_hidden and not any(map(_is_builtin, entries))


@lru_cache(maxsize=256)
def _only_effect(builtin: Entry) -> Entry:
    return replace(builtin, data={"effect": Effect.DESTRUCTIVE.value})


def _is_builtin(entry: Entry) -> bool:
    return entry.layer.name == "builtin"


def _stated(entry: Entry) -> Mapping[str, Any]:
    return data if isinstance(data := fields(entry.data), Mapping) else {}
