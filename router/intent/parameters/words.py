"""Text as tokens, in which each value is one token."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from router.intent.parameters.lexicon import FUNCTION_WORDS, NAMING, NEGATORS, SYNONYMS, VERBS
from router.intent.parameters.values import HAN, MAX_NAME, Value

START, END = "<start>", "<end>"

_TOKEN = re.compile(rf"[{HAN}]|(?:(?<!\S)(?:--?|[#$](?=[A-Za-z])))?[^\W{HAN}]+(?:['’&./+-][^\W{HAN}]+)*[+#]*|->|\S")
_ENDING = re.compile(r"(?<=\w{3})(?:(?<=([bgmnpt]))\1(?:ing|ed)|ies|ied|ings?|ed|es|(?<!s)s|e|y)$")
_NAME_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W_]")
_NARROW = str.maketrans("’，：？！。；（）", "',:?!.;()")
_UNINFLECTED = FUNCTION_WORDS | NEGATORS


class Token(NamedTuple):
    start: int
    end: int
    text: str
    plain: str
    """Without case, and with punctuation in its ASCII form."""
    key: str
    """Without inflection too."""
    value: Value | None = None

    @property
    def kind(self) -> str | None:
        return self.value.kind if self.value else None

    @property
    def is_word(self) -> bool:
        return self.value is not None or self.text[0].isalnum() or (len(self.text) > 1 and self.text != "->")

    @property
    def is_han(self) -> bool:
        return self.value is None and "\u3400" <= self.text <= "\u9fff"

    @property
    def is_option(self) -> bool:
        return self.value is None and self.text.startswith("-")

    @property
    def is_verb(self) -> bool:
        return self.key in _VERBS

    @property
    def is_naming(self) -> bool:
        """What follows it is a name or a text, whatever its words."""
        return self.plain in NAMING


@lru_cache(maxsize=8192)
def _forms(word: str) -> tuple[str, str]:
    plain = word.casefold().translate(_NARROW)
    if plain in _UNINFLECTED or len(plain) > MAX_NAME:
        return plain, plain
    return plain, _ENDING.sub("", plain.removesuffix("'s"))


def stem(word: str) -> str:
    return _forms(word)[1]


_VERBS = frozenset(map(stem, VERBS))
_SENSES = {stem(word): index for index, words in enumerate(SYNONYMS, 1) for word in words.split()}


def tokens_of(text: str, values: Sequence[Value] = ()) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    for value in values:
        tokens += _plain_tokens(text, position, value.start)
        said = text[value.start : value.end]
        tokens.append(Token(value.start, value.end, said, *_forms(said), value))
        position = value.end
    return [*tokens, *_plain_tokens(text, position, len(text))]


def _plain_tokens(text: str, start: int, end: int) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start, end):
        yield Token(*match.span(), match[0], *_forms(match[0]))


def keys_of(text: str) -> list[str]:
    return [stem(word) for word in _TOKEN.findall(text)]


def parts_of(name: str) -> list[str]:
    """The words of `snake_case`, `camelCase` or prose, in lower case."""
    return [part.lower() for part in _NAME_PART.findall(name)]


@lru_cache(maxsize=4096)
def content_keys(text: str) -> tuple[str, ...]:
    return tuple(stem(part) for part in parts_of(text) if part not in FUNCTION_WORDS)


def are_akin(one: str, other: str) -> bool:
    """Whether two keys are synonyms, or forms of one word, such as `temp` and `temperature`."""
    if len(one) > len(other):
        one, other = other, one
    if _SENSES.get(one, 0) == _SENSES.get(other):
        return True
    return one == other or (len(one) >= 3 and other.startswith(one[:6]) and (len(one) > 3 or len(other) > 6))
