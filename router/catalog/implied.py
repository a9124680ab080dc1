"""The capability that a workflow, skill or tool script stands for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from router.catalog.catalog import without_probes
from router.catalog.definitions import Capability
from router.catalog.layers import Entry
from router.catalog.merging import fields
from router.catalog.replacing import names_route
from router.catalog.routines import Routine
from router.catalog.sections import SECTIONS, Key
from router.catalog.validation import Validated
from router.core.types import Json


def implied_capabilities(found: Mapping[Key, Validated]) -> Iterator[tuple[Entry, ...]]:
    """The entries of each. YAML under its id overrides it, and replaces it by naming a route."""
    users = users_of_routines(found)
    for key, one in found.items():
        kind = SECTIONS[key[0]]
        if not issubclass(kind, Routine) or not (one.model or one.errors):
            continue
        name, top = kind.prefix + key[1], one.entries[-1]
        own = found.get(("capabilities", name))
        written = own.entries if own else ()
        if not any(names_route(entry) for entry in written):
            data = _stated(one, users.get(key, [])) | kind.route(key[1])
            yield Entry("capabilities", name, data, top.layer, top.where, discovered=True, needs_trust=False), *written


def users_of_routines(found: Mapping[Key, Validated]) -> dict[Key, list[Capability]]:
    """The capabilities that name each workflow and skill."""
    users = defaultdict(list)
    for one in found.values():
        if isinstance(capability := one.model, Capability):
            for key in capability.routines:
                users[key].append(capability)
    return users


def _stated(found: Validated, users: list[Capability]) -> Json:
    if not isinstance(routine := found.model, Routine):
        # A broken one keeps its description, so that a request for it is told what is wrong.
        data = fields(found.entries[-1].data)
        description = data.get("description") if isinstance(data, dict) else None
        return {"description": description} if isinstance(description, str) else {}
    if not users:
        return routine.stated()
    # Without their commands, which are approved with the capability that they belong to.
    parameters = {name: one for user in users for name, one in without_probes(user).parameters.items()}
    return {"secondary": not routine.examples} | routine.stated() | {"parameters": parameters | routine.parameters}
