"""Agent Skills: instructions, and sometimes a program."""

from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from router.catalog.commands import Argv
from router.catalog.routines import Routine
from router.core.types import Effect, Json

# A task's details are words that no description has, so they lower its confidence without changing what is meant.
_FOR_INSTRUCTIONS = {"effect": Effect.SAFE, "open_ended": True, "threshold": 0.75}


class Skill(Routine):
    prefix = "skill."

    instructions: str = Field("", description="Printed, or given to a model, where there is no entry point.")
    folder: Path | None = Field(None, description="The folder that holds its SKILL.md.")
    entry: Argv | None = Field(None, description="The command to run. Its files are found in the skill's folder.")
    timeout: float | None = Field(None, gt=0, description="Seconds.")
    disable_model_invocation: bool = Field(False, description="Only a person may ask for it.")

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if not (self.instructions or self.entry or self.folder):
            raise ValueError("a skill needs `instructions` or an `entry`\ncheck its name if this overrides another")
        return self

    @property
    def home(self) -> Path:
        """Where its files are. For a skill written in YAML, that is beside the YAML."""
        beside = self.origin.where.path.parent if self.origin.where else Path("/")
        return beside / self.folder if self.folder else beside

    @classmethod
    def route(cls, name: str) -> Json:
        return {"skills": [name]}

    def stated(self) -> Json:
        return super().stated() if self.entry else _FOR_INSTRUCTIONS | super().stated()
