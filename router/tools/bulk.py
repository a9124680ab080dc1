"""Changing all the files that match. Every name is checked before the first file is touched."""

import io
import os
import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise, product
from string import ascii_lowercase
from typing import Unpack

from router.tools import files, output, pack
from router.tools.changes import Text, is_table, read_text, split_lines, split_rows
from router.tools.charsets import SAMPLE_BYTES
from router.tools.find import copies_among
from router.tools.matching import Filters, is_directory, matching
from router.tools.program import Failure, run
from router.tools.report import report
from router.tools.targets import free_path, is_inside, mode_like, name_of, new_file, publish, staged, taken
from router.tools.walk import VERSION_CONTROL, shown, walk

CHMOD_BATCH = 500
LINES_SHOWN = 3
# As `split` and archivers name it. Such pieces may be cut inside a line, and are joined byte for byte.
_FIRST_PIECE = re.compile(r"(?:(?:^|[/._-]|x|part|chunk)a{2,}|(?:\.|\bx)0+[01]|\.part0*[01])$")

Moves = list[tuple[str, str]]


def trash(folder: str | None = None, *, preview: bool = False, **filters: Unpack[Filters]) -> None:
    paths = _chosen(folder, filters, whole_folders=True)
    if filters.get("state") == "empty" and filters.get("kind") != "file" and filters.keys() <= {"state", "kind"}:
        paths = _with_emptied_folders(paths, folder or ".")
    files.trash(*paths, preview=preview)


def deduplicate(folder: str = ".", *, keep: str, preview: bool = False, **filters: Unpack[Filters]) -> None:
    filters["kind"] = "file"
    sign = -1 if keep == "newest" else 1
    extra: list[str] = []
    linked = {os.path.realpath(entry) for entry in walk(folder) if entry.is_symlink()}
    for group in copies_among(matching(folder, filters, exact=True)):
        # A copy that a link leads to stays, or the link would dangle.
        free = [entry for entry in group if os.path.realpath(entry) not in linked]
        free.sort(key=lambda entry: (sign * entry.stat().st_mtime, len(entry.path)))
        extra += map(shown, free[1:] if len(free) == len(group) else free)
    if not extra:
        but = ", apart from any that links lead to" * bool(linked)
        raise Failure(f"no two files have the same content{but}, so nothing was changed")
    files.trash(*extra, preview=preview)


def move(
    folder: str | None = None, *, to: str, keep_folders: bool = False, preview: bool = False, **filters: Unpack[Filters]
) -> None:
    files.transfer(_moves(folder, to, keep_folders, filters), files.MOVE, preview=preview)


def copy(
    folder: str | None = None, *, to: str, keep_folders: bool = False, preview: bool = False, **filters: Unpack[Filters]
) -> None:
    files.transfer(_moves(folder, to, keep_folders, filters), files.COPY, preview=preview)


def rename(
    folder: str = ".",
    *,
    extension: str | None = None,
    old: str | None = None,
    new: str = "",
    prefix: str = "",
    suffix: str = "",
    case: str | None = None,
    spaces: str | None = None,
    numbered: bool = False,
    preview: bool = False,
    **filters: Unpack[Filters],
) -> None:
    if not (extension or old or prefix or suffix or case or spaces or numbered):
        raise Failure("nothing was said about the new names", "say an extension, a prefix, or what to replace")
    # "Every file" is every file of the folder itself, unless something narrows the choice.
    filters.setdefault("recursive", bool(filters.get("pattern", "").strip("*.") or old))
    filters["kind"] = "file"
    paths = [shown(entry) for entry in matching(folder, filters, exact=True) if not entry.name.startswith(".")]

    def renamed(name: str, number: int) -> str:
        name = name.replace(old, new) if old else name
        name = re.sub(" +", {"underscores": "_", "dashes": "-"}.get(spaces, ""), name) if spaces else name
        stem, ending = os.path.splitext(name)
        stem = f"{number:0{len(str(len(paths)))}}" if numbered else stem
        ending = f".{extension.lstrip('*.')}" if extension else ending
        name = prefix + (stem + ending + suffix if suffix.startswith(".") else stem + suffix + ending)
        if "/" in name or not name.strip("."):
            raise Failure(f"`{name}` can't be a file's name, so nothing was renamed")
        return name.lower() if case == "lower" else name.upper() if case == "upper" else name

    moves = [
        (path, os.path.join(os.path.dirname(path), renamed(name_of(path), number)))
        for number, path in enumerate(paths, 1)
    ]
    if not (moves := [(source, target) for source, target in moves if source != target]):
        raise Failure("no file would get a new name")
    files.transfer(moves, files.MOVE, preview=preview)


def chmod(folder: str | None = None, *, to: str = "", preview: bool = False, **filters: Unpack[Filters]) -> None:
    if not to:
        raise Failure("no permissions were said", "say them, as in `644` or `executable`")
    filters.setdefault("kind", "file")
    paths = _chosen(folder, filters)
    if preview:
        for path in paths:
            report("watch", path)
        return output.listing(f"{output.plural(len(paths), filters['kind'])} will get the mode {to}:", paths)
    paths.reverse()  # a folder's contents first, which its new mode may shut away
    for start in range(0, len(paths), CHMOD_BATCH):
        if subprocess.run(["chmod", "--", to, *paths[start : start + CHMOD_BATCH]], check=False).returncode:
            raise Failure("some modes couldn't be changed")
    return output.line(f"changed the mode of {output.plural(len(paths), filters['kind'])}")


def archive(
    folder: str | None = None,
    *,
    to: str | None = None,
    format: str | None = None,
    preview: bool = False,
    **filters: Unpack[Filters],
) -> None:
    filters["kind"] = "file"
    is_each = format == "gz" and to is None
    paths = [path for path in _chosen(folder, filters) if not (is_each and path.endswith(".gz"))]
    if preview:
        return output.listing(f"{output.plural(len(paths), 'file')} will be compressed, and kept:", paths)
    if not is_each:
        names = [os.path.relpath(path, folder or ".") for path in paths]
        return pack.write(list(zip(paths, names, strict=True)), to or ".", format, "archive")
    if clash := next((f"{path}.gz" for path in paths if os.path.lexists(f"{path}.gz")), None):
        raise taken(clash)
    for path in paths:
        pack.pack(path, to=f"{path}.gz", format="gz")
    return None


def join(
    *paths: str,
    to: str,
    folder: str | None = None,
    one_header: bool | None = None,
    preview: bool = False,
    **filters: Unpack[Filters],
) -> None:
    if not (paths or folder or filters):
        raise Failure("no files were named", "name the files to join, or their type")
    filters["kind"] = "file"
    sources = list(paths) or sorted(_chosen(folder, filters), key=_natural)
    is_text = one_header or (not _FIRST_PIECE.search(sources[0]) and all(map(_is_text, sources)))
    target = free_path(to, "joined")
    if preview and not is_text:
        return output.listing(f"{target} will hold, in this order:", sources)
    parts = _parts(sources, one_header)
    if preview:
        return _show_joined(target, parts)
    with new_file(target, mode_like(*sources)) as joined:
        joined.writelines(data for _, data in (parts if is_text else ()))
        for source in () if is_text else sources:
            with open(source, "rb") as file:
                shutil.copyfileobj(file, joined)
    return output.line(f"joined {output.plural(len(sources), 'file')} into {to}")


def split(path: str, *, lines: int = 0, size: int = 0, pieces: int = 0) -> None:
    if os.path.lexists(folder := f"{path}.parts"):
        raise taken(folder)
    options = [f"-{name}{value}" for name, value in (("l", lines), ("b", size), ("n", pieces)) if value]
    with staged(folder) as temporary:
        os.mkdir(temporary)
        os.umask(os.umask(0o077) | 0o666 & ~mode_like(path))
        if not size and (is_table(path) or (not pieces and _is_cr_only(path))):
            _split_rows(path, temporary, lines or 1000, pieces)
        elif subprocess.run(["split", *options, "--", path, f"{temporary}/"], check=False).returncode:
            raise Failure("`split` failed, so no pieces were kept")
        publish(temporary, folder)
    for name in sorted(os.listdir(folder)):
        report("created", os.path.join(folder, name))
        output.line(name)


def _split_rows(path: str, folder: str, lines: int, pieces: int) -> None:
    """Each piece of a table gets the header, and so is a table too."""
    text = read_text(path)
    body = _header(text, is_said=False)[1] if is_table(path) else text.content
    head = text.content.removesuffix(body)
    rows = split_rows(text._replace(content=body))
    cuts = sorted({len(rows) * number // pieces for number in range(pieces)}) if pieces else range(0, len(rows), lines)
    width = next(width for width in range(2, 9) if len(ascii_lowercase) ** width >= len(cuts))
    for (start, end), letters in zip(pairwise([*cuts, None]), product(ascii_lowercase, repeat=width), strict=False):
        name = "".join(letters) + os.path.splitext(path)[1]
        with open(os.path.join(folder, name), "xb") as piece:
            piece.write(text.encoded(text.mark + head + "".join(rows[start:end])))


def _is_cr_only(path: str) -> bool:
    """Its start is looked at first, since a file to split may be huge."""
    with open(path, "rb") as file:
        start = file.read(SAMPLE_BYTES)
    return b"\r" in start and b"\n" not in start and _is_text(path) and read_text(path).is_cr_only


def _is_text(path: str) -> bool:
    try:
        read_text(path)
    except Failure:
        return False
    return True


def _parts(sources: list[str], one_header: bool | None) -> Iterator[tuple[Text, bytes]]:
    """Each starts on a new line, in the first one's encoding and line breaks, with one byte order mark at most."""
    first = read_text(sources[0])
    is_by_columns = one_header is not False and all(map(is_table, sources))
    headers: dict[str, str] = {}
    line_break, is_open, mark = "", False, first.mark
    for text in chain([first], map(read_text, sources[1:])):
        content = text.content
        line_break = line_break or text.line_break * ("\n" in content)
        if (one_header or is_by_columns) and content.strip():
            header, body = _header(text, is_said=bool(one_header))
            content = body if headers else content
            headers.setdefault(header, text.path)
            if len(headers) > 1:
                (expected, other), _ = headers.items()
                message = f"{text.path} has another header than {other}: `{header}`, not `{expected}`"
                raise Failure(message, "give them the same columns first, or call it with `one_header=false`")
        if text.line_break != line_break:
            content = re.sub("\r?\n", line_break, content)
        yield (
            text._replace(content=content),
            first.encoded(mark + (line_break or "\n") * (is_open and bool(content)) + content),
        )
        is_open, mark = not content.endswith("\n") if content else is_open, ""


def _header(text: Text, *, is_said: bool) -> tuple[str, str]:
    """With what follows it. If there is said to be one, it is at least the first line."""
    from router.tools.data.tables import head_of

    if is_table(text.path) and ((head := head_of(text.path)).lines or not is_said):
        return head.columns, "".join(list(io.StringIO(text.content, newline=""))[head.lines :])
    header, _, body = text.content.partition("\n")
    return header.strip(), body


def _show_joined(target: str, parts: Iterator[tuple[Text, bytes]]) -> None:
    shown, total = [], 0
    for text, _ in parts:
        lines = split_lines(text.content)
        total += len(lines)
        shown.append(f"{output.plural(len(lines), 'line')} of {text.path}")
        shown += [f"  {line.rstrip()[:200].expandtabs()}" for line in lines[:LINES_SHOWN]] + ["  …"] * (
            len(lines) > LINES_SHOWN
        )
    output.listing(f"{target} will hold {output.plural(total, 'line')}:", shown)


def _chosen(folder: str | None, filters: Filters, *, whole_folders: bool = False) -> list[str]:
    """With `whole_folders`, a folder can be chosen, and then stands for what is in it."""
    if filters.get("pattern") == "*":  # as for the shell, all that is in the folder itself
        del filters["pattern"]
        folder = folder or "."
    limits = filters.keys() - {"recursive", "exclude"}
    if not (folder or limits or "exclude" in filters):
        raise Failure("that would be every file here", "say which: a name, an age, a size or a folder")
    if whole_folders and not limits:
        # What is excluded may lie deep inside a folder, which then can't go whole.
        filters.update({"kind": "file"} if "exclude" in filters else {"recursive": False})
    # `*.log` means files, but a plain name such as `__pycache__` may be a folder's.
    is_files_only = bool(limits & {"pattern", "part"}) and not limits & {"kind", "state"}
    chosen: list[str] = []
    for entry in matching(folder or ".", filters, exact=True):
        is_unmeant = is_files_only and is_directory(entry) and entry.name != filters.get("pattern")
        is_covered = whole_folders and bool(chosen) and shown(entry).startswith(f"{chosen[-1]}/")
        if not (is_unmeant or is_covered or entry.name in VERSION_CONTROL):
            chosen.append(shown(entry))
    if not chosen:
        raise Failure("no file matches, so nothing was changed")
    return chosen


def _with_emptied_folders(paths: list[str], top: str) -> list[str]:
    """A folder that holds only what goes is empty too, as with `find -empty -delete`."""
    going = set(paths)
    for path in paths:
        while (path := os.path.dirname(path)) and not os.path.samefile(path, top):
            if not all(os.path.join(path, name) in going for name in os.listdir(path)):
                break
            going.add(path)
    return sorted(path for path in going if os.path.dirname(path) not in going)


def _moves(folder: str | None, to: str, keep_folders: bool, filters: Filters) -> Moves:
    if os.path.lexists(to) and not os.path.isdir(to):
        raise Failure(f"{to} is not a folder", "name a folder to put them in")
    top = folder or "."
    keep_folders = keep_folders or filters.keys() == {"exclude"}
    paths = _chosen(folder, filters, whole_folders=True)
    if not is_inside(top, to):
        paths = [path for path in paths if not is_inside(path, to)]
    names = [os.path.relpath(path, top) if keep_folders else name_of(path) for path in paths]
    moves = [(path, os.path.normpath(os.path.join(to, name))) for path, name in zip(paths, names, strict=True)]
    if twice := next((name for name, count in Counter(names).items() if count > 1), None):
        raise Failure(f"several of them are called {twice}, so nothing was changed", "say to keep the folder structure")
    if not (moves := [move for move in moves if os.path.abspath(move[0]) != os.path.abspath(move[1])]):
        raise Failure(f"all that matches is in {to} already")
    return moves


def _natural(path: str) -> list[object]:
    """Puts `part2` before `part10`."""
    return [int(piece) if index % 2 else piece for index, piece in enumerate(re.split(r"(\d+)", path))]


if __name__ == "__main__":
    run(trash, deduplicate, move, copy, rename, chmod, archive, join, split)
