"""Reading JSON, YAML and TOML."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, NoReturn, TextIO

from router.tools.charsets import encoding_of
from router.tools.data import env
from router.tools.data.paths import everything
from router.tools.output import size
from router.tools.program import Failure

FORMATS = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".psv", ".txt"), "csv"),
    **dict.fromkeys((".json", ".geojson", ".ipynb"), "json"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
    ".toml": "toml",
}
LARGEST_FILE = 100 * 1024**2
MOST_ALIASED_CHARACTERS = 5 * 1024**2

_REFUSE = json.JSONEncoder().default
_PLAIN_FRACTION = re.compile(r"-?\d+\.\d+")
_CODE = re.compile(r"-?0[\d_].*|\+.*|\d+_[\d_]*")


class Written(Decimal):
    """A fraction with the digits that its file has. A float would make `3.10` 3.1, and round a long one."""

    def __str__(self) -> str:
        return f"{self:f}" if abs(self.adjusted()) < 100 else super().__str__()


def json_text(value: Any, other: Callable[[Any], str] = _REFUSE, **options: Any) -> str:
    """The library can't write a number digit for digit, so each passes through it as marked text."""
    mark = os.urandom(8).hex()

    def marked(item: Any) -> str:
        return f"{mark}{item!s}" if isinstance(item, Written) else other(item)

    return re.sub(f'"{mark}([^"]*)"', r"\1", json.dumps(value, ensure_ascii=False, default=marked, **options))


def format_of(path: str) -> str:
    if (kind := FORMATS.get(os.path.splitext(path)[1].lower())) is None:
        if env.NAME.fullmatch(os.path.basename(path)):
            return "env"
        raise Failure(
            f"{path} isn't named as a data file", "save it as .csv, .tsv, .json, .jsonl, .yaml, .toml or .env"
        )
    return kind


@contextmanager
def opened(path: str, *, whole: bool = True, errors: str = "strict") -> Iterator[TextIO]:
    if whole and os.path.getsize(path) > LARGEST_FILE:
        raise Failure(f"{path} is larger than {size(LARGEST_FILE)}, the most that is read whole", "split it up")
    try:
        if (encoding := encoding_of(path)) is None:
            raise Failure(f"{path} is not text: it holds a NUL character")
        with open(path, encoding=encoding, errors=errors, newline="") as file:
            if file.read(1) != "\ufeff":
                file.seek(0)
            yield file
    except UnicodeError:
        raise Failure(f"{path} is not UTF-8 text", f"`router convert {path} to utf-8` mends that") from None


def read_document(path: str, *, only_syntax: bool = False) -> Any:
    """Several documents in one file come as a list."""
    kind = format_of(path)
    with opened(path) as file:
        text = file.read()
    try:
        if kind == "yaml":
            return _yaml(path, text, only_syntax)
        if kind == "env":
            return env.read(text)
        if kind == "toml":
            import tomllib

            return tomllib.loads(text, parse_float=_fraction)
        if not text.strip():
            raise Failure(f"{path} is empty")
        if kind == "jsonl":
            return [read_json(path, line, before) for before, line in enumerate(text.split("\n")) if line.strip()]
        return read_json(path, text)
    except ValueError as error:
        raise Failure(f"{path}: {error}") from None
    except RecursionError:
        raise Failure(f"{path} is nested too deeply") from None


def _fraction(text: str) -> Written | float:
    is_kept_by_a_float = not _PLAIN_FRACTION.fullmatch(text) and Decimal(text) == Decimal(str(float(text)))
    return float(text) if is_kept_by_a_float or "n" in text else Written(text)  # TOML has `inf` and `nan`


def read_json(path: str, text: str, lines_before: int = 0) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_unique, parse_constant=_not_json, parse_float=_fraction)
    except json.JSONDecodeError as error:
        raise Failure(f"{path}:{error.lineno + lines_before}:{error.colno}: {error.msg}", _json_hint(error)) from None


def _json_hint(error: json.JSONDecodeError) -> str | None:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if after.startswith("```"):
        return "remove the Markdown fence around it"
    if before.endswith(",") and after.startswith(("]", "}")):
        return "remove the comma before it"
    if after.startswith(("'", "“", "‘")):
        return 'JSON quotes text with plain "double quotes"'
    return "if each line is a record, name the file .jsonl" if error.msg == "Extra data" else None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"the key `{key}` stands twice in one object, so one of its values would be lost")
    return mapping


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON value; write null")


def _yaml(path: str, text: str, only_syntax: bool) -> Any:
    from ruamel.yaml import YAML
    from ruamel.yaml.constructor import SafeConstructor
    from ruamel.yaml.error import YAMLError

    def number(constructor: SafeConstructor, node: Any) -> Any:
        if _CODE.fullmatch(node.value):  # as a number, `01234` or `+4722` would lose a character
            return node.value
        if node.tag.endswith("int"):
            return constructor.construct_yaml_int(node)
        return Written(node.value) if _PLAIN_FRACTION.fullmatch(node.value) else constructor.construct_yaml_float(node)

    SafeConstructor.add_constructor("tag:yaml.org,2002:int", number)
    SafeConstructor.add_constructor("tag:yaml.org,2002:float", number)
    SafeConstructor.add_constructor("tag:yaml.org,2002:timestamp", SafeConstructor.construct_scalar)
    # The round-trip loader accepts an application's own tags, such as `!Ref`, which have no value to convert.
    try:
        # Measured before any value is built, since merge keys expand while that happens.
        if "*" in text and (not only_syntax or "<<" in text):
            expanded = sum(_size(node, {}) for node in YAML(typ="safe", pure=True).compose_all(text))
            if expanded > MOST_ALIASED_CHARACTERS + 2 * len(text):
                raise Failure(f"the aliases in {path} expand to more than {size(MOST_ALIASED_CHARACTERS)}")
        documents = list(YAML(typ="rt" if only_syntax else "safe", pure=True).load_all(text))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}:{mark.line + 1}:{mark.column + 1}" if mark else path
        raise Failure(f"{where}: {getattr(error, 'problem', None) or error}") from None
    except (TypeError, KeyError) as error:
        raise Failure(f"{path} has a key or value that doesn't fit its type: {error}") from None
    # JSON, a table's header and a path all spell `1` and `"1"` alike.
    for _, value in () if only_syntax else everything(documents):
        if isinstance(value, dict):
            _unique([(json.dumps(key) if isinstance(key, bool | None) else str(key), None) for key in value])
    return documents[0] if len(documents) == 1 else documents


def _size(node: Any, known: dict[int, int]) -> int:
    """About how many characters a node has, with its aliases written out."""
    if isinstance(node, tuple):
        return sum(_size(one, known) for one in node)
    if id(node) not in known:
        known[id(node)] = 4 + (len(node.value) if isinstance(node.value, str) else _size(tuple(node.value), known))
    return known[id(node)]
