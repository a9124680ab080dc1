"""Runs one step between its hooks, falling back to another route only where that is safe."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from router.catalog.definitions import Persona
from router.catalog.guards import Hook, Moment
from router.core.errors import ExitCode, RouterError, Unavailable
from router.core.terminal import Capture, Terminal
from router.core.types import Effect
from router.execution.consent import Consent
from router.execution.results import Outcome, StepResult
from router.execution.run import Run, Runnable, run_process
from router.execution.undo import Recording
from router.planning.plan import Step
from router.planning.planner import Planner
from router.planning.policy import without_guarded
from router.planning.processes import process_for
from router.planning.scope import Mode
from router.servers.errors import Cancelled, Lost, TimedOut


@dataclass(frozen=True)
class StepRunner:
    """Runs the steps of one request, those within a workflow too."""

    planner: Planner
    consent: Consent
    persona: Persona | None = None

    def refresh(self, step: Step, *, recheck: bool = True) -> Step:
        """A confirmed step, ready to run on today's state. Raises if it can't run now, or needs a yes that it lacks.

        Leave out the `recheck` only for a step that was planned just now.
        """
        step, times_asked = self._planned_again(step) if recheck else step, 0
        while self.consent.confirm_again(step, times_asked=times_asked):
            step, times_asked = self._planned_again(step), times_asked + 1
        return step

    def _planned_again(self, step: Step) -> Step:
        fresh = self.consent.approve(self.planner.again(step))
        if fresh.obstacle:
            raise fresh.obstacle
        if fresh.selection.dropped or fresh.missing:
            raise Unavailable(
                f"`{step.capability.id}` can't run: {fresh.doubts[0] if fresh.doubts else 'a value is missing'}"
            )
        is_other = (fresh.selection.label, fresh.effect) != (step.selection.label, step.effect)
        is_other |= step.is_always_allowed and not fresh.is_always_allowed
        if (is_other and fresh.needs_confirmation) or fresh.said("confirm") not in ([], step.said("confirm")):
            self.consent.confirm([fresh])
        return fresh

    def run(
        self, step: Step, terminal: Terminal, *, capture: bool = False, timed: Terminal | None = None
    ) -> StepResult:
        """Run a step that is planned on today's state, and confirmed. A failure is returned, not raised.

        A workflow passes `timed`, a terminal with a deadline. Only the route gets it, so hooks still fire after it.
        """
        scope, started = self.planner.scope, time.monotonic()
        for verdict in step.said("warn"):
            terminal.warn(f"rule `{verdict.rule}`: {verdict.message}")
        screen = Capture(terminal, can_ask=True, has_stdin=True) if capture else timed or terminal
        consent, tried, outcome, error, recording = self.consent, list[Step](), Outcome(), None, None
        untimed = terminal if screen is timed else None
        run = Run(step, screen, self, consent.terminal, consent.yes, self.persona, untimed)
        try:
            _fire_hooks("before", step, terminal)
            recording = Recording.begin(step, consent.terminal, consent.preview_of, yes=consent.yes)
            scope.emit("step_started", step=step.to_dict())
            tried.append(step)
            outcome = self._run_routes(run, tried)
        except RouterError as failure:
            error = failure
        except KeyboardInterrupt:
            error = Cancelled("interrupted")
        if isinstance(error, Cancelled) and timed and timed.cancelled.is_set() and not terminal.cancelled.is_set():
            error = TimedOut("the time was up")
        step = tried[-1] if tried else step
        printed = screen.captured() if capture and isinstance(screen, Capture) else ["", ""]
        result = _result(step, outcome, error, printed)
        result = replace(result, seconds=time.monotonic() - started, reported=tuple(run.reported))
        if recording:
            recording.finish(result)
        scope.emit("step_finished", result=replace(result, captured_output="", captured_stderr="", data=None).to_dict())
        if tried and result.exit_code != ExitCode.INTERRUPTED:
            _fire_hooks("on_error" if result.exit_code else "after", step, terminal, result)
        return result

    def _run_routes(self, run: Run, tried: list[Step]) -> Outcome:
        """Runs the last of `tried`, and adds each fallback to it."""
        while True:
            step, terminal = tried[-1], run.terminal
            if terminal.cancelled.is_set():
                raise KeyboardInterrupt
            assert isinstance(step.route, Runnable)
            try:
                return step.route.run(replace(run, step=step))
            except (Unavailable, Lost) as error:
                if isinstance(error, Lost) and (step.effect != Effect.SAFE or isinstance(error, Cancelled)):
                    raise
                other = self.planner.again(step, Mode.LATER, skip=[one.selection.label for one in tried])
                if not _is_safe_fallback(other, step):
                    raise
                assert other.route
                note = f"{error.message}; running {other.route.describe()} instead"
                terminal.say(terminal.paint(note, "dim"))
                tried.append(replace(other, verdicts=step.verdicts))


def _result(step: Step, outcome: Outcome, error: RouterError | None, printed: Sequence[object]) -> StepResult:
    route, report = step.call.scope.redact([step.route and step.route.to_dict(), outcome.report])
    if step.call.caller:  # all that goes to a program is searched for what it may not see
        printed = list(map(str, printed))
    output, errors, data = without_guarded(step, [*printed, report or outcome.data])
    exit_code = error.exit_code if error else outcome.exit_code
    return StepResult(step.capability.id, route, exit_code, 0, output, errors, data, error, files=outcome.files)


def _is_safe_fallback(other: Step, failed: Step) -> bool:
    if other.route is None or other.selection.dropped or other.route.asks_model or other.concerns:
        return False
    return Effect.strongest([other.effect, failed.effect]) == failed.effect


def _fire_hooks(moment: Moment, step: Step, terminal: Terminal, result: StepResult | None = None) -> None:
    """A `before` hook that fails is raised. After the step, a failure can only be reported."""
    for hook in step.call.scope.catalog.hooks_for(step.capability, moment):
        try:
            _run_hook(hook, moment, step, terminal, result)
        except RouterError as error:
            message = f"{moment} hook `{hook.id}` failed: {error.message}"
            if moment == "before":
                raise RouterError(message, hint=error.hint, exit_code=ExitCode.REFUSED) from None
            terminal.report(RouterError(message, hint=error.hint), "warning")


def _run_hook(hook: Hook, moment: Moment, step: Step, terminal: Terminal, result: StepResult | None) -> None:
    call = step.call
    if hook.when and hook.when.unmet(call.arguments):
        return
    event = {"event": moment, **step.to_dict(), "cwd": str(call.scope.context.cwd)}
    event |= {"result": result.to_dict(), "exit_code": int(result.exit_code)} if result else {}
    is_allowed = step.effect != Effect.SAFE or call.scope.context.is_trusted
    process = process_for(hook, call.arguments, hook.origin.root, is_allowed=is_allowed)
    process = replace(process, stdin=json.dumps(call.scope.redact(event)).encode() + b"\n")
    # Standard output belongs to the step.
    if status := run_process(terminal, process, lambda _, data: terminal.write(2, data)):
        raise RouterError(f"exit status {status}")
