"""An imported server means what it meant to its own client."""

import json

import pytest
import yaml
from mcp_support import node_server

URL = "https://example.test/mcp"


@pytest.fixture
def user(bare, tmp_path):
    bare.env = {name: value for name, value in bare.env.items() if name not in ("CODEX_HOME", "CLAUDE_CONFIG_DIR")}
    bare.env["HOME"] = str(tmp_path)
    return bare


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))


def imported(box):
    return yaml.safe_load((box.home / "config.yaml").read_text()).get("mcpServers")


def one(**entry):
    return {"mcpServers": {"s": {"command": "x", **entry}}}


@pytest.mark.parametrize(
    ("name", "content", "settings"),
    [
        (".claude.json", one(timeout=30000), {"timeout": 30}),
        (".cursor/mcp.json", one(timeout=1800, args=["$A", "."]), {"timeout": 1800, "args": ["$A", "."]}),
        (".copilot/mcp-config.json", one(timeout=2500, tools=["a"]), {"timeout": 2.5, "enabled_tools": ["a"]}),
        (".copilot/mcp-config.json", one(type="local", tools=["*"]), {"type": "stdio"}),
        (".copilot/mcp-config.json", one(tools=[]), {"enabled_tools": []}),
        (".gemini/settings.json", one(timeout=30000, env={"K": "$A-${B}"}), {"timeout": 30, "env": {"K": "${A}-${B}"}}),
        (".gemini/settings.json", one() | {"mcp": {"allowed": ["other"]}}, {"disabled": True}),
        (".claude.json", one() | {"projects": {"HERE": {"disabledMcpServers": ["s"]}}}, {"disabled": True}),
        (
            ".claude.json",
            one(args=[".", "--in=./docs", "./server.js"]),
            {"args": ["${workspaceFolder}", "--in=${workspaceFolder}/docs", "./server.js"]},
        ),
        (
            ".claude.json",
            one(oauth={"clientId": "me", "callbackPort": 8080, "scopes": "a b"}),
            {"auth": {"client_id": "me", "redirect_uri": "http://localhost:8080/callback", "scopes": ["a", "b"]}},
        ),
        (".codex/config.toml", '[mcp_servers.s]\ncommand = "x"\nenabled_tools = []\n', {"enabled_tools": []}),
        (
            ".config/zed/settings.json",
            {"context_servers": {"s": {"command": {"path": "x", "args": ["a"]}}}},
            {"args": ["a"]},
        ),
        (
            ".config/opencode/opencode.jsonc",
            {
                "mcp": {
                    "s": {"type": "local", "command": ["x", "a"], "environment": {"K": "{env:A}"}, "timeout": 5000}
                },
                "tools": {"s_drop*": False},
            },
            {
                "type": "stdio",
                "args": ["a"],
                "env": {"K": "${env:A}"},
                "startup_timeout": 5,
                "disabled_tools": ["drop*"],
            },
        ),
    ],
)
def test_settings(user, tmp_path, name, content, settings):
    text = content if isinstance(content, str) else json.dumps(content)
    save(tmp_path / name, text.replace("HERE", str(user.folder)))
    assert user.run("mcp", "import").stderr == ""
    assert imported(user) == {"s": {"command": "x"} | settings}


def test_codex_home_and_remote_entries(user, tmp_path):
    save(tmp_path / "moved/config.toml", f'[mcp_servers.a]\nurl = "{URL}"\n')
    save(tmp_path / ".config/opencode/opencode.json", {"mcp": {"b": {"type": "remote", "url": URL, "oauth": False}}})
    user.run("mcp", "import", env={"CODEX_HOME": str(tmp_path / "moved")})
    assert imported(user) == {"a": {"url": URL}, "b": {"url": URL}}


def test_what_cannot_be_kept_is_named(user, tmp_path):
    save(tmp_path / ".claude.json", one() | {"projects": {"/other": {"disabledMcpServers": ["s"]}}})
    save(tmp_path / ".config/zed/settings.json", {"context_servers": {"e": {"source": "extension", "settings": {}}}})
    done = user.run("mcp", "import")
    assert "left out disabledMcpServers of /other" in done.stderr
    assert "skipped: it is an extension of its client" in done.stdout


def test_a_dry_run_writes_nothing_and_a_namesake_is_compared(user, tmp_path):
    save(tmp_path / ".claude.json", one(args=["a"], timeout=5000))
    [row] = user.json("mcp", "import", "--dry-run")["servers"]
    assert (row["to"], imported(user)) == (str(user.home / "config.yaml"), None)
    user.run("mcp", "import")
    save(tmp_path / ".cursor/mcp.json", one(args=["b"], timeout=5))
    assert [row["skipped"] for row in user.json("mcp", "import")["servers"]] == [
        "it is there already",
        "another of that name differs in args; add `--force` to replace it",
    ]
    user.run("mcp", "import", "cursor", "--force")
    assert imported(user)["s"]["args"] == ["b"]


def test_a_dot_is_the_project_that_one_stands_in(user, tmp_path):
    save(
        tmp_path / ".claude.json", {"mcpServers": {"fs": node_server("mcp-server-filesystem", ".", startup_timeout=60)}}
    )
    user.make_repository().run("mcp", "import")
    assert user.run("call", "fs.list_allowed_directories", "--yes").stdout.splitlines()[1:] == [str(user.folder)]
