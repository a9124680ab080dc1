"""The mentions that compete for each slot in one sentence, with their features."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from router.intent.parameters.assignment import Option
from router.intent.parameters.evidence import Evidence
from router.intent.parameters.examples import Alignment, Examples
from router.intent.parameters.lexicon import ANNOUNCING, ARTICLES, COPULAS, PREPOSITIONS, SEPARATORS
from router.intent.parameters.mentions import mentions_of
from router.intent.parameters.mentions.phrases import is_named, passage
from router.intent.parameters.sentence import (
    FUNCTION,
    ORDINARY,
    PUNCTUATION,
    QUOTED,
    UNEXPLAINED,
    WORDING,
    Mention,
    Reading,
)
from router.intent.parameters.slots import OPEN, Slot
from router.intent.parameters.vocabulary import OWN_NAME, Vocabulary

MAX_ALIGNMENTS = 24
CERTAIN = 20.0


class Contest:
    def __init__(self, slots: Sequence[Slot], examples: Examples, vocabulary: Vocabulary, reading: Reading) -> None:
        self.slots, self.reading = slots, reading
        relations = [vocabulary.relations(key) for key in reading.keys]
        self._relations = {slot: "".join(each[index] for each in relations) for index, slot in enumerate(slots)}
        self._evidence = {slot: Evidence(slot, slots, reading, self._relations[slot]) for slot in slots}
        self._found = {slot: mentions_of(slot, reading) for slot in slots}
        first = reading.sentence.first
        self.alignments = [
            tuple((name, first + start, first + end) for name, start, end in alignment)
            for alignment in islice(examples.alignments(reading.keys[first : reading.sentence.last]), MAX_ALIGNMENTS)
        ]
        self.pattern = next((found for one in self.alignments if (found := self._mentions_in(one)) is not None), None)
        """The values of the most specific example that the whole sentence matches."""
        self.is_certain = self.pattern is not None and all(self._is_clean(*each) for each in self.pattern.items())
        self._named_starts = {slot: self._announced(slot) for slot in slots if slot.is_wordy}
        self.mentions = {
            slot: [one for one in found if self._is_eligible(slot, one)] for slot, found in self._found.items()
        }

    def features(self, slot: Slot, mention: Mention) -> list[str]:
        evidence = self._evidence[slot]
        return [*evidence.left(mention.first), *evidence.right(mention.last), *self._own_features(slot, mention)]

    def options(self, slot: Slot, weights: Mapping[str, float]) -> Iterator[Option]:
        evidence = self._evidence[slot]
        lefts: dict[int, float] = {}
        rights: dict[int, float] = {}

        def total(features: list[str]) -> float:
            return sum(filter(None, map(weights.get, features)))

        for mention in self.mentions[slot]:
            first, last = mention.first, mention.last
            if first not in lefts:
                lefts[first] = total(evidence.left(first))
            if last not in rights:
                rights[last] = total(evidence.right(last))
            score = lefts[first] + rights[last] + total(self._own_features(slot, mention))
            is_certain = self.is_certain and self.pattern and self.pattern.get(slot) is mention
            yield Option(score + CERTAIN * bool(is_certain), mention)

    def _own_features(self, slot: Slot, mention: Mention) -> list[str]:
        features = self._evidence[slot].inside(mention)
        if self.pattern is not None:
            features.append("in the pattern" if self.pattern.get(slot) is mention else "against the pattern")
        return features

    def _mentions_in(self, alignment: Alignment) -> dict[Slot, Mention] | None:
        found = {}
        for name, first, last in alignment:
            slot = next(slot for slot in self.slots if slot.path == (name,))
            if not (mention := self._mention_at(slot, first, last)):
                return None
            found[slot] = mention
        for slot, mention in found.items():
            if mention not in self._found[slot]:
                self._found[slot].append(mention)
        return found

    def _mention_at(self, slot: Slot, first: int, last: int) -> Mention | None:
        reading = self.reading
        if (
            reading.key(first) in ARTICLES
            and last - first > 1
            and not (slot.family == "text" and is_named(reading, first))
        ):
            first += slot.family != "text" or last - first < 4
        if (
            set(reading.classes[first:last]) <= {FUNCTION, PUNCTUATION}
            and slot.family in OPEN
            and not is_named(reading, first)
        ):
            return None
        found = next((one for one in self._found[slot] if (one.first, one.last) == (first, last)), None)
        if slot.family in {"name", "text"} and not slot.parameter.is_list and not reading.sentence.is_negated(first):
            return found or passage(reading, first, last)
        return found

    def _is_clean(self, slot: Slot, mention: Mention) -> bool:
        """Whether the span is plainly a value, with none of the request's own wording in it."""
        if slot.family not in OPEN:
            return True
        if slot.family == "text" and is_named(self.reading, mention.first) and len(self.pattern or ()) == 1:
            return "holds a quotation" not in mention.tags and "swallows a rival" not in self._evidence[slot].inside(
                mention
            )
        spans = [(item.first, item.last) for item in mention.items or (mention,)]
        return all(
            UNEXPLAINED.issuperset(self.reading.classes[first:last]) and last - first == 1 for first, last in spans
        )

    def _announced(self, slot: Slot) -> range:
        """Where text starts that `saying` or `with message` announces, give or take a word such as `that`."""
        reading = self.reading
        is_alone = sum(other.is_wordy and (other.required or not slot.required) for other in self.slots) == 1
        for index in range(reading.sentence.first, reading.sentence.last - 1):
            token = reading.tokens[index]
            is_own = token.key in slot.name_keys and (
                token.is_naming or reading.key(reading.sentence.before(index)) == "with"
            )
            if is_own or (is_alone and token.plain in ANNOUNCING):
                first = index + 1 + (reading.key(index + 1) in COPULAS)
                if (
                    first < reading.sentence.last
                    and reading.tokens[first].is_word
                    and reading.key(first) not in PREPOSITIONS | SEPARATORS
                ):
                    return range(
                        first,
                        first + 1 + (reading.tokens[first].is_naming or reading.key(first) in {"read", "say", "that"}),
                    )
        return range(0)

    def _is_whole_text(self, slot: Slot, mention: Mention, starts: range) -> bool:
        """Announced text is never cut short: it runs to the end, or to where the request's own wording resumes."""
        reading, last = self.reading, mention.last
        if reading.classes[mention.first : last] == QUOTED or (self.pattern or {}).get(slot) is mention:
            return True
        if mention.first not in starts:
            return False
        if last >= reading.sentence.last:
            return True
        if len(self.slots) > 1:
            return reading.key(last) in PREPOSITIONS | SEPARATORS | {"."} or bool(
                slot.cues and reading.key(last) in slot.cues.after
            )
        is_cued = slot.cues is not None and reading.key(last) in slot.cues.after
        return is_cued and UNEXPLAINED.isdisjoint(reading.classes[last:]) and WORDING in reading.classes[last:]

    def _is_eligible(self, slot: Slot, mention: Mention) -> bool:
        """The request's own wording is no value, unless something marks it as one."""
        reading, first = self.reading, mention.first
        if (starts := self._named_starts.get(slot)) and not self._is_whole_text(slot, mention, starts):
            return False
        if slot.family not in OPEN or not UNEXPLAINED.isdisjoint(reading.classes[first : mention.last]):
            return True
        if self.pattern is not None and (self.pattern.get(slot) is mention or not self.pattern):
            return bool(self.pattern)
        if (
            slot.cues
            and slot.required
            and ORDINARY in reading.classes[first : mention.last]
            and reading.key(reading.sentence.before(first)) in slot.cues.before
        ):
            return True
        is_marked = reading.tokens[first].value or reading.sentence.capitals[first] or is_named(reading, first)
        is_beside_name = (
            OWN_NAME
            in self._relations[slot][max(first - 1, 0) : first] + self._relations[slot][mention.last : mention.last + 1]
        )
        return bool(
            is_marked or is_beside_name or not {"sample", "known", "relative", "literal"}.isdisjoint(mention.tags)
        )
