"""Prints a tool's result: text as it is, a structured result as JSON, and anything else as the path of a new file."""

import json
from typing import Any

from router.catalog.definitions import McpTool
from router.core.templates import as_text
from router.core.terminal import Terminal
from router.core.types import Json
from router.execution.tool_calls.files import Files
from router.servers.calls import ToolResult


def print_result(result: ToolResult, tool: McpTool, terminal: Terminal, files: Files) -> None:
    """Servers often send one answer in both forms, and then it is printed once."""
    parts = result.content
    if _adds_to(result):
        parts = [part for part in parts if part["type"] != "text" or not _repeats(part["text"], result.structured)]
        parts.append({"type": "text", "text": json.dumps(result.structured, indent=2, ensure_ascii=False)})
    for part in parts:
        terminal.out(tool.rewritten(part["text"]) if part["type"] == "text" else part_as_text(part, files))


def part_as_text(part: Json, files: Files) -> str:
    part = part.get("resource", part)
    return files.save(part) if "data" in part or "blob" in part else str(part.get("text", part.get("uri", "")))


def _adds_to(result: ToolResult) -> bool:
    """SDKs wrap a plain answer as `{"result": ...}`, and some servers do so under another key."""
    structured, inner = result.structured, [part.get("resource", part) for part in result.content]
    if any(_holds(structured, encoded) for part in inner if (encoded := part.get("data", part.get("blob")))):
        return False
    if isinstance(structured, dict) and len(structured) == 1:
        [(key, value)] = structured.items()
        if isinstance(value, str) or (key == "result" and not isinstance(value, dict | list)):
            return value is not None and as_text(value) != result.text
    return structured is not None and (bool(structured) or not result.content)


def _repeats(text: str, structured: Any) -> bool:
    try:
        return _holds(structured, text) or _holds(structured, json.loads(text))
    except (ValueError, RecursionError):
        return False


def _holds(whole: Any, part: Any) -> bool:
    inner = whole.values() if isinstance(whole, dict) else whole if isinstance(whole, list) else ()
    return whole == part or any(_holds(one, part) for one in inner)
