"""Runs a plan: asks what is open, confirms once, then takes the steps in order until one fails."""

from router.core.errors import ExitCode, RouterError
from router.core.terminal import Terminal
from router.execution.consent import Consent
from router.execution.dialogue import Dialogue
from router.execution.display import announce, conclude
from router.execution.exchanges import found_nothing, remember
from router.execution.learning import offer_to_remember
from router.execution.results import ExecutionResult, StepResult
from router.execution.steps import StepRunner
from router.planning.plan import ExecutionPlan
from router.planning.planner import Planner


def execute(
    plan: ExecutionPlan, terminal: Terminal, *, yes: bool = False, capture: bool = False, recheck: bool = True
) -> ExecutionResult:
    """`capture` keeps each step's output in its result. A plan that was made just now needs no `recheck`."""
    scope = plan.scope
    plan.announce()
    consent = Consent(terminal, yes, plan.is_explicit)
    dialogue = Dialogue(plan, consent)
    try:
        was_asked = dialogue.agree()
    except RouterError as error:
        result = ExecutionResult(dialogue.plan, error=error)
    except KeyboardInterrupt:
        result = ExecutionResult(dialogue.plan, error=RouterError("interrupted", exit_code=ExitCode.INTERRUPTED))
    else:
        result = _run_steps(dialogue.plan, consent, capture=capture, recheck=recheck, was_asked=was_asked)
    status = result.plan.status.value
    scope.emit("finished", status=status, exit_code=result.exit_code, error=result.error and str(result.error))
    remember(result)
    # An empty search doesn't show that the words were read rightly.
    if result.success and dialogue.picks and not (plan.is_explicit or found_nothing(result)):
        offer_to_remember(list(dialogue.picks.values()), result.plan.scope, terminal)
    return result


def _run_steps(
    plan: ExecutionPlan, consent: Consent, *, capture: bool, recheck: bool, was_asked: bool
) -> ExecutionResult:
    terminal, results = consent.terminal, list[StepResult]()
    runner = StepRunner(Planner(plan.scope), consent, plan.persona)
    for step in plan.steps:
        try:
            step = runner.refresh(step, recheck=recheck or was_asked or bool(results))
        except RouterError as error:
            results.append(StepResult(step.capability.id, None, error.exit_code, error=error))
            break
        if not capture:
            announce(step, plan, terminal, was_shown=was_asked and len(plan.steps) == 1)
        results.append(runner.run(step, terminal, capture=capture))
        if results[-1].exit_code:
            break
    result = ExecutionResult(plan, tuple(results))
    if not results[-1].error:
        conclude(plan, terminal, succeeded=result.success)
    return result
