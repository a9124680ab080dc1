"""Unpacking archives: whole or not at all, inside the destination, and over nothing."""

import gzip
import lzma
import os
import shutil
import stat
import tarfile
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from router.tools import output
from router.tools.program import Failure, run
from router.tools.targets import is_inside, taken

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


def unpack(path: str, destination: str = ".") -> None:
    target = Path(destination)
    nearest = next(folder for folder in (target, *target.parents) if folder.exists())
    if not nearest.is_dir():
        raise Failure(f"{nearest} is not a folder", "name a folder to unpack into")
    with tempfile.TemporaryDirectory(prefix=".unpacking-", dir=nearest) as staging:
        try:
            count = _stage(_members(path), Path(staging))
        except _DAMAGE as error:
            reason = "it needs a password" if "password" in str(error) else error
            raise Failure(f"{path} can't be unpacked: {reason}") from None
        moves = list(_moves(Path(staging), target))
        _check_links(moves, target)
        target.mkdir(parents=True, exist_ok=True)
        for staged, final in moves:
            shutil.move(staged, final)
    output.line(f"unpacked {output.plural(count, 'file')} into {destination}")


def _members(path: str) -> Iterator[Member]:
    if tarfile.is_tarfile(path):
        yield from _tar_members(path)
    elif zipfile.is_zipfile(path):
        yield from _zip_members(path)
    elif path.lower().endswith(".gz"):
        with gzip.open(path) as content:
            yield Member(Path(path).stem, content, mode=os.stat(path).st_mode)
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
                raise _escapes(entry.name) from None
            link = entry.linkname if entry.issym() else None
            yield Member(entry.name, content, link, entry.mode, entry.mtime, entry.size)


def _zip_members(path: str) -> Iterator[Member]:
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            name, mode = entry.filename.replace("\\", "/"), entry.external_attr >> 16
            if name.endswith("/"):
                yield Member(name, mode=mode or 0o755)
                continue
            with archive.open(entry) as content:
                if stat.S_ISLNK(mode):
                    yield Member(name, link=os.fsdecode(content.read(4096)))
                else:
                    changed = time.mktime((*entry.date_time, 0, 0, -1))
                    yield Member(name, content, None, mode or 0o644, changed, entry.file_size)


def _stage(members: Iterator[Member], staging: Path) -> int:
    """Links are made last, so that nothing is ever written through one."""
    links: dict[Path, Member] = {}
    count = 0
    for member in members:
        name = PurePosixPath(member.name)
        if name.is_absolute() or ".." in name.parts:
            raise _escapes(member.name)
        path = staging / name
        (path.parent if member.content or member.link else path).mkdir(parents=True, exist_ok=True)
        if member.link:
            links[path] = member
        elif member.content:
            _write(path, member, member.content)
            count += 1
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


def _check_links(moves: list[tuple[Path, Path]], target: Path) -> None:
    """A link must stay inside both among the archive's own links, and among those that the target has."""
    for staged, final in moves:
        staging = staged.parents[len(final.relative_to(target).parts) - 1]
        for path in [staged] if staged.is_symlink() else staged.rglob("*"):
            if path.is_symlink():
                name = path.relative_to(staging)
                in_target = target / name.parent / path.readlink()
                if not (is_inside(str(path), str(staging)) and is_inside(str(in_target), str(target))):
                    raise _escapes(str(name), "if you trust the archive, `tar -xf` or `unzip` keeps such a link")


def _escapes(name: str, hint: str | None = None) -> Failure:
    return Failure(f"{name} in the archive points outside the destination, so nothing was unpacked", hint)


if __name__ == "__main__":
    run(unpack)
