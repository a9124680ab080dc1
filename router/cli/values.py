"""The values that follow a name on the command line, and the place for the files that come back."""

import os
from dataclasses import replace
from typing import Annotated, Any

import typer

from router.core.errors import RouterError
from router.core.terminal import Terminal
from router.core.text import json_object, parse_assignments
from router.execution.routes.mcp.files import check_place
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
        return json_object(text)
    return parse_assignments(words or ())


def with_output(scope: Scope, output: str | None) -> Scope:
    if output is None:
        return scope
    place = scope.context.cwd / output
    check_place(place / "new" if output.endswith(os.sep) and not place.is_dir() else place)
    return replace(scope, output=place)
