"""Decides which joints of a request divide it, and which only join the words of one step."""

from router.intent.joints import Part
from router.intent.mood import is_background, is_statement
from router.intent.passage import Passage, Step
from router.intent.reading import Reading
from router.intent.references import repeated
from router.intent.wording import content_of, listed, phrase, stem

CONVINCING = 0.5
"""The confidence at which a part of a sentence can be a step of its own."""


def grouped(passage: Passage, wanted: list[Part], forbidden: list[Part]) -> list[Step]:
    groups: list[Part] = []
    for part in wanted:
        last = groups[-1] if groups else None
        if last is None or any(last.end <= each.start < part.start for each in forbidden):
            groups.append(part)
        elif _is_own_plan(passage, part):
            continue
        elif _stand_apart(passage, last, part):
            groups.append(part)
        else:
            groups[-1] = Part(last.joint, last.start, part.end)
    if len(groups) == 1 and not forbidden and groups[0].end == wanted[-1].end:
        groups = [passage.whole]
    steps = [step for group in groups for step in _steps_of(passage, group, wanted)]
    return [passage.step(passage.whole)] if not forbidden and _list_details(passage, steps) else steps


def are_plain_orders(passage: Passage, parts: list[Part]) -> bool:
    """Talk about a subject has many clauses and one point, so it divides only where each part is a sure order."""
    return all(
        part.joint in {"", "then", "also"} and not is_statement(passage.clause(part).wording) for part in parts
    ) and all(len(passage.clause(part).words) > 1 and passage.reader.is_sure(passage.best(part)) for part in parts)


def _is_own_plan(passage: Passage, part: Part) -> bool:
    """In "before I leave", the user tells what they will do themselves."""
    return part.joint == "before" and bool(phrase("speaker").match(passage.clause(part).wording))


def _stand_apart(passage: Passage, left: Part, right: Part) -> bool:
    before, after = passage.clause(left).core, passage.clause(right).core
    if right.joint == "pause" and (is_statement(before.wording) or is_statement(after.wording)):
        return False
    if right.joint == "after" and phrase("speaker").match(after.wording):
        return False
    one, other = passage.best(left), passage.best(right)
    is_fronted = left.start and left.joint in {"before", "after"} and right.joint == "pause" and one.fits
    if (right.joint in {"then", "but_first"} or is_fronted) and not one.swallowed:
        return True
    if min(one.confidence, other.confidence) < CONVINCING or not (
        content_of(after.without_values) or (other.pattern and other.pattern.is_literal)
    ):
        return False
    if _is_complement(other) or (right.joint == "also" and before.values and not content_of(before.without_values)):
        return False
    if right.joint == "also" and _is_second_object(one, other):
        return False
    is_clean = passage.reader.is_clean
    if (
        right.joint == "pause"
        and not (is_clean(one) and _is_worded_as_order(one))
        and is_background(before, passage.reader.vocabulary)
    ):
        return False
    if one.capability == other.capability:
        return _are_two_calls(one, other)
    joined = passage.best(Part(left.joint, left.start, right.end))
    if joined.swallowed and (
        joined.capability != one.capability or joined.filling.parameters != one.filling.parameters
    ):
        has_verb = other.pattern is None or other.pattern.is_anchored
        return joined.capability != one.capability or (is_clean(other) and has_verb)
    return not (is_clean(joined) and _spell_out(passage, joined, one, other))


def _is_complement(reading: Reading) -> bool:
    """A part such as "on the server" goes on from the part before it."""
    words = [stem(word.text) for word in reading.clause.words]
    has_verb = not (reading.profile.verbs if reading.profile.changes else listed("looking")).isdisjoint(words)
    return bool(words) and words[0] in listed("preposition") and not has_verb and not reading.is_example


def _is_second_object(one: Reading, other: Reading) -> bool:
    """In "delete the branch and its tags", nobody asks to see the tags."""
    opening = other.clause.words[0].text if other.clause.words else ""
    is_noun = stem(opening) in listed("article") or opening in {"all", "its", "their"}
    return one.profile.changes and not other.profile.changes and is_noun


def _is_followed_by(joined: Reading, other: Reading) -> bool:
    """Whether the capability's own examples go on with "and" and the other's verb."""
    return not joined.profile.after("also").isdisjoint(content_of(other.clause.wording)[:1])


def _is_worded_as_order(reading: Reading) -> bool:
    wording = reading.clause.wording
    opening = set(content_of(wording)[:1])
    return reading.is_example or bool(
        opening & (reading.profile.verbs | listed("looking")) or phrase("question").match(wording)
    )


def _are_two_calls(one: Reading, other: Reading) -> bool:
    """Whether each part gives the same parameter a value, rather than the second adding to the first."""
    is_shared = bool(one.filling.parameters.keys() & other.filling.parameters.keys())
    has_verb = other.profile.verbs.intersection(content_of(other.clause.wording)[:1])
    return is_shared and bool(has_verb) and not (other.filling.missing or one.filling.missing or other.doubts)


def _spell_out(passage: Passage, joined: Reading, one: Reading, other: Reading) -> bool:
    """Whether two parts only describe what one capability does."""
    is_all_known = not joined.leftovers.unknown
    adds_value = joined.capability == one.capability and len(joined.filling.spans) > len(one.filling.spans)
    if adds_value and is_all_known and other.clause.values and not other.profile.changes:
        return True
    if joined.capability != other.capability and _is_followed_by(joined, other):
        return True
    if len(one.clause.words) == 1 and joined.capability == other.capability:
        return stem(one.clause.words[0].text) in joined.profile.commands and not one.filling.spans
    weaker = other if joined.capability == one.capability else one
    is_either = joined.capability in {one.capability, other.capability}
    if is_either and is_all_known and _is_bare_noun(other):
        return True
    return is_either and is_all_known and not passage.reader.is_clean(weaker) and not weaker.profile.changes


def _is_bare_noun(reading: Reading) -> bool:
    """In "files and folders", the second part goes on with the first one's object."""
    opening = stem(reading.clause.words[0].text) if reading.clause.words else ""
    is_verb = opening in reading.profile.verbs | listed("looking") | listed("filler")
    return not is_verb and (opening in listed("folder") or reading.profile.openers[opening] == 0)


def _list_details(passage: Passage, steps: list[Step]) -> bool:
    """Whether the parts only list what one report should have, as in "the name, size and date of each"."""
    if len(steps) < 2 or any(step.part.joint not in {"", "also", "pause"} for step in steps):
        return False
    if any(step.best.profile.changes and step.best.profile.examples for step in steps):
        return False
    if all(passage.reader.is_clean(step.best) and not step.best.filling.missing for step in steps):
        return False
    best = passage.best(passage.whole)
    is_explained = (len(best.leftovers.unknown) < 2 or not best.profile.examples) and not best.leftovers.values
    return is_explained and best.confidence > min(step.best.confidence for step in steps)


def _steps_of(passage: Passage, group: Part, parts: list[Part]) -> list[Step]:
    inside = [part for part in parts if group.start <= part.start and part.end <= group.end]
    best = passage.best(group)
    if len(inside) < 2 or not best.profile.examples or (passage.reader.is_clean(best) and not best.swallowed):
        return [passage.step(group)]
    gist = _gist(passage, inside, group.joint)
    if gist and passage.reader.is_clean(passage.best(gist)) and not _points_back(passage.best(gist), best):
        return [passage.step(gist)]
    return (not passage.reader.is_clean(best) and repeated(passage, inside)) or [passage.step(group)]


def _gist(passage: Passage, parts: list[Part], joint: str) -> Part | None:
    """Without the background before it and the remarks after it."""
    first, last = 0, len(parts) - 1
    while first < last and parts[first + 1].joint == "pause" and _is_aside(passage, parts[first]):
        first += 1
    while first < last and parts[last].joint == "pause" and _is_afterthought(passage, parts[last]):
        last -= 1
    return Part(joint, parts[first].start, parts[last].end) if last - first < len(parts) - 1 else None


def _is_aside(passage: Passage, part: Part) -> bool:
    if part.joint in {"before", "after"}:
        return _is_own_plan(passage, part)
    return is_background(passage.clause(part), passage.reader.vocabulary)


def _is_afterthought(passage: Passage, part: Part) -> bool:
    wording = passage.clause(part).wording
    return is_statement(wording) and not phrase("negation").search(wording) and _is_aside(passage, part)


def _points_back(gist: Reading, whole: Reading) -> bool:
    """Whether what was set aside holds a value that the rest needs."""
    is_poorer = len(gist.filling.parameters) < len(whole.filling.parameters)
    return is_poorer and bool(gist.filling.missing or phrase("pronoun").search(gist.clause.wording))
