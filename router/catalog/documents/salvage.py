"""Cuts a file that doesn't parse into its entries, by indentation, so that one mistake costs one entry."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_KEY = re.compile(r"""(?P<indent>\s*)['"]?(?P<key>[\w.-]+)['"]?\s*:""")


@dataclass
class Fragment:
    section: str
    id: str
    line: int
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def ids(self) -> list[str]:
        """Its own id, and those of any entries that bad indentation ran into it."""
        keys = [found["key"] for line in self.lines[1:] if (found := _KEY.match(line)) and line.rstrip().endswith(":")]
        return [self.id, *(key for key in keys if "." in key)]


def fragments(text: str) -> Iterator[Fragment]:
    section, indent = "", None
    current: Fragment | None = None
    for number, line in enumerate(text.splitlines(), 1):
        found = _KEY.match(line)
        if found and not found["indent"]:
            yield from [current] if current else []
            section, indent, current = found["key"], None, None
        elif found and (indent is None or found["indent"] == indent):
            yield from [current] if current else []
            indent, current = found["indent"], Fragment(section, found["key"], number)
        if current:
            current.lines.append(line)
    yield from [current] if current else []
