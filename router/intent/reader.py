"""Reads one clause: scores it, fills the best few capabilities, and weighs the results."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from router.core.context import Context
from router.intent import masks
from router.intent.analysis import Intent
from router.intent.clause import Clause, blanked
from router.intent.guesses import is_guess
from router.intent.leftovers import leftovers
from router.intent.parameters import Extractor
from router.intent.parameters.values import is_branch
from router.intent.patterns import Pattern, Patterns
from router.intent.reading import Reading
from router.intent.scoring import Encoder, Scorer
from router.intent.ties import settled
from router.intent.vocabulary import Vocabulary
from router.intent.weighing import LOWEST_SCORE, log_odds, weighed
from router.intent.wording import core_of

RANKED = 8
FILLED = 5
CLOSE = 2.0
REACH = 7.0
"""How far behind the best, in log odds, a capability is filled: at first, and while in doubt."""
SECOND_LOOKS = 2
NAMED_THRESHOLD = 0.75
"""Enough for a tool whose whole name is said. Its name is the only example that it has."""
OFFERED = 3
NAME_WORDS = 3
"""A clause this short may be nothing but a value."""
REMEMBERED = 256


class Reader:
    def __init__(
        self, scorer: Scorer, vocabulary: Vocabulary, nicknames: Mapping[str, str], encoder: Encoder | None
    ) -> None:
        self._scorer, self.vocabulary, self._nicknames, self._encoder = scorer, vocabulary, nicknames, encoder
        # People repeat themselves, and with values masked they do so more.
        self._rank = lru_cache(REMEMBERED)(scorer.rank)
        self._patterns = Patterns(vocabulary.profiles.values())
        self._extractors: dict[str, Extractor] = {}

    def read(self, clause: Clause, context: Context, limit: int = RANKED) -> list[Reading]:
        """The readings of a clause, best first."""
        core = clause.core if clause.core.text else clause
        variants = masks.variants(core if self.vocabulary.masks else clause, self.vocabulary, self._nicknames, context)
        scores = {match.capability: match.score for match in self._rank(*variants, limit=limit)}
        patterns, owners = self._patterns.matching(core.text), self.vocabulary.owners(core.wording)
        filled: dict[str, Reading] = {}

        def widen(reach: float, named: Iterable[str]) -> list[Reading]:
            """Fills the capabilities within reach of the best, and those named if they prove to be relevant."""
            near = [name for name in list(scores)[:FILLED] if scores[name] >= max(scores.values()) - reach]
            for name in dict.fromkeys([*near, *named]):
                reading = filled.get(name) or self.fill(name, core, context, patterns.get(name))
                if name in near or reading.pattern or name in owners:
                    reading.score, reading.has_own_choice = scores.get(name, LOWEST_SCORE), name in owners
                    filled[name] = reading
            return [
                Reading(self.vocabulary.profiles[name], core, score=scores[name])
                for name in scores
                if name not in filled
            ]

        others = widen(
            CLOSE, (name for name, each in patterns.items() if each.is_literal or each.takes_text or self._is_own(name))
        )
        readings = weighed(list(filled.values()), others)
        if not self._is_beyond_doubt(readings):
            others = widen(
                REACH,
                [
                    *(
                        name
                        for name, each in patterns.items()
                        if name in scores or each.is_anchored or len(core.words) <= NAME_WORDS
                    ),
                    *owners,
                ],
            )
            readings = weighed(list(filled.values()), others)
        if not self._is_beyond_doubt(readings):
            readings = weighed(self._looked_at_again(list(filled.values()), variants[-1]), others)
        best, *rest = settled(readings, context)
        return [self.with_last_words(best, clause, context), *rest]

    def with_last_words(self, reading: Reading, clause: Clause, context: Context) -> Reading:
        """Gives a word such as "too" back to the free text of a change that it ends."""
        parameters, spans = reading.profile.capability.parameters, reading.filling.spans
        ends_in_text = (
            spans and parameters[spans[-1].parameter].format == "text" and spans[-1].end == len(reading.clause.text)
        )
        if not (ends_in_text and reading.profile.changes and reading.swallowed):
            return reading
        longer = clause.cut(*core_of(clause.wording, keep_adverbs=True))
        added, name = longer.text[len(reading.clause.text) :], spans[-1].parameter
        if not added or not isinstance(value := reading.filling.parameters.get(name), str):
            return reading
        spans = (*spans[:-1], replace(spans[-1], end=len(longer.text)))
        filling = replace(reading.filling, parameters=reading.filling.parameters | {name: value + added}, spans=spans)
        return replace(reading, clause=longer, filling=filling)

    def _is_own(self, capability: str) -> bool:
        return self.vocabulary.profiles[capability].capability.origin.layer != "builtin"

    def fill(self, capability: str, clause: Clause, context: Context, pattern: Pattern | None = None) -> Reading:
        profile = self.vocabulary.profiles[capability]
        if profile.is_topic:
            return Reading(profile, clause, pattern=pattern)
        if capability not in self._extractors:
            self._extractors[capability] = Extractor(profile.capability, self._nicknames, self._encoder)
        filling = self._extractors[capability].fill(clause.text, context, clause.values)
        reading = Reading(profile, clause, filling, pattern=pattern)
        if pattern and pattern.is_literal:
            return reading
        if pattern and (filling.problems or not pattern.is_all_of(blanked(clause.text, masks.runs(reading)))):
            reading.pattern = None
        reading.leftovers = leftovers(clause, filling.spans, profile, self.vocabulary, context)
        reading.guesses = [
            span
            for span in filling.spans
            if is_guess(span, clause, profile, self.vocabulary, follows_example=bool(reading.pattern))
        ]
        return reading

    def is_example(self, clause: Clause, context: Context) -> bool:
        patterns = self._patterns.matching(clause.text)
        return any(
            self.fill(name, clause, context, pattern).is_example
            for name, pattern in patterns.items()
            if pattern.is_anchored
        )

    def is_sure(self, reading: Reading) -> bool:
        if reading.confidence >= self._scorer.threshold(reading.capability):
            return True
        return reading.confidence >= NAMED_THRESHOLD and reading.says_tools_name

    def is_clean(self, reading: Reading) -> bool:
        return self.is_sure(reading) and not reading.doubts

    def intent(self, readings: Sequence[Reading], context: Context) -> Intent:
        best, *others = readings
        best = replace(best, leftovers=Leftovers()) if best.profile.capability.open_ended else best
        doubts = best.doubts
        rivals = [each for each in others[:OFFERED] if each.confidence >= best.confidence / 20]
        if namesake := self._namesake(best, context):
            doubts.append(f"`{namesake[0]}` is both a branch and a persona")
            rivals = [namesake[1], *(each for each in rivals if each.capability != namesake[1].capability)]
        elif not self.is_sure(best):
            is_close = rivals and rivals[0].confidence >= best.confidence / 4
            doubts.append(f"it could also mean `{rivals[0].capability}`" if is_close else "the match is weak")
        offered = tuple(
            replace(self.fill(each.capability, each.clause, context).as_intent(), confidence=each.confidence)
            for each in rivals
            if doubts
        )
        return replace(best.as_intent(), doubts=tuple(doubts), alternatives=offered)

    def _is_beyond_doubt(self, readings: Sequence[Reading]) -> bool:
        best = readings[0]
        if best.is_example or best.profile.is_topic:
            return self.is_sure(best) or best.profile.is_topic
        is_contested = best.leftovers.unknown and any(each.swallowed for each in readings[1:2])
        return self.is_clean(best) and not best.swallowed and not is_contested

    def _looked_at_again(self, readings: list[Reading], scored: str) -> list[Reading]:
        """Scores the likeliest readings with their own values masked, where those were not all masked before."""
        worth_it = [each for each in readings if each.filling.spans and each.profile.examples]
        worth_it = [each for each in worth_it if masks.masked_as(each) != scored]
        chosen = sorted(worth_it, key=lambda each: (each.pattern is None, -log_odds(each)))[:SECOND_LOOKS]
        texts = {each.capability: masks.masked_as(each) for each in chosen}
        ranked = {text: self._rank(text, limit=RANKED) for text in set(texts.values())}
        scores = {
            name: next((match.score for match in ranked[text] if match.capability == name), LOWEST_SCORE)
            for name, text in texts.items()
        }
        return [replace(each, masked_score=scores.get(each.capability)) for each in readings]

    def _namesake(self, best: Reading, context: Context) -> tuple[str, Reading] | None:
        """A name that is both a branch and a nickname, and the reading that takes it for the other."""
        formats = {best.profile.capability.parameters[span.parameter].format for span in best.filling.spans}
        names = (best.clause.text[span.start : span.end] for span in best.filling.spans)
        name = next((each for each in names if each.casefold() in self._nicknames and is_branch(each, context)), None)
        if name is None or not (formats & {"persona", "branch"}):
            return None
        for capability, profile in self.vocabulary.profiles.items():
            if {each.format for each in profile.capability.parameters.values()} & ({"persona", "branch"} - formats):
                pattern = self._patterns.matching(best.clause.text).get(capability)
                other = self.fill(capability, best.clause, context, pattern)
                if other.is_example or (not best.is_example and other.filling.spans and not other.leftovers.unknown):
                    return name, replace(other, confidence=min(best.confidence, 0.5))
        return None
