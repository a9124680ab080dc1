"""The mentions that compete for each slot in one sentence, and how each scores."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from router.intent.parameters.assignment import Option
from router.intent.parameters.evidence import Evidence
from router.intent.parameters.examples import STRONG, Alignment, Examples
from router.intent.parameters.lexicon import ARTICLES
from router.intent.parameters.mentions import mentions_of
from router.intent.parameters.mentions.passages import passage
from router.intent.parameters.rules import Rules
from router.intent.parameters.sentence import (
    FUNCTION,
    PUNCTUATION,
    QUOTED,
    SLIP,
    UNEXPLAINED,
    WORDING,
    Mention,
    Reading,
)
from router.intent.parameters.slots import OPEN, Slot
from router.intent.parameters.vocabulary import Vocabulary

MAX_ALIGNMENTS = 24
CERTAIN = 50.0
EXPECTED = 3.0
"""For any value of a required slot, where the sentence follows an example that has one."""


class Contest:
    def __init__(self, slots: Sequence[Slot], examples: Examples, vocabulary: Vocabulary, reading: Reading) -> None:
        self.slots, self.reading = slots, reading
        self._evidence: dict[Slot, Evidence] = {}
        self._rules: dict[Slot, Rules] = {}
        table = [vocabulary.relations(key) for key in reading.keys]
        for index, slot in enumerate(slots):
            seen = slot, [*slots[:index], *slots[index + 1 :]], reading, "".join([row[index] for row in table])
            self._evidence[slot], self._rules[slot] = Evidence(*seen), Rules(*seen)
        self._found = {slot: mentions_of(slot, reading) for slot in slots}
        first = reading.sentence.first
        self.alignments = [
            tuple((name, first + start, first + end) for name, start, end in alignment)
            for alignment in islice(examples.alignments(reading.keys[first : reading.sentence.last]), MAX_ALIGNMENTS)
        ]
        self.pattern = next((found for found in map(self._mentions_in, self.alignments) if found is not None), None)
        """The values of the most specific example that the whole sentence follows."""
        self.is_certain = self.pattern is not None and all(self._is_plain(*each) for each in self.pattern.items())
        self.mentions = {slot: list(self._allowed(slot)) for slot in slots}

    def features(self, slot: Slot, mention: Mention) -> list[str]:
        evidence = self._evidence[slot]
        return [*evidence.left(mention.first), *evidence.right(mention.last), *self._own_features(slot, mention)]

    def options(self, slot: Slot, weights: Mapping[str, float]) -> list[Option]:
        evidence, mentions = self._evidence[slot], self.mentions[slot]
        if self.is_certain and self.pattern and slot in self.pattern:
            return [Option(CERTAIN, self.pattern[slot])]
        # An object that is written out beats whatever its fields could make of the same words.
        bonus = CERTAIN if slot.family == "json" else EXPECTED * (slot.required and slot in (self.pattern or ()))

        def total(features: Iterable[str]) -> float:
            return sum(filter(None, map(weights.get, features)))

        lefts = {first: bonus + total(evidence.left(first)) for first in {one.first for one in mentions}}
        rights = {last: total(evidence.right(last)) for last in {one.last for one in mentions}}
        return [
            Option(lefts[one.first] + rights[one.last] + total(self._own_features(slot, one)), one) for one in mentions
        ]

    def _own_features(self, slot: Slot, mention: Mention) -> list[str]:
        features = self._evidence[slot].inside(mention)
        if slot.family in OPEN and not mention.items and self._rules[slot].holds_a_rival(mention):
            features.append("swallows a rival")
        if self.pattern is not None:
            features.append("in the pattern" if self.pattern.get(slot) is mention else "against the pattern")
        return features

    def _allowed(self, slot: Slot) -> Iterator[Mention]:
        vouched = (self.pattern or {}).get(slot)
        others = (one for one in self._found[slot] if one is not vouched and self._rules[slot].allow(one))
        if vouched and slot.is_wordy and len(self.slots) == 1:
            others = (one for one in others if self._drops_only_wording(slot, one, vouched))
        yield from filter(None, (vouched, *others))

    def _drops_only_wording(self, slot: Slot, part: Mention, whole: Mention) -> bool:
        classes = self.reading.classes
        if classes[part.first : part.last] == QUOTED:
            return True
        dropped = classes[whole.first : part.first] + classes[part.last : whole.last]
        ends_well = part.last == whole.last or bool(
            slot.cues and self.reading.key(part.last) in slot.cues.after and not slot.is_message
        )
        return ends_well and not dropped.strip(FUNCTION + PUNCTUATION + SLIP + WORDING)

    def _mentions_in(self, alignment: Alignment) -> dict[Slot, Mention] | None:
        found = {}
        for name, first, last in alignment:
            slot = next(slot for slot in self.slots if slot.path == (name,))
            mention = self._mention_at(slot, first, last)
            if not mention or not self._rules[slot].allow(mention, in_pattern=True):
                return None
            found[slot] = mention
        return found

    def _mention_at(self, slot: Slot, first: int, last: int) -> Mention | None:
        sentence = self.reading.sentence
        first += last - first > 1 and sentence.plains[first] in {":", "=", "is", "是"} and sentence.is_named(first + 1)
        last -= last - first > 1 and self._is_trailing_cue(slot, first, last)
        is_clause = last == sentence.last or last - first > 3 or sentence.plains[first] not in {"the", "that"}
        keeps_article = slot.is_wordy and (is_clause or sentence.is_named(first))
        first += sentence.plains[first] in ARTICLES and last - first > 1 and not keeps_article
        found = next((one for one in self._found[slot] if (one.first, one.last) == (first, last)), None)
        if found is None and slot.family in {"name", "text"} and not slot.parameter.is_list:
            return None if sentence.is_negated(first) else passage(self.reading, first, last)
        return found

    def _is_trailing_cue(self, slot: Slot, first: int, last: int) -> bool:
        """`button` in `press the submit button`, where other examples put that word after the placeholder."""
        if slot.is_message or slot.cues is None or self.reading.keys[first] not in ARTICLES or last - first < 3:
            return False
        return slot.cues.after.get(self.reading.keys[last - 1], 0) >= STRONG

    def _is_plain(self, slot: Slot, mention: Mention) -> bool:
        """Whether the span is plainly a value, with none of the request's own wording in it."""
        if slot.family not in OPEN or "relative" in mention.tags:
            return True
        is_alone = slot.is_wordy and len(self.pattern or ()) == 1
        if self.reading.sentence.is_named(mention.first) and (is_alone or mention.last - mention.first == 1):
            return "holds a quotation" not in mention.tags and not self._rules[slot].holds_a_rival(mention)
        return all(self.reading.classes[one.first : one.last] in UNEXPLAINED for one in mention.items or (mention,))
