"""The capability that a plugin stands for. Manifests describe parameters in prose and by example, so those are read."""

import re
from collections import Counter
from typing import Any

from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import parameters_from_schema
from router.core.templates import names_in
from router.core.types import Effect, Json
from router.vcp.manifest import Invocation, Manifest
from router.vcp.plugin import Plugin
from router.vcp.protocol import END, RESERVED, START, parse_tool_requests
from router.vcp.registration import KIND

LONGEST_PHRASE = 120
CALLER_KEYS = ("maid", "valet")
_LISTED = re.compile(
    r"^[ \t]*(?:[-*•]|\d+\.)[ \t`*]*+([A-Za-z_]\w*+)[ \t`*]*+(?:[(（]([^)）\n]*+)[)）])?[ \t`*]*+[:：](.*)",
    re.MULTILINE | re.ASCII,
)
_REQUIRED = re.compile(r"(?<!not )required|(?<![非不])必[需须填选]", re.IGNORECASE)
_TYPES = {"integer": r"int(eger)?\b|整数", "number": r"number\b|float\b|数字", "boolean": r"bool(ean)?\b|布尔"}
_PATH = re.compile(r"\bpath\b|路径", re.IGNORECASE)
_NOT_ONE_LOCAL_FILE = re.compile(
    r"(?<![a-z])(?:remote|cloud|bucket|server|repo(?:sitory)?|url|api|endpoint|json|xml)(?![a-z])"
    r"|\b(?:paths|array|list of|comma)\b|远程|远端|云|仓库|接口|数组|列表|逗号",
    re.IGNORECASE,
)
_FIRST_SENTENCE = re.compile(r"(?:功能\s*[:：])?\s*(.*?)(?:[。\n]|\.(?:\s|$)|<<<|$)")


def capability_of(plugin: Plugin) -> Json:
    """As YAML would state it, so that YAML can override it."""
    manifest, routing = plugin.manifest, plugin.manifest.router
    description = manifest.description or manifest.display_name
    commands = manifest.capabilities.invocation_commands
    data: Json = {
        "description": f"(unsupported: {plugin.unsupported}) {description}" if plugin.unsupported else description,
        "examples": routing.examples or [phrase for one in commands if (phrase := _phrase(one.description))],
        "provided": {KIND: plugin},
    }
    if routing.parameters is None:
        data |= {"parameters": _inferred(manifest), "open_parameters": True}
    else:
        data["open_parameters"] = routing.open_parameters
        data["parameters"] = {
            name: one.model_dump(by_alias=True, exclude_defaults=True) for name, one in routing.parameters.items()
        }
    if routing.effect == Effect.DESTRUCTIVE:  # its own word can only make it stricter
        data["effect"] = routing.effect
    if plugin.unsupported or not (manifest.is_tool or plugin.kind == "static"):
        data |= {"as_tool": "never", "spoken": manifest.is_tool}
    return data


def remote_capability_of(plugin: Plugin, *, has_twin: bool) -> Json:
    """`has_twin` says that another machine has the same tool, so that a sentence must name this one's."""
    data = capability_of(plugin)
    named = [f"{phrase} on {plugin.node}" for phrase in data["examples"]]
    named += [f"on {plugin.node}, {phrase}" for phrase in data["examples"][::3]]
    description = f"{data['description'].rstrip('.')} (on {plugin.node})"
    return data | {
        "description": description,
        "examples": named if has_twin else [*data["examples"], *named],
        "secondary": True,
        "cues": [f"on {plugin.node}"],
    }


def _phrase(description: str) -> str | None:
    found = _FIRST_SENTENCE.match(description)
    phrase = found[1].strip() if found else ""
    return phrase if len(phrase) <= LONGEST_PHRASE and not names_in(phrase) else None


def _inferred(manifest: Manifest) -> dict[str, Any]:
    commands = manifest.capabilities.invocation_commands
    schemas = [_properties(one) for one in commands]
    properties = {name: own for schema in reversed(schemas) for name, own in schema.items()}
    required = [name for name in properties if all(schema.get(name, {}).get("is_required") for schema in schemas)]
    properties = {name: {k: v for k, v in own.items() if k != "is_required"} for name, own in properties.items()}
    found = parameters_from_schema({"properties": properties})
    parameters = {
        name: one.model_copy(update={"required": name in required, "type": _type(name, one)})
        for name, one in found.items()
    }
    if named := [one for one in commands if _is_named_in_calls(one)]:
        only = named[0].name if len(commands) == 1 and not names_in(named[0].name) else None
        stated = {"choices": _choices(named), "required": len(named) == len(commands), "default": only}
        parameters["command"] = Parameter.model_validate(stated)
    return parameters


def _type(name: str, parameter: Parameter) -> str:
    """Whether a text is a path of this machine is known only from its name and its prose."""
    if parameter.type not in ("string", "path") or parameter.format or parameter.secret:
        return parameter.type
    is_path = parameter.type == "path" or _PATH.search(parameter.description)
    words = f"{_spelt(name)} {parameter.description}"
    return "path" if is_path and not _NOT_ONE_LOCAL_FILE.search(words) else "string"


def _spelt(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def _choices(commands: list[Invocation]) -> dict[str, list[str]]:
    """`AddNote` is also "add note", its description's first sentence, and "add" if no other command is."""
    names = {}
    for one in commands:
        spelt = _spelt(one.name)
        names[one.name] = {spelt, spelt.partition(" ")[0], (_phrase(one.description) or spelt).lower()}
    uses = Counter(name for own in names.values() for name in own)
    return {command: sorted(name for name in own if uses[name] == 1) for command, own in names.items()}


def _samples(command: Invocation) -> list[dict[str, str]]:
    text = command.text if START in command.text else f"{START}tool_name:「始」_「末」{command.text}{END}"
    return [request.args for request in parse_tool_requests(text) if request.args or START in command.text]


def _is_named_in_calls(command: Invocation) -> bool:
    """Whether its name is the value of `command`. Some plugins take none, and some take a shell's command there."""
    samples = _samples(command)
    return any(sample.get("command") == command.name for sample in samples) if samples else bool(command.command)


def _properties(command: Invocation) -> dict[str, Json]:
    properties: dict[str, Json] = {}
    for name, notes, description in _LISTED.findall(command.description):
        kind = next((kind for kind, words in _TYPES.items() if re.match(words, notes, re.IGNORECASE)), "string")
        properties[name] = {"type": kind, "description": description.strip(), "is_required": _REQUIRED.search(notes)}
    for sample in _samples(command):
        for name, value in sample.items():
            if not (name[-1].isdigit() and "command1" in sample):
                properties.setdefault(name, {"type": "string"}).setdefault("examples", [value])
    return {name: own for name, own in properties.items() if name not in (*RESERVED, *CALLER_KEYS)}
