"""Serves over streamable HTTP: on loopback, to no web page, and only to holders of the token."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn
from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from router.core.home import write_private
from router.core.web import bears, listen

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")


def stored_token(path: Path) -> str:
    """Made once, so that clients keep working after a restart. Delete the file to change it."""
    if not (path.exists() and path.read_text().strip()):
        write_private(path, f"{secrets.token_urlsafe(32)}\n".encode())
    return path.read_text().strip()


def serve_http(server: MCPServer, port: int, token: str, names: Sequence[str], on_ready: Callable[[str], None]) -> None:
    """`names` are those under which a reverse proxy offers it."""
    security = TransportSecuritySettings(
        allowed_hosts=[form for name in (*LOOPBACK, *names) for form in (name, f"{name}:*")],
        allowed_origins=[f"http://{name}:*" for name in LOOPBACK],
    )
    app = _guarded(server.streamable_http_app(transport_security=security), token)
    with listen(LOOPBACK[0], port) as listener:
        on_ready(f"http://{LOOPBACK[0]}:{listener.getsockname()[1]}/mcp")
        uvicorn.Server(uvicorn.Config(app, log_level="critical", timeout_graceful_shutdown=1, ws="none")).run(
            [listener]
        )


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not bears(Headers(scope=scope).get("authorization", ""), token):
            refusal = JSONResponse({"error": "invalid_token"}, 401, {"WWW-Authenticate": "Bearer"})
            return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guard
