"""Every connection of a process, behind a synchronous and thread-safe front."""

import threading
import time
from collections.abc import Mapping
from concurrent.futures import wait
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from router.core.home import Home
from router.core.secrets import suspected
from router.core.types import Json
from router.servers.calls import Call, OnElicit, OnProgress, ToolResult
from router.servers.config import Server
from router.servers.errors import NotStarted, Stale
from router.servers.records import Records

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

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
        self._records = Records(home.cache / "servers")
        self._connections: dict[tuple[Server, str], Connection] = {}
        self._closing: list[Connection] = []
        self._loop: AbstractEventLoop | None = None
        self._lock = threading.Lock()

    @property
    def version(self) -> int:
        """Grows whenever a server's tools, resources or prompts change."""
        return self._records.version

    def cached_tools(self, server: Server) -> Mapping[str, Json] | None:
        """The tools in wire format, by name, if they are known. Starts nothing."""
        return self._records.get(server).tools

    def cached_lists(self, server: Server) -> Mapping[str, list[Json]]:
        """Its first `resources`, `resourceTemplates` and `prompts`, in wire format. Starts nothing."""
        return self._records.get(server).lists

    def is_stale(self, server: Server) -> bool:
        """Its lists are past the time for which it said that they hold."""
        expires = self._records.get(server).expires
        return expires is not None and time.time() >= expires

    def is_untried(self, server: Server) -> bool:
        """It could be started, its tools aren't known, and it hasn't failed under its present deadline."""
        try:
            server.check()
        except NotStarted:
            return False
        record = self._records.get(server)
        return record.tools is None and not (record.error and record.waited >= server.config.startup_timeout)

    def tools(self, server: Server, *, cancelled: threading.Event = NEVER, afresh: bool = False) -> Mapping[str, Json]:
        """The tools of a server that is fit to be called. It is started if they aren't cached, or for `afresh`."""
        server.check()
        record = self._records.get(server)
        if afresh or record.tools is None or record.error:
            connection = self._connect(server)
            if afresh and connection.is_ready:
                connection.list_again(cancelled)
            connection.wait_for_tools(cancelled)
        return self._records.get(server).tools or {}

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
        record, connection = self._records.get(server), self._connections.get((server, server.stamp))
        count = None if record.tools is None else len(record.tools)
        if connection and connection.is_open and not record.error:
            pid = connection.process.pid if connection.process else None
            state: Literal["running", "starting"] = "running" if connection.is_ready else "starting"
            return Health(state, count, pid, record.startup_seconds, connection.call_seconds)
        if record.error:
            return Health("failed", count, error=record.error, hint=record.hint)
        return Health("idle", count, startup_seconds=record.startup_seconds)

    def restart(self, server: Server, *, cancelled: threading.Event = NEVER) -> Mapping[str, Json]:
        """Forget its failures, connect anew and return its tools."""
        self.stop(server.name)
        server.check()
        self._records.forgive(server)
        self._connect(server).wait_for_tools(cancelled)
        return self.tools(server)

    def stop(self, name: str | None = None) -> None:
        """Close the connections to the server of that name, or else all, and wait until their processes are gone."""
        with self._lock:
            for key in [key for key in self._connections if name in (None, key[0].name)]:
                self._retire(key)
            finishing = [connection.finished for connection in self._closing]
        wait(finishing, CLOSE_SECONDS)

    def close(self) -> None:
        self.stop()
        with self._lock:
            if self._loop:
                self._loop.call_soon_threadsafe(self._loop.stop)
                self._loop = None

    def _connect(self, server: Server) -> "Connection":
        key = (server, server.stamp)
        with self._lock:
            connection = self._connections.get(key)
            if connection and connection.is_open:
                connection.server = server  # its deadlines may have been edited
                return connection
            if failure := self._records.get(server).recent_failure(server):
                raise failure
            for other, connection in list(self._connections.items()):
                # The same server with another stamp runs code that has since been replaced.
                if not connection.is_open or (other[0] == server and not connection.is_busy):
                    self._retire(other)
            connection = self._connections[key] = self._open(server)
            return connection

    def _open(self, server: Server) -> "Connection":
        import asyncio

        from router.servers.connection import Connection

        if self._loop is None:
            self._loop = asyncio.new_event_loop()
            threading.Thread(target=_run, args=[self._loop], name="mcp", daemon=True).start()
        try:
            return Connection(self._home, server, self._records, self._loop)
        except NotStarted as error:
            self._records.failed(server, error)
            raise

    def _retire(self, key: tuple[Server, str]) -> None:
        connection = self._connections.pop(key)
        connection.close()
        self._closing = [one for one in (*self._closing, connection) if not one.finished.done()]


def _run(loop: "AbstractEventLoop") -> None:
    loop.run_forever()
    loop.close()
