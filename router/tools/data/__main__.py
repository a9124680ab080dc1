"""Reading, querying and converting tables and documents."""

import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, Unpack

from router.tools import output
from router.tools.changes import change, read_text
from router.tools.data import paths, writing
from router.tools.data.cells import read_number
from router.tools.data.columns import STATISTICS, summaries, typed_records, without_total
from router.tools.data.documents import format_of, read_document
from router.tools.data.editing import with_key
from router.tools.data.queries import Condition, Query
from router.tools.data.tables import as_table, read_table, records_in
from router.tools.program import Failure, run
from router.tools.targets import free_path, is_folder, mode_like, name_of, new_file

ENDINGS = {
    "csv": "csv",
    "tsv": "tsv",
    "json": "json",
    "jsonl": "jsonl",
    "ndjson": "jsonl",
    "yaml": "yaml",
    "yml": "yaml",
}


def preview(path: str, *, count: int = 10) -> None:
    table = read_table(path)
    _show(path, table.columns, list(islice(table.rows, count)))


def stats(path: str) -> None:
    table = without_total(read_table(path))
    count, rows = summaries(path, table)
    print(f"{output.plural(count, 'row')}, {output.plural(len(table.columns), 'column')}")
    output.table(STATISTICS, rows, right=STATISTICS[2:], fit=True)


def select(
    path: str,
    *,
    columns: list[str] | None = None,
    sort_by: str | None = None,
    descending: bool | None = None,
    unique: bool = False,
    count: int | None = None,
    **condition: Unpack[Condition],
) -> None:
    """A pipe gets CSV, without the header where there is one column."""
    query = Query(path)
    shown = [query.column(name) for name in columns] if columns else range(len(query.table.columns))
    rows = query.rows(condition)
    if sort_by or descending is not None:
        by = shown[0] if not sort_by and len(shown) == 1 else query.column(sort_by)
        rows = iter(query.ordered(list(rows), by, descending=bool(descending)))
    rows = ([row[index] for index in shown] for row in rows)
    rows = islice(map(list, dict.fromkeys(map(tuple, rows))) if unique else rows, count)
    names = [query.table.columns[index] for index in shown]
    if (first := next(rows, None)) is None:
        output.note(f"no row of {path} matches")
    elif output.on_terminal():
        _show(path, names, [first, *rows])
    elif len(names) == 1:
        sys.stdout.writelines(f"{row[0]}\n" for row in chain([first], rows))
    else:
        sys.stdout.writelines(writing.as_lines(chain([names, first], rows), query.table.delimiter))


def save(
    path: str,
    destination: str | None = None,
    *,
    columns: list[str] | None = None,
    drop: list[str] | None = None,
    remove: bool = False,
    sort_by: str | None = None,
    descending: bool = False,
    preview: bool = False,
    **condition: Unpack[Condition],
) -> None:
    if format_of(path) != "csv" or (destination and ENDINGS.get(destination.rpartition(".")[2]) in {"json", "yaml"}):
        raise Failure("only a CSV or TSV table is saved in this way", "convert it before or after")
    if not (columns or drop or sort_by or condition) or (remove and not condition):
        raise Failure("no rows or columns were named")
    query = Query(path, exact=True)
    chosen = [query.column(name) for name in columns] if columns else range(len(query.table.columns))
    dropped = {query.column(name) for name in drop or ()}
    chosen = [index for index in chosen if index not in dropped]
    rows = query.saved(condition, sort_by, chosen, remove=remove, descending=descending)
    before = read_text(path)
    change(before, query.written(before, rows, chosen), preview=preview, to=destination)


def aggregate(
    path: str, *, function: str, column: str | None = None, group_by: str | None = None, **condition: Unpack[Condition]
) -> None:
    query = Query(path)
    index = None if function == "count" and not column else query.column(column)
    by = query.column(group_by) if group_by else None
    groups = query.grouped(query.rows(condition), by, index)

    def figure(cells: list[str]) -> str:
        if index is None or function == "count":
            return str(len(cells) if index is None else sum(map(bool, cells)))
        return query.figure(function, cells, index)

    rows = [(name, figure(cells)) for name, cells in groups.items()]
    if by is not None:
        rows.sort(key=lambda row: -(read_number(row[1], ".") or 0))
        output.table((query.table.columns[by], function), rows, right={function}, piped_headers=False)
    elif rows[0][1]:
        output.line(rows[0][1])
    else:
        raise Failure(f"no row of {path} has such a value")


def get(path: str, *, key: str, parent: str | None = None, item: int | None = None, last: bool = False) -> None:
    """Text comes without quotes, and a list of plain values one a line, as from `jq -r`."""
    document = _document(path)
    found = paths.find(
        path, document, (paths.steps_of(parent, document) if parent else []) + paths.steps_of(key, document)
    )
    if item or last:
        trail, value = found[0]
        if len(found) == 1 and isinstance(value, list):
            found = [(trail, one) for one in value]
        if not (found := found[-1:] if item is None else found[item - 1 : item]):
            raise Failure(f"{path} doesn't have that many items")
    is_mixed = len({paths.spelt(trail) for trail, _ in found}) > 1
    for trail, value in found:
        is_flat = isinstance(value, list) and value and not any(isinstance(one, dict | list) for one in value)
        for one in value if is_flat else [value]:
            text = f"{one}\n" if isinstance(one, str) else _json(path, one)
            _print([f"{paths.spelt(trail)}: " * is_mixed + text])


def keys(path: str, *, key: str | None = None, show: str | None = None) -> None:
    value: Any
    if format_of(path) == "csv" and show != "length":
        value = dict.fromkeys(read_table(path).columns)
    else:
        value = _document(path)
    if key:
        values = [found for _, found in paths.find(path, value, paths.steps_of(key, value))]
        value = values[0] if len(values) == 1 else values
    if not isinstance(value, dict | list):
        raise Failure(f"that is a single value, with no keys or items: {value}")
    if show == "length":
        print(len(value if key else records_in(value)))
    elif show == "key_count":
        print(len(paths.keys_of(value)))
    else:
        nested = (paths.spelt(trail) for trail, _ in paths.everything(value))
        for name in dict.fromkeys(nested) if show == "paths" else paths.keys_of(value):
            output.line(name)


def print_(
    path: str, *, format: str | None = None, compact: bool = False, sort_keys: bool = False, indent: int = 2
) -> None:
    format = format or {"yaml": "json" if compact else "yaml"}.get(format_of(path), "json")
    _print(_converted(path, format, None if compact else indent, sort_keys, is_file=False))


def validate(path: str) -> None:
    kind = format_of(path)
    if kind == "csv":
        sum(1 for _ in read_table(path).rows)
    else:
        read_document(path, only_syntax=True)
    output.line(f"{path} is valid {kind.upper()}")


def convert(path: str, destination: str | None = None, *, format: str | None = None) -> None:
    """With no destination, it writes beside the original, under the same name with the format's ending."""
    named = ENDINGS.get(os.path.splitext(destination or "")[1][1:].lower())
    if (format := format or named) not in ENDINGS or named not in (None, format):
        raise Failure(f"{destination or format} isn't named for the format", "end it with .csv, .tsv, .json or .yaml")
    target = f"{os.path.splitext(path)[0]}.{format}"
    if destination:
        has_name = is_folder(destination) or "." in name_of(destination)
        target = free_path(destination if has_name else f"{destination}.{format}", name_of(target))
    if target == path:
        raise Failure(f"{path} is {str(format).upper()} already")
    with new_file(target, mode_like(path)) as file:
        file.writelines(piece.encode() for piece in _converted(path, str(format), is_file=True))
    output.line(f"wrote {target}")


def reformat(
    path: str, *, compact: bool = False, sort_keys: bool = False, indent: int = 2, preview: bool = False
) -> None:
    if format_of(path) != "json":
        raise Failure(f"{path} is not JSON")
    before = read_text(path)
    after = "".join(_converted(path, "json", None if compact else indent, sort_keys, is_file=True))
    change(before, after.replace("\n", before.line_break), preview=preview)


def set_(path: str, *, key: str, value: str | None = None, remove: bool = False, preview: bool = False) -> None:
    if value is None and not remove:
        raise Failure(f"no value was said for `{key}`")
    before = read_text(path)
    context = 0 if format_of(path) == "env" else 3  # the lines around it may hold secrets
    change(before, with_key(before, key, None if remove else value), preview=preview, context=context)


def _document(path: str) -> Any:
    return list(typed_records(path, read_table(path))) if format_of(path) == "csv" else read_document(path)


def _converted(
    path: str, format: str, indent: int | None = 2, sort_keys: bool = False, *, is_file: bool
) -> Iterator[str]:
    table = read_table(path, exact=True) if format_of(path) == "csv" else None
    document = read_document(path) if table is None else typed_records(path, table)
    try:
        if format == "json":
            yield from writing.as_json(document, indent=indent, sort_keys=sort_keys)
        elif format == "yaml":
            yield from writing.as_yaml(document, sort_keys=sort_keys)
        elif format == "jsonl":
            yield from writing.as_json_lines(document)
        else:
            # Unwrapped only where the wrapper holds nothing else, which would be lost.
            is_wrapper = isinstance(document, dict) and len(document) == 1
            table = table or as_table(records_in(document) if is_wrapper else document)
            delimiter = "\t" if format == "tsv" else ","
            if format == "markdown":
                yield from writing.as_markdown(table)
            elif is_file:
                yield from writing.as_spreadsheet(table, delimiter)
            else:
                yield from writing.as_lines(chain([table.columns], table.rows), delimiter)
    except (ValueError, TypeError, RecursionError) as error:
        raise Failure(f"{path} holds something that {format.upper()} can't: {error}") from None


def _json(path: str, value: Any) -> str:
    try:
        return "".join(writing.as_json(value))
    except (ValueError, TypeError) as error:
        raise Failure(f"{path} holds something that JSON can't: {error}") from None


def _print(pieces: Iterable[str]) -> None:
    for piece in pieces:
        lines = (output.visible(line.expandtabs()) for line in piece.split("\n"))
        sys.stdout.write("\n".join(lines) if output.on_terminal() else piece)


def _show(path: str, columns: list[str], rows: list[list[str]]) -> None:
    numeric = [
        name
        for index, name in enumerate(columns)
        if all(read_number(row[index] or "0", ".") is not None for row in rows)
    ]
    if columns:
        output.table(columns, rows, right=numeric, fit=True)
    if not rows:
        output.note(f"{path} has no rows")


run(preview, stats, select, save, aggregate, get, keys, print_, validate, convert, reformat, set_)
