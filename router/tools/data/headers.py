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
_HASHED = re.compile(r"#(?![\da-fA-F]+$)")  # but not `#12` or `#fff`
_VALUE = re.compile(r"(?P<date_or_address>\d+(?:[-/.:]\d+)+(?:[T ]\d.*)?)|(?P<email>\S+@\S+)|(?P<url>https?://\S+)")
_YEAR, _ANY_YEAR = re.compile(r"19[5-9]\d|20[0-4]\d"), re.compile(r"\s*(?:1[89]|20)\d\d\s*")


def header_of(sample: list[Row]) -> tuple[list[str], int, int]:
    """The names, the first line below the titles, and the line on which the last row above the data starts."""
    rows = _without_titles(sample)
    line, names = rows[0]
    if all(map(_is_number, names)) or _is_data(names, [cells for _, cells in rows[1:]]):
        note("the first row looks like data, so the columns are numbered")
        return [""] * len(names), line, line - 1
    if len(rows) < 3 or not _is_label_row(names, rows[1][1], [cells for _, cells in rows[2:]]):
        return names, line, line
    second_line, second = rows[1]
    is_grouping = len(set(filter(None, names))) < len(set(filter(None, second))) and not _are_units(second)
    if is_grouping:
        note(f"line {line} was taken for headings over the columns: {' '.join(filter(None, names))}")
        return [lower or upper for upper, lower in zip(names, second, strict=True)], line, second_line
    note(f"line {second_line} was taken for units or a second header: {' '.join(filter(None, second))}")
    return names, line, second_line


def _is_number(cell: str) -> bool:
    return any(read_number(cell.strip(), mark) is not None for mark in ".,")


def _kind(cell: str) -> str | None:
    """Of a value that names seldom look like."""
    if _is_number(cell) or cell.strip().isdecimal():
        return "number"
    return shape.lastgroup if (shape := _VALUE.fullmatch(cell.strip())) else None


def _columns(rows: list[list[str]], width: int) -> list[list[str]]:
    return [[row[at] for row in rows if row[at:] and row[at].strip().lower() not in MISSING] for at in range(width)]


def _is_data(first: list[str], below: list[list[str]]) -> bool:
    """Wherever a column holds one kind of value, so does the first row. Years, or 1, 2, 3, may still be names."""
    if not below:
        return any(_is_number(cell) and not _YEAR.fullmatch(cell.strip()) for cell in first)
    typed = [
        (cell.strip(), column)
        for cell, column in zip(first, _columns(below, len(first)), strict=True)
        if cell.strip().lower() not in MISSING and len(set(map(_kind, column))) == 1 and _kind(column[0])
    ]
    if not typed or any(_kind(cell) != _kind(column[0]) for cell, column in typed):
        return False
    are_years = all(_YEAR.fullmatch(cell) and not all(map(_ANY_YEAR.fullmatch, column)) for cell, column in typed)
    counts = [int(cell) for cell, _ in typed if cell.isdecimal()]
    is_counting = len(counts) == len(typed) and counts == list(range(counts[0], counts[0] + len(counts)))
    return not (are_years or (is_counting and (len(counts) > 2 or not first[0])))


def _are_units(cells: list[str]) -> bool:
    filled = [cell.strip() for cell in cells if cell.strip().lower() not in MISSING]
    return bool(filled) and all(map(_UNIT.fullmatch, filled))


def _is_label_row(header: list[str], cells: list[str], below: list[list[str]]) -> bool:
    """It has words above the columns of numbers. One such word might be data, unless it is a unit."""
    if len(cells) != len(header) or cells == header or any(map(_is_number, cells)):
        return False
    columns = _columns(below, len(cells))
    above = [cell for cell, column in zip(cells, columns, strict=True) if column and all(map(_is_number, column))]
    labels = {cell for cell in above if cell.strip().lower() not in MISSING}
    has_groups = len(set(filter(None, header))) < len(header) and all(cells[1:])
    return len(labels) > 1 or (bool(labels) and (_are_units(list(labels)) or has_groups))


def _filled(row: Row) -> int:
    return sum(map(bool, row[1]))


def _is_comment(cells: list[str], below: list[list[str]], width: int) -> bool:
    """A header may start with `#` too, as in `# x,y` or `# of items,price`. No other header follows it then."""
    words = [cell.lstrip("# ").split() for cell in cells]
    if not words[0] and any(words):  # a column called `#`
        return False
    if len(cells) != width or not all(words):
        return True
    if any(map(_kind, below[0])):
        return any(len(some) > 1 and any(map(_kind, some)) for some in words)
    return any(len(some) > 1 for some in words) or _starts_with_names(below)


def _starts_with_names(rows: list[list[str]]) -> bool:
    """Whether the first row has a word above a column of values."""
    columns = zip(rows[0], _columns(rows[1:], len(rows[0])), strict=True)
    return any(cell.strip().lower() not in MISSING and column and all(map(_kind, column)) for cell, column in columns)


def _without_titles(sample: list[Row]) -> list[Row]:
    """Lines above the header are narrower than the table, or fill one cell of it."""
    plain = [cells for _, cells in sample if not _HASHED.match(cells[0])]
    widths = Counter(map(len, plain or [cells for _, cells in sample]))
    width = max(widths.items(), key=lambda item: item[::-1])[0]
    fullest, lines = max(map(_filled, sample)), {line for line, _ in sample}

    def is_title(row: Row) -> bool:
        if plain and _HASHED.match(row[1][0]) and _is_comment(row[1], plain, width):
            return True
        if _filled(row) == 1:  # unless it heads the second of two columns, beside an index
            return width > 1 and fullest > 1 and not (fullest == 2 and len(row[1]) == 2 and not row[1][0])
        stands_apart = row[0] + 1 not in lines
        return len(row[1]) < width and (stands_apart or 2 * len(row[1]) <= width)

    start = next((index for index, row in enumerate(sample) if not is_title(row)), 0)
    for line, cells in sample[:start]:
        note(f"line {line} was taken for a title: {' '.join(cells).strip()}")
    return sample[start:]
