"""Rows and columns, from CSV as people save it or from a document's records."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

from router.tools.data.cells import read_number
from router.tools.data.documents import LARGEST_FILE, format_of, json_text, opened, read_document
from router.tools.data.headers import Row, header_of
from router.tools.output import note, plural
from router.tools.program import Failure

DELIMITERS = "\t;,|"
SAMPLE_LINES = 200

_FENCE = re.compile(r"```\w*")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_WELL_QUOTED = re.compile(r'"(?:[^"]|"")*"|(?!").*')


class Rows:
    """Read from the file at each pass, so that a long table takes no memory. Only one pass makes remarks."""

    def __init__(self, read: Callable[[bool], Iterator[list[str]]]) -> None:
        self._read, self._is_first_pass = read, True

    def __iter__(self) -> Iterator[list[str]]:
        yield from self._read(self._is_first_pass)
        self._is_first_pass = False


@dataclass
class Layout:
    """What a CSV holds around its rows."""

    positions: list[int]
    """Where each column stands in the file, which may have empty ones too."""
    head: list[list[str]]
    """The header and the units, as they are written."""
    first_line: int
    notes_line: int | None = None
    """Where the notes below the table start. It is known once the rows have been read."""

    def around(self, content: str) -> tuple[str, str]:
        """The text above the header, and below the rows."""
        lines = ["" if _FENCE.fullmatch(line.strip()) else line for line in io.StringIO(content, newline="")]
        return "".join(lines[: self.first_line - 1]), "".join(lines[self.notes_line - 1 :] if self.notes_line else ())


class Table(NamedTuple):
    columns: list[str]
    rows: Iterable[list[str]]
    delimiter: str = ","
    layout: Layout | None = None


class Head(NamedTuple):
    columns: str
    """The names with their delimiter. Without a header, only the delimiters."""
    rows: int
    lines: int


class Dialect(NamedTuple):
    delimiter: str
    is_padded: bool = False
    """Spaces follow the delimiters, and belong to no cell."""
    has_quoting: bool = True


def read_table(path: str, *, exact: bool = False, delimiter: str | None = None, errors: str = "strict") -> Table:
    """`exact` keeps the spaces around a cell's text."""
    return (
        _read_csv(path, exact, delimiter, errors)
        if format_of(path) == "csv"
        else as_table(records_in(read_document(path)))
    )


def read_cells(path: str, delimiter: str | None, errors: str) -> tuple[str, Iterator[tuple[str, list[str]]]]:
    """The delimiter, and each row's text and cells, whether or not the rows make a table."""
    csv.field_size_limit(LARGEST_FILE)
    dialect = _dialect(path, delimiter)
    rows = _rows(path, dialect, False, errors, written := list[str]())
    return dialect.delimiter, ((re.sub("\r\n?", "\n", "".join(written)).rstrip("\n"), cells) for _, cells in rows)


def head_of(path: str) -> Head:
    """What stands above a CSV's data, for whatever moves its rows as text."""
    csv.field_size_limit(LARGEST_FILE)
    dialect = _dialect(path)
    if not (sample := list(islice(_rows(path, dialect, False, "replace"), SAMPLE_LINES))):
        return Head("", 0, 0)
    names, _, last_line = header_of(sample)
    above = [row for row in sample if row[0] <= last_line]
    columns = dialect.delimiter.join(name.strip() for name in names)
    return Head(columns, len(above), _line_after(above[-1]) - 1 if above else 0)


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


def _read_csv(path: str, exact: bool, delimiter: str | None, errors: str) -> Table:
    csv.field_size_limit(LARGEST_FILE)
    dialect = _dialect(path, delimiter)
    if dialect.is_padded and exact:
        note("the spaces around the header's names were taken for padding, and left out of every row")
    if not (sample := list(islice(_rows(path, dialect, exact, errors), SAMPLE_LINES))):
        raise Failure(f"{path} is empty")
    header, first_line, last_line = header_of(sample)
    layout = Layout([], [], first_line)

    def body(remarks: bool) -> Iterator[list[str]]:
        rows = (row for row in _rows(path, dialect, exact, errors) if row[0] > last_line)
        return _squared(path, header, _without_notes(rows, len(header), layout, remarks), dialect.delimiter, remarks)

    # A column with nothing at all is dropped.
    empty = {index for index, name in enumerate(header) if not name.strip()}
    for row in body(False) if empty else ():
        if not (empty := {index for index in empty if not row[index]}):
            break
    kept = [index for index in range(len(header)) if index not in empty]
    columns: dict[str, None] = {}
    for position, index in enumerate(kept, 1):
        name = header[index].strip() or f"column_{position}"
        while name in columns:
            name += f"_{position}"
        columns[name] = None
    rows = Rows(lambda remarks: ([row[index] for index in kept] for row in body(remarks))) if empty else Rows(body)
    head = (cells + [""] * len(header) for line, cells in sample if first_line <= line <= last_line)
    layout.positions, layout.head = kept, [[cells[index] for index in kept] for cells in head]
    return Table(list(columns), rows, dialect.delimiter, layout)


def _without_notes(rows: Iterator[Row], width: int, layout: Layout, remarks: bool) -> Iterator[Row]:
    """Notes are the last lines: comments, or lone cells below an empty line or a total."""
    held: list[Row] = []
    last: Row | None = None
    for row in rows:
        line, (first, *rest) = row
        is_lone = width > 1 and not any(rest) and (not rest or ":" in first)
        is_comment = first.startswith("# ") and not re.search(r"\d", "".join(rest))
        if last and (is_comment or (is_lone and (held or line > _line_after(last) or "total" in last[1][0].lower()))):
            held.append(row)
        else:
            yield from held
            held.clear()
            yield (last := row)
    if held and last:
        layout.notes_line = _line_after(last)
        for line, cells in held if remarks else ():
            note(f"line {line} was taken for a note: {' '.join(cells).strip()}")


def _line_after(row: Row) -> int:
    return row[0] + 1 + "".join(row[1]).count("\n")


def _dialect(path: str, delimiter: str | None = None) -> Dialect:
    with opened(path, whole=False, errors="replace") as file:
        sample = [line for line in islice(file, SAMPLE_LINES) if line.strip()]
    if sample and (declared := _SEPARATOR_LINE.fullmatch(sample[0])):
        delimiter, sample = declared[1], sample[1:]
    elif not delimiter and _is_one_column(sample):
        return Dialect(";")
    elif not delimiter and path.lower().endswith((".tsv", ".tab")) and any("\t" in line for line in sample):
        delimiter = "\t"
    elif not delimiter:
        delimiter = max(DELIMITERS, key=lambda candidate: _fit(sample, candidate))
        delimiter = delimiter if _fit(sample, delimiter) > (0, 0) else ","
    header = next((line for line in sample if delimiter in line and not line.startswith("#")), "")
    widest = max(sample, key=lambda line: line.count(delimiter), default="")
    is_padded = all(0 < line.count(delimiter) == line.count(f"{delimiter} ") for line in (header, widest))
    return Dialect(delimiter, is_padded, delimiter != "\t" or not _has_stray_quotes(path, header.count("\t")))


def _is_one_column(sample: list[str]) -> bool:
    """One name, over numbers with a decimal comma or thousands separators."""
    name, *cells = [line.strip() for line in sample] or [""]
    are_numbers = all(read_number(cell, ",") is not None or read_number(cell, ".") is not None for cell in cells)
    return are_numbers and any("," in cell for cell in cells) and not any(mark in name for mark in DELIMITERS)


def _has_stray_quotes(path: str, tabs: int) -> bool:
    """Most programs that write tabs quote nothing. That shows where a line is a whole row, and leaves a quote open."""
    with opened(path, whole=False, errors="replace") as file:
        lines = (line.rstrip("\r\n").split("\t") for line in file if '"' in line)
        widths = {len(cells) - 1 for cells in lines if not all(map(_WELL_QUOTED.fullmatch, cells))}
    with opened(path, whole=False, errors="replace") as file:
        return widths == {tabs} and all(line.count("\t") == tabs for line in file if '"' in line)


def _fit(sample: list[str], delimiter: str) -> tuple[float, int]:
    """The share of rows that a delimiter cuts into the same number of cells, and that number."""
    widths = Counter(len(row) for row in csv.reader(sample, delimiter=delimiter, skipinitialspace=True) if row)
    share, width = max(((rows / widths.total(), width) for width, rows in widths.items() if width > 1), default=(0, 0))
    # A few cells that happen to hold the character don't make it the delimiter.
    return (share, width) if delimiter == "," or share >= 1 / 3 else (0, 0)


def _rows(
    path: str, dialect: Dialect, exact: bool, errors: str = "strict", written: list[str] | None = None
) -> Iterator[Row]:
    """The rows that hold something. `written` has the lines of the row that was given last."""
    held = [] if written is None else written

    def lines(file: Iterable[str]) -> Iterator[str]:
        for line in file:
            held.append(line)
            yield line

    with opened(path, whole=False, errors=errors) as file:
        reader = csv.reader(
            lines(file),
            delimiter=dialect.delimiter,
            skipinitialspace=dialect.is_padded or not exact,
            quoting=csv.QUOTE_MINIMAL if dialect.has_quoting else csv.QUOTE_NONE,
            strict=True,
        )
        start = 1
        try:
            for cells in reader:
                if not exact:
                    cells = [cell.strip() for cell in cells]
                elif dialect.is_padded:  # spaces that are left at the start were inside quotes
                    cells = [cell if cell.startswith(" ") else cell.rstrip(" ") for cell in cells]
                is_fence = len(cells) == 1 and _FENCE.fullmatch(cells[0])
                is_declaration = start == 1 and _SEPARATOR_LINE.fullmatch(dialect.delimiter.join(cells))
                if "".join(cells).strip() and not (is_fence or is_declaration):
                    yield start, cells
                start = reader.line_num + 1
                held.clear()
        except csv.Error as error:
            what = "is opened and never closed" if "end of data" in str(error) else "is closed before its cell ends"
            raise Failure(
                f"{path}:{start}: a quote {what}", 'quote the whole cell, and write a quote in it as ""'
            ) from None


def _squared(path: str, header: list[str], body: Iterator[Row], delimiter: str, remarks: bool) -> Iterator[list[str]]:
    """Gives each row every column."""
    width, repeats, short, first_short = len(header), 0, 0, 0
    for line, cells in body:
        if len(cells) > width and any(cells[width:]):
            raise Failure(
                f"{path}:{line}: this row has {plural(len(cells), 'cell')}, and the header has {width}",
                f"put quotes around a cell that holds `{delimiter}`, and remove any title above the header",
            )
        if len(cells) < width and header[-1]:
            short, first_short = short + 1, first_short or line
        if cells == header and width > 1:
            repeats += 1
        else:
            yield cells if len(cells) == width else (cells + [""] * width)[:width]
    if remarks and repeats:
        note(f"left out {plural(repeats, 'repeat')} of the header")
    if remarks and short:
        note(f"{plural(short, 'row')} with fewer cells than the header, the first on line {first_short}")
