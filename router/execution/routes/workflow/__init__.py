"""Runs several steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from router.catalog.definitions import Capability
from router.catalog.fingerprints import WORDING
from router.catalog.workflows import Workflow
from router.core.templates import names_in
from router.core.terminal import Process
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.routes.script import parameters_used
from router.execution.routes.workflow.drawing import draw
from router.execution.routes.workflow.expansion import Expansion, Job, Stage
from router.execution.routes.workflow.schedule import Schedule
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.planning.plan import Step
from router.planning.routes import Offer, Rank
from router.planning.rules import Verdict
from router.planning.scope import Scope


@dataclass(frozen=True)
class WorkflowRoute(Runnable):
    kind = "workflow"
    expansion: Expansion

    @property
    def effect(self) -> Effect:
        stated = self.expansion.workflow.effect or Effect.SAFE
        return Effect.strongest([stated, *(job.effect for job in self.expansion.jobs())])

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(job.step for job in self.expansion.jobs() if job.step)

    @property
    def commands(self) -> tuple[str, ...]:
        return tuple(job.action.script.text for job in self.expansion.jobs() if job.action.script)

    @property
    def processes(self) -> tuple[tuple[Process, str], ...]:
        return tuple(one for job in self.expansion.jobs() if job.route and not job.step for one in job.route.processes)

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """A step that is sure to be blocked keeps all from starting, and one confirmation covers every step's."""
        certain = [stage.job for stage in self.expansion.stages if not stage.job.action.is_optional]
        blocks = [verdict for job in certain if job.step for verdict in job.step.said("block")]
        questions = [verdict for step in self.steps for verdict in step.said("confirm")]
        return tuple(dict.fromkeys([*blocks, *questions]))

    @property
    def first_change(self) -> Step | None:
        job = next((stage.job for stage in self.expansion.stages if stage.job.effect != Effect.SAFE), None)
        return job.step if job and not job.action.results else None

    @property
    def signature(self) -> str:
        called = [step.digest for step in self.steps]
        return " ".join([self.expansion.workflow.model_dump_json(exclude=WORDING), *called])

    def details(self) -> Json:
        expansion = self.expansion
        details = {"workflow": expansion.workflow.id, "steps": list(map(_stage_details, expansion.stages))}
        return details | ({"on_failure": list(map(_job_details, expansion.handlers))} if expansion.handlers else {})

    def describe(self) -> str:
        return draw(self.expansion)

    def summary(self) -> str:
        return ""  # each step is shown as it starts

    def run(self, run: Run) -> Outcome:
        return Schedule(self.expansion, run).run()


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    for name in capability.workflows:
        workflow = scope.catalog.section("workflows").get(name)
        uses = _uses(workflow, capability) if workflow else None
        yield Offer(f"workflow `{name}`", Rank.WORKFLOW, partial(_prepare, name), uses)


def _prepare(name: str, call: Call) -> WorkflowRoute:
    return WorkflowRoute(Expansion(call.scope.catalog.require("workflows", name), call))


def _uses(workflow: Workflow, capability: Capability) -> set[str] | None:
    used = names_in([parameter.default for parameter in workflow.parameters.values()])
    for _, action in workflow.actions():
        in_command = parameters_used(action.script, capability) if action.script else ()
        if in_command is None:
            return None
        used.update(action.names, in_command)
    return used


def _stage_details(stage: Stage) -> Json:
    handlers = {"on_failure": stage.handlers, "undo": stage.undo}
    extras = {key: list(map(_job_details, jobs)) for key, jobs in handlers.items() if jobs}
    return {"id": stage.node.name, "needs": list(stage.node.needs)} | _job_details(stage.job) | extras


def _job_details(job: Job) -> Json:
    if job.skipped:
        return {"skipped": job.skipped}
    own = {"effect": job.effect.value, "route": job.route.to_dict() if job.route else None}
    called = {key: value for key, value in job.step.to_dict().items() if key != "confidence"} if job.step else {}
    return called | own | ({"reason": job.problem.message} if job.problem else {})
