"""Reads one clause: tokens and typed values, retrieve, read, assign, decide."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from itertools import islice, permutations, takewhile
from pathlib import Path

import numpy as np

from router.catalog.conditions import When
from router.catalog.definitions import LAYER_ORDER, Capability
from router.core.context import Context
from router.core.templates import Variables
from router.intent.assignment import Assigner
from router.intent.cache import Progress
from router.intent.decision import FLOOR, Reading, decide, evidence_of, off_topic, weighed
from router.intent.examples import Examples, Match, matches
from router.intent.features import Sentence
from router.intent.index import Comparison, Index, Search, words_won
from router.intent.model import Model, log_softmax
from router.intent.naming import Names, Naming
from router.intent.parameters import find_values

MOST_READ = 9
FAMILIAR_READ = 4
WORTH_READING = np.log(0.015)
"""A familiar capability with less chance than this is read only if it is the likeliest."""
WITHIN_REACH = 0.12
"""A capability that retrieval scores this far under the best is not read."""
OUTCLASSED = 6.0
"""Nor are values assigned for one whose fit is this far under the best."""
NAMED_READ = 3
NOTHING_IN_COMMON = 0.25
GOOD_FIT, AS_GOOD = 1.5, 1.0

# What is known apart from the wording, in log odds.
USERS_OWN = 1.0
SECONDARY = -1.5
CANNOT_RUN = -3.0
NAMED = 4.0
IN_DOMAIN = 1.5
SAME_FAMILY = 0.01
COUNTERED = -3.0
FOLLOWED = 4.0
WORD_FOR_WORD = 30.0


class Reader:
    def __init__(
        self,
        capabilities: Sequence[Capability],
        model: Model,
        personas: Mapping[str, str],
        servers: Mapping[str, bool],
        cache: Path | None,
        progress: Progress | None,
    ) -> None:
        """`servers` are the configured ones, each with whether people know it by name."""
        self.model, self._personas, self._servers = model, personas, servers
        self.index = Index(capabilities, model, cache, progress)
        self.examples = Examples(capabilities)
        self.names = Names(capabilities, frozenset(name for name, is_known in servers.items() if is_known))

    def sentence(self, text: str, context: Context) -> Sentence:
        values = find_values(text, context)
        return Sentence(text, values, self.model.tokenise(text, values))

    def read(self, whole: Sentence, context: Context, least: int = 0, domains: Sequence[str] = ()) -> list[Reading]:
        """Best first. Where fewer than `least` are worth reading, the next nearest follow unread."""
        sentence, followed = whole.seen, self._matches(whole, context)
        search, namings = self.index.search(sentence), self.names.said_in(sentence.tokens)
        ranked: list[int] = np.argsort(-search.scores, kind="stable").tolist()
        places = self._shortlist(search, ranked)
        for naming in namings:
            places += sorted(naming.places, key=lambda place: -search.scores[place])[:NAMED_READ]
        places += [one.example.place for one in followed]
        compared = self._compare(places, sentence, search)
        best, kept = max(one.verdict.fit for one in compared.values()), {one.example.place for one in followed}
        readings = {
            place: self._reading(place, sentence, comparison, namings, context, domains)
            for place, comparison in compared.items()
            if comparison.verdict.fit > best - OUTCLASSED or place in kept or any(place in n.places for n in namings)
        }
        topics = {place: compared[place].topic for place in readings if not self.index.is_familiar[place]}
        for place, topic in topics.items():
            readings[place].odds -= off_topic(readings[place], max(topics.values()) - topic, len(sentence.tokens))
        self._level(readings, {place: one.verdict.fit for place, one in compared.items()})
        _follow(followed, readings)
        decided = decide(list(readings.values()), self.model.decision["call"])
        unread = (Reading(self.index.profiles[place].capability, {}) for place in ranked if place not in readings)
        return [*decided, *islice(unread, max(0, least - len(decided)))]

    def _compare(self, places: Sequence[int], sentence: Sentence, search: Search) -> dict[int, Comparison]:
        compared = {place: self.index.compare(place, sentence, search) for place in dict.fromkeys(places)}
        for one, share in zip(compared.values(), words_won(list(compared.values()), search.encoding), strict=True):
            one.figures["words won"] = share
        return compared

    def _level(self, readings: Mapping[int, Reading], fits: Mapping[int, float]) -> None:
        """Being familiar must not put a built-in ahead of the user's own, where the head finds that both fit."""
        own = [place for place in readings if not self.index.is_familiar[place] and fits[place] > GOOD_FIT]
        for place in (place for place in readings if self.index.is_familiar[place]):
            equals = [readings[other].odds for other in own if fits[other] > fits[place] - AS_GOOD]
            if equals:
                readings[place].odds = min(readings[place].odds, max(equals))

    def _shortlist(self, search: Search, ranked: list[int]) -> list[int]:
        """The user's own are picked apart from the familiar ones, so that those can't crowd them out."""
        is_familiar = self.index.is_familiar
        near = takewhile(lambda place: search.scores[place] >= search.scores[ranked[0]] - WITHIN_REACH, ranked)
        own = list(islice((place for place in near if not is_familiar[place]), MOST_READ))
        familiar = np.flatnonzero(is_familiar)
        likeliest = familiar[np.argsort(-search.familiarity[familiar])[:FAMILIAR_READ]].tolist()
        likely = [place for place in likeliest if search.familiarity[place] > WORTH_READING]
        return [*own, *(likely or likeliest[:1])]

    def read_as(self, capability: str, whole: Sentence, context: Context) -> Reading:
        """For a capability that is settled already."""
        place, sentence, search = self.index.places[capability], whole.seen, self.index.search(whole)
        comparison, namings = self._compare([place], sentence, search)[place], self.names.said_in(sentence.tokens)
        readings = {place: self._reading(place, sentence, comparison, namings, context)}
        _follow(self._matches(whole, context, place), readings)
        return readings[place]

    def _reading(
        self,
        place: int,
        sentence: Sentence,
        comparison: Comparison,
        namings: list[Naming],
        context: Context,
        domains: Sequence[str] = (),
    ) -> Reading:
        profile, verdict = self.index.profiles[place], comparison.verdict
        capability, is_familiar = profile.capability, bool(self.index.is_familiar[place])
        naming = next((one for one in namings if place in one.places), None)
        named = naming.tokens if naming and naming.is_binding else range(0)
        assignment = Assigner(profile, sentence, verdict, context, self._personas).best(named)
        evidence = evidence_of(capability, verdict.fit, comparison.figures, assignment, is_familiar=is_familiar)
        odds = weighed(evidence, self.model.decision["capability"])
        family = (context.last_capability or "").rpartition(".")[0]
        is_own = not is_familiar and capability.origin.layer != "builtin" and not capability.secondary
        can_run = self._can_run(capability, assignment.calls[0], context)
        preference = (
            USERS_OWN * (is_own or any(self._servers.get(tool.server) for tool in capability.mcp_tools))
            + (NAMED if naming else SECONDARY * capability.secondary)
            + CANNOT_RUN * (not can_run)
            + IN_DOMAIN * any(fnmatchcase(capability.id, glob) for glob in domains)
            + SAME_FAMILY * (bool(family) and capability.id.startswith(f"{family}."))
        )
        is_unrelated = comparison.figures["general nearness"] < NOTHING_IN_COMMON
        odds += 2 * COUNTERED * (verdict.fit < GOOD_FIT / 2 and is_unrelated)
        odds = min(odds, COUNTERED) if comparison.is_countered else odds
        moods = np.exp(log_softmax(verdict.mood)).tolist()
        return Reading(capability, evidence, assignment, moods, odds, preference, can_run)

    def _matches(self, sentence: Sentence, context: Context, only: int | None = None) -> list[Match]:
        followed = [one for one in self.examples.followed(sentence.tokens) if only in (None, one.place)]
        return list(islice(matches(followed, self.index, sentence, context, self._personas), MOST_READ))

    def _can_run(self, capability: Capability, said: Mapping[str, object], context: Context) -> bool:
        """As far as is known without running anything: only planning knows whether a folder's commands may be run."""
        variables = Variables(context, dict.fromkeys(capability.parameters) | dict(said))
        is_served = not self._servers or any(tool.server in self._servers for tool in capability.mcp_tools)
        if capability.actions == {"mcp_tools"} and not is_served:
            return False
        when = capability.when
        return when is None or _runs_command(when) or when.unmet(variables) is None


def _follow(followed: Sequence[Match], readings: Mapping[int, Reading]) -> None:
    """An example that is followed settles the values, and raises its capability's odds."""
    for example, assignment, is_order in followed:
        reading = readings[example.place]
        reading.assignment, reading.is_example = assignment, True
        reading.moods = Reading.moods if is_order else reading.moods
        reading.odds = max(reading.odds, 1.0) + FOLLOWED if example.slots else WORD_FOR_WORD
    # The same example says nothing of which is meant, whatever the model makes of their names.
    for one, other in permutations((match.example for match in followed), 2):
        if (one.pattern, one.slots) == (other.pattern, other.slots):
            readings[one.place].odds = max(readings[one.place].odds, readings[other.place].odds)
    # Of those that follow one, the highest layer that can run wins.
    layers = {
        one.example.place: LAYER_ORDER.index(reading.capability.origin.layer)
        for one in followed
        if (reading := readings[one.example.place]).can_run
    }
    for place, layer in layers.items():
        if layer < max(layers.values()):
            readings[place].odds = FLOOR


def _runs_command(when: When) -> bool:
    return bool(when.command) or any(map(_runs_command, (*when.any_of, *when.none_of)))
