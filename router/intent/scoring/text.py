"""A phrase's words, and the forms in which phrases are compared."""

import re
import unicodedata
from collections.abc import Iterable

MASKS = frozenset({"PATH", "URL", "NUMBER", "BRANCH", "X"})
"""What stands for a value. In capitals, so that `show PATH` is not `show path`."""

FUNCTION_WORDS = frozenset(
    "a about an and any are as at be been by can could did do does for from give had has have how i if im in into is "  # noqa: SIM905
    "it its just like me my need of on or our please should so some than that the their them then there these they "
    "this those to us use using want was we were what whats when which will with would you your".split()
)

_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(rf"[{_IDEOGRAPHS}]|[^\W_{_IDEOGRAPHS}]+")
_WORD_OR_SIGN = re.compile(rf"{_WORD.pattern}|[^\w\s,，。、?!]")
_FULL_STOP = re.compile(r"(?<=\w)\.+\s*$")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("'", "").replace("’", "")


def split_identifiers(text: str) -> str:
    return (text if text.islower() else _HUMP.sub(" ", text)).replace("_", " ")


def words(text: str) -> list[str]:
    """In lower case, but for masks. Each ideograph is a word."""
    return [word if word in MASKS else word.casefold() for word in _WORD.findall(split_identifiers(_plain(text)))]


def roots(said: Iterable[str]) -> frozenset[str]:
    """Crude, but the same for `entity` and `entities`, or `create` and `creating`."""
    return frozenset(word.removesuffix("s")[:5] for word in said if word not in FUNCTION_WORDS)


def wording(text: str) -> str:
    """The same for two phrases that differ only in case, spacing and a sentence's punctuation."""
    parts = _WORD_OR_SIGN.findall(_FULL_STOP.sub("", _plain(text)))
    return " ".join([part if part in MASKS else part.casefold() for part in parts])


def readable(text: str) -> str:
    """For the encoder: identifiers taken apart, and no byte that isn't text."""
    return split_identifiers(unicodedata.normalize("NFKC", text)).encode(errors="ignore").decode()
