"""Accounts for every word of a clause: what would a reading leave unused?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from router.core.context import Context
from router.intent.analysis import Span
from router.intent.circumstances import aspects, circumstances
from router.intent.clause import Clause, blanked
from router.intent.mood import remarks
from router.intent.parameters import Value
from router.intent.synonyms import Paraphrase, paraphrase
from router.intent.vocabulary import Profile, Vocabulary
from router.intent.wording import VALUE, Word, content_of, is_han, kin, listed, phrase, spellings, stem, words_in

Range = tuple[int, int]

RELATED = 0.45
SAME = 0.72
"""How alike the encoder finds two words. Opposites and siblings, such as tea and coffee, are only related."""

_OPPOSITES = ("un", "dis", "de")
_PHRASE_END = re.compile(r"[,;，。；!?！？)]|\.(?:\s|$)|$")


@dataclass(frozen=True)
class Leftovers:
    values: tuple[Range, ...] = ()
    qualifiers: tuple[Range, ...] = ()
    unknown: tuple[Word, ...] = ()
    """Words that the capability's own sentences don't have. Most are only another way to say the same."""
    restrictions: tuple[Range, ...] = ()
    """The unknown words that seem to ask for something more or something else."""
    has_other_verb: bool = False
    """The clause opens with a verb for something else."""
    paraphrase: Paraphrase = field(default_factory=Paraphrase)

    def named(self, text: str) -> tuple[str, ...]:
        """What the user is told would be ignored, with neighbours joined into one phrase."""
        joined: list[Range] = []
        for start, end in sorted([*self.values, *self.qualifiers, *self.restrictions]):
            if joined and not content_of(text[joined[-1][1] : start]):
                joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
            else:
                joined.append((start, end))
        return tuple(text[start:end].strip() for start, end in joined)


def leftovers(
    clause: Clause, spans: Sequence[Span], profile: Profile, vocabulary: Vocabulary, context: Context
) -> Leftovers:
    taken = [(span.start, span.end) for span in spans]
    asides = remarks(clause)
    unused = [
        value
        for value in clause.values
        if not _overlaps((value.start, value.end), taken) and (not value.weak or value.kind == "branch")
    ]
    dropped = [
        (value.start, value.end)
        for value in unused
        if _matters(value, clause, profile, asides) and not _is_where_we_are(value, spans, profile, context)
    ]
    wording = blanked(clause.wording, [*taken, *((value.start, value.end) for value in unused)])
    qualifiers = [found for found in _qualifiers(wording, profile) if not _overlaps(found, asides)]
    qualifiers += _exceptions(clause, taken, profile)
    words = [word for word in words_in(wording) if not _overlaps((word.start, word.end), asides)]
    unknown = [word for word in words if stem(word.text) not in listed("filler")]
    reworded = paraphrase(wording, words, profile) if profile.is_sketched else Paraphrase()
    unknown = [word for word in unknown if not vocabulary.knows(profile, word.text) and word not in reworded.words]
    is_settled = reworded.has_own_action or (reworded.has_light_verb and profile.changes)
    verbs = [] if is_settled else list(_other_verbs(words, profile))
    if profile.changes and profile.is_sketched and not is_settled:
        verbs += reworded.other_action or _unheard_verb(words, unknown, profile, vocabulary)
    elif reworded.other_action and stem(reworded.other_action[0].text) in listed("altering"):
        verbs += reworded.other_action
    restrictions = [(word.start, word.end) for word in verbs]
    # A description alone can't show which words are usual.
    if profile.examples:
        strange = _strangers(words, unknown, profile, spans, has_verb=reworded.has_own_action)
        if profile.is_sketched:
            strange = [word for word in strange if not _only_rewords(word, words, unknown, profile, vocabulary)]
        strange += (word for word in _other_orders(wording, words, profile, vocabulary) if word not in reworded.words)
        restrictions += [(word.start, word.end) for word in strange]
    if profile.is_well_known:
        restrictions += _unfilled(wording, spans, profile)
        restrictions += _multiplied(wording, profile)
        restrictions += aspects(wording, words, unknown, profile)
    if profile.changes and profile.examples:
        restrictions += circumstances(wording, words, unknown, spans, profile)
    has_other_verb = bool(words) and (words[0].start, words[0].end) in restrictions and words[0].start == 0
    return Leftovers(tuple(dropped), tuple(qualifiers), tuple(unknown), tuple(restrictions), has_other_verb, reworded)


def _overlaps(one: Range, others: Sequence[Range]) -> bool:
    return any(start < one[1] and one[0] < end for start, end in others)


def _matters(value: Value, clause: Clause, profile: Profile, asides: Sequence[Range]) -> bool:
    said = clause.text[value.start : value.end]
    if profile.says(said) or said in {".", "./"}:
        return False
    if clause.wording[value.start] != VALUE and _overlaps((value.start, value.end), asides):
        return False
    if value.kind != "identifier":
        return True
    return bool(profile.examples) and not ("/" in said and profile.stems.issuperset(content_of(said)))


def _is_where_we_are(value: Value, spans: Sequence[Span], profile: Profile, context: Context) -> bool:
    """To name the current branch adds nothing, unless it matters which of two branches is which."""
    if value.kind != "branch":
        return False
    formats = {profile.capability.parameters[span.parameter].format for span in spans}
    is_last = all(span.end <= value.start for span in spans)
    return (is_last or "branch" not in formats) and value.value == context.branch


def _qualifiers(wording: str, profile: Profile) -> Iterator[Range]:
    for match in phrase("option").finditer(wording):
        if not profile.says(match[0]):
            yield match.span()
    for name in ("qualifier", "limiter") if profile.examples else ("qualifier",):
        for match in phrase(name).finditer(wording):
            stop = _PHRASE_END.search(wording, match.end())
            end = stop.start() if stop else len(wording)
            rest = wording[match.end() : end]
            if name == "limiter" and not rest.strip() and VALUE not in wording:
                rest = " ".join(spellings(wording[: match.start()])[-2:]) if profile.changes else ""
            if not _is_own_qualifier(match[0], rest, profile, name) or _is_ruled_out(match, wording, profile):
                yield match.start(), end if content_of(wording[: match.start()]) else match.end()


def _is_own_qualifier(qualifier: str, rest: str, profile: Profile, name: str) -> bool:
    """Whether the capability already does what the qualifier says, or has a parameter that took its value."""
    about, is_only = content_of(rest), qualifier.casefold() == "only" or not profile.changes
    if qualifier.casefold() == "if" and not profile.changes:
        return True
    if name == "limiter" and (VALUE in rest or not about or (about[0] in profile.verbs and is_only)):
        return not profile.changes or VALUE not in rest or profile.has_list or profile.says(qualifier)
    if not profile.examples:
        return VALUE in rest or profile.says(qualifier) or any(root in profile.stems for root in about)
    if not profile.says(qualifier) and not (phrase("negation").match(qualifier) and about):
        return False
    return not about or about[0] in profile.after(name) | profile.after("negation")


def _is_ruled_out(qualifier: re.Match[str], wording: str, profile: Profile) -> bool:
    """A capability that says "never forced" has the word, and doesn't do it."""
    is_denied = phrase("negation").search(wording, 0, qualifier.end())
    return profile.changes and not is_denied and stem(qualifier[0].casefold()) in profile.denied


def _exceptions(clause: Clause, taken: Sequence[Range], profile: Profile) -> Iterator[Range]:
    """A value that the user excepted must not become the very thing that is acted on."""
    for match in phrase("exception").finditer(clause.wording):
        for start, end in taken:
            is_next = start >= match.end() and not content_of(clause.wording[match.end() : start])
            if is_next and not _overlaps(match.span(), taken) and not profile.excepts:
                yield match.start(), end


def _unheard_verb(words: list[Word], unknown: list[Word], profile: Profile, vocabulary: Vocabulary) -> list[Word]:
    """An opening word that no list has, and that is like none of the capability's own."""
    if not unknown or unknown[0] != words[0] or is_han(said := words[0].text):
        return []
    if stem(said) in listed("general"):
        return []
    is_opposite = any(said.startswith(each) and stem(said[len(each) :]) in profile.stems for each in _OPPOSITES)
    return [words[0]] if is_opposite or vocabulary.likeness(profile, said, is_verb=True) < RELATED else []


def _only_rewords(word: Word, words: list[Word], unknown: list[Word], profile: Profile, vocabulary: Vocabulary) -> bool:
    """In "the vpn tunnel", the word adds nothing. In "the kitchen lights" and "to tape", it says which or where."""
    index = words.index(word)
    if stem(word.text) in listed("idle"):
        return True
    is_modifier = any(content_of(after.text) and after.start == word.end + 1 for after in words[index + 1 : index + 2])
    if is_modifier or _follows(word, words, "preposition", 2):
        return False
    known = {stem(each.text) for each in words[1:] if each not in unknown} - listed("filler") - listed("general")
    return vocabulary.likeness(profile, word.text) >= (RELATED if known else SAME)


def _strangers(
    words: list[Word], unknown: list[Word], profile: Profile, spans: Sequence[Span], *, has_verb: bool
) -> list[Word]:
    """The unknown words that are unlikely to be just another way to say the same."""
    content = [word for word in words if stem(word.text) not in listed("filler")]
    # The first word is the verb, and the scorer has judged what it means, unless the real verb follows it.
    is_second = profile.is_well_known and any(stem(word.text) in profile.commands for word in content[1:2])
    verb = [] if is_second and profile.changes else [word for word in content[:1] if not _is_determined(word, words)]
    verb = [] if has_verb else verb
    strange = [word for word in unknown if word not in verb and not is_han(word.text)]
    # With few examples to go by, even a general noun may be some other thing than the one that the name has.
    is_unnamed = (
        profile.changes and not profile.is_well_known and not {stem(each.text) for each in words} >= set(profile.name)
    )
    strange = [
        word
        for word in strange
        if stem(word.text) not in listed("general") or (is_unnamed and _is_determined(word, words))
    ]
    unfilled = profile.capability.parameters.keys() - {span.parameter for span in spans}
    has_room = any(map(profile.takes_any_word, unfilled))
    if profile.changes or has_room or (profile.is_well_known and len(strange) > 1):
        return strange
    return [word for word in strange if _follows(word, words, "restricting", 3)]


def _is_determined(word: Word, words: list[Word]) -> bool:
    return _follows(word, words, "article", 1)


def _other_verbs(words: list[Word], profile: Profile) -> Iterator[Word]:
    """Verbs for a kind of change that the capability doesn't make."""
    kinds = kin("doing", "undoing") if profile.examples else kin("undoing")
    for word in words if profile.is_well_known else words[:1]:
        root = stem(word.text)
        is_opposite = root.startswith("un") and root[2:] in profile.verbs and root not in profile.stems
        if is_opposite or (root in kinds and kinds[root].isdisjoint(profile.stems)):
            yield word


def _other_orders(wording: str, words: list[Word], profile: Profile, vocabulary: Vocabulary) -> Iterator[Word]:
    """Words that ask for another capability: the first one, or one after "and", "before" or "after"."""
    for index, word in enumerate(words):
        root = stem(word.text)
        is_change = root in kin("doing", "undoing") or vocabulary.commands.get(root, False)
        if root in profile.verbs or is_han(word.text):
            continue
        if index == 0:
            is_other = root in listed("looking") if profile.changes else is_change and profile.is_well_known
            is_other = is_other or (profile.is_well_known and _alters(root, profile))
            if (is_other or _is_alone(root, wording, profile, vocabulary)) and root not in profile.openers:
                yield word
        elif word.text.endswith("ing") and any(
            phrase(name).fullmatch(words[index - 1].text) for name in ("before", "after")
        ):
            if root not in profile.stems:
                yield word
        elif is_change or (profile.changes and root in vocabulary.commands):
            joint = words[index - 1]
            is_joined = phrase("also").fullmatch(joint.text) or phrase("then").fullmatch(joint.text)
            if is_joined and wording[joint.end : word.start].isspace() and root not in profile.after("also"):
                yield word


def _alters(verb: str, profile: Profile) -> bool:
    """To "fix the failing tests" is not to run them. A change may use such a verb anywhere in its examples."""
    return verb in listed("altering") and not (profile.changes and verb in profile.stems)


def _is_alone(verb: str, wording: str, profile: Profile, vocabulary: Vocabulary) -> bool:
    """In "run a.py" the verb is all there is to go by, so one that the capability only mentions won't do."""
    if content_of(wording) != [verb] or VALUE not in wording or verb not in vocabulary.spread:
        return False
    return verb not in content_of(profile.summary) if profile.changes else verb in listed("light")


def _unfilled(wording: str, spans: Sequence[Span], profile: Profile) -> Iterator[Range]:
    """A last word that stands where a value goes, and that was passed over because the examples have it elsewhere."""
    words = list(words_in(wording))[-2:]
    if len(words) < 2 or not wording[words[0].end : words[1].start].isspace() or VALUE in wording[words[1].end :]:
        return
    cue, last = words
    unfilled = profile.cues.keys() - {span.parameter for span in spans}
    is_cued = stem(cue.text) in listed("restricting") and any(
        stem(cue.text) in profile.cues[name][0] for name in unfilled
    )
    if (
        is_cued
        and content_of(last.text)
        and stem(last.text) not in listed("general")
        and not profile.says(f"{cue.text} {last.text}")
    ):
        yield cue.start, last.end


def _multiplied(wording: str, profile: Profile) -> Iterator[Range]:
    """All of something, where the capability changes only ever one."""
    for match in phrase("multitude").finditer(wording) if profile.changes else ():
        noun = match[0].split()[-1].casefold()
        if is_han(noun):
            if not profile.has_list and not profile.says(noun[:2]):
                yield match.span()
        elif stem(noun) in profile.stems - listed("general") - listed("filler") and noun not in profile.spellings:
            yield match.span()


def _follows(word: Word, words: list[Word], name: str, reach: int) -> bool:
    index = words.index(word)
    return any(stem(before.text) in listed(name) for before in words[max(0, index - reach) : index])
