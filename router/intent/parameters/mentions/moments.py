"""Dates and times, written as each parameter wants them."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time
from functools import lru_cache
from itertools import islice

from router.intent.parameters import dates
from router.intent.parameters.sentence import Mention, Reading
from router.intent.parameters.slots import Slot

_FIELD = r"(?:y{2,4}|m{2,4}|dd|hh|ss)"
_LAYOUT = re.compile(rf"(?<![a-z]){_FIELD}(?:(?:[-/.:T]|,? )?{_FIELD}){{1,5}}Z?(?: ?AM/PM)?(?![a-z])", re.IGNORECASE)
_CODES = {"yyyy": "%Y", "yyy": "%Y", "yy": "%y", "mmmm": "%B", "mmm": "%b", "mm": "%m", "dd": "%d", "ss": "%S"}
_SAMPLES = {
    r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ": "%Y-%m-%dT%H:%M:%SZ",
    r"\d{4}-\d\d-\d\dT\d\d|(?i:iso.?8601.*time|time.*iso.?8601)": "%Y-%m-%dT%H:%M:%S",
    r"\d{4}-\d\d-\d\d|(?i:iso.?8601)": "%Y-%m-%d",
    r"(?i:month.day.year)": "%m-%d-%Y",
    r"(?i:day.month.year)": "%d-%m-%Y",
    r"(?i:24.hour)": "%H:%M",
}
MAX_MOMENTS = 50
_LOOKING_BACK = {"since", "自", "从"}


def moments(slot: Slot, reading: Reading) -> Iterator[Mention]:
    layout = _layout_in(slot.description) if slot.family == "name" else None
    wanted = slot.parameter.format or _parts_of(layout) or (slot.concept if slot.concept in {"date", "time"} else None)
    if wanted is None:
        return
    found = list(islice(_moments_in(reading), MAX_MOMENTS))
    joined = {index for first, last, *_ in found if last - first > 1 for index in (first, last - 1)}
    for first, last, day, clock in found:
        is_half = last - first == 1 and first in joined
        if is_half if wanted == "date-time" else last - first > 1 and (layout or slot.family == "moment"):
            continue
        said = reading.sentence.said(first, last)
        has = "date-time" if day and clock else "date" if day else "time" if clock else "nonsense"
        if (wanted == "time" and has == "date" and (layout or slot.family == "moment")) or (wanted, has) == (
            "date",
            "time",
        ):
            continue
        value = said if has == "nonsense" else _written(day, clock, said, layout, slot, reading)
        yield Mention(
            first,
            last,
            value,
            ("moment",) if has == "nonsense" else ("moment", f"{has} for {wanted}", *["suits"] * (has == wanted)),
        )


def _moments_in(reading: Reading) -> Iterator[tuple[int, int, str | None, str | None]]:
    tokens, sentence = reading.tokens, reading.sentence
    for index, token in enumerate(tokens):
        if token.value and token.kind == "time":
            yield index, index + 1, None, token.value.value
        elif token.value and token.kind == "date":
            day = _day_at(reading, index, token.value.value)
            yield index, index + 1, day, None
            for step in (1, -1):
                other = index + step * (1 + (sentence.plain(index + step) in {"at", "on", ","}))
                if day and 0 <= other < len(tokens) and (clock := tokens[other].value) and clock.kind == "time":
                    yield min(index, other), max(index, other) + 1, clock.value and day, clock.value
        elif token.kind == "quoted" and token.value:
            if moment := dates.read_moment(token.value.value, dates.now_in(reading.context)):
                clock = dates.read_time(token.value.value)
                yield index, index + 1, None if clock else moment.isoformat(), clock
        elif sentence.plain(index - 1) in _LOOKING_BACK and (
            start := dates.start_of(token.plain, dates.now_in(reading.context))
        ):
            yield index, index + 1, start.isoformat(), None


def _day_at(reading: Reading, index: int, day: str | None) -> str | None:
    """A day of a month that was given no year takes that of another date, or the one that makes sense."""
    said = reading.tokens[index].text
    if day is None or not dates.lacks_year(said):
        return day
    others = (
        re.search(r"\d{4}", token.text)
        for token in reading.tokens[max(0, index - 9) : index + 9]
        if token.kind == "date"
    )
    if year := next(filter(None, others), None):
        return year[0] + day[4:]
    is_ahead = day > dates.now_in(reading.context).isoformat()
    return f"{int(day[:4]) - 1}{day[4:]}" if is_ahead and reading.sentence.plain(index - 1) in _LOOKING_BACK else day


def _written(day: str | None, clock: str | None, said: str, layout: str | None, slot: Slot, reading: Reading) -> str:
    if slot.family == "moment":
        return clock if clock and slot.parameter.format == "time" else " ".join(filter(None, (day, clock)))
    if layout is None:
        is_full = day and not clock and re.search(r"\d{4}", said) and len(re.findall(r"\d+", said)) > 1
        return day if day and is_full else said.strip("'\"")
    try:
        moment = datetime.fromisoformat(day) if day else datetime.combine(_today(reading), time())
    except ValueError:
        return said
    return (datetime.combine(moment, time.fromisoformat(clock)) if clock else moment).strftime(layout)


def is_formal(slot: Slot) -> bool:
    """Whether the slot takes a date or a time in a set layout, and no other words."""
    return slot.concept in {"date", "time"} and _layout_in(slot.description) is not None


def _today(reading: Reading) -> date:
    return dates.now_in(reading.context).date()


@lru_cache(maxsize=1024)
def _layout_in(description: str) -> str | None:
    """The layout that a description asks for, in the codes of `strftime`."""
    if not (match := _LAYOUT.search(description)):
        return next((layout for sample, layout in _SAMPLES.items() if re.search(sample, description)), None)
    hour = "%I" if match[0].upper().endswith("AM/PM") else "%H"
    layout = re.sub("(?i)am/pm", "%p", re.sub("(?i)hh(:?)mm", rf"{hour}\1%M", match[0]))
    return re.sub(f"(?i)(?<!%){_FIELD}", lambda field: _CODES.get(field[0].lower(), hour), layout)


def _parts_of(layout: str | None) -> str | None:
    if layout is None:
        return None
    has_date, has_time = bool(re.search("%[Yymdb]", layout)), "%M" in layout
    return "date-time" if has_date and has_time else "date" if has_date else "time"
