"""`router capabilities`."""

import typer

from router.cli.invocation import Invocation

app = typer.Typer(add_completion=False, help="What can be asked here.")


@app.callback()
def _group() -> None: ...


@app.command("list")
def list_capabilities(context: typer.Context) -> None:
    """List the capabilities."""
    invocation: Invocation = context.obj
    capabilities = sorted(invocation.router.catalog.capabilities.values(), key=lambda one: one.id)
    rows = [(one.id, one.effect.value, one.description.strip().partition("\n")[0]) for one in capabilities]
    columns = ["id", "effect", "description"]
    if invocation.options.json:
        invocation.print_json({"capabilities": [dict(zip(columns, row, strict=True)) for row in rows]})
    else:
        invocation.print_table(columns, rows)
