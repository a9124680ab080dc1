"""Servers of the SDK over HTTP, on loopback, in a thread of the test's process."""

import secrets
import socket
import threading
import time
from contextlib import contextmanager
from typing import Annotated

import anyio
import uvicorn
from harness import eventually
from mcp.server import MCPServer
from mcp.server.auth.provider import AccessToken, AuthorizationCode, RefreshToken, construct_redirect_uri
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions
from mcp.server.mcpserver import Context, Elicit, Resolve
from mcp.shared.auth import OAuthToken
from mcp.types import ToolAnnotations
from pydantic import BaseModel


class Guest(BaseModel):
    name: str


def ask_name() -> Elicit[Guest]:
    return Elicit("Your name?", Guest)


def shop(**options):
    server = MCPServer("shop", log_level="CRITICAL", **options)
    server.events = []

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    def stock_level(product: str) -> str:
        """Tell how many units of a product are in stock."""
        return f"7 {product}"

    @server.tool()
    def greet(guest: Annotated[Guest, Resolve(ask_name)]) -> str:
        return f"hello {guest.name}"

    @server.tool()
    def bulk() -> str:
        return "x" * 2_000_000

    @server.tool()
    async def wait(ctx: Context) -> str:
        await ctx.report_progress(1, 2, "halfway")
        try:
            await anyio.sleep(600)
        finally:
            server.events.append("ended")
        return ""

    @server.tool()
    async def grow(ctx: Context) -> str:
        server.add_tool(lambda: "new", name="grown")
        await ctx.notify_tools_changed()
        return ""

    return server


@contextmanager
def serving(make_app, port=0):
    """Yield the address of the app that `make_app` makes for that address."""
    with socket.create_server(("127.0.0.1", port)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = uvicorn.Server(uvicorn.Config(make_app(url), log_config=None, timeout_graceful_shutdown=0, ws="none"))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        eventually(lambda: server.started)
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join(20)


class Provider:
    """An OAuth provider whose user agrees at once."""

    def __init__(self):
        self.clients, self.codes, self.access, self.refresh = {}, {}, {}, {}

    def app(self, url):
        settings = AuthSettings(
            issuer_url=url,
            resource_server_url=f"{url}/mcp",
            validate_token_resource=False,
            client_registration_options=ClientRegistrationOptions(enabled=True),
        )
        return shop(auth=settings, auth_server_provider=self).streamable_http_app()

    def issue(self, client_id):
        access, refresh = secrets.token_hex(), secrets.token_hex()
        self.access[access] = AccessToken(token=access, client_id=client_id, scopes=[])
        self.refresh[refresh] = RefreshToken(token=refresh, client_id=client_id, scopes=[])
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=3600)

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def register_client(self, client):
        self.clients[client.client_id] = client

    async def authorize(self, client, params):
        code, fields = secrets.token_hex(), params.model_dump(exclude={"state", "scopes"})
        self.codes[code] = AuthorizationCode(
            code=code, scopes=[], expires_at=time.time() + 60, client_id=client.client_id, **fields
        )
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client, code):
        return self.codes.pop(code, None)

    async def exchange_authorization_code(self, client, code):
        return self.issue(client.client_id)

    async def load_refresh_token(self, client, token):
        return self.refresh.pop(token, None)

    async def exchange_refresh_token(self, client, token, scopes):
        return self.issue(client.client_id)

    async def load_access_token(self, token):
        return self.access.get(token)
