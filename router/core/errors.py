"""Errors that users see, and the exit codes that go with them."""

import shlex
import sys
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

LIKENESS = 60


class ExitCode(IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    TIMEOUT = 124
    UNANSWERED = 125
    REFUSED = 126
    NO_MATCH = 127
    INTERRUPTED = 130


@dataclass(frozen=True)
class Location:
    """A place in a file that a user wrote."""

    path: Path
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else str(self.path)


class RouterError(Exception):
    """Something that the user can fix: where it is, what is wrong, and the next step."""

    def __init__(
        self,
        message: str,
        *,
        hint: str | None = None,
        where: Location | None = None,
        exit_code: int = ExitCode.USAGE,
        error_code: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.where = where
        self.exit_code = exit_code
        self.error_code = error_code
        """A stable name for the kind of failure, for programs."""

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


class Unavailable(RouterError):
    """A route can't run here, and provably hasn't started."""

    def __init__(self, message: str, *, hint: str | None = None) -> None:
        super().__init__(message, hint=hint, exit_code=ExitCode.REFUSED)


class Unanswered(RouterError):
    """The user declined, or can't be asked."""

    def __init__(self, message: str, *, hint: str | None = None) -> None:
        super().__init__(message, hint=hint, exit_code=ExitCode.UNANSWERED)


def closest(word: str, known: Iterable[str], *, cutoff: int = LIKENESS) -> str | None:
    """A hint that names the known word nearest to a mistaken one."""
    return None if (found := nearest(word, known, cutoff)) is None else f"the closest is `{found}`"


def nearest(word: str, known: Iterable[str], cutoff: int = LIKENESS) -> str | None:
    """`cutoff` is the least likeness, out of 100."""
    from rapidfuzz import fuzz, process

    match = process.extractOne(word, list(known), scorer=fuzz.ratio, processor=_folded, score_cutoff=cutoff)
    return match[0] if match else None


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold()


def install_hint(extra: str) -> str:
    """A command for this very environment, which needs neither a clone nor the place that the router came from."""
    from importlib.metadata import requires
    from importlib.util import find_spec

    listed = [requirement.partition(";") for requirement in requires("intent-router") or ()]
    wanted = [name.strip() for name, _, marker in listed if marker.strip().replace('"', "'") == f"extra == '{extra}'"]
    installer = ["pip"] if find_spec("pip") else ["uv", "pip"]
    return f"run `{shlex.join([sys.executable, '-m', *installer, 'install', *wanted])}`"
