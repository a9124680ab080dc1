"""Ranks a catalog's capabilities for a clause."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from router.catalog.definitions import LAYER_ORDER, Capability
from router.core.types import Effect
from router.intent.scoring import judge
from router.intent.scoring.arrays import Indices, largest, release_freed
from router.intent.scoring.counter_examples import CounterExamples
from router.intent.scoring.encoder import Encoder
from router.intent.scoring.evidence import weigh_up
from router.intent.scoring.hub import Progress
from router.intent.scoring.index import Index
from router.intent.scoring.text import MASKS, words

FLOOR = 0.1
"""The confidence below which nothing fits."""
THRESHOLDS = {Effect.SAFE: 0.89, Effect.WRITE: 0.91, Effect.DESTRUCTIVE: 0.93}
EXACT_LEAD = 10.0
"""How far an example said word for word is put ahead of every rival, in log odds."""
PATTERN_LEAD = 4.0
"""The same for an example with values in it, which still have to fit."""
OWN_LEAD = 0.8
"""Among built-ins, what a user has just defined in a few examples is about twice as likely to be asked for."""
FEW_EXAMPLES = 5
UNJUDGED = -30.0
REMEMBERED = 256
"""People repeat their requests."""


@dataclass(frozen=True)
class Match:
    capability: str
    confidence: float
    """The probability that this is what was meant. What all of them leave of 1 is for "none of these"."""
    score: float
    """The log odds against "none of these"."""
    exact: bool = False
    """The clause is one of its examples."""


class Scorer:
    """Safe to share between threads."""

    def __init__(
        self,
        capabilities: Sequence[Capability],
        encoder: Encoder | None,
        cache: Path | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.encoder = encoder
        self._capabilities = list(capabilities)
        self._positions = {each.id: position for position, each in enumerate(capabilities)}
        self._vocabularies: dict[str, frozenset[str]] = {}
        self._recent: dict[tuple[tuple[str, ...], int], list[Match]] = {}
        if not capabilities:
            return
        self._index = Index(capabilities, encoder, cache, progress)
        built_in = np.array([each.origin.layer == "builtin" for each in capabilities])
        counts = self._index.example_counts
        self._priors = OWN_LEAD * (built_in.any() & ~built_in & (counts > 0) & (counts <= FEW_EXAMPLES))
        self._counter_examples = CounterExamples(capabilities, self._index, cache, progress)
        release_freed()

    def rank(self, *variants: str, limit: int = 8) -> list[Match]:
        """The best capabilities for one clause, given as typed and, last, with its values masked."""
        if not self._capabilities:
            return []
        if (matches := self._recent.get((variants, limit))) is None:
            if len(self._recent) >= REMEMBERED:
                self._recent.clear()
            with _one_thread():
                matches = self._recent[variants, limit] = self._rank(variants, limit)
        return list(matches)

    def _rank(self, variants: Sequence[str], limit: int) -> list[Match]:
        exact, lead = self._exact(variants)
        request = self._index.compare(variants if exact else [self.mend(text) for text in variants], exact)
        evidence = weigh_up(self._index, request, including=exact)
        chosen = evidence.candidates
        scores = judge.log_odds(evidence, has_encoder=self.encoder is not None) + self._priors[chosen]
        if not request.words:
            scores[:] = UNJUDGED
        scores = self._counter_examples.discount(scores, evidence, request, variants)
        is_exact = (chosen[:, None] == np.array(exact)).any(axis=1)
        if exact:
            scores = _put_ahead(scores, is_exact, lead)
        confidences = np.exp(scores - np.logaddexp.reduce(scores, initial=0))
        matches = [
            Match(self._capabilities[chosen[at]].id, float(confidences[at]), float(scores[at]), bool(is_exact[at]))
            for at in np.argsort(-scores, kind="stable")[:limit]
        ]
        if limit > len(chosen):
            matches += self._others(largest(evidence.nearness, limit), chosen)
        return matches[:limit]

    def nearest_example(self, capability: str, text: str) -> str | None:
        position = self._positions[capability]
        if not (examples := self._capabilities[position].examples):
            return None
        with _one_thread():
            similarities = self._index.compare([self.mend(text)], [position]).similarities
        return examples[int(similarities[self._index.example_rows(position)].argmax())]

    def threshold(self, capability: str) -> float:
        """The confidence below which the router asks."""
        own = self._capabilities[self._positions[capability]]
        return THRESHOLDS[own.effect] if own.threshold is None else own.threshold

    def mend(self, text: str) -> str:
        """The text with its typos mended."""
        return self._index.speller.mend(text) if self._capabilities else text

    def knows(self, capability: str, word: str) -> bool:
        """Whether the word is in the capability's name, description or examples."""
        if capability not in self._vocabularies:
            position, edges = self._positions[capability], self._index.edges
            texts = self._index.texts[edges[position] : edges[position + 1]]
            self._vocabularies[capability] = frozenset(words(" ".join(texts)))
        return self._vocabularies[capability].issuperset(words(word.lower()))

    def _exact(self, variants: Sequence[str]) -> tuple[list[int], float]:
        """The capabilities of the highest layer that has this very phrase, and the lead that it gives them."""
        found = {
            position: PATTERN_LEAD if MASKS.intersection(words(text)) else EXACT_LEAD
            for text in dict.fromkeys([*reversed(variants), variants[0].lower()])
            if text.strip()
            for position in self._index.having_example(text)
        }
        standing = {at: (LAYER_ORDER.index(self._capabilities[at].origin.layer), lead) for at, lead in found.items()}
        best = max(standing.values(), default=(0, 0.0))
        return [position for position in found if standing[position] == best], best[1]

    def _others(self, nearest: Indices, judged: Indices) -> list[Match]:
        return [Match(self._capabilities[at].id, 0.0, UNJUDGED) for at in nearest if at not in judged]


def _one_thread() -> AbstractContextManager[object]:
    """These matrices are small: waking threads for them takes longer than the work, ten times so on a busy machine."""
    limited: AbstractContextManager[object] = _thread_pools().limit(limits=1)
    return limited


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


def _put_ahead(scores: NDArray[np.float64], exact: NDArray[np.bool_], lead: float) -> NDArray[np.float64]:
    """Capabilities that share the phrase come out level, as nothing in the request tells them apart."""
    level = max(scores[exact].max(), scores[~exact].max(initial=0) + lead)
    return np.where(exact, level + (scores - scores[exact].max()) / 100, scores)
