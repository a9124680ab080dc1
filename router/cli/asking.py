"""The command line's ways to a model: the offer after no match, and `--events`."""

from dataclasses import replace

from router.catalog.settings import ModelSettings
from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError
from router.core.types import Json, Status
from router.execution.results import ExecutionResult
from router.execution.routes.model import ModelRoute
from router.planning.edits import SHELL, Edited, Line, words_of
from router.planning.plan import ExecutionPlan
from router.planning.planner import Planner


def offer(invocation: Invocation, plan: ExecutionPlan) -> ExecutionPlan | None:
    """The plan to run: the model's, if nothing matches and the user wants that. None if it has answered in words."""
    terminal, model = invocation.terminal, plan.scope.catalog.settings.model
    # A note means that the request was understood, as "don't push" is.
    if not (model and terminal.screen.can_ask and plan.status == Status.NO_MATCH) or plan.analysis.notes:
        return plan
    asked = invocation.router.plan_ask(plan.analysis.text)
    if asked.steps[0].obstacle or not isinstance(route := asked.steps[0].route, ModelRoute):
        return plan
    question = f"Nothing matches that. Ask {terminal.paint(route.settings.name, 'bold')}?"
    return consult(invocation, plan) if terminal.confirm(question, default=model.is_loopback) == "yes" else plan


def consult(invocation: Invocation, plan: ExecutionPlan) -> ExecutionPlan | None:
    """For a request that nothing fits: the model's command, or else the request as a task for its tools."""
    asked = invocation.router.plan_ask(plan.analysis.text)
    scope, route = asked.scope, asked.steps[0].route
    # Piped input, and what the model has said before, are for its tools and not for one command.
    needs_tools = not invocation.terminal.screen.stdin_tty or (scope.session and scope.session.messages())
    if (
        needs_tools
        or SHELL.id in scope.catalog.disabled
        or asked.steps[0].obstacle
        or not isinstance(route, ModelRoute)
    ):
        return asked
    return _suggested(plan, route.settings, asked)


def _suggested(plan: ExecutionPlan, settings: ModelSettings, with_tools: ExecutionPlan) -> ExecutionPlan | None:
    from router.agent.suggestion import suggest

    scope, request = with_tools.scope, plan.analysis.text
    session, exit_code = scope.session, ExitCode.FAILED
    replace(plan, scope=scope).announce()
    try:
        found = suggest(request, settings, scope)
        exit_code = ExitCode.OK if found.answer else ExitCode.NO_MATCH
    finally:
        scope.emit("finished", status=plan.status.value, exit_code=exit_code, error=None)
    if found.answer:
        scope.terminal.out(scope.terminal.quote(found.answer, lines=True))
        if session:
            session.turn.messages += [
                {"role": "user", "content": request},
                {"role": "assistant", "content": found.answer},
            ]
        return None
    if not found.command:
        return with_tools
    words_of(found.command)
    if scope.secrets.are_in(found.command):
        raise RouterError("the model's command seems to hold a credential, so it can't be shown whole, and wasn't run")
    scope.terminal.say(
        scope.terminal.paint(f"{settings.name} wrote this command. Read it before you run it.", "yellow")
    )
    line = Line(found.command, "", scope.context.cwd, said=found.values)
    intent = Edited(SHELL.id, 1.0, request, {"command": found.command}, line=line)
    # `--yes` was given before there was a command to read, so the plan is never explicit.
    return Planner(scope).plan(replace(plan.analysis, intents=(intent,)))


def run_with_events(invocation: Invocation, plan: ExecutionPlan) -> ExecutionResult:
    """The last line is `complete` or `error`, even if the model is never reached."""
    if plan.status in (Status.READY, Status.CONFIRM) and any(
        step.route and not step.route.asks_model for step in plan.steps
    ):
        raise RouterError("`--events` shows a model's work, and this request needs none", hint="use `--json`")
    printed: list[str] = []

    def print_event(event: Json) -> None:
        printed.append(event["type"])
        invocation.print_json(event)

    plan = replace(plan, scope=replace(plan.scope, on_model_event=print_event))
    result = invocation.router.run(plan, yes=invocation.options.yes)
    error = result.error or result.results[-1].error
    if error and printed[-1:] != ["error"]:
        print_event({"type": "error", "code": "refused", "message": str(error), "hint": error.hint})
    return result
