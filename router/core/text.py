"""Small ways to shape text."""

import json
import re
from collections.abc import Mapping
from typing import Any

from router.core.templates import as_text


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
