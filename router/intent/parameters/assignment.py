"""The best way to give each slot at most one mention, and each token to at most one slot."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from router.intent.parameters.sentence import Mention
from router.intent.parameters.slots import Slot

BEAM = 12
MAX_OPTIONS = 6
HOPELESS = -2.0


class Option(NamedTuple):
    score: float
    """The log-odds of this mention against leaving the slot empty."""
    mention: Mention


class Assignment(NamedTuple):
    score: float
    used: int
    chosen: tuple[Mention | None, ...]


def assignments(
    slots: Sequence[Slot],
    options: Sequence[Sequence[Option]],
    weights: Sequence[Mapping[str, float]],
    beam: int = BEAM,
    floor: float = HOPELESS,
) -> list[Assignment]:
    """Best first."""
    partial = [Assignment(0.0, 0, ())]
    for slot, own, weight in zip(slots, options, weights, strict=True):
        hopeful = nlargest(MAX_OPTIONS, (one for one in own if one.score > floor), key=lambda one: one.score)
        grown = [Assignment(score, used, (*chosen, None)) for score, used, chosen in partial]
        for gain, mention in hopeful:
            mask = mention.mask
            for score, used, chosen in partial:
                if not used & mask:
                    joint = sum(weight.get(name, 0) for name in joint_features(slots, chosen, slot, mention))
                    grown.append(Assignment(score + gain + joint, used | mask, (*chosen, mention)))
        partial = nlargest(beam, grown, key=lambda one: one.score) if hopeful else grown
    return partial


def joint_features(
    slots: Sequence[Slot], earlier: Sequence[Mention | None], slot: Slot, mention: Mention
) -> Iterator[str]:
    """Values of one family tend to be said in the order in which their parameters are declared."""
    for index in range(len(earlier) - 1, -1, -1):
        if (other := earlier[index]) and slots[index].family == slot.family:
            order = "in order" if other.first < mention.first else "out of order"
            yield order
            if (theirs := slots[index].cues) and slot.cues:
                usual, reverse = theirs.precedes[slot.path[0]], slot.cues.precedes[slots[index].path[0]]
                if max(usual, reverse) >= 3 * min(usual, reverse) and usual != reverse:
                    yield f"as in the examples:{(usual > reverse) == (other.first < mention.first)}"
            if slots[index].concept == slot.concept and slots[index].dimension == slot.dimension:
                yield f"{order}, alike"
            if other.value == mention.value:
                yield "repeated"
            return
