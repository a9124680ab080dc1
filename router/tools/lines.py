"""Printing, deleting and adding lines of a file."""

import os
import sys
from collections.abc import Iterator

from router.tools import output
from router.tools.changes import change, is_table, read_text, split_lines, split_rows, write_new
from router.tools.matching import compiled
from router.tools.program import Failure, run

COMMENT_MARKS = ("#", "//", ";", "-- ")


def between(
    path: str,
    *,
    first: str | None = None,
    last: str | None = None,
    line: int = 0,
    start: int = 1,
    end: int = 0,
    skip: int = 0,
    skip_last: int = 0,
    every: int = 1,
    tail: int = 0,
) -> None:
    lines = split_lines(read_text(path).content)[(line or start) - 1 : line or end or None]
    top = _index_of(first, lines, path) if first else 0
    bottom = _index_of(last, lines, path, top + bool(first)) + 1 if last else len(lines)
    sys.stdout.writelines(lines[top + skip : max(0, bottom - skip_last)][every - 1 :: every][-tail:])


def delete(
    path: str,
    *,
    text: str | None = None,
    match: str | None = None,
    line: int | None = None,
    end: int | None = None,
    first: int = 0,
    last: int = 0,
    which: str | None = None,
    keep: bool = False,
    ignore_case: bool = False,
    regex: bool = False,
    to: str | None = None,
    preview: bool = False,
) -> None:
    """A line must meet everything that is said."""
    before = read_text(path)
    lines = split_rows(before)
    bodies = [one.rstrip("\r\n") for one in lines]
    choices: list[set[int]] = []
    if text is not None:
        pattern = compiled([text], regex=regex, ignore_case=ignore_case, match=match)
        choices.append({index for index, body in enumerate(bodies) if pattern.search(body)})
    if line or end:
        choices.append(set(range(_rows_in((line or 1) - 1, lines), min(_rows_in(end or line or 0, lines), len(lines)))))
    if first or last:
        choices.append({index for index in range(len(lines)) if index < first or index >= len(lines) - last})
    if which in {"blank", "duplicate", "comment"}:
        choices.append(set(_of_kind(which, bodies)))
    if not (choices or which):
        raise Failure("no lines were named", "say their text or their numbers")
    chosen = sorted(set.intersection(*choices)) if choices else list(range(len(lines)))
    if which in {"first", "last"} and not (first or last):
        chosen = chosen[:1] if which == "first" else chosen[-1:]
    if not chosen and (keep or which in {None, "first", "last"}):
        raise Failure(f"{path} has no such line, so nothing was changed")
    marked = set(chosen)
    if text is not None and is_table(path) and not (line or end or first or last):
        from router.tools.data.tables import head_of

        head = set(range(_rows_in(head_of(path).lines, lines)))  # it stays, unless it alone is meant
        marked = marked | head if keep else marked - head or marked
    change(before, "".join(one for index, one in enumerate(lines) if (index in marked) == keep), preview=preview, to=to)


def add(
    path: str,
    *,
    text: str = "",
    top: bool = False,
    line: int | None = None,
    after_line: int | None = None,
    after: str | None = None,
    before: str | None = None,
    once: bool = False,
    preview: bool = False,
) -> None:
    if not os.path.lexists(path):
        return write_new(path, f"{text}\n", preview=preview)
    old = read_text(path)
    lines = split_rows(old)
    if once and text in (one.rstrip("\r\n") for one in lines):
        return output.note(f"{path} has that line already")
    if after or before:
        index = _index_of(after or before or "", lines, path) + bool(after)
    else:
        above = _top_for(text, path) if top else line - 1 if line else after_line
        index = len(lines) if above is None else _rows_in(above, lines)
    if index > len(lines):
        raise Failure(f"{path} has only {output.plural(len(split_lines(old.content)), 'line')}")
    added = old.line_break * (index > 0 and not lines[index - 1].endswith(("\r", "\n"))) + text + old.line_break
    if preview or index < len(lines):
        return change(old, "".join([*lines[:index], added, *lines[index:]]), preview=preview)
    with open(path, "ab") as log:  # not replaced, since another program may be writing to it
        log.write(old.encoded(added))
    return output.line(f"changed {path}")


def _top_for(text: str, path: str) -> int:
    """How many lines stay above it. A table's new row goes below the header, but a title or a comment doesn't."""
    if not is_table(path) or text.startswith(("# ", "sep=")):
        return 0
    from router.tools.data.tables import DELIMITERS, head_of

    head = head_of(path)
    if not head.lines or (set(head.columns) & set(DELIMITERS) and not set(text) & set(DELIMITERS)):
        return 0
    output.note("it goes below the header: say line 1 to put it above")
    return head.lines


def _rows_in(count: int, rows: list[str]) -> int:
    """How many rows the first lines make. A number always counts lines, as an editor shows them."""
    for index, row in enumerate(rows):
        if count <= index:
            break
        if (count := count - row.count("\n", 0, -1)) <= index:
            raise Failure("that would cut through a quoted cell of several lines", "name the whole row, or its text")
    return count


def _of_kind(kind: str, bodies: list[str]) -> Iterator[int]:
    firsts: dict[str, int] = {}
    for index, body in enumerate(bodies):
        is_blank = not body.strip()
        if kind == "blank":
            is_one = is_blank
        elif kind == "duplicate":
            is_one = not is_blank and firsts.setdefault(body, index) != index
        else:
            is_one = body.lstrip().startswith(COMMENT_MARKS) and not body.startswith(("#!", "#include", "#define"))
        if is_one:
            yield index


def _index_of(text: str, lines: list[str], path: str, start: int = 0) -> int:
    if (found := next((index for index in range(start, len(lines)) if text in lines[index]), None)) is None:
        raise Failure(f"no line of {path} contains `{text}`")
    return found


if __name__ == "__main__":
    run(between, delete, add)
