"""Whether a package.json script or a Make target rewrites files, itself or through what it calls. Nothing is run."""

import json
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from router.tools.program import Failure, run

MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
_FIXES = re.compile(
    r"--(fix(-only)?|write|apply(-unsafe)?|auto-?(correct|fix)(-all)?|in-place)(?![\w-])"
    r"|\b(prettier|gofmt|goimports|shfmt)\b.* -\w*w\b|\b(clang-format|yapf|autopep8|sed)\b.* -i\b"
    r"|\brubocop\b.* -[aAx]\b|\bfix[\"']?\s*:\s*true|\bpre-commit run\b|\blint-staged\b|\b(cargo|go) fix\b"
)
_FORMATS = re.compile(r"\b(black|isort|rustfmt|sort-package-json|ruff format|(cargo|go|deno|dprint|terraform) fmt)\b")
_ONLY_CHECKS = re.compile(r"-(check|diff)\b| -c\b|\binstall\b")
_RUFF_FIXES = re.compile(r"(?m)^\s*fix(-only)?\s*=\s*true")
_RUNS_SCRIPTS = re.compile(r"\b(npm|pnpm|yarn|bun|run-[sp]|concurrently|turbo|nx|lerna|node --run)\b")
_RUNS_WORKSPACES = re.compile(
    r"\b(turbo|nx|lerna|workspaces?)\b| (-r|-ws?|-F|-C|--(recursive|filter|prefix|cwd|dir))\b"
)
_RUNS_FILE = re.compile(r"(?:\b(?:sh|bash|zsh|node|tsx|python3?|source) +|^[\s@+-]*)(?=([\w./-]+))")
_RULE = re.compile(r"(?m)^([^\s:=#][^:=#\n]*)::?(?!=)(.*)((?:\n(?:\t.*|#.*|(?:if|else|endif).*|))*)")


def script(root: str, name: str) -> None:
    project = _Project(Path(root))
    _refuse(project.script(name, project.root))


def target(root: str, name: str) -> None:
    _refuse(_Project(Path(root)).target(name))


def _refuse(fixers: Iterator[str]) -> None:
    if command := next(fixers, None):
        raise Failure(f"`{command.strip()}` changes files")


class _Project:
    """Each method yields the commands that would change files."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._seen: set[tuple[object, str]] = set()

    def script(self, pattern: str, folder: Path) -> Iterator[str]:
        try:
            scripts = dict(json.loads(_text(folder / "package.json")).get("scripts", {}))
        except (ValueError, TypeError, AttributeError):
            return
        for name, line in scripts.items():
            is_called = any(fnmatchcase(name, hook + pattern) for hook in ("", "pre", "post"))
            if is_called and self._is_new(folder, name):
                yield from self._commands(str(line), folder)

    def target(self, name: str) -> Iterator[str]:
        if not self._is_new("make", name):
            return
        for targets, needs, recipe in _RULE.findall(self._makefile):
            if any(fnmatchcase(name, one.replace("%", "*")) for one in targets.split() if one != ".PHONY"):
                needs, _, inline = needs.partition("#")[0].partition(";")
                for need in needs.split():
                    yield from self.target(need)
                yield from self._commands(f"{inline}\n{recipe}", self.root)

    def _commands(self, text: str, folder: Path) -> Iterator[str]:
        for command in re.split(r"&&|[|;\n]", re.sub(r"(?m)^\s*@?#.*", "", text).replace("\\\n", " ")):
            if self._changes_files(command):
                yield command
            words = re.findall(r"[\w:*./@-]+", re.sub(r"\b(npm|pnpm|yarn|bun):", r"\1 ", command))
            if _RUNS_SCRIPTS.search(command):
                for package in self._packages if _RUNS_WORKSPACES.search(command) else [folder]:
                    for word in words:
                        yield from self.script(word, package) if word.strip("*") else ()
            if re.search(r"\bmake\b", command, re.IGNORECASE):
                for word in words:
                    yield from self.target(word)
            for name in _RUNS_FILE.findall(command):
                if self._is_new(folder, f"./{name}") and "node_modules" not in name and "venv" not in name:
                    yield from self._commands(_text(folder / name), folder)

    def _changes_files(self, command: str) -> bool:
        if _FIXES.search(command) or (_FORMATS.search(command) and not _ONLY_CHECKS.search(command)):
            return True
        if not re.search(r"\bruff\b(?! format)", command) or "--no-fix-only" in command:
            return False
        return any(
            _RUFF_FIXES.search(_text(self.root / name)) for name in ("pyproject.toml", "ruff.toml", ".ruff.toml")
        )

    def _is_new(self, place: object, name: str) -> bool:
        is_new = (place, name) not in self._seen
        self._seen.add((place, name))
        return is_new

    @cached_property
    def _packages(self) -> list[Path]:
        found = (one for depth in range(3) for one in self.root.glob(f"{'*/' * depth}package.json"))
        return [one.parent for one in found if "node_modules" not in one.relative_to(self.root).parts]

    @cached_property
    def _makefile(self) -> str:
        """With its includes, and each variable as everything that is ever assigned to it."""
        text = next(filter(None, (_text(self.root / name) for name in MAKEFILES)), "")
        for names in re.findall(r"(?m)^[-s]?include (.+)", text):
            text += "".join(f"\n{_text(self.root / name.removeprefix('$(CURDIR)/'))}" for name in names.split())
        text = text.replace("\\\n", " ")
        values: dict[str, str] = {}
        for name, value in re.findall(r"(?m)^(?:export +)?(\w+) *[:?+]*=(.*)", text):
            values[name] = f"{values.get(name, '')} {value}".strip()
        for _ in range(3):
            text = re.sub(r"\$[({](\w+)[)}]", lambda use: values.get(use[1], use[0]), text)
        return text


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace") if path.is_file() else ""


if __name__ == "__main__":
    run(script, target)
