"""What a table's columns hold."""

import re
import statistics
import unicodedata
from collections import Counter
from decimal import Decimal
from functools import cache
from itertools import chain

from router.tools.data.numbers import MISSING, exact_number, marks_shown_by, read_number
from router.tools.data.tables import Table
from router.tools.output import note
from router.tools.program import Failure

STATISTICS = ("Column", "Type", "Filled", "Missing", "Distinct", "Min", "Max", "Mean", "Median")

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:$|[T ]\d)")
_TOTAL = re.compile(r"(?:(?:grand )?totals?|sum|合计|总计):?", re.IGNORECASE)


def decimal_marks(path: str, table: Table) -> list[str]:
    """Each column's decimal mark: the one that it shows, or else the one that the rest of the file shows."""

    @cache
    def in_file() -> set[str]:
        return marks_shown_by(set(chain.from_iterable(table.rows)))

    marks = []
    for name, cells in zip(table.columns, _cells(table), strict=True):
        distinct = {cell for cell in cells if cell.lower() not in MISSING}
        shown = marks_shown_by(distinct)
        doubtful = None if shown else min((cell for cell in distinct if "," in cell or "." in cell), default=None)
        if doubtful and all(read_number(cell, ".") is not None for cell in distinct):
            shown = {"."} if table.delimiter == "," else in_file()
            if len(shown) != 1 and (table.delimiter == ";" or "," in doubtful):
                raise Failure(
                    f"{path}: `{doubtful}` in the column {name} may have a decimal mark, or a thousands separator",
                    "save the file with commas between cells and points in numbers",
                )
        marks.append("," if shown == {","} else ".")
    return marks


def summarise(name: str, cells: list[str], mark: str) -> tuple[object, ...]:
    """One row under STATISTICS."""
    filled = Counter(cell for cell in cells if cell.lower() not in MISSING)
    read = {cell: read_number(cell, mark) for cell in filled}
    numbers = [number for cell in filled.elements() if (number := read[cell]) is not None]
    if numbers and len(numbers) == filled.total():
        figures = min(numbers), max(numbers), statistics.mean(numbers), statistics.median(numbers)
        return name, "number", len(numbers), len(cells) - len(numbers), len(set(numbers)), *map(_figure, figures)
    if 2 * len(numbers) > filled.total():
        note(f"{name} is counted as text, because it holds `{next(cell for cell in filled if read[cell] is None)}`")
    # Words such as "NA" stand for a gap among numbers, but among other words they may be meant.
    texts = [unicodedata.normalize("NFC", cell) for cell in cells if cell]
    counts = len(texts), len(cells) - len(texts), len(set(texts))
    if texts and all(map(_ISO_DATE.match, texts)):
        return name, "date", *counts, min(texts), max(texts), "", ""
    return name, "text" if texts else "empty", *counts, "", "", "", ""


def summaries(path: str, table: Table) -> list[tuple[object, ...]]:
    return list(map(summarise, table.columns, _cells(table), decimal_marks(path, table)))


def without_total(table: Table) -> Table:
    """A spreadsheet's last row often sums the others, and would count them twice."""
    label, *rest = table.rows[-1] if len(table.rows) > 1 else [""]
    if not (_TOTAL.fullmatch(label) and rest and not any(character.isalpha() for character in "".join(rest))):
        return table
    note(f"the last row, `{label}`, was taken for a total and left out")
    return table._replace(rows=table.rows[:-1])


def typed_records(path: str, table: Table) -> list[dict[str, object]]:
    """A column becomes numbers only if no cell of it loses anything by that."""
    columns: list[list[object]] = []
    for cells, mark in zip(_cells(table), decimal_marks(path, table), strict=True):
        numbers = [exact_number(cell, mark) for cell in cells]
        is_numeric = any(cells) and all(number is not None for cell, number in zip(cells, numbers, strict=True) if cell)
        columns.append([*numbers] if is_numeric else [*cells])
    return [dict(zip(table.columns, row, strict=True)) for row in zip(*columns, strict=True)]


def _cells(table: Table) -> list[list[str]]:
    return [[row[index] for row in table.rows] for index in range(len(table.columns))]


def _figure(number: Decimal) -> str:
    text = f"{number:.4f}" if abs(number) >= 1 else f"{Decimal(f'{number:.4g}'):f}"
    return text.rstrip("0").rstrip(".") if "." in text else text
