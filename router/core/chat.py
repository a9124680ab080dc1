"""How tools are put to a model. It is here so that a protocol can be registered without loading the agent."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from router.core.secrets import Secrets, file_contents
from router.core.types import Json, mapping_in

_TEXTS = ("text", "summary")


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


def without_secrets(messages: Sequence[Json], secrets: Secrets) -> list[Json]:
    """Roles, ids and names stay as they are, even where a short secret spells one."""

    def cleaned(value: Any, key: str = "") -> Any:
        if key in ("content", "reasoning_content", "arguments") and isinstance(value, str):
            return secrets.redact(value)
        if isinstance(value, dict):
            return {name: cleaned(item, "content" if name in _TEXTS else name) for name, item in value.items()}
        return list(map(cleaned, value)) if isinstance(value, list) else value

    return list(map(cleaned, messages))


def without_contents(message: Json) -> Json:
    """For storing: its calls lack the text that they wrote into files."""

    def cleaned(function: Json) -> Json:
        try:
            values = mapping_in(json.loads(function["arguments"]))
        except ValueError:
            return function
        left_out = dict.fromkeys(file_contents(values), "[not stored]") if "text" not in values else {}
        return function | {"arguments": json.dumps(values | left_out, ensure_ascii=False)} if left_out else function

    calls = [call | {"function": cleaned(call["function"])} for call in message.get("tool_calls", ())]
    return message | {"tool_calls": calls} if calls else message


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

    def visible_text(self, text: str, *, is_whole: bool) -> str:
        """What the user sees of a reply's text so far. Each result must begin with the one before."""
        return text
