"""The scripts in a package.json."""

import json
from collections.abc import Iterator
from pathlib import Path

from router.catalog.sources.tasks.task import ARGUMENTS, Project, Runner, Task
from router.core.errors import Location, RouterError


def _tasks(path: Path, project: Project) -> Iterator[Task]:
    try:
        package = json.loads((project.read(path) or "").rstrip() or "{}")
    except (ValueError, RecursionError) as error:
        where = Location(path, getattr(error, "lineno", None))
        raise RouterError("this is not valid JSON", where=where, hint="check its commas, quotes and brackets") from None
    scripts = package.get("scripts") if isinstance(package, dict) else None
    if not isinstance(scripts, dict):
        return
    notes = package["scripts-info"] if isinstance(package.get("scripts-info"), dict) else {}
    for name, command in scripts.items():
        if isinstance(command, str) and "*" not in name:
            # JSON has no comments, so people keep them under these keys.
            comment = notes.get(name) or scripts.get(f"//{name}") or scripts.get(f"// {name}") or ""
            yield Task(name, str(comment), Location(path), {"arguments": ARGUMENTS})


PACKAGE = Runner(
    "npm",
    "script",
    ("package.json",),
    _tasks,
    {
        "bun run": {"file": "bun.lock*"},
        "pnpm run": {"project": "pnpm"},
        "yarn run": {"project": "yarn"},
        "npm run": {"not": [{"project": ["pnpm", "yarn"]}, {"file": "bun.lock*"}]},
    },
    ("npm run",),
)
