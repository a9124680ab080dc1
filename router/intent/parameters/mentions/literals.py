"""Lists and objects that are written out, as JSON or Python."""

import ast
import json
import warnings
from collections.abc import Iterator
from typing import Any

from router.intent.parameters.sentence import Mention, Reading, Sentence
from router.intent.parameters.slots import Slot


def literals(slot: Slot, reading: Reading) -> Iterator[Mention]:
    parameter = slot.parameter
    if not (parameter.is_list or parameter.any_type or slot.family == "json"):
        return
    for mention in reading.sentence.once(_literals_in):
        is_list = isinstance(mention.value, list)
        items = mention.value if is_list else [mention.value]
        if parameter.any_type or (
            (parameter.is_list or not is_list)
            and all(isinstance(item, dict | list) == (slot.family == "json") for item in items)
            and (slot.family != "number" or not any(isinstance(item, str) for item in items))
        ):
            yield mention


def _literals_in(sentence: Sentence) -> list[Mention]:
    found, depth, first = [], 0, 0
    for index, word in enumerate(sentence.plains):
        if word in {"[", "{"}:
            depth, first = depth + 1, first if depth else index
        elif word in {"]", "}"} and depth:
            depth -= 1
            if not depth and (value := _parsed(sentence.said(first, index + 1))) is not None:
                found.append(Mention(first, index + 1, value, ("literal",)))
    return found


def _parsed(text: str) -> Any:
    for parse in (json.loads, _python):
        try:
            return json.loads(json.dumps(parse(text), allow_nan=False))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return None


def _python(text: str) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return ast.literal_eval(text)
