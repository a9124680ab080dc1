"""What is wrong with workflows, found at load: their order, what they name, and cycles through capabilities."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from graphlib import TopologicalSorter
from itertools import pairwise

from router.catalog.definitions import Capability
from router.catalog.layers import Key
from router.catalog.step_order import WorkflowFault, cycle_in, ordered
from router.catalog.validation import Validated
from router.catalog.workflows import MAX_STEPS, Action, Trail, Workflow
from router.core.errors import RouterError, closest

MAX_NESTING = 10


def faulty_workflows(found: Mapping[Key, Validated]) -> dict[Key, Validated]:
    """The workflows that have a fault, each with its error in place of its model."""
    workflows = {key[1]: one.model for key, one in found.items() if isinstance(one.model, Workflow)}
    if not workflows:
        return {}
    users, faults = users_of_routines(found), {}
    for name, workflow in workflows.items():
        values = {*workflow.parameters, *(key for user in users["workflows", name] for key in user.parameters)}
        try:
            ordered(workflow)
            for trail, action in workflow.actions():
                _check_values(action, trail, values, found)
                _check_call(action, trail, workflow, found)
        except WorkflowFault as fault:
            faults[name] = fault
    faults = dict(_nesting_faults(workflows, found)) | faults
    faulty = {}
    for name, first in faults.items():
        one = found["workflows", name]
        error = RouterError(first.message, hint=first.hint, where=one.locate(*first.trail))
        faulty["workflows", name] = one._replace(model=None, errors=(error,))
    return faulty


def users_of_routines(found: Mapping[Key, Validated]) -> dict[Key, list[Capability]]:
    """The capabilities that name each workflow and skill."""
    users = defaultdict(list)
    for one in found.values():
        if isinstance(capability := one.model, Capability):
            for key in capability.routines:
                users[key].append(capability)
    return users


def _check_values(action: Action, trail: Trail, values: Collection[str], found: Mapping[Key, Validated]) -> None:
    for name in sorted(action.names.difference(values, action.results)):
        # Capitalised names may come from a provider that is added later.
        if name[0].islower() and ("variables", name) not in found:
            hint = closest(name, values) or "declare it under the workflow's `parameters:`, or under `variables:`"
            if name.startswith("step"):
                hint = "a step has `steps.ID.output`, `.output.FIELD`, `.exit_code` and `.status`"
            raise WorkflowFault(f"unknown placeholder `{{{{{name}}}}}`", hint, trail)


def _check_call(action: Action, trail: Trail, workflow: Workflow, found: Mapping[Key, Validated]) -> None:
    if (name := action.call) is None:
        return
    if (called := found.get(("capabilities", name))) is None:
        hint = closest(name, (key[1] for key in found if key[0] == "capabilities"))
        # A server's tools aren't known yet, and the user's workflow may call what only some projects have.
        may_appear = ("mcpServers", name.partition(".")[0]) in found or workflow.origin.layer != "project"
        if not may_appear:
            raise WorkflowFault(f"there is no capability `{name}`", hint or "use `run:` for a program", trail)
    elif isinstance(capability := called.model, Capability) and not _waits_for_server(name, found):
        parameters = capability.parameters
        for key in action.parameters.keys() - parameters.keys():
            hint = closest(key, parameters) or f"it takes {', '.join(parameters) or 'no parameters'}"
            raise WorkflowFault(f"`{name}` has no parameter `{key}`", hint, (*trail, "with", key))
        for key, parameter in parameters.items():
            if parameter.must_be_given and key not in action.parameters:
                raise WorkflowFault(f"`{name}` needs `{key}`", f"add `with: {{{key}: ...}}`", trail)


def _waits_for_server(name: str, found: Mapping[Key, Validated]) -> bool:
    """YAML that overrides a server's tool doesn't have the tool's parameters yet."""
    entries = found["capabilities", name].entries
    return ("mcpServers", name.partition(".")[0]) in found and all(one.layer.name != "builtin" for one in entries)


def _nesting_faults(
    workflows: Mapping[str, Workflow], found: Mapping[Key, Validated]
) -> Iterator[tuple[str, WorkflowFault]]:
    calls = {name: list(_inner(workflow, workflows, found)) for name, workflow in workflows.items()}
    graph = {name: {inner for _, inner in each} for name, each in calls.items()}
    while cycle := cycle_in(graph):
        for name, inner in pairwise(cycle):
            trail = next(trail for trail, target in calls[name] if target == inner)
            yield name, WorkflowFault(f"workflows form a cycle: {' -> '.join(cycle)}", "remove one of the calls", trail)
            graph[name], calls[name] = set(), []
    sizes: dict[str, int] = {}
    depths: dict[str, int] = {}
    for name in TopologicalSorter(graph).static_order():
        sizes[name] = len(workflows[name].steps) + sum(sizes[inner] for _, inner in calls[name])
        depths[name] = 1 + max((depths[inner] for inner in graph[name]), default=0)
        if sizes[name] > MAX_STEPS:
            yield name, WorkflowFault(f"with those that it calls, it has over {MAX_STEPS:,} steps", "split it up", ())
        elif depths[name] > MAX_NESTING:
            yield name, WorkflowFault(f"workflows nest more than {MAX_NESTING} deep", "flatten them", ())


def _inner(workflow: Workflow, known: Collection[str], found: Mapping[Key, Validated]) -> Iterator[tuple[Trail, str]]:
    for trail, action in workflow.actions():
        called = found.get(("capabilities", action.call or ""))
        if called and isinstance(called.model, Capability):
            yield from ((trail, name) for name in called.model.workflows if name in known)
