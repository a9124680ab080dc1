"""Noticing a word that stands where a value goes, but isn't one that the parameter takes."""

from collections.abc import Mapping

from router.core.errors import RouterError
from router.intent.parameters.contest import Contest
from router.intent.parameters.conversion import convert
from router.intent.parameters.examples import STRONG
from router.intent.parameters.lexicon import PREPOSITIONS
from router.intent.parameters.mentions.phrases import spoken
from router.intent.parameters.sentence import UNEXPLAINED, Mention
from router.intent.parameters.slots import Slot

MAX_TOKENS = 4

_OWN_KINDS = {"path": "path", "moment": "date"}
_CHECKED = {"choice", "moment", "zone", "ref", "path"}


def refusals(contest: Contest, chosen: Mapping[Slot, Mention]) -> dict[Slot, Mention]:
    found, used = {}, sum(mention.mask for mention in chosen.values())
    for slot in contest.slots:
        if slot not in chosen and (mention := _refused(slot, contest, used)):
            found[slot], used = mention, used | mention.mask
    return found


def _refused(slot: Slot, contest: Contest, used: int) -> Mention | None:
    """`used` has a bit for each token that another slot took."""
    if slot.family not in _CHECKED or (slot.family == "path" and slot.parameter.exists in {None, "false"}):
        return None
    reading = contest.reading

    def is_free(index: int) -> bool:
        return reading.word_class(index) in UNEXPLAINED and not used >> index & 1

    for first, kind in enumerate(reading.classes):
        if kind in UNEXPLAINED and _is_expected(slot, contest, first) and is_free(first):
            last = first + 1
            while last < first + MAX_TOKENS and is_free(last) and slot.family in {"moment", "zone"}:
                last += 1
            said = spoken(reading.sentence, first, last)
            try:
                convert("", slot.parameter, said, reading.context, reading.personas)
            except RouterError:
                return Mention(first, last, said)
    return None


def _is_expected(slot: Slot, contest: Contest, index: int) -> bool:
    reading = contest.reading
    if reading.tokens[index].is_han:
        return False
    if reading.tokens[index].kind == _OWN_KINDS.get(slot.family, ""):
        return True
    if slot.required and any((slot.path[0], index, index + 1) in alignment for alignment in contest.alignments):
        return True
    cue = reading.key(reading.sentence.before(index))
    if cue in {"=", ":"}:
        return reading.key(index - 2) in slot.name_keys
    is_taught = slot.cues is not None and slot.cues.before.get(cue, 0) >= STRONG
    return cue in PREPOSITIONS and (is_taught or cue == slot.path[-1])
