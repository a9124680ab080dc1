"""Phrases that sound like a capability and mean something else."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from router.catalog.definitions import Capability
from router.intent.scoring.cache import read_all
from router.intent.scoring.evidence import Evidence
from router.intent.scoring.hub import Progress
from router.intent.scoring.index import Comparison, Index
from router.intent.scoring.phrases import masked
from router.intent.scoring.text import wording, words

SOFTNESS = 0.03
"""The difference in similarity over which a counter-example goes from harmless to decisive."""


class CounterExamples:
    """They stand apart from the index: one capability's counter-example is often another's request."""

    def __init__(
        self, capabilities: Sequence[Capability], index: Index, cache: Path | None, progress: Progress | None
    ) -> None:
        texts: list[str] = []
        self._rows: dict[int, slice] = {}
        for position, each in enumerate(capabilities):
            if each.counter_examples:
                self._rows[position] = slice(len(texts), len(texts) + len(each.counter_examples))
                texts += [masked(text, each) for text in each.counter_examples]
        self._wordings = [wording(text) for text in texts]
        self._terms = [index.lexicon.vector([words(text)]) for text in texts]
        self._vectors = read_all(texts, index.encoder, cache, progress).vectors if index.encoder and texts else None

    def discount(
        self, scores: NDArray[np.float64], evidence: Evidence, request: Comparison, variants: Sequence[str]
    ) -> NDArray[np.float64]:
        """A candidate is never likely when a counter-example is nearer than all of its own phrases."""
        scores = scores.copy()
        for at, position in enumerate(evidence.candidates.tolist()):
            if rows := self._rows.get(position):
                lead = evidence.nearness[position] - self._nearness(rows, request)
                if any(wording(text) in self._wordings[rows] for text in variants):
                    lead = -1
                # The odds that both hold: the judge is right, and the counter-example isn't what was meant.
                against, countered = -scores[at], -lead / SOFTNESS
                scores[at] = -np.logaddexp.reduce([against, countered, against + countered])
        return scores

    def _nearness(self, rows: slice, request: Comparison) -> float:
        similarities = np.array([request.overlap.vector.cosine(terms) for terms in self._terms[rows]])
        if self._vectors is not None and request.reading:
            share = request.lexical_share
            similarities = share * similarities + (1 - share) * (self._vectors[rows] @ request.reading.vector)
        return float(similarities.max())
