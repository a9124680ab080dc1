"""Takes back the last request that changed something. ROUTER_CONVERSATION names the folder of its conversation."""

import fcntl
import os
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

from router.tools import output
from router.tools.program import Failure, describe, run
from router.tools.report import report
from router.tools.targets import is_inside
from router.tools.undo.journal import Change, Journal, drop

NEEDS_A_PERSON = 3
MOST_CONFLICTS_NAMED = 3
MOST_LINES_REPEATED = 20
SKIP = "`router undo --skip` passes over it, to the change before"

Steps = list[tuple[Path, Change]]


def last(*, preview: bool = False) -> None:
    try:
        if not (conversation := os.environ.get("ROUTER_CONVERSATION")):
            hint = "set ROUTER_SESSION to one name, for a change and for its undo"
            raise Failure("there is nothing to undo: with no terminal, each request stands alone", hint)
        journal = Journal(Path(conversation))
        if not preview and journal.folder.is_dir():
            fcntl.flock(os.open(journal.folder, os.O_RDONLY), fcntl.LOCK_EX)
        steps = _last_request(journal)
        _check(steps)
    except Failure as failure:
        report("refuse", str(failure), failure.hint or "")
        raise
    if preview:
        return _preview(steps, journal)
    for step in steps:
        _check([step])
        _take_back(*step)
    return None


def _last_request(journal: Journal) -> Steps:
    """Its steps, the last first, as far back as they can be undone."""
    changes = journal.changes()
    if not (newest := next(changes, None)):
        raise Failure("there is nothing to undo", "undo takes back the changes that the router made from this terminal")
    if (change := newest[1]).obstacle is not None:
        reason = f": {change.obstacle}" if change.obstacle else ""
        raise Failure(f"the last change, `{change.capability}`, can't be undone{reason}", SKIP)
    return [newest, *takewhile(lambda one: one[1].request == change.request and one[1].obstacle is None, changes)]


def _check(steps: Steps) -> None:
    """What a later step touched can be judged for an earlier one only once the later is undone."""
    touched: set[str] = set()
    for folder, change in steps:
        conflicts = [
            words
            for key, words in change.conflicts(folder, _shown)
            if key not in touched and touched.isdisjoint(map(str, Path(key).parents))
        ]
        if conflicts := list(dict.fromkeys(conflicts)):
            more = f"; and {more} more" if (more := len(conflicts[MOST_CONFLICTS_NAMED:])) else ""
            message = f"`{change.capability}` was not undone: {'; '.join(conflicts[:MOST_CONFLICTS_NAMED])}{more}"
            raise Failure(message, f"put that back as it was and try again, or {SKIP}")
        touched |= change.paths


def _preview(steps: Steps, journal: Journal) -> None:
    for _, change in steps:
        heading = f"undo {change.capability}, of {output.moment(change.started)}:"
        output.listing(heading, ["it changed nothing"] if change.is_empty else change.lines(_shown))
    newest = steps[0][1]
    earlier = (change for _, change in journal.changes() if change.obstacle is not None)
    if stays := next(takewhile(lambda change: change.request == newest.request, earlier), None):
        output.line(f"{stays.capability}, of the same request, can't be undone")
    if not (is_inside(".", newest.project) or is_inside(newest.cwd, ".")):
        output.line(f"That was in another folder: {newest.cwd}")
        sys.stdout.flush()
        sys.exit(NEEDS_A_PERSON)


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


def _shown(path: str) -> str:
    try:
        return os.path.relpath(path) if Path(path).is_relative_to(os.getcwd()) else path
    except FileNotFoundError:  # the undo has removed the working folder
        return path


run(last)
