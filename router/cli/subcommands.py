"""Runs a command, or the request that only begins like one."""

from functools import cache
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from router.cli import requests
from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError, closest
from router.core.types import Status

PLANS_FOR_ITSELF = ("call",)
"""These honour `--dry-run`, and never fall back to a request."""
HAVE_A_DRY_RUN = ("router mcp import", "router undo")
ALSO_A_VERB = ("undo",)
"""These are a request if any word follows."""


def run_command(invocation: Invocation, *, is_certain: bool = False) -> int:
    """`is_certain` says that the words are no request, however badly they fit the command."""
    options, terminal = invocation.options, invocation.terminal
    name = options.arguments[0]
    command, title, arguments, is_named = _find(options.arguments, wants_help=options.help)
    if options.help:
        terminal.out(command.get_help(typer.Context(command, info_name=title, terminal_width=terminal.screen.width)))
        return ExitCode.OK
    try:
        context = command.make_context(title, arguments, obj=invocation)
    except typer.TyperException as misuse:
        error = (
            _usage_error(misuse, title)
            if is_named
            else _unknown_subcommand(options.arguments) or _usage_error(misuse, title)
        )
        if is_certain:
            raise error from None
        is_one_word = len(options.arguments) == 2 and options.arguments[1].isalpha() and name not in ALSO_A_VERB
        return _as_request(invocation, error, is_named or name in PLANS_FOR_ITSELF or is_one_word)
    if options.dry_run and name not in PLANS_FOR_ITSELF and title not in HAVE_A_DRY_RUN:
        terminal.say(f"`{title}` is a command, not a request, and was not run")
        return ExitCode.OK
    try:
        return int(command.invoke(context) or 0)
    except typer.TyperException as misuse:
        raise _usage_error(misuse, title) from None


def is_command(words: list[str]) -> bool:
    """Whether words that start with a command's name are that command, or a mistaken try at it."""
    command, title, arguments, _ = _find(words)
    try:
        command.make_context(title, arguments)
    except typer.TyperException:
        return _is_no_request(words)
    return True


def _find(words: list[str], *, wants_help: bool = False) -> tuple[Any, str, list[str], bool]:
    """The command, its title, its arguments, and whether a subcommand was named."""
    name, *arguments = words
    command, title, is_named = load_command(name), f"router {name}", False
    if isinstance(command, TyperGroup):
        is_named = bool(arguments) and arguments[0] in command.commands
        if is_named or not wants_help:
            subcommand = arguments.pop(0) if is_named else next(iter(command.commands))
            command, title = command.commands[subcommand], f"{title} {subcommand}"
    return command, title, arguments, is_named


def _is_no_request(words: list[str]) -> bool:
    return words[0] in PLANS_FOR_ITSELF or len(words) == 1 or any(word.startswith("--") for word in words)


@cache
def load_command(name: str) -> Any:
    app: typer.Typer = import_module(f"router.cli.commands.{name}").app
    app.rich_markup_mode = None
    return typer.main.get_command(app)


def _as_request(invocation: Invocation, misuse: RouterError, was_likely_meant: bool) -> int:
    if _is_no_request(invocation.options.arguments):
        raise misuse
    plan = invocation.router.plan(invocation.options.words())
    if was_likely_meant and plan.status in (Status.NO_MATCH, Status.UNSURE):
        raise misuse
    return requests.answer(invocation, plan)


def _unknown_subcommand(words: list[str]) -> RouterError | None:
    """The error for a word that stands where one of a group's commands goes."""
    group = load_command(words[0])
    if not isinstance(group, TyperGroup) or len(words) < 2:
        return None
    names = [name for name, command in group.commands.items() if not command.hidden]
    if words[1].startswith("-") and words[1].lstrip("-") not in names:
        return None
    hint = closest(words[1], names, cutoff=70) or f"its commands are {', '.join(names)}"
    return RouterError(f"`router {words[0]}` has no command `{words[1]}`", hint=hint)


def _usage_error(misuse: Any, title: str) -> RouterError:
    message = " ".join(str(misuse.format_message()).split()).rstrip(".").replace("Value error, ", "")
    return RouterError(message[:1].lower() + message[1:], hint=f"see `{title} --help`")
