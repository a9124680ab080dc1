import os

from router.tools import output
from router.tools.data.documents import format_of, read_document
from router.tools.data.numbers import read_number
from router.tools.data.tables import read_table
from router.tools.program import Failure, run
from router.tools.targets import mode_like, new_file


def preview(path: str, *, count: int = 10) -> None:
    table = read_table(path, count)
    rows = table.rows[:count]
    numeric = [
        name
        for index, name in enumerate(table.columns)
        if all(read_number(row[index] or "0", ".") is not None for row in rows)
    ]
    if table.columns:
        output.table(table.columns, rows, right=numeric, fit=True)
    if not rows:
        output.note(f"{path} has no rows")


def stats(path: str) -> None:
    from router.tools.data.columns import STATISTICS, summaries, without_total

    table = without_total(read_table(path))
    rows = summaries(path, table)
    print(f"{output.plural(len(table.rows), 'row')}, {output.plural(len(table.columns), 'column')}")
    output.table(STATISTICS, rows, right=STATISTICS[2:], fit=True)


def validate(path: str) -> None:
    kind = format_of(path)
    if kind == "csv":
        read_table(path)
    else:
        read_document(path, only_syntax=True)
    output.line(f"{path} is valid {kind.upper()}")


def convert(path: str, *, format: str) -> None:
    """Writes beside the original, under the same name with the format's ending."""
    from router.tools.data.columns import typed_records
    from router.tools.data.writing import WRITERS

    target = f"{os.path.splitext(path)[0]}.{format}"
    if format not in WRITERS:
        raise Failure(f"nothing can be converted to {format}", f"choose one of {', '.join(WRITERS)}")
    if target == path:
        raise Failure(f"{path} is {format.upper()} already")
    with new_file(target, mode_like(path)) as file:
        document = typed_records(path, read_table(path)) if format_of(path) == "csv" else read_document(path)
        try:
            file.write(WRITERS[format](document).encode())
        except (ValueError, TypeError, RecursionError) as error:
            raise Failure(f"{path} holds something that {format.upper()} can't: {error}") from None
    output.line(f"wrote {target}")


run(preview, stats, validate, convert)
