"""What the encoder made of each text of a catalog, kept on disk by content so that only new text is encoded."""

import contextlib
import hashlib
import os
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from router.intent.features import GENERAL_TEXT
from router.intent.model import Model

FILE_NAME = "phrases.sqlite"
MAX_BYTES = 100 << 20
"""Past this, the phrases that were used longest ago are dropped."""
BATCH = 200
LABEL = "Indexing capabilities"
_DAY = 86_400
_BYTES_USED = (
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)

Progress = Callable[[str, int, int], None]
Record = NDArray[np.float16]
"""A phrase's vector and then its words' vectors, or only the general side of a label's vector."""

_in_use: WeakValueDictionary[bytes, Record] = WeakValueDictionary()


class Records:
    """A phrase is a heading or an example. A label is the text of a field or of a choice."""

    def __init__(self, model: Model, folder: Path | None) -> None:
        self._model, self._store = model, _Store(folder)

    def phrases(self, texts: Sequence[str], progress: Progress | None = None) -> list[Record]:
        return self._records(texts, False, progress)

    def labels(self, texts: Sequence[str]) -> list[Record]:
        return self._records(texts, True, None)

    def _records(self, texts: Sequence[str], is_label: bool, progress: Progress | None) -> list[Record]:
        keys = [
            hashlib.blake2b(f"{self._model.identity}{is_label}{text}".encode(errors="ignore"), digest_size=16).digest()
            for text in texts
        ]
        found = {key: known for key in keys if (known := _in_use.get(key)) is not None}
        if wanted := {key: text for key, text in zip(keys, texts, strict=True) if key not in found}:
            stored = self._store.read(list(wanted))
            if new := {key: text for key, text in wanted.items() if key not in stored}:
                stored |= self._encode_all(new, is_label, progress)
                self._store.trim(keep=stored)
            for key, record in stored.items():
                found[key] = _in_use[key] = np.frombuffer(record, "<f2")
        return [found[key] for key in keys]

    def _encode_all(self, texts: Mapping[bytes, str], is_label: bool, progress: Progress | None) -> dict[bytes, bytes]:
        keys, found = list(texts), dict[bytes, bytes]()
        progress = progress if len(keys) > BATCH else None  # A bar for a few phrases would only flicker.
        with ThreadPoolExecutor(min(4, os.cpu_count() or 1), "encode") as pool:
            for start in range(0, len(keys), BATCH):
                if progress:
                    progress(LABEL, start, len(keys))
                batch = keys[start : start + BATCH]
                encoded = dict(zip(batch, pool.map(lambda key: self._encode(texts[key], is_label), batch), strict=True))
                self._store.write(encoded)
                found |= encoded
        if progress:
            progress(LABEL, len(keys), len(keys))
        return found

    def _encode(self, text: str, is_label: bool) -> bytes:
        vector, words, _ = self._model.encode(self._model.tokenise(text) or self._model.tokenise("?"))
        record = vector[:GENERAL_TEXT] * 2**0.5 if is_label else np.concatenate([vector, words.ravel()])
        return bytes(record.astype("<f2").tobytes())


class _Store:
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
            if database.execute(_BYTES_USED).fetchone()[0] <= MAX_BYTES:
                return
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
