"""Numbers in digits, English words and Chinese."""

import math
import re

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_UNITS = {word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_IDIOMS = {"couple": 2, "twice": 2, "half a dozen": 6}
_CHINESE_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"两": 2}
_CHINESE_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10_000}

_SCALE = "|".join(_SCALES)
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(list(_UNITS)[1:10])}))?|{'|'.join(_UNITS)})\b"

DIGITS = r"[-+]?(?:\d{1,3}(?:,\d{3}){1,6}(?!\d)|\d{1,30}|(?=\.\d))(?:\.\d{1,30})?(?:[eE][-+]?\d{1,3})?"
WORDS = (
    rf"(?:{'|'.join(_IDIOMS)}|(?:{_BELOW_100}|a(?= (?:{_SCALE})))(?: (?:{_SCALE})(?: (?:and )?{_BELOW_100})?){{0,4}})"
)
CHINESE = f"[{''.join(_CHINESE_DIGITS)}十][{''.join(_CHINESE_DIGITS | _CHINESE_SCALES)}]{{0,8}}"
SCALED = rf"{DIGITS}(?: (?:{_SCALE}))?"

_NUMBER = re.compile(rf"(?P<digits>{DIGITS})(?: (?P<scale>{_SCALE}))?|(?P<words>{WORDS})|{CHINESE}", re.IGNORECASE)


def read_number(text: str) -> int | float | None:
    """The number that the whole of `text` spells."""
    if not (match := _NUMBER.fullmatch(text.strip().lower())):
        return None
    if match["digits"]:
        return _from_digits(match["digits"].replace(",", ""), _SCALES.get(match["scale"], 1))
    return _from_words(match[0]) if match["words"] else _from_chinese(match[0])


def _from_digits(digits: str, scale: int) -> int | float | None:
    if digits.lstrip("+-").isdecimal():
        return int(digits) * scale
    number = float(digits) * scale
    if not math.isfinite(number):
        return None
    return number if scale == 1 else round(number)


def _from_words(text: str) -> int:
    if text in _IDIOMS:
        return _IDIOMS[text]
    total = group = 0
    for word in re.split("[ -]", text):
        if (scale := _SCALES.get(word)) is None:
            group += _UNITS.get(word, 0) + _TENS.get(word, 0)
        elif scale < 1000:
            group = (group or 1) * scale
        else:
            total, group = total + (group or 1) * scale, 0
    return total + group


def _from_chinese(text: str) -> int:
    total = pending = 0
    for character in text:
        if (scale := _CHINESE_SCALES.get(character)) is None:
            pending = pending * 10 + _CHINESE_DIGITS[character]
        elif character == "万":
            total, pending = (total + pending) * scale, 0
        else:
            total, pending = total + (pending or 1) * scale, 0
    return total + pending
