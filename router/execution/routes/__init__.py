"""A module for each kind of route. Each has `offers`, and a `Runnable`."""

from collections.abc import Iterator
from importlib import import_module

from router.catalog import resources
from router.catalog.definitions import Capability
from router.planning import edits
from router.planning.routes import Offer
from router.planning.scope import Scope

ROUTE_KINDS = {
    "mcp_tools": "mcp",
    resources.KIND: "resource",
    "skills": "skill",
    "scripts": "script",
    edits.KIND: "script",
    "tool": "tool_script",
    "workflows": "workflow",
    "prompt": "model",
    "guidance": "guidance",
}
"""For each key of a capability, or of what its source has `provided`, the module that runs it."""


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    """A module is imported only once a request needs it. Without any route, its rules and hooks are all it does."""
    keys = {*capability.actions, *capability.provided}
    for module in dict.fromkeys(module for key, module in ROUTE_KINDS.items() if key in keys) or ["guidance"]:
        yield from import_module(f"{__name__}.{module}").offers(capability, scope)
