"""Searching inside files."""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Unpack

from router.tools import output
from router.tools.matching import Files, chosen_files, compiled
from router.tools.program import Failure, run
from router.tools.report import report
from router.tools.walk import PASSED_OVER, files_in, lines_of, source_files_in, to_read

LONGEST_LINE_SHOWN = 240
MOST_FILES_NAMED = 5
_IPV4 = r"(?<![\d.])(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)(?!\.?\d)"
# Anything like one, for `ipaddress` to judge. It needs a digit, since `Face::add` is code.
_IPV6 = rf"(?i:(?<![\w.])(?=[a-f:]{{0,39}}\d)(?:[\da-f]{{0,4}}:){{2,}}+(?:{_IPV4}|[\da-f]{{1,4}}\b|(?!\w)))"
SHAPES = {
    "emails": r"[\w.%+-]{1,64}@[\w-]+(?:\.[\w-]+)+",
    "urls": r"https?://(?:[^\s<>\"'`()\[\]]|\(\w+\))*(?<![.,;:!?])",
    "ips": f"{_IPV6}|{_IPV4}",
    "numbers": r"(?:(?<!\w)-)?\d+(?:\.\d+)?",
    "dates": r"(?<!\d)(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})(?!\d)",
    "uuids": r"(?i)\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b",
}

_LOOKS_LIKE_REGEX = re.compile(r"^\^|\$$|\.[*+]|\\[dwsb.]|\[.+\][*+{]?|\w\|\w")

Hit = tuple[str, int, str]
"""A file, a line's number, and the line."""


def text(
    path: str = ".",
    *,
    text: str,
    alternative: str | None = None,
    without: str | None = None,
    ignore_case: bool | None = None,
    match: str | None = None,
    regex: bool | None = None,
    invert: bool = False,
    show: str | None = None,
    context: int = 0,
    before: int = 0,
    after: int = 0,
    **which: Unpack[Files],
) -> None:
    """Unless it is said otherwise, the text is literal, and case counts only if it has a capital."""
    if invert and without:  # one "not" may have been read twice
        hint = f"say `{text} but not {without}`, or `lines without {text} or {without}`"
        raise Failure(f"it is unclear whether lines with `{text}` are wanted", hint)
    files = to_read(path, chosen_files(path, which))
    texts = [text, alternative] if alternative else [text]
    any_case = not regex and "".join(texts).islower() if ignore_case is None else ignore_case
    pattern = compiled(texts, regex=bool(regex), ignore_case=any_case, match=match)
    if regex is None and _is_regex(text) and not any(_hits(files, pattern)):
        output.note(f"`{text}` stands nowhere as it is, so it was read as a regular expression")
        pattern = compiled(texts, regex=True, ignore_case=any_case, match=match)
    if text.isalpha() and text[1:].endswith("s") and not invert and not any(_hits(files, pattern)):
        for stem in dict.fromkeys((text[:-1], re.sub(r"(?<=\w{3})(?:ing|e)$", "", text[:-1]))):
            singular = compiled([stem], regex=False, ignore_case=any_case, match="word")
            if lines := sum(1 for _ in _hits(files, singular)):  # "How many errors" must not seem to be none.
                output.note(f"`{text}` stands nowhere as it is; lines with `{stem}`: {lines}")
    unwanted = compiled([without], regex=bool(regex), ignore_case=any_case or without.islower()) if without else None
    if show in {"count", "occurrences", "file_count", "files", "files_without"}:
        return _print_summary(files, pattern, invert, show, unwanted)
    hits = _hits(files, pattern, invert, before or context, after or context, unwanted)
    if show in {"first", "last"}:
        hits = islice(hits, 1) if show == "first" else iter(deque(hits, 1))
    if show == "matches":
        hits = ((file, number, found[0]) for file, number, line in hits for found in pattern.finditer(line) if found[0])
    if not _print_hits(hits, pattern, bare=show == "matches" and os.path.isfile(path)):
        sought = f"`{text}` on a line without `{without}`" if without else f"`{text}`"
        output.note("every line matches" if invert else f"no file contains {sought}; binary files and {PASSED_OVER}")
        if not text.isascii():
            _name_guessed_encodings(files)
    return None


def todos(path: str = ".") -> None:
    pattern = re.compile(r"\b(?:TODO|FIXME)\b")
    if not _print_hits(_hits(to_read(path, source_files_in(path)), pattern), pattern):
        output.note("no TODO or FIXME notes")


def extract(path: str = ".", *, what: str, unique: bool = False, count: bool = False) -> None:
    pattern = re.compile(SHAPES[what])
    lines = _hits(to_read(path, files_in(path)), pattern)
    hits = [(file, at, found) for file, at, line in lines for found in values_in(line, what)]
    if unique:
        firsts: dict[str, Hit] = {}
        hits = [hit for hit in hits if firsts.setdefault(hit[2], hit) is hit]
    if count:
        print(len(hits))
    elif not _print_hits(hits, pattern, bare=os.path.isfile(path)):
        output.note(f"no {what} in {path}")


def values_in(line: str, what: str) -> Iterator[str]:
    from ipaddress import IPv6Address

    for found in re.findall(SHAPES[what], line):
        if what == "ips" and ":" in found:
            try:
                IPv6Address(found := re.sub("(?<!:):$", "", found))
            except ValueError:  # a time or a MAC address, which an IPv4 address may follow
                yield from re.findall(_IPV4, found)
                continue
        yield found


def _is_regex(text: str) -> bool:
    try:
        return bool(_LOOKS_LIKE_REGEX.search(text) and re.compile(text))
    except re.error:
        return False


def _hits(
    files: Iterable[str],
    pattern: re.Pattern[str],
    invert: bool = False,
    before: int = 0,
    after: int = 0,
    unwanted: re.Pattern[str] | None = None,
) -> Iterator[Hit]:
    for file in files:
        earlier: deque[Hit] = deque(maxlen=before)
        shown_until = 0
        for number, line in enumerate(lines_of(file), 1):
            line = line.rstrip("\r\n")
            if bool(pattern.search(line)) != invert and not (unwanted and unwanted.search(line)):
                yield from earlier
                earlier.clear()
                shown_until = number + after
            if number <= shown_until:
                yield file, number, line
            elif before:
                earlier.append((file, number, line))


def _print_summary(
    files: list[str], pattern: re.Pattern[str], invert: bool, show: str, unwanted: re.Pattern[str] | None
) -> None:
    """A count leaves out the lines that have the unwanted text, and a list of files the files that have it."""
    if show in {"count", "occurrences"}:
        lines = (line for _, _, line in _hits(files, pattern, invert, unwanted=unwanted))
        print(sum(len(pattern.findall(line)) if show == "occurrences" and not invert else 1 for line in lines))
        return
    wanted = show != "files_without"
    names = [file for file in files if any(_hits([file], pattern, invert)) == wanted and any(lines_of(file))]
    names = [name for name in names if not (unwanted and any(_hits([name], unwanted)))]
    for name in names:
        report("found", name)
    for line in [str(len(names))] if show == "file_count" else names:
        output.line(line)
    if not names and show != "file_count":
        output.note(f"no such files; {PASSED_OVER}")


def _print_hits(hits: Iterable[Hit], pattern: re.Pattern[str], *, bare: bool = False) -> bool:
    """Lines of context have the form of a match too, by which the engine knows whose text they are."""
    found, on_terminal = "", output.on_terminal()
    for file, number, line in hits:
        if file != found:
            report("found", found := file)
        if bare:
            output.line(line)
        elif on_terminal:
            shown = pattern.sub(lambda match: output.styled(match[0], "1;31"), output.visible(_around(line, pattern)))
            print(f"{output.styled(output.visible(file), '35')}:{output.styled(str(number), '32')}:{shown}")
        else:
            print(f"{file}:{number}:{line}")
    return bool(found)


def _around(line: str, pattern: re.Pattern[str]) -> str:
    """Keeps one line of a minified file from filling the screen."""
    position = found.start() if (found := pattern.search(line)) else 0
    start = max(0, position - LONGEST_LINE_SHOWN // 2) if len(line) > LONGEST_LINE_SHOWN else 0
    end = start + LONGEST_LINE_SHOWN
    return f" {'…' * (start > 0)}{line[start:end].rstrip().expandtabs(4)}{'…' * (end < len(line))}"


def _name_guessed_encodings(files: list[str]) -> None:
    guessed = (file for file in files if any("\ufffd" in line for line in lines_of(file, errors="replace")))
    for file in islice(guessed, MOST_FILES_NAMED):
        output.note(f"{file} isn't Unicode, and was read as Windows-1252: convert it if it has another encoding")


if __name__ == "__main__":
    run(text, todos, extract)
