"""Reads one clause: scores it, fills the best few capabilities, and weighs the results."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from router.core.context import Context
from router.intent import masks
from router.intent.clause import Clause, blanked
from router.intent.guesses import is_guess, strays
from router.intent.leftovers import leftovers
from router.intent.parameters import Extractor
from router.intent.patterns import Pattern, Patterns
from router.intent.reading import Reading
from router.intent.scoring import Encoder, Scorer
from router.intent.synonyms import doers
from router.intent.ties import settled
from router.intent.vocabulary import Profile, Vocabulary
from router.intent.weighing import LOWEST_SCORE, log_odds, weighed
from router.intent.wording import core_of

RANKED = 8
FILLED = 5
CLOSE = 2.0
REACH = 7.0
"""How far behind the best, in log odds, a capability is filled: at first, and while in doubt."""
SECOND_LOOKS = 2
MAX_SKETCHED = 200
BEST_REWORDED = 5.0
"""A synonym is never as good as an example said word for word."""
NAMED_THRESHOLD = 0.75
"""Enough for a tool whose whole name is said. Its name is the only example that it has."""
NAME_WORDS = 3
"""A clause this short may be nothing but a value."""


class Reader:
    def __init__(
        self, scorer: Scorer, vocabulary: Vocabulary, nicknames: Mapping[str, str], encoder: Encoder | None
    ) -> None:
        self._scorer, self.vocabulary, self.nicknames, self._encoder = scorer, vocabulary, nicknames, encoder
        self.patterns = Patterns(profile.capability for profile in vocabulary.profiles.values())
        self._extractors: dict[str, Extractor] = {}

    def read(self, clause: Clause, context: Context, limit: int = RANKED) -> list[Reading]:
        """The readings of a clause, best first. Each further look is taken only while there is doubt."""
        core = clause.core if clause.core.text else clause
        variants = masks.variants(core if self.vocabulary.masks else clause, self.vocabulary, self.nicknames, context)
        scores = {match.capability: match.score for match in self._scorer.rank(*variants, limit=limit)}
        readings = {name: Reading(self.vocabulary.profiles[name], core, score=score) for name, score in scores.items()}
        patterns = self._patterns_of(clause, core)
        filled: dict[str, Reading] = {}
        for reach, named in self._circles(core, scores, patterns):
            near = [name for name in list(scores)[:FILLED] if scores[name] >= max(scores.values()) - reach]
            for name in dict.fromkeys(each for each in (*near, *named) if each not in filled):
                reading = self.fill(name, core, context, patterns.get(name))
                reading.score = scores.get(name, LOWEST_SCORE)
                if name in near or reading.pattern or reading.has_own_choice or reading.is_reworded:
                    filled[name] = reading
            others = [each for name, each in readings.items() if name not in filled]
            if self._is_beyond_doubt(ordered := weighed(list(filled.values()), others)):
                break
        else:
            self._look_again(list(filled.values()), variants[-1])
            self._look_in_own_words(list(filled.values()))
            ordered = weighed(list(filled.values()), others)
        best, *rest = settled(ordered, context)
        return [self.with_last_words(best, clause, context), *rest]

    def _patterns_of(self, clause: Clause, core: Clause) -> dict[str, Pattern]:
        patterns = self.patterns.matching(core.text)
        if core is not clause:
            patterns |= {name: each for name, each in self.patterns.matching(clause.text).items() if each.is_literal}
        return patterns

    def _circles(
        self, clause: Clause, scores: Mapping[str, float], patterns: Mapping[str, Pattern]
    ) -> Iterator[tuple[float, list[str]]]:
        """How far behind the best to look, and which capabilities to try whatever their score."""
        own = {name for name in patterns if self._is_own(name)}
        yield CLOSE, [name for name, each in patterns.items() if each.is_literal or each.takes_text or name in own]
        is_short = len(clause.words) <= NAME_WORDS
        likely = [name for name, each in patterns.items() if name in scores or each.is_anchored or is_short]
        sketched = [name for name in scores if self.vocabulary.profiles[name].is_sketched and self._is_own(name)]
        yield REACH, [*likely, *self.vocabulary.owners(clause.wording), *sketched[:FILLED], *self._doers(clause)]

    def _doers(self, clause: Clause) -> list[str]:
        """Beside many examples of others, the scorer may overlook a capability whose verb is said in other words."""
        return doers(clause.words, self._sketched)[:FILLED] if len(self._sketched) <= MAX_SKETCHED else []

    @cached_property
    def _sketched(self) -> list[Profile]:
        return [each for name, each in self.vocabulary.profiles.items() if each.is_sketched and self._is_own(name)]

    def _is_own(self, capability: str) -> bool:
        return self.vocabulary.profiles[capability].capability.origin.layer != "builtin"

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

    def fill(self, capability: str, clause: Clause, context: Context, pattern: Pattern | None = None) -> Reading:
        profile = self.vocabulary.profiles[capability]
        if profile.is_topic:
            return Reading(profile, clause, pattern=pattern)
        if capability not in self._extractors:
            self._extractors[capability] = Extractor(profile.capability, self.nicknames, self._encoder)
        filling = self._extractors[capability].fill(clause.text, context, clause.values)
        reading = Reading(profile, clause, filling, pattern=pattern)
        if pattern and pattern.is_literal:
            return reading
        if pattern and (filling.problems or not pattern.is_all_of(blanked(clause.text, masks.runs(reading)))):
            reading.pattern = None
        reading.leftovers = leftovers(clause, filling.spans, profile, self.vocabulary, context)
        reading.has_own_choice = len(filling.spans) > 1 and capability in self.vocabulary.owners(clause.wording)
        reading.guesses = [
            span
            for span in filling.spans
            if is_guess(span, clause, profile, self.vocabulary, follows_example=bool(reading.pattern))
        ]
        if profile.changes and profile.has_list:
            reading.guesses += [span for span in strays(filling.spans, clause) if span not in reading.guesses]
        return reading

    def is_example(self, clause: Clause, context: Context) -> bool:
        if any(pattern.is_literal for pattern in self.patterns.matching(clause.text).values()):
            return True
        return any(
            self.fill(name, clause.core, context, pattern).is_example
            for name, pattern in self.patterns.matching(clause.core.text).items()
            if pattern.is_anchored
        )

    def is_sure(self, reading: Reading) -> bool:
        if reading.confidence >= self._scorer.threshold(reading.capability):
            return True
        return reading.confidence >= NAMED_THRESHOLD and reading.says_tools_name

    def is_clean(self, reading: Reading) -> bool:
        return self.is_sure(reading) and not reading.doubts

    def _is_beyond_doubt(self, readings: Sequence[Reading]) -> bool:
        best = readings[0]
        if best.is_example or best.profile.is_topic:
            return self.is_sure(best) or best.profile.is_topic
        is_contested = best.leftovers.unknown and any(each.swallowed for each in readings[1:2])
        return self.is_clean(best) and not best.swallowed and not is_contested

    def _look_again(self, readings: list[Reading], scored: str) -> None:
        """Scores the likeliest readings with their own values masked, where those were not all masked before."""
        worth_it = [each for each in readings if each.filling.spans and each.profile.examples]
        worth_it = [each for each in worth_it if masks.masked_as(each) != scored]
        for reading in sorted(worth_it, key=lambda each: (each.pattern is None, -log_odds(each)))[:SECOND_LOOKS]:
            scores = {
                match.capability: match.score for match in self._scorer.rank(masks.masked_as(reading), limit=RANKED)
            }
            reading.masked_score = scores.get(reading.capability, LOWEST_SCORE)

    def _look_in_own_words(self, readings: list[Reading]) -> None:
        """Scores the readings whose every word is theirs or a synonym, with their own words put in."""
        for reading in sorted((each for each in readings if each.is_reworded), key=log_odds)[-SECOND_LOOKS:]:
            matches = self._scorer.rank(masks.masked_as(reading, reading.leftovers.paraphrase.changes), limit=RANKED)
            own = next((match.score for match in matches if match.capability == reading.capability), LOWEST_SCORE)
            reading.reworded_score = min(own, BEST_REWORDED)
