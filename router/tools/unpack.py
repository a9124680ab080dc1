"""Unpacking archives: whole or not at all, inside the destination, and over nothing."""

import gzip
import lzma
import os
import shutil
import stat
import sys
import tarfile
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from router.tools import output
from router.tools.matching import is_under
from router.tools.pack import COMPRESSORS
from router.tools.program import Failure, run
from router.tools.report import report, uninterrupted
from router.tools.targets import is_inside, make_folders, taken

NEEDS_A_PERSON = 3
"""The status by which a preview says that only a person's own yes will do."""

_CHUNK = 1024**2
# What another program runs, or takes commands from, just because it is there.
# Those of version control, the router, editors, agents, CI, shells and package managers.
_AUTORUN_FOLDERS = {
    ".git", ".hg", ".svn", ".jj", ".githooks", ".husky", ".router", ".vscode", ".idea", ".zed", ".devcontainer",
    ".claude", ".cursor", ".codex", ".gemini", ".agents", ".github", ".circleci", ".ssh", ".config", ".cargo", ".yarn",
    ".mvn", ".bin", ".venv", "venv", "site-packages", "launchagents",
}  # fmt: skip
_AUTORUN_NAMES = {
    ".envrc", ".mcp.json", ".pre-commit-config.yaml", "lefthook.yml", ".gitconfig", ".gitmodules", ".gitlab-ci.yml",
    ".npmrc", ".yarnrc", ".yarnrc.yml", ".pnpmfile.cjs", "mise.toml", ".mise.toml", ".bashrc", ".bash_profile",
    ".bash_login", ".profile", ".zshrc", ".zshenv", ".zprofile", ".zlogin", ".vimrc", ".exrc", ".nvim.lua",
    ".dir-locals.el", ".gdbinit", "sitecustomize.py", "usercustomize.py",
}  # fmt: skip
# RuntimeError is how zipfile reports a password, or a compression method that it lacks.
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError)


class Member(NamedTuple):
    """A file has content, a link has a target, and a folder has neither."""

    name: str
    content: IO[bytes] | gzip.GzipFile | None = None
    link: str | None = None
    mode: int = 0o644
    changed: float | None = None
    size: int = 0


def unpack(
    path: str, destination: str | None = None, *, member: str | None = None, strip: bool = False, preview: bool = False
) -> None:
    if destination is None:  # as with gunzip, one compressed file comes out beside itself
        destination = (os.path.dirname(path) if _is_one_file(path) else "") or "."
    target = Path(destination)
    members = _chosen(path, member, strip)
    if preview:
        with _readable(path):
            return _preview([one.name for one in members if one.content or one.link], destination)
    nearest = next(folder for folder in (target, *target.parents) if folder.exists())
    if not nearest.is_dir():
        raise Failure(f"{nearest} is not a folder", "name a folder to unpack into")
    with tempfile.TemporaryDirectory(prefix=".unpacking-", dir=nearest) as staging:
        with _readable(path):
            count = _stage(members, Path(staging))
        count -= _drop_escaping_links(Path(staging), target)
        moves = list(_moves(Path(staging), target))
        make_folders(str(target))
        with uninterrupted():
            for staged, final in moves:
                shutil.move(staged, final)
                report("created", final)
    return output.line(f"unpacked {output.plural(count, 'file')} into {destination}")


def show(path: str, member: str | None = None) -> None:
    with _readable(path):
        names = [one.name for one in _chosen(path, member, False) if one.content]
        wanted = [name for name in names if PurePosixPath(name) == PurePosixPath(member or "")] or names
        if len(wanted) != 1:
            raise Failure(
                f"{output.plural(len(wanted), 'file')} of {path} could be meant", "name one by its whole path"
            )
        for one in _members(path):
            if one.content and one.name == wanted[0]:
                shutil.copyfileobj(one.content, sys.stdout.buffer)
                return


def check(path: str, *, only_tar: bool = False) -> None:
    """`only_tar` is for after a listing by `tar`, which takes a cut in a header for the end."""
    with _readable(path):
        if _is_tar(path):
            with tarfile.open(path) as archive:
                _read_to_end(archive)
        elif not only_tar:
            for member in _members(path):
                while member.content and member.content.read(_CHUNK):
                    pass
    if not only_tar:
        output.line(f"no damage found in {path}")


def names_in(path: str) -> list[str]:
    """The files of an archive, as far as it can be read. Any other file has none."""
    names: list[str] = []
    with suppress(Failure, OSError, *_DAMAGE):
        for member in _members(path) if os.path.isfile(path) else ():
            if member.content:
                names.append(os.path.normpath(f"/{member.name}").lstrip("/"))
    return names


@contextmanager
def _readable(path: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        reason = "it needs a password" if "password" in str(error) else error
        raise Failure(f"{path} can't be unpacked: {reason}") from None


def _preview(names: list[str], destination: str) -> None:
    """What would run code later comes first, where no cut can hide it."""
    place = os.path.relpath(os.path.realpath(destination))
    if active := [name for name in names if _runs_later(os.path.join(place, name))]:
        output.listing("These can run code later, without being asked:", active)
    others = sorted(set(names) - set(active))
    if others or not active:
        output.listing(f"{output.plural(len(others), 'other file' if active else 'file')} into {destination}:", others)
    if active:
        sys.stdout.flush()
        sys.exit(NEEDS_A_PERSON)


def _runs_later(path: str) -> bool:
    """Case doesn't count, as on macOS. A file named HEAD can make git take its folder for a repository."""
    parts = PurePosixPath(path.casefold()).parts
    return not _AUTORUN_FOLDERS.isdisjoint(parts) or not {*_AUTORUN_NAMES, "head"}.isdisjoint(parts[-1:])


def _chosen(path: str, pattern: str | None, strip: bool) -> Iterator[Member]:
    is_found, tops, seen = False, dict[tuple[str, ...], str](), set[PurePosixPath]()
    for member in _members(path):
        name = PurePosixPath(member.name)
        if name.is_absolute() or ".." in name.parts:
            raise _escapes(member.name)
        if not pattern or is_under(str(name), pattern):
            is_found = True
            if strip and len(name.parts) == 1 and (member.content or member.link):
                raise Failure(f"{name} is in no folder, so the archive has no top folder to leave out")
            if strip and member.content and tops.setdefault(name.parts[1:], name.parts[0]) != name.parts[0]:
                raise Failure(f"without its top folder, {name} would replace another file, so nothing was unpacked")
            if member.content and name in seen:
                output.note(f"{path} holds {name} more than once, and only the last is unpacked")
            seen.add(name)
            yield member._replace(name="/".join(name.parts[1:])) if strip else member
    if pattern and not is_found:
        raise Failure(f"{path} holds no `{pattern}`", f"`router list the archive {path}` shows what it holds")


def _is_one_file(path: str) -> bool:
    return Path(path).suffix[1:].lower() in COMPRESSORS and not _is_tar(path)


def _is_tar(path: str) -> bool:
    """Any file that starts with enough zeros passes for an empty tar."""
    try:
        with tarfile.open(path) as archive:
            return archive.next() is not None or ".t" in Path(path).name.lower()
    except _DAMAGE:
        return False


def _members(path: str) -> Iterator[Member]:
    if _is_tar(path):
        yield from _tar_members(path)
    elif _is_one_file(path):
        with COMPRESSORS[Path(path).suffix[1:].lower()](path) as content:
            yield Member(Path(path).stem, content, mode=os.stat(path).st_mode)
    elif zipfile.is_zipfile(path):
        yield from _zip_members(path)
    else:
        raise Failure(f"{path} is not a zip, tar or gzip archive, or it is damaged")


def _tar_members(path: str) -> Iterator[Member]:
    with tarfile.open(path) as archive:
        for entry in archive:
            if entry.isdev():
                raise Failure(f"{entry.name} in the archive is a device or a pipe, so nothing was unpacked")
            try:
                content = None if entry.issym() else archive.extractfile(entry)
            except KeyError:
                output.note(f"skipped {entry.name}: it is a hard link to {entry.linkname}, which the archive lacks")
                continue
            link = entry.linkname if entry.issym() else None
            yield Member(entry.name, content, link, entry.mode, entry.mtime, entry.size)
        _read_to_end(archive)


def _read_to_end(archive: tarfile.TarFile) -> None:
    """The library stops in silence at a header that it can't read, and before a compressor's checksum."""
    archive.getmembers()
    assert archive.fileobj
    archive.fileobj.seek(archive.offset)
    if archive.fileobj.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError("it is cut off or damaged")
    while archive.fileobj.read(_CHUNK):
        pass


def _zip_members(path: str) -> Iterator[Member]:
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            name, mode = _zip_name(entry).replace("\\", "/"), entry.external_attr >> 16
            if name.endswith("/"):
                yield Member(name, mode=mode or 0o755)
                continue
            with archive.open(entry) as content:
                if stat.S_ISLNK(mode):
                    yield Member(name, link=os.fsdecode(content.read(4096)))
                else:
                    changed = time.mktime((*entry.date_time, 0, 0, -1))
                    yield Member(name, content, None, mode or 0o644, changed, entry.file_size)


def _zip_name(entry: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8 without setting the flag that says so."""
    try:
        return entry.filename if entry.flag_bits & 0x800 else entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def _stage(members: Iterator[Member], staging: Path) -> int:
    """Links are made last, so that nothing is ever written through one."""
    links: dict[Path, Member] = {}
    count = 0
    for member in members:
        name = PurePosixPath(member.name)
        path = staging / name
        (path.parent if member.content or member.link else path).mkdir(parents=True, exist_ok=True)
        if member.link:
            links[path] = member
        elif member.content:
            count += not path.exists()
            _write(path, member, member.content)
        elif name.parts:  # a private folder stays private
            path.chmod(path.stat().st_mode & (member.mode | 0o7700))
    for path, member in links.items():
        if os.path.lexists(path):
            raise _escapes(member.name)
        path.symlink_to(member.link or "")
    return count + len(links)


def _write(path: Path, member: Member, content: IO[bytes] | gzip.GzipFile) -> None:
    if member.size > shutil.disk_usage(path.parent).free:
        raise Failure(f"there is no room for {member.name} ({output.size(member.size)}), so nothing was unpacked")
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, member.mode & 0o755 | 0o600), "wb") as file:
        shutil.copyfileobj(content, file)
    if member.changed is not None:
        os.utime(path, (member.changed, member.changed))


def _moves(staged: Path, target: Path) -> Iterator[tuple[Path, Path]]:
    """What to rename so that the staged folder merges into the target."""
    for source in sorted(staged.iterdir()):
        final = target / source.name
        if not os.path.lexists(final):
            yield source, final
        elif all(path.is_dir() and not path.is_symlink() for path in (source, final)):
            yield from _moves(source, final)
        else:
            raise taken(str(final))


def _drop_escaping_links(staging: Path, target: Path) -> int:
    """A link must stay inside both among the archive's own links, and among those that the target has."""

    def escapes(link: Path) -> bool:
        in_target = target / link.relative_to(staging).parent / link.readlink()
        return not (is_inside(str(link), str(staging)) and is_inside(str(in_target), str(target)))

    count = 0
    # Without one link, another may lead somewhere else.
    while dropped := [path for path in staging.rglob("*") if path.is_symlink() and escapes(path)]:
        for link in dropped:
            output.note(
                f"skipped {link.relative_to(staging)}: it is a link to {link.readlink()}, outside the destination"
            )
            link.unlink()
        count += len(dropped)
    return count


def _escapes(name: str) -> Failure:
    return Failure(f"{name} in the archive points outside the destination, so nothing was unpacked")


if __name__ == "__main__":
    run(unpack, show, check)
