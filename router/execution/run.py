"""The one interface behind every kind of route."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from router.core.errors import ExitCode, RouterError, Unavailable
from router.core.terminal import OnOutput, Process, Terminal, describe_failure
from router.execution.results import Outcome
from router.planning.plan import Step
from router.planning.routes import Route
from router.tools.report import Entry

if TYPE_CHECKING:
    from router.execution.steps import StepRunner


@dataclass(frozen=True)
class Run:
    step: Step
    terminal: Terminal
    runner: "StepRunner"
    """For a route that runs further steps, under their own rules and hooks."""
    untimed: Terminal | None = None
    """Where a calling workflow sets a time limit: the terminal without it, for cleaning up."""
    reported: list[Entry] = field(default_factory=list)
    """Takes what a script tells the router."""

    @property
    def unlimited(self) -> "Run":
        return replace(self, terminal=self.untimed or self.terminal, untimed=None)

    @property
    def is_overdue(self) -> bool:
        return self.terminal.cancelled.is_set() and not self.unlimited.terminal.cancelled.is_set()


class Runnable(Route):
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
