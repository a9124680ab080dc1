"""YAML as people type it: scalars kept as written, every key with its line, and errors that say how to fix them."""

import codecs
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from router.core.errors import Location, RouterError
from router.core.model import Unquoted

MAX_BYTES = 16 << 20
MAX_DEPTH = 50
LONGEST_LINE = 500
MAX_ALIASED_NODES = 200_000
_NULLS = ("", "~", "null")
_PARTS = re.compile(r"\s*(?P<lead>(?:- +)?(?:[\w.-]+: +)?)(?P<value>.*)")
_NEEDS_QUOTES = re.compile(r"""^(?:\{\{|[@`*%,])|^[^\[{'"#].*: |^(['"]).*\1\s*[^\s#,\]}]""")
_BRACED = re.compile(r"""(?<=[\[,:])(\s*)([^,:\[\]'"{}]*(?:(?:\$\{[^{}]*\}|\{\{[^{}]*\}\})[^,\[\]'"{}]*)+)""")
_ODD_SPACE = re.compile(r"[:-][\u00a0\u3000]")
_ITEM = re.compile(r"( +)- \w+:")
_WIDE_COLON = re.compile(r"[\s-]*[\w.-]+：")
_KEY = re.compile(r"""(?P<indent>\s*)['"]?(?P<key>[\w.-]+)['"]?\s*:""")
_FENCED = re.compile(r"\A(\s*)---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_SETTING = re.compile(r"^([\w-]+)[ \t]*:(.*(?:\n(?![\w-]+[ \t]*:).*)*)", re.MULTILINE)


class Map(dict[str, Any]):
    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


class Seq(list[Any]):
    def __init__(self) -> None:
        self.lines: dict[int, int] = {}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise RouterError(f"the file is over {MAX_BYTES >> 20} MB", where=Location(path), hint="split it up")
        is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return content.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        where = Location(path, error.object.count(b"\n", 0, error.start) + 1)
        raise RouterError("this is not UTF-8 text", where=where, hint="save the file as UTF-8") from None
    except OSError as error:
        raise RouterError(f"can't be read: {str(error.strerror).lower()}", where=Location(path)) from None


def parse(text: str, path: Path, first_line: int = 1) -> list[Any]:
    """The documents in `text`, without the empty ones."""
    import yaml  # not needed while every file is cached

    builder = _Builder(text, path, first_line, yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    try:
        return builder.documents()
    except yaml.MarkedYAMLError as error:
        marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
        raise builder.error(f"this is not valid YAML: {error.problem}", *marks) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n")
        raise builder.error("there is a control character here", line, hint="delete it") from None


def line_of(node: Any, trail: Sequence[str | int]) -> tuple[int, int | None]:
    """How many steps of a trail of keys exist, and the line of the last that does."""
    found, line = 0, None
    for key in trail:
        if key in getattr(node, "lines", ()):
            found, line, node = found + 1, node.lines[key], node[key]
    return found, line


class _Builder:
    """Builds values from the events of PyYAML's parser."""

    def __init__(self, text: str, path: Path, first_line: int, events: Iterator[Any]) -> None:
        self._text, self._path, self._first_line, self._events = text, path, first_line, events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._nodes = self._aliased = 0

    def documents(self) -> list[Any]:
        roots = (self._node(event, 0) for event in self._events if hasattr(event, "anchor"))
        return [root for root in roots if not _is_null(root)]

    def error(self, message: str, *lines: int, hint: str | None = None) -> RouterError:
        line, hint = (lines[0], hint) if hint else _locate_fault(self._text.splitlines(), lines)
        return RouterError(message, where=Location(self._path, line + self._first_line), hint=hint)

    def _node(self, event: Any, depth: int) -> Any:
        kind, line, before = type(event).__name__, event.start_mark.line, self._nodes
        if kind == "AliasEvent":
            return self._alias(str(event.anchor), line)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self.error("YAML reads a leading `!` as a tag", line, hint="put the text in quotes")
        if depth > MAX_DEPTH:
            raise self.error(f"this nests more than {MAX_DEPTH} deep", line, hint="flatten it")
        self._nodes += 1
        if kind == "ScalarEvent":
            node: Any = event.value if event.style or event.tag else Unquoted(event.value)
        else:
            node = self._map(depth) if kind == "MappingStartEvent" else self._seq(depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - before
        return node

    def _alias(self, anchor: str, line: int) -> Any:
        if anchor not in self._anchors:
            raise self.error(f"`*{anchor}` refers to no anchor", line, hint="if it is text, put it in quotes")
        node, size = self._anchors[anchor]
        self._nodes += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_NODES:
            raise self.error(f"aliases expand to over {MAX_ALIASED_NODES:,} values", line, hint="use fewer")
        return node

    def _items(self) -> Iterator[Any]:
        while type(event := next(self._events)).__name__ not in ("MappingEndEvent", "SequenceEndEvent"):
            yield event

    def _seq(self, depth: int) -> Seq:
        node = Seq()
        for event in self._items():
            item = self._node(event, depth + 1)
            if not (isinstance(item, Unquoted) and not item):
                node.lines[len(node)] = event.start_mark.line + self._first_line
                node.append(item)
        return node

    def _map(self, depth: int) -> Map:
        node, inherited = Map(), []
        for event in self._items():
            line = event.start_mark.line
            key, value = self._node(event, depth + 1), self._node(next(self._events), depth + 1)
            if not isinstance(key, str):
                raise self.error("YAML reads braces or brackets here as a mapping or list", line)
            if key == "<<" and isinstance(key, Unquoted):
                inherited = value if isinstance(value, list) else [value]
            elif key in node:
                raise self.error(f"`{key}` is also on line {node.lines[key]}", line, hint="rename or remove one")
            else:
                node[str(key)] = None if _is_null(value) else value
                node.lines[str(key)] = line + self._first_line
        for base in inherited:
            if isinstance(base, Map):
                node.update({key: value for key, value in base.items() if key not in node})
                node.lines = base.lines | node.lines
        return node


def _is_null(node: Any) -> bool:
    return isinstance(node, Unquoted) and node in _NULLS


def quoted(text: str) -> str:
    return "'" + text.strip().replace("'", "''") + "'"


def _locate_fault(lines: Sequence[str], suspects: Sequence[int]) -> tuple[int, str]:
    """The line at fault among the suspects and the one before them, counted from 0, and what to do about it."""
    for number in (*suspects, suspects[0] - 1):
        if 0 <= number < len(lines) and (hint := _hint(lines[number][:LONGEST_LINE])):
            return number, hint
    at = min(suspects[0], len(lines) - 1)
    if at > 0 and (item := _ITEM.match(lines[at - 1])) and re.match(rf"{item[1]}\w+:", lines[at]):
        return at, "indent it two more spaces, to line up with the key above"
    return at, "check the indentation, and that quotes and brackets are closed"


def _hint(line: str) -> str | None:
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        return "indent with spaces, not a tab"
    if indent.strip(" ") or _ODD_SPACE.search(line):
        return "use plain spaces: this line has a no-break or wide space"
    if _WIDE_COLON.match(line):
        return "use a plain `:` and a space after the key, not the wide `：`"
    if line.lstrip().startswith("```"):
        return "remove the Markdown fence, at the top and at the bottom"
    parts = _PARTS.match(line)
    if parts is None:
        return None
    lead, value = parts["lead"], parts["value"].rstrip()
    if _NEEDS_QUOTES.search(value):
        return f"put the text in quotes: {lead}{quoted(value)}"
    if value.startswith(("[", "{")) and _BRACED.search(value):
        return f"put the text in quotes: {lead}{_BRACED.sub(lambda found: found[1] + quoted(found[2]), value)}"
    if value.startswith('"') and "\\" in value:
        return f"use single quotes around a backslash: {lead}{quoted(value.strip(chr(34)))}"
    return None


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


def read_front_matter(path: Path) -> tuple[Map, str]:
    """The settings and the text after them. A value that isn't YAML, such as `globs: *.py`, is kept as written."""
    text, settings = read_text(path).replace("\r\n", "\n"), Map()
    fenced = _FENCED.match(text)
    if fenced is None:
        return settings, text.strip()
    line, position = fenced[1].count("\n") + 2, 0
    for found in _SETTING.finditer(fenced[2]):
        line, position = line + fenced[2].count("\n", position, found.start()), found.start()
        settings[found[1]], settings.lines[found[1]] = _value(found[2], path, line), line
    return settings, text[fenced.end() :].strip()


def _value(written: str, path: Path, line: int) -> Any:
    try:
        return parse(f"value: {written}", path, line)[0]["value"]
    except RouterError:
        return " ".join(written.split())
