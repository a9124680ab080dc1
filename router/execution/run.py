"""What every kind of route implements, and how one runs a program."""

import os
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from tempfile import NamedTemporaryFile
from typing import Protocol

from router.catalog.definitions import Persona
from router.core.errors import ExitCode, RouterError, Unavailable
from router.core.terminal import OnOutput, Process, Terminal, describe_failure
from router.execution.results import Outcome, StepResult
from router.planning.plan import Route, Step
from router.planning.planner import Planner
from router.tools.report import VARIABLE, Entry, entries


class Runner(Protocol):
    """`StepRunner`, as a route sees it."""

    @property
    def planner(self) -> Planner: ...

    def refresh(self, step: Step) -> Step: ...

    def run(self, step: Step, terminal: Terminal, *, timed: Terminal | None = None) -> StepResult: ...


@dataclass(frozen=True)
class Run:
    """What a route is given to run with."""

    step: Step
    terminal: Terminal
    runner: Runner
    """For a route that runs further steps, under their own rules and hooks."""
    user: Terminal
    """The terminal that asks the user, even where `terminal` captures the step's output."""
    yes: bool = False
    """`--yes` was given."""
    persona: Persona | None = None
    untimed: Terminal | None = None
    """Where a calling workflow sets a time limit: the terminal without it, for cleaning up."""
    reported: list[Entry] = field(default_factory=list)
    """Takes what a script tells the router."""

    @property
    def unlimited(self) -> "Run":
        """The same, without the calling workflow's time limit."""
        return replace(self, terminal=self.untimed or self.terminal, untimed=None)

    @property
    def is_overdue(self) -> bool:
        return self.terminal.cancelled.is_set() and not self.unlimited.terminal.cancelled.is_set()


class Runnable(Route):
    def own_preview(self) -> Process | None:
        """One that takes the place of its capability's."""
        return None

    @abstractmethod
    def run(self, run: Run) -> Outcome:
        """Raise `Unavailable` only if nothing was started, since the next route is then tried."""


def run_process(terminal: Terminal, process: Process, on_output: OnOutput | None = None) -> int:
    """Returns the program's own status. Any other ending is raised."""
    finished = terminal.spawn(process, on_output)
    if finished.ending == "interrupted":
        raise KeyboardInterrupt
    if trouble := describe_failure(process, finished):
        if finished.exit_code == ExitCode.REFUSED:
            raise Unavailable(trouble, hint="check that its `#!` line names a real program, and doesn't end in CRLF")
        raise RouterError(trouble, exit_code=finished.exit_code)
    return finished.status


@contextmanager
def reporting(process: Process, into: list[Entry]) -> Iterator[Process]:
    """The process, with a file to report in. However it ends, its entries go `into` the list, with whole paths."""
    try:
        file = NamedTemporaryFile(prefix="router-report-")  # noqa: SIM115 - a full disk must not stop the step
    except OSError:
        yield replace(process, env={**process.env, VARIABLE: os.devnull})
        return
    with file:
        try:
            yield replace(process, env={**process.env, VARIABLE: file.name})
        finally:
            for verb, *values in entries(file.read()):
                paths = (os.path.join(process.cwd, value) for value in values)
                into.append((verb, *(values if verb in ("refuse", "fail") else paths)))
