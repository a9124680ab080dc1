"""Which languages a project is written in, and which package manager looks after each."""

import re
from pathlib import Path
from typing import Literal

from router.core.context import Context

Toolchain = Literal["python", "uv", "poetry", "pip", "node", "npm", "pnpm", "yarn", "bun", "rust", "go", "make"]
SCRIPT_SUFFIXES = (".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".sh", ".bash", ".pl", ".php", ".jar")

# A manager is known by its lock file, or by a line of the manifest. After them comes the language's default.
_MANAGERS = {
    "python": (
        "pyproject.toml",
        {
            "uv": (["uv.lock"], rb"\[tool\.uv[.\]]"),
            "poetry": (["poetry.lock"], rb"\[tool\.poetry[.\]]|poetry\.core"),
        },
        "pip",
    ),
    "node": (
        "package.json",
        {
            "pnpm": (["pnpm-lock.yaml"], rb'"pnpm@'),
            "yarn": (["yarn.lock"], rb'"yarn@'),
            "bun": (["bun.lock", "bun.lockb"], rb'"bun@'),
            "npm": (["package-lock.json"], b""),
        },
        "npm",
    ),
}
_ONLY_MANAGER = {"rust": "cargo", "go": "go"}
# Their projects look like pip's, and pip would go behind their backs.
_UNKNOWN_MANAGERS = ("Pipfile", "pdm.lock")


def toolchains(context: Context) -> set[str]:
    kinds = context.project_kinds
    return {*kinds, *(manager_of(language, context) for language in _MANAGERS if language in kinds)}


def package_manager(context: Context) -> str | None:
    """That of the project's first language."""
    for language in (*_MANAGERS, *_ONLY_MANAGER):
        if language in context.project_kinds:
            manager = _ONLY_MANAGER.get(language) or manager_of(language, context)
            if manager != "pip" or not any((context.project_root / name).exists() for name in _UNKNOWN_MANAGERS):
                return manager
    return None


def manager_of(language: str, context: Context) -> str:
    name, managers, default = _MANAGERS[language]
    if not (context.project_root / name).is_file():
        return default
    for folder in _up_to_repository(context):
        manifest = (folder / name).read_bytes() if (folder / name).is_file() else b""
        locked = [manager for manager, (locks, _) in managers.items() if any((folder / one).exists() for one in locks)]
        named = [manager for manager, (_, line) in managers.items() if line and re.search(line, manifest)]
        if found := [manager for manager in named if manager in locked] or locked or named:
            return found[0]
    return default


def has_uv_lock(context: Context) -> bool:
    is_locked = any((folder / "uv.lock").exists() for folder in _up_to_repository(context))
    return is_locked and manager_of("python", context) == "uv"


def has_cargo_lock(context: Context) -> bool:
    return any((folder / "Cargo.lock").exists() for folder in _up_to_repository(context))


def _up_to_repository(context: Context) -> list[Path]:
    """A workspace keeps one lock file at its top, for all of its packages."""
    root = context.project_root
    return [root, *(folder for folder in root.parents if folder.is_relative_to(context.repo_root or root))]
