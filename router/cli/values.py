"""The values that follow a name on the command line, and the place for the files that come back."""

import json
import os
from typing import Annotated, Any

import typer

from router.core.errors import RouterError
from router.core.terminal import Terminal
from router.execution.tool_calls.files import check_place
from router.planning.scope import Scope

Values = Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE... | JSON | -]")]
Output = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="PATH", help="A folder, or a new file, for a file that a server sends."),
]


def read_values(words: list[str] | None, terminal: Terminal) -> dict[str, Any]:
    if words == ["-"]:
        text = b"".join(iter(terminal.read, b"")).decode("utf-8-sig", "replace")
        if not text.strip():
            raise RouterError("standard input is empty", hint="pipe a JSON object in, or leave `-` out")
        return _json_object(text)
    if words and len(words) == 1 and words[0].lstrip().startswith("{"):
        return _json_object(words[0])
    given: dict[str, list[str]] = {}
    for word in words or ():
        name, equals, value = word.partition("=")
        if not (name and equals):
            raise RouterError(f"`{word}` is not NAME=VALUE", hint='quote a value with spaces: message="fix login"')
        given.setdefault(name, []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in given.items()}


def name_output(output: str | None, scope: Scope) -> None:
    if output is not None:
        scope.output = scope.context.cwd / output
        check_place(scope.output / "new" if output.endswith(os.sep) and not scope.output.is_dir() else scope.output)


def _json_object(text: str) -> dict[str, Any]:
    try:
        values = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RouterError(f"the values are not valid JSON: {error}", hint="or give each as NAME=VALUE") from None
    if not isinstance(values, dict):
        raise RouterError("the values must be one JSON object", hint='such as {"name": "value"}')
    return values
