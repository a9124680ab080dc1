"""One run of the command."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from router.cli.options import Options
from router.core.errors import RouterError, Unanswered
from router.core.spool import json_line
from router.core.terminal import Terminal, print_table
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

    def print_json(self, value: Any, *, verbatim: bool = False) -> None:
        """`verbatim` is for plans, results and records, which have lost their secrets and may hold a step's output."""
        value = value if verbatim else self.terminal.secrets.redact(value)
        for piece in json_line(value):
            self.terminal.write(1, piece.encode(errors="replace"))

    def confirm_loss(self, question: str) -> None:
        """Raises unless the user agrees, or gave `--yes`."""
        if not self.options.yes and self.terminal.confirm(question, default=False) != "yes":
            raise Unanswered("nothing was deleted", hint=None if self.terminal.screen.can_ask else "add `--yes`")

    def print_facts(self, facts: Iterable[tuple[str, object]]) -> None:
        """Names and their values."""
        self.print_table(["", ""], facts)

    def print_table(
        self,
        columns: Sequence[str],
        rows: Iterable[Sequence[object]],
        *,
        styles: Mapping[str, Mapping[str, str]] | None = None,
        wrapped: Collection[str] | None = None,
    ) -> None:
        print_table(self.terminal, columns, rows, styles=styles, wrapped=wrapped)


def folder_of(cwd: str | None, asked: str | None) -> Path:
    """The folder to work in. `asked` is the value of `-C`."""
    if cwd is None and not (asked and asked.startswith("/")):
        raise RouterError("the working folder no longer exists", hint="`cd` to one that does, or use `-C DIR`")
    folder = Path(cwd or "/", Path(asked or "").expanduser())
    if not folder.is_dir():
        raise RouterError(f"`{asked or folder}` is not a folder")
    return folder
