"""The spans of a sentence that are values whatever the capability."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from router.core.context import Context
from router.intent.parameters import dates, numbers

Kind = Literal[
    "quoted", "json", "url", "email", "path", "glob", "branch", "revision", "date", "time", "size", "number",
    "identifier",
]  # fmt: skip

HAN = "\u3400-\u9fff"
QUOTES = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "「": "」", "『": "』", "«": "»", "《": "》"}
MAX_NAME = 255
MAX_WORDS_IN_NAME = 4
MAX_JSON_TRIES = 20

_JSON_START = re.compile(r"""(?<![\w\]])(?:\{\s*["}]|\[\s*["{\[\d-])""")
_OPENING = re.compile(rf"""["`“「『«《]|(?<![^\s({HAN}\[{{=:,，：])['‘]""")
_CLOSING = {
    # A single quote inside a word is an apostrophe.
    opening: re.compile(rf"{closing}(?![A-Za-z0-9])" if closing in "'’" else rf"(?<!\\){closing}")
    for opening, closing in QUOTES.items()
}
_CHUNK = re.compile(rf"[^\s\0{HAN}\u3000-\u303f\uff01-\uff0f\uff1a-\uff20“”]+")
_PIECE = re.compile(r"(?:[^,;=()\[\]{}<>\"]|(?<=\d),(?=\d{3}(?!\d)))+")
_WEB_ENDINGS = "com|org|net|io|dev|edu|gov|ai|co|app|info|me|cn|uk|de|fr|jp|xyz|tv|us|ca"
_URL = re.compile(
    r"[a-z][a-z0-9+]{1,15}://\S+|git@[\w.-]+:\S+|(?:localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?(?:/\S*)?"
    rf"|(?:www\.[\w.-]+|(?:[a-z0-9-]+\.){{1,6}}(?:{_WEB_ENDINGS}))(?::\d+)?(?:[/?]\S*)?",
    re.IGNORECASE,
)
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_GLOB = re.compile(r"(?=.*[A-Za-z])(?:.*[./_-])?\*.*|[\w-]+\*+(?:\..*)?|.*\?.*\.\w+")
_PATH = re.compile(
    r"(?:~|\.\.?)(?:/.*)?|/[\w.].*|[\w.].*/|\.[A-Za-z][\w./-]*|.*[\w)]\.(?:[A-Za-z][A-Za-z0-9]{0,7}|7z)(?:::.+)?"
)
_ABBREVIATION = re.compile(r"(?:[A-Za-z]\.)+[A-Za-z]|ph\.d", re.IGNORECASE)
_REVISION = re.compile(
    r"(?:HEAD|(?i:head)(?=[~^]))(?:[~^]\d*)*|(?=.*\d)(?=.*[a-f])[0-9a-f]{7,40}(?:[~^]\d*)*|\w+@\{\d+\}"
)
_IDENTIFIER = re.compile(r"@?\w[\w.+#@:/~^-]*")
_REQUIREMENT = re.compile(r"[A-Za-z][\w.-]{2,60}(?:\[[a-z][\w,-]*\]|(?=[=<>~]=\d))(?:[=<>~]=\d[\w.*,<>=!]*)?")
_UNLIKE_A_WORD = re.compile(r"[_@/\d]|[a-z][A-Z]|\w[.:]+\w")
_PAIR_OF_WORDS = re.compile(r"and/or|w/o?|i/o|[a-z]/[a-z]", re.IGNORECASE)
_SIZE = re.compile(
    r"(?<![\w.-])(?<!\d,)(\d{1,15}(?:\.\d{1,6})?) ?(?:([kmgt])i?b|bytes?)(?![\w.-]*\w)", re.IGNORECASE | re.ASCII
)
_NUMBER = re.compile(
    rf"(?<![\w.])(?:{numbers.SCALED}|(?<![a-z]-)(?:{numbers.WORDS}))(?![\w/]|[.:]\w)"
    rf"|{numbers.CHINESE}(?=[个条行次项份名位张页遍])",
    re.IGNORECASE | re.ASCII,
)
_NUMERIC = re.compile(rf"[$€£#:]?{numbers.DIGITS}(?:%|-[a-z-]+)?")


@dataclass(frozen=True)
class Value:
    """`value` is what the span means: quoted text without its quotes, a date in ISO 8601, a size in bytes.

    It is None for a date or a time that can't be.
    """

    kind: Kind
    start: int
    end: int
    value: Any
    exists: bool = False
    """It names a file, a folder or a ref that is here."""

    @property
    def is_plain_word(self) -> bool:
        """It may be no value at all, like `build` where such a folder exists."""
        return self.kind in {"path", "branch", "revision"} and self.value.isalpha() and self.value != "HEAD"


def find_values(text: str, context: Context) -> list[Value]:
    """In order, and never overlapping."""
    found: list[Value] = []
    free = list(text)
    for finder in (_json, _quoted, _addresses, _spaced_paths, _chinese_paths, _moments, _sizes, _names, _numbers):
        for value in finder("".join(free), context):
            if "\0" not in free[value.start : value.end]:
                found.append(value)
                free[value.start : value.end] = "\0" * (value.end - value.start)
    return sorted(found, key=lambda value: value.start)


def locate(path: str, context: Context) -> str:
    """Where a path that the user typed is."""
    return os.path.join(context.cwd, expand_home(path, context))


def expand_home(path: str, context: Context) -> str:
    return context.env.get("HOME", "~") + path[1:] if path == "~" or path.startswith("~/") else path


def exists(path: str, context: Context) -> bool:
    return bool(path) and os.path.lexists(locate(path, context))


def is_url(text: str) -> bool:
    return bool(_URL.fullmatch(text))


def is_revision(name: str, context: Context) -> bool:
    refs, base = context.refs, re.split(r"[~^]|@\{", name)[0]
    remote, _, branch = base.partition("/")
    known = base in refs.tags or is_branch(base, context) or (remote in refs.remotes and branch in refs.remote_branches)
    return known or bool(_REVISION.fullmatch(name))


def is_branch(name: str, context: Context) -> bool:
    return name in context.refs.branches or name in context.refs.remote_branches


def _json(text: str, _: Context) -> Iterator[Value]:
    for opening in islice(_JSON_START.finditer(text), MAX_JSON_TRIES):
        with suppress(ValueError, RecursionError):
            start, end = opening.start(), json.JSONDecoder().raw_decode(text, opening.start())[1]
            if not any(one.start < start < one.end for one in _quoted(text[:start] + "x" + text[end:], _)):
                yield Value("json", start, end, text[start:end])


def _quoted(text: str, _: Context) -> Iterator[Value]:
    position, unclosed = 0, set()
    while opening := _OPENING.search(text, position):
        position, mark = opening.end(), opening[0]
        if mark in unclosed:
            continue
        if closing := _CLOSING[mark].search(text, position):
            inside = text[position : closing.start()]
            yield Value("quoted", opening.start(), closing.end(), inside.replace(f"\\{mark}", mark))
            position = closing.end()
        else:
            unclosed.add(mark)


def _trimmed(match: re.Match[str]) -> tuple[int, str]:
    """Where a word starts, and the word without the sentence's punctuation."""
    word = match[0].lstrip("([<'‘\"")
    start = match.end() - len(word)
    if word.rstrip(",;?!") in {".", ".."} or word.endswith("/.."):
        return start, word.rstrip(",;?!")
    word = word.rstrip(".,;:!?'’\"…>" + ("" if "(" in word else ")") + ("" if "[" in word else "]"))
    return start, re.sub(r"['’]s$", "", word)


def _addresses(text: str, context: Context) -> Iterator[Value]:
    for start, word in map(_trimmed, _CHUNK.finditer(text)):
        if is_url(word) and not exists(word, context):
            yield Value("url", start, start + len(word), word)
        elif "@" in word and len(word) <= MAX_NAME and _EMAIL.fullmatch(word) and word.rpartition(".")[2].isalpha():
            yield Value("email", start, start + len(word), word)


def _spaced_paths(text: str, context: Context) -> Iterator[Value]:
    """Files whose names have spaces, typed without quotes."""
    words = list(map(_trimmed, _CHUNK.finditer(text)))
    for index, (last, word) in enumerate(words):
        if "." in word or "/" in word:
            end = last + len(word)
            for start, _ in words[max(0, index - MAX_WORDS_IN_NAME + 1) : index]:
                if exists(text[start:end], context):
                    yield Value("path", start, end, text[start:end], exists=True)


def _chinese_paths(text: str, context: Context) -> Iterator[Value]:
    """With no spaces to go by, a name in Chinese is one that exists, or one that stands apart."""
    if text.isascii():
        return
    for run in re.finditer(r"[\w./~-]+", text):
        if run[0].isascii():
            continue
        if len(run[0]) <= MAX_NAME and (found := _longest_existing(run[0], context)):
            start = run.start() + run[0].index(found)
            yield Value("path", start, start + len(found), found, exists=True)
        elif text[: run.start()].endswith(" ") and re.fullmatch(
            rf"[\w./~-]*[{HAN}]\d*\.[a-z]{{1,5}}", run[0][:MAX_NAME]
        ):
            yield Value("path", *run.span(), run[0])


def _longest_existing(run: str, context: Context) -> str | None:
    found, folder = "", ""
    while inside := [name for name in listing(folder, context) if folder + name in run]:
        found = folder + max(inside, key=len)
        folder = f"{found}/"
    return None if found.isascii() else found


def listing(folder: str, context: Context) -> list[str]:
    try:
        return os.listdir(locate(folder, context))
    except OSError:
        return []


def _moments(text: str, context: Context) -> Iterator[Value]:
    for start, end, moment in dates.find_dates(text, dates.now_in(context)):
        yield Value("date", start, end, moment and moment.isoformat())
    for start, end, clock in dates.find_times(text):
        yield Value("time", start, end, clock)


def read_size(text: str) -> int | None:
    match = _SIZE.fullmatch(text)
    return int(float(match[1]) * 1024 ** " kmgt".index((match[2] or " ").lower())) if match else None


def _sizes(text: str, _: Context) -> Iterator[Value]:
    return (Value("size", *match.span(), read_size(match[0])) for match in _SIZE.finditer(text))


def _names(text: str, context: Context) -> Iterator[Value]:
    for chunk in _CHUNK.finditer(text):
        start, whole = _trimmed(chunk)
        if _REQUIREMENT.fullmatch(whole):
            yield Value("identifier", start, start + len(whole), whole)
            continue
        is_whole = whole.isalpha() or "@{" in whole or exists(whole, context)
        pieces = [(start, whole)] if is_whole else map(_trimmed, _PIECE.finditer(text, *chunk.span()))
        for start, word in pieces:
            is_full_stop = word == "." and text[start - 1 : start] not in {"", " "}
            if 0 < len(word) <= MAX_NAME and not is_full_stop and (kind := _kind_of(word, context)):
                is_here = kind in {"branch", "revision"} or (kind == "path" and exists(word, context))
                yield Value(kind, start, start + len(word), word, is_here)


def _kind_of(word: str, context: Context) -> Kind | None:
    if is_branch(word, context):
        return "branch"
    if _NUMERIC.fullmatch(word) or word == "/":
        return None
    if exists(word, context):
        return "path"
    if is_revision(word, context):
        return "revision"
    if _ABBREVIATION.fullmatch(word) or _PAIR_OF_WORDS.fullmatch(word):
        return None
    if _GLOB.fullmatch(word):
        return "glob"
    if _PATH.fullmatch(word) or ("/" in word and exists(word.partition("/")[0], context)):
        return "path"
    return "identifier" if _IDENTIFIER.fullmatch(word) and _UNLIKE_A_WORD.search(word) else None


def _numbers(text: str, _: Context) -> Iterator[Value]:
    for match in _NUMBER.finditer(text):
        if (number := numbers.read_number(match[0])) is not None:
            yield Value("number", *match.span(), number)
