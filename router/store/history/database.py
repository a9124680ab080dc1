"""The SQLite file, which only its owner can read and any number of processes can write."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pydantic import Field

from router.core.errors import Location, RouterError
from router.core.home import locked
from router.core.model import Model

VERSION = 1
BUSY_SECONDS = 10
DAY = 86_400
LONGEST_LEAP_DAYS, DAYS_TO_BELIEVE = 14, 7
"""A jump of more than the first may be a wrong clock. Nothing expires by it until the clock has run for the second."""
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT, started REAL NOT NULL, seconds REAL, session TEXT, cwd TEXT NOT NULL,
    text TEXT NOT NULL, outcome TEXT NOT NULL, capabilities TEXT NOT NULL, detail TEXT NOT NULL
);
CREATE INDEX requests_by_session ON requests (session, started) WHERE session IS NOT NULL;
CREATE TABLE sessions (
    id TEXT PRIMARY KEY, name TEXT UNIQUE, started REAL NOT NULL, cwd TEXT NOT NULL, state TEXT NOT NULL DEFAULT '{{}}'
);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT, session TEXT NOT NULL, started REAL NOT NULL, ended REAL NOT NULL,
    text TEXT NOT NULL, messages TEXT NOT NULL, is_summary INTEGER NOT NULL
);
CREATE INDEX turns_by_session ON turns (session);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class HistorySettings(Model):
    enabled: bool = Field(True, description="False writes no request and no session to disk.")
    keep_days: float = Field(365, gt=0, description="Older requests and sessions are deleted.")
    keep_requests: int = Field(100_000, gt=0, lt=1 << 60, description="The oldest beyond this many are deleted.")


class Database:
    """Safe to use from several threads. Without a path it is in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._lock = threading.RLock()

    @contextmanager
    def open(self) -> Iterator[sqlite3.Connection]:
        """The block's changes are one transaction."""
        with self._lock:
            try:
                if self._connection is None or self._inode != self._current_inode():
                    self.close()
                    self._connection = self._connect()
                with self._connection:
                    yield self._connection
            except (sqlite3.Error, OSError) as error:
                self.close()
                raise self._explained(error) from None

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        """For a query that may scan every row. It has a connection of its own, so no record waits for it."""
        with self.open() as shared:
            if self.path is None:
                yield shared
                return
        try:
            address = f"{self.path.absolute().as_uri()}?mode=ro"
            with closing(sqlite3.connect(address, timeout=BUSY_SECONDS, uri=True)) as own:
                yield own
        except sqlite3.Error as error:
            raise self._explained(error) from None

    def erase(self) -> None:
        """Whatever state the file is in."""
        with self._lock:
            self.close()
            for ending in ("-wal", "-shm", "") if self.path else ():
                Path(f"{self.path}{ending}").unlink(missing_ok=True)

    def purge(self) -> None:
        """Leave no copy of deleted rows in the write-ahead log."""
        with self.open() as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _current_inode(self) -> int | None:
        with suppress(FileNotFoundError):
            return os.stat(self.path).st_ino if self.path else None
        return None

    def _connect(self) -> sqlite3.Connection:
        if self.path is None:
            return self._prepared(":memory:")
        # SQLite doesn't wait for another process that is also turning a new file's journal on.
        with locked(self.path):
            self.path.touch(0o600)
            self._inode = self._current_inode()
            return self._prepared(self.path)

    def _prepared(self, target: Path | str) -> sqlite3.Connection:
        connection = sqlite3.connect(target, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE", check_same_thread=False)
        try:
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                hint = "upgrade the router, or start anew with `router history clear`"
                raise RouterError("a newer router wrote this history", where=Location(Path(target)), hint=hint)
            connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON")
            if not version:
                connection.executescript(_SCHEMA)
        except BaseException:
            connection.close()
            raise
        return connection

    def _explained(self, error: sqlite3.Error | OSError) -> RouterError:
        reason = str(error.strerror).lower() if isinstance(error, OSError) else str(error)
        is_damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        hint = "make room or allow writing there, or set `history: {enabled: false}` in config.yaml"
        return RouterError(
            f"the history can't be used: {reason}",
            where=Location(self.path) if self.path else None,
            hint="`router history clear` starts it anew" if is_damaged else hint,
        )


def prune(connection: sqlite3.Connection, table: str, newest: int, settings: HistorySettings) -> None:
    """Ids follow time, so this reads no more rows than it deletes, unless some have expired."""
    connection.execute(f"DELETE FROM {table} WHERE id <= ?", [newest - settings.keep_requests])
    kept, now = settings.keep_days * DAY, time.time()
    oldest = connection.execute(f"SELECT started FROM {table} ORDER BY id LIMIT 1").fetchone()
    if oldest and oldest[0] < now - kept:
        settled = f"SELECT started FROM {table} WHERE started < ? ORDER BY id DESC LIMIT 1"
        if before := connection.execute(settled, [now - DAYS_TO_BELIEVE * DAY]).fetchone():
            now = min(now, before[0] + LONGEST_LEAP_DAYS * DAY)
        young = f"(SELECT id FROM {table} WHERE started >= ? ORDER BY id LIMIT 1)"
        connection.execute(f"DELETE FROM {table} WHERE id < coalesce({young}, 0)", [now - kept])


def storable(text: str) -> str:
    """A file's name may hold bytes that aren't text."""
    return text.encode(errors="replace").decode()
