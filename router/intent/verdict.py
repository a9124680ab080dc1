"""Turns a step's readings into its intent: the best one, what to ask about it, and what else to offer."""

from dataclasses import replace

from router.core.context import Context
from router.intent.analysis import Intent
from router.intent.parameters.values import is_branch
from router.intent.passage import Step
from router.intent.reader import Reader
from router.intent.reading import Reading

OFFERED = 3
WORTH_OFFERING = 0.05
CLOSE_RIVAL = 0.25
"""Both are shares of the best reading's confidence."""
_NAMES = {"persona", "branch"}


def intent_of(step: Step, reader: Reader, context: Context) -> Intent:
    best, *others = step.readings
    doubts = best.doubts
    rivals = [each for each in others[:OFFERED] if each.confidence >= WORTH_OFFERING * best.confidence]
    name = _ambiguous_name(best, reader, context)
    if name and (namesake := _namesake(best, reader, context)):
        doubts.append(f"`{name}` is both a branch and a persona")
        rivals = [namesake, *(each for each in rivals if each.capability != namesake.capability)]
    elif not reader.is_sure(best):
        is_close = rivals and rivals[0].confidence >= CLOSE_RIVAL * best.confidence
        doubts.append(f"it could also mean `{rivals[0].capability}`" if is_close else "the match is weak")
    offered = tuple(
        replace(reader.fill(each.capability, each.clause, context).as_intent(), confidence=each.confidence)
        for each in (rivals if doubts else ())
    )
    ignored = (*best.ignored, *step.ignored)
    return replace(best.as_intent(), doubts=(*doubts, *step.doubts), ignored=ignored, alternatives=offered)


def _ambiguous_name(reading: Reading, reader: Reader, context: Context) -> str | None:
    names = (reading.clause.text[span.start : span.end] for span in reading.filling.spans)
    return next((name for name in names if name.casefold() in reader.nicknames and is_branch(name, context)), None)


def _namesake(best: Reading, reader: Reader, context: Context) -> Reading | None:
    """The reading that takes a branch's name for a persona's, or the other way round, and fits as well."""
    formats = {best.profile.capability.parameters[span.parameter].format for span in best.filling.spans}
    patterns = reader.patterns.matching(best.clause.text)
    for capability, profile in reader.vocabulary.profiles.items() if formats & _NAMES else ():
        if {each.format for each in profile.capability.parameters.values()} & (_NAMES - formats):
            other = reader.fill(capability, best.clause, context, patterns.get(capability))
            if other.is_example or (not best.is_example and other.filling.spans and not other.leftovers.unknown):
                return replace(other, confidence=min(best.confidence, 0.5))
    return None
