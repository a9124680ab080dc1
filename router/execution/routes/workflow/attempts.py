"""Runs one action of a workflow: the earlier results that it reads, its condition, and its retries."""

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from router.core.errors import ExitCode, RouterError, closest
from router.core.text import counted
from router.core.types import Effect, Json
from router.execution.results import SavedFile
from router.execution.routes.workflow.expansion import Expansion, Job
from router.execution.routes.workflow.streams import Deadline, StepTerminal
from router.execution.run import Run, run_process
from router.planning.call import Call
from router.planning.policy import confined
from router.servers.errors import Lost

LONGEST_BACKOFF = 60
MOST_LISTED = 8


@dataclass(frozen=True)
class Ending:
    """How an action ended, after all its attempts."""

    exit_code: int = 0
    output: str | None = None
    error: RouterError | None = None
    skipped: str | None = None
    may_retry: bool = True
    attempts: int = 0
    seconds: float = 0
    data: Any = None
    """A call's structured result."""
    files: tuple[SavedFile, ...] = ()

    @property
    def status(self) -> Literal["succeeded", "failed", "skipped"]:
        return "skipped" if self.skipped else "failed" if self.exit_code else "succeeded"

    @property
    def cause(self) -> str:
        return self.error.message if self.error else f"exit status {self.exit_code}"

    def to_dict(self) -> Json:
        facts = {"exit_code": int(self.exit_code), "attempts": self.attempts, "seconds": round(self.seconds, 4)}
        return {"status": self.status} | facts | ({"error": self.cause} if self.error else {})


INTERRUPTED = Ending(ExitCode.INTERRUPTED, error=RouterError("interrupted"), may_retry=False)


@dataclass(frozen=True)
class Attempts:
    """Runs one action until it succeeds, or has no retry left."""

    expansion: Expansion
    run: Run
    job: Job
    name: str
    deadline: Deadline
    """The whole workflow's."""
    label: str | None = None
    keeps: bool = False
    """These two are as for `StepTerminal`."""

    def make(self, endings: Mapping[str, Ending]) -> Ending:
        """A failure is returned, not raised."""
        action, started, made = self.job.action, time.monotonic(), 0
        try:
            results = {name: _field(endings.get(step), step, field) for name, (step, field) in action.results.items()}
            call = self.expansion.call_for(action, results)
            if reason := self.job.skipped or (action.when and action.when.unmet(call.arguments)):
                return Ending(skipped=reason)
            while True:
                made += 1
                ending = self._attempt(call)
                if not (ending.exit_code and ending.may_retry and made <= action.retries and self._wait(ending, made)):
                    break
        except RouterError as error:
            ending = Ending(error.exit_code, error=error)
        except KeyboardInterrupt:
            ending = INTERRUPTED
        if ending.exit_code and self.run.is_overdue:
            ending = Ending(
                ExitCode.TIMEOUT, error=_stopped("at its caller's time limit", self._may_have_completed(ending))
            )
        return replace(ending, attempts=made, seconds=time.monotonic() - started)

    def _wait(self, ending: Ending, made: int) -> bool:
        """Returns whether there is time for another attempt."""
        terminal, action = self.run.terminal, self.job.action
        pause = min(action.backoff * 2 ** (made - 1), max(LONGEST_BACKOFF, action.backoff))
        if (remaining := self.deadline.remaining) is not None and remaining <= pause:
            return False
        note = f"↻ {self.name}: {ending.cause}; attempt {made + 1} of {action.retries + 1} in {pause:g} s"
        terminal.say(terminal.paint(note, "yellow"))
        if self.deadline.wait(pause):
            raise KeyboardInterrupt
        return True

    def _attempt(self, call: Call) -> Ending:
        own = self.job.action.timeout
        limits = [limit for limit in (own, self.deadline.remaining) if limit is not None]
        terminal = StepTerminal(self.run.terminal, min(limits, default=None), label=self.label, keeps=self.keeps)
        try:
            ending = self._command(call, terminal) if self.job.action.call is None else self._call(call, terminal)
        except KeyboardInterrupt:
            ending = INTERRUPTED
        output = terminal.close(succeeded=not ending.exit_code)
        if ending.exit_code and terminal.deadline.has_passed:
            limit = self.expansion.workflow.timeout if self.deadline.has_passed else own
            may_have_completed = self._may_have_completed(ending)
            whose = "the workflow's " if self.deadline.has_passed else ""
            error = _stopped(f"after {whose}{limit:g} s", may_have_completed)
            return Ending(ExitCode.TIMEOUT, error=error, may_retry=not may_have_completed)
        if ending.exit_code == ExitCode.INTERRUPTED:
            return INTERRUPTED
        return ending if ending.exit_code else replace(ending, output=output)

    def _may_have_completed(self, ending: Ending) -> bool:
        return isinstance(ending.error, Lost) and self.job.effect != Effect.SAFE

    def _command(self, call: Call, terminal: StepTerminal) -> Ending:
        try:
            route = self.expansion.command(self.job.action, call)
            with confined(route.process, route.command, call, terminal) as process:
                return Ending(run_process(terminal, process))
        except RouterError as error:
            return Ending(error.exit_code, error=error, may_retry=False)

    def _call(self, call: Call, terminal: StepTerminal) -> Ending:
        runner, job = self.run.runner, self.job
        if job.step is None:  # nothing of it was shown, so nothing of it was confirmed
            assert job.problem
            raise job.problem
        step = runner.refresh(replace(job.step, intent=self.expansion.intent(job.action, call)))
        around = StepTerminal(self.run.unlimited.terminal, None, label=self.label)
        result = runner.run(step, around, timed=terminal)
        around.close(succeeded=True)
        # What a server may have done already is never asked of it again.
        may_have_completed = isinstance(result.error, Lost) and step.effect != Effect.SAFE
        is_refused = result.exit_code in (ExitCode.REFUSED, ExitCode.UNANSWERED) and result.error is not None
        return Ending(
            result.exit_code,
            error=result.error,
            may_retry=not (may_have_completed or is_refused),
            data=result.data,
            files=result.files,
        )


def _stopped(when: str, may_have_completed: bool) -> RouterError:
    return RouterError(f"stopped {when}" + ", and may have completed" * may_have_completed)


def _field(ending: Ending | None, step: str, field: str) -> Any:
    if ending is None:
        return "skipped" if field == "status" else None
    if field.startswith("output."):
        return None if ending.output is None else field_of(step, field.split(".")[1:], ending.data, ending.output)
    value = getattr(ending, field)
    return int(value) if field == "exit_code" else value


def field_of(step: str, path: Sequence[str], data: Any, output: str) -> Any:
    """From its structured result, or else from what it printed. A missing field fails the step that uses it."""
    documents = [] if data is None else [data]
    with suppress(ValueError, RecursionError):
        documents.append(json.loads(output))
    error = _failure(f"step `{step}` printed no JSON, so it has no `{path[0]}`", f"use `steps.{step}.output`")
    for document in documents:
        try:
            return _follow(step, path, document)
        except RouterError as missing:
            error = missing
    raise error


def _follow(step: str, path: Sequence[str], value: Any) -> Any:
    for depth, key in enumerate(path, 1):
        if isinstance(value, dict) and key in value:
            value = value[key]
        elif isinstance(value, list) and key.removeprefix("-").isdecimal() and -len(value) <= int(key) < len(value):
            value = value[int(key)]
        else:
            raise _failure(f"the result of step `{step}` has no `{'.'.join(path[:depth])}`", _instead(key, value))
    return value


def _instead(key: str, value: Any) -> str | None:
    if isinstance(value, list):
        return f"there is a list of {counted(len(value), 'item')}, counted from 0"
    if isinstance(value, dict) and value:
        return closest(key, value) or f"it has {', '.join(list(value)[:MOST_LISTED])}"
    return None


def _failure(message: str, hint: str | None) -> RouterError:
    return RouterError(message, hint=hint, exit_code=ExitCode.FAILED)
