"""A module for each kind of route. Each has `offers`, and a `Runnable`."""

from router.execution.routes import (
    edited,
    guidance,
    mcp,
    model,
    project_guidance,
    resource,
    script,
    skill,
    tool_script,
    workflow,
)
from router.planning.routes import RouteKind

ROUTE_KINDS: list[RouteKind] = [
    mcp.offers,
    resource.offers,
    skill.offers,
    script.offers,
    edited.offers,
    tool_script.offers,
    workflow.offers,
    model.offers,
    guidance.offers,
    project_guidance.offers,
]
