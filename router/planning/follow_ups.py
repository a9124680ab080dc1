"""Reads a request in the light of the last one: "again", "make that 4", "stage it", "no, I meant staging".

- A request that is sure and complete by itself is no follow-up.
- Every line is a turn, even a miss or a typed command. What reaches past the last turn says so, and asks.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice

from router.core.errors import RouterError
from router.core.secrets import texts_in
from router.core.types import Effect
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.features import Sentence
from router.intent.follow_ups import (
    CERTAIN,
    LIKELY,
    Same,
    bare_value,
    corrected,
    has_link,
    is_addition,
    is_again,
    is_closing,
    same_for,
    unpunctuated,
)
from router.intent.pointers import SHORT, pointer_in
from router.planning.amendments import (
    Amender,
    Fit,
    doubted,
    is_sure,
    lacks_value,
    with_closest_value,
    with_last_file,
    with_missing_values,
)
from router.planning.lessons import lesson_of
from router.planning.personas import parse_as
from router.planning.planner import Planner
from router.planning.resolver import RIVAL, Resolver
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
    own, planner = read(request, scope, persona), Planner(scope)
    if own.sentence is None:
        return own
    found = _FollowUps(planner, lambda text: read(text, scope, persona or own.persona)).read(own, own.sentence)
    intents = tuple(with_closest_value(one, planner) for one in found.intents)
    return replace(found, text=own.text, intents=intents, persona=own.persona or found.persona)


class _FollowUps:
    """Throughout, `own` is what some words mean by themselves."""

    def __init__(self, planner: Planner, read: Callable[[str], IntentAnalysis]) -> None:
        self._planner, self._read, self._model = planner, read, planner.scope.parser.reader.model

    def read(self, own: IntentAnalysis, sentence: Sentence) -> IntentAnalysis:
        same = same_for(sentence.text)
        if own.is_example and not same:
            return self._pointed(own) or own
        if is_closing(sentence.text):
            return IntentAnalysis(own.text, own.context, is_aside=True)
        if is_again(sentence.text):
            return self._again(own)
        if within := corrected(sentence, self._model):
            return self._correction(own, sentence, *within)
        return (same and self._same(own, same)) or self._follow_up(own, sentence) or self._unfollowed(own, sentence)

    @cached_property
    def _turns(self) -> list[Exchange]:
        """The latest first."""
        scope = self._planner.scope
        return list(scope.conversation.recent(scope.context.cwd)) if scope.conversation else []

    @cached_property
    def _repeatable(self) -> list[Exchange]:
        """The interactive shell repeats a request after a `cd`, too, and in a session that it has resumed."""
        scope = self._planner.scope
        if scope.session is None or scope.conversation is None:
            return self._turns
        return list(scope.conversation.recent(None)) or list(islice(recorded_exchanges(scope.session), 1))

    @property
    def _is_with_model(self) -> bool:
        """Then the words may be the next of that talk."""
        return any(one.asked_model for one in self._turns[:1])

    def _amenders(self, turns: Sequence[Exchange]) -> Iterator[Amender]:
        """For the last turn, and for earlier ones as long as those in between had no value to change."""
        known = self._planner.scope.catalog.capabilities
        for turn in turns:
            if turn.asked_model or any(step.capability not in known for step in turn.steps):
                return
            if turn.steps:
                yield Amender(turn, self._planner, is_last=turn is turns[0])
            if any(step.parameters or step.withheld for step in turn.steps):
                return

    def _amended(self, own: IntentAnalysis, amend: Callable[[Amender], list[Intent]]) -> IntentAnalysis | None:
        return next((_analysis(own, found) for found in map(amend, self._amenders(self._turns)) if found), None)

    def _pointed(self, own: IntentAnalysis, *, is_correction: bool = False) -> IntentAnalysis | None:
        resolver = Resolver.of(own, self._planner, is_correction=is_correction)
        return resolver.read(self._turns, self._read) if resolver else None

    def _again(self, own: IntentAnalysis) -> IntentAnalysis:
        turns = self._repeatable
        if turns and turns[0].asked_model:
            return own
        if turns and turns[0].is_typed:
            return _refused(own, "the last line was a command, and no request: type it again")
        last = next((one for one in turns if one.steps), None)
        if last and (line := next((step.command for step in last.steps if step.command), None)):
            return _refused(own, f"a line that was edited, or that a model wrote, is not repeated unsaved: {line}")
        if last is None or last.asked_model:
            return _refused(own, f"{NOTHING_BEFORE}, so there is nothing to repeat")
        return _analysis(own, Amender(last, self._planner, is_last=last is turns[0]).repeated())

    def _same(self, own: IntentAnalysis, same: Same) -> IntentAnalysis | None:
        if found := self._with_pointed_value(own, same.value, is_whole=True):
            return found
        amenders = list(self._amenders(self._repeatable))
        for amender in amenders:
            intents = amender.with_value(same.value, Fit.OWN_KIND, is_whole=True)
            if not (intents or same.is_offhand):
                # Any word fits some option, so in an older request it may only replace a text that was said.
                if amender is amenders[0] or " " in same.value:
                    intents = amender.with_words(same.value, own.text, is_whole=True)
                elif any(one.type == "string" for one in amender.said):
                    intents = amender.with_value(same.value, Fit.STATED_TEXT, is_whole=True)
            if intents:
                return _analysis(own, intents)
        if same.is_offhand or own.is_example or self._is_with_model:
            return None
        if not amenders:
            return _refused(own, f"{NOTHING_BEFORE}, so there is nothing to repeat")
        names = " or ".join(dict.fromkeys(f"`{step.capability}`" for step in amenders[0].exchange.steps))
        return _refused(own, f"`{same.value}` is no value that {names} takes: {SAY_IT_WHOLE}")

    def _with_pointed_value(self, own: IntentAnalysis, said: str, *, is_whole: bool = False) -> IntentAnalysis | None:
        """Where all that is new is a pointer, as in "same for the other file"."""
        resolver = Resolver.of_words(said, own, self._planner)
        if resolver is None or (amender := next(self._amenders(self._turns), None)) is None:
            return None
        found = resolver.place(self._turns, lambda value: amender.with_value(value, Fit.STATED_TEXT, is_whole=is_whole))
        return found or _refused(own, _unclear(said))

    def _follow_up(self, own: IntentAnalysis, sentence: Sentence) -> IntentAnalysis | None:
        text, said = sentence.text, bare_value(sentence.text)
        stands_alone = _stands_alone(own, sentence)
        if not stands_alone and (found := self._amended(own, lambda one: one.with_bare_value(text))):
            return found
        if not stands_alone and said != unpunctuated(text) and (found := self._with_pointed_value(own, said)):
            return found
        if (resolver := Resolver.of(own, self._planner)) and own.confidence >= RIVAL and own.follow_up < LIKELY:
            return resolver.read(self._turns, self._read)  # it has a verb of its own
        pointed = resolver.read(self._turns, self._read) if resolver else None
        if pointed and (is_sure(pointed.intents) or own.follow_up < LIKELY):
            return pointed
        if stands_alone:
            return self._completed(own, text)
        # Free text fits any words, so where they don't sound like a follow-up by themselves, the bar is high.
        least = LIKELY if own.follow_up >= LIKELY else CERTAIN
        # The reader has learnt openings such as "just", which `sentence` leaves out.
        amended = self._amended(own, lambda one: one.with_fragment(text if own.persona else own.text.strip(), least))
        if amended and (is_sure(amended.intents) or not pointed):
            return self._with_rival(amended, own)
        return pointed or self._completed(own, text)

    def _completed(self, own: IntentAnalysis, text: str) -> IntentAnalysis | None:
        """With what it lacks from the last call: for a read ("show the last 5 lines"), and for "copy b.txt too"."""
        if len(own.intents) != 1 or not (lacks_value(own.intents[0], self._planner) and self._turns):
            return None
        intents: tuple[Intent, ...] = own.intents
        last = self._turns[0]
        if self._is_read(intents[0]) or is_addition(text):
            intents = with_missing_values(intents, last, self._planner)
        intents = (with_last_file(intents[0], last, self._planner),)
        return None if intents == own.intents else replace(own, intents=intents)

    def _is_read(self, intent: Intent) -> bool:
        return self._planner.capability(intent.capability).effect == Effect.SAFE

    def _with_rival(self, amended: IntentAnalysis, own: IntentAnalysis) -> IntentAnalysis:
        """Words that may be a request of their own get that as a second choice."""
        first, *others = amended.intents
        if not own.intents or own.intents[0].capability == first.capability or own.confidence < RIVAL:
            return amended
        (rival,) = with_missing_values(own.intents[:1], self._turns[0], self._planner)
        is_idle = self._is_read(first) and lacks_value(rival, self._planner)
        if is_sure(amended.intents) and (own.follow_up >= LIKELY or is_idle):
            return amended
        first = replace(first, alternatives=(*first.alternatives, rival))
        return replace(amended, intents=tuple(doubted([first, *others], f"it could also mean `{rival.capability}`")))

    def _unfollowed(self, own: IntentAnalysis, sentence: Sentence) -> IntentAnalysis:
        """It stays as it was read, unless it is plainly a follow-up that has nothing to follow."""
        if self._is_with_model:
            return own
        pointer = None if own.intents or own.notes or len(sentence.tokens) > SHORT else pointer_in(sentence)
        if pointer and pointer.end >= len(unpunctuated(sentence.text)):
            return replace(own, notes=(_unclear(sentence.text[pointer.start : pointer.end]),))
        if own.follow_up < CERTAIN or len(own.intents) > 1 or not has_link(sentence, self._model):
            return own
        if (same_for(sentence.text) and is_sure(own.intents)) or (own.confidence >= RIVAL and not own.parameters):
            return own
        reason = "it doesn't fit the last request" if self._turns else NOTHING_BEFORE
        doubt = f"that sounds like a follow-up, but {reason}"
        if own.confidence >= LIKELY:
            return replace(own, intents=tuple(doubted(own.intents, doubt)))
        return _refused(own, f"{doubt}: {SAY_IT_WHOLE}")

    def _correction(self, whole: IntentAnalysis, sentence: Sentence, start: int, end: int) -> IntentAnalysis:
        """What is meant stands from `start` to `end`, within a frame such as "no, I meant …"."""
        if self._is_frame_a_value(whole, sentence, start, end):
            return whole
        scope, meant = self._planner.scope, sentence.text[start:end]
        # One word is more likely the last request's value than what a persona makes of a bare word.
        own = self._read(meant) if " " in meant else scope.parser.parse(meant, scope.context)
        if " " in meant and _stands_alone(whole, sentence) and not is_sure(own.intents):
            own = whole
        if not self._turns:
            is_request = own.follow_up < LIKELY and (is_sure(own.intents) or " " in meant)
            is_request = is_request and (own.confidence >= RIVAL or bool(own.notes))
            return own if is_request else _refused(whole, f"{NOTHING_BEFORE}, so there is nothing to correct")
        last, found = self._turns[0], self._corrected(own, meant, sentence.text)
        found = self._retyped(own, meant, found) or found
        if found is None and not (own.intents or own.notes or last.asked_model) and last.steps:
            found = _refused(whole, f"“{meant}” fits neither the last request nor a new one: {SAY_IT_WHOLE}")
        lesson = lesson_of(last, own.intents, scope) if found is None and is_sure(own.intents) else None
        found = found or replace(own, intents=with_missing_values(own.intents, last, self._planner))
        return replace(found, notes=(*self._already_run(last, found.intents), *found.notes), lesson=lesson)

    def _corrected(self, own: IntentAnalysis, meant: str, framed: str) -> IntentAnalysis | None:
        """None if what is meant is a request of its own."""
        said = bare_value(meant)
        stands_alone = own.sentence is not None and _stands_alone(own, own.sentence)
        if found := self._with_pointed_value(own, said):
            return found
        least = Fit.STATED_KIND if stands_alone else Fit.OWN_KIND
        if found := self._amended(own, lambda one: one.with_value(said, least)):
            return found
        pointed = self._pointed(own, is_correction=True)
        is_prohibition = bool(own.notes) and not own.intents
        if stands_alone or is_prohibition or (pointed and is_sure(pointed.intents)):
            return pointed
        amended = self._amended(own, lambda one: one.with_words(said, framed, Fit.STATED_TEXT))
        if amended and said.isalpha() and (verb := self._other_verb(said)):
            doubts = (f"`{said}` could also be a value",)
            return _analysis(own, [replace(verb, doubts=doubts, alternatives=amended.intents[:1])])
        if amended is None or own.sentence is None or len(own.sentence.tokens) == 1 or _is_one_value(own.sentence):
            return amended or pointed
        is_request = own.confidence >= RIVAL and own.follow_up < LIKELY
        if is_request or (own.intents and not is_sure(amended.intents)):
            return pointed
        return amended

    def _retyped(self, own: IntentAnalysis, meant: str, found: IntentAnalysis | None) -> IntentAnalysis | None:
        """Where all that was said is free text, words with no sure reading are first of all that text anew."""
        rivals, amender = (found or own).intents, next(self._amenders(self._turns[:1]), None)
        if amender is None or [one.format for one in amender.said] != ["text"] or " " not in meant:
            return None
        if is_sure(rivals) or (own.notes and not own.intents):  # the second is a prohibition
            return None
        if not (intents := amender.with_value(bare_value(meant), Fit.STATED_TEXT)):
            return None
        first, *later = intents
        offered = [one for rival in rivals[:1] for one in (rival, *rival.alternatives)]
        others = [one for one in offered if (one.capability, one.parameters) != (first.capability, first.parameters)]
        return _analysis(
            own, doubted([replace(first, alternatives=tuple(others)), *later], "this may not be the new text")
        )

    def _other_verb(self, word: str) -> Intent | None:
        """After a copy, "I meant move" is the same call to the capability beside it that has this name."""
        last, known = self._turns[0], self._planner.scope.catalog.capabilities
        for step in last.steps[:1]:
            other = known.get(f"{step.capability.rpartition('.')[0]}.{word.lower()}")
            if other and other.id != step.capability and step.parameters.keys() <= other.parameters.keys():
                with suppress(RouterError):
                    return self._planner.intent(other.id, step.parameters)
        return None

    def _is_frame_a_value(self, whole: IntentAnalysis, sentence: Sentence, start: int, end: int) -> bool:
        """As "instead" is, in "commit with message use tabs instead"."""
        spans = [(sentence.text.find(one.text), span) for one in whole.intents for span in one.spans]
        if not spans or whole.follow_up >= LIKELY or any(offset + span.start < start for offset, span in spans):
            return False
        offset, last = spans[-1]
        parameter = self._planner.capability(whole.intents[-1].capability).parameters.get(last.parameter)
        is_text = parameter is not None and parameter.format == "text" and sentence.text[offset + last.start].isalnum()
        return offset + last.end > end + 1 or (is_text and start == 0)

    def _already_run(self, last: Exchange, meant: Sequence[Intent]) -> Iterator[str]:
        ran = dict.fromkeys(one.capability for one in last.steps if one.exit_code == 0 and one.effect != Effect.SAFE)
        known, now = self._planner.scope.catalog.capabilities, {one.capability for one in meant}
        is_undo = any(undo.skip for name in now if name in known for undo in known[name].undo)
        if (left := [f"`{name}`" for name in ran if name in known and known[name].amend not in now]) and not is_undo:
            yield f"{' and '.join(left)} already ran, and a correction doesn't take that back: see `undo that`"


def _stands_alone(own: IntentAnalysis, sentence: Sentence) -> bool:
    """By itself "now a.txt" is sure to show a.txt, but only for want of a verb."""
    said = bare_value(sentence.text)
    is_verbless = said != unpunctuated(sentence.text) and said in texts_in(own.parameters)
    return is_sure(own.intents) and own.follow_up < LIKELY and not is_verbless


def _is_one_value(sentence: Sentence) -> bool:
    return any((one.start, one.end) == (0, len(sentence.text)) for one in sentence.values)


def _unclear(said: str) -> str:
    return f"it isn't clear what “{said}” means: name it"


def _analysis(own: IntentAnalysis, intents: Sequence[Intent]) -> IntentAnalysis:
    candidates = (Candidate(intents[0].capability, intents[0].confidence),)
    return IntentAnalysis(own.text, own.context, tuple(intents), candidates)


def _refused(own: IntentAnalysis, note: str) -> IntentAnalysis:
    """It is no turn, so another try still follows the same request."""
    return IntentAnalysis(own.text, own.context, notes=(note,), is_aside=True)
