"""`router completion`."""

from typing import Annotated, Literal

import typer

from router.cli.completion.integration import script
from router.cli.invocation import Invocation

app = typer.Typer(add_completion=False)


@app.command()
def completion(
    context: typer.Context, shell: Annotated[Literal["bash", "zsh", "fish"], typer.Argument(metavar="SHELL")]
) -> None:
    """Print the integration for bash, zsh or fish: completion, and keys that route the line as typed.

    Save it to a file and source that from the shell's startup file, so that opening a terminal starts no Python.
    `router setup` offers to do both.
    """
    invocation: Invocation = context.obj
    invocation.terminal.out(script(shell))
