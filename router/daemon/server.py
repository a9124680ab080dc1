"""Accepts requests, each on its own thread, until it is stopped, outdated or idle."""

import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import router
from router.cli.invocation import NeedsOwnProcess
from router.cli.main import run
from router.core.terminal import Screen
from router.core.types import Json
from router.core.watch import Watch, stamp
from router.core.wire import Wire
from router.daemon.remote import RemoteTerminal
from router.runtime import Runtime

IDLE_SECONDS = 3600
TICK_SECONDS = 2
# Libraries read these once for the whole process, so a request with other values needs another process.
PROCESS_WIDE = ("TZ",)


class Server:
    def __init__(self, listener: socket.socket, path: str) -> None:
        self._listener, self._path, self._socket_stamp = listener, path, stamp(path)
        self._runtime = Runtime(is_resident=True)
        # An upgrade replaces files, which shows in their folders. Each file is looked at only between requests.
        sources = _source_files()
        self._folders = Watch(Path(router.__file__), *{path.parent for path in sources})
        self._sources = Watch(*sources)
        self._idle_seconds = float(os.environ.get("ROUTER_IDLE_SECONDS") or IDLE_SECONDS)
        self._started = self._last_used = time.monotonic()
        self._requests = self._active = 0
        self._is_stopping = False
        self._lock = threading.RLock()

    def serve(self) -> None:
        signal.signal(signal.SIGTERM, lambda *_: self._exit())
        self._listener.settimeout(min(TICK_SECONDS, self._idle_seconds))
        while True:
            try:
                connection, _ = self._listener.accept()
            except OSError:
                connection = None
            with self._lock:
                if connection:
                    self._active += 1
                    self._runtime.idle.clear()
                    threading.Thread(target=self._handle, args=[connection], daemon=True).start()
                elif not self._active and (self._is_unreachable() or self._has_idled() or not self._sources.is_fresh()):
                    self._exit()

    def status(self) -> Json:
        import psutil

        return {
            "pid": os.getpid(),
            "version": router.__version__,
            "socket": self._path,
            "uptime_seconds": round(time.monotonic() - self._started),
            "requests": self._requests,
            "memory_mb": psutil.Process().memory_info().rss >> 20,
        }

    def stop(self) -> None:
        """New requests go to a new process. Those under way finish here."""
        with self._lock, suppress(OSError):
            self._is_stopping = True
            if not self._is_unreachable():
                os.unlink(self._path)

    def _handle(self, connection: socket.socket) -> None:
        wire, status = Wire(connection), None
        try:
            if request := wire.receive():
                status = self._answer(wire, *request)
        finally:
            with self._lock:
                self._active -= 1
                if not self._active:
                    self._runtime.idle.set()
                self._last_used = time.monotonic()
                is_leaving = self._is_stopping and not self._active
            with suppress(OSError):
                if status is not None:
                    wire.send("exit", status, is_leaving)
            if is_leaving and status is not None:
                self._exit()  # the client waits for the socket to close with the process
            with suppress(OSError), connection:
                connection.shutdown(socket.SHUT_RDWR)
            if is_leaving:
                self._exit()

    def _answer(self, wire: Wire, argv: list[str], cwd: str | None, env: Mapping[str, str], screen: Json) -> int | None:
        """The exit status, or None for a request that is turned away or sent back."""
        is_other_setting = any(env.get(name) != os.environ.get(name) for name in PROCESS_WIDE)
        if (is_other_setting and "daemon" not in argv) or not self._folders.is_fresh():
            self.stop()
        if self._is_stopping:
            return None
        self._requests += 1
        terminal = RemoteTerminal(wire, Screen(**screen))
        terminal.send("accepted")
        try:
            return int(run(argv, cwd, env, terminal, self._runtime, self))
        except NeedsOwnProcess:
            terminal.send("local")
            return None

    def _is_unreachable(self) -> bool:
        return stamp(self._path) != self._socket_stamp

    def _has_idled(self) -> bool:
        return time.monotonic() - self._last_used >= self._idle_seconds

    def _exit(self) -> None:
        self.stop()
        self._runtime.close()
        os._exit(0)


def _source_files() -> list[Path]:
    modules = [module for name, module in list(sys.modules.items()) if name.partition(".")[0] == "router"]
    return [Path(module.__file__) for module in modules if module.__file__]
