"""`{{steps.ID.output.FIELD}}`: one value out of a step's JSON."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from router.core.errors import ExitCode, RouterError, closest
from router.core.text import counted

MOST_LISTED = 8


def field_of(step: str, path: Sequence[str], data: Any, output: str) -> Any:
    """From its structured result, or else from what it printed. A missing field fails the step that uses it."""
    documents = [] if data is None else [data]
    with suppress(ValueError, RecursionError):
        documents.append(json.loads(output))
    error = _failure(f"step `{step}` printed no JSON, so it has no `{path[0]}`", f"use `steps.{step}.output`")
    for document in documents:
        try:
            return _follow(step, path, document)
        except RouterError as missing:
            error = missing
    raise error


def _follow(step: str, path: Sequence[str], value: Any) -> Any:
    for depth, key in enumerate(path, 1):
        if isinstance(value, dict) and key in value:
            value = value[key]
        elif isinstance(value, list) and key.removeprefix("-").isdecimal() and -len(value) <= int(key) < len(value):
            value = value[int(key)]
        else:
            raise _failure(f"the result of step `{step}` has no `{'.'.join(path[:depth])}`", _instead(key, value))
    return value


def _instead(key: str, value: Any) -> str | None:
    if isinstance(value, list):
        return f"there is a list of {counted(len(value), 'item')}, counted from 0"
    if isinstance(value, dict) and value:
        return closest(key, value) or f"it has {', '.join(list(value)[:MOST_LISTED])}"
    return None


def _failure(message: str, hint: str | None) -> RouterError:
    return RouterError(message, hint=hint, exit_code=ExitCode.FAILED)
