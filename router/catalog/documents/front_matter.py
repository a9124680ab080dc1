"""Markdown that starts with settings between `---` lines. Other tools read those loosely, so people write them so."""

import re
from pathlib import Path
from typing import Any

from router.catalog.documents.reader import Map, parse, read_text
from router.core.errors import RouterError

_FENCED = re.compile(r"\A(\s*)---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_KEY = re.compile(r"^([\w-]+)[ \t]*:(.*(?:\n(?![\w-]+[ \t]*:).*)*)", re.MULTILINE)


def read_front_matter(path: Path) -> tuple[Map, str]:
    """The settings and the text after them. A value that isn't YAML, such as `globs: *.py`, is kept as written."""
    text, settings = read_text(path).replace("\r\n", "\n"), Map()
    fenced = _FENCED.match(text)
    if fenced is None:
        return settings, text.strip()
    line, position = fenced[1].count("\n") + 2, 0
    for found in _KEY.finditer(fenced[2]):
        line, position = line + fenced[2].count("\n", position, found.start()), found.start()
        settings[found[1]], settings.lines[found[1]] = _value(found[2], path, line), line
    return settings, text[fenced.end() :].strip()


def _value(written: str, path: Path, line: int) -> Any:
    try:
        return parse(f"value: {written}", path, line)[0]["value"]
    except RouterError:
        return " ".join(written.split())
