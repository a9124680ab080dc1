"""Prints a tool's result: text as it is, the fields that `show` picks, and anything else as the path of a new file."""

import ast
import json
from contextlib import suppress
from typing import Any

from router.catalog.definitions import McpTool, Show
from router.core.spool import Spool
from router.core.templates import as_text
from router.core.terminal import Terminal, print_table, printable
from router.core.types import Json
from router.execution.routes.mcp.files import Files
from router.servers.calls import ToolResult


def print_result(result: ToolResult, tool: McpTool, terminal: Terminal, files: Files) -> None:
    """Servers often send one answer in both forms, and then it is printed once."""
    if result.long_text:
        _print_long_text(result.long_text, tool, terminal)
    parts = result.content
    if _adds_to(result):
        parts = [part for part in parts if part["type"] != "text" or not _repeats(part["text"], result.structured)]
        parts.append({"type": "text", "text": json.dumps(result.structured, indent=2, ensure_ascii=False)})
    for part in parts:
        terminal.out(tool.rewritten(part["text"]) if part["type"] == "text" else part_as_text(part, files))


def _print_long_text(text: Spool, tool: McpTool, terminal: Terminal) -> None:
    if tool.rewrite:
        terminal.out(tool.rewritten(str(text)))
        return
    last = b""
    for piece in filter(None, text.pieces()):
        terminal.write(1, last := piece)
    terminal.write(1, b"" if last.endswith(b"\n") else b"\n")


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


def data_of(result: ToolResult) -> Any:
    """The result as JSON, which most servers send as text. None if it isn't JSON."""
    for parse in (json.loads, ast.literal_eval):  # some servers send rows as Python prints them
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return parse(result.text)
    return result.structured


def print_fields(data: Any, show: Show, terminal: Terminal) -> bool:
    """Returns False, having printed nothing, if the result has another shape than the map expects."""
    picked = _at(data, show.source) if show.source else data
    if picked == []:
        terminal.say(terminal.paint("nothing was found", "dim"))
        return True
    items = picked if isinstance(picked, list) else [picked]
    columns = {name: [_cell(_at(item, name)) for item in items] for name in show.fields}
    if "*" in columns and all(isinstance(item, dict) for item in items):
        columns = {str(name): [_cell(item.get(name)) for item in items] for name in items[0]}
    filled = {name: cells for name, cells in columns.items() if any(cells)}
    if not filled:
        return False
    if isinstance(picked, list):
        # A pipe gets every column, so that each keeps its place.
        shown = filled if terminal.screen.stdout_tty else columns
        rows = ([" ".join(cell.split()) for cell in row] for row in zip(*shown.values(), strict=True))
        print_table(terminal, list(shown), rows)
    else:
        _print_object({name: cells[0] for name, cells in filled.items()}, terminal, is_named=len(columns) > 1)
    return True


def _print_object(fields: dict[str, str], terminal: Terminal, *, is_named: bool) -> None:
    """Text of several lines comes last, as it is."""
    short = {name: text for name, text in fields.items() if "\n" not in text and is_named}
    print_table(terminal, ["", ""], short.items())
    for text in (text for name, text in fields.items() if name not in short):
        terminal.out("\n" * bool(short) + printable(text.replace("\r\n", "\n"), lines=True))


def _at(data: Any, path: str) -> Any:
    """A path through a list gives that field of each item, unless it names one by its number."""
    name, _, rest = path.partition(".")
    if isinstance(data, list):
        if not name.isdecimal():
            return [found for item in data if (found := _at(item, path)) is not None]
        data = data[int(name)] if int(name) < len(data) else None
    else:
        data = data.get(name) if isinstance(data, dict) else None
    return _at(data, rest) if rest else data


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_cell, value)))
    return "" if value is None else as_text(value)
