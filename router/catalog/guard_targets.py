"""Finds a guard whose `applies_to` misses what it was written for."""

import re
from collections.abc import Collection, Iterator
from fnmatch import filter as matching

from rapidfuzz.distance import DamerauLevenshtein

from router.catalog.guards import Guard
from router.core.errors import RouterError

CHANGES = "every change"
"""The reach of a broken guard of which nothing can be read."""
_GLOB = re.compile(r"[\w*?.\[\]!-]+")
SHORTEST_COMPARED, LONG_ENOUGH_FOR_TWO = 5, 12


def misdirected(
    guard: Guard, ids: Collection[str], elsewhere: Collection[str]
) -> Iterator[tuple[RouterError, list[str]]]:
    """Each fault, with the globs of what may have been meant.

    `elsewhere` are the first words of ids that may turn up later: those of servers, plugins and task runners.
    """
    for glob in guard.applies_to:
        if matching(ids, glob) or (glob.endswith(".*") and glob[:-2] in elsewhere):
            continue
        meant, family = meant_by(glob, ids), glob.partition(".")[0]
        # The user's own guards go to every project, and most lack what one of them was written for.
        is_local = guard.origin.layer == "project" and family not in elsewhere and family not in ("*", "")
        if meant or is_local or not _GLOB.fullmatch(glob):
            message = f"`{guard.id}` applies to `{glob}`, which matches no capability"
            hint = f"the closest is `{meant[0]}`" if meant else "`router capabilities list` shows the ids"
            yield RouterError(message, where=guard.origin.where, hint=hint), meant


def meant_by(glob: str, ids: Collection[str]) -> list[str]:
    """What a glob that matches nothing would match without its quotes, commas, capitals or a slip of the finger."""
    words = [word.strip(".[]") for word in _GLOB.findall(glob.lower())]
    spellings = [".".join(words), *words, *(f"{word}.*" for word in words[:1]), *(f"*.{word}" for word in words[:1])]
    if found := [one for one in dict.fromkeys(spellings[: len(words) + 1]) if matching(ids, one)]:
        return found
    written = re.sub("[-_]", ".", spellings[0])
    known = {f"{one.rpartition('.')[0]}.*" for one in ids} if written.endswith(".*") else ids
    slips = 0 if len(written) < SHORTEST_COMPARED else 1 if len(written) < LONG_ENOUGH_FOR_TWO else 2
    near = [one for one in known if DamerauLevenshtein.distance(written, re.sub("[-_]", ".", one.lower())) <= slips]
    return sorted(near) or [one for one in spellings[len(words) + 1 :] if matching(ids, one)]
