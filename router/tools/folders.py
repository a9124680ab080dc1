"""Listing and measuring folders."""

import os
from collections.abc import Iterator
from typing import Unpack

from router.tools import output
from router.tools.matching import STATES, Filters, Test, matching
from router.tools.program import describe, run
from router.tools.report import report
from router.tools.walk import CACHES, NOT_YOURS, VERSION_CONTROL, children
from router.tools.withheld import announce

ONLY: dict[str, Test] = {"folders": os.path.isdir, "files": os.path.isfile, "hidden": STATES["hidden"]}


def list_(folder: str = ".", *, only: str | None = None, hidden: bool = True, details: bool = False) -> None:
    entries = [entry for entry in children(folder) if only is None or ONLY[only](entry)]
    entries = [entry for entry in entries if hidden or not entry.name.startswith(".")]
    for entry in entries:
        report("found", entry)
    if not entries:
        lack = "has no such entries" if only or not hidden else "has nothing else" if announce() else "is empty"
        output.note(f"{folder} {lack}")
    elif details:
        import subprocess

        subprocess.run(["ls", "-ldh", "--", *(entry.name for entry in entries)], cwd=folder, check=False)
    elif output.on_terminal():
        entries.sort(key=lambda entry: not os.path.isdir(entry))
        output.table(("Size", "Changed", "Name"), map(_row, entries), right={"Size"})
    else:
        print(*(entry.name for entry in entries), sep="\n")


def tree(folder: str = ".", *, depth: int = 100, folders_only: bool = False) -> None:
    output.line(folder)
    for line in _branches(children(folder), depth, folders_only):
        output.line(line)


def size(path: str = ".", **filters: Unpack[Filters]) -> None:
    if os.path.isdir(path):
        filters["kind"] = "file"
        stats = [entry.stat() for entry in matching(path, filters, skip=NOT_YOURS if "pattern" in filters else ())]
        # Hard links to one file take its room once.
        total = sum({(stat.st_dev, stat.st_ino): stat.st_size for stat in stats}.values())
        detail = f"{output.plural(total, 'byte')} in {output.plural(len(stats), 'file')}"
    else:
        total = os.stat(path).st_size
        detail = output.plural(total, "byte")
    output.line(f"{output.size(total)}  {path}  ({detail})")


def _row(entry: os.DirEntry[str]) -> tuple[str, str, str]:
    stat = entry.stat(follow_symlinks=False)
    amount = output.size(stat.st_size) if entry.is_file(follow_symlinks=False) else ""
    return amount, output.moment(stat.st_mtime), _label(entry)


def _label(entry: os.DirEntry[str]) -> str:
    if entry.is_symlink():
        return f"{entry.name} -> {os.readlink(entry)}"
    return f"{entry.name}/" if entry.is_dir() else entry.name


def _branches(entries: list[os.DirEntry[str]], depth: int, folders_only: bool) -> Iterator[str]:
    entries = [entry for entry in entries if not folders_only or os.path.isdir(entry)]
    entries = [entry for entry in entries if entry.name not in VERSION_CONTROL | CACHES]
    for entry in entries:
        fork, indent = ("└── ", "    ") if entry is entries[-1] else ("├── ", "│   ")
        yield fork + _label(entry)
        if depth > 1 and entry.name not in NOT_YOURS and entry.is_dir(follow_symlinks=False):
            try:
                yield from (indent + line for line in _branches(children(entry.path), depth - 1, folders_only))
            except OSError as error:
                output.note(f"skipped {describe(error)}")


if __name__ == "__main__":
    run(list_, tree, size)
