"""One client of the hub, and the requests that it has yet to answer."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from router.core.errors import ExitCode, RouterError
from router.core.types import Json
from router.vcp.hub_client import decode_frame, encode_frame
from router.vcp.results import failure

MAX_BACKLOG = 256
"""Frames that wait for a client. One that reads too slowly misses the rest."""


class Peer:
    def __init__(self, socket: WebSocket, channel: str) -> None:
        self.channel, self._socket = channel, socket
        self.id = self.name = secrets.token_hex(4)
        self.features: Json = {}
        self.wanted: tuple[str, list[Any]] | None = None
        """If the name that it asked for was taken: that name, and its manifests."""
        self.placeholders: dict[str, str] = {}
        self._outbox = asyncio.Queue[str](MAX_BACKLOG)
        self._pending: dict[str, asyncio.Future[Json | None]] = {}
        self._writer = asyncio.create_task(self._write())

    def send(self, kind: str, data: Json) -> None:
        self.send_frame(encode_frame(kind, data))

    def send_frame(self, frame: str) -> None:
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait(frame)

    async def receive(self) -> tuple[str, Json] | None:
        """None once it has left."""
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            return None
        return decode_frame(message.get("text") or message.get("bytes") or "")

    async def request(self, kind: str, data: Json, seconds: float, what: str) -> Json:
        if self._writer.done() or self._writer.cancelling():
            raise RouterError(f"{self.name} has left", exit_code=ExitCode.REFUSED)
        number = secrets.token_hex(8)
        self.send(kind, data | {"requestId": number})
        future = self._pending[number] = asyncio.Future[Json | None]()
        try:
            answer = await asyncio.wait_for(future, seconds)
        except TimeoutError:
            message = f"{self.name} gave no answer to {what} in {seconds:g} s"
            raise RouterError(message, exit_code=ExitCode.TIMEOUT) from None
        finally:
            del self._pending[number]
            if future.cancelled() and self.features.get("cancelTool"):
                self.send("cancel_tool", {"requestId": number})
        if answer is None:
            raise failure(f"{self.name} left during {what}", "it may have run, so check before you try again")
        return answer

    def take_answer(self, answer: Json) -> None:
        if (future := self._pending.get(str(answer.get("requestId")))) and not future.done():
            future.set_result(answer)

    def leave(self) -> None:
        self._writer.cancel()
        for future in self._pending.values():
            if not future.done():
                future.set_result(None)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._socket.send_text(await self._outbox.get())
