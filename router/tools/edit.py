"""Writing and editing text files. The texts come in variables, which keeps them out of the list of processes."""

import difflib
import os
import shutil
import sys
import tempfile

from router.tools import output
from router.tools.program import Failure, run
from router.tools.targets import new_file


def create(path: str, *, preview: bool = False) -> None:
    content = os.environ.get("NEW_TEXT", "")
    if preview:
        return _print_diff(path, "", content)
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    with new_file(path) as file:
        file.write(content.encode(errors="surrogateescape"))
    return output.line(f"wrote {path}")


def overwrite(path: str, *, preview: bool = False) -> None:
    before = _read(path)
    _change(path, before, _in_style_of(before, os.environ.get("NEW_TEXT", "")), preview)


def replace(path: str, *, preview: bool = False) -> None:
    before = _read(path)
    old = _passage(path, before, os.environ.get("OLD_TEXT", ""))
    _change(path, before, before.replace(old, _in_style_of(before, os.environ.get("NEW_TEXT", ""))), preview)


def locate(path: str, old: str) -> None:
    """Succeeds if `replace` would know where."""
    _passage(path, _read(path), old)


def _passage(path: str, text: str, old: str) -> str:
    old = _in_style_of(text, old)
    if not old or old not in text:
        raise Failure(f"{path} doesn't contain the text to replace", "quote it exactly, with its indentation")
    if text.find(old) != text.rfind(old):
        raise Failure(f"{path} contains the text to replace more than once", "quote more of what surrounds it")
    return old


def _in_style_of(original: str, text: str) -> str:
    """With the line breaks of a file that has Windows' throughout."""
    is_windows = 0 < original.count("\r\n") == original.count("\n")
    return text.replace("\r\n", "\n").replace("\n", "\r\n") if is_windows else text


def _read(path: str) -> str:
    """Bytes that aren't UTF-8 are carried through as they are."""
    with open(path, encoding="utf-8", errors="surrogateescape", newline="") as file:
        text = file.read()
    if "\0" in text:
        raise Failure(f"{path} is not UTF-8 text")
    return text


def _change(path: str, before: str, after: str, preview: bool) -> None:
    if preview:
        return _print_diff(path, before, after)
    target = os.path.realpath(path)
    if not os.access(target, os.W_OK):
        raise Failure(f"{path} is read-only")
    # Written beside it and renamed, so that a full disk or Ctrl-C leaves the old file whole.
    descriptor, temporary = tempfile.mkstemp(dir=os.path.dirname(target), prefix=".edit-")
    try:
        with open(descriptor, "wb") as file:
            file.write(after.encode(errors="surrogateescape"))
        shutil.copymode(target, temporary)
        os.replace(temporary, target)
    except BaseException:
        os.unlink(temporary)
        raise
    return output.line(f"changed {path}")


def _print_diff(path: str, before: str, after: str) -> None:
    lines = difflib.unified_diff(before.splitlines(keepends=True), after.splitlines(keepends=True), path, path)
    sys.stdout.writelines(line.rstrip("\r\n") + "\n" for line in lines)


if __name__ == "__main__":
    run(create, overwrite, replace, locate)
