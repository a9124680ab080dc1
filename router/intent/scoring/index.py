"""A catalog's phrases, laid out for comparing a request with all of them at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from router.catalog.definitions import Capability
from router.intent.scoring.arrays import Floats, Indices, bounds, gather, largest, unit
from router.intent.scoring.cache import Readings, read_all
from router.intent.scoring.encoder import Encoder, Reading
from router.intent.scoring.hub import Progress
from router.intent.scoring.lexicon import Lexicon, Overlap
from router.intent.scoring.phrases import examples, headings, name_words
from router.intent.scoring.spelling import Speller
from router.intent.scoring.text import wording, words

LEXICAL_SHARE = 0.25
MIN_PLAUSIBLE = 16
PLAUSIBLE_ROWS = 600
"""About this many phrases are compared by meaning: reading all of them would take as long as encoding the request."""


@dataclass(frozen=True)
class Comparison:
    """One request beside every phrase."""

    words: list[str]
    overlap: Overlap
    lexical_nearness: Floats
    """For each capability, the cosine of the phrase that is worded most alike."""
    similarities: Floats
    """Wording and meaning together."""
    lexical_share: float = 1.0
    reading: Reading | None = None
    cosines: Floats | None = None
    """Meaning alone, and 0 for the phrases of a capability that is out of the question."""


class Meanings:
    """The encoder's side of an index."""

    def __init__(self, readings: Readings, edges: Indices, owners: Indices) -> None:
        self.vectors, self.tokens, self.token_edges = readings.vectors, readings.tokens, readings.token_edges
        means: Floats = np.add.reduceat(self.vectors, edges[:-1])
        means /= np.diff(edges)[:, None]
        self.cohesion: Floats = np.linalg.norm(means, axis=1)
        """How alike each capability's phrases are."""
        self.centres = unit(means)
        self.typicality: Floats = self.centres @ unit(self.centres.mean(axis=0))
        """How much each capability is like the catalog as a whole."""
        count = len(edges) - 1
        uses = np.sort(self.tokens["id"].astype(np.int64) * count + np.repeat(owners, np.diff(self.token_edges)))
        spread = np.bincount(uses[np.diff(uses, prepend=-1) > 0] // count)
        self._rarity = (np.log((count + 1) / (np.append(spread, 0) + 0.5)) + 0.5).astype(np.float32)

    def reading(self, row: int) -> Reading:
        return Reading(self.vectors[row], self.tokens[self.token_edges[row] : self.token_edges[row + 1]])

    def rarity(self, token_ids: Indices) -> Floats:
        found: Floats = self._rarity.take(token_ids, mode="clip")
        return found


class Index:
    """Capabilities go by their position. Each one's rows are its headings, then its examples."""

    def __init__(
        self, capabilities: Sequence[Capability], encoder: Encoder | None, cache: Path | None, progress: Progress | None
    ) -> None:
        owned = [headings(each) + examples(each) for each in capabilities]
        self.texts = [text for own in owned for text in own]
        self.edges = bounds([len(own) for own in owned])
        self.owners = np.repeat(np.arange(len(owned)), np.diff(self.edges))
        self.example_counts = np.array([len(each.examples) for each in capabilities])
        said = [words(text) for text in self.texts]
        self.names = [name_words(each) for each in capabilities]
        self.lexicon = Lexicon(said, self.owners)
        self.speller = Speller(chain.from_iterable(said), encoder.is_word if encoder else None)
        self._by_letters: dict[str, list[int]] = {}
        for row, phrase in enumerate(said):
            self._by_letters.setdefault("".join(phrase), []).append(row)
        self.encoder = encoder
        self.meanings = (
            Meanings(read_all(self.texts, encoder, cache, progress), self.edges, self.owners) if encoder else None
        )

    def example_rows(self, capability: int) -> slice:
        end = self.edges[capability + 1]
        return slice(end - self.example_counts[capability], end)

    def having_example(self, text: str) -> list[int]:
        """The capabilities that have this very phrase among their examples."""
        return [
            owner
            for row in self._by_letters.get("".join(words(text)), ())
            if row >= self.example_rows(owner := int(self.owners[row])).start
            and wording(self.texts[row]) == wording(text)
        ]

    def compare(self, variants: Sequence[str], including: list[int]) -> Comparison:
        """Encoding takes longer than all the rest, so only the last variant is encoded."""
        said = [words(text) for text in variants]
        overlap = self.lexicon.overlap(said)
        nearness = np.maximum.reduceat(overlap.cosines, self.edges[:-1])
        if self.encoder is None or self.meanings is None:
            return Comparison(said[-1], overlap, nearness, overlap.cosines)
        indexed = (row for row in self._by_letters.get("".join(said[-1]), ()) if self.texts[row] == variants[-1])
        row = next(indexed, None)
        reading = self.encoder.read_request(variants[-1]) if row is None else self.meanings.reading(row)
        share = min(0.9, LEXICAL_SHARE + 1.5 * self.encoder.blindness(reading))
        promise = (1 - share) * (self.meanings.centres @ reading.vector) + share * (nearness + overlap.profile)
        promise[including] = np.inf
        plausible = largest(promise, max(MIN_PLAUSIBLE, PLAUSIBLE_ROWS * len(promise) // len(self.texts)))
        rows, _ = gather(self.edges, plausible)
        cosines = np.zeros_like(overlap.cosines)
        cosines[rows] = self.meanings.vectors.take(rows, axis=0) @ reading.vector
        similarities = share * overlap.cosines + (1 - share) * cosines
        return Comparison(said[-1], overlap, nearness, similarities, share, reading, cosines)
