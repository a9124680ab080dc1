"""Showing a change to a text file as a diff, or making it in the file's own encoding."""

import codecs
import difflib
import os
import re
import sys
from collections import Counter
from typing import NamedTuple

from router.tools import output
from router.tools.charsets import encoding_of, guessed_encoding
from router.tools.program import Failure
from router.tools.report import report
from router.tools.targets import free_path, mode_like, name_of, new_file, replaced_file

BOM = codecs.BOM_UTF8.decode()
UNKNOWN = "ascii"
"""In place of an encoding that can't be told. Its other bytes are carried through as they are."""
_STRAY, _PAIR = re.compile("[\udc80-\udcff]"), re.compile("[\udc80-\udcff][@-~]")

# A CR ends a row too: Excel on a Mac writes that, and LF only inside a cell.
_ROW = re.compile(r'(?!\Z)(?:(?<![^\r\n\t;,|]) *"(?:[^"]|"")*+"(?= *(?:[\t;,|\r\n]|\Z))|[^\r\n])*+(?:\r*\n|\r)?')


class Text(NamedTuple):
    """A file's text, without its byte order mark."""

    path: str
    content: str
    encoding: str = "utf-8"
    mark: str = ""
    is_cr_only: bool = False
    """Its lines end in CR alone. `content` has LF for each, so that no tool need know."""

    @property
    def line_break(self) -> str:
        return "\r\n" if 0 < self.content.count("\r\n") == self.content.count("\n") else "\n"

    def encoded(self, content: str) -> bytes:
        content = re.sub("\r?\n", "\r", content) if self.is_cr_only else content
        try:
            return content.encode(self.encoding, "surrogateescape")
        except UnicodeEncodeError as error:
            raise self._not_utf_8(f"can't take `{error.object[error.start]}`") from None

    def rewritten(self, after: "Text") -> bytes:
        """In an unknown encoding, a byte that looks like a letter may be the second half of a character."""
        if self.encoding == UNKNOWN:
            strays = _lost(_STRAY, self, after)
            if any(pair[0] not in strays for pair in _lost(_PAIR, self, after)):
                raise self._not_utf_8("this would cut one of its characters in two")
        return self._replace(is_cr_only=after.is_cr_only).encoded(after.mark + after.content)

    def _not_utf_8(self, trouble: str) -> Failure:
        return Failure(f"{self.path} isn't UTF-8, and {trouble}", f"`router convert {self.path} to utf-8` comes first")


def read_text(path: str) -> Text:
    if encoding := encoding_of(path):
        with open(path, "rb") as file:
            data = file.read()
        try:
            if encoding == "utf-8":
                content = data.decode(encoding := guessed_encoding(data) or UNKNOWN, "surrogateescape")
            else:
                content = data.decode(encoding)
        except UnicodeError:
            content = "\0"
        if not re.search("\0" if encoding.startswith("utf") else "[\0-\6\x10-\x19]", content):
            is_cr_only = "\r" in content and "\n" not in content
            content = content.replace("\r", "\n") if is_cr_only else content
            return Text(path, content.removeprefix(BOM), encoding, BOM * content.startswith(BOM), is_cr_only)
    raise Failure(f"{path} is not text")


def split_lines(content: str) -> list[str]:
    """With their line breaks. `str.splitlines` would also cut at a form feed."""
    return re.findall(r"[^\n]*\n|[^\n]+", content)


def is_table(path: str) -> bool:
    return path.lower().endswith((".csv", ".tsv"))


def split_rows(text: Text) -> list[str]:
    """Like `split_lines`, but a table's quoted cell holds its lines together."""
    return _ROW.findall(text.content) if is_table(text.path) else split_lines(text.content)


def write_new(path: str, content: str, *, preview: bool = False) -> None:
    if preview:
        return _print_new(path, content)
    with new_file(path) as file:
        file.write(content.encode(errors="surrogateescape"))
    return output.line(f"wrote {path}")


def change(before: Text, after: Text | str, *, preview: bool, to: str | None = None, context: int = 3) -> None:
    """`to` is a new file that gets the result, while the old one stays."""
    after = before._replace(content=after) if isinstance(after, str) else after
    path, data = before.path, before.rewritten(after)
    if to and not (os.path.exists(to) and os.path.realpath(to) == os.path.realpath(path)):
        target = free_path(to, name_of(path))
        if preview:
            return _print_new(target, after.content)
        with new_file(target, mode_like(path)) as file:
            file.write(data)
        return output.line(f"wrote {target}")
    if after == before:
        return output.note(f"nothing to change in {path}")
    if os.stat(path).st_nlink > 1:
        output.note(f"{path} is a hard link: the file's other names keep the old text")
    if preview:
        report("change", path)
        # New line endings change every line.
        old = before.content if before.is_cr_only == after.is_cr_only else before.content.replace("\n", "\r\r\n")
        return _print_diff(path, before.mark + old, after.mark + after.content, context)
    with replaced_file(path) as file:
        file.write(data)
    return output.line(f"changed {path}")


def _lost(pattern: re.Pattern[str], before: Text, after: Text) -> Counter[str]:
    return Counter(pattern.findall(before.content)) - Counter(pattern.findall(after.content))


def _print_new(path: str, content: str) -> None:
    _print_diff(path, "", content)
    output.note(f"{path} will be a new file")


def _print_diff(path: str, before: str, after: str, context: int = 3) -> None:
    lines = difflib.unified_diff(split_lines(before), split_lines(after), path, path, n=context)
    sys.stdout.writelines(line.rstrip("\r\n") + "\n" for line in lines)
