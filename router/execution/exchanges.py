"""Adds a finished request to its conversation."""

import os
from collections.abc import Iterator
from itertools import zip_longest

from router.core.errors import RouterError
from router.core.secrets import texts_in
from router.execution.results import ExecutionResult, StepResult
from router.planning.plan import Step
from router.planning.processes import process_for, read_output
from router.store.conversation import Exchange, PastStep, without

MAX_FOUND = 1000


def remember(result: ExecutionResult) -> None:
    plan, scope = result.plan, result.plan.scope
    if scope.conversation is None:
        return
    steps, named, found = [], [], None
    for step, outcome in zip_longest(plan.steps, result.results):
        exit_code = int(outcome.exit_code) if outcome and outcome.route else None
        ignored = list(step.intent.ignored)
        steps.append(PastStep(step.capability.id, step.parameters, step.effect.value, exit_code, ignored=ignored))
        own = list(_named(step))
        named += own
        if outcome and step.capability.finds:
            found = _found(step, outcome)
        elif own:
            found = None
    if found is not None and len(found) > MAX_FOUND:  # "them" must not come to mean some of them, or their folder
        found = []
    exchange = Exchange(
        scope.request,
        plan.analysis.text,
        str(scope.context.cwd),
        plan.status.value,
        steps,
        list(dict.fromkeys(map(os.path.normpath, named))),
        found,
        is_explicit=plan.is_explicit,
        asked_model=any(step.route and step.route.asks_model for step in plan.steps),
    )
    scope.conversation.add(without(exchange, scope.secrets))


def _named(step: Step) -> Iterator[str]:
    for name, parameter in step.capability.parameters.items():
        if parameter.type == "path":
            yield from (os.path.join(step.call.scope.context.cwd, path) for path in texts_in(step.parameters.get(name)))


def _found(step: Step, result: StepResult) -> list[str]:
    paths = [entry[1] for entry in result.reported if entry[0] == "found"]
    if not (isinstance(command := step.capability.finds, str) or command is None or result.exit_code):
        try:
            process = process_for(command, step.call.arguments, step.capability.origin.root)
            output = read_output(step.call.scope.terminal, process)[1].text()
        except (RouterError, KeyboardInterrupt):
            return []
        paths = [os.path.join(process.cwd, name) for name in output.split("\0" if "\0" in output else "\n") if name]
    return list(dict.fromkeys(map(os.path.normpath, paths)))
