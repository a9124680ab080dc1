"""Measuring, tallying, picking and ordering the lines of text files."""

import os
import random
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

from router.tools import output
from router.tools.charsets import OR_WINDOWS, encoding_of, guessed_encoding
from router.tools.program import Failure, run
from router.tools.sorting import in_order
from router.tools.walk import lines_of, require_text, source_files_in

DELIMITERS = {"comma": ",", "tab": "\t", "colon": ":", "semicolon": ";", "pipe": "|", "space": " "}

# Chinese and Japanese put no spaces between words, so each character counts as one, as in a word processor.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\s{_UNSPACED}\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f]+")
_STARTS_AS_NUMBER = re.compile(r"[-+−(\"$€£¥.,\s]*\d")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:).*?\n---$", re.DOTALL | re.MULTILINE)


def words(path: str, *, characters: bool = False) -> None:
    """Of a folder: each text file that git doesn't ignore, and their sum."""
    is_folder, total = os.path.isdir(path), 0
    for file in filter(encoding_of, source_files_in(path)) if is_folder else [path]:
        text = _read(file)
        total += (count := len(text if characters else _WORD.findall(text)))
        output.line(f"{count} {file}")
    if is_folder:
        output.line(f"{total} total")


def lines(path: str, *, only: str | None = None) -> None:
    """Unlike `wc -l`, this counts a last line that has no line break."""
    with open(path, "rb") as file:
        every: Iterable[str | bytes] = lines_of(path) if encoding_of(path, padded=True) else file
        output.line(f"{sum(only is None or (not line.strip()) == (only == 'blank') for line in every)} {path}")


def sorted_(
    path: str,
    *,
    order: str | None = None,
    reverse: bool = False,
    unique: bool = False,
    field: int = 0,
    delimiter: str | None = None,
    count: int | None = None,
) -> None:
    if _is_table(path, None) and order not in {"ignore_case", "length"}:
        from router.tools.data.cells import are_versions
        from router.tools.data.queries import implied_field
        from router.tools.data.tables import SAMPLE_LINES, Table, read_table

        try:
            table = read_table(path, delimiter=DELIMITERS.get(delimiter or ""), errors=_errors(path))
            table = table._replace(rows=list(islice(table.rows, SAMPLE_LINES)))
        except Failure:  # lines that make no table can still be sorted
            table = Table([], [])
        field = field or implied_field(path, table, as_numbers=order in {"numeric", "size", "version"})
        for index, place in enumerate(table.layout.positions if table.layout else ()):
            if place + 1 == (field or 1) and are_versions(table.columns[index], (row[index] for row in table.rows)):
                order = "version"
    head, keyed = _keyed(path, field, delimiter)
    ordered: Iterable[str] = in_order(path, keyed, order, reverse=reverse)
    if unique:
        same = str.casefold if order == "ignore_case" else str
        ordered = {same(line): line for line in ordered}.values()
    _print(chain(head, islice(ordered, count)))


def unique(
    path: str, *, only: str | None = None, count: bool = False, field: int = 0, delimiter: str | None = None
) -> None:
    head, keyed = _keyed(path, field, delimiter)
    tally = Counter(key for _, key in keyed)
    chosen = [item for item, number in tally.items() if only is None or (number > 1) == (only == "repeated")]
    _print([str(len(chosen))] if count else chosen if field or not chosen else [*head, *chosen])


def frequency(
    path: str,
    *,
    of: str | None = None,
    field: int = 0,
    delimiter: str | None = None,
    count: int | None = None,
    rarest: bool = False,
) -> None:
    from router.tools.search import values_in

    items = (key for _, key in _keyed(path, field, delimiter)[1])
    if of:
        shape = re.compile(f"[{_UNSPACED}]|\\w+(?:['’]\\w+)*")
        find = partial(values_in, what="ips") if of == "ips" else shape.findall
        items = (found for item in items for found in find(item.lower()))
    tally = Counter(items).most_common()
    _print(f"{number:7} {item}" for item, number in (tally[::-1] if rarest else tally)[:count])


def columns(
    path: str,
    *,
    field: int = 0,
    second: int = 0,
    to: int = 0,
    last: bool = False,
    characters: int = 0,
    delimiter: str | None = None,
) -> None:
    from router.tools.data.writing import as_lines

    if not (field or last):
        return _print(line[:characters] for line in _bodies(path))
    numbers = [*range(field, max(field, to) + 1), second]
    separator, records = _records(path, delimiter)

    def picked(cells: list[str]) -> str:
        some = [_cell(cells, number) for number in numbers if number] + cells[-1:] * last
        is_quoted = len(some) > 1 and _is_table(path, delimiter)
        return (next(as_lines([some], separator, "")) if is_quoted else separator.join(some))[: characters or None]

    return _print(picked(cells) for _, cells in records)


def common(first: str, second: str, *, missing: bool = False) -> None:
    others = set(_bodies(second))
    _print(line for line in _bodies(first) if (line in others) != missing)


def rearrange(path: str, *, how: str, count: int | None = None, delimiter: str = "space") -> None:
    lines = _bodies(path)
    head = list(islice(lines, _head_rows(path) if how in ("reversed", "shuffled") else 0))
    result: Iterable[str] = lines
    if how == "reversed":
        result = reversed(list(result))
    elif how == "shuffled":
        random.shuffle(result := list(result))
    elif how == "joined":
        return _print([DELIMITERS[delimiter].join(islice(result, count))])
    else:
        marks = ("#", ";", "//") if how == "without_comments" else ()
        result = (line for line in result if line.strip() and not line.lstrip().startswith(marks))
    return _print(chain(head, islice(result, count)))


def total(path: str, *, function: str, field: int = 0, delimiter: str | None = None) -> None:
    """Exact, which awk's floats aren't. Words are left out, but nothing that starts like a number."""
    from router.tools.data.cells import are_versions, figure, read_number, require_one_unit
    from router.tools.data.columns import decimal_marks, without_total
    from router.tools.data.queries import FUNCTIONS, implied_field
    from router.tools.data.tables import Table, read_table

    if path.lower().endswith((".csv", ".tsv")):
        table = read_table(path, delimiter=DELIMITERS.get(delimiter or ""), errors=_errors(path))
        places = table.layout.positions if table.layout else []
        if table.layout and (table.layout.head or len(list(islice(table.rows, 2))) > 1):  # one bare row is a list
            field = field or implied_field(path, table, as_numbers=True)
        chosen = [index for index, place in enumerate(places) if field in (0, place + 1)]
        if len(chosen) == 1 and are_versions(name := table.columns[chosen[0]], (row[chosen[0]] for row in table.rows)):
            raise Failure(f"{name} holds versions, which aren't decimals", "sort by it instead")
    else:
        separator, records = _records(path, delimiter)
        rows = [cells for _, cells in records if cells]
        width = max(map(len, rows), default=0)
        table = Table([], [cells + [""] * (width - len(cells)) for cells in rows], separator)
        is_grid = len(rows) > 1 and all(len(cells) == width for cells in rows)
        if not field and is_grid and not any(map(_STARTS_AS_NUMBER.match, rows[0])):  # a table, with its header
            field = implied_field(path, Table(rows[0], rows[1:]), as_numbers=True)
        chosen = [index for index in range(width) if field in (0, index + 1)]
    cells = [cell for row in without_total(table).rows for index in chosen if (cell := row[index].strip(" ;"))]
    # Below a column's name, even `USD 5` is meant to count.
    names = 0 if table.layout else 1
    figures = [
        re.sub(r"^0+(?=\d)|[,.]$", "", cell)
        for at, cell in enumerate(cells)
        if _STARTS_AS_NUMBER.match(cell) or (field and at >= names and re.search(r"\d", cell))
    ]
    where = f"column {field}" if field else "the text"
    if not figures:
        raise Failure(f"{path} has no numbers in {where}")
    [mark] = decimal_marks(path, Table([where], [[cell] for cell in figures], table.delimiter))
    numbers = []
    for cell in figures:
        if (number := read_number(cell, mark)) is None:
            hint = "write all the numbers in one way, without units, or say their column and delimiter"
            raise Failure(f"{path} holds `{cell}`, which can't be read as a number", hint)
        numbers.append(number)
    require_one_unit(where, figures)
    if others := len(cells) - len(numbers):
        output.note(f"left out {output.plural(others, 'value')} with no number")
    print(figure(FUNCTIONS[function](numbers)))


def outline(path: str) -> None:
    from itertools import pairwise

    from markdown_it import MarkdownIt

    tokens = MarkdownIt().disable("inline").parse(_FRONT_MATTER.sub("", _read(path)))
    headings = [(int(tag.tag[1]), text.content) for tag, text in pairwise(tokens) if tag.type == "heading_open"]
    if not headings:
        output.note(f"{path} has no headings")
    top = min((level for level, _ in headings), default=1)
    for level, title in headings:
        output.line("  " * (level - top) + " ".join(title.split()))


def _errors(path: str) -> str:
    """How to read what isn't UTF-8. The bytes of an encoding that can't be told go out as they came."""
    with open(path, "rb") as file:
        return OR_WINDOWS if guessed_encoding(file.read(1024**2)) == "cp1252" else "surrogateescape"


def _lines(path: str) -> Iterator[str]:
    require_text(path)
    return lines_of(path, _errors(path) if encoding_of(path, padded=True) == "utf-8" else OR_WINDOWS)


def _bodies(path: str) -> Iterator[str]:
    if _is_table(path, None):
        return (line for line, _ in _records(path, None)[1])
    return (line.rstrip("\r\n") for line in _lines(path))


def _is_table(path: str, delimiter: str | None) -> bool:
    """Whether quotes may hold a cell together."""
    return path.lower().endswith((".csv", ".tsv")) or delimiter in {"comma", "semicolon"}


def _records(path: str, delimiter: str | None) -> tuple[str, Iterator[tuple[str, list[str]]]]:
    """What separates the fields, and each line with its fields. A quoted cell may go on for several lines."""
    separator = DELIMITERS[delimiter] if delimiter else None
    if not _is_table(path, delimiter):
        return separator or " ", ((line, line.split(separator)) for line in _bodies(path))
    from router.tools.data.tables import read_cells

    return read_cells(path, separator, _errors(path))


def _cell(cells: list[str], number: int) -> str:
    return "".join(cells[number - 1 : number]).strip()


def _head_rows(path: str) -> int:
    if not _is_table(path, None):
        return 0
    from router.tools.data.tables import head_of

    return head_of(path).rows


def _keyed(path: str, field: int, delimiter: str | None) -> tuple[list[str], Iterator[tuple[str, str]]]:
    """A table's header, and each other line with one of its fields, or for 0 with itself."""
    if field:
        keyed = ((line, _cell(cells, field)) for line, cells in _records(path, delimiter)[1])
    else:
        keyed = ((line, line) for line in _bodies(path))
    return [line for line, _ in islice(keyed, _head_rows(path))], keyed


def _print(texts: Iterable[str]) -> None:
    on_terminal = output.on_terminal()
    lines = (f"{output.visible(text.expandtabs()) if on_terminal else text}\n" for text in texts)
    if not (first := next(lines, "")) and on_terminal:
        output.note("no lines to show")
    sys.stdout.writelines(chain([first], lines))


def _read(path: str) -> str:
    return "".join(_lines(path)).replace("\r\n", "\n")


if __name__ == "__main__":
    run(words, lines, sorted_, unique, frequency, columns, common, rearrange, total, outline)
