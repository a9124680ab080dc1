"""Free text: from a word that introduces it, up to the end or to a word that could follow it."""

from collections.abc import Iterator
from itertools import islice

from router.intent.parameters.lexicon import ARTICLES, COPULAS, FUNCTION_WORDS, PREPOSITIONS, TOPICAL
from router.intent.parameters.mentions.phrases import shape_of, spoken
from router.intent.parameters.sentence import FUNCTION, QUOTED, WORDING, Mention, Reading
from router.intent.parameters.slots import Slot

MAX_STARTS = 8
MAX_ENDS = 4

_PARTICLES = {"in", "up", "out", "on", "down"}
_STOPS = {*",.;?!", "and"} | PREPOSITIONS
_NEVER_TEXT = {"please", "pls", "plz", "?"}


def passages(slot: Slot, reading: Reading) -> Iterator[Mention]:
    if not slot.is_wordy and not slot.cues:
        return
    sentence = reading.sentence
    inside = range(sentence.first, sentence.last)
    ends = list(islice((at for at in reversed(inside[1:]) if _may_follow(slot, reading, at)), MAX_ENDS))
    starts = (at for at in inside if _introduces(slot, reading, at - 1) and _can_start(reading, at))
    for first in islice(starts, MAX_STARTS):
        yield from (passage(reading, first, last) for last in (sentence.last, *ends) if first < last)
    if slot.concept == "query" and not slot.cues and inside:
        yield Mention(0, len(sentence.tokens), sentence.text.strip(), ("whole",))


def passage(reading: Reading, first: int, last: int) -> Mention:
    sentence = reading.sentence
    is_named, is_quoted = sentence.is_named(first), reading.classes[first:last] == QUOTED
    tags = ["passage", *shape_of(sentence, first, last)]
    if not is_quoted and QUOTED in reading.classes[first:last]:
        tags.append("holds a quotation")
    if sentence.plains[first] in FUNCTION_WORDS and sentence.plains[first] not in ARTICLES and not is_named:
        tags.append("opens with a function word")
    if not sentence.text.isascii() and len({token.is_han for token in sentence.tokens[first:last]}) > 1:
        tags.append("mixes scripts")
    closing = set(sentence.plains[last:]) if last == sentence.last else set()
    # A full stop or a `thanks` belongs to a message that was announced, unless that is a lone name.
    if closing and is_named and not is_quoted and not closing & _NEVER_TEXT and (last - first > 1 or closing != {"."}):
        return Mention(first, last, sentence.said(first, len(sentence.tokens)), tuple(tags))
    return Mention(first, last, spoken(sentence, first, last) if is_quoted else sentence.said(first, last), tuple(tags))


def _introduces(slot: Slot, reading: Reading, index: int) -> bool:
    key, earlier = reading.key(index), reading.key(index - 1)
    if slot.cues and (key in slot.cues.before or (key in ARTICLES and earlier in slot.cues.before)):
        return True
    if key in slot.name_keys or (key in COPULAS and earlier in slot.name_keys) or reading.sentence.is_named(index + 1):
        return True
    is_last_wording = reading.word_class(index) == WORDING and reading.word_class(index + 1) != FUNCTION
    return slot.is_wordy and (key in TOPICAL or is_last_wording or index == reading.sentence.first)


def _can_start(reading: Reading, index: int) -> bool:
    sentence = reading.sentence
    if not reading.tokens[index].is_word:
        return sentence.plains[index] not in ",:=.;-" and sentence.is_glued(index + 1)
    if not sentence.is_glued(index):
        return True
    return sentence.plains[index - 1] in ":=," or not sentence.said(index - 1, index + 1).isascii()


def _may_follow(slot: Slot, reading: Reading, index: int) -> bool:
    if reading.classes[index - 1] == FUNCTION and reading.keys[index - 1] not in _PARTICLES:
        return False
    key = reading.keys[index]
    return key in _STOPS or bool(slot.cues and key in slot.cues.after)
