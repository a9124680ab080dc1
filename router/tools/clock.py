"""The time, here and elsewhere."""

from datetime import datetime, time
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from router.tools.program import Failure, run


def now(zone: str | None = None) -> None:
    print(_shown(datetime.now().astimezone(_zone(zone) if zone else None), "%H:%M:%S"))


def convert(clock: str, source: str, destination: str) -> None:
    """A time of day, on the day that it is now at the source."""
    try:
        moment = datetime.combine(datetime.now(_zone(source)), time.fromisoformat(clock), _zone(source))
    except ValueError:
        raise Failure(f"`{clock}` is not a time of day", "write it as 15:30") from None
    print(_shown(moment, "%H:%M"), _shown(moment.astimezone(_zone(destination)), "%H:%M"), sep="\n")


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Failure(f"there is no time zone called {name}", "name one such as Europe/Paris") from None


def _shown(moment: datetime, clock: str) -> str:
    offset = f"{moment:%z}"
    return f"{moment:{clock}  %A %Y-%m-%d}  {moment.tzinfo} (UTC{offset[:3]}:{offset[3:]})"


if __name__ == "__main__":
    run(now, convert)
