"""`router call`."""

import json
from typing import Annotated, Any

import typer

from router.cli import requests
from router.cli.invocation import Invocation
from router.core.errors import RouterError
from router.execution.consent import Consent
from router.planning.tool_lookup import server_of

app = typer.Typer(add_completion=False)


@app.command()
def call(
    context: typer.Context,
    capability: Annotated[str, typer.Argument(metavar="ID")],
    values: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
) -> int:
    """Run a capability, or an MCP tool as server.tool, by its id.

    A value is typed by its parameter, and may be JSON. Repeat a name to make a list. One JSON object
    can stand for all the values.
    """
    invocation: Invocation = context.obj
    parameters, scope = _parameters(values or []), invocation.router.scope()
    # A project's new server must be approved before it can be asked what tools it has.
    is_unknown = capability not in scope.catalog.capabilities
    if is_unknown and not invocation.options.dry_run and (server := server_of(capability, scope)):
        Consent(invocation.terminal, invocation.options.yes).approve_definitions(scope, [("mcpServers", server)])
    return requests.answer(invocation, invocation.router.plan_call(capability, parameters, scope=scope))


def _parameters(words: list[str]) -> dict[str, Any]:
    if len(words) == 1 and words[0].lstrip().startswith("{"):
        try:
            return dict(json.loads(words[0]))
        except (ValueError, RecursionError) as error:
            raise RouterError(f"the values are not valid JSON: {error}", hint="or give each as NAME=VALUE") from None
    given: dict[str, list[str]] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not (name and equals):
            raise RouterError(f"`{word}` is not NAME=VALUE", hint='quote a value with spaces: message="fix login"')
        given.setdefault(name, []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in given.items()}
