"""`router trust`."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

import typer

from router.catalog.catalog import Catalog
from router.catalog.layers import Site
from router.cli.invocation import Invocation
from router.core.context import Context
from router.core.errors import RouterError, closest
from router.core.types import Json
from router.execution.consent import change_lines
from router.planning.approvals import present_tasks

app = typer.Typer(add_completion=False, help="A project's definitions are off until you trust it.")


@app.command()
def grant(
    context: typer.Context,
    revoke: Annotated[bool, typer.Option("--revoke", help="The same as `router trust revoke`.")] = False,
) -> None:
    """Let this project's definitions and code run, as they are now. This is what `router trust` does."""
    if revoke:
        return revoke_trust(context)
    invocation: Invocation = context.obj
    terminal, store = invocation.terminal, invocation.router.runtime.services.trust
    here, site = _place(invocation)
    catalog = invocation.router.runtime.loader.as_if_trusted(site)
    for change in catalog.unapproved.values():
        terminal.say("\n".join(change_lines(change, terminal)))
    for problem in catalog.problems:
        terminal.report(problem, "warning")
    store.trust(site.project, {"/".join(key): text for key, text in catalog.fingerprints.items()})
    store.allow_code(here.code_root, present_tasks(here, catalog))
    terminal.say(f"{terminal.paint(site.project)} is trusted")
    if invocation.options.json:
        approved = [change.name for change in catalog.unapproved.values()]
        invocation.print_json({"project": str(site.project), "trusted": True, "approved": approved})
    return None


@app.command("status", hidden=True)
@app.command()
def show(context: typer.Context) -> None:
    """Show what trusting this project would allow, or what has changed since. Nothing is run or recorded."""
    invocation: Invocation = context.obj
    terminal, store = invocation.terminal, invocation.router.runtime.services.trust
    here, site = _place(invocation)
    catalog = invocation.router.runtime.loader.as_if_trusted(site)
    approved = store.approved(site.project)
    definitions = list(_definitions(catalog, approved or {}))
    runs_code = store.allows_code(here.code_root)
    if invocation.options.json:
        facts = {"project": str(site.project), "trusted": approved is not None, "code": runs_code}
        invocation.print_json(facts | {"definitions": definitions})
        return
    state = "is not trusted" if approved is None else "is trusted"
    lines = [f"{terminal.paint(site.project, 'bold', 1)} {state}"]
    lines.append("its own code, such as its tests, " + ("may run" if runs_code else "asks before it first runs"))
    settled = [one for one in definitions if one["state"] in ("approved", "removed")]
    lines += [terminal.paint(f"{one['name']} is {one['state']}", "dim", 1) for one in settled]
    lines += [line for change in catalog.unapproved.values() for line in change_lines(change, terminal, 1)]
    terminal.out("\n".join(lines))
    for problem in catalog.problems:
        terminal.report(problem, "warning")


@app.command("list")
def list_trusted(context: typer.Context) -> None:
    """List the folders that you trust."""
    invocation: Invocation = context.obj
    store = invocation.router.runtime.services.trust
    projects, code = store.projects, store.code_folders
    folders: list[Json] = [
        {"folder": one, "definitions": one in projects, "code": one in code, "exists": os.path.isdir(one)}
        | ({} if store.holds(Path(one)) or not os.path.isdir(one) else {"replaced": True})
        for one in sorted({*projects, *code})
    ]
    if invocation.options.json:
        invocation.print_json({"folders": folders})
    elif folders:
        allowed = [" and ".join(key for key in ("definitions", "code") if one[key]) for one in folders]
        gone, other = " (the folder is gone)", " (it may be another repository now, so it asks again)"
        notes = [gone if not one["exists"] else other if one.get("replaced") else "" for one in folders]
        rows = [(one["folder"], what + note) for one, what, note in zip(folders, allowed, notes, strict=True)]
        invocation.print_table(["folder", "what may run"], rows)
    else:
        invocation.terminal.say("no folder is trusted")


@app.command("revoke")
def revoke_trust(
    context: typer.Context,
    folder: Annotated[str | None, typer.Argument(help="The default is this project.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every folder.")] = False,
) -> None:
    """Withdraw trust. The project's definitions are off from the next request."""
    invocation: Invocation = context.obj
    terminal, store = invocation.terminal, invocation.router.runtime.services.trust
    known = {*store.projects, *store.code_folders}
    path = Path(os.path.realpath(invocation.router.cwd / os.path.expanduser(folder or ".")))
    here, site = _place(invocation, path)
    meant = {str(site.project), str(here.code_root)} if path.is_dir() else {str(path)}
    revoked = sorted(known if everything else known & meant)
    if folder and not revoked:
        hint = closest(str(path), known) or "`router trust list` shows the folders that are"
        raise RouterError(f"{path} is not trusted", hint=hint)
    for one in revoked:
        store.revoke(Path(one))
        terminal.say(f"{terminal.paint(one)} is no longer trusted")
    if not revoked:
        terminal.say("no folder is trusted" if everything else f"{terminal.paint(site.project)} was not trusted")
    if invocation.options.json:
        invocation.print_json({"revoked": revoked})


def _place(invocation: Invocation, folder: Path | None = None) -> tuple[Context, Site]:
    router = invocation.router
    here = Context(folder or router.cwd, router.env)
    return here, Site.of(here, router.runtime.home)


def _definitions(catalog: Catalog, approved: Mapping[str, str]) -> Iterator[Json]:
    current = {"/".join(key): text for key, text in catalog.fingerprints.items()}
    for name in {**current, **approved}:
        now, before = current.get(name), approved.get(name)
        state = "approved" if now == before else "new" if before is None else "removed" if now is None else "changed"
        yield {"name": name, "state": state, "fingerprint": now, "approved": before}
