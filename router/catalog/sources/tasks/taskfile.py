"""A Taskfile's tasks. `task --list` runs its `sh:` variables and fetches its includes, so it is read as text."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from router.catalog.documents import Map, parse
from router.catalog.sources.tasks.task import ARGUMENTS, PLAIN_WORD, VARIABLES, Project, Runner, Task
from router.core.errors import Location
from router.core.types import Json, as_list

FILES = tuple(
    f"{name}{kind}.{ending}"
    for kind in ("", ".dist")
    for ending in ("yml", "yaml")
    for name in ("Taskfile", "taskfile")
)
_VARIABLE = re.compile(r"\{\{\s*\.?(\w+)\s*\}\}")


def _tasks(path: Path, project: Project, above: tuple[Path, ...] = ()) -> Iterator[Task]:
    if (path := Path(os.path.normpath(path))) in above:
        return
    root = _mapping(next(iter(parse(project.read(path) or "", path)), None))
    tasks = _mapping(root.get("tasks"))
    for name, body in tasks.items():
        task = _mapping(body)
        if task.get("internal") != "true":
            comment = str(task.get("desc") or task.get("summary") or "").strip().partition("\n")[0]
            yield Task(name, comment, Location(path, tasks.lines.get(name)), _parameters(name), _names(task, "aliases"))
    variables = {name: value for name, value in _mapping(root.get("vars")).items() if isinstance(value, str)}
    variables |= {"OS": sys.platform, "TASKFILE_DIR": str(path.parent), "ROOT_DIR": str((*above, path)[0].parent)}
    for name, body in _mapping(root.get("includes")).items():
        include = _mapping(body)
        target = include.get("taskfile", body)
        if isinstance(target, str) and "*" not in name and include.get("internal") != "true":
            other = path.parent / _VARIABLE.sub(lambda found: variables.get(found[1], found[0]), target)
            other = next((other / file for file in FILES if os.path.isfile(other / file)), other)
            for inner in _tasks(other, project, (*above, path)):
                if inner.name not in _names(include, "excludes"):
                    yield (
                        inner
                        if include.get("flatten") == "true"
                        else _within([name, *_names(include, "aliases")], inner)
                    )


def _within(namespaces: list[str], task: Task) -> Task:
    first, *others = (f"{namespace}:{name}" for namespace in namespaces for name in (task.name, *task.aliases))
    others += namespaces if task.name == "default" else []
    return replace(task, name=first, aliases=[name for name in others if "*" not in name])


def _parameters(name: str) -> dict[str, Json]:
    wildcard = {"format": "word", "pattern": PLAIN_WORD, "required": True, "description": "What stands for `*`"}
    wildcards = {f"name{number + 1 if number else ''}": wildcard for number in range(name.count("*"))}
    return wildcards | {"variables": VARIABLES, "arguments": ARGUMENTS}


def _names(mapping: Map, key: str) -> list[str]:
    return [name for name in as_list(mapping.get(key)) if isinstance(name, str)]


def _mapping(value: Any) -> Map:
    return value if isinstance(value, Map) else Map()


TASK = Runner("task", "task", FILES, _tasks, {"go-task": {"program": "go-task"}, "task": None}, ("go-task", "task"))
