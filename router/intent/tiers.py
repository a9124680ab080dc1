"""Keeps secondary capabilities, such as a project's tasks, from taking the others' requests or making them unsure.

A request is read without them first, by the parser that every folder shares.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability
from router.core.context import Context
from router.core.templates import PLACEHOLDER
from router.intent.analysis import Intent, IntentAnalysis
from router.intent.parser import Parser

LIKELY = 0.5

ParserOf = Callable[[tuple[Capability, ...]], Parser]


def parser_for(catalog: Catalog, parser_of: ParserOf) -> Parser:
    tiers = _tiers(catalog)
    return _TieredParser(tiers, parser_of) if tiers.secondary else parser_of(tiers.primary)


class _Tiers:
    def __init__(self, catalog: Catalog) -> None:
        self.all = catalog.speakable
        self.primary = tuple(one for one in self.all if not one.secondary)
        self.secondary = {one.id for one in self.all if one.secondary}
        self._names = {name for one in self.all if one.secondary for name in _names(one)}
        self._phrases = {phrase for one in self.all if one.secondary for phrase in _phrases(one)}
        self._cues: dict[str, set[str]] = {}
        for one in self.all:
            for cue in one.cues:
                self._cues.setdefault(_line(cue), set()).add(one.id)

    def unheeded(self, text: str, intent: Intent) -> list[str]:
        """The cues in a text that are for other capabilities, and are no part of a value."""
        line, values = _line(text), _line(str(list(intent.parameters.values())))
        said = {cue: ids for cue, ids in self._cues.items() if cue in line and cue not in values}
        return [] if any(intent.capability in ids for ids in said.values()) else [cue.strip() for cue in said]

    def is_meant(self, text: str, first: Iterable[Intent]) -> bool:
        """Whether a text names one, or has one's own words where the first reading saw only values."""
        line = _line(text)
        has_values = any(intent.spans for intent in first)
        return any(name in line for name in self._names) or (has_values and any(one in line for one in self._phrases))


_tiers = lru_cache(maxsize=16)(_Tiers)


class _TieredParser(Parser):
    """In all else it is the parser of both tiers, which is built only when it is needed."""

    def __init__(self, tiers: _Tiers, parser_of: ParserOf) -> None:
        self._tiers, self._parser_of = tiers, parser_of

    def __getattr__(self, name: str) -> Any:
        return getattr(self._whole, name)

    @cached_property
    def _whole(self) -> Parser:
        return self._parser_of(self._tiers.all)

    def addressee(self, text: str, context: Context) -> str | None:
        return self._parser_of(self._tiers.primary).addressee(text, context)

    def parse(self, request: str | Sequence[str], context: Context) -> IntentAnalysis:
        analysis = self._parse(request, context)
        return replace(analysis, intents=tuple(self._heeding(one, analysis.text) for one in analysis.intents))

    def _heeding(self, intent: Intent, text: str) -> Intent:
        """A cue may cover the whole request, as "on lab" does in "pull and test on lab"."""
        doubts = [f"`{intent.capability}` would ignore “{cue}”" for cue in self._tiers.unheeded(text, intent)]
        return replace(intent, doubts=(*doubts, *intent.doubts)) if doubts else intent

    def _parse(self, request: str | Sequence[str], context: Context) -> IntentAnalysis:
        first = self._parser_of(self._tiers.primary).parse(request, context)
        if _is_sure(first.intents) and not self._tiers.is_meant(first.text, first.intents):
            return first
        second = self._whole.parse(request, context)
        earlier = {intent.text: intent for intent in first.intents}
        intents = tuple(self._better(earlier.get(intent.text), intent) for intent in second.intents)
        if not any(intent.capability in self._tiers.secondary for intent in intents):
            return replace(first, intents=intents) if list(earlier) == [one.text for one in intents] else first
        is_sure = _is_sure([self._heeding(one, first.text) for one in first.intents])
        return first if is_sure and not _is_sure(intents) else replace(second, intents=intents)

    def _better(self, first: Intent | None, second: Intent) -> Intent:
        if first is None:
            return second
        if second.capability not in self._tiers.secondary:
            return first
        is_named = self._tiers.is_meant(second.text, [first])
        if not (first.doubts or self._tiers.unheeded(first.text, first)):
            return second if is_named and not second.doubts else first
        if second.doubts and not is_named and first.confidence >= max(LIKELY, second.confidence):
            return replace(first, alternatives=(replace(second, alternatives=()), *first.alternatives))
        return second


def _names(capability: Capability) -> Iterable[str]:
    """The runs of words that ask for it by name: its id, as in "NAME skill" too, and the start of each example."""
    kind, _, name = capability.id.partition(".")
    phrases = [capability.id, f"{name} {kind}", *(PLACEHOLDER.split(text)[0] for text in capability.examples)]
    phrases += capability.cues
    return (line for line in map(_line, phrases) if len(line.split()) > 1)


def _phrases(capability: Capability) -> list[str]:
    description = _line(capability.description)
    by_name = _line(f"run {capability.id.partition('.')[2] or capability.id}")
    return [by_name, description] if len(description.split()) > 2 else [by_name]


def _line(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def _is_sure(intents: Sequence[Intent]) -> bool:
    return bool(intents) and not any(intent.doubts for intent in intents)
