"""Reads a request in the light of those before it: "again", "make that 4", "stage it", "no, I meant staging"."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from router.core.types import Effect, Status
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.features import Sentence
from router.intent.follow_ups import (
    CERTAIN,
    LIKELY,
    UNLIKELY,
    Same,
    corrected,
    has_link,
    is_again,
    same_for,
    unpunctuated,
)
from router.intent.pointers import SHORT, Pointer, is_in_example, pointer_in
from router.planning.amendments import Amender, Fit
from router.planning.lessons import lesson_of
from router.planning.personas import parse_as
from router.planning.planner import Planner
from router.planning.referents import RIVAL, Substitution, has_room, referent_of
from router.planning.scope import Scope
from router.store.conversation import Exchange, recorded_exchanges

NOTHING_BEFORE = "nothing has run here lately"
SAY_IT_WHOLE = "say the whole request"

Read = Callable[[str | Sequence[str], Scope, str | None], IntentAnalysis]
"""Reads a request as if it were the first."""


def read_in_conversation(
    request: str | Sequence[str], scope: Scope, persona: str | None = None, read: Read = parse_as
) -> IntentAnalysis:
    """`persona` is the one that `--as` gives. By default only the tools that are known already are read."""
    own = read(request, scope, persona)
    if own.sentence is None:
        return own
    analysis = _FollowUps(scope, lambda text: read(text, scope, persona or own.persona)).read(own, own.sentence)
    return own if analysis is own else replace(analysis, text=own.text, persona=own.persona or analysis.persona)


class _FollowUps:
    """For a request that plainly stands alone, no file is read and no network is run."""

    def __init__(self, scope: Scope, read: Callable[[str], IntentAnalysis]) -> None:
        self._read, self._planner = read, Planner(scope)
        self._reader = self._scope.parser.reader
        self._frame = ("", "")
        """The words before and after what a correction means."""

    @property
    def _scope(self) -> Scope:
        return self._planner.scope  # reading a part of the request may list more tools

    def read(self, own: IntentAnalysis, sentence: Sentence) -> IntentAnalysis:
        if own.is_example and not same_for(sentence.text):
            return (self._follow_up(own) if self._pointer(own, sentence) else None) or own
        if is_again(sentence.text):
            return self._again(own)
        if within := corrected(sentence, self._reader.model):
            return self._correction(own, sentence, *within)
        return self._follow_up(own) or self._unfollowed(own, sentence)

    @cached_property
    def _recent(self) -> list[Exchange]:
        return self._exchanges(self._scope.context.cwd)

    @cached_property
    def _repeatable(self) -> list[Exchange]:
        """The interactive shell repeats a request after a `cd`, too, and in a session that it has resumed."""
        if (session := self._scope.session) is None:
            return self._recent
        return self._exchanges(None) or list(islice(recorded_exchanges(session), 1))

    @property
    def _is_with_model(self) -> bool:
        """Then the words may be the next of that talk."""
        return any(one.asked_model for one in self._recent[:1])

    def _exchanges(self, cwd: Path | None) -> list[Exchange]:
        return list(self._scope.conversation.recent(cwd)) if self._scope.conversation else []

    def _amenders(self, exchanges: Sequence[Exchange]) -> Iterator[Amender]:
        """For the last request with a reading and, if that was left unsettled, for the last that was settled."""
        read = [one for one in exchanges if one.steps]
        settled = [one for one in read if one.status != Status.UNSURE]
        for exchange in read[:1] if read[:1] == settled[:1] else [*settled[:1], *read[:1]]:
            is_known = all(step.capability in self._scope.catalog.capabilities for step in exchange.steps)
            if is_known and not exchange.asked_model:
                yield Amender(exchange, self._planner)

    def _again(self, own: IntentAnalysis) -> IntentAnalysis:
        last = next((one for one in self._repeatable if one.has_run), None)
        if last and (line := next((step.command for step in last.steps if step.command), None)):
            return _refused(own, f"a line that was edited, or that a model wrote, is not repeated unsaved: {line}")
        if last is None:
            return _refused(own, f"{NOTHING_BEFORE}, so there is nothing to repeat")
        return own if last.asked_model else _analysis(own, Amender(last, self._planner).repeated())

    def _follow_up(self, own: IntentAnalysis, *, is_known: bool = False) -> IntentAnalysis | None:
        """`is_known` says that it stood in a correction's frame."""
        if own.sentence is None:
            return None
        if not (pointer := self._pointer(own, own.sentence)):
            return self._amended(own, is_known)
        if pointer.is_other or _is_bare(pointer, own.sentence):
            pointed = self._pointed(own, own.sentence, pointer, is_known, may_amend=True)
            if pointed or not (own.follow_up >= LIKELY or is_known or same_for(own.sentence.text)):
                return pointed
            return None if self._is_with_model else _refused(own, _unclear(pointer, own.sentence))
        # "Make it 4" changes a value, and "stage it" lacks one.
        both = [self._pointed(own, own.sentence, pointer, is_known), self._amended(own, is_known)]
        is_object = own.follow_up < LIKELY or pointer.end >= len(unpunctuated(own.sentence.text))
        found = [one for one in (both if is_object else both[::-1]) if one]
        return min(found, key=lambda one: not _is_sure(one.intents), default=None)

    def _pointer(self, own: IntentAnalysis, sentence: Sentence) -> Pointer | None:
        """One that looks back beyond this request. In "find the logs and delete them" it doesn't."""
        capabilities = self._scope.catalog.capabilities
        capability = capabilities.get(own.intents[0].capability) if own.intents else None
        pointer = pointer_in(sentence, capability)
        if pointer is None or (own.is_example and capability and is_in_example(pointer, sentence, capability)):
            return None
        if any(one.end <= pointer.start and not one.is_plain_word for one in sentence.values):
            return None
        for intent in own.intents:
            if (start := sentence.text.find(intent.text)) < 0 or intent.capability not in capabilities:
                continue
            if any(start + span.start <= pointer.start < start + span.end for span in intent.spans):
                is_text = any(one.format == "text" for one in capabilities[intent.capability].parameters.values())
                return None if is_text and _stands_alone(own) else pointer
            if start + len(intent.text) <= pointer.start and (intent.spans or capabilities[intent.capability].finds):
                return None
        return pointer

    def _pointed(
        self, own: IntentAnalysis, sentence: Sentence, pointer: Pointer, is_known: bool, *, may_amend: bool = False
    ) -> IntentAnalysis | None:
        if (referent := referent_of(pointer, self._scope)) is None:
            return None
        said = sentence.text[pointer.start : pointer.end]
        clauses = [one for one in own.intents if 0 <= pointer.start - sentence.text.find(one.text) < len(one.text)]
        before = None if may_amend else next((one for one in clauses if said in one.text), None)
        if before and before.confidence >= RIVAL:
            capability = self._planner.capability(before.capability)
            # "Delete it" may turn out to be about a branch, but "undo it" must not come to discard a file.
            may_turn = any(one.must_be_given and one.format != "text" for one in capability.parameters.values())
            may_turn = may_turn or (bool(before.doubts) and bool(capability.parameters))
            if not (may_turn or has_room(capability, before, pointer, referent)):
                return None

        def read(text: str) -> IntentAnalysis:
            plain = self._read(text)
            return (self._amended(plain, is_known or own.follow_up >= LIKELY) if may_amend else None) or plain

        return Substitution(sentence.text, pointer, referent, self._planner).read(own, before, read)

    def _amended(self, own: IntentAnalysis, is_known: bool) -> IntentAnalysis | None:
        if own.sentence is None:
            return None
        if (same := same_for(own.sentence.text)) and (repeated := self._same(own, same)):
            return repeated
        is_worded = own.confidence >= RIVAL and own.follow_up < UNLIKELY and own.sentence.text.count(" ") > 1
        if (is_worded or _stands_alone(own)) and not is_known:
            return None
        for amender in self._amenders(self._recent):
            if intents := (self._corrected if is_known else self._continued)(amender, own, own.sentence):
                return _analysis(own, intents)
        return None

    def _same(self, own: IntentAnalysis, same: Same) -> IntentAnalysis | None:
        amenders = list(self._amenders(self._repeatable))
        for amender in amenders:
            intents = amender.with_value(same.value, Fit.OWN_KIND, is_whole=True)
            if not (intents or same.is_offhand):
                marked = amender.with_fragment(own.text, is_known=True, is_whole=True)
                bare = amender.with_value(same.value, Fit.ANY_TEXT, is_whole=True)
                is_one_value = len(self._reader.sentence(same.value, self._scope.context).tokens) == 1
                intents = bare if is_one_value and _is_sure(bare) else marked or bare
            if intents:
                return _analysis(own, intents)
        if same.is_offhand or own.is_example or self._is_with_model:
            return None
        if not amenders:
            return _refused(own, f"{NOTHING_BEFORE}, so there is nothing to repeat")
        names = " or ".join(dict.fromkeys(f"`{step.capability}`" for step in amenders[0].exchange.steps))
        return _refused(own, f"`{same.value}` is no value that {names} takes: {SAY_IT_WHOLE}")

    def _continued(self, amender: Amender, own: IntentAnalysis, sentence: Sentence) -> list[Intent]:
        if intents := amender.with_value(said := unpunctuated(sentence.text), Fit.STATED_KIND):
            doubt = f"`{said}` alone is too little to change anything on"
            return _doubted(intents, doubt) if self._changes(intents) else intents
        # The reader has learnt openings such as "just", which the request's own reading leaves out.
        intents = amender.with_fragment(sentence.text if own.persona else own.text.strip())
        rival = own.primary_intent
        if not intents and own.confidence < RIVAL and not own.notes and has_link(sentence, self._reader.model):
            # "Since last week" is no request at all, whatever it sounds like. Only a read is worth the guess.
            intents = amender.with_fragment(sentence.text, is_known=True)
            return intents if _is_sure(intents) and not self._changes(intents) else []
        if intents and self._is_new_request(own, sentence, intents):
            return []
        if intents and (target := self._new_target(amender, intents)):
            return _doubted(intents, f"`{target}` exists, and may not be meant as the target")
        if not intents or rival is None or rival.capability == intents[0].capability or rival.confidence < RIVAL:
            return intents
        if own.follow_up >= LIKELY and _is_sure(intents):
            return intents
        if _is_sure(own.intents) or (own.follow_up < LIKELY <= rival.confidence and not _is_sure(intents)):
            return []
        first, *others = _doubted(intents, f"it could also mean `{rival.capability}`")
        return [replace(first, alternatives=(*first.alternatives, rival)), *others]

    def _is_new_request(self, own: IntentAnalysis, sentence: Sentence, amended: Sequence[Intent]) -> bool:
        """Free text fits any words, so a whole sentence that may be about something else is not taken for a value."""
        if own.primary_intent:
            is_other = own.primary_intent.capability != amended[0].capability
        else:
            is_other = self._changes(amended) and not _is_sure(amended)
        return is_other and len(sentence.tokens) >= SHORT and own.follow_up < CERTAIN

    def _new_target(self, amender: Amender, amended: Sequence[Intent]) -> str | None:
        """An existing file that a change gains as its second path. "b.txt too" after a copy names another source."""
        earlier = [value for step in amender.exchange.steps for value in step.parameters.values()]
        for intent in filter(lambda one: self._changes([one]), amended):
            parameters = self._planner.capability(intent.capability).parameters
            for name in [name for name, one in parameters.items() if one.type == "path"][1:]:
                value = intent.parameters.get(name)
                if isinstance(value, str) and value not in earlier and os.path.isfile(self._scope.context.cwd / value):
                    return value
        return None

    def _changes(self, intents: Sequence[Intent]) -> bool:
        return any(self._planner.capability(one.capability).effect != Effect.SAFE for one in intents)

    def _corrected(self, amender: Amender, own: IntentAnalysis, sentence: Sentence) -> list[Intent]:
        said = unpunctuated(sentence.text)
        if exact := amender.with_value(said, Fit.OWN_KIND if not _stands_alone(own) else Fit.STATED_KIND):
            return exact
        if _stands_alone(own) or (not own.intents and own.notes):  # the latter is understood, as "don't" is
            return []
        marked = amender.with_fragment(sentence.text.join(self._frame), is_known=True)
        if " " not in said or len(sentence.tokens) == 1:
            bare = amender.with_value(said, Fit.STATED_TEXT)
            # The reader must agree that the word is a value, which "stop" in "no, stop" is not.
            return (bare if marked else _doubted(bare, f"`{said}` may not be a value")) or marked
        is_request = own.confidence >= RIVAL and own.follow_up < LIKELY
        return [] if is_request or (own.intents and any(one.ignored for one in marked)) else marked

    def _correction(self, own: IntentAnalysis, sentence: Sentence, start: int, end: int) -> IntentAnalysis:
        self._frame, meant = (sentence.text[:start], sentence.text[end:]), sentence.text[start:end]
        spans = [(sentence.text.find(one.text), span) for one in own.intents for span in one.spans]
        is_whole = own.follow_up < LIKELY and all(offset + span.start >= start for offset, span in spans)
        if is_whole and (any(offset + span.end > end + 1 for offset, span in spans) or self._ends_in_text(own, start)):
            return own  # as in "commit with message use tabs instead"
        # One word is more likely the last request's value than what a persona makes of a bare word.
        plain = self._read(meant) if " " in meant else self._scope.parser.parse(meant, self._scope.context)
        last = next(iter(self._recent), None)
        if is_whole and " " in meant and _is_sure(own.intents) and not _is_sure(plain.intents):
            plain = own
        if last is None:
            is_request = plain.follow_up < LIKELY and (_is_sure(plain.intents) or " " in meant)
            is_request = is_request and (plain.confidence >= RIVAL or bool(plain.notes))
            return plain if is_request else _refused(own, f"{NOTHING_BEFORE}, so there is nothing to correct")
        analysis = self._follow_up(plain, is_known=True) or plain
        if analysis is plain and not (plain.intents or plain.notes or last.asked_model) and last.steps:
            analysis = _refused(own, f"“{meant}” fits neither the last request nor a new one: {SAY_IT_WHOLE}")
        elif analysis is not plain and analysis.intents and not last.steps:
            analysis = _analysis(analysis, _doubted(analysis.intents, "the last request was not understood"))
        lesson = lesson_of(last, plain.intents, self._scope) if analysis is plain and _is_sure(plain.intents) else None
        notes = () if meant.lower().startswith("undo") else self._already_run(last)
        return replace(analysis, notes=(*notes, *analysis.notes), lesson=lesson)

    def _ends_in_text(self, own: IntentAnalysis, start: int) -> bool:
        """With no opening frame, a closing word may belong to free text."""
        last = own.intents[-1] if own.intents and not start else None
        if last is None or not last.spans:
            return False
        parameter = self._planner.capability(last.capability).parameters.get(last.spans[-1].parameter)
        return parameter is not None and parameter.format == "text" and last.text[last.spans[-1].start].isalnum()

    def _already_run(self, last: Exchange) -> Iterator[str]:
        ran = dict.fromkeys(one.capability for one in last.steps if one.exit_code == 0 and one.effect != Effect.SAFE)
        if ran:
            names = " and ".join(f"`{name}`" for name in ran)
            yield f"{names} already ran, and a correction doesn't take that back: see `undo that`"

    def _unfollowed(self, own: IntentAnalysis, sentence: Sentence) -> IntentAnalysis:
        """It stays as it was read, unless it is plainly a follow-up that has nothing to follow."""
        pointer = None if own.intents or own.notes or len(sentence.tokens) > SHORT else pointer_in(sentence)
        if pointer and pointer.end >= len(unpunctuated(sentence.text)) and not self._is_with_model:
            return replace(own, notes=(_unclear(pointer, sentence),))
        if own.follow_up < CERTAIN or len(own.intents) > 1 or not has_link(sentence, self._reader.model):
            return own
        is_offhand = bool(same_for(sentence.text)) and _is_sure(own.intents)
        if is_offhand or (own.confidence >= RIVAL and not own.parameters) or self._is_with_model:
            return own
        reason = "it doesn't fit the last request" if any(one.steps for one in self._recent) else NOTHING_BEFORE
        doubt = f"that sounds like a follow-up, but {reason}"
        if own.confidence >= LIKELY:
            return replace(own, intents=tuple(_doubted(own.intents, doubt)))
        return _refused(own, f"{doubt}: {SAY_IT_WHOLE}")


def _is_sure(intents: Sequence[Intent]) -> bool:
    return bool(intents) and not any(intent.doubts for intent in intents)


def _stands_alone(own: IntentAnalysis) -> bool:
    return _is_sure(own.intents) and own.follow_up < LIKELY


def _is_bare(pointer: Pointer, sentence: Sentence) -> bool:
    """The pointer is all that is new, as in "same for them"."""
    same = same_for(sentence.text)
    return (same.value if same else unpunctuated(sentence.text)) == sentence.text[pointer.start : pointer.end]


def _unclear(pointer: Pointer, sentence: Sentence) -> str:
    return f"it isn't clear what “{sentence.text[pointer.start : pointer.end]}” means: name it"


def _doubted(intents: Sequence[Intent], doubt: str) -> list[Intent]:
    return [replace(one, doubts=(doubt, *one.doubts)) for one in intents[:1]] + list(intents[1:])


def _analysis(own: IntentAnalysis, intents: Sequence[Intent]) -> IntentAnalysis:
    candidates = (Candidate(intents[0].capability, intents[0].confidence),)
    return IntentAnalysis(own.text, own.context, tuple(intents), candidates)


def _refused(own: IntentAnalysis, note: str) -> IntentAnalysis:
    return IntentAnalysis(own.text, own.context, notes=(note,))
