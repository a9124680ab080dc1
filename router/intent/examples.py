"""Finds the examples that a request follows word for word, and the values that stand in their placeholders."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.templates import PLACEHOLDER
from router.intent.assignment import POINTERS, Assignment, follow
from router.intent.courtesy import core_of, opening_of
from router.intent.features import Sentence
from router.intent.index import Index
from router.intent.tokens import Token, split

_PUNCTUATION = frozenset(".,;:!?…。，；：！？、")

_CLOSINGS = (("for", "me"), ("thanks",))
"""These may be the end of free text, so only an example that has no placeholder is said with them."""
_CHECKED = {"branch", "persona", "timezone", "date", "date-time", "period", "time"}
"""Formats that few words convert to."""
ANNOUNCING = 3
"""After so many words of an example, as in "commit with message", the rest is surely its free text."""
_BETWEEN_ITEMS = {"and", ",", "和", "、"}

Pattern = tuple[tuple[str, ...], ...]
"""The words before, between and after an example's placeholders."""


class Followed(NamedTuple):
    place: int
    pattern: Pattern
    slots: tuple[tuple[str, int, int], ...]
    """Each parameter, with the range of tokens that stands for it."""

    @property
    def own_words(self) -> int:
        return sum(map(len, self.pattern))


class _Example(NamedTuple):
    place: int
    pattern: Pattern
    names: list[str]
    words: frozenset[str]


class Examples:
    def __init__(self, capabilities: Sequence[Capability]) -> None:
        self._by_initial: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for place, capability in enumerate(capabilities):
            for example in capability.examples:
                self._by_initial[_initial(example[opening_of(example) :] or example)].append((place, example))
        self._starting_with = cache(self._patterns)

    def _patterns(self, initial: str) -> list[_Example]:
        """Made when a request first starts so, since splitting every example would slow each cold start."""
        found = []
        for place, example in self._by_initial.get(initial, ()):
            parts = PLACEHOLDER.split(example[slice(*core_of(example))] or example)
            pieces = [piece.strip("\"'“”") for piece in parts[::2]] if len(parts) > 1 else parts
            pattern = tuple(tuple(word for word in map(_plain, _joined(split(piece))) if word) for piece in pieces)
            if any(pattern) or len(pattern) == 2:
                found.append(_Example(place, pattern, parts[1::2], frozenset(chain(*pattern))))
        return found

    def followed(self, tokens: Sequence[Token]) -> list[Followed]:
        """Those with the most words of their own come first."""
        words: list[tuple[str, int, int]] = []
        for number, token in enumerate(tokens):
            if words and token.text in ("'s", "’s"):
                words[-1] = (f"{words[-1][0]}s", words[-1][1], number + 1)
            elif not token.text.isascii() and token.text.isalpha() and (pieces := _joined(split(token.text))):
                words += [(_plain(piece), number, number + 1) for piece in pieces]
            elif plain := _plain(token.text) or ("." if _is_folder(tokens, number) else ""):
                words.append((plain, number, number + 1))
        said = tuple(word for word, _, _ in words)
        found, has = list[Followed](), set(said)
        for initial in dict.fromkeys(("", _initial(said[0]) if said else "")):
            for place, pattern, names, own in self._starting_with(initial):
                if own <= has and (gaps := _gaps(said, pattern)) is not None:
                    slots = [(name, words[a][1], words[b - 1][2]) for name, (a, b) in zip(names, gaps, strict=True)]
                    found.append(Followed(place, pattern, tuple(slots)))
        for closing in _CLOSINGS if all(one.slots for one in found) and len(said) < 20 else ():
            if said[-len(closing) :] == closing and len(said) > len(closing):
                found += [one for one in self.followed(tokens[: words[-len(closing)][1]]) if not one.slots]
        return sorted(found, key=lambda one: -one.own_words)


def _initial(text: str) -> str:
    """Empty for a text that starts with a placeholder or a sign, which any request may follow."""
    return text[0].casefold()[0] if text[:1].isalnum() else ""


def _gaps(said: tuple[str, ...], pattern: Pattern) -> list[tuple[int, int]] | None:
    """The words that stand between a pattern's pieces. Each gap but the last is as short as it can be."""
    gaps, start = [], len(pattern[0])
    if said[:start] != pattern[0]:
        return None
    for number, piece in enumerate(pattern[1:], 2):
        last = len(said) - len(piece)
        ends = range(max(start + 1, last if number == len(pattern) else 0), last + 1)
        if (end := next((end for end in ends if said[end : end + len(piece)] == piece), None)) is None:
            return None
        gaps.append((start, end))
        start = end + len(piece)
    return gaps if start == len(said) else None


def _joined(words: list[str]) -> list[str]:
    """With a closing `'s` on its word, and Chinese by the character, which needs no vocabulary."""
    joined: list[str] = []
    for word in words:
        if joined and word in ("'s", "’s"):
            joined[-1] += "s"
        else:
            joined += list(word) if "\u3400" <= word[0] <= "\u9fff" else [word]
    return joined


def _plain(word: str) -> str:
    if len(word) == 2 and word[0] == "-":  # `-d` and `-D` are different options
        return word
    return "" if _PUNCTUATION.issuperset(word) else word.casefold().replace("'", "").replace("’", "")


def _is_folder(tokens: Sequence[Token], number: int) -> bool:
    """A dot that follows a space is a folder, or starts a name."""
    return tokens[number].text in (".", "..") and number > 0 and tokens[number - 1].end < tokens[number].start


class Match(NamedTuple):
    example: Followed
    assignment: Assignment
    is_order: bool
    """The example settles that too. A plain word in a placeholder doesn't: "restart failed" follows one."""


def matches(
    followed: list[Followed], index: Index, sentence: Sentence, context: Context, personas: Mapping[str, str]
) -> Iterator[Match]:
    """At most one for each capability, and only those with as many words of their own as the first."""
    found: dict[int, Followed] = {}
    for one in followed:
        if one.place in found or any(one.own_words < other.own_words for other in found.values()):
            continue
        profile, is_familiar = index.profiles[one.place], index.is_familiar[one.place]
        slots = [(profile.fields[name], first, end) for name, first, end in one.slots if name in profile.fields]
        doubtful = [slot for slot in slots if not _is_evident(sentence, *slot)]
        if one.own_words >= ANNOUNCING and one.slots and not one.pattern[-1]:
            doubtful = [slot for slot in doubtful if slot[0].format != "text" or slot is not slots[-1]]
        # The model has learnt the built-ins, and knows better than their examples which words are values.
        is_left_to_model = not one.own_words or (is_familiar and profile.capability.origin.layer == "builtin")
        is_nobody = not personas and any(parameter.format == "persona" for parameter, _, _ in slots)
        if len(slots) < len(one.slots) or is_nobody or (doubtful and is_left_to_model):
            continue
        if all(_is_one_value(sentence, *slot) for slot in doubtful):
            assignment = follow(profile, sentence, one.slots, context, personas)
            if not assignment.problems and len(assignment.spans) >= len(slots):  # "It" is no value yet.
                found[one.place] = one
                takes_text = not is_familiar and any(parameter.format == "text" for parameter, _, _ in slots)
                yield Match(one, assignment, takes_text or not doubtful)


def _is_one_value(sentence: Sentence, parameter: Parameter, first: int, end: int) -> bool:
    said = sentence.text[sentence.tokens[first].start : sentence.tokens[end - 1].end]
    is_one = end - first == 1 or (" " not in said and said.isascii()) or parameter.format == "text"
    return is_one and said.lower() not in POINTERS and not (parameter.choices and said not in parameter.choices)


def _is_evident(sentence: Sentence, parameter: Parameter, first: int, end: int) -> bool:
    """Whether some tokens, if they convert, could hardly be anything but this parameter's value."""
    tokens = sentence.tokens[first:end]
    start, stop = tokens[0].start, tokens[-1].end
    if parameter.choices:
        return sentence.text[start:stop] in parameter.choices
    if parameter.choices_from or parameter.format in _CHECKED:
        return len(tokens) <= 6
    values = [one for one in sentence.values if start <= one.start < stop]
    values = [one for one in values if not one.is_plain_word or (parameter.type == "path" and one.exists)]
    kinds = {one.kind for one in values} - {"quoted"}
    if kinds and (parameter.format == "text" or (parameter.type in {"url", "path"} and kinds != {parameter.type})):
        return False
    covered = {place for one in values for place in range(len(sentence.tokens))[sentence.within(one.start, one.end)]}
    others = {sentence.tokens[place].text for place in range(first, end) if place not in covered}
    return others <= _BETWEEN_ITEMS and bool(values) if parameter.is_list else not others and len(values) == 1
