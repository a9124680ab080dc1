"""`router mcp`."""

import json
import shutil
import sys

import pytest
from mcp_support import configure, faulty
from mcp_support.web import Provider, serving

COMMAND = [faulty()["command"], *faulty()["args"]]
SECRET = "hunter2hunter2"


def test_add_use_inspect_and_remove(bare):
    mine = "# my settings\nbuiltin: false  # for now\nmcpServers: {}\n"
    config = bare.define(mine, "config.yaml")
    shutil.copy(COMMAND[-1], bare.folder / "server.py")
    added = bare.run("mcp", "add", "ops", "--env", f"API_TOKEN={SECRET}", "--", sys.executable, "-IS", "server.py")
    assert "9 tools" in added.stderr
    assert config.stat().st_mode & 0o077 == 0
    assert bare.say("weather forecast for Oslo --yes", cwd="/").stdout == "Oslo\n"

    [facts] = bare.json("mcp")["servers"]
    assert (facts["state"], facts["tools"], facts["call_seconds"] > 0) == ("running", 9, True)
    assert "ops.forecast\twrite\t\tGet the weather forecast for a city" in bare.run("mcp", "tools").stdout
    assert "city\tstring\trequired" in bare.run("mcp", "tools", "ops.forecast").stdout
    assert bare.json("mcp", "restart", "ops")["servers"][0]["pid"] != facts["pid"]
    assert f"process {facts['pid']} ended" in bare.run("mcp", "logs", "ops").stdout
    assert "--force" in bare.run("mcp", "add", "ops", "other").stderr

    assert bare.run("mcp", "remove", "ops").returncode == 0
    assert config.read_text() == mine


def test_a_broken_server_shows_its_last_error_without_its_secret(bare):
    configure(bare, bad=faulty("crash", env={"API_TOKEN": SECRET}), absent={"command": "no-such-program"})
    listed, log = bare.run("mcp", "list").stdout, bare.run("mcp", "logs", "bad").stdout
    assert "was not found" in listed
    assert "bad token ***" in listed
    assert "bad token ***" in log
    assert bare.run("mcp", "restart", "bad").returncode == 126


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["add", "https://example.test/mcp", "x"], "can't name a server"),
        (["add", "x", "--evn", "A=1", "prog"], "unknown option `--evn`"),
        (["add", "x", "--env", "A", "prog"], "takes NAME=VALUE"),
        (["remove", "nobody"], "there is no server `nobody`"),
        (["import", "curser"], "the closest is `cursor`"),
    ],
)
def test_misuse_changes_nothing(bare, words, complaint):
    done = bare.run("mcp", *words)
    assert (done.returncode, complaint in done.stderr) == (2, True)
    assert (bare.home / "config.yaml").read_text() == "builtin: false\n"


def test_import_keeps_a_projects_servers_in_the_project_and_its_secrets_out(bare, tmp_path, journal):
    own = {"mine": faulty(env={"TOKEN": SECRET}), "self": {"command": "router", "args": ["serve"]}, "odd": {"args": 1}}
    (tmp_path / ".claude.json").write_text(json.dumps({"mcpServers": own}))
    bare.write(".cursor/mcp.json", json.dumps({"mcpServers": {"theirs": faulty(env=journal.env | {"GH_PAT": SECRET})}}))
    bare.env["HOME"] = str(tmp_path)
    done = bare.run("mcp", "import", "--json")
    assert [row["name"] for row in json.loads(done.stdout)["servers"] if row["to"]] == ["mine", "theirs"]
    assert "set GH_PAT for theirs" in done.stderr
    assert SECRET not in done.stdout + done.stderr + (bare.folder / ".router/config.yaml").read_text()
    assert [(one["name"], one["tools"]) for one in bare.json("mcp", "list")["servers"]] == [("mine", 9)]
    assert journal.pids == []
    assert all(row["skipped"] for row in bare.json("mcp", "import")["servers"])
    bare.run("trust")
    assert bare.run("call", "theirs.echo", "text=hi", "--yes", env={"GH_PAT": SECRET}).stdout == "hi\n"


def test_signing_in_with_a_browser_and_out_again(bare):
    visit = "import sys, urllib.request as u; u.build_opener(u.ProxyHandler({})).open(sys.argv[1])"
    browser = bare.write("browser", f"#!{sys.executable}\n{visit}\n", executable=True)
    with serving(Provider().app) as url:
        assert "router mcp login shop" in bare.run("mcp", "add", "shop", f"{url}/mcp").stderr
        assert "signed in" in bare.run("mcp", "login", "shop", env={"BROWSER": str(browser)}).stderr
        assert bare.run('stock level of the product "tea"', "--yes").stdout == "7 tea\n"
        bare.run("mcp", "logout", "shop")
        done = bare.run("call", "shop.stock_level", "product=tea", "--yes")
        assert (done.returncode, "needs you to sign in" in done.stderr) == (126, True)


def test_an_imported_name_becomes_one_word_and_a_call_takes_a_json_object(bare):
    theirs = bare.write("theirs.json", json.dumps({"mcpServers": {"io.acme/My Tools": faulty()}}))
    bare.run("mcp", "import", str(theirs), "--only", "io.acme/My Tools")
    assert bare.run("call", "io-acme-My-Tools.echo", '{"text": "a=b"}', "--yes").stdout == "a=b\n"
    assert "not valid JSON" in bare.run("call", "io-acme-My-Tools.echo", "{text: a}").stderr
