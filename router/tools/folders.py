"""Listing and measuring folders."""

import os
from collections.abc import Iterator

from router.tools import output
from router.tools.program import describe, run
from router.tools.walk import CACHES, NOT_YOURS, VERSION_CONTROL, children, walk


def list_(folder: str = ".") -> None:
    entries = children(folder)
    if not entries:
        output.note(f"{folder} is empty")
    elif output.on_terminal():
        entries.sort(key=lambda entry: not os.path.isdir(entry))
        output.table(("Size", "Changed", "Name"), map(_row, entries), right={"Size"})
    else:
        print(*(entry.name for entry in entries), sep="\n")


def tree(folder: str = ".", *, depth: int = 100) -> None:
    output.line(folder)
    for line in _branches(children(folder), depth):
        output.line(line)


def size(path: str = ".") -> None:
    if os.path.isdir(path):
        stats = [entry.stat() for entry in walk(path, skip=()) if entry.is_file(follow_symlinks=False)]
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


def _branches(entries: list[os.DirEntry[str]], depth: int) -> Iterator[str]:
    entries = [entry for entry in entries if entry.name not in VERSION_CONTROL | CACHES]
    for entry in entries:
        fork, indent = ("└── ", "    ") if entry is entries[-1] else ("├── ", "│   ")
        yield fork + _label(entry)
        if depth > 1 and entry.name not in NOT_YOURS and entry.is_dir(follow_symlinks=False):
            try:
                yield from (indent + line for line in _branches(children(entry.path), depth - 1))
            except OSError as error:
                output.note(f"skipped {describe(error)}")


if __name__ == "__main__":
    run(list_, tree, size)
