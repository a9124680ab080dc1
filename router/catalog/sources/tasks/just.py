"""A justfile's recipes, as `just --dump` gives them. That evaluates nothing."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from router.catalog.sources.tasks.justfile import FILES, read_module
from router.catalog.sources.tasks.task import PLAIN_WORD, Project, Runner, Task
from router.core.errors import Location
from router.core.types import Json


def _tasks(path: Path, project: Project) -> list[Task]:
    # The text tells which files to watch and where each recipe is. It also stands in where just can't answer.
    written = list(_recipes(read_module(path, project), "", {}, path))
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


JUST = Runner("just", "recipe", FILES, _tasks, {"just": None})
