"""Writes a new capability, for `router capabilities add` and for saving a command that was edited."""

import re
from pathlib import Path

from router.catalog.commands import needs_shell
from router.catalog.editing import edit_yaml
from router.catalog.layers import Entry, Layer
from router.catalog.validation import ID, validate
from router.core.errors import RouterError
from router.core.templates import PLACEHOLDER
from router.core.types import Json
from router.planning.processes import variable_for
from router.planning.scope import Scope

USAGE = "router capabilities add site.build 'hugo --minify' 'build the site'"
_QUOTED_OR_VALUE = re.compile(rf"""\\.|'[^']*'|"(?:\\.|[^"\\])*"|{PLACEHOLDER.pattern}""")


def check_id(name: str, scope: Scope) -> None:
    if not ID.fullmatch(name):
        raise RouterError(f"`{name}` is not an id", hint=f"use one word, or several joined by dots: `{USAGE}`")
    if origin := scope.catalog.origins.get(("capabilities", name)):
        hint = f"choose another id, or add a phrase with `router capabilities teach {name} PHRASE`"
        raise RouterError(f"`{name}` exists already", where=origin.where, hint=hint)


def write_definition(name: str, definition: Json, folder: Path) -> Path:
    """Adds it to the layer in that folder, and returns its file."""
    for error in validate((Entry("capabilities", name, definition, Layer("user", Path())),)).errors:
        raise RouterError(error.message, hint=error.hint)
    path = folder / "capabilities" / f"{name.partition('.')[0]}.yaml"
    with edit_yaml(path) as document:
        if document.get(["capabilities", name]) is not None:
            raise RouterError(f"`{name}` is in {path} already", hint="edit it there, or choose another id")
        document.set(["capabilities", name], definition)
    return path


def script_for(command: str, values: list[str]) -> Json:
    return {"shell": _with_variables(command, values)} if needs_shell(command) else {"run": command}


def _with_variables(line: str, values: list[str]) -> str:
    """A shell must get each value from a variable, quoted to suit the quotes that it stands in."""

    def rewritten(part: re.Match[str]) -> str:
        form = {"'": "'\"${}\"'", '"': "${{{}}}"}.get(part[0][0], '"${}"')
        return PLACEHOLDER.sub(
            lambda slot: form.format(variable_for(slot[1])) if slot[1] in values else slot[0], part[0]
        )

    return _QUOTED_OR_VALUE.sub(rewritten, line)


def plain(phrase: str) -> str:
    text = phrase.replace("{{", "").replace("}}", "")
    return text[:1].upper() + text[1:]
