"""From a request to what it asks for."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from router.catalog.definitions import Capability, Persona
from router.core.context import Context
from router.core.errors import RouterError
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.parameters import Extractor
from router.intent.scoring import FLOOR, Encoder, Progress, Scorer

MAX_REQUEST = 10_000


class Parser:
    def __init__(
        self,
        capabilities: Sequence[Capability],
        personas: Sequence[Persona] = (),
        encoder: Encoder | None = None,
        cache: Path | None = None,
        progress: Progress | None = None,
    ) -> None:
        self._scorer = Scorer(capabilities, encoder, cache, progress)
        nicknames = {name.casefold(): each.id for each in personas for name in (each.id, *each.nicknames)}
        self._extractors = {each.id: Extractor(each, nicknames, encoder) for each in capabilities}

    def parse(self, request: str | Sequence[str], context: Context) -> IntentAnalysis:
        text = request if isinstance(request, str) else " ".join(request)
        if len(text) >= MAX_REQUEST:
            raise RouterError(f"a request must be under {MAX_REQUEST:,} characters")
        candidates = self.shortlist(text, context, 5)
        if not candidates or candidates[0].confidence < FLOOR:
            return IntentAnalysis(text, context, (), tuple(candidates))
        best = candidates[0]
        intent = replace(self.fill(best.capability, text, context), confidence=best.confidence)
        if best.confidence < self._scorer.threshold(best.capability):
            intent = replace(intent, doubts=("the match is weak",))
        return IntentAnalysis(text, context, (intent,), tuple(candidates))

    def shortlist(self, text: str, context: Context, limit: int) -> list[Candidate]:
        return [Candidate(match.capability, match.confidence) for match in self._scorer.rank(text, limit=limit)]

    def fill(self, capability: str, text: str, context: Context) -> Intent:
        filling = self._extractors[capability].fill(text, context)
        return Intent(capability, 1.0, text, filling.parameters, filling.spans, doubts=filling.problems)

    def nearest_example(self, capability: str, text: str) -> str | None:
        return self._scorer.nearest_example(capability, text)
