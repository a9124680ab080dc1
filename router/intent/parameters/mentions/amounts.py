"""Numbers, with their units."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from router.intent.parameters import numbers, units
from router.intent.parameters.sentence import WORDING, Mention, Reading, Sentence
from router.intent.parameters.slots import Slot

_WITH_SUFFIX = re.compile(rf"({numbers.DIGITS})-?([^\d\s.,:/-][^\s]{{0,12}})?|({numbers.WORDS})-([a-z-]+)")
_RANGE = re.compile(r"(\d{1,9})[-x/:](\d{1,9})")
_PORT = re.compile(r"(?:\w+://)?(?:[a-z][\w.-]*|[\d.]{7,15}):(\d{2,5})/?|(\d{2,5})/(?:tcp|udp)", re.IGNORECASE)
_WITH_LETTER = re.compile(r"(\d{1,15}(?:\.\d{1,6})?)([A-Za-z])")
_LETTERS: dict[tuple[str | None, str], str] = {
    ("data", "k"): "kb", ("data", "m"): "mb", ("data", "g"): "gb", ("data", "t"): "tb", ("duration", "m"): "minute",
    ("duration", "d"): "day", ("duration", "w"): "week", ("temperature", "k"): "kelvin",
}  # fmt: skip
_IN_DIGITS = {"digits", "suffixed"}
_MULTIPLES = {"k": 10**3, "K": 10**3, "M": 10**6, "B": 10**9, "bn": 10**9}
_ORDINALS = dict(
    zip(
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"],
        range(1, 11),
        strict=True,
    )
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
    digits = min(sum(amount.form in _IN_DIGITS for amount in found), 2)
    for amount in found:
        number, unit = _as_meant(amount, slot, reading)
        is_too_fine = unit and slot.unit and (unit.dimension, slot.unit.dimension) == ("duration", "calendar")
        if not is_too_fine and (amount.form != "port" or "port" in slot.name_keys):
            value = _in_unit(number, unit, slot)
            among = () if amount.form in _IN_DIGITS else (f"not digits, among {digits}",)
            tags = (f"form:{amount.form}", *among, *_agreement(value, unit, slot))
            yield Mention(amount.first, amount.last, value, tags)


def _as_meant(amount: Amount, slot: Slot, reading: Reading) -> tuple[float, units.Unit | None]:
    """`10M` is ten million, ten megabytes or ten minutes, by what is asked for; in `head -5`, the dash is no minus."""
    said, minimum = reading.tokens[amount.first].text, slot.parameter.minimum
    if (match := _WITH_LETTER.fullmatch(said)) and (unit := _LETTERS.get((slot.dimension, match[2].lower()))):
        return units.tidy(float(match[1])), units.named(unit)
    is_option = reading.word_class(amount.first - 1) == WORDING and reading.key(amount.first - 1) not in slot.name_keys
    if amount.number < 0 and is_option and minimum is not None and minimum >= 0:
        return -amount.number, amount.unit
    return amount.number, amount.unit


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
    """Each number with its suffix and its form."""
    token = sentence.tokens[index]
    if token.value is None:
        if token.plain in _ORDINALS or token.plain in _IDIOMS:
            yield (_ORDINALS | _IDIOMS)[token.plain], "", "idiom"
        elif not token.text.isalpha():
            yield from _numbers_in_word(token.text)
    elif token.kind == "number":
        yield token.value.value, "", "vague" if token.value.weak else "words" if token.text[0].isalpha() else "digits"
    elif token.kind == "time" and token.value.value:
        yield int(token.value.value[:2]), "", "hour"
    elif token.kind == "date":
        yield from _numbers_in_date(token.text)
    elif token.kind == "size":
        yield from _numbers_in_word(token.plain.replace(" ", "").replace("ib", "b"))
    elif token.kind in {"quoted", "identifier", "url"}:
        yield from _numbers_in_word(token.value.value)


def _numbers_in_word(word: str) -> Iterator[tuple[float, str, str]]:
    if match := _PORT.fullmatch(word):
        yield int(match[1] or match[2]), "", "port"
    elif match := _RANGE.fullmatch(word):
        yield int(match[1]), "", "range"
    elif (match := _WITH_SUFFIX.fullmatch(word)) and (number := numbers.read_number(match[1] or match[3])) is not None:
        suffix = match[2] or match[4] or ""
        if suffix in _MULTIPLES:
            yield units.tidy(number * _MULTIPLES[suffix]), "", "digits"
        else:
            yield number, suffix, "suffixed"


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
