"""Measuring, tallying and outlining text files."""

import re
from collections import Counter
from collections.abc import Iterator

from router.tools import output
from router.tools.charsets import encoding_of
from router.tools.program import Failure, run
from router.tools.walk import lines_of

DELIMITERS = {"comma": ",", "tab": "\t", "colon": ":", "semicolon": ";", "pipe": "|"}

# Chinese and Japanese put no spaces between words, so each character counts as one, as in a word processor.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\s{_UNSPACED}\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f]+")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:).*?\n---$", re.DOTALL | re.MULTILINE)


def words(path: str) -> None:
    output.line(f"{len(_WORD.findall(_read(path)))} {path}")


def lines(path: str, *, only: str | None = None) -> None:
    """Unlike `wc -l`, this counts a last line that has no line break."""
    with open(path, "rb") as file:
        output.line(f"{sum(only is None or line.isspace() == (only == 'blank') for line in file)} {path}")


def frequency(
    path: str, *, of: str | None = None, field: int = 0, count: int | None = None, rarest: bool = False
) -> None:
    from router.tools.search import SHAPES

    items = _fields(path, field, None)
    if of:
        shape = re.compile(SHAPES["ips"] if of == "ips" else f"[{_UNSPACED}]|\\w+(?:['’]\\w+)*")
        items = (found for item in items for found in shape.findall(item.lower()))
    tally = Counter(items).most_common()
    for item, number in (tally[::-1] if rarest else tally)[:count]:
        output.line(f"{number:7} {item}")


def total(path: str, *, function: str, field: int = 0, delimiter: str | None = None) -> None:
    """Exact, which awk's floats aren't."""
    from router.tools.data.cells import figure, read_number
    from router.tools.data.queries import FUNCTIONS

    cells = [cell for item in _fields(path, field, delimiter) for cell in ([item] if field else item.split())]
    numbers = [number for cell in cells if (number := read_number(re.sub(r"^0+(?=\d)", "", cell), ".")) is not None]
    if not numbers:
        raise Failure(f"{path} has no numbers{f' in column {field}' if field else ''}")
    if others := len(cells) - len(numbers):
        output.note(f"left out {output.plural(others, 'value')} with no number")
    print(figure(FUNCTIONS[function](numbers)))


def _fields(path: str, field: int, delimiter: str | None) -> Iterator[str]:
    """One field of each line, or with 0 the whole line."""
    separator = DELIMITERS[delimiter] if delimiter else "," if path.lower().endswith(".csv") else None
    for line in _lines(path):
        yield from (cell.strip() for cell in (line.split(separator)[field - 1 : field] if field else [line]))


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


def _lines(path: str) -> Iterator[str]:
    if encoding_of(path) is None:
        raise Failure(f"{path} is not text", "save it as plain text")
    return lines_of(path)


def _read(path: str) -> str:
    return "".join(_lines(path)).replace("\r\n", "\n")


if __name__ == "__main__":
    run(words, lines, frequency, total, outline)
