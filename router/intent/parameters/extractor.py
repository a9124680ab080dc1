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
from router.intent.parameters.assignment import assignments
from router.intent.parameters.contest import Contest
from router.intent.parameters.conversion import NO_PERSONAS, convert
from router.intent.parameters.examples import Examples
from router.intent.parameters.refusals import refused
from router.intent.parameters.sentence import Mention, sentence_of
from router.intent.parameters.slots import Slot, slots_of
from router.intent.parameters.values import Value, find_values
from router.intent.parameters.vocabulary import Vocabulary
from router.intent.parameters.weights import weights_for
from router.intent.parameters.words import content_keys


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
        return Vocabulary([*self._examples.vocabulary, *described], self._slots)

    def contest(self, text: str, context: Context, values: Sequence[Value] | None = None) -> Contest:
        sentence = sentence_of(text, tuple(find_values(text, context) if values is None else values))
        reading = self._vocabulary.read(sentence, context, self._personas)
        return Contest(self._slots, self._examples, self._vocabulary, reading)

    def fill(self, text: str, context: Context, values: Sequence[Value] | None = None) -> Filling:
        """`values` are those that `find_values` gives for this text."""
        contest, slots = self.contest(text, context, values), self._slots
        weights = [weights_for(slot) for slot in slots]
        options = [list(contest.options(*each)) for each in zip(slots, weights, strict=True)]
        best = assignments(slots, options, weights)[0]
        chosen, used = {slot: one for slot, one in zip(slots, best.chosen, strict=True) if one}, best.used
        is_exact = contest.pattern == chosen and contest.is_certain
        for slot in slots:
            if slot not in chosen and not is_exact and (mention := refused(slot, contest, used)):
                chosen[slot], used = mention, used | mention.mask
        filled, problems = self._converted(chosen, context)
        missing = tuple(
            name for name, one in self._capability.parameters.items() if one.required and name not in filled
        )
        tokens = contest.reading.tokens
        spans = [
            Span(slot.path[0], tokens[item.first].start, tokens[item.last - 1].end)
            for slot, mention in chosen.items()
            for item in mention.items or (mention,)
        ]
        scores = [
            one.score
            for slot, own in zip(slots, options, strict=True)
            for one in own
            if one.mention is chosen.get(slot) and slot.path[0] in filled
        ]
        fit = _fit(scores, len(missing), len(problems))
        return Filling(
            filled, tuple(sorted(spans, key=lambda span: span.start)), missing, problems, is_exact and not problems, fit
        )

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
        for inner in self._slots:
            if inner.path[:-1] == slot.path and (raw := self._raw(inner, chosen, context)) is not None:
                fields[inner.path[-1]] = convert(".".join(inner.path), inner.parameter, raw, context, self._personas)
        return fields or None


def _fit(scores: Sequence[float], missing: int, problems: int) -> float:
    support = sum(min(max(score, 0), 6) / 6 for score in scores) - missing - problems
    return 0.5 + math.tanh(support / 2) / 2
