"""Tables on a terminal, and plain text in a pipe."""

import os
import sys
import time
from collections.abc import Collection, Iterable, Sequence
from functools import cache

GAP = "  "
NARROWEST_COLUMN = 12

_ESCAPES = {code: repr(chr(code))[1:-1] for code in (*range(32), *range(127, 160), *range(0x202A, 0x202F))}


def on_terminal() -> bool:
    return sys.stdout.isatty()


def visible(text: str) -> str:
    """One line that can't move the cursor or recolour the screen."""
    return text.translate(_ESCAPES)


def styled(text: str, code: str) -> str:
    is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return text if is_plain or not text else f"\x1b[{code}m{text}\x1b[0m"


def line(text: str) -> None:
    print(visible(text) if on_terminal() else text)


@cache
def note(text: str) -> None:
    """Something about the result that is no part of it. It is said once, though a file may be read twice."""
    sys.stdout.flush()
    print(visible(text), file=sys.stderr)


def listing(heading: str, items: Iterable[str]) -> None:
    """For a preview, where no name may pass for a line of its own."""
    print(visible(heading), *(f"  {visible(item)}" for item in items), sep="\n")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def first_few(items: Sequence[str], most: int = 5, joint: str = ", ") -> str:
    more = [f"and {len(items) - most:,} more"] if len(items) > most else []
    return joint.join([*items[:most], *more])


def size(count: float) -> str:
    units = ["B", "KB", "MB", "GB", "TB", "PB"]
    while count >= 1024 and len(units) > 1:
        count /= 1024
        units.pop(0)
    return f"{count:.{0 if units[0] == 'B' else 1}f} {units[0]}"


def moment(timestamp: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(timestamp))


def table(
    headers: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    right: Collection[str] = (),
    piped_headers: bool = True,
    fit: bool = False,
) -> None:
    """`right` names the columns to align on the right. `fit` cuts a table down to the terminal's width."""
    cells = [[visible(str(cell)) for cell in row] for row in (headers, *rows)]
    if not on_terminal():
        for row in cells[0 if piped_headers else 1 :]:
            print("\t".join(row))
        return
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    if fit:
        widths = _fitted(widths, os.get_terminal_size().columns or 80)

    def padded(cell: str, header: str, width: int) -> str:
        spare = width - cell_len(cell)
        if spare < 0:
            return set_cell_size(cell, width - 1) + "…"
        return " " * spare + cell if header in right else cell + " " * spare

    heading, *body = (GAP.join(map(padded, row, headers, widths)).rstrip() for row in cells)
    print(styled(heading, "1"), *body, sep="\n")
    if hidden := headers[len(widths) :]:
        note(f"no room for {', '.join(hidden)}; a pipe gets every column")


def _fitted(widths: list[int], room: int) -> list[int]:
    """Narrow the widest columns, then drop the last ones."""

    def fits(some: list[int]) -> bool:
        return sum(some) + len(GAP) * (len(some) - 1) <= room

    for cap in range(room, NARROWEST_COLUMN - 1, -1):
        if fits(widths := [min(width, cap) for width in widths]):
            return widths
    while len(widths) > 1 and not fits(widths):
        widths.pop()
    return widths
