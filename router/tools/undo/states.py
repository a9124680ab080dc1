"""What is at a path at one moment, and the copies that are kept of it."""

import hashlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LARGEST_HASHED = 64 << 20
"""A larger file that needs no copy is known by its size and time."""
CHUNK = 1 << 20
_KINDS = {stat.S_IFREG: "file", stat.S_IFDIR: "folder", stat.S_IFLNK: "link"}


class CannotKeep(Exception):
    """Why a change can't be undone, in words for the user."""


class State(NamedTuple):
    kind: str
    """`file`, `folder`, `link`, `special`, or `hidden` in a folder that can't be entered."""
    mode: int = 0
    uid: int = 0
    gid: int = 0
    size: int = 0
    mtime_ns: int = 0
    ctime_ns: int = 0
    inode: int = 0
    content: str = ""
    """A link's target, or a file's SHA-256 once that is known."""

    @property
    def attributes(self) -> tuple[int, int, int]:
        return self.mode, self.uid, self.gid

    def has_content_of(self, other: "State") -> bool:
        if self.kind != "file" or other.kind != "file" or (self.content and other.content):
            return (self.kind, self.content) == (other.kind, other.content)
        return (self.size, self.mtime_ns, self.inode) == (other.size, other.mtime_ns, other.inode)


class Disk:
    """One look at the disk. A path that leads through a link counts as missing, so no link is ever followed."""

    def __init__(self) -> None:
        self._is_real: dict[str, bool] = {}

    def state(self, path: str) -> State | None:
        try:
            found = os.lstat(path)
        except PermissionError:
            return State("hidden")
        except OSError:
            return None
        if (folder := os.path.dirname(path)) not in self._is_real:
            self._is_real[folder] = os.path.realpath(folder) == folder
        if not self._is_real[folder]:
            return None
        kind = _KINDS.get(stat.S_IFMT(found.st_mode), "special")
        attributes = stat.S_IMODE(found.st_mode), found.st_uid, found.st_gid
        target = os.readlink(path) if kind == "link" else ""
        return State(kind, *attributes, found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino, target)


def located(path: str) -> str:
    """A whole path with no link among its folders. Its last name may be one."""
    folder, name = os.path.split(path.rstrip("/") or "/")
    return os.path.realpath(path) if name in (".", "..") else os.path.join(os.path.realpath(folder), name)


def tree(path: str, depth: int | None = None) -> Iterator[str]:
    """The path, then all that is below it."""
    level = [path]
    while level:
        yield from level
        if depth == 0:
            return
        depth = depth and depth - 1
        level = [child for folder in level for child in children(folder)]


def children(folder: str) -> list[str]:
    try:
        return [] if os.path.islink(folder) else [os.path.join(folder, name) for name in sorted(os.listdir(folder))]
    except OSError:
        return []


def hashed(path: str, state: State, *, at_any_size: bool = False) -> State:
    if state.kind != "file" or (state.size > LARGEST_HASHED and not at_any_size):
        return state
    try:
        with open(path, "rb") as file:
            return state._replace(content=hashlib.file_digest(file, "sha256").hexdigest())
    except PermissionError:
        return state


def privately(path: str, flags: int) -> int:
    """An opener for `open`."""
    return os.open(path, flags, 0o600)


def keep_copy(path: str, folder: Path) -> str:
    """Only the user can read the copy, whatever the original's mode. Returns its name, which is its SHA-256."""
    digest, partial = hashlib.sha256(), folder / "partial"
    with open(path, "rb") as original, open(partial, "wb", opener=privately) as copy:
        while chunk := original.read(CHUNK):
            digest.update(chunk)
            copy.write(chunk)
    partial.rename(folder / digest.hexdigest())
    return digest.hexdigest()
