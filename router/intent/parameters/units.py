"""Units of measure: which one a parameter is in, and how to get there from the one that was said."""

import re
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: float
    """In the dimension's base unit."""
    zero: float = 0.0


_DAY = 86_400
_SIZES: dict[str, dict[str, float]] = {
    "duration": {
        "ms millisecond 毫秒": 0.001, "s sec second 秒 秒钟": 1, "m min minute 分 分钟": 60, "h hr hour 小时": 3600,
        "d day 天": _DAY, "w wk week 周 星期": 7 * _DAY, "month 月": 30 * _DAY, "y yr year 年": 365 * _DAY,
    },
    "data": {
        "b byte 字节": 1, "k kb kib kilobyte": 2**10, "m mb mib meg megabyte 兆": 2**20, "g gb gib gig gigabyte": 2**30,
        "t tb tib terabyte": 2**40,
    },
    "length": {
        "mm millimeter millimetre": 0.001, "cm centimeter centimetre": 0.01, "m meter metre 米": 1,
        "k km kilometer kilometre 公里": 1000, "inch inches": 0.0254, "ft foot feet": 0.3048, "mi mile": 1609.344,
    },
    "mass": {"mg milligram": 0.001, "g gram 克": 1, "kg kilo kilogram 公斤": 1000, "lb pound": 453.59237},
    "money": {"$ € £ ¥ dollar euro buck": 1, "cent": 0.01},
    "ratio": {"% percent percentage": 0.01, "fraction decimal": 1},
    "temperature": {"c celsius centigrade": 1},
}  # fmt: skip
_UNITS = [
    (name, Unit(kind, size)) for kind, sizes in _SIZES.items() for each, size in sizes.items() for name in each.split()
]
_UNITS += [(name, Unit("temperature", 5 / 9, 32)) for name in ("f", "fahrenheit")]
_BY_DIMENSION = {(name, unit.dimension): unit for name, unit in _UNITS}
_UNAMBIGUOUS = {name: unit for name, unit in _UNITS if name not in set("bcfgkmt")}
_STATED = re.compile(
    r"(?:\b(?:in|as an?|number of|how many) |\()(?:degrees )?(?=([^\s,.;)]{1,20})(?![^\s,.;)]| per\b))"
)


def named(word: str, wanted: Unit | None = None) -> Unit | None:
    spellings = [word, word.removesuffix("s")] if len(word) > 2 else [word]
    alike = [_BY_DIMENSION.get((each, wanted.dimension)) for each in spellings] if wanted else []
    return next(filter(None, [*alike, *map(_UNAMBIGUOUS.get, spellings)]), None)


def declared(name: list[str], description: str) -> Unit | None:
    """From the words of `timeout_ms`, or from `the distance in miles`."""
    own = [word for word in reversed(name) if word.endswith("s") or (word == name[-1] and len(name) > 1)]
    words = (word for word in (*own, *_STATED.findall(description.lower())) if len(word) > 1 or word == "%")
    return next(filter(None, map(named, words)), None)


def converted(amount: float, said: Unit, wanted: Unit) -> float:
    if said == wanted:
        return amount
    if (said.size, wanted.size) == (365 * _DAY, 30 * _DAY):
        return tidy(amount * 12)
    return tidy((amount - said.zero) * said.size / wanted.size + wanted.zero)


def tidy(number: float) -> float:
    """Without the noise of binary fractions."""
    if isinstance(number, int):
        return number
    rounded = float(f"{number:.12g}")
    return int(rounded) if abs(rounded) < 1e15 and rounded.is_integer() else rounded
