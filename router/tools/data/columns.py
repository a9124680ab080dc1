"""What a table's columns hold."""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate, islice

from router.tools.data.cells import (
    MISSING,
    exact_number,
    figure,
    is_local_date,
    iso_dates,
    marks_shown_by,
    read_number,
    units_of,
)
from router.tools.data.tables import Rows, Table
from router.tools.output import note
from router.tools.program import Failure

STATISTICS = ("Column", "Type", "Filled", "Missing", "Distinct", "Min", "Max", "Mean", "Median")

_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|sum|合计|总计|小计):?", re.IGNORECASE)
_SUBTOTAL = re.compile(r"sub-?totals?:?|小计", re.IGNORECASE)


@dataclass
class _Evidence:
    """What a column's cells have shown so far."""

    marks: set[str] = field(default_factory=set)
    doubtful: str | None = None
    """A cell that is a number by either decimal mark."""
    is_numeric: bool = True
    is_filled: bool = False
    exact_with: str = ".,"
    """The marks by which no cell loses anything as a number."""

    def add(self, cell: str) -> None:
        self.is_filled = True
        if self.exact_with and not (cell.isascii() and cell.isdecimal() and cell[0] != "0" and len(cell) < 16):
            self.exact_with = "".join(mark for mark in self.exact_with if exact_number(cell, mark) is not None)
        if self.marks or not self.is_numeric or cell.isdecimal() or cell.lower() in MISSING:
            return
        self.marks = marks_shown_by([cell])
        if not self.marks and read_number(cell, ".") is None:
            self.is_numeric = False
        elif not self.marks and ("," in cell or "." in cell):
            self.doubtful = self.doubtful or cell


def _evidence(table: Table) -> list[_Evidence]:
    columns = [_Evidence() for _ in table.columns]
    for row in table.rows:
        for column, cell in zip(columns, row, strict=True):
            if cell:
                column.add(cell)
    return columns


def decimal_marks(path: str, table: Table, columns: list[_Evidence] | None = None) -> list[str]:
    """Each column's decimal mark: the one that it shows, or else the one that the rest of the file shows."""
    columns = columns or _evidence(table)
    in_file = {mark for column in columns for mark in column.marks}
    marks = []
    for name, column in zip(table.columns, columns, strict=True):
        shown = column.marks
        if not shown and column.doubtful and column.is_numeric:
            shown = {"."} if table.delimiter == "," else in_file
            if len(shown) != 1 and (table.delimiter == ";" or "," in column.doubtful):
                raise Failure(
                    f"{path}: `{column.doubtful}` in {name} may have a decimal mark, or a thousands separator",
                    "save the file with commas between cells and points in numbers",
                )
        marks.append("," if shown == {","} else ".")
    return marks


def summarise(name: str, cells: Counter[str], mark: str) -> tuple[object, ...]:
    """One row under STATISTICS."""
    numbers: Counter[Decimal] = Counter()
    words: Counter[str] = Counter()
    for cell, count in cells.items():
        if cell.lower() not in MISSING:
            if (number := read_number(cell, mark)) is None:
                words[cell] += count
            else:
                numbers[number] += count
    if numbers and not words and len(units := units_of(cells)) > 1:
        note(f"{name} is counted as text, because it mixes {' and '.join(units)}")
    elif numbers and not words:
        mean = sum((number * count for number, count in numbers.items()), Decimal()) / numbers.total()
        figures = map(figure, (min(numbers), max(numbers), mean, _median(numbers)))
        return name, "number", numbers.total(), cells.total() - numbers.total(), len(numbers), *figures
    elif numbers.total() > words.total():
        note(f"{name} is counted as text, because it holds `{next(iter(words))}`")
    # Words such as "NA" stand for a gap among numbers, but among other words they may be meant.
    texts = {unicodedata.normalize("NFC", cell) for cell in cells if cell}
    counts = cells.total() - cells[""], cells[""], len(texts)
    try:
        if dates := list((iso_dates(name, texts) or {}).values()):
            return name, "date", *counts, dates[0], dates[-1], "", ""
    except Failure as failure:
        note(f"{name} is counted as text: {failure}; {failure.hint}")
    return name, "text" if texts else "empty", *counts, "", "", "", ""


def summaries(path: str, table: Table) -> tuple[int, list[tuple[object, ...]]]:
    """The number of rows, and each column's statistics."""
    tallies: list[Counter[str]] = [Counter() for _ in table.columns]
    count = 0
    for row in table.rows:
        count += 1
        for tally, cell in zip(tallies, row, strict=True):
            tally[cell] += 1
    evidence = [_Evidence(exact_with="") for _ in tallies]
    for column, tally in zip(evidence, tallies, strict=True):
        for cell in tally:
            column.add(cell)
    return count, list(map(summarise, table.columns, tallies, decimal_marks(path, table, evidence)))


def total_label(row: list[str]) -> str | None:
    """The row's first word, if that is one such as `Total`."""
    label = next((cell.strip() for cell in row if any(map(str.isalpha, cell))), "")
    return label if _TOTAL.fullmatch(label) else None


def summed_columns(total: list[str], rows: Iterable[list[str]]) -> dict[int, str]:
    """The columns in which a row is the sum of others, as far as rounding shows, each with its decimal mark."""
    stated = {
        (index, mark): number
        for index, cell in enumerate(total)
        for mark in ",."
        if (number := read_number(cell.strip(), mark)) is not None
    }
    sums, count = dict.fromkeys(stated, Decimal()), 0
    for row in (row for row in rows if not total_label(row)):
        count += 1
        for index, mark in stated:
            sums[index, mark] += read_number(row[index].strip(), mark) or 0

    def slack(number: Decimal) -> Decimal:
        return min(Decimal(count).scaleb(int(number.as_tuple().exponent)) / 2, abs(number) / 100)

    return dict(place for place, number in stated.items() if abs(sums[place] - number) <= slack(number))


def is_total(last: list[str], above: Iterable[list[str]]) -> bool:
    """`Total` and `Sum` are names too, so they must add up, or have nothing but formulas beside them."""
    if not (label := total_label(last)) or len(last) == 1:
        return False
    figures = {index for index, cell in enumerate(last) if cell.strip() not in {"", label} and cell[0] != "="}
    if label.lower() not in {"total", "sum"} or not figures:
        return True
    summed = summed_columns(last, above)
    return figures == summed.keys() or any(read_number(last[index].strip(), mark) for index, mark in summed.items())


def is_subtotal(row: list[str]) -> bool:
    return any(map(_SUBTOTAL.fullmatch, row[:2]))


def without_total(table: Table) -> Table:
    """A spreadsheet's last row often sums the others, and would count them twice, as would subtotals."""

    def rows(is_first_pass: bool) -> Iterator[list[str]]:
        count, last = 0, [""]
        for row in table.rows:
            if count and not is_subtotal(last):
                yield last
            elif count and is_first_pass:
                note(f"a subtotal was left out: {' '.join(last)}")
            count, last = count + 1, row
        if count > 1 and is_total(last, islice(table.rows, count - 1)):
            if is_first_pass:
                note(f"the last row, `{total_label(last)}`, was taken for a total and left out")
        elif count:
            yield last

    return table._replace(rows=Rows(rows))


def total_of(rows: list[list[str]], old: list[str], old_rows: list[list[str]]) -> list[str]:
    """A row of totals, once some rows have gone. A figure that was no sum can't be worked out, and is emptied."""
    total = ["" if re.search(r"\d", cell) else cell for cell in old]
    for index, mark in summed_columns(old, old_rows).items():
        number = sum((read_number(row[index].strip(), mark) or 0 for row in rows), Decimal())
        shape = r"[-−(]?([$€£¥]?\s?)-?[\d.,](?:[\d.,'’\s]*\d)?\)?"
        total[index] = re.sub(shape, rf"{'-' * (number < 0)}\g<1>{abs(number):f}".replace(".", mark), old[index])
    return total


def typed_records(path: str, table: Table) -> Iterator[dict[str, object]]:
    """A column becomes numbers only if no cell of it loses anything by that."""
    columns = _evidence(table)
    marks = decimal_marks(path, table, columns)
    kinds = [
        mark if one.is_filled and mark in one.exact_with else None for one, mark in zip(columns, marks, strict=True)
    ]
    for number, row in enumerate(table.rows):
        cells = list(zip(table.columns, row, kinds, strict=True))
        for name in (name for name, cell, _ in cells if number == 0 and is_local_date(cell)):
            note(f"the dates in {name} are kept as they are written")
        yield {name: exact_number(cell, mark) if mark else cell for name, cell, mark in cells}


def _median(numbers: Counter[Decimal]) -> Decimal:
    ordered = sorted(numbers)
    ends = list(accumulate(numbers[number] for number in ordered))
    middles = (ends[-1] - 1) // 2, ends[-1] // 2
    return sum((ordered[bisect_right(ends, middle)] for middle in middles), Decimal()) / 2
