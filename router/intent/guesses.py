"""Values that the user may not have meant as values."""

import re

from router.intent.analysis import Span
from router.intent.clause import Clause
from router.intent.vocabulary import Profile, Vocabulary
from router.intent.wording import content_of, listed, spellings, stem

COMMON = 2
"""A word that this many capabilities use is more likely wording than a value."""


def is_guess(span: Span, clause: Clause, profile: Profile, vocabulary: Vocabulary, *, follows_example: bool) -> bool:
    kinds: set[str] = {value.kind for value in clause.values if value.start < span.end and span.start < value.end}
    lead = clause.text[: span.start].rstrip()
    if "quoted" in kinds or lead.endswith((":", "=", "：")) or not profile.takes_any_word(span.parameter):
        return False
    parameter, said = profile.capability.parameters[span.parameter], clause.without_values[span.start : span.end]
    if parameter.type == "path" and kinds == {"number"} and not content_of(said):
        return True
    if span.start == 0 and stem(said.casefold()) in profile.verbs | listed("looking"):
        return True
    is_text = parameter.format == "text" and profile.changes
    if is_text and _is_object_of_verb(span, clause, profile, kinds):
        return True
    if profile.changes and profile.is_well_known and not is_text and _is_description(span, clause, profile, kinds):
        return True
    if follows_example or not profile.is_well_known or _is_cued(span, clause, profile):
        return False
    is_common = re.fullmatch("[A-Za-z ]+", said) and all(vocabulary.spread[root] >= COMMON for root in content_of(said))
    return bool(is_common or (is_text and not parameter.required))


def _is_description(span: Span, clause: Clause, profile: Profile, kinds: set[str]) -> bool:
    """In "a remote", "the clipboard" and "3 branches", the words say what or how many, and are no name."""
    parameter = profile.capability.parameters[span.parameter]
    if kinds == {"number"}:
        following = "".join(spellings(clause.text[span.end :])[:1])
        return parameter.type == "string" and following.endswith("s") and bool(content_of(following))
    previous = set(spellings(clause.text[: span.start])[-1:])
    articles = listed("article") if parameter.type == "path" else listed("indefinite")
    return not kinds and bool(articles.intersection(map(stem, previous))) and not _is_cued(span, clause, profile)


def _is_object_of_verb(span: Span, clause: Clause, profile: Profile, kinds: set[str]) -> bool:
    """In "save the old notes" or "save a.txt", the words say what to save, and are no text to save it with."""
    words = [stem(word) for word in spellings(clause.text[: span.end])]
    if len(content_of(clause.text[: span.start])) > 1 or len(words) < 2:
        return False
    if kinds & {"path", "branch", "glob"} and not content_of(clause.without_values[span.start : span.end]):
        return True
    lead = len(spellings(clause.text[: span.start]))
    articles = listed("article") - profile.cues[span.parameter][0]
    if lead == 1:
        return words[1] in listed("article") | listed("restricting")
    is_after_preposition = words[1] in listed("restricting") - listed("article") and articles.intersection(words[2:3])
    return lead == 2 and bool(words[1] in articles or is_after_preposition)


def _is_cued(span: Span, clause: Clause, profile: Profile) -> bool:
    """Whether an example has this value after the same word, or before the same word."""
    before, after = profile.cues[span.parameter]
    previous = {stem(word) for word in spellings(clause.text[: span.start])[-1:]} - listed("article")
    return bool(previous & before or after.intersection(content_of(clause.text[span.end :])[:1]))
