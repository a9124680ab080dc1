"""From a definition's entries to its model, or to errors that name a file and a line."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from router.catalog.definitions import ACTION_KEYS, Capability, Definition, McpTool, Origin
from router.catalog.documents import line_of, quoted
from router.catalog.layers import SECTIONS, Entry
from router.catalog.merging import as_list, fields, merge
from router.catalog.routines import Routine
from router.core.errors import Location, RouterError, closest
from router.core.model import Model
from router.core.secrets import SECRET_PARAMETER
from router.core.templates import names_in

ID = re.compile(r"[\w-]+(?:\.[\w-]+)*")
_INTERNAL = ("id", "origin", "provided", "other_parameter")
_INTERNAL_IN_ROUTES = ("kind", "is_builtin")
_RUNNABLE = {"scripts", "run", "pipe", "chain", "shell", "check", "steps", "command", "preview"}
_COMMAND_KEYS = ("run", "pipe", "chain", "shell", "command", "cmd", "cwd", "env", "timeout")
_WANTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "string": "text",
    "dict": "a mapping of names to values",
    "model": "a mapping of keys to values",
    "tuple": "a list",
}


@dataclass(frozen=True)
class Validated:
    entries: tuple[Entry, ...]
    origin: Origin
    model: Model | None
    """None if it is broken or removed."""
    errors: tuple[RouterError, ...] = ()

    def locate(self, *trail: str | int) -> Location | None:
        return locate(self.entries, trail)


def validate(entries: tuple[Entry, ...]) -> Validated:
    """`entries` are those of one definition, lowest first."""
    top = entries[-1]
    runs = [entry for entry in entries if not isinstance(data := fields(entry.data), dict) or _RUNNABLE & set(data)]
    routed = [entry for entry in entries if isinstance(data := fields(entry.data), dict) and {*ACTION_KEYS} & {*data}]
    origin = Origin(top.layer.name, top.where, (runs or entries)[-1].layer.root, (routed or entries[:1])[-1].layer.name)
    if errors := tuple(_entry_errors(entries)):
        return Validated(entries, origin, None, errors)
    kind, data = SECTIONS[top.section], merge(entries)
    try:
        if isinstance(data, dict) and issubclass(kind, Definition) and _is_removed(data):
            return Validated(entries, origin, None)
        model = kind.model_validate(
            _with_parameters(data) if issubclass(kind, Capability | Routine) else _without_nulls(data)
        )
    except ValidationError as error:
        return Validated(entries, origin, None, tuple(explain(error, kind, entries)))
    if isinstance(model, Definition):
        model = model.model_copy(update={"id": top.id, "origin": origin})
    if isinstance(model, Capability) and model.mcp_tools:
        writer = [entry for entry in entries if "mcp_tools" in fields(entry.data)][-1]
        marks = {"kind": "", "is_builtin": writer.layer.name == "builtin"}
        model = model.model_copy(update={"mcp_tools": tuple(one.model_copy(update=marks) for one in model.mcp_tools)})
    return Validated(entries, origin, model)


def locate(entries: Sequence[Entry], trail: Sequence[str | int]) -> Location | None:
    """The line of a key, in the highest entry that has most of its trail."""
    entry = max(reversed(entries), key=lambda entry: line_of(entry.data, trail)[0])
    line = line_of(entry.data, trail)[1]
    return Location(entry.where.path, line) if line and entry.where else entry.where


def explain(error: ValidationError, kind: type[Model], entries: Sequence[Entry]) -> Iterator[RouterError]:
    details = error.errors(include_url=False)
    # A misspelt key makes another one missing, or the list that it stands in too short, and is the cause.
    misspelt = any(detail["type"] == "extra_forbidden" for detail in details)
    for detail in (one for one in details if not (misspelt and one["type"] in ("missing", "too_short"))):
        name = next((str(key) for key in reversed(detail["loc"]) if isinstance(key, str)), entries[-1].id)
        message, hint = _words(detail, name, kind)
        yield RouterError(message, hint=hint, where=locate(entries, detail["loc"]))


def _words(detail: ErrorDetails, name: str, kind: type[Model]) -> tuple[str, str | None]:
    fault, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    if fault == "extra_forbidden":
        known = _keys(kind, detail["loc"][:-1])
        if name in _COMMAND_KEYS and "scripts" in known:
            return f"unknown key `{name}`", "a command goes under `scripts:`, as in `scripts: [{run: make, cwd: src}]`"
        return f"unknown key `{name}`", closest(name, known) or f"the keys here are {', '.join(known)}"
    if fault == "missing":
        return f"`{name}` is missing", None
    if fault == "value_error":
        cause = context["error"]
        text = str(cause.errors()[0].get("ctx", {}).get("error", cause) if hasattr(cause, "errors") else cause)
        message, _, hint = text.partition("\n")
        return message, hint or None
    if fault in ("enum", "literal_error"):
        allowed = re.findall(r"'([^']*)'", context["expected"])
        return f"`{name}` must be one of {', '.join(allowed)}, not `{given}`", closest(str(given), allowed)
    if fault == "string_type" and isinstance(given, Mapping) and len(given) == 1:
        text = "".join(f"{key}: {value or ''}" for key, value in given.items())
        return f"`{name}` must be text, and YAML reads `: ` as a mapping", f"put the text in quotes: {quoted(text)}"
    if wanted := _WANTED.get(fault.partition("_")[0]):
        keys = f"its keys are {', '.join(_keys(kind, detail['loc']))}" if fault == "model_type" else None
        return f"`{name}` must be {wanted}" + (f", not `{given}`" if isinstance(given, str) else ""), keys
    return f"`{name}`: {detail['msg'].lower()}", None


def _keys(kind: type[BaseModel], trail: Sequence[str | int]) -> list[str]:
    for key in trail:
        named = {field.alias or name: field for name, field in kind.model_fields.items()}
        if key in named:
            kind = next(_models_in(named[str(key)].annotation), kind)
    hidden = _INTERNAL_IN_ROUTES if kind is McpTool else _INTERNAL
    return [field.alias or name for name, field in kind.model_fields.items() if name not in hidden]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _entry_errors(entries: Sequence[Entry]) -> Iterator[RouterError]:
    seen: dict[str, Entry] = {}
    for entry in entries:
        if entry.error:
            yield entry.error
        elif not entry.discovered:
            if not ID.fullmatch(entry.id) and entry.section != "mcpServers" and not entries[0].discovered:
                hint = "use one word, or several joined by dots"
                yield RouterError(f"`{entry.id}` is not an id", where=entry.where, hint=hint)
            if (first := seen.setdefault(entry.layer.name, entry)) is not entry:
                hint = "rename or remove one"
                yield RouterError(f"`{entry.id}` is also defined at {first.where}", where=entry.where, hint=hint)
            for key in _INTERNAL if isinstance(entry.data, Mapping) else ():
                if key in entry.data:
                    yield RouterError(f"unknown key `{key}`", where=locate([entry], [key]), hint="remove it")


def _is_removed(data: Mapping[str, Any]) -> bool:
    return Definition.model_validate({"disabled": data.get("disabled", False)}).disabled


def _with_parameters(data: Any) -> Any:
    """A placeholder in an example declares a parameter."""
    if not isinstance(data, dict):
        return data
    declared = data.get("parameters", {})
    if isinstance(declared, list) and all(isinstance(name, str) for name in declared):
        declared = dict.fromkeys(declared)
    if isinstance(declared, Mapping):
        examples = [text for text in as_list(data.get("examples")) if isinstance(text, str)]
        implied = {
            name: {"required": all(name in names_in(text) for text in examples)}
            for name in sorted(names_in(examples) - set(declared))
            if "." not in name or re.split(r"[.\[]", name)[0] not in declared  # else it is a field of one
        }
        declared = {
            name: _secret_by_name(name, {} if one is None else one) for name, one in {**declared, **implied}.items()
        }
    return _without_nulls(data | {"parameters": declared})


def _secret_by_name(name: str, parameter: Any) -> Any:
    parameter = {"type": parameter} if parameter == "string" and SECRET_PARAMETER.search(name.lower()) else parameter
    is_text = isinstance(parameter, dict) and parameter.get("type", "string") == "string" and "choices" not in parameter
    return {"secret": True} | parameter if is_text and SECRET_PARAMETER.search(name.lower()) else parameter


def _without_nulls(data: Any) -> Any:
    """A key with nothing after it is as good as left out."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return [_without_nulls(item) for item in data] if isinstance(data, list) else data


def has_route(capability: Capability) -> bool:
    hooks = capability.hooks
    return bool(capability.actions or capability.rules or hooks.before or hooks.after or hooks.on_error)


def dangling(capability: Capability, found: Validated, known: Mapping[str, Collection[str]]) -> Iterator[RouterError]:
    """`known` has the ids of each section, broken and disabled ones too."""
    named = [("rules", ("rules",), capability.rules), ("workflows", ("workflows",), capability.workflows)]
    named += [("hooks", ("hooks", moment), names) for moment, names in capability.hooks]  # type: ignore[misc]
    for section, trail, names in named:
        ids = known.get(section, ())
        for index, name in enumerate(names):
            if name not in ids:
                hint = closest(name, ids) or f"define it under `{section}:`"
                yield RouterError(f"unknown {section[:-1]} `{name}`", where=found.locate(*trail, index), hint=hint)
    templates = {("scripts", i): [one.commands, one.cwd, one.env] for i, one in enumerate(capability.scripts)}
    templates |= {("mcp_tools", i): [one.arguments] for i, one in enumerate(capability.mcp_tools)}
    templates |= {("undo", i): one.templates for i, one in enumerate(capability.undo)}
    values = {*capability.parameters, *known["variables"]}
    values |= {f"{name}.{part}" for name, one in capability.parameters.items() for part in one.parts}
    for place, template in templates.items():
        # Capitalised names may come from a provider that is added later.
        for name in sorted(name for name in names_in(template) - values if name[0].islower()):
            hint = closest(name, values) or "declare it under `parameters:` or `variables:`"
            yield RouterError(f"unknown placeholder `{{{{{name}}}}}`", where=found.locate(*place), hint=hint)
