"""Writing files whole or not at all: beside their place first, under a hidden name."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from operator import and_
from typing import BinaryIO

from router.tools.program import Failure
from router.tools.report import report, uninterrupted


def is_folder(destination: str) -> bool:
    return destination.endswith("/") or os.path.isdir(destination)


def name_of(path: str) -> str:
    return os.path.basename(os.path.abspath(path))


def is_inside(path: str, folder: str) -> bool:
    folder = os.path.realpath(folder)
    return os.path.commonpath([os.path.realpath(path), folder]) == folder


def taken(path: str) -> Failure:
    return Failure(f"{path} already exists, and nothing was overwritten", "choose another name, or move it away first")


def free_path(destination: str, name: str) -> str:
    """The destination, or `name` inside it if it is a folder."""
    target = os.path.join(destination, name).removeprefix("./") if is_folder(destination) else destination
    if os.path.lexists(target):
        raise taken(target)
    return target


def make_folders(path: str) -> None:
    if path and not os.path.isdir(path):
        make_folders(os.path.dirname(path.rstrip("/")))
        if not os.path.isdir(path):  # as `new/..` is by now
            os.mkdir(path)
            report("created", path)


@contextmanager
def staged(path: str) -> Iterator[str]:
    """A free name in the same folder. Whatever is left under it is removed."""
    temporary = os.path.join(os.path.dirname(path), f".router-{os.urandom(6).hex()}.partial")
    try:
        yield temporary
    except OSError as error:
        error.filename = path if error.filename in (None, temporary) else error.filename
        raise
    finally:
        remove(temporary)


@uninterrupted()
def publish(temporary: str, path: str) -> None:
    """Gives a finished file or folder its name. A link fails where the name is taken, as a rename wouldn't."""
    if os.path.isfile(temporary) and not os.path.islink(temporary):
        with suppress(OSError):  # taken, or a file system without links
            os.link(temporary, path)
            return report("created", path)
    if os.path.lexists(path):
        raise taken(path)
    os.rename(temporary, path)
    return report("created", path)


def remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path, ignore_errors=True)
    elif os.path.lexists(path):
        os.unlink(path)


@contextmanager
def new_file(path: str, mode: int = 0o666) -> Iterator[BinaryIO]:
    """A file that didn't exist. The folders on its way are made."""
    if os.path.lexists(path):
        raise taken(path)
    make_folders(os.path.dirname(path))
    with staged(path) as temporary:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
        publish(temporary, path)


@contextmanager
def replaced_file(path: str) -> Iterator[BinaryIO]:
    """New content for a file, which keeps its mode and, where that is allowed, its owner."""
    target = os.path.realpath(path)
    if not os.access(target, os.W_OK):
        raise read_only(path)
    with staged(target) as temporary:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            yield file
        with suppress(OSError):
            os.chown(temporary, os.stat(target).st_uid, os.stat(target).st_gid)
        shutil.copymode(target, temporary)
        os.replace(temporary, target)


def read_only(path: str) -> Failure:
    return Failure(f"{path} is read-only, and nothing was changed")


def mode_like(*sources: str) -> int:
    """What is made from a private file is private too."""
    return reduce(and_, (os.stat(source).st_mode for source in sources), 0o666) | 0o600
