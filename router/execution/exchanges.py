"""Adds a finished request to its conversation."""

import os
from dataclasses import replace
from itertools import zip_longest

from router.core.errors import RouterError
from router.core.secrets import Secrets, texts_in
from router.core.types import Effect
from router.execution.results import ExecutionResult, StepResult
from router.execution.undo import drop_old_changes
from router.planning.edits import Edited
from router.planning.plan import Step
from router.planning.processes import process_for, read_output
from router.store.conversation import Exchange, PastStep, without

MAX_FOUND = 1000


def remember(result: ExecutionResult) -> None:
    plan, scope = result.plan, result.plan.scope
    if scope.conversation is None:
        return
    if scope.conversation.last(None) is None:
        drop_old_changes(scope)
    steps, named, found = [], [], None
    for step, outcome in zip_longest(plan.steps, result.results):
        exit_code = int(outcome.exit_code) if outcome and outcome.route else None
        past = PastStep(step.capability.id, step.parameters, step.effect.value, exit_code)
        command = step.intent.line.text if isinstance(step.intent, Edited) else None
        steps.append(replace(past, ignored=list(step.intent.ignored), command=command))
        own = _named(step, outcome)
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
    scope.conversation.add(without(exchange, Secrets(scope.secrets, words=plan.private)))


def _named(step: Step, result: StepResult | None) -> list[str]:
    """After a move, "it" is what was moved and not the folder that it went to. In the trash it is nothing."""
    cwd = step.call.scope.context.cwd
    moved = [entry[2] for entry in (result.reported if result else ()) if entry[0] == "moved"]
    if moved and step.effect != Effect.DESTRUCTIVE and len(moved) <= MAX_FOUND:
        return moved
    names = [name for name, parameter in step.capability.parameters.items() if parameter.type == "path"]
    return [os.path.join(cwd, path) for name in names for path in texts_in(step.parameters.get(name))]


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
