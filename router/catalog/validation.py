"""From a definition's entries to its model, or to errors that name a file and a line."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from router.catalog.definitions import ACTION_KEYS, Capability, Definition, Origin
from router.catalog.documents import line_of, quoted
from router.catalog.layers import SECTIONS, Entry, Key
from router.catalog.merging import fields, is_true, merge, stated
from router.catalog.routines import Routine
from router.catalog.settings import Settings
from router.core.errors import Location, RouterError, closest
from router.core.model import Model, internal_keys, yaml_keys
from router.core.secrets import SECRET_PARAMETER
from router.core.templates import names_in
from router.core.types import Json, as_list

ID = re.compile(r"[\w-]+(?:\.[\w-]+)*")
_RUNNABLE = {"scripts", "run", "pipe", "chain", "shell", "check", "steps", "command", "preview"}
_COMMAND_KEYS = ("run", "pipe", "chain", "shell", "command", "cmd", "cwd", "env", "timeout")
_OTHER_NAMES = {
    "examples": ("phrases", "triggers", "utterances", "patterns", "aliases", "intents"),
    "parameters": ("args", "arguments", "inputs", "params"),
    "choices": ("enum", "options", "values"),
}
"""What other tools call these keys."""
_LISTS_OF_IDS = {"rules": "rules", "workflows": "workflows", "skills": "skills"}
_LISTS_OF_IDS |= dict.fromkeys(("before", "after", "on_error"), "hooks")
_WANTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "string": "text",
    "dict": "a mapping of names to values",
    "model": "a mapping of keys to values",
    "tuple": "a list",
}


class Reference(NamedTuple):
    """A rule, hook, workflow or variable that a capability names, and the keys that lead there."""

    key: Key
    trail: tuple[str | int, ...]


class Validated(NamedTuple):
    entries: tuple[Entry, ...]
    origin: Origin
    model: Model | None
    """None if it is broken or removed."""
    errors: tuple[RouterError, ...] = ()
    references: tuple[Reference, ...] = ()
    states_effect: bool = False
    """Its `effect` is written in YAML."""

    def locate(self, *trail: str | int) -> Location | None:
        return locate(self.entries, trail)


def validate(entries: tuple[Entry, ...]) -> Validated:
    """`entries` are those of one definition or setting, lowest first. The same entries give the same model."""
    memo, lower = entries[-1].memo, entries[:-1]
    if (known := memo.get(lower)) is None:
        memo.clear()
        known = memo[lower] = _validate(entries)
    return Validated(entries, *known)


def _validate(entries: tuple[Entry, ...]) -> tuple[Any, ...]:
    """All but the entries, which would make a reference cycle and keep old files in memory."""
    top, origin, model = entries[-1], _origin(entries), None
    kind = SECTIONS.get(top.section, Settings)
    if not (errors := tuple(_entry_errors(entries, kind))):
        try:
            model = _model(entries, kind, origin)
        except ValidationError as error:
            errors = tuple(_explain(error, kind, entries))
    references = tuple(_references(model)) if isinstance(model, Capability) else ()
    states_effect = any(
        not one.discovered and isinstance(one.data, Mapping) and "effect" in one.data for one in entries
    )
    return origin, model, errors, references, states_effect


def _origin(entries: Sequence[Entry]) -> Origin:
    runs = [entry for entry in entries if not isinstance(data := fields(entry.data), dict) or _RUNNABLE & set(data)]
    routed = [entry for entry in entries if stated(entry).keys() & ACTION_KEYS]
    root, author = (runs or entries)[-1].layer.root, (routed or entries[:1])[-1].layer.name
    return Origin(entries[-1].layer.name, entries[-1].where, root, author)


def _model(entries: Sequence[Entry], kind: type[Model], origin: Origin) -> Model | None:
    name, data = entries[-1].id, merge(entries)
    if kind is Settings:
        return Settings.model_validate({name: data})
    if issubclass(kind, Definition) and isinstance(data, dict) and is_true(data.get("disabled", False)):
        return None
    model = kind.model_validate(
        _without_nulls(_with_parameters(data) if issubclass(kind, Capability | Routine) else data)
    )
    internal: Json = {"id": name, "origin": origin} if isinstance(model, Definition) else {}
    if isinstance(model, Capability) and model.mcp_tools:
        writer = [entry for entry in entries if "mcp_tools" in stated(entry)][-1]
        binding = {"kind": "", "is_builtin": writer.layer.name == "builtin"}
        internal["mcp_tools"] = tuple(one.model_copy(update=binding) for one in model.mcp_tools)
    return model.model_copy(update=internal)


def locate(entries: Sequence[Entry], trail: Sequence[str | int]) -> Location | None:
    """The line of a key, in the highest entry that has most of its trail."""
    entry = max(reversed(entries), key=lambda entry: line_of(entry.data, trail)[0])
    line = line_of(entry.data, trail)[1]
    return Location(entry.where.path, line) if line and entry.where else entry.where


def _explain(error: ValidationError, kind: type[Model], entries: Sequence[Entry]) -> Iterator[RouterError]:
    details = error.errors(include_url=False)
    # A misspelt key makes another one missing, or the list that it stands in too short, and is the cause.
    misspelt = any(detail["type"] == "extra_forbidden" for detail in details)
    for detail in (one for one in details if not (misspelt and one["type"] in ("missing", "too_short"))):
        name = next((str(key) for key in reversed(detail["loc"]) if isinstance(key, str)), entries[-1].id)
        message, hint = _describe(detail, name, kind)
        yield RouterError(message, hint=hint, where=locate(entries, detail["loc"]))


def _describe(detail: ErrorDetails, name: str, kind: type[Model]) -> tuple[str, str | None]:
    fault, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    if fault == "extra_forbidden":
        known = _keys(kind, detail["loc"][:-1])
        if name in _COMMAND_KEYS and "scripts" in known:
            return f"unknown key `{name}`", "a command goes under `scripts:`, as in `scripts: [{run: make, cwd: src}]`"
        meant = next((key for key in known if name in _OTHER_NAMES.get(key, ())), name)
        return f"unknown key `{name}`", closest(meant, known) or f"the keys here are {', '.join(known)}"
    if fault == "missing" and name in internal_keys(kind):
        return "there is no such tool script to override", "check its name, which is that of a file in `tools/`"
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
    return _wrong_type(detail, name, kind)


def _wrong_type(detail: ErrorDetails, name: str, kind: type[Model]) -> tuple[str, str | None]:
    fault, given = detail["type"], detail["input"]
    if fault == "model_type" and not detail["loc"] and name in yaml_keys(kind):
        return f"`{name}` stands where an id goes", "write an id such as `team.greet:` above it, and indent it"
    if fault == "string_type" and isinstance(given, Mapping) and name in _LISTS_OF_IDS:
        hint = f"define it under `{_LISTS_OF_IDS[name]}:` at the top of the file, and write its id here"
        return f"`{name}` takes ids, not definitions", hint
    if fault == "dict_type" and isinstance(given, list):
        return f"`{name}` must be {_WANTED['dict']}", "write each as `name:`, with no `-`"
    if fault == "string_type" and isinstance(given, Mapping) and len(given) == 1:
        text = "".join(f"{key}: {value or ''}" for key, value in given.items())
        return f"`{name}` must be text, and YAML reads `: ` as a mapping", f"put the text in quotes: {quoted(text)}"
    if wanted := _WANTED.get(fault.partition("_")[0]):
        keys = f"its keys are {', '.join(_keys(kind, detail['loc']))}" if fault == "model_type" else None
        return f"`{name}` must be {wanted}" + (f", not `{given}`" if isinstance(given, str) else ""), keys
    return f"`{name}`: {detail['msg'].lower()}", None


def _keys(kind: type[BaseModel], trail: Sequence[str | int]) -> list[str]:
    for key in trail:
        if field := yaml_keys(kind).get(str(key)):
            kind = next(_models_in(field.annotation), kind)
    return list(yaml_keys(kind))


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _entry_errors(entries: Sequence[Entry], kind: type[Model]) -> Iterator[RouterError]:
    seen: dict[str, Entry] = {}
    for entry in entries:
        if entry.error:
            yield entry.error
        elif not entry.discovered and kind is not Settings:
            if not ID.fullmatch(entry.id) and entry.section != "mcpServers" and not entries[0].discovered:
                hint = "use one word, or several joined by dots"
                yield RouterError(f"`{entry.id}` is not an id", where=entry.where, hint=hint)
            if (first := seen.setdefault(entry.layer.name, entry)) is not entry:
                hint = "rename or remove one"
                yield RouterError(f"`{entry.id}` is also defined at {first.where}", where=entry.where, hint=hint)
            for key in sorted(internal_keys(kind) & stated(entry).keys()):
                yield RouterError(f"unknown key `{key}`", where=locate([entry], [key]), hint="remove it")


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
    return data | {"parameters": declared}


def _secret_by_name(name: str, parameter: Any) -> Any:
    parameter = {"type": parameter} if parameter == "string" and SECRET_PARAMETER.search(name.lower()) else parameter
    is_text = isinstance(parameter, dict) and parameter.get("type", "string") == "string" and "choices" not in parameter
    return {"secret": True} | parameter if is_text and SECRET_PARAMETER.search(name.lower()) else parameter


def _without_nulls(data: Any) -> Any:
    """A key with nothing after it is as good as left out."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return [_without_nulls(item) for item in data] if isinstance(data, list) else data


def _references(capability: Capability) -> Iterator[Reference]:
    named = [("rules", ("rules",), capability.rules), ("workflows", ("workflows",), capability.workflows)]
    named += [("hooks", ("hooks", moment), names) for moment, names in capability.hooks]  # type: ignore[misc]
    for section, trail, names in named:
        yield from (Reference((section, name), (*trail, index)) for index, name in enumerate(names))
    templates = {
        ("scripts", i): [one.commands, one.preview, one.cwd, one.env] for i, one in enumerate(capability.scripts)
    }
    templates |= {("mcp_tools", i): [one.arguments] for i, one in enumerate(capability.mcp_tools)}
    templates |= {("undo", i): one.templates for i, one in enumerate(capability.undo)}
    own = _placeholders(capability)
    for place, template in [*templates.items(), (("if_done",), [capability.if_done])]:
        # Capitalised names may come from a provider that is added later.
        yield from (
            Reference(("variables", name), place) for name in sorted(names_in(template) - own) if name[0].islower()
        )


def _placeholders(capability: Capability) -> set[str]:
    parameters = capability.parameters
    return {*parameters, *(f"{name}.{part}" for name, one in parameters.items() for part in one.parts)}


def capability_errors(capability: Capability, found: Validated, known: Collection[Key]) -> Iterator[RouterError]:
    """What can be told only beside the other definitions. `known` has broken and disabled ones too."""
    for (section, name), trail in (one for one in found.references if one.key not in known):
        ids, where = [other for kind, other in known if kind == section], found.locate(*trail)
        if section == "variables":
            hint = closest(name, [*_placeholders(capability), *ids]) or "declare it under `parameters:` or `variables:`"
            yield RouterError(f"unknown placeholder `{{{{{name}}}}}`", where=where, hint=hint)
        else:
            hint = closest(name, ids) or f"define it under `{section}:`"
            yield RouterError(f"unknown {section[:-1]} `{name}`", where=where, hint=hint)
    if not capability.has_route:
        hint = "add `scripts:`, `mcp_tools:`, `skills:` or `workflows:`, or check the id if it overrides another"
        yield RouterError(f"`{capability.id}` has no way to run", where=found.locate(), hint=hint)
