"""`router personas`."""

from typing import Annotated

import typer

from router.catalog.catalog import Catalog
from router.catalog.definitions import Persona
from router.cli.invocation import Invocation
from router.core.errors import RouterError
from router.core.terminal import Capture
from router.core.text import shortened
from router.core.types import Effect, Json, Status
from router.store.preferences import AUTO

app = typer.Typer(add_completion=False, help="A persona shapes what the router says and prefers, and never asks less.")
BRIEFING_LINES = 5

Name = Annotated[str, typer.Argument(help="An id, a name or a nickname.")]


@app.command("list")
def list_personas(context: typer.Context) -> None:
    """List the personas. The chosen one is starred."""
    invocation: Invocation = context.obj
    catalog = invocation.router.catalog
    chosen = _chosen(invocation, catalog)
    personas = catalog.personas.values()
    if invocation.options.json:
        invocation.print_json({"chosen": chosen, "personas": [persona.model_dump(mode="json") for persona in personas]})
        return
    rows = [(f"{one.id}{' *' * (one.id == chosen)}", ", ".join(one.nicknames), one.description) for one in personas]
    invocation.print_table(["persona", "nicknames", "what it does"], rows)


@app.command()
def show(context: typer.Context, name: Annotated[str | None, typer.Argument()] = None) -> None:
    """Show a persona, or else the chosen one."""
    invocation: Invocation = context.obj
    catalog = invocation.router.catalog
    name = name or _chosen(invocation, catalog)
    facts: Json = _find(name, catalog).model_dump(mode="json", exclude_defaults=True) if name else {"id": AUTO}
    if invocation.options.json:
        invocation.print_json(facts)
        return
    facts |= facts.pop("voice", {})
    if "bare_words" in facts:
        facts["bare_words"] = facts["bare_words"]["call"]
    if "briefing" in facts:
        facts["briefing"] = [read["call"] for read in facts["briefing"]]
    invocation.print_table(["", ""], [(key, ", ".join(v) if isinstance(v, list) else v) for key, v in facts.items()])


@app.command()
def use(
    context: typer.Context,
    name: Name,
    project: Annotated[bool, typer.Option("--project", help="Only in this project.")] = False,
) -> None:
    """Choose a persona, in every terminal. `auto` lets each capability's domain pick one."""
    invocation: Invocation = context.obj
    terminal, catalog = invocation.terminal, invocation.router.catalog
    persona = None if name == AUTO else _find(name, catalog)
    chosen = persona.id if persona else AUTO
    invocation.router.runtime.services.preferences.choose_persona(chosen, catalog.project, only_here=project)
    if invocation.options.json:
        invocation.print_json({"chosen": chosen})
    elif persona and persona.voice.greeting and terminal.screen.stderr_tty:
        terminal.say(terminal.paint(f"{persona.name or persona.id}: {persona.voice.greeting}", "magenta"))
    else:
        terminal.say(f"persona: {terminal.paint(chosen)}")
    if persona and terminal.screen.stderr_tty and not (invocation.options.json or persona.quiet):
        _brief(invocation, persona, catalog)
    if persona and terminal.screen.stderr_tty and not invocation.options.json:
        way_back = "/persona off" if invocation.router.session else f"router personas use {AUTO}"
        terminal.say(terminal.paint(f"in {'this project' if project else 'every terminal'}, until `{way_back}`", "dim"))


def _brief(invocation: Invocation, persona: Persona, catalog: Catalog) -> None:
    """A read that would ask, can't run here or fails is left out."""
    terminal = invocation.terminal
    router = invocation.router.on(Capture(terminal))
    for read in persona.briefing if ("personas", persona.id) not in catalog.unapproved else ():
        try:
            plan = router.plan_call(read.call, read.parameters, is_explicit=False)
        except RouterError:
            continue
        if plan.status == Status.READY and plan.effect == Effect.SAFE:
            result = router.run(plan, capture=True)
            lines = [line.expandtabs() for line in result.output.splitlines() if line.strip() and result.success]
            more = [f"and {len(lines) - BRIEFING_LINES} more"] if len(lines) > BRIEFING_LINES else []
            for line in (*lines[:BRIEFING_LINES], *more):
                terminal.say(terminal.paint(f"  {shortened(terminal.quote(line), terminal.screen.width - 3)}", "dim"))


def _chosen(invocation: Invocation, catalog: Catalog) -> str | None:
    chosen = invocation.router.runtime.services.preferences.persona(catalog.project)
    return chosen if chosen in catalog.personas else None


def _find(name: str, catalog: Catalog) -> Persona:
    return catalog.personas[catalog.persona_named(name)]
