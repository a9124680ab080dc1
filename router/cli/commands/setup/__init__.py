"""`router setup`."""

from enum import StrEnum
from typing import Annotated, Literal

import typer

from router.cli.commands.setup import model, servers, shell
from router.cli.commands.setup.wizard import Wizard
from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError
from router.store.preferences import AUTO

app = typer.Typer(add_completion=False)


def _persona(wizard: Wizard) -> None:
    router = wizard.invocation.router
    catalog, preferences = router.catalog, router.runtime.services.preferences
    chosen, name = preferences.persona(catalog.project) or AUTO, wizard.given.get("persona")
    if name is None and wizard.terminal.screen.can_ask and not wizard.invocation.options.yes:
        manners = [one for one in catalog.personas.values() if one.explain or one.quiet or one.confirm]
        options = {AUTO: "Each capability's domain picks one"} | {one.id: one.description for one in manners}
        for title, about in options.items():
            wizard.note(f"{title:<12}{about}")
        while (name := wizard.ask(f"Which one? [{chosen}] ")) and name.casefold() not in (AUTO, *catalog.nicknames):
            wizard.note(f"there is no persona `{name}`")
    if name:
        chosen = AUTO if name.casefold() == AUTO else catalog.persona_named(name)
        preferences.choose_persona(chosen, catalog.project)
    wizard.done(chosen)


STEPS = {
    "servers": servers.servers,
    "browser": servers.browser,
    "shell": shell.shell,
    "model": model.model,
    "persona": _persona,
}
"""In order. Each takes a `Wizard`, and asks before it changes a file."""
Step = StrEnum("Step", list(STEPS))  # type: ignore[misc]


@app.command()
def setup(
    context: typer.Context,
    steps: Annotated[list[Step] | None, typer.Argument(metavar="[STEP]...", help=", ".join(STEPS))] = None,
    shell: Annotated[Literal["bash", "zsh", "fish"] | None, typer.Option(help="Set this shell up, unasked.")] = None,
    persona: Annotated[str | None, typer.Option(metavar="NAME", help="Choose this persona, unasked.")] = None,
) -> int:
    """Set the router up, asking before each file is changed. It is safe to run again.

    Unattended, --yes takes the default of each question. Without it, only what an option names is changed.
    """
    invocation: Invocation = context.obj
    terminal, failed = invocation.terminal, []
    wizard = Wizard(invocation, {name: value for name, value in (("shell", shell), ("persona", persona)) if value})
    if persona and persona != "auto":
        invocation.router.catalog.persona_named(persona)
    asked = {*(steps or ()), *wizard.given}
    chosen = [name for name in STEPS if name in asked or not asked or (invocation.options.yes and not steps)]
    for name in chosen:
        terminal.say(terminal.paint(name.capitalize(), "bold"))
        try:
            STEPS[name](wizard)
        except (RouterError, PermissionError) as error:
            failed.append(name)
            terminal.report(
                error if isinstance(error, RouterError) else RouterError(f"{error.filename} can't be written")
            )
    if wizard.was_unanswered:
        terminal.say("\nThere was nobody to ask. `router setup --yes` says yes to these.")
    elif len(chosen) == len(STEPS):
        terminal.say(
            f"\nTry {terminal.paint('router what changed', 'cyan')}, or {terminal.paint('router', 'cyan')} on its own."
        )
    if invocation.options.json:
        invocation.print_json({"steps": chosen, "failed": failed})
    return ExitCode.FAILED if failed else ExitCode.OK
