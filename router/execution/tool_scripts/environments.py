"""A virtual environment for each set of requirements, built by uv once."""

import hashlib
import json
import os
import shutil
import sys
from pathlib import Path

from router.catalog.merging import as_list
from router.catalog.routines import ToolScript
from router.core.home import locked
from router.core.terminal import Process, Terminal, describe_failure
from router.execution.tool_scripts.errors import failure
from router.planning.processes import read_output
from router.planning.scope import Scope

BUILD_SECONDS = 600


def python_for(tool: ToolScript, scope: Scope, terminal: Terminal) -> Path:
    # A source such as `path = "../lib"` means something else beside another script.
    place = str(tool.path.parent) if "uv" in tool.requirements else ""
    key = json.dumps([tool.requirements, tool.sandbox, place, sys.version], sort_keys=True, default=str)
    folder = scope.services.home.cache / "tools" / hashlib.sha256(key.encode()).hexdigest()[:24]
    python, ready = folder / "bin/python", folder / "ready"
    if not (ready.exists() and python.exists()):
        with locked(folder):
            if not (ready.exists() and python.exists()):
                shutil.rmtree(folder, ignore_errors=True)
                _build(tool, folder, scope, terminal)
                ready.touch()
    return python


def _build(tool: ToolScript, folder: Path, scope: Scope, terminal: Terminal) -> None:
    from uv import find_uv_bin

    if dependencies := tool.requirements.get("dependencies"):
        note = f"installing for {tool.id}, once: {', '.join(map(str, as_list(dependencies)))}"
        terminal.say(terminal.paint(note, "dim"))
    argv = [find_uv_bin(), "--quiet", *_uv_command(tool, folder)]
    env = scope.context.env
    path = os.pathsep.join([os.path.dirname(os.path.realpath(sys.executable)), env.get("PATH", os.defpath)])
    process = Process(argv, folder.parent, {**env, "VIRTUAL_ENV": str(folder), "PATH": path}, timeout=BUILD_SECONDS)
    finished, output = read_output(terminal, process)
    if finished.exit_code:
        cause = describe_failure(process, finished) or output.text(2).strip()
        raise failure("dependencies_failed", f"uv can't build the environment of `{tool.id}`", cause)


def _uv_command(tool: ToolScript, folder: Path) -> list[str]:
    if not any(tool.requirements.values()):
        return ["venv", "--no-project", "--python", sys.executable, str(folder)]
    # Building a package from source would run its code outside the sandbox.
    return ["sync", "--active", "--compile-bytecode", "--script", str(tool.path), *["--no-build"] * tool.sandbox]
