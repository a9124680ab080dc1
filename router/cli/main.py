"""Decides whether a command line is a command or a request, and turns every failure into a message and a status."""

import json
import traceback
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from router import __version__
from router.cli import requests, shell
from router.cli.commands import COMMANDS
from router.cli.invocation import Invocation, NeedsOwnProcess, Resident
from router.cli.options import Options
from router.core.errors import ExitCode, RouterError
from router.core.home import write_private
from router.core.secrets import Secrets, in_environment, suspected
from router.core.terminal import LocalTerminal, Terminal
from router.engine import Router
from router.runtime import Runtime
from router.store.conversation import VARIABLE as CONVERSATION
from router.store.history import Session

BROKEN_PIPE = 141
_USAGE = """\
usage: router [OPTIONS] REQUEST...     say what you want: router show the last 3 commits
       router [OPTIONS] COMMAND ...    `router COMMAND --help` says more
       router                          the interactive shell

commands:
{commands}

options:
  --dry-run       print the plan, and run no step and no hook
  --json          print one JSON object, and never prompt
  --batch         plan each line of standard input as JSON, and run nothing
  --yes           confirm a change; a destructive one only with `router call`
  --explain       show scores, values, rules, and why each route was taken or not
  --ask           hand the request to the configured model
  --events        print a model's work as JSON Lines, and never prompt
  --as NICKNAME   use this persona for the request
  -C DIR          work in this folder
  --no-daemon     work in this process, without the resident one
  --version       print the version"""


def main(argv: Sequence[str], cwd: str | None, env: Mapping[str, str]) -> int:
    """Run a command line in the user's own process."""
    runtime = Runtime()
    try:
        return run(argv, cwd, env, LocalTerminal(), runtime)
    finally:
        runtime.close()


def run(
    argv: Sequence[str],
    cwd: str | None,
    env: Mapping[str, str],
    terminal: Terminal,
    runtime: Runtime,
    resident: Resident | None = None,
) -> int:
    """`cwd` is None where the working folder was deleted."""
    options = Options()
    terminal.secrets.update(in_environment(env))
    try:
        try:
            options = Options.parse(argv)
            if options.json or options.batch or options.events:
                terminal.screen = replace(terminal.screen, can_ask=False)
            folder = folder_of(cwd, options.folder)
            env = {**env, "PWD": str(folder)} if options.folder else env
            router = Router(folder, env=env, persona=options.persona, terminal=terminal, runtime=runtime)
            if options.session:
                router.session = Session(runtime.history, options.session, str(folder))
            if not options.batch and (name := env.get(CONVERSATION) or terminal.screen.identity or options.session):
                router.conversation = runtime.conversations.named(name)
            return dispatch(Invocation(options, router, terminal, resident))
        except (NeedsOwnProcess, BrokenPipeError):
            raise
        except Exception as failure:
            error = failure if isinstance(failure, RouterError) else _unexpected(failure, runtime, terminal)
            terminal.report(error)
            if options.json:
                shown = terminal.secrets.redact({"error": str(error), "hint": error.hint})
                terminal.out(json.dumps(shown | ({"error_code": error.error_code} if error.error_code else {})))
            return error.exit_code
    except KeyboardInterrupt:
        return ExitCode.INTERRUPTED
    except BrokenPipeError:
        return BROKEN_PIPE


def dispatch(invocation: Invocation) -> int:
    options, terminal = invocation.options, invocation.terminal
    if options.arguments[:1] == [shell.OPTION]:
        from router.cli.shell.service import serve

        return serve(invocation)
    if options.arguments and options.arguments[0] in COMMANDS and not (options.batch or options.ask):
        from router.cli.dispatch import run_command

        return run_command(invocation)
    if options.version or options.help:
        terminal.out(f"router {__version__}" if options.version else usage())
        return ExitCode.OK
    words = options.words()
    if options.batch:
        return requests.batch(invocation, words)
    if not "".join(words).strip():
        raise RouterError("there is no request", hint="try `router what changed`, or `router --help`")
    if options.ask:
        return requests.answer(invocation, invocation.router.plan_ask(" ".join(words)))
    return requests.answer(invocation, invocation.router.plan(" ".join(words) if invocation.router.session else words))


def folder_of(cwd: str | None, asked: str | None) -> Path:
    if cwd is None and not (asked and asked.startswith("/")):
        raise RouterError("the working folder no longer exists", hint="`cd` to one that does, or use `-C DIR`")
    folder = Path(cwd or "/", Path(asked or "").expanduser())
    if not folder.is_dir():
        raise RouterError(f"`{asked or folder}` is not a folder")
    return folder


def _unexpected(failure: Exception, runtime: Runtime, terminal: Terminal) -> RouterError:
    if isinstance(failure, OSError) and failure.strerror:
        where = f"{failure.filename}: " if failure.filename else ""
        return RouterError(f"{where}{failure.strerror.lower()}", exit_code=ExitCode.FAILED)
    log = runtime.home.state / "last-fault.log"
    trace = "".join(traceback.format_exception(failure))
    with suppress(OSError):
        write_private(
            log, Secrets([*terminal.secrets, *suspected(str(failure))]).redact(trace).encode(errors="replace")
        )
    message = f"the router has a fault: {type(failure).__name__}: {failure}"
    return RouterError(message, hint=f"please report it, with {log}", exit_code=ExitCode.FAILED)


def usage() -> str:
    return _USAGE.format(commands="\n".join(f"  {name:<16}{summary}" for name, summary in COMMANDS.items()))
