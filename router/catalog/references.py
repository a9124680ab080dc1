"""Checks that what a capability names exists."""

from collections.abc import Collection, Iterator, Mapping

from router.catalog.definitions import Capability
from router.catalog.validation import Validated
from router.core.errors import RouterError, closest
from router.core.templates import names_in


def has_route(capability: Capability) -> bool:
    hooks = capability.hooks
    return bool(capability.actions or capability.rules or hooks.before or hooks.after or hooks.on_error)


def dangling(capability: Capability, found: Validated, known: Mapping[str, Collection[str]]) -> Iterator[RouterError]:
    """`known` has the ids of each section, broken and disabled ones too."""
    named = [("rules", ("rules",), capability.rules), ("workflows", ("workflows",), capability.workflows)]
    named += [("hooks", ("hooks", moment), names) for moment, names in capability.hooks]  # type: ignore[misc]
    for section, trail, names in named:
        ids = known.get(section, ())
        for index, name in enumerate(names):
            if name not in ids:
                hint = closest(name, ids) or f"define it under `{section}:`"
                yield RouterError(f"unknown {section[:-1]} `{name}`", where=found.locate(*trail, index), hint=hint)
    templates = {("scripts", i): [one.commands, one.cwd, one.env] for i, one in enumerate(capability.scripts)}
    templates |= {("mcp_tools", i): [one.arguments] for i, one in enumerate(capability.mcp_tools)}
    templates |= {("undo", i): one.templates for i, one in enumerate(capability.undo)}
    values = {*capability.parameters, *known["variables"]}
    values |= {f"{name}.{part}" for name, one in capability.parameters.items() for part in one.parts}
    for place, template in templates.items():
        # Capitalised names may come from a provider that is added later.
        for name in sorted(name for name in names_in(template) - values if name[0].islower()):
            hint = closest(name, values) or "declare it under `parameters:` or `variables:`"
            yield RouterError(f"unknown placeholder `{{{{{name}}}}}`", where=found.locate(*place), hint=hint)
