"""Tells a command from a request."""

from router import __version__
from router.cli import requests
from router.cli.invocation import Invocation
from router.cli.options import COMMANDS, USAGE
from router.core.errors import ExitCode, RouterError


def dispatch(invocation: Invocation) -> int:
    options, terminal = invocation.options, invocation.terminal
    if options.arguments and options.arguments[0] in COMMANDS and not (options.batch or options.ask):
        from router.cli.subcommands import run_command  # typer is slow to import

        return run_command(invocation)
    if options.version or options.help:
        terminal.out(f"router {__version__}" if options.version else USAGE)
        return ExitCode.OK
    words = options.words()
    if options.batch:
        return requests.batch(invocation, words)
    if not "".join(words).strip():
        raise RouterError("there is no request", hint="try `router what changed`, or `router --help`")
    if options.ask:
        return requests.answer(invocation, invocation.router.plan_ask(" ".join(words)))
    return requests.answer(invocation, invocation.router.plan(" ".join(words) if invocation.router.session else words))
