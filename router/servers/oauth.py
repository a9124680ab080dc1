"""Signing in to a server. Tokens are kept in a file that only the user can read."""

import hashlib
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

import anyio
from mcp.client.oauth import (
    AuthorizationHandler,
    Challenge,
    FileOAuthStore,
    OAuthApp,
    OAuthError,
    PreRegistrationRequiredError,
    RegisteredClient,
    ServerSettings,
    UserAuth,
    authorize_in_browser,
    client_credentials,
)

from router.core.errors import ExitCode, RouterError
from router.core.home import Home, write_private
from router.servers.config import Auth, Server
from router.servers.remote import http_client

PASTED_REDIRECT = "http://127.0.0.1:7684/{issuer_hash}/callback"


def stored_auth(home: Home, server: Server) -> UserAuth | None:
    """Sends and renews the tokens of an earlier sign-in. It never opens a browser."""
    has_own = any(name.lower() == "authorization" for name, _ in server.headers)
    is_ready = _folder(home, server).exists() or bool(server.auth and server.auth.grant and server.auth.issuer)
    return _auth(home, server) if is_ready and not has_own else None


def login(home: Home, server: Server, open_url: Callable[[str], None], check: Callable[[], None]) -> None:
    """Wait for the user to sign in at the address given to `open_url`. `check` raises to give up."""

    async def show(url: str) -> None:
        open_url(url)
        while True:
            check()
            await anyio.sleep(0.1)

    _sign_in(home, server, partial(authorize_in_browser, open_url=show), check)


def login_elsewhere(home: Home, server: Server, visit: Callable[[str], str], check: Callable[[], None]) -> None:
    """For a browser on another machine. `visit` takes the address to open, and returns the one that it led to."""

    async def by_hand(auth: UserAuth, challenge: Challenge | None = None) -> None:
        session, redirect = secrets.token_hex(16), (await auth.get_settings()).redirect_uri or PASTED_REDIRECT
        request = await auth.start_authorization(challenge, session_id=session, redirect_uri=redirect)
        await auth.finish_authorization(visit(request.url), session_id=session)

    _sign_in(home, server, by_hand, check)


def _sign_in(home: Home, server: Server, handler: AuthorizationHandler, check: Callable[[], None]) -> None:
    try:
        if server.auth and server.auth.client_id and not _issuer(home, server):
            # Found once and kept, so that the server can't later send the client's secret to another provider.
            found = anyio.run(_auth(home, server).discover).authorization_server.issuer
            write_private(_folder(home, server) / "issuer", str(found).encode())
        auth = _auth(home, server, handler)
        anyio.run(auth.get_access_token if server.auth and server.auth.grant else auth.authorize)
    except OAuthError as error:
        check()
        needs_client = isinstance(error, PreRegistrationRequiredError)
        raise RouterError(
            server.redact(f"could not sign in to `{server.name}`: {error}"),
            hint="register a client, and set `auth: {client_id: ...}`" if needs_client else None,
            exit_code=ExitCode.FAILED,
        ) from None


def logout(home: Home, server: Server) -> None:
    if _folder(home, server).exists():
        anyio.run(_auth(home, server).delete_tokens)
        (_folder(home, server) / "issuer").unlink(missing_ok=True)


def _folder(home: Home, server: Server) -> Path:
    return home.state / "oauth" / hashlib.sha256(str(server.url).encode()).hexdigest()[:32]


def _issuer(home: Home, server: Server) -> str | None:
    if server.auth and server.auth.issuer:
        return server.auth.issuer
    kept = _folder(home, server) / "issuer"
    return kept.read_text() if kept.exists() else None


def _auth(home: Home, server: Server, handler: AuthorizationHandler | None = None) -> UserAuth:
    url = server.url or ""
    app = OAuthApp(
        "router",
        store=FileOAuthStore(_folder(home, server), encryption_key=None),
        authorization_handler=handler,
        server_settings={url: _settings(server.name, server.auth, _issuer(home, server))} if server.auth else None,
        http_client_factory=partial(http_client, server),
    )
    return app.auth(url, user_id="local")


def _settings(name: str, auth: Auth, issuer: str | None) -> ServerSettings:
    if auth.grant and not (auth.client_id and auth.client_secret):
        raise RouterError(f"the `grant` of server `{name}` needs a `client_id` and a `client_secret`")
    client = None
    if auth.client_id and issuer:
        client = RegisteredClient(issuer=issuer, client_id=auth.client_id, client_secret=auth.client_secret)
    grant = client_credentials if auth.grant and client else None
    try:
        return ServerSettings(
            client=client,
            issuer=auth.issuer,
            grant=grant,
            scopes=auth.scopes if grant else auth.scopes or None,
            redirect_uri=auth.redirect_uri,
            allow_fixed_redirect_uri=auth.redirect_uri is not None,
        )
    except ValueError as error:
        raise RouterError(f"the `auth` of server `{name}` is not valid: {error}") from None
