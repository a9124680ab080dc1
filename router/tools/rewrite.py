"""Rewriting the text of one file or of many."""

import codecs
import os
import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from typing import Unpack

from router.tools import output
from router.tools.changes import BOM, Text, change, is_table, read_text, split_lines
from router.tools.charsets import encoding_of, guessed_encoding
from router.tools.matching import Files, chosen_files, compiled
from router.tools.program import Failure, run
from router.tools.report import report
from router.tools.sorting import in_order
from router.tools.targets import free_path, mode_like, name_of, new_file, read_only, replaced_file

_PATCHES, _TABLES = ("*.patch", "*.diff"), ("*.tsv", "*.tab")
_NEEDS_IT = {
    "tabs_to_spaces": ("*makefile*", "*.mk", *_TABLES, *_PATCHES),
    "spaces_to_tabs": ("*.yaml", "*.yml", "*makefile*", "*.mk", *_TABLES, *_PATCHES),
    "trim": (*_TABLES, *_PATCHES),
    "unix_endings": ("*.bat", "*.cmd", *_PATCHES),
    "windows_endings": ("*.sh", "*makefile*", "*.mk", *_PATCHES),
}
"""For each change, the files that it would break."""


def replace(
    path: str = ".",
    *,
    old: str,
    new: str = "",
    word: bool = False,
    ignore_case: bool = False,
    regex: bool = False,
    first: bool = False,
    preview: bool = False,
    **which: Unpack[Files],
) -> None:
    """Line by line, as sed does."""
    pattern = compiled([old], regex=regex, ignore_case=ignore_case, match="word" if word else None)
    template = new if regex else new.replace("\\", r"\\")

    def replaced(text: Text) -> Iterator[str]:
        is_done = False
        for line in split_lines(text.content):
            body = line.rstrip("\r\n")
            result, count = (body, 0) if is_done else pattern.subn(template, body, count=int(first))
            is_done = is_done or (first and count > 0)
            yield result + line[len(body) :]

    try:
        is_changed = _change_all(path, which, lambda text: text._replace(content="".join(replaced(text))), preview)
    except re.error as error:
        raise Failure(f"`{new}` can't be the replacement: {error.msg}") from None
    if not is_changed:
        raise Failure(
            f"`{old}` was not found, so nothing was changed", "case counts, and what git ignores is passed over"
        )


def tidy(path: str = ".", *, change: str, width: int = 4, preview: bool = False, **which: Unpack[Files]) -> None:
    edits: dict[str, Callable[[Text], str]] = {
        "unix_endings": lambda text: re.sub("\r+\n", "\n", text.content),
        "windows_endings": lambda text: re.sub("\r*\n", "\r\n", text.content),
        "trim": lambda text: re.sub(r"(?m)(?<![ \t])[ \t]++(?=\r?$)", "", text.content),
        "tabs_to_spaces": lambda text: text.content.expandtabs(width),
        "spaces_to_tabs": lambda text: re.sub(
            f"(?m)^(?: {{{width}}})+", lambda indent: "\t" * (len(indent[0]) // width), text.content
        ),
        "final_newline": lambda text: text.content + text.line_break * (text.content[-1:] not in "\n"),
        "upper": lambda text: text.content.upper(),
        "lower": lambda text: text.content.lower(),
    }

    def tidied(text: Text) -> Text:
        is_named = text.path == path or which.get("pattern", "").strip("*.")
        if not is_named and any(fnmatch(name_of(text.path).lower(), glob) for glob in _NEEDS_IT.get(change, ())):
            output.note(f"passed over {text.path}, whose whitespace has a meaning: name it to change it")
            return text
        if change == "no_bom":  # UTF-16 needs its mark
            return text._replace(mark="") if text.encoding == "utf-8" else text
        return text._replace(content=edits[change](text), is_cr_only=text.is_cr_only and "endings" not in change)

    if not _change_all(path, which, tidied, preview):
        output.note("nothing needed changing")


def sort(
    path: str,
    *,
    numeric: bool = False,
    reverse: bool = False,
    unique: bool = False,
    field: int = 0,
    to: str | None = None,
    preview: bool = False,
) -> None:
    """A table is sorted by rows. `sort -u` would also drop lines that only share a key."""
    text = read_text(path)
    if is_table(path):
        from router.tools.data.queries import Query, implied_field

        query = Query(path, exact=True)
        names = query.table.columns
        if not field and query.table.layout and (implied := implied_field(path, query.table, as_numbers=numeric)):
            field = query.table.layout.positions.index(implied - 1) + 1
        if field > len(names):
            raise Failure(f"{path} has no column {field}", f"it has {', '.join(names)}")
        by, every = names[(field or 1) - 1], list(range(len(names)))
        rows = query.saved({}, by, every, descending=reverse, unique=unique)
        return change(text, query.written(text, rows, every), preview=preview, to=to)
    given = (line.removesuffix("\n") for line in split_lines(text.content.replace("\r\n", "\n")))
    keyed = ((line, "".join(line.split()[field - 1 : field]) if field else line) for line in given)
    lines = [line + text.line_break for line in in_order(path, keyed, "numeric" if numeric else None, reverse=reverse)]
    return change(text, "".join(dict.fromkeys(lines) if unique else lines), preview=preview, to=to)


def recode(
    path: str, *, encoding: str = "utf-8", source: str | None = None, to: str | None = None, preview: bool = False
) -> None:
    """Every character is kept, or nothing is written."""
    with open(path, "rb") as file:
        data = file.read()
    source = source or _evident_encoding(path, data)
    try:
        text = data.decode(source).removeprefix(BOM)
        result = text.encode(encoding)
    except LookupError as error:
        raise Failure(str(error), "name one such as utf-8, utf-16, latin1 or cp1252") from None
    except UnicodeDecodeError as error:
        raise Failure(f"{path} is not {source}: see byte {error.start}", "say the encoding that it has") from None
    except UnicodeEncodeError as error:
        raise Failure(f"{encoding} has no `{error.object[error.start]}`, so nothing was changed") from None
    target = free_path(to, name_of(path)) if to else path
    if preview:
        if to:
            output.note(f"{target} will be a new file")
        else:
            report("change", path)
        samples = [line for line in text.splitlines() if not line.isascii()][:5]
        return output.listing(f"read as {source}, and written as {encoding}", samples)
    with new_file(target, mode_like(path)) if to else replaced_file(path) as written:
        written.write(result)
    return output.line(f"wrote {target}, from {source} to {codecs.lookup(encoding).name}")


def _evident_encoding(path: str, data: bytes) -> str:
    if (encoding := encoding_of(path)) is None:
        raise Failure(f"{path} is not text")
    if encoding == "utf-8" and not (encoding := guessed_encoding(data)):
        raise Failure(f"the encoding of {path} can't be told", "say it, as in `from gbk`")
    return encoding


def _change_all(path: str, which: Files, edit: Callable[[Text], Text], preview: bool) -> bool:
    changes = [(text, after) for text in _texts(path, which) if (after := edit(text)) != text]
    if locked := next((text.path for text, _ in changes if not os.access(text.path, os.W_OK)), None):
        raise read_only(locked)
    for before, after in changes:
        before.rewritten(after)  # all can be written, or none is
    for before, after in changes:
        change(before, after, preview=preview)
    return bool(changes)


def _texts(path: str, which: Files) -> Iterator[Text]:
    for file in chosen_files(path, which, to_change=True):
        try:
            yield read_text(file)
        except Failure:  # a binary file is passed over, unless it is the one that was named
            if file == path:
                raise


if __name__ == "__main__":
    run(replace, tidy, sort, recode)
