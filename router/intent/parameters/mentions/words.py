"""Values that are one token: paths, URLs, refs, globs and names."""

import os
import re
from collections.abc import Iterator

from router.intent.parameters import values
from router.intent.parameters.mentions.phrases import han_phrases, shape_of, spoken
from router.intent.parameters.sentence import FUNCTION, NEW, PUNCTUATION, Mention, Reading
from router.intent.parameters.slots import Slot
from router.intent.parameters.words import Token

_FOLDER = {"folder", "directory", "dir"}
_RELATIVE = {"this": ".", "current": ".", "working": ".", "parent": "..", "home": "~"}
_CONVENTIONAL = {"readme", "license", "changelog", "contributing"}
_FILE = {"file", "files", "scripts", "sources", "modules", "documents", "docs", "文"}
_EXTENSIONS = {
    "python": "py", "markdown": "md", "javascript": "js", "typescript": "ts", "rust": "rs", "ruby": "rb", "text": "txt",
    "shell": "sh", "bash": "sh", "perl": "pl", "kotlin": "kt", "golang": "go", "header": "h", "c++": "cpp", "c#": "cs",
} | {name: name for name in (
    "c", "cpp", "css", "csv", "gif", "go", "html", "ini", "java", "jpeg", "jpg", "js", "json", "jsx", "log", "md",
    "mp3", "mp4", "pdf", "php", "png", "py", "rs", "sh", "sql", "svg", "swift", "toml", "ts", "tsx", "txt", "xml",
    "yaml", "yml", "zip",
)}  # fmt: skip


def _words(reading: Reading) -> Iterator[tuple[int, Token]]:
    for index, token in enumerate(reading.tokens):
        is_word = reading.classes[index] not in {PUNCTUATION, FUNCTION} and not token.is_han and not token.is_option
        if is_word or (token.value and token.kind != "number"):
            yield index, token


def _mention(reading: Reading, index: int, *tags: str) -> Mention:
    return Mention(
        index,
        index + 1,
        spoken(reading.sentence, index, index + 1),
        (*shape_of(reading.sentence, index, index + 1), *tags),
    )


def words(slot: Slot, reading: Reading) -> Iterator[Mention]:
    form = slot.parameter.format
    for index, token in _words(reading):
        if form == "glob" and token.plain in _EXTENSIONS and reading.sentence.plain(index + 1) in _FILE:
            yield Mention(index, index + 1, f"*.{_EXTENSIONS[token.plain]}", ("known",))
        elif form == "email":
            if "@" in token.text:
                yield _mention(reading, index, "known")
        elif token.kind not in {"date", "time"} or " " not in token.text:
            yield _mention(reading, index, f"{token.kind} for {form}")
    if form != "email":
        yield from han_phrases(reading)


def urls(_: Slot, reading: Reading) -> Iterator[Mention]:
    for index, token in _words(reading):
        if token.kind == "url" or (token.kind != "number" and re.search(r"\w[.:]\w|^\.{0,2}/", token.text)):
            yield _mention(reading, index)


def refs(slot: Slot, reading: Reading) -> Iterator[Mention]:
    is_known = values.is_branch if slot.parameter.format == "branch" else values.is_revision
    for index, token in _words(reading):
        if token.kind in {"branch", "revision", "identifier", "quoted", "path", "number"}:
            said = spoken(reading.sentence, index, index + 1)
            if is_known(said, reading.context) or (is_known is values.is_revision and re.fullmatch(r"\d{7,40}", said)):
                yield _mention(reading, index, "known")
            elif token.kind in {"identifier", "quoted", "revision"}:
                yield _mention(reading, index, "invalid")
        elif reading.context.repo_root is None and reading.classes[index] == NEW:
            yield _mention(reading, index)


def paths(slot: Slot, reading: Reading) -> Iterator[Mention]:
    must_exist = slot.parameter.exists not in {None, "false"}
    for index, token in _words(reading):
        if token.kind in {"url", "email", "date", "time", "size"}:
            continue
        mention = _mention(reading, index)
        if token.value is None and slot.parameter.exists != "false":
            mention.value = _file_called(token.plain, reading) or mention.value
        found = _what_is_at(mention.value, reading) if token.value or mention.value != token.text else "nothing"
        if found == "nothing" and must_exist and (inside := _in_folder(mention, reading)):
            mention, found = inside, _what_is_at(inside.value, reading)
        if found != "nothing" or not must_exist or token.kind not in {None, "number"}:
            mention.tags += (f"{found} for {slot.parameter.exists}", *_extension(mention.value, slot))
            yield mention
    if not must_exist:
        yield from han_phrases(reading)
    yield from _relative_folders(slot, reading)


def _in_folder(mention: Mention, reading: Reading) -> Mention | None:
    """`guide.md in docs` is docs/guide.md, where there is no other guide.md."""
    at = mention.last + 1 + (reading.key(mention.last + 1) == "the")
    if reading.key(mention.last) not in {"in", "from", "under", "inside"} or at >= len(reading.tokens):
        return None
    path = os.path.join(spoken(reading.sentence, at, at + 1), mention.value)
    return Mention(mention.first, at + 1, path, mention.tags) if values.exists(path, reading.context) else None


def _what_is_at(path: str, reading: Reading) -> str:
    if not values.exists(path, reading.context):
        return "nothing"
    return "folder" if os.path.isdir(values.locate(path, reading.context)) else "file"


def _extension(path: str, slot: Slot) -> tuple[str, ...]:
    endings = tuple(slot.parameter.extensions)
    return (f"extension:{path.lower().endswith(endings)}",) if endings else ()


def _file_called(word: str, reading: Reading) -> str | None:
    """`the readme` is README.md: files that convention writes in capitals go by their bare names."""
    names = [word.upper() + ending for ending in ("", ".md", ".rst", ".txt")] if word in _CONVENTIONAL else []
    names += [word.title()] if word in {"makefile", "dockerfile"} else []
    return next((name for name in names if values.exists(name, reading.context)), None)


def _relative_folders(slot: Slot, reading: Reading) -> Iterator[Mention]:
    """An optional path means the working folder already, except in a subfolder, where it may mean the repository."""
    sentence, context, is_list = reading.sentence, reading.context, slot.parameter.is_list
    narrows = not slot.required and slot.parameter.default is None and context.repo_root not in (None, context.cwd)
    for index, word in enumerate(sentence.plains):
        path = "." if word == "here" else _RELATIVE.get(word) if sentence.plain(index + 1) in _FOLDER else None
        if (
            path
            and slot.parameter.exists not in {"file", "false"}
            and (path != "." or (slot.required and not is_list) or (narrows and (is_list or word != "here")))
        ):
            yield Mention(
                index,
                index + 1 + (word != "here"),
                path,
                ("known", "relative", "relative:here" if word == "here" else "relative:folder"),
            )
