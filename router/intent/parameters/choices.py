"""The values that a parameter allows, and the names that they go by."""

import re
import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from rapidfuzz.distance import OSA

from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.templates import Variables

LISTING_SECONDS = 5


def names_of(parameter: Parameter, context: Context, personas: Mapping[str, str]) -> dict[str, str] | None:
    """Each name with the value that it stands for, or None where any value will do."""
    if parameter.format == "persona":
        return {persona: persona for persona in personas.values()} | dict(personas) or None
    if not parameter.choices and not parameter.choices_from:
        return None
    names = {alias: choice for choice, aliases in parameter.choices.items() for alias in aliases}
    return names | {choice: choice for choice in (*parameter.choices, *_listed(parameter, context))}


def _listed(parameter: Parameter, context: Context) -> list[str]:
    if not parameter.choices_from:
        return []
    argv = tuple(Variables(context).command(parameter.choices_from))
    return _lines(argv, context.cwd, frozenset(context.env.items()), time.monotonic() // LISTING_SECONDS)


@lru_cache(maxsize=32)
def _lines(argv: tuple[str, ...], cwd: Path, env: frozenset[tuple[str, str]], _period: float) -> list[str]:
    return Context(cwd, dict(env)).lines_of(argv)


def folded(name: str) -> str:
    """What is left of a name when case and separators don't count."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def named(said: str, names: Mapping[str, str]) -> str | None:
    if said in names:
        return names[said]
    key = folded(said)
    return next((value for name, value in names.items() if folded(name) == key), None)


def meant(said: str, parameter: Parameter, context: Context) -> str | None:
    """The choice that some words name, misspell, or are the start of. Listed ones are too alike to be shortened."""
    names = names_of(parameter, context, {}) or {}
    started = (
        one for one in parameter.choices if len(said) >= 3 and said.isalpha() and folded(one).startswith(folded(said))
    )
    return named(said, names) or misspelt(said, names) or _only(started)


def misspelt(said: str, names: Mapping[str, str]) -> str | None:
    """The one value of whose names `said` is a slip of the fingers."""
    key = folded(said)
    return _only(value for name, value in names.items() if is_slip(key, folded(name)))


def is_slip(said: str, name: str) -> bool:
    # A different digit is a different thing, and short words are one letter from many others.
    if len(said) < 4 or said[0] != name[:1] or not said.isalpha() or not name.isalpha():
        return False
    if min(len(said), len(name)) < 5:
        return (sorted(said) == sorted(name) or len(name) > 4) and OSA.distance(said, name) == 1
    return OSA.distance(said, name) <= (1 if len(name) < 10 else 2)


def _only(values: Iterable[str]) -> str | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
