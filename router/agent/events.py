"""What happens while a model works. A stream of these ends with one `Complete` or one `Error`."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import ClassVar

from router.core.errors import ExitCode, RouterError
from router.core.types import Json


@dataclass(frozen=True)
class Event:
    type: ClassVar[str]

    def to_dict(self) -> Json:
        return {"type": self.type, **asdict(self)}


@dataclass(frozen=True)
class Text(Event):
    type = "text"
    text: str


@dataclass(frozen=True)
class Thinking(Event):
    type = "thinking"
    text: str


@dataclass(frozen=True)
class ToolCall(Event):
    """The model proposes a call. One `ToolResult` with the same `id` follows."""

    type = "tool_call"
    id: str
    name: str
    arguments: Json


@dataclass(frozen=True)
class Executing(Event):
    """The call is valid and allowed, and starts now."""

    type = "executing"
    id: str
    name: str
    arguments: Json
    capability: str | None = None


@dataclass(frozen=True)
class ToolResult(Event):
    type = "result"
    id: str
    name: str
    output: str
    """As the model gets it."""
    is_error: bool = False


@dataclass(frozen=True)
class Complete(Event):
    type = "complete"
    content: str
    """The text of the last reply."""
    messages: list[Json]
    """The whole history, to pass to the next call."""
    rounds: int
    usage: Json
    seconds: float
    not_confirmed: list[str] = field(default_factory=list)
    """The changes that the model proposed, and that nobody said yes to."""


@dataclass(frozen=True)
class Error(Event):
    type = "error"
    code: str
    message: str
    hint: str | None = None
    messages: list[Json] = field(default_factory=list)
    """The history up to here, which can be continued."""


class ModelError(RouterError):
    """`code` names the kind of failure, for programs."""

    def __init__(self, code: str, message: str, *, hint: str | None = None, messages: Iterable[Json] = ()) -> None:
        super().__init__(message, hint=hint, exit_code=_EXIT_CODES.get(code, ExitCode.FAILED))
        self.code = code
        self.messages = list(messages)


_EXIT_CODES = {
    "timeout": ExitCode.TIMEOUT,
    "not_allowed": ExitCode.UNANSWERED,
    "unreachable": ExitCode.REFUSED,
    "unauthorized": ExitCode.REFUSED,
    "refused": ExitCode.REFUSED,
}


def collect(events: Iterable[Event]) -> Complete:
    """Take a stream to its end. An `Error` is raised, as a `RouterError` with its `code` and `messages`."""
    for event in events:
        if isinstance(event, Complete):
            return event
        if isinstance(event, Error):
            raise ModelError(event.code, event.message, hint=event.hint, messages=event.messages)
    raise ModelError("cut", "the events ended without a result")
