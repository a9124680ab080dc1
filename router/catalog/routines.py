"""Workflows, skills and tool scripts: each can run by itself, so each is a capability too."""

from typing import ClassVar

from pydantic import Field

from router.catalog.definitions import Definition
from router.catalog.parameters import Parameter
from router.core.model import Many
from router.core.types import Effect, Json


class Routine(Definition):
    prefix: ClassVar[str] = ""
    """What stands before its id in its capability's."""

    examples: Many[str] = ()
    parameters: dict[str, Parameter] = {}
    effect: Effect | None = None
    secondary: bool = Field(False, description="Match it only by name, or where no other capability is sure.")

    @classmethod
    def route(cls, name: str) -> Json:
        """The keys by which a capability runs it."""
        raise NotImplementedError

    def stated(self) -> Json:
        """What it says of its capability."""
        keys = ("description", "examples", "parameters", "effect", "secondary")
        return {key: value for key in keys if (value := getattr(self, key))}
