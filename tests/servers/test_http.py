import threading

import httpx2
import pytest
from harness import eventually
from mcp_support.web import Provider, serving, shop
from starlette.responses import Response

from router.servers import oauth
from router.servers.errors import Cancelled, Lost, NotStarted


def stock(pool, server):
    return pool.call(server, "stock_level", {"product": "tea"}).content[0]["text"]


def older(app):
    """The app as it would be without the newest protocol."""

    async def wrapped(scope, receive, send):
        is_newest = (b"mcp-protocol-version", b"2026-07-28") in scope.get("headers", ())
        await (Response(status_code=400) if is_newest else app)(scope, receive, send)

    return wrapped


APPS = {
    "newest": lambda server: server.streamable_http_app(),
    "older": lambda server: older(server.streamable_http_app()),
    "sse": lambda server: server.sse_app(sse_path="/mcp"),
}


@pytest.mark.parametrize("kind", APPS)
def test_calls_questions_progress_and_cancellation(pool, resolved, kind):
    remote, cancelled, seen = shop(), threading.Event(), []
    with serving(lambda _: APPS[kind](remote)) as url:
        server = resolved({"url": f"{url}/mcp"})
        assert stock(pool, server) == "7 tea"
        assert len(pool.call(server, "bulk", {}).content[0]["text"]) == 2_000_000
        greeting = pool.call(server, "greet", {}, on_elicit=lambda _: {"action": "accept", "content": {"name": "Ada"}})
        assert greeting.content[0]["text"] == "hello Ada"
        with pytest.raises(Cancelled):
            pool.call(server, "wait", {}, cancelled=cancelled, on_progress=lambda *n: (seen.append(n), cancelled.set()))
        assert seen == [(1, 2, "halfway")]
        eventually(lambda: remote.events)
        pool.close()


def test_the_newest_protocol_announces_new_tools_by_subscription(pool, resolved):
    with serving(lambda _: shop().streamable_http_app()) as url:
        server = resolved({"url": f"{url}/mcp"})
        pool.tools(server)
        eventually(lambda: pool.call(server, "grow", {}) and "grown" in pool.tools(server))
        pool.close()


@pytest.mark.parametrize("kind", APPS)
def test_a_restarted_server_is_reconnected_and_a_stopped_one_was_never_called(pool, resolved, kind):
    with serving(lambda _: APPS[kind](shop())) as url:
        server = resolved({"url": f"{url}/mcp"})
        assert stock(pool, server) == "7 tea"
    eventually(lambda: kind != "sse" or pool.health(server).state == "idle")
    with serving(lambda _: APPS[kind](shop()), int(url.rpartition(":")[2])):
        assert stock(pool, server) == "7 tea"
    eventually(lambda: kind != "sse" or pool.health(server).state == "idle")
    with pytest.raises(NotStarted, match="could not connect"):
        stock(pool, server)


def test_a_gateway_error_leaves_the_outcome_open(pool, resolved):
    app = shop().streamable_http_app()

    async def gateway(scope, receive, send):
        is_call = (b"mcp-method", b"tools/call") in scope.get("headers", ())
        await (Response(status_code=504) if is_call else app)(scope, receive, send)

    with serving(lambda _: gateway) as url:
        with pytest.raises(Lost, match="504"):
            stock(pool, resolved({"url": f"{url}/mcp"}))
        pool.close()


def test_bearer_tokens_and_headers(pool, resolved):
    provider = Provider()
    token = provider.issue("someone").access_token
    with serving(provider.app) as url:
        for entry in ({"auth": {"token": "${T}"}}, {"headers": {"authorization": "Bearer ${env:T}"}}):
            assert stock(pool, resolved({"url": f"{url}/mcp", **entry}, T=token)) == "7 tea"
        with pytest.raises(NotStarted, match="refused the credentials"):
            stock(pool, resolved({"url": f"{url}/mcp", "auth": {"token": "wrong"}}))
        pool.close()


def test_signing_in_renewing_and_being_signed_out(pool, pool_home, resolved):
    provider = Provider()

    def browse(address):
        options = {"follow_redirects": True, "trust_env": False}
        threading.Thread(target=httpx2.get, args=[address], kwargs=options).start()

    with serving(provider.app) as url:
        server = resolved({"url": f"{url}/mcp", "headers": {"X-Team": "blue"}})
        with pytest.raises(NotStarted, match="needs you to sign in"):
            stock(pool, server)
        oauth.login(pool_home, server, browse, lambda: None)
        pool.restart(server)
        assert stock(pool, server) == "7 tea"
        stored = list((pool_home.state / "oauth").rglob("*"))
        assert stored
        assert not any(path.stat().st_mode & 0o077 for path in stored)

        provider.access.clear()
        assert stock(pool, server) == "7 tea"

        provider.access.clear()
        provider.refresh.clear()
        with pytest.raises(NotStarted, match="needs you to sign in"):
            stock(pool, server)
        pool.close()
