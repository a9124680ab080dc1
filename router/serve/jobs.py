"""Each call of a tool runs on its own thread, which waits while the client puts a question to the user."""

import queue
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from router.core.terminal import Capture, LocalTerminal, Screen
from router.core.types import Json
from router.execution.results import SavedFile

ANSWER_SECONDS = 600
_YES_OR_NO = {"type": "boolean", "title": "Yes, go ahead", "default": False}


@dataclass(frozen=True)
class Question:
    message: str
    form: Json
    id: str = field(default_factory=secrets.token_hex)
    answers: queue.SimpleQueue[Json | None] = field(default_factory=queue.SimpleQueue)
    """Takes what the person filled in, or None if they declined."""


@dataclass(frozen=True)
class Progress:
    done: float
    total: float | None
    message: str | None


class ClientTerminal(Capture):
    """Keeps all output, and turns each question into a form. The agent has no part in the answer."""

    def __init__(self, *, can_ask: bool) -> None:
        super().__init__(LocalTerminal())
        self.screen = Screen(can_ask=can_ask)
        self.events: queue.SimpleQueue[Question | Progress | Json | Exception] = queue.SimpleQueue()
        """Each question and each report of progress, and last the outcome."""
        self.files: list[SavedFile] = []
        self._reported: float | None = None
        self.question: Question | None = None
        self._asking = threading.Lock()

    def ask(self, prompt: str, *, secret: bool = False) -> str | None:
        # The protocol forbids forms for secrets.
        answer = None if secret else self._ask_form(prompt.rstrip(": "), "answer", {"type": "string"}, required=False)
        return None if answer is None else str(answer.get("answer", ""))

    def confirm(self, question: str, *, default: bool, others: tuple[str, ...] = ()) -> str:
        """Never "always": a standing permission is given only on the user's own terminal."""
        answer = self._ask_form(question, "confirm", _YES_OR_NO, required=True)
        return "yes" if answer and answer.get("confirm") is True else "no"

    def report_progress(self, label: str, done: float, total: float | None) -> None:
        """MCP requires progress to grow, but each tool of a run counts from zero."""
        if self._reported is not None and done <= self._reported:
            done, total = self._reported + 1, None
        self._reported = done
        self.events.put(Progress(done, total, self.secrets.redact(label) or None))

    def interrupt(self) -> None:
        super().interrupt()
        if question := self.question:
            question.answers.put(None)

    def _ask_form(self, message: str, name: str, schema: Json, *, required: bool) -> Json | None:
        form = {"type": "object", "properties": {name: schema}, "required": [name] * required}
        with self._asking:
            self.question = question = Question(message, form)
            try:
                if not self.screen.can_ask or self.cancelled.is_set():
                    return None
                self.events.put(question)
                return question.answers.get(timeout=ANSWER_SECONDS)
            except queue.Empty:
                return None
            finally:
                self.question = None


class Jobs:
    """The runs that are under way."""

    def __init__(self) -> None:
        self._threads: dict[ClientTerminal, threading.Thread] = {}

    def start(self, work: Callable[[ClientTerminal], Json], *, can_ask: bool) -> ClientTerminal:
        terminal = ClientTerminal(can_ask=can_ask)

        def run() -> None:
            try:
                terminal.events.put(work(terminal))
            except Exception as error:
                terminal.events.put(error)
            finally:
                del self._threads[terminal]

        thread = self._threads[terminal] = threading.Thread(target=run, daemon=True)
        thread.start()
        return terminal

    def answer(self, question_id: str, answer: Json | None) -> ClientTerminal | None:
        """Returns the run that was waiting for it. A question can be answered once."""
        for terminal in list(self._threads):
            if (question := terminal.question) and secrets.compare_digest(question.id, question_id):
                terminal.question = None
                question.answers.put(answer)
                return terminal
        return None
