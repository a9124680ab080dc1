"""Draws docs/shell.svg from a real run of the interactive shell. Run `python scripts/picture.py`."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path

import pexpect
import pyte

ROUTER = str(Path(sys.executable).with_name("router"))
PICTURE = Path(__file__).parents[1] / "docs" / "shell.svg"
COLUMNS, ROWS = 84, 40
CELL_WIDTH, CELL_HEIGHT, MARGIN = 8.4, 19, 18
DIM = "3"
"""pyte has no dim text, so it is passed on as italics."""
COLORS = {"default": "#dde1e8", "red": "#f47067", "green": "#6bc46d", "brown": "#daaa3f", "magenta": "#dcbdfb"}
COLORS |= {"cyan": "#56d4dd"}
FILES = {
    "README.md": "# Tides\n",
    "src/tides.py": "def height(hour):\n    return 0  # TODO: use the harbour's table\n",
    "src/moon.py": "PERIOD = 29.53\n",
    "docs/usage.md": "Ask for a harbour and an hour.\n",
}
# Keys, and the end of the line that the cursor is on once they have had their effect.
SCRIPT = (
    ("list the files in src\r", "❯ "),
    ("the same for docs\r", "❯ "),
    ("any todos left?\r", "❯ "),
    ('stage src and then commit "Add the tide model"\r', "] "),
    ("y\r", "❯ "),
)
LAST = ("throw away my changes to README.md", "paths=README.md")


def record(root: Path) -> pyte.Screen:
    folder = root / "tides"
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    env = os.environ | {"ROUTER_HOME": str(root / "home"), "TERM": "xterm", "NO_COLOR": ""}
    env |= {"GIT_CONFIG_GLOBAL": os.devnull}
    setup = ("init -q -b main", "config user.name Demo", "config user.email demo@example.com", "add README.md docs")
    for command in (*setup, "commit -q -m Start"):
        subprocess.run(["git", *command.split()], cwd=folder, env=env, check=True)
    subprocess.run([ROUTER, "--dry-run", "help"], cwd=folder, env=env, check=True, capture_output=True)
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.Stream(screen)
    shell = pexpect.spawn(ROUTER, cwd=folder, env=env, encoding="utf-8", dimensions=(ROWS, COLUMNS))

    def wait(has_arrived: Callable[[], bool]) -> None:
        while not has_arrived():
            stream.feed(_dim_as_italics(shell.read_nonblocking(1 << 16, 60)))

    def await_prompt(ending: str, below: int) -> None:
        wait(lambda: screen.cursor.y > below and screen.display[screen.cursor.y][: screen.cursor.x].endswith(ending))

    try:
        await_prompt("❯ ", -1)
        for keys, ending in SCRIPT:
            shell.send(keys)
            await_prompt(ending, screen.cursor.y)
        shell.send(LAST[0])
        wait(
            lambda: LAST[1] in screen.display[screen.cursor.y + 1] and bool(screen.display[screen.cursor.y + 2].strip())
        )
    finally:
        shell.close(force=True)
        subprocess.run([ROUTER, "daemon", "stop"], env=env, check=True, capture_output=True)
    return screen


def _dim_as_italics(output: str) -> str:
    return output.replace("[2m", f"[{DIM}m").replace(";2m", f";{DIM}m")


def draw(screen: pyte.Screen) -> str:
    rows = max(number for number, line in enumerate(screen.display, 1) if line.strip())
    width, height = round(COLUMNS * CELL_WIDTH + 2 * MARGIN), rows * CELL_HEIGHT + 2 * MARGIN
    font = 'font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="14"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font} xml:space="preserve">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#1c2128"/>',
        *(text for row in range(rows) for text in _texts(screen, row)),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _texts(screen: pyte.Screen, row: int) -> Iterator[str]:
    column, y = 0, MARGIN + (row + 1) * CELL_HEIGHT - 5
    cells = (screen.buffer[row][x] for x in range(COLUMNS))
    for (color, is_bold, is_dim), run in groupby(cells, lambda cell: (cell.fg, cell.bold, cell.italics)):
        text = "".join(cell.data for cell in run)
        if shown := text.rstrip():
            place = f'x="{MARGIN + column * CELL_WIDTH:.1f}" y="{y}" textLength="{len(shown) * CELL_WIDTH:.1f}"'
            look = f'fill="{COLORS[color]}"' + ' font-weight="bold"' * is_bold + ' opacity=".6"' * is_dim
            yield f'<text {place} {look} xml:space="preserve">{escape(shown)}</text>'
        column += len(text)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as root:
        PICTURE.write_text(draw(record(Path(root))), encoding="utf-8")
