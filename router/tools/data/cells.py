"""Numbers, dates and names, as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from datetime import UTC, date, datetime
from decimal import Decimal

from router.tools.program import Failure

MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "-", "–", "—"})

_DECORATION = re.compile(r"^[$€£¥]\s?|(?<=^-)[$€£¥]|\s?[$€£¥%]$")
_SHAPES = {
    mark: re.compile(
        rf"[-+]?(?=[{mark}]?\d)(?:0|[1-9]\d*|[1-9]\d{{0,2}}(?:[{group}'’\s]\d{{3}})+)?(?:[{mark}]\d*)?(?:e[-+]?\d\d?)?",
        re.IGNORECASE,
    )
    for mark, group in (".,", ",.")
}
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:$|[T ]\d)")
_LOCAL = re.compile(r"(\d\d?[/.-]\d\d?[/.-](?:\d{4}|\d\d)|\d{4}[/.]\d\d?[/.]\d\d?)([T ]\d.*)?")
_WORDED = ("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%d-%b-%y", "%b %d %Y", "%B %d %Y", "%Y年%m月%d日")


def read_number(text: str, mark: str) -> Decimal | None:
    """`mark` is the decimal mark. Digits with a leading zero are a code, and no number."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    text = _DECORATION.sub("", text)
    if not _SHAPES[mark].fullmatch(text):
        return None
    return Decimal(re.sub(rf"[^\d{mark}eE+-]", "", text).replace(mark, "."))


def units_of(cells: Iterable[str]) -> list[str]:
    """The currency and percent signs that `read_number` leaves out."""
    return sorted({sign for cell in cells for sign in re.findall("[$€£¥%]", unicodedata.normalize("NFKC", cell))})


def require_one_unit(column: str, cells: Iterable[str]) -> None:
    if len(units := units_of(cells)) > 1:
        hint = "convert them to one unit, or take the rows of one"
        raise Failure(f"{column} mixes {' and '.join(units)}, which can't be added or compared", hint)


def marks_shown_by(cells: Iterable[str]) -> set[str]:
    """The decimal marks of those cells that can be read in only one way."""
    marks: set[str] = set()
    for cell in cells:
        if "," in cell or "." in cell:
            fitting = [mark for mark in ".," if read_number(cell, mark) is not None]
            marks.update(fitting if len(fitting) == 1 else ())
    return marks


def exact_number(text: str, mark: str) -> int | float | None:
    """The number, if writing it again gives the same digits in any JSON reader. `007` and `3.10` stay text."""
    if not re.fullmatch(rf"-?\d{{1,15}}(?:[{mark}]\d+)?", text):
        return None
    number = float(text.replace(mark, ".")) if mark in text else int(text)
    return number if str(number) == text.replace(mark, ".") else None


def figure(number: Decimal) -> str:
    """To four places, or four digits where it is small."""
    text = f"{number:.4f}" if abs(number) >= 1 else f"{Decimal(f'{number:.4g}'):f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def are_versions(name: str, cells: Iterable[str]) -> bool:
    """`1.10` alone may be a price. The column's name settles it, or a third part that no date or amount has."""
    filled = [cell.strip() for cell in cells if cell.strip().lower() not in MISSING]
    if not all(re.fullmatch(r"v?\d+(?:\.\d+)*", cell) for cell in filled) or all(map(is_local_date, filled)):
        return False
    is_named = re.search(r"(?:(?i:(?<![a-z])(?:ver|version|release)s?)|Version|版本号?)$", name)
    if is_named:  # whole numbers are in order as they are
        return not all(map(str.isdecimal, filled))
    return any(read_number(cell, ",") is None for cell in filled if cell.count(".") > 1 or "v" in cell)


def is_local_date(cell: str) -> bool:
    return bool(_LOCAL.fullmatch(cell) and (_numbered(cell, True) or _numbered(cell, False)))


def iso_dates(column: str, cells: Collection[str]) -> dict[str, str] | None:
    """Each cell in ISO form, earliest first, if all are dates. It fails where their order can't be told."""
    dates = _in_iso_form(column, cells)
    return dates and dict(sorted(dates.items(), key=lambda item: (_instant(column, item[1]), item[0])))


def _instant(column: str, text: str) -> datetime:
    """A time without an offset counts as UTC."""
    clock = re.sub(r"^(?=\d:)|\s*(?:UTC|GMT)|\s", lambda found: "" if found[0] else "0", text[11:].upper())
    try:
        if half := re.fullmatch(r"(\d\d?)(.*)([AP])M(.*)", clock):
            clock = f"{int(half[1]) % 12 + 12 * (half[3] == 'P'):02}{half[2]}{half[4]}"
        moment = datetime.fromisoformat(f"{text[:10]} {clock}".strip())
    except ValueError:
        raise Failure(f"`{text}` in {column} can't be read as a time", "write it as 2025-01-31 14:30+01:00") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _in_iso_form(column: str, cells: Collection[str]) -> dict[str, str] | None:
    if all(map(_ISO.match, cells)):
        return {cell: cell for cell in cells}
    if not all(map(_LOCAL.fullmatch, cells)):
        return _worded(cells)
    readings = [{cell: _numbered(cell, is_day_first) for cell in cells} for is_day_first in (True, False)]
    valid = [reading for reading in readings if all(reading.values())]
    if len(valid) == 2 and valid[0] != valid[1]:
        cell = min(cell for cell in cells if valid[0][cell] != valid[1][cell])
        raise Failure(f"`{cell}` in {column} may have the day or the month first", "write it as 2025-01-31")
    return valid[0] if valid else None


def _numbered(cell: str, is_day_first: bool) -> str:
    """Empty if there is no such date."""
    day, _, clock = re.sub(r"(?<=\d)T", " ", cell).partition(" ")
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
            return {cell: f"{datetime.strptime(cell.replace(',', ''), form):%Y-%m-%d}" for cell in cells}
        except ValueError:
            continue
    return None


def plain(name: str) -> str:
    """Without case, separators and plural."""
    name = re.sub(r"[\s_-]+", "", name.casefold())
    return re.sub(r"(?:(?<=ss)es|(?<=us)es|(?<!s)(?<!u)s)$", "", re.sub("ies$", "y", name))


def closest_name(said: str, names: Iterable[str]) -> str | None:
    """The name itself, or the only one that is spelt another way or has it as one of its words."""
    ways: list[Callable[[str], bool]] = [
        lambda name: name == said,
        lambda name: plain(name) == plain(said),
        lambda name: plain(said) in map(plain, re.split(r"[\W_]+", name)),
    ]
    names = list(names)
    return next((found[0] for fits in ways if len(found := list(filter(fits, names))) == 1), None)
