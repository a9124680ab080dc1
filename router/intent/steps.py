"""Divides a request into the things to do, in the order in which they run."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from router.core.context import Context
from router.intent.clause import Clause, rewritten
from router.intent.joints import Part, parts_of
from router.intent.masks import extents
from router.intent.mood import is_background, is_prohibition, is_statement
from router.intent.reader import Reader
from router.intent.reading import Reading, would_ignore
from router.intent.wording import content_of, phrase, stem

MAX_PARTS = 24
CONVINCING = 0.5
"""The confidence at which a part of a sentence can be a step of its own."""


@dataclass
class Step:
    part: Part
    readings: list[Reading]
    doubts: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)

    @property
    def best(self) -> Reading:
        return self.readings[0]

    def ignore(self, text: str) -> None:
        self.ignored.append(text)
        self.doubts.append(would_ignore(text))


@dataclass
class Division:
    steps: list[Step]
    first: list[Reading]
    """The readings of the first clause, whether or not it became a step."""
    notes: list[str] = field(default_factory=list)


class Divider:
    """Divides one request."""

    def __init__(self, reader: Reader, request: Clause, context: Context) -> None:
        self._reader, self._request, self._context = reader, request, context
        self._readings: dict[tuple[int, int], list[Reading]] = {}

    def divide(self) -> Division:
        whole = Part("", 0, len(self._request.text))
        parts = parts_of(self._request)
        if len(parts) < 2 or len(parts) > MAX_PARTS or self._is_one(whole, parts):
            parts = [whole]
        wanted, forbidden = self._sorted_out(parts)
        notes = [f"left out, as you said: `{self._clause(part).text}`" for part in forbidden]
        steps = [step for part in self._grouped(wanted, forbidden) for step in self._steps_of(part, parts)]
        if len(steps) > 1 and not forbidden and self._is_list_of_details(whole, steps):
            steps = [Step(whole, self._read(whole))]
        first = steps[0].readings if steps else self._read(parts[0])
        unmatched = [step for step in steps if not step.best.fits]
        steps = [step for step in steps if step.best.fits]
        if steps:
            for step in unmatched:
                steps[0].ignore(self._clause(step.part).text)
            for part in forbidden:
                self._check_against(part, steps)
            self._share_values(steps)
        if len(parts) == 1 and steps and len(parts_of(self._request)) > MAX_PARTS and not steps[0].best.filling.spans:
            steps[0].doubts.append(f"a request can have {MAX_PARTS} parts at most")
        return Division(self._in_order(steps), first, notes)

    def _clause(self, part: Part) -> Clause:
        return self._request.cut(part.start, part.end)

    def _read(self, part: Part) -> list[Reading]:
        key = (part.start, part.end)
        if key not in self._readings:
            self._readings[key] = self._reader.read(self._clause(part), self._context)
        return self._readings[key]

    def _is_one(self, whole: Part, parts: list[Part]) -> bool:
        best = self._read(whole)[0]
        if best.profile.is_topic:
            return not all(part.joint in {"then", "also"} and self._is_plain(part) for part in parts[1:]) or (
                not self._is_plain(parts[0])
            )
        if best.is_example:
            return True
        # A capability may be described by what it doesn't do.
        negated = [part for part in parts if is_prohibition(self._clause(part))]
        return negated == parts[1:] and self._reader.is_clean(best) and not best.swallowed and self._owns(best, negated)

    def _is_list_of_details(self, whole: Part, steps: list[Step]) -> bool:
        """Whether the parts only list what one report should have, as in "the name, size and date of each"."""
        best = self._read(whole)[0]
        if any(step.part.joint not in {"", "also", "pause"} or step.best.profile.changes for step in steps):
            return False
        weakest = min(step.best.confidence for step in steps)
        is_broken = any(not self._reader.is_clean(step.best) or step.best.filling.missing for step in steps)
        return is_broken and best.confidence > weakest and len(best.leftovers.unknown) < 2 and not best.leftovers.values

    def _owns(self, reading: Reading, negated: list[Part]) -> bool:
        heads = (content_of(self._forbidden(part).wording)[:1] for part in negated)
        return all(head and head[0] in reading.profile.after("negation") for head in heads)

    def _is_plain(self, part: Part) -> bool:
        clause = self._clause(part)
        return not is_statement(clause.wording) and len(clause.words) > 1 and self._reader.is_sure(self._read(part)[0])

    def _sorted_out(self, parts: list[Part]) -> tuple[list[Part], list[Part]]:
        wanted: list[Part] = []
        forbidden: list[Part] = []
        for index, part in enumerate(parts):
            clause = self._clause(part)
            if is_prohibition(clause):
                best = self._read(part)[0]
                is_wanted = best.is_example or (best.profile.is_topic and "" in best.profile.after("negation"))
            else:
                is_wanted = not (index and parts[index - 1] in forbidden and self._is_still_negated(parts[index:]))
            (wanted if is_wanted else forbidden).append(part)
        return wanted, forbidden

    def _is_still_negated(self, parts: list[Part]) -> bool:
        """Whether a negation reaches past a joint: it does in "don't a and b" and in "don't a, b or c"."""
        wording = self._clause(parts[0]).wording
        if phrase("contrast").match(wording):
            return False
        if parts[0].joint == "pause":
            return any(phrase("alternative").search(self._clause(part).wording) for part in parts)
        return parts[0].joint in {"also", "before", "after"}

    def _forbidden(self, part: Part) -> Clause:
        core = self._clause(part).core
        negation = phrase("prohibition").match(core.wording)
        return core.cut(negation.end()) if negation else core

    def _check_against(self, part: Part, steps: list[Step]) -> None:
        """What is forbidden is safe to leave out only if it is clearly something else than the steps."""
        clause = self._forbidden(part)
        content = content_of(clause.wording)
        other = self._reader.read(clause, self._context)[0] if content else None
        for step in steps:
            profile = step.best.profile
            if content and content[0] in profile.after("negation") and not clause.literals:
                continue
            is_later = part.start > step.part.start
            is_other = other and other.confidence >= CONVINCING and other.capability != step.best.capability
            overlaps = bool(content) and content[0] in profile.stems and profile.changes
            same = other and other.capability == step.best.capability and not step.best.filling.spans
            if same or (is_later and (not is_other or overlaps or clause.literals)):
                step.ignore(self._clause(part).text)

    def _grouped(self, parts: list[Part], forbidden: list[Part]) -> list[Part]:
        groups: list[Part] = []
        for part in parts:
            last = groups[-1] if groups else None
            if last and not any(last.end <= each.start < part.start for each in forbidden):
                if self._is_own_plan(part):
                    continue
                if not self._stand_apart(last, part):
                    groups[-1] = Part(last.joint, last.start, part.end)
                    continue
            groups.append(part)
        if len(groups) == 1 and not forbidden and groups[0].end == parts[-1].end:
            return [Part("", 0, len(self._request.text))]
        return groups

    def _steps_of(self, group: Part, parts: list[Part]) -> list[Step]:
        inside = [part for part in parts if group.start <= part.start and part.end <= group.end]
        best = self._read(group)[0]
        if len(inside) < 2 or best.profile.is_topic or (self._reader.is_clean(best) and not best.swallowed):
            return [Step(group, self._read(group))]
        gist = self._gist(inside, group.joint)
        if gist and self._reader.is_clean(found := self._read(gist)[0]) and not _needs_more(found, best):
            return [Step(gist, self._read(gist))]
        return self._repeated(inside, best) or [Step(group, self._read(group))]

    def _gist(self, parts: list[Part], joint: str) -> Part | None:
        """Without the background before it and the remarks after it."""
        first, last = 0, len(parts) - 1
        while first < last and parts[first + 1].joint == "pause" and self._is_aside(parts[first]):
            first += 1
        while first < last and parts[last].joint == "pause" and is_statement(self._clause(parts[last]).wording):
            if not self._is_aside(parts[last]) or phrase("negation").search(self._clause(parts[last]).wording):
                break
            last -= 1
        return Part(joint, parts[first].start, parts[last].end) if last - first < len(parts) - 1 else None

    def _is_aside(self, part: Part) -> bool:
        return self._is_own_plan(part) or (
            part.joint not in {"before", "after"} and is_background(self._clause(part), self._reader.vocabulary)
        )

    def _repeated(self, parts: list[Part], joined: Reading) -> list[Step]:
        """A step for each value in "show a and b", where the capability takes one."""
        extra = [self._clause(part).core for part in parts[1:]]
        if not joined.leftovers.values or any(
            len(each.values) != 1 or content_of(each.without_values) for each in extra
        ):
            return []
        steps = [Step(parts[0], self._read(parts[0]))]
        best = steps[0].best
        if len(best.filling.spans) != 1 or any(part.joint not in {"also", "pause"} for part in parts[1:]):
            return []
        (where,) = extents(best).values()
        for part, clause in zip(parts[1:], extra, strict=True):
            again = Clause.of(rewritten(best.clause.text, [(*where, clause.text)]), self._context)
            steps.append(Step(part, self._reader.read(again, self._context)))
        return steps if all(step.best.capability == best.capability for step in steps) else []

    def _is_own_plan(self, part: Part) -> bool:
        """In "before I leave", the user tells what they will do themselves."""
        return part.joint == "before" and bool(phrase("speaker").match(self._clause(part).wording))

    def _stand_apart(self, left: Part, right: Part) -> bool:
        before, after = self._clause(left).core, self._clause(right).core
        if not content_of(after.wording):
            return False
        if right.joint == "pause" and (is_statement(before.wording) or is_statement(after.wording)):
            return False
        if right.joint == "after" and phrase("speaker").match(after.wording):
            return False
        one, other = self._read(left)[0], self._read(right)[0]
        if right.joint in {"then", "but_first"} and not one.swallowed:
            return True
        if right.joint == "pause" and is_background(before, self._reader.vocabulary) and not self._reader.is_clean(one):
            return False
        if min(one.confidence, other.confidence) < CONVINCING:
            return False
        if one.capability == other.capability:
            return bool(one.filling.spans and other.filling.spans) and not other.swallowed
        joined = self._read(Part(left.joint, left.start, right.end))[0]
        if joined.swallowed and joined.capability == one.capability and not self._reader.is_clean(other):
            return False
        return not self._describes_both(joined, one, other)

    def _describes_both(self, joined: Reading, one: Reading, other: Reading) -> bool:
        """Whether two parts only spell out what one capability does."""
        if not self._reader.is_clean(joined) or joined.swallowed:
            return False
        is_detail = other.clause.values and len(joined.filling.spans) > len(one.filling.spans)
        if (
            is_detail
            and joined.capability == one.capability
            and not joined.leftovers.unknown
            and not other.profile.changes
        ):
            return True
        head = content_of(other.clause.wording)[0]
        if joined.capability != other.capability and head in joined.profile.after("also"):
            return True
        if len(one.clause.words) == 1 and joined.capability == other.capability:
            return stem(one.clause.words[0].text) in joined.profile.commands and not one.filling.spans
        weaker = other if joined.capability == one.capability else one
        is_either = joined.capability in {one.capability, other.capability}
        return (
            is_either
            and not joined.leftovers.unknown
            and not self._reader.is_clean(weaker)
            and not weaker.profile.changes
        )

    def _share_values(self, steps: list[Step]) -> None:
        """Gives "it" the value of the step before, and a bare verb the paths of the step after."""
        for earlier, later in pairwise(steps):
            clause = later.best.clause
            if (pronoun := phrase("pronoun").search(clause.wording)) and (said := _last_value(earlier.best)):
                self._try(later, rewritten(clause.text, [(*pronoun.span(), said)]))
            elif later.part.joint == "also" and len(earlier.best.clause.words) == 1 and not earlier.best.filling.spans:
                self._try(earlier, f"{earlier.best.clause.text} {_last_value(later.best)}")

    def _try(self, step: Step, text: str) -> None:
        best = step.best
        new = self._reader.fill(best.capability, Clause.of(text, self._context), self._context)
        gained = new.filling.parameters.keys() - best.filling.parameters.keys()
        is_text = any(best.profile.capability.parameters[name].format == "text" for name in gained)
        if gained and not is_text and not new.filling.problems and not new.leftovers.values:
            step.readings = [replace(new, confidence=best.confidence), *step.readings[1:]]

    def _in_order(self, steps: list[Step]) -> list[Step]:
        ordered: list[Step] = []
        for index, step in enumerate(steps):
            said_first = phrase("first").fullmatch(step.best.clause.words[-1].text) if step.best.clause.words else None
            fronted = index == 1 and steps[0].part.joint == "before"
            if index and (step.part.joint in {"after", "but_first"} or fronted or said_first):
                ordered.insert(ordered.index(steps[index - 1]), step)
            else:
                ordered.append(step)
        return ordered


def _needs_more(gist: Reading, whole: Reading) -> bool:
    """Whether what was set aside holds a value that the rest points back to."""
    is_poorer = len(gist.filling.parameters) < len(whole.filling.parameters)
    return is_poorer and bool(gist.filling.missing or phrase("pronoun").search(gist.clause.wording))


def _last_value(reading: Reading) -> str:
    """As it was said, so that its quotes stay."""
    parameters = reading.profile.capability.parameters
    places = [place for name, place in extents(reading).items() if parameters[name].format != "text"]
    return reading.clause.text[slice(*max(places))] if places else ""
