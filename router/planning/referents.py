"""What "it", "them" and "the other file" stand for, and a request read with that in their place."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.errors import RouterError
from router.core.text import spaced
from router.core.types import Effect, Json, Status
from router.intent.analysis import Intent, IntentAnalysis
from router.intent.parameters import find_values
from router.intent.parameters.values import is_branch
from router.intent.pointers import NOTHING_NAMED, PATH_NOUNS, Pointer, is_name, of_kind, subjects
from router.intent.steps import MAX_STEPS
from router.intent.tokens import key_of
from router.planning.planner import Planner
from router.planning.scope import Scope
from router.store.conversation import Exchange

OFFERED = 4
RIVAL = 0.3
"""A reading of a request on its own, with this much confidence, is not simply dropped for another."""
_IDS = ("id", "index", "number")

Read = Callable[[str], IntentAnalysis]


@dataclass(frozen=True)
class Referent:
    things: Sequence[str]
    noun: str | None = None
    """What kind of name they are. None for paths."""
    was_found: bool = False

    @property
    def wordings(self) -> list[str]:
        """Of the first thing. The reader needs only one to tell which parameter takes them."""
        first = self.things[0]
        first = f"./{first}" if self.noun is None and first.isalpha() else first
        said = first if re.fullmatch(r"[\w./@:~^-]+", first) else '"{}"'.format(first.replace('"', '\\"'))
        return [said] if self.noun is None else [f"{self.noun} {said}", said]

    def suits(self, parameter: Parameter) -> bool:
        if self.noun is None:
            return parameter.type == "path" or (is_name(parameter) and parameter.is_list and parameter.required)
        is_number = parameter.type == "integer" and self.things[0].isdecimal()
        return is_number or (is_name(parameter) and parameter.type != "path")


def referent_of(pointer: Pointer, scope: Scope) -> Referent | None:
    """The last thing that was named or found. "The other" is the last that the latest request didn't name."""
    present: set[str] | None = None
    for exchange in scope.conversation.recent(scope.context.cwd) if scope.conversation else ():
        if exchange.asked_model:
            return None
        if exchange.status in (Status.NO_MATCH, Status.UNSURE):
            if find_values(exchange.text, scope.context):  # it may have named something, but that isn't known
                return None
            continue
        referent = next((one for one in _referents(exchange, scope) if _is_of_kind(one, pointer.noun)), None)
        if referent is None:
            continue
        if not pointer.is_other:
            return referent if referent.things else None
        if present is None:
            present = set(referent.things)
        elif others := [one for one in referent.things if one not in present]:
            return replace(referent, things=others)
    return None


def _referents(exchange: Exchange, scope: Scope) -> Iterator[Referent]:
    if exchange.named or exchange.found is not None:
        paths = [f"./{one}" if one[0] in "-~" else one for one in exchange.paths]
        yield Referent(paths, None, exchange.found is not None)
    for step in reversed(exchange.steps):
        capability = scope.catalog.capabilities.get(step.capability)
        for number, (name, one) in enumerate(capability.parameters.items() if capability else ()):
            is_id = one.type == "integer" and spaced(name).endswith(_IDS)
            is_thing = is_id or (is_name(one) and one.type != "path")
            is_main = number == 0 or one.required or one.format in ("branch", "revision")
            if is_thing and is_main and (value := step.parameters.get(name)) not in (None, []):
                things = list(map(str, value if isinstance(value, list) else [value]))
                yield Referent(things, _noun(things[0], name, step.capability, scope))


def _noun(thing: str, parameter: str, capability: str, scope: Scope) -> str:
    if is_branch(thing, scope.context):
        return "branch"
    words = [word for word in spaced(parameter).split() if word not in ("name", *_IDS)]
    return (words or spaced(capability).split())[-1]


def _is_of_kind(referent: Referent, noun: str) -> bool:
    if not noun:
        return True
    return key_of(noun) in PATH_NOUNS if referent.noun is None else key_of(noun) == key_of(referent.noun)


def has_room(capability: Capability, intent: Intent, pointer: Pointer, referent: Referent) -> bool:
    """Whether a call lacks something that the referent could be."""
    return any(referent.suits(capability.parameters[name]) for name in _open(capability, intent.parameters, pointer))


def _open(capability: Capability, values: Json, pointer: Pointer) -> list[str]:
    """A path or a branch could be added to "commit it" and "push it" too, but those are whole as they are."""
    first = list(capability.parameters)[:1]
    has_required = any(one.must_be_given for one in capability.parameters.values())
    named = [*subjects(capability, values), *of_kind(pointer, capability, values)]
    return named + [
        name
        for name, one in capability.parameters.items()
        if name not in values
        and (
            one.must_be_given
            or (one.type == "path" and capability.effect == Effect.SAFE)
            or (one.format in ("branch", "revision") and has_required)
            or (name in first and name in _IDS)
        )
    ]


class Substitution:
    """One pointer, and what it stands for."""

    def __init__(self, text: str, pointer: Pointer, referent: Referent, planner: Planner) -> None:
        self._text, self._pointer, self._referent, self._planner = text, pointer, referent, planner
        self._said = text[pointer.start : pointer.end]

    def read(self, own: IntentAnalysis, before: Intent | None, read: Read) -> IntentAnalysis | None:
        """`before` is the intent of `own` that has the pointer. None if no reading has a use for the referent."""
        found = None
        for analysis in self._readings(own, before, read):
            takers = [(one, name) for one in analysis.intents if (name := self._taker(one))]
            if not takers or not self._is_apt(*takers[0], before):
                continue
            try:
                intents = tuple(each for one in analysis.intents for each in self._filled(one))
            except RouterError as error:
                found = found or replace(analysis, intents=(), notes=(str(error),))
                continue
            notes = () if any(one.doubts for one in intents) else (f"“{self._said}” means {self._listed()}",)
            analysis = replace(analysis, intents=intents, notes=(*analysis.notes, *notes))
            if not takers[0][0].doubts:
                return analysis
            found = found or analysis
        return found

    def _readings(self, own: IntentAnalysis, before: Intent | None, read: Read) -> Iterator[IntentAnalysis]:
        """With each wording in the pointer's place, and then as it was read, with the value put in."""
        for wording in self._referent.wordings:
            yield read(self._text[: self._pointer.start] + wording + self._text[self._pointer.end :])
        if before is None or before.confidence < RIVAL:
            return
        capability, things = self._planner.capability(before.capability), self._referent.things
        for name in _open(capability, before.parameters, self._pointer):
            parameter = capability.parameters[name]
            if self._referent.suits(parameter) and (parameter.is_list or len(things) == 1):
                values = before.parameters | {name: things[:1] if parameter.is_list else things[0]}
                doubts = tuple(doubt for doubt in before.doubts if doubt != NOTHING_NAMED)
                filled = replace(before, parameters=values, doubts=doubts)
                yield replace(own, intents=tuple(filled if one is before else one for one in own.intents))
                return

    def _taker(self, intent: Intent) -> str | None:
        parameters = self._planner.capability(intent.capability).parameters
        for name, value in intent.parameters.items():
            items = value if isinstance(value, list) else [value]
            if name in parameters and self._referent.suits(parameters[name]) and any(map(self._is_first, items)):
                return name
        return None

    def _is_first(self, value: object) -> bool:
        return os.path.normpath(str(value)) == os.path.normpath(self._referent.things[0])

    def _is_apt(self, intent: Intent, name: str, before: Intent | None) -> bool:
        if before and before.confidence >= RIVAL and before.capability != intent.capability and intent.doubts:
            return False
        others = {key: value for key, value in intent.parameters.items() if key != name}
        return name in _open(self._planner.capability(intent.capability), others, self._pointer)

    def _filled(self, intent: Intent) -> list[Intent]:
        """With all of the things, where the first of them stood."""
        if (name := self._taker(intent)) is None:
            return [intent]
        things, pointer = self._referent.things, self._pointer
        if len(things) > 1 and not pointer.is_plural:
            first, *others = (self._with(intent, name, [one]) for one in things[:OFFERED])
            doubt = f"“{self._said}” could mean {self._listed('or')}"
            return [replace(first, doubts=(doubt, *first.doubts), alternatives=tuple(others))]
        # A rival reading has only the first of them, or has it as a value of another kind.
        rivals = [one for one in intent.alternatives if len(things) == 1 and self._taker(one)]
        calls = self._calls(replace(intent, alternatives=tuple(rivals)), name)
        is_mixed = len({(self._planner.scope.context.cwd / one).is_dir() for one in things}) > 1
        if pointer.is_plural and not self._referent.was_found and (len(things) == 1 or is_mixed):
            calls[0] = replace(calls[0], doubts=(f"“{self._said}” may not mean {self._listed()}", *calls[0].doubts))
        return calls

    def _calls(self, intent: Intent, name: str) -> list[Intent]:
        capability, things = self._planner.capability(intent.capability), self._referent.things
        own = capability.parameters[name]
        if own.is_list or len(things) == 1:
            return [self._with(intent, name, things)]
        for other, one in capability.parameters.items():
            is_pair = len(things) == 2 and one.must_be_given and capability.effect == Effect.SAFE
            if other not in intent.parameters and one.type == own.type == "path" and (one.is_list or is_pair):
                return [self._with(self._with(intent, name, things[:1]), other, things[1:])]
        if len(things) > MAX_STEPS:
            raise RouterError(f"`{capability.id}` takes one `{name}`, and “{self._said}” is {len(things):,} of them")
        return [self._with(replace(intent, doubts=()) if n else intent, name, [one]) for n, one in enumerate(things)]

    def _with(self, intent: Intent, name: str, things: Sequence[str]) -> Intent:
        value: object = things[0]
        if self._planner.capability(intent.capability).parameters[name].is_list:
            beside = [one for one in intent.parameters.get(name, ()) if not self._is_first(one)]
            value = list(dict.fromkeys([*things, *beside]))
        typed = self._planner.intent(intent.capability, {name: value}).parameters
        # Without spans it is never taught as a phrase: these weren't the user's words.
        return replace(intent, parameters=intent.parameters | typed, spans=())

    def _listed(self, joint: str = "and") -> str:
        things = self._referent.things
        shown = [f"`{one}`" for one in things[:OFFERED]]
        *first, last = [*shown, f"{len(things) - OFFERED:,} more"] if len(things) > OFFERED else shown
        return f"{', '.join(first)} {joint} {last}" if first else last
