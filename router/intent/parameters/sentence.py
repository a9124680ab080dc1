"""A sentence, as one capability sees it."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from router.core.context import Context
from router.intent.parameters.lexicon import (
    ARTICLES,
    COPULAS,
    FUNCTION_WORDS,
    LABELS,
    NAMING,
    NEGATING_VERBS,
    NEGATORS,
    POLITE,
)
from router.intent.parameters.values import Value
from router.intent.parameters.words import END, START, Token, tokens_of

T = TypeVar("T")

# What a token is to a capability. One letter each, so that a span's classes are a string.
PUNCTUATION, FUNCTION, ORDINARY, WORDING, SLIP, NEW, VALUE, QUOTED = "pfocsnvq"
UNEXPLAINED = frozenset({NEW, VALUE, QUOTED})

_OPENERS = (("can", "you"), ("could", "you"), ("would", "you"), ("帮", "我"), *((word,) for word in POLITE))
_CLOSERS = (("for", "me"), ("thank", "you"), *((word,) for word in (*POLITE, *"?!.,")))
_BEFORE_A_VALUE = ARTICLES | {",", "(", "$"}


@dataclass(slots=True, eq=False)
class Mention:
    """Tokens from `first` up to `last` that may say a value."""

    first: int
    last: int
    value: Any
    tags: tuple[str, ...] = ()
    """What was noticed in finding it."""
    items: tuple["Mention", ...] = ()
    """For a list, the mentions of its items."""

    @property
    def mask(self) -> int:
        """A bit for each token that it uses."""
        return sum(item.mask for item in self.items) or (1 << self.last) - (1 << self.first)


class Sentence:
    """What is the same for every capability. The request itself runs from token `first` up to `last`."""

    def __init__(self, text: str, values: tuple[Value, ...]) -> None:
        self.text = text
        self.tokens = tokens_of(text, values)
        self.plains = tuple(token.plain for token in self.tokens)
        self.first, self.last = 0, len(self.tokens)
        while opener := next((one for one in _OPENERS if self.plains[self.first : self.first + len(one)] == one), ()):
            self.first += len(opener)
        while closer := next((one for one in _CLOSERS if self.plains[self.last - len(one) : self.last] == one), ()):
            if self.tokens[self.last - 1].value:
                break
            self.last -= len(closer)
        self._found: dict[object, Any] = {}

    def once(self, find: Callable[["Sentence"], T]) -> T:
        if find not in self._found:
            self._found[find] = find(self)
        found: T = self._found[find]
        return found

    def said(self, first: int, last: int) -> str:
        return self.text[self.tokens[first].start : self.tokens[last - 1].end]

    def tokens_in(self, start: int, end: int) -> tuple[int, int] | None:
        """The tokens that lie in a range of characters."""
        first, last = (bisect_left(self.tokens, at, key=lambda token: token.start) for at in (start, end))
        return (first, last) if first < last else None

    def plain(self, index: int) -> str:
        return START if index < 0 else self.plains[index] if index < len(self.plains) else END

    def is_glued(self, index: int) -> bool:
        """Whether nothing stands between this token and the one before."""
        return 0 < index < len(self.tokens) and self.tokens[index - 1].end == self.tokens[index].start

    def before(self, index: int) -> int:
        """The token that introduces the one at `index`."""
        index -= 1
        for _ in range(2):
            index -= self.plain(index) in _BEFORE_A_VALUE
        return index

    def is_named(self, index: int) -> bool:
        """Whether a word such as `saying` announces that a value starts here."""
        before = self.plain(index - 1)
        if before in COPULAS and before not in NAMING:
            return self.plain(index - 2) in NAMING or self.plain(index - 3) + self.plain(index - 2) in NAMING
        return before in NAMING or (before in LABELS and self.plain(self.before(index - 1)) == "with")

    def comparison_before(self, index: int) -> str:
        """`larger` in `larger than 5`. A negated comparison is left to the examples."""
        at = self.before(index)
        at -= self.plain(at) in {"than", "于", "过"}
        return "" if self.plain(at - 1) in NEGATORS else self.plain(at)

    def is_negated(self, index: int) -> bool:
        at = self.before(index)
        if self.plain(index - 1) == ",":
            return False
        pair = (self.plain(at - 1), self.plain(at))
        if pair[1] in NEGATING_VERBS and at <= self.first:
            return False
        return pair[1] in NEGATORS or pair in _EXCEPTING or (pair[0] in NEGATORS and pair[1] in FUNCTION_WORDS)

    @cached_property
    def capitals(self) -> list[bool]:
        """Which tokens have a capital that their place doesn't explain."""
        if self.text.isupper():
            return [False] * len(self.tokens)
        return [
            (token.text[0].isupper() and not self._opens(index) and token.plain.partition("'")[0] != "i")
            or (token.text[1:2].isupper() and token.kind != "quoted")
            for index, token in enumerate(self.tokens)
        ]

    def _opens(self, index: int) -> bool:
        if index and self.plains[index - 1] in ".?!":
            return index < 2 or len(self.plains[index - 2]) > 2 or self.plains[index] in FUNCTION_WORDS
        return index == 0


_EXCEPTING = {
    ("other", "than"), ("rather", "than"), ("instead", "of"), ("apart", "from"), ("all", "but"), ("everything", "but"),
}  # fmt: skip

sentence_of = lru_cache(maxsize=16)(Sentence)


@dataclass
class Reading:
    sentence: Sentence
    context: Context
    personas: Mapping[str, str]
    keys: list[str]
    """With slips of the capability's own words mended."""
    classes: str
    topic: frozenset[str]
    """The words that say what the capability does."""

    @property
    def tokens(self) -> list[Token]:
        return self.sentence.tokens

    def key(self, index: int) -> str:
        if index < self.sentence.first:
            return START
        return self.keys[index] if index < self.sentence.last else END

    def word_class(self, index: int) -> str:
        return self.classes[index] if 0 <= index < len(self.classes) else PUNCTUATION
