"""Finds the examples that a clause follows word for word, whatever stands in their placeholders."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from router.core.templates import PLACEHOLDER
from router.intent.vocabulary import Profile
from router.intent.wording import VALUE, listed, spellings, stem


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
    def __init__(self, profiles: Iterable[Profile]) -> None:
        self._by_ends: dict[tuple[str, str], list[Pattern]] = defaultdict(list)
        for profile in profiles:
            free = {name for name, each in profile.capability.parameters.items() if each.format == "text"}
            for written, example in zip(profile.capability.examples, profile.examples, strict=True):
                pieces = tuple(map(_line, example.split(VALUE)))
                takes_text = bool(free and pieces[0].strip() and free.intersection(PLACEHOLDER.findall(written)))
                self._by_ends[_first(pieces[0]), _last(pieces[-1])].append(
                    Pattern(profile.capability.id, pieces, takes_text)
                )

    def matching(self, text: str) -> dict[str, Pattern]:
        """For each capability that has one, the matching example that leaves the least to its placeholders."""
        line = _line(text)
        ends = dict.fromkeys((first, last) for first in (_first(line), "") for last in (_last(line), ""))
        found = [each for key in ends for each in self._by_ends.get(key, ()) if each.matches(line) and line.strip()]
        return {each.capability: each for each in sorted(found, key=lambda each: len("".join(each.pieces)))}


def _without_articles(words: list[str]) -> list[str]:
    return [word for word in words if stem(word) not in listed("article")]


def _line(text: str) -> str:
    return " ".join(["", *spellings(text), ""])


def _first(line: str) -> str:
    return line.split(" ", 2)[1]


def _last(line: str) -> str:
    return line.rsplit(" ", 2)[-2]
