"""Workflows, skills and tool scripts: each can run by itself, so each is a capability too."""

from pathlib import Path
from typing import ClassVar, Self

from pydantic import Field, model_validator

from router.catalog.commands import Argv
from router.catalog.definitions import Definition
from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import parameters_from_schema
from router.core.model import FreeForm, Internal, Many
from router.core.types import Effect, Json

# A task's details are words that no description has, so they lower its confidence without changing what is meant.
_FOR_INSTRUCTIONS = {"effect": Effect.SAFE, "open_ended": True, "threshold": 0.75}


class Routine(Definition):
    prefix: ClassVar[str] = ""
    """What stands before its id in its capability's."""

    examples: Many[str] = Field((), description="Ways to ask for it, as for a capability.")
    parameters: dict[str, Parameter] = Field({}, description="The values that it takes, by name.")
    effect: Effect | None = Field(
        None, description="`write` unless set. A workflow takes the strongest of its steps, and this can only raise it."
    )
    secondary: bool = Field(False, description="Match it only by name, or where no other capability is sure.")

    @classmethod
    def route(cls, name: str) -> Json:
        """The keys by which a capability runs it."""
        raise NotImplementedError

    def stated(self) -> Json:
        """What it says of its capability."""
        keys = ("description", "examples", "parameters", "effect", "secondary")
        return {key: value for key in keys if (value := getattr(self, key))}


class Skill(Routine):
    prefix = "skill."

    instructions: str = Field("", description="Printed, or given to a model, where there is no entry point.")
    folder: Path | None = Field(None, description="The folder that holds its SKILL.md.")
    entry: Argv | None = Field(None, description="The command to run. Its files are found in the skill's folder.")
    timeout: float | None = Field(None, gt=0, description="Seconds.")
    disable_model_invocation: bool = Field(False, description="Offer it to no model or client.")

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


class ScriptFile(Internal):
    path: Path
    checksum: str = ""
    requirements: FreeForm = {}
    """What its environment is built from."""


class ToolScript(ScriptFile, Routine):
    """What `[tool.router]` sets in a script's metadata. YAML under `tools:` overrides it."""

    prefix = "tool."

    input_schema: FreeForm = Field({"type": "object"}, alias="schema", description="Its arguments, as a JSON schema.")
    timeout: float = Field(60, gt=0, description="Seconds.")
    memory: int = Field(
        1024, ge=32, le=1 << 30, description="Megabytes for each of its processes. Enforced only on Linux."
    )
    max_output: int = Field(1 << 20, gt=0, description="Bytes, of what it prints and of what it returns.")
    env: Many[str] = Field((), description="The environment variables that it may see. Globs work.")
    sandbox: bool = Field(False, description="No network, and no writing but to `writable`. Needs bubblewrap.")
    writable: Many[str] = Field(
        (), description="What the sandbox may write: paths from the caller's folder, which may name parameters."
    )

    @classmethod
    def route(cls, name: str) -> Json:
        return {"provided": {"tool": name}}

    def stated(self) -> Json:
        return super().stated() | {"parameters": self.parameters | parameters_from_schema(self.input_schema)}
