"""How a higher layer's entry overrides a lower one's."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from router.catalog.layers import Entry
from router.core.types import Json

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


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def _overlay(lower: Json, upper: Json) -> Json:
    merged = lower | upper
    for key in lower.keys() & upper.keys() - set(REPLACED_WHOLE):
        if isinstance(below := fields(lower[key]), dict) and isinstance(above := fields(upper[key]), dict):
            merged[key] = _overlay(below, above)
    return merged
