"""The YAML keys, from the descriptions in the schemas."""

import inspect
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from router.catalog.commands import Argv
from router.catalog.definitions import Definition
from router.catalog.layers import SECTIONS
from router.catalog.settings import USERS_OWN, Settings
from router.core.model import Regex, yaml_keys
from scripts.reference.markdown import anchor, code, table

TITLES = {
    "Action": "Workflow action",
    "Auth": "Server sign-in",
    "BareWords": "Bare words",
    "Example": "Test",
    "FailIf": "Failing output",
    "HistorySettings": "History settings",
    "Hooks": "Hooks of a capability",
    "KnownServer": "Known server",
    "McpTool": "MCP route",
    "ModelSettings": "Model settings",
    "ServerConfig": "Server",
    "ToolCall": "Tool call",
    "ToolScript": "Tool script",
    "TypedSettings": "Typed commands",
    "UndoSettings": "Undo settings",
    "When": "Condition",
    "WorkflowStep": "Workflow step",
}
"""For the models whose class names make poor headings."""
PLAIN = {str: "text", int: "integer", float: "number", bool: "boolean", Path: "path", Any: "any"}
PLAIN |= {Argv: "command line", Regex: "regex"}
INTRODUCTION = """\
Any YAML file of a [layer](../writing-capabilities.md#layers) can have these sections. Each maps ids to definitions.
`config.yaml` also takes the [settings](#settings), of which a project can't set {own}."""
SYNTAX = """\
Values are kept as written, so `no`, `on` and `3.10` stay text. One item can stand where a list goes. Top-level keys
that start with `x-` are ignored, and can hold anchors. A file must be UTF-8, or UTF-16 with a BOM. It can be 16 MB,
nest 50 deep, and expand its aliases to 200,000 values. Required keys are **bold**."""


def models() -> list[type[BaseModel]]:
    """Each one that users write, followed by those that it holds."""
    found: dict[type[BaseModel], None] = {}

    def visit(annotation: Any) -> None:
        if not _is_model(annotation):
            for argument in get_args(annotation):
                visit(argument)
        elif annotation not in found:
            found[annotation] = None
            annotation.model_rebuild()
            for field in yaml_keys(annotation).values():
                visit(field.annotation)

    for model in (*SECTIONS.values(), Settings):
        visit(model)
    return list(found)


def page() -> list[str]:
    everything = models()
    blocks = [
        "# YAML keys",
        INTRODUCTION.format(own=code(USERS_OWN)),
        table(("Section", "Holds"), [(f"`{name}`", _link(model)) for name, model in SECTIONS.items()]),
        SYNTAX,
        "Every definition takes these keys:",
        _table(yaml_keys(Definition)),
    ]
    for model in everything:
        blocks += _section(model, [base for base in model.__mro__[1:] if base in everything])
    return blocks


def _section(model: type[BaseModel], bases: list[type[BaseModel]]) -> Iterator[str]:
    yield f"## {_title(model)}"
    notes = [inspect.cleandoc(model.__doc__ or ""), *(f"It also takes the keys of {_link(base)}." for base in bases)]
    yield " ".join(filter(None, notes))
    shown = [*bases, Definition] if issubclass(model, Definition) else bases
    inherited = {key: _default(field) for base in shown for key, field in yaml_keys(base).items()}
    yield _table({key: field for key, field in yaml_keys(model).items() if inherited.get(key) != _default(field)})


def _table(fields: dict[str, FieldInfo]) -> str:
    def row(key: str, field: FieldInfo) -> tuple[str, ...]:
        name = f"**`{key}`**" if field.is_required() else f"`{key}`"
        return name, _type(field.annotation), _default(field), field.description or ""

    return table(("Key", "Value", "Default", "Meaning"), [row(*item) for item in fields.items()])


def _default(field: FieldInfo) -> str:
    if not isinstance(field.default, str | int | float) or field.default == "":
        return ""
    return f"`{str(field.default.value if isinstance(field.default, Enum) else field.default).lower()}`"


def _type(annotation: Any) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if name := next((name for kind, name in PLAIN.items() if kind == annotation), None):
        return name
    if origin is Annotated:
        return _type(arguments[0])
    if origin in (Union, UnionType):
        return " or ".join(_type(one) for one in arguments if one is not NoneType)
    if origin is Literal:
        return code(arguments)
    if origin is tuple:
        return f"list of {_type(arguments[0])}"
    if origin is dict:
        return f"map to {_link(arguments[1])}" if _is_model(arguments[1]) else "map"
    return _link(annotation) if _is_model(annotation) else code(one.value for one in annotation)


def _is_model(annotation: Any) -> bool:
    return get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, BaseModel)


def _title(model: type[BaseModel]) -> str:
    return TITLES.get(model.__name__, model.__name__)


def _link(model: type[BaseModel]) -> str:
    return f"[{_title(model)}](#{anchor(_title(model))})"
