"""The step behind `--ask`. It is in no layer, so that it works without the built-ins too."""

from router.catalog.definitions import Capability, Origin
from router.catalog.parameters import Parameter
from router.core.types import Effect, Priority

ASK = Capability(
    id="ai.ask",
    origin=Origin("builtin", author="builtin"),
    description="Hand a request to the model",
    parameters={"request": Parameter(format="text", required=True)},
    effect=Effect.SAFE,  # each call that the model makes is confirmed for itself
    priority=Priority.LOW,
    prompt="{{request}}",
)
