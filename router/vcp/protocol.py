"""The text by which a model calls tools, and gets their results. Reading it takes linear time."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

START, END = "<<<[TOOL_REQUEST]>>>", "<<<[END_TOOL_REQUEST]>>>"
OPEN, CLOSE = "「始」", "「末」"
OPEN_ESCAPE, CLOSE_ESCAPE = "「始ESCAPE」", "「末ESCAPE」"
PAYLOAD = "<!-- VCP_TOOL_PAYLOAD -->"
RESERVED = ("tool_name", "archery", "ink", "river", "vref")
CALLER_KEYS = ("maid", "valet")

_THINKING = re.compile(r"<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)", re.DOTALL | re.IGNORECASE)
_END_OR_ESCAPE = re.compile(f"{re.escape(END)}|{OPEN_ESCAPE}")
_FIELD = re.compile(r"(?<![A-Za-z0-9_])([A-Za-z0-9_]++)\s*+:\s*+「始(ESCAPE)?」")


class ToolRequest(NamedTuple):
    name: str
    args: dict[str, str]
    archery: bool = False
    """The model wants to hear of it only if it fails."""


def parse_tool_requests(text: str) -> list[ToolRequest]:
    """The requests in a model's reply, without those in its thinking."""
    text, requests = _THINKING.sub("", text), []
    for start, end in blocks(text):
        fields = dict(_fields(text[start + len(START) : end - len(END)])) if end else {}
        if name := fields.get("tool_name"):
            args = {key: value for key, value in fields.items() if key not in RESERVED}
            if args.get("valet") and not args.get("maid"):
                args["maid"] = args["valet"]
            requests.append(ToolRequest(name, args, fields.get("archery") in ("true", "no_reply")))
    return requests


def blocks(text: str) -> Iterator[tuple[int, int | None]]:
    """Where each block starts and ends, markers included. The last may have no end."""
    position: int | None = 0
    while position is not None and (start := text.find(START, position)) >= 0:
        position = _end_of_block(text, start)
        yield start, position


def format_tool_request(name: str, args: Mapping[str, str]) -> str:
    fields = [f"{key}:{_wrapped(value)}" for key, value in {"tool_name": name, **args}.items()]
    return "\n".join([START, ",\n".join(fields), END])


def format_tool_result(tool: str, result: Any = None, *, error: str | None = None) -> str:
    """In the words that VCP's prompts lead a model to expect."""
    heading = f"### 🛠️ 工具执行结果: {tool}\n\n**执行状态**: "
    if error is not None:
        return f"{heading}❌ 失败\n**错误信息**: {error}"
    text = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False, indent=2)
    fence = "`" + max(re.findall("``+", text), key=len, default="``")
    return f"{heading}✅ 成功\n\n**返回结果**:\n{fence}\n{text}\n{fence}"


def _end_of_block(text: str, position: int) -> int | None:
    while found := _END_OR_ESCAPE.search(text, position):
        if found[0] == END:
            return found.end()
        if (position := text.find(CLOSE_ESCAPE, found.end())) < 0:
            break
    return None


def _fields(block: str) -> Iterator[tuple[str, str]]:
    position = 0
    while found := _FIELD.search(block, position):
        if (position := block.find(CLOSE_ESCAPE if found[2] else CLOSE, found.end())) < 0:
            return
        value = block[found.end() : position].strip()
        if found[2]:
            value = value.replace("<<<[TOOL_REQUEST_ESCAPE]>>>", START).replace("<<<[END_TOOL_REQUEST_ESCAPE]>>>", END)
            value = value.replace(OPEN_ESCAPE, OPEN)
        yield found[1], value


def _wrapped(value: str) -> str:
    is_plain = not any(marker in value for marker in (CLOSE, END, OPEN_ESCAPE))
    return f"{OPEN}{value}{CLOSE}" if is_plain else f"{OPEN_ESCAPE}{value}{CLOSE_ESCAPE}"
