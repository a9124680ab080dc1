"""Messages between the thin client and the resident process: tuples of plain values, each behind its length.

`marshal` needs no import, and only the user can reach the socket.
"""

import _thread
import marshal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from socket import socket
    from typing import Any

_HEADER = 4


class Wire:
    """Any thread may send. One thread receives."""

    def __init__(self, connection: "socket") -> None:
        self._connection = connection
        self._buffer = bytearray()
        self._sending = _thread.allocate_lock()

    def send(self, *message: "Any") -> None:
        body = marshal.dumps(message)
        with self._sending:
            self._connection.sendall(len(body).to_bytes(_HEADER) + body)

    def receive(self) -> "tuple[Any, ...] | None":
        """None once the other side is gone."""
        buffer = self._buffer
        while len(buffer) < (end := _HEADER + int.from_bytes(buffer[:_HEADER])):
            try:
                data = self._connection.recv(1 << 16)
            except OSError:
                return None
            if not data:
                return None
            buffer += data
        message: tuple[Any, ...] = marshal.loads(buffer[_HEADER:end])
        del buffer[:end]
        return message
