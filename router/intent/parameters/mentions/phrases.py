"""Names: short spans that could be any words."""

import re
from collections.abc import Iterator
from itertools import islice

from router.intent.parameters import codes
from router.intent.parameters.lexicon import FUNCTION_WORDS
from router.intent.parameters.sentence import (
    NEW,
    SLIP,
    UNEXPLAINED,
    Mention,
    Reading,
    Sentence,
)
from router.intent.parameters.slots import Slot

MAX_NAME_TOKENS = 7
MAX_PLAIN_WORDS = 3
MAX_PHRASES = 150
MAX_RUNS = 8

_INSIDE_NAMES = {"of", "the", "and", "to", "for", "in", "on", "at", "&", ",", ".", ":"}
_PLACES = {"is:city", "is:state", "is:country"}
_ALONE = {"quoted", "url", "email", "date", "time", "glob"}
_HAN_RUNS = tuple(map(re.compile, (f"{NEW}+", f"[{NEW}{SLIP}]+", f"[{NEW}{SLIP}]+(?:[^-][{NEW}{SLIP}]+)+")))
_OPERAND = r"[\w.()]{1,12}"
_FORMULA = re.compile(rf"(?<![\w.(])-?{_OPERAND}(?: ?(?:\*\*|[-+*/^]) ?{_OPERAND}){{1,20}}(?<!\.)")


def spoken(sentence: Sentence, first: int, last: int) -> str:
    """The span as typed, less its quotes or a possessive."""
    value = sentence.tokens[first].value
    if last - first == 1 and value and value.kind == "quoted":
        return str(value.value)
    said = sentence.said(first, last)
    return said[:-2] if said.endswith(("'s", "’s")) else said


def shape_of(sentence: Sentence, first: int, last: int) -> tuple[str, ...]:
    capitals, final = sentence.capitals, sentence.tokens[last - 1]
    case = "capital" if capitals[first] and capitals[last - 1] else "mixed" if any(capitals[first:last]) else "lower"
    tags = [f"case:{case}", f"length:{min(last - first, 4)}"]
    if last - first == 1 and final.value:
        tags.append(f"kind:{final.kind}{' weak' * final.value.weak}")
    elif case == "lower":
        tags += [f"ending:{ending}" for ending in ("ing", "ed", "ly", "s") if final.plain.endswith(ending)]
        tags += [f"opening:{ending}" for ending in ("ing", "ed") if sentence.plains[first].endswith(ending)]
    if final.plain.endswith("'s"):
        tags.append("possessive")
    if first and capitals[first] and capitals[first - 1]:
        tags.append("cuts a name:left")
    if last < len(capitals) and capitals[last - 1] and capitals[last]:
        tags.append("cuts a name:right")
    if _continues_name(sentence, first, -1):
        tags.append("cuts a name:of")
    if _continues_name(sentence, last - 1, 1):
        tags.append("cuts a name:right")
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


def _short_phrases(sentence: Sentence) -> list[Mention]:
    found: list[Mention] = []
    for first, token in enumerate(sentence.tokens):
        if token.is_option or (len(found) >= MAX_PHRASES and token.value is None):
            continue
        if token.is_word and not token.is_han and (token.plain not in FUNCTION_WORDS or sentence.capitals[first]):
            for last in _phrase_ends(sentence, first) if len(found) < MAX_PHRASES else [first + 1]:
                said = spoken(sentence, first, last)
                inner = (f"holds:{word}" for word in sentence.plains[first:last] if word in _INSIDE_NAMES)
                found.append(
                    Mention(first, last, said, (*shape_of(sentence, first, last), *inner, *codes.tags_of(said)))
                )
    return _whole_names(found[: 2 * MAX_PHRASES])


def _whole_names(found: list[Mention]) -> list[Mention]:
    """Without the pieces of a place's name, or the ends of names such as `Bank of Mum`."""
    places = [one for one in found if one.last - one.first > 1 and not _PLACES.isdisjoint(one.tags)]
    inner = {index for place in places for index in range(place.first + 1, place.last)}
    return [
        one
        for one in found
        if one.first not in inner and one.last not in inner
        if "cuts a name:of" not in one.tags or not _PLACES.isdisjoint(one.tags)
    ]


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
        elif not token.is_word or token.is_han or token.is_option or token.kind in _ALONE:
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
    spans = {run.span() for form in _HAN_RUNS for run in islice(form.finditer(marks), MAX_RUNS)}
    for first, last in sorted(spans):
        known = codes.tags_of(sentence.said(first, last))
        stands_apart = not sentence.is_glued(first) and not sentence.is_glued(last)
        yield Mention(
            first,
            last,
            sentence.said(first, last),
            ("han", f"han:{min(last - first, 3)}", f"apart:{stands_apart}", *known),
        )


def formulas(slot: Slot, reading: Reading) -> Iterator[Mention]:
    if slot.concept != "formula":
        return
    for match in _FORMULA.finditer(reading.sentence.text):
        if span := reading.sentence.tokens_in(*match.span()):
            yield Mention(*span, match[0], ("known",))
