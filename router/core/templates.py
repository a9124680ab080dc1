"""The one engine for `{{name}}` placeholders, and for references such as `@skill://name/path`."""

import json
import os
import re
import shlex
import sys
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from router.core.context import Context
from router.core.errors import ExitCode, RouterError
from router.core.options import OPTION, takes_value
from router.core.toolchains import has_cargo_lock, has_uv_lock, manager_of, package_manager

PLACEHOLDER = re.compile(r"\{\{\s*([A-Za-z_](?:[\w:.-]|\[\]\.)*)\s*\}\}")
WHOLE = "value"
"""The part that every parameter has: its value, without its flag."""
MAX_DEPTH = 10
MAX_PLACEHOLDERS = 100
REFERENCE = re.compile(r"(?P<option>--?[\w-]+=)?@(?P<scheme>tool|skill|user|project)://(?P<target>.*)")
NAMED = re.compile(r"@(tool|skill)://([^/\s'\"]+)")


class Template(str):
    """What a provider returns when its answer holds placeholders of its own. Plain strings are never expanded."""

    __slots__ = ()


class Unset(str):
    """Empty text that stands for a variable with no value here."""

    __slots__ = ()


Provider = Callable[[str, Context], str | None]
"""Answers for the variables that it knows, and returns None for the rest."""

STANDARD: dict[str, Callable[[Context], object]] = {
    "Cwd": lambda context: context.cwd,
    "RepoRoot": lambda context: context.repo_root or context.cwd,
    "ProjectRoot": lambda context: context.project_root,
    "PackageManager": lambda context: package_manager(context) or Unset(),
    "PythonManager": lambda context: manager_of("python", context),
    # uv refuses the option beside UV_LOCKED, which keeps the file too.
    "Frozen": lambda context: Flag("--frozen" if has_uv_lock(context) and not context.env.get("UV_LOCKED") else ""),
    "Locked": lambda context: Flag("--locked" if has_cargo_lock(context) else ""),
    "NodeManager": lambda context: manager_of("node", context),
    "Branch": lambda context: context.branch or Unset(),
    "Origin": lambda context: context.origin or Unset(),
    "DefaultBranch": lambda context: context.default_branch or Unset(),
    "Home": lambda context: context.user_folder,
    "Python": lambda _: sys.executable,
    "Date": lambda _: time.strftime("%Y-%m-%d"),
    "Time": lambda _: time.strftime("%H:%M:%S"),
    "DateTime": lambda _: time.strftime("%Y-%m-%d %H:%M:%S"),
    "Timestamp": lambda _: int(time.time()),
}


def standard_variable(name: str, context: Context) -> str | None:
    if name.startswith("ENV_"):
        return context.env.get(name.removeprefix("ENV_"), context.env.get(name, Unset()))
    if name not in STANDARD:
        return None
    return value if isinstance(value := STANDARD[name](context), str) else str(value)


def names_in(template: Any) -> set[str]:
    """The placeholders in a string, or anywhere in a list or mapping."""
    if isinstance(template, str):
        return set(PLACEHOLDER.findall(template))
    if isinstance(template, Mapping):
        return names_in(list(template.values()))
    return set().union(*map(names_in, template)) if isinstance(template, list | tuple) else set()


def parameters_in(template: Any) -> set[str]:
    """Like `names_in`, with `name` for `name.part`."""
    return {name.partition(".")[0] for name in names_in(template)}


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(map(as_text, value))
    return json.dumps(value, ensure_ascii=False) if isinstance(value, bool | dict) else str(value)


@dataclass(frozen=True)
class Variables:
    """Fills templates for one step.

    `values` holds what the user said, and is never expanded again. A name that maps to None is a parameter that
    was left out. Other names go to the providers, in order.
    """

    context: Context
    values: Mapping[str, Any] = field(default_factory=dict)
    providers: Sequence[Provider] = (standard_variable,)
    resolve: Callable[[str, str], Path] | None = None
    """Finds the path behind a reference, by its scheme and target."""
    patterns: Mapping[str, str] = field(default_factory=dict)
    """For each parameter, the expression whose named groups are its parts."""
    options: Mapping[str, str] = field(default_factory=dict)
    """For each parameter with a flag, the words that come before its value where that is a whole argument."""
    numbers: Collection[str] = ()
    """The parameters that are numbers."""

    def has(self, name: str) -> bool:
        return self._owner(name) in self.values

    def value(self, name: str) -> Any:
        """A value, or a part of one. None if it was left out."""
        owner = self._owner(name)
        return self.values.get(name) if owner == name else self._part(owner, name, self.values.get(owner))

    def _owner(self, name: str) -> str:
        owner = name.partition(".")[0]
        return owner if owner in self.patterns and name not in self.values else name

    def _part(self, owner: str, name: str, value: Any) -> Any:
        if isinstance(value, list):
            return [part for item in value if (part := self._part(owner, name, item)) is not None]
        value = value.value if isinstance(value, Flag) else value
        if value is None or value == f"<{owner}>":  # the second is still to be asked for
            return value
        pattern, part = re.compile(self.patterns[owner]), name.partition(".")[2]
        if part == WHOLE and part not in pattern.groupindex:
            return value
        if part not in pattern.groupindex:
            raise RouterError(f"`{owner}` has no part `{part}`", hint=f"add `(?P<{part}>...)` to its `pattern`")
        return found[part] if (found := pattern.search(as_text(value))) else None

    def with_values(self, values: Mapping[str, Any]) -> "Variables":
        return replace(self, values={**self.values, **values})

    def text(self, template: str, *, keep_unknown: bool = False) -> str:
        """Fill a template as prose: an absent value is empty."""
        return _Expansion(self, keep_unknown).text(template)

    def word(self, template: str) -> str:
        """Fill a template that is acted on. A gap in it is refused: `{{ENV_OUT}}/cache` must not become `/cache`."""
        return _Expansion(self, keep_unknown=False, refuse_gaps=True).text(template)

    def data(self, template: Any) -> Any:
        """Fill JSON: a lone placeholder keeps its value's type, and an absent value drops its key or item."""
        if isinstance(template, Mapping):
            return {key: filled for key, item in template.items() if (filled := self.data(item)) is not None}
        if isinstance(template, list | tuple):
            return [filled for item in template if (filled := self.data(item)) is not None]
        if not isinstance(template, str):
            return template
        if (lone := PLACEHOLDER.fullmatch(template)) and self.has(lone[1]):
            return self.value(lone[1])
        return None if self._lacks_value(template) or isinstance(word := self.word(template), Unset) else word

    def command(self, arguments: Sequence[str], *, options_ended: bool = False) -> list[str]:
        """Fill a command's arguments: an absent value drops its argument, and a list repeats it."""
        argv: list[str] = []
        stranded: list[tuple[int, str]] = []
        for before, template in pairwise(["", *arguments]):
            options_ended = options_ended or "--" in argv or "--end-of-options" in argv
            words = self._arguments(template, options_ended=options_ended)
            lone = None if words or options_ended else PLACEHOLDER.fullmatch(template)
            if lone and lone[1] not in self.options and len(argv) > 1 and OPTION.fullmatch(before):
                if (is_its_own := takes_value(argv, lone[1])) is None:
                    stranded.append((len(argv) - 1, lone[1]))
                argv = argv[:-1] if is_its_own else argv
            argv += words
        for at, name in stranded:
            # At the very end it can swallow nothing. But one letter before a number hardly stands alone.
            if at < len(argv) - 1 or (name in self.numbers and len(argv[at]) == len("-n")):
                raise _stranded(argv[at], name)
        return argv

    def _arguments(self, template: str, *, options_ended: bool) -> list[str]:
        if "{{" not in template and "@" not in template:
            return [template]
        if self._lacks_value(template):
            return []
        for name in map(self._owner, PLACEHOLDER.findall(template)):
            if isinstance(items := self.values.get(name), list):
                each = (self.with_values({name: item}) for item in items)
                return [word for one in each for word in one._arguments(template, options_ended=options_ended)]
        argument = str(filled := self.word(template))
        if lone := PLACEHOLDER.fullmatch(template):
            if isinstance(self.values.get(lone[1], filled), Flag):
                return shlex.split(argument)
            if words := shlex.split(PLACEHOLDER.sub(r"{{\1}}", self.options.get(lone[1], ""))):
                if names_in(words):
                    return replace(self, options={}).command(words, options_ended=len(words) > 1 or words == [lone[0]])
                return [*words[:-1], words[-1] + argument] if words[-1].endswith("=") else [*words, argument]
        leading = PLACEHOLDER.match(template)
        while leading and self.has(leading[1]) and self.value(leading[1]) == "":
            leading = PLACEHOLDER.match(template, leading.end())
        if leading and argument.startswith("-") and not options_ended and self._is_users_text(leading[1]):
            raise RouterError(
                f"`{argument}` would be read as an option, and `{leading[1]}` is a value",
                hint="give a value that doesn't start with `-`, or put `--` before it in the capability's command",
            )
        return [argument]

    def _is_users_text(self, name: str) -> bool:
        value = self.value(name)
        return isinstance(value, str) and not isinstance(value, Flag)

    def _lacks_value(self, template: str) -> bool:
        return any(self.has(name) and self.value(name) is None for name in PLACEHOLDER.findall(template))


class Flag(str):
    """The command-line words that a parameter's `flag` gives for a boolean or a choice, which is kept in `value`."""

    value: Any

    @classmethod
    def of(cls, value: Any, words: str) -> "Flag":
        flag = cls(words)
        flag.value = value
        return flag


def _stranded(option: str, name: str) -> RouterError:
    hint = (
        f'give `{name}`, or in its YAML write `flag: {option}` in place of the option, or `flag: ""` if it is a switch'
    )
    message = f"`{name}` is left out, and `{option}` before it may need a value"
    return RouterError(message, hint=hint, exit_code=ExitCode.REFUSED)


def no_value(name: str, template: str) -> RouterError:
    hint = f"set {name.removeprefix('ENV_')} in the environment" if name.startswith("ENV_") else None
    hint = "switch to a branch" if name == "Branch" else hint
    return RouterError(f"`{name}` has no value here, and `{template}` needs one", hint=hint, exit_code=ExitCode.REFUSED)


class _Expansion:
    """One pass over a template, with the limits that keep nested variables finite."""

    def __init__(self, variables: Variables, keep_unknown: bool, refuse_gaps: bool = False) -> None:
        self._variables = variables
        self._keep_unknown = keep_unknown
        self._refuse_gaps = refuse_gaps
        self._count = 0

    def text(self, template: str, trail: tuple[str, ...] = ()) -> str:
        # The template is matched before it is filled, so that no value can become a reference.
        if (resolve := self._variables.resolve) and (found := REFERENCE.fullmatch(template)):
            return f"{found['option'] or ''}{resolve(found['scheme'], self._filled(found['target'], trail))}"
        return self._filled(template, trail)

    def _filled(self, template: str, trail: tuple[str, ...]) -> str:
        if lone := PLACEHOLDER.fullmatch(template):
            return self._value(lone, trail)
        return PLACEHOLDER.sub(lambda match: self._part(match, trail), template)

    def _part(self, match: re.Match[str], trail: tuple[str, ...]) -> str:
        value, template = self._value(match, trail), match.string
        is_in_path = template.endswith("/", 0, match.start()) or template.startswith("/", match.end())
        if self._refuse_gaps and not value and (is_in_path or isinstance(value, Unset)):
            raise no_value(match[1], template)
        return value

    def _value(self, match: re.Match[str], trail: tuple[str, ...]) -> str:
        name, variables = match[1], self._variables
        self._count += 1
        if self._count > MAX_PLACEHOLDERS:
            raise RouterError(f"a template has more than {MAX_PLACEHOLDERS} placeholders", hint="split it up")
        if variables.has(name):
            return "" if (given := variables.value(name)) is None else as_text(given)
        if name in trail:
            raise RouterError(f"variables form a cycle: {' -> '.join((*trail, name))}", hint="break the cycle")
        if len(trail) >= MAX_DEPTH:
            raise RouterError(f"variables nest more than {MAX_DEPTH} deep at `{name}`", hint="flatten them")
        for provider in variables.providers:
            if (value := provider(name, variables.context)) is not None:
                return self.text(value, (*trail, name)) if isinstance(value, Template) else value
        if self._keep_unknown:
            return match[0]
        raise RouterError(f"unknown variable `{name}`", hint="declare it under `parameters:` or `variables:`")


def capability_id(name: str) -> str:
    """The id that a tool's or a skill's reference stands for. Any other name is one already."""
    return f"{found[1]}.{found[2]}" if (found := NAMED.fullmatch(name)) else name


def inside(root: Path, relative: str | Path) -> Path | None:
    """The real path, or None if `..`, a leading `/` or a link takes it out of `root`."""
    path = Path(os.path.realpath(root / relative))
    return path if path.is_relative_to(os.path.realpath(root)) else None
