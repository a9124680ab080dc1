"""Reads and checks the corpus. Its format is in `corpus/README.md`."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.errors import closest
from router.core.templates import PLACEHOLDER
from router.intent.features import Structure
from router.intent.parameters.fields import flatten

BUILTIN = "builtin"
POINTER = "^"
FRAME_FILES = ("orders", "non-orders", "prohibitions", "corrections", "exclusions")
SLOT = "…"
SPARED = "{}"

_PARAMETER = re.compile(r"- (?P<name>[^\s:]+): (?P<type>[^|]+?)(?P<required>!)?\s*(?:\|\s*(?P<description>.*))?")
_MARK_END = re.compile(r"\|(?P<name>[\w$@][\w.$@-]*(?:\[\][\w.-]+)*)(?:=(?P<choice>[^\]|]*))?\]")
_STEP_MARK = re.compile(r"<<(?P<BUT_FIRST>.+?)>>|<(?P<THEN>.+?)>|\{(?P<FORBIDDEN>.+?)\}")
_TYPES: dict[str, dict[str, object]] = {
    "list": {"type": "string", "list": True},
    "date": {"type": "string", "format": "date-time"},
}


class Part(NamedTuple):
    """Some words of a request. A value with no text is a placeholder, for training to fill."""

    text: str
    name: str | None = None
    choice: str | None = None
    is_unaccounted: bool = False
    structure: Structure = Structure.WORD


class Line(NamedTuple):
    kind: Literal["", "~", "!", "?", "+"]
    parts: tuple[Part, ...]
    is_opposite: bool = False
    """It stands in an `opposites` file, beside lines that differ by a word or two and mean something else."""

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    @property
    def as_example(self) -> str:
        return "".join(f"{{{{{part.name}}}}}" if part.name and not part.choice else part.text for part in self.parts)


@dataclass
class Tool:
    server: str
    folder: str
    capability: Capability
    lines: list[Line] = field(default_factory=list)


@dataclass
class Corpus:
    tools: list[Tool] = field(default_factory=list)
    frames: dict[str, list[str]] = field(default_factory=dict)
    steps: list[tuple[Part, ...]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """Each is `FILE:LINE: what is wrong`. The line is left out."""
    digest: str = ""


def read_corpus(folder: Path, built_ins: Mapping[str, Capability]) -> Corpus:
    corpus, digest, known = Corpus(), hashlib.sha256(), dict[tuple[str, str], Tool]()
    for path in sorted(folder.glob("*/*.txt")):
        digest.update(path.read_bytes())
        lines = [line.strip() for line in path.read_text(encoding="utf-8").splitlines()]
        if path.parent.name == "wording":
            _read_wording(path, lines, corpus)
        else:
            _read_tools(path, lines, corpus, built_ins, known)
    for tool in corpus.tools:
        one = tool.capability
        digest.update(repr((one.id, one.description, one.examples, list(one.parameters))).encode())
    corpus.digest = digest.hexdigest()
    return corpus


def _read_wording(path: Path, lines: list[str], corpus: Corpus) -> None:
    for number, line in enumerate(lines, 1):
        if line and path.stem == "steps":
            corpus.steps.append(tuple(_step_parts(line)))
        elif line.count(SLOT) == 1 and path.stem in FRAME_FILES:
            corpus.frames.setdefault(path.stem, []).append(line)
        elif line:
            corpus.faults.append(f"{path}:{number}: a frame needs one `{SLOT}`, in one of {', '.join(FRAME_FILES)}")


def _step_parts(line: str) -> Iterator[Part]:
    position = 0
    for mark in _STEP_MARK.finditer(line):
        kind = str(mark.lastgroup)
        yield from (Part(line[position : mark.start()]), Part(mark[kind], structure=Structure[kind]))
        position = mark.end()
    yield Part(line[position:])


def _read_tools(
    path: Path,
    lines: list[str],
    corpus: Corpus,
    built_ins: Mapping[str, Capability],
    known: dict[tuple[str, str], Tool],
) -> None:
    """A heading that comes again, in any file, adds lines to the same tool."""
    server, tool, folder = path.stem, None, path.parent.name
    for number, line in enumerate(lines, 1):
        try:
            if line.startswith("== "):
                server, tool = line[3:], None
            elif line.startswith("# "):
                tool = None  # If the heading is at fault, its lines are nobody's.
                new = _tool(line[2:], server, folder, built_ins)
                if (tool := known.setdefault((f"{folder}/{new.server}", new.capability.id), new)) is new:
                    corpus.tools.append(new)
            elif tool and folder != BUILTIN and (declared := _PARAMETER.fullmatch(line)):
                tool.capability.parameters[declared["name"]] = _parameter(declared)
            elif tool and line:
                read = _line(line, flatten(tool.capability.parameters))
                tool.lines.append(read._replace(is_opposite=path.stem.startswith("opposites")))
        except ValueError as error:
            corpus.faults.append(f"{path}:{number}: {str(error).splitlines()[0]}")


def _tool(heading: str, server: str, folder: str, built_ins: Mapping[str, Capability]) -> Tool:
    name, _, description = (each.strip() for each in heading.partition("|"))
    if folder != BUILTIN:
        name = name if folder == "own" else f"{server}.{name}"
        return Tool(server, folder, Capability(id=name, description=description, parameters={}))
    if name not in built_ins:
        raise ValueError(f"there is no built-in `{name}`")
    return Tool(BUILTIN, folder, built_ins[name])


def _parameter(declared: re.Match[str]) -> Parameter:
    kind = declared["type"]
    fields = {"choices": kind.split("/")} if "/" in kind else _TYPES.get(kind, {"type": kind})
    stated = {"required": bool(declared["required"]), "description": declared["description"] or ""}
    return Parameter.model_validate({**fields, **stated})


def _line(line: str, parameters: Mapping[str, Parameter]) -> Line:
    kind = next((kind for kind in ("~", "!", "?", "+") if line.startswith(f"{kind} ")), "")
    parts = tuple(part for part in _parts(line[len(kind) :].strip(), kind) if part.text or part.name)
    for part in parts:
        if part.name and part.name not in parameters:
            raise ValueError(f"there is no parameter `{part.name}`; {closest(part.name, parameters) or 'declare it'}")
        if part.name and part.choice not in (None, POINTER):
            one = parameters[part.name]
            allowed = ["true", "false"] if one.type == "boolean" else [*one.choices]
            if allowed and part.choice not in allowed:
                raise ValueError(f"`{part.name}` is one of {', '.join(allowed)}, not `{part.choice}`")
        elif part.name and part.text and not part.choice and parameters[part.name].type == "boolean":
            raise ValueError(f"say which: `{part.name}=true` or `{part.name}=false`")
    if any(re.search(r"\|[\w.]+(?:=[^]]*)?\]", part.text) for part in parts):
        raise ValueError("a mark has no `[`, or is inside another")
    if kind == "~" and not any(part.is_unaccounted for part in parts):
        raise ValueError("a `~` line needs words in `{}`")
    return Line(kind, parts)  # type: ignore[arg-type]


def _parts(text: str, kind: str) -> Iterator[Part]:
    position = 0
    for end in _MARK_END.finditer(text):
        if (start := _opening(text, position, end.start())) is not None:
            yield from _unmarked(text[position:start], kind)
            yield Part(text[start + 1 : end.start()], end["name"], end["choice"])
            position = end.end()
    yield from _unmarked(text[position:], kind)


def _opening(text: str, first: int, end: int) -> int | None:
    """Where a mark starts. Its value may hold brackets of its own."""
    depth = 0
    for position in range(end - 1, first - 1, -1):
        depth += {"]": 1, "[": -1}.get(text[position], 0)
        if depth < 0:
            return position
    return None


def _unmarked(text: str, kind: str) -> Iterator[Part]:
    for number, piece in enumerate(PLACEHOLDER.split(text)):
        if number % 2:
            yield Part("", piece)
        else:
            words = re.split(r"\{([^{}]+)\}", piece) if kind == "~" else [piece]
            yield from (Part(each, is_unaccounted=bool(place % 2)) for place, each in enumerate(words))
