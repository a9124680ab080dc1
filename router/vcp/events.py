"""Tells the request's listeners, and the hub's, how a plugin's run ended."""

from collections.abc import Iterator
from contextlib import contextmanager

from router.core.errors import RouterError
from router.core.types import Json
from router.planning.scope import Scope
from router.vcp.answers import structured, text_of
from router.vcp.link import find_hub
from router.vcp.plugin import Plugin

LONGEST_LOGGED = 30_000


@contextmanager
def reported(plugin: Plugin, scope: Scope) -> Iterator[Json]:
    """A `result` that is put in what this yields goes to the hub's log, and stays out of the history."""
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


def _log(plugin: Plugin, scope: Scope, status: str, result: object) -> None:
    if hub := find_hub(scope.services.home):
        text, body = scope.redact([text_of(result), structured(result)])
        content, push = text[:LONGEST_LOGGED], plugin.manifest.web_socket_push
        hub.tell("log", tool_name=plugin.name, status=status, content=content)
        if push.enabled and status == "success" and plugin.kind != "asynchronous":
            hub.tell("push", push=push.model_dump(by_alias=True), body=body)
