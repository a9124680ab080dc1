"""Making archives."""

import gzip
import os
import shutil
import stat
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from router.tools import output
from router.tools.program import Failure, run
from router.tools.targets import free_path, is_folder, mode_like, name_of, new_file

TAR_COMPRESSION = {"tar": "", "tar.gz": "gz", "tgz": "gz", "tar.bz2": "bz2", "tar.xz": "xz"}
FORMATS = ("zip", *TAR_COMPRESSION, "gz")
OTHER_FORMATS = (".7z", ".rar", ".zst", ".bz2", ".xz")


def pack(path: str, destination: str = ".", *, format: str | None = None) -> None:
    """The destination's ending decides the format."""
    folder = is_folder(destination)
    ending = None if folder else next((kind for kind in FORMATS if destination.lower().endswith(f".{kind}")), None)
    kind = ending or format or "zip"
    if kind not in FORMATS or (ending is None and destination.lower().endswith(OTHER_FORMATS)):
        raise Failure(f"{destination} is a kind of archive that can't be made here", f"use .{', .'.join(FORMATS)}")
    if kind == "gz" and os.path.isdir(path):
        raise Failure(f"a .gz holds one file, and {path} is a folder", "use .tar.gz")
    mode = mode_like(path)
    target = free_path(destination if folder or ending else f"{destination}.{kind}", f"{name_of(path)}.{kind}")
    with new_file(target, mode) as file:
        members = _members(os.path.realpath(path), name_of(path), os.path.realpath(target))
        if kind == "zip":
            _write_zip(file, members)
        elif kind == "gz":
            with open(path, "rb") as original, gzip.GzipFile(name_of(path), "wb", fileobj=file) as packed:
                shutil.copyfileobj(original, packed)
        else:
            with tarfile.open(fileobj=file, mode=f"w:{TAR_COMPRESSION[kind]}") as archive:  # type: ignore[call-overload]
                for member, name in members:
                    archive.add(member, name, recursive=False)
    output.line(f"packed {path} into {target} ({output.size(os.path.getsize(target))})")


def _members(path: str, name: str, archive: str) -> Iterator[tuple[str, str]]:
    """Each path with its name in the archive. A folder that can't be read is an error, never a gap."""
    mode = os.lstat(path).st_mode
    if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode) or stat.S_ISLNK(mode)):
        output.note(f"skipped {name}: it is a socket, pipe or device")
    elif path != archive:
        yield path, name
    if stat.S_ISDIR(mode):
        for child in sorted(Path(path).iterdir()):
            yield from _members(str(child), f"{name}/{child.name}", archive)


def _write_zip(file: BinaryIO, members: Iterator[tuple[str, str]]) -> None:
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
