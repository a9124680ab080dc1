"""A capability with its values, and the variables that fill its templates."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from router.catalog.catalog import resolve
from router.catalog.definitions import Capability, Variable
from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import means_null
from router.core.context import Context
from router.core.errors import ExitCode, RouterError
from router.core.secrets import SHORTEST_SUSPECT
from router.core.templates import Flag, Template, Variables, as_text, names_in, no_value, standard_variable
from router.core.terminal import describe_failure
from router.intent.parameters import convert
from router.planning.processes import process_for, read_output
from router.planning.scope import Caller, Mode, Scope

_AMBIGUOUS_PATH = re.compile(r"[+@|]|[^/]*[:=]")
"""Paths that need `./`: awk takes `a=b` for a variable, scp takes `a:b` for a host, and many read `@a` as options."""
MAX_SHOWN = 5


@dataclass(frozen=True)
class Call:
    """A capability with its values, about to be given a route."""

    scope: Scope
    capability: Capability
    stated: Mapping[str, Any]
    """The values that the request gave."""
    variables: Variables
    """Its `values` are the parameters, with their defaults."""
    mode: Mode = Mode.LATER
    text: str = ""
    """The words that asked for it."""

    @property
    def caller(self) -> Caller | None:
        return self.scope.caller

    def with_parameters(self, parameters: Mapping[str, Parameter]) -> "Call":
        """With the parameters of the skill or workflow that it runs, added to the capability's own."""
        own = self.capability.parameters
        for name in parameters.keys() - own.keys():
            if parameters[name].must_be_given:
                hint = f"add it to the parameters of `{self.capability.id}`"
                raise RouterError(f"its route needs `{name}`", hint=hint, exit_code=ExitCode.REFUSED)
        capability = self.capability.model_copy(update={"parameters": {**parameters, **own}})
        variables = with_parts(capability, self.variables)
        values = with_defaults(capability, self.variables.values, variables)
        self.scope.secrets.update(
            secrets_among(capability, {name: values[name] for name in values.keys() - own.keys()})
        )
        return replace(self, capability=capability, variables=variables.with_values(values))

    @cached_property
    def missing(self) -> list[str]:
        """The required parameters that have no value yet."""
        required = [name for name, one in self.capability.parameters.items() if one.must_be_given]
        return [name for name in required if self.stated.get(name) is None and name not in self.nulls]

    @property
    def nulls(self) -> list[str]:
        """The parameters that were given as `null`, for a tool that takes that as a value."""
        parameters = self.capability.parameters
        return [name for name, one in parameters.items() if self.stated.get(name, "") is None and means_null(one, None)]

    @cached_property
    def arguments(self) -> Variables:
        """The variables for a command line: with each value's flag, and no path that looks like something else."""
        parameters, cwd = self.capability.parameters, self.variables.context.cwd
        values = {name: _argument(parameters.get(name), value, cwd) for name, value in self.variables.values.items()}
        flags = {name: one.flag for name, one in parameters.items() if one.flag is not None}
        options = {name: flag if isinstance(flag, str) else "" for name, flag in flags.items()}
        numbers = {name for name, one in parameters.items() if one.type in ("integer", "number")}
        return replace(self.variables, values=values, options=options, numbers=numbers)


def variables_of(scope: Scope, context: Context | None = None) -> Variables:
    """The variables that every template can use."""
    known: dict[str, str | None] = {}

    def defined(name: str, _: Context) -> str | None:
        variable = scope.catalog.variables.get(name)
        if variable is None:
            if error := scope.catalog.broken.get(("variables", name)):
                raise error
            return None
        if variable.value is not None and not variable.secret:
            return Template(variable.value)
        if name not in known:
            known[name] = None
            known[name] = value = _value_of(variable, variables, scope)
            scope.secrets.update([value] if variable.secret else [])
        if known[name] is None:
            raise RouterError(f"variables form a cycle through `{name}`", where=variable.origin.where)
        return known[name]

    def conversation(name: str, _: Context) -> str | None:
        return None if name != "Conversation" else str(scope.conversation.folder) if scope.conversation else ""

    providers = (defined, conversation, *(provider(scope) for provider in scope.services.providers), standard_variable)
    variables = Variables(context or scope.context, {}, providers, partial(resolve, scope.catalog, scope.services.home))
    return variables


def _value_of(variable: Variable, variables: Variables, scope: Scope) -> str:
    if variable.command is None:
        return variables.word(variable.value or "")
    if scope.mode is Mode.PREVIEW or scope.unapproved(("variables", variable.id)):
        return f"<{variable.id}>"
    process = process_for(variable.command, variables, variable.origin.root)
    finished, output = read_output(scope.terminal, process)
    if finished.exit_code:
        cause = describe_failure(process, finished) or output.text(2).strip() or f"exit status {finished.status}"
        raise RouterError(f"the command of variable `{variable.id}` failed: {cause}", where=variable.origin.where)
    return output.text().rstrip("\n")


def with_parts(capability: Capability, variables: Variables) -> Variables:
    """Variables that know `{{name.part}}` for each of its parameters."""
    return replace(variables, patterns={name: one.pattern or "" for name, one in capability.parameters.items()})


def with_defaults(capability: Capability, stated: Mapping[str, Any], variables: Variables) -> dict[str, Any]:
    """Each parameter's value, None if it is left out, or `<name>` if it is still to be asked for."""
    values = dict.fromkeys(capability.parameters) | dict(stated)
    for name, parameter in capability.parameters.items():
        if name in stated and means_null(parameter, stated[name]):
            continue
        if values[name] is None and parameter.default is not None:
            default = variables.with_values(values).data(parameter.default)
            if default is not None:
                # A default needn't exist yet, on disk or in git.
                unchecked = {"exists": None} | ({"format": None} if parameter.format == "revision" else {})
                values[name] = convert(name, parameter.model_copy(update=unchecked), default, variables.context)
            elif parameter.required:
                raise no_value(min(names_in(parameter.default)), f"{name}: {parameter.default}")
        if values[name] is None and parameter.required:
            values[name] = [f"<{name}>"] if parameter.is_list else f"<{name}>"
    return values


def secrets_among(capability: Capability, values: Mapping[str, Any]) -> list[str]:
    """The values of its secret parameters."""

    def is_secret(one: Parameter) -> bool:
        return one.secret or any(
            re.search(sign, as_text(values.get(name) or "")) for name, sign in one.secret_if.items()
        )

    parameters = capability.parameters
    hidden = [value for name, value in values.items() if value and name in parameters and is_secret(parameters[name])]
    return [as_text(item) for value in hidden for item in (value if isinstance(value, list) else [value]) if item]


def unread_secrets(capability: Capability, text: str) -> list[str]:
    """A request matched nothing, and came nearest to a capability with a secret. Any unfamiliar word may be that."""
    if not any(one.secret for one in capability.parameters.values()):
        return []
    after_verb = text.strip().partition(" ")[2]
    return [word for word in unknown_words(capability, after_verb) if len(word) >= SHORTEST_SUSPECT]


def unknown_words(capability: Capability, text: str) -> list[str]:
    """Those that its description, examples and choices lack."""
    choices = [choice for one in capability.parameters.values() for choice in one.choices]
    own = set(re.findall(r"\w+", " ".join([capability.description, *capability.examples, *choices]).casefold()))
    return [word for word in text.split() if word.casefold() not in own]


def _argument(parameter: Parameter | None, value: Any, cwd: Path) -> Any:
    if parameter is None or value is None:
        return value
    if isinstance(value, list):
        return [_argument(parameter, item, cwd) for item in value]
    if isinstance(parameter.flag, dict) and as_text(value) in parameter.flag:
        return Flag.of(value, parameter.flag[as_text(value)])
    if parameter.flag and isinstance(value, bool):
        return Flag.of(value, parameter.flag) if value and isinstance(parameter.flag, str) else None
    if parameter.type != "path":
        return value
    is_ambiguous = _AMBIGUOUS_PATH.match(str(value)) and (parameter.output or os.path.lexists(cwd / str(value)))
    return f"./{value}" if is_ambiguous or str(value).startswith("-") else value


def with_full_paths(capability: Capability, stated: Mapping[str, Any], context: Context) -> dict[str, Any]:
    """For a parameter with `among`, a bare file name stands for the one listed path that ends with it."""
    values = dict(stated)
    for name, parameter in capability.parameters.items():
        if parameter.among and isinstance(said := stated.get(name), list):
            values[name] = [_full_path(one, parameter.among, context) for one in said]
        elif parameter.among and isinstance(said, str):
            values[name] = _full_path(said, parameter.among, context)
    return values


def _full_path(said: str, command: Sequence[str], context: Context) -> str:
    if os.path.lexists(context.cwd / said):
        return said
    listed = context.lines_of(command)
    found = sorted({path for path in listed if path.endswith(f"/{said}")})
    if not found and not any(f"/{said}/" in f"/{path}" for path in listed):  # a folder that is gone is still meant
        found = sorted({path for path in listed if Path(path).stem.lower() == said.lower()})
    if said in listed or not found:
        return said
    if len(found) > 1:
        shown = ", ".join(found[:MAX_SHOWN]) + (", …" if len(found) > MAX_SHOWN else "")
        raise RouterError(f"{len(found)} files are called `{said}`", hint=f"say which: {shown}")
    return found[0]
