"""What the rest of the router knows of a talk with a model. The agent itself loads only when one is asked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from router.core.types import Json


@dataclass
class Conversation:
    """What one request to a model leaves for the next. Messages are in the chat-completions format."""

    messages: list[Json] = field(default_factory=list)
    usage: Json = field(default_factory=dict)
    """The token counts of the latest call."""
    listener: Callable[[Json], None] | None = None
    """Takes the events, which are then not drawn."""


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
