"""A program that asks for steps in the person's place."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Caller:
    """What the person has handed over to it. Make one for each call."""

    kind: Literal["model", "client", "hub"]
    shared: tuple[Path, ...] | None = None
    """The folders that it has in place of the project."""
    named: tuple[Path, ...] = ()
    """Files and folders that the person's own request is about. It may read them wherever they are."""
    request: str = ""
    """The person's own words. It may fetch the addresses in them."""
    allowed: set[str] = field(default_factory=set)
    """The concerns that the person has said yes to."""
