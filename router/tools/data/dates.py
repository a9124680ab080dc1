"""Dates as spreadsheets write them."""

import re
from collections.abc import Collection
from datetime import date, datetime

from router.tools.output import note

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:$|[T ]\d)")
_LOCAL = re.compile(r"(\d\d?[/.-]\d\d?[/.-](?:\d{4}|\d\d)|\d{4}[/.]\d\d?[/.]\d\d?)([T ]\d.*)?")
_WORDED = ("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%d-%b-%y", "%b %d, %Y", "%B %d, %Y", "%Y年%m月%d日")


def is_local_date(cell: str) -> bool:
    return bool(_LOCAL.fullmatch(cell) and (_numbered(cell, True) or _numbered(cell, False)))


def iso_dates(column: str, cells: Collection[str]) -> dict[str, str] | None:
    """Each cell in ISO form, if all are dates that can be read in only one way."""
    if all(map(_ISO.match, cells)):
        return {cell: cell for cell in cells}
    if not all(map(_LOCAL.fullmatch, cells)):
        return _worded(cells)
    readings = [{cell: _numbered(cell, is_day_first) for cell in cells} for is_day_first in (True, False)]
    valid = [reading for reading in readings if all(reading.values())]
    if len(valid) == 2 and valid[0] != valid[1]:
        cell = min(cell for cell in cells if valid[0][cell] != valid[1][cell])
        note(f"{column} is counted as text: `{cell}` may have the day or the month first. Write it as 2025-01-31")
        return None
    return valid[0] if valid else None


def _numbered(cell: str, is_day_first: bool) -> str:
    """Empty if there is no such date."""
    day, _, clock = cell.replace("T", " ").partition(" ")
    first, second, third = pieces = re.split("[/.-]", day)
    if len(first) != 4:
        year = f"{datetime.strptime(third, '%y').year}" if len(third) == 2 else third
        pieces = [year, second, first] if is_day_first else [year, first, second]
    try:
        # `1.2.10` is more often a version.
        return "" if "." in day and len(day) < 8 else f"{date(*map(int, pieces))} {clock}".strip()
    except ValueError:
        return ""


def _worded(cells: Collection[str]) -> dict[str, str] | None:
    for form in _WORDED:
        try:
            return {cell: f"{datetime.strptime(cell, form):%Y-%m-%d}" for cell in cells}
        except ValueError:
            continue
    return None
