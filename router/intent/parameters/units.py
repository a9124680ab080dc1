"""Units of measure: which one a parameter is in, and how to get there from the one that was said."""

import re
from typing import NamedTuple

from router.intent.parameters.words import parts_of


class Unit(NamedTuple):
    dimension: str
    size: float | None
    """In the dimension's base unit. None where there is no fixed rate, as between currencies."""


_SIZES: dict[str, dict[str, float | None]] = {
    "duration": {
        "ms millisecond": 0.001, "s sec second": 1, "min minute": 60, "h hr hour": 3600, "day": 86_400,
        "week": 604_800, "night": None,
    },
    "calendar": {"month": 1, "year yr": 12, "decade": 120},
    "length": {
        "nm nanometer": 1e-9, "mm millimeter": 0.001, "cm centimeter centimetre": 0.01, "m meter metre": 1,
        "km kilometer kilometre": 1000, "inch inches": 0.0254, "ft foot feet": 0.3048, "yard": 0.9144,
        "mi mile": 1609.344, "px pixel": None,
    },
    "mass": {"mg milligram": 0.001, "g gram": 1, "kg kilo kilogram": 1000, "lb pound": 453.59237, "oz ounce": 28.3495},
    "volume": {"ml milliliter": 0.001, "l liter litre": 1, "gallon cup": None},
    "data": {"byte": 1, "kb kilobyte": 2**10, "mb megabyte": 2**20, "gb gigabyte": 2**30, "tb terabyte": 2**40},
    "speed": {"m/s km/h kph mph": None},
    "acceleration": {"m/s^2 m/s2 m/s²": None},
    "area": {"square sq sqft sq.ft acre": None},
    "temperature": {"° degree celsius fahrenheit kelvin": None},
    "money": {"$ € £ ¥ dollar usd euro eur buck": None},
    "ratio": {"% percent percentage": None},
}  # fmt: skip
_SI = {
    "F": "farad", "H": "henry henries", "V": "volt", "A": "amp ampere", "W": "watt", "Hz": "hertz", "J": "joule",
    "Pa": "pascal", "Ω": "ohm", "N": "newton", "C": "coulomb",
}  # fmt: skip
_PREFIXES = {
    "p pico": 1e-12, "n nano": 1e-9, "µ micro": 1e-6, "μ micro": 1e-6, "u micro": 1e-6, "m milli": 1e-3, " ": 1,
    "k kilo": 1e3, "M mega": 1e6, "G giga": 1e9,
}  # fmt: skip
_IMPLIED = {
    "duration": "duration time period timeout interval delay term",
    "length": "distance length height width radius depth diameter altitude",
    "mass": "mass weight",
    "speed": "speed velocity",
    "acceleration": "acceleration gravity",
    "area": "area",
    "temperature": "temperature temp angle",
    "money": "price cost amount budget salary income fee balance payment revenue investment principal",
    "ratio": "rate ratio probability percent percentage yield share",
}
_DIMENSION_OF = {word: dimension for dimension, words in _IMPLIED.items() for word in words.split()}
_STATED = re.compile(r"(?:\bin |\bnumber of |\()(?:the )?(?=([^\s,.;)]{1,20})(?![^\s,.;)]| per\b))", re.IGNORECASE)


def _all_units() -> dict[str, Unit]:
    found: dict[str, Unit] = {}
    for symbol, names in _SI.items():
        for prefixes, size in _PREFIXES.items():
            short, long = prefixes.split(" ")
            found |= dict.fromkeys((short + symbol, *(long + name for name in names.split())), Unit(symbol, size))
    for dimension, sizes in _SIZES.items():
        found |= {name: Unit(dimension, size) for names, size in sizes.items() for name in names.split()}
    return found


_UNITS = _all_units()


def named(word: str) -> Unit | None:
    singular = word.lower().removesuffix("s") if len(word) > 2 else word
    return _UNITS.get(word) or _UNITS.get(word.lower() if len(word) > 1 else "") or _UNITS.get(singular)


def declared(name: str, description: str) -> Unit | None:
    """From `timeout_ms`, or `the distance in miles`."""
    words = [*(part for part in parts_of(name)[-1:] if len(part) > 1 and part != "min"), *_STATED.findall(description)]
    # A lone letter is as likely the quantity's symbol: `the capacitance (C) in farads`.
    return next(filter(None, map(named, sorted(words, key=lambda word: len(word) == 1))), None)


def implied(name: str, description: str) -> str | None:
    words = [*reversed(parts_of(name)), *parts_of(description)]
    return next((_DIMENSION_OF[word] for word in words if word in _DIMENSION_OF), None)


def are_alike(one: str, other: str) -> bool:
    return one == other or {one, other} == {"duration", "calendar"}


def converted(amount: float, said: Unit, wanted: Unit) -> float:
    if (said.dimension, wanted.dimension) == ("calendar", "duration") and said.size:
        days = 365 * said.size / 12 if said.size >= 12 else 30
        said = Unit("duration", days * 86_400)
    if said.dimension != wanted.dimension or not said.size or not wanted.size or said.size == wanted.size:
        return amount
    return tidy(amount * said.size / wanted.size)


def tidy(number: float) -> float:
    """Without the noise of binary fractions."""
    if isinstance(number, int):
        return number
    rounded = float(f"{number:.12g}")
    return int(rounded) if abs(rounded) < 1e12 and rounded.is_integer() else rounded
