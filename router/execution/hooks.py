"""Fires a step's hooks."""

import json
from dataclasses import replace

from router.catalog.guards import Hook, Moment
from router.core.errors import ExitCode, RouterError
from router.core.terminal import Terminal
from router.core.types import Effect
from router.execution.results import StepResult
from router.execution.run import run_process
from router.planning.plan import Step
from router.planning.processes import process_for


def fire(moment: Moment, step: Step, terminal: Terminal, result: StepResult | None = None) -> None:
    """A `before` hook that fails is raised. After the step, a failure can only be reported."""
    for hook in step.call.scope.catalog.hooks_for(step.capability, moment):
        try:
            _fire(hook, moment, step, terminal, result)
        except RouterError as error:
            message = f"{moment} hook `{hook.id}` failed: {error.message}"
            if moment == "before":
                raise RouterError(message, hint=error.hint, exit_code=ExitCode.REFUSED) from None
            terminal.report(RouterError(message, hint=error.hint), "warning")


def _fire(hook: Hook, moment: Moment, step: Step, terminal: Terminal, result: StepResult | None) -> None:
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
