"""What the speed benchmarks share: a throwaway home and repository, and a fair way to time whole processes."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

ROUTER = str(Path(sys.executable).with_name("router"))
FLOOR = [sys.executable, "-c", "pass"]

Trial = Callable[[int], object]
"""Takes the round's number, so that its input can differ each time."""


class Stage:
    def __init__(self, root: Path) -> None:
        self.root, self.home, self.folder = root, root / "home", root / "project"
        self.env = os.environ | {"ROUTER_HOME": str(self.home), "GIT_CONFIG_GLOBAL": os.devnull}
        self.write("README.md", "# Demo\n")
        for command in ("init -q -b main", "config user.name Demo", "config user.email demo@example.com", "add -A"):
            self.run("git", *command.split())
        self.run("git", "commit", "-q", "-m", "first")

    def write(self, name: str, text: str) -> Path:
        return _write(self.folder / name, text)

    def define(self, name: str, content: object) -> Path:
        """Write a file of the user's layer."""
        return _write(self.home / name, content if isinstance(content, str) else json.dumps(content))

    def run(self, *argv: str, stdin: str = "", allowed: Sequence[int] = (0,)) -> str:
        done = subprocess.run(argv, cwd=self.folder, env=self.env, input=stdin, capture_output=True, text=True)
        if done.returncode not in allowed:
            sys.exit(f"{' '.join(argv)} exited with {done.returncode}:\n{done.stderr}")
        return done.stdout

    def router(self, *arguments: str, stdin: str = "", allowed: Sequence[int] = (0,)) -> str:
        return self.run(ROUTER, *arguments, stdin=stdin, allowed=allowed)

    def resident(self) -> dict[str, int]:
        """Its `pid` and `memory_mb`, among others."""
        return json.loads(self.router("daemon", "status", "--json"))


@contextmanager
def stage() -> Iterator[Stage]:
    with tempfile.TemporaryDirectory() as root:
        made = Stage(Path(root))
        try:
            yield made
        finally:
            made.router("daemon", "stop")


def race(trials: Mapping[str, Trial], rounds: int, before: Callable[[], object] | None = None) -> dict[str, float]:
    """Median milliseconds. The trials take turns, so that a busy moment costs them all alike."""
    times: dict[str, list[float]] = {name: [] for name in trials}
    for number in range(rounds):
        for name, trial in trials.items():
            if before:
                before()
            started = time.perf_counter()
            trial(number)
            times[name].append((time.perf_counter() - started) * 1000)
    return {name: statistics.median(values) for name, values in times.items()}


def print_table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """As Markdown, ready for the docs."""
    for row in (columns, ["---"] * len(columns), *rows):
        print("|", " | ".join(f"{cell:,.1f}" if isinstance(cell, float) else str(cell) for cell in row), "|")
    print()


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
