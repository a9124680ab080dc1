"""Rules and hooks: what is checked and fired around a capability, whichever route runs."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from router.catalog.commands import Argv, Command
from router.catalog.conditions import When
from router.catalog.definitions import Definition
from router.core.model import Many

Moment = Literal["before", "after", "on_error"]


class Guard(Definition):
    applies_to: Many[str] = Field((), description="Globs of further capabilities that it applies to.")
    when: When | None = Field(None, description="It applies only where this holds.")

    @property
    def can_stop(self) -> bool:
        """Whether a step may be kept from running by it."""
        raise NotImplementedError

    def reaches(self, capability: str) -> bool:
        return any(fnmatchcase(capability, glob) for glob in self.applies_to)


class Rule(Guard):
    """A check that must pass, a condition that must not hold, or guidance. A plain string is short for `text`."""

    check: Argv | None = Field(None, description="A command that only reads, and must succeed.")
    shell: str | None = Field(None, description="The same, as a line for `sh`.")
    timeout: float = Field(30, gt=0, description="Seconds. A check that takes longer has failed.")
    action: Literal["block", "warn", "confirm"] = "block"
    message: str = ""
    text: str = Field("", description="Guidance, printed or given to a model.")
    verbatim: bool = Field(False, description="Leave the placeholders in its text as they are.")
    always: bool = Field(False, description="Give this guidance to a model with every task.")
    globs: Many[str] = Field((), description="Give it to a model with a task that names such a file.")

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, value: Any) -> Any:
        return value if isinstance(value, Mapping | Rule) else {"text": value}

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
    order: int = Field(0, description="Lower goes first. Equals keep the order in which they are named.")
    timeout: float | None = Field(60, gt=0, description="Seconds.")

    @property
    def can_stop(self) -> bool:
        return "before" in self.on

    @model_validator(mode="after")
    def _knows_its_moment(self) -> Self:
        if self.applies_to and not self.on:
            raise ValueError("a hook with `applies_to` needs `on`\nadd `on: before`, `on: after` or `on: on_error`")
        return self
