"""Divides a request into the clauses to run, by what the encoder says each token does."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from router.intent.courtesy import core_of
from router.intent.features import Floats, Sentence, Structure

MAX_STEPS = 24
LIKELY, POSSIBLE = 0.5, 0.001
_CONNECTORS = {",", ";", "and", "then", "&&", "，", "再", "然后", "并"}
PROHIBITION = re.compile(
    r"(?:do ?n['’o]?t|never(?! ?mind))\b(?! (?:forget|know|remember|recall|understand|have|need|want|like)\b)"
    r"|(?:先|千万)?(?:不要(?!忘)|别(?![忘的人名]))",
    re.IGNORECASE,
)
"""A clause that starts so is never run, whatever the model makes of it."""
_FULL_STOP = re.compile(r"then|[;.；。]|然后|接着", re.IGNORECASE)


class Clause(NamedTuple):
    text: str
    start: int
    end: int
    is_forbidden: bool = False


def divide(sentence: Sentence, structure: Floats, least: float = LIKELY) -> list[Clause]:
    """At the tokens that have at least that chance to join steps. "A then B after C and D" is A, C, D, B."""
    ordered: list[Clause] = []
    blocks: list[list[Clause]] = [[]]
    for kind, start, end in _runs(sentence.seen, structure, least):
        text = sentence.text[start:end]
        if kind == Structure.BUT_FIRST:
            blocks.append([])
        elif kind == Structure.THEN and _FULL_STOP.search(text):
            ordered += [clause for block in reversed(blocks) for clause in block]
            blocks = [[]]
        elif kind != Structure.THEN and any(map(str.isalnum, core := text[slice(*core_of(text))])):
            blocks[-1].append(Clause(core, start, end, kind == Structure.FORBIDDEN or bool(PROHIBITION.match(core))))
    ordered += [clause for block in reversed(blocks) for clause in block]
    return ordered if 0 < len(ordered) <= MAX_STEPS else [whole(sentence)]


def whole(sentence: Sentence) -> Clause:
    return Clause(sentence.text, 0, len(sentence.text), bool(PROHIBITION.match(sentence.text)))


def _runs(sentence: Sentence, structure: Floats, least: float) -> Iterator[tuple[Structure, int, int]]:
    kinds = [_kind(token.text, chances, least) for token, chances in zip(sentence.tokens, structure, strict=True)]
    for number, token in enumerate(sentence.tokens):
        is_in_value = any(one.start <= token.start < one.end and not one.is_plain_word for one in sentence.values)
        if token.text.lower() == "but" and PROHIBITION.match(sentence.text, token.end + 1):
            kinds[number] = Structure.THEN
        if is_in_value and kinds[number] in (Structure.THEN, Structure.BUT_FIRST):
            kinds[number] = kinds[number - 1] if number and kinds[number - 1] == Structure.FORBIDDEN else Structure.WORD
    for is_connector, run in groupby(zip(kinds, sentence.tokens, strict=True), lambda pair: _is_connector(pair[0])):
        own, tokens = zip(*run, strict=True)
        if is_connector:
            is_after = [token.key for token in tokens[:2]] in (["after"], ["after", "you"]) and tokens[0].start > 0
            kind = Structure.BUT_FIRST if is_after or own.count(Structure.BUT_FIRST) * 2 >= len(own) else Structure.THEN
        else:
            kind = Structure.FORBIDDEN if own.count(Structure.FORBIDDEN) * 2 >= len(own) else Structure.WORD
        yield kind, tokens[0].start, tokens[-1].end


def _kind(word: str, chances: Floats, least: float) -> Structure:
    joins = chances[Structure.THEN] + chances[Structure.BUT_FIRST]
    if joins > LIKELY or (word.lower() in _CONNECTORS and (joins > least or (least < LIKELY and word != ","))):
        return Structure.THEN if chances[Structure.THEN] > chances[Structure.BUT_FIRST] else Structure.BUT_FIRST
    return Structure.FORBIDDEN if chances[Structure.FORBIDDEN] > 0.5 else Structure.WORD


def _is_connector(kind: Structure) -> bool:
    return kind in (Structure.THEN, Structure.BUT_FIRST)
