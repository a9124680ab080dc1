"""From a request to its intents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

import numpy as np

from router.catalog.definitions import Capability, Persona
from router.core.context import Context
from router.core.errors import RouterError
from router.intent import arguments
from router.intent.addressing import Address, Addresses
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.cache import Progress
from router.intent.courtesy import core_of
from router.intent.decision import Reading
from router.intent.division import Division
from router.intent.doubts import Step, as_intent, intents_of, mood_doubt, would_ignore
from router.intent.features import Mood, Sentence
from router.intent.model import Model, shipped_model
from router.intent.parameters.values import exists, is_branch
from router.intent.reader import Reader
from router.intent.references import share_values
from router.intent.steps import POSSIBLE, Clause, divide, whole

MAX_REQUEST = 10_000
CANDIDATES = 5


class Parser:
    """Safe to share between threads."""

    def __init__(
        self,
        capabilities: Sequence[Capability],
        personas: Sequence[Persona] = (),
        servers: Mapping[str, bool] = MappingProxyType({}),
        cache: Path | None = None,
        progress: Progress | None = None,
        model: Model | None = None,
    ) -> None:
        """`servers` are the configured ones, each with whether people know it by name."""
        self._capabilities = {one.id: one for one in capabilities}
        self._addresses = Addresses(personas)
        self.reader = Reader(
            capabilities, model or shipped_model(), self._addresses.nicknames, servers, cache, progress
        )

    def parse(self, request: str | Sequence[str], context: Context, domains: Sequence[str] = ()) -> IntentAnalysis:
        """`request` is a sentence, or the arguments of a command line. `domains` are globs of the ids to prefer."""
        _check_length(request if isinstance(request, str) else " ".join(request))
        if isinstance(request, str):
            return self._parse_sentence(request, context, domains)
        analysis = self._parse_arguments(request, context, domains)
        if (glob := arguments.expansion(request, context)) and not self._takes_paths(analysis, glob.paths):
            return _doubted(self._parse_arguments(glob.restored, context, domains), glob.doubt)
        return analysis

    def shortlist(self, text: str, context: Context, limit: int) -> list[Candidate]:
        """The likeliest capabilities for a text taken as one clause."""
        sentence = self._sentence(text[:MAX_REQUEST], context)
        return _candidates(self.reader.read(sentence, context, limit), limit) if self._can_read(sentence) else []

    def ranking(self, text: str, limit: int) -> list[str]:
        """The same by retrieval alone, which is several times as quick."""
        if not self._can_read(sentence := self._bare(text)):
            return []
        best = np.argsort(-self.reader.index.search(sentence).scores, kind="stable")[:limit]
        return [self.reader.index.profiles[place].capability.id for place in best]

    def fill(self, capability: str, text: str, context: Context) -> Intent:
        """The intent once the user has picked a capability. Only a value that can't be used leaves a doubt."""
        sentence = self._sentence(self._address(text.strip(), context).request, context)
        if not sentence.tokens:
            return Intent(capability, 1.0, text)
        reading = self.reader.read_as(capability, sentence, context)
        return replace(as_intent(reading, sentence), confidence=1.0, doubts=reading.assignment.problems)

    def is_order(self, capability: str, text: str, context: Context) -> bool:
        """Whether a text says to do it, and is no prohibition, question or remark."""
        if not (sentence := self._sentence(text, context)).tokens or capability not in self.reader.index.places:
            return True
        clauses = divide(sentence, self.reader.model.encode(sentence.tokens).structure)
        reading = self.reader.read_as(capability, sentence, context)
        is_question = sentence.text.endswith(("?", "？", "吗"))
        return not (is_question or any(one.is_forbidden for one in clauses) or mood_doubt(reading))

    def addressee(self, text: str, context: Context) -> str | None:
        """The persona that a text calls by name."""
        return self._address(text[:MAX_REQUEST].strip(), context).persona

    def without_address(self, text: str, context: Context) -> str:
        return self._address(text[:MAX_REQUEST].strip(), context).request

    def nearest_example(self, capability: str, text: str) -> str | None:
        place, sentence = self.reader.index.places.get(capability), self._bare(text)
        if place is None or not sentence.tokens:
            return None
        nearest = self.reader.index.nearest_example(place, sentence)
        return None if nearest is None else self._capabilities[capability].examples[nearest]

    def _bare(self, text: str) -> Sentence:
        return Sentence(text, (), self.reader.model.tokenise(text[:MAX_REQUEST]))

    def _sentence(self, text: str, context: Context) -> Sentence:
        return self.reader.sentence(text[slice(*core_of(text))] or text, context)

    def _can_read(self, sentence: Sentence) -> bool:
        return bool(self._capabilities) and any(map(str.isalnum, sentence.text))

    def _parse_arguments(self, argv: Sequence[str], context: Context, domains: Sequence[str]) -> IntentAnalysis:
        plain = " ".join(argv)
        if len(argv) > 1 and self._address(plain, context).request == argv[-1]:
            return self._parse_sentence(plain, context, domains)
        analysis = self._parse_sentence(arguments.sentence(argv, context), context, domains)
        if analysis.text != plain and not _is_sure(analysis.intents) and not _has_spaced_value(analysis, argv):
            unquoted = self._parse_sentence(plain, context, domains)
            return unquoted if _is_sure(unquoted.intents) else analysis
        return analysis

    def _parse_sentence(self, text: str, context: Context, domains: Sequence[str]) -> IntentAnalysis:
        address = self._address(text.strip(), context)
        sentence = self._sentence(address.request, context)
        if not self._can_read(sentence):
            return IntentAnalysis(text, context)
        if sentence.text.startswith("# "):
            return IntentAnalysis(text, context, notes=("that is a comment",))
        steps = self._steps(sentence, context, domains)
        intents, notes = self._intents(steps, context)
        first = min(steps, key=lambda step: (step.clause.is_forbidden, step.clause.start))
        notes = (address.note, *notes) if address.note else notes
        candidates = tuple(_candidates(first.readings, CANDIDATES))
        # A prohibition is read less surely than an order, so its runners-up count too.
        left_out = tuple(
            (step.clause.text, reading.capability.id)
            for step in steps
            for reading in step.readings[: CANDIDATES if step.clause.is_forbidden else 0 if step.is_matched else 1]
        )
        analysis = IntentAnalysis(text, context, intents, candidates, address.persona, notes, left_out, sentence)
        if len(steps) == 1:
            analysis = replace(analysis, is_example=first.best.is_example, follow_up=first.best.moods[Mood.FOLLOW_UP])
        is_example = address.request in first.best.capability.examples
        return _doubted(analysis, address.doubt or (None if is_example else arguments.dangling_arrow(address.request)))

    def _steps(self, sentence: Sentence, context: Context, domains: Sequence[str]) -> list[Step]:
        """A request that may have several is read both divided and whole."""

        def step(clause: Clause) -> Step:
            own = sentence if clause.text == sentence.text else self.reader.sentence(clause.text, context)
            return Step(clause, own, self.reader.read(own, context, CANDIDATES, domains), own is sentence)

        if self._is_example(sentence):
            return [step(whole(sentence)._replace(is_forbidden=False))]
        structure = self.reader.model.encode(sentence.tokens).structure
        likely, possible = divide(sentence, structure), divide(sentence, structure, POSSIBLE)
        if len(possible) == 1 and not possible[0].is_forbidden:
            return [step(whole(sentence))]
        is_doubtful = len(likely) == 1 and not likely[0].is_forbidden
        steps = [step(clause) for clause in (possible if is_doubtful else likely)]
        share_values(steps, lambda old, text: step(old.clause._replace(text=text)))
        if whole(sentence).is_forbidden:
            return steps
        undivided = step(whole(sentence))
        sure = [_is_sure(self._intents(some, context)[0]) for some in (steps, [undivided])]
        index = self.reader.index
        division = Division(steps, undivided, index.profiles[index.places[undivided.best.capability.id]], is_doubtful)
        return steps if division.is_better(*sure) else [undivided]

    def _intents(self, steps: list[Step], context: Context) -> tuple[tuple[Intent, ...], tuple[str, ...]]:
        """And a note for each clause that is left out."""
        wanted = [step for step in steps if step.is_matched and not step.clause.is_forbidden]
        notes, doubts = [], []
        for step in (step for step in steps if not any(step is one for one in wanted)):
            said, name = step.clause.text, step.best.capability.id
            if step.clause.is_forbidden:
                notes.append(f"left out “{said}”")
                # "Don't include a.txt" narrows another step, and is none of its own.
                is_own_step = step.best.is_plausible and all(one.best.capability.id != name for one in wanted)
                if step.best.assignment.spans or not is_own_step:
                    doubts.append(f"this may not heed “{said}”")
            elif wanted:
                doubts.append(would_ignore(said))
            elif step.is_remark and step.best.is_plausible:
                notes.append(f"that mentions `{name}`, and doesn't ask for it now")
        personas = self._addresses.nicknames
        intents = [one for step in wanted for one in intents_of(step, self.reader, personas, context)]
        if intents and doubts:
            intents[0] = replace(intents[0], doubts=(*intents[0].doubts, *doubts))
        return tuple(intents), tuple(notes)

    def _is_example(self, sentence: Sentence) -> bool:
        return any(not one.slots for one in self.reader.examples.followed(sentence.tokens))

    def _address(self, text: str, context: Context) -> Address:
        def is_ordinary(word: str) -> bool:
            is_common = word.casefold() not in self._addresses.nicknames and self.reader.model.tokenise.is_common(word)
            return is_common or exists(word, context) or is_branch(word, context)

        address = self._addresses.find(text, is_ordinary)
        if (address.is_last or not address.is_marked) and self._takes_name(text, address, context):
            return Address(text)
        return address

    def _takes_name(self, text: str, address: Address, context: Context) -> bool:
        """Whether the name is a value, as in "NAME mode", or the end of free text."""
        if not self._can_read(sentence := self._sentence(text, context)):
            return False
        best = self.reader.read(sentence, context)[0]
        if not address.is_marked:
            return best.is_example
        formats = {one.format for name, one in best.capability.parameters.items() if name in best.assignment.calls[0]}
        return "text" in formats and not address.request.endswith(('"', "'"))

    def _takes_paths(self, analysis: IntentAnalysis, paths: Sequence[str]) -> bool:
        taken = {
            item
            for intent in analysis.intents
            for name, value in intent.parameters.items()
            if (one := self._capabilities[intent.capability].parameters[name]).type == "path" and one.is_list
            for item in value
        }
        return taken.issuperset(paths)


def _check_length(text: str) -> None:
    if len(text) >= MAX_REQUEST:
        raise RouterError(
            f"a request must be under {MAX_REQUEST:,} characters, and this one has {len(text):,}",
            hint="put long text in a file and name the file, or put a glob in quotes",
        )


def _candidates(readings: Sequence[Reading], limit: int) -> list[Candidate]:
    return [Candidate(reading.capability.id, reading.share) for reading in readings[:limit]]


def _is_sure(intents: Sequence[Intent]) -> bool:
    return bool(intents) and not any(intent.doubts for intent in intents)


def _has_spaced_value(analysis: IntentAnalysis, argv: Sequence[str]) -> bool:
    values = [value for intent in analysis.intents for value in intent.parameters.values()]
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    return any(" " in argument and argument in items for argument in argv)


def _doubted(analysis: IntentAnalysis, doubt: str | None) -> IntentAnalysis:
    if doubt is None:
        return analysis
    if not analysis.intents:
        return replace(analysis, notes=(*analysis.notes, doubt))
    first, *others = analysis.intents
    return replace(analysis, intents=(replace(first, doubts=(doubt, *first.doubts)), *others))
