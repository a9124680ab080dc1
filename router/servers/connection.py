"""One connection to a server: started on demand, shared by threads, closed when idle."""

import asyncio
import threading
import time
from concurrent.futures import Future, wait
from contextlib import AsyncExitStack, suppress
from typing import TYPE_CHECKING, Any

from router.core.errors import RouterError
from router.core.event_loop import EventLoop
from router.core.home import Home
from router.servers.cache import ServerCache
from router.servers.calls import POLL_SECONDS, Call, ToolResult
from router.servers.config import Server
from router.servers.errors import Cancelled, Lost, NotStarted, Stale, TimedOut
from router.servers.log import ServerLog
from router.servers.process import ServerProcess

if TYPE_CHECKING:
    from router.servers.session import McpSession

# A server that misses its deadline goes on starting for this long, so that a later request finds it ready.
LONGEST_START_SECONDS = 120
OTHER_LISTS_SECONDS = 2
"""How long a start waits for the lists of resources and prompts. After that they load in the background."""
MAX_CACHED = 100


class Connection:
    def __init__(self, home: Home, server: Server, cache: ServerCache, loop: EventLoop) -> None:
        self.server = server
        self.call_seconds: float | None = None
        self._home = home
        self._cache = cache
        self._loop = loop
        self._log = ServerLog(home, server)
        self._started = self._last_used = time.monotonic()
        self._startup_seconds = 0.0
        self._sdk_loaded_at: Future[float] = Future()
        """`startup_timeout` counts from then."""
        self._session: Future[McpSession] = Future()
        self._listed: Future[None] = Future()
        self._listing: asyncio.Task[None] | None = None
        self._calls: set[Future[ToolResult]] = set()
        self._lock = threading.Lock()
        self._ending = asyncio.Event()
        self._is_open = True
        self._was_closed = False
        self.process = ServerProcess(server, self._log) if server.argv else None
        self.finished = loop.submit(self._run())

    @property
    def is_open(self) -> bool:
        return self._is_open and not (self.is_ready and self.process and self.process.exit_code is not None)

    @property
    def is_ready(self) -> bool:
        return self._listed.done() and self._listed.exception() is None

    @property
    def is_busy(self) -> bool:
        return bool(self._calls)

    def wait_for_tools(self, cancelled: threading.Event) -> None:
        self._wait_for_start(self._listed, cancelled)

    def list_again(self, cancelled: threading.Event) -> None:
        """If that fails or takes too long, the lists stay as they were."""
        listing = self._loop.submit(self._list_again(self._session.result()))
        deadline = time.monotonic() + self.server.config.startup_timeout
        while not (listing.done() or cancelled.is_set()) and self._is_open and time.monotonic() < deadline:
            wait([listing], POLL_SECONDS)
        listing.cancel()

    def call(self, call: Call, cancelled: threading.Event, timeout: float) -> ToolResult:
        self._log.secrets.update(call.secrets)
        self._wait_for_start(self._session, cancelled)
        name, started = self.server.name, time.monotonic()
        with self._lock:
            if not self._is_open:
                raise Stale(f"server `{name}` has closed")
            outcome = self._loop.submit(self._session.result().call(call))
            self._calls.add(outcome)
        try:
            if call.wait(outcome, cancelled, timeout):
                if outcome.cancelled():
                    raise Lost(f"server `{name}` went away before it answered", hint=f"see `router mcp logs {name}`")
                return outcome.result()
            if cancelled.is_set():
                raise Cancelled(f"`{name}.{call.tool}` was interrupted")
            raise TimedOut(f"`{name}.{call.tool}` gave no answer in {timeout:g} s", hint="raise its `timeout`")
        except RouterError as error:
            self._hide_credentials(error)
            raise
        finally:
            outcome.cancel()
            with self._lock:
                self._calls.discard(outcome)
                self._last_used = time.monotonic()
                self.call_seconds = self._last_used - started

    def close(self) -> None:
        self._is_open, self._was_closed = False, True
        self._loop.call_soon(self._ending.set)

    def _end(self) -> None:
        self._is_open = False
        self._ending.set()

    def _wait_for_start(self, stage: Future[Any], cancelled: threading.Event) -> None:
        name, timeout = self.server.name, self.server.config.startup_timeout
        while not stage.done():
            if cancelled.is_set():
                raise Cancelled(f"interrupted while server `{name}` was starting")
            if self._sdk_loaded_at.done() and time.monotonic() > self._sdk_loaded_at.result() + timeout:
                error = NotStarted(
                    f"server `{name}` did not answer in {timeout:g} s", hint="raise its `startup_timeout`"
                )
                self._cache.set_failure(self.server, error)
                raise error
            wait([stage], POLL_SECONDS)
        stage.result()

    async def _run(self) -> None:
        from router.servers.session import McpSession  # the SDK loads while the server's process starts

        self._sdk_loaded_at.set_result(time.monotonic())
        failure = NotStarted(f"server `{self.server.name}` did not start", hint=self._logs_hint)
        session = None
        try:
            if self.process:
                await self.process.attach()
            session = McpSession(self._home, self.server, self._log, self._end)
            await self._supervise(asyncio.create_task(self._keep_session(session)))
        except RouterError as error:
            failure = NotStarted(error.message, hint=error.hint)
        except Exception as error:
            failure = session.explain(error) if session else NotStarted(f"{failure}: {error}")
        finally:
            await self._finish(failure)

    async def _supervise(self, session_task: asyncio.Task[None]) -> None:
        """Return when the session has ended, the connection is closed, or it has been idle for too long."""
        session_task.add_done_callback(lambda _: self._end())
        while self._is_open:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ending.wait(), self._seconds_left())
            with self._lock:
                self._is_open = self._is_open and self._seconds_left() > 0
        session_task.cancel()
        with suppress(asyncio.CancelledError):
            await session_task

    def _seconds_left(self) -> float:
        config, now = self.server.config, time.monotonic()
        if not self._listed.done():
            return min(1, self._started + max(LONGEST_START_SECONDS, config.startup_timeout) - now)
        return config.idle_timeout if self._calls else self._last_used + config.idle_timeout - now

    async def _keep_session(self, session: "McpSession") -> None:
        async with AsyncExitStack() as stack:
            await session.open(stack, self.process)
            self._session.set_result(session)
            self._startup_seconds = time.monotonic() - self._started
            stack.callback(asyncio.create_task(session.listen()).cancel)
            stack.callback(lambda: self._listing and self._listing.cancel())
            await self._list(session)
            self._last_used = time.monotonic()
            self._listed.set_result(None)
            while await session.lists_changed.wait():
                session.lists_changed.clear()
                await self._list_again(session)

    async def _list(self, session: "McpSession") -> None:
        self._cache.set_tools(self.server, await session.list_tools(), self._startup_seconds)
        if self._listing:
            self._listing.cancel()
        self._listing = asyncio.create_task(self._list_others(session))
        await asyncio.wait([self._listing], timeout=OTHER_LISTS_SECONDS)

    async def _list_others(self, session: "McpSession") -> None:
        self._cache.set_other_lists(self.server, await session.list_others(MAX_CACHED), session.expires)

    async def _list_again(self, session: "McpSession") -> None:
        try:
            await self._list(session)
        except Exception as error:  # calls in flight, and the tools that are known, still work
            self._log.event(f"could not list the changed tools: {error}")

    async def _finish(self, failure: NotStarted) -> None:
        if self.process:
            await self.process.stop()
            if (code := self.process.exit_code) is not None and (code > 0 or self._log.last_error):
                said = f": {self._log.last_error}" if self._log.last_error else ""
                failure = NotStarted(f"server `{self.server.name}` exited as it started{said}", hint=self._logs_hint)
        self._hide_credentials(failure)
        if self._listing and not self._listed.done():  # it ended after it had named its tools
            self._listed.set_result(None)
        if not self._listed.done() and not self._was_closed:
            self._log.event(failure.message)
            self._cache.set_failure(self.server, failure)
        with self._lock:
            self._is_open = False
            for outcome in self._calls:
                outcome.cancel()
        for stage in (self._session, self._listed):
            if not stage.done():
                stage.set_exception(failure)

    def _hide_credentials(self, error: RouterError) -> None:
        """An error may quote the server's address or its answer."""
        error.message = self.server.redact(error.message)
        error.args = (error.message,)

    @property
    def _logs_hint(self) -> str:
        return f"see `router mcp logs {self.server.name}`"
