"""Nested parameters as a flat list, such as `filter.status` and `items[].title`, and the way back."""

from collections.abc import Iterator, Mapping
from typing import Any

from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import fields_of

MAX_DEPTH = 3
MAX_FIELDS = 24
"""Past this, the optional fields that lie deepest can be given only to `router call`."""
EACH = "[]"


def flatten(parameters: Mapping[str, Parameter]) -> dict[str, Parameter]:
    found = dict(_leaves(parameters, "", 1, is_required=True))
    kept = set(sorted(found, key=lambda name: (not found[name].required, name.count(".")))[:MAX_FIELDS])
    return {name: one for name, one in found.items() if name in kept}


def _leaves(
    parameters: Mapping[str, Parameter], prefix: str, depth: int, *, is_required: bool
) -> Iterator[tuple[str, Parameter]]:
    for name, one in parameters.items():
        if depth < MAX_DEPTH and (inner := _fields(one)):
            path = f"{prefix}{name}{EACH if one.is_list else ''}."
            yield from _leaves(inner, path, depth + 1, is_required=is_required and one.required)
        else:
            yield prefix + name, one if is_required else one.model_copy(update={"required": False})


def _fields(parameter: Parameter) -> dict[str, Parameter]:
    return fields_of(parameter) if parameter.type == "object" and parameter.json_schema else {}


def nest(parameters: Mapping[str, Parameter], said: Mapping[str, list[Any]], prefix: str = "") -> list[dict[str, Any]]:
    """`said` has each field's values, in order. Where a field holds one and has several, there are several objects."""
    columns: dict[str, list[Any]] = {}
    for name, one in parameters.items():
        path = f"{prefix}{name}{EACH if one.is_list else ''}."
        items = said.get(prefix + name, [])
        if not items and any(field.startswith(path) for field in said) and (inner := _fields(one)):
            items = nest(inner, said, path)
        if items or (prefix and one.is_list and one.required):
            columns[name] = [items] if one.is_list else items
    count = max(map(len, columns.values()), default=1)
    return [{name: items[min(row, len(items) - 1)] for name, items in columns.items()} for row in range(count)]
