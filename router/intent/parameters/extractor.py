"""Filling one capability's parameters from a sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from router.catalog.definitions import Capability
from router.core.context import Context
from router.core.errors import RouterError
from router.intent.analysis import Span
from router.intent.parameters.conversion import NO_PERSONAS, convert
from router.intent.parameters.values import Value, find_values

_KINDS = {"integer": "number", "date-time": "date", "string": "quoted", "text": "quoted", "word": "identifier"}


@dataclass(frozen=True)
class Filling:
    parameters: dict[str, Any] = field(default_factory=dict)
    spans: tuple[Span, ...] = ()
    missing: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    exact: bool = False
    fit: float = 0.5


class Extractor:
    def __init__(self, capability: Capability, personas: Mapping[str, str] = NO_PERSONAS, encoder: Any = None) -> None:
        self._capability, self._personas = capability, personas

    def fill(self, text: str, context: Context, values: list[Value] | None = None) -> Filling:
        free = list(find_values(text, context) if values is None else values)
        filled, spans, problems = {}, [], []
        for name, parameter in self._capability.parameters.items():
            kind = parameter.format or parameter.type
            if value := next((value for value in free if value.kind == _KINDS.get(kind, kind)), None):
                free.remove(value)
                spans.append(Span(name, value.start, value.end))
                try:
                    filled[name] = convert(name, parameter, value.value, context, self._personas)
                except RouterError as error:
                    problems.append(error.message)
        missing = tuple(
            name for name, one in self._capability.parameters.items() if one.required and name not in filled
        )
        return Filling(filled, tuple(spans), missing, tuple(problems))
