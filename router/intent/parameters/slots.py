"""The places in a capability that a sentence can fill, and all that is known of each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import fields_of
from router.intent.parameters import descriptions, units
from router.intent.parameters.examples import Cues
from router.intent.parameters.lexicon import BOUNDS, PREPOSITIONS
from router.intent.parameters.words import content_keys, parts_of

Family = Literal["choice", "flag", "number", "moment", "zone", "ref", "path", "url", "word", "name", "text", "json"]

OPEN: frozenset[Family] = frozenset({"path", "url", "word", "name", "text"})
"""The families whose values can be any words."""
MAX_NESTING = 2
MAX_SLOTS = 64

_BY_TYPE: dict[str, Family] = {
    "boolean": "flag", "integer": "number", "number": "number", "path": "path", "url": "url", "object": "json",
}  # fmt: skip
_BY_FORMAT: dict[str | None, Family] = {
    "text": "text", "word": "word", "glob": "word", "email": "word", "date": "moment", "time": "moment",
    "date-time": "moment", "timezone": "zone", "branch": "ref", "revision": "ref", "persona": "choice",
    "size": "number",
}  # fmt: skip
_EXCLUDING = frozenset(content_keys("exclude excluded exclusion except ignore skip omit avoid restriction"))


@dataclass(eq=False)
class Slot:
    """A parameter, or a field of one that is an object."""

    path: tuple[str, ...]
    parameter: Parameter
    required: bool
    cues: Cues | None = None
    """None where no example has its placeholder."""

    @cached_property
    def family(self) -> Family:
        parameter = self.parameter
        if {"true", "false"} <= {choice.lower() for choice in parameter.choices}:
            return "flag"
        if parameter.choices_from or (parameter.choices and parameter.type == "string"):
            return "choice"
        declared = _BY_TYPE.get(parameter.type) or _BY_FORMAT.get(parameter.format)
        return declared or ("text" if self.concept in {"text", "query"} else "name")

    @cached_property
    def is_wordy(self) -> bool:
        """Whether its value may be a whole clause."""
        return self.family == "text" or (self.family == "name" and self.concept == "title")

    @cached_property
    def description(self) -> str:
        return self.parameter.description[: descriptions.MAX_DESCRIPTION]

    @cached_property
    def name_keys(self) -> frozenset[str]:
        name = self.path[-1]
        return frozenset(key for key in (*(content_keys(name) or parts_of(name)), name.lower()) if not key.isdigit())

    @cached_property
    def described_keys(self) -> frozenset[str]:
        return frozenset(content_keys(" ".join((*self.path[:-1], descriptions.gist(self.description)))))

    @cached_property
    def concept(self) -> str:
        return descriptions.concept_of(self.path[-1], self.description)

    @cached_property
    def role(self) -> str:
        return descriptions.role_of(self.path[-1], self.description)

    @cached_property
    def prepositions(self) -> frozenset[str]:
        """Those that its name has, as `created_by` does, or that its description ends in."""
        last = parts_of(descriptions.gist(self.description))[-1:]
        return PREPOSITIONS.intersection((*parts_of(self.path[-1]), *last)) - {"of"}

    def agrees_with(self, comparison: str) -> bool | None:
        """Whether a word such as `under` bounds a value from the side that the slot's name does, if both say."""
        lower, upper = BOUNDS.get(self.family, (frozenset(), frozenset()))
        if comparison not in lower and comparison not in upper:
            return None
        name = parts_of(self.path[-1])
        is_lower, is_upper = not lower.isdisjoint(name), not upper.isdisjoint(name)
        return None if is_lower == is_upper else is_lower == (comparison in lower)

    @cached_property
    def is_message(self) -> bool:
        """Whether it is prose about the action, rather than something that the action works on."""
        return self.family == "text" and self.path[-1] in {"message", "msg", "comment", "note"}

    @cached_property
    def is_exclusion(self) -> bool:
        return not _EXCLUDING.isdisjoint(self.name_keys | self.described_keys)

    @cached_property
    def unit(self) -> units.Unit | None:
        if self.parameter.format == "size":
            return units.named("byte")
        return units.declared(self.path[-1], self.description)

    @cached_property
    def dimension(self) -> str | None:
        return self.unit.dimension if self.unit else units.implied(self.path[-1], descriptions.gist(self.description))

    @cached_property
    def samples(self) -> tuple[str, ...]:
        schema = self.parameter.json_schema or {}
        listed = schema.get("examples")
        given = [self.parameter.default, schema.get("default"), *(listed if isinstance(listed, list) else ())]
        return (*descriptions.samples_in(self.description), *(one for one in given if one and isinstance(one, str)))

    @cached_property
    def meanings(self) -> dict[str, str]:
        return descriptions.meanings_in(self.description)


def slots_of(parameters: Mapping[str, Parameter], cues: Mapping[str, Cues]) -> list[Slot]:
    slots = [Slot((name,), parameter, parameter.required, cues.get(name)) for name, parameter in parameters.items()]
    return [*slots, *[field for slot in slots for field in _fields(slot)][:MAX_SLOTS]]


def _fields(slot: Slot) -> Iterator[Slot]:
    if slot.family == "json" and len(slot.path) <= MAX_NESTING:
        for name, parameter in fields_of(slot.parameter).items():
            field = Slot((*slot.path, name), parameter, slot.required and parameter.required)
            yield field
            yield from _fields(field)
