"""Each layer's `tools/*.py`, read as text and never run."""

import ast
import hashlib
import re
import tomllib
import warnings
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from router.catalog.documents import read_text
from router.catalog.layers import Entry, Layer, Site
from router.core.errors import Location, RouterError
from router.core.types import Json
from router.core.watch import Stamp, Watch

_BLOCK = re.compile(r"^# /// script[ \t]*\n((?:#(?: .*)?\n)*?)# ///[ \t]*$", re.MULTILINE)
_OPENING = re.compile(r"^#\s*///\s*script\b", re.MULTILINE)
_CONSTANTS = {"description": "description", "schema": "schema", "input_schema": "schema", "inputschema": "schema"}


def entries(site: Site, watch: Watch) -> Iterator[Entry]:
    for layer in site.layers[1:]:
        if layer.name == "user" or layer.folder.exists():
            for path in watch.children(layer.folder / "tools"):
                if path.suffix == ".py" and not path.name.startswith("_"):
                    yield _entry(path, layer, watch.add(path))


@lru_cache(maxsize=512)
def _entry(path: Path, layer: Layer, _stamp: Stamp) -> Entry:
    name = re.sub(r"[^\w.-]+", "-", path.stem)
    try:
        data, error = _read(path), None
    except RouterError as failure:
        data, error = {}, failure
    return Entry("tools", name, data, layer, Location(path, 1), discovered=True, error=error, is_whole=True)


def _read(path: Path) -> Json:
    text = read_text(path).replace("\r\n", "\n")
    metadata, module = _metadata(text, path), _module(text, path)
    if "execute" not in (name for statement in module.body for name in _bound_by(statement)):
        hint = "define `execute(arguments)`, or start the file's name with `_` if it isn't a tool"
        raise RouterError("a tool script needs an `execute` function", where=Location(path), hint=hint)
    tables = metadata.pop("tool", {})
    if not isinstance(tables, dict) or not isinstance(own := tables.get("router", {}), dict):
        raise RouterError("`tool.router` must be a table", where=Location(path), hint="put keys under `[tool.router]`")
    if unknown := sorted(metadata.keys() - {"dependencies", "requires-python"}):
        hint = "only `dependencies` and `requires-python` go above `# [tool.router]`"
        raise RouterError(f"unknown key `{unknown[0]}` in the script's metadata", where=Location(path), hint=hint)
    return {
        "description": " ".join((ast.get_docstring(module) or "").partition("\n\n")[0].split()),
        **dict(_constants(module, path)),
        **{key.replace("-", "_"): value for key, value in own.items()},
        "path": path,
        "checksum": hashlib.sha256(text.encode()).hexdigest()[:32],
        "requirements": metadata | ({"uv": tables["uv"]} if "uv" in tables else {}),
    }


def _metadata(text: str, path: Path) -> Json:
    def at(position: int, offset: int = 0) -> Location:
        return Location(path, text.count("\n", 0, position) + 1 + offset)

    openings = [found.start() for found in _OPENING.finditer(text)]
    if not openings:
        return {}
    if len(openings) > 1:
        raise RouterError("there are two `# /// script` blocks", where=at(openings[1]), hint="merge them")
    if (block := _BLOCK.match(text, openings[0])) is None:
        hint = "write it as `# /// script`, then lines that start with `# `, then `# ///`"
        raise RouterError("the metadata block is malformed or never closed", where=at(openings[0]), hint=hint)
    try:
        return tomllib.loads("\n".join(line[2:] for line in block[1].split("\n")))
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).partition(" (at ")
        offset = int(line[0]) if (line := re.search(r"\d+", place)) else 0
        raise RouterError(f"the metadata is not valid TOML: {reason.lower()}", where=at(openings[0], offset)) from None


def _module(text: str, path: Path) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        where = Location(path, getattr(error, "lineno", None))
        raise RouterError(f"this is not valid Python: {getattr(error, 'msg', error)}", where=where) from None


def _bound_by(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.AnnAssign(target=ast.Name(id=name)):
            return [name]
        case ast.Assign(targets=targets):
            return [target.id for target in targets if isinstance(target, ast.Name)]
        case ast.ImportFrom(names=aliases):
            return [alias.asname or alias.name for alias in aliases]
    return []


def _constants(module: ast.Module, path: Path) -> Iterator[tuple[str, Any]]:
    for statement in module.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
            for name in (name for name in _bound_by(statement) if name.lower() in _CONSTANTS):
                try:
                    yield _CONSTANTS[name.lower()], ast.literal_eval(statement.value)
                except (ValueError, TypeError):
                    hint = "it is read without running the file, so use no names or calls, and write True and False"
                    where = Location(path, statement.lineno)
                    raise RouterError(f"`{name}` must be a plain literal", where=where, hint=hint) from None
