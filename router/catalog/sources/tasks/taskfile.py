"""A Taskfile's tasks."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from router.catalog.documents import Map, parse
from router.catalog.sources.tasks.task import Read, Runner, Task
from router.core.errors import Location

FILES = ("Taskfile.yml", "Taskfile.yaml", "taskfile.yml", "taskfile.yaml", "Taskfile.dist.yml")


def _tasks(path: Path, read: Read, namespace: str = "") -> Iterator[Task]:
    root = _mapping(next(iter(parse(read(path) or "", path)), None))
    tasks = _mapping(root.get("tasks"))
    for name, body in tasks.items():
        task = _mapping(body)
        if task.get("internal") != "true":
            comment = str(task.get("desc") or task.get("summary") or "").strip().partition("\n")[0]
            yield Task(namespace + name, comment, Location(path, tasks.lines[name]))
    for name, body in _mapping(root.get("includes")).items():
        include = _mapping(body)
        target = include.get("taskfile", body)
        if isinstance(target, str) and include.get("internal") != "true":
            other = path.parent / target
            other = next((other / file for file in FILES if os.path.isfile(other / file)), other)
            yield from _tasks(other, read, namespace if include.get("flatten") == "true" else f"{namespace}{name}:")


def _mapping(value: Any) -> Map:
    return value if isinstance(value, Map) else Map()


TASK = Runner("task", "task", FILES, _tasks, {"go-task": {"program": "go-task"}, "task": None})
