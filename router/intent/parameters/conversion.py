"""Making one raw value typed and valid."""

import json
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any

from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.errors import RouterError, nearest
from router.core.templates import as_text
from router.intent.parameters import choices, dates, units, values
from router.intent.parameters.amounts import read_amount
from router.intent.parameters.numbers import read_number
from router.intent.parameters.zones import zone_of

NO_PERSONAS: Mapping[str, str] = MappingProxyType({})
MAX_CHOICES_SHOWN = 8
MAX_VALUE_SHOWN = 60
INVALID = "invalid_arguments"

_BOOLEANS = dict.fromkeys(("true", "yes", "y", "on", "1", "是"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0", "否"), False
)
# Keywords that conversion has honoured already, so that most values need no validator.
_CONVERTED_FOR = frozenset({"type", "title", "description", "default", "examples", "enum"})


class Misspelt(RouterError):
    """A value that is close to a valid one."""

    def __init__(self, message: str, closest: str) -> None:
        super().__init__(message, hint=f"the closest is `{closest}`", error_code=INVALID)
        self.closest = closest


class _Invalid(Exception):
    def __init__(self, wanted: str, hint: str | None = None, *, closest: str | None = None) -> None:
        self.wanted, self.hint, self.closest = wanted, hint, closest


def convert(
    name: str, parameter: Parameter, raw: Any, context: Context, personas: Mapping[str, str] = NO_PERSONAS
) -> Any:
    """`raw` is text, JSON text, or already typed. Converting the result again changes nothing."""
    if raw is None:
        return None
    if parameter.is_list:
        value: Any = [
            convert_item(name, parameter, item, context, personas) for item in _items(raw, parameter, context)
        ]
    else:
        value = convert_item(name, parameter, raw, context, personas)
    check_schema(name, parameter, value)
    return value


def convert_item(name: str, parameter: Parameter, raw: Any, context: Context, personas: Mapping[str, str]) -> Any:
    """The parameter's one value, or one item of its list."""
    try:
        names = choices.names_of(parameter, context, personas)
        value = _typed(parameter, raw if names is None else _chosen(as_text(raw), names, parameter), context)
        _check_limits(parameter, value)
    except _Invalid as invalid:
        shown = as_text(raw) if len(as_text(raw)) <= MAX_VALUE_SHOWN else f"{as_text(raw)[:MAX_VALUE_SHOWN]}…"
        given = "" if parameter.secret else f", not `{shown}`"
        message = f"`{name}` must be {invalid.wanted}{given}"
        if invalid.closest:
            raise Misspelt(message, invalid.closest) from None
        raise RouterError(message, hint=invalid.hint, error_code=INVALID) from None
    return value


def check_schema(name: str, parameter: Parameter, value: Any) -> None:
    is_scalar = parameter.type != "object" and not parameter.is_list and not parameter.any_type
    if not parameter.json_schema or (is_scalar and _CONVERTED_FOR.issuperset(parameter.json_schema)):
        return
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from referencing import Registry

    error = None
    # A server's schema may be broken in any way, and then the server is the judge. The empty registry fetches nothing.
    with suppress(Exception):
        error = best_match(Draft202012Validator(parameter.json_schema, registry=Registry()).iter_errors(value))
    if error:
        reason = f"it fails `{error.validator}`" if parameter.secret else error.message
        raise RouterError(f"`{name}{error.json_path[1:]}` doesn't fit the tool's schema: {reason}", error_code=INVALID)


def _items(raw: Any, parameter: Parameter, context: Context) -> list[Any]:
    if isinstance(raw, list | tuple):
        return list(raw)
    if not isinstance(raw, str):
        return [raw]
    if isinstance(parsed := _json(raw), list):
        return parsed
    if parameter.type == "object" or parameter.format == "text" or values.exists(raw, context):
        return [raw]
    return [item.strip() for item in raw.split(",") if item.strip()]


def _json(text: str) -> Any:
    try:
        value = json.loads(text, parse_constant=str)
        json.dumps(value, allow_nan=False)  # `1e999` parses, as infinity.
        return value
    except (ValueError, RecursionError):
        return None


def _chosen(said: str, names: Mapping[str, str], parameter: Parameter) -> str:
    choice = choices.named(said, names)
    if choice is None and parameter.format == "persona":
        choice = choices.misspelt(said, names)
    if choice is not None:
        return choice
    allowed = list(dict.fromkeys(names.values()))
    if not allowed:
        raise _Invalid(f"a line of `{' '.join(parameter.choices_from or ())}`", "that command listed nothing here")
    shown = ", ".join(allowed[:MAX_CHOICES_SHOWN]) + (", …" if len(allowed) > MAX_CHOICES_SHOWN else "")
    raise _Invalid(f"one of {shown}", closest=nearest(said, names))


def _typed(parameter: Parameter, raw: Any, context: Context) -> Any:
    if parameter.any_type:
        parsed = _json(raw) if isinstance(raw, str) else None
        return raw if parsed is None or isinstance(parsed, str) else parsed
    if parameter.type == "object":
        return _object(raw)
    if isinstance(raw, list | tuple | dict) and parameter.format != "text":
        raise _Invalid("a single value")
    text = str(as_text(raw))
    if "\0" in text:
        raise _Invalid("text without NUL characters")
    if parameter.type in {"integer", "number"}:
        return _number(text, parameter)
    if parameter.type == "path":
        return _path(text, parameter, context)
    reader = _READERS.get(parameter.type) or _READERS.get(parameter.format or "")
    return reader(text.strip(), context) if reader else text


def _object(raw: Any) -> Any:
    value = _json(raw) if isinstance(raw, str) else raw
    if not isinstance(value, dict | list):
        raise _Invalid("JSON", 'write it as \'{"key": "value"}\'')
    return value


def _number(text: str, parameter: Parameter) -> int | float:
    number = read_number(text)
    if number is None and parameter.format == "size":
        number = values.read_size(text)
    if number is None and parameter.format == "duration" and (wanted := units.named(parameter.unit)):
        amount = read_amount(text, wanted)
        is_time = amount and amount.unit and amount.unit.dimension == wanted.dimension
        number = units.converted(amount.number, amount.unit, wanted) if amount and amount.unit and is_time else None
    if number is None or (parameter.type == "integer" and number != int(number)):
        raise _Invalid("a whole number" if parameter.type == "integer" else "a number")
    return int(number) if parameter.type == "integer" else number


def _path(text: str, parameter: Parameter, context: Context) -> str:
    if not text:
        raise _Invalid("a path")
    place = values.locate(text, context)
    if parameter.exists == "false":
        if os.path.lexists(place):
            raise _Invalid("a path that doesn't exist yet", "choose another name")
    elif parameter.exists:
        holds, noun = _EXISTENCE[parameter.exists]
        if not holds(place):
            folder, name = os.path.split(text)
            beside = None if os.path.lexists(place) else nearest(name, values.listing(folder, context))
            raise _Invalid(f"a {noun} that exists", closest=beside and os.path.join(folder, beside))
    return values.expand_home(text, context)


def _boolean(text: str, _: Context) -> bool:
    if text.lower() not in _BOOLEANS:
        raise _Invalid("true or false")
    return _BOOLEANS[text.lower()]


def _url(text: str, _: Context) -> str:
    if re.match(r"[a-z][a-z0-9+.-]*:(?!\d+(?:/|$))\S|\w+@[\w.-]+:|\.{0,2}/|[\w.-]+\.git/?$", text, re.IGNORECASE):
        return text
    if re.fullmatch(r"(?:localhost|[\d.]{7,15}|[\w.-]+:\d+)(?::\d+)?(?:[/?]\S*)?", text, re.IGNORECASE):
        return f"http://{text}"
    if re.fullmatch(r"\w[\w-]*(?:\.[\w-]+)+(?:[/?#]\S*)?", text):
        return f"https://{text}"
    raise _Invalid("a URL", "such as https://example.com")


def _moment(text: str, context: Context) -> dates.Moment:
    if (moment := dates.read_moment(text, dates.now_in(context))) is None:
        raise _Invalid("a date", "such as 2025-03-31, yesterday or 2 weeks ago")
    return moment


def _date(text: str, context: Context) -> str:
    return _moment(text, context).isoformat()[:10]


def _date_time(text: str, context: Context) -> str:
    try:
        return dates.as_timestamp(_moment(text, context), dates.now_in(context))
    except (ValueError, OverflowError):
        raise _Invalid("a date that this system can represent") from None


def _period(text: str, context: Context) -> str:
    now = dates.now_in(context)
    if (period := dates.read_period(text, now)) is None:
        raise _Invalid("a period", "such as 2024, last March or yesterday")
    return "/".join(dates.as_timestamp(moment, now) for moment in period)


def _time(text: str, _: Context) -> str:
    if (clock := dates.read_time(text)) is None:
        raise _Invalid("a time of day", "such as 15:30 or 3pm")
    return clock


def _timezone(text: str, _: Context) -> str:
    if (zone := zone_of(text, typos=True)) is None:
        raise _Invalid("a place with one time zone", "name a large city, or a zone such as Europe/Paris")
    return zone


def _branch(text: str, context: Context) -> str:
    return _ref(text, context, "a branch that exists", values.is_branch(text, context))


def _revision(text: str, context: Context) -> str:
    known = values.is_revision(text, context) or bool(re.fullmatch("[0-9a-f]{4,64}", text))
    return _ref(text, context, "a branch, tag or commit", known)


def _ref(text: str, context: Context, wanted: str, known: bool) -> str:
    # Outside a repository there is nothing to check against, and that is the better complaint.
    if known or context.repo_root is None:
        return text
    refs = context.refs
    raise _Invalid(wanted, closest=nearest(text, (*refs.branches, *refs.remote_branches, *refs.tags)))


def _word(text: str, _: Context) -> str:
    if len(text.split()) != 1:
        raise _Invalid("one word")
    return text


def _email(text: str, _: Context) -> str:
    if not re.fullmatch(r"[^\s@]+@[^\s@]+", text):
        raise _Invalid("an email address")
    return text


def _check_limits(parameter: Parameter, value: Any) -> None:
    if isinstance(value, str) and parameter.pattern and not re.search(parameter.pattern, value):
        raise _Invalid(parameter.expects or f"text that matches `{parameter.pattern}`")
    if isinstance(value, int | float):
        if parameter.minimum is not None and value < parameter.minimum:
            raise _Invalid(f"at least {parameter.minimum:.15g}")
        if parameter.maximum is not None and value > parameter.maximum:
            raise _Invalid(f"at most {parameter.maximum:.15g}")


_EXISTENCE: dict[str, tuple[Callable[[str], bool], str]] = {
    "true": (os.path.lexists, "path"),
    "file": (os.path.isfile, "file"),
    "folder": (os.path.isdir, "folder"),
}
_READERS: dict[str, Callable[[str, Context], Any]] = {
    "boolean": _boolean,
    "url": _url,
    "date": _date,
    "date-time": _date_time,
    "period": _period,
    "time": _time,
    "timezone": _timezone,
    "branch": _branch,
    "revision": _revision,
    "word": _word,
    "email": _email,
}
