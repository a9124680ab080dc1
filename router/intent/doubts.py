"""Turns a clause's readings into its intents: the best one, what to ask about it, and what else to offer."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from router.core.context import Context
from router.core.types import Effect
from router.intent.analysis import Intent, Span
from router.intent.decision import PLAUSIBLE, Reading
from router.intent.features import Mood, Sentence
from router.intent.parameters.values import is_branch
from router.intent.pointers import NOTHING_NAMED, widens
from router.intent.reader import Reader
from router.intent.steps import Clause

OFFERED = 3
CLOSE_RIVAL = 0.2
"""As a share of the best reading's chance."""
MAX_NAMED = 3
MAX_SHOWN = 40
ORDER_FOR_CHANGE = 0.7
ORDER_FOR_READ = 0.05
"""With less chance than these that the words are an order, the router asks."""
REMARK = 0.9

QUESTION = "that sounds like a question about the action, not an order"
_RETRACTION = re.compile(r"(?i)\b(?:nvm|never ?mind|no,? wait|wait,? no|scratch that|not (?:now|yet))\b|算了")
_EXCEPTION = re.compile(
    r"(?i)(?:\b(?:except(?: for)?|excluding|but(?: not)?|(?:other|apart|aside) (?:than|from)) (?:the )?|除了 ?)$"
)
_EXCLUDING = re.compile(r"(?i)exclu|except|ignor|skip|leave out|keep|without")
NO_ORDER = "that doesn't sound like an order to run this now"


@dataclass
class Step:
    clause: Clause
    sentence: Sentence
    readings: list[Reading]
    is_alone: bool = True

    @property
    def best(self) -> Reading:
        return self.readings[0]

    @property
    def is_remark(self) -> bool:
        return self.best.capability.effect != Effect.SAFE and self.best.moods[Mood.REMARK] > REMARK

    @property
    def is_matched(self) -> bool:
        return self.best.is_plausible and not self.is_remark


def intents_of(step: Step, reader: Reader, personas: Mapping[str, str], context: Context) -> list[Intent]:
    best, *others = step.readings
    rivals = [one for one in others[:OFFERED] if one.share >= PLAUSIBLE * best.share and one.evidence]
    doubts = [*_of_wording(best, step.sentence), *_of_names(best, step.sentence, reader, personas, context)]
    doubts += _too_little(step)
    if not best.is_sure:
        is_close = rivals and rivals[0].share >= CLOSE_RIVAL * best.share
        if is_close or not doubts:
            doubts.append(f"it could also mean `{rivals[0].capability.id}`" if is_close else _weakness(best))
    offered = tuple(as_intent(one, step.sentence) for one in rivals if doubts)
    intent = replace(as_intent(best, step.sentence), doubts=tuple(dict.fromkeys(doubts)), alternatives=offered)
    return [replace(intent, parameters=call) for call in best.assignment.calls]


def as_intent(reading: Reading, sentence: Sentence) -> Intent:
    found = reading.assignment
    own = reading.capability.id, reading.confidence, sentence.text
    return Intent(*own, found.calls[0], found.spans, found.ignored, closest=found.closest)


def would_ignore(*phrases: str) -> str:
    shown = (each.strip("`") if len(each) <= MAX_SHOWN else f"{each[:MAX_SHOWN]}…" for each in phrases[:MAX_NAMED])
    return "this would ignore " + " and ".join(f"`{each}`" for each in shown) + " and more" * (len(phrases) > MAX_NAMED)


def mood_doubt(reading: Reading) -> str | None:
    if reading.is_order >= (ORDER_FOR_READ if reading.capability.effect == Effect.SAFE else ORDER_FOR_CHANGE):
        return None
    return QUESTION if reading.moods[Mood.QUESTION] > reading.moods[Mood.REMARK] else NO_ORDER


def _of_wording(reading: Reading, sentence: Sentence) -> Iterator[str]:
    yield from reading.assignment.problems
    if widens(reading, sentence):
        yield NOTHING_NAMED
    if reading.assignment.ignored:
        yield would_ignore(*reading.assignment.ignored)
    if not reading.capability.open_ended and (doubt := mood_doubt(reading)):
        yield doubt
    yield from _vetoes(reading, sentence)


def _too_little(step: Step) -> Iterator[str]:
    """One word changes nothing, unless it is an example, the capability's name, or one step of several."""
    own, text = step.best.capability, step.sentence.text
    words = [token for token in step.sentence.tokens if any(map(str.isalnum, token.text))]
    is_its_name = own.effect == Effect.WRITE and text.lower() in own.id.rpartition(".")[2].split("_")
    if own.effect != Effect.SAFE and len(words) == 1 and step.is_alone and not (step.best.is_example or is_its_name):
        yield f"`{words[0].text}` alone is too little to change anything on"


def _vetoes(reading: Reading, sentence: Sentence) -> Iterator[str]:
    """Words that turn a request into its opposite are too costly to leave to the model."""
    text, spans, parameters = sentence.text, reading.assignment.spans, reading.capability.parameters
    if reading.is_example:
        return
    if (taken_back := _RETRACTION.search(text)) and not _is_within(taken_back.start(), spans):
        yield NO_ORDER
    for span in spans:
        one = parameters.get(span.parameter)
        exception = _EXCEPTION.search(text, max(0, span.start - 30), span.start)
        is_plain = one and one.type != "boolean" and not one.choices and not _is_within(span.start - 2, spans)
        if exception and one and is_plain and not _EXCLUDING.search(f"{span.parameter} {one.description}"):
            yield would_ignore(text[exception.start() : span.end])


def _of_names(
    reading: Reading, sentence: Sentence, reader: Reader, personas: Mapping[str, str], context: Context
) -> Iterator[str]:
    place, spans = reader.index.places[reading.capability.id], reading.assignment.spans
    profile, namings = reader.index.profiles[place], reader.names.said_in(sentence.tokens)
    for naming in namings if not any(place in one.places for one in namings) else ():
        tokens = [sentence.tokens[number] for number in naming.tokens]
        is_used = _is_within(tokens[-1].start, spans) or all(profile.has_word(token.key) for token in tokens)
        if naming.is_binding and not is_used:
            yield would_ignore(sentence.text[tokens[0].start : tokens[-1].end])
    for span in spans:
        name, kind = sentence.text[span.start : span.end], profile.fields[span.parameter].format
        is_torn = kind in {"branch", "persona"} and name.casefold() in personas and is_branch(name, context)
        if is_torn and not any(token.key == kind for token in sentence.tokens):
            yield f"`{name}` is both a branch and a persona"


def _is_within(position: int, spans: Sequence[Span]) -> bool:
    return any(span.start <= position < span.end for span in spans)


def _weakness(reading: Reading) -> str:
    return "the match is weak" if reading.share < 0.8 or not reading.assignment.spans else "check the values"
