"""What an agent can ask of the router: to search, to plan and to run."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import unquote

from router.catalog.definitions import Capability
from router.core.errors import RouterError, Unanswered
from router.core.terminal import Capture, Terminal
from router.core.text import without_middle
from router.core.types import Json
from router.engine import Router
from router.execution.dialogue import refusal
from router.execution.exposure import Exposure, places_in
from router.execution.results import ExecutionResult
from router.planning.plan import ExecutionPlan, Step
from router.planning.scope import Scope
from router.planning.tool_lookup import list_servers

MAX_OUTPUT = 100_000
MAX_DESCRIPTION = 600


@dataclass(frozen=True)
class Order:
    """A sentence, or else a capability's id with its values."""

    request: str | None
    capability: str | None
    parameters: Json | None


class Desk:
    def __init__(self, router: Router) -> None:
        self._shared = router

    def search(self, query: str, limit: int, terminal: Terminal) -> Json:
        scope = self._shared.on(terminal).scope()
        list_servers(scope, scope.unlisted)
        found = scope.get_parser().shortlist(query, scope.context, limit)
        return {"capabilities": [_summary(scope.catalog.capabilities[one.capability]) for one in found]}

    def plan(self, order: Order, terminal: Terminal) -> Json:
        return self._plan(order, self._shared.on(terminal)).to_dict()

    def run(self, order: Order, terminal: Capture) -> Json:
        """What is unclear goes back to the agent. Only consent is asked of the person."""
        router = self._shared.on(terminal)
        plan = self._plan(order, router)
        error = refusal(plan)
        result = ExecutionResult(plan, error=error) if error else router.run(plan, capture=True)
        report: Json = result.to_dict() | {"exit_code": result.exit_code}
        exposure = _exposure(plan.scope)
        for step in report.get("results", ()):
            step |= {key: _cut(exposure.cleaned(step[key])) for key in ("output", "stderr") if key in step}
            if step["output"]:
                step.pop("data", None)  # the same again
        if not error:
            del report["candidates"]
        if not error and isinstance(result.error, Unanswered) and not terminal.screen.can_ask:
            concerns = plan.scope.redact("; ".join(concern for step in plan.steps for concern in _concerns(step)))
            way = f"in a terminal: {concerns}" if concerns else "in a terminal and answer `always`"
            report["hint"] = f"this client can't ask the user, who can run it {way}"
        return report | ({"messages": _cut(said)} if (said := terminal.text(1) + terminal.text(2)) else {})

    def _plan(self, order: Order, router: Router) -> ExecutionPlan:
        if order.request and not (order.capability or order.parameters):
            plan = router.plan(order.request)
        elif order.capability and not order.request:
            plan = router.plan_call(order.capability, order.parameters, is_explicit=False)
        else:
            raise RouterError("give either `request`, or `capability` with its `parameters`")
        return replace(plan, steps=tuple(replace(s, is_guarded=True) if any(_concerns(s)) else s for s in plan.steps))


def _concerns(whole: Step) -> Iterator[str]:
    """What is the user's to allow each time, even where it only reads."""
    exposure = _exposure(whole.call.scope)
    for step in whole.with_inner:
        if any(one.format == "persona" for one in step.capability.parameters.values()):
            yield "the persona decides how much is asked"
        if step.capability.as_tool in ("confirm", "never"):
            yield "its output may be private"
        for kind, value in places_in(step):
            path = value if kind == "path" else unquote(value[5:]) if value.lower().startswith("file:") else None
            if path and (objection := exposure.objection(path, is_change=False)):
                yield f"{value} {objection}"


def _exposure(scope: Scope) -> Exposure:
    """An agent may read anywhere, except what is hidden or may hold secrets."""
    return Exposure(scope, [str(scope.context.code_root), "/"])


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
