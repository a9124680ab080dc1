"""What plugins and nodes answer, at once or later."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from router.core.errors import ExitCode, RouterError
from router.core.home import Home, write_private
from router.core.types import Json

OUTBOX = "ROUTER_VCP_OUTBOX"
"""A node names a folder in this, where the late results of its hub's calls wait to be forwarded."""


def failure(message: str, hint: str | None = None) -> RouterError:
    return RouterError(message, hint=hint, exit_code=ExitCode.FAILED)


def result_of(answer: Json, name: str) -> Any:
    """The result in `{status, result}`. An error is raised."""
    if answer.get("status") != "success":
        raise failure(f"`{name}` failed: {text_of(answer.get('error') or answer.get('result')) or 'it gave no reason'}")
    rest = {key: value for key, value in answer.items() if key not in ("status", "requestId")}
    return answer.get("result", answer.get("message", rest or None))


def structured(result: Any) -> Any:
    """Text that holds a JSON object or list stands for that."""
    if isinstance(result, str) and result.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(result)
    return result


def text_of(result: Any) -> str:
    value = structured(result)
    parts = value.get("content") if isinstance(value, dict) else None
    if parts and isinstance(parts, list) and all(isinstance(part, dict) and "type" in part for part in parts):
        return "\n".join(str(part.get("text", f"[{part['type']}]")) for part in parts)
    if result is None or isinstance(result, str):
        return result or ""
    return json.dumps(result, ensure_ascii=False, indent=2, default=str)


def keep_late_result(home: Home, plugin: str, task: str, body: Json) -> None:
    write_private(_path(home, plugin, task), json.dumps(body).encode())


def late_result(home: Home, plugin: str, task: str) -> str:
    try:
        body = json.loads(_path(home, plugin, task).read_bytes())
    except FileNotFoundError:
        return f"[task {task} of {plugin} has no result yet]"
    return text_of(body.get("message") or body)


def _path(home: Home, plugin: str, task: str) -> Path:
    return home.state / "vcp/results" / hashlib.sha256(ascii((plugin, task)).encode()).hexdigest()
