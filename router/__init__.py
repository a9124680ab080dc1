"""Plain language at the shell, routed to MCP tools, scripts and workflows."""

# Names load on first use, since the thin client imports this package at every request.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from router.core.errors import RouterError
    from router.core.types import Effect, Status
    from router.engine import Router
    from router.execution.results import ExecutionResult, StepResult
    from router.intent.analysis import Intent, IntentAnalysis
    from router.planning.plan import CapabilitySet, ExecutionPlan, Step

__version__ = "0.1.0"
__all__ = [
    "CapabilitySet",
    "Effect",
    "ExecutionPlan",
    "ExecutionResult",
    "Intent",
    "IntentAnalysis",
    "Router",
    "RouterError",
    "Status",
    "Step",
    "StepResult",
]
_MODULES = ("core.errors", "core.types", "intent.analysis", "planning.plan", "execution.results", "engine")


def __getattr__(name: str) -> object:
    from importlib import import_module

    for module in _MODULES if name in __all__ else ():
        if found := getattr(import_module(f"router.{module}"), name, None):
            return found
    raise AttributeError(f"module 'router' has no attribute '{name}'")
