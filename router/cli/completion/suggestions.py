"""What could come next on a line: commands, ids, nicknames, and the words of examples."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import EnumType
from functools import lru_cache
from typing import Any, get_args, get_type_hints

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.cli.invocation import Invocation
from router.cli.options import COMMANDS, FLAGS, VALUED, Options
from router.cli.subcommands import load_command
from router.core.context import Context
from router.core.errors import RouterError
from router.core.templates import PLACEHOLDER
from router.core.text import first_line
from router.intent.parameters.values import expand_home
from router.planning.scope import Mode, Scope
from router.store.history import Sessions

MAX_PHRASES = 40
Suggestion = tuple[str, str]
"""A text, and what it is."""
_Example = tuple[list[str], Capability]


def suggest(invocation: Invocation, before: Sequence[str], current: str, *, is_whole: bool = False) -> dict[str, str]:
    """Replacements for the word `current`. `is_whole` finishes phrases and adds paths, as no shell is there to."""
    scope = invocation.router.scope(Mode.PREVIEW)
    found: dict[str, str] = {}
    for text, about in _suggestions(invocation, scope, before, current, is_whole):
        if text.casefold().startswith(current.casefold()) and text.isprintable():
            found.setdefault(text, " ".join(first_line(about).split()))
    return found


def _suggestions(
    invocation: Invocation, scope: Scope, before: Sequence[str], current: str, is_whole: bool
) -> Iterator[Suggestion]:
    catalog, last = scope.catalog, before[-1] if before else ""
    if last in VALUED:
        yield from _nicknames(catalog) if last == "--as" else ()
        return
    words = Options.parse(before).arguments
    if words and words[0] in COMMANDS:
        yield from _for_command(invocation, scope, words, current)
    if current.startswith("-"):
        yield from ((flag, "") for flag in (*FLAGS, "--as", "-C"))
        return
    if not words:
        yield from COMMANDS.items()
        yield from ((f"{'@' * current.startswith('@')}{name}", about) for name, about in _nicknames(catalog) if current)
    elif words[0].casefold().strip("@,:") in catalog.nicknames:
        words = words[1:]
    if (words or current) and not (words and words[0] in COMMANDS):
        yield from _phrases(scope, [word.casefold() for word in words], current.casefold(), is_whole)
    if is_whole and words and (current or words[0] == "cd"):
        yield from _paths(current, scope.context)


def _for_command(invocation: Invocation, scope: Scope, words: list[str], current: str) -> Iterator[Suggestion]:
    command, rest = load_command(words[0]), words[1:]
    if subcommands := getattr(command, "commands", None):
        if not rest and not current.startswith("-"):
            yield from ((name, (one.help or "").partition(". ")[0]) for name, one in subcommands.items())
            return
        command = subcommands[rest.pop(0)] if rest and rest[0] in subcommands else next(iter(subcommands.values()))
    options = {name: one for one in command.params for name in one.opts if name.startswith("-")}
    if current.startswith("-"):
        yield from ((name, one.help or "") for name, one in options.items())
    elif rest and rest[-1] in options and not options[rest[-1]].is_flag:
        yield from _values(command, options[rest[-1]].name, words[0], invocation, scope.catalog)
    elif words[0] == "call" and rest:
        yield from _assignments(scope, rest[0], current)
    else:
        arguments = [one for one in command.params if one.param_type_name == "argument"]
        position = sum(not word.startswith("-") for word in rest)
        for argument in arguments[position : position + 1] or [one for one in arguments if one.nargs < 0]:
            yield from _values(command, argument.name, words[0], invocation, scope.catalog)


def _values(command: Any, name: str, group: str, invocation: Invocation, catalog: Catalog) -> Iterable[Suggestion]:
    """By what the command calls its parameter."""
    if choices := list(_spelt_out(get_type_hints(command.callback)[name])):
        return ((choice, "") for choice in choices)
    if name in ("capability", "capabilities"):
        return ((name, one.description) for name, one in catalog.capabilities.items())
    if name == "session" or (group, name) == ("sessions", "name"):
        try:
            return [(one.name or one.id, one.first) for one in Sessions(invocation.router.runtime.history).all()]
        except RouterError:
            return ()
    if group == "personas" or name == "persona":
        return [*_nicknames(catalog), ("auto", "by each capability's domain")]
    if group == "mcp" and name in ("name", "names", "server"):
        return ((name, one.description) for name, one in catalog.servers.items())
    return ()


def _spelt_out(annotation: Any) -> Iterator[str]:
    """The values of a literal or an enumeration, wherever it is in a type."""
    if isinstance(annotation, str):
        yield annotation
    elif isinstance(annotation, EnumType):
        yield from map(str, annotation)
    for inner in get_args(annotation):
        yield from _spelt_out(inner)


def _assignments(scope: Scope, capability: str, current: str) -> Iterator[Suggestion]:
    known = scope.catalog.capabilities.get(capability)
    for name, parameter in known.parameters.items() if known else ():
        if current.startswith(f"{name}="):
            yield from ((f"{name}={value}", "") for value, _ in _choices(parameter, scope))
            paths = _paths(current.partition("=")[2], scope.context) if parameter.type == "path" else ()
            yield from ((f"{name}={path}", "") for path, _ in paths)
        else:
            yield f"{name}=", parameter.description


def _phrases(scope: Scope, words: list[str], current: str, is_whole: bool) -> Iterator[Suggestion]:
    """How the examples that begin like the line go on, the commonest first."""
    by_opening = _examples(scope.catalog)
    openings = words[:1] or [word for word in by_opening if word.startswith(current)]
    counts: Counter[str] = Counter()
    meanings: dict[str, set[str]] = defaultdict(set)
    for example, capability in (one for opening in openings for one in by_opening.get(opening, ())):
        rest = example[len(words) :]
        if not rest or any(
            own.casefold() != word and "{{" not in own for own, word in zip(example, words, strict=False)
        ):
            continue
        if slot := PLACEHOLDER.fullmatch(rest[0]):
            yield from _choices(capability.parameters[slot[1]], scope) if slot[1] in capability.parameters else ()
        elif rest[0].casefold().startswith(current) and (text := _up_to_value(rest if is_whole else rest[:1])):
            counts[text] += 1
            meanings[text].add(capability.id)
    for text in sorted(counts, key=lambda text: (-counts[text], len(text)))[:MAX_PHRASES]:
        yield text, next(iter(meanings[text])) if len(meanings[text]) == 1 else ""


def _up_to_value(words: list[str]) -> str:
    return " ".join(words).partition("{{")[0].rstrip("\"'“")


@lru_cache(maxsize=4)
def _examples(catalog: Catalog) -> dict[str, list[_Example]]:
    by_opening = defaultdict(list)
    for capability in catalog.capabilities.values():
        for words in filter(None, map(str.split, capability.examples)):
            by_opening[words[0].casefold()].append((words, capability))
    return dict(by_opening)


def _choices(parameter: Parameter, scope: Scope) -> Iterable[Suggestion]:
    if parameter.format == "persona":
        return _nicknames(scope.catalog)
    if parameter.format in ("branch", "revision"):
        return ((name, "branch") for name in scope.context.refs.branches)
    return ((choice, "") for choice in parameter.choices)


def _nicknames(catalog: Catalog) -> Iterator[Suggestion]:
    return ((name, one.description) for one in catalog.personas.values() for name in (one.id, *one.nicknames))


def _paths(typed: str, context: Context) -> Iterator[Suggestion]:
    folder, start = os.path.split(typed)
    try:
        entries = sorted(os.scandir(context.cwd / expand_home(folder, context)), key=lambda entry: entry.name)
    except OSError:
        return
    for entry in entries:
        if entry.name.startswith(start) and (start or not entry.name.startswith(".")):
            yield os.path.join(folder, entry.name) + "/" * os.path.isdir(entry), ""
