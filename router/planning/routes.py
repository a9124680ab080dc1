"""Picks a step's route: the first whose `when:` holds, that is available, and that uses every stated parameter."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import IntEnum

from router.catalog.commands import Command
from router.catalog.conditions import When
from router.catalog.definitions import Capability
from router.core.errors import ExitCode, RouterError, Unavailable
from router.core.templates import parameters_in
from router.core.types import Priority
from router.planning.call import Call
from router.planning.plan import Route, Selection
from router.planning.scope import Scope

MAX_REASONS = 3


class Rank(IntEnum):
    """The order in which routes are tried. Those of one rank keep the order in which they are written."""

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
class Offer:
    """A way to run a capability, before anything is checked. `prepare` turns it into a `Route`."""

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


def offers_for(capability: Capability, scope: Scope) -> list[Offer]:
    offers = [offer for kind in scope.services.route_kinds for offer in kind(capability, scope)]
    return sorted(offers, key=lambda offer: offer.rank)


def select(call: Call, skip: Collection[str] = ()) -> Selection:
    """`skip` has the labels of offers to leave out."""
    capability = call.capability
    if capability.when and (reason := capability.when.unmet(call.arguments)):
        return Selection(error=Unavailable(f"`{capability.id}` can't run: {reason}", hint=capability.hint))
    selection, errors = Selection(), list[RouterError]()
    incomplete: list[tuple[Offer, tuple[str, ...]]] = []
    for offer in offers_for(capability, call.scope):
        if offer.label in skip:
            continue
        if unused := _unused(offer, call):
            selection.passed_over[offer.label] = f"it doesn't use `{'`, `'.join(unused)}`"
            incomplete.append((offer, unused))
        elif _try(offer, call, selection, errors):
            return selection
    # A route that drops values is no answer if another could use them all, and only needs installing.
    for offer, unused in () if errors else sorted(incomplete, key=lambda pair: len(pair[1])):
        if _try(offer, call, selection, errors):
            selection.dropped = unused
            return selection
    reasons = [error.message for error in errors] or list(selection.passed_over.values()) or ["it has no route"]
    if not errors and len(reasons) > MAX_REASONS:
        reasons = ["none of its routes fits here (`--explain` says why)"]
    message = f"`{capability.id}` can't run: {'; '.join(list(dict.fromkeys(reasons))[:MAX_REASONS])}"
    selection.error = Unavailable(message, hint=capability.hint or next((one.hint for one in errors if one.hint), None))
    return selection


def select_script(call: Call) -> Selection:
    """Pick among its scripts alone, to show a command that the user could type."""
    return select(call, [offer.label for offer in offers_for(call.capability, call.scope) if offer.rank != Rank.SCRIPT])


def _try(offer: Offer, call: Call, selection: Selection, errors: list[RouterError]) -> bool:
    if offer.when and (reason := offer.when.unmet(call.arguments)):
        selection.passed_over[offer.label] = reason
        return False
    try:
        selection.route, selection.label = offer.prepare(call), offer.label
    except RouterError as error:
        if error.exit_code != ExitCode.REFUSED:
            raise
        selection.passed_over[offer.label] = error.message
        errors.append(error)
        return False
    selection.passed_over.pop(offer.label, None)
    return True


def _unused(offer: Offer, call: Call) -> tuple[str, ...]:
    """The stated values that an offer would drop. One that equals its default is no loss."""
    if offer.uses is None or not call.stated:
        return ()
    used = {*offer.uses, *(name.partition(".")[0] for name in offer.uses)}
    used |= offer.when.parameters if offer.when else set()
    parameters = call.capability.parameters
    used |= parameters_in([one.default for name, one in parameters.items() if name in used - call.stated.keys()])

    def matters(name: str) -> bool:
        parameter, value = call.capability.parameters.get(name), call.stated[name]
        default = parameter.default if parameter else None
        return value is not False if default is None else str(value).casefold() != str(default).casefold()

    return tuple(name for name in call.stated if name not in used and matters(name))
