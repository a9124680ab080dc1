"""Phrases' vectors, kept on disk by their content so that only new text is encoded."""

import contextlib
import hashlib
import os
import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from router.intent.scoring.encoder import Encoder, Floats
from router.intent.scoring.hub import Progress

FILE_NAME = "vectors.sqlite"
MAX_ROWS = 40_000
"""The cache keeps this many phrases, or all of the catalog in use. About 1 KB each."""
BATCH = 200
LABEL = "Indexing examples"
_DAY = 86_400


def vectors_of(texts: Sequence[str], encoder: Encoder, cache: Path | None, progress: Progress | None) -> Floats:
    keys = [hashlib.blake2b(f"{encoder.identity}\0{text}".encode(errors="replace"), digest_size=16) for text in texts]
    wanted = {key.digest(): text for key, text in zip(keys, texts, strict=True)}
    shelf = _Shelf(cache)
    found = shelf.read(list(wanted))
    missing = [key for key in wanted if key not in found]
    # A bar for a few phrases would only flicker.
    report = progress if len(missing) > BATCH else None
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1), "encode") as pool:
        for start in range(0, len(missing), BATCH):
            if report:
                report(LABEL, start, len(missing))
            batch = missing[start : start + BATCH]
            encoded = pool.map(lambda key: encoder.encode([wanted[key]]).astype(np.float16).tobytes(), batch)
            fresh = dict(zip(batch, encoded, strict=True))
            shelf.write(fresh, keep=max(MAX_ROWS, len(wanted)))
            found |= fresh
    if report:
        report(LABEL, len(missing), len(missing))
    halves = np.frombuffer(b"".join(found[key.digest()] for key in keys), dtype=np.float16)
    return halves.reshape(len(texts), -1).astype(np.float32)


class _Shelf:
    """Never fails: what can't be read is encoded again, and what can't be written is not kept."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / FILE_NAME if folder else None
        self._today = int(time.time() // _DAY)

    def read(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        with self._tolerant(), self._open() as database:
            stale = []
            for start in range(0, len(keys), BATCH):
                batch = keys[start : start + BATCH]
                query = f"SELECT key, vector, checksum, used FROM vectors WHERE key IN ({','.join('?' * len(batch))})"
                for key, vector, checksum, used in database.execute(query, batch):
                    if isinstance(vector, bytes) and zlib.crc32(vector) == checksum:
                        found[key] = vector
                        if used != self._today:
                            stale.append((self._today, key))
            database.executemany("UPDATE vectors SET used = ? WHERE key = ?", stale)
        return found

    def write(self, vectors: Mapping[bytes, bytes], keep: int) -> None:
        rows = [(key, self._today, zlib.crc32(vector), vector) for key, vector in vectors.items()]
        with self._tolerant(), self._open() as database:
            database.executemany("REPLACE INTO vectors VALUES (?, ?, ?, ?)", rows)
            if (excess := database.execute("SELECT count(*) FROM vectors").fetchone()[0] - keep) > 0:
                oldest = "SELECT rowid FROM vectors ORDER BY used, rowid LIMIT ?"
                database.execute(f"DELETE FROM vectors WHERE rowid IN ({oldest})", [excess])

    @contextlib.contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with contextlib.closing(sqlite3.connect(self._path or ":memory:", timeout=1)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, used, checksum, vector)")
            yield database

    @contextlib.contextmanager
    def _tolerant(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError):  # Read-only, full or busy.
            pass
        except sqlite3.DatabaseError:  # Damaged: the next write starts a new file.
            with contextlib.suppress(OSError):
                if self._path:
                    self._path.unlink()
