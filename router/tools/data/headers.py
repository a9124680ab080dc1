"""Finding a table's header among titles, units and second header rows."""

import re
from collections import Counter

from router.tools.data.cells import MISSING, read_number
from router.tools.output import note

Row = tuple[int, list[str]]
"""The line on which a row starts, and its cells."""

_UNIT = re.compile(
    r"[(\[].*[)\]]|[%$€£¥°].*|\w+/\w+|[kmcµn]?[gmlsW]|kWh|[hK]|min|[KMGT]B|units?|years?|pcs|EUR|USD|GBP"
)


def header_of(sample: list[Row]) -> tuple[list[str], int]:
    """The names, and the line on which the last row above the data starts."""
    rows = _without_titles(sample)
    line, names = rows[0]
    if all(_is_number(cell) for cell in names):
        note("the first row holds only numbers, so it was taken for data")
        return [""] * len(names), line - 1
    if len(rows) < 3 or not _is_label_row(names, rows[1][1], [cells for _, cells in rows[2:]]):
        return names, line
    second_line, second = rows[1]
    is_grouping = len(set(filter(None, names))) < len(set(filter(None, second))) and not _are_units(second)
    if is_grouping:
        note(f"line {line} was taken for headings over the columns: {' '.join(filter(None, names))}")
        return [lower or upper for upper, lower in zip(names, second, strict=True)], second_line
    note(f"line {second_line} was taken for units or a second header: {' '.join(filter(None, second))}")
    return names, second_line


def _is_number(cell: str) -> bool:
    return any(read_number(cell.strip(), mark) is not None for mark in ".,")


def _are_units(cells: list[str]) -> bool:
    filled = [cell.strip() for cell in cells if cell.strip().lower() not in MISSING]
    return bool(filled) and all(map(_UNIT.fullmatch, filled))


def _is_label_row(header: list[str], cells: list[str], below: list[list[str]]) -> bool:
    """It has words above the columns of numbers. One such word might be data, unless it is a unit."""
    if len(cells) != len(header) or cells == header or any(map(_is_number, cells)):
        return False
    columns = [
        [row[at] for row in below if row[at:] and row[at].strip().lower() not in MISSING] for at in range(len(cells))
    ]
    above = [cell for cell, column in zip(cells, columns, strict=True) if column and all(map(_is_number, column))]
    labels = {cell for cell in above if cell.strip().lower() not in MISSING}
    has_groups = len(set(filter(None, header))) < len(header) and all(cells[1:])
    return len(labels) > 1 or (bool(labels) and (_are_units(list(labels)) or has_groups))


def _filled(row: Row) -> int:
    return sum(map(bool, row[1]))


def _without_titles(sample: list[Row]) -> list[Row]:
    """Lines above the header are narrower than the table, or fill one cell of it."""
    width = max(Counter(len(cells) for _, cells in sample).items(), key=lambda item: item[::-1])[0]
    fullest, lines = max(map(_filled, sample)), {line for line, _ in sample}

    def is_title(row: Row) -> bool:
        if _filled(row) == 1:  # unless it heads the second of two columns, beside an index
            return width > 1 and fullest > 1 and not (fullest == 2 and len(row[1]) == 2 and not row[1][0])
        stands_apart = row[0] + 1 not in lines
        return len(row[1]) < width and (stands_apart or row[1][0].startswith("#") or 2 * len(row[1]) <= width)

    start = next((index for index, row in enumerate(sample) if not is_title(row)), 0)
    for line, cells in sample[:start]:
        note(f"line {line} was taken for a title: {' '.join(cells).strip()}")
    return sample[start:]
