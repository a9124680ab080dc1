"""Finds the examples that a request follows word for word, whatever stands in their placeholders."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from router.catalog.definitions import Capability
from router.core.templates import PLACEHOLDER
from router.intent.courtesy import core_of
from router.intent.tokens import Token, split

_PUNCTUATION = frozenset(".,;:!?…。，；：！？、")

_CLOSINGS = (("for", "me"), ("thanks",))
"""These may be the end of free text, so only an example that has no placeholder is said with them."""

Pattern = tuple[tuple[str, ...], ...]
"""The words before, between and after an example's placeholders."""


class Followed(NamedTuple):
    place: int
    pattern: Pattern
    slots: tuple[tuple[str, int, int], ...]
    """Each parameter, with the range of tokens that stands for it."""

    @property
    def own_words(self) -> int:
        return sum(map(len, self.pattern))


class _Example(NamedTuple):
    place: int
    pattern: Pattern
    names: list[str]
    words: frozenset[str]


class Examples:
    def __init__(self, capabilities: Sequence[Capability]) -> None:
        self._by_initial: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for place, capability in enumerate(capabilities):
            for example in capability.examples:
                core = example[slice(*core_of(example))] or example
                self._by_initial[_initial(core)].append((place, core))
        self._starting_with = cache(self._patterns)

    def _patterns(self, initial: str) -> list[_Example]:
        """Made when a request first starts so, since splitting every example would slow each cold start."""
        found = []
        for place, example in self._by_initial.get(initial, ()):
            parts = PLACEHOLDER.split(example)
            pieces = [piece.strip("\"'“”") for piece in parts[::2]] if len(parts) > 1 else parts
            pattern = tuple(tuple(word for word in map(_plain, _joined(split(piece))) if word) for piece in pieces)
            if any(pattern) or len(pattern) == 2:
                found.append(_Example(place, pattern, parts[1::2], frozenset(chain(*pattern))))
        return found

    def followed(self, tokens: Sequence[Token]) -> list[Followed]:
        """Those with the most words of their own come first."""
        words: list[tuple[str, int, int]] = []
        for number, token in enumerate(tokens):
            if words and token.text in ("'s", "’s"):
                words[-1] = (f"{words[-1][0]}s", words[-1][1], number + 1)
            elif not token.text.isascii() and token.text.isalpha() and (pieces := _joined(split(token.text))):
                words += [(_plain(piece), number, number + 1) for piece in pieces]
            elif plain := _plain(token.text) or ("." if _is_folder(tokens, number) else ""):
                words.append((plain, number, number + 1))
        said = tuple(word for word, _, _ in words)
        found, has = list[Followed](), set(said)
        for initial in dict.fromkeys(("", _initial(said[0]) if said else "")):
            for place, pattern, names, own in self._starting_with(initial):
                if own <= has and (gaps := _gaps(said, pattern)) is not None:
                    slots = [(name, words[a][1], words[b - 1][2]) for name, (a, b) in zip(names, gaps, strict=True)]
                    found.append(Followed(place, pattern, tuple(slots)))
        for closing in _CLOSINGS if all(one.slots for one in found) and len(said) < 20 else ():
            if said[-len(closing) :] == closing and len(said) > len(closing):
                found += [one for one in self.followed(tokens[: words[-len(closing)][1]]) if not one.slots]
        return sorted(found, key=lambda one: -one.own_words)


def _initial(text: str) -> str:
    """Empty for a text that starts with a placeholder or a sign, which any request may follow."""
    return text[0].casefold()[0] if text[:1].isalnum() else ""


def _gaps(said: tuple[str, ...], pattern: Pattern) -> list[tuple[int, int]] | None:
    """The words that stand between a pattern's pieces. Each gap but the last is as short as it can be."""
    gaps, start = [], len(pattern[0])
    if said[:start] != pattern[0]:
        return None
    for number, piece in enumerate(pattern[1:], 2):
        last = len(said) - len(piece)
        ends = range(max(start + 1, last if number == len(pattern) else 0), last + 1)
        if (end := next((end for end in ends if said[end : end + len(piece)] == piece), None)) is None:
            return None
        gaps.append((start, end))
        start = end + len(piece)
    return gaps if start == len(said) else None


def _joined(words: list[str]) -> list[str]:
    """With a closing `'s` on its word, and Chinese by the character, which needs no vocabulary."""
    joined: list[str] = []
    for word in words:
        if joined and word in ("'s", "’s"):
            joined[-1] += "s"
        else:
            joined += list(word) if "\u3400" <= word[0] <= "\u9fff" else [word]
    return joined


def _plain(word: str) -> str:
    return "" if _PUNCTUATION.issuperset(word) else word.casefold().replace("'", "").replace("’", "")


def _is_folder(tokens: Sequence[Token], number: int) -> bool:
    """A dot that follows a space is a folder, or starts a name."""
    return tokens[number].text in (".", "..") and number > 0 and tokens[number - 1].end < tokens[number].start
