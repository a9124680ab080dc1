"""Edits of a YAML file that a person also edits.

Only the text of the entry that changes is rewritten. Loading and dumping, even with a round-trip library, would
indent the rest anew, and drop the comments that follow a removed entry.
"""

import copy
import fcntl
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from yaml import CollectionNode, MappingNode, Node, ScalarNode, SequenceNode

from router.core.errors import Location, RouterError
from router.core.home import write_private

BOM = "\ufeff"


@contextmanager
def edit_yaml(path: Path) -> Iterator["Document"]:
    """Save the block's edits in one step, or none if it raises. Other editors wait. A missing file is created."""
    target = path.resolve()  # a link into a repository of dotfiles stays a link
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            before = target.read_bytes().decode() if target.exists() else ""
            text = before.removeprefix(BOM).replace("\r\n", "\n")
            document = Document(text, path)
            yield document
            if document.text != text:
                after = document.text.replace("\n", "\r\n") if "\r\n" in before else document.text
                write_private(target, (BOM * before.startswith(BOM) + after).encode(), keep_mode=True)
        finally:
            os.close(folder)
    except (OSError, UnicodeError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text"
        raise RouterError(f"can't be changed: {reason}", where=Location(path)) from None


class Document:
    """Entries are named by their keys from the top. In a value, a tuple is written on one line, and a list on many."""

    def __init__(self, text: str, path: Path) -> None:
        self.text = text
        self._path = path
        try:
            self._data = _load(text)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            problem, where = getattr(error, "problem", error), Location(path, mark.line + 1 if mark else None)
            raise RouterError(f"this is not YAML: {problem}", hint="fix it, and try again", where=where) from None
        if not isinstance(self._data, dict):
            raise RouterError("expected `key: value` entries", where=Location(path))

    def get(self, keys: Sequence[str]) -> Any:
        """The value with its scalars as the text that was written, or None."""
        value = self._data
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def set(self, keys: Sequence[str], value: Any) -> None:
        """Add or replace an entry, and whatever mappings lead to it."""
        parent, entry, depth = self._descend(keys)
        if entry and depth < len(keys) - 1 and self.get(keys[: depth + 1]):
            raise self._cannot_edit(keys)
        nested = value
        for key in reversed(keys[depth:]):
            nested = {key: nested}
        text = self._replaced(parent, entry, nested) if parent and entry else self._extended(parent, nested)
        self._accept(text, keys, value)

    def append(self, keys: Sequence[str], item: Any) -> None:
        """Add to a list, which may be missing, or written as its one item."""
        known = self.get(keys) or []
        items = [*known, item] if isinstance(known, list) else [known, item]
        _, entry, depth = self._descend(keys)
        if entry and depth == len(keys) - 1 and isinstance(entry[1], SequenceNode) and entry[1].value:
            self._accept(self._extended(entry[1], [item]), keys, items)
        else:
            self.set(keys, items)

    def remove(self, keys: Sequence[str]) -> bool:
        """Return whether the entry was there."""
        if self.get(keys) is None:
            return False
        parent, entry, depth = self._descend(keys)
        if not parent or not entry or depth < len(keys) - 1:
            raise self._cannot_edit(keys)
        start, end, index = entry[0].start_mark.index, self._end(entry[1]), parent.value.index(entry)
        if not parent.flow_style:
            start, end = self.text.rfind("\n", 0, start) + 1, self._line_end(end) + 1
        elif index + 1 < len(parent.value):
            end = parent.value[index + 1][0].start_mark.index
        elif index:
            start = self._end(parent.value[index - 1][1])
        else:
            end = parent.end_mark.index - 1
        self._accept(self.text[:start] + self.text[end:], keys, None)
        if depth and self.get(keys[:-1]) == "":
            self.set(keys[:-1], {})
        return True

    def _descend(self, keys: Sequence[str]) -> tuple[MappingNode | None, tuple[Node, Node] | None, int]:
        """The deepest mapping on the way to an entry, its entry for the next key, and that key's position."""
        parent, depth = yaml.compose(self.text, _Composer), 0
        while isinstance(parent, MappingNode):
            entry = next((pair for pair in parent.value if pair[0].value == keys[depth]), None)
            if not (entry and depth < len(keys) - 1 and isinstance(entry[1], MappingNode) and entry[1].value):
                return parent, entry, depth
            parent, depth = entry[1], depth + 1
        return None, None, 0

    def _replaced(self, parent: MappingNode, entry: tuple[Node, Node], content: Any) -> str:
        start, end = entry[0].start_mark.index, self._end(entry[1])
        if parent.flow_style:
            return self.text[:start] + _inline(content) + self.text[end:]
        first, newline, rest = _block(content, entry[0].start_mark.column).lstrip(" ").partition("\n")
        line_end = self._line_end(end)  # a comment on the entry's line stays on its first
        return self.text[:start] + first + self.text[end:line_end] + newline + rest + self.text[line_end:]

    def _extended(self, parent: CollectionNode | None, content: Any) -> str:
        if parent is None:
            return self.text + "\n" * (self.text[-1:] not in ("", "\n")) + _block(content, 0) + "\n"
        if not parent.value:
            return self.text[: parent.start_mark.index] + _block(content, 0) + self.text[self._end(parent) :]
        end = self._end(_last(parent))
        if parent.flow_style:
            return f"{self.text[:end]}, {_inline(content)}{self.text[end:]}"
        first = parent.value[0]
        start = (
            first[0].start_mark.index if isinstance(first, tuple) else self.text.rfind("-", 0, first.start_mark.index)
        )
        column, end = start - self.text.rfind("\n", 0, start) - 1, self._line_end(end)
        return f"{self.text[:end]}\n{_block(content, column)}" + (self.text[end:] or "\n")

    def _end(self, node: Node) -> int:
        """Where its own text ends. A block's mark lies beyond the comments and blank lines that follow it."""
        if isinstance(node, CollectionNode) and not node.flow_style:
            return self._end(_last(node))
        return len(self.text[: node.end_mark.index].rstrip(" \n"))

    def _line_end(self, index: int) -> int:
        return (self.text + "\n").index("\n", index)

    def _accept(self, text: str, keys: Sequence[str], value: Any) -> None:
        """Take the new text only if it means the old with this one change."""
        expected = parent = copy.deepcopy(self._data)
        for key in keys[:-1]:
            parent[key] = parent = dict(parent.get(key) or {})
        if value is None:
            parent.pop(keys[-1], None)
        else:
            parent[keys[-1]] = yaml.load(_block(value, 0), yaml.BaseLoader)
        try:
            data = _load(text)
        except yaml.YAMLError:
            data = None
        if _comparable(data) != _comparable(expected):
            raise self._cannot_edit(keys)
        self.text, self._data = text, data

    def _cannot_edit(self, keys: Sequence[str]) -> RouterError:
        message = f"`{'.'.join(keys)}` can't be changed without touching other entries"
        return RouterError(message, hint="edit the file by hand", where=Location(self._path))


class _Composer(yaml.BaseLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        """An alias stands for its own text, not for that of its anchor."""
        if self.check_event(yaml.AliasEvent):
            alias = self.get_event()  # type: ignore[no-untyped-call]
            return ScalarNode("alias", f"*{alias.anchor}", alias.start_mark, alias.end_mark)
        return super().compose_node(parent, index)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, value: str) -> Node:
        style = "'" if "{{" in value else None
        return self.represent_scalar("tag:yaml.org,2002:str", str(value), style if value.isprintable() else '"')


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_multi_representer(str, _Dumper.text)
_Dumper.add_representer(tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))


def _dump(content: Any, *, flow: bool) -> str:
    text = yaml.dump(
        content, None, _Dumper, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=1 << 30
    )
    return str(text).removesuffix("\n...\n").removesuffix("\n")


def _block(content: Any, column: int) -> str:
    return "\n".join(" " * column + line for line in _dump(content, flow=False).split("\n"))


def _inline(content: Any) -> str:
    return _dump(content, flow=True)[1:-1]


def _last(node: CollectionNode) -> Node:
    last: Node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
    return last


def _load(text: str) -> Any:
    return yaml.load(text, yaml.BaseLoader) or {}


def _comparable(value: Any) -> Any:
    """`key:` and `key: {}` are alike."""
    return {key: _comparable(item) for key, item in value.items()} or "" if isinstance(value, dict) else value
