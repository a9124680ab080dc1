"""A catalog, encoded: finds the capabilities that a request is near, and compares it with one at a time.

A capability is *familiar* if the model has a learnt vector for it, as it has for the built-ins. That vector finds it,
so its texts are encoded only when it is first read. Any other is found by its own phrases: its heading and examples.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np

from router.catalog.definitions import Capability
from router.intent.cache import Progress, Record, Records
from router.intent.features import (
    EXAMPLES_SHOWN,
    FAMILIAR_BAR,
    FAMILIAR_SCALE,
    GENERAL_TEXT,
    GENERAL_WORD,
    LEADING_WORDS,
    LINKS,
    TUNED_TEXT,
    TUNED_WORD,
    Floats,
    Profile,
    Sentence,
)
from router.intent.model import Encoding, Model, Verdict, log_softmax
from router.intent.spelling import Spelling

TEXT = GENERAL_TEXT + TUNED_TEXT
NEIGHBOURS = 48
RIDGE = 0.1
VOTE_WEIGHT = 0.15
SPELLING_WEIGHT = 0.3
PHRASES_MATCHED = 6
TAUGHT_MARGIN = 0.2
COUNTER_MARGIN = 0.02
_TOPIC = {
    "centre": 0.5, "general nearness": 0.5, "general votes": 0.15, "tuned votes": 0.15,
    "words found": 0.8, "words recalled": 0.3, "spelling": 0.4,
}  # fmt: skip

_profiles: WeakValueDictionary[tuple[int, int], Profile] = WeakValueDictionary()


class Search(NamedTuple):
    """One request beside the whole catalog. Each array has a figure for each capability."""

    encoding: Encoding
    scores: Floats
    """For a familiar capability, the cosine with its learnt vector. For another, a blend of its phrases' figures."""
    familiarity: Floats
    """For a familiar capability, the log chance that it is meant."""
    votes: Floats
    """Its share of the request on each side of the encoder, by kernel ridge regression on the nearest phrases."""
    spelling: Floats


class Encoded(NamedTuple):
    """A capability's texts."""

    phrases: list[Record]
    fields: list[Record]
    options: list[Record]
    counter_examples: list[Record]
    learnt_labels: Floats


class Comparison(NamedTuple):
    """One request beside one capability."""

    verdict: Verdict
    figures: dict[str, float]
    words_found: Floats
    """For each of the request's words, the cosine of the capability's nearest word."""
    is_countered: bool
    """The request is as near to a counter-example as to the capability's own phrases."""

    @property
    def topic(self) -> float:
        """How far the two are about the same thing, whatever is to be done with it."""
        return sum(weight * self.figures[name] for name, weight in _TOPIC.items())


class Index:
    def __init__(
        self, capabilities: Sequence[Capability], model: Model, cache: Path | None, progress: Progress | None
    ) -> None:
        self.model = model
        self.profiles = [_profile(one, model) for one in capabilities]
        self.places = {one.id: place for place, one in enumerate(capabilities)}
        learnt = [model.familiar.get(one.identity) for one in self.profiles]
        self.is_familiar = np.array([vector is not None for vector in learnt], bool)
        self._learnt = np.array([vector for vector in learnt if vector is not None], np.float32).reshape(-1, TUNED_TEXT)
        self._records, self._encoded = Records(model, cache), dict[int, Encoded]()

        # A built-in that the user has added examples to is searched both ways.
        searched = [
            place for place, one in enumerate(capabilities) if learnt[place] is None or one.origin.layer != "builtin"
        ]
        self._searched = np.array(searched, np.intp)
        sizes = [len(self.profiles[place].phrases) for place in searched]
        self._starts, self._owners = np.cumsum([0, *sizes])[:-1], np.repeat(self._searched, sizes)
        texts = [text for place in searched for text in self.profiles[place].phrases]
        # Held so that the index that follows an edit finds them in memory.
        self._phrases = self._records.phrases(texts, progress)
        vectors = _vectors(self._phrases)
        self._sides = [np.ascontiguousarray(side) for side in np.split(vectors, [GENERAL_TEXT], axis=1)]
        self._lengths = np.linalg.norm(np.add.reduceat(vectors, self._starts), axis=1)
        self._spelling = Spelling(
            {place: self.profiles[place] for place in searched if learnt[place] is None}, model.tokenise
        )

    def encoded(self, place: int) -> Encoded:
        if place not in self._encoded:
            profile, records = self.profiles[place], self._records
            self._encoded[place] = Encoded(
                records.phrases(profile.phrases),
                records.labels(profile.field_texts or ["none"]),
                records.labels([option.text for option in profile.options] or ["none"]),
                records.phrases(profile.capability.counter_examples),
                self.model.learnt_labels(profile),
            )
        return self._encoded[place]

    def prepare(self) -> Iterator[None]:
        """Does ahead of time what each capability's first reading would. Yields after each, so it can be stopped."""
        for place, profile in enumerate(self.profiles):
            self.encoded(place)
            profile.prepare()
            yield

    def search(self, sentence: Sentence) -> Search:
        encoding, count = self.model.encode(sentence.tokens), len(self.profiles)
        spelling = self._spelling.compare(sentence, count)
        scores, taught, familiarity, *_ = figures = np.zeros((5, count), np.float32)
        votes = figures[3:]
        if len(self._searched):
            sides = _cosines(self._sides, encoding)
            cosines = sides.mean(axis=0)
            nearest, centre = (each.reduceat(cosines, self._starts) for each in (np.maximum, np.add))
            votes[:] = self._votes(sides, cosines)
            scores[self._searched] = (nearest + centre / self._lengths) / 2
            scores += VOTE_WEIGHT * votes.mean(axis=0) + SPELLING_WEIGHT * spelling
            # A phrase that was taught since training counts like the learnt vector, if the request is very near it.
            taught[self._searched] = np.maximum.reduceat(sides[1], self._starts) - TAUGHT_MARGIN
        learnt = np.maximum(np.vecdot(self._learnt, encoding.vector[GENERAL_TEXT:]) * 2**0.5, taught[self.is_familiar])
        scores[self.is_familiar] = learnt
        familiarity[self.is_familiar] = log_softmax(FAMILIAR_SCALE * np.append(learnt, FAMILIAR_BAR))[:-1]
        return Search(encoding, scores, familiarity, votes, spelling)

    def _votes(self, sides: Floats, cosines: Floats) -> Floats:
        near = np.argpartition(-cosines, min(NEIGHBOURS, len(cosines) - 1))[:NEIGHBOURS]
        kernels = np.exp([2 * (rows := side[near]) @ rows.T - 1 for side in self._sides]) + RIDGE * np.eye(len(near))
        weights = np.linalg.solve(kernels, np.exp(sides[:, near, None] - 1))[..., 0]
        return np.array([np.bincount(self._owners[near], each, len(self.profiles)) for each in weights], np.float32)

    def nearest_example(self, place: int, sentence: Sentence) -> int | None:
        cosines = _vectors(self.encoded(place).phrases[1:]) @ self.model.encode(sentence.tokens).vector
        return int(cosines.argmax()) if len(cosines) else None

    def compare(self, place: int, sentence: Sentence, search: Search) -> Comparison:
        """By the head, and by how well the texts match as wholes and word by word."""
        profile, encoded, encoding = self.profiles[place], self.encoded(place), search.encoding
        vectors = _vectors(encoded.phrases)
        sides = _cosines([vectors[:, :GENERAL_TEXT], vectors[:, GENERAL_TEXT:]], encoding)
        cosines = sides.mean(axis=0)
        nearest = [0, *1 + np.argsort(-cosines[1:], kind="stable")[:PHRASES_MATCHED]]
        phrases = [encoded.phrases[number][TEXT:].reshape(-1, GENERAL_WORD + TUNED_WORD) for number in nearest]
        words, edges = np.concatenate(phrases, dtype=np.float32), np.cumsum([0, *map(len, phrases)])
        ours, weights = _weighted_words(encoding)
        theirs, lengths = _unit(words[:, :GENERAL_WORD])
        alike = ours @ theirs.T
        recall = np.add.reduceat(alike.max(axis=0) * lengths, edges[:-1]) / np.add.reduceat(lengths, edges[:-1])
        found, nearness = alike.max(axis=1), sides.max(axis=1)
        figures = {
            "general heading": sides[0, 0],
            "tuned heading": sides[1, 0],
            "general nearness": nearness[0],
            "tuned nearness": nearness[1],
            "familiarity": max(search.familiarity[place], -12) / 10,
            "centre": cosines.sum() / np.linalg.norm(vectors.sum(axis=0)),
            "general votes": search.votes[0, place],
            "tuned votes": search.votes[1, place],
            "words found": weights @ found,
            "words recalled": recall.max(),
            "spelling": search.spelling[place],
            "name said": profile.name_said(sentence),
        }
        shown = words[: edges[: EXAMPLES_SHOWN + 2][-1]]
        against = (_vectors(encoded.counter_examples) @ encoding.vector).max(initial=-1)
        return Comparison(
            self._read(place, sentence, encoding, sides, shown, profile.roles(edges[1], len(shown))),
            {name: float(figure) for name, figure in figures.items()},
            found,
            bool(against > cosines.max() - COUNTER_MARGIN),
        )

    def _read(
        self, place: int, sentence: Sentence, encoding: Encoding, sides: Floats, memory: Floats, roles: Floats
    ) -> Verdict:
        profile, encoded = self.profiles[place], self.encoded(place)
        traits, links = profile.compare(sentence)
        owners = np.zeros((len(encoded.options), len(encoded.fields)), np.float32)
        owners[range(len(profile.options)), [option.field for option in profile.options]] = 1
        return self.model.read(
            encoding.words,
            traits,
            np.array([*sides[:, 0], *sides[:, 1:].max(axis=1, initial=0), bool(profile.examples) / 4], np.float32),
            _padded(memory, LEADING_WORDS),
            _padded(roles, LEADING_WORDS),
            np.array(encoded.fields, np.float32),
            _padded(profile.field_traits, 1),
            links if profile.fields else np.zeros((len(traits), 1, LINKS), np.float32),
            np.array(encoded.options, np.float32),
            *(_padded(each, 1) for each in np.split(encoded.learnt_labels, [len(profile.fields)])),
            owners,
        )


def _profile(capability: Capability, model: Model) -> Profile:
    """Shared with other indexes, so that an edit costs only what it changed. A profile keeps both ids alive."""
    key = id(capability), id(model.tokenise)
    return _profiles.get(key) or _profiles.setdefault(key, Profile(capability, model.tokenise))


def words_won(comparisons: Sequence[Comparison], encoding: Encoding) -> list[float]:
    """For each, the share of the request's words that it matches better than its rivals do."""
    claims = np.exp(12 * np.array([one.words_found for one in comparisons]))
    shares: list[float] = (claims / (claims.sum(axis=0) + np.exp(12 * 0.4)) @ _weighted_words(encoding)[1]).tolist()
    return shares


def _vectors(phrases: Sequence[Record]) -> Floats:
    return np.array([phrase[:TEXT] for phrase in phrases], np.float32).reshape(-1, TEXT)


def _cosines(sides: Sequence[Floats], encoding: Encoding) -> Floats:
    """With each phrase, on the general side and on the tuned one."""
    halves = encoding.vector[:GENERAL_TEXT], encoding.vector[GENERAL_TEXT:]
    # Not `@`: for one vector, starting BLAS's threads costs more than they save.
    return np.array([2 * np.vecdot(side, own) for side, own in zip(sides, halves, strict=True)], np.float32)


def _weighted_words(encoding: Encoding) -> tuple[Floats, Floats]:
    words, lengths = _unit(encoding.words[:, :GENERAL_WORD])
    return words, lengths**2 / (lengths @ lengths)


def _unit(rows: Floats) -> tuple[Floats, Floats]:
    """And their lengths, which are greater for the words that say more."""
    lengths = np.sqrt(np.vecdot(rows, rows))
    return rows / lengths[:, None], lengths


def _padded(rows: Floats, least: int) -> Floats:
    lacking = least - len(rows)
    return np.concatenate([rows, np.zeros((lacking, rows.shape[1]), np.float32)]) if lacking > 0 else rows
