"""Signing in to a server. Tokens are kept in a file that only the user can read."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import anyio
from mcp.client.oauth import (
    AuthorizationHandler,
    FileOAuthStore,
    OAuthApp,
    OAuthError,
    PreRegistrationRequiredError,
    RegisteredClient,
    ServerSettings,
    UserAuth,
    authorize_in_browser,
)

from router.core.errors import ExitCode, RouterError
from router.core.home import Home
from router.servers.config import Auth, Server
from router.servers.remote import http_client


def stored_auth(home: Home, server: Server) -> UserAuth | None:
    """Sends and renews the tokens of an earlier sign-in. It never opens a browser."""
    has_own = any(name.lower() == "authorization" for name, _ in server.headers)
    return _auth(home, server) if _folder(home, server).exists() and not has_own else None


def login(home: Home, server: Server, open_url: Callable[[str], None], check: Callable[[], None]) -> None:
    """Wait for the user to sign in at the address given to `open_url`. `check` raises to give up."""

    async def show(url: str) -> None:
        open_url(url)
        while True:
            check()
            await anyio.sleep(0.1)

    try:
        anyio.run(_auth(home, server, partial(authorize_in_browser, open_url=show)).authorize)
    except OAuthError as error:
        check()
        needs_client = isinstance(error, PreRegistrationRequiredError)
        raise RouterError(
            server.redact(f"could not sign in to `{server.name}`: {error}"),
            hint="register a client, and set `auth: {client_id: ..., issuer: ...}`" if needs_client else None,
            exit_code=ExitCode.FAILED,
        ) from None


def logout(home: Home, server: Server) -> None:
    if _folder(home, server).exists():
        anyio.run(_auth(home, server).delete_tokens)


def _folder(home: Home, server: Server) -> Path:
    return home.state / "oauth" / hashlib.sha256(str(server.url).encode()).hexdigest()[:32]


def _auth(home: Home, server: Server, handler: AuthorizationHandler | None = None) -> UserAuth:
    url = server.url or ""
    app = OAuthApp(
        "router",
        store=FileOAuthStore(_folder(home, server), encryption_key=None),
        authorization_handler=handler,
        server_settings={url: _settings(server.name, server.auth)} if server.auth else None,
        http_client_factory=partial(http_client, server),
    )
    return app.auth(url, user_id="local")


def _settings(name: str, auth: Auth) -> ServerSettings:
    client = None
    if auth.client_id:
        if not auth.issuer:
            raise RouterError(f"server `{name}` has a `client_id` but no `issuer`", hint="add it under `auth:`")
        client = RegisteredClient(issuer=auth.issuer, client_id=auth.client_id, client_secret=auth.client_secret)
    return ServerSettings(
        client=client,
        issuer=auth.issuer,
        scopes=auth.scopes or None,
        redirect_uri=auth.redirect_uri,
        allow_fixed_redirect_uri=auth.redirect_uri is not None,
    )
