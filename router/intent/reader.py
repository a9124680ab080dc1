"""Reads one clause: tokens and typed values, retrieve, read, assign, decide."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, takewhile
from pathlib import Path

import numpy as np

from router.catalog.conditions import When
from router.catalog.definitions import LAYER_ORDER, Capability
from router.core.context import Context
from router.core.templates import Variables
from router.intent.assignment import POINTERS, Assigner, follow
from router.intent.cache import Progress
from router.intent.decision import FLOOR, Evidence, Reading, decide, evidence_of, weighed
from router.intent.examples import Examples, Followed
from router.intent.features import Sentence
from router.intent.index import Index, Search
from router.intent.model import Model, Verdict, log_softmax
from router.intent.naming import Names, Naming
from router.intent.parameters import find_values

MOST_READ = 6
FAMILIAR_READ = 4
WORTH_READING = np.log(0.004)
"""A familiar capability with less chance than this is read only if it is the nearest of all."""
WITHIN_REACH = 0.2
"""A capability that retrieval scores this far under the best is not read."""
OUTCLASSED = 7.0
"""Nor are values assigned for one whose fit is this far under the best."""
NAMED_READ = 3

# What is known apart from the wording, in log odds.
USERS_OWN = 1.0
SECONDARY = -1.5
CANNOT_RUN = -3.0
NAMED = 4.0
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

    def read(self, whole: Sentence, context: Context, least: int = 0) -> list[Reading]:
        """Best first. Where fewer than `least` are worth reading, the next nearest follow unread."""
        sentence, followed = whole.seen, self.examples.followed(whole.tokens)
        search, namings = self.index.search(sentence), self.names.said_in(sentence.tokens)
        ranked: list[int] = np.argsort(-search.scores, kind="stable").tolist()
        places = self._shortlist(search, ranked)
        for naming in namings:
            places += sorted(naming.places, key=lambda place: -search.scores[place])[:NAMED_READ]
        places += [one.place for one in followed[:MOST_READ]]
        verdicts = {place: self.index.read(place, sentence, search) for place in dict.fromkeys(places)}
        best, kept = max(one.fit for one in verdicts.values()), {one.place for one in followed}
        matches = dict(zip(verdicts, self.index.evidence(list(verdicts), sentence, search), strict=True))
        readings = {
            place: self._reading(place, sentence, search, verdict, matches[place], namings, context)
            for place, verdict in verdicts.items()
            if verdict.fit > best - OUTCLASSED or place in kept or any(place in one.places for one in namings)
        }
        self._follow([one for one in followed if one.place in readings], readings, whole, context)
        decided = decide(list(readings.values()), self.model.decision["call"])
        unread = (Reading(self.index.profiles[place].capability, {}) for place in ranked if place not in readings)
        return [*decided, *islice(unread, max(0, least - len(decided)))]

    def _shortlist(self, search: Search, ranked: list[int]) -> list[int]:
        """The user's own are picked apart from the familiar ones, so that those can't crowd them out."""
        near = takewhile(lambda place: search.scores[place] >= search.scores[ranked[0]] - WITHIN_REACH, ranked)
        own = islice((place for place in near if not self.index.is_familiar[place]), MOST_READ)
        likely = np.flatnonzero(self.index.is_familiar & (search.familiarity > WORTH_READING)).tolist()
        return [ranked[0], *own, *sorted(likely, key=lambda place: -search.familiarity[place])[:FAMILIAR_READ]]

    def read_as(self, capability: str, whole: Sentence, context: Context) -> Reading:
        """For a capability that is settled already."""
        place, sentence, search = self.index.places[capability], whole.seen, self.index.search(whole)
        verdict, namings = self.index.read(place, sentence, search), self.names.said_in(sentence.tokens)
        readings = {place: self._reading(place, sentence, search, verdict, {}, namings, context)}
        followed = [one for one in self.examples.followed(whole.tokens) if one.place == place]
        self._follow(followed, readings, whole, context)
        return readings[place]

    def _reading(
        self,
        place: int,
        sentence: Sentence,
        search: Search,
        verdict: Verdict,
        match: Evidence,
        namings: list[Naming],
        context: Context,
    ) -> Reading:
        profile = self.index.profiles[place]
        capability, is_familiar = profile.capability, bool(self.index.is_familiar[place])
        naming = next((one for one in namings if place in one.places), None)
        named = naming.tokens if naming and naming.is_binding else range(0)
        assignment = Assigner(profile, sentence, verdict, context, self._personas).best(named)
        evidence = evidence_of(capability, verdict.fit, match, assignment, is_familiar=is_familiar)
        odds = weighed(evidence, self.model.decision["capability"])
        family = (context.last_capability or "").rpartition(".")[0]
        preference = (
            USERS_OWN * (not is_familiar and capability.origin.layer != "builtin" and not capability.secondary)
            + (NAMED if naming else SECONDARY * capability.secondary)
            + CANNOT_RUN * (not self._can_run(capability, assignment.calls[0], context))
            + SAME_FAMILY * (bool(family) and capability.id.startswith(f"{family}."))
        )
        odds = min(odds, COUNTERED) if self.index.is_countered(place, search) else odds
        moods = np.exp(log_softmax(verdict.mood)).tolist()
        return Reading(capability, evidence, assignment, moods, odds, preference)

    def _follow(
        self,
        followed: Iterable[Followed],
        readings: dict[int, Reading],
        sentence: Sentence,
        context: Context,
    ) -> None:
        """An example that is followed settles the values, and raises its capability's odds."""
        winners: list[tuple[Followed, Reading]] = []
        for one in followed:
            reading, profile = readings[one.place], self.index.profiles[one.place]
            if reading.is_example or (winners and one.own_words < winners[0][0].own_words):
                continue
            assignment = follow(profile, sentence, one.slots, context, self._personas)
            if assignment.problems or not self._has_plain_values(one, sentence):
                continue
            are_evident = all(self._is_evident(one.place, sentence, *slot) for slot in one.slots)
            # The model has learnt the built-ins, and knows better than their examples which words are values.
            if are_evident or not self.index.is_familiar[one.place] or reading.capability.origin.layer != "builtin":
                takes_text = any(profile.fields[name].format == "text" for name, _, _ in one.slots)
                reading.moods = Reading.moods if are_evident or takes_text else reading.moods
                reading.assignment, reading.is_example = assignment, True
                reading.odds = max(reading.odds, 1.0) + FOLLOWED if one.slots else WORD_FOR_WORD
                winners.append((one, reading))
        for one, reading in winners:
            alike = [other for other in followed if other.pattern == one.pattern and other.place != one.place]
            self._settle_shared(reading, [readings[other.place] for other in alike], is_literal=not one.slots)

    def _settle_shared(self, reading: Reading, others: list[Reading], *, is_literal: bool) -> None:
        """Where capabilities share an example, the highest layer wins. Within a layer, so does one that can run."""
        own = reading.capability
        for other in others if (is_literal or not own.secondary) and reading.preference > CANNOT_RUN / 2 else ():
            if LAYER_ORDER.index(own.origin.layer) > LAYER_ORDER.index(other.capability.origin.layer):
                other.odds = FLOOR

    def _has_plain_values(self, followed: Followed, sentence: Sentence) -> bool:
        """Whether each placeholder holds one value. Only free text, lists and typed values may have spaces."""
        fields, tokens = self.index.profiles[followed.place].fields, sentence.tokens
        for name, first, end in followed.slots:
            said = sentence.text[tokens[first].start : tokens[end - 1].end]
            is_one = end - first == 1 or (" " not in said and said.isascii()) or fields[name].format == "text"
            if said.lower() in POINTERS or not (is_one or self._is_evident(followed.place, sentence, name, first, end)):
                return False
        return True

    def _is_evident(self, place: int, sentence: Sentence, name: str, first: int, end: int) -> bool:
        """Whether some tokens, which do convert, could hardly be anything but this parameter's value."""
        one, tokens = self.index.profiles[place].fields[name], sentence.tokens[first:end]
        if one.format == "text":
            return any(
                v.kind == "quoted" and (v.start, v.end) == (tokens[0].start, tokens[-1].end) for v in sentence.values
            )
        if one.choices:
            return sentence.text[tokens[0].start : tokens[-1].end] in one.choices
        if one.choices_from or one.format in {"branch", "persona", "timezone", "date", "date-time", "time"}:
            return True
        values = [value for value in sentence.values if tokens[0].start <= value.start < tokens[-1].end]
        values = [value for value in values if not value.is_plain_word or (one.type == "path" and value.exists)]
        if len(values) > 1 and not one.is_list:
            return False
        if one.type in {"url", "path"} and any(value.kind not in (one.type, "quoted") for value in values):
            return False
        between = {"and", ",", "和", "、"} if one.is_list else set()
        return all(token.text in between or any(v.start <= token.start < v.end for v in values) for token in tokens)

    def _can_run(self, capability: Capability, said: Mapping[str, object], context: Context) -> bool:
        """As far as is known without running anything: only planning knows whether a folder's commands may be run."""
        variables = Variables(context, dict.fromkeys(capability.parameters) | dict(said))
        is_served = not self._servers or any(tool.server in self._servers for tool in capability.mcp_tools)
        if capability.actions == {"mcp_tools"} and not is_served:
            return False
        when = capability.when
        return when is None or _runs_command(when) or when.unmet(variables) is None


def _runs_command(when: When) -> bool:
    return bool(when.command) or any(map(_runs_command, (*when.any_of, *when.none_of)))
