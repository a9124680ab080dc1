"""Showing a change to a text file as a diff, or making it."""

import codecs
import difflib
import os
import re
import sys
from typing import NamedTuple

from router.tools import output
from router.tools.charsets import encoding_of
from router.tools.program import Failure
from router.tools.report import report
from router.tools.targets import free_path, mode_like, name_of, new_file, replaced_file

BOM = codecs.BOM_UTF8.decode()


class Text(NamedTuple):
    """A file's text, without its byte order mark. Bytes that aren't UTF-8 are carried through as they are."""

    path: str
    content: str
    encoding: str = "utf-8"
    mark: str = ""

    @property
    def line_break(self) -> str:
        return "\r\n" if 0 < self.content.count("\r\n") == self.content.count("\n") else "\n"

    def encoded(self) -> bytes:
        return (self.mark + self.content).encode(self.encoding, "surrogateescape")


def read_text(path: str) -> Text:
    if encoding := encoding_of(path):
        with open(path, "rb") as file:
            try:
                content = file.read().decode(encoding, "surrogateescape" if encoding == "utf-8" else "strict")
            except UnicodeError:
                content = "\0"
        if "\0" not in content:
            return Text(path, content.removeprefix(BOM), encoding, BOM * content.startswith(BOM))
    raise Failure(f"{path} is not text")


def split_lines(content: str) -> list[str]:
    """With their line breaks. `str.splitlines` would also cut at a form feed."""
    return re.findall(r"[^\n]*\n|[^\n]+", content)


def change(before: Text, after: Text | str, *, preview: bool, to: str | None = None) -> None:
    """`to` is a new file that gets the result, while the old one stays."""
    after = before._replace(content=after) if isinstance(after, str) else after
    if to and os.path.realpath(to) != os.path.realpath(before.path):
        if preview:
            return print_diff(to, "", after.content)
        with new_file(target := free_path(to, name_of(before.path)), mode_like(before.path)) as file:
            file.write(after.encoded())
        return output.line(f"wrote {target}")
    if after == before:
        return output.note(f"nothing to change in {before.path}")
    if preview:
        report("change", before.path)
        return print_diff(before.path, before.mark + before.content, after.mark + after.content)
    with replaced_file(before.path) as file:
        file.write(after.encoded())
    return output.line(f"changed {before.path}")


def print_diff(path: str, before: str, after: str) -> None:
    lines = difflib.unified_diff(split_lines(before), split_lines(after), path, path)
    sys.stdout.writelines(line.rstrip("\r\n") + "\n" for line in lines)
