"""Offers to keep a command that was edited, or came from a model, as a capability."""

import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, get_args

from router.catalog.guards import Moment
from router.catalog.parameters import Parameter
from router.catalog.teaching import owners_of, teach
from router.cli.authoring import check_id, plain, script_for, write_definition
from router.core import secrets
from router.core.errors import RouterError
from router.core.templates import PLACEHOLDER, as_text, names_in
from router.core.terminal import Terminal
from router.core.types import Effect, Json
from router.execution.routes.script import OWN_PYTHON
from router.planning.edits import Edited, Line
from router.planning.plan import Step
from router.planning.processes import ARGUMENT_PREFIX
from router.planning.rules import reads

_WORD = re.compile(r"""(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^\s'"\\|&;<>()])+""")
_BEFORE_PROGRAM = re.compile(r"(?:.*[|&;(`\n])?\s*(?:\w+=\S*\s+)*", re.DOTALL)
_OPTION = re.compile(r"--[\w-]+=|-[a-zA-Z](?=\d)")
_KEPT_OF_A_PARAMETER = {"type", "format", "description", "choices", "exists", "minimum", "maximum", "unit"}
_FILLERS = {"a", "all", "an", "how", "in", "is", "me", "my", "of", "please", "the", "this", "to", "what"}


def offer_to_save(step: Step, terminal: Terminal) -> None:
    """For a step that has run well. A line that may hold a secret is never written to a file."""
    if not isinstance(intent := step.intent, Edited) or not (terminal.screen.can_ask and terminal.screen.stdout_tty):
        return
    line, scope = intent.line, step.call.scope
    written = [line.text, *_own_env(line).values()]
    if scope.secrets.are_in(written) or secrets.suspected(line.text) or PLACEHOLDER.search(line.text):
        return
    with suppress(KeyboardInterrupt):
        if terminal.confirm("Save this command, to ask for it in your own words?", default=False) == "yes":
            _save(step, line, terminal)


def _save(step: Step, line: Line, terminal: Terminal) -> None:
    scope, values = step.call.scope, _values(step, line)
    phrase: str | None = _phrase(step.intent.text if step.intent.text != step.capability.id else "", line, values)
    if values:
        slots = ", ".join(f"{{{{{name}}}}} for {as_text(value)}" for name, value in values.items())
        terminal.say(terminal.paint(f"A phrase can have {slots}.", "dim"))
    name: str | None = None
    effect: Effect | None = None
    while phrase := (terminal.edit("What you will say: ", phrase or "") or "").strip():
        if not (name := (terminal.edit("Its id: ", name or _free_id(phrase, step)) or "").strip()):
            break
        effect = effect or _effect(step, line, terminal)
        try:
            check_id(name, scope)
            path = write_definition(name, _definition(step, line, values, phrase, effect), scope.services.home.config)
            if owners_of(phrase, scope.catalog.capabilities):  # the phrase now means this one
                teach(
                    scope.services.home, step.capability.model_copy(update={"id": name, "parameters": values}), phrase
                )
        except RouterError as error:
            terminal.report(error)
        else:
            return terminal.say(f"added {terminal.paint(name, 'bold')} to {terminal.paint(path)}")
    return terminal.say(terminal.paint("not saved", "dim"))


def _values(step: Step, line: Line) -> Json:
    """Those of the request's values that can become placeholders."""
    found, text = {}, line.text
    for name, value in (step.parameters if line.original else line.said).items():
        is_said = name in line.said and not isinstance(value, bool | dict)
        if is_said and (templated := _templated(text, name, value)) != text:
            found[name], text = value, templated
    return found


def _templated(text: str, name: str, value: Any) -> str:
    """With a placeholder wherever the value is a whole argument, or an option's, as in `--count=5` and `-n5`."""
    items = list(map(as_text, value if isinstance(value, list) else [value]))
    words = [(found, "".join(shlex.split(found[0]))) for found in _WORD.finditer(text)]
    arguments = [None if _BEFORE_PROGRAM.fullmatch(text, 0, found.start()) else word for found, word in words]
    places = [
        (words[at][0].start(), words[at + len(items) - 1][0].end())
        for at in range(len(words))
        if items and arguments[at : at + len(items)] == items
    ]
    for found, word in words if len(items) == 1 else ():
        if (option := _OPTION.match(found[0])) and word[option.end() :] == items[0]:
            places.append((found.start() + option.end(), found.end()))
    templated = text
    for start, end in sorted(places, reverse=True):
        templated = f"{templated[:start]}{{{{{name}}}}}{templated[end:]}"
    # A number may be there twice by chance. Where a value is also part of a word, that word wouldn't change with it.
    is_left = any(re.search(rf"(?<![\w{{]){re.escape(item)}(?![\w}}])", templated) for item in items)
    return text if is_left or (len(places) > 1 and items[0].isdecimal()) else templated


def _phrase(request: str, line: Line, values: Json) -> str:
    for name in values:
        said = line.said.get(name, values[name])
        spelt = r"(?:,? and |,? )".join(
            re.escape(as_text(item)) for item in (said if isinstance(said, list) else [said])
        )
        request = re.sub(
            rf"""(["']?)(?<![A-Za-z0-9{{]){spelt}(?![A-Za-z0-9}}])\1""", f"{{{{{name}}}}}", request, count=1
        )
    return request


def _free_id(phrase: str, step: Step) -> str:
    words = [word for word in re.findall(r"[a-z0-9]+", PLACEHOLDER.sub("", phrase).lower()) if word not in _FILLERS]
    base, known = f"my.{'_'.join(words[:3]) or 'command'}", step.call.scope.catalog.origins
    names = (f"{base}_{number}" if number > 1 else base for number in range(1, len(known) + 2))
    return next(name for name in names if ("capabilities", name) not in known)


def _effect(step: Step, line: Line, terminal: Terminal) -> Effect:
    """Only the person can say that it is milder than the step was taken to be."""
    original = step.call.scope.catalog.capabilities.get(step.capability.id)
    if line.original and not (original and original.effect == Effect.SAFE and step.effect == Effect.WRITE):
        return step.effect
    if terminal.confirm("Does it only read, so that it may run unasked?", default=False) == "yes":
        return Effect.SAFE
    is_loss = not line.original and terminal.confirm("Can it delete or overwrite anything?", default=True) == "yes"
    return Effect.DESTRUCTIVE if is_loss else Effect.WRITE


def _definition(step: Step, line: Line, values: Json, phrase: str, effect: Effect) -> Json:
    """A value that the phrase lacks keeps today's as its default."""
    if unknown := names_in(phrase) - values.keys():
        raise RouterError(f"the command has no `{{{{{min(unknown)}}}}}`", hint="take it out of the phrase")
    text, declared = line.text, step.capability.parameters if line.original else {}
    parameters = {}
    for name, value in values.items():
        text = _templated(text, name, value)
        need = {"required": True} if name in names_in(phrase) else {"default": value}
        parameters[name] = _declaration(declared.get(name), value, step) | need
    script = script_for(text, list(values))
    script = {key: OWN_PYTHON.sub("{{Python}} -EP ", one) if key == "run" else one for key, one in script.items()}
    guards = _guards(step, parameters) if line.original else {}
    if line.cwd != step.call.scope.context.cwd and not step.capability.in_project:
        script["cwd"] = str(line.cwd)
    definition: Json = {
        "description": plain(PLACEHOLDER.sub(lambda slot: slot[1].upper(), phrase)),
        "effect": effect.value,
        "examples": [phrase],
        "parameters": parameters,
    }
    definition |= {"in_project": step.capability.in_project, "runs_project_code": step.capability.runs_project_code}
    definition |= guards | {"scripts": [script | ({"env": env} if (env := _own_env(line)) else {})]}
    return {key: value for key, value in definition.items() if value}


def _declaration(parameter: Parameter | None, value: Any, step: Step) -> Json:
    if parameter is None:
        is_path = (step.call.scope.context.cwd / as_text(value)).exists()
        return {"type": "integer"} if as_text(value).isdecimal() else {"type": "path"} if is_path else {}
    kept = parameter.model_dump(mode="json", include=_KEPT_OF_A_PARAMETER, exclude_defaults=True)
    return kept | ({"list": True} if parameter.is_list else {})


def _guards(step: Step, parameters: Json) -> Json:
    """Saving is no way around them. What they look at is added to `parameters`. A project's stay with the project."""
    catalog, capability = step.call.scope.catalog, step.capability
    rules = [rule for rule in catalog.rules_for(capability) if rule.origin.layer != "project"]
    rules = [rule for rule in rules if "*" not in rule.applies_to]
    for name in capability.parameters.keys() - parameters.keys():
        if any(reads(rule, name) for rule in rules):
            value = step.call.variables.values.get(name)
            parameters[name] = _declaration(capability.parameters[name], value, step)
            parameters[name] |= {} if value is None else {"default": value}
    hooks = {
        moment: [hook.id for hook in catalog.hooks_for(capability, moment) if hook.origin.layer != "project"]
        for moment in get_args(Moment)
    }
    when = capability.when and capability.when.model_dump(
        mode="json", by_alias=True, include={"repository"}, exclude_none=True
    )
    return {
        "when": when,
        "rules": [rule.id for rule in rules],
        "hooks": {key: ids for key, ids in hooks.items() if ids},
    }


def _own_env(line: Line) -> Mapping[str, str]:
    """Without what the router sets by itself."""
    automatic = (ARGUMENT_PREFIX, "GIT_CONFIG_", "PWD", "PATH", "VIRTUAL_ENV")
    return {name: value for name, value in line.env.items() if not name.startswith(automatic)}
