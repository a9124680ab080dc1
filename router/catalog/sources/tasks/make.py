"""A Makefile's targets. Even `make -n` runs parts of the file, so it is read as text."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from glob import glob
from pathlib import Path

from router.catalog.sources.tasks.task import VARIABLES, Project, Runner, Task
from router.core.errors import Location

_RULE = re.compile(r"(?P<targets>[^\s:=#][^:=#]*)::?(?![:=])(?P<rest>[^#;]*)[^#]*(?:#+(?P<comment>.*))?")
_INCLUDE = re.compile(r"[-s]?include\s+([^#]*)")
_DEFINE = re.compile(r"(?:(?:export|override)\s+)*define\s")
_DIRECTIVE = re.compile(r"(?:ifn?eq|ifn?def|else|export|unexport|override|vpath)\s+[^:\s]|\$[({](?:info|error|warning)")
_ASSIGNMENT = re.compile(r"(?:(?:export|override)\s+)*(?P<name>[\w.-]+)\s*(?P<how>:*|[+?!])=\s*(?P<value>[^#]*)")
_REFERENCE = re.compile(r"\$[({]([^$(){}]*)[)}]")
_UNKNOWN = "$?"
"""What only make could work out."""
LONGEST_VALUE = 4000
MAX_NESTING = 10
PARAMETERS = {"jobs": {"type": "integer", "minimum": 1, "flag": "-j", "description": "How many jobs at once"}}


def _tasks(path: Path, project: Project) -> Iterator[Task]:
    found: dict[str, Task] = {}
    phony: dict[str, str] = {}
    patterns: list[tuple[str, str]] = []
    above: list[str] = []
    makefile = _Makefile(path, project)
    for where, line in makefile.lines(path):
        if line.startswith("#"):
            above.append(line.strip("#-= \t"))
            continue
        rule = None if _DIRECTIVE.match(line) else _RULE.fullmatch(line)
        names = makefile.words(rule["targets"]) if rule else []
        comment = (rule["comment"] or "").strip() if rule else ""
        if rule and names == [".PHONY"]:
            names = makefile.words(rule["rest"])
            phony |= {name: comment if len(names) == 1 else phony.get(name, "") for name in names}
            continue
        if rule and "=" in rule["rest"]:  # a variable of the target that follows
            continue
        for name in names:
            if rule and "%" in name:
                patterns += [(name, needed) for needed in makefile.words(rule["rest"])[:1] if "%" in needed]
            elif name not in found or not found[name].comment:
                text = (comment or " ".join(filter(None, above))).removeprefix(f"{name}:").strip()
                found[name] = Task(name, text, where, {"variables": VARIABLES} | PARAMETERS)
        above = []
    # make looks for no pattern rule for a phony target.
    found = {one.name: one for one in _implied(patterns, found) if one.name not in phony} | found
    for name, task in found.items():
        is_file = name not in phony and {".", "/"} & set(name)
        if not (is_file or name.startswith("_") or "*" in name):
            yield replace(task, comment=task.comment or phony.get(name, ""))


def _implied(patterns: list[tuple[str, str]], found: dict[str, Task]) -> Iterator[Task]:
    """`%: common-%` makes `build` a target wherever `common-build` is one."""
    for target, needed in patterns:
        before, _, after = needed.partition("%")
        for name, task in found.items():
            if stem := re.fullmatch(f"{re.escape(before)}(.+){re.escape(after)}", name):
                yield replace(task, name=target.replace("%", stem[1], 1))


class _Makefile:
    """Follows includes, and knows the variables whose values are plain text."""

    def __init__(self, first: Path, project: Project) -> None:
        self._folder, self._project = first.parent, project
        self._variables = {"CURDIR": ".", "PWD": ".", "MAKEFILE_LIST": ""}
        self._seen: set[str] = set()

    def lines(self, path: Path) -> Iterator[tuple[Location, str]]:
        """Whole lines, with included files in their place, and without the bodies of `define`."""
        if (name := os.path.relpath(path, self._folder)) in self._seen:
            return
        self._seen.add(name)
        self._variables["MAKEFILE_LIST"] += f" {name}"
        depth, pending, start = 0, list[str](), 1
        for number, part in enumerate((self._project.read(path) or "").splitlines(), 1):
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
            elif assignment := _ASSIGNMENT.match(line):
                self._assign(*assignment.groups())
                yield Location(path, start), ""
            elif included := _INCLUDE.match(line):
                for other in self._files(self.words(included[1])):
                    yield from self.lines(self._folder / other)
            else:
                yield Location(path, start), line

    def words(self, text: str) -> list[str]:
        return [word for word in self._expanded(text).split() if "$" not in word]

    def _assign(self, name: str, how: str, value: str) -> None:
        value = _UNKNOWN if how == "!" else self._expanded(value) if how.startswith(":") else value
        if how != "?" or name not in self._variables:
            before = self._variables.get(name, "") if how == "+" else ""
            self._variables[name] = f"{before} {value}".strip()

    def _expanded(self, text: str) -> str:
        for _ in range(MAX_NESTING):
            if len(text) > LONGEST_VALUE:
                break
            text, count = _REFERENCE.subn(lambda found: self._value(found[1])[:LONGEST_VALUE], text)
            if not count:
                return _UNKNOWN if re.search(r"\$[({]", text) else text
        return _UNKNOWN

    def _value(self, reference: str) -> str:
        function, *words = reference.split() or [""]
        if not words:
            return self._variables.get(function, _UNKNOWN)
        if function == "wildcard":
            return " ".join(self._files(words))
        if function == "dir":
            return " ".join(f"{os.path.dirname(word) or '.'}/" for word in words)
        kept = {"lastword": words[-1:], "firstword": words[:1], "abspath": words, "realpath": words, "sort": words}
        return " ".join(kept.get(function, [_UNKNOWN]))

    def _files(self, names: list[str]) -> Iterator[str]:
        for name in names:
            is_below = not name.startswith("/") and ".." not in name and "\0" not in name
            yield from (is_below and sorted(glob(name, root_dir=self._folder))) or [name]


MAKE = Runner("make", "target", ("GNUmakefile", "makefile", "Makefile"), _tasks, {"make": None})
