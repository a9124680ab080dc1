"""Prints a tool's result: text as it is, a structured result as JSON, and anything else as the path of a new file."""

import base64
import json
import mimetypes
import re
import tempfile
import time
from pathlib import Path, PurePosixPath

from router.catalog.definitions import McpTool
from router.core.errors import ExitCode, RouterError
from router.core.templates import as_text
from router.core.terminal import Terminal
from router.core.types import Json
from router.servers.calls import ToolResult


def print_result(result: ToolResult, tool: McpTool, terminal: Terminal, folder: Path) -> None:
    parts = result.content
    if _adds_to(result.structured, result.text) and all(part["type"] == "text" for part in parts):
        parts = [{"type": "text", "text": json.dumps(result.structured, indent=2, ensure_ascii=False)}]
    for part in parts:
        terminal.out(tool.rewritten(part["text"]) if part["type"] == "text" else _shown(part, tool.tool, folder))


def _adds_to(structured: object, text: str) -> bool:
    """SDKs wrap a plain answer as `{"result": ...}`, and some servers do so under another key."""
    if isinstance(structured, dict) and len(structured) == 1:
        [(key, value)] = structured.items()
        if isinstance(value, str) or (key == "result" and not isinstance(value, dict | list)):
            return value is not None and as_text(value) != text
    return structured is not None and (bool(structured) or not text)


def _shown(part: Json, tool: str, folder: Path) -> str:
    part = part.get("resource", part)
    if (encoded := part.get("data", part.get("blob"))) is None:
        return str(part.get("text", part.get("uri", "")))
    try:
        content = base64.b64decode(encoded + "==")
    except ValueError:
        raise RouterError(f"`{tool}` ran, and sent a file that can't be decoded", exit_code=ExitCode.FAILED) from None
    named = PurePosixPath(part.get("uri", "")).suffix
    suffix = mimetypes.guess_extension(part.get("mimeType", "").partition(";")[0])
    if suffix in (None, ".bin"):
        suffix = named if re.fullmatch(r"\.\w{1,8}", named) else ".bin"
    prefix = re.sub(r"\W+", "-", f"{tool[:60]} {time.strftime('%Y%m%d-%H%M%S')} ").lstrip("-")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder, prefix=prefix, suffix=suffix, delete=False) as file:
            file.write(content)
    except OSError as error:
        message = f"`{tool}` ran, and its file can't be saved in {folder}: {error.strerror}"
        raise RouterError(message, exit_code=ExitCode.FAILED) from None
    return file.name
