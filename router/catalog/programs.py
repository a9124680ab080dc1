"""Finds, in a command's words, the project's own programs and task files that it would run."""

import glob
import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise, product
from pathlib import Path
from typing import Any

from router.catalog.commands import QUOTED
from router.core.toolchains import SCRIPT_SUFFIXES
from router.core.watch import Watch

LONGEST_NAME = 250
_INTERPRETER = r"(?:\S*/)?(?:(?:ba|z|da)?sh|fish|python[\d.]*|node|tsx|ruby|perl|php)|\{\{Python\}\}|(?:uv|deno) run"
# The options are those that take no value, and leave the next word to be the script.
_LAUNCH = re.compile(rf"(?:(?:uv run|npx) )?(?:{_INTERPRETER})(?: -[BIOeuvx]+)*")
_STARTED = re.compile(rf"(?:^|[|;&(\n])\s*(?:(?:{_LAUNCH.pattern}) +|(?=[\w.-]+/))(?P<file>[\w.][\w./-]*)(?![^\s|;&)])")
_WORD = re.compile(r"[^\s\"'=;|&<>(){}$\\]+")
_ROOT = re.compile(r"^(?:@project:/|\{\{\w+Root\}\})?/*")
_BEFORE_A_FOLDER = ("cwd", "cd", "-C", "--directory", "--dir", "--prefix")
_IMPLIED_ENDINGS = (".js", ".ts", "/index.js", "/index.ts", "/__main__.py")
"""`node a` runs `a.js`, and `python a` the folder's `__main__.py`."""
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
_WILDCARD = re.compile(r"\$\(wildcard ([^()]*)\)")
_HERE = re.compile(r"""\$(?:[({](?:CURDIR|PWD|pwd)[)}]|PWD)"?/""")
_EXPANSION = re.compile(r"\$(?:\w+|\{[^{}]*\}|\([^()]*\))|`[^`]*`|\{\{[a-z][\w.]*\}\}")
_STARTS_A_GLOB = re.compile(
    rf"(?:(?<![^\s|;&(])(?:{_LAUNCH.pattern}|\.|source|exec|do|then|else|shell|run|check|scripts)\s|[|;&(\n])\s*[^\s=]*[*?]"
    r"|(?:\||xargs(?: -\S+)*) *(?:ba|z|da)?sh\b"
)


def programs_in(definition: Any, project: Path, watch: Watch) -> set[Path]:
    """The project's programs and task files that a definition names.

    Data files are left out, since they change all day.
    """
    names: set[str] = set()
    texts = list(_texts(definition))
    texts += [_HERE.sub("./", text) for text in texts if _HERE.search(text)]
    folders, launched, readings = {project}, set[str](), list(_readings(texts))
    for words in readings:
        names.update(word for word in words if word.endswith(SCRIPT_SUFFIXES) or "/" in word)
        for before, word in pairwise(words):
            if before in _BEFORE_A_FOLDER:
                folders.add(project / _ROOT.sub("", word))
            elif before == "-m":
                launched.update(word.replace(".", "/") + ending for ending in (".py", "/__main__.py"))
            elif before in (".", "source") or _LAUNCH.fullmatch(before):
                launched.add(word)
                launched.update(word + ending for ending in _IMPLIED_ENDINGS if _LAUNCH.fullmatch(before))
    found = {path for words in readings for path in task_files(words, folders, watch)}
    for folder, name in product(folders, names | launched):
        path = Path(os.path.normpath(folder / _ROOT.sub("", name)))
        is_name = len(name) < LONGEST_NAME and len(folder.name) < LONGEST_NAME and "\0" not in str(path)
        is_file = is_name and not os.path.isdir(path) and watch.is_file(path)
        if is_file and (name in launched or name.endswith(SCRIPT_SUFFIXES) or os.access(path, os.X_OK)):
            found.add(path)
    for folder, pattern in product(folders, _patterns(texts)):
        for path in _matches(folder, pattern, watch):
            is_program = not path.suffix or path.name.endswith(SCRIPT_SUFFIXES) or os.access(path, os.X_OK)
            if is_program and os.path.isfile(path):
                found.add(Path(os.path.normpath(path)))
    return found


def _patterns(texts: list[str]) -> set[str]:
    """Its globs, if it starts a program that it doesn't spell out. A variable stands for any name, or for the root."""
    line = _HERE.sub("./", " ".join(texts))
    for name, value in re.findall(r"""\b(\w+)=["']?([\w./-]+)""", line):
        line += " " + " ".join(value + rest for rest in re.findall(rf"""\$\{{?{name}\}}?"?(/\S+)""", line))
    line = re.sub("[\"']", "", _EXPANSION.sub("*", line))
    words = [word for word in _WORD.findall(line) if re.search(r"[*?[/]", word) and "\0" not in word]
    patterns = {_ROOT.sub("", one) for word in words for one in (word, word.removeprefix("*/"))}
    return {one for one in patterns if one.strip("*?/.")} if _STARTS_A_GLOB.search(line) else set()


def _matches(folder: Path, pattern: str, watch: Watch) -> Iterator[Path]:
    for above in Path(pattern).parents:  # a file that arrives later changes its folder
        for place in glob.glob(str(above), root_dir=folder):
            watch.add(folder / place)
    return (folder / name for name in glob.glob(pattern, root_dir=folder))


def rooted_arguments(arguments: Sequence[str], root: Path) -> list[str]:
    """With the script that an interpreter is given found from the root, as a program is."""
    launches = (count for count in range(len(arguments) - 1, 0, -1) if _LAUNCH.fullmatch(" ".join(arguments[:count])))
    if (at := next(launches, None)) and os.path.isfile(script := root / arguments[at]):
        return [*arguments[:at], str(script), *arguments[at + 1 :]]
    return list(arguments)


def rooted_line(line: str, root: Path) -> str:
    """The same for each command of a shell line, unless the line picks its own folder or holds a document."""
    if re.search(r"\b(?:cd|pushd)\b|<<", line):
        return line
    unquoted = QUOTED.sub(lambda quoted: "\0" * len(quoted[0]), line)
    for found in reversed(list(_STARTED.finditer(unquoted))):
        if os.path.isfile(script := root / found["file"]):
            line = line[: found.start("file")] + shlex.quote(str(script)) + line[found.end("file") :]
    return line


def _texts(data: Any) -> Iterator[str]:
    """Keys and values, in order."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for item in data.items() if isinstance(data, Mapping) else data:
            yield from _texts(item)


def _readings(texts: list[str]) -> Iterator[list[str]]:
    """A text may be one path, a command with quoted paths, or shell code with commands inside its quotes."""
    yield texts
    yield [word for text in texts for word in _WORD.findall(text)]
    for text in texts:
        with suppress(ValueError):
            yield shlex.split(text)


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
            waiting += [(included, folder) for included in _included(path, folder, watch)]
        if os.path.isdir(path.parent) and len(path.name) < 250 and "\0" not in path.name:
            watch.add(path)
    return found


def _included(path: Path, folder: Path, watch: Watch) -> Iterator[Path]:
    if path.suffix == ".json" or not os.access(path, os.R_OK):
        return
    with path.open(errors="replace") as file:
        text = _WILDCARD.sub(r"\1", _HERE.sub("", file.read(MAX_BYTES)))
    for line in map("".join, _INCLUDE.findall(text)):
        for name in (word.strip("'\"") for word in line.partition("#")[0].split()):
            for base in {folder, path.parent} if not name.endswith(".d") else ():  # compilers write those
                if "*" in name and "**" not in name and not os.path.isabs(name):
                    yield from _matches(base, name, watch)
                modules = (f"{name}.just", f"{name}/mod.just", f"{name}/justfile", f"{name}/Taskfile.yml")
                yield from (base / one for one in (name, *modules))
