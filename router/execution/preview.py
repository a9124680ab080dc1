"""What a change would touch: shown with the question, and compared again just before the step runs."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from router.core.context import Context
from router.core.errors import ExitCode, RouterError
from router.core.repository import git, unquoted
from router.core.terminal import Process, Terminal, describe_failure
from router.core.types import Effect
from router.core.watch import Stamp, stamp
from router.execution.run import Runnable, reporting
from router.planning.plan import Step
from router.planning.policy import paths_in
from router.planning.processes import process_for, read_output
from router.tools.report import Entry

NEEDS_PERSON = 3
"""The exit status by which a preview demands a yes in person."""
LONGEST_UNPAGED = 200
MAX_STAMPS = 50_000
_DIFF_STYLES = {"+": "green", "-": "red"}
_STATISTICS = re.compile(r" +\| +(?:\d+|Bin)\b.*")
_FILE_START = re.compile(r"(?m)^(?=--- .*\n\+\+\+ )")
_FILE_TIME = re.compile(r"(?m)^((?:---|\+\+\+) .*)\t\d{4}-\d\d-\d\d[ T][\d:. +-]+$")
_NAME_START = re.compile(r"^\s*|(?<=\S)\s+")


@dataclass(frozen=True)
class Preview:
    """What a capability's `preview` command printed and reported."""

    text: str = ""
    needs_person: bool = False
    reported: tuple[Entry, ...] = ()
    has_failed: bool = False
    """It ended with an error, and didn't say whether the step would too."""

    @classmethod
    def of(cls, step: Step, terminal: Terminal) -> "Preview":
        if not step.call.mode.may_probe or _replaces_program(step):
            return cls()
        process = step.route.own_preview() if isinstance(step.route, Runnable) else None
        if process is None:
            if step.capability.preview is None:
                return cls()
            try:
                process = process_for(step.capability.preview, step.call.arguments, step.capability.origin.root)
            except RouterError as error:
                return cls(f"(no preview: {error.message})")
        reported: list[Entry] = []
        with reporting(process, reported) as heard:
            finished, output = read_output(terminal, heard)
        # A preview that was cut short may have been about to object.
        trouble = describe_failure(process, finished)
        text = _settled(output.text(1)) + output.text(2) + (f"\n({trouble})" if trouble else "")
        needs_person = finished.exit_code == NEEDS_PERSON or trouble is not None
        return cls(text, needs_person, tuple(reported), bool(finished.exit_code and output.text(2).strip()))

    @property
    def changed(self) -> list[str]:
        """The paths that the step would change, though its values may name only a folder above them."""
        return [
            path for verb, *paths in self.reported if verb in ("change", "watch", "created", "moved") for path in paths
        ]

    @property
    def is_diff(self) -> bool:
        return self.text.startswith(("--- ", "diff "))

    @property
    def objects(self) -> bool:
        return self.has_failed or any(verb in ("refuse", "fail") for verb, *_ in self.reported)

    def raise_refusal(self) -> None:
        """Raises if the preview has reported that the step can't be done, so that nobody is asked in vain."""
        for _, message, hint in (entry for entry in self.reported if entry[0] == "refuse"):
            raise RouterError(message, hint=hint or None, exit_code=ExitCode.REFUSED)

    def raise_failure(self) -> None:
        """Raises if it has reported that the step would fail. Where nobody is asked, the step says that itself."""
        for _, message, hint in (entry for entry in self.reported if entry[0] == "fail"):
            raise RouterError(message, hint=hint or None, exit_code=ExitCode.FAILED)

    def lines(self, terminal: Terminal) -> list[str]:
        lines = self.text.expandtabs(4).splitlines()
        styles = _DIFF_STYLES if self.is_diff else {}
        return [f"    {terminal.paint(line, styles.get(line[:1], 'dim'))}" for line in lines]


@dataclass(frozen=True)
class Snapshot:
    """What a step looked like when the user was asked. If it differs later, they are asked again."""

    preview: Preview
    digest: str
    files: tuple[tuple[str, Stamp], ...]
    """The files that a destructive step would destroy. Stamped, since a preview doesn't show a later edit."""
    head: tuple[str, ...] | None
    """The commit and the branch. None where an earlier step may move them."""
    repository: tuple[str, ...] = ()
    """What its names stand for: the remotes, the stash, and for a destructive step all refs."""
    is_binding: bool = True
    """False where it is only shown, and not compared."""

    @classmethod
    def of(cls, step: Step, terminal: Terminal, *, is_first: bool) -> "Snapshot":
        context, inner = step.call.scope.context, first_change(step)
        preview, head, repository = Preview.of(inner, terminal), tuple[str, ...](), tuple[str, ...]()
        if is_first and context.repo_root:
            head = _answers(context, "symbolic-ref --quiet HEAD", "rev-parse --quiet --verify HEAD")
            repository = _answers(context, r"config --get-regexp ^(remote|url)\.|^branch\..*\.(merge|(push)?remote)$")
            repository += _answers(context, "for-each-ref" + " refs/stash" * (inner.effect != Effect.DESTRUCTIVE))
        names = dict.fromkeys(_names_in(preview.text, context)) if preview.text else paths_in(inner.call)
        bases = dict.fromkeys((context.cwd, context.repo_root or context.cwd))
        places = (base / name for name in names for base in bases) if inner.effect == Effect.DESTRUCTIVE else ()
        files = islice((file for place in places for file in _files_at(place)), MAX_STAMPS)
        stamps = tuple((file, stamp(file)) for file in files)
        return cls(preview, step.digest, stamps, head if is_first else None, repository)

    def difference(self, now: "Snapshot") -> str | None:
        changes = {
            "The branch has changed": self.head != now.head,
            "What it runs has changed": self.digest != now.digest,
            "What it would touch has changed": (self.preview, self.files) != (now.preview, now.files),
            "A branch or a remote has changed": self.repository != now.repository,
        }
        return next((words for words, has_changed in changes.items() if has_changed), None)


def _settled(text: str) -> str:
    """A diff with its files in order and without times, since a tool that works in parallel prints it anew each run."""
    return "".join(sorted(_FILE_START.split(_FILE_TIME.sub(r"\1", text)))) if text.startswith("--- ") else text


def _answers(context: Context, *queries: str) -> tuple[str, ...]:
    return tuple(text for query in queries for text in git(query.split(), context.cwd, context.guarded_env) or ())


def _replaces_program(step: Step) -> bool:
    """Whether a server does the work of a program. The program's preview might show another account or cluster."""
    return bool(step.route and step.route.replaces_program and step.capability.scripts)


def first_change(step: Step) -> Step:
    """The step whose preview to show: this one, or for a workflow the first within it to change anything."""
    while step.capability.preview is None and step.route and step.route.first_change:
        step = step.route.first_change
    return step


def paged(lines: Sequence[str], terminal: Terminal, step: Step) -> Sequence[str]:
    """Shows a long preview in the user's pager, and returns what stands for it in the question."""
    context, screen = step.call.scope.context, terminal.screen
    if len(lines) <= LONGEST_UNPAGED or not (screen.stdout_tty and screen.stderr_tty):
        return lines
    text = "\n".join([*lines, ""]).encode(errors="replace")
    pager = ["/bin/sh", "-c", f"{{ {context.env.get('PAGER') or 'less'}; }} 2>/dev/null"]
    finished = terminal.spawn(Process(pager, context.cwd, {"LESS": "FRX", **context.env}, stdin=text))
    if finished.ending == "interrupted":
        raise KeyboardInterrupt
    return lines if finished.exit_code else [terminal.paint(f"    the {len(lines):,} lines of its preview", "dim")]


def _names_in(preview: str, context: Context) -> Iterator[str]:
    """A line ends with its file, as in `Would remove a b.txt`, or is a diffstat's. Git quotes an unusual name."""
    lines = [_STATISTICS.sub("", line) for line in preview.splitlines()]
    if any(line.lstrip().startswith("...") for line in lines):  # cut to fit, so it may be any file with changes
        yield from git(["diff", "--name-only", "-z", "HEAD"], context.cwd, context.guarded_env) or ()
    for line in lines:
        for start in islice(_NAME_START.finditer(line), 4):
            yield from filter(None, [unquoted(line[start.end() :])])


def _files_at(place: Path) -> Iterator[str]:
    if not os.path.isdir(place) or os.path.islink(place):
        yield from [str(place)] if os.path.lexists(place) else []
        return
    for folder, folders, names in os.walk(place):
        folders[:] = sorted(name for name in folders if name != ".git")
        yield from (os.path.join(folder, name) for name in sorted(names))
