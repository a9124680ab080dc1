"""What every task runner's file comes down to."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from router.core.errors import Location
from router.core.types import Json

NAME = re.compile(r"\w[\w:./@+*-]*")
"""A name that can't be taken for an option, an assignment or a placeholder."""

# make, just and Task paste a value into shell code, so only plain text is safe to pass.
PLAIN_WORD = r"^[\w./:@+,=-]+\Z"
VARIABLES: Json = {
    "list": True,
    "format": "text",
    "pattern": r"^[A-Za-z_]\w*=[\w ./:@+,=-]*\Z",
    "description": "Variables to set, as NAME=value",
}
ARGUMENTS: Json = {"list": True, "flag": "{{arguments}}", "description": "Arguments to pass on"}


class Project(Protocol):
    def read(self, path: Path) -> str | None:
        """A file's text, or None if it is missing, unreadable or outside the project, or too many have been read."""

    def ask(self, *argv: str) -> str | None:
        """What an installed program prints, or None if it is missing or fails. It must run no code of the project."""


@dataclass(frozen=True)
class Task:
    name: str
    """Each `*` in it stands for the next of its parameters."""
    comment: str
    where: Location
    parameters: Mapping[str, Json] = field(default_factory=dict)
    """Passed after its name, in this order."""
    aliases: Sequence[str] = ()


@dataclass(frozen=True)
class Runner:
    prefix: str
    """Of its capabilities' ids."""
    noun: str
    files: tuple[str, ...]
    """The first that exists is the one that it reads."""
    tasks: Callable[[Path, Project], Iterable[Task]]
    commands: Mapping[str, Json | None]
    """What goes before a task's name, each with the `when` that picks it."""
    separated: Sequence[str] = ()
    """The commands that need `--` before a task's `arguments`."""
