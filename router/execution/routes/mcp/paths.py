"""A server doesn't run in the user's folder, so a relative path would name another file there."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from router.core.text import snake_case
from router.core.types import Json
from router.servers.config import Server

_PATH = re.compile(r"(?:^|_)(?:(?:file_?)?paths?|files?|file_?names?|dir|directory|folder|cwd)$")
_PATH_IN_A_FILE_TOOL = {"source", "destination", "src", "dest"}
_NOT_FROM_HERE = re.compile(r"\b(?:relative|remote|json|xml|url|api|endpoint|dotted)|\bin(?:side)? the", re.IGNORECASE)
# Beside one of these, a path is a place in something else.
_CONTAINER = re.compile(r"owner|repo|repository|bucket|host|container|pod|vault|url|method|namespace|\w+_id")


def with_absolute_paths(arguments: Json, tool: Mapping[str, Any], server: Server, cwd: Path) -> Json:
    """Guesses from a tool's schema which arguments name local files."""
    relative = [name for name, value in arguments.items() if _names_file(name, tool) and _has_relative(value)]
    if not (relative and server.argv):
        return arguments
    properties = tool["inputSchema"].get("properties") or {}
    if any(_CONTAINER.fullmatch(snake_case(name)) for name in properties):
        return arguments
    # A server that is given folders reads relative paths from them, which is all that makes sense outside them.
    given = (os.path.join(server.cwd, word) for word in server.argv[1:] if word.startswith(("/", ".")))
    folders = [os.path.realpath(word) for word in given if os.path.isdir(word)]

    def absolute(value: Any) -> Any:
        if isinstance(value, list):
            return [absolute(item) for item in value]
        if not _has_relative(value):
            return value
        place = Path(os.path.realpath(cwd / value))
        return str(cwd / value) if not folders or any(map(place.is_relative_to, folders)) else value

    return arguments | {name: absolute(arguments[name]) for name in relative if _is_local(properties.get(name))}


def made_absolute(value: Any, cwd: Path) -> Any:
    """For a value that a map declares a path, so that nothing needs guessing."""
    if isinstance(value, list):
        return [made_absolute(item, cwd) for item in value]
    return str(cwd / value) if isinstance(value, str) and not value.startswith("<") else value


def _names_file(name: str, tool: Mapping[str, Any]) -> bool:
    return bool(_PATH.search(snake_case(name))) or (name in _PATH_IN_A_FILE_TOOL and "file" in tool["name"].lower())


def _is_local(schema: Any) -> bool:
    description = str(schema.get("description", "")) if isinstance(schema, Mapping) else ""
    is_choice = isinstance(schema, Mapping) and "enum" in schema
    return not is_choice and ("absolute" in description.lower() or not _NOT_FROM_HERE.search(description))


def _has_relative(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_has_relative, value))
    return isinstance(value, str) and bool(value) and not re.match(r"[/~<]|\w+:|.*[\n\0]", value)
