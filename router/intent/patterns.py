"""Finds the examples that a clause follows word for word, whatever stands in their placeholders."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from router.catalog.definitions import Capability
from router.core.templates import PLACEHOLDER
from router.intent.wording import first_word, listed, spellings, stem


@dataclass(frozen=True)
class Pattern:
    capability: str
    pieces: tuple[str, ...]
    """The words around its placeholders, each piece with a space at both ends."""
    takes_text: bool = False
    """It opens with words of its own, and a placeholder is for free text."""

    @property
    def is_literal(self) -> bool:
        return len(self.pieces) == 1

    @property
    def is_anchored(self) -> bool:
        """It has words of its own."""
        return not "".join(self.pieces).isspace()

    def is_like(self, other: "Pattern | None") -> bool:
        return other is not None and other.pieces == self.pieces

    def is_all_of(self, wording: str) -> bool:
        """Whether its words are all that is left of a clause once the values are blanked."""
        return _without_articles(spellings(wording)) == _without_articles("".join(self.pieces).split())

    def matches(self, line: str) -> bool:
        if self.is_literal:
            return line == self.pieces[0]
        first, *middle, last = self.pieces
        if not line.startswith(first) or not line.endswith(last):
            return False
        position = len(first)
        for piece in middle:
            if (found := line.find(piece, position + 1)) < 0:
                return False
            position = found + len(piece)
        return position < len(line) - len(last)


class Patterns:
    """Examples are sorted by their first word at once, and read only when a request starts with that word."""

    def __init__(self, capabilities: Iterable[Capability]) -> None:
        self._unread: dict[str, list[tuple[Capability, str]]] = defaultdict(list)
        self._read: dict[str, dict[str, list[Pattern]]] = {}
        for capability in capabilities:
            for example in capability.examples:
                self._unread[first_word(example.partition("{{")[0])].append((capability, example))

    def matching(self, text: str) -> dict[str, Pattern]:
        """For each capability that has one, the matching example that leaves the least to its placeholders."""
        line = _line(text)
        firsts, lasts = dict.fromkeys((first_word(text), "")), dict.fromkeys((_last(line), ""))
        nearby = (each for first in firsts for last in lasts for each in self._by_last(first).get(last, ()))
        found = sorted((each for each in nearby if each.matches(line)), key=lambda each: len("".join(each.pieces)))
        return {each.capability: each for each in found if line.strip()}

    def _by_last(self, first: str) -> dict[str, list[Pattern]]:
        if first in self._unread and first not in self._read:
            found = defaultdict(list)
            for capability, example in self._unread[first]:
                pattern = _pattern(capability, example)
                found[_last(pattern.pieces[-1])].append(pattern)
            self._read[first] = found
        return self._read.get(first, {})


def _pattern(capability: Capability, example: str) -> Pattern:
    parts = PLACEHOLDER.split(example)
    pieces = tuple(map(_line, parts[::2]))
    has_text = any(each.format == "text" and name in parts[1::2] for name, each in capability.parameters.items())
    return Pattern(capability.id, pieces, has_text and not pieces[0].isspace())


def _without_articles(words: list[str]) -> list[str]:
    return [word for word in words if stem(word) not in listed("article")]


def _line(text: str) -> str:
    return " ".join(["", *spellings(text), ""])


def _last(line: str) -> str:
    return line.rsplit(" ", 2)[-2]
