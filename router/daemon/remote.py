"""A client's terminal, driven over its socket."""

import itertools
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from router.core.terminal import DeviceTerminal, Finished, OnOutput, Process, Screen
from router.core.wire import Wire

CHUNK = 1 << 20
BACKLOG = 16
PAUSE_SECONDS = 0.01


class RemoteTerminal(DeviceTerminal):
    def __init__(self, wire: Wire, screen: Screen) -> None:
        super().__init__(screen)
        self._wire = wire
        self._numbers = itertools.count()
        self._waiting: dict[int, tuple[str, SimpleQueue[tuple[str, Any]]]] = {}
        self._is_gone = False
        threading.Thread(target=self._listen, daemon=True).start()

    def write(self, stream: int, data: bytes) -> None:
        for start in range(0, len(data), CHUNK):
            self.send("write", stream, bytes(data[start : start + CHUNK]))

    def spawn(self, process: Process, on_output: OnOutput | None = None) -> Finished:
        return Finished(*self._call("spawn", process.fields(), on_output is not None, on_output=on_output))

    def interrupt(self) -> None:
        self.cancelled.set()
        self.send("interrupt")

    def send(self, *message: Any) -> None:
        with suppress(OSError):  # the listener finds that the client is gone, and cancels
            self._wire.send(*message)

    def _call(self, method: str, *arguments: Any, on_output: OnOutput | None = None) -> Any:
        number, replies = next(self._numbers), SimpleQueue[tuple[str, Any]]()
        self._waiting[number] = method, replies
        try:
            if self._is_gone or self.cancelled.is_set():
                raise KeyboardInterrupt
            self.send(method, number, *arguments)
            while (reply := replies.get())[0] == "output":
                if on_output:
                    on_output(*reply[1])
        finally:
            del self._waiting[number]
        if reply[0] == "interrupt":
            raise KeyboardInterrupt
        return reply[1]

    def _listen(self) -> None:
        while message := self._wire.receive():
            if message[0] == "interrupt":
                self._cancel()
            elif waiting := self._waiting.get(message[1]):
                waiting[1].put((message[0], message[2]))
                # Slows a program whose output would pile up here. Waiting for room could deadlock with the client.
                if waiting[1].qsize() > BACKLOG:
                    time.sleep(PAUSE_SECONDS)
        self._is_gone = True
        self._cancel()

    def _cancel(self) -> None:
        self.cancelled.set()
        for method, replies in list(self._waiting.values()):
            if method != "spawn" or self._is_gone:  # a program reports its own end
                replies.put(("interrupt", None))
