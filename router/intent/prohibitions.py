"""The parts of a request that say what not to do."""

from router.intent.clause import Clause
from router.intent.joints import Part
from router.intent.mood import is_prohibition
from router.intent.passage import Passage, Step
from router.intent.reading import Reading
from router.intent.wording import content_of, phrase

CLEARLY_OTHER = 0.5


def sorted_out(passage: Passage, parts: list[Part]) -> tuple[list[Part], list[Part]]:
    """The parts that are wanted, and those that are forbidden."""
    wanted: list[Part] = []
    forbidden: list[Part] = []
    for index, part in enumerate(parts):
        if is_prohibition(passage.clause(part)):
            best = passage.best(part)
            is_wanted = best.is_example or (best.profile.is_topic and bool(best.profile.after("negation")))
        else:
            is_wanted = not (index and parts[index - 1] in forbidden and _is_still_negated(passage, parts[index:]))
        (wanted if is_wanted else forbidden).append(part)
    return wanted, forbidden


def only_describe(passage: Passage, parts: list[Part]) -> bool:
    """Whether all parts but the first just say what the capability never does, in the words of its examples."""
    if [part for part in parts if is_prohibition(passage.clause(part))] != parts[1:]:
        return False
    best = passage.best(passage.whole)
    heads = [content_of(_action(passage, part).wording)[:1] for part in parts[1:]]
    are_own = all(head and head[0] in best.profile.after("negation") for head in heads)
    return are_own and passage.reader.is_clean(best) and not best.swallowed


def check_against(passage: Passage, part: Part, steps: list[Step]) -> None:
    """What is forbidden is safe to leave out only if it is clearly something else than the steps."""
    clause = _action(passage, part)
    head = set(content_of(clause.wording)[:1])
    other = passage.readings(clause)[0] if head else None
    for step in steps:
        best = step.best
        if head and head <= best.profile.after("negation") - best.profile.commands and not clause.literals:
            continue
        is_same = other is not None and other.capability == best.capability
        is_other = other is not None and not is_same and other.confidence >= CLEARLY_OTHER
        is_restriction = not is_other or (best.profile.changes and head <= best.profile.stems) or clause.literals
        is_later = part.start > step.part.start
        # Said first, a prohibition can still rule out a file that a later "everything" takes in.
        is_sweeping = best.profile.changes and not best.filling.spans and clause.literals and best.profile.has_list
        if (is_later and is_restriction) or is_sweeping or (is_same and not _differ(step, other)):
            step.ignore(passage.clause(part).text)


def _differ(step: Step, forbidden: Reading | None) -> bool:
    """Whether one capability is asked for with some values and forbidden with others."""
    values = step.best.filling.parameters
    return bool(forbidden and values and forbidden.filling.parameters not in ({}, values))


def _action(passage: Passage, part: Part) -> Clause:
    core = passage.clause(part).core
    negation = phrase("prohibition").match(core.wording)
    return core.cut(negation.end()) if negation else core


def _is_still_negated(passage: Passage, parts: list[Part]) -> bool:
    """Whether a negation reaches past a joint: it does in "don't a and b" and in "don't a, b or c"."""
    if phrase("contrast").match(passage.clause(parts[0]).wording):
        return False
    if parts[0].joint == "pause":
        return any(phrase("alternative").search(passage.clause(part).wording) for part in parts)
    return parts[0].joint in {"also", "before", "after"}
