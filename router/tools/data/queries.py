"""Filtering, sorting and summing a table, by column names as people say them."""

import operator
import re
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import Any, TypedDict, cast

from router.tools.changes import Text
from router.tools.data.cells import (
    MISSING,
    are_versions,
    closest_name,
    figure,
    iso_dates,
    read_number,
    require_one_unit,
    units_of,
)
from router.tools.data.columns import decimal_marks, is_subtotal, is_total, total_label, total_of, without_total
from router.tools.data.tables import SAMPLE_LINES, Table, read_table
from router.tools.data.writing import as_lines
from router.tools.output import note
from router.tools.program import Failure

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
GAPS = ("empty", "blank", "missing", "null")
FALSE = {"false", "no", "n", "0", *MISSING}
FUNCTIONS: dict[str, Callable[[list[Decimal]], Any]] = {
    "sum": sum,
    "mean": statistics.mean,
    "median": statistics.median,
    "min": min,
    "max": max,
}

_VERSION = re.compile(r"\d+\.(?:(?P<short>\d)|(?P<zero>[1-9]0+)|(?P<dotted>\d\d?\.\d+))")
_ID = re.compile(r"(?i:(?<![a-z])id)$|[a-z]I[dD]$")
_TEXTS = ("equals", "differs", "contains")
_LIMITS = {"above": operator.gt, "below": operator.lt, "at_least": operator.ge, "at_most": operator.le}

Row = list[str]


class Condition(TypedDict, total=False):
    where: str
    equals: str
    differs: str
    contains: str
    above: str
    below: str
    at_least: str
    at_most: str


class Query:
    def __init__(self, path: str, *, exact: bool = False) -> None:
        """`exact` is for a table that is written again: it keeps spaces, and a row of totals."""
        self.path = path
        self.table = read_table(path, exact=True) if exact else without_total(read_table(path))

    def column(self, said: str | None) -> int:
        """With no name, it is the one column of numbers that isn't an id."""
        names = self.table.columns
        if said is None:
            numeric = [index for index in numeric_columns(self.table) if not _ID.search(names[index])]
            if len(numeric) != 1:
                raise Failure("say which column", f"{self.path} has {', '.join(names)}")
            note(f"by the column {names[numeric[0]]}")
            return numeric[0]
        if (name := closest_name(said, names)) is not None:
            return names.index(name)
        digits = said.rstrip("stndrh")
        number = int(digits) if digits.isdecimal() else ORDINALS.index(said) + 1 if said in ORDINALS else 0
        if not 0 < (number := len(names) if said == "last" else number) <= len(names):
            raise Failure(f"{self.path} has no column `{said}`", f"it has {', '.join(names)}")
        return number - 1

    def rows(self, condition: Condition, *, matching: bool = True) -> Iterator[Row]:
        tests = list(self._tests(condition))
        return (row for row in self.table.rows if all(test(row) for test in tests) == matching)

    def saved(
        self,
        condition: Condition,
        sort_by: str | None,
        columns: list[int],
        *,
        remove: bool = False,
        descending: bool,
        unique: bool = False,
    ) -> list[Row]:
        """The rows to write again. A total stays last, and stays true."""
        every = list(self.table.rows)
        total = every.pop() if len(every) > 1 and is_total(every[-1], every[:-1]) else None
        self.table = self.table._replace(rows=every)
        if (sort_by or condition) and any(map(is_subtotal, every)):
            raise Failure(
                f"{self.path} has subtotals, which would no longer fit their rows", "delete those lines first"
            )
        if not (rows := list(self.rows(condition, matching=not remove))) or not columns:
            raise Failure("nothing of the table would be left, so nothing was changed")
        rows = list(map(list, dict.fromkeys(map(tuple, rows)))) if unique else rows
        rows = self.ordered(rows, self.column(sort_by), descending=descending) if sort_by else rows
        said = condition.get("equals") or condition.get("contains") or ""
        if not total or (remove and said.casefold() == str(total_label(total)).casefold().rstrip(":")):
            return rows
        if len(columns) == 1 or not total_label([total[index] for index in columns]):
            note("the total was left out, since it would pass for data in those columns")
            return rows
        return [*rows, total if len(rows) == len(every) else total_of(rows, total, every)]

    def written(self, before: Text, rows: list[Row], columns: list[int]) -> str:
        """The file's text with these rows, between its header and its notes."""
        layout = self.table.layout
        assert layout
        kept = ([row[index] for index in columns] for row in (*layout.head, *rows))
        above, below = layout.around(before.content)
        return above + "".join(as_lines(kept, self.table.delimiter, before.line_break)) + below

    def ordered(self, rows: list[Row], index: int, *, descending: bool) -> list[Row]:
        """Numbers as numbers and dates as dates, with the gaps last."""
        name = self.table.columns[index]
        cells = {row[index] for row in rows if row[index].lower() not in MISSING}
        keys: dict[str, Any] = {cell: read_number(cell, self._marks[index]) for cell in cells}
        strays = [cell for cell in cells if keys[cell] is None]
        if index in self._versions:
            keys = {cell: list(map(int, re.findall(r"\d+", cell))) for cell in cells}
        elif 2 * len(strays) > len(cells):
            dates = iso_dates(name, cells) or ()
            if not dates and _has_figures(cells):
                note(f"{name} was compared as text, where 9 comes after 10, because `{min(strays)}` is no number")
            keys = {cell: rank for rank, cell in enumerate(dates)} or {cell: cell.casefold() for cell in cells}
        else:
            keys = {cell: number for cell, number in keys.items() if number is not None}
            require_one_unit(name, set(keys))
            if strays:
                note(f"rows with no number for {name}, such as `{min(strays)}`, come last")
            if index in self._unpadded:
                note(f"{name} was read as decimals; for versions, end its name with `version`")
        filled = sorted(
            (row for row in rows if row[index] in keys), key=lambda row: keys[row[index]], reverse=descending
        )
        return filled + [row for row in rows if row[index] not in keys]

    def figure(self, function: str, cells: list[str], index: int) -> str:
        filled = [cell for cell in cells if cell.lower() not in MISSING]
        if function == "distinct":
            return str(len(set(cells) - {""}))
        if function in {"min", "max"} and filled and not self._are_amounts(filled, index):
            rows = [[cell] * (index + 1) for cell in set(filled)]
            return self.ordered(rows, index, descending=function == "max")[0][index]
        numbers = [number for cell in filled if (number := self._number(cell, index)) is not None]
        require_one_unit(self.table.columns[index], filled)
        return figure(Decimal(FUNCTIONS[function](numbers))) if numbers or function == "sum" else ""

    def grouped(self, rows: Iterator[Row], by: int | None, index: int | None) -> dict[str, list[str]]:
        """The cells of one column, for each value of another."""
        groups: dict[str, list[str]] = defaultdict(list, {"": []} if by is None else {})
        for row in rows:
            groups["" if by is None else row[by]].append("" if index is None else row[index])
        return groups

    def _are_amounts(self, cells: list[str], index: int) -> bool:
        """`2 GB` counts, so that it is refused and not put before `900 MB`."""
        if index in self._versions:
            return False
        return _are_numbers(cells) or (_has_figures(cells) and not iso_dates(self.table.columns[index], cells))

    @cached_property
    def _marks(self) -> list[str]:
        return decimal_marks(self.path, self.table)

    def _number(self, cell: str, index: int) -> Decimal | None:
        """None for a gap. Leaving any other text out would give a wrong figure."""
        if (number := read_number(cell, self._marks[index])) is None and cell.lower() not in MISSING:
            raise Failure(f"the column {self.table.columns[index]} holds `{cell}`, which is no number")
        return number

    @cached_property
    def _versions(self) -> set[int]:
        names, rows = self.table.columns, self.table.rows
        sample = list(islice(rows, SAMPLE_LINES))  # it spares most columns a pass through the file
        likely = [at for at, name in enumerate(names) if are_versions(name, (row[at] for row in sample))]
        return {at for at in likely if are_versions(names[at], (row[at] for row in rows))}

    @cached_property
    def _unpadded(self) -> set[int]:
        """The columns where a last zero counts. Amounts are padded to one length, but `3.10` stands beside `3.9`."""
        shapes = {
            (index, name)
            for row in self.table.rows
            for index, cell in enumerate(row)
            if (found := _VERSION.fullmatch(cell.strip())) and (name := found.lastgroup)
        }
        return {index for index, name in shapes if name == "dotted" or {(index, "zero"), (index, "short")} <= shapes}

    def _is_same(self, cell: str, value: str, index: int) -> bool:
        """As text, or as one number that is written in two ways."""
        if cell.strip().casefold() == value.strip().casefold():
            return True
        said = {mark: number for mark in ".," if (number := read_number(value, mark)) is not None}
        if not said or len(units_of([cell, value])) > 1:
            return False
        if all(read_number(cell.strip(), mark) not in said.values() for mark in ".,"):
            return False
        mark = self._marks[index] if re.search("[.,]", cell + value) else "."
        number = said.get(mark, next(iter(said.values())))
        is_equal = number == read_number(cell.strip(), mark)
        return is_equal and (number == int(number) or index not in self._versions | self._unpadded)

    def _tests(self, condition: Condition) -> Iterator[Callable[[Row], object]]:
        """With no column, a value may stand in any. A column alone must be true, or filled."""
        limits = [(_LIMITS[name], Decimal(str(value))) for name, value in condition.items() if name in _LIMITS]
        where = self.column(condition["where"]) if "where" in condition else None
        if limits:
            index = self.column(None) if where is None else where
            if index in self._versions and any(limit % 1 for _, limit in limits):  # 3.10 has become 3.1 by now
                raise Failure(
                    f"{self.table.columns[index]} holds versions, which aren't decimals", "sort by it instead"
                )
            others = cast(Condition, {name: value for name, value in condition.items() if name in _TEXTS})
            require_one_unit(self.table.columns[index], (row[index] for row in self.rows(others)))
            yield (
                lambda row: (
                    (number := self._number(row[index], index)) is not None
                    and all(compare(number, limit) for compare, limit in limits)
                )
            )
            where = None

        def cells(row: Row) -> list[str]:
            return [cell.casefold() for cell in (row if where is None else [row[where]])]

        def has(row: Row, value: str) -> bool:
            return any(self._is_same(row[at], value, at) for at in (range(len(row)) if where is None else [where]))

        def holds(value: str) -> Callable[[Row], bool]:
            if value.casefold() in GAPS and not any(has(row, value) for row in self.table.rows):
                note(f"no cell says `{value}`, so it was taken for cells without a value")
                return lambda row: any(cell.strip() in MISSING for cell in cells(row))
            return lambda row: has(row, value)

        if "equals" in condition:
            yield holds(condition["equals"])
        if "differs" in condition:
            is_excluded = holds(condition["differs"])
            yield lambda row: not is_excluded(row)
        if "contains" in condition:
            yield lambda row: any(condition["contains"].casefold() in cell for cell in cells(row))
        if condition.keys() == {"where"}:
            yield lambda row: cells(row)[0] not in FALSE


def numeric_columns(table: Table) -> list[int]:
    """A stray word doesn't hide one."""
    sample = list(islice(table.rows, SAMPLE_LINES))
    columns = ([row[at] for row in sample if row[at].lower() not in MISSING] for at in range(len(table.columns)))
    return [at for at, cells in enumerate(columns) if 2 * sum(_are_numbers([cell]) for cell in cells) > len(cells)]


def implied_field(path: str, table: Table, *, as_numbers: bool) -> int:
    """Where no column was said: the number of the only one that can be meant, or 0 for whole rows."""
    if len(table.columns) < 2:
        return 0
    places = table.layout.positions if table.layout else range(len(table.columns))
    labels = [f"{place + 1} ({name})" for place, name in zip(places, table.columns, strict=True)]
    if len(numeric := numeric_columns(table)) > 1:
        hint = f"say which: column {' or '.join(labels[index] for index in numeric)}"
        raise Failure(f"{path} has several columns of numbers", hint)
    if not as_numbers:
        note(f"by column {labels[0]}")
    elif numeric:
        note(f"by column {labels[numeric[0]]}")
        return places[numeric[0]] + 1
    return 0


def _has_figures(cells: Iterable[str]) -> bool:
    return any(re.match(r"\W*\d", cell) for cell in cells)


def _are_numbers(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.lower() not in MISSING]
    return bool(filled) and all(any(read_number(cell, mark) is not None for mark in ".,") for cell in filled)
