"""The time, here and elsewhere, and arithmetic with dates."""

import calendar
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from router.tools.output import plural
from router.tools.program import Failure, run


def now(zone: str | None = None, *, format: str | None = None) -> None:
    moment = datetime.now().astimezone(_zone(zone) if zone else None)
    forms = {"iso": moment.isoformat(timespec="seconds"), "date": f"{moment:%F}", "rfc": f"{moment:%a, %d %b %Y %T %z}"}
    print(forms[format] if format else _shown(moment, "%H:%M:%S"))


def convert(clock: str, source: str, destination: str) -> None:
    """A time of day, on the day that it is now at the source."""
    try:
        moment = datetime.combine(datetime.now(_zone(source)), time.fromisoformat(clock), _zone(source))
    except ValueError:
        raise Failure(f"`{clock}` is not a time of day", "write it as 15:30") from None
    print(_shown(moment, "%H:%M"), _shown(moment.astimezone(_zone(destination)), "%H:%M"), sep="\n")


def from_timestamp(number: str, *, zone: str | None = None) -> None:
    seconds = float(number)
    while 1e11 <= abs(seconds) < 1e20:  # past the year 5000, so it counts milliseconds or less
        seconds /= 1000
    try:
        moment = datetime.fromtimestamp(seconds).astimezone(_zone(zone) if zone else None)
    except (OverflowError, ValueError):
        raise Failure(f"{number} is too large for a timestamp") from None
    print(f"{moment:%F %T  %A}  {moment.tzinfo} ({_offset(moment)})")


def timestamp(when: str | None = None, *, zone: str | None = None, milliseconds: bool = False) -> None:
    moment = _moment(when)
    if zone and when:
        moment = moment.replace(tzinfo=_zone(zone))
    print(int(moment.timestamp() * (1000 if milliseconds else 1)))


def shift(
    when: str | None = None,
    *,
    years: int = 0,
    months: int = 0,
    weeks: int = 0,
    days: int = 0,
    hours: int = 0,
    minutes: int = 0,
    back: bool = False,
) -> None:
    """A month after January 31 is the last of February."""
    start, sign = _moment(when), -1 if back else 1
    year, month = divmod(12 * start.year + start.month - 1 + sign * (12 * years + months), 12)
    try:
        day = min(start.day, calendar.monthrange(year, month + 1)[1])
        moment = start.replace(year, month + 1, day) + sign * timedelta(weeks=weeks, days=days)
        # Days follow the calendar, but hours pass evenly across a change to summer time.
        moment = datetime.fromtimestamp(moment.timestamp() + sign * 60 * (60 * hours + minutes), moment.tzinfo)
    except (OverflowError, ValueError):
        raise Failure("that is outside the years 1 to 9999") from None
    print(f"{moment:%F{' %H:%M' if hours or minutes else ''}  %A}  (week {moment:%V}, day {int(f'{moment:%j}')})")


def between(*, start: str | None = None, end: str | None = None) -> None:
    if not (start or end):
        raise Failure("no date was said", "say one, as in `days until 2030-01-01`")
    first, last = _moment(start), _moment(end)
    if start and end and (first.time() != time() != last.time()):
        hours, minutes = divmod(round(abs(last.timestamp() - first.timestamp()) / 60), 60)
        print(plural(hours // 24, "day"), plural(hours % 24, "hour"), plural(minutes, "minute"), sep=", ")
        return
    days = (last.date() - first.date()).days
    weeks, rest = divmod(abs(days), 7)
    direction = "" if days >= 0 or (start and end) else " ago" if end else " from now"
    span = f"{first:%F} to {last:%F}; {plural(weeks, 'week')} and {plural(rest, 'day')}"
    print(f"{abs(days)} day{'s' * (abs(days) != 1)}{direction}  ({span})")


def calendar_(period: str | None = None) -> None:
    first, last = (_moment(period and period.split("/")[at]).date() for at in (0, -1))
    is_year = last - first > timedelta(days=300)
    print(calendar.calendar(first.year) if is_year else calendar.month(first.year, first.month), end="")


def _moment(text: str | None) -> datetime:
    try:
        return datetime.fromisoformat(text) if text else datetime.now()
    except ValueError:
        raise Failure(f"`{text}` is not a date", "write it as 2025-03-31") from None


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Failure(f"there is no time zone called {name}", "name one such as Europe/Paris") from None


def _shown(moment: datetime, clock: str) -> str:
    return f"{moment:{clock}  %A %Y-%m-%d}  {moment.tzinfo} ({_offset(moment)})"


def _offset(moment: datetime) -> str:
    offset = f"{moment:%z}"
    return f"UTC{offset[:3]}:{offset[3:]}"


if __name__ == "__main__":
    run(now, convert, from_timestamp, timestamp, shift, between, calendar_)
