"""`router capabilities list`, `show` and `schema`."""

import json
import shlex
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Annotated, get_args

import typer

from router.catalog.catalog import Catalog
from router.catalog.commands import Command
from router.catalog.definitions import Capability, LayerName
from router.catalog.guards import Moment
from router.catalog.parameters import Parameter
from router.catalog.schema import file_schema
from router.cli.invocation import Invocation
from router.core.errors import RouterError, closest
from router.core.templates import as_text
from router.core.text import first_line
from router.execution.display import EFFECT_STYLES
from router.planning.planner import Planner
from router.planning.routes import offers_for
from router.planning.scope import Scope
from router.planning.tool_lookup import list_servers

Id = Annotated[str, typer.Argument(metavar="ID")]
EXAMPLES_SHOWN = 8


def matches(name: str, glob: str) -> bool:
    """`git` stands for `git.*` too."""
    return fnmatchcase(name, glob) or name.startswith(f"{glob}.")


def list_capabilities(
    context: typer.Context,
    glob: Annotated[str, typer.Argument(metavar="[GLOB]", help="Such as git or 'files.*'.", show_default=False)] = "*",
    layer: Annotated[LayerName | None, typer.Option(help="Only what this layer has a say in.")] = None,
) -> None:
    """List the capabilities."""
    invocation: Invocation = context.obj
    catalog = list_servers(invocation.router.scope()).catalog
    found = [one for name, one in sorted(catalog.capabilities.items()) if matches(name, glob)]
    if not found and glob != "*":
        hint = closest(glob, {*catalog.capabilities, *(name.partition(".")[0] for name in catalog.capabilities)})
        raise RouterError(f"no capability's id matches `{glob}`", hint=hint or "`router capabilities list` shows all")
    rows = [
        (one.id, "broken" if ("capabilities", one.id) in catalog.broken else one.effect.value, _summary(one))
        for one in found
        if layer in (None, one.origin.layer)
    ]
    columns = ["id", "effect", "description"]
    if invocation.options.json:
        invocation.print_json({"capabilities": [dict(zip(columns, row, strict=True)) for row in rows]})
    else:
        invocation.print_table(
            columns, rows, styles={"effect": EFFECT_STYLES | {"broken": "red"}}, wrapped=["description"]
        )


def show(context: typer.Context, capability: Id) -> None:
    """Show how a capability is asked for, and what it runs. --json gives all of it."""
    invocation: Invocation = context.obj
    planner = Planner(invocation.router.scope())
    found, scope = planner.capability(capability), planner.scope
    if error := scope.catalog.broken.get(("capabilities", found.id)):
        raise error
    if invocation.options.json:
        facts = {"effect": found.effect, "layer": found.origin.layer, "file": found.origin.where}
        invocation.print_json(found.model_dump(mode="json", by_alias=True, exclude_defaults=True) | facts)
    else:
        invocation.print_facts((name, fact) for name, fact in _facts(found, scope) if fact)


def schema(context: typer.Context) -> None:
    """Print a JSON Schema of the YAML files, for editors."""
    invocation: Invocation = context.obj
    invocation.terminal.out(json.dumps(file_schema(), indent=2))


def _summary(capability: Capability) -> str:
    return first_line(capability.description) or next(iter(capability.examples), "")


def _facts(capability: Capability, scope: Scope) -> Iterator[tuple[str, str | None]]:
    origin, examples = capability.origin, capability.examples
    yield from (("id", capability.id), ("does", " ".join(capability.description.split())))
    yield from (("effect", capability.effect.value), ("from", f"{origin.where or ''} ({origin.layer})".strip()))
    yield "needs", str(capability.when or "")
    more = [f"and {len(examples) - EXAMPLES_SHOWN} more"] if len(examples) > EXAMPLES_SHOWN + 1 else []
    lists = {
        "takes": [_parameter(name, one) for name, one in capability.parameters.items()],
        "say": [*examples[:EXAMPLES_SHOWN], *more] if more else list(examples),
        "runs": list(_routes(capability, scope)),
        "guards": list(_guards(capability, scope.catalog)),
    }
    for label, items in lists.items():
        yield from (("" if number else label, item) for number, item in enumerate(items))


def _parameter(name: str, parameter: Parameter) -> str:
    kind = " | ".join(parameter.choices) or parameter.format or parameter.type
    default = "" if parameter.default is None else f"default {as_text(parameter.default)}"
    notes = [kind + " list" * parameter.is_list, default or "required" * parameter.required]
    about = " ".join(parameter.description.split())
    return f"{name} ({', '.join(filter(None, notes))})" + (f": {about}" if about else "")


def _routes(capability: Capability, scope: Scope) -> Iterator[str]:
    """In the order in which they are tried."""
    for offer in offers_for(capability, scope):
        text = _command(offer.command) if offer.command else offer.label.replace("`", "")
        yield text + (f"  (when {offer.when})" if offer.when else "")


def _command(command: Command) -> str:
    if command.shell is not None:
        return "; ".join(command.shell.strip().splitlines())
    return command.separator.join(
        " ".join(word if "{{" in word and " " not in word else shlex.quote(word) for word in words)
        for words in command.commands
    )


def _guards(capability: Capability, catalog: Catalog) -> Iterator[str]:
    yield from (f"rule {rule.id}" for rule in catalog.rules_for(capability))
    for moment in get_args(Moment):
        yield from (f"{moment} hook {hook.id}" for hook in catalog.hooks_for(capability, moment))
