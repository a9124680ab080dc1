"""The shell's own commands. Each of the router's commands is one too: `/mcp list` is `router mcp list`."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from pkgutil import resolve_name

from router.cli import transcript
from router.cli.invocation import Invocation
from router.cli.lines import split
from router.cli.options import COMMANDS, Options
from router.cli.subcommands import run_command
from router.core.errors import RouterError, closest
from router.core.text import counted
from router.core.types import Json
from router.intent.parameters.values import expand_home
from router.planning.scope import Mode
from router.store.history import Session, Sessions
from router.store.preferences import AUTO

KEYS = {
    "Tab": "complete a phrase, a name or a path",
    "Up, Ctrl-R": "recall and search earlier requests",
    "Ctrl-C": "end the step, or drop the line",
    "!COMMAND": "run a command as it is",
    "again": "repeat the last request",
    "the same for X": "repeat it with another value",
}
CLEAR_SCREEN = b"\x1b[H\x1b[2J"


@dataclass
class Shell:
    """One line of the interactive shell."""

    invocation: Invocation
    session: Session
    reply: Json = field(default_factory=dict)
    """For the front: `session` or `folder` moves it to another, and `env` sets or unsets variables."""

    def forget(self, since: float = 0) -> None:
        """Follow-ups no longer lean on the requests made since then."""
        if conversation := self.invocation.router.conversation:
            conversation.forget(since)

    def command(self, *arguments: str) -> int:
        options = Options.parse(arguments, self.invocation.options)
        return run_command(replace(self.invocation, options=options), is_certain=True)


@dataclass(frozen=True)
class Slash:
    handler: str
    """`module:function`, imported when it is used. The function gets the `Shell` and the rest of the line."""
    arguments: str
    summary: str


SLASH_COMMANDS = {
    "help": Slash(f"{__name__}:_help", "", "show this list"),
    "status": Slash(f"{__name__}:_status", "", "show the folder, persona, session and servers"),
    "persona": Slash(f"{__name__}:_persona", "[NAME|off]", "list the personas, or choose one for every terminal"),
    "session": Slash(f"{__name__}:_session", "[list|new|resume|rename]", "show this session, or change it"),
    "export": Slash(f"{__name__}:_export", "[FILE]", "save this session as Markdown, or as .json"),
    "rewind": Slash(f"{__name__}:_rewind", "[COUNT]", "forget the last requests; undoes no effects"),
    "ask": Slash("router.cli.shell.model:ask", "REQUEST", "hand a request to the model"),
    "model": Slash("router.cli.shell.model:model", "[NAME]", "show the model, or use another in this session"),
    "context": Slash("router.cli.shell.model:context", "", "show how many tokens the conversation takes"),
    "summary": Slash("router.cli.shell.model:summary", "", "replace the model's context with a summary"),
    "cd": Slash(f"{__name__}:_cd", "[DIR]", "work in another folder"),
    "clear": Slash(f"{__name__}:_clear", "", "clear the screen and start a new session"),
    "quit": Slash(f"{__name__}:_quit", "", "leave the shell"),
}


def summaries() -> dict[str, str]:
    own = {name: slash.summary for name, slash in SLASH_COMMANDS.items()}
    return own | {name: summary for name, summary in COMMANDS.items() if name not in ("serve", "completion")}


def run_slash(shell: Shell, name: str, rest: str) -> int:
    if name in COMMANDS:
        return shell.command(name, *split(rest))
    if not (slash := SLASH_COMMANDS.get(name or "help")):
        hint = closest(f"/{name}", [f"/{known}" for known in summaries()]) or "/help lists them"
        raise RouterError(f"there is no command `/{name}`", hint=hint)
    handler: Callable[[Shell, str], int | None] = resolve_name(slash.handler)
    return handler(shell, rest.strip()) or 0


def _help(shell: Shell, _: str) -> None:
    own = [(f"/{name} {slash.arguments}", slash.summary) for name, slash in SLASH_COMMANDS.items()]
    shell.invocation.print_facts([*own, ("", ""), *KEYS.items()])
    others = ", ".join(f"/{name}" for name in summaries() if name in COMMANDS)
    shell.invocation.terminal.show(f"\nThe router's commands work here too: {others}.")


def _status(shell: Shell, _: str) -> None:
    router, resident = shell.invocation.router, shell.invocation.resident
    scope = router.scope(Mode.PREVIEW)
    catalog, services = scope.catalog, scope.services
    servers = [f"{name} ({services.pool.health(scope.server(name)).state})" for name in catalog.servers]
    problems = f", {len(catalog.problems)} with problems: see /capabilities check" if catalog.problems else ""
    facts = {
        "folder": f"{router.cwd}" + (f" on {branch}" if (branch := scope.context.branch) else ""),
        "project": "has definitions that are off until /trust" if catalog.is_inert else None,
        "persona": router.persona or services.preferences.persona(catalog.project) or "auto",
        "session": _about(shell.session),
        "history": "on" if catalog.settings.history.enabled else "off",
        "capabilities": f"{len(catalog.capabilities)}{problems}",
        "servers": ", ".join(servers) or "none",
        "model": catalog.settings.model and shell.session.state.get("model", catalog.settings.model.name),
        "engine": f"resident process {resident.status()['pid']}" if resident else "this process",
    }
    shell.invocation.print_facts((name, fact) for name, fact in facts.items() if fact)


def _persona(shell: Shell, name: str) -> int:
    words = split(name)
    is_subcommand = not words or words[0] in ("list", "show", "use")
    if is_subcommand:
        return shell.command("personas", *words)
    is_off = name in ("off", "none") and name not in shell.invocation.router.scope(Mode.PREVIEW).catalog.nicknames
    return shell.command("personas", "use", AUTO if is_off else name)


def _session(shell: Shell, rest: str) -> int | None:
    action, _, name = rest.partition(" ")
    name, invocation = " ".join(split(name)), shell.invocation
    history, terminal = invocation.router.runtime.history, invocation.terminal
    match action:
        case "":
            terminal.out(terminal.paint(_about(shell.session), stream=1))
        case "list":
            return shell.command("sessions", "list")
        case "new":
            shell.forget()
            shell.reply["session"] = os.urandom(4).hex()
            if name:
                Session(history, shell.reply["session"], str(invocation.router.cwd)).rename(name)
            terminal.say(f"new session {terminal.paint(name or shell.reply['session'], 'bold')}")
        case "resume":
            found = Sessions(history).named(name or None, other_than=shell.session.id)
            transcript.recall(Session(history, found.id, found.cwd), terminal)
            shell.forget()
            shell.reply["session"] = found.id
        case "rename":
            shell.session.rename(name)
            terminal.say(f"this session is now {terminal.paint(name, 'bold')}")
        case _:
            raise RouterError(
                f"`/session` can't `{action}`", hint="it takes list, new [NAME], resume [NAME] or rename NAME"
            )
    return None


def _export(shell: Shell, rest: str) -> None:
    if not shell.session.turns():
        raise RouterError("this session has no request yet")
    transcript.save(shell.session, " ".join(split(rest)) or f"router-{shell.session.id}.md", shell.invocation)


def _rewind(shell: Shell, count: str) -> None:
    if count and not (count.isdecimal() and len(count) < 10 and int(count)):
        raise RouterError(f"`{count}` is not a number of requests", hint="try `/rewind 2`")
    terminal, dropped = shell.invocation.terminal, shell.session.rewind(int(count or 1))
    if dropped:
        shell.forget(since=dropped[0].started)
    for turn in dropped:
        terminal.say(f"{terminal.paint('forgot', 'dim')} {terminal.paint(turn.text)}")
    note = "This undoes no effects: what was changed stays changed." if dropped else "There is nothing to rewind."
    terminal.say(terminal.paint(note, "yellow"))


def _cd(shell: Shell, rest: str) -> None:
    context = shell.invocation.router.context()
    name = context.env.get("OLDPWD", ".") if rest == "-" else rest
    name = name if (context.cwd / name).is_dir() and name else " ".join(split(name)) or "~"
    folder = Path(context.cwd, expand_home(name, context)).resolve()
    if not (folder.is_dir() and os.access(folder, os.X_OK)):
        raise RouterError(f"`{name}` is not a folder that can be entered")
    shell.reply["folder"] = str(folder)
    shell.invocation.terminal.say(shell.invocation.terminal.paint(folder, "dim"))


def _clear(shell: Shell, _: str) -> None:
    shell.invocation.terminal.write(1, CLEAR_SCREEN)
    shell.forget()
    shell.reply["session"] = os.urandom(4).hex()


def _quit(_shell: Shell, _: str) -> None:
    """The front leaves by itself, so that it can even when the engine can't start."""
    raise RouterError("`/quit` takes nothing after it")


def _about(session: Session) -> str:
    count = len(session.turns())
    return f"{session.name or session.id}, {counted(count, 'request')}"
