"""What every task runner's file comes down to."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from router.core.errors import Location
from router.core.types import Json

NAME = re.compile(r"\w[\w:./@+-]*")
"""A name that can't be taken for an option, an assignment or a placeholder."""

Read = Callable[[Path], str | None]
"""A file's text, or None if it is missing, unreadable, outside the project, or was read already."""


@dataclass(frozen=True)
class Task:
    name: str
    comment: str
    where: Location
    parameters: Mapping[str, Json] = field(default_factory=dict)
    """Passed after its name, in this order."""


@dataclass(frozen=True)
class Runner:
    prefix: str
    """Of its capabilities' ids."""
    noun: str
    files: tuple[str, ...]
    """The first that exists is the one that it reads."""
    tasks: Callable[[Path, Read], Iterable[Task]]
    commands: Mapping[str, Json | None]
    """What goes before a task's name, each with the `when` that picks it."""
