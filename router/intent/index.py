"""A catalog, encoded: finds the capabilities that a request is near, and shows the head one at a time."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from router.catalog.definitions import Capability
from router.intent.cache import Progress, Record, Records
from router.intent.features import (
    EXAMPLES_SHOWN,
    FAMILIAR_BAR,
    FAMILIAR_SCALE,
    FIELD_TRAITS,
    GENERAL_TEXT,
    GENERAL_WORD,
    LEADING_WORDS,
    LINKS,
    TUNED_TEXT,
    Floats,
    Profile,
    Sentence,
)
from router.intent.model import Encoding, Model, Verdict, log_softmax
from router.intent.spelling import Spelling

NEIGHBOURS = 48
RIDGE = 0.1
VOTE_WEIGHT = 0.15
SPELLING_WEIGHT = 0.3
PHRASES_MATCHED = 6
TAUGHT_MARGIN = 0.2
_TOPIC = {
    "centre": 0.5, "general nearness": 0.5, "general votes": 0.15, "tuned votes": 0.15,
    "words found": 0.8, "words recalled": 0.3, "spelling": 0.4,
}  # fmt: skip
COUNTER_MARGIN = 0.02


class Search(NamedTuple):
    """One request beside the whole catalog."""

    encoding: Encoding
    sides: Floats
    """The cosine with each phrase, on the general side and on the tuned one."""
    cosines: Floats
    nearness: Floats
    """For each capability, the cosine of its nearest phrase."""
    centres: Floats
    votes: Floats
    """Each capability's share of the request on each side, by kernel ridge regression on the nearest phrases."""
    spelling: Floats
    scores: Floats
    familiarity: Floats
    """For each familiar capability, the log chance that it is meant."""


class Likeness(NamedTuple):
    figures: dict[str, float]
    topic: float
    """How far the two are about the same thing, whatever is to be done with it."""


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
        vectors = np.array([self._records.vector(text) for text in self._phrases], np.float32)
        vectors = vectors.reshape(-1, GENERAL_TEXT + TUNED_TEXT)
        self._sides = [np.ascontiguousarray(side) for side in np.split(vectors, [GENERAL_TEXT], axis=1)]
        self._lengths = np.linalg.norm(np.add.reduceat(vectors, self._edges[:-1]), axis=1)
        self.is_familiar = np.array([one.identity in model.familiar for one in self.profiles], bool)
        learnt = [model.familiar[one.identity] for one in self.profiles if one.identity in model.familiar]
        self._learnt = np.array(learnt, np.float32).reshape(-1, TUNED_TEXT)
        self._families = np.unique([one.id.partition(".")[0] for one in capabilities], return_inverse=True)[1]
        self._spelling = Spelling(
            {place: self.profiles[place] for place in np.flatnonzero(~self.is_familiar).tolist()}, model.tokenise
        )

    def search(self, sentence: Sentence) -> Search:
        encoding, spelling = self.model.encode(sentence.tokens), self._spelling.compare(sentence, len(self.profiles))
        # Not `@`: for one vector, starting BLAS's threads costs more than they save.
        own = zip(self._sides, np.split(encoding.vector, [GENERAL_TEXT]), strict=True)
        sides = 2 * np.array([np.einsum("ij,j->i", side, vector) for side, vector in own])
        cosines = sides.mean(axis=0)
        nearness = np.maximum.reduceat(cosines, self._edges[:-1])
        centres = np.add.reduceat(cosines, self._edges[:-1]) / self._lengths
        near = np.argpartition(-cosines, min(NEIGHBOURS, len(cosines) - 1))[:NEIGHBOURS]
        kernels = np.exp([2 * (rows := side[near]) @ rows.T - 1 for side in self._sides]) + RIDGE * np.eye(len(near))
        weights = np.linalg.solve(kernels, np.exp(sides[:, near, None] - 1))[..., 0]
        votes = np.array([np.bincount(self._owners[near], each, len(self.profiles)) for each in weights], np.float32)
        scores = (nearness + centres) / 2 + VOTE_WEIGHT * votes.mean(axis=0) + SPELLING_WEIGHT * spelling
        return Search(
            encoding, sides, cosines, nearness, centres, votes, spelling, scores, self._familiarity(encoding, sides[1])
        )

    def _familiarity(self, encoding: Encoding, tuned: Floats) -> Floats:
        """A phrase that was taught since training counts like the learnt vector, if the request is very near it."""
        learnt = np.einsum("ij,j->i", self._learnt, encoding.vector[GENERAL_TEXT:]) * 2**0.5
        taught = np.maximum.reduceat(tuned, self._edges[:-1])[self.is_familiar] - TAUGHT_MARGIN
        chances = log_softmax(FAMILIAR_SCALE * np.append(np.maximum(learnt, taught), FAMILIAR_BAR))
        familiarity = np.zeros(len(self.profiles), np.float32)
        familiarity[self.is_familiar] = chances[:-1]
        return familiarity

    def nearest_examples(self, place: int, search: Search, count: int) -> list[int]:
        own = search.cosines[self._edges[place] + 1 : self._edges[place + 1]]
        return list(np.argsort(-own, kind="stable")[:count])

    def evidence(self, places: Sequence[int], sentence: Sentence, search: Search) -> list[Likeness]:
        """How well each of these capabilities' texts match the request, as wholes and word by word."""
        ours, weights = _unit(search.encoding.words[:, :GENERAL_WORD])
        weights = weights**2 / (weights**2).sum()
        topical = np.maximum.reduceat(search.sides[0], self._edges[:-1]) + search.spelling
        found, rows = [], []
        for place in places:
            phrases = self._words(place, search, PHRASES_MATCHED)
            theirs, lengths = _unit(np.concatenate([words[:, :GENERAL_WORD] for words in phrases], dtype=np.float32))
            alike, starts = ours @ theirs.T, np.cumsum([0, *map(len, phrases[:-1])])
            found.append(alike.max(axis=1))
            recall = np.add.reduceat(alike.max(axis=0) * lengths, starts) / np.add.reduceat(lengths, starts)
            own, profile = search.sides[:, self._edges[place] : self._edges[place + 1]], self.profiles[place]
            figures = {
                "general heading": own[0, 0],
                "tuned heading": own[1, 0],
                "general nearness": own[0].max(),
                "tuned nearness": own[1].max(),
                "familiarity": max(search.familiarity[place], -12) / 10,
                "its server's topic": topical[self._families == self._families[place]].max(),
                "centre": search.centres[place],
                "general votes": search.votes[0, place],
                "tuned votes": search.votes[1, place],
                "words found": weights @ found[-1],
                "words recalled": recall.max(),
                "spelling": search.spelling[place],
                "name said": profile.name_said(sentence),
            }
            rows.append({name: float(figure) for name, figure in figures.items()})
        # A word counts for the capabilities that match it better than their rivals do.
        claims = np.exp(12 * np.array(found))
        won = claims / (claims.sum(axis=0) + np.exp(12 * 0.4)) @ weights
        return [Likeness(row | {"words won": float(share)}, _topic(row)) for row, share in zip(rows, won, strict=True)]

    def _words(self, place: int, search: Search, examples: int) -> list[Record]:
        profile = self.profiles[place]
        nearest = [profile.examples[number] for number in self.nearest_examples(place, search, examples)]
        return [self._records.words(text) for text in (profile.heading, *nearest)]

    def is_countered(self, place: int, search: Search) -> bool:
        """Whether the request is as near to a counter-example as to the capability's own phrases."""
        vectors = map(self._records.vector, self.profiles[place].capability.counter_examples)
        return any(vector @ search.encoding.vector > search.nearness[place] - COUNTER_MARGIN for vector in vectors)

    def read(self, place: int, sentence: Sentence, search: Search) -> Verdict:
        profile, (heading, *examples) = self.profiles[place], self._words(place, search, EXAMPLES_SHOWN)
        sides = search.sides[:, self._edges[place] : self._edges[place + 1]]
        memory = np.concatenate([heading, *examples], dtype=np.float32)
        roles = profile.roles(len(heading), len(memory))
        traits, links = profile.compare(sentence)
        owners = np.zeros((max(1, len(profile.options)), max(1, len(profile.fields))), np.float32)
        owners[range(len(profile.options)), [option.field for option in profile.options]] = 1
        return self.model.read(
            search.encoding.words,
            traits,
            np.array([*sides[:, 0], *sides[:, 1:].max(axis=1, initial=0), bool(examples) / 4], np.float32),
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


def _topic(figures: dict[str, float]) -> float:
    return sum(weight * figures[name] for name, weight in _TOPIC.items())


def _unit(rows: Floats) -> tuple[Floats, Floats]:
    """And their lengths, which are greater for the words that say more."""
    lengths = np.sqrt(np.einsum("ij,ij->i", rows, rows))
    return rows / lengths[:, None], lengths


def _padded(rows: Floats) -> Floats:
    lacking = LEADING_WORDS - len(rows)
    return np.concatenate([rows, np.zeros((lacking, rows.shape[1]), np.float32)]) if lacking > 0 else rows
