"""Where a tool script runs: a virtual environment that uv builds once, and perhaps a bubblewrap sandbox."""

import errno
import hashlib
import json
import os
import platform
import shutil
import struct
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from router.catalog.routines import ToolScript
from router.core.context import Context
from router.core.home import locked
from router.core.terminal import Process, Terminal, describe_failure
from router.core.types import as_list
from router.execution.routes.tool_script.checks import failure
from router.planning.processes import read_output
from router.planning.scope import Scope

BUILD_SECONDS = 600
# For each machine, its number in the kernel's audit interface and that of its `socket` call.
_MACHINES = {"x86_64": (0xC000003E, 41), "aarch64": (0xC00000B7, 198)}
_IO_URING_SETUP, _OTHER_ABI = 425, 0x40000000
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050000 | errno.EPERM
_WITH_FILTER = 'exec "$@" 9<"$0"'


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


def find_bubblewrap(context: Context) -> str:
    if (bwrap := context.which("bwrap")) is None:
        hint = "install it with the system's package manager; it exists only for Linux"
        raise failure("sandbox_unavailable", "its sandbox needs bubblewrap, and `bwrap` is not installed", hint)
    if platform.machine() not in _MACHINES:
        raise failure("sandbox_unavailable", f"there is no sandbox for {platform.machine()}")
    return bwrap


@contextmanager
def confined(process: Process, bwrap: str, scratch: Path, writable: Sequence[Path]) -> Iterator[Process]:
    """`scratch` is the program's own folder. What it may write is made first, since only that can be mounted."""
    (rules := scratch / "seccomp").write_bytes(_no_sockets())
    made = [path for path in writable if not path.exists()]
    for path in made:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch() if path.suffix else path.mkdir()
    isolation = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--seccomp", "9"]
    mounts = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
    mounts += [word for path in (scratch.resolve(), *writable) for word in ("--bind", str(path), str(path))]
    try:
        yield replace(
            process, argv=["/bin/sh", "-c", _WITH_FILTER, str(rules), bwrap, *isolation, *mounts, "--", *process.argv]
        )
    finally:
        for path in made:
            with suppress(OSError):
                if path.is_dir():
                    path.rmdir()
                elif not path.stat().st_size:
                    path.unlink()


def _no_sockets() -> bytes:
    """A seccomp filter. A read-only mount doesn't keep a program from a Unix socket, such as Docker's."""
    machine, socket_call = _MACHINES[platform.machine()]
    program = [
        (_LOAD, 0, 0, 4),  # the architecture
        (_IF_EQUAL, 0, 5, machine),
        (_LOAD, 0, 0, 0),  # the call's number
        (_IF_AT_LEAST, 3, 0, _OTHER_ABI),
        (_IF_EQUAL, 2, 0, socket_call),
        (_IF_EQUAL, 1, 0, _IO_URING_SETUP),
        (_RETURN, 0, 0, _ALLOW),
        (_RETURN, 0, 0, _REFUSE),
    ]
    return b"".join(struct.pack("HBBI", *instruction) for instruction in program)
