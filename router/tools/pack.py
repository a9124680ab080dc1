"""Making archives."""

import bz2
import gzip
import lzma
import os
import shutil
import stat
import tarfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO

from router.tools import output
from router.tools.matching import is_under
from router.tools.program import Failure, run
from router.tools.targets import is_folder, mode_like, name_of, new_file, taken

TAR_COMPRESSION = {"tar": "", "tar.gz": "gz", "tgz": "gz", "tar.bz2": "bz2", "tar.xz": "xz"}
COMPRESSORS: dict[str, Callable[..., Any]] = {"gz": gzip.open, "bz2": bz2.open, "xz": lzma.open}
FORMATS = ("zip", *TAR_COMPRESSION, *COMPRESSORS)
OTHER_FORMATS = (".7z", ".rar", ".zst")

Member = tuple[str, str]
"""A path, and its name in the archive."""


def pack(
    *paths: str,
    to: str | None = None,
    format: str | None = None,
    exclude: list[str] | None = None,
    preview: bool = False,
) -> None:
    roots = [(os.path.realpath(path), name_of(path)) for path in paths]
    if len({name for _, name in roots}) < len(roots):
        raise Failure("two of them have the same name", "pack the folder that holds both")
    # As with gzip, one compressed file goes beside its original.
    beside = os.path.dirname(paths[0]) if format in COMPRESSORS else ""
    stem = roots[0][1] if len(roots) == 1 else "archive"
    if preview:
        return output.line(f"it will make {_target(roots, to or beside or '.', format, stem)[0]}")
    return write(roots, to or beside or ".", format, stem, exclude or ())


def _target(roots: list[Member], destination: str, format: str | None, stem: str) -> tuple[str, str]:
    """The archive's path and its format. The destination's ending decides that."""
    folder = is_folder(destination)
    ending = None if folder else next((kind for kind in FORMATS if destination.lower().endswith(f".{kind}")), None)
    kind = ending or format or "zip"
    if kind not in FORMATS or (ending is None and destination.lower().endswith(OTHER_FORMATS)):
        raise Failure(f"{destination} is a kind of archive that can't be made here", f"use .{', .'.join(FORMATS)}")
    if kind in COMPRESSORS and len(roots) == 1 and os.path.isdir(roots[0][0]) and not ending:
        kind = f"tar.{kind}"
    if kind in COMPRESSORS and (len(roots) > 1 or os.path.isdir(roots[0][0])):
        raise Failure(f"a .{kind} holds one file, and no folder", f"use .tar.{kind}")
    target = destination if ending else f"{destination}.{kind}"
    target = os.path.join(destination, f"{stem}.{kind}").removeprefix("./") if folder else target
    if os.path.lexists(target):
        raise taken(target)
    return target, kind


def write(roots: list[Member], destination: str, format: str | None, stem: str, exclude: Sequence[str] = ()) -> None:
    target, kind = _target(roots, destination, format, stem)
    members = [member for root in roots for member in _members(*root, exclude)]
    with new_file(target, mode_like(*(path for path, _ in members if not os.path.islink(path)))) as file:
        if kind == "zip":
            _write_zip(file, members)
        elif kind in COMPRESSORS:
            path, name = roots[0]
            packed = gzip.GzipFile(name, "wb", fileobj=file) if kind == "gz" else COMPRESSORS[kind](file, "wb")
            with open(path, "rb") as original, packed:
                shutil.copyfileobj(original, packed)
        else:
            with tarfile.open(fileobj=file, mode=f"w:{TAR_COMPRESSION[kind]}") as archive:  # type: ignore[call-overload]
                for member, name in members:
                    archive.add(member, name, recursive=False)
    what = roots[0][1] if len(roots) == 1 else output.plural(len(roots), "item")
    output.line(f"packed {what} into {target} ({output.size(os.path.getsize(target))})")


def _members(path: str, name: str, exclude: Sequence[str]) -> Iterator[Member]:
    """A folder that can't be read is an error, never a gap."""
    if any(is_under(name, pattern) for pattern in exclude):
        return
    mode = os.lstat(path).st_mode
    if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode) or stat.S_ISLNK(mode)):
        output.note(f"skipped {name}: it is a socket, pipe or device")
    else:
        yield path, name
    if stat.S_ISDIR(mode):
        for child in sorted(Path(path).iterdir()):
            yield from _members(str(child), f"{name}/{child.name}", exclude)


def _write_zip(file: BinaryIO, members: list[Member]) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path, name in members:
            if name.encode(errors="replace").decode() != name:
                raise Failure(f"a zip can't hold the name {name!a}, which isn't UTF-8", "use .tar.gz")
            if os.path.islink(path):  # kept as a link, or what it points at would leak into the archive
                link = zipfile.ZipInfo(name)
                link.external_attr = os.lstat(path).st_mode << 16
                archive.writestr(link, os.fsencode(os.readlink(path)))
            else:
                archive.write(path, name)


if __name__ == "__main__":
    run(pack)
