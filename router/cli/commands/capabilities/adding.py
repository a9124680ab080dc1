"""`router capabilities add`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from router.catalog.commands import needs_shell
from router.catalog.layers import PROJECT_FOLDER
from router.cli.authoring import USAGE, check_id, plain, script_for, write_definition
from router.cli.invocation import Invocation
from router.core.context import Context
from router.core.errors import RouterError, closest
from router.core.templates import PLACEHOLDER, names_in
from router.core.terminal import Terminal
from router.core.types import Effect, Json
from router.planning.scope import Scope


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


def _asked(terminal: Terminal, prompt: str) -> str:
    if not (answer := (terminal.ask(prompt) or "").strip()):
        raise RouterError("a capability needs an id, a command and a phrase", hint=f"as in `{USAGE}`")
    return answer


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
