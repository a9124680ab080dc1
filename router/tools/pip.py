"""Dependencies of a Python project that has no manager of its own. They go in its environment, never the system's."""

import os
import re
import shutil
import subprocess
import sys
from glob import glob
from pathlib import Path

from uv import find_uv_bin

from router.tools.changes import Text, read_text
from router.tools.manifest import field
from router.tools.output import note
from router.tools.program import Failure, run
from router.tools.targets import new_file, replaced_file

REQUIREMENTS = Path("requirements.txt")
PYPROJECT = "pyproject.toml"


def install(production: bool = False) -> None:
    if wanted := _everything(with_dev=not production):
        _pip(_environment() or _new_environment(), "install", *wanted)
    else:
        note("the project lists no dependencies")


def add(*packages: str, dev: bool = False) -> None:
    python = _environment() or _new_environment()
    _pip(python, "install", "--", *packages)
    if _lists_in_pyproject():
        _run(find_uv_bin(), "add", "--frozen", "--quiet", f"--python={python}", *["--dev"] * dev, "--", *packages)
        note(f"added {', '.join(packages)} to {PYPROJECT}")
        return
    file = next(iter(_dev_files()), Path("requirements-dev.txt")) if dev else REQUIREMENTS
    for package in packages:
        lines = _lines(file)
        place = next((place for place, line in enumerate(lines) if _name(line) == _name(package)), None)
        if place is None:
            gap = "\n" if lines and not lines[-1].endswith("\n") else ""
            _write(file, [*lines, f"{gap}{package}\n"])
            note(f"added {package} to {file}")
        elif re.search("[<>=~]", package):
            lines[place] = re.sub(r"^[^;#\r\n\\]*[^;#\s\\]", package.replace("\\", r"\\"), lines[place])
            _write(file, lines)
            note(f"{file} now has {package}")
        else:
            note(f"{file} already lists {_name(package)}, and was left as it is")


def remove(*packages: str, dev: bool = False) -> None:
    names = set(map(_name, packages))
    if python := _environment():
        _pip(python, "uninstall", *["--yes"] * _has_pip(python), "--", *packages)
    if _lists_in_pyproject():
        is_dev = dev or names <= set(map(_name, _dev_group()))
        _run(find_uv_bin(), "remove", "--frozen", "--quiet", *["--dev"] * is_dev, "--", *packages)
        note(f"removed {', '.join(packages)} from {PYPROJECT}")
        return
    for file in _dev_files() if dev else [REQUIREMENTS, *_dev_files()]:
        lines = _lines(file)
        if (kept := [line for line in lines if _name(line) not in names]) != lines:
            _write(file, kept)
            note(f"removed {', '.join(sorted(names & set(map(_name, lines))))} from {file}")


def upgrade(*packages: str, latest: bool = False) -> None:
    """Without names, as far as the project's own limits allow."""
    listed = [*_lines(REQUIREMENTS), *(field(PYPROJECT, "project.dependencies") or [])]
    if latest and not packages:
        packages = tuple(name for name in map(_name, listed) if name[:1].isalnum())
    _pip(_existing_environment(), "install", "--upgrade", *(["--", *packages] if packages else _everything()))
    for line in listed:
        if _name(line) in map(_name, packages) and re.search("==|<|~=", line):
            note(f"the project still asks for {line.strip()}: add the package with its new version to change that")


def outdated() -> None:
    _pip(_existing_environment(), "list", "--outdated")


def list_(package: str | None = None, tree: bool = False) -> None:
    python = _existing_environment()
    if tree:
        _run(find_uv_bin(), "pip", "tree", f"--python={python}", *([f"--package={package}"] if package else []))
    else:
        _pip(python, *(["show", "--", package] if package else ["list"]))


def why(package: str) -> None:
    _run(find_uv_bin(), "pip", "tree", f"--python={_existing_environment()}", "--invert", f"--package={package}")


def _everything(with_dev: bool = True) -> list[str]:
    """pip's arguments for all that the project lists."""
    files = [REQUIREMENTS, *(_dev_files() if with_dev else [])]
    wanted = [f"--requirement={file}" for file in files if file.exists()]
    named = _dev_group() if with_dev else []
    if field(PYPROJECT, "build-system") is not None or os.path.exists("setup.py"):
        wanted.append("--editable=.")
    else:
        named += field(PYPROJECT, "project.dependencies") or []
    return [*wanted, "--", *named] if named else wanted


def _lists_in_pyproject() -> bool:
    return not REQUIREMENTS.exists() and field(PYPROJECT, "project") is not None


def _dev_files() -> list[Path]:
    return sorted(map(Path, glob("requirements[-_]dev.txt")))


def _dev_group() -> list[str]:
    return [one for one in field(PYPROJECT, "dependency-groups.dev") or [] if isinstance(one, str)]


def _lines(file: Path) -> list[str]:
    """Each with its ending, and with the lines that continue it."""
    return re.findall(r"(?:\\\r?\n|.)+\n?|\n", read_text(str(file)).content if file.exists() else "")


def _write(file: Path, lines: list[str]) -> None:
    """Whole, and in its own encoding: PowerShell's `pip freeze >` writes UTF-16."""
    old = read_text(str(file)) if file.exists() else Text(str(file), "")
    with (replaced_file if file.exists() else new_file)(old.path) as written:
        written.write(old.encoded(old.mark + "".join(lines)))


def _name(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[\s\[<>=!~;@]", requirement.strip())[0]).lower()


def _existing_environment() -> str:
    if (python := _environment()) is None:
        raise Failure("this project has no environment yet", "`router install the dependencies` makes one")
    return python


def _environment() -> str | None:
    conda = os.environ.get("CONDA_PREFIX") if os.environ.get("CONDA_DEFAULT_ENV") != "base" else None
    folders = filter(None, (".venv", "venv", os.environ.get("VIRTUAL_ENV"), conda))
    return next(filter(os.path.exists, (f"{folder}/bin/python" for folder in folders)), None)


def _new_environment() -> str:
    note("making .venv")
    _run(shutil.which("python3") or sys.executable, "-I", "-m", "venv", ".venv")
    return ".venv/bin/python"


def _has_pip(python: str) -> bool:
    return os.path.exists(os.path.join(os.path.dirname(python), "pip"))


def _pip(python: str, command: str, *arguments: str) -> None:
    """pip knows the user's package index. uv stands in where the environment was made without it."""
    if _has_pip(python):
        _run(python, "-m", "pip", command, *arguments)
    else:
        _run(find_uv_bin(), "pip", command, f"--python={python}", *arguments)


def _run(*command: str) -> None:
    if status := subprocess.call(command):
        sys.exit(status)


if __name__ == "__main__":
    run(install, add, remove, upgrade, outdated, list_, why)
