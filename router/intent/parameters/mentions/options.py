"""Values that the parameter itself lists: choices, the samples in its description, and yes or no."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from router.intent.parameters import choices as allowed
from router.intent.parameters.lexicon import COPULAS, NEGATORS, PREPOSITIONS
from router.intent.parameters.mentions.phrases import spoken
from router.intent.parameters.sentence import FUNCTION, NEW, ORDINARY, PUNCTUATION, Mention, Reading, Sentence
from router.intent.parameters.slots import Slot
from router.intent.parameters.vocabulary import ORDINARY_KEYS
from router.intent.parameters.words import are_akin, content_keys, parts_of, stem

MAX_TOKENS = 6
MAX_SEARCHED = 1000
MAX_COMPARED = 200
MIN_ABBREVIATION = 3
NEGATION_REACH = 4

_YES, _NO = {"true", "yes", "on", "enabled"}, {"false", "no", "off", "disabled"}
_ABOUT_ANY_FLAG = frozenset(
    content_keys(
        "include included use enable enabled flag indicate specify determine true false set optional parameter option "
        "return result show get search filter boolean response list allow"
    )
)


@lru_cache(maxsize=8192)
def _form(name: str) -> str:
    """What is left of a name when case, separators and inflection don't count."""
    return "".join(map(stem, parts_of(name))) + "".join(mark for mark in name if mark in "+#") or name


def _forms_in(sentence: Sentence) -> dict[str, list[tuple[int, int]]]:
    forms = [_form(spoken(sentence, index, index + 1)) for index in range(min(len(sentence.tokens), MAX_SEARCHED))]
    spans: dict[str, list[tuple[int, int]]] = {}
    for first in range(len(forms)):
        form = ""
        for index in range(first, min(first + MAX_TOKENS, len(forms))):
            if sentence.tokens[index].is_word or index == first:
                form += forms[index]
                spans.setdefault(form, []).append((first, index + 1))
    return spans


def _named(names: Mapping[str, str], reading: Reading, tag: str) -> Iterator[Mention]:
    sentence = reading.sentence
    spans = sentence.once(_forms_in) if names else {}
    for name, value in names.items():
        for first, last in spans.get(_form(name), ()):
            said = spoken(sentence, first, last)
            # `AA` and `Aa` may both be choices, and `a` or `us` is seldom the code that it spells.
            if names.get(said, value) == value and (said == name or set(reading.classes[first:last]) != {FUNCTION}):
                how = "as written" if said.casefold() == name.casefold() else "inflected"
                quoted = ("kind:quoted",) if reading.tokens[first].kind == "quoted" else ()
                yield Mention(first, last, value, (tag, f"{tag}:{how}", f"{tag}:{min(last - first, 2)}", *quoted))


def choices(slot: Slot, reading: Reading) -> Iterator[Mention]:
    if slot.parameter.choices_from and not slot.required and not _may_name_something(reading):
        return
    names = allowed.names_of(slot.parameter, reading.context, reading.personas) or {}
    found = list(_named(names, reading, "known"))
    if not found and slot.required and not slot.parameter.json_schema:
        found = list(_endings(names, reading))
    yield from found
    if (not found or slot.parameter.is_list) and len(names) <= MAX_COMPARED:
        yield from _misspelt(names, reading)
        if slot.parameter.choices:
            yield from _abbreviated(names, reading)
        # What a command lists are names of things, and a part of one is another thing.
        if slot.parameter.json_schema:
            yield from _in_part(names, reading)
    yield from (mention for mention in meanings(slot, reading) if mention.value in names)


def _endings(names: Mapping[str, str], reading: Reading) -> Iterator[Mention]:
    """In `a.csv to a.json`, the second name says no more than its ending."""
    stems: set[str] = set()
    for index, token in enumerate(reading.tokens[:MAX_COMPARED]):
        name, _, ending = token.text.rpartition(".")
        if name in stems and ending in names:
            yield Mention(index, index + 1, names[ending], ("known", "known:as written", "known:1"))
        elif name:
            stems.add(name)


def _may_name_something(reading: Reading) -> bool:
    """Listing costs a process, which `push my changes` need not pay for."""
    return any(
        (reading.keys[index] not in reading.topic and reading.keys[index] not in ORDINARY_KEYS)
        or reading.key(index - 1) in PREPOSITIONS
        or (index == reading.sentence.first + 1 and reading.classes[index] == ORDINARY)
        for index in _content(reading)
    )


def _misspelt(names: Mapping[str, str], reading: Reading) -> Iterator[Mention]:
    initials = {name[:1].casefold() for name in names}
    for index, token in enumerate(reading.tokens):
        if (
            reading.classes[index] == NEW
            and token.plain[0] in initials
            and (value := allowed.misspelt(token.text, names))
        ):
            yield Mention(index, index + 1, value, ("slip",))


def _abbreviated(names: Mapping[str, str], reading: Reading) -> Iterator[Mention]:
    """`prod` for `production`."""
    for index, token in enumerate(reading.tokens[:MAX_COMPARED]):
        if reading.classes[index] == NEW and len(token.plain) >= MIN_ABBREVIATION:
            longer = {name for name in names if name.lower().startswith(token.plain)}
            if len(longer) == 1 and (name := longer.pop()).isalpha() and len(name) >= len(token.plain) + 3:
                yield Mention(index, index + 1, names[name], ("slip",))


def _in_part(names: Mapping[str, str], reading: Reading) -> Iterator[Mention]:
    """Words that belong to one choice alone, such as `business` for `business_class`."""
    words = {name: content_keys(name) for name in names}
    hits: dict[str, list[int]] = {}
    for index in _content(reading):
        owners = [name for name, keys in words.items() if _has_akin(keys, reading, index)]
        if len(owners) == 1 and not any(
            character.isdigit() for character in owners[0] if character not in reading.sentence.text
        ):
            hits.setdefault(owners[0], []).append(index)
    for name, indexes in hits.items():
        covered = sum(any(_has_akin((key,), reading, index) for index in _content(reading)) for key in words[name])
        share = "all" if covered == len(words[name]) else "half" if 2 * covered >= len(words[name]) else "some"
        yield Mention(indexes[0], indexes[0] + 1, names[name], ("in part", f"in part:{share}"))


def _content(reading: Reading) -> list[int]:
    return [index for index, kind in enumerate(reading.classes[:MAX_COMPARED]) if kind not in {FUNCTION, PUNCTUATION}]


def _has_akin(keys: Iterable[str], reading: Reading, index: int) -> bool:
    said = content_keys(reading.tokens[index].text) if reading.tokens[index].kind != "quoted" else ()
    return any(are_akin(key, word) for key in keys for word in said)


def samples(slot: Slot, reading: Reading) -> Iterator[Mention]:
    """Free text stays as typed; a name takes the spelling that the description shows."""
    for mention in _named({sample: sample for sample in slot.samples}, reading, "sample"):
        if slot.family == "text" or reading.tokens[mention.first].kind == "quoted":
            mention.value = spoken(reading.sentence, mention.first, mention.last)
        yield mention


def meanings(slot: Slot, reading: Reading) -> Iterator[Mention]:
    names = {meaning: code for code, meaning in slot.meanings.items() if slot.family != "number" or code.isdigit()}
    if names:
        whole = list(_named(names, reading, "meaning"))
        yield from whole or (_in_part(names, reading) if slot.family != "name" else ())


def flags(slot: Slot, reading: Reading) -> Iterator[Mention]:
    named = (slot.name_keys - _ABOUT_ANY_FLAG or slot.name_keys) - {slot.path[-1].lower()} or slot.name_keys
    described = slot.described_keys - _ABOUT_ANY_FLAG - reading.topic if slot.parameter.json_schema else frozenset()
    # `run` alone asks for no `dry_run` of a tool that runs things.
    telling = named - reading.topic or named
    content = _content(reading)
    covered = sum(any(_has_akin((key,), reading, index) for index in content) for key in named)
    for index in content:
        if reading.tokens[index].text == slot.parameter.flag:
            yield Mention(index, index + 1, True, ("flag:named", "flag:all"))
        elif _has_akin(telling, reading, index):
            yield _flag(reading, index, named, ("flag:named", "flag:all" if covered == len(named) else "flag:some"))
        elif _has_akin(described, reading, index):
            yield _flag(reading, index, described, ("flag:described",))


def _flag(reading: Reading, first: int, keys: frozenset[str], tags: tuple[str, ...]) -> Mention:
    sentence, last = reading.sentence, first + 1
    while last < len(reading.tokens) and _has_akin(keys, reading, last):
        last += 1
    after = last + (sentence.plain(last) == "set")
    after += sentence.plain(after) in COPULAS
    answer = sentence.plain(after).strip("'\"")
    if answer in _NO | _YES and (answer not in {"on", "no"} or reading.word_class(after + 1) == PUNCTUATION):
        return Mention(first, after + 1, answer in _YES, (*tags, "flag:answered"))
    if sentence.plains[first].lstrip("-").startswith(("non-", "no-")):
        return Mention(first, last, False, (*tags, "flag:negated"))
    for index in range(first - 1, max(first - 1 - NEGATION_REACH, -1), -1):
        word = sentence.plains[index]
        if word in NEGATORS or word == "off":
            return Mention(
                index if reading.classes[index + 1 : first].strip("fo") == "" else first,
                last,
                False,
                (*tags, "flag:negated"),
            )
        if word in {",", ".", "but", "and", "with"}:
            break
    return Mention(first, last, True, tags)
