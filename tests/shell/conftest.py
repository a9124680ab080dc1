"""Drives programs on a pseudo-terminal, and reads the screen as a person would see it."""

import time

import pexpect
import pyte
import pytest
from harness import DEADLINE, ROUTER

GARDEN = """
capabilities:
  garden.look:
    description: Look at a bed
    effect: safe
    examples: [look around, "look at {{path}}", "inspect the bed {{path}}"]
    parameters: {path: path}
    scripts: ["echo looking {{path}}"]
  garden.water:
    examples: [water the plants, "water the plants for {{minutes}} minutes"]
    parameters: {minutes: integer}
    scripts: [{shell: 'echo "watered $ROUTER_ARG_MINUTES" | tee -a watered'}]
  garden.note:
    effect: safe
    examples: ["jot down {{text}}"]
    parameters: {text: {format: text, required: true}}
    scripts: ["echo noted {{text}}"]
  garden.nap:
    examples: [take a nap]
    scripts: [{shell: 'echo dozing; echo $$ > napper; exec sleep 100'}]
  garden.fail:
    effect: safe
    examples: [break the spade]
    scripts: [{shell: 'printf unended; exit 3'}]
  shed.unlock:
    effect: safe
    examples: ["unlock the shed with {{code}}"]
    parameters: {code: {secret: true, required: true}}
    scripts: [{shell: 'echo "${#ROUTER_ARG_CODE} characters"'}]
"""


class Screen:
    def __init__(self, child, width):
        self.child, self.raw = child, ""
        self._screen = pyte.Screen(width, 60)
        self._stream = pyte.Stream(self._screen)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display).rstrip()

    @property
    def line(self):
        """Up to the cursor."""
        cursor = self._screen.cursor
        return "".join(self._screen.buffer[cursor.y][x].data for x in range(cursor.x))

    def until(self, condition):
        deadline = time.monotonic() + DEADLINE
        while not condition():
            assert time.monotonic() < deadline, self.text
            try:
                data = self.child.read_nonblocking(1 << 16, 0.05)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                pytest.fail(f"it ended:\n{self.text}")
            self.raw += data
            self._stream.feed(data)
            assert "Traceback" not in self.raw or not self.line.endswith("❯ "), self.text
        return self

    def see(self, text, times=1):
        return self.until(lambda: self.text.count(text) >= times)

    def type(self, keys):
        self.child.send(keys)
        return self

    def prompt(self, ending="❯ "):
        return self.until(lambda: self.line.endswith(ending))

    def enter(self, line, *, ending="❯ "):
        """Run a line, and return what it printed before the next prompt."""
        self.prompt().type(line).until(lambda: self.line.endswith(line[-20:]))
        self.type("\r").prompt(ending)
        return self.text.rpartition(f"❯ {line}")[2].rpartition("\n")[0].strip()


@pytest.fixture
def garden(bare):
    """A few capabilities of one's own, and an empty history."""
    bare.define(GARDEN)
    for path in (bare.home / "state").glob("history.db*"):
        path.unlink()
    return bare


@pytest.fixture
def screen():
    opened = []

    def open_screen(box, *args, program=ROUTER, width=100, env=None):
        opened.append(box.spawn(*args, program=program, env=env, size=(60, width)))
        return Screen(opened[-1], width)

    yield open_screen
    for child in opened:
        child.ptyproc.delayafterterminate = 0.02
        child.ptyproc.delayafterclose = 0.01
        child.kill(9)
        child.close(force=True)
