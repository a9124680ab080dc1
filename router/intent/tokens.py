"""The one tokeniser: text to words, and each word to the pieces that the encoder knows."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from router.core.text import WORD_PART
from router.intent.parameters.values import HAN, Value

MAX_PIECES = 6
"""Of one token. More of an id or a quotation would cost time and say nothing more."""
MAX_LETTERS = 40
SHORTEST_TYPO = 4
START, END, UNKNOWN = "[CLS]", "[SEP]", "[UNK]"

_LETTERS = rf"[^\W{HAN}]"
_TOKEN = re.compile(
    rf"[{HAN}]+"
    r"|\d+(?:\.\d+)?(?=x\d+\b|-\d+(?![\w.-])|-?[A-Za-z]{1,7}(?![\w.-]*\w))|(?<=\d)x(?=\d)"  # 8x10, 3-5, 5-minute, 2GB
    rf"|(?:(?<!\S)--?(?=[A-Za-z]))?{_LETTERS}+(?:(?:[.-]|['’](?!s\b)){_LETTERS}+)*"
    r"|['’]s\b|\.{2,3}|&&|->|\S"
)
_HAN = re.compile(f"[{HAN}]")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|es|ed|(?<!s)s|e|y)$")


class Token(NamedTuple):
    start: int
    end: int
    text: str
    pieces: tuple[int, ...]
    key: str
    """The same for a word's spellings and inflections."""
    is_misspelt: bool = False


class Tokeniser:
    def __init__(self, pieces: Sequence[str], words: Sequence[str]) -> None:
        """`words` are those that a typo is taken for, commonest first."""
        self._ids = {piece: number for number, piece in enumerate(pieces)}
        self._words = {word: rank for rank, word in enumerate(words)}
        self._by_initial: dict[str, list[str]] = {}
        for word in words:
            self._by_initial.setdefault(word[0], []).append(word)
        self._read = lru_cache(maxsize=20_000)(self._read_word)

    def __call__(self, text: str, values: Sequence[Value] = ()) -> list[Token]:
        """A quotation, JSON or a URL among `values` is one token."""
        tokens: list[Token] = []
        position = 0
        for value in values:
            if value.kind in {"quoted", "json"} or (value.kind == "url" and "://" in value.value):
                tokens += self._between(text, position, value.start)
                whole, position = text[value.start : value.end], value.end
                inner = [piece for token in self._between(whole, 0, MAX_LETTERS) for piece in token.pieces]
                pieces = (*inner[: MAX_PIECES - 1], *self._read(whole[-1])[0])
                tokens.append(Token(value.start, value.end, whole, pieces, key_of(whole[1:-1])))
        return [*tokens, *self._between(text, position, len(text))]

    def ids(self, pieces: Iterable[Sequence[int]]) -> list[int]:
        """The encoder's input, from each token's pieces."""
        return [self._ids[START], *(piece for own in pieces for piece in own), self._ids[END]]

    def rarity(self, word: str) -> float:
        """Like an inverse document frequency, but of the corpus."""
        rank = self._words.get(word.lower(), len(self._words))
        return math.log1p(rank / 10) if len(word) > 2 and word.isalpha() else 0.0

    def is_common(self, word: str) -> bool:
        return word.lower() in self._words

    def _between(self, text: str, start: int, end: int) -> Iterator[Token]:
        for match in _TOKEN.finditer(text, start, end):
            position = match.start()
            for word in self._longest(match[0], "") if _HAN.match(match[0]) else (match[0],):
                yield Token(position, position + len(word), word, *self._read(word))
                position += len(word)

    def _read_word(self, word: str) -> tuple[tuple[int, ...], str, bool]:
        plain = unicodedata.normalize("NFKD", word[:MAX_LETTERS].replace("’", "'"))
        plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
        meant = self._corrected(plain.lower())
        found = [
            self._ids.get(piece if number == 0 else f"##{piece}", self._ids[UNKNOWN])
            for part in WORD_PART.findall(meant or plain)
            for number, piece in enumerate(self._longest(part.lower(), "##"))
        ] or [self._ids[UNKNOWN]]
        kept = found if len(found) <= MAX_PIECES else found[: MAX_PIECES - 2] + found[-2:]
        return tuple(kept), key_of(meant or plain), meant is not None

    def _longest(self, text: str, prefix: str) -> Iterator[str]:
        """Each time, the longest piece that the vocabulary has. Later pieces are listed there with `prefix`."""
        start = 0
        while start < len(text):
            ends = range(min(len(text), start + 20), start + 1, -1)
            end = next((end for end in ends if (prefix if start else "") + text[start:end] in self._ids), start + 1)
            yield text[start:end]
            start = end

    def _corrected(self, word: str) -> str | None:
        if len(word) < SHORTEST_TYPO or not word.isalpha() or word in self._ids or word in self._words:
            return None
        nearest = process.extractOne(word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=1)
        return nearest[0] if nearest and key_of(nearest[0]) != key_of(word) else None


def split(text: str) -> list[str]:
    """Without a vocabulary, so a run of Chinese stays whole."""
    return _TOKEN.findall(text)


def key_of(word: str) -> str:
    return _ENDING.sub("", re.sub(r"[\W_]+", "", word.casefold())) or word
