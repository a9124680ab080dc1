"""A map's `arguments` against a tool's schema: building them, and telling when the two don't fit."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from router.catalog.definitions import McpTool
from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import Schema
from router.core.errors import RouterError
from router.core.templates import PLACEHOLDER, Variables, as_text, names_in, parameters_in
from router.core.types import Json, as_list

_NUMBERS = {"integer": int, "number": float}


def for_route(route: McpTool, variables: Variables) -> Variables:
    """With the route's `defaults`, and each value as its tool spells it."""
    unsaid = {name: one for name, one in route.defaults.items() if variables.values.get(name) is None}
    values = {**variables.values, **variables.data(unsaid)}
    spelt = {name: table.get(as_text(values.get(name)), values.get(name)) for name, table in route.values.items()}
    spelt = {name: None if value == [] else value for name, value in spelt.items()}
    words = {name: as_text(values[name]).split() for name in route.split if values.get(name) is not None}
    return variables.with_values(values | spelt | words)


def lacking(template: Json, arguments: Json, tool: Json | None) -> list[str]:
    """The parameters that would have filled the required arguments that are absent."""
    absent = [template.get(name) for name in Schema.of(tool).required if name not in arguments]
    return sorted(parameters_in(absent))


def build(template: Json, variables: Variables, tool: Json | None) -> Json:
    """`tool` is its definition, where that is known. The schema settles types, and what an empty object does."""
    return dict(_build(template, variables, Schema.of(tool), is_required=True))


def _build(template: Any, variables: Variables, schema: Schema, *, is_required: bool) -> Any:
    if not isinstance(template, Mapping | list):
        return typed_as(variables.data(template), schema) if names_in(template) else variables.data(template)
    names = names_in(template)
    if names and not is_required and all(variables.has(name) and variables.value(name) is None for name in names):
        return None
    if isinstance(template, Mapping):
        built = {
            key: _build(item, variables, schema.field(key), is_required=key in schema.required)
            for key, item in template.items()
        }
        return typed_as({key: value for key, value in built.items() if value is not None}, schema)
    items = (
        _build(item, each, schema.item, is_required=False)
        for item in template
        for each in _repeats(item, variables, schema.item)
    )
    return [item for item in items if item is not None]


def _repeats(item: Any, variables: Variables, schema: Schema) -> list[Variables]:
    """The variables for each copy of a list's item. Several lists in one item go in step."""
    owners = {name if name in variables.values else name.partition(".")[0] for name in _single_names(item, schema)}
    lists = {name: value for name in sorted(owners) if isinstance(value := variables.values.get(name), list)}
    count = max(map(len, lists.values()), default=1)
    if any(len(values) not in (1, count) for values in lists.values()):
        raise RouterError(f"`{'` and `'.join(lists)}` need the same number of values", hint="or give one of them once")
    return [
        variables.with_values({name: values[min(row, len(values) - 1)] for name, values in lists.items()})
        for row in range(count)
    ]


def _single_names(template: Any, schema: Schema) -> set[str]:
    """The placeholders that stand where one value goes. An inner list repeats its own items."""
    if isinstance(template, Mapping):
        return {name for key, item in template.items() for name in _single_names(item, schema.field(key))}
    return names_in(template) if isinstance(template, str) and schema.type != "array" else set()


def typed_as(value: Any, schema: Schema) -> Any:
    """Converts a value to the schema's type: "3" for an integer, or 42 for a text id.

    Where it wants text, an object goes as JSON, and a list with commas.
    """
    if value is None:
        return None
    if schema.type == "array":
        return [typed_as(item, schema.item) for item in (value if isinstance(value, list) else [value])]
    if schema.type == "string" and isinstance(value, int | float | dict):
        return as_text(value)
    if schema.type == "string" and isinstance(value, list):
        return ",".join(map(as_text, value))
    if schema.type in _NUMBERS and isinstance(value, str):
        with suppress(ValueError):
            return int(value) if value.isdecimal() else _NUMBERS[schema.type](value)
    return value


def mismatch(route: McpTool, parameters: Mapping[str, Parameter], tools: Mapping[str, Json]) -> str | None:
    """The first way in which a route's calls don't fit the server's tools."""
    own = {name: f"{{{{{name}}}}}" for name in parameters}
    calls = [(Schema.of(tools[name]), own if sent is None else sent) for name, sent in route.calls]
    faults = (fault for schema, sent in calls for fault in _faults(sent, schema, parameters, route, ""))
    return next(faults, None)


def _faults(
    template: Any, schema: Schema, parameters: Mapping[str, Parameter], route: McpTool, path: str
) -> Iterator[str]:
    kind, values = (None, []) if path in route.lookup else _shape(template, parameters, route)
    if kind and schema.type and kind != schema.type and not _converts(kind, schema.type, template):
        yield f"`{path}` is of type {schema.type}"
    elif isinstance(template, Mapping):
        prefix = f"{path}." if path else ""
        yield from (f"it needs `{prefix}{name}`" for name in schema.required if name not in template)
        for name, item in template.items():
            if not schema.takes(name):
                yield f"it has no `{prefix}{name}`"
            yield from _faults(item, schema.field(name), parameters, route, prefix + name)
    elif isinstance(template, list):
        for item in template:
            yield from _faults(item, schema.item, parameters, route, f"{path}[]")
    elif allowed := (schema.item if schema.type == "array" else schema).choices:
        yield from (f"`{path}` can't be `{value}`" for value in values if value not in allowed)


def _shape(template: Any, parameters: Mapping[str, Parameter], route: McpTool) -> tuple[str | None, list[str]]:
    """The JSON type that a template gives, and the values that it can have, as far as those are known."""
    if isinstance(template, Mapping | list):
        return "object" if isinstance(template, Mapping) else "array", []
    if not names_in(template):
        kinds = {bool: "boolean", int: "integer", float: "number", str: "string"}
        return kinds.get(type(template)), [as_text(template)]
    if not (lone := PLACEHOLDER.fullmatch(template)) or (one := parameters.get(lone[1])) is None:
        return "string", []
    only = route.when.parameter.get(lone[1], ("*",)) if route.when else ("*",)
    never = [glob for when in (route.when.none_of if route.when else ()) for glob in when.parameter.get(lone[1], ())]
    kind = None if one.any_type else "string" if one.type in ("path", "url") else one.type
    table = route.values.get(lone[1], {})
    choices = ["true", "false"] if table and kind == "boolean" else one.choices
    sent = [table.get(choice, choice) for choice in choices if ("*" in only or choice in only) and choice not in never]
    return None if table else kind, [as_text(item) for value in sent for item in as_list(value)]


def _converts(given: str, wanted: str, template: Any) -> bool:
    if (given, wanted) == ("object", "string"):
        return True
    if not isinstance(template, str) or not names_in(template):
        return (given, wanted) == ("integer", "number")
    return wanted == "array" or {given, wanted} <= {"string", *_NUMBERS} or (given, wanted) == ("boolean", "string")
