"""Which of the examples that a request follows are to be believed, and with what values."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from router.catalog.parameters import Parameter
from router.core.context import Context
from router.intent.assignment import POINTERS, Assignment, follow
from router.intent.examples import Followed
from router.intent.features import Sentence
from router.intent.index import Index

_CHECKED = {"branch", "persona", "timezone", "date", "date-time", "period", "time"}
"""Formats that few words convert to."""
ANNOUNCING = 3
"""After so many words of an example, as in "commit with message", the rest is surely its free text."""
_BETWEEN_ITEMS = {"and", ",", "和", "、"}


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
