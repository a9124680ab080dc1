"""Tells a request from a prohibition, a question about an action, and a passing remark."""

import re
from collections.abc import Sequence
from functools import lru_cache

from router.intent.analysis import Span
from router.intent.clause import Clause, blanked
from router.intent.vocabulary import SHORT, Profile, Vocabulary
from router.intent.wording import HAN, PHRASE, content_of, core_of, listed, phrase, spellings, stem

_PAST = re.compile(r"\s*(?:(?:already|[a-z]{4,}ly) )?(?!embed|shred)[a-z]{2,}[a-df-z]ed\b(?!-)", re.IGNORECASE)
_SUBJECT = re.compile(rf"(?:git )?[a-z]+ |[{HAN}]{{2}}", re.IGNORECASE)


def is_prohibition(clause: Clause) -> bool:
    return bool(phrase("prohibition").match(clause.core.wording))


def is_no_order(wording: str) -> bool:
    """Whether any part of it forbids or asks about an action, whichever that is."""
    parts = [part[slice(*core_of(part))] for part in PHRASE.findall(wording)]
    is_asking = any(phrase(name).search(part) for name in ("inquiry", "question") for part in parts)
    return is_asking or any(map(phrase("prohibition").match, parts))


def is_statement(wording: str) -> bool:
    """Tells how things are, and asks for nothing."""
    core = wording[slice(*core_of(wording))]
    return bool(phrase("statement").match(core)) and not phrase("prohibition").match(core)


def is_background(clause: Clause, vocabulary: Vocabulary) -> bool:
    """Could be left out without changing what is asked for: it has no value, no condition and no order."""
    core = clause.core
    if any(phrase(name).search(core.wording) for name in ("qualifier", "limiter", "retraction", "inquiry")):
        return False
    if is_statement(core.wording):
        return all(value.kind in {"date", "time"} or value.weak for value in core.values)
    opening = stem(core.words[0].text) if core.words else ""
    is_order = opening in listed("doing") | listed("undoing") | listed("vague") | listed("restricting")
    is_order = is_order or any(root in vocabulary.commands for root in content_of(core.wording))
    return len(core.words) > 1 and not core.values and not is_order and not phrase("negation").search(core.wording)


@lru_cache(maxsize=64)
def _remarks(wording: str) -> tuple[tuple[int, int], ...]:
    phrases = [match for match in PHRASE.finditer(wording) if match[0].strip()]
    found = [match.span() for match in phrases if len(phrases) > 1 and is_statement(match[0])]
    if len(found) == len(phrases):
        found = []
    for match in phrases:
        if (reason := phrase("reason").search(match[0])) and match.start() + reason.start() > 0:
            found.append((match.start() + reason.start(), match.end()))
    return tuple(found)


def remarks(clause: Clause) -> tuple[tuple[int, int], ...]:
    """The parts of a clause that give the background or the reason for the rest."""
    return _remarks(clause.wording)


def mood_doubt(clause: Clause, spans: Sequence[Span], profile: Profile) -> str | None:
    """Why a clause that matches a capability may still not be asking for it."""
    if profile.is_topic:
        return None
    wording = blanked(clause.wording, ((span.start, span.end) for span in spans))
    if _is_about(wording, profile) or _swallows_question(clause, spans, profile):
        return "this reads as a question about the action, not as a request to do it"
    if found := _withheld(wording, remarks(clause), profile):
        return f"`{found}` may mean that this should not be done"
    if profile.changes and (found := _kept(wording, profile)):
        return f"`{found}` may mean that nothing should change"
    if profile.changes and profile.examples and (_only_tells(wording) or _tells_outcome(clause, profile)):
        return "this reads as a remark, not as a request"
    if profile.changes and not spans and _is_lone_word(clause, profile):
        return f"`{clause.text}` is too little to go on for something that makes a change"
    return None


def _swallows_question(clause: Clause, spans: Sequence[Span], profile: Profile) -> bool:
    """Whether unquoted text that follows the verb directly is rather a question about it."""
    if not profile.changes or not spans or len(content_of(clause.wording[: spans[0].start])) > 2:
        return False
    return bool(phrase("inquiry").search(clause.wording, spans[0].start, spans[0].end))


def _only_tells(wording: str) -> bool:
    are_told = (is_statement(part) or _is_past(part) for part in PHRASE.findall(wording))
    return all(are_told) and not phrase("wish").search(wording)


def _is_past(wording: str) -> bool:
    return bool(_PAST.match(wording))


def _tells_outcome(clause: Clause, profile: Profile) -> bool:
    """Whether the verb is rather the subject, so that what follows it is no value."""
    opening = _SUBJECT.match(clause.wording)
    if not opening or len(PHRASE.findall(clause.wording)) > 1 or not profile.stems.issuperset(content_of(opening[0])):
        return False
    return bool(phrase("outcome").match(clause.wording, opening.end())) and not profile.says(clause.text)


def _kept(wording: str, profile: Profile) -> str | None:
    match = phrase("keeping").match(wording)
    verb = match[0].split()[0] if match else None
    return verb if verb and stem(verb.casefold()) not in profile.verbs else None


def _is_about(wording: str, profile: Profile) -> bool:
    parts = [part[slice(*core_of(part))] for part in PHRASE.findall(wording)]
    if any(map(phrase("inquiry").search, parts)):
        return profile.changes or (bool(profile.examples) and not profile.is_asked_about)
    if not profile.changes or not any(map(phrase("question").search, parts)):
        return False
    return not profile.is_asked if profile.examples else bool(listed("vague") & set(profile.name))


def _withheld(wording: str, asides: Sequence[tuple[int, int]], profile: Profile) -> str | None:
    for match in phrase("retraction").finditer(wording):
        if profile.examples and not profile.says(match[0]):
            return match[0]
    for match in phrase("negation").finditer(wording):
        rest = PHRASE.match(wording, match.end())
        about = content_of(rest[0])[:3] if rest else []
        if (about[0] if about else "") in profile.after("negation") - profile.commands:
            continue
        is_aside = any(start <= match.start() < end for start, end in asides)
        if profile.verbs.intersection(about) or (profile.changes and profile.examples and not is_aside):
            return match[0]
    return None


def _is_lone_word(clause: Clause, profile: Profile) -> bool:
    if len(clause.words) > 2 and profile.says(clause.text):
        return False
    named = set(map(stem, spellings(profile.capability.description))) - listed("article") - listed("restricting")
    content = [root for root in map(stem, spellings(clause.text)) if root in named or root not in listed("filler")]
    if profile.is_sketched and len(clause.words) > SHORT and not listed("vague").intersection(content):
        return not content
    return len(content) < 2 and not (profile.commands - listed("vague")).intersection(content)
