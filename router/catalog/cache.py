"""Each YAML file's entries, parsed and validated, kept on disk so that a new process needn't do that again.

A cached file starts with a hash of the YAML, of the code that read it, and of the rest of the cached file. One that is
stale, damaged or half written fails that single check, and is written anew.
"""

import hashlib
import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import pydantic

from router.catalog.layers import PACKAGE, Entry, Layer
from router.catalog.validation import validate
from router.core.home import write_private
from router.core.watch import stamp

KEEP_SECONDS = 30 * 86_400
_HASH_BYTES = hashlib.sha256().digest_size


def _code_version() -> bytes:
    """Covers this package and all that it may import. The version number isn't enough for an editable install."""
    folders = (f"{PACKAGE}/{name}" for name in ("catalog", "core", "servers", "store"))
    files = (f"{place}/{name}" for folder in folders for place, _, names in os.walk(folder) for name in names)
    stamps = sorted((path, stamp(path)) for path in files if path.endswith(".py"))
    return hashlib.sha256(ascii((sys.version, pydantic.VERSION, stamps)).encode()).digest()


_CODE_VERSION = _code_version()  # now, while the files are those that this process loaded


class _PackedEntry(Entry):
    """Its YAML is unpacked on first use, since most entries are needed only as validated models."""

    @classmethod
    def of(cls, entry: Entry) -> Entry:
        if not entry.error:
            validate((entry,))  # the entry keeps the result
        packed = cls.__new__(cls)
        vars(packed).update(vars(entry))
        vars(packed)["_yaml"] = pickle.dumps(vars(packed).pop("data"))
        return packed

    def __getattr__(self, name: str) -> Any:
        if name != "data":
            raise AttributeError(name)
        return vars(self).setdefault(name, pickle.loads(self._yaml))


def cached(folder: Path, path: Path, layer: Layer, text: str, read: Callable[[], list[Entry]]) -> list[Entry]:
    """What `read` makes of a file that holds `text`, from the cache in `folder` if it is there."""
    name = hashlib.sha256(ascii((path, layer)).encode()).hexdigest()[:32]
    key = hashlib.sha256(_CODE_VERSION + f"{name}{text}".encode(errors="surrogatepass")).digest()
    if (entries := _load(folder / name, key)) is None:
        entries = list(map(_PackedEntry.of, read()))
        _save(folder / name, key, entries)
    return entries


def _load(path: Path, key: bytes) -> list[Entry] | None:
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            # Unpickling can run code, so it must be a file that only this user could have written.
            status = os.fstat(file.fileno())
            content = file.read(status.st_size) if status.st_uid == os.getuid() and not status.st_mode & 0o077 else b""
    except OSError:
        return None
    checksum, packed = content[:_HASH_BYTES], content[_HASH_BYTES:]
    return pickle.loads(packed) if checksum == hashlib.sha256(key + packed).digest() else None


def _save(path: Path, key: bytes, entries: list[Entry]) -> None:
    packed = pickle.dumps(entries, pickle.HIGHEST_PROTOCOL)
    with suppress(OSError):  # a read-only or full disk costs only time
        write_private(path, hashlib.sha256(key + packed).digest() + packed)
        _remove_old(path.parent)


@cache
def _remove_old(folder: Path) -> None:
    """Once in a process, for what deleted files and projects left behind. One that is still in use is made again."""
    for other in os.scandir(folder):
        if other.stat().st_mtime < time.time() - KEEP_SECONDS:
            os.unlink(other)
