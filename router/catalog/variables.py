"""Variables that users define."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field, model_validator

from router.catalog.commands import Argv, Command
from router.catalog.definitions import Definition


class Variable(Definition):
    """Text, or what a command prints. A plain string is short for `value`."""

    value: str | None = Field(None, description="It may name other variables.")
    run: Argv | None = Field(None, description="A command that only reads.")
    shell: str | None = Field(None, description="The same, as a line for `sh`.")
    timeout: float = Field(10, gt=0, description="Seconds.")
    secret: bool = Field(False, description="Keep the value out of plans, history and logs.")

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, value: Any) -> Any:
        return value if isinstance(value, Mapping | Variable) else {"value": value}

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (self.value is None) == (self.command is None):
            raise ValueError("a variable needs one of `value`, `run` and `shell`")
        return self

    @property
    def command(self) -> Command | None:
        if self.run is None and self.shell is None:
            return None
        return Command(run=self.run, shell=self.shell, timeout=self.timeout)
