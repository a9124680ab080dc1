"""Filling one capability's parameters from a sentence."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from router.catalog.definitions import Capability
from router.core.context import Context
from router.core.errors import RouterError
from router.intent.analysis import Span
from router.intent.parameters.assignment import Option, assignments
from router.intent.parameters.contest import Contest
from router.intent.parameters.conversion import NO_PERSONAS, convert
from router.intent.parameters.examples import Examples
from router.intent.parameters.refusals import refusals
from router.intent.parameters.sentence import Mention, sentence_of
from router.intent.parameters.slots import Slot, slots_of
from router.intent.parameters.values import Value, find_values
from router.intent.parameters.vocabulary import Vocabulary
from router.intent.parameters.weights import weights_for
from router.intent.parameters.words import content_keys

SURE = 6.0
"""The log-odds at which a value counts in full toward `fit`."""


@dataclass(frozen=True)
class Filling:
    parameters: dict[str, Any] = field(default_factory=dict)
    spans: tuple[Span, ...] = ()
    missing: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    """Why a value that was said can't be used, in words for the user. Its span is among `spans`."""
    exact: bool = False
    """The sentence is one of the examples, with plain values for its placeholders."""
    fit: float = 0.5
    """From 0 to 1: how well the values suit the parameters. 0.5 says nothing either way."""


class Extractor:
    """Cheap to make: the examples and descriptions are read on first use."""

    def __init__(self, capability: Capability, personas: Mapping[str, str] = NO_PERSONAS, encoder: Any = None) -> None:
        """Filling has no use for the encoder: its vectors cost milliseconds and gain little."""
        self._capability, self._personas = capability, personas

    @cached_property
    def _examples(self) -> Examples:
        return Examples(self._capability.examples, self._capability.parameters)

    @cached_property
    def _slots(self) -> list[Slot]:
        return slots_of(self._capability.parameters, self._examples.cues)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        described = content_keys(f"{self._capability.id} {self._capability.description}")
        return Vocabulary(described, self._examples.vocabulary, self._slots)

    def contest(self, text: str, context: Context, values: Sequence[Value] | None = None) -> Contest:
        """Every mention that could fill a slot, for fitting the weights."""
        sentence = sentence_of(text, tuple(find_values(text, context) if values is None else values))
        reading = self._vocabulary.read(sentence, context, self._personas)
        return Contest(self._slots, self._examples, self._vocabulary, reading)

    def fill(self, text: str, context: Context, values: Sequence[Value] | None = None) -> Filling:
        """`values` are those that `find_values` gives for this text."""
        contest = self.contest(text, context, values)
        scores = _choose(contest)
        chosen = {slot: option.mention for slot, option in scores.items()}
        is_exact = contest.is_certain and contest.pattern == chosen
        if not is_exact:
            chosen |= refusals(contest, chosen)
        filled, problems = self._converted(chosen, context)
        parameters = self._capability.parameters
        missing = tuple(name for name, one in parameters.items() if one.required and name not in filled)
        support = sum(min(max(one.score / SURE, 0), 1) for slot, one in scores.items() if slot.path[0] in filled)
        fit = 0.5 + math.tanh((support - len(missing) - len(problems)) / 2) / 2
        return Filling(filled, _spans(chosen, contest), missing, problems, is_exact and not problems, fit)

    def _converted(self, chosen: Mapping[Slot, Mention], context: Context) -> tuple[dict[str, Any], tuple[str, ...]]:
        filled, problems = {}, []
        for slot in self._slots:
            if len(slot.path) == 1:
                try:
                    if (raw := self._raw(slot, chosen, context)) is not None:
                        filled[slot.path[0]] = convert(slot.path[0], slot.parameter, raw, context, self._personas)
                except RouterError as error:
                    problems.append(f"{error.message} ({error.hint})" if error.hint else error.message)
        return filled, tuple(problems)

    def _raw(self, slot: Slot, chosen: Mapping[Slot, Mention], context: Context) -> Any:
        """What was said for a slot. An object that wasn't written out is put together from its fields."""
        if slot in chosen or slot.family != "json":
            return chosen[slot].value if slot in chosen else None
        fields = {}
        inners = [inner for inner in self._slots if inner.path[:-1] == slot.path]
        for inner in inners:
            if (raw := self._raw(inner, chosen, context)) is not None:
                fields[inner.path[-1]] = convert(".".join(inner.path), inner.parameter, raw, context, self._personas)
        if not fields:
            return None
        unsaid = {
            one.path[-1]: one.parameter for one in inners if one.parameter.required and one.path[-1] not in fields
        }
        if lacking := [name for name, parameter in unsaid.items() if not parameter.is_list]:
            raise RouterError(f"`{'.'.join(slot.path)}` also needs {' and '.join(f'`{name}`' for name in lacking)}")
        return fields | {name: [] for name in unsaid}


def _choose(contest: Contest) -> dict[Slot, Option]:
    slots = contest.slots
    weights = [weights_for(slot) for slot in slots]
    options = [contest.options(*each) for each in zip(slots, weights, strict=True)]
    best = assignments(slots, options, weights)[0].chosen
    return {
        slot: next(one for one in own if one.mention is mention)
        for slot, own, mention in zip(slots, options, best, strict=True)
        if mention
    }


def _spans(chosen: Mapping[Slot, Mention], contest: Contest) -> tuple[Span, ...]:
    tokens = contest.reading.tokens
    spans = (
        Span(slot.path[0], tokens[item.first].start, tokens[item.last - 1].end)
        for slot, mention in chosen.items()
        for item in mention.items or (mention,)
    )
    return tuple(sorted(spans, key=lambda span: span.start))
