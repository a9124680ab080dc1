"""The calls of an earlier request, with a value changed or added."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.errors import RouterError
from router.core.types import Effect, Json, Status
from router.intent.analysis import Intent
from router.intent.assignment import POINTERS
from router.intent.decision import Reading
from router.intent.doubts import would_ignore
from router.intent.features import Mood, Sentence
from router.intent.follow_ups import LIKELY, is_addition
from router.intent.parameters import find_values
from router.intent.parameters.values import exists, is_revision, is_url
from router.planning.planner import Planner
from router.store.conversation import Exchange, PastStep

SURE_OF_READ = 0.1
SURE_OF_CHANGE = 0.5
"""The chance that every word of a fragment has its right label. The capability is known, so little can go wrong."""


class Fit(IntEnum):
    """How well a bare value suits a parameter: whether just any text would, and whether the last call gave it."""

    ANY_TEXT = 1
    STATED_TEXT = 2
    OWN_KIND = 3
    STATED_KIND = 4


class _Change(NamedTuple):
    rank: int
    """Of several steps, those with the highest take the value."""
    readings: Sequence[Json]
    """The new values. With several readings, the user picks."""
    doubts: Sequence[str] = ()
    confidence: float = 1.0
    ignored: tuple[str, ...] = ()


class Amender:
    """Each method gives no intents where the words don't fit."""

    def __init__(self, exchange: Exchange, planner: Planner) -> None:
        self.exchange, self._planner, self._context = exchange, planner, planner.scope.context

    def repeated(self) -> list[Intent]:
        return [self._intent(step, {}) for step in self.exchange.steps]

    def with_value(self, said: str, least: Fit, *, is_whole: bool = False) -> list[Intent]:
        """With a bare value wherever it fits best. `is_whole` repeats the steps that don't take it, too."""
        return self._applied([self._placed(step, said, least) for step in self.exchange.steps], is_whole)

    def with_fragment(self, text: str, *, is_known: bool = False, is_whole: bool = False) -> list[Intent]:
        """With the values that the reader marks. `is_known` says that other words have shown it to be a follow-up."""
        sentence = self._planner.scope.parser.reader.sentence(text, self._context)
        return self._applied([self._read(step, sentence, is_known) for step in self.exchange.steps], is_whole)

    def _applied(self, changes: Sequence[_Change | None], is_whole: bool) -> list[Intent]:
        if (best := max((change.rank for change in changes if change), default=None)) is None:
            return []
        intents: list[Intent] = []
        for step, change in zip(self.exchange.steps, changes, strict=True):
            if change and change.rank == best:
                first, *others = (self._intent(step, values) for values in change.readings)
                intent = replace(first, doubts=(*first.doubts, *change.doubts), alternatives=tuple(others))
                intent = replace(intent, confidence=change.confidence, ignored=change.ignored)
            elif is_whole or step.exit_code != 0:
                intent = self._intent(step, {})
            else:
                continue
            if intent not in intents:
                intents.append(intent)
        return intents

    def _intent(self, step: PastStep, values: Json) -> Intent:
        """A secret was not stored, so it is asked for again. Its text is its id, which is never taught as a phrase."""
        capability = self._planner.capability(step.capability).taking(step.parameters)
        parameters = capability.parameters
        lost = [name for name in step.withheld if name in parameters and name not in values]
        doubts = [f"`{name}` was not kept, and is left out" for name in lost if not parameters[name].must_be_given]
        if step.command:
            doubts.append("your edit of the command line is not kept")
        if self.exchange.status == Status.UNSURE:
            doubts.append("the request that this follows was not settled")
        return Intent(capability.id, 1.0, capability.id, step.parameters | values, doubts=tuple(doubts))

    def _placed(self, step: PastStep, said: str, least: Fit) -> _Change | None:
        fits = list(self._fits(step, said))
        if not fits or (best := max(fit for fit, _ in fits)) < least:
            return None
        readings = [values for fit, values in fits if fit == best]
        if len(readings) > 1:
            return _Change(best, readings, ["the value fits more than one parameter"])
        return _Change(best, readings, ["the value may not be what this takes"] if best == Fit.ANY_TEXT else [])

    def _fits(self, step: PastStep, said: str) -> Iterator[tuple[Fit, Json]]:
        whole = [one for one in find_values(said, self._context) if (one.start, one.end) == (0, len(said))]
        is_quoted = any(one.kind == "quoted" for one in whole)
        value = str(whole[0].value) if is_quoted else said
        for name, parameter in self._planner.capability(step.capability).parameters.items():
            items = re.split(r",? and |, ", value) if parameter.is_list and not is_quoted else [value]
            is_stated = name in step.parameters or name in step.withheld
            if parameter.type == "boolean":
                continue
            if all(_is_own_kind(parameter, item, self._context) for item in items):
                fit = Fit.STATED_KIND if is_stated else Fit.OWN_KIND
            elif parameter.type == "string" or is_stated:
                fit = Fit.STATED_TEXT if is_stated else Fit.ANY_TEXT
            else:
                continue
            try:
                typed = self._planner.intent(step.capability, {name: items if parameter.is_list else value})
            except RouterError:
                continue
            yield fit, typed.parameters

    def _read(self, step: PastStep, sentence: Sentence, is_known: bool) -> _Change | None:
        reader = self._planner.scope.parser.reader
        if step.capability not in reader.index.places or not sentence.tokens:
            return None
        reading = reader.read_as(step.capability, sentence, self._context)
        found, chance = reading.assignment, reading.is_order if is_known else reading.moods[Mood.FOLLOW_UP]
        if chance < LIKELY:
            return None
        if exact := self._exact(step, reading, sentence):
            return exact
        if not found.calls[0]:
            return _Change(0, [{}], found.problems, chance) if found.problems and not is_known else None
        doubts = [*found.problems, *([would_ignore(*found.ignored)] if found.ignored else [])]
        marking = math.exp(found.marking + found.accounting)
        if len(found.calls) > 1:
            doubts.append("this takes one value at a time")
        elif not doubts and marking < (SURE_OF_READ if reading.capability.effect == Effect.SAFE else SURE_OF_CHANGE):
            doubts.append("check the values")
        readings = [self._added(step, call) if is_addition(sentence.text) else call for call in found.calls]
        is_stated = not step.parameters.keys().isdisjoint(found.calls[0])
        return _Change(
            Fit.STATED_KIND if is_stated else Fit.OWN_KIND,
            readings,
            doubts,
            min(chance, marking) if doubts else chance,
            found.ignored,
        )

    def _exact(self, step: PastStep, reading: Reading, sentence: Sentence) -> _Change | None:
        """The reader doesn't see the last call, so "make that 4" may miss the number that was given there."""
        found, values = reading.assignment, [one for one in sentence.values if not one.is_plain_word]
        if len(values) != 1 or found.problems:
            return None
        said = sentence.text[values[0].start : values[0].end]
        others = (sentence.text[: values[0].start] + sentence.text[values[0].end :]).lower().split()
        is_pointed = values[0].kind == "number" and len(others) == 2 and others[1] in POINTERS
        if set(found.ignored) - {said} or not (is_pointed or (not found.calls[0] and len(others) == 1)):
            return None
        return self._placed(step, said, Fit.STATED_KIND)

    def _added(self, step: PastStep, values: Json) -> Json:
        """A list grows, unless a change has been made to what it held."""
        if step.exit_code == 0 and step.effect != Effect.SAFE:
            return values
        return values | {
            name: [*old, *(one for one in new if one not in old)]
            for name, new in values.items()
            if isinstance(new, list) and isinstance(old := step.parameters.get(name), list)
        }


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
