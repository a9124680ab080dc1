"""Where a value really starts and ends. The model may mark only part of a name, an amount or a date."""

import re

from router.catalog.parameters import Parameter
from router.intent.features import Sentence
from router.intent.parameters.amounts import read_amount

_DECIMAL_COMMA = re.compile(r"(?<![\d,])\d+,\d\d?(?![\d,])")
_CLOSING_MARKS = re.compile(r"[)}\]>]+(?!\S)")
LONGEST_AMOUNT = 6
"""In tokens, beyond those that were marked."""


def whole_value(sentence: Sentence, parameter: Parameter | None, first: int, end: int) -> tuple[int, int]:
    """A range of tokens, widened so that it cuts nothing that is exact."""
    is_number = parameter is not None and parameter.type in {"integer", "number"}
    if parameter is None or parameter.type == "path":
        kinds = {"path", "glob"}
    else:
        kinds = {"number", "size"} if is_number else {"glob", "date", "time", parameter.type, parameter.format or ""}
    start, stop = sentence.tokens[first].start, sentence.tokens[end - 1].end
    if end - first > 1 and sentence.tokens[end - 1].text == ",":
        return whole_value(sentence, parameter, first, end - 1)
    for value in sentence.values:
        if value.kind == "json" and value.end == stop and parameter and parameter.format != "text":
            return end - 1, end
        is_firm = value.kind in kinds and (value.kind != "path" or value.exists)
        if is_firm and value.start < stop and start < value.end:
            start, stop = min(start, value.start), max(stop, value.end)
    if parameter and (parameter.format == "date-time" or "HH" in parameter.description):
        clocks = (
            one for one in sentence.values if one.kind == "time" and sentence.text[stop : one.start] in (" ", " at ")
        )
        stop = next((one.end for one in clocks), stop)
    elif parameter and parameter.format == "text" and (rest := _CLOSING_MARKS.match(sentence.text, stop)):
        stop = rest.end()
    within = sentence.within(start, stop)
    if (
        is_number
        and parameter
        and not parameter.is_list
        and (comma := _DECIMAL_COMMA.search(sentence.text, max(0, start - 8), stop + 4))
        and comma.start() < stop
        and start < comma.end()
    ):
        within = sentence.within(min(start, comma.start()), max(stop, comma.end()))  # `1,5` is refused, not cut.
        return within.start, within.stop
    return _whole_amount(sentence, within.start, within.stop) if is_number else (within.start, within.stop)


def _whole_amount(sentence: Sentence, first: int, end: int) -> tuple[int, int]:
    """With the words that change what it comes to: a sign, a fraction, a unit, or more of it as in "1h 30m"."""
    tokens = sentence.tokens
    best, amount = (first, end), None
    for start in range(first, max(-1, first - 4), -1):
        for stop in range(end, min(len(tokens), end + LONGEST_AMOUNT) + 1):
            text = sentence.text[tokens[start].start : tokens[stop - 1].end]
            found = read_amount(text, None) if start <= best[0] and stop >= best[1] else None
            if found and found != amount and (found.unit or not amount or not amount.unit):
                best, amount = (start, stop), found
    return best
