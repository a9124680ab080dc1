"""Finding files by name, age and size."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from datetime import datetime
from fnmatch import fnmatchcase

from router.tools import output
from router.tools.program import Failure, run
from router.tools.walk import NOT_YOURS, PASSED_OVER, VERSION_CONTROL, shown, walk

USUAL_COUNT = 10

Entry = os.DirEntry[str]


def name(
    folder: str = ".",
    *,
    pattern: str,
    since: str | None = None,
    before: str | None = None,
    larger: int | None = None,
    smaller: int | None = None,
) -> None:
    entries: Iterable[Entry] = (entry for entry in walk(folder) if _matches(entry, pattern.casefold()))
    if (since, before, larger, smaller) != (None,) * 4:
        entries = _within(entries, since, before, larger, smaller)
    found = False
    for entry in entries:
        found = True
        output.line(shown(entry))
    if not found:
        output.note(f"no file matches `{pattern}`; {PASSED_OVER}")


def largest(folder: str = ".", *, count: int | None = None, larger: int | None = None) -> None:
    _rank(folder, lambda stat: -stat.st_size, count, skip=VERSION_CONTROL, larger=larger)


def smallest(folder: str = ".", *, count: int | None = None, smaller: int | None = None) -> None:
    _rank(folder, lambda stat: stat.st_size, count, smaller=smaller)


def newest(folder: str = ".", *, count: int | None = None, since: str | None = None) -> None:
    _rank(folder, lambda stat: -stat.st_mtime, count, since=since)


def oldest(folder: str = ".", *, count: int | None = None, before: str | None = None) -> None:
    _rank(folder, lambda stat: stat.st_mtime, count, before=before)


def _matches(entry: Entry, pattern: str) -> bool:
    """A glob matches a whole name, `.ext` an ending, and other text any part. With a slash, it is about the path."""
    subject = (entry.path if "/" in pattern else entry.name).casefold()
    if any(mark in pattern for mark in "*?["):
        globs = {pattern, pattern.replace("**/", "")}
        return pattern in subject or any(fnmatchcase(subject, at + glob) for glob in globs for at in ("", "*/"))
    if pattern.startswith(".") and "/" not in pattern:
        return subject.endswith(pattern) or subject.startswith(pattern)
    return pattern in subject


def _within(
    entries: Iterable[Entry], since: str | None, before: str | None, larger: int | None, smaller: int | None
) -> Iterator[Entry]:
    start, end = _timestamp(since, "-inf"), _timestamp(before, "inf")
    least, most = -1 if larger is None else larger, float("inf") if smaller is None else smaller
    for entry in entries:
        try:
            stat = entry.stat() if entry.is_file(follow_symlinks=False) else None
        except OSError:  # deleted since it was listed
            continue
        if stat and start <= stat.st_mtime < end and least < stat.st_size < most:
            yield entry


def _timestamp(date: str | None, otherwise: str) -> float:
    try:
        return datetime.fromisoformat(date).timestamp() if date else float(otherwise)
    except ValueError:
        raise Failure(f"`{date}` is not a date", "write it as 2025-03-31") from None


def _rank(
    folder: str,
    key: Callable[[os.stat_result], float],
    count: int | None,
    *,
    skip: Collection[str] = NOT_YOURS,
    since: str | None = None,
    before: str | None = None,
    larger: int | None = None,
    smaller: int | None = None,
) -> None:
    """Every file within a stated limit, or else the first few."""
    if count is None and (since, before, larger, smaller) == (None,) * 4:
        count = USUAL_COUNT
    files = sorted(_within(walk(folder, skip), since, before, larger, smaller), key=lambda entry: key(entry.stat()))
    if not files:
        output.note("no such files")
        return
    rows = [
        (output.size(file.stat().st_size), output.moment(file.stat().st_mtime), shown(file)) for file in files[:count]
    ]
    output.table(("Size", "Changed", "File"), rows, right={"Size"}, piped_headers=False)


if __name__ == "__main__":
    run(name, largest, smallest, newest, oldest)
