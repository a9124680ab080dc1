"""All of a file's mistakes in one round: each correction is tried in memory, to find what its mistake hid."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from router.catalog.corrections import corrected, showing
from router.catalog.documents import read_text
from router.catalog.layers import Entry, Site
from router.catalog.sources.yaml_files import SUFFIXES, entries_in
from router.core.errors import RouterError

MAX_ROUNDS = 12


def review(
    site: Site, entries: Sequence[Entry], problems_of: Callable[[list[Entry]], Sequence[RouterError]]
) -> list[RouterError]:
    """In the order of their files and lines, each with its line as it should be."""
    found: dict[tuple[str, str], RouterError] = {}
    drafts: dict[Path, list[str]] = {}
    mended: dict[Path, set[int]] = defaultdict(set)
    current = list(entries)
    for _ in range(MAX_ROUNDS):
        changed = set()
        for error in problems_of(current):
            if (key := (str(error.where), error.message)) in found:
                continue
            found[key] = error
            if (where := error.where) and where.line and (line := corrected(error, _draft(where.path, drafts))):
                drafts[where.path][where.line - 1] = line
                mended[where.path].add(where.line)
                changed.add(where.path)
        if not changed:
            break
        current = [entry for entry in current if _file_of(entry) not in changed]
        current += [entry for path in sorted(changed) for entry in entries_in("\n".join(drafts[path]), path, site)]
    errors = sorted(
        found.values(), key=lambda one: (str(one.where.path), one.where.line or 0) if one.where else ("", 0)
    )
    # Of several mistakes in one line, the last shows it with all of them corrected.
    for number, error in enumerate(errors):
        is_last = number + 1 == len(errors) or errors[number + 1].where != error.where
        if is_last and error.where and error.where.line and error.where.line in mended[error.where.path]:
            errors[number] = showing(error, drafts[error.where.path][error.where.line - 1])
    return errors


def _draft(path: Path, drafts: dict[Path, list[str]]) -> list[str]:
    if path not in drafts:
        drafts[path] = []
        with suppress(RouterError):
            drafts[path] = read_text(path).replace("\r\n", "\n").split("\n") if path.suffix in SUFFIXES else []
    return drafts[path]


def _file_of(entry: Entry) -> Path | None:
    where = entry.where or (entry.error and entry.error.where)
    return where.path if where else None
