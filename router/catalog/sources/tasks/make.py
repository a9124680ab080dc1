"""A Makefile's targets. Even `make -n` runs parts of the file, so it is read as text."""

import re
from collections.abc import Iterator
from glob import glob
from pathlib import Path

from router.catalog.sources.tasks.task import Read, Runner, Task
from router.core.errors import Location

_RULE = re.compile(r"(?P<targets>[^\s:=#][^:=#]*)::?(?![:=])(?P<rest>[^#;]*)[^#]*(?:#+(?P<comment>.*))?")
_INCLUDE = re.compile(r"[-s]?include\s+([^#]*)")
_DEFINE = re.compile(r"(?:(?:export|override)\s+)*define\s")
_DIRECTIVE = re.compile(r"(?:ifn?eq|ifn?def|else|export|unexport|override|vpath)\s+[^:\s]|\$[({](?:info|error|warning)")


def _tasks(path: Path, read: Read) -> Iterator[Task]:
    found: dict[str, Task] = {}
    phony: set[str] = set()
    above: list[str] = []
    for where, line in _lines(path, path.parent, read):
        rule = None if _DIRECTIVE.match(line) else _RULE.fullmatch(line)
        if line.startswith("#"):
            above.append(line.strip("#-= \t"))
            continue
        if rule and rule["targets"].strip() == ".PHONY":
            phony.update(rule["rest"].split())
            continue
        if rule and "=" in rule["rest"]:  # a variable of the target that follows
            continue
        if rule and "$" not in rule["targets"]:
            comment = (rule["comment"] or "").strip() or " ".join(filter(None, above))
            for name in rule["targets"].split():
                if name not in found or not found[name].comment:
                    found[name] = Task(name, comment.removeprefix(f"{name}:").strip(), where)
        above = []
    # The other targets are files.
    return (task for name, task in found.items() if name in phony or not {".", "/"} & set(name))


def _lines(path: Path, folder: Path, read: Read) -> Iterator[tuple[Location, str]]:
    """Whole lines, with included files in their place, and without the bodies of `define`."""
    depth, pending, start = 0, list[str](), 1
    for number, part in enumerate((read(path) or "").splitlines(), 1):
        start = start if pending else number
        pending.append(part.removesuffix("\\"))
        if part.endswith("\\"):
            continue
        line, pending = " ".join(pending), []
        line = line if line.startswith("\t") else line.strip()
        if _DEFINE.match(line):
            depth += 1
        elif depth:
            depth -= line.startswith("endef")
        elif included := _INCLUDE.match(line):
            for name in (name for name in included[1].split() if "$" not in name):
                is_below = not name.startswith("/") and ".." not in name
                for other in (is_below and sorted(glob(name, root_dir=folder))) or [name]:
                    yield from _lines(folder / other, folder, read)
        else:
            yield Location(path, start), line


MAKE = Runner("make", "target", ("GNUmakefile", "makefile", "Makefile"), _tasks, {"make": None})
