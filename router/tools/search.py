"""Searching inside files."""

import re
from collections.abc import Iterable

from router.tools import output
from router.tools.program import run
from router.tools.walk import PASSED_OVER, files_in, lines_of, source_files_in

LONGEST_LINE_SHOWN = 240


def text(path: str = ".", *, text: str) -> None:
    """The text is literal. Case counts only if it has a capital."""
    if not _print_matches(files_in(path), re.compile(re.escape(text), re.IGNORECASE if text.islower() else 0)):
        output.note(f"no file contains `{text}`; {PASSED_OVER}")


def todos(path: str = ".") -> None:
    if not _print_matches(source_files_in(path), re.compile(r"\b(?:TODO|FIXME)\b")):
        output.note("no TODO or FIXME notes")


def _print_matches(files: Iterable[str], pattern: re.Pattern[str]) -> bool:
    found, on_terminal = False, output.on_terminal()
    for file in files:
        for number, line in enumerate(lines_of(file), 1):
            if match := pattern.search(line):
                found = True
                shown = _around(line, match.start()) if on_terminal else line.rstrip("\r\n")
                output.line(f"{file}:{number}:{shown}")
    return found


def _around(line: str, position: int) -> str:
    """Keeps one line of a minified file from filling the screen."""
    start = max(0, position - LONGEST_LINE_SHOWN // 2) if len(line) > LONGEST_LINE_SHOWN else 0
    end = start + LONGEST_LINE_SHOWN
    return f" {'…' * (start > 0)}{line[start:end].strip().expandtabs(4)}{'…' * (end < len(line))}"


if __name__ == "__main__":
    run(text, todos)
