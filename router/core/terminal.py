"""All that the engine needs of the outside: to print, to ask, and to run a program."""

import errno
import os
import re
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast

from router.core.device import Device
from router.core.errors import ExitCode, RouterError
from router.core.secrets import Secrets
from router.core.spool import PIECE, Spool

if TYPE_CHECKING:
    from rich.console import RenderableType

MAX_CAPTURE = 64 << 20
STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "magenta": 35, "cyan": 36}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ANSWERS = {"y": "yes", "yes": "yes", "是": "yes", "n": "no", "no": "no", "否": "no"}

Ending = Literal["exited", "timed_out", "interrupted", "overflowed", "not_started"]
OnOutput = Callable[[int, bytes], None]


def printable(text: object, *, lines: bool = False) -> str:
    """Text from outside, with whatever could move the cursor or reorder a line spelt out."""
    kept = "\n\t" if lines else ""
    return _UNPRINTABLE.sub(lambda found: found[0] if found[0] in kept else ascii(found[0])[1:-1], str(text))


@dataclass(frozen=True)
class Screen:
    stdin_tty: bool = False
    stdout_tty: bool = False
    stderr_tty: bool = False
    can_ask: bool = False
    width: int = 80
    color: bool = False
    identity: str = ""
    """Tells this terminal from others, and from an earlier one of the same name. Empty if there is none."""


@dataclass(frozen=True)
class Process:
    """`argv` starts with the program's path. Without `stdin`, it reads the user's."""

    argv: Sequence[str]
    cwd: Path
    env: Mapping[str, str]
    stdin: bytes | None = None
    timeout: float | None = None
    max_output: int = MAX_CAPTURE
    keeps_terminal: bool = False
    """If its output is read, that is through a pseudo-terminal, and its other streams stay the user's."""

    def fields(self) -> dict[str, Any]:
        """In plain types, for a `Device`."""
        env = {str(name): str(value) for name, value in self.env.items()}
        return vars(self) | {"argv": [str(word) for word in self.argv], "cwd": str(self.cwd), "env": env}


@dataclass(frozen=True)
class Finished:
    status: int
    """The exit status, or the error number of a program that never started."""
    ending: Ending

    @property
    def exit_code(self) -> int:
        codes = {
            "timed_out": ExitCode.TIMEOUT,
            "interrupted": ExitCode.INTERRUPTED,
            "overflowed": ExitCode.FAILED,
            "not_started": ExitCode.REFUSED,
        }
        return codes.get(self.ending, self.status)


class Terminal(ABC):
    """Stream 1 is for results. Everything that the router itself says goes to stream 2, without `secrets`."""

    def __init__(
        self, screen: Screen, cancelled: threading.Event | None = None, secrets: Secrets | None = None
    ) -> None:
        self.secrets = secrets or Secrets()
        self.screen = screen
        self.cancelled = cancelled or threading.Event()

    @abstractmethod
    def write(self, stream: int, data: bytes) -> None: ...

    @abstractmethod
    def read(self) -> bytes:
        """What standard input has next. Empty at its end."""

    @abstractmethod
    def ask(self, prompt: str, *, secret: bool = False) -> str | None:
        """One line from the person, or None if none can be had. Ctrl-C raises KeyboardInterrupt."""

    @abstractmethod
    def spawn(self, process: Process, on_output: OnOutput | None = None) -> Finished:
        """Run a program. Without `on_output`, it has the user's own streams. Several threads may do so at once."""

    @abstractmethod
    def interrupt(self) -> None:
        """End the programs and calls that are running."""

    def edit(self, prompt: str, text: str) -> str | None:
        """The text as the person leaves it. None if they end the input."""
        typed = self.ask(f"{self.quote(text, lines=True)}\n{prompt}" if text else prompt)
        return text if typed == "" else typed

    def has_input(self, seconds: float) -> bool:
        """Whether `read` would return within that time."""
        return True

    def confirm(self, question: str, *, default: bool, others: tuple[str, ...] = ()) -> str:
        """Returns "yes", "no" or one of `others`. The end of input is "no"."""
        keys = ("Y/n" if default else "y/N") + "".join(f"/{other}" for other in others)
        answers = (
            _ANSWERS | {key: other for other in others for key in (other, other[0])} | {"": "yes" if default else "no"}
        )
        prompt = f"{question} {self.paint(f'[{keys}]', 'dim')} "
        while (typed := self.ask(prompt)) is not None:
            if answer := answers.get(typed.strip().lower()):
                return answer
            prompt = prompt.rpartition("\n")[2]
        return "no"

    def lines(self) -> Iterator[str]:
        """Standard input, each line as soon as it arrives."""
        pending = bytearray()
        while chunk := self.read():
            pending += chunk
            if b"\n" in chunk:
                *whole, pending = pending.split(b"\n")
                yield from (line.decode("utf-8-sig", "replace").rstrip("\r") for line in whole)
        if pending:
            yield pending.decode("utf-8-sig", "replace")

    def out(self, text: str) -> None:
        """Print a result, ending its last line."""
        if text:
            self.write(1, _encoded(text if text.endswith("\n") else f"{text}\n"))

    def say(self, text: str) -> None:
        """Print a line of the router's own. What came from outside must have gone through `quote` or `paint`."""
        self.write(2, _encoded(f"{text}\n"))

    def quote(self, text: object, *, lines: bool = False) -> str:
        """Text from outside, without secrets and fit to print."""
        return printable(self.secrets.redact(str(text)), lines=lines)

    def paint(self, text: object, style: str = "", stream: int = 2) -> str:
        return self.styled(self.quote(text), style, stream)

    def styled(self, plain: str, style: str, stream: int = 2) -> str:
        return f"\x1b[{STYLES[style]}m{plain}\x1b[0m" if style and self._has_color(stream) else plain

    def report(self, error: RouterError, label: str = "error") -> None:
        heading = self.paint(f"{label}:", "red" if label == "error" else "yellow")
        hint = f"\n{self.paint('hint:', 'cyan')} {self.quote(error.hint, lines=True)}" if error.hint else ""
        self.say(f"{heading} {self.quote(error, lines=True)}{hint}")

    def warn(self, message: str) -> None:
        self.report(RouterError(message), "warning")

    def show(self, renderable: "RenderableType", stream: int = 1) -> None:
        """Print a table or anything else that rich can draw."""
        from rich.console import Console

        text, color = StringIO(), self._has_color(stream)
        console = Console(
            file=text,
            width=self.screen.width,
            force_terminal=color,
            color_system="standard" if color else None,
            markup=False,
            emoji=False,
            highlight=False,
            _environ={},
        )
        console.print(renderable)
        self.write(stream, _encoded(text.getvalue()))

    def progress(self, label: str, done: float, total: float | None) -> None:
        """Draw a bar in place. It is wiped when `done` reaches `total`."""
        if not self.screen.stderr_tty:
            return
        line = f"{self.quote(label)[: self.screen.width - 28]} {bar(done / total) if total else f'{done:g}'}"
        self.write(2, _encoded(f"\r\x1b[K{'' if total and done >= total else line}"))

    def report_progress(self, label: str, done: float, total: float | None) -> None:
        """A tool's own progress, for whoever follows the run from elsewhere. It draws nothing."""
        return

    def _has_color(self, stream: int) -> bool:
        return self.screen.color and (self.screen.stdout_tty if stream == 1 else self.screen.stderr_tty)


def print_table(
    terminal: Terminal,
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    styles: Mapping[str, Mapping[str, str]] | None = None,
    wrapped: Collection[str] | None = None,
) -> None:
    """A table on a terminal, and tab-separated lines in a pipe.

    `styles` has a style for some values of some columns. Without `wrapped`, any column but the first may wrap.
    """
    cells = [[terminal.quote("" if cell is None else cell) for cell in row] for row in rows]
    if not terminal.screen.stdout_tty:
        terminal.out("\n".join("\t".join(row) for row in cells))
        return
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, header_style="dim", pad_edge=False, show_header=any(columns))
    for number, column in enumerate(columns):
        no_wrap = number == 0 if wrapped is None else column not in wrapped
        table.add_column(column, style="bold" if number == 0 else None, no_wrap=no_wrap, overflow="fold")
    looks = [(styles or {}).get(column, {}) for column in columns]
    for row in cells:
        table.add_row(*(Text(cell, look.get(cell, "")) for cell, look in zip(row, looks, strict=False)))
    terminal.show(table)


def bar(share: float, width: int = 20) -> str:
    full = round(min(max(share, 0), 1) * width)
    return "█" * full + "░" * (width - full)


def _encoded(text: str) -> bytes:
    try:
        return text.encode(errors="surrogateescape")  # a file's name goes out as the bytes that it came in
    except UnicodeEncodeError:
        return text.encode(errors="replace")


class DeviceTerminal(Terminal):
    """The user's real terminal: a `Device` in this process, or in the client's."""

    @abstractmethod
    def _call(self, method: str, *arguments: Any) -> Any:
        """Call one of the device's methods, and wait for its result."""

    def read(self) -> bytes:
        return bytes(self._call("read"))

    def has_input(self, seconds: float) -> bool:
        return bool(self._call("has_input", seconds))

    def ask(self, prompt: str, *, secret: bool = False) -> str | None:
        return self._call("ask", str(prompt), secret) if self.screen.can_ask else None

    def edit(self, prompt: str, text: str) -> str | None:
        return self._call("edit", str(prompt), str(text)) if self.screen.can_ask else None


class LocalTerminal(DeviceTerminal):
    """This process's own streams."""

    def __init__(self, device: Device | None = None) -> None:
        self._device = device or Device()
        super().__init__(Screen(**self._device.measure()))

    def _call(self, method: str, *arguments: Any) -> Any:
        return getattr(self._device, method)(*arguments)

    def write(self, stream: int, data: bytes) -> None:
        self._device.write(stream, data)

    def spawn(self, process: Process, on_output: OnOutput | None = None) -> Finished:
        status, ending = self._device.spawn(process.fields(), on_output, self.cancelled.is_set)
        return Finished(status, cast(Ending, ending))

    def interrupt(self) -> None:
        self.cancelled.set()
        self._device.interrupt()


class Capture(Terminal):
    """Keeps what is printed on it, by the router and by programs. The streams in `echo` reach `inner` too."""

    def __init__(
        self, inner: Terminal, *, echo: Sequence[int] = (), can_ask: bool = False, has_stdin: bool = False
    ) -> None:
        screen = Screen(can_ask=can_ask and inner.screen.can_ask, width=inner.screen.width)
        super().__init__(screen, inner.cancelled, inner.secrets)
        self._inner, self._echo, self._has_stdin = inner, echo, has_stdin
        self._streams = {1: Spool(), 2: Spool()}

    def text(self, stream: int = 1) -> str:
        return str(self._streams[stream])

    def captured(self) -> list[str | Spool]:
        """Both streams, each as text unless it is large."""
        return [spool if len(spool) >= PIECE else str(spool) for spool in self._streams.values()]

    def write(self, stream: int, data: bytes) -> None:
        self._streams[stream].write(data)
        if stream in self._echo:
            self._inner.write(stream, data)

    def read(self) -> bytes:
        return self._inner.read() if self._has_stdin else b""

    def has_input(self, seconds: float) -> bool:
        return not self._has_stdin or self._inner.has_input(seconds)

    def ask(self, prompt: str, *, secret: bool = False) -> str | None:
        return self._inner.ask(prompt, secret=secret) if self.screen.can_ask else None

    def confirm(self, question: str, *, default: bool, others: tuple[str, ...] = ()) -> str:
        if not self.screen.can_ask:
            return "no"
        return self._inner.confirm(question, default=default, others=others)

    def report_progress(self, label: str, done: float, total: float | None) -> None:
        self._inner.report_progress(label, done, total)

    def spawn(self, process: Process, on_output: OnOutput | None = None) -> Finished:
        if process.stdin is None and not self._has_stdin:
            process = replace(process, stdin=b"")
        return self._inner.spawn(process, on_output or self.write)

    def interrupt(self) -> None:
        self._inner.interrupt()


def describe_failure(process: Process, finished: Finished) -> str | None:
    """What to say of an ending that the program couldn't report itself."""
    name = os.path.basename(process.argv[0])
    is_too_long = finished.status == errno.E2BIG
    cause = "a value is too long; Linux takes 128 KB for each" if is_too_long else os.strerror(finished.status).lower()
    return {
        "not_started": f"`{process.argv[0]}` can't be started: {cause}",
        "timed_out": f"`{name}` was stopped after {process.timeout or 0:g} s",
        "overflowed": f"`{name}` was stopped after {process.max_output:,} bytes of output",
    }.get(finished.ending)
