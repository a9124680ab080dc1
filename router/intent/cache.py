"""What the encoder made of each phrase, kept on disk by content so that only new text is encoded."""

import contextlib
import hashlib
import os
import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from router.intent.scoring.arrays import Floats, Indices, bounds
from router.intent.scoring.encoder import TOKEN, Encoder
from router.intent.scoring.hub import Progress

FILE_NAME = "phrases.sqlite"
MAX_BYTES = 100 << 20
"""Past this, the phrases that were used longest ago are dropped. Those of the catalog in use always stay."""
BATCH = 200
LABEL = "Indexing examples"
_FORMAT = 1
"""Raise it when `Encoder.read` changes what it returns."""
_DAY = 86_400


@dataclass(frozen=True)
class Readings:
    """Many texts' vectors, and their tokens end to end."""

    vectors: Floats
    tokens: NDArray[np.void]
    token_edges: Indices


def read_all(texts: Sequence[str], encoder: Encoder, cache: Path | None, progress: Progress | None) -> Readings:
    keys = [_key(text, encoder) for text in texts]
    wanted = dict(zip(keys, texts, strict=True))
    shelf = _Shelf(cache)
    found = shelf.read(list(wanted))
    if missing := {key: text for key, text in wanted.items() if key not in found}:
        # A bar for a few phrases would only flicker.
        for batch in _encoded(missing, encoder, progress if len(missing) > BATCH else None):
            shelf.write(batch)
            found |= batch
        shelf.trim(keep=found)
    records = [memoryview(found[key]) for key in keys]
    split = 2 * encoder.width
    vectors = np.frombuffer(b"".join([record[:split] for record in records]), dtype="<f2")
    return Readings(
        vectors.reshape(len(texts), -1).astype(np.float32),
        np.frombuffer(b"".join([record[split:] for record in records]), dtype=TOKEN),
        bounds([(len(record) - split) // TOKEN.itemsize for record in records]),
    )


def _key(text: str, encoder: Encoder) -> bytes:
    return hashlib.blake2b(f"{_FORMAT}\0{encoder.identity}\0{text}".encode(errors="ignore"), digest_size=16).digest()


def _encoded(texts: Mapping[bytes, str], encoder: Encoder, progress: Progress | None) -> Iterator[dict[bytes, bytes]]:
    def record(key: bytes) -> bytes:
        reading = encoder.read(texts[key])
        return reading.vector.astype("<f2").tobytes() + reading.tokens.tobytes()

    keys = list(texts)
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1), "encode") as pool:
        for start in range(0, len(keys), BATCH):
            if progress:
                progress(LABEL, start, len(keys))
            batch = keys[start : start + BATCH]
            yield dict(zip(batch, pool.map(record, batch), strict=True))
    if progress:
        progress(LABEL, len(keys), len(keys))


class _Shelf:
    """Never fails: what can't be read is encoded again, and what can't be written is not kept."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / FILE_NAME if folder else None
        self._today = int(time.time() // _DAY)
        self._busy = False

    def read(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        with self._tolerant(), self._open() as database:
            stale = []
            for start in range(0, len(keys), BATCH):
                batch = keys[start : start + BATCH]
                query = f"SELECT key, record, checksum, used FROM phrases WHERE key IN ({','.join('?' * len(batch))})"
                for key, record, checksum, used in database.execute(query, batch):
                    if isinstance(record, bytes) and zlib.crc32(record) == checksum:
                        found[key] = record
                        if used != self._today:
                            stale.append((self._today, key))
            database.executemany("UPDATE phrases SET used = ? WHERE key = ?", stale)
        return found

    def write(self, records: Mapping[bytes, bytes]) -> None:
        rows = [(key, self._today, zlib.crc32(record), record) for key, record in records.items()]
        with self._tolerant(), self._open() as database:
            database.executemany("REPLACE INTO phrases VALUES (?, ?, ?, ?)", rows)

    def trim(self, keep: Mapping[bytes, bytes]) -> None:
        with self._tolerant(), self._open() as database:
            room = MAX_BYTES - sum(map(len, keep.values()))
            newest_first = "SELECT key, length(record) FROM phrases ORDER BY used DESC, rowid DESC"
            for key, size in database.execute(newest_first).fetchall():
                if key not in keep and (room := room - (size or 0)) < 0:
                    database.execute("DELETE FROM phrases WHERE key = ?", [key])

    @contextlib.contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        connection = sqlite3.connect(self._path or ":memory:", timeout=0 if self._busy else 1)
        with contextlib.closing(connection) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS phrases (key BLOB PRIMARY KEY, used, checksum, record)")
            yield database

    @contextlib.contextmanager
    def _tolerant(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError):  # Read-only, full or locked: not worth a second wait.
            self._busy = True
        except sqlite3.DatabaseError:  # Damaged: the next write starts a new file.
            with contextlib.suppress(OSError):
                if self._path:
                    self._path.unlink()
