"""The wording of requests that lean on the one before. Apart from a few set phrases, the model finds it."""

import re
from typing import NamedTuple

from router.intent.features import Sentence, Structure
from router.intent.model import Model

LIKELY = 0.5
CERTAIN = 0.9
"""Chances that some words are a follow-up."""
FUNCTION_WORD = 3.0
"""A word with less rarity than this is among the commonest two hundred."""

_AGAIN = re.compile(
    r"(?:(?:do|run|try) (?:(?:it|that|this|the same) )?|same )?(?:again|once more|one more time)"
    r"|(?:(?:actually|yes),? )?(?:do it|go ahead)"
    r"|(?:repeat|rerun|retry)(?: it| that)?|(?:do )?(?:the )?same|再来(?:一[次遍])?|再[做试]?一[次遍]",
    re.IGNORECASE,
)
_SAME = re.compile(
    r"(?:(?:and|now|do) )*(?:(?:the )?same(?: thing| again)?|again|(?<=do )(?:it|that)),? (?:but )?"
    r"(?:for|with|in|on|to) (?P<value>.+)|(?:and for|now for|what about|how about) (?P<offhand>.+)"
    r"|(?P<topic>.+?)\s*(?:呢|也一样)",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?:(?:ok(?:ay)?|no|thanks|thank you|thx|cheers|great|never ?mind|nvm|forget it|谢谢|好的|算了)[,，!]? ?)+",
    re.IGNORECASE,
)
_LINKED = re.compile(
    r"(?:(?:and|also|now|then|try|make (?:it|that)),? )*(?P<value>.+?)(?: there)?(?:,? (?:too|as well|instead))?",
    re.IGNORECASE | re.DOTALL,
)
_ADDITION = re.compile(r"^(?:also|and)\b|\b(?:too|as well)$|也|还有", re.IGNORECASE)


class Same(NamedTuple):
    value: str
    is_offhand: bool
    """As "what about the tests" is, which may be a request of its own."""


def is_again(text: str) -> bool:
    return bool(_AGAIN.fullmatch(unpunctuated(text)))


def is_closing(text: str) -> bool:
    """Whether it asks for nothing, as "thanks" and "never mind" do."""
    return bool(_CLOSING.fullmatch(unpunctuated(text)))


def bare_value(text: str) -> str:
    """Without the words that only tie it to what came before: "a.txt" of "and a.txt too"."""
    match = _LINKED.fullmatch(unpunctuated(text))
    return match["value"] if match else ""


def same_for(text: str) -> Same | None:
    match = _SAME.fullmatch(unpunctuated(text))
    return Same(match["value"] or match["offhand"] or match["topic"], not match["value"]) if match else None


def is_addition(text: str) -> bool:
    return bool(_ADDITION.search(unpunctuated(text)))


def unpunctuated(text: str) -> str:
    """A closing dot that follows a space is a folder."""
    text = text.strip()
    return text if f" {text}".endswith((" .", " ..")) else text.rstrip(".!?。！？")


def corrected(sentence: Sentence, model: Model) -> tuple[int, int] | None:
    """Where the words within a correction's frame start and end. None if there is no frame, or nothing else."""
    tokens, chances = sentence.tokens, model.encode(sentence.seen.tokens).structure[:, Structure.CORRECTION]
    if chances.max() <= LIKELY:
        return None
    inner = [
        token
        for number, token in enumerate(tokens)
        if (number >= len(chances) or chances[number] <= LIKELY or _is_value(sentence, token.start))
        and token.text not in ",，:：;!?。！？"
    ]
    if not inner:
        return None
    start, end = inner[0].start, inner[-1].end
    return (start, end) if any(map(str.isalnum, sentence.text[:start] + sentence.text[end:])) else None


def has_link(sentence: Sentence, model: Model) -> bool:
    """Whether a word ties it to what came before, as "only" and "too" do. Any bare name looks like a follow-up."""
    ends = [token.text for token in (sentence.tokens[0], sentence.tokens[-1]) if token.text.isalpha()]
    return len(sentence.tokens) > 1 and any(model.tokenise.rarity(word) < FUNCTION_WORD for word in ends)


def _is_value(sentence: Sentence, position: int) -> bool:
    return any(one.start <= position < one.end and not one.is_plain_word for one in sentence.values)
