"""The user's real terminal and the programs that run on it.

The thin client loads this, so it uses only modules that are built into the interpreter.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from router.core.child import Child


class Device:
    def __init__(self) -> None:
        self._children: set[Child] = set()

    def measure(self) -> "dict[str, Any]":
        """The fields of a `Screen`."""
        ttys = [os.isatty(stream) for stream in (0, 1, 2)]
        widths = [os.get_terminal_size(stream).columns for stream in (1, 2) if ttys[stream]]
        return {
            "stdin_tty": ttys[0],
            "stdout_tty": ttys[1],
            "stderr_tty": ttys[2],
            "can_ask": ttys[0] or ttys[2],
            "width": (widths and widths[0]) or 80,
            "color": not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb",
            "identity": _identity(ttys),
        }

    def write(self, stream: int, data: bytes) -> None:
        rest = memoryview(data)
        while rest:
            try:
                rest = rest[os.write(stream, rest) :]
            except BlockingIOError:  # another program on this terminal or pipe made it non-blocking
                import select

                select.select([], [stream], [])

    def read(self) -> bytes:
        """What standard input has next. Empty at its end."""
        return os.read(0, 1 << 16)

    def has_input(self, seconds: float) -> bool:
        """Whether `read` would return within that time."""
        import select

        return bool(select.select([0], [], [], seconds)[0])

    def ask(self, prompt: str, secret: bool) -> str | None:
        """One line from the person, wherever the standard streams lead. None if they end the input."""
        import select
        import termios

        tty = _open_tty()
        modes = termios.tcgetattr(tty)
        try:
            # An Enter pressed before the question was shown is no answer to it.
            early = b""
            while early.isspace() or not early:
                if not select.select([tty], [], [], 0)[0] or not (early := os.read(tty, 4096)):
                    early = b""
                    break
            if secret:
                termios.tcsetattr(tty, termios.TCSANOW, [*modes[:3], modes[3] & ~termios.ECHO, *modes[4:]])
            self.write(tty, prompt.encode(errors="replace"))
            line = early or os.read(tty, 4096)
            if secret or early or not line:
                self.write(tty, b"\n")
            return os.fsdecode(line).rstrip("\r\n") if line else None
        finally:
            termios.tcsetattr(tty, termios.TCSANOW, modes)
            os.close(tty)

    def edit(self, prompt: str, text: str) -> str | None:
        """A line that starts out as `text`, with the usual keys. None if the person ends the input."""
        if os.environ.get("TERM", "dumb") in ("dumb", "unknown"):
            shown = "".join(one if one.isprintable() or one == "\n" else ascii(one)[1:-1] for one in text)
            typed = self.ask(f"{shown}\n(Enter keeps it) {prompt}" if text else prompt, False)
            return text if typed == "" else typed
        return _edit_line(_open_tty(), prompt, text)

    def spawn(
        self,
        process: "dict[str, Any]",
        on_output: "Callable[[int, bytes], None] | None",
        is_cancelled: "Callable[[], bool]",
    ) -> tuple[int, str]:
        """Run a program to its end. Returns its status, and how it ended: see `Ending`."""
        from router.core.child import Child  # most requests spawn nothing

        child = Child(on_output=on_output, **process)
        self._children.add(child)
        try:
            # Asked only now, so that Ctrl-C can't fall between the question and the child's being known.
            return (130, "interrupted") if is_cancelled() else child.run()
        finally:
            self._children.discard(child)

    def interrupt(self) -> None:
        for child in list(self._children):
            child.end("interrupted")


def working_folder() -> str | None:
    """None if it was deleted."""
    try:
        return os.getcwd()
    except FileNotFoundError:
        return None


def _identity(ttys: list[bool]) -> str:
    """The same for every command that is typed on one terminal, wherever its streams are redirected."""
    try:
        os.close(os.open("/dev/tty", os.O_RDONLY | os.O_NONBLOCK))
    except OSError:  # no controlling terminal
        return f"device {os.fstat(ttys.index(True)).st_rdev}" if any(ttys) else ""
    leader = os.getsid(0)
    try:
        # Process ids come round again. On Linux, the leader's start time tells two apart.
        with open(f"/proc/{leader}/stat", "rb") as file:
            return f"session {leader} {int(file.read().rpartition(b')')[2].split()[19])}"
    except (OSError, ValueError, IndexError):
        return f"session {leader}"


def _open_tty() -> int:
    try:
        return os.open(os.ttyname(2 if os.isatty(2) else 0), os.O_RDWR | os.O_NOCTTY)
    except PermissionError:  # after `su`, the terminal is still the first user's
        return os.open("/dev/tty", os.O_RDWR)


def _edit_line(tty: int, prompt: str, text: str) -> str | None:
    """Closes `tty`. Ctrl-C raises KeyboardInterrupt."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.input import create_input
    from prompt_toolkit.output.vt100 import Vt100_Output

    with open(tty, encoding="utf-8") as keys, open(tty, "w", encoding="utf-8", closefd=False) as screen:
        session = PromptSession[str](input=create_input(keys), output=Vt100_Output.from_pty(screen, enable_bell=False))
        session.output.enable_cpr = False  # type: ignore[attr-defined]
        try:
            return session.prompt(prompt, default=text)
        except EOFError:
            return None
