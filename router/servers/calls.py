"""One call of a tool, as it passes between the caller's thread and the event loop."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from router.core.spool import Spool
from router.core.types import Json

if TYPE_CHECKING:
    from httpx2 import Response

POLL_SECONDS = 0.05

OnProgress = Callable[[float, float | None, str | None], None]
"""Takes the progress so far, the total and a message."""

OnElicit = Callable[[Json], Json]
"""Takes a server's question and returns the answer, both in wire format: `{"action": "accept", "content": {...}}`."""


@dataclass(frozen=True)
class ToolResult:
    content: list[Json]
    structured: Any = None
    is_error: bool = False
    long_text: Spool | None = None
    """In place of `content`, where that is one text of several megabytes."""

    @property
    def text(self) -> str:
        if self.long_text:
            return str(self.long_text)
        return "\n".join(part["text"] for part in self.content if part["type"] == "text")

    @classmethod
    def failure(cls, message: str) -> "ToolResult":
        return cls([{"type": "text", "text": message}], is_error=True)


@dataclass(eq=False)
class Call:
    tool: str
    arguments: Json
    on_progress: OnProgress | None = None
    on_elicit: OnElicit | None = None
    secrets: list[str] = field(default_factory=list, repr=False)
    """What must stay out of the server's log."""
    method: str = "tools/call"
    """For other methods, `tool` is a resource's URI or a prompt's name, and the answer comes as `structured`."""
    is_task: bool = False
    """The tool only runs as an MCP task."""
    response: "Response | None" = None
    """The latest HTTP response to it."""
    long_text: Spool | None = None
    _callbacks: queue.SimpleQueue[Callable[[], object]] = field(default_factory=queue.SimpleQueue)

    async def report(self, progress: float, total: float | None, message: str | None) -> None:
        if on_progress := self.on_progress:
            self._callbacks.put(lambda: on_progress(progress, total, message))

    def ask(self, question: Json) -> Future[Json]:
        answer: Future[Json] = Future()

        def callback() -> None:
            if answer.set_running_or_notify_cancel():
                reply = {"action": "cancel"}
                try:
                    reply = self.on_elicit(question) if self.on_elicit else reply
                finally:
                    answer.set_result(reply)

        self._callbacks.put(callback)
        return answer

    def wait(self, outcome: Future[ToolResult], cancelled: threading.Event, timeout: float) -> bool:
        """Whether the outcome came in time. Callbacks run on this thread meanwhile, and don't count as time."""
        outcome.add_done_callback(lambda _: self._callbacks.put(lambda: None))
        while not (outcome.done() and self._callbacks.empty()) and timeout > 0 and not cancelled.is_set():
            callback, started = None, time.monotonic()
            with suppress(queue.Empty):
                callback = self._callbacks.get(timeout=min(timeout, POLL_SECONDS))
            timeout -= time.monotonic() - started
            if callback:
                callback()
        return outcome.done()


current_call: ContextVar[Call | None] = ContextVar("current_call", default=None)
"""The call that this asyncio task works for. The SDK passes it on to the tasks that it starts."""
