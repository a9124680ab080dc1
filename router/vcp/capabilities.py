"""The capability that a plugin stands for."""

import re
from collections import Counter

from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import parameters_from_schema
from router.core.templates import names_in
from router.core.types import Effect, Json
from router.vcp.manifest import Invocation, Manifest
from router.vcp.plugin import Plugin
from router.vcp.prose import fields_in, operations_in
from router.vcp.registration import KIND

LONGEST_PHRASE = 120
_PATH = re.compile(r"\bpath\b|路径\W*$", re.IGNORECASE)
_FREE_TEXT = re.compile(r"\b(?:query|queries|prompt|keywords?|content|text|message|pattern|expression)$")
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
        data |= {"parameters": (parameters := _inferred(manifest)), "open_parameters": True}
        data["examples"] = routing.examples or [*data["examples"], *_naming(manifest.name, parameters)]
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
    is_about_calling = "「始」" in phrase
    return phrase if len(phrase) <= LONGEST_PHRASE and not (names_in(phrase) or is_about_calling) else None


def _naming(plugin: str, parameters: dict[str, Parameter]) -> list[str]:
    """A plugin that needs one value can be asked for by its name, whatever language its manifest is in."""
    needed = [name for name, one in parameters.items() if one.must_be_given]
    if len(needed) != 1 or parameters[needed[0]].choices or not re.fullmatch(r"[\w.-]+", plugin):
        return []
    value = f"{{{{{needed[0]}}}}}"
    return [f"run {value} with {plugin}", f"use {plugin} for {value}", f"{plugin} {value}"]


def _inferred(manifest: Manifest) -> dict[str, Parameter]:
    commands = manifest.capabilities.invocation_commands
    each = [fields_in(one) for one in commands]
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
    if named := operations_in(commands):
        choices = _choices(named)
        only = next(iter(choices)) if len(commands) == len(choices) == 1 and not names_in(list(choices)) else None
        # One command with several modes may pick among them by itself.
        is_required = "command" in required or len(named) == len(commands) > 1 or only is not None
        parameters["command"] = Parameter.model_validate({"choices": choices, "required": is_required, "default": only})
    return parameters


def _type(name: str, parameter: Parameter) -> str:
    """Whether a text is a path of this machine is known only from its name, and from what its prose says first."""
    if parameter.type not in ("string", "path") or parameter.format or parameter.secret:
        return parameter.type
    opening = re.split(r"[。，；(（]|[.,;] ", parameter.description)[0]
    is_path = parameter.type == "path" or (_PATH.search(opening) and not _FREE_TEXT.search(_spelt(name)))
    words = f"{_spelt(name)} {parameter.description}"
    return "path" if is_path and not _NOT_ONE_LOCAL_FILE.search(words) else "string"


def _spelt(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def _choices(commands: list[tuple[Invocation, list[str]]]) -> dict[str, list[str]]:
    """`AddNote` is also "add note", its description's first sentence, and "add" if no other command is."""
    names = {}
    for one, operations in commands:
        for operation in operations:
            spelt = _spelt(operation)
            names[operation] = {spelt, spelt.partition(" ")[0], (_phrase(one.description) or spelt).lower()}
    uses = Counter(name for own in names.values() for name in own)
    return {command: sorted(name for name in own if uses[name] == 1) for command, own in names.items()}
