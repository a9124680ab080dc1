"""Each server's lists and last failure, kept on disk so that planning needn't start it."""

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
class CacheEntry:
    stamp: str
    """The `Server.stamp` that this is true of."""
    tools: Mapping[str, Json] | None = field(default=None, repr=False)
    lists: Mapping[str, list[Json]] = field(default_factory=dict, repr=False)
    """The first of its resources, templates and prompts."""
    expires: float | None = None
    startup_seconds: float | None = None
    error: str | None = None
    hint: str | None = None
    failed_at: float = 0
    waited: float = 0
    """Its `startup_timeout` when it failed. If the user raises that, it is tried again at once."""

    @property
    def is_stale(self) -> bool:
        return self.expires is not None and time.time() >= self.expires

    def recent_failure(self, server: Server) -> NotStarted | None:
        is_recent = 0 <= time.time() - self.failed_at < FAILURE_SECONDS and self.waited >= server.config.startup_timeout
        return NotStarted(self.error, hint=self.hint) if self.error and is_recent else None


class ServerCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._entries: dict[str, CacheEntry] = {}
        self._lock = threading.RLock()
        self.version = 0

    def get(self, server: Server) -> CacheEntry:
        with self._lock:
            if server.identity not in self._entries:
                self._entries[server.identity] = self._read(server)
                self.version += self._entries[server.identity].tools is not None
            entry = self._entries[server.identity]
        return entry if entry.stamp == server.stamp else CacheEntry(server.stamp)

    @property
    def has_stale(self) -> bool:
        with self._lock:
            return any(entry.is_stale for entry in self._entries.values())

    def set_tools(self, server: Server, tools: Mapping[str, Json], startup_seconds: float) -> None:
        with self._lock:
            known = self.get(server).tools
            self._update(server, tools=known if known == tools else tools, startup_seconds=startup_seconds, error=None)
            self.version += known != tools

    def set_other_lists(self, server: Server, lists: Mapping[str, list[Json]], expires: float | None) -> None:
        with self._lock:
            entry = self.get(server)
            if (entry.lists, entry.expires) != (lists, expires):
                self._update(server, lists=lists, expires=expires)
                self.version += entry.lists != lists

    def set_failure(self, server: Server, error: NotStarted) -> None:
        waited = server.config.startup_timeout
        self._update(server, error=error.message, hint=error.hint, failed_at=time.time(), waited=waited)

    def clear_failure(self, server: Server) -> None:
        self._update(server, error=None)

    def _update(self, server: Server, **changes: Any) -> None:
        with self._lock:
            entry = self._entries[server.identity] = replace(self.get(server), **changes)
            with suppress(OSError):  # only a cache
                write_private(self._path(server), json.dumps(vars(entry)).encode())

    def _read(self, server: Server) -> CacheEntry:
        try:
            return CacheEntry(**json.loads(self._path(server).read_bytes()))
        except (OSError, ValueError, TypeError):
            return CacheEntry(server.stamp)

    def _path(self, server: Server) -> Path:
        return self._folder / f"{server.identity}.json"
