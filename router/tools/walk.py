"""Going through a folder's files."""

import io
import os
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from router.tools.charsets import OR_WINDOWS, encoding_of
from router.tools.output import first_few, note
from router.tools.program import Failure, describe
from router.tools.withheld import announce, is_withheld

VERSION_CONTROL = frozenset({".git", ".hg", ".svn", ".jj"})
INSTALLED = frozenset({"node_modules", ".venv", "venv", ".tox", ".nox"})
CACHES = frozenset({"__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache"})
NOT_YOURS = VERSION_CONTROL | INSTALLED | CACHES
COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
PASSED_OVER = "installed dependencies are passed over: name their folder to look inside it"


def children(folder: str) -> list[os.DirEntry[str]]:
    announce()
    with os.scandir(folder) as entries:
        return sorted(
            (entry for entry in entries if not is_withheld(entry.path)), key=lambda entry: entry.name.casefold()
        )


def walk(folder: str, skip: Collection[str] = NOT_YOURS) -> Iterator[os.DirEntry[str]]:
    """Everything below a folder, in order. Links, and the folders named in `skip`, are listed but not entered."""
    pending = children(folder)[::-1]
    while pending:
        yield (entry := pending.pop())
        if entry.name not in skip and entry.is_dir(follow_symlinks=False):
            try:
                pending += children(entry.path)[::-1]
            except OSError as error:
                note(f"skipped {describe(error)}")


def shown(entry: os.DirEntry[str]) -> str:
    """The path as one would type it. `./` stays before a name that would be read as an option."""
    return entry.path if entry.path.startswith("./-") else entry.path.removeprefix("./")


def files_in(path: str) -> Iterator[str]:
    if os.path.isfile(path):
        return iter([path])
    return (shown(entry) for entry in walk(path) if entry.is_file(follow_symlinks=False))


def source_files_in(path: str) -> Iterator[str]:
    """Like `files_in`, less what git ignores."""
    import subprocess

    try:
        # A folder may be shaped like a repository, with settings that run commands.
        command = ["git", "-c", "core.fsmonitor=", "-c", "safe.bareRepository=explicit"]
        command += ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        listed = subprocess.run(command, cwd=path, capture_output=True, check=False).stdout
    except OSError:
        listed = b""
    if not listed:
        return files_in(path)
    announce()
    names = sorted(set(os.fsdecode(listed).split("\0")))
    paths = (os.path.normpath(os.path.join(path, name)) for name in names if NOT_YOURS.isdisjoint(name.split("/")))
    return (file for file in paths if os.path.isfile(file) and not os.path.islink(file) and not is_withheld(file))


def require_text(path: str) -> None:
    if encoding_of(path, padded=True) is None:
        if path.endswith(COMPRESSED):
            raise Failure(f"{path} is compressed", f"`router unpack {path}` comes first")
        raise Failure(f"{path} is not text", "save it as plain text")


def to_read(path: str, files: Iterable[str]) -> list[str]:
    """The files of a path. Silence about one that was named, or is compressed, would pass for an answer."""
    if os.path.isfile(path):
        require_text(path)
    files = list(files)
    if packed := [file for file in files if file.endswith(COMPRESSED)]:
        note(f"skipped what is compressed: {first_few(packed)}")
    return files


def lines_of(path: str, errors: str = OR_WINDOWS) -> Iterator[str]:
    """The lines of one file among many: none if it is binary, or can't be read."""
    try:
        if encoding := encoding_of(path, padded=True):
            with open(path, encoding=encoding, errors=errors, newline="\n") as file:
                first = file.readline().removeprefix("\ufeff")
                # Without any LF, it is CR that ends the lines.
                lines = chain([first] if first.endswith("\n") else io.StringIO(first, newline=None), file)
                yield from filter(None, (line.strip("\0") for line in lines))
    except OSError as error:
        note(f"skipped {describe(error)}")
