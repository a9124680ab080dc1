"""Mends typos toward the catalog's own words, and leaves every other word alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from router.intent.scoring.text import FUNCTION_WORDS

# A word that stands alone: part of a path, an option or a quotation is somebody's own spelling.
_CANDIDATE = re.compile(r"""("[^"]*"|`[^`]*`)|(?<![^\s(])([A-Za-z][a-z]{2,24})(?=[,.?!)]*(?:\s|$))""")
_AFFIXES = re.compile(r"^(?:un|re)(?=.{4})|(?<=.{4})(?:ing|ed|(?<!s)s|y)$")
MIN_FOR_ANY_SLIP = 5
"""A shorter word is one letter away from too many others, so only swapped or dropped letters are mended in it."""


class Speller:
    def __init__(self, vocabulary: Iterable[str], is_word: Callable[[str], bool] | None) -> None:
        """`is_word` knows the language's common words. Without it, less can be told to be a typo."""
        self._counts = Counter(vocabulary)
        self._is_word = is_word
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word, _ in self._counts.most_common():
            if word.isascii() and word.isalpha() and word.islower():
                self._by_length[len(word)].append(word)

    def mend(self, text: str) -> str:
        return _CANDIDATE.sub(lambda match: match[1] or self._meant(match[2].lower()) or match[2], text)

    def _meant(self, word: str) -> str | None:
        if word in self._counts or word in FUNCTION_WORDS or (self._is_word and self._is_word(word)):
            return None
        # `unlocking` is in no small vocabulary, and is no slip for `unblocking`.
        root = _AFFIXES.sub("", word)
        is_derived = root != word and (root in self._counts or bool(self._is_word and self._is_word(root)))
        close = [
            other
            for length in (len(word), len(word) + 1, len(word) - 1)
            for other, _, _ in process.extract(
                word, self._by_length.get(length, ()), scorer=OSA.distance, score_cutoff=1
            )
            if sorted(word) == sorted(other) or (not is_derived and self._is_slip(word, other))
        ]
        return max(close, key=lambda other: (sorted(other) == sorted(word), self._counts[other]), default=None)

    def _is_slip(self, typed: str, meant: str) -> bool:
        """For a letter that was dropped, added or changed. A word that is in the catalog once may be a typo itself."""
        if (
            typed[0] != meant[0]
            or f"{typed}s" == meant
            or (self._counts[meant] == 1 and len(typed) < MIN_FOR_ANY_SLIP + 2)
        ):
            return False
        if len(meant) > len(typed):
            return len(typed) >= (4 if self._is_word else MIN_FOR_ANY_SLIP)
        return len(typed) >= (MIN_FOR_ANY_SLIP if self._is_word else MIN_FOR_ANY_SLIP + 2)
