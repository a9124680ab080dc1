"""What fills a step's templates: its parameters, and the variables of the request."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from router.catalog.catalog import resolve
from router.catalog.definitions import Capability, Variable
from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import means_null
from router.core.context import Context
from router.core.errors import RouterError
from router.core.secrets import SHORTEST_SUSPECT
from router.core.templates import Flag, Template, Variables, as_text, names_in, no_value, standard_variable
from router.core.terminal import describe_failure
from router.intent.parameters import convert
from router.planning.processes import process_for, read_output
from router.planning.scope import Mode, Scope

_READ_AS_MORE = re.compile(r"[+@|]|[^/]*[:=]")
"""To awk `a=b` is a variable, to tar, scp and ffmpeg `a:b` is elsewhere, and to many `@a` is a file of options."""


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
            default = with_parts(capability, variables).with_values(values).data(parameter.default)
            if default is not None:
                # What an author wrote isn't looked up, on disk or in git.
                unchecked = {"exists": None} | ({"format": None} if parameter.format == "revision" else {})
                values[name] = convert(name, parameter.model_copy(update=unchecked), default, variables.context)
            elif parameter.required:
                raise no_value(min(names_in(parameter.default)), f"{name}: {parameter.default}")
        if values[name] is None and parameter.required:
            values[name] = [f"<{name}>"] if parameter.is_list else f"<{name}>"
    return values


def for_commands(capability: Capability, variables: Variables) -> Variables:
    """The values as a command's arguments: with their flags, and no path that looks like something else."""
    parameters, cwd = capability.parameters, variables.context.cwd
    values = {name: _argument(parameters.get(name), value, cwd) for name, value in variables.values.items()}
    flags = {name: one.flag for name, one in parameters.items() if one.flag is not None}
    options = {name: flag if isinstance(flag, str) else "" for name, flag in flags.items()}
    numbers = {name for name, one in parameters.items() if one.type in ("integer", "number")}
    return replace(variables, values=values, options=options, numbers=numbers)


def secrets_among(capability: Capability, values: Mapping[str, Any]) -> list[str]:
    def is_secret(one: Parameter) -> bool:
        return one.secret or any(sign.search(as_text(values.get(name) or "")) for name, sign in one.secret_if.items())

    hidden = [value for name, value in values.items() if (one := capability.parameters.get(name)) and is_secret(one)]
    return [as_text(item) for value in hidden for item in (value if isinstance(value, list) else [value]) if item]


def unread_secrets(capability: Capability, text: str) -> list[str]:
    """Where a request that wasn't read is close to a capability with a secret, any word that it lacks may be that."""
    if not any(one.secret for one in capability.parameters.values()):
        return []
    own = set(re.findall(r"\w+", " ".join([capability.description, *capability.examples]).casefold()))
    words = [word for word in text.split()[1:] if len(word) >= SHORTEST_SUSPECT]
    return [word for word in words if word.casefold() not in own]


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
    is_ambiguous = _READ_AS_MORE.match(str(value)) and (parameter.output or os.path.lexists(cwd / str(value)))
    return f"./{value}" if is_ambiguous or str(value).startswith("-") else value
