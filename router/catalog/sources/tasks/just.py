"""A justfile's recipes, from `just --dump`, which evaluates nothing, or else from its text."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from router.catalog.conditions import SYSTEM
from router.catalog.sources.tasks.task import PLAIN_WORD, Project, Runner, Task
from router.core.errors import Location
from router.core.types import Json

FILES = ("justfile", "Justfile", "JUSTFILE", ".justfile", ".Justfile")
SYSTEMS = {"unix", "linux", "macos", "windows", "android", "dragonfly", "freebsd", "netbsd", "openbsd"}

_STRING = r"""'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`"""
_NAME = r"[A-Za-z_][\w-]*+"
_GROUP = rf"\((?:{_STRING}|[^()]|\([^()]*\))*+\)"
_PARAMETER = re.compile(
    rf"\s+(?P<many>[+*])?\$?(?P<name>{_NAME})(?:\s*=\s*(?P<default>{_STRING}|[\w-]*+{_GROUP}|[\w-]++))?"
)
_RECIPE = re.compile(rf"@?(?P<recipe>{_NAME})(?P<parameters>(?:{_PARAMETER.pattern})*+)\s*:(?!=)")
_IMPORT = re.compile(r"""import\??\s+['"]([^'"]+)['"]""")
_MODULE = re.compile(rf"""mod\??\s+({_NAME})(?:\s+['"]([^'"]+)['"])?\s*(?:#.*)?$""")
_ALIAS = re.compile(rf"alias\s+({_NAME})\s*:=\s*([\w:-]+)")
_DOC = re.compile(rf"\bdoc\s*[(:]\s*({_STRING})")
_ARG = re.compile(rf"\barg\(\s*({_STRING})((?:{_STRING}|[^()])*+)\)")
_SETTING = re.compile(rf"(\w+)(?:\s*=\s*({_STRING}))?")
_LONG_STRING = re.compile(r"""^[^\s#].*?:=\s*('''|\"\"\"|```)(?s:.*?)\1""", re.MULTILINE)


def _tasks(path: Path, project: Project) -> list[Task]:
    # The text tells which files to watch and where each recipe is. It also stands in where just can't answer.
    written = list(_recipes(_module(path, project), "", {}, path))
    dump = project.ask("just", "--unstable", "--justfile", str(path), "--dump", "--dump-format", "json")
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        return list(_recipes(json.loads(dump or ""), "", {task.name: task.where for task in written}, path))
    return written


def _recipes(module: Json, prefix: str, places: Mapping[str, Location], path: Path) -> Iterator[Task]:
    aliases = [one for one in module["aliases"].values() if _is_public(one)]
    for recipe in filter(_is_public, module["recipes"].values()):
        name = prefix + recipe["name"]
        others = [prefix + one["name"] for one in aliases if one["target"] == recipe["name"]]
        others += [name.replace("::", " ")] if prefix else []
        where = recipe.get("where") or places.get(name) or Location(path)
        yield Task(name, recipe["doc"] or "", where, _parameters(recipe["parameters"]), others)
    for name, inner in module.get("modules", {}).items():
        if not name.startswith("_"):
            yield from _recipes(inner, f"{prefix}{name}::", places, path)


def _is_public(item: Json) -> bool:
    return not (item["name"].startswith("_") or item.get("private") or "private" in item.get("attributes", ()))


def _parameters(declared: list[Json]) -> dict[str, Json]:
    options = {one["name"]: _option(one) for one in declared if one.get("long") or one.get("short")}
    plain: dict[str, Json] = {}
    for one in (one for one in declared if one["name"] not in options):
        name, default = one["name"], one["default"]
        plain[name] = parameter = _value(one) | {"list": one["kind"] != "singular"}
        if parameter["list"] and not options:
            parameter["flag"] = f"{{{{{name}}}}}"  # just passes these on, even where they look like options
        if isinstance(default, str) and re.match(PLAIN_WORD, default):
            parameter["default"] = default
        elif default is not None:
            # Only just can work this default out. If it were left out, a later value would take its place.
            break
    return options | plain


def _value(declared: Json) -> Json:
    required = declared["default"] is None and declared["kind"] != "star"
    return {"format": "word", "pattern": PLAIN_WORD, "required": required, "description": declared.get("help") or ""}


def _option(declared: Json) -> Json:
    flag = f"--{declared['long']}" if declared.get("long") else f"-{declared['short']}"
    if declared.get("value") is not None:
        return {"type": "boolean", "flag": flag, "description": declared.get("help") or ""}
    return _value(declared) | {"flag": flag}


def _module(path: Path, project: Project, above: tuple[Path, ...] = ()) -> Json:
    module: Json = {"recipes": {}, "aliases": {}, "modules": {}}
    if (path := Path(os.path.normpath(path))) in above:
        return module
    comment, attributes = "", ""
    for number, line in _lines(project.read(path) or ""):
        if line.startswith("#"):
            comment = line.lstrip("# ").strip()
            continue
        if line.startswith("["):
            attributes += line
            continue
        words = set(re.findall(r"[\w-]+", re.sub(_STRING, "", attributes)))
        if imported := _IMPORT.match(line):
            for key, items in _module(path.parent / imported[1], project, (*above, path)).items():
                module[key] = items | module[key]
        elif inner := _MODULE.match(line):
            found = _module(_module_file(path.parent, inner[1], inner[2]), project, (*above, path))
            module["modules"] |= {} if "private" in words else {inner[1]: found}
        elif alias := _ALIAS.match(line):
            module["aliases"][alias[1]] = {"name": alias[1], "target": alias[2], "attributes": words}
        elif (recipe := _RECIPE.match(line)) and (words.isdisjoint(SYSTEMS) or words & {SYSTEM, "unix"}):
            module["recipes"][recipe["recipe"]] = {
                "name": recipe["recipe"],
                "doc": doc[1][1:-1] if (doc := _DOC.search(attributes)) else comment,
                "attributes": words,
                "parameters": list(_written_parameters(recipe["parameters"], attributes)),
                "where": Location(path, number),
            }
        comment, attributes = "", ""
    return module


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """A line that ends in a backslash, or inside brackets, is joined with the next."""
    text = _LONG_STRING.sub(lambda found: "\n" * found[0].count("\n"), text)
    pending, start = "", 1
    for number, part in enumerate(text.splitlines(), 1):
        start, line = start if pending else number, pending + part
        code = "" if line[:1] in " \t#" or number - start > 50 else re.sub(rf"{_STRING}|#.*", "", line)
        if code.endswith("\\") or code.count("(") > code.count(")"):
            pending = line.removesuffix("\\") + " "
        else:
            pending = ""
            yield start, line


def _module_file(folder: Path, name: str, written: str | None) -> Path:
    place = folder / (written or name)
    places = [place if written else folder / f"{name}.just", *(place / file for file in ("mod.just", *FILES))]
    return next((path for path in places if os.path.isfile(path)), places[0])


def _written_parameters(written: str, attributes: str) -> Iterator[Json]:
    settings = {
        name[1:-1]: {key: value[1:-1] or name[1:-1] for key, value in _SETTING.findall(rest)}
        for name, rest in _ARG.findall(attributes)
    }
    for found in _PARAMETER.finditer(written):
        default = found["default"]
        default = default and (default[1:-1] if default[0] in "'\"" else ["expression", default])
        kind = {"+": "plus", "*": "star", None: "singular"}[found["many"]]
        yield settings.get(found["name"], {}) | {"name": found["name"], "kind": kind, "default": default}


JUST = Runner("just", "recipe", FILES, _tasks, {"just": None})
