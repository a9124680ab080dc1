"""Reads what one of a manifest's commands takes. That is written for a model: in lists, in sentences and by example."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from router.core.types import list_in, mapping_in
from router.vcp.manifest import Invocation
from router.vcp.protocol import CALLER_KEYS, END, RESERVED, START, parse_tool_requests

_NAME = r"[A-Za-z_][A-Za-z0-9_]*+"
_LISTED = re.compile(
    rf"^[ \t]*(?:[-*•]|\d+\.)[ \t`*]*+({_NAME}(?:[ `]*+/[ `]*+{_NAME})*+)[ \t`*]*+"
    r"(?:[(（]([^)）\n]*+)[)）])?[ \t`*]*+[:：](.*)",
    re.MULTILINE,
)
_ENUMERATED = re.compile(r"(?:(required|必[需填])|optional|可选)(?: fields| parameters|参数)?[:：] *([^\n。.]+)", re.I)
_ITEM = re.compile(rf"(?:^|[,，、]) *`?({_NAME})`? *(?:[(（]([^)）]*)[)）])?(?= *(?:[,，、]|$))")
_OPENING_NOTE = re.compile(r"\s*[(（]([^)）]*)[)）]\s*")
_REQUIRED = re.compile(r"required|必[需须填选](?:参数|字段|项|提供)?", re.IGNORECASE)
_OPTIONAL = re.compile(r"optional|not required|可选|选填|非必[需须填]", re.IGNORECASE)
_TYPES = {"integer": r"int(eger)?\b|整数", "number": r"number\b|float\b|数字", "boolean": r"bool(ean)?\b|布尔"}
_ALTERNATIVES = re.compile(rf"""['"`]?{_NAME}['"`]?(?: *[/|] *['"`]?{_NAME}['"`]?)+""")


@dataclass
class Field:
    type: str = "string"
    description: str = ""
    is_required: bool | None = None
    """None where the manifest doesn't say."""
    examples: list[str] = field(default_factory=list)

    def note(self, notes: str, description: str) -> None:
        """What is said first holds, but what is optional anywhere is optional."""
        if opening := _OPENING_NOTE.match(description):
            notes, description = f"{notes},{opening[1]}", description[opening.end() :]
        if not self.description:
            kinds = (kind for kind, words in _TYPES.items() if re.match(words, notes, re.IGNORECASE))
            self.type, self.description = next(kinds, self.type), description.strip()
        # A whole clause, since "required when editing" is not "required".
        clauses = [clause.strip() for clause in re.split(r"[,，;；。.]", f"{notes},{description}")]
        if any(map(_OPTIONAL.fullmatch, clauses)):
            self.is_required = False
        elif self.is_required is None and any(map(_REQUIRED.fullmatch, clauses)):
            self.is_required = True


def fields_in(command: Invocation) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    for name, notes, description in _described(command):
        fields.setdefault(name, Field()).note(notes, description)
    samples = [sample for sample in _samples(command) if "command1" not in sample]
    for sample in _samples(command):
        for name, value in sample.items():
            if not (name[-1].isdigit() and "command1" in sample):
                own = fields.setdefault(name, Field())
                if _OPENING_NOTE.match(value) and re.search(f"{_REQUIRED.pattern}|{_OPTIONAL.pattern}", value, re.I):
                    own.note("", value)
                else:
                    own.examples = [value]  # the last, as the first is often a description in a value's place
    fields = {name: own for name, own in fields.items() if name.lower() not in (*RESERVED, *CALLER_KEYS)}
    for name, own in fields.items():
        if any(name not in sample for sample in samples):  # it has another name, or belongs to one mode
            own.is_required = False
        elif own.is_required is None and samples and fields.keys() - {"command"} == {name}:
            own.is_required = True
    return fields


def operations_in(commands: list[Invocation]) -> list[tuple[Invocation, list[str]]]:
    """Those that are selected by `command`, with its values. One without a sample is taken to be like the others."""
    stated = [(one, _operations_of(one)) for one in commands]
    if not any(operations for _, operations in stated):
        return []
    guessed = [
        (one, operations or ([one.name] if one.name and not _samples(one) else [])) for one, operations in stated
    ]
    return [(one, operations) for one, operations in guessed if operations]


def _operations_of(command: Invocation) -> list[str]:
    """The values of `command` that select it. Some plugins take none, and some take a shell's command there."""
    samples = _samples(command)
    said = [value for sample in samples for name, value in sample.items() if name.rstrip("0123456789") == "command"]
    listed = [found[0] for name, _, text in _described(command) if name == "command" and (found := _choice_in(text))]
    several = [name for text in (*listed, *filter(_ALTERNATIVES.fullmatch, said)) for name in re.findall(_NAME, text)]
    own = command.name.lower()
    named = [one for one in said if one == command.name or (len(one) > 3 and one.lower() in own)]
    if several or named:
        return list(dict.fromkeys([*several, *named]))
    return [command.command] if command.command and not samples else []


def _choice_in(description: str) -> re.Match[str] | None:
    """Quoted alternatives. Bare ones may be prose, as in "a bash/zsh command"."""
    return next((found for found in _ALTERNATIVES.finditer(description) if found[0][0] in "'\""), None)


def _described(command: Invocation) -> Iterator[tuple[str, str, str]]:
    """Each name, with its notes and its description."""
    for one in map(mapping_in, list_in(command.parameters)):
        if isinstance(name := one.get("name"), str):
            mark = "required" if one.get("required") is True else "optional"
            yield name, f"{one.get('type', '')},{mark}", str(one.get("description", ""))
    for names, notes, description in _LISTED.findall(command.description):
        each = re.findall(_NAME, names)  # several are either one's other names, or share a line
        yield from ((name, notes + ",optional" * (len(each) > 1), description) for name in each)
    for required, items in _ENUMERATED.findall(command.description):
        for name, notes in _ITEM.findall(items):
            yield name, f"{notes},{'required' if required else 'optional'}", notes


def _samples(command: Invocation) -> list[dict[str, str]]:
    text = command.text if START in command.text else f"{START}tool_name:「始」_「末」{command.text}{END}"
    return [request.args for request in parse_tool_requests(text) if request.args or START in command.text]
