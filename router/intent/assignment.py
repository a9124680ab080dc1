"""From what the head says of each token to one consistent set of values."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from router.core.context import Context
from router.core.errors import RouterError
from router.core.types import Effect
from router.intent.analysis import Span
from router.intent.extents import whole_value
from router.intent.features import Floats, Label, Profile, Sentence
from router.intent.model import Verdict, log_softmax
from router.intent.parameters import Value
from router.intent.parameters.conversion import Misspelt, check_schema, convert
from router.intent.parameters.fields import EACH, nest
from router.intent.parameters.places import HERE
from router.intent.parameters.spoken import Said, value_of
from router.intent.parameters.values import QUOTES
from router.intent.tokens import key_of

PLAUSIBLE = np.log(0.02)
"""A token that is less likely than this to be a field's is no part of its value."""
IS_WORDING = 0.4
SPANS_TRIED = 6
BEAM = 6
REQUIRED = 1.5
INVALID = -2.5
"""Both are added to a span's log odds: for filling a required field, and for giving no valid value."""
NO_CHOICE = 1.0
"""What other words must score to be taken for a choice."""
GUESSED = np.log(0.3)
"""Beyond the built-ins, the model takes too many words for a choice, which a change can't afford."""
POINTERS = frozenset(("it", "them", "that", "this", "those", "these", "both", "它", "它们", "这个", "那个"))
_IDENTIFIER = re.compile(r"(?:^|[._])ids?$|[a-z]Ids?$")
# In `tail -20` and `lines 10-20` it is no sign. In `head -n -3` it is.
_DASH = re.compile(r"(?<!-\w )-\d+$")
_TRUTH = re.compile(r"(?i)(?:[\w-]+ ?[=:]? ?)?(true|false)\b")
_SIDES = ({"from", "since", "source", "origin"}, {"to", "into", "until", "destination"})
_LISTING = re.compile(r"\s*(?:,\s*|,? and |,? & |[和与、，]\s*)", re.IGNORECASE)


class Mention(NamedTuple):
    """Some tokens, taken for a field."""

    field: int
    first: int
    end: int
    value: Any
    problem: str | None = None
    odds: float = 0.0
    certainty: float = 0.0
    """The log chance of its choice or its truth, where the model picked that."""
    closest: str | None = None


@dataclass
class Assignment:
    calls: list[dict[str, Any]] = field(default_factory=lambda: [{}])
    """The parameters. Several values for a parameter that takes one make several calls."""
    spans: tuple[Span, ...] = ()
    problems: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    missing: int = 0
    unused_values: int = 0
    marking: float = 0.0
    """The log chance that each token has its right label."""
    accounting: float = 0.0
    """The log chance that no word is unaccounted for."""
    closest: dict[str, str] = field(default_factory=dict)


class Assigner:
    def __init__(
        self, profile: Profile, sentence: Sentence, verdict: Verdict, context: Context, personas: Mapping[str, str]
    ) -> None:
        self._profile, self._sentence, self._verdict = profile, sentence, verdict
        self._context, self._personas = context, personas
        self._fields = list(profile.fields.items())
        self._labels = log_softmax(verdict.labels)
        self._no_value = np.logaddexp(self._labels[:, Label.WORDING], self._labels[:, Label.UNACCOUNTED])

    def best(self, named: range = range(0)) -> Assignment:
        """`named` are tokens that name the capability's server, and so are no value and not left over."""
        self._labels[named], self._no_value[named] = 3 * PLAUSIBLE, 0.0
        mentions = sorted((one for number in range(len(self._fields)) for one in self._mentions(number)), key=_odds)
        beam: list[tuple[float, tuple[Mention, ...]]] = [(0.0, ())]
        for mention in mentions:
            grown = [
                (total + gain, (*chosen, mention)) for total, chosen in beam if (gain := self._gain(mention, chosen))
            ]
            beam = sorted([*beam, *grown], key=lambda entry: -entry[0])[:BEAM]
        chosen = list(beam[0][1])
        for mention in mentions:
            if mention.odds > 0 and not _overlaps(mention, chosen) and self._repeats(mention, chosen):
                chosen.append(mention)
        chosen += self._here(chosen)
        chosen += self._last_resort(chosen)
        return self._assignment(sorted(chosen, key=lambda one: one.first))

    def _last_resort(self, chosen: Sequence[Mention]) -> list[Mention]:
        """The only words left over, for the only required value that is missing. Its chance is low, so it is asked."""
        taken = {one.field for one in chosen}
        missing = [number for number, (_, one) in enumerate(self._fields) if one.must_be_given and number not in taken]
        unworded = np.flatnonzero(self._labels[:, Label.WORDING] < np.log(IS_WORDING)).tolist()
        left = [place for place in unworded if not any(one.first <= place < one.end for one in chosen)]
        if len(missing) != 1 or not left or left[-1] - left[0] >= min(len(left), 3):
            return []
        mention = self._mention(missing[0], *self._whole(missing[0], left[0], left[-1] + 1))
        is_backward = left[0] and _is_backward(self._sentence.tokens[left[0] - 1].text, self._fields[missing[0]][0])
        return (
            []
            if mention.problem or is_backward or _overlaps(mention, chosen)
            else [mention._replace(certainty=GUESSED * 3)]
        )

    def _here(self, chosen: Sequence[Mention]) -> list[Mention]:
        """Below a repository's root, a change that is asked for "here" must not reach the whole of it."""
        paths = [number for number, (_, one) in enumerate(self._fields) if one.type == "path"]
        is_below = self._context.repo_root not in (None, self._context.cwd)
        if not (is_below and paths and self._profile.capability.effect != Effect.SAFE):
            return []
        if (said := HERE.search(self._sentence.text)) and not any(one.field in paths for one in chosen):
            within = self._sentence.within(*said.span())
            self._labels[within, Label.FIELD + paths[0]] = 0
            here = Mention(paths[0], within.start, within.stop, ".")
            return [] if _overlaps(here, chosen) or self._fields[paths[0]][1].exists == "false" else [here]
        return []

    def following(self, slots: Sequence[tuple[str, int, int]]) -> Assignment:
        names, tokens, chosen = list(self._profile.fields), self._sentence.tokens, []
        for name, first, end in slots:
            number = names.index(name)
            rest = tokens[end:]
            if self._fields[number][1].format == "text" and not tokens[end - 1].text.endswith(tuple(QUOTES.values())):
                end += len(rest) if all(one.text in ".!…。！" for one in rest) else 0
            first, end = self._whole(number, first, end)
            ranges = self._items(first, end) if self._takes_many(number) else [(first, end)]
            chosen += [self._mention(number, *each, is_marked=False) for each in ranges]
        found = self._assignment(chosen)
        return Assignment(found.calls, found.spans, found.problems, missing=found.missing, closest=found.closest)

    def _items(self, first: int, end: int) -> Iterator[tuple[int, int]]:
        tokens = self._sentence.tokens
        while first < end:
            last = self._whole(None, first, first + 1)[1]
            while last < end and tokens[last - 1].end == tokens[last].start and tokens[last].text not in ",，、和":
                last += 1
            if tokens[first].text.lower() not in (",", "and", "，", "、", "和"):
                yield first, last
            first = last if tokens[first].text not in ",，、和" else first + 1

    def _mentions(self, number: int) -> Iterator[Mention]:
        chances = self._labels[:, Label.FIELD + number]
        name, one = self._fields[number]
        if one.type == "boolean" and one.must_be_given:  # The verb decides it, as "unpin" does `pinned`.
            yield self._mention(number, int(chances.argmax()), int(chances.argmax()) + 1)._replace(odds=0.1 - REQUIRED)
        if chances.max() < PLAUSIBLE:
            return
        begins = self._verdict.begins.astype(np.float64)
        inside = -np.logaddexp(0, begins) / 2
        gains = np.concatenate([[0], np.cumsum(chances - self._no_value + inside)])
        ranges: dict[tuple[int, int], float] = {}
        for is_plausible, run in groupby(range(len(chances)), lambda token: chances[token] >= PLAUSIBLE):
            places = list(run) if is_plausible else []
            odds = {
                (first, end): gains[end] - gains[first] + begins[first] / 2
                for first in places
                for end in range(first + 1, places[-1] + 2)
            }
            for first, end in sorted(odds, key=lambda each: -odds[each])[: SPANS_TRIED + len(places)]:
                whole = self._whole(number, first, end)
                ranges.setdefault(whole, odds[first, end])
        limit = SPANS_TRIED * (8 if self._takes_many(number) else 1)
        for (first, end), odds_of in sorted(ranges.items(), key=lambda entry: -entry[1])[:limit]:
            if first and _is_backward(self._sentence.tokens[first - 1].text, name):
                continue
            is_own_verb = end == 1 < len(self._sentence.tokens) and self._profile.opens_with(
                self._sentence.tokens[0].key
            )
            if (
                odds_of > -REQUIRED
                and not (is_own_verb and one.type == "string" and not one.choices)
                and not (one.type == "boolean" and self._is_plain_option(first, end))
                and (mention := self._mention(number, first, end))
            ):
                is_no_id = _IDENTIFIER.search(name) and " " in str(mention.value)
                lacks_unit = one.format == "size" and self._sentence.tokens[end - 1].text.isdecimal()
                doubt = min(1, odds_of / 5) if mention.problem else 2 if lacks_unit else bool(is_no_id)
                yield mention._replace(odds=odds_of + INVALID * doubt)

    def _is_plain_option(self, first: int, end: int) -> bool:
        """An option that an example spells out sets no switch. The networks can hardly tell `-d` from `-D`."""
        tokens = self._sentence.tokens
        said = self._sentence.text[tokens[first].start : tokens[end - 1].end]
        return said[0] == "-" and any(said in one.split() for one in self._profile.capability.examples)

    def _whole(self, number: int | None, first: int, end: int) -> tuple[int, int]:
        return whole_value(self._sentence, None if number is None else self._fields[number][1], first, end)

    def _mention(self, number: int, first: int, end: int, *, is_marked: bool = True) -> Mention:
        (name, one), text, tokens = self._fields[number], self._sentence.text, self._sentence.tokens
        start, stop = tokens[first].start, tokens[end - 1].end
        if (one.minimum or 0) > 0 and self._profile.capability.effect == Effect.SAFE:
            start += bool(_DASH.match(text, start, stop))
        literal = next((v for v in self._sentence.values if (v.start, v.end) == (start, stop) and _is_literal(v)), None)
        said = Said(literal.value if literal else text[start:stop], text[:start], text[stop:], literal is not None)
        if one.type == "boolean" and (stated := _TRUTH.match(text, start)):
            within = self._sentence.within(start, stated.end())
            return Mention(number, first, max(end, within.stop), stated[1].lower() == "true")
        if one.type == "boolean" and is_marked and not literal:
            odds = float(self._verdict.truth[first:end, number].mean())
            return Mention(number, first, end, odds > 0, certainty=-float(np.logaddexp(0, -abs(odds))))
        if one.any_type and key_of(said.text) == key_of(name):  # "As a dry run", for `dryRun` with no type.
            return Mention(number, first, end, True)
        if literal and literal.kind == "json" and ("." in name or one.is_list):
            return Mention(number, first, end, _Whole(json.loads(literal.value)))
        if not literal and said.text.lower() in POINTERS:
            return Mention(number, first, end, None)
        try:
            return Mention(number, first, end, value_of(name, one, said, self._context, self._personas))
        except RouterError as error:
            closest = error.closest if isinstance(error, Misspelt) else None
            return self._chosen(number, first, end) or Mention(
                number, first, end, None, _worded(error), closest=closest
            )

    def _chosen(self, number: int, first: int, end: int) -> Mention | None:
        """The choice that the model takes some other words for."""
        options = [(place, one.choice) for place, one in enumerate(self._profile.options) if one.field == number]
        scores: dict[str | None, float] = {None: NO_CHOICE}
        for place, choice in options:
            scores[choice] = max(scores.get(choice, -np.inf), self._verdict.choices[first:end, place].mean())
        chances: Floats = log_softmax(np.array(list(scores.values())))
        if (likeliest := list(scores)[int(chances.argmax())]) is None:
            return None
        name, one = self._fields[number]
        try:
            value = value_of(name, one, Said(likeliest), self._context, self._personas)
        except RouterError:  # a schema may list a choice that isn't of its type
            return None
        own = self._profile.capability
        is_guess = own.effect != Effect.SAFE and own.origin.layer != "builtin"
        return Mention(number, first, end, value, certainty=float(chances.max()) + GUESSED * is_guess)

    def _takes_many(self, number: int) -> bool:
        name, one = self._fields[number]
        return one.is_list or EACH in name

    def _gain(self, mention: Mention, chosen: Sequence[Mention]) -> float | None:
        is_first = all(one.field != mention.field for one in chosen)
        if _overlaps(mention, chosen) or not (is_first or self._takes_many(mention.field)):
            return None
        return mention.odds + REQUIRED * (is_first and not mention.problem and self._fields[mention.field][1].required)

    def _repeats(self, mention: Mention, chosen: Sequence[Mention]) -> bool:
        """Whether it says the same as a chosen one, or is listed beside it as in "a.txt and b.txt"."""
        tokens = self._sentence.tokens
        for other in (one for one in chosen if one.field == mention.field and not mention.problem):
            left, right = sorted((other, mention), key=lambda one: one.first)
            between = self._sentence.text[tokens[left.end - 1].end : tokens[right.first].start]
            is_listed = _LISTING.fullmatch(between) and self._fields[mention.field][1].format != "text"
            if other.value == mention.value or is_listed:
                return True
        return False

    def _assignment(self, chosen: Sequence[Mention]) -> Assignment:
        tokens, said = self._sentence.tokens, dict[str, list[Any]]()
        marking, is_free = self._no_value.copy(), np.ones(len(tokens), bool)
        for one in chosen:
            name = self._fields[one.field][0]
            marking[one.first : one.end] = self._labels[one.first : one.end, Label.FIELD + one.field]
            if _is_number(one):  # Its sign and its unit are part of it, whatever the model makes of them.
                marking[one.first : one.end] = marking[one.first : one.end].max()
            is_free[one.first : one.end] = False
            if one.value is not None and (self._takes_many(one.field) or one.value not in said.get(name, ())):
                said.setdefault(name, []).append(one.value)
        for name, parameter in self._fields:
            if not all(
                fnmatchcase(str(said.get(other, [""])[0]), glob) for other, glob in parameter.matters_if.items()
            ):
                said.pop(name, None)
        calls, problems = self._calls(said)
        unaccounted = np.exp(self._labels[:, Label.UNACCOUNTED]) * is_free
        is_dropped = is_free & (np.exp(self._labels[:, Label.WORDING]) < IS_WORDING) & (self._no_value < 0)
        is_dropped[-1] |= is_free[-1] and self._sentence.is_cut
        unused = [value for value in self._sentence.values if self._is_unused(value, is_free)]
        for value in unused:
            within = self._sentence.within(value.start, value.end)
            # "Eighty eighty" must not become 80.
            goes_on = value.kind == "number" and any(one.end == within.start and _is_number(one) for one in chosen)
            is_dropped[within] |= _is_literal(value) or goes_on
        valued = [one for one in chosen if one.value is not None and self._fields[one.field][0] in said]
        return Assignment(
            calls,
            tuple(Span(self._fields[one.field][0], tokens[one.first].start, tokens[one.end - 1].end) for one in valued),
            (*(one.problem for one in chosen if one.problem), *problems),
            () if self._profile.capability.open_ended else tuple(self._phrases(is_dropped)),
            sum(one.must_be_given and name not in said for name, one in self._fields),
            len(unused),
            float(marking.sum()) + sum(one.certainty for one in chosen),
            0.0 if self._profile.capability.open_ended else float(np.log1p(-0.999 * unaccounted).sum()),
            {self._fields[one.field][0]: one.closest for one in chosen if one.closest},
        )

    def _calls(self, said: dict[str, list[Any]]) -> tuple[list[dict[str, Any]], list[str]]:
        parameters = self._profile.capability.parameters
        wholes = {
            name if name in parameters else re.split(r"\[\]|\.", name)[0]: value.data
            for name, values in said.items()
            for value in values
            if isinstance(value, _Whole)
        }
        calls = nest(parameters, {name: values for name, values in said.items() if not isinstance(values[0], _Whole)})
        try:
            for call in calls:
                for name in list(call):
                    value = call.pop(name)  # One that doesn't fit is left out.
                    check_schema(name, parameters[name], value)
                    call[name] = value
                call |= {name: convert(name, parameters[name], data, self._context) for name, data in wholes.items()}
        except RouterError as error:
            return calls, [_worded(error)]
        return calls, []

    def _is_unused(self, value: Value, is_free: Any) -> bool:
        within = self._sentence.within(value.start, value.end)
        is_own = all(self._profile.has_word(token.key) for token in self._sentence.tokens[within])
        return not (value.is_plain_word or is_own) and bool(is_free[within].all())

    def _phrases(self, is_dropped: Any) -> Iterator[str]:
        for dropped, run in groupby(zip(is_dropped, self._sentence.tokens, strict=True), lambda pair: pair[0]):
            tokens = [token for _, token in run]
            words = self._sentence.text[tokens[0].start : tokens[-1].end].strip(" ,.，。")
            if dropped and any(map(str.isalnum, words)):
                yield words


def follow(
    profile: Profile,
    sentence: Sentence,
    slots: Sequence[tuple[str, int, int]],
    context: Context,
    personas: Mapping[str, str],
) -> Assignment:
    """The values that stand in an example's placeholders. The model has no say in them."""
    count, fields = len(sentence.tokens), len(profile.fields)
    shapes = (count, Label.FIELD + fields), (count,), (count, fields), (count, len(profile.options))
    blank = Verdict(0.0, np.zeros(0, np.float32), *(np.full(shape, -1, np.float32) for shape in shapes))
    return Assigner(profile, sentence, blank, context, personas).following(slots)


class _Whole(NamedTuple):
    """JSON that stands for a whole parameter, whichever of its fields it was taken for."""

    data: Any


def _is_literal(value: Value) -> bool:
    return value.kind in {"quoted", "json"}


def _is_backward(preposition: str, name: str) -> bool:
    """What follows "from" is no `destination`, and what follows "to" is no `source`."""
    sides = [side for side in _SIDES if name.rpartition(".")[2].lower() in side]
    return bool(sides) and any(preposition.lower() in side for side in _SIDES if side not in sides)


def _is_number(mention: Mention) -> bool:
    return isinstance(mention.value, int | float) and not isinstance(mention.value, bool)


def _odds(mention: Mention) -> float:
    return -mention.odds


def _overlaps(mention: Mention, others: Sequence[Mention]) -> bool:
    return any(other.first < mention.end and mention.first < other.end for other in others)


def _worded(error: RouterError) -> str:
    return f"{error.message} ({error.hint})" if error.hint else error.message
