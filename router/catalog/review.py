"""Finds all of a file's mistakes at once: each obvious fix is tried in memory, to reveal the mistakes behind it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from router.catalog.assembly import Assembly
from router.catalog.documents import LONGEST_LINE, quoted, read_text
from router.catalog.layers import Entry, Site
from router.catalog.sources.yaml_files import SUFFIXES, entries_in
from router.core.errors import RouterError
from router.core.secrets import SECRET_PARAMETER
from router.core.templates import PLACEHOLDER
from router.core.watch import Watch

MAX_ROUNDS = 12
_CLOSEST = re.compile(r"the closest is `([^`]+)`")
_NAMED = re.compile(r"`(?:\{\{)?([^`{}]+)(?:\}\})?`")
_QUOTING = re.compile(r"(?:put the text in quotes|use single quotes around a backslash): (.*)")
_LINE = re.compile(r"(?P<indent>\s*)(?P<dash>(?:- +)?)(?:(?P<key>[\w.-]+): +)?(?P<value>.*?)\s*")
_SHOWN = re.compile(r"(.*)\n *\d+ \| (.*)", re.DOTALL)
_PLAIN_SPACES = str.maketrans("\u00a0\u3000", "  ")


def review(site: Site, entries: Sequence[Entry], approved: Mapping[str, str] | None) -> list[RouterError]:
    """In the order of their files and lines, each with its line as it should be."""
    found: dict[tuple[str, str], RouterError] = {}
    drafts: dict[Path, list[str]] = {}
    fixed: dict[Path, set[int]] = defaultdict(set)
    current = list(entries)
    for _ in range(MAX_ROUNDS):
        changed = set()
        for error in _problems(site, current, approved):
            if (key := (str(error.where), error.message)) in found:
                continue
            found[key] = error
            if (where := error.where) and where.line and (line := corrected(error, _draft(where.path, drafts))):
                drafts[where.path][where.line - 1] = line
                fixed[where.path].add(where.line)
                changed.add(where.path)
        if not changed:
            break
        current = [entry for entry in current if _file_of(entry) not in changed]
        current += [entry for path in sorted(changed) for entry in entries_in("\n".join(drafts[path]), path, site)]
    errors = sorted(
        found.values(), key=lambda one: (str(one.where.path), one.where.line or 0) if one.where else ("", 0)
    )
    # Of several mistakes in one line, the last shows it with all of them corrected.
    for number, error in enumerate(errors):
        is_last = number + 1 == len(errors) or errors[number + 1].where != error.where
        if is_last and error.where and error.where.line and error.where.line in fixed[error.where.path]:
            errors[number] = with_line(error, drafts[error.where.path][error.where.line - 1])
    return errors


def _problems(site: Site, entries: list[Entry], approved: Mapping[str, str] | None) -> Sequence[RouterError]:
    try:
        return Assembly(site.project, approved, Watch()).catalog(entries).problems
    except RouterError as error:
        return [error]


def _draft(path: Path, drafts: dict[Path, list[str]]) -> list[str]:
    if path not in drafts:
        drafts[path] = []
        with suppress(RouterError):
            drafts[path] = read_text(path).replace("\r\n", "\n").split("\n") if path.suffix in SUFFIXES else []
    return drafts[path]


def _file_of(entry: Entry) -> Path | None:
    where = entry.where or (entry.error and entry.error.where)
    return where.path if where else None


def corrected(error: RouterError, lines: Sequence[str]) -> str | None:
    """The line at fault as it should be, if the error leaves no doubt. `lines` are those of the error's file."""
    number = (error.where and error.where.line) or 0
    if not 0 < number <= len(lines) or len(line := lines[number - 1]) > LONGEST_LINE:
        return None
    above = next((one for one in reversed(lines[: number - 1]) if one.strip()), "")
    better = (
        _fix_spelling(error, line)
        or _fix_spaces(error, line, above)
        or _fix_quotes(error, line)
        or _fix_structure(error, line)
    )
    return better if better != line else None


def with_line(error: RouterError, line: str) -> RouterError:
    """With the corrected line under its hint, unless that is there already or may hold a secret."""
    hint, names = error.hint or "", re.findall(r"\w+", line.lower())
    if line.strip() in hint or "://" in line or any(map(SECRET_PARAMETER.search, names)):
        return error
    shown = f"{hint}\n{error.where and error.where.line:>5} | {line}"
    return RouterError(error.message, hint=shown, where=error.where, exit_code=error.exit_code)


def hint_and_line(error: RouterError) -> tuple[str | None, str | None]:
    """What `with_line` joined."""
    shown = _SHOWN.fullmatch(error.hint or "")
    return (shown[1], shown[2]) if shown else (error.hint, None)


def _fix_spelling(error: RouterError, line: str) -> str | None:
    if not (right := _CLOSEST.fullmatch(error.hint or "")) or not (named := _NAMED.findall(error.message)):
        return None
    wrong = rf"(?<![\w.-]){re.escape(named[-1])}(?![\w.-])"
    if error.message.startswith("unknown key"):
        wrong += r"(?=[\"']?\s*:)"
    elif error.message.startswith("unknown placeholder"):
        wrong += r"(?=\s*\}\})"
    elif len(re.findall(wrong, line)) > 1:
        return None
    better, count = re.subn(wrong, lambda _: right[1], line)
    return better if count else None


def _fix_spaces(error: RouterError, line: str, above: str) -> str | None:
    hint = error.hint or ""
    if hint.endswith("not a tab"):
        depth = len(above) - len(above.lstrip()) + 2 * above.rstrip().endswith(":")
        return " " * depth + line.lstrip()
    if hint.startswith("use plain spaces"):
        return line.translate(_PLAIN_SPACES)
    return re.sub(r"： ?", ": ", line, count=1) if "wide `：`" in hint else None


def _fix_quotes(error: RouterError, line: str) -> str | None:
    if not (parts := _LINE.fullmatch(line)):
        return None
    if "leading `!`" in error.message and parts["value"].startswith("!"):
        return line[: parts.start("value")] + quoted(parts["value"])
    if not (given := _QUOTING.fullmatch(error.hint or "")):
        return None
    if "must be text" not in error.message:
        return parts["indent"] + given[1]
    text = given[1][1:-1].replace("''", "'")
    return line.replace(text, given[1]) if line.count(text) == 1 else None


def _fix_structure(error: RouterError, line: str) -> str | None:
    if not (parts := _LINE.fullmatch(line)) or not (value := parts["value"]) or value[0] in "[{|>" or " #" in value:
        return None
    start = parts["indent"] + parts["dash"]
    if (
        "`shell:`, or quote" in (error.hint or "")
        and parts["key"] in ("run", "check", None)
        and not PLACEHOLDER.search(value)
    ):
        return f"{start}shell: {value}"
    if "goes under `scripts:`" in (error.hint or "") and parts["key"] in ("run", "command", "cmd", "shell"):
        command = value if value[0] in "\"'" else quoted(value)
        return f"{start}scripts: [{{{'shell' if parts['key'] == 'shell' else 'run'}: {command}}}]"
    if "into shell code" in error.message and not re.search(r"""["'A-Z]""", value):
        variables = PLACEHOLDER.sub(lambda slot: f'"$ROUTER_ARG_{slot[1].upper()}"', value)
        return line[: parts.start("value")] + variables
    return None
