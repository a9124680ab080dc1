"""The server that a command names."""

from typing import Annotated

import typer

from router.cli.invocation import Invocation
from router.core.errors import RouterError, closest
from router.execution.consent import Consent
from router.planning.scope import Scope
from router.servers.config import Server

Name = Annotated[str, typer.Argument(help="The server's name.")]


def configured(name: str, scope: Scope) -> Server:
    catalog = scope.catalog
    if error := catalog.broken.get(("mcpServers", name)):
        raise error
    if name not in catalog.servers:
        inert = "this project's servers are off until `router trust`" if catalog.is_inert else None
        hint = closest(name, catalog.servers) or inert or "`router mcp list` shows them all"
        raise RouterError(f"there is no server `{name}`", hint=hint)
    return scope.server(name)


def approved(name: str, scope: Scope, invocation: Invocation) -> Server:
    """For a command that starts it. A project's server that is new or changed is shown first."""
    server = configured(name, scope)
    Consent(invocation.terminal, invocation.options.yes).approve_definitions(scope, [("mcpServers", name)])
    return server
