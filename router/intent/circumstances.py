"""Words that a capability knows, put together so that they ask for something else than it does."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from router.intent.analysis import Span
from router.intent.vocabulary import Profile
from router.intent.wording import HAN, VALUE, Word, is_han, listed, phrase, stem

_PART_OF_VALUE = re.compile(rf"(?<={VALUE})\s*[里中]?的([{HAN}]+)")


def circumstances(
    wording: str, words: Sequence[Word], unknown: Sequence[Word], spans: Sequence[Span], profile: Profile
) -> Iterator[tuple[int, int]]:
    yield from _places(words, profile)
    yield from _chinese(wording, unknown)
    for match in phrase("another").finditer(wording):
        if not profile.says(" ".join(match[0].split()[-2:])):
            yield match.span()
    if profile.has_list and not spans and (some := phrase("subset").search(wording)) and not profile.says(some[0]):
        yield some.span()
    if any(profile.capability.parameters[name].type == "path" for name in _said(spans)):
        parts = (match for match in phrase("portion").finditer(wording))
        yield from (match.span() for match in parts if match[0].casefold() not in profile.summary)
        if profile.is_well_known and (inside := phrase("inside").search(wording)) and not profile.reaches_inside:
            yield inside.span()


def aspects(
    wording: str, words: Sequence[Word], unknown: Sequence[Word], profile: Profile
) -> Iterator[tuple[int, int]]:
    """In "the encoding of a.txt", a word that it never has as a noun is the very thing that is asked for."""
    for index, word in enumerate(words):
        if index and wording.startswith(f" of {VALUE}", word.end):
            root = stem(word.text)
            is_strange = word in unknown or (root in profile.stems and root not in profile.objects)
            if is_strange and root not in listed("general") | listed("filler"):
                yield word.start, word.end


def _said(spans: Sequence[Span]) -> set[str]:
    return {span.parameter for span in spans}


def _places(words: Sequence[Word], profile: Profile) -> Iterator[tuple[int, int]]:
    """In "from the trash", a word that the examples have only as their verb is a place or a means."""
    for first, second, third in zip(words, words[1:], words[2:], strict=False):
        root = stem(third.text)
        is_placed = first.text in {"from", "to", "into", "in"} and stem(second.text) in listed("article")
        if is_placed and root in profile.openers and root not in profile.objects | listed("general"):
            yield first.start, third.end


def _chinese(wording: str, unknown: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """One unknown character tells little. Two in a row are a word, and one after a value's 的 is a part of it."""
    han = [word for word in unknown if is_han(word.text)]
    if not han:
        return
    yield from ((one.start, two.end) for one, two in pairwise(han) if one.end == two.start)
    for match in _PART_OF_VALUE.finditer(wording):
        if any(word.start == match.start(1) for word in han):
            yield match.span(1)
