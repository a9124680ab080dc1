"""What a project's manifest says, read without its package manager."""

import json
import tomllib
from pathlib import Path
from typing import Any

from router.tools import output
from router.tools.program import Failure, run

_VERSIONS = {
    "pyproject.toml": ("project.version", "tool.poetry.version"),
    "package.json": ("version",),
    "Cargo.toml": ("package.version", "workspace.package.version"),
}
_SCRIPTS = {"package.json": ("scripts",), "pyproject.toml": ("project.scripts", "tool.poetry.scripts")}


def version() -> None:
    stated = (field(name, key) for name, keys in _VERSIONS.items() for key in keys)
    if not (found := next((one for one in stated if isinstance(one, str)), None)):
        raise Failure("the project's manifest states no version", "if it comes from git, see the latest tag")
    output.line(found)


def scripts() -> None:
    tables = [field(name, key) for name, keys in _SCRIPTS.items() for key in keys]
    if rows := [row for table in tables if isinstance(table, dict) for row in table.items()]:
        output.table(("Script", "Runs"), rows)
    else:
        output.note("the project defines no scripts")


def field(name: str, key: str) -> Any:
    """None where the file or the dotted key is absent."""
    try:
        text = Path(name).read_text("utf-8-sig")
        value = json.loads(text) if name.endswith(".json") else tomllib.loads(text)
    except FileNotFoundError:
        return None
    except ValueError as error:
        raise Failure(f"{name}: {error}") from None
    for part in key.split("."):
        value = value.get(part) if isinstance(value, dict) else None
    return value


if __name__ == "__main__":
    run(version, scripts)
