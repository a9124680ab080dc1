"""`router undo`."""

from typing import Annotated

import typer

from router.catalog.layers import BUILTIN
from router.cli import requests
from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError
from router.store.history.log import timestamp
from router.tools.output import moment
from router.tools.undo.journal import Journal, drop

CAPABILITY = "router.undo"

app = typer.Typer(add_completion=False)


@app.command()
def undo(
    context: typer.Context,
    list_: Annotated[bool, typer.Option("--list", help="Show the changes that are on record, the last first.")] = False,
    skip: Annotated[bool, typer.Option("--skip", help="Leave the last change as it is, and forget it.")] = False,
) -> int:
    """Take back the last change that was made from this terminal. Say it again to go further back."""
    invocation: Invocation = context.obj
    conversation, terminal = invocation.router.conversation, invocation.terminal
    if not (list_ or skip):
        catalog = invocation.router.catalog
        if not (catalog.settings.builtin or CAPABILITY in catalog.capabilities):
            hint = f"copy it from {BUILTIN / 'capabilities/router.yaml'} into a map of yours"
            raise RouterError(f"`{CAPABILITY}` is left out by `builtin: false`", hint=hint, exit_code=ExitCode.REFUSED)
        return requests.answer(invocation, invocation.router.plan_call(CAPABILITY))
    changes = list(Journal(conversation.folder).changes()) if conversation else []
    if list_ and invocation.options.json:
        for _, one in changes:
            facts = {"capability": one.capability, "started": timestamp(one.started), "cwd": one.cwd}
            invocation.print_json(facts | {"can_be_undone": one.obstacle is None})
    elif not changes:
        raise RouterError("there is nothing to undo", exit_code=ExitCode.REFUSED)
    elif list_:
        rows = [
            (moment(one.started), one.capability, "yes" if one.obstacle is None else "no", one.cwd)
            for _, one in changes
        ]
        invocation.print_table(["when", "change", "can be undone", "folder"], rows)
    elif not invocation.options.dry_run:
        folder, last = changes[0]
        if last.obstacle is None:
            invocation.confirm_loss(f"Forget how to undo {terminal.paint(last.capability, 'bold')}, with its copies?")
        drop(folder)
        next_up = f"; the next undo takes back {changes[1][1].capability}" if changes[1:] else ""
        terminal.say(terminal.paint(f"{last.capability} stays as it is{next_up}"))
    return ExitCode.OK
