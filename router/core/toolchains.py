"""Which languages a project is written in, and which package manager looks after each."""

import re
from pathlib import Path
from typing import Literal

from router.core.context import Context

Toolchain = Literal["python", "uv", "poetry", "pip", "node", "npm", "pnpm", "yarn", "rust", "go", "make"]
SCRIPT_SUFFIXES = (".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".sh", ".bash", ".pl", ".php", ".jar")

# A manager is known by its lock file, or by a line of the manifest. After them comes the language's default.
_MANAGERS = {
    "python": (
        "pyproject.toml",
        {"uv": ("uv.lock", rb"\[tool\.uv[.\]]"), "poetry": ("poetry.lock", rb"\[tool\.poetry[.\]]|poetry\.core")},
        "pip",
    ),
    "node": (
        "package.json",
        {"pnpm": ("pnpm-lock.yaml", rb'"pnpm@'), "yarn": ("yarn.lock", rb'"yarn@'), "npm": ("package-lock.json", b"")},
        "npm",
    ),
}


def toolchains(context: Context) -> set[str]:
    kinds = context.project_kinds
    return {*kinds, *(_manager(language, context) for language in _MANAGERS if language in kinds)}


def _manager(language: str, context: Context) -> str:
    name, managers, default = _MANAGERS[language]
    if not (context.project_root / name).is_file():
        return default
    for folder in _up_to_repository(context):
        manifest = (folder / name).read_bytes() if (folder / name).is_file() else b""
        locked = [manager for manager, (lock, _) in managers.items() if (folder / lock).exists()]
        named = [manager for manager, (_, line) in managers.items() if line and re.search(line, manifest)]
        if found := [manager for manager in named if manager in locked] or locked or named:
            return found[0]
    return default


def _up_to_repository(context: Context) -> list[Path]:
    """A workspace keeps one lock file at its top, for all of its packages."""
    root = context.project_root
    return [root, *(folder for folder in root.parents if folder.is_relative_to(context.repo_root or root))]
