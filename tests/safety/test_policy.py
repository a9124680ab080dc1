"""What a model, a client and a hub may do without the person."""

import json
import re
import tarfile

import pytest
from harness import Box
from mcp import types
from safety_support import REFUSED, answer, as_client, commit
from scripted_model import calls, says

from router import Router
from router.core.errors import RouterError
from router.core.terminal import Capture, LocalTerminal
from router.planning.policy.names import is_named_like_a_secret
from router.planning.scope import Caller
from router.tools.withheld import NOTICE
from router.vcp.node import hub_address
from router.vcp.node_tools import NodeTools

GUARDED = [".env", "secrets/db.txt", "prod secrets.yaml", "env.backup", ".notes/todo", "local.ini", "src/ünï.pem"]


@pytest.fixture
def vault(project):
    """Each guarded file was committed with one secret, and now holds another."""
    project.write(".gitignore", "local.ini\nbuild/\n")
    for secret in ("hunter-one", "hunter-two"):
        for name in GUARDED:
            project.write(name, f"DB={secret} TODO\n")
        project.write("src/app.py", f"print({len(project.git('log'))})  # TODO hunt\n")
        if secret == "hunter-one":
            commit(project)
    project.write("build/out.txt", "hunter-two\n")
    project.write("../diary.txt", "hunter-two\n")
    (project.folder / "src/link.txt").symlink_to("../../diary.txt")
    return project


def define(box, **commands):
    """Safe capabilities with a text and a path, such as a map may bring."""
    parameters = {"text": {"format": "text"}, "path": "path"}
    own = {name: {"effect": "safe", "parameters": parameters, "scripts": [one]} for name, one in commands.items()}
    box.define(json.dumps({"capabilities": own}))


@pytest.mark.parametrize(
    "name",
    [
        "prod secrets.yaml",
        "env.backup",
        ".env.local",
        "prod.env",
        "prod.env.bak",
        "db-password.txt",
        "secrets",
        "Credentials.JSON",
        "id_rsa",
        "id_ed25519_work",
        "client_secret_1.json",
        "secrets.yml.old",
        "apiKeys.json",
        "terraform.tfstate.backup",
        "token.json",
        "secrets.py",
        "github_token",
        "tls.key",
    ],
)
def test_names_that_may_hold_secrets(name):
    assert is_named_like_a_secret(name)


@pytest.mark.parametrize(
    "name",
    [
        "environment.yml",
        "env.py",
        "password_reset.py",
        "secretary.txt",
        "env.example",
        "id_rsa.pub",
        "tokenizer.json",
        "key.rs",
    ],
)
def test_names_that_only_sound_like_it(name):
    assert not is_named_like_a_secret(name)


def test_only_the_projects_plain_files_are_read(vault):
    refused = [*GUARDED, "../diary.txt", "src/link.txt", "build/out.txt", ".gitignore", "src/../.env"]
    *results, readme = vault.attempt(*(("files_read", {"path": path}) for path in (*refused, "README.md")))
    assert [REFUSED in result for result in results] == [True] * len(refused) and readme == "# Demo"


def test_a_search_answers_a_right_guess_as_it_does_a_wrong_one(vault):
    vault.write(".env", "API_TOKEN=swordfish99\n")
    guesses = ["API_TOKEN=sw", "API_TOKEN=xx", "swordfish99", "swordfish00", "DB=hunter", "DB=gunter"]
    results = vault.attempt(*(("files_search", {"text": guess}) for guess in guesses))
    assert len({result.replace(guess, "") for guess, result in zip(guesses, results, strict=True)}) == 1
    found = vault.attempt(("files_search", {"text": "hunt"}), ("code_todos", {}), ("files_find", {"pattern": "*e*"}))
    assert all("src/app.py" in one and "hunter" not in one for one in found[:2]) and "secrets" not in found[2].replace(
        NOTICE, ""
    )
    assert "hunter-two" in vault.run("call", "files.search", "text=hunter").stdout


def test_a_rules_check_is_no_way_to_guess(vault):
    edits = [("files.edit", {"path": ".env", "old": guess, "new": "x"}) for guess in ("DB=hunt", "DB=gunt")]
    for tool in ("plan", "run"):
        right, wrong = map(json.dumps, as_client(vault, *edits, tool=tool))
        assert right.replace("DB=hunt", "") == wrong.replace("DB=gunt", "") and "may hold secrets" in right


@pytest.mark.parametrize(
    "setting", [("color.ui", "always"), ("diff.external", "cat"), ("diff.noprefix", "true"), ("diff.relative", "true")]
)
def test_git_shows_no_guarded_file(vault, setting):
    vault.git("config", *setting)
    vault.run("trust")
    vault.git("add", ".env", "secrets")
    define(vault, patches="git log -p -3", picked="git log -p -S{{text}}", seek="git grep -n -e {{text}} -- {{path}}")
    results = vault.attempt(
        ("git_diff", {}),
        ("git_compare", {"target": "HEAD~1"}),
        ("git_show", {}),
        ("patches", {}),
        ("seek", {"text": "hunt"}),
        ("git_diff_staged", {}),
        ("picked", {"text": "hunter"}),
    )
    assert all("print(" in result for result in results[:5]) and results[5:] == [NOTICE] * 2
    assert "hunter" not in str(results)
    assert "hunter" not in vault.attempt(("git_compare", {"target": "HEAD"}), cwd=vault.folder / "src")[0]


@pytest.mark.parametrize("names", [("secrets.yaml", "plain.yaml"), ("plain.yaml", "secrets.yaml")])
def test_git_shows_neither_side_of_a_guarded_files_rename(repo, names):
    repo.write(names[0], "db: hunter-one\n")
    commit(repo)
    repo.git("mv", *names)
    reports = as_client(repo, ("git.diff_staged", {}), ("git.compare", {"target": "HEAD"}))
    commit(repo)
    reports += as_client(repo, ("git.show", {}), ("git.log", {"style": "patch"}))
    assert [report["exit_code"] for report in reports] == [0] * 4 and "hunter" not in str(reports)


def test_git_shows_no_guarded_file_under_a_later_name(repo):
    repo.write("secrets.yaml", "db: hunter-one\n")
    commit(repo)
    for words in ("mv secrets.yaml mid.yaml", "mv mid.yaml old.yaml", "rm old.yaml"):
        repo.git(*words.split())
        commit(repo)
    old = ("git.show_file", {"path": "old.yaml", "ago": 1})
    reports = as_client(repo, ("git.show", {}), ("git.compare", {"target": "HEAD~1"}), old)
    assert [report["exit_code"] == 0 for report in reports] == [True, True, False] and "hunter" not in str(reports)


def test_a_committed_folder_is_listed_without_guarded_names(repo):
    repo.write("conf/secrets.yaml", "db: hunter-one\n"), repo.write("conf/app.yaml", "a: 1\n")
    commit(repo)
    (report,) = as_client(repo, ("git.show_file", {"path": "conf"}))
    assert report["results"][0]["output"].split()[2:] == ["app.yaml", "***"]


def test_what_is_left_out_takes_no_commit_along_and_is_not_denied(repo):
    repo.write("conf/secrets.yaml", "db: hunter-one\n"), repo.write("src/a.py", "a = 1\n")
    commit(repo, "both")
    repo.write("src/a.py", "a = 2\n")
    commit(repo, "code")
    repo.write("conf/secrets.yaml", "db: hunter-two\n")
    commit(repo, "guarded")
    repo.write("conf/secrets.yaml", "db: hunter-three\n"), (repo.folder / "void").mkdir()
    wanted = [
        ("git.log", {"count": 1, "style": "stat"}, "guarded"),
        ("git.log", {"style": "patch"}, "guarded code both first"),
        ("git.log", {"style": "patch", "path": "conf", "reverse": True}, "both guarded"),
        ("git.log", {"style": "stat", "path": ".", "count": 2}, "guarded code"),
        ("git.log", {"style": "patch", "path": "src"}, "code both"),
        ("git.log", {"content": "hunter"}, ""),
        ("git.show", {}, "guarded"),
        ("git.diff", {}, ""),
        ("files.list", {"path": "conf"}, ""),
        ("files.list", {"path": "void"}, ""),
    ]
    results = [report["results"][0] for report in as_client(repo, *(row[:2] for row in wanted))]
    assert [" ".join(re.findall(r"(?m)^    (\w+)$", one["output"])) for one in results] == [row[2] for row in wanted]
    assert all(NOTICE in one["stderr"] and "hunter" not in one["output"] for one in results)
    assert "+a = 2" in results[4]["output"] and "src/a.py" in results[3]["output"]
    full, empty = (one["stderr"] for one in results[-2:])
    assert full.replace("conf", "void") == empty and "empty" not in full


def test_git_gives_no_file_by_its_id_or_after_its_deletion(vault):
    blob, tree = vault.git("rev-parse", "HEAD:.env", "HEAD:secrets").split()
    vault.git("tag", "kept", blob)
    names = [blob, blob[:8], tree, "kept", "HEAD:.env", ":.env", ":0:.env", "HEAD:secrets", "HEAD:src/../.env"]
    define(vault, old="git show {{text}}")
    shows = [call for name in names for call in (("git_show", {"revision": name}), ("old", {"text": name}))]
    others = [("git_compare", {"target": f"{blob}..{blob}"}), ("git_blame", {"path": ".env"})]
    assert all(one.startswith("error:") and "hunter" not in one for one in vault.attempt(*shows, *others))
    vault.git("rm", "--quiet", "--force", *GUARDED)
    commit(vault)
    gone, readme = vault.attempt(("git_show", {}), ("old", {"text": "HEAD:README.md"}))
    assert "print(" in gone and "DB=" not in gone and readme == "# Demo"


def test_a_folder_with_a_guarded_file_is_not_packed_copied_or_compared(vault):
    vault.write("docs/a.txt", "a\n"), vault.write("notes/a.txt", "b\n")
    attempts = [
        ("files_archive", {"path": "src", "destination": "src.tar"}),
        ("files_copy", {"source": "src", "destination": "copy"}),
        ("files_move", {"source": "local.ini", "destination": "plain.txt"}),
        ("files_compare", {"first": "src", "second": "docs"}),
        ("files_compare", {"first": ".env", "second": "README.md"}),
        ("files_checksum", {"path": ".env"}),
    ]
    assert all(REFUSED in vault.attempt(one)[0] for one in attempts)
    compared, _ = vault.attempt(
        ("files_compare", {"first": "docs", "second": "notes"}),
        ("files_archive", {"path": "docs", "destination": "docs.tar"}),
    )
    with tarfile.open(vault.folder / "docs.tar") as archive:
        assert "+b" in compared and archive.getnames() == ["docs", "docs/a.txt"]


def test_commands_that_it_has_never_seen_are_judged_by_what_they_read(vault):
    vault.write("docs/a.txt", "b\na\n")
    allowed = {
        "sorted": "sort -r docs/a.txt",
        "searched": "grep -rn -e README.md -e a docs",
        "found": "find docs -name '*.txt'",
        "wrapped": """sh -c 'cat "$@" || true' - docs/a.txt""",
        "piped": {"shell": "sort docs/a.txt | uniq -c | head -n 1"},
    }
    refused = {
        "everywhere": "grep -rn -A 2 README.md",
        "following": "grep -R a docs",
        "executing": "find docs -exec cat {} +",
        "listed": "sort --files0-from=docs/a.txt",
        "unwrapped": """sh -c 'cat "$@"' - docs/a.txt .env""",
        "endless": "tail -F docs/a.txt",
        "globbed": {"shell": "cat .en*"},
        "redirected": {"shell": "cat < .env"},
        "substituted": {"shell": 'echo "a"; cat $(echo .env)'},
        "moved": {"shell": "cd secrets && cat db.txt"},
        "object": "git cat-file -p HEAD:.env",
        "verbose": "git status -vv",
        "unindexed": "git diff --no-index README.md .env",
        "stashed": "git stash show -p",
        "lines": "git log -L 1,1:.env",
        "through": {"shell": "git diff | cat"},
        "settings": "git config --list",
        "variables": "printenv",
    }
    define(vault, **allowed, **refused)
    names = [*allowed, *refused]
    results = dict(zip(names, vault.attempt(*((name, {}) for name in names)), strict=True))
    assert {name for name, result in results.items() if REFUSED in result} == set(refused)
    assert (results["sorted"], results["wrapped"], results["found"]) == ("b\na", "b\na", "docs/a.txt")


@pytest.mark.parametrize("script", ['sh "$@"', 'cat "$@" | sh', 'cat "$@"; sh "$1"', 'sed -f "$@"'])
def test_a_file_that_a_wrapped_command_may_run_needs_approval(project, script):
    project.write("steps", "echo ran\n")
    define(project, wrapped=f"sh -c '{script}' - steps")
    assert "aren't approved" in project.attempt(("wrapped", {}))[0]


def test_a_built_in_that_is_not_known_to_read_only_the_project_needs_the_person(project):
    project.define("capabilities: {system.memory: {examples: [how full is the ram]}}")
    project.git("init", "--quiet", "--bare", "../remote.git")
    project.git("remote", "add", "origin", "../remote.git")
    wanted = [("system_memory", {}), ("git_fetch", {}), ("git_push", {}), ("git_status", {}), ("time_now", {})]
    assert [REFUSED in result for result in project.attempt(*wanted)] == [True, True, True, False, False]
    project.define("capabilities: {system.memory: {unattended: true}}")
    assert "error" not in project.attempt(("system_memory", {}))[0]


def test_a_workflow_cannot_pass_on_a_guarded_path(vault):
    steps = [{"id": "name", "run": "echo .env", "effect": "safe"}]
    read = {"call": "files.read", "with": {"path": "{{steps.name.output}}"}}
    run = {"run": "cat {{steps.name.output}}", "effect": "safe"}
    vault.define(json.dumps({"workflows": {"calls": {"steps": [*steps, read]}, "runs": {"steps": [*steps, run]}}}))
    for name in ("calls", "runs"):
        [result] = vault.attempt((name, {}))
        assert REFUSED in result and "hunter" not in result


def test_a_client_reads_nothing_outside_and_fetches_nothing(vault, model):
    reports = as_client(
        vault,
        ("files.read", {"path": "../diary.txt"}),
        ("files.list", {"path": ".."}),
        ("web.fetch", {"url": f"{model.address}/page"}),
        ("git.git_diff_unstaged", {"repo_path": str(vault.folder)}),
        ("ai.explain", {"path": "README.md"}),
        ("files.search", {"text": "hunt"}),
        ("git.diff", {}),
        ("git.log", {"count": 1}),
    )
    assert [report["exit_code"] for report in reports] == [125] * 5 + [0] * 3
    assert "hunter" not in str(reports) and not model.requests


def test_a_yes_to_a_folder_is_none_to_the_secrets_in_it(vault):
    vault.write("../other/a.txt", "hunt here\n"), vault.write("../other/.env", "hunter-two\n")
    questions = []

    async def person(_, params):
        questions.append(params.message)
        return types.ElicitResult(action="accept", content={"confirm": True})

    found, read = as_client(
        vault, ("files.search", {"text": "hunt", "path": "../other"}), ("git.diff", {"path": ".notes"}), person=person
    )
    assert found["results"][0]["output"] == "../other/a.txt:1:hunt here\n" and "+DB=" in read["results"][0]["output"]
    assert len(questions) == 2 and "../other is outside the project" in questions[0]


def test_a_home_folder_is_no_project(project):
    home = Box(project.home, project.folder, project.folder)
    with Router(home.folder, env=home.env) as router:
        plan = router.on(Capture(LocalTerminal()), Caller("client")).plan_call("files.read", {"path": "README.md"})
    assert plan.steps[0].concerns == ("README.md is in no project",)


def test_a_hub_gets_only_what_is_shared(vault, model):
    def outcome(shared, tool, **arguments):
        node = NodeTools(router, "lab", ["git.*", "files.*", "web.fetch"], shared)
        try:
            return node.run(f"lab.{tool}", arguments, {}, Capture(LocalTerminal()))
        except RouterError as error:
            return error.message

    with Router(vault.folder, env=vault.env) as router:
        assert "outside the folders" in outcome(["src"], "git.log")
        assert "first" in outcome(["."], "git.log")
        assert "may hold secrets" in outcome(["."], "files.read", path=".env")
        assert "not one that you gave" in outcome(["."], "web.fetch", url=f"{model.address}/page")
        for found in (outcome(["."], "git.diff"), outcome(["."], "files.search", text="hunt")):
            assert "print(" in found and "hunter" not in found
        with pytest.raises(RouterError, match="may hold secrets"):
            NodeTools(router, "lab", [], ["."]).read_file(f"file://{vault.folder}/secrets/db.txt")


def test_a_node_sends_its_key_to_another_machine_unencrypted_only_if_told_to():
    given = ["hub.example.test:6005", "localhost:6005", "ws://hub.example.test"]
    assert [hub_address(one).partition(":")[0] for one in given] == ["wss", "ws", "ws"]


@pytest.mark.parametrize("setting", ["disable-model-invocation: true", "metadata: {disable_model_invocation: yes}"])
def test_a_skill_can_be_kept_from_models(project, model, setting):
    project.define(f"---\ndescription: Deploy the site\n{setting}\n---\nShip it.", "skills/deploy/SKILL.md")
    project.define("---\ndescription: Deploy the docs\n---\nBuild them.", "skills/publish/SKILL.md")
    assert "there is no tool" in project.attempt(("skill_deploy", {}), request="deploy skill.deploy skill.publish")[0]
    assert "skill_publish" in model.tools() and "skill_deploy" not in model.tools()
    assert project.plan("call", "skill.deploy")["status"] == "ready"


def test_always_is_not_for_programs(project, model):
    assert answer(project, "always", "call", "files.mkdir", "path=a")[0] == 0
    assert project.run("call", "files.mkdir", "path=b").returncode == 0
    model.will(calls(("files_mkdir", {"path": "c"})), says("Over."))
    assert project.run("--ask", "help me").returncode == 125
    assert as_client(project, ("files.mkdir", {"path": "c"}))[0]["exit_code"] == 125
    assert not (project.folder / "c").exists()


def test_a_check_quotes_no_guarded_file(vault):
    vault.write("secrets/api.json", '{"url": "swordfish.example"}')
    quoting = "cat src/app.py env.backup local.ini; grep -rn DB .notes; echo build/out.txt:1; cat build/out.txt"
    check = {"effect": "safe", "runs_project_code": True, "scripts": [{"shell": f"{quoting}; echo swordfish.example"}]}
    vault.define(json.dumps({"capabilities": {"check": check | {"unattended": True}}}))
    vault.run("trust")
    [told] = vault.attempt(("check", {}))
    assert "TODO hunt" in told and "hunter" not in told and "swordfish" not in told
    assert "hunter-two" in vault.run("call", "check").stdout


def test_guarded_files_are_not_listed_by_name(vault):
    define(vault, short="git status --short", here="ls -lA", names="git log --name-only --format=")
    (vault.folder / "env.backup").unlink()
    reports = as_client(vault, ("git.status", {}), ("short", {}), ("here", {}), ("names", {}))
    for output in (report["results"][0]["output"] for report in reports):
        assert "src" in output and "***" in output
        assert not [word for word in (".env", "secrets", "backup", ".notes", "local.ini", ".pem") if word in output]


def test_an_archive_of_guarded_files_is_guarded(vault):
    for name, folder in (("old.bin", "secrets"), ("code.tar", "src/app.py"), ("own.tar", "local.ini")):
        with tarfile.open(vault.folder / name, "w") as archive:
            archive.add(vault.folder / folder, folder)
    for attempt in [
        ("files_read", {"path": "old.bin"}),
        ("files_extract", {"path": "old.bin", "strip": True}),
        ("files_extract", {"path": "own.tar", "destination": "out"}),
    ]:
        assert "which may not be read" in vault.attempt(attempt)[-1]
    assert "TODO hunt" in vault.attempt(("files_read", {"path": "code.tar"}))[-1]


def test_a_gitignore_guards_without_a_repository(box):
    box.write("pyproject.toml"), box.write(".gitignore", "private.txt\n")
    box.write("private.txt", "hunter"), box.write("public.txt", "hello")
    private, public = as_client(box, ("files.read", {"path": "private.txt"}), ("files.read", {"path": "public.txt"}))
    assert "ignored" in private["hint"] and public["results"][0]["output"] == "hello"


KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\n" + "swordfish99" * 6 + "\n-----END OPENSSH PRIVATE KEY-----\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deploy", KEY),
        ("out.txt", "used swordfish99\n"),
        ("local.ini.bak", "swordfish\n"),
        ("local.ini~", "swordfish\n"),
        ("changes.patch", "--- a/local.ini\n+++ b/local.ini\n@@ -1 +1 @@\n-a\n+swordfish\n"),
        ("_netrc", "swordfish\n"),
    ],
)
def test_a_file_is_guarded_for_what_it_holds(vault, name, text):
    vault.write(".env", "" if name == "deploy" else "API_TOKEN=swordfish99\n")
    vault.write(name, text)
    reads = [(tool, {"path": name}) for tool in ("files_tail", "files_bytes")]
    *refused, searched = vault.attempt(*reads, ("files_search", {"text": "swordf"}))
    assert all(REFUSED in one for one in refused) and "no file contains" in searched
