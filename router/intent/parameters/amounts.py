"""Numbers as they are said: with a sign, a fraction, a unit, or several, as in `1h30m`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from router.intent.parameters import numbers, units
from router.intent.parameters.units import Unit

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_FRACTIONS = {"half": 0.5, "quarter": 0.25, "半": 0.5}
_TERM = re.compile(
    r"\s*(?:and |,? )?(?P<sign>negative |minus |负|零下|−)?(?P<money>[$€£¥])?[#!:v第]?"
    rf"(?:(?P<top>\d+)/(?P<bottom>[1-9]\d*)|(?:an? )?(?P<fraction>half|quarter|半)(?! a dozen)"
    rf"|(?P<number>(?:a )?couple(?: of)?|{numbers.SCALED}|{numbers.WORDS}|{numbers.CHINESE}|an?\b))"
    r"(?:st|nd|rd|th)?(?P<half> and a half|个?半)?(?: of)?(?: an?(?= ))?[ -]?个?(?:(?:degrees? |° ?)(?=[cfk]))?"
    r"(?P<unit>%|°|(?!and\b)[^\W\d_]+(?:/[a-z]+)?)?(?P<later_half> and a half)?",
    re.IGNORECASE,
)


class Amount(NamedTuple):
    number: float
    unit: Unit | None


def read_amount(text: str, wanted: Unit | None) -> Amount | None:
    """What the whole of `text` says. `wanted` settles whether `5m` is minutes, metres or megabytes."""
    text = text.strip().lower().removeprefix("the ")
    if text in _ORDINALS:
        return Amount(_ORDINALS.index(text) + 1, None)
    terms = list(_terms(text, wanted))
    if not terms or None in terms:
        return None
    first, *others = (term for term in terms if term)
    if not others:
        return first
    if not (first.unit and first.unit.dimension == "duration" and all(one.unit for one in others)):
        return None
    total = sum(units.converted(one.number, one.unit, first.unit) for one in others if one.unit)
    return Amount(first.number + total, first.unit)


def _terms(text: str, wanted: Unit | None) -> Iterator[Amount | None]:
    position = 0
    while position < len(text):
        if not (match := _TERM.match(text, position)) or text[match.end() : match.end() + 1] == ",":
            yield None
            return
        position, number = match.end(), _number(match)
        unit = units.named(match["money"] or match["unit"] or "", wanted)
        if (
            (unit is None or match["money"])
            and match["unit"]
            and match["unit"].isascii()
            and text[match.start("unit") - 1].isdigit()
        ):
            # A lone letter may as well be a typo, as in `4711x`.
            scale = {"k": 1000, "m": 10**6}.get(match["unit"], 1 if len(match["unit"]) > 1 else None)
            number = None if scale is None or number is None else units.tidy(number * scale)
        yield None if number is None else Amount(number, unit)


def _number(match: re.Match[str]) -> float | None:
    said = match["number"] or ""
    if match["top"]:
        number: float | None = int(match["top"]) / int(match["bottom"])
    elif match["fraction"]:
        number = _FRACTIONS[match["fraction"]]
    else:
        number = 2 if "couple" in said else 1 if said in ("a", "an") else numbers.read_number(said)
    if number is not None and (match["half"] or match["later_half"]):
        number += 0.5
    return number and (-number if match["sign"] else number)
