"""How tools are put to a model. It is here so that a protocol can be registered without loading the agent."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from router.core.types import Json


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    schema: Json


@dataclass(frozen=True)
class ToolRequest:
    id: str
    name: str
    arguments: Json
    problem: str | None = None
    """Why its arguments can't be read. The model is told, and nothing runs."""


@dataclass(frozen=True)
class ToolAnswer:
    request: ToolRequest
    text: str
    is_error: bool = False


class ToolProtocol(ABC):
    """How tools are offered to a model, and how its calls are read. Register one in `Services.tool_protocols`."""

    @abstractmethod
    def offer(self, messages: Sequence[Json], tools: Sequence[ToolSpec]) -> Json:
        """The fields of the request, `messages` among them. The first message is the system's."""

    @abstractmethod
    def requests(self, reply: Json) -> list[ToolRequest]:
        """The calls in a whole assistant message."""

    @abstractmethod
    def answer(self, answers: Sequence[ToolAnswer]) -> list[Json]:
        """The messages that take one reply's results back."""

    def prose(self, text: str, *, is_whole: bool) -> str:
        """What the user sees of a reply's text so far. Each result must begin with the one before."""
        return text
