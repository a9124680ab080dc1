"""Calling a tool by its own id is no way around the guards of the capabilities that map or cover it."""

from collections.abc import Collection
from typing import get_args

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability, Hooks
from router.catalog.fingerprints import WORDING
from router.catalog.guards import Guard, Moment, Rule
from router.core.errors import ExitCode, RouterError
from router.core.templates import parameters_in
from router.core.types import Effect
from router.planning.processes import ARGUMENT_PREFIX
from router.planning.tool_source import is_tool


def guarded(capability: Capability, catalog: Catalog) -> Capability:
    """A tool with the rules, hooks and effect of the capabilities that map it. Anything else is returned as it is."""
    if not (mappers := catalog.mapped_tools.get(capability.id)) or not is_tool(capability):
        return capability
    # A built-in map must not make a tool unusable. If its rule can't apply, the tool counts as destructive instead.
    left_out = {
        rule.id
        for one in mappers
        for rule in catalog.rules_for(one)
        if one.id in catalog.replaceable and rule.origin.layer == "builtin" and _reads_parameters(rule, one)
    }
    for one in mappers:
        if _has_guards_that_cannot_apply(one, catalog, left_out):
            message = f"`{capability.id}` runs only as `{one.id}`, whose rules or hooks guard it"
            raise RouterError(message, hint=f"use `router call {one.id}`", exit_code=ExitCode.REFUSED)
    hooks = {
        moment: (
            *getattr(capability.hooks, moment),
            *(hook.id for one in mappers for hook in catalog.hooks_for(one, moment)),
        )
        for moment in get_args(Moment)
    }
    rules = [rule.id for one in mappers for rule in catalog.rules_for(one) if rule.id not in left_out]
    inherited = {
        "effect": Effect.DESTRUCTIVE if left_out else Effect.strongest(one.effect for one in (capability, *mappers)),
        "rules": (*capability.rules, *rules),
        "hooks": Hooks(**hooks),
    }
    return capability.model_copy(update=inherited)


def _has_guards_that_cannot_apply(mapper: Capability, catalog: Catalog, left_out: Collection[str]) -> bool:
    if ("capabilities", mapper.id) in catalog.broken or catalog.broken_guards(mapper):
        return True
    hooks = [hook for moment in get_args(Moment) for hook in catalog.hooks_for(mapper, moment)]
    # A guard that reads the capability's parameters would be blind to the tool's, which may have other names.
    rules = [rule for rule in catalog.rules_for(mapper) if rule.id not in left_out]
    return any(_reads_parameters(guard, mapper) for guard in (*rules, *hooks))


def _reads_parameters(guard: Guard, capability: Capability) -> bool:
    if not capability.parameters or (isinstance(guard, Rule) and guard.is_guidance):
        return False
    stated = guard.model_dump(exclude_defaults=True, exclude=WORDING)
    is_named = not parameters_in(stated).isdisjoint(capability.parameters)
    return is_named or ARGUMENT_PREFIX in str(stated) or "'parameter'" in str(stated.get("when"))
