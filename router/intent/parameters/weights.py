"""How much each feature counts. `benchmarks/parameters/fit.py` fits the numbers."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from router.intent.parameters.slots import OPEN, Slot


def scopes_of(slot: Slot) -> tuple[str, ...]:
    """A feature's weight is the sum of its weights in these, so what one kind of slot learns helps the others."""
    source = "examples" if slot.cues else "description"
    group = "open" if slot.family in OPEN else "closed"
    return "any", f"{group} by {source}", slot.family, f"{slot.family} by {source}"


def weights_for(slot: Slot) -> Mapping[str, float]:
    return summed(scopes_of(slot))


@cache
def summed(scopes: tuple[str, ...]) -> dict[str, float]:
    total: dict[str, float] = {}
    for scope in scopes:
        for feature, weight in table().get(scope, {}).items():
            total[feature] = total.get(feature, 0) + weight
    return total


@cache
def table() -> dict[str, dict[str, float]]:
    read: dict[str, dict[str, float]] = json.loads(files(__package__).joinpath("weights.json").read_text("utf-8"))
    return read
