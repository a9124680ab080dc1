"""From a request to its intents."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from router.catalog.definitions import Capability, Persona
from router.core.context import Context
from router.core.errors import RouterError
from router.intent import arguments
from router.intent.addressing import Address, Addresses
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.clause import Clause
from router.intent.parameters.values import exists, is_branch
from router.intent.passage import Passage
from router.intent.reader import Reader
from router.intent.reading import Reading
from router.intent.scoring import Encoder, Progress, Scorer
from router.intent.steps import divide
from router.intent.verdict import intent_of
from router.intent.vocabulary import Vocabulary
from router.intent.wording import listed, stem

MAX_REQUEST = 10_000
CANDIDATES = 5


class Parser:
    """Safe to share between threads."""

    def __init__(
        self,
        capabilities: Sequence[Capability],
        personas: Sequence[Persona] = (),
        encoder: Encoder | None = None,
        cache: Path | None = None,
        progress: Progress | None = None,
    ) -> None:
        self._scorer = Scorer(capabilities, encoder, cache, progress)
        self._addresses = Addresses(personas)
        self._vocabulary = Vocabulary(capabilities, self._scorer.mend, encoder)
        self._reader = Reader(self._scorer, self._vocabulary, self._addresses.nicknames, encoder)

    def parse(self, request: str | Sequence[str], context: Context) -> IntentAnalysis:
        """`request` is a sentence, or the arguments of a command line."""
        _check_length(request if isinstance(request, str) else " ".join(request))
        if isinstance(request, str):
            return self._parse_sentence(request, context)
        analysis = self._parse_arguments(request, context)
        if (glob := arguments.expansion(request, context)) and not self._takes_paths(analysis, glob.paths):
            return _doubted(self._parse_arguments(glob.restored, context), glob.doubt)
        return analysis

    def shortlist(self, text: str, context: Context, limit: int) -> list[Candidate]:
        """The likeliest capabilities for a text taken as one clause."""
        return _candidates(self._reader.read(Clause.of(text[:MAX_REQUEST], context), context, limit), limit)

    def ranking(self, text: str, limit: int) -> list[str]:
        """The same by the scorer alone, which is several times as quick, since it fills no values."""
        return [match.capability for match in self._scorer.rank(text[:MAX_REQUEST], limit=limit)]

    def fill(self, capability: str, text: str, context: Context) -> Intent:
        """The intent once the user has picked a capability. Only a value that can't be used leaves a doubt."""
        clause = Clause.of(self._address(text.strip(), context).request, context)
        reading = self._reader.with_last_words(self._reader.fill(capability, clause.core, context), clause, context)
        return replace(reading.as_intent(), confidence=1.0, doubts=reading.filling.problems)

    def addressee(self, text: str, context: Context) -> str | None:
        """The persona that a text calls by name."""
        return self._address(text[:MAX_REQUEST].strip(), context).persona

    def nearest_example(self, capability: str, text: str) -> str | None:
        return self._scorer.nearest_example(capability, text)

    def _parse_arguments(self, argv: Sequence[str], context: Context) -> IntentAnalysis:
        plain = " ".join(argv)
        if len(argv) > 1 and self._address(plain, context).request == argv[-1]:
            return self._parse_sentence(plain, context)
        analysis = self._parse_sentence(arguments.sentence(argv, context), context)
        if analysis.text != plain and not _is_sure(analysis) and not _has_spaced_value(analysis, argv):
            unquoted = self._parse_sentence(plain, context)
            return unquoted if _is_sure(unquoted) else analysis
        return analysis

    def _parse_sentence(self, text: str, context: Context) -> IntentAnalysis:
        address = self._address(text.strip(), context)
        if not address.request or not self._vocabulary.profiles:
            return IntentAnalysis(text, context)
        division = divide(Passage(self._reader, Clause.of(address.request, context), context))
        analysis = IntentAnalysis(
            text,
            context,
            tuple(intent_of(step, self._reader, context) for step in division.steps),
            tuple(_candidates(division.first, CANDIDATES)),
            address.persona,
            tuple(filter(None, (address.note, *division.notes))),
        )
        is_example = any(address.request in each.profile.capability.examples for each in division.first)
        return _doubted(analysis, address.doubt or (None if is_example else arguments.dangling_arrow(address.request)))

    def _address(self, text: str, context: Context) -> Address:
        def is_ordinary(word: str) -> bool:
            root = stem(word.casefold())
            known = root in self._vocabulary.spread or root in listed("filler")
            return known or exists(word, context) or is_branch(word, context)

        address = self._addresses.find(text, is_ordinary)
        if address.is_last and self._ends_in_text(address.request, context):
            return Address(text)
        # In "NAME mode", the name is a value and addresses nobody.
        if not address.is_marked and self._reader.is_example(Clause.of(text, context), context):
            return Address(text)
        return address

    def _ends_in_text(self, text: str, context: Context) -> bool:
        return bool(self._reader.read(Clause.of(text, context), context)[0].swallowed)

    def _takes_paths(self, analysis: IntentAnalysis, paths: Sequence[str]) -> bool:
        taken = {
            item
            for intent in analysis.intents
            for name, value in intent.parameters.items()
            if self._vocabulary.profiles[intent.capability].capability.parameters[name].type == "path"
            for item in (value if isinstance(value, list) else [value])
        }
        return taken.issuperset(paths)


def _check_length(text: str) -> None:
    if len(text) >= MAX_REQUEST:
        raise RouterError(
            f"a request must be under {MAX_REQUEST:,} characters, and this one has {len(text):,}",
            hint="put long text in a file and name the file, or put a glob in quotes",
        )


def _candidates(readings: Sequence[Reading], limit: int) -> list[Candidate]:
    return [Candidate(reading.capability, reading.confidence) for reading in readings[:limit]]


def _is_sure(analysis: IntentAnalysis) -> bool:
    return bool(analysis.intents) and not any(intent.doubts for intent in analysis.intents)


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
