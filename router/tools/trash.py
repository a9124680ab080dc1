"""Finds where a file went in the trash, which the library that puts it there doesn't say."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile

from router.tools.report import report


def report_trashed(path: str, original: os.stat_result) -> None:
    """It is known by its inode, or where it was copied from another disk, by its time and size."""
    for trash in _trashes(path):
        folder = os.path.join(trash, "files") if os.path.isdir(os.path.join(trash, "info")) else trash
        for place in _places(folder, os.path.basename(path)):
            found = os.lstat(place)
            is_copy = found.st_dev != original.st_dev and found.st_mtime_ns == original.st_mtime_ns
            if os.path.samestat(found, original) or (is_copy and found.st_size == original.st_size):
                report("moved", path, place)
                return report("created", os.path.join(trash, "info", f"{os.path.basename(place)}.trashinfo"))
    return report("lost", path)


def _trashes(path: str) -> list[str]:
    """Those of freedesktop.org and of macOS, in the home folder and on the file's own disk."""
    top, user = os.path.dirname(path), os.getuid()
    while not os.path.ismount(top):
        top = os.path.dirname(top)
    at_home = [f"{os.environ.get('XDG_DATA_HOME') or '~/.local/share'}/Trash", "~/.Trash"]
    on_disk = [f".Trash/{user}", f".Trash-{user}", f".Trashes/{user}"]
    return [*map(os.path.expanduser, at_home), *(os.path.join(top, name) for name in on_disk)]


def _places(folder: str, name: str) -> Iterator[str]:
    """The likeliest first. A name that is taken gets a number, or on macOS the time."""
    stem, ending = os.path.splitext(name)
    numbered = (os.path.join(folder, f"{stem} {number}{ending}" if number else name) for number in count())
    yield from reversed(list(takewhile(os.path.lexists, numbered)))
    with suppress(OSError):
        yield from (os.path.join(folder, other) for other in os.listdir(folder) if other.startswith(stem))
