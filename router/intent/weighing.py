"""Corrects the scorer's odds by how well each reading accounts for the clause's words."""

import math
from collections.abc import Sequence

from router.catalog.definitions import LAYER_ORDER
from router.intent.reading import Reading
from router.intent.wording import VALUE, content_of, is_han, listed, phrase, spellings, stem

LOWEST_SCORE = -9.0
"""Below this, the scorer's odds tell nothing more."""
EXACT_LEAD = 8.0

# Log odds for each unit of a signal.
WITH_EXAMPLES = {
    "score": -0.1,
    "masked_values": 0.7,
    "masked_words_gain": 0.45,
    "masked_words_loss": 0.15,
    "unknown": -0.6,
    "unknown_han": -0.25,
    "all_known": 0.7,
    "own_words": 1.2,
    "dropped": -1.4,
    "guessed": -1.5,
    "missing": -0.3,
    "absent_path": -0.3,
    "misfit": -1.5,
    "fit": 2.0,
    "swallowed": -0.4,
    "example": 3.0,
    "pattern": 1.5,
    "opens_with_verb": 0.5,
    "opens_with_other_verb": -2.5,
    "mood": -0.5,
    "lookup": -3.0,
    "chinese": 0.6,
    "well_known": 0.4,
    "bias": 0.1,
}
VALUES_ALONE = 3.0
LAST_RESORT = 4.5
"""For free text after an example's own words, when no other reading accounts for that text."""
DESCRIBED_ONLY = {"dropped": -0.2, "missing": -0.3, "fit": 1.0}


def signals(reading: Reading) -> dict[str, float]:
    left, filling = reading.leftovers, reading.filling
    unknown = [word.text for word in left.unknown if stem(word.text) not in listed("general")]
    han = sum(map(is_han, unknown))
    # A few examples lack most words, so a word that they lack says little.
    telling = 1.0 if reading.profile.is_well_known else 0.25
    score = max(reading.score, LOWEST_SCORE)
    change = 0 if reading.masked_score is None else max(reading.masked_score, LOWEST_SCORE) - score
    are_literal = (
        all(VALUE in reading.clause.wording[span.start : span.end] for span in filling.spans) and not reading.swallowed
    )
    refused = (
        reading.profile.capability.parameters[span.parameter]
        for span in filling.spans
        if span.parameter not in filling.parameters
    )
    are_paths = are_literal and all(parameter.type == "path" for parameter in refused)
    opening = content_of(reading.clause.wording)[:1]
    return {
        "score": score,
        "masked_values": change * are_literal,
        "masked_words_gain": max(change, 0) * (not are_literal),
        "masked_words_loss": min(change, 0) * (not are_literal),
        "unknown": telling * min(4, len(unknown) - han),
        "unknown_han": telling * min(6, han),
        "all_known": not unknown and not left.values,
        "own_words": reading.is_in_own_words,
        "dropped": min(2, len(left.values)),
        "missing": bool(filling.missing),
        "guessed": bool(reading.guesses),
        "absent_path": bool(filling.problems) and are_paths,
        "misfit": bool(filling.problems) and not are_paths,
        "fit": max(0.0, filling.fit - 0.5) * (not reading.guesses),
        "swallowed": min(3, len(reading.swallowed)),
        "example": reading.is_example,
        "pattern": reading.pattern is not None and not reading.is_example and not reading.guesses,
        "opens_with_verb": reading.profile.verbs.issuperset(opening) and bool(opening),
        "opens_with_other_verb": left.has_other_verb,
        "mood": reading.profile.changes and reading.mood is not None,
        "lookup": reading.profile.changes and bool(reading.mood and phrase("lookup").match(reading.clause.wording)),
        "chinese": any(is_han(word.text) for word in reading.clause.words),
        "well_known": reading.profile.is_well_known,
        "bias": 1,
    }


def log_odds(reading: Reading) -> float:
    if reading.profile.is_topic:
        return reading.score
    weights = WITH_EXAMPLES if reading.profile.examples else DESCRIBED_ONLY
    found = signals(reading)
    odds = found["score"] + sum(weight * found[name] for name, weight in weights.items())
    if reading.reworded_score is not None:
        odds = max(odds, reading.reworded_score + weights["unknown"] * found["unknown"])
    return max(odds, VALUES_ALONE) if _is_told_by_values(reading) else odds


def _is_told_by_values(reading: Reading) -> bool:
    """Nothing is said but its values, and one of them belongs to no other capability."""
    if not reading.has_own_choice or len(reading.filling.parameters) < 2 or len(reading.swallowed) > 1:
        return False
    turns = {stem(word.text) for word in reading.clause.words} & listed("reversing") - reading.profile.stems
    return not (turns or reading.leftovers.unknown or reading.filling.missing or reading.doubts)


def weighed(filled: Sequence[Reading], others: Sequence[Reading]) -> list[Reading]:
    """All of them with their confidence, best first. `others` keep the scorer's odds, and can't come first."""
    is_explained = any(not (each.swallowed or each.leftovers.unknown or each.doubts) for each in filled)
    odds = [log_odds(each) + LAST_RESORT * (not is_explained and _is_dictation(each)) for each in filled]
    odds = _with_exact_ahead(filled, odds)
    odds += [min(each.score, max(odds)) for each in others]
    top = max(0, *odds)
    total = math.exp(-top) + sum(math.exp(each - top) for each in odds)
    for reading, own in zip((*filled, *others), odds, strict=True):
        reading.confidence = math.exp(own - top) / total
    return sorted((*filled, *others), key=lambda reading: -reading.confidence)


def _is_dictation(reading: Reading) -> bool:
    """An example's opening words, then free text that doesn't read as the rest of that sentence."""
    if not (reading.pattern and reading.pattern.takes_text and reading.swallowed):
        return False
    own = len(reading.pattern.pieces[0].split())
    return own > 1 or bool(content_of(" ".join(spellings(reading.clause.text)[own : own + 1])))


def _with_exact_ahead(readings: Sequence[Reading], odds: list[float]) -> list[float]:
    """An example said word for word wins. Of several, the highest layer's does, and those of one layer are level."""
    patterns = [each.pattern for each in readings]
    standing = {
        index: (LAYER_ORDER.index(each.profile.capability.origin.layer), each.pattern.is_literal)
        for index, each in enumerate(readings)
        if each.pattern and (each.is_example or sum(each.pattern.is_like(other) for other in patterns) > 1)
    }
    best = max(standing.values(), default=(0, False))
    winners = [index for index, own in standing.items() if own == best]
    is_contested = any(layer < best[0] for layer, _ in standing.values())
    if not (best[1] or is_contested):
        return odds
    level = max([0, *(own for index, own in enumerate(odds) if index not in winners)]) + EXACT_LEAD
    return [level if index in winners else own for index, own in enumerate(odds)]
