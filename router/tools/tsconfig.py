"""Whether `tsc -b` would write among a project's sources. Nothing is run."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import json5

from router.tools.program import Failure, run

_ELSEWHERE = ("noEmit", "outDir", "outFile")


def builds_apart(root: str) -> None:
    """Without a folder for its output, tsc puts `a.js` beside `a.ts`, over any that is there."""
    for path, _ in _projects(root):
        options = dict(_options(path, ()))
        is_typed_apart = options.get("emitDeclarationOnly") and options.get("declarationDir")
        if not (is_typed_apart or any(map(options.get, _ELSEWHERE))):
            raise Failure(
                f"tsc can't check projects that refer to each other without building them, and {path} would "
                "write its output among the sources",
                "give it an `outDir`, or run `tsc -b` yourself",
            )


def needs_build(root: str) -> None:
    """tsc refuses `--noEmit` (TS6310) for a project that another with sources refers to."""
    if not any(settings.get("references") for _, settings in _projects(root)):
        raise Failure("each project stands alone")


def _projects(root: str) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Those with sources, and their settings."""
    pending, seen = [Path(root)], set[Path]()
    while pending:
        path = pending.pop().resolve()
        if (path := path / "tsconfig.json" if path.is_dir() else path) in seen:
            continue
        seen.add(path)
        settings = _settings(path)
        pending += [path.parent / one["path"] for one in settings.get("references", ())]
        if settings.get("include", settings.get("files", True)):
            yield path, settings


def _options(path: Path, trail: tuple[Path, ...]) -> Iterator[tuple[str, Any]]:
    """Those that it extends come first. A package's are left out, as they seldom name a folder."""
    settings = _settings(path)
    bases = settings.get("extends", [])
    for name in [bases] if isinstance(bases, str) else bases:
        base = (path.parent / f"{name.removesuffix('.json')}.json").resolve()
        if base.is_file() and base not in trail:
            yield from _options(base, (*trail, path))
    yield from settings.get("compilerOptions", {}).items()


def _settings(path: Path) -> dict[str, Any]:
    try:
        return dict(json5.loads(path.read_text("utf-8-sig", "replace")))
    except (ValueError, TypeError):
        raise Failure(f"{path} can't be read") from None


if __name__ == "__main__":
    run(builds_apart, needs_build)
