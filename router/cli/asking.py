"""The command line's ways to a model: the offer after no match, and `--events`."""

from router.cli.invocation import Invocation
from router.core.errors import RouterError
from router.core.types import Json, Status
from router.execution.results import ExecutionResult
from router.execution.routes.model import ModelRoute
from router.planning.plan import ExecutionPlan


def offer(invocation: Invocation, plan: ExecutionPlan) -> ExecutionPlan:
    """The plan to run: the model's, if nothing matches and the user wants that."""
    terminal, model = invocation.terminal, plan.scope.catalog.settings.model
    # A note means that the request was understood, as "don't push" is.
    if not (model and terminal.screen.can_ask and plan.status == Status.NO_MATCH) or plan.analysis.notes:
        return plan
    asked = invocation.router.plan_ask(plan.analysis.text)
    if asked.steps[0].obstacle or not isinstance(route := asked.steps[0].route, ModelRoute):
        return plan
    question = f"Nothing matches that. Ask {terminal.paint(route.settings.name, 'bold')}?"
    return asked if terminal.confirm(question, default=model.is_loopback) == "yes" else plan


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

    plan.scope.on_model_event = print_event
    result = invocation.router.run(plan, yes=invocation.options.yes)
    error = result.error or result.results[-1].error
    if error and printed[-1:] != ["error"]:
        print_event({"type": "error", "code": "refused", "message": str(error), "hint": error.hint})
    return result
