"""The files that these programs leave out when they run for a model or another program."""

import errno
import os
import sys
from functools import cache, lru_cache
from typing import Any

from router.tools.output import note

VARIABLE = "ROUTER_WITHHELD"
"""Names a file of real paths, separated by NULs. A folder among them stands for all that it holds."""
NOTICE = "Any files that are hidden, ignored by git or named like secrets are left out."
"""Said whether or not there are any, so that it tells nothing of them."""


@cache
def _listed() -> frozenset[str]:
    if not (listing := os.environ.get(VARIABLE)):
        return frozenset()
    with open(listing, "rb") as file:
        return frozenset(os.fsdecode(file.read()).split("\0")) - {""}


@cache
def announce() -> bool:
    """For an answer about a folder's files. Says once that it may lack some, and returns whether it may."""
    if is_confined := bool(os.environ.get(VARIABLE)):
        note(NOTICE)
    return is_confined


def is_withheld(path: str) -> bool:
    if not _listed():
        return False
    folder, name = os.path.split(path)
    real, is_inside = _folder(folder)
    return is_inside or os.path.join(real, name) in _listed()


@lru_cache(maxsize=1024)
def _folder(path: str) -> tuple[str, bool]:
    real = above = os.path.realpath(path)
    while above != "/" and above not in _listed():
        above = os.path.dirname(above)
    return real, above != "/"


def refuse_to_open() -> None:
    """For a program that comes to such a file by some way other than `walk`."""

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | bytes | os.PathLike):
            path = os.fsdecode(arguments[0])
            # This Python's own modules may be in the project's `.venv`.
            if not path.startswith((sys.prefix + "/", sys.base_prefix + "/lib")) and is_withheld(path):
                raise PermissionError(errno.EACCES, "it is withheld", path)

    if _listed():
        sys.addaudithook(audit)
