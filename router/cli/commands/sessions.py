"""`router sessions`."""

import sys
from textwrap import shorten
from typing import Annotated

import typer

from router.cli import records, transcript
from router.cli.invocation import Invocation
from router.core.errors import RouterError
from router.core.terminal import Process
from router.store.history import Session, Sessions

app = typer.Typer(add_completion=False, help="Each run of the interactive shell is a session.")

Name = Annotated[str, typer.Argument(metavar="SESSION", help="Its name, or the start of its id.")]
NameOrLast = Annotated[str | None, typer.Argument(metavar="[SESSION]", help="The default is the last one used.")]


@app.command("list")
def list_sessions(context: typer.Context) -> None:
    """List the sessions, the last one used first."""
    invocation: Invocation = context.obj
    sessions = Sessions(invocation.router.runtime.history).all()
    if invocation.options.json:
        invocation.print_json({"sessions": [one.to_dict() for one in sessions]})
    elif sessions:
        rows = [
            (one.id, one.name, records.moment(one.last_used), one.turns, shorten(one.first, 60, placeholder="…"))
            for one in sessions
        ]
        invocation.print_table(["id", "name", "last used", "requests", "began with"], rows, wrapped=["began with"])
    else:
        invocation.terminal.say("no sessions")


@app.command()
def resume(context: typer.Context, name: NameOrLast = None) -> int:
    """Open the interactive shell where a session left off."""
    invocation: Invocation = context.obj
    router, terminal, session = invocation.router, invocation.terminal, _session(invocation, name)
    if router.session:
        raise RouterError("the shell is already open", hint="use `/session resume NAME`")
    if not (terminal.screen.stdin_tty and terminal.screen.stdout_tty):
        raise RouterError("the interactive shell needs a terminal", hint="`router sessions export` prints a session")
    transcript.recall(session, terminal)
    argv = [sys.executable, "-E", "-P", "-m", "router", "--session", session.id, *invocation.options.to_argv()]
    return terminal.spawn(Process(argv, router.cwd, router.env)).exit_code


@app.command()
def rename(context: typer.Context, name: Name, new: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Give a session a name."""
    invocation: Invocation = context.obj
    session = _session(invocation, name)
    session.rename(new)
    invocation.terminal.say(f"session {session.id} is now {invocation.terminal.paint(new, 'bold')}")


@app.command()
def delete(context: typer.Context, name: Name) -> None:
    """Delete a session, with its requests in the history."""
    invocation: Invocation = context.obj
    session = _session(invocation, name)
    title = invocation.terminal.paint(session.name or session.id, "bold")
    invocation.confirm_loss(f"Delete session {title}, with its requests?")
    session.delete()
    invocation.terminal.say(f"deleted {title}")


@app.command()
def export(
    context: typer.Context,
    name: NameOrLast = None,
    output: Annotated[str | None, typer.Option("--output", "-o", metavar="FILE", help="Save to a new file.")] = None,
) -> None:
    """Print a session as Markdown, or with --json as JSON."""
    invocation: Invocation = context.obj
    session = _session(invocation, name)
    if output:
        transcript.save(session, output, invocation)
    elif invocation.options.json:
        invocation.print_json(transcript.as_json(session))
    else:
        invocation.terminal.out(transcript.as_markdown(session))


def _session(invocation: Invocation, name: str | None) -> Session:
    history = invocation.router.runtime.history
    found = Sessions(history).named(name)
    return Session(history, found.id, found.cwd, history.file)
