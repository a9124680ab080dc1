"""`router mcp login` and `logout`."""

import subprocess
import sys
import threading
from typing import Annotated

import typer

from router.cli.commands.mcp.lookup import Name, approved, configured
from router.cli.invocation import Invocation
from router.core.errors import RouterError, Unanswered
from router.core.text import counted
from router.servers.errors import Cancelled

NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Sign in on another machine, and paste the result.")]


def login(context: typer.Context, name: Name, no_browser: NoBrowser = False) -> None:
    """Sign in to a server with OAuth, in your browser."""
    from router.servers import oauth

    invocation: Invocation = context.obj
    scope, terminal = invocation.router.scope(), invocation.terminal
    server = approved(name, scope, invocation)
    if server.url is None:
        raise RouterError(f"server `{name}` is a local program, and has no sign-in", hint="give it a key under `env`")
    server.check()

    def open_url(url: str) -> None:
        terminal.say(f"sign in at {terminal.paint(url, 'cyan')}")
        # In the request's environment, and in a session of its own, since a browser outlives the request.
        nowhere, command = subprocess.DEVNULL, [sys.executable, "-I", "-m", "webbrowser", url]
        browser = subprocess.Popen(
            command, env=scope.context.env, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
        threading.Thread(target=browser.wait, daemon=True).start()

    def check() -> None:
        if terminal.cancelled.is_set():
            raise Cancelled("the sign-in was interrupted")

    def visit(url: str) -> str:
        terminal.say(f"sign in at {terminal.paint(url, 'cyan')}")
        return (terminal.ask("It ends on a page that doesn't load. Paste that page's address: ") or "").strip()

    if not no_browser:
        oauth.login(scope.services.home, server, open_url, check)
    elif terminal.screen.can_ask:
        oauth.login_elsewhere(scope.services.home, server, visit, check)
    else:
        raise Unanswered("`--no-browser` asks for an address", hint="run it on a terminal")
    count = len(scope.services.pool.restart(server, cancelled=terminal.cancelled))
    terminal.say(f"signed in to {terminal.paint(name, 'bold')}, which has {counted(count, 'tool')}")
    if invocation.options.json:
        invocation.print_json({"signed_in": name, "tools": count})


def logout(context: typer.Context, name: Name) -> None:
    """Forget a server's OAuth tokens."""
    from router.servers import oauth

    invocation: Invocation = context.obj
    scope = invocation.router.scope()
    oauth.logout(scope.services.home, configured(name, scope))
    scope.services.pool.stop(name)
    invocation.terminal.say(f"signed out of {invocation.terminal.paint(name, 'bold')}")
    if invocation.options.json:
        invocation.print_json({"signed_out": name})
