"""Runs a plugin's command: arguments on standard input, and one JSON object on standard output."""

import json
import os
import shutil
import sys
from dataclasses import replace
from typing import Any

from router.catalog.commands import needs_shell
from router.core.errors import RouterError, Unavailable
from router.core.secrets import is_secret_name
from router.core.terminal import Capture, Process, Terminal, describe_failure
from router.core.types import Json
from router.planning.processes import read_output
from router.planning.scope import Scope
from router.vcp.hub_client import find_hub
from router.vcp.plugin import Plugin
from router.vcp.results import failure, result_of

SHOWN_OF_OUTPUT = 1000


def check_program(plugin: Plugin, scope: Scope) -> None:
    program = next(iter(plugin.entry.split()), "")
    is_plain = program.isalnum() and program != "exec" and not needs_shell(plugin.entry)
    if is_plain and not shutil.which(program, path=_search_path(scope)):
        raise Unavailable(f"`{program}` is not installed", hint="install it, or add its folder to PATH")


def call(plugin: Plugin, arguments: Json, scope: Scope, terminal: Terminal) -> Any:
    process = _process(plugin, scope, json.dumps(arguments) if arguments else "")
    if plugin.kind == "asynchronous":
        push = plugin.manifest.web_socket_push.model_dump_json(by_alias=True)
        watcher = [sys.executable, "-E", "-P", "-m", "router.vcp.background", str(scope.services.home.state)]
        process = replace(process, argv=[*watcher, plugin.name, str(process.timeout), push, *process.argv])
    status, output = _run(plugin, process, terminal)
    try:
        answer = json.loads(output.text().lstrip("\ufeff"))
    except (ValueError, RecursionError):
        answer = None
    if not (isinstance(answer, dict) and "status" in answer):
        raise _no_answer(
            plugin, status, output, 'it must print one object, like {"status": "success", "result": "..."}'
        )
    return result_of(answer, plugin.name)


def read(plugin: Plugin, scope: Scope, terminal: Terminal) -> str:
    """What a static plugin prints."""
    status, output = _run(plugin, _process(plugin, scope, ""), terminal)
    if status or not output.text().strip():
        raise _no_answer(plugin, status, output)
    return output.text().strip()


def _process(plugin: Plugin, scope: Scope, stdin: str) -> Process:
    env = {
        # A plugin gets the keys that it declares, and none that are meant for other programs.
        **{name: value for name, value in scope.context.env.items() if not is_secret_name(name)},
        "PATH": _search_path(scope),
        **plugin.config(scope),
        "PWD": str(plugin.folder),
        "PROJECT_BASE_PATH": str(plugin.folder.parent.parent),
        "VCP_REQUEST_IP": "127.0.0.1",
        "PYTHONIOENCODING": "utf-8",
    }
    if hub := find_hub(scope.services.home):
        env["SERVER_PORT"] = str(hub.port)
    return Process(["/bin/sh", "-c", plugin.entry], plugin.folder, env, stdin.encode(), plugin.manifest.seconds)


def _search_path(scope: Scope) -> str:
    """Manifests say `python`, which many machines lack. So the router's own is added at the end."""
    return os.pathsep.join([scope.context.env.get("PATH", os.defpath), os.path.dirname(sys.executable)])


def _run(plugin: Plugin, process: Process, terminal: Terminal) -> tuple[int, Capture]:
    finished, output = read_output(terminal, process)
    if trouble := describe_failure(replace(process, argv=[plugin.name]), finished):
        hint = "raise `communication.timeout` in its manifest" if finished.ending == "timed_out" else None
        raise RouterError(trouble, hint=hint, exit_code=finished.exit_code)
    return finished.status, output


def _no_answer(plugin: Plugin, status: int, output: Capture, hint: str | None = None) -> RouterError:
    said = (output.text(2).strip() or output.text().strip())[-SHOWN_OF_OUTPUT:]
    return failure(f"`{plugin.name}` gave no answer (exit status {status})" + (f": {said}" if said else ""), hint)
