"""Writing and editing text files. The texts come in variables, which keeps them out of the list of processes."""

import os

from router.tools.changes import BOM, Text, change, read_text, write_new
from router.tools.program import Failure, run


def create(path: str, *, preview: bool = False) -> None:
    write_new(path, os.environ.get("NEW_TEXT", ""), preview=preview)


def overwrite(path: str, *, preview: bool = False) -> None:
    before = read_text(path)
    change(before, _in_style_of(before, os.environ.get("NEW_TEXT", "")), preview=preview)


def replace(path: str, *, preview: bool = False) -> None:
    before = read_text(path)
    old = _passage(before, os.environ.get("OLD_TEXT", ""))
    change(before, before.content.replace(old, _in_style_of(before, os.environ.get("NEW_TEXT", ""))), preview=preview)


def locate(path: str, old: str) -> None:
    """Succeeds if `replace` would know where."""
    _passage(read_text(path), old)


def _passage(text: Text, old: str) -> str:
    old = _in_style_of(text, old)
    if not old or old not in text.content:
        raise Failure(f"{text.path} doesn't contain the text to replace", "quote it exactly, with its indentation")
    if text.content.find(old) != text.content.rfind(old):
        raise Failure(f"{text.path} contains the text to replace more than once", "quote more of what surrounds it")
    return old


def _in_style_of(original: Text, text: str) -> str:
    """With the line breaks of a file that has Windows' throughout, and without a second byte order mark."""
    text = text.removeprefix(BOM) if original.mark else text
    return text.replace("\r\n", "\n").replace("\n", "\r\n") if original.line_break == "\r\n" else text


if __name__ == "__main__":
    run(create, overwrite, replace, locate)
