"""From the words of a sentence to a parameter's value, in the unit or layout that it asks for."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.errors import RouterError
from router.core.text import spaced
from router.intent.parameters import choices, dates, places, units
from router.intent.parameters.amounts import read_amount
from router.intent.parameters.conversion import INVALID, convert_item

_PAST = re.compile(r"\b(?:since|after|before|until|older|newer|during|from|created|modified|updated)\b")
_LAYOUT = re.compile(r"(?:YYYY|MM|DD)([-/.]?)(?:MM|DD)\1(?:YYYY|DD)(?P<clock>.HH)?", re.IGNORECASE)
_STANDARD = re.compile(r"\bISO\b|8601|RFC ?3339|\d{4}-\d\d-\d\d", re.IGNORECASE)
_MEASURED = re.compile(r"(-?[\d,.]+(?: million| billion)?) [^\W\d]+(?:[ /][^\W\d]+|\^\d|[²³]){1,4}")
# A bound's name, and the words before its date, where the range starts or ends once that day is over.
_AT_ITS_END = re.compile(
    r"(?:^(?:since|after|newer)\b.*(?<!on or )\bafter"
    r"|^(?:until|before|older)\b.*\b(?:through|thru|including|on or before|up to|between .+ and|from .+ to))"
    r" (?:the )?$",
    re.IGNORECASE,
)
_WITH_CLOCK = re.compile(r"time|\dT\d", re.IGNORECASE)


class Said(NamedTuple):
    text: str
    before: str = ""
    after: str = ""
    is_quoted: bool = False


def value_of(name: str, parameter: Parameter, said: Said, context: Context, personas: Mapping[str, str]) -> Any:
    """Raises `RouterError` for words that give no valid value."""
    raw: Any = said.text
    if parameter.choices or parameter.choices_from:
        raw = choices.meant(raw, parameter, context) or raw
    elif parameter.type in {"integer", "number"}:
        raw = _number(name, parameter, said, context)
    elif parameter.type == "path":
        is_loose = bool(parameter.usually_exists or parameter.among) and "." not in raw  # `.env` isn't `.env.example`
        raw = places.path_for(raw, context, must_exist=is_loose or parameter.exists not in (None, "false"))
    elif parameter.format == "glob" and not said.is_quoted:
        raw = places.glob_for(raw, said.after)
    elif parameter.format in {"date", "date-time"}:
        moment = _moment(name, said, context)
        if moment and parameter.format == "date-time" and _AT_ITS_END.search(f"{spaced(name)}: {said.before}"):
            moment = dates.end_of(said.text, moment, dates.now_in(context))
        raw = moment.isoformat() if moment else raw
    elif parameter.type == "string" and parameter.format is None:
        raw = _as_described(name, parameter, said, context) or raw
    return convert_item(name, parameter, raw, context, personas)


def _number(name: str, parameter: Parameter, said: Said, context: Context) -> Any:
    if re.search(r"epoch|unix", parameter.description, re.IGNORECASE) and (moment := _moment(name, said, context)):
        seconds = datetime.fromisoformat(dates.as_timestamp(moment, dates.now_in(context))).timestamp()
        return int(seconds) * (1000 if "milli" in parameter.description else 1)
    stated = {"size": "bytes", "duration": parameter.unit}.get(parameter.format or "")
    wanted = units.named(stated) if stated else units.declared(spaced(name).split(), parameter.description)
    amount = read_amount(f"a {said.text}" if wanted and units.named(said.text) else said.text, wanted)
    if amount is None:  # A unit that isn't known here, such as square feet, is taken to be the parameter's.
        measured = None if wanted else _MEASURED.fullmatch(said.text)
        return measured[1] if measured else said.text
    if amount.unit is None and (following := re.match(r"[ -]?(?:degrees? |°)?(?:%|[^\W\d]+)", said.after)):
        amount = read_amount(said.text + following[0], wanted) or amount
    if amount.unit is None:
        return amount.number
    if wanted is None and amount.unit.dimension == "ratio" and parameter.type == "number":
        wanted = units.named("fraction")
    if wanted is None:
        return amount.number
    if amount.unit.dimension != wanted.dimension:
        raise RouterError(f"`{name}` is a {wanted.dimension}, and `{said.text}` is not", error_code=INVALID)
    number = units.converted(amount.number, amount.unit, wanted)
    is_inexact = parameter.format == "size" or wanted.dimension in {"temperature", "length", "mass"}
    return round(number) if parameter.type == "integer" and is_inexact else number


def _moment(name: str, said: Said, context: Context) -> dates.Moment | None:
    now, text = dates.now_in(context), said.text.lower()
    is_past = bool(_PAST.search(spaced(name))) or said.before.lower().endswith("since ")
    moment = dates.read_moment(said.text, now) or dates.start_of(text, now)
    if moment is None:
        is_ahead = not is_past and (text.startswith("in ") or said.before.endswith(" in "))
        length = f"a {text}" if units.named(text) else text.removeprefix("in ")
        return dates.read_moment(f"{length} {'from now' if is_ahead else 'ago'}", now)
    day = date(moment.year, moment.month, moment.day)
    if is_past and dates.lacks_year(text) and day > now.date():
        return moment.replace(year=moment.year - 1, day=min(moment.day, 28) if moment.month == 2 else moment.day)
    is_weekday = re.sub(r"^on ", "", text).startswith(dates.WEEKDAYS) or text[0] in "周星"
    return moment + timedelta(7) if is_weekday and not is_past and day < now.date() else moment


def _as_described(name: str, parameter: Parameter, said: Said, context: Context) -> str | None:
    """A date for a string that asks for one in so many words."""
    about = parameter.description
    layout, is_named = _LAYOUT.search(about), spaced(name).endswith(("date", " at"))
    if not (layout or _STANDARD.search(about) or is_named) or re.search("natural|human|relative", about, re.IGNORECASE):
        return None
    if (
        said.text.isdecimal()
        or re.match(r"\d{4}-\d\d-\d\dT", said.text)
        or not (moment := _moment(name, said, context))
    ):
        return None
    if layout and layout["clock"] != "THH":
        day = layout[0].upper().removesuffix(" HH").replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d")
        return moment.strftime(f"{day} %H:%M" + ":%S" * ("HH:MM:SS" in about.upper()) if layout["clock"] else day)
    has_clock = isinstance(moment, datetime) or layout or _WITH_CLOCK.search(about)
    return dates.as_timestamp(moment, dates.now_in(context)) if has_clock else moment.isoformat()
