"""Which of a project's unapproved definitions a capability would set going."""

from collections.abc import Iterator

from router.catalog import resources
from router.catalog.catalog import Catalog, Change
from router.catalog.definitions import Capability
from router.catalog.layers import Key
from router.catalog.workflows import Workflow
from router.core.model import Model
from router.core.templates import NAMED, names_in
from router.planning.scope import Scope


def pending_for(capability: Capability, scope: Scope) -> tuple[Change, ...]:
    if not scope.catalog.unapproved:
        return ()
    reached: dict[Key, None] = {}
    waiting = [("capabilities", capability.id)]
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached[key] = None
            is_own = key == ("capabilities", capability.id)  # a tool that is called by its id may not be in the catalog
            waiting += _named_by(capability if is_own else scope.catalog.section(key[0]).get(key[1]), scope.catalog)
    return tuple(change for key in reached if (change := scope.unapproved(key)))


def _named_by(definition: Model | None, catalog: Catalog) -> Iterator[Key]:
    if definition is None:
        return
    stated = definition.model_dump(exclude={"examples", "tests"})
    yield from (("variables", name) for name in names_in(stated))
    yield from ((f"{kind}s", name) for kind, name in NAMED.findall(str(stated)))
    if isinstance(definition, Workflow):
        yield from (("capabilities", action.call) for _, action in definition.actions() if action.call)
    if isinstance(definition, Capability):
        yield from (("mcpServers", tool.server) for tool in definition.mcp_tools)
        yield from (("knownServers", tool.kind) for tool in definition.mcp_tools)
        yield from definition.routines
        if request := definition.provided.get(resources.KIND):
            yield "mcpServers", request.server
        # By name too, since disabling one is also a change.
        yield from (("rules", name) for name in definition.rules)
        yield from (("rules", rule.id) for rule in catalog.rules_for(definition))
        for moment in ("before", "after", "on_error"):
            yield from (("hooks", hook.id) for hook in catalog.hooks_for(definition, moment))
