"""Draws Markdown while it is still arriving."""

from io import StringIO

from markdown_it import MarkdownIt
from rich.console import Console
from rich.markdown import Markdown
from rich.segment import Segment, Segments

from router.core.terminal import Terminal

REDRAWN_LINES = 6
"""Only this many lines are ever drawn again, so the rest can scroll away."""
# Without HTML, which rich would drop, and with it words such as <name>.
_PARSER = MarkdownIt(options_update={"html": False}).enable(["strikethrough", "table"])


class MarkdownStream:
    """Finished blocks are drawn once. Only the last is rendered again as its text grows."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._console = Console(
            file=StringIO(), width=terminal.screen.width - 1, force_terminal=True, color_system="standard", _environ={}
        )
        self._text = ""
        self._kept = 0
        """How many lines of the last block are on the screen for good."""
        self._redrawn = 0
        self._skipped = 0

    def add(self, text: str) -> None:
        self._text += text
        self._skipped += len(text)
        # Rendering costs by the length of the block, so a long one is drawn less often.
        if self._skipped * 40 < len(self._text) - 400:
            return
        self._skipped = 0
        kind = self._draw_finished_blocks(self._text.count("\n"))
        # Each new row may change the widths of a table's columns.
        self._draw(self._render(self._text), may_keep=kind != "table_open")

    def close(self) -> None:
        self._draw_finished_blocks(len(self._text))
        self._draw(self._render(self._text), is_final=True)

    def _draw_finished_blocks(self, whole_lines: int) -> str:
        """Returns the kind of the block that is left. Only a whole line can tell that a new one begins."""
        lines, done, kind = self._text.split("\n"), 0, ""
        for token in _PARSER.parse(self._text):
            if token.map and not token.level and token.map[0] < whole_lines:
                if kind:
                    self._draw([*self._render("\n".join(lines[done : token.map[0]])), ""], is_final=True)
                done, kind = token.map[0], token.type
        self._text = "\n".join(lines[done:])
        return kind

    def _render(self, text: str) -> list[str]:
        markdown = Markdown("", code_theme="ansi_dark", hyperlinks=False)
        markdown.parsed = _PARSER.parse(text)
        with self._console.capture() as captured:
            for line in self._console.render_lines(markdown, pad=False):
                self._console.print(Segments([*_trimmed(line), Segment.line()]), end="")
        lines = captured.get().split("\n")
        filled = [number for number, line in enumerate(lines) if line]
        return lines[filled[0] : filled[-1] + 1] if filled else []

    def _draw(self, lines: list[str], *, is_final: bool = False, may_keep: bool = True) -> None:
        fresh = lines[self._kept :]
        keeping = len(fresh) if is_final else max(len(fresh) - REDRAWN_LINES, 0)
        if not may_keep:
            fresh, keeping = fresh[keeping:], 0
        back = f"\x1b[{self._redrawn}A\r\x1b[J" if self._redrawn else ""
        self._terminal.write(1, (back + "".join(f"{line}\n" for line in fresh)).encode(errors="replace"))
        self._kept, self._redrawn = 0 if is_final else self._kept + keeping, len(fresh) - keeping


def _trimmed(line: list[Segment]) -> list[Segment]:
    """Without the padding at its end, which would be copied with the text."""
    while line and not line[-1].text.strip():
        line = line[:-1]
    return [*line[:-1], Segment(line[-1].text.rstrip(), line[-1].style)] if line else []
