"""A sentence as tokens, in which each value is one token."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from router.intent.parameters.values import HAN, Value

START, END = "<start>", "<end>"

ARTICLES = frozenset("a an the my our your this that these those some its their his her".split())
FUNCTION_WORDS = ARTICLES | frozenset(
    """about above across after again against all also am and any anything are around as at be been before being below
    between both but by can could did do does doing don't during each else every everything for from had has have he
    here how i i'd i'll i'm i've if in inside into is it it's just kindly let let's like may me might mine much must
    need no not now of off ok okay on once one only onto or out over per please pls plz really she should so something
    stuff than thank thanks them then there they thing things through to too under up us using very via want was we
    we're were what what's whats when where whether which while who whose why will with within without would you
    的 了 吗 呢 吧 啊 把 将 在 到 给 我 你 帮 请 一 下 个 这 那 里 中 是 和 与 为 成 从 用 都 些""".split()
)

_TOKEN = re.compile(rf"[{HAN}]|-{{0,2}}[^\W{HAN}]+(?:['’&./+-][^\W{HAN}]+)*[+#]*|->|\S")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")


@dataclass(frozen=True, slots=True)
class Token:
    start: int
    end: int
    text: str
    key: str
    """What is left when case and inflection don't count."""
    is_word: bool
    is_function: bool
    value: Value | None = None


def plain(word: str) -> str:
    return word.casefold().replace("’", "'").translate(_NARROW)


_NARROW = str.maketrans("，：？！。；（）", ",:?!.;()")


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    word = plain(word)
    return word if word in FUNCTION_WORDS or len(word) > 40 else _ENDING.sub("", word.removesuffix("'s"))


def tokens_of(text: str, values: Sequence[Value] = ()) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    for value in values:
        tokens += _plain_tokens(text, position, value.start)
        said = text[value.start : value.end]
        tokens.append(Token(value.start, value.end, said, stem(said), True, plain(said) in FUNCTION_WORDS, value))
        position = value.end
    return [*tokens, *_plain_tokens(text, position, len(text))]


def _plain_tokens(text: str, start: int, end: int) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start, end):
        said = match[0]
        yield Token(*match.span(), said, stem(said), len(said) > 1 or said.isalnum(), plain(said) in FUNCTION_WORDS)


def keys_of(text: str) -> list[str]:
    return [stem(word) for word in _TOKEN.findall(text)]


def content_keys(text: str) -> list[str]:
    """The words of a name or a description that mean something."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))
    return [stem(word) for word in words if plain(word) not in FUNCTION_WORDS]
