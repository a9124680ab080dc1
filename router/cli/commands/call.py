"""`router call`."""

from typing import Annotated

import typer

from router.cli import requests
from router.cli.invocation import Invocation
from router.cli.values import Output, Values, read_values, with_output
from router.execution.consent import Consent
from router.planning.tool_lookup import server_of

app = typer.Typer(add_completion=False)


@app.command()
def call(
    context: typer.Context,
    capability: Annotated[str, typer.Argument(metavar="ID")],
    values: Values = None,
    output: Output = None,
) -> int:
    """Run a capability, or an MCP tool as server.tool, by its id.

    A value is typed by its parameter, and may be JSON. Repeat a name to make a list. One JSON object
    can stand for all the values, and `-` reads it from standard input.
    """
    invocation: Invocation = context.obj
    parameters, scope = read_values(values, invocation.terminal), with_output(invocation.router.scope(), output)
    # A project's new server must be approved before it can be asked what tools it has.
    is_unknown = capability not in scope.catalog.capabilities
    if is_unknown and not invocation.options.dry_run and (server := server_of(capability, scope)):
        Consent(invocation.terminal, invocation.options.yes).approve_definitions(scope, [("mcpServers", server)])
    status = requests.answer(invocation, invocation.router.plan_call(capability, parameters, scope=scope))
    if scope.output and not (status or invocation.options.dry_run or scope.output.exists()):
        invocation.terminal.warn(f"no file came back, so {output} was not written; `>` saves what is printed")
    return status
