"""Small ways to shape text, and to read values that are typed as NAME=VALUE."""

import json
import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from router.core.errors import RouterError
from router.core.templates import as_text

_WILDCARD = re.compile(r"[*?\[]")
WORD_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+|\S")
"""The pieces of a word or an identifier: `list`, `Pull`, `HTTP`, `2`, and each mark."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def first_line(text: str) -> str:
    return text.strip().partition("\n")[0]


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"


def without_middle(text: str, head: int, tail: int) -> str:
    """The end is kept too: that is where a test run or a build says what failed."""
    left_out = len(text) - head - tail
    return text if left_out <= 0 else f"{text[:head]}\n[{left_out:,} characters left out]\n{text[-tail:]}"


def matches_glob(name: str, glob: str) -> bool:
    """Like `fnmatchcase`, which compiles each new glob. Most globs are ruled out by their plain start."""
    return name.startswith(_WILDCARD.split(glob, 1)[0]) and fnmatchcase(name, glob)


def spaced(identifier: str) -> str:
    """`listPullRequests` and `list_pull_requests` as words."""
    return " ".join(part for part in WORD_PART.findall(identifier) if part.isalnum()).lower()


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|\W+", "_", name).lower()


def said_values(values: Mapping[str, Any]) -> str:
    """As they follow a capability's id, each with a space before it."""
    return "".join(f" {name}={as_text(value)}" for name, value in values.items())


def call_line(name: str, arguments: Mapping[str, Any]) -> str:
    """With each argument as JSON, so that its type and its ends can be seen."""
    return " ".join(
        [name, *(f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in arguments.items())]
    ).strip()


def parse_assignments(words: Sequence[str]) -> dict[str, Any]:
    """A name that is repeated makes a list."""
    if len(words) == 1 and words[0].lstrip().startswith("{"):
        return json_object(words[0])
    given: dict[str, list[str]] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not (name and equals):
            raise RouterError(f"`{word}` is not NAME=VALUE", hint='quote a value with spaces: message="fix login"')
        given.setdefault(name, []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in given.items()}


def json_object(text: str) -> dict[str, Any]:
    try:
        values = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RouterError(f"the values are not valid JSON: {error}", hint="or give each as NAME=VALUE") from None
    if not isinstance(values, dict):
        raise RouterError("the values must be one JSON object", hint='such as {"name": "value"}')
    return values
