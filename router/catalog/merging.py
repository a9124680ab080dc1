"""How a higher layer's entry overrides a lower one's, and when it replaces a built-in instead."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import SchemaValidator, ValidationError, core_schema

from router.catalog.definitions import ACTION_KEYS
from router.catalog.layers import SECTIONS, Entry, Key
from router.catalog.routines import Routine
from router.core.types import Effect, Json, as_list

APPENDED = ("examples", "counter_examples")
REPLACED_WHOLE = ("when", "preview", "finds", "undo", "arguments", "choices")
# Naming one of these drops what the lower layers said of the others.
ALTERNATIVES = {
    "run": ("shell", "value"),
    "check": ("shell",),
    "shell": ("run", "check", "value"),
    "value": ("run", "shell"),
    "command": ("args", "url", "type", "headers", "auth"),
    "url": ("command", "args", "type", "headers", "auth"),
}
Groups = dict[Key, tuple[Entry, ...]]
_BOOLEAN = SchemaValidator(core_schema.bool_schema())


def merge(entries: Sequence[Entry]) -> Any:
    """Entries come lowest first."""
    merged: Any = {}
    for entry in entries:
        upper, lower = fields(entry.data), merged
        if not (isinstance(upper, dict) and isinstance(lower, dict)):
            merged = upper
            continue
        dropped = {other for key in upper for other in ALTERNATIVES.get(key, ())}
        merged = _overlay({key: value for key, value in lower.items() if key not in dropped}, upper)
        for key in (*APPENDED, *(["rules", "covers"] if entry.layer.name == "project" else [])):
            if key in lower and key in upper:  # a project can add rules, and can't drop any
                merged[key] = [*as_list(lower[key]), *as_list(upper[key])]
    return merged


def fields(data: Any) -> Any:
    """A mapping or a model as a plain dictionary of what it states. Anything else is returned as it is."""
    if isinstance(data, BaseModel):
        data = {name: getattr(data, name) for name in data.model_fields_set}
    return {key: value for key, value in data.items() if value is not None} if isinstance(data, Mapping) else data


def _overlay(lower: Json, upper: Json) -> Json:
    merged = lower | upper
    for key in lower.keys() & upper.keys() - set(REPLACED_WHOLE):
        if isinstance(below := fields(lower[key]), dict) and isinstance(above := fields(upper[key]), dict):
            merged[key] = _overlay(below, above)
    return merged


def without_replaced(groups: Groups, core: Collection[str], listed: Collection[str]) -> tuple[Groups, frozenset[str]]:
    """Drops each built-in whose id is taken over, and also returns the ids that a server's tool could still take.

    `listed` has the servers whose tools are known.
    """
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
        has_effect = any("effect" in stated(entry) for entry in own)
        if any(map(names_route, own)):
            is_milder = stated(builtin).get("effect") == Effect.DESTRUCTIVE and not has_effect
            kept[section, name] = (_only_effect(builtin), *own) if is_milder else own
        elif name in routines or (has_effect and _awaits_tools(name, groups, listed)):
            kept[section, name] = own
        else:
            replaceable.add(name)
    return {key: group for key, group in kept.items() if group}, frozenset(replaceable)


def names_route(entry: Entry) -> bool:
    return any(stated(entry).get(key) for key in ACTION_KEYS)


def _extends(entries: Sequence[Entry], default: bool) -> bool:
    said = [data["extends"] for entry in entries if "extends" in (data := stated(entry))]
    return is_true(said[-1], default) if said else default


def is_true(written: object, default: bool = False) -> bool:
    """A boolean that is needed before validation, which reports one that is neither true nor false."""
    try:
        return bool(_BOOLEAN.validate_python(written))
    except ValidationError:
        return default


def _awaits_tools(name: str, groups: Groups, listed: Collection[str]) -> bool:
    """An `effect` that may have been written for a server's tool must not reach the built-in meanwhile."""
    server = name.partition(".")[0]
    entries = groups.get(("mcpServers", server), ())
    is_hidden = any(stated(entry).keys() & {"disabled", "expose"} for entry in entries)
    return bool(entries) and server not in listed and not is_hidden and not any(map(_is_builtin, entries))


@lru_cache(maxsize=256)
def _only_effect(builtin: Entry) -> Entry:
    return replace(builtin, data={"effect": Effect.DESTRUCTIVE.value})


def _is_builtin(entry: Entry) -> bool:
    return entry.layer.name == "builtin"


def stated(entry: Entry) -> Mapping[str, Any]:
    """Its keys with their values. One in a short form has none."""
    return data if isinstance(data := fields(entry.data), Mapping) else {}
