"""Filling one capability's parameters from a sentence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.errors import RouterError
from router.core.templates import PLACEHOLDER
from router.intent.analysis import Span
from router.intent.parameters import choices
from router.intent.parameters.conversion import NO_PERSONAS, convert
from router.intent.parameters.values import Value, find_values
from router.intent.parameters.words import END, START, Token, content_keys, keys_of, tokens_of
from router.intent.parameters.zones import zone_of

_KINDS = {
    "integer": {"number"},
    "number": {"number"},
    "date-time": {"date", "time"},
    "revision": {"revision", "branch"},
    "glob": {"glob", "path"},
    "word": {"identifier", "path", "revision"},
    "string": {"identifier"},
}
_OPEN = {"string", "text", "word", "glob", "path", "branch", "revision", "url"}
MAX_TOKENS = 60

Option = tuple[float, str, int, int, Any]


@dataclass(frozen=True)
class Filling:
    parameters: dict[str, Any] = field(default_factory=dict)
    spans: tuple[Span, ...] = ()
    missing: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    """Why a value that was said can't be used, in words for the user. Its span is among `spans`."""
    exact: bool = False
    """The sentence is one of the examples, with values for its placeholders."""
    fit: float = 0.5
    """From 0 to 1: how well the values suit the parameters. 0.5 says nothing either way."""


class Extractor:
    def __init__(self, capability: Capability, personas: Mapping[str, str] = NO_PERSONAS, encoder: Any = None) -> None:
        self._capability, self._personas = capability, personas

    @cached_property
    def _patterns(self) -> set[tuple[str, ...]]:
        patterns = set()
        for example in self._capability.examples:
            parts = enumerate(PLACEHOLDER.split(example))
            keys = [key for index, part in parts for key in ([f"{{{part}}}"] if index % 2 else keys_of(part))]
            patterns.add(tuple(key for key in keys if key not in '"?'))
        return patterns

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        return {pair for keys in self._patterns for pair in zip((START, *keys), (*keys, END), strict=True)}

    @cached_property
    def _vocabulary(self) -> set[str]:
        described = content_keys(f"{self._capability.id} {self._capability.description}")
        return {key for keys in self._patterns for key in keys} | set(described)

    def fill(self, text: str, context: Context, values: list[Value] | None = None) -> Filling:
        tokens = tokens_of(text, find_values(text, context) if values is None else values)
        while tokens and tokens[-1].key in "?.":
            tokens.pop()
        parameters = self._capability.parameters
        options = [one for name in parameters for one in self._options(name, text, tokens, context)]
        skeleton: list[str | None] = [token.key for token in tokens]
        said: dict[str, list[tuple[int, Any]]] = {}
        spans, taken = [], set[int]()
        for score, name, first, last, raw in sorted(options, key=lambda option: -option[0]):
            if score > 0 and (name not in said or parameters[name].is_list) and taken.isdisjoint(range(first, last)):
                taken.update(range(first, last))
                skeleton[first:last] = [None if name in said else f"{{{name}}}", *[None] * (last - first - 1)]
                said.setdefault(name, []).append((first, raw))
                spans.append(Span(name, tokens[first].start, tokens[last - 1].end))
        filled, problems = {}, []
        for name, items in said.items():
            raw = [item for _, item in sorted(items)] if parameters[name].is_list else items[0][1]
            try:
                filled[name] = convert(name, parameters[name], raw, context, self._personas)
            except RouterError as error:
                problems.append(error.message)
        missing = tuple(name for name, one in parameters.items() if one.required and name not in filled)
        exact = not problems and tuple(filter(None, skeleton)) in self._patterns
        fit = min(1, max(0, 0.5 + 0.2 * (len(filled) - len(missing) - len(problems))))
        return Filling(filled, tuple(sorted(spans, key=lambda span: span.start)), missing, tuple(problems), exact, fit)

    def _options(self, name: str, text: str, tokens: list[Token], context: Context) -> Iterator[Option]:
        parameter = self._capability.parameters[name]
        names = choices.names_of(parameter, context, self._personas)
        keys, slot = [START, *(token.key for token in tokens), END], f"{{{name}}}"
        for first in range(min(len(tokens), MAX_TOKENS)):
            for last in {*range(first + 1, min(first + 6, len(tokens))), len(tokens)}:
                inside = tokens[first:last]
                value = inside[0].value if len(inside) == 1 else None
                raw = text[inside[0].start : inside[-1].end]
                raw = value.value if value and value.value is not None and value.kind != "date" else raw
                if (score := self._suits(parameter, names, inside, value, str(raw))) is not None:
                    left = keys[first - 1] if keys[first] == "the" else keys[first]
                    score += 2 * ((left, slot) in self._pairs) + ((slot, keys[last + 1]) in self._pairs)
                    score += keys[first] in content_keys(name) or keys[last + 1] in content_keys(name)
                    yield score - first / 100, name, first, last, raw

    def _suits(
        self, parameter: Parameter, names: dict[str, str] | None, inside: list[Token], value: Value | None, said: str
    ) -> float | None:
        kind = parameter.format or parameter.type
        if names is not None:
            return 5 + len(inside) if choices.named(said, names) else None
        if kind == "timezone":
            return 5 + len(inside) if zone_of(said) else None
        if value and (value.kind in _KINDS.get(kind, {kind}) or (value.kind == "quoted" and kind in _OPEN)):
            return 1 if value.weak else 6
        if kind not in _OPEN or (len(inside) > 1 and kind not in {"text", "string"}):
            return None
        if not inside[0].is_word or inside[0].is_function or inside[-1].is_function:
            return None
        new = sum(token.is_word and not token.is_function and token.key not in self._vocabulary for token in inside)
        return (
            (-2 if parameter.required else -2.5) + new / 4 - 0.3 * (inside[0].key in self._vocabulary) if new else None
        )
