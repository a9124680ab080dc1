"""Words that stand for something named earlier, and the parameter that they would fill."""

from collections.abc import Mapping
from typing import NamedTuple

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.text import spaced
from router.core.types import Effect
from router.intent.assignment import POINTERS
from router.intent.decision import Reading
from router.intent.features import Sentence
from router.intent.tokens import key_of, split

NOTHING_NAMED = "there is nothing to point to, so this may take more than you mean"
SHORT = 5
"""In a longer request for a read, "it" is seldom a file: "how long does it take to build"."""

FILE_NOUNS = frozenset(map(key_of, ("file", "文件")))
FOLDER_NOUNS = frozenset(map(key_of, ("folder", "directory", "文件夹", "目录")))
PATH_NOUNS = FILE_NOUNS | FOLDER_NOUNS | {"path"}
_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}
_ANY_NOUNS = frozenset(("one", "two"))
_NOUNS = PATH_NOUNS | _ANY_NOUNS | {"branch", "tag", "分支"}
_PRONOUNS = frozenset(("it", "them", "它", "它们"))
_PLURAL = frozenset(("them", "those", "these", "both", "others", "它们", "这些", "那些"))
_OTHER = frozenset(("other", "others"))
_WORDS = POINTERS | _PLURAL | _OTHER
_AFTER_PRONOUN = frozenset(
    ("to", "into", "onto", "from", "in", "on", "as", "with", "for", "and", "then", "too", "again", "instead", "now",
     "up", "out", "away", "back", "all")
)  # fmt: skip


class Pointer(NamedTuple):
    start: int
    end: int
    is_plural: bool
    is_other: bool
    noun: str
    """The kind of thing, if it says one, as "that branch" does."""
    place: int | None = None
    """In a list, as "the second one" has."""


def pointer_in(sentence: Sentence, capability: Capability | None = None) -> Pointer | None:
    """The first. "This branch", "files that changed" and "it all" have none."""
    tokens = sentence.tokens
    words = [token.text.lower() for token in tokens]
    for number, word in enumerate(words):
        if word in _PLACES and words[:number][-1:] == ["the"] and words[number + 1 : number + 2] in (["one"], ["file"]):
            noun = words[number + 1].removeprefix("one")
            return Pointer(tokens[number - 1].start, tokens[number + 1].end, False, False, noun, _PLACES[word])
        # Further on in a sentence, these point within it: "list the files and how big they are".
        if (word == "its" and number <= 2) or (
            word == "they" and number == len(words) - 1 - (words[-1] == "?") <= SHORT
        ):
            return Pointer(tokens[number].start, tokens[number].end, word == "they", False, "")
        if word not in _WORDS:
            continue
        token, after = tokens[number], tokens[number + 1] if number + 1 < len(tokens) else None
        is_glued = any(one.start <= token.start < one.end and not one.is_plain_word for one in sentence.values)
        is_all = word == "it" and (words[number + 1 : number + 2] == ["all"] or words[:number][-2:] == ["all", "of"])
        is_other = word in _OTHER
        if is_glued or is_all or (is_other and words[:number][-1:] != ["the"]):
            continue
        start, is_plural = tokens[number - is_other].start, word in _PLURAL
        if word in _PRONOUNS:
            has_ending = after is not None and after.text == "们"
            return Pointer(start, token.end + has_ending, is_plural or has_ending, False, "")
        if after and _is_noun(after.key, word, capability):
            is_plural = is_plural or (after.text.endswith("s") and is_other)
            return Pointer(start, after.end, is_plural, is_other, "" if after.key in _ANY_NOUNS else after.text.lower())
        if not after or after.text.lower() in _AFTER_PRONOUN or not (after.text[0].isalnum() and word.isascii()):
            return Pointer(start, token.end, is_plural, is_other, "")
    return None


def _is_noun(key: str, word: str, capability: Capability | None) -> bool:
    if word in ("this", "这个"):  # with any other noun it means the present one
        return key in (key_of("file"), "one", "文件")
    if key in _NOUNS or capability is None:
        return key in _NOUNS
    is_risky = capability.effect == Effect.DESTRUCTIVE and word in ("those", "these")
    return is_risky or any(key == key_of(one) for name in capability.parameters for one in spaced(name).split())


def is_in_example(pointer: Pointer, sentence: Sentence, capability: Capability) -> bool:
    """For a request that follows an example: whether it is the example's own word, and in no placeholder."""
    word = next(token.text.lower() for token in sentence.tokens if token.start == pointer.start)
    return any(word in (split(one.lower()) if word.isascii() else one) for one in capability.examples)


def is_name(parameter: Parameter) -> bool:
    """Whether its value is a thing, and no amount, setting or free text."""
    is_string = parameter.type == "string" and parameter.format in (None, "word", "branch", "revision", "email")
    return (is_string or parameter.type in ("path", "url")) and not (parameter.choices or parameter.secret)


def subjects(capability: Capability, values: Mapping[str, object]) -> list[str]:
    """The parameters that say what it acts on, unless one of them is given. `paths` is one to stage, not to commit."""
    # What has to be told to take all doesn't take all untold.
    has_required = any(one.must_be_given for one in capability.parameters.values())
    glob = next((name for name, one in capability.parameters.items() if one.format == "glob"), None)
    found = [
        name
        for number, (name, one) in enumerate(capability.parameters.items())
        if (number == 0 and is_name(one) and not (one.required and name in values))
        or (name == glob and capability.effect != Effect.SAFE)
        or (one.type == "path" and capability.effect == Effect.DESTRUCTIVE)
        or (one.type == "path" and one.is_list and not (has_required or "all" in capability.parameters))
    ]
    return [] if any(name in values for name in found) else found


def of_kind(pointer: Pointer, capability: Capability, values: Mapping[str, object]) -> list[str]:
    """The parameters that "that file" or "that branch" could be for, unless one of them is given."""
    noun = key_of(pointer.noun) if pointer.noun else None
    found = [
        name
        for name, one in capability.parameters.items()
        if is_name(one) and (one.type == "path" if noun in PATH_NOUNS else noun == key_of(name))
    ]
    return [] if any(name in values for name in found) else found


def widens(reading: Reading, sentence: Sentence) -> bool:
    """Whether it has a pointer in the place of a value without which it acts on everything."""
    capability, found = reading.capability, reading.assignment
    pointer = pointer_in(sentence, capability)
    if pointer is None or (pointer.place is not None and not pointer.noun):
        return False
    before = [one for one in found.spans if one.start <= pointer.start]
    # It is a value, or may point to one. In "replace a with b in them" it can't.
    texts = {name for name, one in capability.parameters.items() if one.format == "text"}
    is_last = not any(map(str.isalnum, sentence.text[pointer.end :]))
    if any(pointer.start < one.end or one.parameter not in texts or not is_last for one in before):
        return False
    if reading.is_example and is_in_example(pointer, sentence, capability):
        return False
    named = of_kind(pointer, capability, found.calls[0])
    left_out = [capability.parameters[name] for name in (*named, *subjects(capability, found.calls[0]))]
    if any(one.must_be_given for one in left_out):  # it is asked for
        return False
    if named:
        return True
    if capability.effect == Effect.SAFE:
        is_object = len(sentence.tokens) <= SHORT and sentence.text[pointer.start : pointer.end].lower() != "this"
        return is_object and any(one.type == "path" for one in left_out)
    # Without a remote or a revision, it takes the usual one and not all of them.
    return any(one.type == "path" or one.is_list or not _has_usual_value(one) for one in left_out)


def _has_usual_value(parameter: Parameter) -> bool:
    return parameter.default is not None or bool(parameter.choices_from) or parameter.format in ("branch", "revision")
