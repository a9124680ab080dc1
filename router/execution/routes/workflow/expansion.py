"""A workflow with its values filled in and a route for each step, as far as that can be known before it runs."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from router.catalog.conditions import When
from router.catalog.step_order import Node, ordered
from router.catalog.workflows import RESULT, Action, Workflow
from router.core.errors import RouterError, Unavailable
from router.core.secrets import in_environment
from router.core.templates import Provider, Variables, names_in
from router.core.types import Effect
from router.execution.routes.script import ScriptRoute, script_route
from router.intent.analysis import Intent
from router.planning.call import Call
from router.planning.plan import Route, Step
from router.planning.planner import Planner
from router.planning.processes import describe
from router.planning.scope import Mode

_CLOCK = ("Date", "Time", "DateTime", "Timestamp")
_REPOSITORY_FORMATS = ("branch", "revision")


@dataclass(frozen=True)
class Job:
    """One action as planned: a call has a `step`, and a command has none."""

    action: Action
    effect: Effect = Effect.SAFE
    route: Route | None = None
    step: Step | None = None
    skipped: str | None = None
    """Why it won't run, where the values alone decide that."""
    problem: RouterError | None = None
    """What stands in its way now. An earlier step may yet remove it."""


@dataclass(frozen=True)
class Stage:
    """A step of the workflow, with the actions that handle its failure and that undo it."""

    node: Node
    job: Job
    handlers: tuple[Job, ...]
    undo: tuple[Job, ...]


class Expansion:
    """A workflow as planned for one call. Raises `Unavailable` if a step that is sure to be reached can't run."""

    def __init__(self, workflow: Workflow, call: Call) -> None:
        self.workflow, self.scope = workflow, call.scope
        self._planner, self._mode = Planner(call.scope), call.mode
        call = call.with_parameters(workflow.parameters)
        self._own, variables = call.capability, call.variables
        self._unknown = {name for name, value in variables.values.items() if value in (f"<{name}>", [f"<{name}>"])}
        self._variables = replace(variables, providers=(_frozen_clock(variables), *variables.providers))
        self.stages = list(self._stages(ordered(workflow)))
        self.handlers = self._handlers(workflow.on_failure)

    def jobs(self) -> Iterator[Job]:
        for stage in self.stages:
            yield from (stage.job, *stage.handlers, *stage.undo)
        yield from self.handlers

    def call_for(self, action: Action, results: Mapping[str, Any]) -> Call:
        """An action's values, on the state as it is now. Results are values, so they are never expanded."""
        scope = self._planner.scope.afresh()
        variables = replace(self._variables, context=scope.context).with_values(results)
        return Call(scope, self._own, {}, variables)

    def command(self, action: Action, call: Call) -> ScriptRoute:
        assert action.script
        route = script_route(action.script, call, self.workflow.origin.root, action.effect or Effect.WRITE)
        if not action.env:
            return route
        # `env` is how a shell gets results and variables, so it is shown in their place.
        own = {name: route.process.env[name] for name in action.env if name in route.process.env}
        self.scope.secrets.update(value for value in in_environment(own) if "<steps." not in value)
        env = [f"{name}={shlex.quote(value)}" for name, value in own.items()]
        line = (
            describe(action.script, call.arguments.with_values(dict.fromkeys(action.results))) if action.shell else ""
        )
        return replace(route, command=("; " if line else " ").join([*env, line or route.command]))

    def intent(self, action: Action, call: Call) -> Intent:
        return Planner(call.scope).intent(str(action.call), call.variables.data(action.parameters))

    def _stages(self, nodes: Sequence[Node]) -> Iterator[Stage]:
        follows_change: dict[str, bool] = {}
        for node in nodes:
            step, is_late = node.step, any(follows_change[need] for need in node.needs)
            job = self._job(step, Mode.LATER if node.needs or step.when else Mode.NOW, is_late=is_late)
            if job.problem and job.route is None and not step.is_optional:
                raise Unavailable(f"step `{node.name}`: {job.problem.message}", hint=job.problem.hint)
            follows_change[node.name] = is_late or job.effect != Effect.SAFE
            if job.skipped:
                yield Stage(node, job, (), ())
            else:
                yield Stage(node, job, self._handlers(step.handlers), self._handlers(step.undo))

    def _handlers(self, actions: Sequence[Action]) -> tuple[Job, ...]:
        return tuple(self._job(action, Mode.LATER, is_late=True) for action in actions)

    def _job(self, action: Action, mode: Mode, *, is_late: bool) -> Job:
        variables = self._variables.with_values({name: f"<{name}>" for name in action.results})
        is_open = bool(action.results or action.names & self._unknown)
        call = Call(self.scope, self._own, {}, variables, max(self._mode, Mode.LATER if is_open else mode))
        if action.when and not is_open and _is_fixed(action.when) and (reason := action.when.unmet(call.arguments)):
            return Job(action, skipped=reason)
        job = self._planned(action, call)
        if job.problem and (is_late or action.is_optional) and call.mode.may_probe:
            tentative = self._planned(action, replace(call, mode=Mode.TENTATIVE))
            return replace(tentative, problem=job.problem)
        return job

    def _planned(self, action: Action, call: Call) -> Job:
        try:
            if action.call is None:
                return Job(action, action.effect or Effect.WRITE, self.command(action, call))
            step = self._planner.step(self._early_intent(action, call), call.mode)
        except RouterError as error:
            return Job(action, action.effect or Effect.WRITE, problem=error)
        effect = Effect.strongest([step.effect, action.effect or Effect.SAFE])
        if lacking := step.missing or step.selection.dropped:
            verb = "needs" if step.missing else "has no route here that can use"
            return Job(action, effect, None, step, problem=Unavailable(f"`{action.call}` {verb} `{lacking[0]}`"))
        return Job(action, effect, step.route, step, problem=step.selection.error)

    def _early_intent(self, action: Action, call: Call) -> Intent:
        """A value is left unchecked if it isn't known yet, or names something that an earlier step may make."""
        name, values = str(action.call), call.variables.data(action.parameters)
        parameters = self._planner.capability(name).parameters

        def must_wait(key: str) -> bool:
            if (parameter := parameters.get(key)) is None:
                return False
            reads_state = parameter.exists or parameter.choices_from or parameter.format in _REPOSITORY_FORMATS
            names = names_in(action.parameters[key])
            is_open = names & self._unknown or any(map(RESULT.fullmatch, names)) or self._awaits_approval(names)
            return bool(is_open or (reads_state and not call.mode.may_probe))

        waiting = {key: value for key, value in values.items() if must_wait(key)}
        intent = self._planner.intent(name, {key: value for key, value in values.items() if key not in waiting})
        return replace(intent, parameters=intent.parameters | waiting)

    def _awaits_approval(self, names: set[str]) -> bool:
        return any(self.scope.unapproved(("variables", name)) for name in names)


def _is_fixed(when: When) -> bool:
    """Whether nothing that a step does can change it."""
    return when.model_fields_set <= {"parameter", "os", "env", "any_of", "none_of"} and all(
        map(_is_fixed, (*when.any_of, *when.none_of))
    )


def _frozen_clock(variables: Variables) -> Provider:
    """All steps see one time, so that `backup-{{Timestamp}}` names one file."""
    read = cache(lambda name: variables.text(f"{{{{{name}}}}}"))
    return lambda name, _: read(name) if name in _CLOCK else None
