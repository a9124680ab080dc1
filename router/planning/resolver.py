"""Reads a request with what its pointer stands for in its place. A value that it states is never displaced."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from router.catalog.definitions import Capability
from router.core.errors import RouterError
from router.core.text import spaced
from router.core.types import Effect, Json
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.pointers import (
    NOTHING_NAMED,
    Pointer,
    is_in_example,
    is_name,
    of_kind,
    pointer_in,
    subjects,
)
from router.intent.steps import MAX_STEPS
from router.intent.tokens import key_of
from router.planning.amendments import (
    doubted,
    is_input,
    is_same_family,
    is_sure,
    is_target,
    lacks_value,
    with_missing_values,
)
from router.planning.planner import Planner
from router.planning.referents import ID_NAMES, OFFERED, REF_FORMATS, Referent, quoted, referents
from router.store.conversation import Exchange

TURNS_TRIED = 3
RIVAL = 0.3
"""A reading of a request on its own, with this much confidence, is not simply dropped for another."""

Read = Callable[[str], IntentAnalysis]


def _open(capability: Capability, values: Json, pointer: Pointer) -> list[str]:
    """The parameters that a pointer could be for. "Commit it" and "push it" have none: they are whole as they are."""
    parameters = capability.parameters
    has_required = any(one.must_be_given for one in parameters.values())
    has_path = any(one.type == "path" and name in values for name, one in parameters.items())
    return [*subjects(capability, values), *of_kind(pointer, capability, values)] + [
        name
        for number, (name, one) in enumerate(parameters.items())
        if name not in values
        and (
            one.must_be_given
            or (one.type == "path" and not has_path and (capability.effect == Effect.SAFE or is_input(one)))
            or (one.format in REF_FORMATS and has_required)
            or (number == 0 and name in ID_NAMES)
        )
    ]


@dataclass(frozen=True)
class Resolver:
    """A pointer in some words. `own` is what they mean by themselves, and `clause` its intent that has the pointer."""

    text: str
    pointer: Pointer
    own: IntentAnalysis
    planner: Planner
    clause: Intent | None = None
    is_correction: bool = False

    @classmethod
    def of(cls, own: IntentAnalysis, planner: Planner, *, is_correction: bool = False) -> "Resolver | None":
        """None unless a pointer looks back beyond this request. In "find the logs and delete them" it doesn't."""
        known, sentence = planner.scope.catalog.capabilities, own.sentence
        capability = known.get(own.intents[0].capability) if own.intents else None
        if sentence is None or (pointer := pointer_in(sentence, capability)) is None:
            return None
        if own.is_example and capability and is_in_example(pointer, sentence, capability):
            return None
        clause = None
        for intent in own.intents:
            if (start := sentence.text.find(intent.text)) < 0 or intent.capability not in known:
                continue
            is_value = any(start + span.start <= pointer.start < start + span.end for span in intent.spans)
            is_earlier = start + len(intent.text) <= pointer.start
            if (is_value and is_sure(own.intents)) or (is_earlier and (intent.spans or known[intent.capability].finds)):
                return None
            clause = clause or (intent if start <= pointer.start and not (is_earlier or is_value) else None)
        return cls(sentence.text, pointer, own, planner, clause, is_correction)

    @classmethod
    def of_words(cls, said: str, own: IntentAnalysis, planner: Planner) -> "Resolver | None":
        """None unless these words are a pointer and no more."""
        pointer = pointer_in(planner.scope.parser.reader.sentence(said, own.context))
        return cls(said, pointer, own, planner) if pointer and (pointer.start, pointer.end) == (0, len(said)) else None

    @property
    def _said(self) -> str:
        return self.text[self.pointer.start : self.pointer.end]

    def _referents(self, turns: Sequence[Exchange]) -> Iterator[list[Referent]]:
        return filter(None, referents(self.pointer, turns, self.planner.scope, is_correction=self.is_correction))

    def place(self, turns: Sequence[Exchange], amend: Callable[[str], list[Intent]]) -> IntentAnalysis | None:
        """With what the pointer stands for as a new value of an earlier request."""
        for referent in next(self._referents(turns), ()):
            intents = amend(quoted(referent.things[0]))
            if any(self._taker(one, referent) for one in intents):
                candidates = (Candidate(intents[0].capability, 1.0),)
                return self._filled(IntentAnalysis(self.text, self.own.context, tuple(intents), candidates), referent)
        return None

    def read(self, turns: Sequence[Exchange], read: Read) -> IntentAnalysis | None:
        """With what the pointer stands for in its place. A request that is whole without it takes only a sure one."""
        clause = self.clause
        if clause and (counted := self._counted(clause)):
            return counted
        if clause and turns and (same := self._on_same_code(clause, turns[0])):
            return same
        is_whole = is_sure(self.own.intents) and not (clause and lacks_value(clause, self.planner))
        known = list(islice(self._referents(turns), TURNS_TRIED))
        latest = known.pop(0) if known and (known[0][0].turn is turns[0] or not known[0][0].is_guess) else []
        if is_whole:
            return self._with_one_of([one for one in latest if not one.is_guess], read, must_be_sure=True)
        if found := self._with_one_of(latest, read) if latest else self._topical(turns, read):
            return found
        found = next(filter(None, (self._with_one_of(some, read) for some in known)), None)
        # With neither a verb that is understood nor a noun, to delete an older thing is a guess upon a guess.
        return found if clause or self.pointer.noun or (found and not self._destroys(found)) else None

    def _with_one_of(
        self, some: Sequence[Referent], read: Read, *, must_be_sure: bool = False
    ) -> IntentAnalysis | None:
        """The best reading with any of them. Others as good are offered, and before a loss all others are."""
        options = []
        for referent in some:
            reading = self._best_reading(referent, read)
            if reading and (is_sure(reading.intents) or not must_be_sure):
                reading = replace(reading, intents=with_missing_values(reading.intents, referent.turn, self.planner))
                options.append((self._rank(reading.intents, referent), self._filled(reading, referent)))
        if not options:
            return None
        (top, best), *others = sorted(options, key=lambda one: one[0], reverse=True)
        rivals = [
            one.intents[0]
            for rank, one in others
            if len(one.intents) == len(best.intents) == 1
            and one.intents[0].capability != best.intents[0].capability
            and (rank[:2] == top[:2] or self._destroys(best))
        ]
        if not rivals:
            return best
        first = replace(best.intents[0], alternatives=(*rivals, *best.intents[0].alternatives))
        return replace(best, intents=tuple(doubted([first], f"“{self._said}” could be several things")), notes=())

    def _rank(self, intents: Sequence[Intent], referent: Referent) -> tuple[bool, bool, int]:
        """Sure before unsure, and then the closest to the turn: after `data.get`, "set it to 644" is no `chmod`."""
        first, turn = intents[0], referent.turn
        taker = self._taker(first, referent)
        others = [(name, value) for name, value in first.parameters.items() if name != taker]
        shared = sum(pair in step.parameters.items() for step in turn.steps for pair in others)
        return is_sure(intents) and not lacks_value(first, self.planner), is_same_family(first, turn), shared

    def _destroys(self, reading: IntentAnalysis) -> bool:
        return any(self.planner.capability(one.capability).effect == Effect.DESTRUCTIVE for one in reading.intents)

    def _best_reading(self, referent: Referent, read: Read) -> IntentAnalysis | None:
        found = None
        for reading in filter(lambda one: self._uses(one, referent), self._readings(referent, read)):
            if is_sure(reading.intents):
                return reading
            found = found or reading
        return found

    def _topical(self, turns: Sequence[Exchange], read: Read) -> IntentAnalysis | None:
        """A turn that names nothing still has a topic: after `git.stashes`, "drop it" may be "drop the stash"."""
        if not (turns and turns[0].steps) or self.pointer.is_plural or " " in self._said:
            return None
        noun = spaced(turns[0].steps[-1].capability.rpartition(".")[2]).partition(" ")[0]
        noun = key_of(noun) if noun.endswith("s") else noun
        reading = read(self._reworded(f"the {noun}"))
        if len(reading.intents) != 1 or not is_same_family(intent := reading.intents[0], turns[0]):
            return None
        capability = self.planner.capability(intent.capability)
        is_about = key_of(noun) in map(key_of, spaced(f"{capability.id} {capability.description}").split())
        if intent.confidence < RIVAL or not is_about or noun in _stated(intent):
            return None
        intents = [replace(intent, text=capability.id)]  # which is never taught as a phrase
        if capability.effect == Effect.SAFE and is_sure(intents):
            return replace(reading, intents=tuple(intents), notes=(f"“{self._said}” means the {noun}",))
        return replace(reading, intents=tuple(doubted(intents, f"“{self._said}” may not mean the {noun}")))

    def _reworded(self, thing: str) -> str:
        before, after = self.text[: self.pointer.start], self.text[self.pointer.end :]
        return f"{before}the{after.rstrip('?')} of {thing}" if self._said.lower() == "its" else before + thing + after

    def _counted(self, clause: Intent) -> IntentAnalysis | None:
        """Where a request takes a count and no things, "both" is two."""
        capability = self.planner.capability(clause.capability)
        if self._said.lower() != "both" or "count" in clause.parameters or "count" not in capability.parameters:
            return None
        if _open(capability, clause.parameters, self.pointer):
            return None
        return self._with_clause(replace(clause, parameters=clause.parameters | {"count": 2}))

    def _on_same_code(self, clause: Intent, last: Exchange) -> IntentAnalysis | None:
        """After a check of the project, or of a part, "fix those" is about just as much, and no earlier file."""
        known, pointer = self.planner.scope.catalog.capabilities, self.pointer
        if len(last.steps) != 1 or last.steps[0].exit_code is None or not is_same_family(clause, last):
            return None
        if pointer.noun or pointer.is_other or pointer.place is not None:
            return None
        step, capability = last.steps[0], known[clause.capability]
        if not (capability.in_project and (earlier := known.get(step.capability)) and earlier.in_project):
            return None
        names = [name for name in subjects(capability, clause.parameters) if name in earlier.parameters]
        if not names or not all(is_input(capability.parameters[name]) for name in names):
            return None
        values = {name: step.parameters[name] for name in names if name in step.parameters}
        doubts = tuple(one for one in clause.doubts if one != NOTHING_NAMED)
        meant = ", ".join(f"`{one}`" for one in values.values()) or "the whole project"
        if clause.confidence < RIVAL and not doubts:
            doubts = (f"it may not mean `{capability.id}`",)
        reading = self._with_clause(replace(clause, parameters=clause.parameters | values, doubts=doubts))
        return replace(reading, notes=(*reading.notes, f"“{self._said}” means {meant}"))

    def _readings(self, referent: Referent, read: Read) -> Iterator[IntentAnalysis]:
        """With each wording in the pointer's place, and then as it was read, with the value put in."""
        clause, room = self.clause, []
        if clause and clause.confidence >= RIVAL:
            capability = self.planner.capability(clause.capability)
            parameters, names = capability.parameters, _open(capability, clause.parameters, self.pointer)
            room = [name for name in names if referent.suits(parameters[name])]
            # "Delete it" may turn out to be about a branch, but "undo it" must not come to discard a file.
            may_turn = any(one.must_be_given and one.format != "text" for one in parameters.values())
            if not (room or may_turn or (clause.doubts and any(map(is_name, parameters.values())))):
                return
        for wording in referent.wordings:
            yield read(self._reworded(wording))
        if clause and room:
            with suppress(RouterError):
                filled = self._with(clause, room[0], referent, referent.things[:1])
                yield self._with_clause(replace(filled, doubts=tuple(x for x in clause.doubts if x != NOTHING_NAMED)))

    def _with_clause(self, new: Intent) -> IntentAnalysis:
        return replace(self.own, intents=tuple(new if one is self.clause else one for one in self.own.intents))

    def _uses(self, reading: IntentAnalysis, referent: Referent) -> bool:
        """Whether it has the referent where one belongs, and still has each value that the request states."""
        takers = [(one, name) for one in reading.intents if (name := self._taker(one, referent))]
        if not takers:
            return False
        (intent, name), clause = takers[0], self.clause
        capability = self.planner.capability(intent.capability)
        if intent.confidence < RIVAL and not (clause and clause.capability == intent.capability):
            return False
        # Nobody merges, deletes or switches to the branch that they are on.
        is_present = intent.parameters == {name: self.own.context.branch} and capability.parameters[name].must_be_given
        if is_present and capability.effect != Effect.SAFE and capability.parameters[name].format in REF_FORMATS:
            return False
        if clause and clause.confidence >= RIVAL:
            is_kept = _stated(clause) <= _stated(intent)
            if not is_kept or (clause.capability != intent.capability and intent.doubts):
                return False
        others = {key: value for key, value in intent.parameters.items() if key != name}
        return name in _open(capability, others, self.pointer)

    def _taker(self, intent: Intent, referent: Referent) -> str | None:
        """The parameter that has the first of the things."""
        parameters = self.planner.capability(intent.capability).parameters
        for name, value in intent.parameters.items():
            has_first = any(_is_first(one, referent) for one in (value if isinstance(value, list) else [value]))
            if has_first and name in parameters and referent.suits(parameters[name]):
                return name
        return None

    def _filled(self, reading: IntentAnalysis, referent: Referent) -> IntentAnalysis:
        """With all of the things where the first of them stood, and a note or a doubt that names them."""
        try:
            intents = [each for one in reading.intents for each in self._calls(one, referent)]
        except RouterError as error:
            return replace(reading, intents=(), notes=(str(error),))
        notes = (f"“{self._said}” means {referent.listed()}",) if is_sure(intents) else ()
        return replace(reading, intents=tuple(intents), notes=(*reading.notes, *notes))

    def _calls(self, intent: Intent, referent: Referent) -> list[Intent]:
        if (name := self._taker(intent, referent)) is None:
            return [intent]
        things, is_plural = referent.things, self.pointer.is_plural
        effect = self.planner.capability(intent.capability).effect
        is_read = effect == Effect.SAFE
        if effect == Effect.DESTRUCTIVE and not is_plural:
            things = list(dict.fromkeys([*things, *referent.sources]))
        if len(things) > 1 and not is_plural:
            first, *others = self._choices(intent, name, referent, things)
            doubt = f"“{self._said}” could mean {replace(referent, things=things).listed('or')}"
            return doubted([replace(first, alternatives=tuple(others))], doubt)
        # A rival reading has only the first of them, or has it as a value of another kind.
        rivals = [one for one in intent.alternatives if len(things) == 1 and self._taker(one, referent)]
        calls = self._for_all(replace(intent, alternatives=tuple(rivals)), name, referent)
        if self._may_mean_output(intent, referent):
            return doubted(calls, f"this takes all of {referent.listed()}, and not just what was shown")
        is_mixed = len({(self.own.context.cwd / one).is_dir() for one in things}) > 1
        is_odd = is_plural and referent.turn.found is None and (len(things) == 1 or is_mixed)
        is_guess = referent.is_guess and not (is_read and referent.turn.is_typed)
        if not (is_odd or is_guess or (self._said == "both" and len(things) != 2)):
            return calls
        if len(calls) == 1 and self.clause and not lacks_value(self.clause, self.planner):
            choices = [calls[0], replace(self.clause, alternatives=())]
            # To check only a file that wasn't meant would give a false pass, so a read of everything comes first.
            first, second = reversed(choices) if is_read and not self.pointer.noun else choices
            calls = [replace(first, doubts=calls[0].doubts, alternatives=(replace(second, alternatives=()), *rivals))]
        return doubted(calls, f"“{self._said}” may not mean {referent.listed()}")

    def _may_mean_output(self, intent: Intent, referent: Referent) -> bool:
        """For "save that to a.csv", after a read that showed a part or a summary of its file."""
        known, turn = self.planner.scope.catalog.capabilities, referent.turn
        own = known[intent.capability]
        targets = [
            value
            for name, value in intent.parameters.items()
            if name in own.parameters and is_target(name, own.parameters)
        ]
        if own.effect == Effect.SAFE or self.pointer.noun or referent.noun or turn.found is not None:
            return False
        is_partial = any(
            step.effect == Effect.SAFE and len(step.parameters) > len(turn.named) for step in turn.steps[-1:]
        )
        return is_partial and any(not (self.own.context.cwd / str(one)).is_dir() for one in targets)

    def _choices(self, intent: Intent, name: str, referent: Referent, things: Sequence[str]) -> Iterator[Intent]:
        yield self._with(intent, name, referent, things[:1])
        for thing in things[1:OFFERED]:
            with suppress(RouterError):
                yield self._with(intent, name, referent, [thing])

    def _for_all(self, intent: Intent, name: str, referent: Referent) -> list[Intent]:
        """One call if it takes several things, and else a call for each."""
        capability, things = self.planner.capability(intent.capability), referent.things
        own = capability.parameters[name]
        if own.is_list or len(things) == 1:
            return [self._with(intent, name, referent, things)]
        for other, one in capability.parameters.items():
            is_pair = len(things) == 2 and one.must_be_given and capability.effect == Effect.SAFE
            if other not in intent.parameters and one.type == own.type == "path" and (one.is_list or is_pair):
                return [self._with(self._with(intent, name, referent, things[:1]), other, referent, things[1:])]
        if len(things) > MAX_STEPS:
            raise RouterError(f"`{capability.id}` takes one `{name}`, and “{self._said}” is {len(things):,} of them")
        later = replace(intent, doubts=())
        return [self._with(later if number else intent, name, referent, [one]) for number, one in enumerate(things)]

    def _with(self, intent: Intent, name: str, referent: Referent, things: Sequence[str]) -> Intent:
        value: object = things[0]
        if self.planner.capability(intent.capability).parameters[name].is_list:
            beside = [one for one in intent.parameters.get(name, ()) if not _is_first(one, referent)]
            value = list(dict.fromkeys([*things, *beside]))
        typed = self.planner.intent(intent.capability, {name: value}).parameters
        # Without spans it is never taught as a phrase: these weren't the user's words.
        return replace(intent, parameters=intent.parameters | typed, spans=())


def _stated(intent: Intent) -> set[str]:
    values = (value if isinstance(value, list) else [value] for value in intent.parameters.values())
    return {str(item) for items in values for item in items if not isinstance(item, bool)}


def _is_first(value: object, referent: Referent) -> bool:
    return os.path.normpath(str(value)) == os.path.normpath(referent.things[0])
