"""Choosing files by name, age, size, kind and permission, and lines by their text."""

import os
import re
import stat
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from datetime import datetime
from fnmatch import fnmatchcase
from typing import TypedDict

from router.tools.program import Failure
from router.tools.walk import CACHES, NOT_YOURS, children, files_in, source_files_in, walk

Entry = os.DirEntry[str]
Test = Callable[[Entry], object]

_FRAMES = {None: "{}", "word": r"(?<!\w)(?:{})(?!\w)", "start": r"^\s*(?:{})", "end": r"(?:{})\s*$", "line": "^(?:{})$"}
_POSIX_CLASSES = {
    "[:digit:]": "0-9",
    "[:alpha:]": "a-zA-Z",
    "[:alnum:]": "a-zA-Z0-9",
    "[:upper:]": "A-Z",
    "[:lower:]": "a-z",
    "[:space:]": r"\s",
}


class Filters(TypedDict, total=False):
    pattern: str
    part: str
    since: str
    before: str
    larger: int
    smaller: int
    kind: str
    state: str
    mode: str
    owner: str
    exclude: str
    depth: int
    recursive: bool


class Files(TypedDict, total=False):
    pattern: str
    exclude: str


def _mode(entry: Entry) -> int:
    return entry.stat(follow_symlinks=False).st_mode


def is_file(entry: Entry) -> bool:
    return entry.is_file(follow_symlinks=False)


def is_directory(entry: Entry) -> bool:
    return entry.is_dir(follow_symlinks=False)


KINDS: dict[str, Test] = {
    "file": is_file,
    "folder": is_directory,
    "link": lambda entry: entry.is_symlink(),
    "broken_link": lambda entry: entry.is_symlink() and not os.path.exists(entry),
}
STATES: dict[str, Test] = {
    "empty": lambda entry: (
        not os.listdir(entry) if is_directory(entry) else is_file(entry) and not entry.stat().st_size
    ),
    "hidden": lambda entry: entry.name.startswith("."),
    "executable": lambda entry: is_file(entry) and _mode(entry) & 0o111,
    "read_only": lambda entry: not _mode(entry) & 0o222,
    "world_writable": lambda entry: not entry.is_symlink() and _mode(entry) & stat.S_IWOTH,
    "setuid": lambda entry: _mode(entry) & stat.S_ISUID,
}


def matching(
    folder: str, filters: Filters, *, exact: bool = False, skip: Collection[str] = NOT_YOURS
) -> Iterator[Entry]:
    """`exact` is for changes: there, a plain word is a whole name or an extension, never a part of a name."""
    tests = list(_tests(folder, filters, exact))
    if filters.get("pattern", "").endswith("pyc"):
        skip = set(skip) - CACHES
    is_flat = filters.get("recursive") is False or filters.get("depth") == 1
    for entry in children(folder) if is_flat else walk(folder, skip):
        try:
            is_match = all(test(entry) for test in tests)
        except OSError:  # deleted since it was listed, or not ours to look into
            continue
        if is_match:
            yield entry


def chosen_files(path: str, which: Files, *, to_change: bool = False) -> Iterator[str]:
    """A change to a folder passes over what git ignores."""
    pattern, exclude = which.get("pattern"), which.get("exclude")
    for file in source_files_in(path) if to_change else files_in(path):
        is_excluded = exclude and is_under(file if "/" in exclude else os.path.relpath(file, path), exclude)
        if not is_excluded and (not pattern or is_named(file, pattern, exact=to_change)):
            yield file


def is_named(path: str, pattern: str, *, exact: bool = False) -> bool:
    """A glob matches a whole name, `.ext` an ending, and other text any part. With a slash, it is about the path."""
    pattern = pattern.casefold()
    subject = (path if "/" in pattern else os.path.basename(path)).casefold()
    if any(mark in pattern for mark in "*?["):
        globs = {pattern, pattern.replace("**/", "")}
        is_literal = subject == pattern if exact else pattern in subject
        return is_literal or any(fnmatchcase(subject, at + glob) for glob in globs for at in ("", "*/"))
    if exact:
        return subject == pattern or subject.endswith((f".{pattern.removeprefix('.')}", f"/{pattern}"))
    if pattern.startswith(".") and "/" not in pattern:
        return subject.endswith(pattern) or subject.startswith(pattern)
    return pattern in subject


def is_under(relative: str, pattern: str) -> bool:
    """The path has this name, or a folder above it has."""
    parts = relative.split("/")
    pattern = pattern.removeprefix("./").rstrip("/")
    return any(is_named("/".join(parts[:end]), pattern, exact=True) for end in range(1, len(parts) + 1))


def compiled(texts: Iterable[str], *, regex: bool, ignore_case: bool, match: str | None = None) -> re.Pattern[str]:
    source = "|".join(texts if regex else map(_literal, texts))
    if not source:
        raise Failure("there is no text to look for")
    for name, members in _POSIX_CLASSES.items() if regex else ():
        source = source.replace(name, members)
    try:
        return re.compile(_FRAMES[match].format(source), re.IGNORECASE if ignore_case else 0)
    except re.error as error:
        raise Failure(f"`{source}` is not a regular expression: {error.msg}") from None


def _literal(text: str) -> str:
    """With its accents composed or not. Another spelling mustn't end inside a letter or a Korean syllable."""
    others = sorted({unicodedata.normalize(form, text) for form in ("NFC", "NFD")} - {text})
    return "|".join([re.escape(text), *(rf"{re.escape(one)}(?![\u0300-\u036f\u11a8-\u11ff])" for one in others)])


def _tests(folder: str, filters: Filters, exact: bool) -> Iterator[Test]:
    if pattern := filters.get("pattern"):
        yield lambda entry: is_named(entry.path, pattern, exact=exact)
    if part := filters.get("part"):
        yield lambda entry: part.casefold() in entry.name.casefold()
    if exclude := filters.get("exclude"):
        yield lambda entry: not is_under(entry.path if "/" in exclude else entry.path[len(folder) :], exclude)
    if depth := filters.get("depth"):
        yield lambda entry: os.path.relpath(entry, folder).count("/") < depth
    if "kind" in filters:
        yield KINDS[filters["kind"]]
    elif filters.keys() & {"since", "before", "larger", "smaller"}:
        yield is_file
    if "state" in filters:
        yield STATES[filters["state"]]
    if mode := filters.get("mode"):
        yield lambda entry: stat.S_IMODE(_mode(entry)) == int(mode, 8)
    if "owner" in filters:
        user = _user_id(filters["owner"])
        yield lambda entry: entry.stat(follow_symlinks=False).st_uid == user
    if filters.keys() & {"since", "before", "larger", "smaller"}:
        yield _within(filters)


def _within(filters: Filters) -> Test:
    start, end = _timestamp(filters.get("since"), "-inf"), _timestamp(filters.get("before"), "inf")
    least, most = filters.get("larger", -1), filters.get("smaller", float("inf"))

    def test(entry: Entry) -> bool:
        status = entry.stat(follow_symlinks=False)
        size, changed = status.st_size, status.st_mtime
        if is_directory(entry):  # its own time stays when a file in it is edited
            inside = [inner.stat(follow_symlinks=False) for inner in walk(entry.path, skip=())]
            size = sum(inner.st_size for inner in inside if stat.S_ISREG(inner.st_mode))
            changed = max(one.st_mtime for one in (status, *inside))
        return start <= changed < end and least < size < most

    return test


def _timestamp(date: str | None, otherwise: str) -> float:
    try:
        return datetime.fromisoformat(date).timestamp() if date else float(otherwise)
    except ValueError:
        raise Failure(f"`{date}` is not a date", "write it as 2025-03-31") from None


def _user_id(name: str) -> int:
    import pwd

    try:
        return os.getuid() if name == "me" else int(name) if name.isdecimal() else pwd.getpwnam(name).pw_uid
    except KeyError:
        raise Failure(f"there is no user called {name}") from None
