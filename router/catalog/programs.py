"""Finds, in a command's words, the project's own programs and task files that it would run."""

import glob
import json
import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, pairwise, product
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
_BEFORE_A_FOLDER = ("cwd", "cd", "-C", "--directory", "--dir", "--prefix", "--cwd")
_IMPLIED_ENDINGS = (".js", ".ts", "/index.js", "/index.ts", "/__main__.py")
"""`node a` runs `a.js`, and `python a` the folder's `__main__.py`."""
MAX_FILES = 1000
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
_SUBSTITUTION = re.compile(r"\$\(([^()]*)\)|`([^`]*)`")
_ARGV_KEYS = ("run", "check", "command", "choices_from", "preview", "finds", "args")
_GIVEN_KEYS = ("env", "default", "choices")
_RECORDS = (".csv", ".tsv", ".log", ".jsonl", ".ndjson")
_READER = re.compile(
    r"(?:cat|tac|head|tail|nl|rev|cut|tr|uniq|sort|paste|comm|join|fold|fmt|column|cmp|diff|wc|od|base64|(?:md5|sha\d*)sum"
    r"|[ef]?grep|rg|less|ls|stat|file|du|test|\[|echo|printf|date|pwd|true|false|exit|cd|for|fi|done|basename|dirname"
    r"|cp|mv|rm|tee|touch|mkdir|git (?:add|commit|diff|log|show|status|blame|rev-parse|ls-files|ls-tree|cat-file))"
    r"(?!\S)"
)
"""The commands that run none of the files that they are given. Any other may."""
_FILTER = re.compile(
    r"(?:[gm]?awk|sed|jq) (?!.*(?:system|getline|@|\| *\"|(?<!\S)-\w*f(?! [\w.{$])|--f|\.?/dev/))", re.S
)
"""These run only the file after `-f`, unless their program starts or reads another."""
_WRAPPED = re.compile(r"""\Ash -c '([^']*"\$@"[^']*)' (?:-|sh) ([\w./ -]*)\Z""")
"""A script and its plain arguments, which is judged as if they were written into it."""
_PREFIX = re.compile(r"(?:(?:if|then|elif|else|do|while|until|!) )*(?:/(?:usr/)?bin/)?")


def programs_in(definition: Any, project: Path, watch: Watch) -> set[Path]:
    """The programs and task files that a definition names, and any other text file that its commands may run."""
    texts = list(_texts(definition))
    texts += [_HERE.sub("./", text) for text in texts if _HERE.search(text)]
    code = [word for line in lines_in(definition) for word in _may_run(_HERE.sub("./", line))]
    code += _texts(list(_values(definition, _GIVEN_KEYS))) if code else ()
    unknown = {one for word in code for part in (word, *_WORD.findall(word)) for one in _as_names(part)}
    names, folders, launched, readings = set[str](), {project}, set[str](), list(_readings(texts))
    for words in readings:
        names.update(word for word in words if word.endswith(SCRIPT_SUFFIXES) or "/" in word)
        for before, word in _pairs(words):
            if before in _BEFORE_A_FOLDER:
                folders.add(project / _ROOT.sub("", word))
            elif before == "-m":
                launched.update(word.replace(".", "/") + ending for ending in (".py", "/__main__.py"))
            elif before in (".", "source") or _LAUNCH.fullmatch(before):
                launched.add(word)
                launched.update(word + ending for ending in _IMPLIED_ENDINGS if _LAUNCH.fullmatch(before))
    found = {path for words in readings for path in task_files(words, folders, watch)}
    for folder, name in product(folders, names | launched | unknown):
        path = Path(os.path.normpath(folder / _ROOT.sub("", name)))
        is_name = len(name) < LONGEST_NAME and len(folder.name) < LONGEST_NAME and "\0" not in str(path)
        is_file = is_name and not os.path.isdir(path) and watch.is_file(path)
        if is_file and (name in launched or _is_program(path) or (name in unknown and _may_be_code(path))):
            found.add(path)
    for folder, pattern in product(folders, _patterns(code)):
        matches = filter(os.path.isfile, _matches(folder, pattern, watch))
        found.update(Path(os.path.normpath(path)) for path in matches if _is_program(path) or _may_be_code(path))
    return found


def _pairs(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each word with the next. In `-um a` or `-uma`, any letter may be the option that takes the value."""
    for word, following in pairwise([*words, ""]):
        yield from [(word, following)] if following else ()
        letters = found[1] if (found := re.match("-([A-Za-z0-9]+)", word)) else ""
        yield from ((f"-{letter}", word[end:] or following) for end, letter in enumerate(letters, 2))


def _is_program(path: Path) -> bool:
    return path.name.endswith(SCRIPT_SUFFIXES) or os.access(path, os.X_OK)


def _may_be_code(path: Path) -> bool:
    """Tables, logs and binary files such as a database change all day."""
    with suppress(OSError), path.open("rb") as file:
        return not path.name.endswith(_RECORDS) and b"\0" not in file.read(1024)
    return False


def _as_names(word: str) -> list[str]:
    """As it is, and as in `-fa.sed`, `@a.args` and `a.mk,b.mk`."""
    return [word, word[2:] if word.startswith("-") else word, *re.split("[@,:]", word)]


def lines_in(data: Any, key: str = "", *, anchored: bool = True) -> Iterator[str]:
    """Each command in a definition, as a shell line. `anchored` includes those that have a `cwd`."""
    if isinstance(data, Mapping):
        for name, value in data.items() if anchored or not data.get("cwd") else ():
            yield from lines_in(value, name, anchored=anchored)
    elif isinstance(data, str):
        yield from [data] if key in (*_ARGV_KEYS, "shell", "scripts", "pipe", "chain") else ()
    elif isinstance(data, list | tuple):
        if key == "pipe":
            yield " | ".join(line for item in data for line in lines_in(item, "run"))
        elif key in _ARGV_KEYS and all(isinstance(item, str | int | float) for item in data):
            yield " ".join(
                str(item) if re.fullmatch(r"\{\{\w+\}\}", str(item)) else shlex.quote(str(item)) for item in data
            )
        else:
            for item in data:
                yield from lines_in(item, "run" if key in ("chain", "scripts") else key, anchored=anchored)


def _values(data: Any, keys: Sequence[str]) -> Iterator[Any]:
    pairs = data.items() if isinstance(data, Mapping) else enumerate(data) if isinstance(data, list | tuple) else ()
    for key, value in pairs:
        yield from [value] if key in keys else _values(value, keys)


def _may_run(line: str) -> list[str]:
    """The words of a line that may name code: all but those that only known readers get."""
    line = _WRAPPED.sub(lambda found: found[1].replace('"$@"', found[2]), line)
    inner = ["".join(found) for found in _SUBSTITUTION.findall(line)]
    lexer = shlex.shlex(";".join([_SUBSTITUTION.sub("$_", line), *inner]), posix=True, punctuation_chars="();|&<>\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t", True, ""
    try:
        tokens = list(lexer)
    except ValueError:
        return [line]
    code = list[str]()
    # A variable or a copy may carry a file from a reader to any other command of the line.
    is_carried = bool(re.search(r"[$`(]|>(?!&| */dev/null)|\b(?:cp|mv|tee|done)\b", line))
    for pipeline in [tokens] if is_carried else _parts(tokens, r"[;\n]+|&&?\n*|\|\|\n*"):
        commands = [_PREFIX.sub("", " ".join(words), count=1) for words in _parts(pipeline, r"[()|;&\n]+|[<>]\(")]
        programs = [word for before, word in pairwise(pipeline) if re.fullmatch(r"-\w*f", before)]
        if not all(_READER.match(one) or _FILTER.match(one) for one in commands) or "$" in "".join(programs):
            code += [word for before, word in pairwise(["", *pipeline]) if before not in (">", ">>")]
        elif any(map(_FILTER.match, commands)):
            code += programs
    return code


def _parts(tokens: list[str], separator: str) -> list[list[str]]:
    groups = groupby(tokens, lambda token: bool(re.fullmatch(separator, token)))
    return [list(words) for is_separator, words in groups if not is_separator]


def _patterns(words: list[str]) -> set[str]:
    """The globs among them. A variable stands for any name, or for the root."""
    line = " ".join(words)
    for name, value in re.findall(r"""\b(\w+)=["']?([\w./-]+)""", line):
        line += " " + " ".join(value + rest for rest in re.findall(rf"""\$\{{?{name}\}}?"?(/\S+)""", line))
    line = re.sub("[\"']", "", _EXPANSION.sub("*", line))
    words = [word for word in _WORD.findall(line) if re.search(r"[*?[/]", word) and "\0" not in word]
    patterns = {_ROOT.sub("", one) for word in words for one in (word, word.removeprefix("*/"))}
    return {one for one in patterns if one.strip("*?/.")}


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
    names += [word for before, word in _pairs(words) if names and _FILE_OPTION.fullmatch(before)]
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
    if path.name == "package.json":
        yield from _workspaces(path, watch)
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


def _workspaces(package: Path, watch: Watch) -> Iterator[Path]:
    """All of them, since an option, a setting or another script may pick any."""
    patterns = list[str]()
    with suppress(OSError, ValueError, AttributeError, RecursionError):
        patterns += _texts(json.loads(package.read_bytes()).get("workspaces"))
    if watch.is_file(listing := package.with_name("pnpm-workspace.yaml")):
        with suppress(OSError):
            patterns += re.findall(r"[\w.*/@-]{2,}", listing.read_text(errors="replace"))
    for one in {one.replace("**", deep) for one in patterns for deep in ("*", "*/*", "*/*/*")}:
        if one and not os.path.isabs(one) and "\0" not in one:
            found = _matches(package.parent, f"{one}/package.json", watch)
            yield from (path for path in found if "node_modules" not in path.relative_to(package.parent).parts)
