"""Divides a request into the things to do, in the order in which they run."""

from dataclasses import dataclass, field

from router.intent import prohibitions
from router.intent.grouping import are_plain_orders, grouped
from router.intent.joints import Part, parts_of
from router.intent.passage import Passage, Step
from router.intent.reading import Reading
from router.intent.references import share_values
from router.intent.wording import phrase, spellings

MAX_PARTS = 24


@dataclass(frozen=True)
class Division:
    steps: list[Step]
    first: list[Reading]
    """The readings of the first clause, whether or not it became a step."""
    notes: list[str] = field(default_factory=list)


def divide(passage: Passage) -> Division:
    found = parts_of(passage.request)
    parts = [passage.whole] if _is_one_clause(passage, found) else found
    wanted, forbidden = prohibitions.sorted_out(passage, parts)
    tried = grouped(passage, wanted, forbidden)
    steps = [step for step in tried if step.best.fits]
    if steps:
        for step in tried:
            if not step.best.fits:
                steps[0].ignore(passage.clause(step.part).text)
        for part in forbidden:
            prohibitions.check_against(passage, part, steps)
        share_values(passage, steps)
        if len(found) > MAX_PARTS and steps[0].best.profile.is_well_known and not steps[0].best.swallowed:
            steps[0].doubts.append(f"a request with more than {MAX_PARTS} parts is not divided into steps")
    notes = [f"left out, as you said: `{passage.clause(part).text}`" for part in forbidden]
    return Division(_in_order(passage, steps), (tried[0] if tried else passage.step(parts[0])).readings, notes)


def _is_one_clause(passage: Passage, parts: list[Part]) -> bool:
    if not 1 < len(parts) <= MAX_PARTS or passage.reader.is_example(passage.request, passage.context):
        return True
    if passage.reader.vocabulary.has_topics and passage.best(passage.whole).profile.is_topic:
        return not are_plain_orders(passage, parts)
    return prohibitions.only_describe(passage, parts)


def _in_order(passage: Passage, steps: list[Step]) -> list[Step]:
    """Steps that are joined by "and" move together: "a after b and c" is b, c, a."""
    ordered: list[Step] = []
    place = 0
    for index, step in enumerate(steps):
        words = passage.clause(step.part).words
        is_said_first = bool(words and phrase("first").fullmatch(words[-1].text)) and step.part.joint != "then"
        is_said_first = is_said_first and words[-1].text not in spellings(step.best.clause.text)[-1:]
        is_fronted = index and steps[0].part.joint == "before" and step.part.joint == "pause" and place == index
        if is_fronted or (index and is_said_first) or step.part.joint == "but_first":
            place = 0
        elif index and step.part.joint == "after":
            place = ordered.index(steps[index - 1])
        elif step.part.joint in {"then", "before"} and steps[0].part.joint != "before":
            place = len(ordered)
        ordered.insert(place, step)
        place += 1
    return ordered
