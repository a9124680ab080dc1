"""Dependencies of a Python project that has no manager of its own. They go in its environment, never the system's."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from glob import glob
from pathlib import Path

from uv import find_uv_bin

from router.tools.output import note
from router.tools.program import Failure, run

REQUIREMENTS = Path("requirements.txt")
PYPROJECT = Path("pyproject.toml")


def install() -> None:
    wanted = [f"--requirement={file}" for file in sorted(glob("requirements.txt") + glob("requirements[-_]dev.txt"))]
    try:
        settings = tomllib.loads(PYPROJECT.read_text("utf-8-sig")) if PYPROJECT.exists() else {}
    except ValueError as error:
        raise Failure(f"{PYPROJECT}: {error}") from None
    if "build-system" in settings or os.path.exists("setup.py"):
        wanted.append("--editable=.")
    elif dependencies := settings.get("project", {}).get("dependencies"):
        wanted += ["--", *dependencies]
    if wanted:
        _pip(_environment() or _new_environment(), "install", *wanted)
    else:
        note("the project lists no dependencies")


def add(package: str) -> None:
    python = _environment() or _new_environment()
    _pip(python, "install", "--", package)
    if not REQUIREMENTS.exists() and PYPROJECT.exists() and b"[project]" in PYPROJECT.read_bytes():
        _run(find_uv_bin(), "add", "--frozen", "--quiet", f"--python={python}", "--", package)
        note(f"added {package} to {PYPROJECT}")
        return
    listed = REQUIREMENTS.read_bytes() if REQUIREMENTS.exists() else b""
    if _name(package) in map(_name, listed.decode("utf-8-sig", "replace").splitlines()):
        note(f"{REQUIREMENTS} already lists {_name(package)}, and was left as it is")
        return
    with REQUIREMENTS.open("ab") as file:
        file.write(b"\n" * (listed[-1:] not in b"\n") + f"{package}\n".encode())
    note(f"added {package} to {REQUIREMENTS}")


def outdated() -> None:
    if (python := _environment()) is None:
        raise Failure("this project has no environment yet", "`router install the dependencies` makes one")
    _pip(python, "list", "--outdated")


def _name(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[\s\[<>=!~;@]", requirement.strip())[0]).lower()


def _environment() -> str | None:
    conda = os.environ.get("CONDA_PREFIX") if os.environ.get("CONDA_DEFAULT_ENV") != "base" else None
    folders = filter(None, (".venv", "venv", os.environ.get("VIRTUAL_ENV"), conda))
    return next(filter(os.path.exists, (f"{folder}/bin/python" for folder in folders)), None)


def _new_environment() -> str:
    note("making .venv")
    _run(shutil.which("python3") or sys.executable, "-I", "-m", "venv", ".venv")
    return ".venv/bin/python"


def _pip(python: str, command: str, *arguments: str) -> None:
    """pip knows the user's package index. uv stands in where the environment was made without it."""
    if os.path.exists(os.path.join(os.path.dirname(python), "pip")):
        _run(python, "-m", "pip", command, *arguments)
    else:
        _run(find_uv_bin(), "pip", command, f"--python={python}", *arguments)


def _run(*command: str) -> None:
    if status := subprocess.call(command):
        sys.exit(status)


if __name__ == "__main__":
    run(install, add, outdated)
