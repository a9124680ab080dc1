"""A project's own tasks, found by reading its files. They need no trust, since each asks before it runs."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from router.catalog.layers import Entry, Layer, Site
from router.catalog.sections import TASKS
from router.catalog.sources.tasks.just import JUST
from router.catalog.sources.tasks.make import MAKE
from router.catalog.sources.tasks.package import PACKAGE
from router.catalog.sources.tasks.task import NAME, Runner, Task
from router.catalog.sources.tasks.taskfile import TASK
from router.core.errors import RouterError
from router.core.references import inside
from router.core.types import Json
from router.core.watch import Watch

RUNNERS = (MAKE, JUST, TASK, PACKAGE)
MAX_TASKS = 200
MAX_FILES = 20
MAX_BYTES = 1 << 20
MAX_COMMENT = 200


def entries(site: Site, watch: Watch) -> Iterator[Entry]:
    folders = dict.fromkeys((site.build_root, site.project))
    for runner in RUNNERS:
        places = (folder / name for folder in folders for name in runner.files)
        if path := next((path for path in places if watch.is_file(path)), None):
            layer = Layer("project", path.parent, path.parent)
            tasks = runner.tasks(path, _Reader(path, site.project, watch).read)
            public = (task for task in tasks if NAME.fullmatch(task.name) and not task.name.startswith("_"))
            found: list[Task] = []
            try:
                found.extend(islice(public, MAX_TASKS))
            except RouterError as fault:
                error = RouterError(
                    f"its {runner.noun}s are left out: {fault.message}", where=fault.where, hint=fault.hint
                )
                yield Entry(TASKS, runner.prefix, None, layer, error.where, error=error, needs_trust=False)
            for name, task in _by_id(runner, found).items():
                data = _capability(runner, task)
                yield Entry("capabilities", name, data, layer, task.where, discovered=True, needs_trust=False)


class _Reader:
    """Reads each of a runner's files once. An include may well be missing, so that is no fault."""

    def __init__(self, first: Path, project: Path, watch: Watch) -> None:
        self._first, self._project, self._watch = first, project, watch
        self._seen: set[Path] = set()

    def read(self, path: Path) -> str | None:
        real = None if "\0" in str(path) else path if path == self._first else inside(self._project, path)
        if real is None or real in self._seen or len(self._seen) >= MAX_FILES:
            return None
        self._seen.add(real)
        self._watch.add(real)
        try:
            is_readable = os.path.isfile(real) and real.stat().st_size <= MAX_BYTES
            return real.read_text("utf-8-sig", "replace") if is_readable else None
        except OSError:
            return None


def _by_id(runner: Runner, tasks: list[Task]) -> dict[str, Task]:
    return {".".join([runner.prefix, *re.findall(r"[\w-]+", task.name)]): task for task in tasks}


def _capability(runner: Runner, task: Task) -> Json:
    name, comment = task.name, task.comment[:MAX_COMMENT]
    values = [f"{{{{{key}}}}}" for key in task.parameters]
    required = sum(bool(one.get("required")) for one in task.parameters.values())
    calls = [" ".join([name, *values[:count]]) for count in range(required, len(values) + 1)]
    spellings = dict.fromkeys([*runner.commands, runner.prefix])
    return {
        "description": comment or f"Run the {name} {runner.noun}",
        "examples": [
            *(f"{spelling} {call}" for spelling in spellings for call in calls),
            f"run {list(runner.commands)[-1]} {name}",
            f"run the {name} {runner.noun}",
        ],
        "parameters": dict(task.parameters),
        "runs_project_code": True,
        "secondary": True,
        "scripts": [
            {"run": [*command.split(), name, *values], "cwd": ".", "when": when}
            for command, when in runner.commands.items()
        ],
    }
