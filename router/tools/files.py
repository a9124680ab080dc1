"""Copying, moving, trashing and hashing files."""

import errno
import os
import shutil
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from router.tools import output
from router.tools.program import Failure, run
from router.tools.report import report, uninterrupted
from router.tools.targets import (
    is_folder,
    is_inside,
    make_folders,
    mode_like,
    name_of,
    new_file,
    publish,
    remove,
    staged,
    taken,
)
from router.tools.trash import report_trashed


class Transfer(NamedTuple):
    act: Callable[[str, str], None]
    done: str


def copy(*paths: str, preview: bool = False) -> None:
    transfer(_pairs(paths[:-1], paths[-1]), COPY, preview=preview)


def backup(path: str, *, dated: bool = False) -> None:
    path = os.path.relpath(os.path.abspath(path)) if name_of(path) != os.path.basename(path) else path
    transfer([(path, f"{path}{f'.{datetime.now():%Y-%m-%d-%H%M%S}' * dated}.bak")], COPY)


def move(*paths: str, rename: bool = False, preview: bool = False) -> None:
    """A rename to a bare name stays in the file's own folder. A move takes that name as `mv` does."""
    sources, destination = [path.rstrip("/") or path for path in paths[:-1]], paths[-1]
    if rename and len(sources) == 1 and "/" not in destination.rstrip("/"):
        pairs = [(sources[0], os.path.join(os.path.dirname(sources[0]), destination.rstrip("/")))]
    elif _is_change_of_case(sources[0], destination):
        pairs = [(sources[0], destination)]
    else:
        pairs = _pairs(sources, destination)
    transfer(pairs, MOVE, preview=preview)


def transfer(pairs: Sequence[tuple[str, str]], how: Transfer, *, preview: bool = False) -> None:
    """Nothing happens unless every name is free."""
    targets = set()
    for source, target in pairs:
        os.lstat(source)
        if how is MOVE:
            _refuse_vital(source, "move")
        is_respelt = how is MOVE and _is_change_of_case(source, target)
        if os.path.isdir(source) and is_inside(target, source) and not is_respelt:
            raise Failure(f"{source} can't go inside itself", "choose a destination outside it")
        if os.path.lexists(target) and not is_respelt:
            raise taken(target)
        if target in targets:
            raise Failure(f"several files would be called {target}, so nothing was changed")
        targets.add(target)
        if how is MOVE and os.path.islink(source):
            old, new = (os.path.join(os.path.dirname(one), os.readlink(source)) for one in (source, target))
            if os.path.realpath(old) != os.path.realpath(new):
                output.note(f"{source} is a relative link: once moved, it points to {new}, not {old}")
    if preview:
        heading = f"{output.plural(len(pairs), 'item')} will be {how.done}:"
        return output.listing(heading, (f"{source} -> {target}" for source, target in pairs))
    for source, target in pairs:
        make_folders(os.path.dirname(target))
        how.act(source, target)
        output.line(f"{how.done} {source} to {target}")
    return None


def touch(*paths: str, text: str | None = None, date: str | None = None) -> None:
    for path in paths:
        if text is not None or not os.path.lexists(path):
            with new_file(path) as file:
                file.write(os.fsencode(text.removesuffix("\n") + "\n") if text else b"")
            output.line(f"wrote {path}")
        if date:
            os.utime(path, (moment := datetime.fromisoformat(date).timestamp(), moment))


def trash(*paths: str, preview: bool = False) -> None:
    paths = tuple(path.rstrip("/") or path for path in paths)
    for path in paths:
        os.lstat(path)
        _refuse_vital(path, "delete")
    if preview:
        heading = f"{output.plural(len(paths), 'item')} will go to the trash:"
        for link in (path for path in paths if not os.path.exists(path)):
            report("change", link)
        return output.listing(heading, map(_for_the_trash, paths))
    from send2trash import send2trash

    for path in paths:
        if not os.path.lexists(path):  # it went with its folder
            continue
        if not os.path.exists(path):  # the trash refuses a broken link, which holds nothing but its target's name
            target = os.readlink(path)
            os.unlink(path)
            output.line(f"removed {path}, a broken link to {target}")
            continue
        whole, original = os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path)), os.lstat(path)
        try:
            with uninterrupted():
                send2trash(whole)
                report_trashed(whole, original)
        except OSError as error:
            reason = error.strerror or error
            raise Failure(f"{path} can't go to the trash: {reason}", "`rm` deletes it for good") from None
        output.line(f"moved {path} to the trash")
    return None


def checksum(path: str, *, algorithm: str = "sha256", expected: str | None = None) -> None:
    """An expected checksum tells its own algorithm, by its length."""
    import hashlib

    algorithm = {32: "md5", 40: "sha1", 64: "sha256", 128: "sha512"}.get(len(expected or ""), algorithm)
    if algorithm not in hashlib.algorithms_available:
        raise Failure(f"there is no hash function called {algorithm}", "try sha256")
    with open(path, "rb") as file:
        digest = hashlib.file_digest(file, algorithm).hexdigest()
    if expected and digest != expected.lower():
        raise Failure(f"{path} doesn't match: its {algorithm} is {digest}")
    output.line(f"{path}: OK" if expected else f"{digest}  {path}")


def _pairs(sources: Sequence[str], destination: str) -> list[tuple[str, str]]:
    if len(sources) == 1 and not is_folder(destination):
        return [(sources[0], destination)]
    return [(source, os.path.join(destination, name_of(source)).removeprefix("./")) for source in sources]


def _copy(source: str, target: str) -> None:
    if os.path.isfile(source):
        with open(source, "rb") as original, new_file(target, mode_like(source)) as duplicate:
            shutil.copyfileobj(original, duplicate)
        shutil.copystat(source, target)
    elif os.path.isdir(source):
        with staged(target) as temporary:
            os.mkdir(temporary, 0o700)
            try:
                shutil.copytree(source, temporary, symlinks=True, dirs_exist_ok=True)
            except shutil.Error as error:
                raise Failure(f"{source} was not copied: {error.args[0][0][2]}") from None
            publish(temporary, target)
    else:
        raise Failure(f"{source} is neither a file nor a folder")


def _move(source: str, target: str) -> None:
    try:
        with uninterrupted():
            os.rename(source, target)
            report("moved", source, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # On another disk: the original goes only once its copy is whole.
        if os.path.islink(source):
            os.symlink(os.readlink(source), target)
        else:
            _copy(source, target)
        remove(source)
        if os.path.lexists(source):
            raise Failure(f"{target} is whole, but some of {source} couldn't be removed") from None
        report("moved", source, target)


def _for_the_trash(path: str) -> str:
    if not os.path.exists(path):
        return f"{path} (a broken link, which the trash refuses: it is removed)"
    return f"{path}/ and all in it" if os.path.isdir(path) and not os.path.islink(path) else path


def _is_change_of_case(source: str, destination: str) -> bool:
    """Where names ignore case, as on macOS, the new spelling seems taken by the file itself."""
    if source == destination or source.casefold() != destination.casefold() or not os.path.lexists(destination):
        return False
    return name_of(destination) not in os.listdir(os.path.dirname(destination) or ".")


def _refuse_vital(path: str, verb: str) -> None:
    for folder, what in ((os.path.expanduser("~"), "your home folder"), (".", "the folder that you are in")):
        if not os.path.islink(path) and is_inside(folder, path):
            raise Failure(f"that would {verb} {what}", f"name what to {verb} inside it")


COPY, MOVE = Transfer(_copy, "copied"), Transfer(_move, "moved")

if __name__ == "__main__":
    run(copy, backup, move, touch, trash, checksum)
