"""What a kind of route must provide, and the order in which routes are tried."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from router.catalog.commands import Command
from router.catalog.conditions import When
from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import means_null
from router.core.errors import ExitCode, RouterError
from router.core.templates import Variables
from router.core.terminal import Process
from router.core.types import Effect, Json, Priority
from router.planning.caller import Caller
from router.planning.scope import Mode, Scope
from router.planning.values import for_commands, secrets_among, with_defaults, with_parts

if TYPE_CHECKING:
    from router.planning.plan import Step
    from router.planning.rules import Verdict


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
    mode: Mode = Mode.LATER
    caller: Caller | None = None
    """None for the person."""
    request: str = ""
    """The words that asked for it."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "variables", with_parts(self.capability, self.variables))

    def with_parameters(self, parameters: Mapping[str, Parameter]) -> "Call":
        """With those of the skill or workflow that it runs, where the capability lacks them."""
        own = self.capability.parameters
        for name in parameters.keys() - own.keys():
            if parameters[name].must_be_given:
                hint = f"add it to the parameters of `{self.capability.id}`"
                raise RouterError(f"its route needs `{name}`", hint=hint, exit_code=ExitCode.REFUSED)
        capability = self.capability.model_copy(update={"parameters": {**parameters, **own}})
        values = with_defaults(capability, self.variables.values, self.variables)
        self.scope.secrets.update(
            secrets_among(capability, {name: values[name] for name in values.keys() - own.keys()})
        )
        return replace(self, capability=capability, variables=self.variables.with_values(values))

    @property
    def missing(self) -> list[str]:
        required = [name for name, one in self.capability.parameters.items() if one.must_be_given]
        return [name for name in required if self.stated.get(name) is None and name not in self.nulls]

    @property
    def nulls(self) -> list[str]:
        """The parameters that were given as `null`, for a tool that takes that as a value."""
        parameters = self.capability.parameters
        return [name for name, one in parameters.items() if self.stated.get(name, "") is None and means_null(one, None)]

    @cached_property
    def arguments(self) -> Variables:
        """The variables for a command line."""
        return for_commands(self.capability, self.variables)


class Route(ABC):
    """One way to run a step, with every value filled in."""

    kind: ClassVar[str]
    asks_model: ClassVar[bool] = False
    """Such a route never stands in for one that failed, and isn't run for a model or a hub."""

    @abstractmethod
    def details(self) -> Json:
        """For the plan's JSON."""

    @abstractmethod
    def describe(self) -> str:
        """Exactly what will run, for the person who confirms it."""

    def summary(self) -> str:
        """The same on one line, for showing as it runs."""
        return "; ".join(filter(None, map(str.strip, self.describe().split("\n"))))

    @property
    def effect(self) -> Effect | None:
        """Its own effect, where that isn't the capability's."""
        return None

    @property
    def steps(self) -> tuple["Step", ...]:
        """The steps that it may run in turn."""
        return ()

    @property
    def commands(self) -> tuple[str, ...]:
        """The commands that it runs and the capability doesn't spell out, before values are filled in."""
        return ()

    @property
    def processes(self) -> tuple[tuple[Process, str], ...]:
        """The commands that it runs, each with the line that shows it."""
        return ()

    @property
    def verdicts(self) -> tuple["Verdict", ...]:
        """What rules say of its steps."""
        return ()

    @property
    def first_change(self) -> "Step | None":
        """The first of its steps to change anything, whose preview stands for its own."""
        return None

    @property
    def signature(self) -> str:
        """What it runs that the capability doesn't spell out. An "always" lapses when this changes."""
        return ""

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
    command: Command | None = None
    """What it runs, where YAML spells that out."""


RouteKind = Callable[[Capability, Scope], Iterable[Offer]]


def offers_for(capability: Capability, scope: Scope) -> list[Offer]:
    offers = [offer for kind in scope.services.route_kinds for offer in kind(capability, scope)]
    return sorted(offers, key=lambda offer: offer.rank)
