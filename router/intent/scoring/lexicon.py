"""Phrases as TF-IDF vectors of their words and letter runs, which see typos, identifiers and Chinese."""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from router.intent.scoring.encoder import Floats

Indices = NDArray[np.intp]

IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(rf"[{IDEOGRAPHS}]|[^\W_{IDEOGRAPHS}]+")
_APOSTROPHE = re.compile("['’]")


def split_identifiers(text: str) -> str:
    return _HUMP.sub(" ", text).replace("_", " ")


def words(text: str) -> list[str]:
    """In lower case. Each ideograph is a word."""
    return _WORD.findall(_APOSTROPHE.sub("", split_identifiers(unicodedata.normalize("NFKC", text))).casefold())


@lru_cache(maxsize=4096)
def _word_terms(word: str) -> tuple[int, ...]:
    padded = f"<{word}>"
    runs = {padded[start : start + size] for size in (3, 4) for start in range(len(padded) - size + 1)}
    return tuple(zlib.crc32(term.encode()) for term in (f"={word}", *runs))


def _terms(text: str) -> NDArray[np.uint32]:
    said = words(text)
    pairs = (zlib.crc32(f"{first} {second}".encode()) for first, second in pairwise(said))
    return np.fromiter({*chain.from_iterable(map(_word_terms, said)), *pairs}, dtype=np.uint32)


def _ranges(starts: Indices, ends: Indices) -> Indices:
    sizes = ends - starts
    return np.arange(sizes.sum()) + np.repeat(ends - sizes.cumsum(), sizes)


class Lexicon:
    def __init__(self, texts: Sequence[str]) -> None:
        rows = [_terms(text) for text in texts]
        self._size = len(rows)
        sizes = [len(row) for row in rows]
        self._row_starts = np.cumsum([0, *sizes])
        self._hashes = np.concatenate(rows)
        self._terms, columns, counts = np.unique(self._hashes, return_inverse=True, return_counts=True)
        self._rarity = (np.log((1 + self._size) / (1 + counts)) + 1).astype(np.float32)
        owners = np.repeat(np.arange(self._size, dtype=np.int32), sizes)
        weights = self._rarity[columns]
        self._weights = (weights / np.sqrt(np.bincount(owners, weights**2))[owners]).astype(np.float32)
        by_term = np.argsort(columns, kind="stable")
        self._term_starts = np.cumsum([0, *counts])
        self._term_rows, self._term_weights = owners[by_term], self._weights[by_term]

    def similarities(self, text: str) -> Floats:
        """The cosine with every phrase."""
        terms = _terms(text)
        columns = np.searchsorted(self._terms, terms)
        known = columns < len(self._terms)
        known[known] = self._terms[columns[known]] == terms[known]
        columns = columns[known]
        weights = self._rarity[columns]
        length = np.sqrt(weights @ weights + (~known).sum() * (np.log(1 + self._size) + 1) ** 2) or 1
        starts, ends = self._term_starts[columns], self._term_starts[columns + 1]
        at = _ranges(starts, ends)
        products = self._term_weights[at] * np.repeat(weights / length, ends - starts)
        return np.bincount(self._term_rows[at], products, self._size).astype(np.float32)

    def among(self, rows: Indices) -> Floats:
        """The cosines of these phrases with each other."""
        starts, ends = self._row_starts[rows], self._row_starts[rows + 1]
        at = _ranges(starts, ends)
        _, columns, counts = np.unique(self._hashes[at], return_inverse=True, return_counts=True)
        # A term that only one of them has adds nothing off the diagonal.
        shared = counts > 1
        dense = np.zeros((len(rows), shared.sum() + 1), dtype=np.float32)
        dense[np.repeat(np.arange(len(rows)), ends - starts), (shared.cumsum() * shared)[columns]] = self._weights[at]
        dense[:, 0] = 0
        cosines: Floats = dense @ dense.T
        np.fill_diagonal(cosines, 1)
        return cosines
