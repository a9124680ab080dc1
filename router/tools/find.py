"""Finding, counting and ranking files."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from typing import Unpack

from router.tools import output
from router.tools.matching import Entry, Filters, matching
from router.tools.program import describe, run
from router.tools.report import report
from router.tools.walk import NOT_YOURS, PASSED_OVER, VERSION_CONTROL, shown

USUAL_COUNT = 10


def name(folder: str = ".", **filters: Unpack[Filters]) -> None:
    found = False
    for entry in matching(folder, filters):
        found = True
        report("found", entry)
        output.line(shown(entry))
    if not found:
        output.note(f"no file matches{' `{pattern}`'.format(**filters) if 'pattern' in filters else ''}; {PASSED_OVER}")


def count(folder: str = ".", *, by: str | None = None, **filters: Unpack[Filters]) -> None:
    filters.setdefault("kind", "file")
    paths = map(shown, matching(folder, filters))
    if by is None:
        print(sum(1 for _ in paths))
        return
    keys = (os.path.dirname(path) or "." if by == "folder" else os.path.splitext(path)[1] or "(none)" for path in paths)
    rows = [(number, key) for key, number in Counter(keys).most_common()]
    output.table(("Count", by.title()), rows, right={"Count"}, piped_headers=False)


def largest(folder: str = ".", *, count: int | None = None, **filters: Unpack[Filters]) -> None:
    _rank(folder, lambda stat: -stat.st_size, count, filters, skip=VERSION_CONTROL)


def smallest(folder: str = ".", *, count: int | None = None, **filters: Unpack[Filters]) -> None:
    _rank(folder, lambda stat: stat.st_size, count, filters)


def newest(folder: str = ".", *, count: int | None = None, **filters: Unpack[Filters]) -> None:
    _rank(folder, lambda stat: -stat.st_mtime, count, filters)


def oldest(folder: str = ".", *, count: int | None = None, **filters: Unpack[Filters]) -> None:
    _rank(folder, lambda stat: stat.st_mtime, count, filters)


def duplicates(folder: str = ".", *, by: str = "content", **filters: Unpack[Filters]) -> None:
    """A blank line parts the groups."""
    filters["kind"] = "file"
    files = matching(folder, filters)
    groups = _alike(files, lambda entry: entry.name) if by == "name" else copies_among(files)
    for number, group in enumerate(sorted(groups, key=lambda group: -group[0].stat().st_size)):
        for line in [""] * bool(number) + list(map(shown, group)):
            output.line(line)
        for entry in group:
            report("found", entry)
    if not groups:
        output.note(f"no two files have the same {by}")


def copies_among(files: Iterable[Entry]) -> list[list[Entry]]:
    """Empty files are no copies of each other."""
    same_size = _alike(files, lambda entry: entry.stat().st_size)
    return [group for some in same_size if some[0].stat().st_size for group in _alike(some, _digest)]


def _alike(entries: Iterable[Entry], key: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        try:
            value = key(entry)
        except OSError as error:
            output.note(f"skipped {describe(error)}")
        else:
            groups[value].append(entry)
    return [group for group in groups.values() if len(group) > 1]


def _digest(entry: Entry) -> bytes:
    import hashlib

    with open(entry, "rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _rank(
    folder: str,
    key: Callable[[os.stat_result], float],
    count: int | None,
    filters: Filters,
    *,
    skip: Collection[str] = NOT_YOURS,
) -> None:
    """Every file within a stated limit, or else the first few."""
    if count is None and filters.keys() <= {"pattern"}:
        count = USUAL_COUNT
    filters["kind"] = "file"
    filters.setdefault("larger", -1)  # reads each size now, so that a file that goes meanwhile is left out
    files = sorted(matching(folder, filters, skip=skip), key=lambda entry: key(entry.stat()))
    if not files:
        output.note("no such files")
        return
    for file in files[:count]:
        report("found", file)
    rows = [
        (output.size(file.stat().st_size), output.moment(file.stat().st_mtime), shown(file)) for file in files[:count]
    ]
    output.table(("Size", "Changed", "File"), rows, right={"Size"}, piped_headers=False)


if __name__ == "__main__":
    run(name, count, largest, smallest, newest, oldest, duplicates)
