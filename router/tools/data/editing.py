"""Changing a JSON, YAML or KEY=value file, and keeping its layout."""

import io
import re
from contextlib import suppress
from typing import Any

from router.tools.changes import Text, split_lines
from router.tools.data import env
from router.tools.data.documents import Written, format_of, json_text, read_document, read_json
from router.tools.data.paths import everything, steps_of
from router.tools.output import first_few
from router.tools.program import Failure

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def with_key(text: Text, key: str, value: str | None) -> str:
    """A value of None removes the key."""
    if format_of(text.path) == "env":
        return env.with_key(text, key, value)
    if format_of(text.path) == "json":
        document = read_document(text.path)
        _assign(text.path, document, key, value)
        indent = re.search(r"\n([ \t]+)\S", text.content)
        separators = None if indent or '": ' in text.content else (",", ":")
        result = json_text(document, indent=indent[1] if indent else None, separators=separators)
        return (result + "\n" * text.content.endswith("\n")).replace("\n", text.line_break)
    if format_of(text.path) != "yaml":
        raise Failure(f"{text.path} is neither JSON nor YAML")
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    read_document(text.path, only_syntax=True)
    yaml = YAML()
    yaml.preserve_quotes, yaml.width, yaml.explicit_start = True, 4096, text.content.startswith("---")
    nested, listed = (re.search(rf"(?m)^( *)\S.*:\r?\n\1{shape}", text.content) for shape in (r"( +)[^-\s]", "( *)- "))
    offset = len(listed[2]) if listed else 0
    yaml.indent(mapping=len(nested[2]) if nested else 2, sequence=offset + 2, offset=offset)
    if len(documents := list(yaml.load_all(text.content))) != 1:
        raise Failure(f"{text.path} doesn't hold exactly one document")
    holder, last = _assign(text.path, documents[0], key, value)
    if value is None and not holder.fa.flow_style():
        with suppress(YAMLError, LookupError, TypeError):  # as with an anchor: then the library writes it all
            cut = _without(text.content, holder.lc.data[last], holder)
            if dict(everything(yaml.load(cut))).keys() == dict(everything(documents[0])).keys():
                return cut
    yaml.dump(documents[0], written := io.StringIO())
    return written.getvalue().replace("\r\n", "\n").replace("\n", text.line_break)


def _without(content: str, place: list[int], holder: Any) -> str:
    """Cuts out an entry's own lines. The library would also drop the comments below, which it counts as the entry's."""
    lines, (start, column, *_) = split_lines(content), place
    is_key = isinstance(holder, dict)
    column = column if is_key else len(re.sub(r"-\s*$", "", lines[start][:column]))
    end = start + 1
    for number, line in enumerate(lines[end:], end + 1):
        if line.strip() and (not line[: column + 1].strip() or (is_key and re.match(rf" {{{column}}}-\s", line))):
            end = number
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    lead, below = lines[start][:column], lines[end:]
    if not holder:
        below.insert(0, lead + ("{}" if is_key else "[]") + lines[start][len(lines[start].rstrip("\r\n")) :])
    elif lead.strip():  # the dash of a list's item goes to the next key
        at = next((at for at, line in enumerate(below) if line.strip()[:1] not in "#"), 0)
        below[at : at + 1] = [lead + line[column:] for line in below[at : at + 1]]
    return "".join(lines[:start] + below)


def _assign(path: str, document: Any, key: str, value: str | None) -> tuple[Any, Any]:
    """Returns what holds the key, and the key as it is there."""
    steps: list[Any] = steps_of(key, document) or [key]
    is_bare = steps == [key] and not (isinstance(document, dict) and key in map(str, document))
    # A key of that name further down may be meant, or may belong to something else.
    if is_bare and (trails := [trail for trail, _ in everything(document) if trail[1:] and trail[-1] == key]):
        places = first_few([".".join(map(str, trail)) for trail in trails])
        at_top = f", or .{key} to add it at the top" * (value is not None)
        raise Failure(f"{path} has `{key}` only inside other keys", f"give its whole path: {places}{at_top}")
    is_yaml = format_of(path) == "yaml"
    try:
        root, (*parents, last) = document, steps
        for at, step in enumerate(parents):
            parents[at] = step = _key(document, step, is_yaml)
            document = document[step] if isinstance(document, list) else document.setdefault(step, {})
        last = _key(document, last, is_yaml)
        if is_yaml and _is_shared(root, parents, document, last if value is None else None):
            hint = "change it at its anchor for all who share it, or write it out here first"
            raise Failure(f"`{key}` comes from an alias in {path}, so nothing was changed", hint)
        if value is None:
            del document[last]
        else:
            old = document[last] if isinstance(document, list) else document.get(last)
            document[last] = _quoted(_typed(value, old), old) if is_yaml else _typed(value, old)
    except (LookupError, ValueError, TypeError, AttributeError):
        raise Failure(f"{path} has no place `{key}`, so nothing was changed") from None
    return document, last


def _key(holder: Any, step: str, is_yaml: bool) -> Any:
    """The index or key that a step means. YAML's keys may be numbers."""
    if isinstance(holder, list):
        return range(len(holder))[int(step)]
    return next((key for key in holder if str(key) == step), _quoted(step) if is_yaml else step)


def _quoted(value: Any, old: Any = None) -> Any:
    """Most readers follow YAML 1.1, where a bare `NO` is false and `22:30` is 1350. A bare `yes` may become `no`."""
    from ruamel.yaml.nodes import ScalarNode
    from ruamel.yaml.resolver import VersionedResolver
    from ruamel.yaml.scalarstring import ScalarString, SingleQuotedScalarString

    def kind(text: str) -> str:
        return str(VersionedResolver(version=(1, 1)).resolve(ScalarNode, text, (True, False)))

    if isinstance(value, dict):
        return {_quoted(key): _quoted(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_quoted, value))
    if not isinstance(value, str) or isinstance(old, ScalarString):  # the library keeps the old quotes
        return value
    is_bare = kind(value).endswith(":str") or (isinstance(old, str) and kind(old) == kind(value))
    return value if is_bare else SingleQuotedScalarString(value)


def _is_shared(root: Any, steps: list[Any], holder: Any, removed: Any) -> bool:
    """Whether the steps lead through an alias or a merge key, so that a change would show elsewhere too."""
    first = next((trail for trail, value in everything(root) if value is holder), ())
    is_merged = getattr(holder, "merge", ()) and removed in holder.keys() - dict(holder.non_merged_items()).keys()
    return bool(is_merged) or list(map(str, first)) != list(map(str, steps))


def _typed(value: str, old: Any) -> Any:
    """Text stays text where text stood. Elsewhere, what reads as JSON has that type."""
    if isinstance(old, bool) and value.lower() in _BOOLEANS:
        return _BOOLEANS[value.lower()]
    if not isinstance(old, str):
        with suppress(Failure, ValueError):
            new = read_json("", value)
            return (float(new) if str(float(new)) == value else value) if isinstance(new, Written | float) else new
    return value
