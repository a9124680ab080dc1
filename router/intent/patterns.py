"""Finds the examples that a clause follows word for word, whatever stands in their placeholders."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from router.intent.vocabulary import Profile
from router.intent.wording import VALUE, listed, spellings, stem


@dataclass(frozen=True)
class Pattern:
    capability: str
    pieces: tuple[str, ...]
    """The words around its placeholders, each piece with a space at both ends."""

    @property
    def is_literal(self) -> bool:
        return len(self.pieces) == 1

    def is_like(self, other: "Pattern | None") -> bool:
        return other is not None and other.pieces == self.pieces

    def is_all_of(self, wording: str) -> bool:
        """Whether its words are all that is left of a clause once the values are blanked."""
        articles = listed("article")
        left, own = spellings(wording), "".join(self.pieces).split()
        return [word for word in left if stem(word) not in articles] == [
            word for word in own if stem(word) not in articles
        ]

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
        self._by_first_word: dict[str, list[Pattern]] = defaultdict(list)
        for profile in profiles:
            for example in profile.examples:
                pieces = tuple(map(_line, example.split(VALUE)))
                self._by_first_word[_first_word(pieces[0])].append(Pattern(profile.capability.id, pieces))

    def matching(self, text: str) -> dict[str, Pattern]:
        """For each capability that has one, the matching example that leaves the least to its placeholders."""
        line = _line(text)
        nearby = (each for word in {_first_word(line), ""} for each in self._by_first_word.get(word, ()))
        found = sorted((each for each in nearby if each.matches(line)), key=lambda each: len("".join(each.pieces)))
        return {each.capability: each for each in found if line.strip()}


def _line(text: str) -> str:
    return " ".join(["", *spellings(text), ""])


def _first_word(line: str) -> str:
    return line.split(" ", 2)[1]
