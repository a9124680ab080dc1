"""The hub's server: it checks each client's key, and answers this machine's own requests."""

import asyncio
import fcntl
import secrets
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.routing import Mount, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from router.core.errors import RouterError
from router.core.home import Home
from router.core.terminal import Terminal
from router.core.types import Json
from router.core.web import bears, is_loopback, listen
from router.engine import Router
from router.vcp import modules
from router.vcp.hub.channels import HANDLERS, serve_peer
from router.vcp.hub.peers import Peer
from router.vcp.hub.plugins import PluginHost
from router.vcp.hub.registry import INFO, LOG, Registry
from router.vcp.hub_client import CHANNEL, MAX_MESSAGE, lock_path, record_path
from router.vcp.manifest import Push

LOCK_TRIES = 10
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve_hub(router: Router, terminal: Terminal, host: str, port: int, key: str) -> None:
    router.scope()  # faulty settings are reported before anything listens
    with _only_hub(router.runtime.home), listen(host, port) as listener:
        port = listener.getsockname()[1]
        hub = _Hub(router, terminal, host, port, key)
        config = uvicorn.Config(hub.app, log_level="critical", timeout_graceful_shutdown=1, ws_max_size=MAX_MESSAGE)
        uvicorn.Server(config).run([listener])


class _Hub:
    def __init__(self, router: Router, terminal: Terminal, host: str, port: int, key: str) -> None:
        self._key, self._token, self._url = key, secrets.token_urlsafe(32), _url(host, port)
        address = {"url": _url(_EVERYWHERE.get(host, host), port), "port": port, "token": self._token}
        self._registry = Registry(router.runtime.home, address, terminal)
        self._plugins = PluginHost(router, self._registry)
        routes = [
            WebSocketRoute("/{channel}/VCP_Key={key:path}", self._socket),
            Mount("/plugins/{name}", self._service),
        ]
        self.app = Starlette(routes=routes, lifespan=self._lifespan)

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        terminal = self._registry.terminal
        await self._plugins.tick()
        watching = asyncio.create_task(self._plugins.watch())
        terminal.say(f"the hub is at {terminal.paint(self._url, 'cyan')}")
        if not is_loopback(self._url):
            terminal.warn("the key and all messages cross the network unencrypted")
        try:
            yield
        finally:
            watching.cancel()
            terminal.interrupt()
            record_path(self._registry.home).unlink(missing_ok=True)
            modules.unload_all()

    async def _socket(self, socket: WebSocket) -> None:
        channel, given = socket.path_params["channel"], socket.path_params["key"]
        wanted = self._token if channel == CHANNEL else self._key
        if not secrets.compare_digest(given.encode(), wanted.encode()) or channel not in (CHANNEL, *HANDLERS):
            return await socket.close()
        await socket.accept()
        peer = Peer(socket, channel)
        try:
            return await (self._serve_request(peer) if channel == CHANNEL else serve_peer(self._registry, peer))
        finally:
            peer.leave()

    async def _service(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not bears(Headers(scope=scope).get("authorization", ""), self._key):
            await JSONResponse({"error": "invalid_key"}, 401, {"WWW-Authenticate": "Bearer"})(scope, receive, send)
        else:
            routes = self._plugins.routes.get(scope["path_params"]["name"])
            await (routes or JSONResponse({"error": "no such service"}, 404))(scope, receive, send)

    async def _serve_request(self, peer: Peer) -> None:
        async def answer(kind: str, data: Json) -> None:
            try:
                peer.send("answer", {"result": await self._result(kind, data)})
            except RouterError as error:
                peer.send("answer", {"error": error.message, "hint": error.hint, "exit_code": error.exit_code})

        if message := await peer.receive():
            work = asyncio.create_task(answer(*message))
            await peer.receive()  # it hangs up when it has the answer, or no longer wants one
            work.cancel()

    async def _result(self, kind: str, data: Json) -> Any:
        registry = self._registry
        match kind:
            case "call":
                return await registry.call(**data)
            case "fetch":
                return await registry.fetch(**data)
            case "invoke":
                return await self._plugins.invoke(**data)
            case "placeholder":
                return registry.placeholders().get(data["name"], "")
            case "push":
                registry.push(Push.model_validate(data["push"]), data["body"])
            case "log":
                registry.broadcast(LOG, "vcp_log", data)
                registry.broadcast(INFO, "tool_result_info", {key: data[key] for key in ("tool_name", "status")})
        return None


@contextmanager
def _only_hub(home: Home) -> Iterator[None]:
    lock_path(home).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with lock_path(home).open("w") as lock:
        for _ in range(LOCK_TRIES):  # a request holds it for a moment, to see whether a hub does
            with suppress(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            time.sleep(0.02)
        else:
            raise RouterError("a hub is running already", hint="stop it, or give this one another ROUTER_HOME")
        record_path(home).unlink(missing_ok=True)
        yield


def _url(host: str, port: int) -> str:
    return f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}"
