"""What a project's definitions would run without asking, in a form that can be shown and compared."""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from router.catalog.definitions import Capability
from router.catalog.guards import Rule
from router.catalog.merging import fields
from router.catalog.validation import Validated
from router.core.types import Effect
from router.core.watch import Watch

WORDING = {"description", "examples", "counter_examples", "threshold", "tests", "hint", "message", "id", "origin"}
WORDING |= {"instructions", "secondary"}
SCRIPT_SUFFIXES = (".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".sh", ".bash", ".pl", ".php", ".jar")
LONGEST_NAME = 250
_PROBE = re.compile(r'"(?:command|choices_from)":|^preview:', re.MULTILINE)
_WORD = re.compile(r"[^\s\"'=;|&<>(){}$\\]+")


def fingerprint(found: Validated, project: Path, watch: Watch) -> str | None:
    """None where the project says nothing that could run unasked."""
    entries = [entry for entry in found.entries if entry.is_gated]
    if found.errors or not entries or entries[0].section == "personas":
        return None
    text = "\n".join(line for entry in entries for line in _lines(fields(entry.data)))
    model, overrides = found.model, len(entries) < len(found.entries)
    asks_anyway = isinstance(model, Capability) and model.effect != Effect.SAFE and not model.routines
    asks_anyway = asks_anyway and not getattr(model, "provided", None)  # a source may run what it provides by itself
    is_harmless = asks_anyway or (isinstance(model, Rule) and model.is_guidance)
    if not text or (is_harmless and not overrides and not _PROBE.search(text)):
        return None
    files = {*(path for entry in entries for path in entry.files), *_scripts_in(text, project, watch)}
    return "\n".join([text, *(f"# {os.path.relpath(path, project)}: {_hash(path, watch)}" for path in sorted(files))])


def digest(capability: Capability, route: str = "") -> str:
    """Changes with what a capability does, and not with how it is asked for."""
    text = f"{capability.origin.root} {capability.model_dump_json(exclude=WORDING)}{route}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _lines(data: Any) -> Iterator[str]:
    for key, value in sorted(data.items()) if isinstance(data, Mapping) else [("value", data)]:
        if key not in WORDING:
            plain = to_jsonable_python(value, exclude_none=True, fallback=repr)
            yield f"{key}: {json.dumps(plain, ensure_ascii=False, sort_keys=True)}"


def _scripts_in(text: str, project: Path, watch: Watch) -> Iterator[Path]:
    """The project's programs that a definition names. Data files are left out, since they change all day."""
    for word in set(_WORD.findall(text)):
        path = project / word.removeprefix("@project://").lstrip("/")
        if len(word) < LONGEST_NAME and (word.endswith(SCRIPT_SUFFIXES) or "/" in word):
            is_file = not path.is_dir() and watch.is_file(path)
            if is_file and (word.endswith(SCRIPT_SUFFIXES) or os.access(path, os.X_OK)):
                yield path


def _hash(path: Path, watch: Watch) -> str:
    watch.add(path)
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except OSError:
        return "unreadable"
