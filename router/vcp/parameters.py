"""Infers a plugin's parameters from its manifest, which describes them for a model: in lists, sentences and samples."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import parameters_from_schema
from router.core.templates import names_in
from router.core.types import list_in, mapping_in
from router.vcp.manifest import InvocationCommand, Manifest
from router.vcp.protocol import CALLER_KEYS, END, RESERVED, START, parse_tool_requests

LONGEST_PHRASE = 120
_PATH = re.compile(r"\bpath\b|路径\W*$", re.IGNORECASE)
_FREE_TEXT = re.compile(r"\b(?:query|queries|prompt|keywords?|content|text|message|pattern|expression)$")
_NOT_ONE_LOCAL_FILE = re.compile(
    r"(?<![a-z])(?:remote|cloud|bucket|server|repo(?:sitory)?|url|api|endpoint|json|xml)(?![a-z])"
    r"|\b(?:paths|array|list of|comma)\b|远程|远端|云|仓库|接口|数组|列表|逗号",
    re.IGNORECASE,
)
_FIRST_SENTENCE = re.compile(r"(?:功能\s*[:：])?\s*(.*?)(?:[。\n]|\.(?:\s|$)|<<<|$)")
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


def inferred_parameters(manifest: Manifest) -> dict[str, Parameter]:
    commands = manifest.capabilities.invocation_commands
    each = [_fields_in(one) for one in commands]
    properties = {
        name: {"type": own.type, "description": own.description} | ({"examples": own.examples} if own.examples else {})
        for fields in reversed(each)
        for name, own in fields.items()
    }
    required = [name for name in properties if all(name in fields and fields[name].is_required for fields in each)]
    parameters = {
        name: one.model_copy(update={"required": name in required, "type": _type(name, one)})
        for name, one in parameters_from_schema({"properties": properties}).items()
    }
    if named := _operations_in(commands):
        choices = _choices(named)
        only = next(iter(choices)) if len(commands) == len(choices) == 1 and not names_in(list(choices)) else None
        # One command with several modes may pick among them by itself.
        is_required = "command" in required or len(named) == len(commands) > 1 or only is not None
        parameters["command"] = Parameter.model_validate({"choices": choices, "required": is_required, "default": only})
    return parameters


def _type(name: str, parameter: Parameter) -> str:
    """A string is a local path only if its name, or the start of its description, says so."""
    if parameter.type not in ("string", "path") or parameter.format or parameter.secret:
        return parameter.type
    opening = re.split(r"[。，；(（]|[.,;] ", parameter.description)[0]
    is_path = parameter.type == "path" or (_PATH.search(opening) and not _FREE_TEXT.search(_as_words(name)))
    words = f"{_as_words(name)} {parameter.description}"
    return "path" if is_path and not _NOT_ONE_LOCAL_FILE.search(words) else "string"


def _as_words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def _choices(commands: list[tuple[InvocationCommand, list[str]]]) -> dict[str, list[str]]:
    """The synonyms of each command that no other has: "add note", "add" and its first sentence, for `AddNote`."""
    names = {}
    for one, operations in commands:
        for operation in operations:
            spelt = _as_words(operation)
            names[operation] = {spelt, spelt.partition(" ")[0], (first_sentence(one.description) or spelt).lower()}
    uses = Counter(name for own in names.values() for name in own)
    return {command: sorted(name for name in own if uses[name] == 1) for command, own in names.items()}


def first_sentence(description: str) -> str | None:
    """None if it would make a poor example of a request."""
    found = _FIRST_SENTENCE.match(description)
    phrase = found[1].strip() if found else ""
    is_about_calling = "「始」" in phrase
    return phrase if len(phrase) <= LONGEST_PHRASE and not (names_in(phrase) or is_about_calling) else None


@dataclass
class _Described:
    """What a manifest says of one parameter."""

    type: str = "string"
    description: str = ""
    is_required: bool | None = None
    """None where the manifest doesn't say."""
    examples: list[str] = field(default_factory=list)

    def add(self, notes: str, description: str) -> None:
        """Take in one mention. The first gives the type and description, and any can make it optional."""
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


def _fields_in(command: InvocationCommand) -> dict[str, _Described]:
    fields: dict[str, _Described] = {}
    for name, notes, description in _listed(command):
        fields.setdefault(name, _Described()).add(notes, description)
    samples = [sample for sample in _samples(command) if "command1" not in sample]
    for sample in _samples(command):
        for name, value in sample.items():
            if not (name[-1].isdigit() and "command1" in sample):
                own = fields.setdefault(name, _Described())
                if _OPENING_NOTE.match(value) and re.search(f"{_REQUIRED.pattern}|{_OPTIONAL.pattern}", value, re.I):
                    own.add("", value)
                else:
                    own.examples = [value]  # the last, as the first is often a description in a value's place
    fields = {name: own for name, own in fields.items() if name.lower() not in (*RESERVED, *CALLER_KEYS)}
    for name, own in fields.items():
        if any(name not in sample for sample in samples):  # it has another name, or belongs to one mode
            own.is_required = False
        elif own.is_required is None and samples and fields.keys() - {"command"} == {name}:
            own.is_required = True
    return fields


def _operations_in(commands: list[InvocationCommand]) -> list[tuple[InvocationCommand, list[str]]]:
    """Each command, with the values of the `command` parameter that select it. One with no sample goes by its name."""
    stated = [(one, _operations_of(one)) for one in commands]
    if not any(operations for _, operations in stated):
        return []
    guessed = [
        (one, operations or ([one.name] if one.name and not _samples(one) else [])) for one, operations in stated
    ]
    return [(one, operations) for one, operations in guessed if operations]


def _operations_of(command: InvocationCommand) -> list[str]:
    """The values of `command` that select it. Some plugins take none, and some take a shell's command there."""
    samples = _samples(command)
    said = [value for sample in samples for name, value in sample.items() if name.rstrip("0123456789") == "command"]
    listed = [found[0] for name, _, text in _listed(command) if name == "command" and (found := _choice_in(text))]
    several = [name for text in (*listed, *filter(_ALTERNATIVES.fullmatch, said)) for name in re.findall(_NAME, text)]
    own = command.name.lower()
    named = [one for one in said if one == command.name or (len(one) > 3 and one.lower() in own)]
    if several or named:
        return list(dict.fromkeys([*several, *named]))
    return [command.command] if command.command and not samples else []


def _choice_in(description: str) -> re.Match[str] | None:
    """Quoted alternatives. Bare ones may be prose, as in "a bash/zsh command"."""
    return next((found for found in _ALTERNATIVES.finditer(description) if found[0][0] in "'\""), None)


def _listed(command: InvocationCommand) -> Iterator[tuple[str, str, str]]:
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


def _samples(command: InvocationCommand) -> list[dict[str, str]]:
    text = command.text if START in command.text else f"{START}tool_name:「始」_「末」{command.text}{END}"
    return [request.args for request in parse_tool_requests(text) if request.args or START in command.text]
