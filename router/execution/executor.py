"""Runs a plan: asks what is open, confirms once, then takes the steps in order until one fails."""

from dataclasses import replace

from router.core.errors import ExitCode, RouterError
from router.core.terminal import Terminal
from router.execution.consent import Consent
from router.execution.dialogue import Dialogue
from router.execution.display import Voice
from router.execution.editing import EditWanted, edit
from router.execution.exchanges import remember
from router.execution.learning import offer_to_remember
from router.execution.results import ExecutionResult, StepResult
from router.execution.steps import StepRunner
from router.planning.plan import ExecutionPlan
from router.planning.planner import Planner
from router.planning.scope import Mode


def execute(
    plan: ExecutionPlan, terminal: Terminal, *, yes: bool = False, capture: bool = False, recheck: bool = True
) -> ExecutionResult:
    """`capture` keeps each step's output in its result. A plan that was made just now needs no `recheck`."""
    scope = plan.scope
    session = scope.session and scope.session.id
    scope.emit("requested", text=plan.analysis.text, cwd=str(scope.context.cwd), session=session, plan=plan.to_dict())
    planner, consent = Planner(scope, plan.caller), Consent(terminal, yes, plan.is_explicit, plan.caller is not None)
    dialogue = Dialogue(planner, terminal)
    dialogue.picks += filter(None, [plan.analysis.lesson])
    try:
        plan = _approved(dialogue.settle(plan), planner, consent)
        while True:
            try:
                was_asked = consent.confirm(plan.steps, may_edit=True)
                break
            except EditWanted as wanted:
                plan = _with_edit(plan, wanted.index, planner.afresh(), terminal)
                dialogue.picks.clear()  # their words didn't say what runs
                plan = _approved(dialogue.settle(plan), planner, consent)
    except RouterError as error:
        result = ExecutionResult(plan, error=error)
    except KeyboardInterrupt:
        result = ExecutionResult(plan, error=RouterError("interrupted", exit_code=ExitCode.INTERRUPTED))
    else:
        runner, voice = StepRunner(planner, consent, plan.persona), Voice(plan, terminal, is_captured=capture)
        results: list[StepResult] = []
        for step in plan.steps:
            try:
                step = runner.refresh(step, recheck=recheck or was_asked or bool(results))
            except RouterError as error:
                results.append(StepResult(step.capability.id, None, error.exit_code, error=error))
                break
            voice.introduce(step, was_shown=was_asked and len(plan.steps) == 1)
            results.append(runner.run(step, terminal, capture=capture))
            if results[-1].exit_code:
                break
        result = ExecutionResult(plan, tuple(results))
        if not results[-1].error:
            voice.conclude(succeeded=result.success)
    scope.emit(
        "finished", status=plan.status.value, exit_code=result.exit_code, error=result.error and str(result.error)
    )
    remember(result)
    if result.success and not plan.is_explicit:
        offer_to_remember(dialogue.picks, planner.scope, terminal)
    return result


def _with_edit(plan: ExecutionPlan, index: int, planner: Planner, terminal: Terminal) -> ExecutionPlan:
    """Planned anew, so that rules judge it as it now is."""
    plan.scope.emit("answered", question="run", answer="edit")
    intents = [step.intent for step in plan.steps]
    intents[index] = edit(plan.steps[index], planner, terminal)
    return planner.plan(replace(plan.analysis, intents=tuple(intents)), is_explicit=plan.is_explicit)


def _approved(plan: ExecutionPlan, planner: Planner, consent: Consent) -> ExecutionPlan:
    """Approval lets checks and probes run, which may turn up something new."""
    if not any(step.approvals or step.needs_code_approval for step in plan.steps):
        return plan
    for step in plan.steps:
        consent.approve(step, planner, Mode.LATER)
    planner = planner.afresh()
    analysis = replace(plan.analysis, intents=tuple(step.intent for step in plan.steps))
    return Dialogue(planner, consent.terminal).settle(planner.plan(analysis, is_explicit=plan.is_explicit))
