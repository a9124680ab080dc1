"""A project's own tasks, found without running any of its code. They need no trust, since each asks before it runs."""

import os
import re
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from router.catalog.layers import TASKS, Entry, Layer, Site
from router.catalog.sources.tasks.just import JUST
from router.catalog.sources.tasks.make import MAKE
from router.catalog.sources.tasks.package import PACKAGE
from router.catalog.sources.tasks.task import NAME, Runner, Task
from router.catalog.sources.tasks.taskfile import TASK
from router.core.context import Context
from router.core.errors import RouterError
from router.core.templates import inside
from router.core.types import Json
from router.core.watch import Watch

RUNNERS = (MAKE, JUST, TASK, PACKAGE)
MAX_TASKS = 200
MAX_READS = 50
MAX_BYTES = 1 << 20
MAX_COMMENT = 200


def entries(site: Site, watch: Watch) -> Iterator[Entry]:
    folders = dict.fromkeys((site.build_root, site.project))
    for runner in RUNNERS:
        places = (folder / name for folder in folders for name in runner.files)
        if path := next((path for path in places if watch.is_file(path)), None):
            layer = Layer("project", path.parent, path.parent)
            tasks = runner.tasks(path, _Project(path, site, watch))
            found: list[Task] = []
            try:
                found.extend(islice((task for task in tasks if NAME.fullmatch(task.name)), MAX_TASKS))
            except RouterError as fault:
                error = RouterError(
                    f"its {runner.noun}s are left out: {fault.message}", where=fault.where, hint=fault.hint
                )
                yield Entry(TASKS, runner.prefix, None, layer, error.where, error=error, needs_trust=False)
            for name, task in _by_id(runner, found).items():
                data = _capability(runner, task)
                yield Entry("capabilities", name, data, layer, task.where, discovered=True, needs_trust=False)


class _Project:
    """What a runner may see. An include may well be missing, so that is no fault."""

    def __init__(self, first: Path, site: Site, watch: Watch) -> None:
        self._first, self._site, self._watch = first, site, watch
        self._reads = 0

    def read(self, path: Path) -> str | None:
        real = None if "\0" in str(path) else path if path == self._first else inside(self._site.project, path)
        if real is None or self._reads >= MAX_READS:
            return None
        self._watch.add(real)
        try:
            if not os.path.isfile(real) or real.stat().st_size > MAX_BYTES:
                return None
            self._reads += 1
            return real.read_text("utf-8-sig", "replace")
        except OSError:
            return None

    def ask(self, *argv: str) -> str | None:
        # Away from the project, and with none of its folders on PATH, so that it can't choose the program.
        folders = self._site.search_path.split(os.pathsep)
        path = os.pathsep.join(
            one for one in folders if os.path.isabs(one) and not inside(self._site.project, Path(one))
        )
        done = Context(Path("/"), {"PATH": path, "HOME": str(self._site.user_folder)}).probe(argv)
        return None if done.returncode else done.stdout


def _by_id(runner: Runner, tasks: list[Task]) -> dict[str, Task]:
    """`build:css` and `build.css` would share an id, so the later one gets a number."""
    found: dict[str, Task] = {}
    for task in sorted({task.name: task for task in tasks}.values(), key=lambda task: "*" in task.name):
        name = ".".join([runner.prefix, *re.findall(r"[\w-]+", task.name.replace("-*", ""))])
        numbered = (f"{name}-{number}" for number in count(2))
        found[next(one for one in numbered if one not in found) if name in found else name] = task
    return found


def _capability(runner: Runner, task: Task) -> Json:
    keys, stars = list(task.parameters), task.name.count("*")
    values = [f"{{{{{key}}}}}" for key in keys]
    name, values = task.name.replace("*", "{}").format(*values[:stars]), values[stars:]
    required = [_typed(key, task.parameters[key]) for key in keys[stars:] if task.parameters[key].get("required")]
    typed = [_typed(key, task.parameters[key]) for key in keys[stars:] if task.parameters[key].get("type") != "boolean"]
    optional = [value for value in typed if value not in required]
    calls = [" ".join([name, *required, *optional[:length]]) for length in range(len(optional) + 1)]
    calls += [" ".join([alias, *required]) for alias in task.aliases if NAME.fullmatch(alias.replace(" ", ":"))]
    spellings = dict.fromkeys([*runner.commands, runner.prefix])
    return {
        "description": task.comment[:MAX_COMMENT] or f"Run the {task.name} {runner.noun}",
        "examples": [
            *(f"{spelling} {call}" for spelling in spellings for call in calls),
            f"run {list(runner.commands)[-1]} {name}",
            f"run the {name} {runner.noun}",
        ],
        "parameters": dict(task.parameters),
        "runs_project_code": True,
        "secondary": True,
        "scripts": list(_scripts(runner, [name, *values])),
    }


def _typed(key: str, parameter: Json) -> str:
    """A parameter as it stands in an example."""
    flag = str(parameter.get("flag", ""))
    return f"{flag} {{{{{key}}}}}" if flag.startswith("-") else f"{{{{{key}}}}}"


def _scripts(runner: Runner, words: list[str]) -> Iterator[Json]:
    for command, when in runner.commands.items():
        if command in runner.separated:
            given = {**(when or {}), "parameter": "arguments"}
            yield {"run": [*command.split(), *words[:-1], "--", words[-1]], "cwd": ".", "when": given}
        without = words[:-1] if command in runner.separated else words
        yield {"run": [*command.split(), *without], "cwd": ".", "when": when}
