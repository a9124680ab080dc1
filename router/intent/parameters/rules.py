"""What can't be a slot's value, however well it would score."""

from collections.abc import Sequence
from functools import cached_property

from router.intent.parameters import lexicon
from router.intent.parameters.sentence import (
    FUNCTION,
    ORDINARY,
    PUNCTUATION,
    QUOTED,
    UNEXPLAINED,
    VALUE,
    WORDING,
    Mention,
    Reading,
)  # fmt: skip
from router.intent.parameters.slots import OPEN, Slot
from router.intent.parameters.vocabulary import OWN_NAME, RIVAL_DESCRIPTION, RIVAL_NAME

RIVAL_REACH = 4

_SELF_EVIDENT = {"sample", "known", "relative", "literal"}
_JOINTS = lexicon.PREPOSITIONS | lexicon.SEPARATORS


class Rules:
    def __init__(self, slot: Slot, rivals: Sequence[Slot], reading: Reading, relations: str) -> None:
        self._slot, self._rivals, self._reading, self._relations = slot, rivals, reading, relations
        self._sentence = reading.sentence

    def allow(self, mention: Mention, *, in_pattern: bool = False) -> bool:
        """An example that the sentence follows word for word vouches for more than a guess does."""
        if self._slot.family not in OPEN:
            # `until Friday` is no value for `since`.
            return in_pattern or self._slot.agrees_with(self._sentence.comparison_before(mention.first)) is not False
        if self._announced and not in_pattern and not self._is_whole_text(mention):
            return False
        classes = self._reading.classes[mention.first : mention.last]
        if classes == QUOTED or self._sentence.is_named(mention.first):
            return True
        if self._slot.family in {"name", "text"} and not mention.items and self._is_something_else(mention, in_pattern):
            return False
        return not UNEXPLAINED.isdisjoint(classes) or self._is_marked(mention, in_pattern)

    def holds_a_rival(self, mention: Mention) -> bool:
        """Whether a word in it introduces another slot's typed value."""
        reading = self._reading
        return bool(self._rival_cues) and any(
            reading.tokens[index].value and reading.keys[index - 1] in self._rival_cues
            for index in range(mention.first + 1, mention.last)
        )

    @cached_property
    def _rival_cues(self) -> set[str]:
        return {key for rival in self._rivals if rival.cues for key in rival.cues.before}

    def _cue_before(self, mention: Mention) -> str:
        return self._reading.key(self._sentence.before(mention.first))

    def _is_cued(self, mention: Mention) -> bool:
        return self._slot.cues is not None and self._cue_before(mention) in self._slot.cues.before

    def _is_framed(self, mention: Mention) -> bool:
        """Whether the words on both sides are ones that the examples put there."""
        cues, last = self._slot.cues, mention.last
        is_followed = cues is not None and last < self._sentence.last and self._reading.keys[last] in cues.after
        return is_followed and self._is_cued(mention)

    def _is_marked(self, mention: Mention, in_pattern: bool) -> bool:
        """The request's own wording is no value, unless something marks it as one."""
        first, last, classes = mention.first, mention.last, self._reading.classes[mention.first : mention.last]
        if self._reading.tokens[first].value or self._sentence.capitals[first] or _SELF_EVIDENT & set(mention.tags):
            return True
        is_indefinite = self._reading.key(first - 1) in {"a", "an", "some"}
        if not classes.strip(FUNCTION + PUNCTUATION) or is_indefinite or OWN_NAME in self._relations[first:last]:
            return False
        if self._slot.is_message and ORDINARY not in classes:
            return False
        if in_pattern or (
            self._slot.required and (self._is_cued(mention) if ORDINARY in classes else self._is_framed(mention))
        ):
            return True
        return OWN_NAME in self._relations[max(first - 1, 0) : last + 1]

    def _is_something_else(self, mention: Mention, in_pattern: bool) -> bool:
        slot, token = self._slot, self._reading.tokens[mention.first]
        if token.is_option:
            return True
        if slot.is_message and slot.cues and not self._is_introduced(mention):
            return True
        if slot.cues and not slot.is_wordy and not in_pattern and {"holds:of", "case:lower"} <= set(mention.tags):
            return True
        if mention.last - mention.first > 1:
            return "passage" in mention.tags and not slot.is_wordy and not self._may_be_a_name(mention)
        if token.kind in {"date", "time", "size"}:
            return slot.cues is not None and not in_pattern and not self._is_cued(mention)
        return (
            (token.kind == "path" or "/" in token.text)
            and slot.is_message
            and self._reading.classes[mention.first] == VALUE
        )

    def _is_introduced(self, mention: Mention) -> bool:
        """In `commit my latest tweaks`, the words say what to commit, and are no message."""
        reading, cue = self._reading, self._cue_before(mention)
        if mention.first <= self._sentence.first:
            return self._is_framed(mention)
        if cue in lexicon.TOPICAL or reading.word_class(mention.first - 1) == PUNCTUATION:
            return True
        is_pointed_at = not lexicon.POINTING.isdisjoint((reading.key(mention.first - 1), reading.key(mention.first)))
        follows_verb = mention.first == self._sentence.first + 1 or reading.tokens[mention.first - 1].is_han
        return not is_pointed_at and (follows_verb or self._is_cued(mention))

    def _may_be_a_name(self, mention: Mention) -> bool:
        """A string of no stated format is a clause only where it ends the sentence and no other slot begins in it."""
        keys = self._reading.keys[mention.first : mention.last]
        if keys[-1] in lexicon.ADVERBS or not self._rival_cues.isdisjoint(_JOINTS.intersection(keys)):
            return False
        if mention.last >= self._sentence.last:
            return True
        return FUNCTION not in self._reading.classes[mention.first : mention.last] or "case:capital" in mention.tags

    @cached_property
    def _announced(self) -> range:
        """Where the text starts that `saying` or `with message` announces, give or take a word such as `that`."""
        slot, reading, sentence = self._slot, self._reading, self._sentence
        if not slot.is_wordy:
            return range(0)
        is_alone = not any(rival.is_wordy and (rival.required or not slot.required) for rival in self._rivals)
        for index in range(sentence.first, sentence.last - 1):
            token = reading.tokens[index]
            if token.key in slot.name_keys:
                announces = token.is_naming or reading.key(sentence.before(index)) == "with"
            else:
                announces = is_alone and token.plain in lexicon.ANNOUNCING
            first = index + 1 + (reading.key(index + 1) in lexicon.COPULAS)
            if (
                announces
                and first < sentence.last
                and reading.tokens[first].is_word
                and reading.keys[first] not in _JOINTS
            ):
                is_lead_in = reading.tokens[first].is_naming or reading.keys[first] in {"read", "say", "that"}
                return range(first, first + 1 + is_lead_in)
        return range(0)

    def _is_whole_text(self, mention: Mention) -> bool:
        """Announced text runs to the end, to another slot's value, or to where the request's own wording resumes."""
        reading, last, cues = self._reading, mention.last, self._slot.cues
        if reading.classes[mention.first : last] == QUOTED:
            return True
        if mention.first not in self._announced:
            return False
        if last >= self._sentence.last:
            return True
        key, rest = reading.keys[last], reading.classes[last:]
        if key in _JOINTS or key == ".":
            has_value = bool(self._rivals) and any(token.value for token in reading.tokens[last : last + RIVAL_REACH])
            if (
                has_value
                or key in self._rival_cues
                or {RIVAL_NAME, RIVAL_DESCRIPTION} & set(self._relations[last : last + RIVAL_REACH])
            ):
                return True
        return cues is not None and key in cues.after and UNEXPLAINED.isdisjoint(rest) and WORDING in rest
