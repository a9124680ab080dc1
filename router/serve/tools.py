"""What the three tools of `router serve` do: search, plan and run."""

from collections.abc import Callable
from dataclasses import dataclass

from router.catalog.definitions import Capability
from router.core.errors import RouterError, Unanswered
from router.core.terminal import Terminal
from router.core.text import without_middle
from router.core.types import Json
from router.engine import Router
from router.execution.results import ExecutionResult
from router.planning.plan import ExecutionPlan, refusal
from router.planning.policy import for_program
from router.planning.scope import Caller
from router.planning.tool_lookup import list_servers
from router.serve.jobs import ClientTerminal

MAX_OUTPUT = 100_000
MAX_DESCRIPTION = 600


@dataclass(frozen=True)
class Target:
    """What to plan or run: a sentence, or else a capability's id with its values."""

    request: str | None
    capability: str | None
    parameters: Json | None


class RouterTools:
    def __init__(self, router: Router) -> None:
        self._router = router

    def search(self, query: str, limit: int, terminal: Terminal) -> Json:
        scope = list_servers(self._router.on(terminal).scope())
        shortlist = scope.parser.shortlist(query, scope.context, limit)
        found = [scope.catalog.capabilities[one.capability] for one in shortlist]
        return {"capabilities": [_summary(one) for one in found if not scope.catalog.is_kept_from_models(one)]}

    def plan(self, target: Target, terminal: Terminal) -> Json:
        return _plan(target, self._router.on(terminal, Caller("client"))).to_dict()

    def run(self, target: Target, terminal: ClientTerminal) -> Json:
        """An unsure or incomplete request goes back to the agent. The user is asked only to confirm."""
        router = self._router.on(terminal, Caller("client"))
        plan = _plan(target, router)
        error = refusal(plan)
        result = ExecutionResult(plan, error=error) if error else router.run(plan, capture=True)
        report: Json = result.to_dict() | {"exit_code": result.exit_code}
        terminal.files = [file for step in result.results for file in step.files]
        if not error:
            del report["candidates"]
        if not error and isinstance(result.error, Unanswered) and not terminal.screen.can_ask:
            concerns = "; ".join(concern for step in plan.steps for concern in step.concerns)
            report["hint"] = (
                f"this client can't ask the user, who can run it in a terminal{concerns and ': '}{concerns}"
            )
        return report | ({"messages": said} if (said := terminal.text(1) + terminal.text(2)) else {})

    def reply(self, work: Callable[[ClientTerminal], Json], said: object, terminal: ClientTerminal) -> Json:
        """The result of `work` or its error, without secrets and cut to size. `said` is what the client sent."""
        try:
            report: Json = work(terminal)
        except RouterError as error:
            report = {"error": str(error), "hint": error.hint, "exit_code": error.exit_code}
        report = for_program(report, terminal.secrets, self._router.context(), said) | {
            key: report[key] for key in ("status", "exit_code") if key in report
        }
        for part in (report, *report.get("results", ())):
            part |= {key: _cut(part[key]) for key in ("output", "stderr", "messages") if key in part}
            if part.get("output"):
                part.pop("data", None)  # it repeats the output
        return dict(report)


def _plan(target: Target, router: Router) -> ExecutionPlan:
    if target.request and not (target.capability or target.parameters):
        return router.plan(target.request)
    if target.capability and not target.request:
        return router.plan_call(target.capability, target.parameters, is_explicit=False)
    raise RouterError("give either `request`, or `capability` with its `parameters`")


def _summary(capability: Capability) -> Json:
    parameters = {}
    for name, one in capability.parameters.items():
        kind: Json = {"type": one.type} | ({"enum": list(one.choices)} if one.choices else {})
        schema = one.json_schema or ({"type": "array", "items": kind} if one.is_list else kind)
        notes = {"description": one.description, "is_required": one.must_be_given}
        parameters[name] = schema | {key: value for key, value in notes.items() if value}
    return {
        "id": capability.id,
        "description": capability.description.strip()[:MAX_DESCRIPTION],
        "effect": capability.effect.value,
        "parameters": parameters,
    }


def _cut(text: str) -> str:
    return without_middle(text, MAX_OUTPUT // 2, MAX_OUTPUT // 2)
