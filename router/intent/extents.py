"""Where a value really starts and ends. The model may mark only part of a name, an amount or a date."""

from router.catalog.parameters import Parameter
from router.intent.features import Sentence
from router.intent.parameters.amounts import read_amount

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
    for value in sentence.values:
        is_firm = value.kind in kinds and (value.kind != "path" or value.exists)
        if is_firm and value.start < stop and start < value.end:
            start, stop = min(start, value.start), max(stop, value.end)
    within = sentence.within(start, stop)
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
