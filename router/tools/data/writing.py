"""Writing CSV, JSON and YAML so that text stays text. Each writer gives pieces, so a long table is never held whole."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from router.tools.data.documents import Written, json_text
from router.tools.data.tables import Table
from router.tools.output import note, plural

BATCH = 1000

_FORMULA = re.compile(r"(?!-\d+(?:[.,]\d+)?(?:e[-+]?\d+)?\Z)(?:\s*[=+\-@]|[\t\r])")


class _Echo:
    def write(self, text: str) -> str:
        return text


def as_lines(rows: Iterable[list[str]], delimiter: str, ending: str = "\n") -> Iterator[str]:
    # The writer quotes the characters of its own line break, and both must be quoted.
    writer = csv.writer(_Echo(), delimiter=delimiter)
    return (writer.writerow(row).removesuffix("\r\n") + ending for row in rows)


def as_spreadsheet(table: Table, delimiter: str) -> Iterator[str]:
    guarded = 0

    def rows() -> Iterator[list[str]]:
        nonlocal guarded
        for row in chain([table.columns], table.rows):
            guarded += sum(1 for cell in row if _FORMULA.match(cell))
            yield [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row]

    yield from as_lines(rows(), delimiter, "\r\n" if delimiter == "," else "\n")
    if guarded:
        note(f"put ' before {plural(guarded, 'cell')} that a spreadsheet would run as a formula")


def as_markdown(table: Table) -> Iterator[str]:
    for row in chain([table.columns, ["---"] * len(table.columns)], table.rows):
        cells = (cell.replace("|", r"\|").replace("\n", "<br>") for cell in row)
        yield f"| {' | '.join(cells)} |\n"


def as_json(document: Any, *, indent: int | None = 2, sort_keys: bool = False) -> Iterator[str]:
    def text(value: Any) -> str:
        separators = None if indent else (",", ":")
        return json_text(_plain(value), indent=indent, separators=separators, sort_keys=sort_keys, allow_nan=False)

    if not isinstance(document, Iterator):
        yield text(document) + "\n"
        return
    opening, closing = "[", "\n]" if indent else "]"
    for batch in _batches(document):
        yield opening + text(batch)[1:].removesuffix(closing)
        opening = ","
    yield "[]\n" if opening == "[" else closing + "\n"


def as_json_lines(document: Any) -> Iterator[str]:
    for item in document if isinstance(document, list | Iterator) else [document]:
        yield from as_json(item, indent=None)


def as_yaml(document: Any, *, sort_keys: bool = False) -> Iterator[str]:
    import yaml

    def text(dumper: yaml.SafeDumper, value: str) -> yaml.Node:
        # PyYAML quotes what YAML 1.1 would misread, but not `089` or `1e3`, which 1.2 reads as numbers.
        style = "'" if re.fullmatch(r"[-+.]?\d[\w.+-]*|[yYnN]", value) else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, style)

    def fraction(dumper: yaml.SafeDumper, value: Written) -> yaml.Node:
        return dumper.represent_scalar("tag:yaml.org,2002:float", str(value))

    yaml.SafeDumper.add_representer(str, text)
    yaml.SafeDumper.add_representer(Written, fraction)
    parts = _batches(document) if isinstance(document, Iterator) else iter([document])
    for part in chain([next(parts, [])], parts):
        yield yaml.safe_dump(_plain(part), sort_keys=sort_keys, allow_unicode=True)


def _batches(items: Iterator[Any]) -> Iterator[list[Any]]:
    while batch := list(islice(items, BATCH)):
        yield batch


def _plain(value: Any) -> Any:
    """Dates and times, which JSON lacks, become text."""
    if isinstance(value, dict):
        return {str(key) if isinstance(key, Written) else _plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    return value.isoformat() if hasattr(value, "isoformat") else value
