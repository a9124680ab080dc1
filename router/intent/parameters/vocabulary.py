"""Telling a capability's own wording from the words that it has never met, which are likely values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from router.core.context import Context
from router.intent.parameters import lexicon, units
from router.intent.parameters.sentence import (
    FUNCTION,
    NEW,
    ORDINARY,
    PUNCTUATION,
    QUOTED,
    SLIP,
    VALUE,
    WORDING,
    Reading,
    Sentence,
)  # fmt: skip
from router.intent.parameters.slots import Slot
from router.intent.parameters.words import Token, are_akin, content_keys, stem

MIN_SLIP = 5
REMEMBERED_WORDS = 1024

# What a word is to a slot, strongest first.
OWN_NAME, SHARED_NAME, RIVAL_NAME, OWN_DESCRIPTION, SHARED_DESCRIPTION, RIVAL_DESCRIPTION, UNRELATED = "NSRDdr-"

_COMPARING = {word for sides in lexicon.BOUNDS.values() for words in sides for word in words if word.isascii()}
_ADVERB = re.compile(r"[a-z]{3,}(?:ely|ally|ously|fully|ntly|tly|rly)(?<!nightly)(?<!hourly)(?<!yearly)(?<!quarterly)")
ORDINARY_KEYS = frozenset(map(stem, lexicon.ORDINARY | lexicon.NAMING | lexicon.NEGATORS | _COMPARING))


class Vocabulary:
    def __init__(self, topic: Iterable[str], wording: Iterable[str], slots: Sequence[Slot]) -> None:
        self._slots, self._topic = slots, frozenset(topic)
        self._makes_paths = any(slot.family == "path" and slot.role == "target" for slot in slots)
        self._wants_unit = any(slot.concept == "unit" for slot in slots)
        self._slot_keys = {key for slot in slots for key in slot.name_keys | slot.described_keys if key}
        self._names = {slot.path[-1].lower() for slot in slots if len(slot.path[-1]) > 1} - lexicon.FUNCTION_WORDS
        self._keys = self._slot_keys.union(self._topic, wording)
        self._long_keys = sorted(key for key in self._keys if len(key) >= MIN_SLIP - 1)
        self._mended = lru_cache(REMEMBERED_WORDS)(self._mend)
        self.relations = lru_cache(REMEMBERED_WORDS)(self._relations)

    def read(self, sentence: Sentence, context: Context, personas: Mapping[str, str]) -> Reading:
        read = [self._classify(*each) for each in zip(sentence.tokens, sentence.capitals, strict=True)]
        keys, classes = [key for key, _ in read], [kind for _, kind in read]
        for index, token in enumerate(sentence.tokens):
            classes[index] = self._among_neighbours(classes[index], token, sentence, index)
        return Reading(sentence, context, personas, keys, "".join(classes), self._topic)

    def _among_neighbours(self, kind: str, token: Token, sentence: Sentence, index: int) -> str:
        if kind == NEW and index and sentence.tokens[index - 1].kind == "number":
            return ORDINARY if units.named(token.text) and not self._wants_unit else NEW
        is_destination = (
            self._makes_paths and index == sentence.last - 1 and sentence.plain(index - 1) in {"to", "into"}
        )
        if is_destination and (token.plain == "out" or (kind == WORDING and token.key not in ORDINARY_KEYS)):
            return NEW
        if kind != WORDING:
            return kind
        if token.is_han:
            # One known character may be part of another word; two in a row seldom are.
            pairs = (sentence.plain(index - 1) + token.text, token.text + sentence.plain(index + 1))
            return SLIP if self._keys.isdisjoint(pairs) else WORDING
        # `Museum` is part of a name in `British Museum`, whatever the capability says about museums.
        is_in_name = sentence.capitals[index] and sum(sentence.capitals[max(index - 1, 0) : index + 2]) > 1
        return NEW if is_in_name else WORDING

    def _classify(self, token: Token, is_capital: bool) -> tuple[str, str]:
        key = token.key
        if token.plain in self._names:
            return key, WORDING
        if token.value and not token.value.weak:
            return key, QUOTED if token.value.kind == "quoted" else VALUE
        if not token.is_word:
            return key, PUNCTUATION
        if key in lexicon.FUNCTION_WORDS and token.plain == key:
            return key, NEW if is_capital else FUNCTION
        # Folders and branches are often named with a participle of the very verb: `extract it into extracted`.
        if key in self._slot_keys or (token.plain if token.plain.endswith("ed") else key) in self._keys:
            return key, WORDING
        if key in ORDINARY_KEYS or (_ADVERB.fullmatch(token.plain) and not token.value):
            return key, NEW if is_capital else ORDINARY
        if (
            key not in self._keys
            and len(token.plain) >= MIN_SLIP
            and not is_capital
            and not token.value
            and (mended := self._mended(key))
        ):
            return mended, SLIP
        return key, NEW

    def _mend(self, key: str) -> str | None:
        match = process.extractOne(key, self._long_keys, scorer=OSA.distance, score_cutoff=1)
        return match[0] if match and match[0][0] == key[0] else None

    def _relations(self, key: str) -> str:
        """What the word is to each slot, in their order."""
        forms = {key, *content_keys(key)} if "-" in key else {key}
        akin = {own for own in self._slot_keys for form in forms if are_akin(own, form)}
        named = [not akin.isdisjoint(slot.name_keys) for slot in self._slots]
        described = [not akin.isdisjoint(slot.described_keys) for slot in self._slots]
        names, descriptions = sum(named), sum(described)
        otherwise = RIVAL_NAME if names else RIVAL_DESCRIPTION if descriptions else UNRELATED
        by_name = OWN_NAME if names == 1 else SHARED_NAME
        by_description = OWN_DESCRIPTION if descriptions == 1 and not names else SHARED_DESCRIPTION
        return "".join(
            by_name if is_named else by_description if is_described else otherwise
            for is_named, is_described in zip(named, described, strict=True)
        )
