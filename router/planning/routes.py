"""What a kind of route must provide, and the order in which routes are tried."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, ClassVar

from router.catalog.conditions import When
from router.catalog.definitions import Capability
from router.core.templates import Variables
from router.core.types import Effect, Json, Priority
from router.planning.scope import Scope
from router.planning.values import for_commands


class Rank(IntEnum):
    """Routes of one rank keep the order in which they are written."""

    HIGH_TOOL = 1
    SKILL = 2
    SCRIPT = 3
    WORKFLOW = 4
    MEDIUM_TOOL = 5
    LOW_TOOL = 6
    MODEL = 7
    GUIDANCE = 8

    @classmethod
    def of_tool(cls, priority: Priority) -> "Rank":
        return {Priority.HIGH: cls.HIGH_TOOL, Priority.MEDIUM: cls.MEDIUM_TOOL, Priority.LOW: cls.LOW_TOOL}[priority]


@dataclass(frozen=True)
class Call:
    """A capability with its values, about to be given a route."""

    scope: Scope
    capability: Capability
    stated: Mapping[str, Any]
    variables: Variables
    """Its `values` are the parameters, with their defaults."""
    is_tentative: bool = False
    """Nothing may be started to find out, or an earlier step may yet bring what is missing. Assume the best."""

    @cached_property
    def arguments(self) -> Variables:
        """The variables for a command line."""
        return self.variables.with_values(for_commands(self.capability, self.variables.values))


class Route(ABC):
    """One way to run a step, with every value filled in."""

    kind: ClassVar[str]

    @abstractmethod
    def details(self) -> Json:
        """For the plan's JSON."""

    @abstractmethod
    def describe(self) -> str:
        """Exactly what will run, for the person who confirms it."""

    @property
    def effect(self) -> Effect | None:
        """Its own effect, where that isn't the capability's."""
        return None

    def to_dict(self) -> Json:
        return {"kind": self.kind, **self.details()}


@dataclass(frozen=True)
class Offer:
    """A route before anything is checked."""

    label: str
    """Tells it from the capability's other offers, in `--explain`."""
    rank: Rank
    prepare: Callable[[Call], Route]
    """Raises `RouterError` with the exit code `REFUSED` if it can't run here."""
    uses: Collection[str] | None = None
    """The parameters that it carries. None means all."""
    when: When | None = None


RouteKind = Callable[[Capability, Scope], Iterable[Offer]]


def offers_for(capability: Capability, scope: Scope) -> list[Offer]:
    offers = [offer for kind in scope.services.route_kinds for offer in kind(capability, scope)]
    return sorted(offers, key=lambda offer: offer.rank)
