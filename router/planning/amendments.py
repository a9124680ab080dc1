"""The calls of an earlier request, with a value changed or added."""

import math
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.errors import RouterError
from router.core.secrets import texts_in
from router.core.types import Effect, Json, Status
from router.intent.analysis import Intent
from router.intent.doubts import would_ignore
from router.intent.features import Mood, Sentence
from router.intent.follow_ups import LIKELY, bare_value, is_addition, unpunctuated
from router.intent.parameters import find_values
from router.intent.parameters.values import exists, is_revision, is_url
from router.planning.planner import Planner
from router.store.conversation import Exchange, PastStep

SURE_OF_READ = 0.1
SURE_OF_CHANGE = 0.5
"""The chance that every word of a fragment has its right label. The capability is known, so little can go wrong."""
UNSETTLED = "the request that this follows was not settled"


class Fit(IntEnum):
    """How well a bare value suits a parameter: whether just any text would, and whether the last call gave it."""

    ANY_TEXT = 1
    STATED_TEXT = 2
    OWN_KIND = 3
    STATED_KIND = 4


class _Change(NamedTuple):
    fit: int
    """Of several steps, those with the highest take the value."""
    readings: Sequence[Json]
    """The new values. With several readings, the user picks."""
    doubts: Sequence[str] = ()
    confidence: float = 1.0
    ignored: tuple[str, ...] = ()
    closest: Mapping[str, str] = MappingProxyType({})


class Amender:
    """Each method gives no intents where the words do not fit. `is_whole` repeats the other steps too."""

    def __init__(self, exchange: Exchange, planner: Planner, *, is_last: bool) -> None:
        self.exchange, self._planner, self._is_last = exchange, planner, is_last
        self._context, self._reader = planner.scope.context, planner.scope.parser.reader

    @property
    def said(self) -> list[Parameter]:
        """The parameters that were given a value, and not just turned on."""
        return [
            one
            for step in self.exchange.steps
            for name, one in self._planner.capability(step.capability).parameters.items()
            if name in step.parameters and one.type != "boolean"
        ]

    def repeated(self) -> list[Intent]:
        return self._applied([_Change(0, [{}])] * len(self.exchange.steps), is_whole=True)

    def with_value(self, said: str, least: Fit, *, is_whole: bool = False) -> list[Intent]:
        """With a value wherever it fits best."""
        return self._applied([self._placed(step, said, least) for step in self.exchange.steps], is_whole=is_whole)

    def with_bare_value(self, text: str) -> list[Intent]:
        """For "b.txt too" and "make that 4": with a value in the place of one of its kind."""
        said = bare_value(text)
        changes = [
            self._placed(step, said, Fit.STATED_KIND, is_added=is_addition(text)) for step in self.exchange.steps
        ]
        intents = self._applied(changes)
        if said == unpunctuated(text) and any(step.effect != Effect.SAFE for step in self.exchange.steps):
            return doubted(intents, f"`{said}` alone is too little to change anything on")
        return intents

    def with_fragment(self, text: str, least: float | None, *, is_whole: bool = False) -> list[Intent]:
        """With the values that the reader marks, if the words have the `least` chance of being a follow-up.

        None says that other words have shown them to be one.
        """
        sentence = self._reader.sentence(text, self._context)
        return self._applied([self._read(step, sentence, least) for step in self.exchange.steps], is_whole=is_whole)

    def with_words(self, said: str, framed: str, least: Fit = Fit.ANY_TEXT, *, is_whole: bool = False) -> list[Intent]:
        """For what stands in a frame, such as "same for …": one value, or else a fragment."""
        marked, bare = (
            self.with_fragment(framed, None, is_whole=is_whole),
            self.with_value(said, least, is_whole=is_whole),
        )
        is_quoted = _quoted(said, self._context) is not None
        if not (is_quoted or " " not in said):
            return marked or doubted(bare if is_whole else [], f"`{said}` may not be a value")
        if marked and (not is_sure(bare) or self._is_switched(marked)):
            return marked
        # The reader must agree that the word is a value, which "stop" in "no, stop" is not.
        return bare if marked or is_quoted or is_whole else doubted(bare, f"`{said}` may not be a value")

    def _is_switched(self, intents: Sequence[Intent]) -> bool:
        """Whether they turn an option on or off, as "verbose" does."""
        before = [pair for step in self.exchange.steps for pair in step.parameters.items()]
        return any(
            isinstance(pair[1], bool) and pair not in before for one in intents for pair in one.parameters.items()
        )

    def _applied(self, changes: Sequence[_Change | None], *, is_whole: bool = False) -> list[Intent]:
        if (best := max((change.fit for change in changes if change), default=None)) is None:
            return []
        intents: list[Intent] = []
        for step, change in zip(self.exchange.steps, changes, strict=True):
            if change and change.fit == best:
                first, *others = (self._intent(step, values, is_whole) for values in change.readings)
                intent = replace(first, doubts=(*first.doubts, *change.doubts), alternatives=tuple(others))
                intent = replace(
                    intent, confidence=change.confidence, ignored=change.ignored, closest=dict(change.closest)
                )
            elif is_whole or step.exit_code != 0:
                intent = self._intent(step, {}, is_whole)
            else:
                continue
            if intent not in intents or not any(change.readings[0] for change in changes if change):
                intents.append(intent)
        if not self._is_last:
            return doubted(intents, "this goes back to a request before your last line")
        # A value of the very kind that it lacked settles a request, unless that had words to spare.
        is_settled = best == Fit.STATED_KIND and not any(step.ignored for step in self.exchange.steps)
        if self.exchange.status == Status.UNSURE and not is_settled:
            return doubted(intents, UNSETTLED)
        return intents

    def _intent(self, step: PastStep, values: Json, is_whole: bool) -> Intent:
        """A secret was not stored, so it is asked for again. Its text is its id, which is never taught as a phrase."""
        capability = self._planner.capability(step.capability).taking(step.parameters)
        amend = self._planner.scope.catalog.capabilities.get(capability.amend or "")
        is_done = step.exit_code == 0 and step.effect != Effect.SAFE
        if amend and is_done and self._is_last and not is_whole and values and values.keys() <= amend.parameters.keys():
            return Intent(amend.id, 1.0, amend.id, values)
        parameters = capability.parameters
        lost = [name for name in step.withheld if name in parameters and name not in values]
        doubts = [f"`{name}` was not kept, and is left out" for name in lost if not parameters[name].must_be_given]
        if step.command:
            doubts.append("your edit of the command line is not kept")
        kept = self._left_to_do(step, values, parameters) if is_done and values else step.parameters
        return Intent(capability.id, 1.0, capability.id, kept | values, doubts=tuple(doubts))

    def _left_to_do(self, step: PastStep, values: Json, parameters: dict[str, Parameter]) -> Json:
        """After a change: for a new file, without the others that are done. For the same, where they are now."""
        inputs = [name for name, one in parameters.items() if is_input(one)]
        if any(name in values for name in inputs):
            done = [name for name in inputs if parameters[name].is_list]
            return {name: value for name, value in step.parameters.items() if name not in done}

        def now(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(now, value))
            return value if exists(value, self._context) else step.moved.get(os.path.normpath(value), value)

        return {name: now(value) if name in inputs else value for name, value in step.parameters.items()}

    def _placed(self, step: PastStep, said: str, least: Fit, *, is_added: bool = False) -> _Change | None:
        ranked = list(self._ranked(step, said))
        if not ranked or (best := max(rank for rank, _ in ranked))[0] < least:
            return None
        readings = [values for rank, values in ranked if rank == best]
        if is_added:  # one more of what the request is about
            readings = [_added(step, readings[0])]
        doubts = ["the value fits more than one parameter"] * (len(readings) > 1)
        return _Change(
            best[0], readings, doubts or ["the value may not be what this takes"] * (best[0] == Fit.ANY_TEXT)
        )

    def _ranked(self, step: PastStep, said: str) -> Iterator[tuple[tuple[Fit, bool], Json]]:
        """For each parameter that takes the value: its fit, and whether it is like the one that it would replace."""
        quoted = _quoted(said, self._context)
        value = quoted or said
        for name, parameter in self._planner.capability(step.capability).parameters.items():
            items = re.split(r",? and |, ", value) if parameter.is_list and not quoted else [value]
            is_stated = name in step.parameters or name in step.withheld or parameter.must_be_given
            old = [*texts_in(step.parameters.get(name)), ""][0]
            items = [self._beside(old, one) for one in items] if is_input(parameter) and not quoted else items
            shape = self._shape(items[0])
            is_alike = bool(old) and shape == self._shape(step.moved.get(os.path.normpath(old), old))
            if parameter.type == "boolean" or self._is_taken(step, name, value):
                continue
            if (is_alike and shape == "number") or all(_is_own_kind(parameter, one, self._context) for one in items):
                fit = Fit.STATED_KIND if is_stated else Fit.OWN_KIND
            elif parameter.type == "string" or is_stated:
                fit = Fit.STATED_TEXT if is_stated else Fit.ANY_TEXT
            else:
                continue
            with suppress(RouterError):
                typed = self._planner.intent(step.capability, {name: items if parameter.is_list else items[0]})
                yield (fit, is_alike), typed.parameters

    def _beside(self, old: str, name: str) -> str:
        """After `logs/app.log` or `logs`, `worker.log` is the one in that folder, unless there is one here."""
        if exists(name, self._context):
            return name
        beside, inside = os.path.join(os.path.dirname(old), name), os.path.join(old, name)
        if self._shape(beside) == self._shape(old) != "text":
            return beside
        return inside if self._shape(inside) == "file" else name

    def _with_folders(self, step: PastStep, text: str, problems: Sequence[str]) -> str:
        """With the whole path for each name that the reader couldn't find, and that is near the step's own path."""
        parameters = self._planner.capability(step.capability).parameters
        old = next(texts_in([step.parameters.get(name) for name, one in parameters.items() if is_input(one)]), "")
        for name in re.findall(r"`([^`\s]+)`", " ".join(problems)) if old else ():
            if name not in parameters and (path := self._beside(old, name)) != name:
                whole = f'"{path}"' if " " in path else path
                text = " ".join(whole if unpunctuated(word) == name else word for word in text.split(" "))
        return text

    def _is_taken(self, step: PastStep, name: str, value: object) -> bool:
        """A file that exists is hardly meant as the target of a copy: "b.txt too" names another source."""
        parameters = self._planner.capability(step.capability).parameters
        is_written = step.effect != Effect.SAFE and name in parameters and is_target(name, parameters)
        return is_written and self._shape(str(value)) == "file"

    def _shape(self, value: str) -> str:
        if re.fullmatch(r"-?\d+(?:\.\d+)?", value):
            return "number"
        if exists(value, self._context):
            return "folder" if os.path.isdir(self._context.cwd / value) else "file"
        return "text"

    def _read(self, step: PastStep, sentence: Sentence, least: float | None) -> _Change | None:
        if step.capability not in self._reader.index.places or not sentence.tokens:
            return None
        reading = self._reader.read_as(step.capability, sentence, self._context)
        found, chance = reading.assignment, reading.is_order if least is None else reading.moods[Mood.FOLLOW_UP]
        if (text := self._with_folders(step, sentence.text, found.problems)) != sentence.text:
            return self._read(step, self._reader.sentence(text, self._context), least)
        if chance < (least or LIKELY):
            return None
        if not found.calls[0]:
            return _Change(0, [{}], found.problems, chance, (), found.closest) if found.problems and least else None
        is_added, said = is_addition(sentence.text), bare_value(sentence.text)
        # The reader doesn't see the last call. Where no word says what a value is for, it replaces one like it.
        if list(texts_in(found.calls[0])) == [_quoted(said, self._context) or said]:
            placed = self._placed(step, said, Fit.STATED_TEXT, is_added=is_added)
            if placed and not placed.doubts and placed.fit != Fit.OWN_KIND:
                return placed
        doubts = [*found.problems, *([would_ignore(*found.ignored)] if found.ignored else [])]
        taken = [value for name, value in found.calls[0].items() if self._is_taken(step, name, value)]
        doubts += [f"`{value}` exists, and may not be meant as the target" for value in taken]
        marking = math.exp(found.marking + found.accounting)
        if len(found.calls) > 1:
            doubts.append("this takes one value at a time")
        elif not doubts and marking < (SURE_OF_READ if step.effect == Effect.SAFE else SURE_OF_CHANGE):
            doubts.append("check the values")
        required = {name for name, one in self._planner.capability(step.capability).parameters.items() if one.required}
        if doubts and least and len(required) > 1 and required <= found.calls[0].keys():
            return None  # a guess that keeps nothing of what the last request was about
        readings = [_added(step, call) if is_added else call for call in found.calls]
        fit = Fit.OWN_KIND if step.parameters.keys().isdisjoint(found.calls[0]) else Fit.STATED_KIND
        return _Change(fit, readings, doubts, min(chance, marking) if doubts else chance, found.ignored, found.closest)


def with_missing_values(intents: Sequence[Intent], last: Exchange, planner: Planner) -> tuple[Intent, ...]:
    """For a request that leans on the last: the required values that it lacks, from a call of the same family."""

    def completed(intent: Intent) -> Intent:
        values = dict(intent.parameters)
        earlier = [step.parameters for step in last.steps] if is_same_family(intent, last) else []
        for name, parameter in planner.capability(intent.capability).parameters.items():
            for value in (one[name] for one in earlier if name in one and parameter.must_be_given):
                with suppress(RouterError):
                    if name not in values and value not in values.values():
                        values |= planner.intent(intent.capability, {name: value}).parameters
        is_shaky = last.status == Status.UNSURE and values != intent.parameters
        return replace(intent, parameters=values, doubts=intent.doubts + (UNSETTLED,) * is_shaky)

    return tuple(map(completed, intents))


def with_last_file(intent: Intent, last: Exchange, planner: Planner) -> Intent:
    """For "what's in the zip": the file that it lacks, if the last turn has just one of a type that it takes."""
    capability = planner.capability(intent.capability)
    for name, one in capability.parameters.items():
        if name in intent.parameters or not (one.must_be_given and is_input(one)):
            continue
        paths = [
            path for path in last.existing(last.made) or last.paths if path.lower().endswith(tuple(one.extensions))
        ]
        with suppress(RouterError):
            if len(paths) == 1:
                values = intent.parameters | planner.intent(capability.id, {name: paths[0]}).parameters
                doubts = (f"`{paths[0]}` may not be meant",) * (capability.effect != Effect.SAFE or not last.made)
                return replace(intent, parameters=values, doubts=intent.doubts + doubts, spans=())
    return intent


def with_closest_value(intent: Intent, planner: Planner) -> Intent:
    """For a misspelt value, the menu offers the closest valid one first."""
    for name, value in intent.closest.items():
        if (parameter := planner.capability(intent.capability).parameters.get(name)) is None:
            continue
        with suppress(RouterError):
            closest = [*intent.parameters.get(name, ()), value] if parameter.is_list else value
            values = intent.parameters | planner.intent(intent.capability, {name: closest}).parameters
            without = [] if parameter.required else [replace(intent, alternatives=(), closest={})]
            others = (*without, *intent.alternatives)
            return replace(intent, parameters=values, alternatives=others, spans=(), closest={})
    return intent


def lacks_value(intent: Intent, planner: Planner) -> bool:
    parameters = planner.capability(intent.capability).parameters
    return any(one.must_be_given and name not in intent.parameters for name, one in parameters.items())


def is_same_family(intent: Intent, turn: Exchange) -> bool:
    """As `data.get` and `data.set` are."""
    return intent.capability.partition(".")[0] in {step.capability.partition(".")[0] for step in turn.steps}


def is_sure(intents: Sequence[Intent]) -> bool:
    return bool(intents) and not any(intent.doubts for intent in intents)


def doubted(intents: Sequence[Intent], doubt: str) -> list[Intent]:
    return [replace(one, doubts=(doubt, *one.doubts)) for one in intents[:1]] + list(intents[1:])


def is_input(parameter: Parameter) -> bool:
    return parameter.type == "path" and parameter.exists in ("true", "file", "folder")


def is_target(name: str, parameters: dict[str, Parameter]) -> bool:
    """Whether it is a path that needn't exist, beside one that must: where a copy goes."""
    return (
        parameters[name].type == "path" and not is_input(parameters[name]) and any(map(is_input, parameters.values()))
    )


def _added(step: PastStep, values: Json) -> Json:
    """A list grows, unless a change has been made to what it held."""
    if step.exit_code == 0 and step.effect != Effect.SAFE:
        return values
    return values | {
        name: [*old, *(one for one in new if one not in old)]
        for name, new in values.items()
        if isinstance(new, list) and isinstance(old := step.parameters.get(name), list)
    }


def _quoted(said: str, context: Context) -> str | None:
    """What is inside the quotes, if they are around all of it."""
    whole = (one for one in find_values(said, context) if (one.kind, one.start, one.end) == ("quoted", 0, len(said)))
    return next((str(one.value) for one in whole), None)


def _is_own_kind(parameter: Parameter, value: str, context: Context) -> bool:
    """For a value that the parameter accepts: whether not just any text would have been."""
    if parameter.type in ("path", "url"):
        return exists(value, context) if parameter.type == "path" else is_url(value)
    if parameter.format in ("branch", "revision"):
        return is_revision(value, context)
    if parameter.format in ("date", "date-time", "period", "time") and value.isdecimal():
        return False
    is_free = parameter.format in (None, "text", "word", "glob") and not (parameter.choices or parameter.choices_from)
    return parameter.type != "string" or not is_free
