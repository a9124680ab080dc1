import json

import pytest

from router.core.context import Context
from router.core.errors import RouterError
from router.servers.clients import client_files, read_servers
from router.servers.config import ServerConfig, resolve
from router.servers.credentials import without_secrets
from router.servers.errors import NotStarted

SECRET = "s3cr3tS3CR3Tvalue"


@pytest.fixture
def context(tmp_path):
    (tmp_path / "app" / "src").mkdir(parents=True)
    return Context(tmp_path / "app" / "src", {"HOME": str(tmp_path), "KEY": SECRET, "API_KEY": "typed"})


@pytest.mark.parametrize(
    ("written", "filled"),
    [
        ("${KEY}", SECRET),
        ("${env:KEY}", SECRET),
        ("{{ENV_KEY}}", SECRET),
        ("${UNSET:-fallback}", "fallback"),
        ("${input:api-key}", "typed"),
        ("${workspaceFolderBasename}${/}x", "app/x"),
        ("$KEY", "$KEY"),
        ("${file:~/key.txt}", "from a file"),
    ],
)
def test_variables(context, tmp_path, written, filled):
    (tmp_path / "key.txt").write_text("from a file\n")
    assert resolve("s", ServerConfig(command="x", args=[written]), context, tmp_path / "app").argv == ("x", filled)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"command": "sh", "env": {"A": "${UNSET}"}}, "needs the variable UNSET"),
        ({"command": "no-such-program"}, "was not found"),
        ({"command": "sh", "enabled": False}, "is disabled"),
        ({"url": "localhost/mcp"}, "must start with http"),
    ],
)
def test_what_is_amiss_is_known_without_starting(context, entry, reason):
    with pytest.raises(NotStarted, match=reason):
        resolve("s", ServerConfig.model_validate(entry), context).check()


BEARER = {"url": "https://example.test/mcp", "headers": {"Authorization": "Bearer ${env:KEY}"}}
CLIENTS = [
    ("claude-desktop", "Library/Application Support/Claude/claude_desktop_config.json", {"mcpServers": {"s": BEARER}}),
    (
        "claude-code",
        ".claude.json",
        {"mcpServers": {"s": {"command": "x"}}, "projects": {"APP": {"mcpServers": {"s": BEARER}}}},
    ),
    ("cursor", "app/.cursor/mcp.json", {"mcpServers": {"s": BEARER | {"autoApprove": ["x"]}}}),
    ("vscode", "app/.vscode/mcp.json", '// mine\n{"servers": {"s": ' + json.dumps(BEARER | {"type": "http"}) + ",},}"),
    (
        "windsurf",
        ".codeium/windsurf/mcp_config.json",
        {"mcpServers": {"s": {"serverUrl": BEARER["url"], "headers": BEARER["headers"]}}},
    ),
    ("codex", ".codex/config.toml", f'[mcp_servers.s]\nurl = "{BEARER["url"]}"\nbearer_token_env_var = "KEY"\n'),
    ("viber", "app/.viber/config.json", {"mcp": {"servers": [{"name": "s", **BEARER}]}}),
]


@pytest.mark.parametrize(("client", "name", "content"), CLIENTS, ids=[row[0] for row in CLIENTS])
def test_each_clients_file_is_found_and_understood(context, tmp_path, client, name, content):
    (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else json.dumps(content)
    path.write_text("\ufeff" + text.replace("APP", str(tmp_path / "app")))
    [file] = client_files(client, context)
    assert file.project == (tmp_path / "app" if name.startswith("app/") else None)
    server = resolve("s", ServerConfig.model_validate(read_servers(file.path, context.cwd)["s"]), context)
    assert (server.url, dict(server.headers)) == (BEARER["url"], {"Authorization": f"Bearer {SECRET}"})


def test_a_broken_file_is_named(context, tmp_path):
    (tmp_path / "mcp.json").write_text('{\n"servers": {')
    with pytest.raises(RouterError, match=r"mcp\.json: can't be read: line 2"):
        read_servers(tmp_path / "mcp.json", context.cwd)


@pytest.mark.parametrize("secret", [SECRET, "hunter2"])
@pytest.mark.parametrize(
    "entry",
    [
        {"env": {"GH_PAT": "@"}},
        {"env": {"DATABASE_URL": "postgres://me:@@db/app"}},
        {"env": {"ACCESS": "${ACCESS:-@}"}},
        {"headers": {"Authorization": "Bearer @", "X-Team": "@"}},
        {"auth": {"token": "@", "client_secret": "@"}},
        {"args": ["--api-key", "@", "--token=@", "-e", "PASSWORD=@", "--header", "Authorization: Bearer @"]},
        {"args": ["postgres://me:@@db/app", '{"apiKey": "@"}', "serve --token @"]},
        {"url": "https://example.test/mcp?k=@"},
    ],
)
def test_no_secret_is_left_in_a_shared_entry(entry, secret):
    clean, variables = without_secrets(
        "s", json.loads(json.dumps(entry).replace("@", secret).replace(secret * 2, f"{secret}@"))
    )
    assert secret not in json.dumps(clean)
    assert all(f"${{{name}}}" in json.dumps(clean) for name in variables)


def test_what_is_no_secret_stays():
    entry = {
        "command": "npx",
        "args": ("-y", "@scope/server-s3@1.2.3", "/srv/data", "--port=8080", "https://example.test/mcp?key=${KEY}"),
        "env": {"LOG_LEVEL": "debug", "TOKEN": "${env:TOKEN}", "STORE": "${workspaceFolder}/notes.json"},
        "headers": {"Authorization": "Bearer ${KEY}"},
    }
    assert without_secrets("s", entry) == (entry, [])
