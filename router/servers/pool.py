"""All of a process's connections to MCP servers. Its methods block, and any thread may call them."""

import threading
from collections.abc import Mapping
from concurrent.futures import wait
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from router.core.home import Home
from router.core.secrets import suspected
from router.core.types import Json
from router.servers.cache import ServerCache
from router.servers.calls import Call, OnElicit, OnProgress, ToolResult
from router.servers.config import Server
from router.servers.errors import NotStarted, Stale

if TYPE_CHECKING:
    from router.core.event_loop import EventLoop
    from router.servers.connection import Connection

CLOSE_SECONDS = 10
NEVER = threading.Event()


@dataclass(frozen=True)
class Health:
    state: Literal["running", "starting", "idle", "failed", "disabled"]
    tools: int | None = None
    pid: int | None = None
    startup_seconds: float | None = None
    call_seconds: float | None = None
    error: str | None = None
    hint: str | None = None


class ServerPool:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._cache = ServerCache(home.cache / "servers")
        self._connections: dict[tuple[Server, str], Connection] = {}
        self._closing: list[Connection] = []
        self._loop: EventLoop | None = None
        self._lock = threading.Lock()

    @property
    def version(self) -> int:
        """Grows whenever a server's tools, resources or prompts change."""
        return self._cache.version

    def cached_tools(self, server: Server) -> Mapping[str, Json] | None:
        """The tools in wire format, by name, if they are known. Starts nothing."""
        return self._cache.get(server).tools

    def cached_lists(self, server: Server) -> Mapping[str, list[Json]]:
        """Its first `resources`, `resourceTemplates` and `prompts`, in wire format. Starts nothing."""
        return self._cache.get(server).lists

    def is_stale(self, server: Server) -> bool:
        """The `ttlMs` of its lists has passed."""
        return self._cache.get(server).is_stale

    @property
    def has_stale(self) -> bool:
        """Of the servers that were looked up. It spares a request resolving each one's settings."""
        return self._cache.has_stale

    def is_untried(self, server: Server) -> bool:
        """Its tools are unknown, and nothing says that starting it would fail."""
        try:
            server.check()
        except NotStarted:
            return False
        entry = self._cache.get(server)
        return entry.tools is None and not (entry.error and entry.waited >= server.config.startup_timeout)

    def tools(self, server: Server, *, cancelled: threading.Event = NEVER, afresh: bool = False) -> Mapping[str, Json]:
        """Its tools, from the cache unless `afresh`. Raises `NotStarted` if the server can't be used."""
        server.check()
        entry = self._cache.get(server)
        if afresh or entry.tools is None or entry.error:
            connection = self._connect(server)
            if afresh and connection.is_ready:
                connection.list_again(cancelled)
            connection.wait_for_tools(cancelled)
        return self._cache.get(server).tools or {}

    def start(self, server: Server) -> None:
        """Begin to connect, without waiting."""
        server.check()
        self._connect(server)

    def call(
        self,
        server: Server,
        tool: str,
        arguments: Json,
        *,
        cancelled: threading.Event = NEVER,
        timeout: float | None = None,
        on_progress: OnProgress | None = None,
        on_elicit: OnElicit | None = None,
        method: str = "tools/call",
    ) -> ToolResult:
        """Call a tool, once. The callbacks run on this thread, and an exception in them cancels the call."""
        server.check()
        call, timeout = Call(tool, arguments, on_progress, on_elicit, method=method), timeout or server.config.timeout
        call.secrets = [*server.secrets, *suspected("", [arguments])]
        execution = (self.cached_tools(server) or {}).get(tool, {}).get("execution", {})
        call.is_task = execution.get("taskSupport") == "required"
        try:
            return self._connect(server).call(call, cancelled, timeout)
        except Stale:
            return self._connect(server).call(call, cancelled, timeout)

    def health(self, server: Server) -> Health:
        if server.config.disabled:
            return Health("disabled")
        try:
            server.check()
        except NotStarted as error:
            return Health("failed", error=error.message, hint=error.hint)
        entry, connection = self._cache.get(server), self._connections.get((server, server.stamp))
        count = None if entry.tools is None else len(entry.tools)
        if connection and connection.is_open and not entry.error:
            pid = connection.process.pid if connection.process else None
            state: Literal["running", "starting"] = "running" if connection.is_ready else "starting"
            return Health(state, count, pid, entry.startup_seconds, connection.call_seconds)
        if entry.error:
            return Health("failed", count, error=entry.error, hint=entry.hint)
        return Health("idle", count, startup_seconds=entry.startup_seconds)

    def restart(self, server: Server, *, cancelled: threading.Event = NEVER) -> Mapping[str, Json]:
        """Forget its failures, connect anew and return its tools."""
        self.stop(server.name)
        server.check()
        self._cache.clear_failure(server)
        self._connect(server).wait_for_tools(cancelled)
        return self.tools(server)

    def stop(self, name: str | None = None) -> None:
        """Close the connections to the server of that name, or else all, and wait until their processes are gone."""
        with self._lock:
            for key in [key for key in self._connections if name in (None, key[0].name)]:
                self._close_connection(key)
            finishing = [connection.finished for connection in self._closing]
        wait(finishing, CLOSE_SECONDS)

    def close(self) -> None:
        self.stop()
        with self._lock:
            if self._loop:
                self._loop.close()
                self._loop = None

    def _connect(self, server: Server) -> "Connection":
        key = (server, server.stamp)
        with self._lock:
            connection = self._connections.get(key)
            if connection and connection.is_open:
                connection.server = server  # its timeouts may have been edited
                return connection
            if failure := self._cache.get(server).recent_failure(server):
                raise failure
            for other, connection in list(self._connections.items()):
                # The same server with another stamp runs code that has since been replaced.
                if not connection.is_open or (other[0] == server and not connection.is_busy):
                    self._close_connection(other)
            connection = self._connections[key] = self._open(server)
            return connection

    def _open(self, server: Server) -> "Connection":
        from router.core.event_loop import EventLoop
        from router.servers.connection import Connection

        self._loop = self._loop or EventLoop("mcp")
        try:
            return Connection(self._home, server, self._cache, self._loop)
        except NotStarted as error:
            self._cache.set_failure(server, error)
            raise

    def _close_connection(self, key: tuple[Server, str]) -> None:
        connection = self._connections.pop(key)
        connection.close()
        self._closing = [one for one in (*self._closing, connection) if not one.finished.done()]
