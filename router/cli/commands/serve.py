"""`router serve`."""

import os
import signal
from collections.abc import Mapping
from importlib.util import find_spec
from typing import Annotated
from urllib.parse import unquote

import typer

from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError, install_hint

TOKEN_VARIABLE = "ROUTER_SERVE_TOKEN"
KEY_VARIABLE = "ROUTER_VCP_KEY"
DEFAULT_PORT = 7683
HUB_PORT = 6005
OPTIONS = {
    "--http": ("--allow-host", "--port"),
    "--vcp": ("--host", "--port"),
    "--vcp-node": ("--offer", "--share", "--name"),
}

app = typer.Typer(add_completion=False)


@app.command()
def serve(
    context: typer.Context,
    http: Annotated[bool, typer.Option("--http", help="Listen on loopback, in place of standard input.")] = False,
    port: Annotated[int | None, typer.Option("--port", min=0, max=65535, help="0 takes any free port.")] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option("--allow-host", metavar="NAME", help="The name of a reverse proxy in front.")
    ] = None,
    vcp: Annotated[bool, typer.Option("--vcp", help="Be a VCP hub, whose nodes' tools become capabilities.")] = False,
    host: Annotated[str | None, typer.Option("--host", help="The hub's address. The default is loopback.")] = None,
    vcp_node: Annotated[str | None, typer.Option("--vcp-node", metavar="URL", help="Be a node of this hub.")] = None,
    offer: Annotated[
        list[str] | None, typer.Option("--offer", metavar="ID", help="A capability, or a glob, that the hub may run.")
    ] = None,
    share: Annotated[
        list[str] | None, typer.Option("--share", metavar="DIR", help="A folder whose files the hub may have.")
    ] = None,
    name: Annotated[str | None, typer.Option("--name", help="The node's name. The default is the machine's.")] = None,
) -> None:
    """Offer the router to an agent, as an MCP server with three tools: search, plan and run.

    It works in the current folder. Over HTTP, clients send the token in ROUTER_SERVE_TOKEN, or else a stored one.
    With --vcp or --vcp-node it speaks VCP instead, and needs the key in ROUTER_VCP_KEY.
    """
    invocation: Invocation = context.obj
    if invocation.router.session:
        raise RouterError("the server can't run within the interactive shell", hint="run `router serve` outside it")
    invocation.need_own_process()
    invocation.router.conversation = None
    if invocation.options.yes:
        hint = "run a capability on a terminal, and answer `always`"
        raise RouterError("`--yes` can't be given to an agent", hint=hint)
    mode = "--vcp-node" if vcp_node is not None else "--vcp" if vcp else "--http"
    given = {"--http": http, "--allow-host": allow_host, "--vcp": vcp, "--host": host, "--port": port is not None}
    _check_options(mode, given | {"--offer": offer, "--share": share, "--name": name})
    if vcp_node is not None:
        _as_node(invocation, vcp_node, name, offer or [], share or [])
    elif vcp:
        _as_hub(invocation, host or "127.0.0.1", HUB_PORT if port is None else port)
    elif http or port is not None or allow_host:
        _over_http(invocation, DEFAULT_PORT if port is None else port, allow_host or [])
    else:
        _over_stdio(invocation)


def _over_stdio(invocation: Invocation) -> None:
    from router.serve.server import make_server

    if invocation.terminal.screen.stdin_tty:
        invocation.terminal.say("waiting for an MCP client on standard input; `--http` listens on a port")
    make_server(invocation.router).run()


def _over_http(invocation: Invocation, port: int, names: list[str]) -> None:
    from router.serve.server import make_server, serve_http, stored_token

    router, terminal = invocation.router, invocation.terminal
    path, given = router.runtime.home.state / "serve-token", router.env.get(TOKEN_VARIABLE, "").strip()
    router.env = {name: value for name, value in router.env.items() if name != TOKEN_VARIABLE}

    def announce(url: str) -> None:
        terminal.say(f"serving {terminal.paint(router.cwd)} at {terminal.paint(url, 'cyan')}")
        terminal.say(f"the bearer token is in {TOKEN_VARIABLE if given else terminal.paint(path)}")

    serve_http(make_server(router), port, given or stored_token(path), names, announce)


def _check_options(mode: str, given: Mapping[str, object]) -> None:
    for option in (option for option, value in given.items() if value and option not in (mode, *OPTIONS[mode])):
        modes = " or ".join(f"`{other}`" for other, own in OPTIONS.items() if option in own)
        fault = f"goes only with {modes}" if modes else f"can't be given with `{mode}`"
        raise RouterError(f"`{option}` {fault}", hint="see `router serve --help`")


def _as_hub(invocation: Invocation, host: str, port: int) -> None:
    key = _vcp_key(invocation)
    from router.vcp.hub.server import serve_hub

    serve_hub(invocation.router, invocation.terminal, host, port, key)


def _as_node(invocation: Invocation, url: str, name: str | None, offered: list[str], shared: list[str]) -> None:
    key = _vcp_key(invocation, unquote(url.partition("/VCP_Key=")[2]))
    from router.vcp.node import hub_address, serve_node
    from router.vcp.node_tools import NodeTools

    address = hub_address(url)
    if not (offered or shared):
        raise RouterError("this node would offer nothing", hint="add `--offer ID`, or `--share DIR`")
    tools = NodeTools(invocation.router, name or os.uname().nodename.partition(".")[0], offered, shared)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    serve_node(invocation.router, invocation.terminal, address, key, tools)


def _vcp_key(invocation: Invocation, given: str = "") -> str:
    """The key, which is also taken out of the environment that steps get."""
    router = invocation.router
    if not find_spec("websockets"):
        raise RouterError("hubs and nodes need the `vcp` extra", hint=install_hint("vcp"), exit_code=ExitCode.REFUSED)
    if not (key := given or router.env.get(KEY_VARIABLE, "").strip()):
        hint = f"export {KEY_VARIABLE}, with the same long random text for a hub and its nodes"
        raise RouterError("there is no key", hint=hint)
    router.env = {name: value for name, value in router.env.items() if name != KEY_VARIABLE}
    return key
