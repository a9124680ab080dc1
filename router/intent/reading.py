"""Reads one clause: scores it, fills the best few capabilities, and weighs how well each accounts for its words."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from router.catalog.conditions import When
from router.catalog.definitions import LAYER_ORDER
from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.templates import Variables
from router.intent.analysis import Intent
from router.intent.clause import Clause, blanked
from router.intent.leftovers import Leftovers, leftovers
from router.intent.mood import mood_doubts
from router.intent.parameters import Extractor, Filling, Value
from router.intent.patterns import Pattern, Patterns
from router.intent.scoring import FLOOR, Encoder, Scorer, value_token
from router.intent.vocabulary import Profile, Vocabulary
from router.intent.wording import content_of, is_han, listed, stem

RANKED = 8
RESCORED = 4
HOPELESS = 0.01
"""A capability with less than this share of the best one's confidence isn't worth filling."""
TIE = 0.6
"""With this share of the best one's confidence, a rival is as good as tied."""

# Evidence, as logarithms of odds.
UNKNOWN_WORD = -0.5
DROPPED_VALUE = -1.2
MISSING_VALUE = -0.2
BAD_VALUE = -0.7
SWALLOWED_WORD = -0.15
EXAMPLE_ODDS = 200.0
PATTERN_ODDS = 20.0
FREE_PATTERN_ODDS = (0.02, 0.6, 4.0)
"""For an example whose placeholder took ordinary words, by how many words of its own it has."""


@dataclass(frozen=True)
class Reading:
    profile: Profile
    clause: Clause
    confidence: float
    filling: Filling
    leftovers: Leftovers
    pattern: Pattern | None = None
    """The example that the clause follows word for word."""

    @property
    def capability(self) -> str:
        return self.profile.capability.id

    @property
    def is_example(self) -> bool:
        """An example as its author wrote it, with nothing but plain values in its placeholders."""
        return self.pattern is not None and (self.pattern.is_literal or not self.swallowed)

    @property
    def swallowed(self) -> list[str]:
        """The ordinary words that its parameters took as free text."""
        wording = blanked(self.clause.text, ((value.start, value.end) for value in self.clause.values))
        parameters = self.profile.capability.parameters
        free = (span for span in self.filling.spans if _is_open(parameters[span.parameter]))
        return [root for span in free for root in content_of(wording[span.start : span.end])]

    @property
    def ignored(self) -> tuple[str, ...]:
        return self.leftovers.named(self.clause.text)


def _is_open(parameter: Parameter) -> bool:
    return not parameter.choices and not parameter.choices_from and parameter.format != "persona"


class Reader:
    def __init__(
        self, scorer: Scorer, vocabulary: Vocabulary, nicknames: Mapping[str, str], encoder: Encoder | None
    ) -> None:
        self._scorer, self._nicknames, self._encoder = scorer, nicknames, encoder
        self.vocabulary = vocabulary
        self.patterns = Patterns(vocabulary.profiles.values())
        self._extractors: dict[str, Extractor] = {}

    def read(self, clause: Clause, context: Context, limit: int = RANKED) -> list[Reading]:
        """The readings of a clause, best first."""
        core = clause.core if clause.core.text else clause
        scored = clause if self.vocabulary.is_topical else core
        ranked = {match.capability: match.confidence for match in self._scorer.rank(*_variants(scored), limit=limit)}
        patterns = self.patterns.matching(core.text)
        best = max(ranked.values(), default=0.0)
        hopeful = [name for name in list(ranked)[:RESCORED] if ranked[name] >= HOPELESS * best]
        readings = [
            self.fill(name, core, context, ranked.get(name, 0.0), patterns.get(name))
            for name in dict.fromkeys([*hopeful, *patterns])
        ]
        rest = [
            Reading(self.vocabulary.profiles[name], core, confidence, Filling(), Leftovers())
            for name, confidence in ranked.items()
            if name not in hopeful and name not in patterns
        ]
        return _settled(_reweighed(readings, rest), context)

    def fill(
        self, capability: str, clause: Clause, context: Context, confidence: float, pattern: Pattern | None = None
    ) -> Reading:
        profile = self.vocabulary.profiles[capability]
        if capability not in self._extractors:
            self._extractors[capability] = Extractor(profile.capability, self._nicknames, self._encoder)
        filling = self._extractors[capability].fill(clause.text, context, list(clause.values))
        left = leftovers(clause, filling.spans, profile, self.vocabulary)
        if pattern and not pattern.is_literal and (not filling.spans or left.values or left.unknown):
            pattern = None
        return Reading(profile, clause, confidence, filling, left, pattern)

    def is_sure(self, reading: Reading) -> bool:
        return reading.confidence >= self._scorer.threshold(reading.capability)

    def doubts(self, reading: Reading) -> list[str]:
        """What speaks against a reading, apart from its confidence."""
        doubts = list(reading.filling.problems)
        if not reading.is_example:
            doubts[:0] = mood_doubts(reading.clause, reading.filling.spans, reading.profile)
        if reading.ignored:
            doubts.append(would_ignore(reading.ignored))
        return doubts

    def intent(self, readings: Sequence[Reading], context: Context) -> Intent:
        best, *others = readings
        doubts = self.doubts(best)
        rivals = [each for each in others[:3] if each.confidence >= FLOOR * best.confidence]
        if not self.is_sure(best):
            close = rivals and rivals[0].confidence >= best.confidence / 4
            doubts.append(f"it could also mean `{rivals[0].capability}`" if close else "the match is weak")
        offered = (self.fill(each.capability, each.clause, context, each.confidence) for each in rivals if doubts)
        return replace(as_intent(best), doubts=tuple(doubts), alternatives=tuple(map(as_intent, offered)))


def as_intent(reading: Reading) -> Intent:
    filling = reading.filling
    return Intent(
        reading.capability, reading.confidence, reading.clause.text, filling.parameters, filling.spans, reading.ignored
    )


def would_ignore(phrases: Sequence[str]) -> str:
    return "this would ignore " + " and ".join(f"`{each}`" for each in phrases)


def _variants(clause: Clause) -> list[str]:
    def quoted(value: Value) -> str | None:
        return value_token(value.kind) if value.kind == "quoted" else None

    def literal(value: Value) -> str | None:
        return value_token(value.kind) if value in clause.literals else None

    return list(dict.fromkeys([clause.masked(quoted), clause.masked(literal)]))


def _evidence(reading: Reading) -> float:
    left, filling = reading.leftovers, reading.filling
    unknown = [word.text for word in left.unknown if stem(word.text) not in listed("general")]
    return (
        UNKNOWN_WORD * min(4, sum(0.4 if is_han(word) else 1 for word in unknown)) * bool(reading.profile.examples)
        + DROPPED_VALUE * min(2, len(left.values))
        + MISSING_VALUE * bool(filling.missing)
        + BAD_VALUE * bool(filling.problems)
        + SWALLOWED_WORD * min(4, len(reading.swallowed)) * bool(reading.profile.examples)
    )


def _odds(reading: Reading) -> float:
    if reading.pattern is None or reading.filling.problems:
        return reading.confidence
    if reading.is_example:
        return EXAMPLE_ODDS if reading.pattern.is_literal else PATTERN_ODDS * (0.05 + reading.confidence)
    anchors = len(content_of("".join(reading.pattern.pieces)))
    return reading.confidence + FREE_PATTERN_ODDS[min(anchors, len(FREE_PATTERN_ODDS) - 1)]


def _reweighed(readings: list[Reading], rest: list[Reading]) -> list[Reading]:
    """Moves confidence among the readings. What the scorer left for "none of these" stays there."""
    if not readings:
        return rest
    evidence = [_evidence(each) for each in readings]
    odds = [_odds(each) * math.exp(own - max(evidence)) for each, own in zip(readings, evidence, strict=True)]
    layers = [LAYER_ORDER.index(each.profile.capability.origin.layer) if each.is_example else -1 for each in readings]
    odds = [own * (0.001 if 0 <= layer < max(layers) else 1) for own, layer in zip(odds, layers, strict=True)]
    if max(layers) > min((layer for layer in layers if layer >= 0), default=max(layers)):
        odds = [EXAMPLE_ODDS if layer == max(layers) else own for own, layer in zip(odds, layers, strict=True)]
    doubt = max(0.0, 1 - sum(each.confidence for each in readings))
    doubt *= 0.1 if any(each.pattern for each in readings) else 1
    total = sum(odds) + doubt or 1
    weighed = [replace(each, confidence=own / total) for each, own in zip(readings, odds, strict=True)]
    ceiling = min(1, doubt / total / (sum(each.confidence for each in rest) or 1))
    weighed.sort(key=lambda each: -each.confidence)
    floor = weighed[0].confidence
    others = [replace(each, confidence=min(floor, each.confidence * ceiling)) for each in rest]
    return sorted([*weighed, *others], key=lambda each: -each.confidence)


def _settled(readings: list[Reading], context: Context) -> list[Reading]:
    """Context chooses among readings that are tied, and adds no confidence to what they had between them."""
    tied = [each for each in readings[:RESCORED] if each.confidence >= TIE * readings[0].confidence]
    if len(tied) < 2 or tied[0].profile.is_topic:
        return readings
    possible = [each for each in tied if _can_run(each, context)]
    if len(possible) == 1 and all(each.is_example for each in tied):
        winner = replace(possible[0], confidence=sum(each.confidence for each in tied))
        losers = [replace(each, confidence=0.0) for each in tied if each is not possible[0]]
        return [winner, *readings[len(tied) :], *losers]
    family = (context.last_capability or "").rpartition(".")[0]
    first = max(possible or tied, key=lambda each: bool(family) and each.capability.startswith(f"{family}."))
    return [first, *(each for each in readings if each is not first)]


def _can_run(reading: Reading, context: Context) -> bool:
    when = reading.profile.capability.when
    values = dict.fromkeys(reading.profile.capability.parameters) | reading.filling.parameters
    # Only planning knows whether a folder's commands may be run.
    return when is None or _runs_command(when) or when.unmet(Variables(context, values)) is None


def _runs_command(when: When) -> bool:
    return bool(when.command) or any(map(_runs_command, (*when.any_of, *when.none_of)))
