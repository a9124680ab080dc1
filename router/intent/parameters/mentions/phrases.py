"""Names and free text: spans that could be any words."""

import re
from collections.abc import Iterator
from itertools import islice

from router.intent.parameters import codes
from router.intent.parameters.lexicon import ARTICLES, COPULAS, FUNCTION_WORDS, PREPOSITIONS
from router.intent.parameters.sentence import (
    FUNCTION,
    NEW,
    PUNCTUATION,
    SLIP,
    UNEXPLAINED,
    WORDING,
    Mention,
    Reading,
    Sentence,
)
from router.intent.parameters.slots import Slot

MAX_NAME_TOKENS = 7
MAX_PLAIN_WORDS = 3
MAX_PHRASES = 150
MAX_STARTS = 8
MAX_ENDS = 4

_INSIDE_NAMES = {"of", "the", "and", "to", "for", "in", "on", "at", "&", ",", ".", ":"}
_ALONE = {"quoted", "url", "email", "date", "time", "glob"}
_TOPICAL = {"about", "for", "on", "that", "as", "with", "say", "regarding", "up", "to", ","}
_HAN_RUNS = tuple(map(re.compile, (f"{NEW}+", f"[{NEW}{SLIP}]+", f"[{NEW}{SLIP}]+(?:[^-][{NEW}{SLIP}]+)+")))
_OPERAND = r"[\w.()]{1,12}"
_FORMULA = re.compile(rf"(?<![\w.(])-?{_OPERAND}(?: ?(?:\*\*|[-+*/^]) ?{_OPERAND}){{1,20}}(?<!\.)")


def spoken(sentence: Sentence, first: int, last: int) -> str:
    """The span as typed, less its quotes or a possessive."""
    value = sentence.tokens[first].value
    if last - first == 1 and value and value.kind == "quoted":
        return str(value.value)
    said = sentence.said(first, last)
    return said[:-2] if said.endswith(("'s", "’s")) and said[0].isupper() else said


def shape_of(sentence: Sentence, first: int, last: int) -> tuple[str, ...]:
    capitals, final = sentence.capitals, sentence.tokens[last - 1]
    case = "capital" if capitals[first] and capitals[last - 1] else "mixed" if any(capitals[first:last]) else "lower"
    tags = [f"case:{case}", f"length:{min(last - first, 4)}"]
    if last - first == 1 and final.value:
        tags.append(f"kind:{final.kind}{' weak' * final.value.weak}")
    elif case == "lower":
        tags += [f"ending:{ending}" for ending in ("ing", "ed", "ly", "s") if final.plain.endswith(ending)]
        tags += [f"opening:{ending}" for ending in ("ing", "ed") if sentence.plains[first].endswith(ending)]
    if first and capitals[first] and capitals[first - 1]:
        tags.append("cuts a name:left")
    if last < len(capitals) and capitals[last - 1] and capitals[last]:
        tags.append("cuts a name:right")
    if _continues_name(sentence, first, -1) or _continues_name(sentence, last - 1, 1):
        tags.append("cuts a name:of")
    if not capitals[first] and sentence.tokens[first].is_verb:
        tags.append("verb:opens the sentence" if first <= sentence.first else "verb:first")
    if not capitals[last - 1] and final.is_verb and last - first > 1:
        tags.append("verb:last")
    return tuple(tags)


def _continues_name(sentence: Sentence, edge: int, step: int) -> bool:
    beyond = edge + 2 * step
    is_inside = 0 <= beyond < len(sentence.tokens) and sentence.plains[edge + step] == "of"
    return is_inside and sentence.capitals[edge] and sentence.capitals[beyond]


def phrases(slot: Slot, reading: Reading) -> Iterator[Mention]:
    classes, capitals = reading.classes, reading.sentence.capitals
    for mention in reading.sentence.once(_short_phrases):
        first, last = mention.first, mention.last
        if last - first < 3 or capitals[first] or not UNEXPLAINED.isdisjoint(classes[first:last]):
            yield codes.coded(mention, slot)
    yield from han_phrases(reading)
    yield from _passages(slot, reading)
    if slot.concept == "query" and not slot.cues and reading.tokens:
        yield Mention(0, len(classes), reading.sentence.text.strip(), ("whole",))


def _short_phrases(sentence: Sentence) -> list[Mention]:
    found: list[Mention] = []
    for first, token in enumerate(sentence.tokens):
        if len(found) >= MAX_PHRASES and token.value is None:
            continue
        if token.is_word and not token.is_han and (token.plain not in FUNCTION_WORDS or sentence.capitals[first]):
            for last in _phrase_ends(sentence, first) if len(found) < MAX_PHRASES else [first + 1]:
                said = spoken(sentence, first, last)
                inner = (f"holds:{word}" for word in sentence.plains[first:last] if word in _INSIDE_NAMES)
                found.append(
                    Mention(first, last, said, (*shape_of(sentence, first, last), *inner, *codes.tags_of(said)))
                )
    return found[: 2 * MAX_PHRASES]


def _phrase_ends(sentence: Sentence, first: int) -> Iterator[int]:
    yield first + 1
    tokens, capitals = sentence.tokens, sentence.capitals
    if tokens[first].kind in _ALONE:
        return
    is_name, is_joined = capitals[first] or tokens[first].kind == "number", False
    for index in range(first + 1, min(first + (MAX_NAME_TOKENS if is_name else MAX_PLAIN_WORDS), len(tokens))):
        token = tokens[index]
        if token.plain in _INSIDE_NAMES and (is_name or token.plain == "of") and not capitals[index]:
            if token.plain == "." and len(sentence.plains[index - 1]) > 3:
                return
            is_joined = is_name
        elif not token.is_word or token.is_han or token.kind in _ALONE:
            return
        elif capitals[index] or (
            token.plain not in FUNCTION_WORDS and not is_joined and index - first < MAX_PLAIN_WORDS + 1
        ):
            yield index + 1
        else:
            return


def han_phrases(reading: Reading) -> Iterator[Mention]:
    """Chinese has no spaces, so a phrase is a run of characters that aren't the request's own wording."""
    sentence = reading.sentence
    if sentence.text.isascii():
        return
    marks = "".join(kind if token.is_han else "-" for token, kind in zip(reading.tokens, reading.classes, strict=True))
    spans = {run.span() for form in _HAN_RUNS for run in islice(form.finditer(marks), MAX_STARTS)}
    for first, last in sorted(spans):
        stands_apart = not sentence.is_glued(first) and not sentence.is_glued(last)
        yield Mention(
            first, last, sentence.said(first, last), ("han", f"han:{min(last - first, 3)}", f"apart:{stands_apart}")
        )


def _passages(slot: Slot, reading: Reading) -> Iterator[Mention]:
    """From a word that introduces text, up to the end or a word that could follow it."""
    sentence, size = reading.sentence, reading.sentence.last
    starts = [
        index
        for index in range(sentence.first, size)
        if _introduces(slot, reading, index - 1) and _can_start(reading, index)
    ]
    if not starts:
        return
    ends = [index for index in range(size - 1, 0, -1) if _follows(slot, reading, index)][:MAX_ENDS]
    for first in starts[:MAX_STARTS]:
        for last in (size, *ends):
            if first < last:
                yield passage(reading, first, last)


def passage(reading: Reading, first: int, last: int) -> Mention:
    sentence = reading.sentence
    tags = ["passage", *shape_of(sentence, first, last)]
    if last - first > 1 and "q" in reading.classes[first:last]:
        tags.append("holds a quotation")
    if sentence.plains[first] in FUNCTION_WORDS - ARTICLES and not is_named(reading, first):
        tags.append("opens with a function word")
    if not sentence.text.isascii() and len({token.is_han for token in sentence.tokens[first:last]}) > 1:
        tags.append("mixes scripts")
    value = spoken(sentence, first, last) if last - first == 1 else sentence.said(first, last)
    if (
        last == sentence.last
        and last - first > 1
        and is_named(reading, first)
        and set(sentence.plains[last:]) <= set(".!")
    ):
        value = sentence.said(first, len(sentence.tokens))
    return Mention(first, last, value, tuple(tags))


def is_named(reading: Reading, first: int) -> bool:
    """Whether a word such as `saying` announces that a value starts here."""
    at = first - 1
    at -= at > 0 and reading.tokens[at].plain in COPULAS and not reading.tokens[at].is_naming
    return at >= 0 and reading.tokens[at].is_naming


def _introduces(slot: Slot, reading: Reading, index: int) -> bool:
    key = reading.key(index)
    if slot.cues and (key in slot.cues.before or (key in ARTICLES and reading.key(index - 1) in slot.cues.before)):
        return True
    if not slot.is_wordy and not slot.cues:
        return False
    if (
        key in slot.name_keys
        or is_named(reading, index + 1)
        or (key in COPULAS and reading.key(index - 1) in slot.name_keys)
    ):
        return True
    is_last_wording = reading.word_class(index) == WORDING and reading.word_class(index + 1) != FUNCTION
    return slot.is_wordy and (key in _TOPICAL or is_last_wording or index == reading.sentence.first)


def _can_start(reading: Reading, index: int) -> bool:
    token = reading.tokens[index]
    if not token.is_word:
        return token.plain not in ",:=.;-" and reading.sentence.is_glued(index + 1)
    return (
        not reading.sentence.is_glued(index)
        or reading.sentence.plain(index - 1) in ":=,"
        or not reading.sentence.said(index - 1, index + 1).isascii()
    )


def _follows(slot: Slot, reading: Reading, index: int) -> bool:
    key = reading.key(index)
    if (
        reading.classes[index - 1] == FUNCTION
        and not reading.sentence.capitals[index - 2]
        and reading.key(index - 1) not in {"in", "up", "out", "on"}
    ):
        return False
    is_stop = reading.classes[index] == PUNCTUATION and key in ",.;?!"
    return is_stop or key in PREPOSITIONS or key == "and" or bool(slot.cues and key in slot.cues.after)


def formulas(slot: Slot, reading: Reading) -> Iterator[Mention]:
    if slot.concept != "formula":
        return
    for match in _FORMULA.finditer(reading.sentence.text):
        if span := reading.sentence.tokens_in(*match.span()):
            yield Mention(*span, match[0], ("known",))
