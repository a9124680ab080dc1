"""What a project's definitions would run without asking, in a form that can be shown and compared."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from router.catalog.definitions import Capability
from router.catalog.guards import Rule
from router.catalog.merging import fields
from router.catalog.programs import programs_in
from router.catalog.validation import Validated
from router.core.types import Effect, Json
from router.core.watch import Watch

WORDING = {"description", "examples", "counter_examples", "threshold", "tests", "hint", "message", "id", "origin"}
WORDING |= {"instructions", "secondary", "cues"}
_CALLS = {"briefing", "bare_words"}
_PROBE = re.compile(r'"(?:command|choices_from)":|^(?:preview|finds):', re.MULTILINE)


def fingerprint(found: Validated, project: Path, watch: Watch) -> str | None:
    """The text that `router trust` approves. None if the project defines nothing here that could run unasked."""
    entries = [entry for entry in found.entries if entry.is_gated]
    if found.errors or not entries:
        return None
    if entries[0].section == "personas" and not any(_CALLS & fields(entry.data).keys() for entry in entries):
        return None
    stated = [_stated(fields(entry.data)) for entry in entries]
    text = "\n".join(f"{key}: {_json(value)}" for one in stated for key, value in one.items())
    model, overrides = found.model, len(entries) < len(found.entries)
    asks_anyway = isinstance(model, Capability) and model.effect != Effect.SAFE and not model.routines
    asks_anyway = asks_anyway and not getattr(model, "provided", None)  # a source may run what it provides by itself
    is_harmless = asks_anyway or (isinstance(model, Rule) and model.is_guidance)
    if not text or (is_harmless and not overrides and not _PROBE.search(text)):
        return None
    files = {*(path for entry in entries for path in entry.files), *programs_in(stated, project, watch)}
    if isinstance(model, Capability) and model.effect == Effect.SAFE and model.origin.author == "project":
        # An override may make a task safe without naming its command.
        files |= programs_in([script.model_dump(exclude_defaults=True) for script in model.scripts], project, watch)
    return "\n".join(
        [text, *(f"# {os.path.relpath(path, project)}: {file_hash(path, watch)}" for path in sorted(files))]
    )


def digest(capability: Capability, route: str = "") -> str:
    """What an "always" is tied to: what the capability does, the project's files that it runs, a project's phrases."""
    origin, watch = capability.origin, Watch()
    stated = capability.model_dump_json(exclude=WORDING | {"finds", "undo"})
    files = programs_in(json.loads(stated), origin.root, watch) if origin.root else set()
    if origin.root and origin.where and capability.runs_project_code:
        files.add(origin.where.path)  # a task's commands are in the file that names it
    if origin.layer == "project":
        stated += capability.model_dump_json(include=WORDING - {"tests", "hint"})
    text = f"{origin.root} {stated}{route}{''.join(file_hash(path, watch) for path in sorted(files))}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _stated(data: Any) -> Json:
    items = sorted(data.items()) if isinstance(data, Mapping) else [("value", data)]
    return {
        key: to_jsonable_python(value, exclude_none=True, fallback=repr) for key, value in items if key not in WORDING
    }


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def file_hash(path: Path, watch: Watch) -> str:
    watch.add(path)
    try:
        if path.name == "package.json":  # its dependencies and its version change often, and run nothing
            return hashlib.sha256(_json(json.loads(path.read_bytes()).get("scripts")).encode()).hexdigest()[:32]
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except (OSError, ValueError, AttributeError):
        return "unreadable"
