"""Dates and times of day, as people say them."""

import calendar
import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from router.core.context import Context
from router.intent.parameters import numbers

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_AHEAD = {
    "the day before yesterday": -2, "the day after tomorrow": 2, "yesterday": -1, "last night": -1, "today": 0,
    "tonight": 0, "this morning": 0, "tomorrow": 1,
    "前天": -2, "昨天": -1, "昨日": -1, "今天": 0, "今日": 0, "明天": 1, "昨晚": -1, "今晚": 0, "后天": 2,
}  # fmt: skip
_UNITS = {
    "minute": "minute", "min": "minute", "hour": "hour", "hr": "hour", "day": "day", "week": "week", "month": "month",
    "year": "year",
    "分钟": "minute", "小时": "hour", "天": "day", "周": "week", "星期": "week", "月": "month", "年": "year",
}  # fmt: skip
_STEPS = {"last": -1, "this": 0, "next": 1, "上": -1, "去": -1, "这": 0, "本": 0, "今": 0, "下": 1, "明": 1}

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:(?:, ?| )(?:of )?(?P<year>\d{4}))?"
_COUNT = rf"(?P<count>\d{{1,5}}|(?:a )?couple(?: of)?|{numbers.WORDS}|an?|{numbers.CHINESE})"
_UNIT = rf"个?(?P<unit>{'|'.join(_UNITS)})s?"
_START, _END = r"(?<![A-Za-z0-9_/.-])", r"(?![A-Za-z0-9_/]|[.-][A-Za-z0-9])"

Moment = date | datetime
_Reader = Callable[[re.Match[str], datetime], Moment]


def now_in(context: Context) -> datetime:
    """The time where the request was made."""
    try:
        return datetime.now(ZoneInfo(context.env["TZ"].removeprefix(":")))
    except (KeyError, ValueError, OSError):
        return datetime.now()


def _calendar_date(match: re.Match[str], now: datetime) -> Moment:
    parts = match.groupdict()
    month = int(parts["month"]) if parts["month"].isdecimal() else _MONTHS.index(parts["month"][:3].lower()) + 1
    return date(int(parts["year"] or now.year), month, int(parts.get("day") or 1))


def _slashed_date(match: re.Match[str], _: datetime) -> Moment:
    month, day = int(match["month"]), int(match["day"])
    return date(int(match["year"]), *((day, month) if month > 12 else (month, day)))


def _timestamp(match: re.Match[str], _: datetime) -> Moment:
    return datetime.fromisoformat(match[0].upper())


def _named_day(match: re.Match[str], now: datetime) -> Moment:
    return now.date() + timedelta(_DAYS_AHEAD[match["name"].lower()])


def _weekday(match: re.Match[str], now: datetime) -> Moment:
    """A bare weekday is the latest one, today included."""
    name, step = match["name"].lower(), _STEPS.get((match["step"] or "").lower())
    ahead = (WEEKDAYS.index(name) if name.isascii() else min("一二三四五六日天".index(name), 6)) - now.weekday()
    if step is None:
        return now.date() - timedelta(-ahead % 7)
    if step == 0 or not name.isascii():
        return now.date() + timedelta(ahead + 7 * step)
    return now.date() + timedelta(step * (step * ahead % 7 or 7))


def _period(match: re.Match[str], now: datetime) -> Moment:
    """The first day of a calendar week, month or year."""
    unit, today = _UNITS[match["unit"].lower()], now.date()
    first = {"week": today - timedelta(today.weekday()), "month": today.replace(day=1), "year": date(today.year, 1, 1)}
    return _shifted(datetime.combine(first[unit], time()), unit, _STEPS[match["step"].lower()])


def _offset(sign: int) -> _Reader:
    def read(match: re.Match[str], now: datetime) -> Moment:
        said = (match["count"] or "").lower()
        count = 2 if "couple" in said else numbers.read_number(said)
        return _shifted(now, _UNITS[match["unit"].lower()], sign * int(1 if count is None else count))

    return read


def _shifted(start: datetime, unit: str, count: int) -> Moment:
    if unit in {"minute", "hour"}:
        return start.replace(microsecond=0) + timedelta(**{f"{unit}s": count})
    if unit in {"day", "week"}:
        return start.date() + timedelta(**{f"{unit}s": count})
    year, month = divmod(start.year * 12 + start.month - 1 + count * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1]))


# Each group is under a few letters that all its forms have. Compiling them all would slow a cold start by a tenth.
_FORMS: dict[str, tuple[tuple[str, _Reader], ...]] = {
    r"\d[-/.]\d": (
        (r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?(?:Z|[+-]\d\d:?\d\d)?(?! ?[ap]m)", _timestamp),
        (r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)", _calendar_date),
        (r"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/](?P<year>\d{4})", _slashed_date),
    ),
    "|".join([*_MONTHS, "月"]): (
        (rf"{_MONTH}(?: (?:the )?|(?<=\.)){_DAY}{_YEAR}", _calendar_date),
        (rf"{_DAY} (?:of )?{_MONTH}{_YEAR}", _calendar_date),
        (rf"{_MONTH},? (?:of )?(?P<year>\d{{4}})", _calendar_date),
        (r"(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?[日号]", _calendar_date),
    ),
    "day|night|morning|morrow|[天日晚周期拜]": (
        (rf"(?P<name>{'|'.join(_DAYS_AHEAD)})(?:['’]?s)?", _named_day),
        (rf"(?:(?P<step>last|this|next) )?(?P<name>{'|'.join(WEEKDAYS)})", _weekday),
        (r"(?P<step>[上这本下])?个?(?:周|星期|礼拜)(?P<name>[一二三四五六日天])(?![共些])", _weekday),
    ),
    "|".join(_UNITS): (
        (rf"{_COUNT} ?{_UNIT}(?: ago| back|[以之]?[前内])", _offset(-1)),
        (
            rf"(?:(?<=older than )|(?<=newer than )|(?<=changed in )|(?<=touched in )|(?<=modified in ))"
            rf"{_COUNT} ?{_UNIT}",
            _offset(-1),
        ),
        (rf"(?:the (?:last|past) |past |last (?!week|month|year)|最近|过去|近) ?(?:{_COUNT} ?)?{_UNIT}", _offset(-1)),
        (rf"{_COUNT} ?{_UNIT}(?: from (?:now|today)|[以之]?后)", _offset(1)),
        (r"(?P<step>last|this|next) (?P<unit>week|month|year)(?:['’]?s)?", _period),
        (r"(?P<step>[上这本下去今明])个?(?P<unit>周|星期|月|年)", _period),
    ),
}

_TIME = re.compile(
    rf"{_START}(?:(?P<hour>\d\d?|{numbers.WORDS})(?:[:.](?P<minute>\d\d))?(?::\d\d)? ?"
    r"(?:(?P<half>[ap])(?:m|\.m\.?)|o['’]?clock(?: in the (?P<part>morning|afternoon|evening))?"
    r"|in the (?P<part2>morning|afternoon|evening))"
    r"|(?P<hour24>\d\d?):(?P<minute24>\d\d)(?::\d\d)?|(?P<name>noon|midday|midnight))(?![A-Za-z0-9_/]|:\d)",
    re.IGNORECASE,
)
_CHINESE_TIME = (
    rf"(?P<part>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?<!\d)"
    rf"(?P<hour>\d\d?|(?(part){numbers.CHINESE}|(?!一点){numbers.CHINESE}))"
    rf" ?点钟?(?:(?P<half>半)|(?P<minute>\d\d?|{numbers.CHINESE})分?)?"
)


@cache
def _compiled(form: str) -> re.Pattern[str]:
    return re.compile(rf"{_START}(?:{form})(?:(?<=[^\x00-\x7f])|{_END})", re.IGNORECASE)


def find_dates(text: str, now: datetime) -> list[tuple[int, int, Moment | None]]:
    """Each date's span and value, longest first. One that no calendar has is None."""
    forms = [form for letters, group in _FORMS.items() if re.search(letters, text.lower()) for form in group]
    found: list[tuple[int, int, Moment | None]] = []
    for form, read in forms:
        for match in _compiled(form).finditer(text):
            try:
                found.append((*match.span(), read(match, now)))
            except (ValueError, OverflowError, KeyError):
                found.append((*match.span(), None))
    return sorted(found, key=lambda one: one[0] - one[1])


def find_times(text: str) -> list[tuple[int, int, str | None]]:
    """Each time of day, as HH:MM. One that no clock shows is None."""
    found = [(*match.span(), _english_time(match)) for match in _TIME.finditer(text)]
    if "点" in text:
        found += [(*match.span(), _chinese_time(match)) for match in re.finditer(_CHINESE_TIME, text)]
    return found


def _english_time(match: re.Match[str]) -> str | None:
    if match["name"]:
        return "00:00" if match["name"].lower() == "midnight" else "12:00"
    hour = int(numbers.read_number(match["hour"] or match["hour24"]) or 0)
    if half := (match["half"] or match["part"] or match["part2"] or "").lower():
        morning = half in {"a", "morning"}
        if hour <= 12:
            hour = hour % 12 + (0 if morning else 12)
        elif morning:
            return None
    return _clock(hour, int(match["minute"] or match["minute24"] or 0))


def _chinese_time(match: re.Match[str]) -> str | None:
    hour = int(numbers.read_number(match["hour"]) or 0)
    if hour == 12 and match["part"] in {"凌晨", "晚上"}:
        hour = 0
    elif hour < 11 + (match["part"] != "中午") and match["part"] in {"中午", "下午", "傍晚", "晚上"}:
        hour += 12
    return _clock(hour, 30 if match["half"] else int(numbers.read_number(match["minute"] or "0") or 0))


def _clock(hour: int, minute: int) -> str | None:
    return f"{hour:02}:{minute:02}" if hour < 24 and minute < 60 else None


def read_time(text: str) -> str | None:
    if (hour := numbers.read_number(text)) is not None:
        return _clock(hour, 0) if isinstance(hour, int) and hour >= 0 else None
    return next((clock for start, end, clock in find_times(text) if text[start:end].strip() == text), None)


def read_moment(text: str, now: datetime) -> Moment | None:
    """The date, the time today, or both, that the whole of `text` says."""
    if text.lower() in ("now", "right now", "现在"):
        return now.replace(microsecond=0)
    dates = find_dates(text, now)
    start, end, day = dates[0] if dates else (0, 0, now.date())
    rest = re.sub(r"\b(?:at|on|the)\b|,", "", f"{text[:start]} {text[end:]}", flags=re.IGNORECASE).strip()
    if not rest or (dates and rest.lower() in ("morning", "night")):
        return day if dates else None
    if day is None or rest.isdecimal() or not (clock := read_time(rest)):
        return None
    return datetime.combine(day, time.fromisoformat(clock))


def start_of(period: str, now: datetime) -> date | None:
    """The first day of a year, or of the latest month of that name."""
    if re.fullmatch(r"(?:19|20)\d\d", period):
        return date(int(period), 1, 1)
    if not re.fullmatch(_MONTH, period):
        return None
    month = _MONTHS.index(period[:3]) + 1
    return date(now.year - (month > now.month), month, 1)


def read_period(text: str, now: datetime) -> tuple[Moment, Moment] | None:
    """The start and the end of a year, a month, a week or a day, or of the time since some moment."""
    first, slash, last = text.partition("/")
    if slash and "T" in first and (start := read_moment(first, now)) and (end := read_moment(last, now)):
        return start, end
    said = text.lower().removesuffix("年")
    if start := start_of(said.removeprefix("last "), now):
        unit = "year" if said.isdecimal() else "month"
    elif (start := read_moment(text, now)) is None:
        return None
    elif re.search(r"past|last (?!week|month|year|night|\w+day)|最近|过去", said) or isinstance(start, datetime):
        return start, now.replace(microsecond=0)
    elif named := re.search(r"(?:last|this|next) (week|month|year)|[上这本下去今明]个?(周|星期|月|年)$", said):
        unit = _UNITS[named[1] or named[2]]
    else:
        unit = "month" if re.fullmatch(rf"{_MONTH},? (?:of )?\d{{4}}", said) else "day"
    return start, _shifted(datetime.combine(start, time()), unit, 1)


def end_of(said: str, start: Moment, now: datetime) -> Moment:
    """The last second of the day, week, month or year that was said. A time of day stays as it is."""
    if isinstance(start, datetime) or not (period := read_period(said, now)) or isinstance(period[1], datetime):
        return start
    return datetime.combine(start + (period[1] - period[0]), time()) - timedelta(seconds=1)


def lacks_year(said: str) -> bool:
    """Whether a date names its month and not its year."""
    return bool(re.search(rf"\b{_MONTH}(?![a-z])|\d ?月", said, re.IGNORECASE)) and not re.search(r"\d{4}", said)


def as_timestamp(moment: Moment, now: datetime) -> str:
    """ISO 8601 with an offset. A day starts at local midnight."""
    instant = moment if isinstance(moment, datetime) else datetime.combine(moment, time())
    if instant.tzinfo is None:
        instant = instant.replace(tzinfo=now.tzinfo) if now.tzinfo else instant.astimezone()
    return instant.isoformat()
