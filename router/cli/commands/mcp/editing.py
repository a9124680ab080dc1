"""`router mcp add` and `remove`."""

import os
import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import typer

from router.catalog.layers import PROJECT_FOLDER, config_path
from router.catalog.server_entries import check_entry, remove_entry, save_entry
from router.cli.commands.mcp.lookup import Name, approved, configured
from router.cli.invocation import Invocation
from router.core.context import Context
from router.core.errors import RouterError, Unanswered
from router.core.text import counted, shortened
from router.core.types import Json
from router.planning.tool_marks import is_undecided, marked_reads, record
from router.servers.credentials import without_secrets
from router.servers.errors import NotStarted

Project = Annotated[bool, typer.Option("--project", help="Write to this project's .router/config.yaml.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a server of the same name.")]


def add(
    context: typer.Context,
    name: Name,
    target: Annotated[list[str], typer.Argument(metavar="URL | -- COMMAND [ARGUMENT]...")],
    env: Annotated[list[str] | None, typer.Option("--env", metavar="NAME=VALUE", help="May be repeated.")] = None,
    header: Annotated[list[str] | None, typer.Option("--header", metavar="'NAME: VALUE'", help="Likewise.")] = None,
    transport: Annotated[Literal["stdio", "http", "sse"] | None, typer.Option("--transport")] = None,
    cwd: Annotated[str | None, typer.Option("--cwd", metavar="DIR", help="Where the command runs.")] = None,
    roots: Annotated[list[str] | None, typer.Option("--root", metavar="DIR", help="A folder to work in.")] = None,
    project: Project = False,
    force: Force = False,
) -> None:
    """Add a server, and connect to it.

    Write a secret as '${VARIABLE}', in single quotes, to keep it out of the file.
    """
    invocation: Invocation = context.obj
    scope = invocation.router.scope()
    check_name(name)
    root = scope.catalog.project if project else None
    entry = target_entry(target, cwd, scope.context, root) | {"type": transport}
    entry["roots"] = tuple(_root(one, scope.context, root) for one in roots or ())
    entry |= {"env": _pairs(env, "=", "--env"), "headers": _pairs(header, ":", "--header")}
    add_server(invocation, name, entry, project=project, force=force)


def check_name(name: str) -> None:
    if not re.fullmatch(r"\w[\w-]*", name):
        raise RouterError(f"`{name}` can't name a server", hint="give one word first, as in `router mcp add NAME ...`")


def add_server(invocation: Invocation, name: str, entry: Json, *, project: bool = False, force: bool = False) -> None:
    scope, terminal = invocation.router.scope(), invocation.terminal
    entry, variables = {key: value for key, value in entry.items() if value}, list[str]()
    check_entry(name, entry)
    if project:
        entry, variables = without_secrets(name, entry, only_evident=True)
    path = config_path(scope.catalog.project / PROJECT_FOLDER if project else scope.services.home.config)
    if not save_entry(path, name, entry, replace=force):
        raise RouterError(f"there is a server `{name}` in {path} already", hint="add `--force` to replace it")
    terminal.say(f"added {terminal.paint(name, 'bold')} to {terminal.paint(path)}")
    tell_variables(invocation, {name: variables})
    count = _connect(name, invocation, in_project=project)
    if invocation.options.json:
        invocation.print_json({"added": name, "file": str(path), "tools": count})


def target_entry(words: list[str], cwd: str | None, context: Context, root: Path | None) -> Json:
    """The settings for a URL or a command line. `root` is the project whose file they are for."""
    if re.match("https?://", words[0], re.IGNORECASE):
        if len(words) > 1:
            raise RouterError(f"`{words[1]}` can't follow a URL", hint="see `router mcp add --help`")
        return {"url": words[0]}
    if words[0].startswith("-"):
        raise RouterError(f"unknown option `{words[0]}`", hint="see `router mcp add --help`")
    if len(words) == 1 and not os.path.exists(context.cwd / words[0]):
        try:
            words = shlex.split(words[0]) or words
        except ValueError as error:
            raise RouterError(f"the command can't be split into words: {str(error).lower()}") from None
    # A server starts in the user's home or the project's root, where a relative path would mean something else.
    paths = [word.rpartition("=")[2] for word in words["/" not in words[0] :]]
    if cwd is None and any(path and not os.path.isabs(path) and os.path.exists(context.cwd / path) for path in paths):
        cwd = "."
    if cwd is not None and not cwd.startswith(("~", "$")):
        cwd = os.path.relpath(context.cwd / cwd, root) if root else os.path.normpath(context.cwd / cwd)
    return {"command": words[0], "args": tuple(words[1:]), "cwd": None if cwd == "." else cwd}


def _root(given: str, context: Context, project: Path | None) -> str:
    if given.startswith(("~", "$")):
        return given
    if not (folder := context.cwd / given).is_dir():
        raise RouterError(f"there is no folder `{given}`")
    return f"${{workspaceFolder}}/{os.path.relpath(folder, project)}" if project else os.path.normpath(folder)


def _pairs(given: list[str] | None, separator: str, option: str) -> dict[str, str]:
    pairs = [text.partition(separator) for text in given or ()]
    if not all(name.strip() and found for name, found, _ in pairs):
        raise RouterError(f"`{option}` takes NAME{separator}VALUE")
    return {name.strip(): value.strip() if separator == ":" else value for name, _, value in pairs}


def tell_variables(invocation: Invocation, variables: Mapping[str, list[str]]) -> None:
    for name, needed in variables.items():
        if needed:
            names = invocation.terminal.paint(", ".join(needed), "bold")
            invocation.terminal.say(
                f"a project's file takes no secret, so set {names} for {invocation.terminal.paint(name)}"
            )


def _connect(name: str, invocation: Invocation, *, in_project: bool) -> int | None:
    """The entry stays even if this fails: the server may only lack a sign-in or a variable."""
    scope, terminal = invocation.router.scope(), invocation.terminal
    if in_project and scope.catalog.is_inert:
        terminal.say("it is off until you run `router trust` here")
        return None
    try:
        server = approved(name, scope, invocation)
        tools = scope.services.pool.restart(server, cancelled=terminal.cancelled)
    except (NotStarted, Unanswered) as error:
        terminal.report(error, "warning")
        return None
    how = "answer to sentences" if server.config.expose else "answer to `router call`"
    terminal.say(f"{counted(len(tools), 'tool')} now {how}: see `router mcp tools {name}`")
    if is_undecided(name, scope) and (reads := marked_reads(server.config, tools)):
        facts = (
            f"It marks {counted(len(reads), 'tool')} as read-only: {terminal.paint(shortened(', '.join(reads), 200))}."
        )
        if (answer := ask_to_trust_marks(invocation, facts)) is not None:
            record(name, scope, is_believed=answer)
    return len(tools)


def remove(context: typer.Context, name: Name) -> None:
    """Remove a server, and sign out of it. A built-in one is disabled."""
    invocation: Invocation = context.obj
    scope, terminal = invocation.router.scope(), invocation.terminal
    origin, home = scope.catalog.origins.get(("mcpServers", name)), scope.services.home
    # A project that isn't trusted has no origins, and its file can be edited all the same.
    path = origin.where.path if origin and origin.where else config_path(scope.catalog.project / PROJECT_FOLDER)
    if origin and origin.layer == "builtin":
        path, verb = config_path(home.config), "disabled"
        save_entry(path, name, {"disabled": True}, replace=True)
    elif path.suffix == ".json":
        raise RouterError(f"`{name}` comes from {path}, which other programs read too", hint="remove it there")
    elif path.exists() and remove_entry(path, name):
        verb = "removed"
    else:
        configured(name, scope)
        raise RouterError(f"`{name}` is not in {path}")
    scope.services.pool.stop(name)
    if name in scope.catalog.servers and (server := scope.server(name)).url:
        from router.servers.oauth import logout

        logout(home, server)
    terminal.say(f"{verb} {terminal.paint(name, 'bold')}, in {terminal.paint(path)}")
    if invocation.options.json:
        invocation.print_json({verb: name, "file": str(path)})


def ask_to_trust_marks(invocation: Invocation, facts: str) -> bool | None:
    """Whether the user trusts a server's read-only marks. None if they aren't asked, as with `--yes`."""
    terminal, options = invocation.terminal, invocation.options
    if not terminal.screen.can_ask or options.yes or options.json or options.dry_run:
        return None
    return terminal.confirm(f"{facts} Run those without asking?", default=False) == "yes"
