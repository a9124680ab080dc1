"""A justfile's recipes."""

import re
from collections.abc import Iterator
from pathlib import Path

from router.catalog.sources.tasks.task import Read, Runner, Task
from router.core.errors import Location
from router.core.types import Json

_STRING = r"""'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`"""
_PARAMETER = re.compile(
    rf"\s+(?P<many>[+*])?\$?(?P<name>[A-Za-z_][\w-]*+)(?:\s*=\s*(?P<default>{_STRING}|[\w-]*+\([^()]*\)|[\w-]++))?"
)
_RECIPE = re.compile(rf"@?(?P<recipe>[A-Za-z_][\w-]*+)(?P<parameters>(?:{_PARAMETER.pattern})*+)\s*:(?!=)")
_IMPORT = re.compile(r"""import\??\s+['"]([^'"]+)['"]""")
_DOC = re.compile(rf"\bdoc\s*[(:]\s*({_STRING})")
_LONG_STRING = re.compile(r"""^[^\s#].*?:=\s*('''|\"\"\"|```)(?s:.*?)\1""", re.MULTILINE)
# just pastes an argument into the recipe's shell code, so only a plain word is safe to pass.
PLAIN_WORD = r"^[\w./:@+,=-]+\Z"


def _tasks(path: Path, read: Read) -> Iterator[Task]:
    text = _LONG_STRING.sub(lambda found: "\n" * found[0].count("\n"), read(path) or "")
    comment, attributes = "", ""
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("#"):
            comment = line.lstrip("# ").strip()
            continue
        if line.startswith("["):
            attributes += line
            continue
        if imported := _IMPORT.match(line):
            yield from _tasks(path.parent / imported[1], read)
        elif (recipe := _RECIPE.match(line)) and "private" not in re.sub(_STRING, "", attributes):
            comment = doc[1][1:-1] if (doc := _DOC.search(attributes)) else comment
            yield Task(recipe["recipe"], comment, Location(path, number), dict(_parameters(recipe["parameters"])))
        comment, attributes = "", ""


def _parameters(written: str) -> Iterator[tuple[str, Json]]:
    for found in _PARAMETER.finditer(written):
        default = found["default"]
        parameter: Json = {"format": "word", "pattern": PLAIN_WORD, "list": bool(found["many"])}
        if default is None:
            yield found["name"], parameter | {"required": found["many"] != "*"}
        elif default[0] in "'\"" and re.match(PLAIN_WORD, default[1:-1]):
            yield found["name"], parameter | {"default": default[1:-1]}
        else:
            # Only just can work this default out. If it were left out, a later value would take its place.
            yield found["name"], parameter
            return


JUST = Runner("just", "recipe", ("justfile", "Justfile", ".justfile"), _tasks, {"just": None})
