"""One reply of a model, put together from its chunks."""

import json
import os
import re
from collections.abc import Iterator
from typing import Any

from router.agent.events import Text, Thinking
from router.core.chat import ToolProtocol
from router.core.types import Json, list_in, mapping_in

_OPENING, _CLOSING = "<think>", "</think>"
_PARTIAL_CLOSING = re.compile(r"<(?:/(?:t(?:h(?:i(?:n(?:k)?)?)?)?)?)?\Z")


class Reply:
    def __init__(self, protocol: ToolProtocol) -> None:
        self._protocol = protocol
        self._content = self._reasoning = self._thought = ""
        self._calls: list[Json] = []
        self._by_index: dict[Any, Json] = {}
        self.prose = ""
        """What the user has been shown."""
        self.has_begun = False
        self.finish_reason: str | None = None
        self.usage: Json = {}

    def add(self, chunk: Json) -> Iterator[Text | Thinking]:
        if usage := mapping_in(chunk.get("usage")):
            self.usage = {name: count for name, count in usage.items() if isinstance(count, int)}
        for choice in map(mapping_in, list_in(chunk.get("choices"))):
            if choice.get("index"):
                continue
            self.has_begun = True
            self.finish_reason = choice.get("finish_reason") or self.finish_reason
            delta = mapping_in(choice.get("delta"))
            self._reasoning += _text(delta.get("reasoning_content"))
            if thought := _text(delta.get("reasoning_content") or delta.get("reasoning")):
                yield Thinking(thought)
            for piece in list_in(delta.get("tool_calls")):
                self._add_to_call(mapping_in(piece))
            if content := _text(delta.get("content") or delta.get("refusal")):
                self._content += content
                yield from self._news(is_whole=False)

    def finish(self) -> Iterator[Text | Thinking]:
        """What was held back in case it began a marker."""
        return self._news(is_whole=True)

    def message(self) -> Json:
        message: Json = {"role": "assistant", "content": _split(self._content, is_whole=True)[1]}
        if self._calls:
            message["tool_calls"] = self._calls
            # Some providers refuse the results of calls unless they get their reasoning back.
            message |= {"reasoning_content": self._reasoning} if self._reasoning else {}
        return message

    def _news(self, *, is_whole: bool) -> Iterator[Text | Thinking]:
        thought, text = _split(self._content, is_whole=is_whole)
        if new := thought[len(self._thought) :]:
            self._thought = thought
            yield Thinking(new)
        if new := self._protocol.prose(text, is_whole=is_whole)[len(self.prose) :]:
            self.prose += new
            yield Text(new)

    def _add_to_call(self, piece: Json) -> None:
        index, given_id = str(piece.get("index")), _text(piece.get("id"))
        call = self._by_index.get(index)
        function = mapping_in(piece.get("function"))
        # Some servers give every call the same index, or none.
        if call is None or (given_id not in ("", call["id"]) and function.get("name")):
            is_usable = given_id and all(given_id != other["id"] for other in self._calls)
            call = self._by_index[index] = {
                "id": given_id if is_usable else os.urandom(5).hex()[:9],
                "type": "function",
                "function": {"name": "", "arguments": ""},
            }
            self._calls.append(call)
        call |= {key: value for key, value in piece.items() if key not in (*call, "index") and value is not None}
        if (name := _text(function.get("name"))) != call["function"]["name"]:
            call["function"]["name"] += name
        arguments = function.get("arguments")
        call["function"]["arguments"] += json.dumps(arguments) if isinstance(arguments, dict) else _text(arguments)


def _split(content: str, *, is_whole: bool) -> tuple[str, str]:
    """The thinking that some models put first, between tags, and the text after it."""
    start = content.lstrip()
    if not start.startswith(_OPENING):
        return "", "" if _OPENING.startswith(start) and not is_whole else content
    thought, closed, text = start.removeprefix(_OPENING).partition(_CLOSING)
    return thought if closed or is_whole else _PARTIAL_CLOSING.sub("", thought), text.lstrip()


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""
