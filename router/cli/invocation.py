"""One run of the command."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from router.cli.options import Options
from router.core.terminal import Terminal, printable
from router.core.types import Json
from router.engine import Router


class Resident(Protocol):
    """The resident process, as seen from a command that runs in it."""

    def status(self) -> Json: ...

    def stop(self) -> None: ...


class NeedsOwnProcess(Exception):
    """Sends a command back to the user's own process. Raise it before doing anything."""


@dataclass(frozen=True)
class Invocation:
    options: Options
    router: Router
    terminal: Terminal
    resident: Resident | None = None

    def need_own_process(self) -> None:
        """For a command that takes over the terminal, or runs until it is stopped."""
        if self.resident:
            raise NeedsOwnProcess

    def print_json(self, value: Any) -> None:
        self.terminal.write(1, json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace") + b"\n")

    def print_table(self, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """A table on a terminal, and tab-separated lines in a pipe."""
        cells = [[printable("" if cell is None else cell) for cell in row] for row in rows]
        if not self.terminal.screen.stdout_tty:
            self.terminal.out("\n".join("\t".join(row) for row in cells))
            return
        from rich.table import Table

        table = Table(box=None, header_style="dim", pad_edge=False)
        for number, column in enumerate(columns):
            table.add_column(column, style="bold" if number == 0 else None, no_wrap=number == 0, overflow="fold")
        for row in cells:
            table.add_row(*row)
        self.terminal.show(table)
