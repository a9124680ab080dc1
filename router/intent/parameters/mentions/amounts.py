"""Numbers, with their units."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from router.intent.parameters import numbers, units
from router.intent.parameters.sentence import Mention, Reading, Sentence
from router.intent.parameters.slots import Slot

_WITH_SUFFIX = re.compile(rf"({numbers.DIGITS})-?([^\d\s.,:/-][^\s]{{0,12}})?|({numbers.WORDS})-([a-z-]+)")
_RANGE = re.compile(r"(\d{1,9})[-x/:](\d{1,9})")
_MULTIPLES = {"k": 10**3, "K": 10**3, "M": 10**6, "B": 10**9, "bn": 10**9}
_ORDINALS = dict(
    zip("first second third fourth fifth sixth seventh eighth ninth tenth".split(), range(1, 11), strict=True)
)
_IDIOMS = {"single": 1, "once": 1, "double": 2, "pair": 2, "half": 0.5}
_AS_FRACTION = re.compile(r"decimal|fraction|(?:between|from) 0(?:\.0)? (?:and|to) 1(?:\.0)?\b|\b0\.\d", re.IGNORECASE)
_PERCENT = units.named("%")


class Amount(NamedTuple):
    first: int
    last: int
    number: float
    unit: units.Unit | None
    form: str


def amounts(slot: Slot, reading: Reading) -> Iterator[Mention]:
    found = reading.sentence.once(_amounts_in)
    digits = sum(amount.form in {"digits", "suffixed"} for amount in found)
    for first, last, number, unit, form in found:
        if form == "port" and "port" not in slot.name_keys:
            continue
        if number < 0 and slot.cues and "-" in slot.cues.before:
            number = -number
        elif slot.dimension == "temperature" and reading.tokens[first].text.endswith("K"):
            number = units.tidy(number / _MULTIPLES["K"])
        value = _in_unit(number, unit, slot)
        among = () if form in {"digits", "suffixed"} else (f"not digits, among {min(digits, 2)}",)
        yield Mention(first, last, value, (f"form:{form}", *among, *_agreement(value, unit, slot)))


def _amounts_in(sentence: Sentence) -> list[Amount]:
    found: list[Amount] = []
    end = 0
    for index, token in enumerate(sentence.tokens):
        for number, suffix, form in _numbers_at(sentence, index):
            following = sentence.tokens[index + 1].text if index + 1 < len(sentence.tokens) else ""
            sign = units.named(sentence.plain(index - 1)) if sentence.plain(index - 1) in "$€£¥" else None
            unit = sign or units.named({"in": "inch"}.get(suffix, suffix.partition("-")[0]) or following)
            last = index + 1 + (unit is not None and not sign and not suffix)
            if token.kind == "number" and following in {"S", "W"} and not float(number).is_integer():
                number = -number
            amount = Amount(index, index + 1, number, unit, form)
            if found and sentence.plains[end:index] in {(), ("and",)} and (whole := _joined(found[-1], amount)):
                found[-1] = whole
            else:
                found.append(amount)
            end = last
    return found


def series_in(sentence: Sentence) -> dict[int, list[int]]:
    """For each number that is one of several in a row, where all of them start."""
    runs: list[list[int]] = []
    for amount in sentence.once(_amounts_in):
        gap = sentence.plains[runs[-1][-1] + 1 : amount.first] if runs else ()
        if gap and gap[-1] in {",", "and"} and all(word in {",", "and"} or units.named(word) for word in gap):
            runs[-1].append(amount.first)
        else:
            runs.append([amount.first])
    return {first: run for run in runs if len(run) > 1 for first in run}


def _joined(large: Amount, small: Amount) -> Amount | None:
    """`1 hour 30 minutes` is one amount."""
    if not large.unit or not small.unit or large.unit.dimension != small.unit.dimension:
        return None
    if not small.unit.size or small.number * small.unit.size >= (large.unit.size or 0) or small.unit == large.unit:
        return None
    number = units.converted(large.number, large.unit, small.unit) + small.number
    return Amount(large.first, small.last, number, small.unit, "digits")


def _numbers_at(sentence: Sentence, index: int) -> Iterator[tuple[float, str, str]]:
    token = sentence.tokens[index]
    said = token.value.value if token.value and token.kind == "quoted" else token.text
    if token.value and token.kind == "number":
        yield token.value.value, "", "vague" if token.value.weak else "words" if said.isalpha() else "digits"
    elif token.value and token.kind == "time" and token.value.value:
        yield int(token.value.value[:2]), "", "hour"
    elif token.kind == "size" and (size := re.fullmatch(r"([\d.]+) ?(\w+)", said)):
        yield units.tidy(float(size[1])), size[2].lower().replace("ib", "b"), "suffixed"
    elif token.kind in {"url", "identifier"} and (
        port := re.search(r"\D[\d.]*:(\d{2,5})(?:/|$)|^(\d{2,5})/(?:tcp|udp)", said)
    ):
        yield int(port[1] or port[2]), "", "port"
    elif token.kind == "date":
        yield from _numbers_in_date(said)
    elif token.plain in _ORDINALS or token.plain in _IDIOMS:
        yield (_ORDINALS | _IDIOMS)[token.plain], "", "idiom"
    elif match := _RANGE.fullmatch(said):
        yield int(match[1]), "", "range"
    elif (said[:1].isdigit() or "-" in said) and (match := _WITH_SUFFIX.fullmatch(said)):
        number, suffix = numbers.read_number(match[1] or match[3]), match[2] or match[4] or ""
        if number is not None and token.kind not in {"path", "revision", "branch"}:
            yield (
                (units.tidy(number * _MULTIPLES[suffix]), "", "digits")
                if suffix in _MULTIPLES
                else (number, suffix, "suffixed")
            )


def _numbers_in_date(said: str) -> Iterator[tuple[float, str, str]]:
    """`the last 5 days` is a date to some parameters, and a number of days to others."""
    words = said.split()
    for index, word in enumerate(words):
        if (unit := units.named(word)) and unit.dimension in {"duration", "calendar"}:
            count = numbers.read_number(words[index - 1])
            yield count or 1, word, "period" if count else "one period"
            return
    if year := re.search(r"\d{4}", said):
        yield int(year[0]), "", "in date"


def _in_unit(number: float, unit: units.Unit | None, slot: Slot) -> float:
    if unit is None:
        return number
    if unit == _PERCENT:
        return units.tidy(number / 100) if _takes_fraction(slot) else number
    return units.converted(number, unit, slot.unit) if slot.unit else number


def _takes_fraction(slot: Slot) -> bool:
    parameter = slot.parameter
    if parameter.type == "integer" or parameter.maximum is not None:
        return parameter.type != "integer" and parameter.maximum == 1
    if parameter.json_schema is None or _AS_FRACTION.search(slot.description):
        return bool(_AS_FRACTION.search(slot.description))
    return not re.search("percent|pct|%", f"{slot.path[-1]} {slot.description}", re.IGNORECASE)


def _agreement(value: float, unit: units.Unit | None, slot: Slot) -> Iterator[str]:
    parameter, is_whole = slot.parameter, value == int(value)
    if parameter.format == "size" or (unit and unit.dimension == "data" and slot.cues):
        yield "known" if unit and unit.dimension == slot.dimension else "invalid"
    if unit and slot.dimension:
        yield "unit:same" if units.are_alike(unit.dimension, slot.dimension) else "unit:other"
    else:
        yield "unit:unasked" if unit else "unit:unsaid" if slot.dimension else "unit:none"
    is_year = is_whole and 1500 <= value <= 2100 and unit is None
    size = "year" if is_year else "fraction" if not is_whole else "small" if abs(value) <= 20 else "large"
    yield f"{size} for {parameter.type}"
    yield f"{size} for {slot.concept}"
    is_low = parameter.minimum is not None and value < parameter.minimum
    is_high = parameter.maximum is not None and value > parameter.maximum
    if is_low or is_high or (parameter.choices and str(value) not in parameter.choices):
        yield "invalid"
