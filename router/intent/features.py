"""What the reader is shown of a request and of a capability. Training and reading both come through here."""

import re
import zlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter, ValueType
from router.core.templates import PLACEHOLDER
from router.core.text import spaced
from router.intent.parameters.fields import flatten
from router.intent.parameters.values import Kind, Value
from router.intent.tokens import Token, Tokeniser, key_of

Floats = NDArray[np.float32]

MAX_TOKENS = 84
"""The reader sees this many of a text's tokens."""
HEADING_WORDS = 36
FIELD_WORDS = 12
MAX_DESCRIPTION = 1200
MAX_OPTIONS = 24
# The encoder has a general side, which is the base model's own, and a tuned side. Each vector has a part from both.
GENERAL_TEXT, TUNED_TEXT = 384, 128
GENERAL_WORD, TUNED_WORD = 128, 192
LEARNT_LABEL = 48
"""Each field and choice of a familiar capability has a learnt vector of this size. Those of others are zeros."""
COSINES = 5
FAMILIAR_SCALE, FAMILIAR_BAR = 24, 0.35
"""A cosine with a familiar capability's vector, times the first, is a logit. The second is the cosine of "none"."""
LEADING_WORDS = 8
"""So many of a capability's words take part in the head's attention. The others are only aligned with."""
EXAMPLES_SHOWN = 3


class Structure(IntEnum):
    """What a token does in a sentence, whatever the capability."""

    WORD = 0
    THEN = 1
    BUT_FIRST = 2
    FORBIDDEN = 3
    CORRECTION = 4


class Mood(IntEnum):
    ORDER = 0
    QUESTION = 1
    REMARK = 2
    FOLLOW_UP = 3


class Label(IntEnum):
    """What a token is to one capability. `FIELD + n` is a value of its nth field."""

    WORDING = 0
    UNACCOUNTED = 1
    FIELD = 2


class Role(IntEnum):
    """Where in a capability's text a word stands."""

    NAME = 1
    DESCRIPTION = 2
    EXAMPLE = 3


class _Link(IntEnum):
    """What a word has to do with a field."""

    NAME = 0
    DESCRIPTION = 1
    CHOICE = 2
    INTRODUCES = 3
    FOLLOWS = 4


_KINDS: tuple[Kind, ...] = get_args(Kind)
_FORMATS = (
    {"text"}, {"word"}, {"glob"}, {"branch", "revision"}, {"date", "date-time", "period", "time"}, {"size", "duration"},
)  # fmt: skip
TOKEN_TRAITS = 10 + len(_KINDS) + len(Role)
FIELD_TRAITS = 9 + len(get_args(ValueType)) + len(_FORMATS)
LINKS = len(_Link) + 4


class Option(NamedTuple):
    field: int
    choice: str
    text: str


@dataclass(frozen=True)
class Sentence:
    text: str
    values: Sequence[Value]
    tokens: Sequence[Token]
    is_cut: bool = False

    def within(self, start: int, end: int) -> slice:
        """The tokens that some of these characters are in."""
        first = bisect_right(self.tokens, start, key=lambda token: token.end)
        return slice(first, bisect_left(self.tokens, end, key=lambda token: token.start))

    @property
    def seen(self) -> "Sentence":
        """As much as the networks see. The rest is part of the last token, which free text can take whole."""
        if len(self.tokens) <= MAX_TOKENS:
            return self
        *tokens, last = self.tokens[:MAX_TOKENS]
        rest = last._replace(end=len(self.text), text=self.text[last.start :])
        return Sentence(self.text, [one for one in self.values if one.end <= last.start], [*tokens, rest], True)

    @cached_property
    def traits(self) -> Floats:
        """The first column is 1 for every token, and so tells padding. The last are left for `Profile.compare`."""
        traits = np.zeros((len(self.tokens), TOKEN_TRAITS), np.float32)
        for row, (start, end, text, _, _, is_misspelt) in zip(traits, self.tokens, strict=True):
            value = next((one for one in self.values if one.start < end and start < one.end), None)
            row[:10] = (
                1,
                bool(self.text[start - 1 : start].strip()),
                bool(self.text[end : end + 1].strip()),
                text[0].isupper(),
                text.isupper(),
                text.isalpha(),
                any(map(str.isdigit, text)),
                is_misspelt,
                value is not None and value.start < start,
                value is not None and value.exists,
            )
            if value:
                row[10 + _KINDS.index(value.kind)] = 1
        return traits


class Profile:
    """A capability as texts to encode, and as words to look for."""

    def __init__(self, capability: Capability, tokenise: Tokeniser) -> None:
        self.capability, self._tokenise = capability, tokenise
        self.name = " ".join(dict.fromkeys(spaced(capability.id).split()))
        description = _gist(capability.description, self.name)
        self.heading = f"{self.name}: {description}" if description else self.name

    @cached_property
    def examples(self) -> list[str]:
        return [PLACEHOLDER.sub(lambda slot: f"[{spaced(slot[1])}]", one) for one in self.capability.examples]

    @property
    def phrases(self) -> list[str]:
        return [self.heading, *self.examples]

    @cached_property
    def fields(self) -> dict[str, Parameter]:
        return flatten(self.capability.parameters)

    @cached_property
    def field_texts(self) -> list[str]:
        return [_described(name, one) for name, one in self.fields.items()]

    @cached_property
    def options(self) -> list[Option]:
        fields = enumerate(self.fields.values())
        return [option for number, one in fields for option in _options(number, one)[:MAX_OPTIONS]]

    @property
    def label_names(self) -> list[str]:
        """What the model knows each field by, and then each option."""
        names = list(self.fields)
        return [*names, *(f"{names[option.field]}={option.choice}" for option in self.options)]

    def prepare(self) -> None:
        """Works out now what the first comparison would have to."""
        _ = self.field_traits, self._name_keys, self._name_length, self._roles, self._links

    def roles(self, heading: int, total: int) -> Floats:
        """For the heading's tokens and then some examples', a 1 in the column of each one's role."""
        roles, name = np.zeros((total, len(Role)), np.float32), min(self._name_length, heading)
        roles[:name, 0] = roles[name:heading, 1] = roles[heading:, 2] = 1
        return roles

    @cached_property
    def _name_length(self) -> int:
        return len(self._tokenise(self.name))

    @cached_property
    def field_traits(self) -> Floats:
        shown = {name for example in self.capability.examples for name in PLACEHOLDER.findall(example)}
        first_required = next((name for name, one in self.fields.items() if one.must_be_given), None)
        rows = [
            (
                *(1, one.is_list, "[]" in name, one.must_be_given, bool(one.choices), number == 0),
                *(name == first_required, name in shown, one.exists not in (None, "false")),
                *(one.type == kind for kind in get_args(ValueType)),
                *(one.format in formats for formats in _FORMATS),
            )
            for number, (name, one) in enumerate(self.fields.items())
        ]
        return np.array(rows, np.float32).reshape(-1, FIELD_TRAITS)

    @cached_property
    def identity(self) -> str:
        """What the model knows it by. With another description, it may be another job."""
        return f"{self.capability.id} {zlib.crc32(self.heading.encode(errors='ignore')):x}"

    def opens_with(self, key: str) -> bool:
        """Whether an example starts with that word."""
        return any(key_of(example.partition(" ")[0]) == key for example in self.capability.examples)

    def has_word(self, key: str) -> bool:
        return key in self._roles

    def name_said(self, sentence: Sentence) -> float:
        """The share of its name's words that a request has."""
        return len(self._name_keys.intersection(token.key for token in sentence.tokens)) / (len(self._name_keys) + 0.5)

    @cached_property
    def _name_keys(self) -> set[str]:
        return set(self._keys(self.name))

    def compare(self, sentence: Sentence) -> tuple[Floats, Floats]:
        """Each token's traits beside this capability, and its links to each field."""
        traits = sentence.traits.copy()
        links = np.zeros((len(sentence.tokens), len(self.fields), LINKS), np.float32)
        for number, token in enumerate(sentence.tokens):
            for role in self._roles.get(token.key, ()):
                traits[number, -role] = 1
            for field, link in self._links.get(token.key, ()):
                place = number + (link == _Link.INTRODUCES) - (link == _Link.FOLLOWS)
                if 0 <= place < len(links):
                    links[place, field, link] = 1
        links[1:, :, -4] = links[:-1, :, _Link.NAME]
        links[2:, :, -3] = links[:-2, :, _Link.NAME]
        links[:-1, :, -2] = links[1:, :, _Link.NAME]
        links[1:, :, -1] = links[:-1, :, _Link.DESCRIPTION]
        return traits, links

    @cached_property
    def _roles(self) -> dict[str, set[Role]]:
        texts = {
            Role.NAME: self.name,
            Role.DESCRIPTION: self.heading.removeprefix(self.name),
            Role.EXAMPLE: PLACEHOLDER.sub(" ", " ".join(self.capability.examples)),
        }
        roles = defaultdict(set)
        for role, text in texts.items():
            for key in self._keys(text):
                roles[key].add(role)
        return roles

    @cached_property
    def _links(self) -> dict[str, set[tuple[int, _Link]]]:
        links = defaultdict(set)
        for number, (name, one) in enumerate(self.fields.items()):
            for key, link in self._words_of(name, one):
                links[key].add((number, link))
        return links

    def _words_of(self, name: str, parameter: Parameter) -> Iterator[tuple[str, _Link]]:
        own = name.rpartition(".")[2]
        names = [key_of(own), *self._keys(spaced(own))]
        yield from ((key, _Link.NAME) for key in names)
        yield from ((key, _Link.DESCRIPTION) for key in self._keys(_first_words(parameter.description, HEADING_WORDS)))
        for option in _options(0, parameter):
            yield from ((key, _Link.CHOICE) for key in (key_of(option.text), *self._keys(option.text)))
        for example in self.capability.examples:
            before, slot, after = example.partition(f"{{{{{name}}}}}")
            if slot and not before.rstrip().endswith("}}"):
                yield from ((token.key, _Link.INTRODUCES) for token in self._tokenise(before)[-1:])
            if slot and not after.lstrip().startswith("{{"):
                yield from ((token.key, _Link.FOLLOWS) for token in self._tokenise(after)[:1])

    def _keys(self, text: str) -> list[str]:
        return [token.key for token in self._tokenise(text) if token.key.isalnum()]


def _first_words(text: str, count: int) -> str:
    return " ".join(text[: 12 * count].split()[:count])


def _gist(description: str, name: str) -> str:
    """A long description may open with warnings for a model, so the sentences that have its name's words go first."""
    if len(description.split()) > HEADING_WORDS:
        own = set(map(key_of, name.split()))
        sentences = [one for one in re.split(r"(?<=[.!?])\s+|\n", description[:MAX_DESCRIPTION]) if " " in one.strip()]
        sentences.sort(key=lambda one: own.isdisjoint(map(key_of, one.split())))
        description = " ".join(sentences) or description
    return _first_words(description, HEADING_WORDS)


def _described(name: str, parameter: Parameter) -> str:
    description = _first_words(parameter.description, FIELD_WORDS)
    return f"{spaced(name)}: {description}" if description else spaced(name) or name


def _options(field: int, parameter: Parameter) -> list[Option]:
    """Each choice under its own name, and then under its other names."""
    names = [(choice, choice) for choice in parameter.choices]
    names += [(choice, alias) for choice, aliases in parameter.choices.items() for alias in aliases]
    return [Option(field, choice, spaced(name) or name or "none") for choice, name in names]
