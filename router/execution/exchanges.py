"""Adds a finished request to its conversation."""

import os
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
    if scope.conversation is None or plan.analysis.is_aside:
        return
    if scope.conversation.last(None) is None:
        drop_old_changes(scope)
    steps, named, made, found = [], list[str](), list[str](), None
    for step, outcome in zip_longest(plan.steps, result.results):
        steps.append(_past(step, outcome))
        own = _named(step)
        named, made = [*named, *own], [*made, *_made(step, outcome, own)]
        if outcome and step.capability.finds:
            found = _found(step, outcome)
        elif own:
            found = None
    if found is not None and len(found) > MAX_FOUND:  # "them" must not come to mean some of them, or their folder
        found = []
    exchange = Exchange(
        scope.id,
        plan.analysis.text,
        str(scope.context.cwd),
        plan.status.value,
        steps,
        list(dict.fromkeys(named)),
        found,
        list(dict.fromkeys(made)) if len(made) <= MAX_FOUND else [],
        is_explicit=plan.is_explicit,
        asked_model=any(step.route and step.route.asks_model for step in plan.steps),
    )
    scope.conversation.add(without(exchange, Secrets(scope.secrets, words=plan.private)))


def found_nothing(result: ExecutionResult) -> bool:
    steps = zip(result.plan.steps, result.results, strict=False)
    return any(step.capability.finds and not _found(step, outcome) for step, outcome in steps)


def _past(step: Step, result: StepResult | None) -> PastStep:
    cwd, moves = step.call.scope.context.cwd, _moves(step, result)
    return PastStep(
        step.capability.id,
        step.parameters,
        step.effect.value,
        int(result.exit_code) if result and result.route else None,
        ignored=list(step.intent.ignored),
        command=step.intent.line.text if isinstance(step.intent, Edited) else None,
        moved={os.path.relpath(old, cwd): os.path.relpath(new, cwd) for old, new in moves[:MAX_FOUND]},
    )


def _named(step: Step) -> list[str]:
    cwd = step.call.scope.context.cwd
    names = [name for name, parameter in step.capability.parameters.items() if parameter.type == "path"]
    return [os.path.normpath(cwd / path) for name in names for path in texts_in(step.parameters.get(name))]


def _moves(step: Step, result: StepResult | None) -> list[tuple[str, str]]:
    """What a destructive step moves is in the trash, and nothing to point to."""
    entries = result.reported if result and step.effect != Effect.DESTRUCTIVE else ()
    return [(entry[1], os.path.normpath(entry[2])) for entry in entries if entry[0] == "moved"]


def _made(step: Step, result: StepResult | None, named: list[str]) -> list[str]:
    """A folder that was made on the way counts only if the request named it."""
    entries = result.reported if result else ()
    if any(entry[0] == "moved" for entry in entries):
        return [new for _, new in _moves(step, result)]
    created = [os.path.normpath(entry[1]) for entry in entries if entry[0] == "created"]
    parents = set(map(os.path.dirname, created))
    return [path for path in created if path in named] or [path for path in created if path not in parents]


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
