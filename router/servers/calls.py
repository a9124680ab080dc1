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

    @property
    def text(self) -> str:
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
    """With another, `tool` is the resource's URI or the prompt's name, and the answer is the structured result."""
    is_task: bool = False
    response: "Response | None" = None
    _errands: queue.SimpleQueue[Callable[[], object]] = field(default_factory=queue.SimpleQueue)

    async def report(self, progress: float, total: float | None, message: str | None) -> None:
        if on_progress := self.on_progress:
            self._errands.put(lambda: on_progress(progress, total, message))

    def ask(self, question: Json) -> Future[Json]:
        answer: Future[Json] = Future()

        def errand() -> None:
            if answer.set_running_or_notify_cancel():
                reply = {"action": "cancel"}
                try:
                    reply = self.on_elicit(question) if self.on_elicit else reply
                finally:
                    answer.set_result(reply)

        self._errands.put(errand)
        return answer

    def attend(self, outcome: Future[ToolResult], cancelled: threading.Event, timeout: float) -> bool:
        """Run the callbacks on this thread, and return whether the outcome came. Their time isn't the server's."""
        outcome.add_done_callback(lambda _: self._errands.put(lambda: None))
        while not (outcome.done() and self._errands.empty()) and timeout > 0 and not cancelled.is_set():
            errand, started = None, time.monotonic()
            with suppress(queue.Empty):
                errand = self._errands.get(timeout=min(timeout, POLL_SECONDS))
            timeout -= time.monotonic() - started
            if errand:
                errand()
        return outcome.done()


current_call: ContextVar[Call | None] = ContextVar("current_call", default=None)
"""The SDK carries this along to the tasks that work for a call."""
