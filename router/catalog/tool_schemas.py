"""Capabilities and parameters from MCP tools and their JSON schemas, however odd those are."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

from router.catalog.definitions import Capability, McpTool
from router.catalog.parameters import Parameter
from router.core.secrets import SECRET_PARAMETER
from router.core.templates import as_text, names_in
from router.core.text import snake_case
from router.core.types import Effect, Json, list_in, mapping_in

MAX_DEPTH = 6

_TYPES = {
    "string": "string", "str": "string", "integer": "integer", "int": "integer", "number": "number", "float": "number",
    "boolean": "boolean", "bool": "boolean", "object": "object", "dict": "object", "array": "array", "list": "array",
}  # fmt: skip
_FORMATS = {"date", "date-time", "email"}
_PATH = re.compile(r"(?:^|_)(?:paths?|filepaths?|dir|directory|cwd)$")
_NOT_A_FILE = re.compile(r"\b(?:json|url|api|key|endpoint|xml) ?path|\bendpoint\b", re.IGNORECASE)
_ZONE = re.compile(r"(?:^|_)(?:time_?zone|tz)$")
_FROM_CONTEXT = {
    re.compile(r"(?:repo|repository|git)_(?:path|dir|directory|root)"): "{{RepoRoot}}",
    re.compile(r"(?:project|workspace)_(?:path|dir|directory|root)"): "{{ProjectRoot}}",
    re.compile(r"cwd|work_?dir|working_(?:dir|directory)"): "{{Cwd}}",
}


@dataclass(frozen=True)
class Schema:
    """A place in a tool's schema. Where nothing is known of it, it takes anything."""

    own: Json
    root: Json

    @classmethod
    def of(cls, tool: Json | None) -> "Schema":
        root = mapping_in((tool or {}).get("inputSchema"))
        return cls(_plain(root, root), root)

    def field(self, name: str) -> "Schema":
        return self._inner(mapping_in(self.own.get("properties")).get(name))

    def takes(self, name: str) -> bool:
        fields, others = mapping_in(self.own.get("properties")), self.own.get("additionalProperties")
        is_open = others is not False and not fields and self.own != self.root
        return name in fields or others not in (None, False) or is_open

    @property
    def item(self) -> "Schema":
        return self._inner(self.own.get("items"))

    @property
    def type(self) -> str | None:
        return _type(self.own)

    @property
    def required(self) -> list[str]:
        return list_in(self.own.get("required"))

    @property
    def choices(self) -> list[str]:
        return [as_text(choice) for choice in list_in(self.own.get("enum"))]

    def _inner(self, schema: Any) -> "Schema":
        return Schema(_plain(mapping_in(schema), self.root), self.root)


def capability_from_tool(tool: Mapping[str, Any], server: str | None) -> Capability:
    """`tool` is in MCP's wire format."""
    name, hints = str(tool["name"]), mapping_in(tool.get("annotations"))
    # Annotations are the server's own claims, so none makes a tool safe.
    is_mild = hints.get("readOnlyHint") is True or hints.get("destructiveHint") is False
    others = _other_parameter(mapping_in(tool.get("inputSchema")))
    return Capability(
        id=f"{server}.{name}" if server else name,
        description=str(tool.get("description") or tool.get("title") or hints.get("title") or ""),
        parameters=parameters_from_schema(tool.get("inputSchema")),
        **({"open_parameters": True, "other_parameter": others} if others else {}),
        effect=Effect.WRITE if is_mild else Effect.DESTRUCTIVE,
        mcp_tools=(McpTool(server=server or "", tool=name),),
    )


def parameters_from_schema(schema: Any) -> dict[str, Parameter]:
    root = mapping_in(schema)
    whole = _plain(root, root)
    required = [name for name in list_in(whole.get("required")) if isinstance(name, str)]
    properties = mapping_in(whole.get("properties"))
    properties |= {name: whole.get("additionalProperties") for name in required if name not in properties}
    return {
        str(name): _parameter(str(name), mapping_in(own), root, required=name in required)
        for name, own in properties.items()
    }


def means_null(parameter: Parameter, value: Any) -> bool:
    """Whether to send `null`, and not leave the argument out. For a string parameter, "null" is only text."""
    is_null = value is None or (value == "null" and (parameter.type != "string" or parameter.is_list))
    return is_null and parameter.json_schema is not None and _is_nullable(parameter.json_schema, parameter.json_schema)


def _is_nullable(schema: Json, root: Json, depth: int = 0) -> bool:
    kinds = schema.get("type")
    if kinds == "null" or "null" in list_in(kinds) or None in list_in(schema.get("enum")) or schema.get("nullable"):
        return True
    options = [_target(schema.get("$ref"), root), *list_in(schema.get("anyOf")), *list_in(schema.get("oneOf"))]
    return depth < MAX_DEPTH and any(_is_nullable(mapping_in(one), root, depth + 1) for one in options if one)


def _other_parameter(root: Json) -> Parameter | None:
    """What a tool takes under names that its schema doesn't list, if anything."""
    whole = _plain(root, root)
    others = whole.get("additionalProperties", "properties" not in whole)
    if whole.get("patternProperties"):
        others = True
    return None if others in (False, None) else _parameter("", mapping_in(others), root, required=False)


def fields_of(parameter: Parameter) -> dict[str, Parameter]:
    """The fields of a parameter that is an object, or a list of objects."""
    root = mapping_in(parameter.json_schema)
    schema = _plain(root, root)
    item = mapping_in(schema.get("items")) if parameter.is_list else schema
    return parameters_from_schema(_definitions(root) | item)


def with_fields(parameters: Mapping[str, Parameter], depth: int = 3) -> Iterator[tuple[str, Parameter]]:
    """Each parameter, and after it its fields, named as in `filter.status` and `items[].title`."""
    for name, one in parameters.items():
        yield name, one
        if one.type == "object" and depth > 1:
            inner = with_fields(fields_of(one), depth - 1)
            yield from ((f"{name}{'[]' * one.is_list}.{path}", field) for path, field in inner)


def _definitions(root: Json) -> Json:
    return {key: root[key] for key in ("$defs", "definitions") if key in root}


def _parameter(name: str, own: Json, root: Json, *, required: bool) -> Parameter:
    schema = _plain(own, root)
    is_list = _type(schema) == "array"
    item = _plain(mapping_in(schema.get("items")), root) if is_list else schema
    snake = snake_case(name)
    description = str(schema.get("description") or item.get("description") or "")
    allowed = list_in(item.get("enum")) or ([] if _type(schema) != "array" else list_in(schema.get("enum")))
    kind = _type(item)
    default: Any = next(
        (value for pattern, value in _FROM_CONTEXT.items() if required and pattern.fullmatch(snake)), None
    )
    if default is None and required and not names_in(schema.get("default")):
        default = schema.get("default")  # required, and yet with a default: the server won't apply it
    if default is None and required and _may_be_empty(schema):
        default = {}
    titles = dict(zip(map(as_text, allowed), list_in(item.get("enumNames")), strict=False))
    return Parameter.model_validate(
        {
            "type": {"array": "object", None: "string"}.get(kind, kind),
            "list": is_list,
            "any_type": kind is None,
            "description": description,
            "required": required and default is None,
            # The server applies its own defaults.
            "default": default,
            "choices": {
                name: (str(titles[name]),) if titles.get(name) not in (None, name) else ()
                for name in (as_text(choice) for choice in allowed if choice is not None)
            },
            "minimum": _number(item.get("minimum")),
            "maximum": _number(item.get("maximum")),
            "secret": kind in {"string", None}
            and (item.get("format") == "password" or bool(SECRET_PARAMETER.search(snake))),
            "json_schema": _definitions(root) | own,
            **(_meaning(snake, description, item) if kind == "string" and not allowed else {}),
        }
    )


def _may_be_empty(schema: Json) -> bool:
    """An object whose fields are all optional."""
    demands = ("required", "minProperties", "anyOf", "oneOf")
    return _type(schema) == "object" and bool(schema.get("properties")) and not any(map(schema.get, demands))


def _meaning(name: str, description: str, schema: Json) -> Json:
    """What kind of string it is, by its format or else its name."""
    declared = str(schema.get("format"))
    if declared in _FORMATS:
        return {"format": declared}
    if declared in {"uri", "url"}:
        return {"type": "url"}
    if declared.endswith("path") or (_PATH.search(name) and not _NOT_A_FILE.search(f"{name} {description}")):
        return {"type": "path"}
    return {"format": "timezone"} if _ZONE.search(name) and "IANA" in description else {}


def _plain(schema: Json, root: Json, depth: int = 0) -> Json:
    """One schema in place of references and combinations. Of several types, none is kept."""
    if depth > MAX_DEPTH:
        return {}
    merged: Json = {}
    for part in (_target(schema.get("$ref"), root), *list_in(schema.get("allOf"))):
        if part:
            merged = _both(merged, _plain(mapping_in(part), root, depth + 1))
    for key in ("anyOf", "oneOf"):
        options = [_plain(mapping_in(one), root, depth + 1) for one in list_in(schema.get(key))]
        merged = _both(merged, _union([option for option in options if option.get("type") != "null"]))
    for branch in (schema.get("then"), schema.get("else"), *mapping_in(schema.get("dependentSchemas")).values()):
        if branch and (fields := _plain(mapping_in(branch), root, depth + 1).get("properties")):
            merged = _both({"properties": fields}, merged)
    constant = {"enum": [schema["const"]], "enumNames": [schema.get("title")]} if "const" in schema else {}
    return _both(merged, schema) | constant


def _both(first: Json, second: Json) -> Json:
    merged = first | second
    if "properties" in first and "properties" in second:
        merged["properties"] = mapping_in(first["properties"]) | mapping_in(second["properties"])
    if "required" in first and "required" in second:
        merged["required"] = list_in(first["required"]) + list_in(second["required"])
    return merged


def _union(options: list[Json]) -> Json:
    if len(options) < 2:
        return options[0] if options else {}
    if all("enum" in option for option in options):
        titled = [pair for one in options for pair in zip(list_in(one["enum"]), _titles(one), strict=False)]
        return {"enum": [choice for choice, _ in titled], "enumNames": [title for _, title in titled]}
    if all(_type(option) == "object" or (_type(option) is None and "required" in option) for option in options):
        return _any_object(options)
    return {"type": [_type(option) for option in options]}


def _titles(schema: Json) -> Iterator[Any]:
    return chain(list_in(schema.get("enumNames")), repeat(None))


def _any_object(options: list[Json]) -> Json:
    """It has the fields of all, and requires what each does. Which of them go together is the server's to judge."""
    forms: dict[str, list[Any]] = {}
    for option in options:
        required: Json = {name: {} for name in list_in(option.get("required")) if isinstance(name, str)}
        for name, field in (required | mapping_in(option.get("properties"))).items():
            known = forms.setdefault(name, [])
            known += [field] if field and field not in known else []
    fields = {name: {"anyOf": each} if len(each) > 1 else each[0] if each else {} for name, each in forms.items()}
    always = [name for name in fields if all(name in list_in(option.get("required")) for option in options)]
    return {"type": "object", "required": always} | ({"properties": fields} if fields else {})


def _target(reference: Any, root: Json) -> Json:
    if not isinstance(reference, str) or not reference.startswith("#/"):
        return {}
    for key in reference.split("/")[1:]:
        root = mapping_in(root.get(key))
    return root


def _type(schema: Json) -> str | None:
    declared = schema.get("type") or [type(choice).__name__ for choice in list_in(schema.get("enum"))]
    names = {str(name).lower() for name in (declared if isinstance(declared, list) else [declared])}
    kinds = {_TYPES.get(name) for name in names - {"null", "nonetype"}}
    if not kinds:
        return "object" if "properties" in schema else "array" if "items" in schema else None
    return "number" if kinds == {"integer", "number"} else kinds.pop() if len(kinds) == 1 else None


def _number(value: Any) -> float | None:
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None
