"""The client's side of one request: it does on the terminal what the resident process asks."""

import _thread
import os

from router.core.device import Device
from router.core.wire import Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from socket import socket
    from typing import Any

BROKEN_PIPE = 141
LOST = (
    b"error: the resident process ended during the request, which may have completed\n"
    b"hint: check its effect before you repeat it\n"
)


class Session:
    def __init__(self, connection: "socket", device: Device) -> None:
        self._connection = connection
        self._wire = Wire(connection)
        self._device = device
        self._interrupts = 0
        self._children: list[_thread.LockType] = []
        self.was_accepted = False
        """Until then, nothing of the request has begun."""

    def run(self, argv: list[str], cwd: str | None) -> int | None:
        """The exit status, or None if the request is sent back."""
        try:
            self._send(argv, cwd, dict(os.environ), self._device.measure())
            while True:
                try:
                    return self._serve()
                except KeyboardInterrupt:
                    self._interrupts += 1
                    if not self.was_accepted or self._interrupts > 2:
                        raise
                    self._send("interrupt")
                    self._device.interrupt()
        finally:
            self._connection.close()

    def _serve(self) -> int | None:
        while message := self._wire.receive():
            match message:
                case ("accepted",):
                    self.was_accepted = True
                case ("write", stream, data):
                    try:
                        self._device.write(stream, data)
                    except OSError as error:
                        if stream == 1:
                            return self._unwritable(error)
                case ("exit", status, is_leaving):
                    if is_leaving:
                        self._wire.receive()
                    return int(status)
                case ("local",):
                    return None
                case _:
                    self._perform(*message)
        return self._lost() if self.was_accepted else None

    def _perform(self, action: str, number: int = 0, *arguments: "Any") -> None:
        if action in ("ask", "edit", "read", "has_input"):
            self._send("reply", number, getattr(self._device, action)(*arguments))
        elif action == "spawn":
            running = _thread.allocate_lock()
            running.acquire()
            self._children.append(running)
            _thread.start_new_thread(self._spawn, (number, running, arguments[0], arguments[1]))
        else:
            self._device.interrupt()

    def _spawn(self, number: int, running: _thread.LockType, process: "dict[str, Any]", is_captured: bool) -> None:
        def on_output(stream: int, data: bytes) -> None:
            self._send("output", number, (stream, data))

        ending = (1, "exited")
        try:
            ending = self._device.spawn(process, on_output if is_captured else None, lambda: self._interrupts > 0)
        finally:
            self._send("reply", number, ending)
            running.release()

    def _send(self, *message: "Any") -> None:
        try:  # noqa: SIM105 - `contextlib` is too slow to import here
            self._wire.send(*message)
        except OSError:  # the next receive finds that the other side is gone
            pass

    def _lost(self) -> int:
        # A step that is under way is the user's own child, and is better finished than cut short.
        for running in self._children:
            with running:
                pass
        self._device.write(2, LOST)
        return 1

    def _unwritable(self, error: OSError) -> int:
        if isinstance(error, BrokenPipeError):
            return BROKEN_PIPE
        self._device.write(2, f"error: the output can't be written: {error.strerror}\n".encode())
        return 1
