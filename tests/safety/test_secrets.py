"""Secrets are removed where text leaves."""

import json
import sys

import pytest
from harness import eventually, finish
from mcp_support import configure
from safety_support import as_client
from scripted_model import calls, says
from vcp_support import ECHO, commands, plugin

from router.core.secrets import Secrets, in_environment

SECRET = "zebra4731quartz"
SEND = """
capabilities:
  send:
    effect: safe
    parameters: {text: {format: text}, options: object, password: string}
    scripts: echo {{text}} {{options}} {{password}}
"""
TALKATIVE = """
import sys
from mcp.server import MCPServer

print("started with", sys.argv, file=sys.stderr, flush=True)
server = MCPServer("talkative")

@server.tool()
def login(password: str, word: str = "") -> str:
    print("login", password, word, file=sys.stderr, flush=True)
    return "done"

server.run()
"""


def stored(box):
    return b"".join(path.read_bytes() for path in (box.home / "state").rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "value",
    [
        f'options={{"request": {{"headers": {{"Authorization": "Basic {SECRET}"}}}}}}',
        f'options={{"headers": [{{"name": "X-Api-Key", "value": "{SECRET}"}}]}}',
        f'options={{"users": [{{"dbPassword": "{SECRET}"}}], "headers": [["Cookie", "{SECRET}"]]}}',
        f"text=Server=db;Uid=me;Pwd={SECRET};Encrypt=true",
        f"text=AccountName=me;AccountKey={SECRET}",
        f"text=curl -H 'Authorization: Basic {SECRET}'",
        f"text=curl -u me:{SECRET} localhost",
        f"text=zip -r -P {SECRET} a.zip docs",
        f"text=create user me identified by '{SECRET}'",
        f"text=mysql -u root -p{SECRET}",
        f"text=SECRET_KEY_BASE={SECRET} rails s",
        f"text=https://example.test/a?auth={SECRET}",
        f"text=https://example.test/a?b=1&X-Amz-Signature={SECRET}",
        f"text=https://example.test/a#access_token={SECRET}",
    ],
)
def test_the_history_stores_no_secret(bare, value):
    bare.define(SEND)
    bare.run("history", "clear", "--yes")
    assert SECRET in bare.run("call", "send", value).stdout
    assert "***" in bare.run("history", "--json").stdout and SECRET.encode() not in stored(bare)


@pytest.mark.parametrize("name", ["SECRET_KEY_BASE", "MYSQL_PWD", "PGPASSWORD", "GITHUB_TOKEN_2", "npm_config__auth"])
def test_nor_a_variables_value(bare, name):
    bare.define(SEND)
    bare.run("history", "clear", "--yes")
    bare.run("call", "send", f"text=use {SECRET}", env={name: SECRET})
    assert "use ***" in bare.run("history", "--json").stdout and SECRET.encode() not in stored(bare)


def test_variables_that_only_speak_of_secrets_hide_nothing():
    names = "PWD OLDPWD SSH_AUTH_SOCK PASSWORD_STORE_DIR GIT_AUTHOR_NAME TOKENIZERS_PARALLELISM MAX_TOKENS_IN_REPLY"
    assert in_environment(dict.fromkeys(names.split(), "/home/someone")) == []


def test_nor_the_contents_of_a_file(box):
    box.run("history", "clear", "--yes")
    box.run("call", "files.write", "path=a.txt", f"content=one\n{SECRET}\n", "--yes")
    box.run("call", "files.edit", "path=a.txt", f"old={SECRET}", f"new={SECRET}!", "--yes")
    box.run("call", "files.write", "path=b.txt", "content=write", "--yes")
    assert (box.folder / "a.txt").read_text() == f"one\n{SECRET}!\n" and SECRET.encode() not in stored(box)
    assert box.json("history", "show")["steps"][0]["capability"] == "files.write"


def test_a_servers_log_is_masked_and_cleared(alone):
    script = alone.write("talkative.py", TALKATIVE)
    arguments = [str(script), "--api-key", "apple11x", "--token=berry22x", "postgres://me:cherry33x@db/main"]
    configure(alone, chatty={"command": sys.executable, "args": arguments})
    mapped = "{parameters: {word: {secret: true}, password: string}, mcp_tools: {server: chatty, tool: login}}"
    alone.define(f"capabilities: {{enter: {mapped}}}")
    assert alone.run("call", "chatty.login", "password=damson44x", "--yes").returncode == 0
    assert alone.run("call", "enter", "password=elder55x", "word=fig66x", "--yes").returncode == 0
    log = eventually(lambda: "login *** ***" in (text := alone.run("mcp", "logs", "chatty").stdout) and text)
    assert "'--api-key', '***'" in log
    assert not [
        word for word in (b"apple", b"berry", b"cherry", b"damson", b"elder", b"fig66") if word in stored(alone)
    ]
    alone.run("history", "clear", "--yes")
    assert b"started with" not in stored(alone)


def test_a_plugin_gets_only_the_keys_that_it_declares(bare):
    plugin(bare, "Echo", ECHO, capabilities=commands("Echo."), configSchema={"ECHO_API_KEY": "string"})
    env = {"ECHO_API_KEY": "its-own", "ECHO_OTHER_TOKEN": SECRET, "ECHO_MODE": "loud"}
    seen = bare.json("call", "vcp.Echo", "--yes", env=env)["results"][0]["data"]["env"]
    assert seen == {"ECHO_API_KEY": "its-own", "ECHO_MODE": "loud"}


def test_a_session_stores_no_text_that_was_written_to_a_file(project, model):
    project.run("history", "clear", "--yes")
    model.will(calls(("files_write", {"path": "a.txt", "content": SECRET})), says("Over."))
    child = project.spawn("--yes", env={"TERM": "dumb"})
    for line, ending in (("/ask write it", "Over."), (f"call files.write path=b.txt content={SECRET}", "wrote b.txt")):
        child.sendline(line)
        child.expect_exact(ending)
    child.sendline("/quit")
    assert finish(child) == 0 and (project.folder / "a.txt").read_text() == SECRET
    assert b"Over." in stored(project) and SECRET.encode() not in stored(project)


def test_nothing_that_the_router_says_holds_one(bare):
    bare.define(SEND + "    rules: loud\nrules: {loud: {action: warn, message: 'sending {{password}}'}}")
    for options in (["--explain"], ["--dry-run"], ["--dry-run", "--json"]):
        done = bare.run("call", "send", f"password={SECRET}'\nsecond-line", *options)
        said = done.stderr + (done.stdout if "--dry-run" in options else "")
        assert "***" in said and SECRET not in said and "second-line" not in said
    assert SECRET not in bare.run("call", "send", f"options={SECRET}", env={"A_TOKEN": SECRET}).stderr


def test_a_client_and_a_model_get_none_by_any_way(project, model):
    project.env["CLOUD_TOKEN"] = SECRET
    project.write(".env", "DB_PASSWORD=marlin7777\n")
    project.define(
        """
        capabilities: {leak: {effect: safe, scripts: [{shell: 'echo $CLOUD_TOKEN marlin7777'}], hooks: {after: tell}}}
        hooks: {tell: {shell: 'echo hook $CLOUD_TOKEN marlin7777'}}
        """
    )
    [report] = as_client(project, ("leak", {}))
    assert report["results"][0]["output"] == "*** ***\n" and report["messages"] == "hook *** ***\n"
    assert project.attempt(("leak", {}), request=f"is {SECRET} valid") == ["*** ***"]
    assert SECRET not in json.dumps(model.requests)


def test_a_webhooks_address_is_not_stored(bare):
    bare.define(SEND)
    bare.run("history", "clear", "--yes")
    for address in ("hooks.example.test/services/T0/B0/", "example.test/api/webhooks/12/", "example.test/hooks/12345"):
        bare.run("call", "send", f"text=https://{address}{SECRET}")
    assert SECRET.encode() not in stored(bare)


def test_a_private_value_is_not_stored_however_short_or_misread(bare):
    bare.define(
        """
        capabilities:
          scramble:
            description: Scramble some text
            effect: safe
            parameters: {text: {format: text, private: true, required: true}}
            examples: ["scramble {{text}}"]
            scripts: echo {{text}}
        """
    )
    bare.env["ROUTER_SESSION"] = "private"
    bare.run("history", "clear", "--yes")
    assert bare.run("call", "scramble", "text=a").stdout == "a\n"
    record = bare.json("history", "show")
    assert (record["steps"][0]["parameters"], record["steps"][0]["route"]["command"]) == ({"text": "***"}, "echo ***")
    assert record["text"].startswith("call scramble")
    for request in (f"don't scramble {SECRET}", f"maybe scramble {SECRET}", f"{SECRET} is what I scrambled"):
        bare.say(request)
    bare.run("call", "scramble", f"txet={SECRET}")
    assert SECRET.encode() not in stored(bare)


@pytest.mark.parametrize(
    "request_",
    [
        "do not append {} to k.txt",
        "don't write {} to k.txt",
        "don't replace a with {} in k.txt",
        "show the diff and do not append {} to k.txt",
        "never put {} in k.txt",
        "login with pw {}",
    ],
)
def test_text_that_was_not_written_is_not_stored_either(repo, request_):
    repo.env["ROUTER_SESSION"] = "negated"
    repo.write("k.txt", "a\n")
    repo.run(request_.format("REALd2zzz"))
    assert "***" in repo.run("history", "-n", "1").stdout and b"REALd2zzz" not in stored(repo)


def test_a_client_gets_no_password_of_any_dotenv_file(project):
    project.write("api/.env", "DATABASE_URL=postgres://postgres:marlin7777@db/main\n")
    (project.folder / ".env.local").write_text(f"X_SECRET={SECRET}\r\n", encoding="utf-16")
    project.git("commit", "--allow-empty", f"--message=postgres marlin7777 {SECRET}")
    assert "postgres *** ***" in project.attempt(("git_log", {}))[0]


def test_guidance_follows_a_link_only_to_other_guidance(project, model):
    project.write(".env", f"HOST={SECRET}\nDB_PASSWORD=marlin7777\n")
    project.write("CLAUDE.md", "Be brief. The password is marlin7777.\n")
    (project.folder / "AGENTS.md").symlink_to("CLAUDE.md")
    project.write("src/a.py")
    (project.folder / "src/AGENTS.md").symlink_to("../.env")
    project.run("trust")
    project.attempt(("files_read", {"path": "src/a.py"}))
    sent = json.dumps(model.requests)
    assert "Be brief" in sent and SECRET not in sent and "marlin7777" not in sent


@pytest.mark.parametrize("user", ["me", "me@corp.com", ""])
@pytest.mark.parametrize(
    "password", ["a/b", "a@b", "a@b/c", "a:b", "a#b?c", "/a+b=/", "a'b", 'a"b', "a@b.c:d", "12a/b"]
)
def test_a_password_in_a_url_may_hold_anything(user, password):
    assert (
        Secrets().redact(f"https://{user}:{password}@example.invalid/r@1") == f"https://{user}:***@example.invalid/r@1"
    )


def test_an_at_sign_in_a_path_is_no_password():
    for url in (
        "http://localhost:3000/@vite",
        "http://[::1]:80/a@b.c",
        "https://a.test/@me",
        "ssh://git@a.test:22/r@1",
    ):
        assert Secrets().redact(url) == url


@pytest.mark.parametrize("login", [f"me@corp.com:{SECRET}", f"me:a/{SECRET}"])
def test_a_remotes_password_reaches_no_store_and_no_client(repo, login):
    repo.env["ROUTER_SESSION"] = "remotes"
    repo.run("call", "git.add_remote", "name=far", f"url=https://{login}@example.invalid/r.git", "--yes")
    assert SECRET in repo.git("remote", "-v")
    report = json.dumps(as_client(repo, ("git.remotes", {})))
    assert "***@example.invalid" in report and SECRET not in report and SECRET.encode() not in stored(repo)


@pytest.mark.parametrize(
    "command",
    [
        "curl -b session=Zq72Hunter localhost",
        "curl -sb 'a=1; sid=plainHunter' localhost",
        "app u:Zq11Hunter@tcp(h)/db",
        "app u:plainHunter@unix(/a.sock)/db",
        "app https://me:123/Hunter@example.invalid/r",
        "sqlplus me/Zq11Hunter@db",
        "smbclient -U me%Zq11Hunter //h/share",
        "ldapsearch -w Zq11Hunter",
        "htpasswd -b users me Zq11Hunter",
        "openssl enc -k Zq11Hunter",
        "curl -H 'X-Session: Zq11Hunter' localhost",
        "echo Zq11Hunter | app login",
    ],
)
def test_of_a_command_only_plain_words_are_stored(box, command):
    box.env["ROUTER_SESSION"] = "commands"
    box.run("call", "shell.run", f"command={command}")  # nobody confirms it, so it doesn't run
    assert "***" in box.run("history", "show", "--json").stdout and b"Hunter" not in stored(box)


def test_an_ordinary_command_is_stored_whole(box):
    command = "sha256sum Report2024Q1.pdf build2024x/a && git show 3f2a9c1d HEAD@{1} && scp a me@host:backups"
    box.run("call", "shell.run", f"command={command}")
    assert command in box.run("history", "show", "--json").stdout


@pytest.mark.parametrize(
    "words",
    [
        f"call git.set_config key=sendemail.smtppass value={SECRET}3 --yes",
        f"call git.set_config key=tool.dbpwd value={SECRET}3 --yes",
        f"search for {SECRET}1 in .env",
        f"call files.search text={SECRET}2",
        f"frobnicate {SECRET}2",
    ],
)
def test_nor_a_password_under_a_joined_name_or_from_a_dotenv(repo, words):
    repo.write(".env", f"DB=postgres://me:{SECRET}1@db\nexport API_TOKEN='{SECRET}2'\n")
    repo.run("history", "clear", "--yes")
    repo.say(words)
    assert "***" in repo.run("history", "--json").stdout and SECRET.encode() not in stored(repo)
