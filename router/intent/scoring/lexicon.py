"""Phrases as TF-IDF vectors of their words, word pairs and letter runs, which see typos, jargon and Chinese."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from router.intent.scoring.arrays import Floats, Indices, bounds, gather, unit
from router.intent.scoring.text import FUNCTION_WORDS, MASKS

Hashes = NDArray[np.uint32]


@dataclass(frozen=True)
class Vector:
    """Of unit length, and with the terms that the catalog lacks."""

    hashes: Hashes
    weights: Floats
    columns: Indices
    """Each term's place in the lexicon, or -1."""

    def cosine(self, other: "Vector") -> float:
        places, shared = _find(self.hashes, other.hashes)
        return float(self.weights[shared] @ other.weights[places[shared]])


@dataclass(frozen=True)
class Overlap:
    """What a request shares with the catalog."""

    vector: Vector
    cosines: Floats
    """With each phrase."""
    coverage: Floats
    """For each capability, how much of the request is found somewhere in its phrases."""
    votes: Floats
    """For each capability, how much of the request is typical of it and of no other."""
    profile: Floats
    """For each capability, the cosine with all its phrases taken as one text."""
    novelty: float
    """How much of the request is found nowhere."""


@lru_cache(maxsize=1024)
def _word_terms(word: str) -> list[int]:
    """The word itself comes first."""
    terms = [f"={word}"]
    if word not in FUNCTION_WORDS and word not in MASKS:
        padded = f"<{word[:30]}>"
        terms += [padded[start : start + size] for size in (3, 4) for start in range(len(padded) - size + 1)]
    return [zlib.crc32(term.encode()) for term in terms]


def _terms(phrases: Sequence[Sequence[str]]) -> tuple[Hashes, NDArray[np.int32]]:
    """Each term that a phrase has, with that phrase's row: ordered by term, then row."""
    numbers: dict[str, int] = {}
    said = np.array([numbers.setdefault(word, len(numbers)) for word in chain.from_iterable(phrases)], dtype=np.intp)
    rows = np.repeat(np.arange(len(phrases), dtype=np.uint32), [len(phrase) for phrase in phrases])
    by_word = [_word_terms(word) for word in numbers]
    hashes = np.fromiter(chain.from_iterable(by_word), dtype=np.uint32)
    edges = bounds([len(terms) for terms in by_word])
    at, sizes = gather(edges, said)
    whole, first = hashes[edges[said]], _changes(rows)
    pairs = (whole[:-1] * np.uint32(0x9E3779B1) + whole[1:])[~first[1:]]
    # The first word is a term once more: in a command, it is the verb.
    keys = np.concatenate([hashes[at], pairs, ~whole[first]]).astype(np.uint64) << np.uint64(32)
    keys |= np.concatenate([np.repeat(rows, sizes), rows[~first], rows[first]])
    keys.sort()
    keys = keys[_changes(keys)]
    return (keys >> np.uint64(32)).astype(np.uint32), keys.astype(np.int32)


def _changes(ordered: NDArray[np.integer]) -> NDArray[np.bool_]:
    """True where a run of equal values starts."""
    starts = np.ones(len(ordered), dtype=np.bool_)
    starts[1:] = ordered[1:] != ordered[:-1]
    return starts


def _find(hashes: Hashes, ordered: Hashes) -> tuple[Indices, NDArray[np.bool_]]:
    """Where each would be, and whether it is there."""
    places = np.searchsorted(ordered, hashes)
    present = places < len(ordered)
    present[present] = ordered[places[present]] == hashes[present]
    return places, present


def _normalised(weights: Floats, groups: NDArray[np.int32]) -> Floats:
    scaled: Floats = weights / np.sqrt(np.bincount(groups, weights**2)).astype(np.float32)[groups]
    return scaled


class Lexicon:
    def __init__(self, phrases: Sequence[Sequence[str]], owners: Indices) -> None:
        """`owners` numbers each phrase's capability, and never falls."""
        hashes, self._rows = _terms(phrases)
        new_term = _changes(hashes)
        columns = new_term.cumsum(dtype=np.int32) - 1
        self._hashes = hashes[new_term]
        self._term_edges = bounds(np.bincount(columns))
        self._phrase_count, self._owner_count = len(phrases), int(owners[-1]) + 1

        row_owners = owners.astype(np.int32)[self._rows]
        firsts = np.flatnonzero(new_term | _changes(row_owners))
        self._users, used = row_owners[firsts], columns[firsts]
        uses = np.diff(firsts, append=len(columns)).astype(np.float32)
        spread = np.bincount(used)
        self._user_edges = bounds(spread)
        # Counted by capability, so that a word is no less telling for being in all of one's many examples.
        # The last is for a term that none has.
        self._rarity = (np.log((self._owner_count + 1) / (np.append(spread, 0) + 1)) + 1).astype(np.float32)
        rates = uses / (np.bincount(owners).astype(np.float32)[self._users] + 2)
        self._shares = (rates / (np.bincount(used, rates) + 0.05)[used]).astype(np.float32)
        self._profiles = _normalised(np.sqrt(uses) * self._rarity[used], self._users)

        self._weights = _normalised(self._rarity[columns], self._rows)
        by_row = np.argsort(self._rows, kind="stable")
        self._row_edges = bounds(np.bincount(self._rows, minlength=len(phrases)))
        self._row_columns, self._row_weights = columns[by_row], self._weights[by_row]

    def vector(self, variants: Sequence[Sequence[str]]) -> Vector:
        """A term weighs by how many of the text's variants have it."""
        hashes, counts = np.unique(_terms(variants)[0], return_counts=True)
        places, known = _find(hashes, self._hashes)
        columns = np.where(known, places, -1)
        return Vector(hashes, unit(self._rarity[columns] * counts.astype(np.float32)), columns)

    def overlap(self, variants: Sequence[Sequence[str]]) -> Overlap:
        vector = self.vector(variants)
        known = vector.columns >= 0
        columns, weights = vector.columns[known], vector.weights[known]
        at, sizes = gather(self._term_edges, columns)
        cosines = np.bincount(self._rows[at], self._weights[at] * np.repeat(weights, sizes), self._phrase_count)
        at, sizes = gather(self._user_edges, columns)
        users, each = self._users[at].astype(np.intp), np.repeat(weights, sizes)
        coverage, votes, profile = (
            np.bincount(users, each * factor, self._owner_count).astype(np.float32)
            for factor in (each, each * self._shares[at], self._profiles[at])
        )
        return Overlap(vector, cosines.astype(np.float32), coverage, votes, profile, 1 - float(weights @ weights))

    def among(self, rows: Indices) -> Floats:
        """The cosines of these phrases with each other."""
        at, sizes = gather(self._row_edges, rows)
        _, columns, counts = np.unique(self._row_columns[at], return_inverse=True, return_counts=True)
        # A term that only one of them has adds nothing off the diagonal: all those share a column, which is cleared.
        shared = counts > 1
        dense = np.zeros((len(rows), shared.sum() + 1), dtype=np.float32)
        dense[np.repeat(np.arange(len(rows)), sizes), (shared.cumsum() * shared)[columns]] = self._row_weights[at]
        dense[:, 0] = 0
        cosines: Floats = dense @ dense.T
        np.fill_diagonal(cosines, 1)
        return cosines
