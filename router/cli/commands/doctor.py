"""`router doctor`."""

import os
import platform
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import typer

from router import __version__
from router.cli.commands.setup.servers import has_browser
from router.cli.commands.setup.shell import Installation
from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError
from router.core.terminal import Terminal
from router.core.text import counted
from router.execution.routes.model import usable_model
from router.intent.model import shipped_model
from router.servers.errors import NotStarted

MAX_PROBLEMS = 5
app = typer.Typer(add_completion=False)

MARKS = {"ok": ("✓", "green"), "off": ("-", "dim"), "warning": ("!", "yellow"), "error": ("✗", "red")}
INDENT = 16


@dataclass(frozen=True)
class Result:
    state: Literal["ok", "off", "warning", "error"]
    """`off` is for an optional part that isn't set up."""
    detail: str
    fix: str | None = None


Check = Callable[[Invocation], Iterator[Result]]
"""One that raises a `RouterError` has failed, and the hint is the fix."""


def _installation(invocation: Invocation) -> Iterator[Result]:
    yield Result("ok", f"router {__version__} on Python {platform.python_version()}")
    context = invocation.router.context()
    if not context.which("router"):
        yield Result("warning", "`router` is not on PATH", f"add {os.path.dirname(sys.executable)} to PATH")
    if not context.which("git"):
        yield Result("warning", "git is not installed", "install it, for the git.* capabilities")


def _folders(invocation: Invocation) -> Iterator[Result]:
    home = invocation.router.runtime.home
    yield Result("ok", f"your layer is {home.config}")
    for folder in (home.config, home.state, home.cache):
        nearest = next(one for one in (folder, *folder.parents) if one.exists())
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            yield Result("error", f"{folder} can't be written", "allow that, or set ROUTER_HOME to a folder of yours")


def _resident(invocation: Invocation) -> Iterator[Result]:
    if invocation.resident:
        facts = invocation.resident.status()
        yield Result("ok", f"process {facts['pid']}, {facts['memory_mb']} MB")
    elif invocation.options.no_daemon:
        yield Result("off", "not used, as asked")
    else:
        fix = f"make {invocation.router.runtime.home.state / 'run'} yours alone (chmod 700), and read the log in it"
        yield Result("warning", "it can't be started, so each request is slow", fix)


def _definitions(invocation: Invocation) -> Iterator[Result]:
    catalog = invocation.router.catalog
    yield from (Result("error", str(problem), problem.hint) for problem in catalog.problems[:MAX_PROBLEMS])
    if len(catalog.problems) > MAX_PROBLEMS:
        yield Result("error", f"and {len(catalog.problems) - MAX_PROBLEMS} more", "see `router capabilities check`")
    if not catalog.problems:
        yield Result("ok", f"{len(catalog.capabilities)} capabilities, {len(catalog.personas)} personas")
    if catalog.is_inert:
        yield Result("warning", f"those of {catalog.project} are off", "read them, then run `router trust`")
    if changes := [change.name for change in catalog.unapproved.values()]:
        yield Result("warning", f"new or changed in this project: {', '.join(changes)}", "run `router trust`")


def _reader(_: Invocation) -> Iterator[Result]:
    yield Result("ok", f"model {shipped_model().identity}")


def _servers(invocation: Invocation) -> Iterator[Result]:
    scope = invocation.router.scope()
    names = [name for name, one in scope.catalog.servers.items() if not one.disabled]
    names = [name for name in names if not scope.unapproved(("mcpServers", name))]
    for name in names:  # all at once, since each takes a while
        with suppress(NotStarted):
            scope.services.pool.start(scope.server(name))
    for name in names:
        try:
            tools = scope.services.pool.tools(scope.server(name), cancelled=scope.terminal.cancelled, afresh=True)
            yield Result("ok", f"{name} has {counted(len(tools), 'tool')}")
        except NotStarted as error:
            fix = error.hint or f"see `router mcp logs {name}`"
            yield Result("error", error.message, fix)
    scope = scope.with_listed_tools()
    for name, found in scope.catalog.recognised.items():
        fix = f"sentences reach the tool by its schema, as `router mcp tools {name}` shows; upgrading may fix it"
        yield from (Result("warning", fault, fix) for fault in found.drift)
    if scope.catalog.settings.builtin and not has_browser(scope.catalog):
        yield Result("off", "there is no browser", "run `router setup browser`")


def _history(invocation: Invocation) -> Iterator[Result]:
    file = invocation.router.runtime.history.file
    if not invocation.router.catalog.settings.history.enabled:
        yield Result("off", "turned off in config.yaml")
        return
    with file.open() as connection:
        verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
        count = connection.execute("SELECT count(*) FROM requests").fetchone()[0]
    if verdict != "ok":
        yield Result("error", f"{file.path} is damaged", "`router history clear` starts it anew")
    elif file.path and file.path.stat().st_mode & 0o077:
        yield Result("error", "others can read it", f"run `chmod 600 {file.path}*`")
    else:
        yield Result("ok", counted(count, "request"))


def _shell(invocation: Invocation) -> Iterator[Result]:
    found = Installation.of(invocation.router)
    if found is None:
        yield Result("off", "integration is for bash, zsh and fish")
    elif not found.is_loaded:
        yield Result("off", f"{found.shell} has no completion or keys", "run `router setup shell`")
    elif not found.is_current:
        yield Result("warning", f"{found.file} is missing or out of date", "run `router setup shell`")
    else:
        yield Result("ok", f"{found.shell} is set up")


def _model(invocation: Invocation) -> Iterator[Result]:
    scope = invocation.router.scope()
    if scope.catalog.settings.model is None:
        yield Result("off", "there is no model, and none is needed", "run `router setup model`")
        return
    settings = usable_model(scope)
    from router.agent.provider import Provider

    try:
        Provider(settings, scope.context.env, invocation.terminal).models()
    except RouterError as error:
        yield Result("warning", error.message, error.hint)
    else:
        yield Result("ok", f"{settings.name} at {settings.origin}")


CHECKS: dict[str, Check] = {
    "installation": _installation,
    "folders": _folders,
    "resident": _resident,
    "definitions": _definitions,
    "reader": _reader,
    "servers": _servers,
    "model": _model,
    "history": _history,
    "shell": _shell,
}


@app.command()
def doctor(context: typer.Context) -> int:
    """Check each part, and say how to fix what is wrong. It starts the MCP servers. Exits 1 on an error."""
    invocation: Invocation = context.obj
    results = []
    for part, result in _results(invocation):
        results.append({"part": part, **vars(result)})
        if not invocation.options.json:
            _print(part, result, invocation.terminal)
    if invocation.options.json:
        invocation.print_json({"checks": results})
    return ExitCode.FAILED if any(one["state"] == "error" for one in results) else ExitCode.OK


def _results(invocation: Invocation) -> Iterator[tuple[str, Result]]:
    faults: set[str] = set()
    for part, check in CHECKS.items():
        try:
            yield from ((part, result) for result in check(invocation))
        except RouterError as error:
            is_new = str(error) not in faults
            faults.add(str(error))
            yield part, Result("error", str(error), error.hint) if is_new else Result("off", "not checked")


def _print(part: str, result: Result, terminal: Terminal) -> None:
    def wrapped(text: str, style: str) -> str:
        width = max(terminal.screen.width - INDENT, 20) if terminal.screen.stdout_tty else 1 << 20
        lines = textwrap.wrap(
            terminal.quote(" ".join(text.split())), width, break_long_words=False, break_on_hyphens=False
        )
        return f"\n{' ' * INDENT}".join(terminal.paint(line, style, 1) for line in lines)

    mark = terminal.paint(*MARKS[result.state], 1)
    terminal.out(f"{mark} {terminal.paint(f'{part:<{INDENT - 2}}', 'bold', 1)}{wrapped(result.detail, '')}")
    if result.fix:
        terminal.out(" " * INDENT + wrapped(f"fix: {result.fix}", "cyan"))
