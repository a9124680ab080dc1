"""Takes back the last request that changed something. ROUTER_CONVERSATION names the folder of its conversation."""

import fcntl
import json
import os
import subprocess
import sys
from itertools import chain, groupby, islice, takewhile
from pathlib import Path

from router.tools import output
from router.tools.program import Failure, Refusal, describe, run
from router.tools.targets import is_inside
from router.tools.undo.journal import Change, Journal, drop

ITSELF = "router.undo"
TURNS = "exchanges.json"
"""The conversation's last requests, as the router keeps them."""
NEEDS_A_PERSON = 3
DEFAULT_TO_NO = 1
"""After a preview that ends with a message and this status, Enter declines."""
MOST_CONFLICTS_NAMED = 3
MOST_LINES_REPEATED = 20
SKIP = "`router undo --skip` passes over it, to the change before"

Steps = list[tuple[Path, Change]]


def last(*, count: int = 1, preview: bool = False) -> None:
    if not (conversation := os.environ.get("ROUTER_CONVERSATION")):
        hint = "set ROUTER_SESSION to one name, for a change and for its undo"
        raise Refusal("there is nothing to undo: with no terminal, each request stands alone", hint)
    journal = Journal(Path(conversation))
    if not preview and journal.folder.is_dir():
        fcntl.flock(os.open(journal.folder, os.O_RDONLY), fcntl.LOCK_EX)
    steps = _last_requests(journal, count)
    passed = _passed_over(Path(conversation), steps[0][1])
    try:
        _check(steps)
    except Failure as failure:
        raise Refusal(f"{passed}, and {failure}" if passed else str(failure), failure.hint) from None
    if passed:
        output.note(f"This is an earlier change: {passed}.")
    if preview:
        return _preview(steps, journal, passed)
    for step in steps:
        _check([step])
        _take_back(*step)
    return None


def _last_requests(journal: Journal, count: int) -> Steps:
    """Their steps, the last first. The earliest request goes as far back as it can be undone."""
    requests = [list(steps) for _, steps in islice(groupby(journal.changes(), lambda one: one[1].request), count)]
    if not requests:
        raise Refusal("there is nothing to undo", "undo takes back the changes that the router made from this terminal")
    if len(requests) < count:
        raise Refusal(
            f"there is only {output.plural(len(requests), 'change')} to undo", "`router undo --list` shows what"
        )
    needed = [*chain(*requests[:-1]), requests[-1][0]]
    for number, (_, change) in enumerate(needed):
        if change.obstacle is not None:
            reason = f": {change.obstacle}" if change.obstacle else ""
            name, hint = ("an earlier change", "undo fewer") if number else ("the last change", SKIP)
            raise Refusal(f"{name}, `{change.capability}`, can't be undone{reason}", hint)
    return [*needed, *takewhile(lambda one: one[1].obstacle is None, requests[-1][1:])]


def _passed_over(conversation: Path, change: Change) -> str | None:
    """What came after a change, and may be what the user means to undo."""
    try:
        turns = [one for one in json.loads((conversation / TURNS).read_bytes()) if one["ended"] > change.started]
    except (OSError, ValueError, TypeError, KeyError):
        return None
    if any(one.get("is_typed") for one in turns):
        return "undo doesn't cover the commands that you typed since"
    for turn in reversed(turns):
        changes = [step for step in turn["steps"] if step["effect"] != "safe"]
        if turn["id"] == change.request or any(step["exit_code"] == 0 for step in changes):
            break
        if unrun := [step["capability"] for step in changes if step["capability"] != ITSELF]:
            return f"your last request, `{unrun[0]}`, changed nothing"
    return None


def _check(steps: Steps) -> None:
    """What a later step touched is judged for an earlier one as undoing the later will leave it."""
    touched: set[str] = set()
    for number, (folder, change) in enumerate(steps):
        conflicts = [
            words
            for key, words in change.conflicts(folder, _shown)
            if key not in touched and touched.isdisjoint(map(str, Path(key).parents))
        ]
        if conflicts := list(dict.fromkeys(conflicts)):
            more = f"; and {more} more" if (more := len(conflicts[MOST_CONFLICTS_NAMED:])) else ""
            message = f"`{change.capability}` was not undone: {'; '.join(conflicts[:MOST_CONFLICTS_NAMED])}{more}"
            raise Refusal(message, f"put that back as it was and try again, or {SKIP}")
        if clashes := list(change.clashes([later for _, later in steps[:number]], _shown)):
            reason = f"{output.first_few(clashes)} changed between `{change.capability}` and a later step"
            raise Refusal(f"nothing was undone: {reason}", "undo fewer")
        touched |= change.paths


def _preview(steps: Steps, journal: Journal, passed: str | None) -> None:
    for _, change in steps:
        heading = f"undo {change.capability}, of {output.moment(change.started)}:"
        output.listing(heading, ["it changed nothing"] if change.is_empty else change.lines(_shown))
    earliest = steps[-1][1]
    stuck = (change for _, change in journal.changes() if change.obstacle is not None)
    if stays := next(takewhile(lambda change: change.request == earliest.request, stuck), None):
        output.line(f"{stays.capability}, of the same request, can't be undone")
    elsewhere = [one.cwd for _, one in steps if not (is_inside(".", one.project) or is_inside(one.cwd, "."))]
    if elsewhere:
        output.line(f"That was in another folder: {elsewhere[0]}")
    if passed or elsewhere:
        sys.stdout.flush()
        sys.exit(NEEDS_A_PERSON if elsewhere else DEFAULT_TO_NO)


def _take_back(folder: Path, change: Change) -> None:
    lines = list(change.lines(_shown))
    if command := change.command:
        sys.stdout.flush()
        try:
            env = {**os.environ, **command["env"]}
            subprocess.run(command["argv"], cwd=command["cwd"], env=env, timeout=command["timeout"], check=True)
        except subprocess.SubprocessError:
            raise Failure(f"`{change.capability}` was not undone: `{command['line']}` failed", SKIP) from None
    try:
        for path in change.files.made:
            _trash(path)
        if change.repository:
            change.repository.restore(folder)
        change.files.restore(folder)
    except (OSError, Failure) as error:
        reason = describe(error) if isinstance(error, OSError) else error
        hint = f"the copies stay in {folder}, and its record.json says which is which"
        raise Failure(f"`{change.capability}` was not wholly undone: {reason}", hint) from None
    drop(folder)
    if change.is_empty:
        return output.line(f"{change.capability} had changed nothing")
    if more := len(lines[MOST_LINES_REPEATED:]):
        lines[MOST_LINES_REPEATED:] = [f"and {more:,} more"]
    return output.listing(f"undid {change.capability}:", lines)


def _trash(path: str) -> None:
    from send2trash import send2trash

    send2trash(path)


def _shown(path: str) -> str:
    try:
        return os.path.relpath(path) if Path(path).is_relative_to(os.getcwd()) else path
    except FileNotFoundError:  # the undo has removed the working folder
        return path


run(last)
