"""The word lists of `wording.yaml`, and what counts as a word."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

HAN = "\u3400-\u9fff"
VALUE = "\0"
"""Stands for each character of a value, so that no phrase is found inside one."""

PHRASE = re.compile(r"(?:[^,;.!?，。；！？—\n]|[.,](?=[A-Za-z0-9]))+")
"""The words between two marks of punctuation."""

_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:['’][A-Za-z]{{1,2}}\b)?")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|ly|(?<!s)s)$")
_SHORT = re.compile("[^aeiou][aeiou][^aeiouwxy]")
_DOUBLED = re.compile(r"(?<=\w\w)(\w)\1$")
# Chinese has no spaces, so only Latin letters can continue a word.
_EDGE = r"(?:(?<![a-z0-9_'’-])|(?![a-z0-9_'’-]))"
_LONGEST_CLOSING = 24
_PUNCTUATION = r"\s,.:;!?，。：；！？、…"


class Word(NamedTuple):
    text: str
    start: int
    end: int


def words_in(text: str) -> Iterator[Word]:
    return (Word(_folded(match[0]), *match.span()) for match in _WORD.finditer(text))


def spellings(text: str) -> list[str]:
    return _folded(" ".join(_WORD.findall(text))).split()


def first_word(text: str) -> str:
    return _folded(match[0]) if (match := _WORD.search(text)) else ""


def _folded(word: str) -> str:
    return word.casefold().replace("'", "").replace("’", "")


def is_han(word: str) -> bool:
    return HAN[0] <= word[:1] <= HAN[-1]


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """The same for a word's regular inflections."""
    root = _ENDING.sub("", re.sub(r"(?<=\w\w)ie[sd]$", "y", word))
    # Without its silent e, `note` would be `not`.
    is_short = _SHORT.fullmatch(root) and word[len(root) :] in {"e", "es", "ed", "ing"}
    return f"{root}e" if is_short else _DOUBLED.sub(r"\1", root)


@cache
def lists_in(name: str = "wording.yaml") -> Any:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load(Path(__file__).with_name(name).read_text(encoding="utf-8"), loader)


@cache
def listed(name: str) -> frozenset[str]:
    """The stems of one list of words."""
    return frozenset(map(stem, spellings(lists_in()["words"][name])))


@cache
def kin(*names: str) -> dict[str, frozenset[str]]:
    """For each stem in these lists, the stems on its line."""
    lines = (frozenset(map(stem, line.split())) for name in names for line in lists_in()["words"][name].splitlines())
    return {root: line for line in lines for root in line}


def source(name: str) -> str:
    """One list of phrases as a regular expression, for use in a larger one."""
    choices = re.sub(
        r"(?<=[a-z)])'(?=[a-z])|(?<=[:|])'(?=[a-z])", "['’]?", "|".join(lists_in()["phrases"][name].splitlines())
    )
    return f"{_EDGE}(?:{choices}){_EDGE}"


@cache
def phrase(name: str) -> re.Pattern[str]:
    return re.compile(source(name), re.IGNORECASE)


@cache
def _opening() -> re.Pattern[str]:
    return re.compile(rf"\s*(?:{source('opening')}[\s,，:：!！]*)*", re.IGNORECASE)


@cache
def _closing(keeps_adverbs: bool) -> re.Pattern[str]:
    adverb = f"(?<=[,，] ){source('adverb')}" if keeps_adverbs else source("adverb")
    return re.compile(rf"(?:{source('closing')}|{adverb})[{_PUNCTUATION}]*$", re.IGNORECASE)


def core_of(text: str, *, keep_adverbs: bool = False) -> tuple[int, int]:
    """Where the request is, once politeness is left off both ends. Empty if there is nothing else."""
    before = _opening().match(text)
    start, end = before.end() if before else 0, len(text.rstrip())
    while after := _closing(keep_adverbs).search(text, max(start, end - _LONGEST_CLOSING), end):
        end = len(text[: after.start()].rstrip(" \t\n,，"))
    return start, max(start, end)


def content_of(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    filler = listed("filler")
    return [root for root in map(stem, spellings(text)) if root not in filler]
