"""Records the interactive shell through a pseudo-terminal, as docs/demo.svg. Run `python -m scripts.recording`."""

import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from html import escape
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

import pexpect
import pyte

ROUTER = str(Path(sys.executable).with_name("router"))
PICTURE = Path(__file__).parents[1] / "docs" / "demo.svg"
FILES = ("README.md", "src/tides.py", "build.log", "src/debug.log", "archive/notes.txt")
REQUESTS = ("find *.log files", "move them to archive", "undo that")
PROMPT = "❯ "
COLUMNS, ROWS = 96, 60
CELL_WIDTH, CELL_HEIGHT, MARGIN = 7.8, 17, 14
COLORS = {"red": "#f47067", "green": "#6bc46d", "brown": "#daaa3f", "magenta": "#dcbdfb", "cyan": "#56d4dd"}
WORD_SECONDS, READING_SECONDS, LAST_SECONDS = 0.22, 1.8, 4.0


class Span(NamedTuple):
    """Text of one style."""

    row: int
    column: int
    text: str
    classes: str


class Frame(NamedTuple):
    seconds: float
    spans: frozenset[Span]


class Recorder:
    """Types into the shell, and keeps what the screen shows. The pace is a reader's, and not the machine's."""

    def __init__(self, shell: pexpect.spawn) -> None:
        self.shell, self.screen = shell, pyte.Screen(COLUMNS, ROWS)
        self.stream = pyte.Stream(self.screen)
        self.frames: list[Frame] = []

    @property
    def line(self) -> str:
        """Up to the cursor."""
        return self.screen.display[self.screen.cursor.y][: self.screen.cursor.x]

    def wait(self, has_arrived: Callable[[], object]) -> None:
        while not has_arrived():
            try:
                output = self.shell.read_nonblocking(1 << 16, 120)
            except (pexpect.TIMEOUT, pexpect.EOF):
                raise SystemExit("the shell stopped at:\n" + "\n".join(self.screen.display).rstrip()) from None
            # pyte has no dim text, so it is passed on as italics.
            self.stream.feed(output.replace("[2m", "[3m").replace(";2m", ";3m"))

    def keep(self, seconds: float) -> None:
        rows = range(self.screen.cursor.y + 1)
        self.frames.append(Frame(seconds, frozenset(span for row in rows for span in self._spans(row))))

    def type(self, keys: str) -> None:
        expected = self.line + keys
        self.shell.send(keys)
        self.wait(lambda: self.line == expected)

    def enter(self) -> None:
        """Waits for the next prompt or question."""
        row = self.screen.cursor.y
        self.shell.send("\r")
        self.wait(lambda: self.screen.cursor.y > row and self.line.endswith((PROMPT, "] ")))
        self.keep(READING_SECONDS)

    def request(self, text: str) -> None:
        for word in re.findall(r" ?\S+", text):
            self.type(word)
            self.keep(WORD_SECONDS)
        self.enter()
        while not self.line.endswith(PROMPT):
            self.type("y")
            self.keep(2 * WORD_SECONDS)
            self.enter()

    def _spans(self, row: int) -> Iterator[Span]:
        column, cells = 0, (self.screen.buffer[row][x] for x in range(COLUMNS))
        for (color, is_bold, is_dim), run in groupby(cells, lambda cell: (cell.fg, cell.bold, cell.italics)):
            text = "".join(cell.data for cell in run)
            if shown := text.strip():
                classes = [color] * (color in COLORS) + ["bold"] * is_bold + ["dim"] * is_dim
                yield Span(row, column + text.index(shown), shown, " ".join(classes))
            column += len(text)


def record(root: Path) -> list[Frame]:
    folder = root / "tides"
    for name in FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{name}\n")
    env = os.environ | {"ROUTER_HOME": str(root / "home"), "TERM": "xterm", "NO_COLOR": ""}
    shell = pexpect.spawn(ROUTER, ["-C", "."], cwd=folder, env=env, encoding="utf-8", dimensions=(ROWS, COLUMNS))
    recorder = Recorder(shell)
    try:
        recorder.wait(lambda: recorder.line.endswith(PROMPT))
        recorder.keep(4 * WORD_SECONDS)
        for request in REQUESTS:
            recorder.request(request)
    finally:
        shell.close(force=True)
        subprocess.run([ROUTER, "daemon", "stop"], env=env, check=True, capture_output=True)
    return [*recorder.frames[:-1], recorder.frames[-1]._replace(seconds=LAST_SECONDS)]


def draw(frames: list[Frame]) -> str:
    """The loop starts on the last frame, which is also what shows without animation, so a still has the whole story."""
    times = [0.0, *accumulate(frame.seconds for frame in frames)]
    rows = 1 + max(span.row for frame in frames for span in frame.spans)
    size = f'width="{COLUMNS * CELL_WIDTH + 2 * MARGIN:.0f}" height="{rows * CELL_HEIGHT + 2 * MARGIN}"'
    styles = [
        "text{font:13px ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace;fill:#dde1e8;white-space:pre}",
        ".bold{font-weight:bold}.dim{opacity:.65}" + "".join(f".{name}{{fill:{one}}}" for name, one in COLORS.items()),
        f"g{{animation:{times[-1]:.2f}s step-end -{times[-2] + 0.05:.2f}s infinite}}",
        "@media (prefers-reduced-motion){g{animation:none!important}}",
    ]
    groups = []
    for number, ((first, end), spans) in enumerate(sorted(_lifetimes(frames).items())):
        stays = end == len(frames)
        steps = {0.0: 0} | {times[first]: 1} | {times[end]: int(stays)}
        keyframes = "".join(f"{time / times[-1]:.2%}{{opacity:{opacity}}}" for time, opacity in steps.items())
        styles.append(f"@keyframes a{number}{{{keyframes}}}")
        hidden = "" if stays else ' opacity="0"'
        groups.append(f'<g style="animation-name:a{number}"{hidden}>{"".join(map(_text, sorted(spans)))}</g>')
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} xml:space="preserve">'
    return "\n".join(
        [opening, "<style>", *styles, "</style>", f'<rect {size} rx="8" fill="#1c2128"/>', *groups, "</svg>\n"]
    )


def _lifetimes(frames: list[Frame]) -> dict[tuple[int, int], list[Span]]:
    """The spans, by the frame in which they appear and the one in which they are gone."""
    found, since = defaultdict(list), {}
    for number, spans in enumerate([*(frame.spans for frame in frames), frozenset()]):
        for span in since.keys() - spans:
            found[since.pop(span), number].append(span)
        since |= dict.fromkeys(spans - since.keys(), number)
    return found


def _text(span: Span) -> str:
    place = f'x="{MARGIN + span.column * CELL_WIDTH:.1f}" y="{MARGIN + (span.row + 1) * CELL_HEIGHT - 4}"'
    classes = f' class="{span.classes}"' if span.classes else ""
    return f'<text {place} textLength="{len(span.text) * CELL_WIDTH:.1f}"{classes}>{escape(span.text)}</text>'


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as root:
        PICTURE.write_text(draw(record(Path(root))), encoding="utf-8")
