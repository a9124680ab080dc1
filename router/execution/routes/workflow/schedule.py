"""Runs a workflow's steps as soon as what they need has finished, and cleans up after a failure."""

import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from graphlib import TopologicalSorter

from router.core.errors import ExitCode
from router.core.terminal import Terminal
from router.execution.results import Outcome
from router.execution.routes.workflow.attempts import Attempts, Ending
from router.execution.routes.workflow.drawing import WIDEST_NAME, job_lines
from router.execution.routes.workflow.expansion import Expansion, Job, Stage
from router.execution.routes.workflow.streams import Deadline
from router.execution.run import Run

LISTED = 8
SIGNAL_SECONDS = 0.2
"""How often the main thread looks for Ctrl-C, since a signal that lands on a step's thread doesn't wake it."""


@contextmanager
def _forwarding_ctrl_c(terminal: Terminal) -> Iterator[None]:
    """In the user's own process only the main thread hears Ctrl-C, and an exception would leave the others running."""
    if threading.current_thread() is not threading.main_thread() or not callable(signal.getsignal(signal.SIGINT)):
        yield
        return
    usual = signal.signal(signal.SIGINT, lambda *_: terminal.interrupt())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


class Schedule:
    def __init__(self, expansion: Expansion, run: Run) -> None:
        self._expansion, self._run, self._terminal = expansion, run, run.terminal
        self._deadline = Deadline(run.terminal.cancelled, expansion.workflow.timeout)
        self._stages = {stage.node.name: stage for stage in expansion.stages}
        self._order = TopologicalSorter({name: stage.node.needs for name, stage in self._stages.items()})
        self._order.prepare()
        self._ready = deque(self._stages[name] for name in self._order.get_ready())
        read = (result for job in expansion.jobs() for result in job.action.results.values())
        self._kept = {step for step, field in read if field.startswith("output")}
        self._width = min(max(map(len, self._stages)), WIDEST_NAME)
        self._endings: dict[str, Ending] = {}
        """In the order in which the steps ended."""
        self._failure: Ending | None = None
        self._is_interrupted = False
        self._undone: set[str] = set()

    def run(self) -> Outcome:
        limit = self._expansion.workflow.parallel
        running: dict[Future[Ending], Stage] = {}
        with ThreadPoolExecutor(limit) as pool:
            while running or (self._ready and not self._failure):
                if not running and (limit == 1 or len(self._ready) == 1):
                    stage = self._ready.popleft()
                    self._record(stage, self._perform(stage, None))
                    continue
                with _forwarding_ctrl_c(self._terminal):
                    while self._ready and len(running) < limit and not self._failure:
                        stage = self._ready.popleft()
                        running[pool.submit(self._perform, stage, stage.node.name.ljust(self._width))] = stage
                    done, _ = wait(running, SIGNAL_SECONDS, FIRST_COMPLETED)
                    for future in [future for future in running if future in done]:
                        self._record(running.pop(future), future.result())
        if self._failure:
            self._clean_up()
        exit_code = ExitCode.INTERRUPTED if self._is_interrupted else self._failure.exit_code if self._failure else 0
        files = tuple(file for ending in self._endings.values() for file in ending.files)
        return Outcome(exit_code, report={"steps": list(map(self._summary, self._stages))}, files=files)

    def _perform(self, stage: Stage, label: str | None) -> Ending:
        name = stage.node.name
        if self._terminal.screen.stderr_tty and not stage.job.skipped:
            self._say(f"▸ {name}", "dim")
        attempts = Attempts(self._expansion, self._run, stage.job, name, self._deadline, label, name in self._kept)
        ending = attempts.make(self._endings)
        self._announce(name, ending)
        return ending

    def _record(self, stage: Stage, ending: Ending) -> None:
        name = stage.node.name
        self._endings[name] = ending
        self._is_interrupted |= ending.exit_code == ExitCode.INTERRUPTED
        if ending.exit_code:
            self._run_handlers(f"{name} on failure", stage.handlers)
            if self._is_interrupted or self._deadline.is_set() or not stage.node.step.continues:
                self._failure = self._failure or ending
        self._order.done(name)
        self._ready += (self._stages[follower] for follower in self._order.get_ready())

    def _clean_up(self) -> None:
        if left := [name for name in self._stages if name not in self._endings]:
            more = f" and {len(left) - LISTED} more" if len(left) > LISTED else ""
            self._say(f"not run: {', '.join(left[:LISTED])}{more}", "dim")
        for name in [name for name, ending in reversed(self._endings.items()) if ending.status == "succeeded"]:
            undo = self._stages[name].undo
            if undo and self._run_handlers(f"undo {name}", undo):
                self._undone.add(name)
            elif undo:
                commands = "; ".join(next(job_lines(job)) for job in undo)
                self._say(f"`{name}` was not undone: {commands}", "yellow")
        self._run_handlers("on failure", self._expansion.handlers)

    def _run_handlers(self, name: str, jobs: Sequence[Job]) -> bool:
        """Runs what a failure calls for, past any time limit. After Ctrl-C, nothing more is started."""
        run = self._run.unlimited
        for job in jobs:
            if self._is_interrupted or run.terminal.cancelled.is_set():
                return False
            ending = Attempts(self._expansion, run, job, name, Deadline(run.terminal.cancelled, None)).make(
                self._endings
            )
            self._announce(name, ending)
            self._is_interrupted |= ending.exit_code == ExitCode.INTERRUPTED
            if ending.exit_code:
                return False
        return True

    def _announce(self, name: str, ending: Ending) -> None:
        if ending.skipped:
            self._say(f"- {name} is skipped: {ending.skipped}", "dim")
        elif ending.exit_code:
            self._say(f"✗ {name}: {ending.cause}", "red")
            if ending.error and ending.error.hint:
                self._say(f"  hint: {ending.error.hint}", "cyan")
        else:
            self._say(f"✓ {name}" + (f" ({ending.seconds:.1f} s)" if ending.seconds >= 1 else ""), "green")

    def _say(self, text: str, style: str) -> None:
        self._terminal.say(self._terminal.paint(text, style))

    def _summary(self, name: str) -> dict[str, object]:
        ending = self._endings[name].to_dict() if name in self._endings else {"status": "not_run"}
        return {"id": name} | ending | ({"undone": True} if name in self._undone else {})
