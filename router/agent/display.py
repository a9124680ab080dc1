"""A model's work as the user sees it: the answer on standard output, and the rest on standard error."""

from router.agent.events import Complete, Event, Executing, Text, Thinking, ToolCall, ToolResult
from router.agent.markdown import MarkdownStream
from router.core.templates import as_text
from router.core.terminal import Terminal, printable
from router.core.text import shortened


class Display:
    """With `only_last_reply`, a pipe gets none of what the model says between its calls."""

    def __init__(self, output: Terminal, user: Terminal, *, only_last_reply: bool = False) -> None:
        self._output, self._user = output, user
        self._is_held = only_last_reply and not output.screen.stdout_tty
        self._markdown: MarkdownStream | None = None
        self._is_line_open = self._is_thinking = False

    def show(self, event: Event) -> None:
        match event:
            case Thinking():
                self._mark_thinking(True)
            case Text(text) if not self._is_held:
                self._mark_thinking(False)
                self._write(text)
            case ToolCall():
                self.close()
            case Executing(_, name, arguments, capability) if self._user.screen.stderr_tty:
                values = " ".join(f"{key}={' '.join(as_text(value).split())}" for key, value in arguments.items())
                self._note(f"→ {capability or name} {values}".rstrip(), "dim", self._user.screen.width - 1)
            case ToolResult(_, name, output, True):
                self._note(f"{name}: {output.removeprefix('error: ').splitlines()[0]}", "yellow", 400)
            case Complete(content) if self._is_held:
                self._mark_thinking(False)
                self._output.out(content.strip())

    def close(self) -> None:
        """End the text that is being written."""
        self._mark_thinking(False)
        if self._markdown:
            self._markdown.close()
        if self._is_line_open:
            self._output.write(1, b"\n")
        self._markdown, self._is_line_open = None, False

    def _write(self, text: str) -> None:
        screen = self._output.screen
        if screen.stdout_tty and screen.color:
            self._markdown = self._markdown or MarkdownStream(self._output)
            self._markdown.add(printable(text.replace("\r", ""), lines=True))
        else:
            self._output.write(1, (printable(text, lines=True) if screen.stdout_tty else text).encode(errors="replace"))
            self._is_line_open = not text.endswith("\n")

    def _mark_thinking(self, is_thinking: bool) -> None:
        screen, is_writing = self._user.screen, self._markdown or self._is_line_open
        if is_thinking != self._is_thinking and screen.stderr_tty and screen.color and not is_writing:
            self._user.write(2, (self._user.paint("thinking…", "dim") if is_thinking else "\r\x1b[K").encode())
            self._is_thinking = is_thinking

    def _note(self, text: str, style: str, width: int) -> None:
        self._user.say(self._user.paint(shortened(text, width), style))
