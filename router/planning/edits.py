"""A step whose command line the person rewrote, or took from a model."""

import os
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from router.catalog.catalog import Catalog
from router.catalog.definitions import ACTION_KEYS, Capability, Origin
from router.catalog.parameters import Parameter
from router.core.errors import RouterError
from router.core.templates import PLACEHOLDER
from router.core.types import Effect
from router.intent.analysis import Intent
from router.intent.parameters import convert
from router.planning.call import Call
from router.planning.rules import Verdict, reads, verdict_of

KIND = "edited"
SHELL = Capability.model_construct(
    id="shell.run",
    origin=Origin("builtin", author="builtin"),
    description="Run a shell command",
    parameters={"command": Parameter.model_construct(format="text", required=True)},
    effect=Effect.DESTRUCTIVE,
)
"""What a model's command runs as, where the catalog has no capability of this id."""


@dataclass(frozen=True)
class Line:
    text: str
    original: str
    """The command that it replaces. Empty for a model's."""
    cwd: Path
    env: Mapping[str, str] = field(default_factory=dict)
    """What the replaced command added to the environment."""
    said: Mapping[str, Any] = field(default_factory=dict)
    """The values as the request had them, by which its words become a phrase with placeholders."""


@dataclass(frozen=True, kw_only=True)
class Edited(Intent):
    """Its parameters are those that the line has, as far as that can be told."""

    line: Line


def with_line(capability: Capability, line: Line, catalog: Catalog) -> Capability:
    """It keeps its guards, and gains those of what the line has come to be. Its preview and undo no longer hold."""
    before = {one.id for one in run_by(line.original, catalog)}
    others = [one for one in run_by(line.text, catalog) if one.id not in before]
    # A built-in rule is about its own capability's way of doing the job, which the line needn't share.
    rules = [rule for one in others for rule in catalog.rules_for(one) if rule.origin.layer != "builtin"]
    declared = {name: parameter for one in others for name, parameter in one.parameters.items()}
    read = {name for name in declared if any(reads(rule, name) for rule in rules)}
    unsaid = {name: declared[name].model_copy(update={"required": False, "default": None}) for name in read}
    dropped = (*ACTION_KEYS, "preview", "undo", "finds", "amend", "native", "if_done")
    least = Effect.WRITE if line.original else Effect.DESTRUCTIVE
    changes = {key: Capability.model_fields[key].default for key in dropped} | {
        "provided": {KIND: line},
        "parameters": unsaid | capability.parameters,
        "rules": tuple(dict.fromkeys((*capability.rules, *(rule.id for rule in rules)))),
        "effect": Effect.strongest([least, capability.effect, *(one.effect for one in others)]),
    }
    return capability.model_copy(update=changes)


def verdicts_on_words(call: Call, line: Line) -> Iterator[Verdict]:
    """No one can say which of the new words the command takes for a value, so a rule is asked about each."""
    known = set(words_of(line.original))
    words = [
        word.partition("=")[2] if word.startswith("-") else word for word in words_of(line.text) if word not in known
    ]
    new = [word for word in dict.fromkeys(words) if word and word not in words_of(line.text)[:1]]
    for rule in call.scope.catalog.rules_for(call.capability):
        names = [name for name in call.capability.parameters if rule.can_stop and reads(rule, name)]
        for name, word, value in ((one, *found) for one in names for found in _as_values(call, one, new, line)):
            verdict = verdict_of(rule, replace(call, variables=call.variables.with_values({name: value})))
            if verdict.outcome == rule.action:
                yield replace(verdict, message=f"{verdict.message} (with `{word}` as its {name})")
                break


def _as_values(call: Call, name: str, words: list[str], line: Line) -> Iterator[tuple[str, Any]]:
    parameter = call.capability.parameters[name]
    yield from ((flag, value) for flag, value in flagged(parameter) if set(flag.split()) <= set(words_of(line.text)))
    for word in words if parameter.type != "boolean" else ():
        try:
            yield word, convert(name, parameter, word, call.scope.context)
        except RouterError:
            continue


def flagged(parameter: Parameter) -> list[tuple[str, Any]]:
    """The words that stand for a boolean or a choice in a command, each with its value."""
    is_boolean = parameter.type == "boolean"
    if isinstance(parameter.flag, dict):
        return [(flag, value == "true" if is_boolean else value) for value, flag in parameter.flag.items() if flag]
    return [(parameter.flag, True)] if parameter.flag and is_boolean else []


def words_of(line: str) -> list[str]:
    """As a shell splits it, with each operator a word. Raises where a quote is open."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        return list(lexer)
    except ValueError:
        raise RouterError("a quote is not closed") from None


def run_by(line: str, catalog: Catalog) -> Iterator[Capability]:
    """The changes that have a script whose fixed words are all in the line."""
    words = {one for word in words_of(line) for one in (word, os.path.basename(word), word.partition("=")[0])}
    for capability in catalog.capabilities.values():
        for script in capability.scripts if capability.effect != Effect.SAFE else ():
            fixed = [word for command in script.commands for word in command if not PLACEHOLDER.search(word)]
            is_telling = len(fixed) > 1 or capability.origin.layer != "builtin"
            if fixed and is_telling and all(_is_among(word, words) for word in fixed):
                yield capability
                break


def _is_among(word: str, words: set[str]) -> bool:
    """`--force` and `-f` both count for `--force-with-lease`."""
    if word == "--" or word.startswith("--no-") or word in words:
        return True
    return word.startswith("--") and not words.isdisjoint((word[1:3], f"--{word[2:].partition('-')[0]}"))
