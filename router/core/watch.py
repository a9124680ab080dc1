"""Tells whether any of the files that something was built from has changed."""

import os
import time
from pathlib import Path

Stamp = tuple[int, int, int, int] | None
# File times advance in ticks, so a file this young can change again without its time changing.
TICK_NS = 12_000_000


def stamp(path: Path | str) -> Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino


class Watch:
    def __init__(self, *paths: Path) -> None:
        self._stamps: dict[str, Stamp] = {}
        for path in paths:
            self.add(path)

    def add(self, path: Path) -> Stamp:
        """Call this before reading. A path that is missing is watched for its arrival."""
        current = stamp(path)
        if current and 0 <= (age := time.time_ns() - current[0]) < TICK_NS:
            time.sleep((TICK_NS - age) / 1e9)
        self._stamps[str(path)] = current
        return current

    def is_file(self, path: Path) -> bool:
        return self.add(path) is not None and path.is_file()

    def children(self, folder: Path) -> list[Path]:
        """What a folder holds, without hidden files, in order."""
        if self.add(folder) is None or not folder.is_dir():
            return []
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))

    def is_fresh(self) -> bool:
        return all(stamp(path) == known for path, known in list(self._stamps.items()))
