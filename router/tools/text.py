"""Measuring and outlining documents."""

import re

from router.tools import output
from router.tools.program import Failure, run

# Chinese and Japanese put no spaces between words, so each character counts as one, as in a word processor.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\s{_UNSPACED}\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f]+")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:).*?\n---$", re.DOTALL | re.MULTILINE)


def words(path: str) -> None:
    output.line(f"{len(_WORD.findall(_read(path)))} {path}")


def lines(path: str) -> None:
    """Unlike `wc -l`, this counts a last line that has no line break."""
    with open(path, "rb") as file:
        output.line(f"{sum(1 for _ in file)} {path}")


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


def _read(path: str) -> str:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        if "\0" in file.read(4096):
            raise Failure(f"{path} is not UTF-8 text", "save it as plain text, in UTF-8")
        file.seek(0)
        return file.read()


if __name__ == "__main__":
    run(words, lines, outline)
