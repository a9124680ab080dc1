"""Ranks a catalog's capabilities for a clause."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from router.catalog.definitions import Capability
from router.core.types import Effect
from router.intent.scoring.encoder import Encoder, Floats
from router.intent.scoring.hub import Progress
from router.intent.scoring.phrases import phrases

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
        self._vectors = {each.id: self._encode(phrases(each)) for each in capabilities}

    def rank(self, *variants: str, limit: int = 8) -> list[Match]:
        """The best capabilities for one clause, given as typed and with its values masked."""
        if not self._vectors:
            return []
        query = self._encode(variants)
        scores = np.array([(vectors @ query.T).max() for vectors in self._vectors.values()])
        odds = np.exp(25 * scores)
        confidences = odds / (odds.sum() + np.exp(25 * 0.4))
        ids = list(self._vectors)
        return [Match(ids[i], float(confidences[i]), float(scores[i])) for i in np.argsort(-scores)[:limit]]

    def nearest_example(self, capability: str, text: str) -> str | None:
        examples = self._capabilities[capability].examples
        return examples[np.argmax(self._vectors[capability][1:] @ self._encode([text])[0])] if examples else None

    def threshold(self, capability: str) -> float:
        """The confidence below which the router asks."""
        own = self._capabilities[capability]
        return THRESHOLDS[own.effect] if own.threshold is None else own.threshold

    def _encode(self, texts: Sequence[str]) -> Floats:
        if self.encoder:
            return self.encoder.encode(texts)
        vectors = np.zeros((len(texts), 1024), dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            vector[[zlib.crc32(word.encode()) % 1024 for word in re.findall(r"\w+", text.casefold())]] = 1
            vector /= np.linalg.norm(vector) or 1
        return vectors
