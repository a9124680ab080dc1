"""One reply of a model, put together from its chunks. Servers differ in how they split it."""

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
        self._details: list[Json] = []
        self._by_index: dict[Any, Json] = {}
        self.text = ""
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
            details = [mapping_in(one) for one in list_in(delta.get("reasoning_details"))]
            for detail in details:
                self._add_detail(detail)
            said, thinking = _parts(delta.get("content"))
            in_details = "".join(_text(one.get("text") or one.get("summary")) for one in details)
            if thought := _text(delta.get("reasoning_content") or delta.get("reasoning")) or thinking or in_details:
                yield Thinking(thought)
            for piece in list_in(delta.get("tool_calls")):
                self._add_to_call(mapping_in(piece))
            if content := said or _text(delta.get("refusal")):
                self._content += content
                yield from self._new_text(is_whole=False)

    def finish(self) -> Iterator[Text | Thinking]:
        """The text that was held back, in case it was the start of a tag or a VCP marker."""
        return self._new_text(is_whole=True)

    def message(self) -> Json:
        message: Json = {"role": "assistant", "content": _split(self._content, is_whole=True)[1]}
        if self._calls:
            message["tool_calls"] = self._calls
            # Some providers refuse the results of calls unless they get their reasoning back.
            message |= {"reasoning_content": self._reasoning} if self._reasoning else {}
            message |= {"reasoning_details": self._details} if self._details else {}
        return message

    def _new_text(self, *, is_whole: bool) -> Iterator[Text | Thinking]:
        thought, text = _split(self._content, is_whole=is_whole)
        if new := thought[len(self._thought) :]:
            self._thought = thought
            yield Thinking(new)
        if new := self._protocol.visible_text(text, is_whole=is_whole)[len(self.text) :]:
            self.text += new
            yield Text(new)

    def _add_detail(self, piece: Json) -> None:
        """A block of reasoning comes in pieces, with its signature last, and must go back whole and in order."""
        last = self._details[-1] if self._details else {}
        key = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(_text(piece.get("type")))
        if key and not last.get("signature") and all(last.get(name) == piece.get(name) for name in ("type", "index")):
            whole = _text(last.get(key)) + _text(piece.get(key))
            last |= {name: value for name, value in piece.items() if value} | {key: whole}
        else:
            self._details.append(piece)

    def _add_to_call(self, piece: Json) -> None:
        index, given_id = str(piece.get("index")), _text(piece.get("id"))
        call = self._by_index.get(index)
        function = mapping_in(piece.get("function"))
        if call and _repeats(call, given_id, function):
            return
        if call is None or _begins_another(call, given_id, function):
            # After a call of the same tool, a name that came alone was taken for a repetition.
            function = (
                function if function.get("name") or call is None else function | {"name": call["function"]["name"]}
            )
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
        call["function"]["arguments"] += _arguments(function)


def _arguments(function: Json) -> str:
    arguments = function.get("arguments")
    return json.dumps(arguments) if isinstance(arguments, dict) else _text(arguments)


def _repeats(call: Json, given_id: str, function: Json) -> bool:
    """Some servers end with the whole call again, and it must not run twice."""
    so_far = call["function"]
    is_same = given_id in ("", call["id"]) and _text(function.get("name")) in ("", so_far["name"])
    return is_same and _arguments(function) == so_far["arguments"] and _is_json_object(so_far["arguments"])


def _begins_another(call: Json, given_id: str, function: Json) -> bool:
    """Some servers give every call the same index, or none, and no id either. Others repeat the name in each piece."""
    name, arguments, so_far = _text(function.get("name")), _arguments(function), call["function"]
    if not name:
        return arguments.lstrip().startswith("{") and _is_json_object(so_far["arguments"])
    if given_id not in ("", call["id"]):
        return True
    if name != so_far["name"]:  # or else the rest of the name, which comes before any arguments
        return bool(so_far["name"] and (so_far["arguments"] or _is_json_object(arguments)))
    return bool(arguments) and _is_json_object(so_far["arguments"])


def _is_json_object(arguments: str) -> bool:
    try:
        return arguments.rstrip().endswith("}") and isinstance(json.loads(arguments), dict)
    except ValueError:
        return False


def _parts(content: Any) -> tuple[str, str]:
    """The text and the thinking in content, which some servers send as a list of parts."""
    if not isinstance(content, list):
        return _text(content), ""
    parts = [{"text": part} if isinstance(part, str) else mapping_in(part) for part in content]
    said = "".join(_text(part.get("text")) for part in parts if part.get("type") not in ("thinking", "reasoning"))
    thoughts = (
        part.get("thinking", part.get("text")) for part in parts if part.get("type") in ("thinking", "reasoning")
    )
    return said, "".join(_parts(thought)[0] for thought in thoughts)


def _split(content: str, *, is_whole: bool) -> tuple[str, str]:
    """The thinking that some models put first, between tags, and the text after it."""
    start = content.lstrip()
    if not start.startswith(_OPENING):
        return "", "" if _OPENING.startswith(start) and not is_whole else content
    thought, closed, text = start.removeprefix(_OPENING).partition(_CLOSING)
    return thought if closed or is_whole else _PARTIAL_CLOSING.sub("", thought), text.lstrip()


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""
