"""Values that the user may not have meant as values."""

import re
from collections.abc import Sequence
from itertools import pairwise

from router.intent.analysis import Span
from router.intent.clause import Clause
from router.intent.vocabulary import Profile, Vocabulary
from router.intent.wording import content_of, is_han, listed, phrase, spellings, stem

COMMON = 2
"""A word that this many capabilities use is more likely wording than a value."""
_SLIPPED = re.compile(r"\d{4,}[a-z]")
"""After so many digits, one letter is more likely a slip or part of a code than a unit."""
_POSSESSIVE = re.compile(r"[A-Za-z]['’]s$")
_EXTENSION = re.compile(r"\w\.[A-Za-z]{2,4}$")


def is_guess(span: Span, clause: Clause, profile: Profile, vocabulary: Vocabulary, *, follows_example: bool) -> bool:
    kinds: set[str] = {value.kind for value in clause.values if value.start < span.end and span.start < value.end}
    lead = clause.text[: span.start].rstrip()
    if profile.changes and _is_other_kind(span, clause, profile, kinds):
        return True
    if profile.changes and profile.examples and _is_possessive(span, clause, profile, kinds):
        return True
    if "quoted" in kinds or lead.endswith((":", "=", "：")) or not profile.takes_any_word(span.parameter):
        return False
    parameter, said = profile.capability.parameters[span.parameter], clause.without_values[span.start : span.end]
    if parameter.type == "path" and kinds == {"number"} and not content_of(said):
        return True
    if span.start == 0 and stem(said.casefold()) in profile.verbs | listed("looking"):
        return True
    if profile.examples and parameter.format != "text" and not kinds and _is_attribute(span, clause, profile):
        return True
    is_text = parameter.format == "text" and profile.changes
    if is_text and phrase("aside").match(clause.wording, span.start):
        return True
    if is_text and _is_object_of_verb(span, clause, profile, kinds):
        return True
    if profile.changes and profile.examples and not is_text and _is_grammar(said, lead, kinds):
        return True
    if profile.changes and profile.is_well_known and not is_text and _is_description(span, clause, profile, kinds):
        return True
    if follows_example or not profile.is_well_known or _is_cued(span, clause, profile):
        return False
    is_common = re.fullmatch("[A-Za-z ]+", said) and all(vocabulary.spread[root] >= COMMON for root in content_of(said))
    return bool(is_common or (is_text and not parameter.required))


def strays(spans: Sequence[Span], clause: Clause) -> list[Span]:
    """In "remove a from b", b is where a is, and no second item of the list."""
    return [
        later
        for earlier, later in pairwise(spans)
        if earlier.parameter == later.parameter
        and not listed("preposition").isdisjoint(between := spellings(clause.wording[earlier.end : later.start]))
        and listed("listing").isdisjoint(between)
    ]


def _is_other_kind(span: Span, clause: Clause, profile: Profile, kinds: set[str]) -> bool:
    """A revision where a path goes, a file where an address or a folder goes."""
    parameter, said = profile.capability.parameters[span.parameter], clause.text[span.start : span.end]
    if parameter.type in {"integer", "number"}:
        return bool(_SLIPPED.fullmatch(said)) and "size" not in kinds
    if parameter.type == "url":
        return "path" in kinds and "url" not in kinds and "/" not in said
    if parameter.type != "path":
        return "email" in kinds and profile.is_well_known and parameter.format == "word"
    is_cut_off = (
        is_han(said[-1:]) and is_han(following := clause.text[span.end : span.end + 1]) and content_of(following)
    )
    if (is_cut_off and not kinds) or (kinds & {"branch", "revision"} and "path" not in kinds):
        return True
    described = set(map(stem, spellings(parameter.description)))
    is_for_folders = described & listed("folder") and described.isdisjoint({"file", "or"})
    return bool(is_for_folders and _EXTENSION.search(said) and listed("folder").isdisjoint(content_of(clause.wording)))


def _is_attribute(span: Span, clause: Clause, profile: Profile) -> bool:
    """In "the oldest process" and "as a dev dependency", the word tells of the noun after it."""
    before, said = spellings(clause.text[: span.start])[-2:], clause.text[span.start : span.end]
    if before[-1:] in (["called"], ["named"]) or not said.islower():
        return False
    is_followed = bool(content_of(clause.text[span.end :]))
    if is_followed and before in (["as", "a"], ["as", "an"]):
        return profile.is_well_known
    if is_followed:
        return stem(said) in listed("describing")
    is_strict = profile.is_well_known and profile.changes
    return is_strict and not listed("describing").isdisjoint(map(stem, [said, *before[-1:]]))


def _is_possessive(span: Span, clause: Clause, profile: Profile, kinds: set[str]) -> bool:
    """In "ship kim's", the thing itself is left unsaid."""
    is_name = profile.capability.parameters[span.parameter].format != "text" and not kinds
    return is_name and bool(_POSSESSIVE.search(clause.text, span.start)) and span.end == len(clause.text)


def _is_grammar(said: str, lead: str, kinds: set[str]) -> bool:
    """Words such as "along" or "it tomorrow" name nothing."""
    words = spellings(said)
    if not words or not said.islower() or not re.fullmatch("[a-z' ]+", said) or kinds - {"date", "time"}:
        return False
    is_particle = " " not in lead and not content_of(said)
    return is_particle or bool(phrase("pronoun").match(said) or phrase("retraction").search(said))


def _is_description(span: Span, clause: Clause, profile: Profile, kinds: set[str]) -> bool:
    """In "a remote", "the clipboard" and "3 branches", the words say what or how many, and are no name."""
    parameter = profile.capability.parameters[span.parameter]
    if kinds == {"number"}:
        following = "".join(spellings(clause.text[span.end :])[:1])
        is_count = following.endswith("s") and bool(content_of(following))
        is_bare = clause.text[span.start : span.end].isdigit() and len(content_of(clause.without_values)) == 1
        return parameter.type == "string" and (is_count or (is_bare and not phrase("numbered").search(profile.summary)))
    previous = set(spellings(clause.text[: span.start])[-1:])
    return (
        not kinds and bool(listed("article").intersection(map(stem, previous))) and not _is_cued(span, clause, profile)
    )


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
        is_manner = phrase("exception").match(clause.wording, span.start)
        is_subject = len(words) == 2 and words[1] in listed("looking") and span.end == len(clause.text)
        return bool(words[1] in listed("article") | listed("restricting") or is_manner or is_subject)
    is_after_preposition = words[1] in listed("restricting") - listed("article") and articles.intersection(words[2:3])
    return lead == 2 and bool(words[1] in articles or is_after_preposition)


def _is_cued(span: Span, clause: Clause, profile: Profile) -> bool:
    """Whether an example has this value after the same word, or before the same word."""
    before, after = profile.cues[span.parameter]
    previous = {stem(word) for word in spellings(clause.text[: span.start])[-1:]} - listed("article")
    return bool(previous & before or after.intersection(content_of(clause.text[span.end :])[:1]))
