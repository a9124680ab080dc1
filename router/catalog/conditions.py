"""`when:`, the one vocabulary of conditions for capabilities, routes, rules, hooks and workflow steps."""

import os
import re
import shlex
import sys
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from glob import iglob
from operator import not_
from typing import Any, Literal

from pydantic import Field, field_validator

from router.catalog.commands import Argv
from router.core.context import Context
from router.core.model import Many, Model, Regex
from router.core.templates import Flag, Variables, as_text
from router.core.toolchains import Toolchain, toolchains
from router.core.types import as_list

SYSTEM = "macos" if sys.platform == "darwin" else sys.platform


class When(Model):
    """Every key must hold. Where a key has a list, one of its items is enough."""

    file: Many[str] = Field((), description="A file or glob exists, seen from the project's root.")
    contains: dict[str, str] = Field({}, description="A file in the project's root holds some text: `{FILE: text}`.")
    matches: dict[str, Regex] = Field({}, description="Like `contains`, with a regular expression.")
    project: Many[Toolchain] = Field((), description="The project uses this language or package manager.")
    program: Many[str] = Field((), description="A program is on PATH.")
    os: Many[Literal["linux", "macos"]] = Field((), description="The operating system.")
    superuser: bool | None = Field(None, description="The user is root.", exclude_if=lambda value: value is None)
    repository: bool | None = Field(None, description="The working folder is in a git repository.")
    subfolder: bool | None = Field(None, description="The working folder is below a repository's root.")
    branch: Many[str] = Field((), description="The current branch matches this glob.")
    env: Many[str] = Field((), description="An environment variable is set and not empty.")
    parameter: dict[str, Many[str]] = Field(
        {}, description="A parameter matches a glob, as in `{env: prod*}`. With a bare name, it was given."
    )
    several: Many[str] = Field((), description="This list parameter has more than one value.", exclude_if=not_)
    command: Argv | None = Field(None, description="This command succeeds. Planning runs it, so it must only read.")
    any_of: Many["When"] = Field((), alias="any", description="One of these holds.")
    none_of: Many["When"] = Field((), alias="not", description="None of these holds.")

    @field_validator("parameter", mode="before")
    @classmethod
    def _bare_names(cls, value: Any) -> Any:
        names = [value] if isinstance(value, str) else value
        return dict.fromkeys(names, "*") if isinstance(names, list) else value

    @property
    def parameters(self) -> set[str]:
        """Those that it tests, at any depth."""
        return set(self.parameter).union(*(when.parameters for when in (*self.any_of, *self.none_of)))

    def unmet(self, variables: Variables) -> str | None:
        """The first thing that doesn't hold, in words for the user, or None if all does."""
        return next(self._failures(variables), None)

    def _failures(self, variables: Variables) -> Iterator[str]:
        yield from self._parameter_failures(variables.values)
        yield from self._context_failures(variables.context)
        yield from self._project_failures(variables.context)
        if self.any_of and all(reasons := [when.unmet(variables) for when in self.any_of]):
            yield " and ".join(str(reason) for reason in reasons)
        for when in self.none_of:
            if when.unmet(variables) is None:
                yield f"it doesn't apply when {when}"
        if self.command and variables.context.probe(argv := variables.command(self.command)).returncode:
            yield f"`{shlex.join(argv)}` fails"

    def _parameter_failures(self, values: Mapping[str, Any]) -> Iterator[str]:
        lists = [values.get(name) for name in self.several]
        if lists and not any(isinstance(one, list) and len(one) > 1 for one in lists):
            yield f"`{_either(self.several)}` doesn't have several values"
        for name, globs in self.parameter.items():
            given = values.get(name)
            items = [] if given is False and globs == ("*",) else as_list(given)
            items = [*items, *(item.value for item in items if isinstance(item, Flag))]
            if not any(fnmatchcase(as_text(item), glob) for item in items for glob in globs):
                yield f"`{name}` is not {'given' if globs == ('*',) else _either(globs)}"

    def _context_failures(self, context: Context) -> Iterator[str]:
        if self.os and SYSTEM not in self.os:
            yield f"this is not {_either(self.os)}"
        if self.superuser is not None and self.superuser != (os.geteuid() == 0):
            yield f"you are {'not ' if self.superuser else ''}root"
        if self.repository is not None and self.repository != (context.repo_root is not None):
            yield f"this is {'not ' if self.repository else ''}a git repository"
        if self.subfolder is not None and self.subfolder != (context.repo_root not in (None, context.cwd)):
            yield f"this is {'not ' if self.subfolder else ''}a subfolder of a repository"
        if self.env and not any(context.env.get(name) for name in self.env):
            yield f"{_either(self.env)} is not set"
        if self.program and not any(context.which(program) for program in self.program):
            yield f"{_either(self.program)} is not installed"
        if self.branch and not any(fnmatchcase(context.branch or "", glob) for glob in self.branch):
            yield f"the branch is not {_either(self.branch)}"

    def _project_failures(self, context: Context) -> Iterator[str]:
        if self.project and toolchains(context).isdisjoint(self.project):
            yield f"this is not a {_either(self.project)} project"
        if self.file and not any(_exists(context, pattern) for pattern in self.file):
            yield f"there is no {_either(self.file)} here"
        for name, text in self.contains.items():
            path = context.project_root / name
            if not path.is_file() or text.encode() not in path.read_bytes():
                yield f"{name} doesn't mention {text}"
        for name, pattern in self.matches.items():
            path = context.project_root / name
            if not path.is_file() or not re.search(pattern, path.read_text(errors="replace")):
                yield f"nothing in {name} matches {pattern}"

    def __str__(self) -> str:
        stated = self.model_dump(by_alias=True, exclude_defaults=True, mode="json")
        return _as_words(stated)


def _as_words(value: Any, *, is_nested: bool = False) -> str:
    if isinstance(value, dict):
        value = value | {"command": shlex.join(value["command"])} if isinstance(value.get("command"), list) else value
        text = ", ".join(f"{key}: {_as_words(item, is_nested=True)}" for key, item in value.items())
        return f"({text})" if is_nested else text
    return _either(_as_words(item, is_nested=True) for item in value) if isinstance(value, list) else as_text(value)


def _exists(context: Context, pattern: str) -> bool:
    return next(iglob(pattern, root_dir=context.project_root, recursive=True), None) is not None


def _either(items: Any) -> str:
    return " or ".join(map(str, items))
