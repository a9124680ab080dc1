"""What is remembered of servers between connections and between processes: their lists and their failures."""

import json
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from router.core.home import write_private
from router.core.types import Json
from router.servers.config import Server
from router.servers.errors import NotStarted

FAILURE_SECONDS = 30


@dataclass(frozen=True)
class Record:
    stamp: str
    tools: Mapping[str, Json] | None = field(default=None, repr=False)
    lists: Mapping[str, list[Json]] = field(default_factory=dict, repr=False)
    """The first of its resources, templates and prompts."""
    expires: float | None = None
    startup_seconds: float | None = None
    error: str | None = None
    hint: str | None = None
    failed_at: float = 0
    waited: float = 0
    """The deadline under which it failed. Raising the deadline earns another try."""

    def recent_failure(self, server: Server) -> NotStarted | None:
        is_recent = 0 <= time.time() - self.failed_at < FAILURE_SECONDS and self.waited >= server.config.startup_timeout
        return NotStarted(self.error, hint=self.hint) if self.error and is_recent else None


class Records:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._records: dict[str, Record] = {}
        self._lock = threading.RLock()
        self.version = 0

    def get(self, server: Server) -> Record:
        with self._lock:
            if server.identity not in self._records:
                self._records[server.identity] = self._read(server)
                self.version += self._records[server.identity].tools is not None
            record = self._records[server.identity]
        return record if record.stamp == server.stamp else Record(server.stamp)

    def listed(self, server: Server, tools: Mapping[str, Json], startup_seconds: float) -> None:
        with self._lock:
            known = self.get(server).tools
            self._update(server, tools=known if known == tools else tools, startup_seconds=startup_seconds, error=None)
            self.version += known != tools

    def listed_others(self, server: Server, lists: Mapping[str, list[Json]], expires: float | None) -> None:
        with self._lock:
            record = self.get(server)
            if (record.lists, record.expires) != (lists, expires):
                self._update(server, lists=lists, expires=expires)
                self.version += record.lists != lists

    def failed(self, server: Server, error: NotStarted) -> None:
        waited = server.config.startup_timeout
        self._update(server, error=error.message, hint=error.hint, failed_at=time.time(), waited=waited)

    def forgive(self, server: Server) -> None:
        self._update(server, error=None)

    def _update(self, server: Server, **changes: Any) -> None:
        with self._lock:
            record = self._records[server.identity] = replace(self.get(server), **changes)
            with suppress(OSError):  # only a cache
                write_private(self._path(server), json.dumps(vars(record)).encode())

    def _read(self, server: Server) -> Record:
        try:
            return Record(**json.loads(self._path(server).read_bytes()))
        except (OSError, ValueError, TypeError):
            return Record(server.stamp)

    def _path(self, server: Server) -> Path:
        return self._folder / f"{server.identity}.json"
