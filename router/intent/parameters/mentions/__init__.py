"""Finding the spans that may say a slot's value: a module for each kind of value."""

from collections.abc import Callable, Iterable
from itertools import islice

from router.intent.parameters.lexicon import NEGATING_VERBS, NEGATORS
from router.intent.parameters.mentions import (
    amounts,
    lists,
    literals,
    moments,
    options,
    passages,
    phrases,
    places,
    words,
)
from router.intent.parameters.sentence import WORDING, Mention, Reading
from router.intent.parameters.slots import Family, Slot

MAX_MENTIONS = 200

_Finder = Callable[[Slot, Reading], Iterable[Mention]]

_FINDERS: dict[Family, tuple[_Finder, ...]] = {
    "choice": (options.choices,),
    "flag": (options.flags,),
    "number": (amounts.amounts, options.meanings),
    "moment": (moments.moments,),
    "zone": (places.zones,),
    "ref": (words.refs,),
    "path": (words.paths,),
    "url": (words.urls,),
    "word": (words.words,),
    "name": (options.samples, options.meanings, moments.moments, phrases.phrases, phrases.formulas, passages.passages),
    "text": (options.samples, phrases.phrases, passages.passages),
    "json": (),
}


def mentions_of(slot: Slot, reading: Reading) -> list[Mention]:
    found: dict[tuple[int, int], Mention] = {}
    for find in _FINDERS["moment" if slot.family == "name" and moments.is_formal(slot) else slot.family]:
        for mention in islice(find(slot, reading), None if slot.parameter.is_list else MAX_MENTIONS):
            span = mention.first, mention.last
            if earlier := found.get(span):
                value = mention.value if slot.family == "text" else earlier.value
                mention = Mention(*span, value, tuple(dict.fromkeys(earlier.tags + mention.tags)))
            found[span] = mention

    def is_wanted(mention: Mention) -> bool:
        return not _is_ruled_out(mention, slot, reading)

    mentions = list(found.values())
    if slot.parameter.is_list:
        return [*literals.literals(slot, reading), *lists.lists_of(mentions, slot, reading, is_wanted)]
    return [*literals.literals(slot, reading), *filter(is_wanted, mentions)]


def _is_ruled_out(mention: Mention, slot: Slot, reading: Reading) -> bool:
    """`except a.txt` gives no value, unless the slot is for what is left out."""
    sentence = reading.sentence
    if slot.family == "flag" or not sentence.is_negated(mention.first):
        return False
    at = sentence.before(mention.first)
    cue = reading.key(at)
    if cue in NEGATING_VERBS and reading.word_class(at) == WORDING:
        return False
    if slot.cues is None:
        return not slot.is_exclusion
    return not (cue in slot.cues.before if cue in NEGATORS else (reading.key(at - 1), cue) in slot.cues.pairs_before)
