"""Places that stand for a time zone."""

from collections.abc import Iterator

from router.intent.parameters.sentence import FUNCTION, NEW, PUNCTUATION, Mention, Reading
from router.intent.parameters.slots import Slot
from router.intent.parameters.zones import zone_of

MAX_TOKENS = 5


def zones(_: Slot, reading: Reading) -> Iterator[Mention]:
    tokens, first = reading.tokens, 0
    while first < len(tokens):
        mention = (
            None
            if reading.classes[first] in {FUNCTION, PUNCTUATION} and not tokens[first].is_han
            else _longest(reading, first)
        )
        if mention:
            yield mention
        first = mention.last if mention else first + 1


def _longest(reading: Reading, first: int) -> Mention | None:
    for last in range(min(first + MAX_TOKENS, len(reading.tokens)), first, -1):
        said = reading.sentence.said(first, last).strip("\"'“”").removesuffix("'s").removesuffix("’s")
        if zone := zone_of(said):
            return Mention(first, last, zone, ("known",))
    if reading.classes[first] == NEW and (zone := zone_of(reading.tokens[first].text, typos=True)):
        return Mention(first, first + 1, zone, ("slip",))
    return None
