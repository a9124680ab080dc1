"""Answers the shell's front, and the integration with system shells."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from router.cli import lines
from router.cli.completion import integration
from router.cli.completion.suggestions import suggest
from router.cli.dispatch import dispatch
from router.cli.invocation import Invocation, NeedsOwnProcess, folder_of
from router.cli.shell import REPLY, typed
from router.cli.shell.preview import preview
from router.cli.shell.slash import Shell, run_slash, summaries
from router.core import secrets
from router.core.chat import without_contents, without_secrets
from router.core.errors import ExitCode, RouterError
from router.engine import Router
from router.planning.scope import Mode
from router.store.history import Session, Sessions, Turn

RECALLED = 1000


def serve(invocation: Invocation) -> int:
    """The arguments are `--shell ACTION -- TEXT...`."""
    action, texts = "".join(invocation.options.arguments[1:2]), invocation.options.arguments[3:]
    invocation = replace(invocation, options=replace(invocation.options, arguments=[]))
    if action in integration.ACTIONS:
        return integration.ACTIONS[action](invocation, texts)
    if action not in _ACTIONS or invocation.router.session is None:
        raise RouterError("unknown option `--shell`", hint="`router` on its own opens the interactive shell")
    shell = Shell(invocation, invocation.router.session)
    if action != "preview":
        with suppress(RouterError):  # `/doctor` must work with a broken configuration
            invocation.router.scope(Mode.PREVIEW)  # reads whether the history is on
    try:
        return _ACTIONS[action](shell, "".join(texts)) or ExitCode.OK
    finally:
        if shell.reply:
            invocation.terminal.write(REPLY, json.dumps(shell.reply).encode())


def _open(shell: Shell, _: str) -> None:
    shell.reply["name"] = _prompt_name(shell.invocation.router)


def _close(shell: Shell, _: str) -> None:
    history = shell.invocation.router.runtime.history
    Session(history, shell.session.id, "", history.memory).delete()


def _typed(shell: Shell, _: str) -> None:
    router = shell.invocation.router
    shell.reply["lines"] = [
        one for one in Sessions(router.runtime.history).typed(RECALLED) if secrets.HIDDEN not in one
    ]


def _preview(shell: Shell, text: str) -> None:
    shell.reply["preview"] = preview(shell.invocation, text)


def _suggest(shell: Shell, text: str) -> None:
    *before, current = text.lstrip().replace("\n", " ").split(" ")
    before = [word for word in before if word]
    if current.startswith("/") and not before:
        found = {f"/{name}": about for name, about in summaries().items() if f"/{name}".startswith(current)}
    else:
        if before and before[0].startswith("/"):
            aliases = {"/persona": ["personas", "use"], "/session": ["sessions"]}
            before[:1] = aliases.get(before[0], [before[0][1:]])
        found = suggest(shell.invocation, before, current, is_whole=True)
    shell.reply |= {"suggestions": list(found.items()), "replaces": len(current)}


def _run(shell: Shell, line: str) -> int:
    shell.session.turn = Turn(line.strip())
    try:
        status = run_slash(shell, *slash) if (slash := lines.slash_command(line)) else _answer(shell, line)
    except NeedsOwnProcess:
        raise
    except BaseException:
        _conclude(shell)
        raise
    _conclude(shell)
    return status


def _answer(shell: Shell, line: str) -> int:
    invocation, scope = shell.invocation, None
    if (setting := lines.variable_setting(line)) and not invocation.options.dry_run:
        shell.reply["env"] = typed.set_variables(invocation, setting)
        return ExitCode.OK
    with suppress(RouterError):  # a request says what is broken
        scope = invocation.router.scope(Mode.PREVIEW)
    command = typed.escaped(line)
    if command is None and scope and not invocation.options.ask:
        command = typed.command_in(line, scope)
    if command is not None:
        return typed.run(invocation, command, scope)
    status = _route(invocation, line)
    if status == ExitCode.NO_MATCH and scope:
        typed.mention(invocation, line, scope)
    return status


def _route(invocation: Invocation, line: str) -> int:
    options, router = lines.options_of(line, invocation.options), invocation.router
    router.persona, router.cwd = options.persona, folder_of(str(router.cwd), options.folder).resolve()
    return dispatch(replace(invocation, options=options))


def _conclude(shell: Shell) -> None:
    """Keep the line if it was a request. A command may hold a secret that nothing here knows of."""
    session, router = shell.session, shell.invocation.router
    with suppress(RouterError):  # the request has already warned of a history or a configuration that is broken
        router.persona = shell.invocation.options.persona
        shell.reply["name"] = _prompt_name(router)
        if (records := session.records(session.turn)) or session.turn.messages:
            turn = session.turn
            if records and secrets.HIDDEN in records[0].text:
                turn = replace(turn, text=records[0].text)  # which lacks private values too
            session.add(_storable(turn, shell, is_understood=any(record.steps for record in records)))


def _storable(turn: Turn, shell: Shell, *, is_understood: bool) -> Turn:
    suspected = secrets.suspected(turn.text, is_understood=is_understood)
    hidden = secrets.Secrets([*shell.invocation.terminal.secrets, *suspected])
    text = hidden.redact(secrets.without_typed_contents(turn.text))
    return replace(turn, text=text, messages=without_secrets(list(map(without_contents, turn.messages)), hidden))


def _prompt_name(router: Router) -> str:
    catalog = router.scope(Mode.PREVIEW).catalog
    chosen = router.runtime.services.preferences.persona(catalog.project)
    chosen = catalog.persona_named(router.persona) if router.persona else chosen
    return chosen if chosen and chosen in catalog.personas else "router"


_ACTIONS: dict[str, Callable[[Shell, str], int | None]] = {
    "open": _open,
    "close": _close,
    "typed": _typed,
    "preview": _preview,
    "suggest": _suggest,
    "run": _run,
}
