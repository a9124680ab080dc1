"""A module for each kind of route. Each has `offers`, and a `Runnable`."""

from router.execution.routes import guidance, mcp, model, script
from router.planning.routes import RouteKind

ROUTE_KINDS: list[RouteKind] = [
    mcp.offers,
    script.offers,
    model.offers,
    guidance.offers,
]
