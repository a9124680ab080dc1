"""Rules and hooks: what is checked and fired around a capability, whichever route runs."""

import re
from collections.abc import Collection, Iterator
from fnmatch import filter as matching
from typing import Literal, Self

from pydantic import Field, model_validator

from router.catalog.commands import Argv, Command
from router.catalog.conditions import When
from router.catalog.definitions import Definition
from router.core.errors import RouterError
from router.core.model import Many, short_for
from router.core.text import matches_glob

Moment = Literal["before", "after", "on_error"]
CHANGES = "every change"
"""Stands for the `applies_to` of a broken guard, where that can't be read."""
_GLOB = re.compile(r"[\w*?.\[\]!-]+")
SHORTEST_COMPARED, LONG_ENOUGH_FOR_TWO = 5, 12


class Guard(Definition):
    applies_to: Many[str] = Field(
        (), description="Globs of capabilities that it applies to, besides those that list it."
    )
    when: When | None = Field(None, description="It applies only where this holds.")

    @property
    def can_stop(self) -> bool:
        """Whether a step may be kept from running by it."""
        raise NotImplementedError

    def reaches(self, capability: str) -> bool:
        return any(matches_glob(capability, glob) for glob in self.applies_to)


class Rule(Guard):
    """A check that must pass, a condition that must not hold, or guidance. A plain string is short for `text`."""

    check: Argv | None = Field(None, description="A command that only reads, and must succeed.")
    shell: str | None = Field(None, description="The same, as a line for `sh`.")
    timeout: float = Field(30, gt=0, description="Seconds. A check that takes longer has failed.")
    action: Literal["block", "warn", "confirm"] = Field("block", description="What happens when it is broken.")
    message: str = Field("", description="What the user is told then.")
    text: str = Field("", description="Guidance, printed or given to a model.")
    verbatim: bool = Field(False, description="Leave the placeholders in its text as they are.")
    always: bool = Field(False, description="Give this guidance to a model with every task.")
    globs: Many[str] = Field((), description="Give it to a model with a task that names such a file.")

    _short_form = short_for("text")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.command or self.text or self.when or self.message or "action" in self.model_fields_set):
            raise ValueError("a rule needs a `check`, a `when`, a `message` or a `text`")
        return self

    @property
    def command(self) -> Command | None:
        if self.check is None and self.shell is None:
            return None
        return Command(run=self.check, shell=self.shell, timeout=self.timeout)

    @property
    def can_stop(self) -> bool:
        return self.action != "warn" and not self.is_guidance

    @property
    def is_guidance(self) -> bool:
        return bool(self.text) and not (self.check or self.shell or "action" in self.model_fields_set)


class Hook(Guard, Command):
    """A command that gets the event as JSON on its standard input."""

    on: Many[Moment] = Field((), description="When it fires for the capabilities in `applies_to`.")
    order: int = Field(0, description="Lower goes first. Ties keep the order in which they are named.")
    timeout: float | None = Field(60, gt=0, description="Seconds.")

    @property
    def can_stop(self) -> bool:
        return "before" in self.on

    @model_validator(mode="after")
    def _knows_its_moment(self) -> Self:
        if self.applies_to and not self.on:
            raise ValueError("a hook with `applies_to` needs `on`\nadd `on: before`, `on: after` or `on: on_error`")
        return self


def misdirected(
    guard: Guard, ids: Collection[str], elsewhere: Collection[str]
) -> Iterator[tuple[RouterError, list[str]]]:
    """An error for each glob in `applies_to` that matches nothing, with the globs that may have been meant.

    `elsewhere` are the first words of ids that may turn up later: those of servers, plugins and task runners.
    """
    for glob in guard.applies_to:
        if matching(ids, glob) or (glob.endswith(".*") and glob[:-2] in elsewhere):
            continue
        meant, family = meant_by(glob, ids), glob.partition(".")[0]
        # The user's own guards go to every project, and most lack what one of them was written for.
        is_local = guard.origin.layer == "project" and family not in elsewhere and family not in ("*", "")
        if meant or is_local or not _GLOB.fullmatch(glob):
            message = f"`{guard.id}` applies to `{glob}`, which matches no capability"
            hint = f"the closest is `{meant[0]}`" if meant else "`router capabilities list` shows the ids"
            yield RouterError(message, where=guard.origin.where, hint=hint), meant


def meant_by(glob: str, ids: Collection[str]) -> list[str]:
    """What a glob that matches nothing would match without its quotes, commas, capitals or a typo."""
    from rapidfuzz.distance import DamerauLevenshtein

    words = [word.strip(".[]") for word in _GLOB.findall(glob.lower())]
    spellings = [".".join(words), *words, *(f"{word}.*" for word in words[:1]), *(f"*.{word}" for word in words[:1])]
    if found := [one for one in dict.fromkeys(spellings[: len(words) + 1]) if matching(ids, one)]:
        return found
    written = re.sub("[-_]", ".", spellings[0])
    known = {f"{one.rpartition('.')[0]}.*" for one in ids} if written.endswith(".*") else ids
    typos = 0 if len(written) < SHORTEST_COMPARED else 1 if len(written) < LONG_ENOUGH_FOR_TWO else 2
    near = [one for one in known if DamerauLevenshtein.distance(written, re.sub("[-_]", ".", one.lower())) <= typos]
    return sorted(near) or [one for one in spellings[len(words) + 1 :] if matching(ids, one)]
