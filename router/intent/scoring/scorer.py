"""Ranks a catalog's capabilities for a clause."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from router.catalog.definitions import LAYER_ORDER, Capability
from router.core.types import Effect
from router.intent.scoring.encoder import Encoder, Floats
from router.intent.scoring.hub import Progress
from router.intent.scoring.lexicon import Lexicon, words
from router.intent.scoring.phrases import phrases
from router.intent.scoring.vectors import vectors_of

FLOOR = 0.1
"""The confidence below which nothing fits."""
THRESHOLDS = {Effect.SAFE: 0.7, Effect.WRITE: 0.75, Effect.DESTRUCTIVE: 0.85}


@dataclass(frozen=True)
class Match:
    capability: str
    confidence: float
    score: float


class Scorer:
    def __init__(
        self,
        capabilities: Sequence[Capability],
        encoder: Encoder | None,
        cache: Path | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.encoder = encoder
        self._capabilities = {capability.id: capability for capability in capabilities}
        self._ids = list(self._capabilities)
        owned = [phrases(each) for each in self._capabilities.values()]
        self._texts = [text for own in owned for text in own]
        self._owners = np.repeat(np.arange(len(owned)), [len(own) for own in owned])
        self._exact: dict[str, int] = {}
        for index, _ in sorted(
            enumerate(self._capabilities.values()), key=lambda pair: LAYER_ORDER.index(pair[1].origin.layer)
        ):
            self._exact |= {" ".join(words(text)): index for text in owned[index][1:]}
        if self._texts:
            self._lexicon = Lexicon(self._texts)
            self._vectors = vectors_of(self._texts, encoder, cache, progress) if encoder else None

    def rank(self, *variants: str, limit: int = 8) -> list[Match]:
        """The best capabilities for one clause, given as typed and with its values masked."""
        if not self._texts:
            return []
        similar = np.mean([self._similarities(text) for text in dict.fromkeys(variants)], axis=0)
        near = np.argsort(-similar)[:128]
        among = self._lexicon.among(near)
        if self._vectors is not None:
            among = 0.35 * among + 0.65 * self._vectors[near] @ self._vectors[near].T
        shares = np.linalg.solve(np.exp(2 * among - 2) + 0.1 * np.eye(len(near)), np.exp(2 * similar[near] - 2))
        nearest = np.zeros(len(self._ids))
        np.maximum.at(nearest, self._owners, similar)
        scores = np.bincount(self._owners[near], shares, len(self._ids)) + 0.4 * nearest
        for text in variants:
            if (exact := self._exact.get(" ".join(words(text)))) is not None:
                scores[exact] = scores.max() + 1
                break
        odds = np.exp(11 * scores)
        confidences = odds / (odds.sum() + np.exp(11 * 0.42))
        return [Match(self._ids[i], float(confidences[i]), float(scores[i])) for i in np.argsort(-scores)[:limit]]

    def nearest_example(self, capability: str, text: str) -> str | None:
        examples = self._capabilities[capability].examples
        own = self._similarities(text)[self._owners == self._ids.index(capability)][1:]
        return examples[np.argmax(own)] if examples else None

    def threshold(self, capability: str) -> float:
        """The confidence below which the router asks."""
        own = self._capabilities[capability]
        return THRESHOLDS[own.effect] if own.threshold is None else own.threshold

    def _similarities(self, text: str) -> Floats:
        lexical = self._lexicon.similarities(text)
        if self.encoder is None or self._vectors is None:
            return lexical
        mixed: Floats = 0.35 * lexical + 0.65 * (self._vectors @ self.encoder.encode([text])[0])
        return mixed
