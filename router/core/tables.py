"""Tables for people and for pipes."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from router.core.terminal import Terminal


def print_table(
    terminal: Terminal,
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    styles: Mapping[str, Mapping[str, str]] | None = None,
    wrapped: Collection[str] | None = None,
) -> None:
    """A table on a terminal, and tab-separated lines in a pipe.

    `styles` has a style for some values of some columns. Without `wrapped`, any column but the first may wrap.
    """
    cells = [[terminal.quote("" if cell is None else cell) for cell in row] for row in rows]
    if not terminal.screen.stdout_tty:
        terminal.out("\n".join("\t".join(row) for row in cells))
        return
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, header_style="dim", pad_edge=False, show_header=any(columns))
    for number, column in enumerate(columns):
        no_wrap = number == 0 if wrapped is None else column not in wrapped
        table.add_column(column, style="bold" if number == 0 else None, no_wrap=no_wrap, overflow="fold")
    looks = [(styles or {}).get(column, {}) for column in columns]
    for row in cells:
        table.add_row(*(Text(cell, look.get(cell, "")) for cell, look in zip(row, looks, strict=False)))
    terminal.show(table)
