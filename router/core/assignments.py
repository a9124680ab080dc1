"""Values as they are typed: NAME=VALUE words, or one JSON object."""

import json
from collections.abc import Sequence
from typing import Any

from router.core.errors import RouterError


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
