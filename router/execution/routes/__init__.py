"""A module for each kind of route. Each has `offers`, and a `Runnable`."""

from router.execution.routes import guidance, mcp, model, resource, script, skill, tool_script, workflow
from router.planning.routes import RouteKind

ROUTE_KINDS: list[RouteKind] = [
    mcp.offers,
    resource.offers,
    skill.offers,
    script.offers,
    tool_script.offers,
    workflow.offers,
    model.offers,
    guidance.offers,
]
