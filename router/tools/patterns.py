"""What a search or a replacement looks for, and in which files."""

import os
import re
from collections.abc import Iterable, Iterator
from typing import TypedDict

from router.tools.matching import is_named, is_under
from router.tools.program import Failure
from router.tools.walk import files_in, source_files_in

_FRAMES = {None: "{}", "word": r"(?<!\w)(?:{})(?!\w)", "start": r"^\s*(?:{})", "end": r"(?:{})\s*$", "line": "^(?:{})$"}
_POSIX_CLASSES = {
    "[:digit:]": "0-9",
    "[:alpha:]": "a-zA-Z",
    "[:alnum:]": "a-zA-Z0-9",
    "[:upper:]": "A-Z",
    "[:lower:]": "a-z",
    "[:space:]": r"\s",
}


class Files(TypedDict, total=False):
    pattern: str
    exclude: str


def chosen_files(path: str, which: Files, *, to_change: bool = False) -> Iterator[str]:
    """A change to a folder passes over what git ignores."""
    pattern, exclude = which.get("pattern"), which.get("exclude")
    for file in source_files_in(path) if to_change else files_in(path):
        is_excluded = exclude and is_under(file if "/" in exclude else os.path.relpath(file, path), exclude)
        if not is_excluded and (not pattern or is_named(file, pattern, exact=to_change)):
            yield file


def compiled(texts: Iterable[str], *, regex: bool, ignore_case: bool, match: str | None = None) -> re.Pattern[str]:
    source = "|".join(texts if regex else map(re.escape, texts))
    if not source:
        raise Failure("there is no text to look for")
    for name, members in _POSIX_CLASSES.items() if regex else ():
        source = source.replace(name, members)
    try:
        return re.compile(_FRAMES[match].format(source), re.IGNORECASE if ignore_case else 0)
    except re.error as error:
        raise Failure(f"`{source}` is not a regular expression: {error.msg}") from None
