"""`router capabilities add`."""

import os
import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from router.catalog.commands import needs_shell
from router.catalog.editing import edit_yaml
from router.catalog.layers import PROJECT_FOLDER, Entry, Layer
from router.catalog.validation import ID, validate
from router.cli.invocation import Invocation
from router.core.context import Context
from router.core.errors import RouterError, closest
from router.core.templates import PLACEHOLDER, names_in
from router.core.terminal import Terminal
from router.core.types import Effect, Json
from router.planning.processes import variable_for
from router.planning.scope import Scope

USAGE = "router capabilities add site.build 'hugo --minify' 'build the site'"
_QUOTED_OR_VALUE = re.compile(rf"""\\.|'[^']*'|"(?:\\.|[^"\\])*"|{PLACEHOLDER.pattern}""")


def add(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(metavar="[ID]")] = None,
    command: Annotated[str | None, typer.Argument(metavar="[COMMAND]")] = None,
    phrases: Annotated[list[str] | None, typer.Argument(metavar="[PHRASE]...")] = None,
    effect: Annotated[Effect | None, typer.Option(help="`safe` runs at once. The default, `write`, asks.")] = None,
    description: Annotated[str | None, typer.Option(metavar="TEXT", help="The default is the first phrase.")] = None,
    project: Annotated[bool, typer.Option("--project", help="Write to this project's .router folder.")] = False,
) -> None:
    """Make a capability from a command and a phrase or two, each in quotes. What is left out is asked for.

    {{name}} in the command and in a phrase is a value: 'ping -c 3 {{host}}' 'is {{host}} up'.
    """
    invocation: Invocation = context.obj
    terminal, scope = invocation.terminal, invocation.router.scope()
    name = name or _asked(terminal, "An id, such as site.build: ")
    check_id(name, scope)
    command = command or _asked(terminal, "The command, with {{name}} for each value: ")
    if not phrases:
        phrases = [_asked(terminal, "What you would say: ")]
        while (more := terminal.ask("Another way to say it, or Enter: ")) and more.strip():
            phrases.append(more.strip())
        if (
            effect is None
            and terminal.confirm("Does it only read, so that it may run unasked?", default=False) == "yes"
        ):
            effect = Effect.SAFE
    root = scope.catalog.project if project else None
    _check_phrases(phrases, command, scope)
    definition = _definition(_anchored(command.strip(), scope.context, root), phrases, scope)
    definition = {"description": description or plain(phrases[0]), "effect": str(effect or Effect.WRITE)} | definition
    path = write_definition(name, definition, root / PROJECT_FOLDER if root else scope.services.home.config)
    terminal.say(f"added {terminal.paint(name, 'bold')} to {terminal.paint(path)}")
    after = "after `router trust`, " if project and invocation.router.catalog.is_inert else ""
    example = PLACEHOLDER.sub(lambda slot: slot[1].upper(), phrases[0])
    terminal.say(f"{after}try: {terminal.paint(f'router {example}', 'cyan')}")
    if invocation.options.json:
        invocation.print_json({"added": name, "file": str(path)})


def write_definition(name: str, definition: Json, folder: Path) -> Path:
    """Adds it to the layer in that folder, and returns its file."""
    for error in validate((Entry("capabilities", name, definition, Layer("user", Path())),)).errors:
        raise RouterError(error.message, hint=error.hint)
    path = folder / "capabilities" / f"{name.partition('.')[0]}.yaml"
    with edit_yaml(path) as document:
        if document.get(["capabilities", name]) is not None:
            raise RouterError(f"`{name}` is in {path} already", hint="edit it there, or choose another id")
        document.set(["capabilities", name], definition)
    return path


def _asked(terminal: Terminal, prompt: str) -> str:
    if not (answer := (terminal.ask(prompt) or "").strip()):
        raise RouterError("a capability needs an id, a command and a phrase", hint=f"as in `{USAGE}`")
    return answer


def check_id(name: str, scope: Scope) -> None:
    if not ID.fullmatch(name):
        raise RouterError(f"`{name}` is not an id", hint=f"use one word, or several joined by dots: `{USAGE}`")
    if origin := scope.catalog.origins.get(("capabilities", name)):
        hint = f"choose another id, or add a phrase with `router capabilities teach {name} PHRASE`"
        raise RouterError(f"`{name}` exists already", where=origin.where, hint=hint)


def _check_phrases(phrases: list[str], command: str, scope: Scope) -> None:
    if not all(phrase.strip() for phrase in phrases):
        raise RouterError("a phrase is empty")
    # Unquoted, each word would become a phrase, and "the" would run the command.
    if len(phrases) > 2 and not any(" " in phrase.strip() or not phrase.isascii() for phrase in phrases):
        raise RouterError("each phrase is one word, so their quotes seem to be missing", hint=f"as in `{USAGE}`")
    for name in sorted(names_in(phrases) - names_in(command)):
        hint = closest(name, names_in(command)) or "put it in the command too, where the value goes"
        raise RouterError(f"the command has no `{{{{{name}}}}}`", hint=hint)
    if scope.secrets.are_in(command):
        raise RouterError("the command holds a secret", hint="write {{ENV_NAME}} in place of the variable NAME's value")


def _anchored(command: str, context: Context, root: Path | None) -> str:
    """A relative program is meant from here, and the capability will be asked for from anywhere."""
    program, space, rest = command.partition(" ")
    if "/" not in program or program.startswith(("/", "~")) or not (context.cwd / program).is_file():
        return command
    path = os.path.normpath(context.cwd / program)
    is_relative = root and not needs_shell(command)
    return shlex.quote(f"./{os.path.relpath(path, root)}" if is_relative else path) + space + rest


def _definition(command: str, phrases: list[str], scope: Scope) -> Json:
    values = sorted(name for name in names_in(command) - scope.catalog.variables.keys() if not name[0].isupper())
    parameters = {"parameters": {name: {"required": True} for name in values}} if values else {}
    return {"examples": phrases, **parameters, "scripts": [script_for(command, values)]}


def script_for(command: str, values: list[str]) -> Json:
    return {"shell": _with_variables(command, values)} if needs_shell(command) else {"run": command}


def _with_variables(line: str, values: list[str]) -> str:
    """A shell must get each value from a variable, quoted to suit the quotes that it stands in."""

    def rewritten(part: re.Match[str]) -> str:
        form = {"'": "'\"${}\"'", '"': "${{{}}}"}.get(part[0][0], '"${}"')
        return PLACEHOLDER.sub(
            lambda slot: form.format(variable_for(slot[1])) if slot[1] in values else slot[0], part[0]
        )

    return _QUOTED_OR_VALUE.sub(rewritten, line)


def plain(phrase: str) -> str:
    text = phrase.replace("{{", "").replace("}}", "")
    return text[:1].upper() + text[1:]
