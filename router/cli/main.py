"""Runs one command line, and turns every failure into a message and an exit status."""

import json
import traceback
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from router.cli import shell
from router.cli.dispatch import dispatch
from router.cli.invocation import Invocation, NeedsOwnProcess, Resident, folder_of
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
            invocation = Invocation(options, _router(options, cwd, env, terminal, runtime), terminal, resident)
            if options.arguments[:1] == [shell.OPTION]:
                from router.cli.shell.service import serve

                return serve(invocation)
            return dispatch(invocation)
        except (NeedsOwnProcess, BrokenPipeError):
            raise
        except Exception as failure:
            error = failure if isinstance(failure, RouterError) else _unexpected(failure, runtime, terminal)
            terminal.report(error)
            if options.json:
                shown = terminal.secrets.redact({"error": str(error), "hint": error.hint})
                with suppress(OSError):  # writing may be what failed
                    terminal.out(json.dumps(shown | ({"error_code": error.error_code} if error.error_code else {})))
            return error.exit_code
    except KeyboardInterrupt:
        return ExitCode.INTERRUPTED
    except BrokenPipeError:
        return BROKEN_PIPE


def _router(options: Options, cwd: str | None, env: Mapping[str, str], terminal: Terminal, runtime: Runtime) -> Router:
    folder = folder_of(cwd, options.folder)
    env = {**env, "PWD": str(folder)} if options.folder else env
    router = Router(folder, env=env, persona=options.persona, terminal=terminal, runtime=runtime)
    if options.session:
        router.session = Session(runtime.history, options.session, str(folder))
    if not options.batch and (name := env.get(CONVERSATION) or terminal.screen.identity or options.session):
        router.conversation = runtime.conversations.named(name)
    return router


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
