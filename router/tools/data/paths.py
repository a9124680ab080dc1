"""Finding values in a document, by a path such as `a.b[0]` or by a key at any depth."""

import re
from collections.abc import Iterator
from typing import Any

from router.tools.data.cells import plain
from router.tools.program import Failure

MOST_KEYS_NAMED = 20

Trail = tuple[Any, ...]
"""The keys and indexes that lead to a value."""
Found = list[tuple[Trail, Any]]


def steps_of(key: str, document: Any) -> list[str]:
    if isinstance(document, dict) and key in document:
        return [key]
    return [quoted or bare for quoted, bare in re.findall(r'"([^"]+)"|([^.\[\]"]+)', key)]


def find(path: str, document: Any, steps: list[str]) -> Found:
    """A step through a list is taken in each item. The first may lie at any depth, and the nearest counts."""
    found: Found = [((), document)]
    for number, step in enumerate(steps):
        within = found
        found = [hit for trail, value in within for hit in _step(trail, value, step)]
        if not found and number == 0:
            hits = [(trail, value) for trail, value in everything(document) if plain(str(trail[-1])) == plain(step)]
            found = [hit for hit in hits if len(hit[0]) == min(len(trail) for trail, _ in hits)]
        if not found:
            known = keys_of([value for _, value in within])[:MOST_KEYS_NAMED]
            raise Failure(f"{path} has no `{step}`", f"the keys there are {', '.join(known)}" if known else None)
    return found


def keys_of(value: Any) -> list[str]:
    """An object's, or those of a list's objects."""
    if isinstance(value, list):
        return list(dict.fromkeys(key for item in value for key in keys_of(item)))
    return list(map(str, value)) if isinstance(value, dict) else []


def everything(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Any]]:
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield (*trail, key), item
        yield from everything(item, (*trail, key))


def spelt(trail: Trail) -> str:
    """As a path that stands for every item of the lists on the way."""
    return "".join("[]" if isinstance(key, int) else f".{key}" for key in trail)


def _step(trail: Trail, value: Any, step: str) -> Iterator[tuple[Trail, Any]]:
    if isinstance(value, dict):
        keys = [key for key in value if str(key) == step] or [key for key in value if plain(str(key)) == plain(step)]
        yield from (((*trail, key), value[key]) for key in keys)
    elif isinstance(value, list) and step.removeprefix("-").isdecimal():
        if -len(value) <= int(step) < len(value):
            yield (*trail, int(step)), value[int(step)]
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _step((*trail, index), item, step)
