"""Answers a planned request: prints the plan, or runs it."""

from collections.abc import Sequence

from router.cli import asking
from router.cli.invocation import Invocation
from router.cli.mistakes import warn_once
from router.core.errors import ExitCode, RouterError
from router.core.types import Effect, Status
from router.execution.display import step_lines
from router.execution.results import ExecutionResult, ModelWanted
from router.planning.edits import Edited
from router.planning.plan import ExecutionPlan, refusal
from router.planning.scope import Scope


def answer(invocation: Invocation, plan: ExecutionPlan) -> int:
    options, terminal = invocation.options, invocation.terminal
    if plan.analysis.is_aside and not (plan.analysis.notes or options.json or options.dry_run or options.events):
        terminal.say(terminal.paint("ok", "dim"))
        return ExitCode.OK
    _warn(invocation, plan.scope)
    for fault in plan.scope.catalog.task_faults.values() if plan.status in (Status.NO_MATCH, Status.UNSURE) else ():
        terminal.report(fault, "warning")
    for note in plan.analysis.notes:
        terminal.say(terminal.paint(note, "dim"))
    _mention_git_settings(invocation, plan)
    if options.explain:
        from router.cli.explain import explain

        explain(plan, terminal)
    if options.dry_run:
        _print_plan(invocation, plan)
        return plan.exit_code
    offered = asking.offer(invocation, plan)
    return _run(invocation, offered) if offered else ExitCode.OK


def _run(invocation: Invocation, plan: ExecutionPlan) -> int:
    options, terminal = invocation.options, invocation.terminal
    if options.events:
        result = asking.run_with_events(invocation, plan)
    else:
        result = invocation.router.run(plan, yes=options.yes, capture=options.json)
    if isinstance(result.error, ModelWanted):
        offered = asking.consult(invocation, plan)
        return _run(invocation, offered) if offered else ExitCode.OK
    if options.json and not options.events:
        invocation.print_json(result.to_dict(spooled=True), verbatim=True)
    _report_failure(invocation, result)
    if failure := invocation.router.runtime.recorder.failure_of(plan.scope.id):
        terminal.report(failure, "warning")
    for step in result.plan.steps if result.success else ():
        if isinstance(step.intent, Edited):
            from router.cli.saving import offer_to_save

            offer_to_save(step, terminal)
    return result.exit_code


def batch(invocation: Invocation, words: Sequence[str]) -> int:
    if words:
        raise RouterError("`--batch` reads its requests from standard input", hint="give one a line, and none here")
    _warn(invocation, invocation.router.scope())
    for line in invocation.terminal.lines():
        try:
            invocation.print_json(invocation.router.plan(line).to_dict(), verbatim=True)
        except RouterError as error:
            invocation.print_json(
                {"status": "no_match", "persona": None, "steps": [], "candidates": [], "error": str(error)}
            )
    return ExitCode.OK


def _print_plan(invocation: Invocation, plan: ExecutionPlan) -> None:
    terminal = invocation.terminal
    if invocation.options.json:
        invocation.print_json(plan.to_dict(), verbatim=True)
        return
    terminal.out("\n".join([*step_lines(plan.steps, terminal, 1), f"status: {plan.status}"]))
    if changes := dict.fromkeys(change.name for step in plan.steps for change in step.approvals):
        terminal.warn(f"not approved yet: {', '.join(changes)}; `router trust show` has what changed")
    if error := refusal(plan):
        _report(invocation, error)


def _report_failure(invocation: Invocation, result: ExecutionResult) -> None:
    terminal = invocation.terminal
    error = result.error or result.results[-1].error
    if error and error.message == "interrupted":
        terminal.say("")
    elif error:
        _report(invocation, error)
    if result.results and (skipped := result.plan.steps[len(result.results) :]):
        terminal.say(terminal.paint(f"not run: {', '.join(step.capability.id for step in skipped)}", "dim"))


def _report(invocation: Invocation, error: RouterError) -> None:
    label = "stopped" if error.exit_code == ExitCode.UNANSWERED else "error"
    invocation.terminal.report(error, label)


def _mention_git_settings(invocation: Invocation, plan: ExecutionPlan) -> None:
    """Say which of an untrusted repository's git settings are off, since a diff or a fetch may differ without them."""
    routes = [step.route for step in plan.steps if step.route and step.effect == Effect.SAFE]
    if any(route.describe().startswith("git ") for route in routes):
        keys = {key for key, _ in plan.scope.context.replaced_git_settings} - {"core.hookspath", "core.fsmonitor"}
        if keys:
            note = f"this repository's {', '.join(sorted(keys))} is off until `router trust`, since it runs a command"
            invocation.terminal.say(invocation.terminal.paint(note, "dim"))


def _warn(invocation: Invocation, scope: Scope) -> None:
    terminal, catalog = invocation.terminal, scope.catalog
    warn_once(catalog.problems, invocation)
    if catalog.is_inert:
        terminal.say(terminal.paint(f"{catalog.project} has definitions that are off until `router trust`", "dim"))
