"""What the specification allows a server, however seldom one does it."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import httpx2
import pytest
from harness import DEADLINE, Box, eventually, finish
from mcp.shared.auth import OAuthClientInformationFull
from mcp_support import configure, faulty
from mcp_support.web import Provider, serving, shop
from starlette.responses import JSONResponse, Response

from router.core.errors import RouterError
from router.servers import oauth

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


def fields(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


SCHEMAS = {
    "one_of": {
        "type": "object",
        "oneOf": [fields("by", "id", by={"const": "id"}, id=NUMBER), fields("by", by={"const": "name"}, name=TEXT)],
    },
    "any_of": fields(id=NUMBER, name=TEXT) | {"anyOf": [{"required": ["id"]}, {"required": ["name"]}]},
    "shared": fields("team", team=TEXT) | {"oneOf": [fields("id", id=NUMBER), fields("name", name=TEXT)]},
    "numbers": {"type": "object", "additionalProperties": NUMBER},
    "anything": {"type": "object", "additionalProperties": True},
    "from_php": {"type": "object", "properties": [], "required": None},
    "nullable": fields("to", to={"type": ["string", "null"]}, due={"anyOf": [NUMBER, {"type": "null"}]}, note=TEXT),
    "options": fields("options", options=fields(depth=NUMBER)),
}


def with_tools(box, schemas, *faults):
    listed = [{"name": name, "inputSchema": schema} for name, schema in schemas.items()]
    (box.home / "tools.json").write_text(json.dumps(listed))
    return configure(box, odd=faulty(f"tools={box.home / 'tools.json'}", *faults))


def sent(box, tool, *values):
    done = box.run("call", f"odd.{tool}", *values, "--yes")
    return json.loads(done.stdout) if done.returncode == 0 else done.stderr


@pytest.mark.parametrize(
    ("tool", "values", "arguments"),
    [
        ("one_of", ["by=id", "id=3"], {"by": "id", "id": 3}),
        ("one_of", ["by=name", "name=3"], {"by": "name", "name": "3"}),
        ("any_of", ["name=x"], {"name": "x"}),
        ("shared", ["team=a", "id=1"], {"team": "a", "id": 1}),
        ("numbers", ["a=1", "a2=2"], {"a": 1, "a2": 2}),
        ("anything", ['{"a": {"b": [1]}, "c": true, "d": "x"}'], {"a": {"b": [1]}, "c": True, "d": "x"}),
        ("from_php", [], {}),
        ("nullable", ['{"to": null, "note": null}'], {"to": None}),
        ("nullable", ["to=null", "due=null"], {"to": "null", "due": None}),
        ("options", [], {"options": {}}),
        ("options", ['options={"depth": 2}'], {"options": {"depth": 2}}),
    ],
)
def test_any_valid_schema_can_be_called(bare, tool, values, arguments):
    assert sent(with_tools(bare, SCHEMAS), tool, *values) == arguments


def test_what_a_schema_demands_is_still_demanded(bare):
    with_tools(bare, SCHEMAS)
    assert [bare.plan("call", f"odd.{tool}")["status"] for tool in ("nullable", "one_of")] == ["incomplete"] * 2
    assert "`a` must be a whole number" in sent(bare, "numbers", "a=x")
    assert "has no parameter `a`" in sent(bare, "from_php", "a=x")


def test_an_empty_cursor_leads_to_another_page(pool, resolved):
    assert "echo" in pool.tools(resolved(faulty("blank")))


def test_an_unknown_tool_is_listed_again(bare):
    assert sent(with_tools(bare, {"old": fields()}), "old") == {}
    assert sent(with_tools(bare, {"old": fields(), "new": fields()}), "new") == {}


def test_a_list_past_its_time_is_listed_again(bare):
    faults = ("modern", "ttl=1")
    assert sent(with_tools(bare, {"tool": fields()}, *faults), "tool") == {}
    with_tools(bare, {"tool": fields(depth=NUMBER)}, *faults)
    eventually(lambda: sent(bare, "tool", "depth=1") == {"depth": 1})
    with_tools(bare, {"water_plants": fields()}, *faults)
    eventually(lambda: [one["capability"] for one in bare.plan("water_plants")["steps"]] == ["odd.water_plants"])


@pytest.mark.parametrize(
    ("result", "printed"),
    [
        ({"structuredContent": {"n": 1}}, '{\n  "n": 1\n}\n'),
        (
            {"content": [{"type": "text", "text": "Partial!"}], "structuredContent": {"n": 1}},
            'Partial!\n{\n  "n": 1\n}\n',
        ),
    ],
)
def test_all_of_a_result_is_shown(bare, result, printed):
    configure(bare, odd=faulty())
    assert bare.run("call", "odd.reply", json.dumps({"result": result}), "--yes").stdout == printed


def test_choices_are_shown_and_taken_by_their_titles(bare):
    titled = [{"const": "c1", "title": "Red"}, {"const": "c2", "title": "Deep blue"}]
    form = {
        "colour": {"type": "string", "oneOf": titled, "default": "c1"},
        "others": {"type": "array", "items": {"anyOf": titled}},
        "size": {"type": "string", "enum": ["s", "l"], "enumNames": ["Small", "Large"]},
    }
    configure(bare, odd=faulty(env={"FORM": json.dumps({"properties": form})}))
    child = bare.spawn("call", "odd.ask", "--yes")
    for shown, typed in [
        ("colour (Red, Deep blue; optional) [Red]: ", "deep blue"),
        ("others (Red, Deep blue; optional): ", "red, c2"),
        ("size (Small, Large; optional): ", "Large"),
    ]:
        child.expect_exact(shown)
        child.sendline(typed)
    assert finish(child) == 0
    assert json.loads(child.before.splitlines()[-1])["content"] == {"colour": "c2", "others": ["c1", "c2"], "size": "l"}


SCOPE = {"WWW-Authenticate": 'Bearer error="insufficient_scope", scope="files:write"'}


@pytest.mark.parametrize("method", [b"tools/call", None], ids=["calling", "connecting"])
@pytest.mark.parametrize(
    ("status", "headers", "message", "hint"),
    [
        (429, {"Retry-After": "30"}, "has had too many requests (HTTP 429)", "try again in 30 s"),
        (403, {}, "denied access (HTTP 403)", "run `router mcp login test`"),
        (
            403,
            SCOPE,
            "denied access (HTTP 403): it needs the scope `files:write`",
            "add that to its `auth: {scopes: [...]}`, and run `router mcp login test`",
        ),
    ],
)
def test_a_refusal_has_its_status_and_the_next_step(pool, resolved, method, status, headers, message, hint):
    app = shop().streamable_http_app()

    async def gateway(scope, receive, send):
        is_refused = scope["type"] == "http" and (method is None or (b"mcp-method", method) in scope["headers"])
        await (Response(status_code=status, headers=headers) if is_refused else app)(scope, receive, send)

    with serving(lambda _: gateway) as url, pytest.raises(RouterError) as raised:
        pool.call(resolved({"url": f"{url}/mcp"}), "stock_level", {"product": "tea"})
    assert (raised.value.message, raised.value.hint) == (f"server `test` {message}", hint)


def test_a_client_id_needs_no_issuer_and_the_browser_may_be_elsewhere(pool, pool_home, resolved):
    provider, redirect = Provider(), "http://localhost:7685/callback"
    provider.clients["mine"] = OAuthClientInformationFull(
        client_id="mine", redirect_uris=[redirect], token_endpoint_auth_method="none"
    )

    def visit(address):
        assert parse_qs(urlsplit(address).query)["client_id"] == ["mine"]
        return httpx2.get(address, trust_env=False).headers["Location"]

    with serving(provider.app) as url:
        server = resolved({"url": f"{url}/mcp", "oauth": {"clientId": "mine", "callbackPort": 7685}})
        oauth.login_elsewhere(pool_home, server, visit, lambda: None)
        assert pool.call(server, "stock_level", {"product": "tea"}).text == "7 tea"
        pool.close()


def test_a_client_signs_in_as_itself(pool, pool_home, resolved):
    provider, grants = Provider(), []

    def with_grant(url):
        app = provider.app(url)

        async def routed(scope, receive, send):
            if scope.get("path") != "/token":
                return await app(scope, receive, send)
            grants.extend(parse_qs((await receive())["body"].decode())["grant_type"])
            return await JSONResponse(provider.issue("robot").model_dump(exclude_none=True))(scope, receive, send)

        return routed

    with serving(with_grant) as url:
        auth = {"grant": "client_credentials", "client_id": "robot", "client_secret": "hush"}
        server = resolved({"url": f"{url}/mcp", "auth": auth})
        oauth.login(pool_home, server, pytest.fail, lambda: None)
        assert pool.call(server, "stock_level", {"product": "tea"}).text == "7 tea"
        assert grants == ["client_credentials"]
        pool.close()


def test_a_slow_call_to_the_git_server_holds_up_no_other_repository(repo, tmp_path):
    other = Box(repo.home, tmp_path / "other", repo.env["HOME"]).make_repository()
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\ntouch begun\nuntil [ -e open ]; do sleep 0.05; done\n", True)
    repo.write("README.md", "more\n")
    repo.git("add", "--all")
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(repo.run, "call", "git.git_commit", "message=slow", "--yes")
        try:
            eventually((repo.folder / "begun").exists, DEADLINE)
            [result] = other.json("call", "git.git_status")["results"]
        finally:
            repo.write("open")
    assert (result["route"]["kind"], result["exit_code"], slow.result().returncode) == ("mcp", 0, 0)
