"""Copying, moving, trashing and hashing files."""

import os
import shutil

from router.tools import output
from router.tools.program import Failure, run
from router.tools.targets import free_path, is_inside, mode_like, name_of, new_file


def copy(source: str, destination: str) -> None:
    target = _target(source, destination)
    if os.path.isdir(source):
        _copy_folder(source, target)
    elif os.path.isfile(source):
        with open(source, "rb") as original, new_file(target, mode_like(source)) as duplicate:
            shutil.copyfileobj(original, duplicate)
        shutil.copystat(source, target)
    else:
        raise Failure(f"{source} is neither a file nor a folder")
    output.line(f"copied {source} to {target}")


def move(source: str, destination: str) -> None:
    source = source.rstrip("/") or source
    if _is_change_of_case(source, destination):
        os.rename(source, target := destination)
    else:
        _refuse_vital(source, "move")
        shutil.move(source, target := _target(source, destination))
    output.line(f"moved {source} to {target}")


def trash(*paths: str) -> None:
    from send2trash import send2trash

    paths = tuple(path.rstrip("/") or path for path in paths)
    for path in paths:
        os.lstat(path)
        _refuse_vital(path, "delete")
    for path in paths:
        if not os.path.lexists(path):  # it went with its folder
            continue
        if not os.path.exists(path):  # the trash refuses a broken link, which holds nothing but its target's name
            target = os.readlink(path)
            os.unlink(path)
            output.line(f"removed {path}, a broken link to {target}")
            continue
        try:
            send2trash(os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path)))
        except OSError as error:
            reason = error.strerror or error
            raise Failure(f"{path} can't go to the trash: {reason}", "`rm` deletes it for good") from None
        output.line(f"moved {path} to the trash")


def checksum(path: str, *, algorithm: str = "sha256") -> None:
    import hashlib

    if algorithm not in hashlib.algorithms_available:
        raise Failure(f"there is no hash function called {algorithm}", "try sha256")
    with open(path, "rb") as file:
        output.line(f"{hashlib.file_digest(file, algorithm).hexdigest()}  {path}")


def _target(source: str, destination: str) -> str:
    os.lstat(source)
    if os.path.isdir(source) and is_inside(destination, source):
        raise Failure(f"{source} can't go inside itself", "choose a destination outside it")
    return free_path(destination, name_of(source))


def _copy_folder(source: str, target: str) -> None:
    os.mkdir(target, 0o700)
    try:
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
    except BaseException as error:
        shutil.rmtree(target, ignore_errors=True)
        if not isinstance(error, shutil.Error):
            raise
        raise Failure(f"nothing was copied: {error.args[0][0][2]}") from None


def _is_change_of_case(source: str, destination: str) -> bool:
    """Where names ignore case, as on macOS, the new spelling seems taken by the file itself."""
    if source == destination or source.casefold() != destination.casefold() or not os.path.lexists(destination):
        return False
    return name_of(destination) not in os.listdir(os.path.dirname(destination) or ".")


def _refuse_vital(path: str, verb: str) -> None:
    for folder, what in ((os.path.expanduser("~"), "your home folder"), (".", "the folder that you are in")):
        if not os.path.islink(path) and is_inside(folder, path):
            raise Failure(f"that would {verb} {what}", f"name what to {verb} inside it")


if __name__ == "__main__":
    run(copy, move, trash, checksum)
