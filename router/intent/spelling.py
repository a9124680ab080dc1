"""Compares a request with capabilities by their words as spelt, for the jargon and names that the encoder lacks."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np

from router.core.text import spaced
from router.intent.features import MAX_DESCRIPTION, MAX_TOKENS, Floats, Profile, Sentence
from router.intent.tokens import Tokeniser, key_of

STEM = 5
SMALL_PRINT = 0.4
"""What a word counts for where only a field, or the rest of a long description, has it."""


class Spelling:
    """A cosine of bags of stems. Words are weighed by the corpus, so that no capability changes another's score."""

    def __init__(self, profiles: Mapping[int, Profile], tokenise: Tokeniser) -> None:
        self._tokenise = tokenise
        self._by_stem: dict[str, tuple[list[int], list[float]]] = defaultdict(lambda: ([], []))
        for place, profile in profiles.items():
            bag = {key_of(word)[:STEM]: worth * tokenise.rarity(word) for word, worth in _words(profile)}
            length = math.hypot(*bag.values())
            for stem, weight in bag.items():
                if weight:
                    self._by_stem[stem][0].append(place)
                    self._by_stem[stem][1].append(weight / length)

    def compare(self, sentence: Sentence, count: int) -> Floats:
        found = np.zeros(count, np.float32)
        bag = {token.key[:STEM]: self._tokenise.rarity(token.text) for token in sentence.tokens[:MAX_TOKENS]}
        for stem in bag.keys() & self._by_stem.keys():
            places, weights = self._by_stem[stem]
            found[places] += np.multiply(weights, bag[stem], dtype=np.float32)
        return found / (math.hypot(*bag.values()) or 1)


def _words(profile: Profile) -> Iterator[tuple[str, float]]:
    fields = [text for name, one in profile.fields.items() for text in (name, one.description, *one.choices)]
    texts = {SMALL_PRINT: [profile.capability.description, *fields], 1.0: [profile.heading, *profile.examples]}
    for worth, some in texts.items():
        yield from ((word, worth) for text in some for word in spaced(text[:MAX_DESCRIPTION]).split())
