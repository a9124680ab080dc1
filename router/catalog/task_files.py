"""Finds the files that say what a command such as `make check` runs."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from router.core.watch import Watch

MAX_FILES = 100
MAX_BYTES = 1 << 20
_RUNNERS = {
    ("make", "gmake"): ("GNUmakefile", "makefile", "Makefile"),
    ("just",): ("justfile", "Justfile", ".justfile", "JUSTFILE"),
    ("task",): tuple(f"{t}askfile{dist}.{end}" for t in "Tt" for dist in ("", ".dist") for end in ("yml", "yaml")),
    ("npm", "pnpm", "yarn", "bun"): ("package.json",),
}
RUNNERS = tuple(names[0] for names in _RUNNERS)
_FILE_OPTION = re.compile(r"-[ft]|--(?:make|just|task)?file")
_INCLUDE = re.compile(r"^[ \t]*(?:[-s]?include[ \t]|import\??[ \t]|mod\??[ \t]|taskfile:)(.+)|: +(\S+\.ya?ml)\b", re.M)
_HERE = re.compile(r"\$[({](?:CURDIR|PWD)[)}]/")


def task_files(words: Sequence[str], folders: Iterable[Path], watch: Watch) -> set[Path]:
    """Of each runner among the words, the files in these folders, with those that they include."""
    programs = {os.path.basename(word) for word in words}
    names = [name for runners, files in _RUNNERS.items() if programs.intersection(runners) for name in files]
    names += [word for before, word in pairwise(words) if names and _FILE_OPTION.fullmatch(before)]
    waiting, found = [(folder / name, folder) for folder in folders for name in names], set[Path]()
    while waiting and len(found) < MAX_FILES:
        path, folder = waiting.pop()
        if (path := Path(os.path.normpath(path))) not in found and os.path.isfile(path):
            found.add(path)
            waiting += [(included, folder) for included in _included(path, folder)]
        if os.path.isdir(path.parent) and len(path.name) < 250 and "\0" not in path.name:
            watch.add(path)
    return found


def _included(path: Path, folder: Path) -> Iterator[Path]:
    if path.suffix == ".json" or not os.access(path, os.R_OK):
        return
    with path.open(errors="replace") as file:
        text = _HERE.sub("", file.read(MAX_BYTES))
    for line in map("".join, _INCLUDE.findall(text)):
        for name in (word.strip("'\"") for word in line.partition("#")[0].split()):
            for base in {folder, path.parent} if not name.endswith(".d") else ():  # compilers write those
                if "*" in name and "**" not in name and not os.path.isabs(name):
                    yield from base.glob(name)
                modules = (f"{name}.just", f"{name}/mod.just", f"{name}/justfile", f"{name}/Taskfile.yml")
                yield from (base / one for one in (name, *modules))
