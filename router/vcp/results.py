"""Plugins' and nodes' results: reading them, reporting them, and keeping those that come late."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from router.core.errors import ExitCode, RouterError
from router.core.home import Home, write_private
from router.core.types import Json
from router.vcp.hub_client import find_hub

if TYPE_CHECKING:  # `background` loads this module, and needs none of the engine
    from router.planning.scope import Scope
    from router.vcp.plugin import Plugin

OUTBOX = "ROUTER_VCP_OUTBOX"
"""On a node, this variable names the folder where late results wait to be sent to the hub."""
LONGEST_LOGGED = 30_000


def failure(message: str, hint: str | None = None) -> RouterError:
    return RouterError(message, hint=hint, exit_code=ExitCode.FAILED)


def result_of(answer: Json, name: str) -> Any:
    """The result in `{status, result}`. An error is raised."""
    if answer.get("status") != "success":
        raise failure(f"`{name}` failed: {text_of(answer.get('error') or answer.get('result')) or 'it gave no reason'}")
    rest = {key: value for key, value in answer.items() if key not in ("status", "requestId")}
    return answer.get("result", answer.get("message", rest or None))


def structured(result: Any) -> Any:
    """The parsed value, if the result is text that holds a JSON object or list."""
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


@contextmanager
def reported(plugin: "Plugin", scope: "Scope") -> Iterator[Json]:
    """Emit how a plugin's run ends. Put its `result` in the yielded dict for the hub's log; history never gets it."""
    outcome: Json = {}
    try:
        yield outcome
    except RouterError as error:
        scope.emit("plugin_error", **plugin.summary(), error=error.message)
        _log(plugin, scope, "error", error.message)
        raise
    scope.emit("plugin_executed", **plugin.summary())
    if outcome:
        _log(plugin, scope, "success", outcome["result"])


def _log(plugin: "Plugin", scope: "Scope", status: str, result: object) -> None:
    if hub := find_hub(scope.services.home):
        text, body = scope.redact([text_of(result), structured(result)])
        content, push = text[:LONGEST_LOGGED], plugin.manifest.web_socket_push
        hub.tell("log", tool_name=plugin.name, status=status, content=content)
        if push.enabled and status == "success" and plugin.kind != "asynchronous":
            hub.tell("push", push=push.model_dump(by_alias=True), body=body)
