"""`router mcp import`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from router.catalog.layers import PROJECT_FOLDER, config_path
from router.catalog.server_entries import change_entry, check_entry, differences, save_entry, stored_entry
from router.cli.commands.mcp.editing import Force, Project, ask_to_trust_marks, tell_variables
from router.cli.invocation import Invocation
from router.core.context import Context
from router.core.errors import ExitCode, RouterError, closest
from router.core.terminal import Terminal
from router.core.types import Json
from router.planning.tool_marks import SETTING
from router.servers.clients import FILES, ClientFile, client_files, own_settings, read_servers
from router.servers.credentials import without_secrets

Source = Annotated[
    str | None, typer.Argument(metavar="[CLIENT | FILE]", help=f"{', '.join(FILES)}. The default is all.")
]


@dataclass(frozen=True)
class _Found:
    name: str
    source: ClientFile
    entry: Json
    problem: str | None = None


def import_servers(
    context: typer.Context,
    source: Source = None,
    only: Annotated[list[str] | None, typer.Option("--only", metavar="NAME", help="May be repeated.")] = None,
    project: Project = False,
    force: Force = False,
) -> int:
    """Copy servers from another client's configuration. Nothing is started.

    What comes with a project goes to that project's file, without its secrets, and waits for `router trust`.
    """
    return copy_servers(context.obj, source, only, project=project, force=force)


def copy_servers(
    invocation: Invocation, source: str | None, only: list[str] | None, *, project: bool = False, force: bool = False
) -> int:
    scope, terminal = invocation.router.scope(), invocation.terminal
    found = [one for one in _find(source, scope.context, terminal) if not only or one.name in map(_one_word, only)]
    if not found:
        hint = "name a file, or add one with `router mcp add`"
        raise RouterError("found no servers to import", hint=hint, exit_code=ExitCode.FAILED)
    is_dry_run, variables, saved = invocation.options.dry_run, {}, dict[tuple[Path, str], Json]()
    report = []
    for one in found:
        is_shared = project or one.source.project is not None
        path = config_path(scope.catalog.project / PROJECT_FOLDER if is_shared else scope.services.home.config)
        entry, needed = without_secrets(one.name, one.entry) if is_shared and not one.problem else (one.entry, [])
        problem = one.problem or _clash(path, one.name, entry, saved, force=force)
        if not problem:
            saved[path, one.name], variables[one.name] = entry, needed
            if not is_dry_run:
                save_entry(path, one.name, entry, replace=force)
        report.append(
            {"name": one.name, "from": str(one.source.path), "to": None if problem else str(path), "skipped": problem}
        )
    if invocation.options.json:
        invocation.print_json({"servers": report})
    else:
        rows = [(row["name"], row["from"], row["to"] or f"skipped: {row['skipped']}") for row in report]
        invocation.print_table(["server", "from", "to"], rows)
    tell_variables(invocation, variables)
    facts = "Servers mark some of their tools as read-only."
    if saved and (answer := ask_to_trust_marks(invocation, facts)) is not None:
        for path, name in saved:
            change_entry(path, name, SETTING, answer)
    if is_dry_run:
        terminal.say("this was a dry run, and nothing was written")
    elif any(path.parent != scope.services.home.config for path, _ in saved):
        terminal.say("the project's servers are off until you run `router trust` here")
    return ExitCode.OK if saved or not all(one.problem for one in found) else ExitCode.FAILED


def _clash(path: Path, name: str, entry: Json, saved: Mapping[tuple[Path, str], Json], *, force: bool) -> str | None:
    """Why the entry is skipped, if its name is taken: in the file, or by an earlier entry of this import."""
    other = saved.get((path, name)) or (None if force else stored_entry(path, name))
    if other is None:
        return None
    if not (keys := ", ".join(differences(other, entry))):
        return "it is there already"
    remedy = "import this file with `--force`" if (path, name) in saved else "add `--force`"
    return f"another of that name differs in {keys}; {remedy} to replace it"


def importable(context: Context, terminal: Terminal) -> dict[Path, list[str]]:
    """The names of the servers in each of the user's own files of other clients."""
    names: dict[Path, list[str]] = {}
    for one in _find(None, context, terminal):
        if not (one.problem or one.source.project):
            names.setdefault(one.source.path, []).append(one.name)
    return names


def _find(source: str | None, context: Context, terminal: Terminal) -> Iterator[_Found]:
    for file in _files(source, context):
        try:
            servers = read_servers(file.path, context.cwd, is_users=file.project is None)
        except RouterError as error:
            if source:
                raise
            terminal.report(error, "warning")
            continue
        yield from (_checked(_Found(_one_word(name), file, entry), terminal) for name, entry in servers.items())


def _one_word(name: str) -> str:
    """Other clients allow any name, while here it is the first part of `server.tool`."""
    return re.sub(r"[^\w-]+", "-", name).strip("-") or "server"


def _files(source: str | None, context: Context) -> list[ClientFile]:
    said = (source or "").lower()
    if clients := [client for client in FILES if not source or said in (client, client.partition("-")[0])]:
        return list(dict.fromkeys(file for client in clients for file in client_files(client, context)))
    if not (path := context.cwd / str(source)).is_file():
        hint = closest(said, FILES) or f"the clients are {', '.join(FILES)}"
        raise RouterError(f"`{source}` is neither a client nor a file", hint=hint)
    return [ClientFile(path)]


def _checked(found: _Found, terminal: Terminal) -> _Found:
    entry, dropped = own_settings(found.entry)
    if "settings" in dropped and not (entry.get("command") or entry.get("url")):
        return replace(found, problem="it is an extension of its client, which alone knows how to start it")
    try:
        check_entry(found.name, entry)
    except RouterError as error:
        return replace(found, problem=error.message)
    words = [Path(entry.get("command", "")).name, *entry.get("args", ())]
    if not words[0] and "url" not in entry:
        return replace(found, problem="it has neither a command nor a URL")
    if words[0] == "router" and "serve" in words:
        return replace(found, problem="it is the router itself")
    if dropped:
        terminal.warn(f"`{found.name}`: left out {', '.join(dropped)}, which only its own client knows")
    return replace(
        found, entry={key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
    )
