"""A step's view of the terminal: its deadline, and where its output goes."""

import threading
import time
from dataclasses import replace

from router.core.spool import Spool
from router.core.terminal import Finished, OnOutput, Process, Terminal

LONGEST_LINE = 1 << 16


class Deadline(threading.Event):
    """Set once the request is cancelled or the time is up. Calls to servers and models poll it."""

    def __init__(self, cancelled: threading.Event, seconds: float | None) -> None:
        super().__init__()
        self._cancelled = cancelled
        self._end = None if seconds is None else time.monotonic() + seconds

    @property
    def remaining(self) -> float | None:
        return None if self._end is None else self._end - time.monotonic()

    @property
    def has_passed(self) -> bool:
        return self._end is not None and time.monotonic() >= self._end

    def is_set(self) -> bool:
        return self.has_passed or self._cancelled.is_set()

    def wait(self, timeout: float | None = None) -> bool:
        limits = [max(limit, 0) for limit in (timeout, self.remaining) if limit is not None]
        self._cancelled.wait(min([*limits, threading.TIMEOUT_MAX]))
        return self.is_set()


class StepTerminal(Terminal):
    """A step that runs alone has the user's own streams. One with a `label` runs beside others, so it has no input,
    and its lines are labelled. In a pipe, its results come untouched and in one piece when it ends.

    With `keeps`, its results are kept for later steps instead of printed.
    """

    def __init__(self, inner: Terminal, seconds: float | None, *, label: str | None, keeps: bool = False) -> None:
        self.deadline = Deadline(inner.cancelled, seconds)
        screen = replace(inner.screen, stdin_tty=False, stdout_tty=False, stderr_tty=False) if label else inner.screen
        super().__init__(replace(screen, stdout_tty=False) if keeps else screen, self.deadline, inner.secrets)
        self._inner, self._label, self._keeps = inner, label, keeps
        self._holds = keeps or not (label is None or inner.screen.stdout_tty)
        self._held = Spool()
        self._pending = {1: bytearray(), 2: bytearray()}

    def close(self, *, succeeded: bool) -> str:
        """Print what is left, and return what was kept. Nobody will use a failure's results, so they are shown."""
        held, self._held, kept = self._held, Spool(), b""
        if self._keeps and succeeded:
            kept = b"".join(held.pieces())
        elif held:
            for piece in held.pieces():
                self._inner.write(1, piece)
        for stream, rest in self._pending.items():
            if rest:
                self.write(stream, b"\n")
        return kept.decode(errors="surrogateescape").rstrip("\r\n")

    def write(self, stream: int, data: bytes) -> None:
        if stream == 1 and self._holds:
            self._held.write(data)
        elif self._label is None:
            self._inner.write(stream, data)
        else:
            *lines, rest = (self._pending[stream] + data).split(b"\n")
            if len(rest) > LONGEST_LINE:
                lines, rest = [*lines, rest], bytearray()
            self._pending[stream] = rest
            prefix = f"{self._inner.paint(f'{self._label} │', 'dim', stream)} ".encode()
            # A progress bar redraws its line, and only its last state is worth showing.
            shown = (line.rstrip(b"\r").rpartition(b"\r")[2] for line in lines)
            self._inner.write(stream, b"".join(prefix + line + b"\n" for line in shown))

    def read(self) -> bytes:
        return b"" if self._label else self._inner.read()

    def has_input(self, seconds: float) -> bool:
        return bool(self._label) or self._inner.has_input(seconds)

    def ask(self, prompt: str, *, secret: bool = False) -> str | None:
        return self._inner.ask(prompt, secret=secret)

    def confirm(self, question: str, *, default: bool, others: tuple[str, ...] = ()) -> str:
        return self._inner.confirm(question, default=default, others=others)

    def report_progress(self, label: str, done: float, total: float | None) -> None:
        self._inner.report_progress(label, done, total)

    def spawn(self, process: Process, on_output: OnOutput | None = None) -> Finished:
        if (remaining := self.deadline.remaining) is not None:
            if remaining <= 0:
                return Finished(0, "timed_out")
            process = replace(process, timeout=min(remaining, process.timeout or remaining))
        if self._label and process.stdin is None:
            process = replace(process, stdin=b"")
        return self._inner.spawn(process, on_output or (self.write if self._label or self._keeps else None))

    def interrupt(self) -> None:
        self._inner.interrupt()
