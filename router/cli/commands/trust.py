"""`router trust`."""

from typing import Annotated

import typer

from router.catalog.layers import Site
from router.cli.invocation import Invocation
from router.core.context import Context
from router.execution.consent import change_lines

app = typer.Typer(add_completion=False)


@app.command()
def trust(
    context: typer.Context,
    revoke: Annotated[bool, typer.Option("--revoke", help="Withdraw trust from this project.")] = False,
) -> None:
    """Let this project's definitions and code run, as they are now."""
    invocation: Invocation = context.obj
    terminal, router = invocation.terminal, invocation.router
    here, store = Context(router.cwd, router.env), router.runtime.services.trust
    site = Site.of(here, router.runtime.home)
    if revoke:
        store.revoke(site.project)
        store.revoke(here.code_root)
        terminal.say(f"{terminal.paint(site.project)} is no longer trusted")
        return
    catalog = router.runtime.loader.as_if_trusted(site)
    for change in catalog.unapproved.values():
        terminal.say("\n".join(change_lines(change, terminal)))
    for problem in catalog.problems:
        terminal.report(problem, "warning")
    store.trust(site.project, {"/".join(key): text for key, text in catalog.fingerprints.items()})
    store.allow_code(here.code_root)
    terminal.say(f"{terminal.paint(site.project)} is trusted")
