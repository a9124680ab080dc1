"""Words that one step borrows from another: "it", a shared object, a shared verb."""

from dataclasses import replace
from itertools import pairwise

from router.intent.clause import Clause, rewritten
from router.intent.joints import Part
from router.intent.masks import extents
from router.intent.passage import Passage, Step
from router.intent.reading import Reading
from router.intent.wording import content_of, phrase


def share_values(passage: Passage, steps: list[Step]) -> None:
    """Gives "it" the value of the step before, and a bare verb the paths of the step after."""
    for earlier, later in pairwise(steps):
        clause = later.best.clause
        if (pronoun := phrase("pronoun").search(clause.wording)) and (said := _last_value(earlier.best)):
            _refill(passage, later, rewritten(clause.text, [(*pronoun.span(), said)]), _kinds(earlier.best))
    for later, earlier in pairwise(reversed(steps)):
        is_bare = len(earlier.best.clause.words) == 1 and not earlier.best.filling.spans
        if is_bare and later.part.joint in {"also", "pause"} and (said := _last_value(later.best)):
            _refill(passage, earlier, f"{earlier.best.clause.text} {said}", _kinds(later.best) & {"path"})


def repeated(passage: Passage, parts: list[Part]) -> list[Step]:
    """A step for each value in "show a and b", where the capability takes one."""
    extra = [passage.clause(part).core for part in parts[1:]]
    are_values = all(len(each.values) == 1 and not content_of(each.without_values) for each in extra)
    if not (are_values and all(part.joint in {"also", "pause"} for part in parts[1:])):
        return []
    steps = [passage.step(parts[0])]
    first = steps[0].best
    if len(first.filling.spans) != 1 or not (content_of(first.clause.without_values) or first.clause.literals):
        return []
    (place,) = extents(first).values()
    for part, clause in zip(parts[1:], extra, strict=True):
        again = Clause.of(rewritten(first.clause.text, [(*place, clause.text)]), passage.context)
        steps.append(Step(part, passage.readings(again)))
    return steps if all(step.best.capability == first.capability for step in steps) else []


def _last_value(reading: Reading) -> str:
    """As it was said, so that its quotes stay."""
    parameters = reading.profile.capability.parameters
    places = [place for name, place in extents(reading).items() if parameters[name].format != "text"]
    return reading.clause.text[slice(*max(places))] if places else ""


def _kinds(reading: Reading) -> set[str]:
    return {reading.profile.capability.parameters[name].type for name in reading.filling.parameters}


def _refill(passage: Passage, step: Step, text: str, kinds: set[str]) -> None:
    best = step.best
    new = passage.reader.fill(best.capability, Clause.of(text, passage.context), passage.context)
    parameters = best.profile.capability.parameters
    gained = [
        parameters[name] for name in {span.parameter for span in new.filling.spans} - best.filling.parameters.keys()
    ]
    # An optional name, such as a remote's, would take any word.
    is_apt = all(
        each.type in kinds and each.format != "text" and (each.required or each.type != "string") for each in gained
    )
    if gained and is_apt and not new.leftovers.values:
        step.readings = [replace(new, confidence=best.confidence), *step.readings[1:]]
