"""Splits what a step runs into commands, and finds each in `programs.yaml`."""

import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from router.catalog.documents import parse, read_text
from router.core.model import Many, Model
from router.core.terminal import Process
from router.core.types import Effect

UNKNOWN = "\0"
"""Stands for a word that only the shell will know, such as a glob."""
_TOKEN = re.compile(
    r"""(?P<quiet>\d?>\s*(?:&\d|/dev/null))|(?P<end>\$\(|[|&;\n()`]+)|(?P<redirection>\d?[<>]+)"""
    r"""|(?P<word>(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|\$(?!\()|[^\s|&;()<>`'"\\$])+)|(?P<stray>\S)""",
    re.DOTALL,
)
_PART = re.compile(r"""'(?P<single>[^']*)'|"(?P<double>(?:\\.|[^"\\])*)"|\\(?P<escaped>.)|(?P<bare>[^'"\\]+)""", re.S)
_VARIABLE = re.compile(r"\$(?:\{(\w+)\}|(\w+|\?))|[$`\\]")
_KEYWORDS = ("if", "then", "else", "elif", "fi", "!", "{", "}", "exec")
_GIT_OPTION = re.compile(r"--no-pager|--no-optional-locks|--literal-pathspecs|-c")
_GIT_SETTING = re.compile(r"(?:color|column|log)\.[\w.]+=.*|core\.quotepath=.*", re.IGNORECASE)
_GIT_GROUPS = ("stash", "worktree", "remote")


class Form(Model):
    """One entry of `programs.yaml`."""

    name: str
    does: Literal["nothing", "files", "listing", "folders", "walk", "fetch", "change", "other", "history", "contents"]
    effect: Effect | None = None
    options: Many[str] = ("-.*",)
    valued: Many[str] = ()
    pattern: Many[str] = ()


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    name: str
    form: Form | None = None
    """None for a program of which nothing is known."""
    options: tuple[str, ...] = ()
    operands: tuple[str, ...] = ()
    separated: tuple[str, ...] = ()
    """The operands after `--`."""

    @property
    def is_git(self) -> bool:
        return self.name.startswith("git ")


def commands_in(process: Process, line: str, effect: Effect) -> list[Command]:
    """`line` is the process as it is shown, which for a shell has its values as assignments."""
    if not is_shell(process):
        return [recognised(process.argv, effect)]
    return [recognised(inner, effect) for words in _split(line) for inner in _unwrapped(words)]


def _unwrapped(words: list[str]) -> Iterator[list[str]]:
    """The commands of `sh -c SCRIPT NAME ARGUMENT...`, with the arguments in place."""
    if words[:2] == ["sh", "-c"] and len(words) > 3 and words[2] not in ("--", UNKNOWN):
        yield from _split(words[2], words[4:])
    else:
        yield words


def is_shell(process: Process) -> bool:
    return [os.path.basename(word) for word in process.argv[:2]] == ["sh", "-c"]


def recognised(words: Sequence[str], effect: Effect) -> Command:
    words = tuple(UNKNOWN if "<steps." in word else word for word in words)
    name, rest, table = os.path.basename(words[0]), words[1:], "programs"
    if tool := _own_tool(words):
        name, rest = tool
    elif name == "git":
        (name, rest), table = _subcommand(rest), "git"
    shown = f"git {name.replace('/', ' ')}" if table == "git" else name.replace("/", " ")
    forms = [form for form in _forms()[table] if _fits([form.name], name)]
    for form in forms:
        if form.effect in (None, effect) and (parts := _parsed(rest, form)):
            return Command(words, shown, form, *parts)
    is_reader = table == "git" or any(form.does not in ("change", "nothing") for form in forms)
    return Command(words, shown, Form(name=name, does="other") if is_reader else None)


def _own_tool(words: tuple[str, ...]) -> tuple[str, tuple[str, ...]] | None:
    rest = words[2:] if words[1:2] == ("-EP",) else words[1:]
    if words[0] in (sys.executable, "python") and len(rest) > 2 and rest[0] == "-m" and "router.tools." in rest[1]:
        return f"{rest[1]}/{rest[2]}", rest[3:]
    return None


def _subcommand(words: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    while words and (_GIT_OPTION.fullmatch(words[0]) or _GIT_SETTING.fullmatch(words[0])):
        words = words[1:]
    if len(words) > 1 and words[0] in _GIT_GROUPS and not words[1].startswith("-"):
        return "/".join(words[:2]), words[2:]
    return "".join(words[:1]), words[1:]


def _parsed(words: Sequence[str], form: Form) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]] | None:
    """None if it has an option that the form doesn't list."""
    options, operands, separated, rest = [], [], list[str](), iter(words)
    for word in rest:
        if word == "--":
            separated += rest
        elif not word.startswith("-") or word == "-":
            operands.append(word)
        elif _fits(form.options, word):
            options.append(word)
            if _fits(form.valued, word):
                next(rest, None)
        else:
            return None
    if form.pattern and not any(_fits(form.pattern, option) for option in options):
        del (operands or separated)[:1]
    return tuple(options), tuple(operands), tuple(separated)


def _fits(patterns: Sequence[str], word: str) -> bool:
    return any(re.fullmatch(pattern, word, re.VERBOSE | re.DOTALL) for pattern in patterns)


@cache
def _forms() -> dict[str, list[Form]]:
    path = Path(__file__).with_name("programs.yaml")
    return {table: list(map(Form.model_validate, forms)) for table, forms in parse(read_text(path), path)[0].items()}


def _split(line: str, arguments: Sequence[str] = ()) -> Iterator[list[str]]:
    variables, words = {"?": "0"} | {str(number): one for number, one in enumerate(arguments, 1)}, list[str]()
    for token in _TOKEN.finditer(f"{line}\n"):
        if token.lastgroup == "end":
            words += [UNKNOWN] if "`" in token[0] or "$(" in token[0] else []
            yield from [words] if words else []
            words = []
        elif token[0] == '"$@"':
            words += arguments
        elif token.lastgroup == "word":
            word = _expanded(token[0], variables)
            if not words and re.match(r"\w+=", token[0]):
                variables[token[0].partition("=")[0]] = word.partition("=")[2] if word != UNKNOWN else UNKNOWN
            elif words or word not in _KEYWORDS:
                words.append(word)
        elif token.lastgroup != "quiet":
            words.append(UNKNOWN)


def _expanded(word: str, variables: Mapping[str, str]) -> str:
    def value(found: re.Match[str]) -> str:
        name = found[1] or found[2] or ""
        return variables.get(name, "" if name.startswith("ROUTER_ARG_") else UNKNOWN)

    parts = []
    for part in _PART.finditer(word):
        if part["double"] is not None:
            parts.append(_VARIABLE.sub(value, part["double"]))
        elif bare := part["bare"]:
            parts.append(UNKNOWN if bare not in ("$?", "[") and re.search(r"[$*?\[]|^~|\{.*,", bare) else bare)
        else:
            parts.append(part["single"] or part["escaped"] or "")
    return UNKNOWN if UNKNOWN in (text := "".join(parts)) else text
