"""`router serve --vcp-node`: keeps a connection to a hub, and answers its calls."""

import json
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlsplit

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import ClientConnection, connect

from router.core.errors import ExitCode, RouterError
from router.core.terminal import Capture, LocalTerminal, Terminal
from router.core.types import Json
from router.core.web import is_loopback
from router.engine import Router
from router.vcp.files import REQUEST_FILE
from router.vcp.hub_client import MAX_MESSAGE, NODE_CHANNEL, decode_frame, encode_frame
from router.vcp.node_tools import NodeTools
from router.vcp.results import OUTBOX

MAX_CALLS = 16
LONGEST_WAIT = 30
POLL_SECONDS = 0.2


def hub_address(url: str) -> str:
    """The hub's URL, without any channel and key that were pasted with it. A remote host defaults to TLS."""
    with suppress(ValueError):
        parts = urlsplit(url if "://" in url else f"{'ws' if is_loopback(f'//{url}') else 'wss'}://{url}")
        scheme = {"http": "ws", "https": "wss"}.get(parts.scheme, parts.scheme)
        if scheme in ("ws", "wss") and parts.hostname and parts.port != 0 and "@" not in parts.netloc:
            path = parts.path.partition("/VCP_Key=")[0].rstrip("/").removesuffix(f"/{NODE_CHANNEL}")
            return f"{scheme}://{parts.netloc}{path}"
    raise RouterError("`--vcp-node` needs the hub's address", hint="write it like ws://127.0.0.1:6005")


def serve_node(router: Router, terminal: Terminal, address: str, key: str, node: NodeTools) -> None:
    """Connects again whenever the hub goes away."""
    url, is_local = f"{address}/{NODE_CHANNEL}/VCP_Key={quote(key, safe='')}", is_loopback(address)
    if address.startswith("ws:") and not is_local:
        terminal.warn("the key and all messages cross the network unencrypted")
    was_connected, failures = False, 0
    with TemporaryDirectory(prefix="router-node-") as outbox:
        router.env = {**router.env, OUTBOX: outbox}
        while True:
            try:
                with connect(url, proxy=None if is_local else True, max_size=MAX_MESSAGE, close_timeout=1) as socket:
                    was_connected, failures = True, 0
                    _HubConnection(socket, node, terminal, Path(outbox)).serve()
            except (OSError, ConnectionClosed, InvalidHandshake) as error:
                if isinstance(error, InvalidHandshake) and not was_connected:
                    hint = "check the address, and that the key is the hub's"
                    raise RouterError(
                        f"{address} turned this node away", hint=hint, exit_code=ExitCode.REFUSED
                    ) from None
                if not failures:
                    cause = getattr(error, "strerror", None) or "the connection ended"
                    terminal.say(terminal.paint(f"waiting for the hub at {address}: {cause.lower()}"))
            time.sleep(min(POLL_SECONDS * 2 ** min(failures, 10), LONGEST_WAIT))
            failures += 1


class _HubConnection:
    def __init__(self, socket: ClientConnection, node: NodeTools, terminal: Terminal, outbox: Path) -> None:
        self._socket, self._node, self._terminal, self._outbox = socket, node, terminal, outbox
        self._calls: dict[str, Capture] = {}

    def serve(self) -> None:
        node, features = self._node, {"cancelTool": True, "attachedFiles": True}
        self._send("register_tools", serverName=node.name, tools=node.manifests(), capabilities=features)
        offered = [*(one.id for one in node.tools.values()), *(f"the files in {folder}" for folder in node.shared)]
        self._note(f"connected as {node.name}, offering {', '.join(offered)}")
        try:
            while True:
                with suppress(TimeoutError):
                    self._handle(*decode_frame(self._socket.recv(POLL_SECONDS)))
                self._forward_late_results()
        finally:
            for call in list(self._calls.values()):
                call.interrupt()

    def _handle(self, kind: str, data: Json) -> None:
        number = str(data.get("requestId"))
        if kind == "register_ack":
            for reason in data.get("skipped") or ():
                self._terminal.warn(f"the hub skipped a tool: {reason}")
        elif kind == "cancel_tool" and (call := self._calls.get(number)):
            call.interrupt()
        elif kind == "execute_tool" and len(self._calls) >= MAX_CALLS:
            self._send("tool_result", requestId=number, status="error", error=f"{MAX_CALLS} calls are running already")
        elif kind == "execute_tool" and number not in self._calls:
            self._calls[number] = Capture(LocalTerminal())
            threading.Thread(target=self._answer, args=[number, data], daemon=True).start()

    def _answer(self, number: str, request: Json) -> None:
        tool, outcome = str(request.get("toolName")), "done"
        with suppress(ConnectionClosed):
            try:
                result = self._result(tool, request, self._calls[number])
                self._send("tool_result", requestId=number, status="success", result=result)
            except (Exception, KeyboardInterrupt) as error:  # whatever it is, the hub is waiting
                outcome = str(error) or "interrupted"
                self._send("tool_result", requestId=number, status="error", error=outcome[: MAX_MESSAGE // 8])
            finally:
                del self._calls[number]
                self._note(f"{tool}: {outcome.splitlines()[0]}")

    def _result(self, tool: str, request: Json, terminal: Capture) -> object:
        arguments = request.get("toolArgs") or {}
        if not isinstance(arguments, dict):
            raise RouterError("`toolArgs` must be an object")
        if tool == REQUEST_FILE:
            return self._node.read_file(str(arguments.get("fileUrl")))
        return self._node.run(tool, arguments, request.get("files") or {}, terminal)

    def _forward_late_results(self) -> None:
        for path in self._outbox.glob("[!.]*.json"):
            body = json.loads(path.read_bytes())
            body["pluginName"] = self._node.tool_name(body["pluginName"])
            self._send("plugin_callback_forward", callbackData=body)
            path.unlink()

    def _send(self, kind: str, **data: object) -> None:
        self._socket.send(encode_frame(kind, data))

    def _note(self, text: str) -> None:
        self._terminal.say(self._terminal.paint(text))
