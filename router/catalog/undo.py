"""`undo:`, by which a capability says how its change is taken back."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from router.catalog.commands import Command
from router.catalog.conditions import When
from router.core.model import Many, Model

_WORDS = ("reported", "skip")


class Undo(Model):
    """Its keys combine. The plain words `reported` and `skip` are short for those keys."""

    when: When | None = Field(None, description="Of several, the first is taken that holds and whose copies fit.")
    paths: Many[str] = Field((), description="Files and folders to put back as they were. What is new there goes.")
    keeps_copies: bool = Field(
        True, alias="copy", description="False for a step that only creates, or changes modes and owners."
    )
    depth: int | None = Field(None, ge=0, description="How far below `paths` it reaches. The default is all the way.")
    git: Literal["refs", "tracked", "untracked", "ignored"] | None = Field(
        None,
        description="The repository's refs, index, stashes and settings. Each word after `refs` adds those files "
        "of the working tree.",
    )
    within: Many[str] = Field((), description="The only paths of the working tree that it touches.")
    reported: bool = Field(False, description="Its preview and its script say what they change, in ROUTER_REPORT.")
    command: Command | None = Field(None, description="It does the opposite, with the step's values.")
    skip: bool = Field(False, description="Nothing that it does is worth undoing, so undo passes over it.")

    @model_validator(mode="before")
    @classmethod
    def _from_word(cls, value: Any) -> Any:
        if isinstance(value, str) and value not in _WORDS:
            raise ValueError(f"`{value}` is no kind of undo\nfor a command, write `undo: {{command: {value}}}`")
        return {str(value): True} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _has_a_kind(self) -> Self:
        if not (self.paths or self.git or self.reported or self.command or self.skip):
            raise ValueError("an undo needs one of `paths`, `git`, `reported`, `command` and `skip`")
        if self.within and self.git in (None, "refs"):
            raise ValueError("`within` narrows a working tree\nadd `git: tracked`, or use `paths`")
        return self

    @property
    def templates(self) -> list[Any]:
        command = self.command
        return [self.paths, self.within, *([command.commands, command.cwd, command.env] if command else [])]


class UndoSettings(Model):
    enabled: bool | None = Field(None, description="False keeps no copies. The default is that of the history.")
    keep_days: float = Field(7, gt=0, description="Older changes can't be undone, and their copies are deleted.")
    max_megabytes: float = Field(500, gt=0, description="For all copies together. The oldest make room.")

    @property
    def seconds(self) -> float:
        return self.keep_days * 86_400

    @property
    def room(self) -> int:
        return int(self.max_megabytes * (1 << 20))
