"""`router doctor`."""

import textwrap
from collections.abc import Iterator

import typer

from router.cli.checks import CHECKS, Result
from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError
from router.core.terminal import Terminal

app = typer.Typer(add_completion=False)

MARKS = {"ok": ("✓", "green"), "off": ("-", "dim"), "warning": ("!", "yellow"), "error": ("✗", "red")}
INDENT = 16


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
