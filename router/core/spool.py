"""Large output waits in a temporary file, so that the resident process stays small."""

import codecs
import json
import os
import threading
import weakref
from collections.abc import Iterator
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Any

PIECE = 1 << 17
"""Bytes. No more than about this much of a spool is in memory."""


class Spool:
    """Bytes that are written once and read in pieces. `str` loads them all, as UTF-8. Any thread may write."""

    def __init__(self) -> None:
        self._file: IO[bytes] | None = None
        self._in_file = 0
        self._rest = bytearray()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return self._in_file + len(self._rest)

    def __str__(self) -> str:
        return "".join(self.texts())

    def write(self, data: bytes) -> None:
        with self._lock, suppress(OSError):  # what a full disk won't take stays in memory
            self._rest += data
            if len(self._rest) >= PIECE:
                if self._file is None:
                    self._file = TemporaryFile(buffering=0)  # noqa: SIM115 - it lives as long as the spool
                    weakref.finalize(self, self._file.close)
                written = self._file.write(self._rest)
                self._in_file += written
                del self._rest[:written]

    def pieces(self) -> Iterator[bytes]:
        for start in range(0, self._in_file, PIECE):
            assert self._file
            yield os.pread(self._file.fileno(), PIECE, start)
        yield bytes(self._rest)

    def texts(self) -> Iterator[str]:
        """The pieces as text, with no character cut in two."""
        return codecs.iterdecode(self.pieces(), "utf-8", "replace")


def ends(output: str | Spool, size: int) -> tuple[str, int]:
    """The first and last `size` characters of a spool, and how many lie between. Text is returned whole."""
    if isinstance(output, str):
        return output, 0
    kept, left_out = "", 0
    for text in output.texts():
        kept += text
        if (extra := len(kept) - 2 * size) > 0:
            kept, left_out = kept[:size] + kept[-size:], left_out + extra
    return kept, left_out


def json_line(value: Any) -> Iterator[str]:
    """A line of JSON, in pieces. A spool in `value` becomes a string without being loaded whole."""
    spools, marker = list[Spool](), os.urandom(16).hex()

    def encode(item: object) -> str:
        if not isinstance(item, Spool):
            return str(item)
        spools.append(item)
        return marker

    first, *others = f"{json.dumps(value, ensure_ascii=False, default=encode)}\n".split(marker)
    yield first
    for spool, after in zip(spools, others, strict=True):
        yield from (json.dumps(text, ensure_ascii=False)[1:-1] for text in spool.texts())
        yield after
