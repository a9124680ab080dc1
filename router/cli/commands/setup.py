"""`router setup`."""

from enum import StrEnum
from pkgutil import resolve_name
from typing import Annotated, Literal

import typer

from router.cli.invocation import Invocation
from router.cli.setup import STEPS
from router.cli.setup.wizard import Wizard
from router.core.errors import ExitCode, RouterError

app = typer.Typer(add_completion=False)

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
            resolve_name(STEPS[name])(wizard)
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
