"""`router serve`."""

from typing import Annotated

import typer

from router.cli.invocation import Invocation
from router.core.errors import RouterError

TOKEN_VARIABLE = "ROUTER_SERVE_TOKEN"
DEFAULT_PORT = 7683

app = typer.Typer(add_completion=False)


@app.command()
def serve(
    context: typer.Context,
    http: Annotated[bool, typer.Option("--http", help="Listen on loopback, in place of standard input.")] = False,
    port: Annotated[int | None, typer.Option("--port", min=0, max=65535, help="0 takes any free port.")] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option("--allow-host", metavar="NAME", help="The name of a reverse proxy in front.")
    ] = None,
) -> None:
    """Offer the router to an agent, as an MCP server with three tools: search, plan and run.

    It works in the current folder. Over HTTP, clients send the token in ROUTER_SERVE_TOKEN, or else a stored one.
    """
    invocation: Invocation = context.obj
    if invocation.router.session:
        raise RouterError("the server can't run within the interactive shell", hint="run `router serve` outside it")
    invocation.need_own_process()
    if invocation.options.yes:
        hint = "run a capability on a terminal, and answer `always`"
        raise RouterError("`--yes` can't be given to an agent", hint=hint)
    if http or port is not None or allow_host:
        _over_http(invocation, DEFAULT_PORT if port is None else port, allow_host or [])
    else:
        _over_stdio(invocation)


def _over_stdio(invocation: Invocation) -> None:
    from router.serve.server import make_server

    if invocation.terminal.screen.stdin_tty:
        invocation.terminal.say("waiting for an MCP client on standard input; `--http` listens on a port")
    make_server(invocation.router).run()


def _over_http(invocation: Invocation, port: int, names: list[str]) -> None:
    from router.serve.http import serve_http, stored_token
    from router.serve.server import make_server

    router, terminal = invocation.router, invocation.terminal
    path, given = router.runtime.home.state / "serve-token", router.env.get(TOKEN_VARIABLE, "").strip()
    router.env = {name: value for name, value in router.env.items() if name != TOKEN_VARIABLE}

    def announce(url: str) -> None:
        terminal.say(f"serving {terminal.paint(router.cwd)} at {terminal.paint(url, 'cyan')}")
        terminal.say(f"the bearer token is in {TOKEN_VARIABLE if given else terminal.paint(path)}")

    serve_http(make_server(router), port, given or stored_token(path), names, announce)
