"""Choosing and creating a new file, never in another's place."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from router.tools.program import Failure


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
    """The destination, or `name` inside it if it is a folder. The folders on the way are made."""
    target = os.path.join(destination, name).removeprefix("./") if is_folder(destination) else destination
    if os.path.lexists(target):
        raise taken(target)
    os.makedirs(os.path.dirname(target) or ".", exist_ok=True)
    return target


@contextmanager
def new_file(path: str, mode: int = 0o666) -> Iterator[BinaryIO]:
    """A file that didn't exist, and is removed again unless it is written whole."""
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
    except FileExistsError:
        raise taken(path) from None
    try:
        with open(descriptor, "wb") as file:
            yield file
    except BaseException:
        os.unlink(path)
        raise


def mode_like(source: str) -> int:
    """What is made from a private file is private too."""
    return os.stat(source).st_mode & 0o666 | 0o600
