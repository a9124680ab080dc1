"""A stretch of a request, with the values that were found in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from router.core.context import Context
from router.intent.parameters import Value, find_values
from router.intent.wording import VALUE, Word, core_of, words_in

# Numbers, dates and names such as `utf8` are as often part of the wording as they are values.
LITERAL_KINDS = frozenset({"quoted", "url", "email", "path", "glob", "branch", "revision"})


@dataclass(frozen=True)
class Clause:
    text: str
    values: tuple[Value, ...] = ()

    @classmethod
    def of(cls, text: str, context: Context) -> "Clause":
        return cls(text, tuple(find_values(text, context)))

    def cut(self, start: int, end: int | None = None) -> "Clause":
        piece = self.text[start:end]
        start, piece = start + len(piece) - len(piece.lstrip()), piece.strip()
        inside = (value for value in self.values if start <= value.start and value.end <= start + len(piece))
        return Clause(piece, tuple(replace(each, start=each.start - start, end=each.end - start) for each in inside))

    @cached_property
    def literals(self) -> tuple[Value, ...]:
        """The values that are certainly not wording."""
        return tuple(value for value in self.values if value.kind in LITERAL_KINDS and not value.weak)

    @cached_property
    def wording(self) -> str:
        """The text with its literal values blanked, at the same offsets."""
        return blanked(self.text, ((value.start, value.end) for value in self.literals))

    @cached_property
    def without_values(self) -> str:
        """The text with all that may be a value blanked."""
        return blanked(self.text, ((value.start, value.end) for value in self.values))

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return tuple(words_in(self.wording))

    @cached_property
    def core(self) -> "Clause":
        """Without the politeness around it."""
        start, end = core_of(self.wording)
        return self if (start, end) == (0, len(self.text)) else self.cut(start, end)

    @cached_property
    def quotations(self) -> tuple[Value, ...]:
        return tuple(value for value in self.values if value.kind == "quoted")


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    return rewritten(text, ((start, end, VALUE * (end - start)) for start, end in spans))


def rewritten(text: str, changes: Iterable[tuple[int, int, str]]) -> str:
    pieces, position = [], 0
    for start, end, new in sorted(changes):
        if start >= position:
            pieces += [text[position:start], new]
            position = end
    return "".join([*pieces, text[position:]])
