"""Dates and times, written as each parameter wants them."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from router.intent.parameters import dates
from router.intent.parameters.sentence import Mention, Reading
from router.intent.parameters.slots import Slot
from router.intent.parameters.words import parts_of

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
_SINCE = {"since", "自", "从"}
_PAST = {*_SINCE, "was", "were", "did", "ago", "older", "newer", "created", "changed", "modified", "happened"}
_SPANNING = {"than", "over", "within", "for", "in"}


class Said(NamedTuple):
    """With neither a day nor a clock, it is one that no calendar has."""

    first: int
    last: int
    day: str | None = None
    clock: str | None = None

    @property
    def parts(self) -> str:
        return "date-time" if self.day and self.clock else "date" if self.day else "time" if self.clock else "nonsense"


def moments(slot: Slot, reading: Reading) -> Iterator[Mention]:
    layout = _layout_in(slot.description) if slot.family == "name" else None
    wanted = slot.parameter.format or _parts_of(layout) or slot.concept
    if wanted not in {"date", "time", "date-time"}:
        return
    found = list(islice(_moments_in(slot, reading), MAX_MOMENTS))
    is_strict = layout is not None or slot.family == "moment"
    if wanted == "date-time":
        halves = {index for one in found if one.parts == "date-time" for index in (one.first, one.last - 1)}
        found = [one for one in found if one.parts == "date-time" or one.first not in halves]
    elif is_strict:
        found = [one for one in found if one.parts in {wanted, "nonsense"}]
    for one in found:
        text = reading.sentence.said(one.first, one.last)
        if one.parts == "nonsense":
            yield Mention(one.first, one.last, text, ("moment",))
        else:
            tags: tuple[str, ...] = (
                "moment",
                f"{one.parts} for {wanted}",
                f"moment in digits:{not text.replace(' ', '').isalpha()}",
            )
            tags += ("suits",) if one.parts in wanted else ()
            value = " ".join(filter(None, one[2:])) if slot.family == "moment" else _written(one, text, layout, reading)
            yield Mention(one.first, one.last, value, tags)


def _moments_in(slot: Slot, reading: Reading) -> Iterator[Said]:
    now = dates.now_in(reading.context)
    for index, token in enumerate(reading.tokens):
        value, before = token.value.value if token.value else None, reading.key(index - 1)
        if token.kind == "time":
            yield Said(index, index + 1, clock=value)
        elif token.kind == "date":
            day = Said(index, index + 1, value and _day_meant(slot, reading, index, value))
            yield from (day, *_with_times(day, reading))
        elif token.kind == "quoted" and value and (moment := dates.read_moment(value, now)):
            clock = dates.read_time(value)
            yield Said(index, index + 1, None if clock else moment.isoformat(), clock)
        elif reading.sentence.plain(index - 1) in _SINCE and (start := dates.start_of(token.plain, now)):
            yield Said(index, index + 1, start.isoformat())
        elif before in _SPANNING and slot.family == "moment" and index + 1 < len(reading.tokens):
            way = "from now" if before == "in" and not _looks_back(slot, reading) else "ago"
            if moment := dates.read_moment(f"{reading.sentence.said(index, index + 2)} {way}", now):
                yield Said(index, index + 2, moment.isoformat())


def _with_times(day: Said, reading: Reading) -> Iterator[Said]:
    for step in (1, -1):
        other = day.first + step * (1 + (reading.key(day.first + step) in {"at", "on", ","}))
        clock = reading.tokens[other].value if 0 <= other < len(reading.tokens) else None
        if day.day and clock and clock.kind == "time" and clock.value:
            yield Said(min(day.first, other), max(day.first, other) + 1, day.day[:10], clock.value)


def _day_meant(slot: Slot, reading: Reading, index: int, day: str) -> str:
    """A bare weekday, or a date with no year, lies on the side of today that the request looks to."""
    token, today = reading.tokens[index], dates.now_in(reading.context).date()
    if token.plain in dates.WEEKDAYS and not _looks_back(slot, reading):
        return (today + timedelta((date.fromisoformat(day) - today).days % 7)).isoformat()
    if not dates.lacks_year(token.text):
        return day
    nearby = " ".join(other.text for other in reading.tokens[max(0, index - 9) : index + 9] if other.kind == "date")
    if year := re.search(r"\d{4}", nearby):
        return year[0] + day[4:]
    return f"{today.year - 1}{day[4:]}" if day > today.isoformat() and _looks_back(slot, reading) else day


def _looks_back(slot: Slot, reading: Reading) -> bool:
    return not _PAST.isdisjoint((*parts_of(slot.path[-1]), *reading.sentence.plains))


def _written(said: Said, text: str, layout: str | None, reading: Reading) -> str:
    if layout is None:
        is_full = said.parts == "date" and re.search(r"\d{4}", text) and len(re.findall(r"\d+", text)) > 1
        return said.day if said.day and is_full else text.strip("'\"")
    try:
        moment = datetime.fromisoformat(said.day) if said.day else dates.now_in(reading.context)
    except ValueError:
        return text
    return (datetime.combine(moment, time.fromisoformat(said.clock)) if said.clock else moment).strftime(layout)


def is_formal(slot: Slot) -> bool:
    """Whether the slot takes a date or a time in a set layout, and no other words."""
    return slot.concept in {"date", "time"} and _layout_in(slot.description) is not None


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
