"""Numbers as spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "-", "–", "—"})

_DECORATION = re.compile(r"^[$€£¥]\s?|(?<=^-)[$€£¥]|\s?[$€£¥%]$")
_SHAPES = {
    mark: re.compile(
        rf"[-+]?(?=[{mark}]?\d)(?:0|[1-9]\d*|[1-9]\d{{0,2}}(?:[{group}'’\s]\d{{3}})+)?(?:[{mark}]\d*)?(?:e[-+]?\d\d?)?",
        re.IGNORECASE,
    )
    for mark, group in (".,", ",.")
}


def read_number(text: str, mark: str) -> Decimal | None:
    """`mark` is the decimal mark. Digits with a leading zero are a code, and no number."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    text = _DECORATION.sub("", text)
    if not _SHAPES[mark].fullmatch(text):
        return None
    return Decimal(re.sub(rf"[^\d{mark}eE+-]", "", text).replace(mark, "."))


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
