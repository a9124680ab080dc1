"""A catalog, encoded: finds the capabilities that a request is near, and shows the head one at a time."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from router.catalog.definitions import Capability
from router.intent.cache import Progress, Record, Records
from router.intent.features import EXAMPLES_SHOWN, FIELD_TRAITS, LEADING_WORDS, LINKS, Floats, Profile, Sentence
from router.intent.model import Encoding, Model, Verdict

NEIGHBOURS = 48
RIDGE = 0.3
SHARPNESS = 2.0
VOTE_WEIGHT = 0.25
COUNTER_MARGIN = 0.02


class Search(NamedTuple):
    """One request beside the whole catalog."""

    encoding: Encoding
    cosines: Floats
    """With each phrase."""
    nearness: Floats
    """For each capability, the cosine of its nearest phrase."""
    votes: Floats
    """Each capability's share of the request, by kernel ridge regression on the nearest phrases."""
    scores: Floats


class Index:
    def __init__(
        self, capabilities: Sequence[Capability], model: Model, cache: Path | None, progress: Progress | None
    ) -> None:
        self.model = model
        self.profiles = [Profile(one, model.tokenise) for one in capabilities]
        self.places = {one.id: place for place, one in enumerate(capabilities)}
        self._phrases = [text for one in self.profiles for text in (one.heading, *one.examples)]
        self._edges = np.cumsum([0, *(1 + len(one.examples) for one in self.profiles)])
        self._owners = np.repeat(np.arange(len(capabilities)), np.diff(self._edges))
        counters = [text for one in capabilities for text in one.counter_examples]
        labels = [text for one in self.profiles for text in (*one.field_texts, *(each.text for each in one.options))]
        self._records = Records([*self._phrases, *counters], ["none", *labels], model, cache, progress)
        self._vectors = np.array([self._records.vector(text) for text in self._phrases], np.float32)

    def search(self, encoding: Encoding) -> Search:
        # Not `@`: for one vector, starting BLAS's threads costs more than they save.
        cosines = np.einsum("ij,j->i", self._vectors, encoding.vector)
        nearness = np.maximum.reduceat(cosines, self._edges[:-1])
        near = np.argpartition(-cosines, min(NEIGHBOURS, len(cosines) - 1))[:NEIGHBOURS]
        kernel = np.exp(SHARPNESS * (self._vectors[near] @ self._vectors[near].T - 1)) + RIDGE * np.eye(len(near))
        weights = np.linalg.solve(kernel, np.exp(SHARPNESS * (cosines[near] - 1)))
        votes = np.bincount(self._owners[near], weights, len(self.profiles)).astype(np.float32)
        return Search(encoding, cosines, nearness, votes, nearness + VOTE_WEIGHT * votes)

    def cosines(self, place: int, search: Search) -> tuple[float, float]:
        """With a capability's heading, and with its nearest example."""
        own = search.cosines[self._edges[place] : self._edges[place + 1]]
        return float(own[0]), float(own[1:].max(initial=0))

    def nearest_examples(self, place: int, search: Search) -> list[int]:
        own = search.cosines[self._edges[place] + 1 : self._edges[place + 1]]
        return list(np.argsort(-own, kind="stable")[:EXAMPLES_SHOWN])

    def is_countered(self, place: int, search: Search) -> bool:
        """Whether the request is as near to a counter-example as to the capability's own phrases."""
        vectors = map(self._records.vector, self.profiles[place].capability.counter_examples)
        return any(vector @ search.encoding.vector > search.nearness[place] - COUNTER_MARGIN for vector in vectors)

    def read(self, place: int, sentence: Sentence, search: Search) -> Verdict:
        profile, records = self.profiles[place], self._records
        heading = records.words(profile.heading)
        examples = [records.words(profile.examples[number]) for number in self.nearest_examples(place, search)]
        memory = np.concatenate([heading, *examples], dtype=np.float32)
        roles = profile.roles(len(heading), len(memory))
        traits, links = profile.compare(sentence)
        owners = np.zeros((max(1, len(profile.options)), max(1, len(profile.fields))), np.float32)
        owners[range(len(profile.options)), [option.field for option in profile.options]] = 1
        return self.model.read(
            search.encoding.words,
            traits,
            np.array([*self.cosines(place, search), bool(examples) / 4], np.float32),
            _padded(memory),
            _padded(roles),
            self._labels(profile.field_texts),
            profile.field_traits if profile.fields else np.zeros((1, FIELD_TRAITS), np.float32),
            links if profile.fields else np.zeros((len(traits), 1, LINKS), np.float32),
            self._labels([option.text for option in profile.options]),
            owners,
        )

    def _labels(self, texts: Sequence[str]) -> Floats:
        rows: list[Record] = [self._records.label(text) for text in texts or ["none"]]
        return np.array(rows, np.float32)


def _padded(rows: Floats) -> Floats:
    lacking = LEADING_WORDS - len(rows)
    return np.concatenate([rows, np.zeros((lacking, rows.shape[1]), np.float32)]) if lacking > 0 else rows
