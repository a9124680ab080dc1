"""Rows and columns, from CSV as people save it or from a document's records."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from router.tools.data.documents import LARGEST_FILE, format_of, json_text, opened, read_document
from router.tools.data.numbers import read_number
from router.tools.output import note, plural
from router.tools.program import Failure

DELIMITERS = "\t;,|"
SAMPLE_LINES = 200

_FENCE = re.compile(r"```\w*")

Row = tuple[int, list[str]]
"""The line on which a row starts, and its cells."""


class Table(NamedTuple):
    columns: list[str]
    rows: list[list[str]]
    delimiter: str = ","


def read_table(path: str, most_rows: int | None = None) -> Table:
    """With `most_rows`, a long CSV is read only a little further than that."""
    return _read_csv(path, most_rows) if format_of(path) == "csv" else as_table(records_in(read_document(path)))


def records_in(document: Any) -> Any:
    """The list in a wrapper such as `{"total": 2, "items": [...]}`."""
    if isinstance(document, dict):
        lists = [
            key for key, value in document.items() if value and isinstance(value, list) and isinstance(value[0], dict)
        ]
        if len(lists) == 1:
            if len(document) > 1:
                note(f"these are the rows under `{lists[0]}`")
            return document[lists[0]]
    return document


def as_table(document: Any) -> Table:
    items = document if isinstance(document, list) else [document]
    records = [_as_record(item) for item in items]
    keys = list(dict.fromkeys(chain.from_iterable(records)))
    return Table(list(map(str, keys)), [[_cell(record.get(key)) for key in keys] for record in records])


def _as_record(item: Any) -> dict[Any, Any]:
    if isinstance(item, list):
        return {f"column_{position}": value for position, value in enumerate(item, 1)}
    return item if isinstance(item, dict) else {"value": item}


def _cell(value: Any) -> str:
    if isinstance(value, bool | dict | list):
        return json_text(value, str)
    return "" if value is None else str(value)


def _read_csv(path: str, most_rows: int | None) -> Table:
    csv.field_size_limit(LARGEST_FILE)
    with opened(path, whole=most_rows is None) as file:
        sample = list(islice(file, SAMPLE_LINES))
        if sample and (declared := re.fullmatch(r'"?sep=(.)"?\s*', sample[0], re.IGNORECASE)):
            delimiter, sample[0] = declared[1], "\n"
        else:
            delimiter = max(DELIMITERS, key=lambda candidate: _fit(sample, candidate))
            delimiter = delimiter if _fit(sample, delimiter) > (0, 0) else ","
        rows = list(islice(_rows(path, chain(sample, file), delimiter), most_rows and most_rows + SAMPLE_LINES))
    if not rows:
        raise Failure(f"{path} is empty")
    header, *body = _with_header(_without_titles(rows))
    return _squared(path, header[1], body, delimiter)


def _fit(sample: list[str], delimiter: str) -> tuple[float, int]:
    """The share of rows that a delimiter cuts into the same number of cells, and that number."""
    widths = Counter(len(row) for row in csv.reader(sample, delimiter=delimiter, skipinitialspace=True) if row)
    share, width = max(((rows / widths.total(), width) for width, rows in widths.items() if width > 1), default=(0, 0))
    # A few cells that happen to hold the character don't make it the delimiter.
    return (share, width) if delimiter == "," or share >= 1 / 3 else (0, 0)


def _rows(path: str, lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    """The rows that hold something."""
    ended = False

    def watched() -> Iterator[str]:
        nonlocal ended
        yield from lines
        ended = True

    reader = csv.reader(watched(), delimiter=delimiter, skipinitialspace=True)
    start = 1
    for cells in reader:
        if ended:  # only an open quote makes the reader look past a row's last line
            raise Failure(f"{path}:{start}: a quote is opened and never closed", 'close it, or write it as ""')
        cells = [cell.strip() for cell in cells]
        if any(cells) and not (len(cells) == 1 and _FENCE.fullmatch(cells[0])):
            yield start, cells
        start = reader.line_num + 1


def _filled(row: Row) -> int:
    return sum(map(bool, row[1]))


def _without_titles(rows: list[Row]) -> list[Row]:
    """Lines above the header are narrower than the table, or fill one cell of it."""
    sample = rows[:SAMPLE_LINES]
    width = max(Counter(len(cells) for _, cells in sample).items(), key=lambda item: item[::-1])[0]
    fullest, lines = max(map(_filled, sample)), {line for line, _ in sample}

    def is_title(row: Row) -> bool:
        if _filled(row) == 1:  # unless it heads the second of two columns, beside an index
            return width > 1 and fullest > 1 and not (fullest == 2 and len(row[1]) == 2 and not row[1][0])
        stands_apart = row[0] + 1 not in lines
        return len(row[1]) < width and (stands_apart or row[1][0].startswith("#") or 2 * len(row[1]) <= width)

    start = next((index for index, row in enumerate(sample) if not is_title(row)), 0)
    for line, cells in rows[:start]:
        note(f"line {line} was taken for a title: {' '.join(cells).strip()}")
    return rows[start:]


def _with_header(rows: list[Row]) -> list[Row]:
    first = rows[0][1]
    if all(read_number(cell, ".") is not None for cell in first):
        note("the first row holds only numbers, so it was taken for data")
        return [(0, [""] * len(first)), *rows]
    body = [row for row in rows[1:] if row[1] != first or len(first) == 1]
    if repeats := len(rows) - 1 - len(body):
        note(f"left out {plural(repeats, 'repeat')} of the header")
    return [rows[0], *body]


def _squared(path: str, header: list[str], body: list[Row], delimiter: str) -> Table:
    """Gives each column a name of its own and each row every column. Columns with nothing at all are dropped."""
    width = len(header)
    for line, cells in body:
        if any(cells[width:]):
            raise Failure(
                f"{path}:{line}: this row has {plural(len(cells), 'cell')}, and the header has {width}",
                f"put quotes around a cell that holds `{delimiter}`, and remove any title above the header",
            )
    if short := [line for line, cells in body if len(cells) < width and header[-1]]:
        note(f"{plural(len(short), 'row')} with fewer cells than the header, the first on line {short[0]}")
    rows = [cells + [""] * (width - len(cells)) for _, cells in body]
    kept = [index for index in range(width) if header[index] or any(row[index] for row in rows)]
    columns: dict[str, None] = {}
    for position, index in enumerate(kept, 1):
        name = header[index] or f"column_{position}"
        while name in columns:
            name += f"_{position}"
        columns[name] = None
    return Table(list(columns), [[row[index] for index in kept] for row in rows], delimiter)
