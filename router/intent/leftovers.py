"""Accounts for every word of a clause: what would a reading leave unused?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from router.intent.analysis import Span
from router.intent.clause import Clause, blanked
from router.intent.mood import remarks
from router.intent.parameters import Value
from router.intent.vocabulary import Profile, Vocabulary
from router.intent.wording import VALUE, Word, content_of, is_han, listed, phrase, stem, words_in

Range = tuple[int, int]

_PHRASE_END = re.compile(r"[,;，。；!?！？)]|\.(?:\s|$)|$")
WIDESPREAD = 12
"""A word that this many capabilities use is part of how people ask, not of what they ask for."""


@dataclass(frozen=True)
class Leftovers:
    values: tuple[Range, ...] = ()
    qualifiers: tuple[Range, ...] = ()
    unknown: tuple[Word, ...] = ()
    """Words that the capability's own sentences don't have. Most are only another way to say the same."""
    restrictions: tuple[Range, ...] = ()
    """The unknown words that seem to ask for something more or something else."""

    def named(self, text: str) -> tuple[str, ...]:
        """What the user is told would be ignored, with neighbours joined into one phrase."""
        joined: list[Range] = []
        for start, end in sorted([*self.values, *self.qualifiers, *self.restrictions]):
            if joined and not content_of(text[joined[-1][1] : start]):
                joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
            else:
                joined.append((start, end))
        return tuple(text[start:end].strip() for start, end in joined)


def leftovers(clause: Clause, spans: Sequence[Span], profile: Profile, vocabulary: Vocabulary) -> Leftovers:
    if profile.is_topic:
        return Leftovers()
    taken = [(span.start, span.end) for span in spans]
    asides = remarks(clause)
    unused = [value for value in clause.values if not value.weak and not _overlaps((value.start, value.end), taken)]
    dropped = [(each.start, each.end) for each in unused if _matters(each, clause, profile, asides)]
    wording = blanked(clause.wording, [*taken, *((value.start, value.end) for value in unused)])
    qualifiers = [found for found in _qualifiers(wording, profile) if not _overlaps(found, asides)]
    words = [word for word in words_in(wording) if not _overlaps((word.start, word.end), asides)]
    unknown = [word for word in words if stem(word.text) not in listed("filler")]
    unknown = [word for word in unknown if not vocabulary.knows(profile, word.text)]
    restrictions = _restrictions(words, unknown, profile, vocabulary)
    return Leftovers(tuple(dropped), tuple(qualifiers), tuple(unknown), tuple(restrictions))


def _overlaps(one: Range, others: Sequence[Range]) -> bool:
    return any(start < one[1] and one[0] < end for start, end in others)


def _matters(value: Value, clause: Clause, profile: Profile, asides: Sequence[Range]) -> bool:
    said = clause.text[value.start : value.end]
    if profile.says(said) or said in {".", "./"}:
        return False
    if value not in clause.literals and _overlaps((value.start, value.end), asides):
        return False
    return value.kind != "identifier" or bool(profile.examples)


def _qualifiers(wording: str, profile: Profile) -> Iterator[Range]:
    for match in phrase("option").finditer(wording):
        if not profile.says(match[0]):
            yield match.span()
    for match in phrase("qualifier").finditer(wording):
        stop = _PHRASE_END.search(wording, match.end())
        end = stop.start() if stop else len(wording)
        rest = wording[match.end() : end]
        if not _is_own_qualifier(match[0], rest, profile):
            yield match.start(), end


def _is_own_qualifier(qualifier: str, rest: str, profile: Profile) -> bool:
    """Whether the capability already does what the qualifier says, or has a parameter that took its value."""
    about = content_of(rest)
    if qualifier.casefold() == "if" and not profile.changes:
        return True
    if not profile.examples:
        return VALUE in rest or profile.says(qualifier) or any(root in profile.stems for root in about)
    if not profile.says(qualifier) and not (phrase("negation").match(qualifier) and about):
        return False
    return not about or about[0] in profile.after("qualifier") | profile.after("negation")


def _restrictions(words: list[Word], unknown: list[Word], profile: Profile, vocabulary: Vocabulary) -> list[Range]:
    if not profile.examples:
        return []  # A description alone can't show which words are usual.
    content = [word for word in words if stem(word.text) not in listed("filler")]
    strange = [
        word
        for word in unknown
        if not is_han(word.text)
        and word != content[0]
        and stem(word.text) not in listed("general")
        and vocabulary.spread[stem(word.text)] < WIDESPREAD
    ]
    if len(strange) == 1 and not profile.changes and not _is_introduced(strange[0], words):
        return []
    return [(word.start, word.end) for word in strange]


def _is_introduced(word: Word, words: list[Word]) -> bool:
    index = words.index(word)
    return any(stem(before.text) in listed("restricting") for before in words[max(0, index - 3) : index])
