"""The prompt's way to the engine."""

import json
import os
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from router.cli.shell import OPTION, REPLY
from router.core.device import Device, working_folder

if TYPE_CHECKING:
    from router.runtime import Runtime

Forward = Callable[[list[str], str | None, Device], int | None]
"""Sends a command line to the resident process. None means that it must run here."""


class Link:
    """Safe to use from several threads. `options` go with every line."""

    def __init__(self, forward: Forward, options: list[str], session: str) -> None:
        self._forward, self._options, self.session = forward, options, session
        self._runtime: Runtime | None = None
        self._starting = threading.Lock()

    def run(self, line: str) -> dict[str, Any]:
        """On the user's terminal."""
        return self._send("run", line, _Listener())

    def query(self, action: str, text: str = "") -> dict[str, Any]:
        """With nothing shown. Empty if it failed."""
        return self._send(action, text, _Unseen())

    def close(self) -> None:
        if self._runtime:
            self._runtime.close()

    def _send(self, action: str, text: str, device: "_Listener") -> dict[str, Any]:
        argv = [*self._options, "--session", self.session, OPTION, action, "--", text]
        cwd = working_folder()
        if self._forward(argv, cwd, device) is None:
            with self._starting:
                from router.cli.main import run
                from router.core.terminal import LocalTerminal
                from router.runtime import Runtime

                self._runtime = self._runtime or Runtime()
            run(argv, cwd, dict(os.environ), LocalTerminal(device), self._runtime)
        return dict(json.loads(device.reply or "{}"))


class _Listener(Device):
    reply = b""

    def write(self, stream: int, data: bytes) -> None:
        if stream == REPLY:
            self.reply += data
        else:
            super().write(stream, data)


class _Unseen(_Listener):
    def measure(self) -> dict[str, Any]:
        return {name: value for name, value in super().measure().items() if name in ("width", "identity")}

    def write(self, stream: int, data: bytes) -> None:
        if stream == REPLY:
            super().write(stream, data)
