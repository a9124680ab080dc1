"""`router daemon`."""

import typer

from router.cli.invocation import Invocation

app = typer.Typer(add_completion=False, help="The resident process keeps the model loaded and MCP servers connected.")


@app.command()
def status(context: typer.Context) -> None:
    """Show whether it is running. It starts with the next request."""
    invocation: Invocation = context.obj
    facts = {"running": True, **invocation.resident.status()} if invocation.resident else {"running": False}
    if invocation.options.json:
        invocation.print_json(facts)
    else:
        details = [f"{name}: {value}" for name, value in facts.items() if name != "running"]
        invocation.terminal.out("\n".join(["running" if facts["running"] else "not running", *details]))


@app.command()
def stop(context: typer.Context) -> None:
    """Stop it and its servers, once the requests under way have finished."""
    invocation: Invocation = context.obj
    if invocation.resident:
        invocation.resident.stop()
    if invocation.options.json:
        invocation.print_json({"running": False})
    else:
        invocation.terminal.say("stopped" if invocation.resident else "not running")
