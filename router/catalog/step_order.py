"""Which of a workflow's steps wait for which."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from router.catalog.workflows import Trail, Workflow, WorkflowStep
from router.core.errors import RouterError, closest


class WorkflowFault(RouterError):
    """`trail` has the keys that lead to the fault."""

    def __init__(self, message: str, hint: str | None, trail: Trail) -> None:
        super().__init__(message, hint=hint)
        self.trail = trail


@dataclass(frozen=True)
class Node:
    name: str
    step: WorkflowStep
    needs: tuple[str, ...]


def ordered(workflow: Workflow) -> list[Node]:
    """Each step comes after all that it waits for.

    A step that has no `needs`, and that none needs, keeps its place: after those above it, and before those below.
    """
    steps = dict(zip(_names(workflow.steps), workflow.steps, strict=True))
    _check_names(workflow, steps)
    needed = {name for step in steps.values() for name in step.needs or ()}
    nodes: dict[str, Node] = {}
    fence: list[str] = []
    loose_ends: dict[str, None] = {}
    for name in _sorted(steps):
        step = steps[name]
        sources = [source for source, _ in step.results.values()]
        if late := [source for source in sources if source not in nodes]:
            trail = ("steps", list(steps).index(name))
            message = f"`{name}` uses the result of `{late[0]}`, which doesn't come before it"
            raise WorkflowFault(message, f"move it below `{late[0]}`", trail)
        keeps_place = step.needs is None and name not in needed
        own = [*(step.needs or ()), *sources]
        before = list(loose_ends) if keeps_place else [] if any(need in loose_ends for need in own) else fence
        nodes[name] = Node(name, step, tuple(dict.fromkeys([*own, *before])))
        for need in nodes[name].needs:
            loose_ends.pop(need, None)
        loose_ends[name] = None
        fence = [name] if keeps_place else fence
    return list(nodes.values())


def _names(steps: Sequence[WorkflowStep]) -> Iterator[str]:
    taken: set[str] = set()
    for index, step in enumerate(steps):
        if step.id in taken:
            raise WorkflowFault(f"two steps have the id `{step.id}`", "rename one", ("steps", index, "id"))
        taken.update([step.id] if step.id else [])
    seen = Counter[str]()
    for step in steps:
        program = os.path.basename(step.run[0]) if step.run else "shell"
        name = default = step.id or step.call or re.sub(r"[^\w.-]", "", program) or "step"
        while not step.id and name in taken:
            seen[default] += 1
            name = f"{default}-{seen[default] + 1}"
        taken.add(name)
        yield name


def _check_names(workflow: Workflow, steps: Mapping[str, WorkflowStep]) -> None:
    for trail, action in workflow.actions():
        needs = action.needs or () if isinstance(action, WorkflowStep) else ()
        for name in (*needs, *(source for source, _ in action.results.values())):
            if name not in steps:
                hint = closest(name, steps) or "give that step an `id`"
                raise WorkflowFault(f"there is no step `{name}`", hint, (*trail, "needs"))


def _sorted(steps: Mapping[str, WorkflowStep]) -> list[str]:
    """As written, but for a step that needs one below it."""
    places, graph = (
        {name: at for at, name in enumerate(steps)},
        {name: set(one.needs or ()) for name, one in steps.items()},
    )
    if cycle := cycle_in(graph):
        trail = ("steps", places[cycle[0]], "needs")
        raise WorkflowFault(f"steps form a cycle: {' -> '.join(cycle)}", "take one of them out of `needs`", trail)
    sorter, ready, order = TopologicalSorter(graph), list[str](), []
    sorter.prepare()
    while ready := sorted([*ready[1:], *sorter.get_ready()], key=places.__getitem__):
        order.append(ready[0])
        sorter.done(ready[0])
    return order


def cycle_in(graph: Mapping[str, set[str]]) -> list[str]:
    """One cycle, from a node back to it. Empty if there is none."""
    try:
        TopologicalSorter({name: sorted(targets) for name, targets in graph.items()}).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []
