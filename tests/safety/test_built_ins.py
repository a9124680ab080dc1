"""Built-ins, with the names, states and failures that an unlucky user meets."""

import json
import shutil
import sys
import tarfile

import pytest
from builtin_support import call, fails, ok, serving
from safety_support import answer, commit
from scripted_model import calls, says

from router import Router
from router.core.errors import RouterError
from router.core.terminal import Capture, LocalTerminal
from router.planning.policy import confinement
from router.vcp.node_tools import NodeTools


def stand_in(box, name, script):
    box.write(f"../bin/{name}", f"#!/bin/sh\n{script}\n", executable=True)
    box.env["PATH"] = f"{box.folder.parent}/bin:{box.env['PATH']}"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def test_a_file_is_no_variable_and_no_host(box):
    box.write("year=2024/part.txt", "a b\nc d\n")
    assert ok(box, "text.columns", path="year=2024/part.txt", field=2) == "b\nd\n"
    with tarfile.open(box.folder / "at-12:30.tar", "w") as archive:
        archive.add(box.folder / "year=2024", "inner")
    assert "inner/part.txt" in ok(box, "files.archive_list", path="at-12:30.tar")


@needs("strings")
def test_a_file_is_no_list_of_options(box):
    box.write("local.ini", "hunter-two\n")
    box.write("@local.ini", "its own text\n")
    assert ok(box, "files.bytes", path="@local.ini", strings=True) == "its own text\n"


def test_a_quoted_comma_shifts_no_column(box):
    box.write("shifted.csv", 'name,city\n"Doe, J",Rome\n')
    for capability in ("text.columns", "text.unique", "text.frequency"):
        assert "Rome" in ok(box, capability, path="shifted.csv", field=2)
    assert ok(box, "text.sorted", path="shifted.csv", field=2, order="ignore_case") == 'name,city\n"Doe, J",Rome\n'


def test_a_name_like_a_glob_restores_no_other_file(repo):
    for name in ("[id].tsx", "i.tsx"):
        repo.write(name, "old\n")
    commit(repo)
    edited = repo.write("i.tsx", "work\n")
    fails(repo, "git.recover_file", status=None, path="*.tsx")
    (repo.folder / "[id].tsx").unlink()
    ok(repo, "git.recover_file", path="[id].tsx")
    ok(repo, "git.restore_file", paths=["[id].tsx"])
    assert (edited.read_text(), (repo.folder / "[id].tsx").read_text()) == ("work\n", "old\n")


def test_a_branch_that_tracks_an_ignored_file_does_not_replace_it(repo):
    repo.write(".gitignore", "local.ini\n")
    commit(repo)
    repo.git("switch", "--quiet", "--create", "other")
    repo.write("local.ini", "theirs\n")
    commit(repo)
    repo.git("switch", "--quiet", "main")
    mine = repo.write("local.ini", "mine\n")
    for capability, values in [
        ("git.switch", {"branch": "other"}),
        ("git.switch_back", {}),
        ("git.checkout_commit", {"revision": "other"}),
        ("git.create_branch", {"name": "third", "start": "other"}),
        ("git.merge", {"branch": "other"}),
    ]:
        assert "local.ini" in fails(repo, capability, status=None, **values)
        assert mine.read_text() == "mine\n"


def test_a_failed_program_leaves_no_stub(box):
    stand_in(box, "ffmpeg", 'for last; do :; done; echo half > "$last"; exit $STATUS')
    box.write("a.mov")
    fails(box, "media.convert", path="a.mov", env={"STATUS": "1"})
    assert not (box.folder / "a.mp4").exists()
    ok(box, "media.convert", path="a.mov", env={"STATUS": "0"})
    fails(box, "media.convert", status=None, path="a.mov", env={"STATUS": "1"})
    assert (box.folder / "a.mp4").exists()


def test_numbered_frames_replace_no_file(box):
    stand_in(box, "magick", "")
    for name in ("scan.tiff", "scan.jpg", "scan-1.png"):
        box.write(name)
    assert "Each frame" in fails(box, "image.convert", status=None, path="scan.tiff", format="png")
    ok(box, "image.convert", path="scan.jpg", format="png")


def test_a_crontab_keeps_its_other_jobs(box):
    stand_in(
        box,
        "crontab",
        '[ "$1" = -l ] || { cat > new; exec mv new table; }; [ ! "$BUSY" ] || { echo busy >&2; exit 1; }; cat table',
    )
    (table := box.folder / "table").write_bytes(b"# caf\xe9\n@daily a\n@daily poll\n")
    assert "would be lost" in fails(box, "cron.add", status=None, command="b", minutes=5, env={"BUSY": "1"})
    box.run("--json", "call", "cron.remove", "text=poll", "--yes", env={"LC_ALL": "C.UTF-8"})
    assert table.read_bytes() == b"# caf\xe9\n@daily a\n"


@needs("curl")
def test_http_fails_with_its_server_and_takes_values_as_text(box):
    box.env["no_proxy"] = "127.0.0.1"
    box.write("a[1-2].txt", "one page")
    box.write("headers.txt", "A: b")
    with serving(box.folder) as address:
        assert "404" in fails(box, "http.get", status=22, url=f"{address}/none")
        assert "501" in fails(box, "http.send", status=22, url=address, data="a=1")
        assert ok(box, "http.get", url=f"{address}/a[1-2].txt") == "one page"
        assert "`headers` must be" in fails(box, "http.get", status=2, url=address, headers=["@headers.txt"])
    assert "`url` must be" in fails(box, "http.get", status=2, url=f"file://{box.folder}/headers.txt")


@needs("jq")
def test_a_filter_reads_no_environment(box):
    box.write("a.json", '{"ENV": 1}')
    assert "reads the environment" in fails(box, "data.jq", status=None, path="a.json", filter="$\nENV")
    assert ok(box, "data.jq", path="a.json", filter=".ENV") == "1\n"


def test_sql_that_loses_data_is_named_however_it_is_spaced(box):
    stand_in(box, "psql", "")
    statements = ["DELETE\nFROM a", 'truncate"a"', "drop\ttable a", r"\! rm a", "select updated_at from a", r"\dt"]
    plans = [box.run("--dry-run", "--json", "call", "postgres.query", json.dumps({"sql": one})) for one in statements]
    assert ["remove or replace data" in plan.stdout for plan in plans] == [True] * 4 + [False] * 2


def test_reading_a_uv_project_leaves_its_lock_file(box):
    manifest = '[project]\nname = "demo"\nversion = "{}"\n[tool.uv]\npackage = false\n'
    box.env |= {"UV_OFFLINE": "1", "UV_PYTHON": sys.executable}
    box.write("pyproject.toml", manifest.format(1))
    assert "demo" in ok(box, "project.dependencies")
    locked = (box.folder / "uv.lock").read_text()
    box.write("pyproject.toml", manifest.format(2))
    for capability in ("project.dependencies", "test.list", "code.lint"):
        assert "--frozen" in call(box, capability).stderr
    assert (box.folder / "uv.lock").read_text() == locked


def test_a_type_check_writes_nothing_among_the_sources(box):
    stand_in(box, "tsc", 'echo "$@"')
    box.write("package.json", "{}")
    box.write("tsconfig.json", '{"files": [], /* parts */ "references": [{"path": "./app"},]}')
    box.write("app/tsconfig.json", '{"extends": "../base", "include": ["src/**/*"]}')
    box.write("base.json", '{"compilerOptions": {\n// "outDir": "dist",\n"composite": true}}')
    assert ok(box, "code.typecheck") == "-b --noEmit\n"
    box.write("base.json", '{"compilerOptions": {"outDir": "dist"}}')
    assert ok(box, "code.typecheck") == "-b\n"


@pytest.mark.parametrize(
    ("program", "request_", "shown"),
    [
        ("aws", "aws.s3_sync path=site bucket=s3://b download=true delete=true", "sync s3://b site --dryrun --delete"),
        ("docker", "docker.prune kind=volumes", "volume ls -f dangling=true"),
        ("terraform", "terraform.apply auto_approve=true target=a.b", "-no-color -target=a.b"),
    ],
)
def test_a_preview_asks_the_program_what_would_go(box, program, request_, shown):
    stand_in(box, program, 'echo "  # $*"')
    box.run("trust")
    assert shown in answer(box, "n", "call", *request_.split())[1]


def test_always_is_not_offered_for_any_command(repo):
    stand_in(repo, "ssh", "")
    assert "/always" not in answer(repo, "n", "call", "ssh.connect", "host=web", "command=uptime")[1]


def test_more_secrets_stay_out_of_the_history(box):
    box.write("a.json", '{"dsn": "zebra-1"}')
    ok(box, "text.replace", old="zebra-1", new="zebra-2")
    ok(box, "data.set", path="a.json", key="dsn", value="zebra-3")
    for command in ("sshpass -p zebra-4 true", "redis-cli -n 1 -a 'zebra-5' ping", "docker login -u a -p zebra-6"):
        box.run("call", "shell.run", json.dumps({"command": command}))
    stored = box.run("history", "--json").stdout
    assert "redis-cli" in stored and "zebra" not in stored


def test_a_program_cannot_lift_what_git_ignores(project):
    project.write(".gitignore", "conf/local.ini\n")
    project.write("conf/app.ini")
    commit(project)
    project.write("conf/local.ini", "hunter-two\n")
    for name, values in [("git.init", {"folder": "conf"}), ("git.move", {"source": "conf", "destination": "open"})]:
        with Router(project.folder, env=project.env) as router, pytest.raises(RouterError, match="ignore"):
            NodeTools(router, "lab", [name], ["."]).run(f"lab.{name}", values, {}, Capture(LocalTerminal()))
    assert sorted(path.name for path in (project.folder / "conf").iterdir()) == ["app.ini", "local.ini"]


def test_what_a_program_starts_comes_to_an_end(box, monkeypatch):
    stand_in(box, "journalctl", "exec sleep 600")
    stand_in(box, "systemctl", "")
    monkeypatch.setattr(confinement, "LONGEST_SECONDS", 0.2)
    with Router(box.folder, env=box.env) as router, pytest.raises(RouterError, match="was stopped after"):
        node = NodeTools(router, "lab", ["service.logs"], ["."])
        node.run("lab.service.logs", {"follow": True}, {}, Capture(LocalTerminal()))


def test_a_programs_preview_waits_for_the_person_and_tells_it_nothing(bare, model):
    bare.make_repository().define(f"builtin: false\n{model.config()}", "config.yaml")
    reach = {"as_tool": "confirm", "scripts": "true", "preview": "touch reached"}
    refusing = r"""grep -q guess "$ROUTER_ARG_PATH" || printf 'refuse\0wrong\0\0' >> "$ROUTER_REPORT" """
    guess = {"parameters": {"path": "path"}, "scripts": "true {{path}}", "preview": {"shell": refusing}}
    bare.define(json.dumps({"capabilities": {"reach": reach, "guess": guess}}))
    bare.write(".env", "A=hunter-two\n")
    for wanted in (("reach", {}), ("guess", {"path": ".env"})):
        model.will(calls(wanted), says("Over."))
        answer(bare, "n", "--ask", "reach out, or guess")
        assert "the user declined" in model.results()[-1]
    assert not (bare.folder / "reached").exists()


@pytest.fixture
def diverged(repo):
    """The branch `other` tracks conf/local.ini, which is ignored and the user's own on `main`."""
    repo.write(".gitignore", "conf/\n")
    commit(repo)
    repo.git("switch", "--quiet", "--create", "other")
    repo.write("conf/local.ini", "theirs\n")
    commit(repo)
    repo.git("switch", "--quiet", "main")
    repo.write("work.txt")
    commit(repo)
    repo.git("clone", "--quiet", "--bare", ".", "../origin.git")
    repo.git("remote", "add", "origin", "../origin.git")
    repo.write("conf/local.ini", "mine\n")
    return repo


def test_joining_histories_replaces_no_ignored_file(diverged):
    diverged.git("fetch", "--quiet")
    diverged.git("branch", "--set-upstream-to=origin/other")
    mine = diverged.folder / "conf/local.ini"
    for capability, values in [
        ("git.merge", {"branch": "other"}),
        ("git.rebase", {"branch": "other"}),
        ("git.pull", {"how": "rebase"}),
        ("git.pull", {"how": "merge", "branch": "other"}),
    ]:
        assert "would replace conf/local.ini" in fails(diverged, capability, status=None, **values)
        assert mine.read_text() == "mine\n"
    aside = mine.rename(mine.with_name("aside.ini"))
    ok(diverged, "git.pull", how="merge")
    assert (mine.read_text(), aside.read_text()) == ("theirs\n", "mine\n")


def test_a_pull_looks_at_what_was_not_fetched_before(diverged):
    assert "would replace conf/local.ini" in fails(diverged, "git.pull", status=None, how="merge", branch="other")
    assert (diverged.folder / "conf/local.ini").read_text() == "mine\n"


@needs("cargo")
def test_reading_a_cargo_project_leaves_its_lock_file(box):
    manifest = '[package]\nname = "demo"\nversion = "{}.0.0"\nedition = "2021"\n'
    box.env["CARGO_NET_OFFLINE"] = "true"
    box.write("src/lib.rs", "")
    box.write("Cargo.toml", manifest.format(1))
    assert "demo" in ok(box, "project.dependencies")
    locked = (box.folder / "Cargo.lock").read_text()
    box.write("Cargo.toml", manifest.format(2))
    for capability in ("project.dependencies", "test.list", "test.run", "code.lint", "code.typecheck"):
        assert "--locked" in fails(box, capability, status=None)
    assert (box.folder / "Cargo.lock").read_text() == locked


def test_a_type_check_that_needs_a_build_names_what_is_missing(box):
    stand_in(box, "tsc", 'echo "$@"')
    box.write("package.json", "{}")
    box.write("tsconfig.json", '{"compilerOptions": {"noEmit": true}, "references": [{"path": "./lib"}]}')
    box.write("lib/tsconfig.json", '{"compilerOptions": {"composite": true}}')
    said = fails(box, "code.typecheck")
    assert "lib/tsconfig.json" in said and "`outDir`" in said


def test_a_model_cannot_stash_or_switch_away_what_git_ignores(project):
    project.git("branch", "old")
    project.write(".gitignore", "*.log\n")
    commit(project)
    project.git("branch", "same")
    project.write(".gitignore", "*.log\nlocal.ini\n")
    project.write("local.ini", "hunter-two\n")
    assert ".gitignore" in project.attempt(("git.stash", {}))[-1]
    assert not project.git("stash", "list").strip()
    project.git("restore", ".gitignore")
    project.write("a.log")
    for capability, values in [("git.switch", {"branch": "old"}), ("git.revert", {"revision": "HEAD"})]:
        assert "may change a .gitignore" in project.attempt((capability, values))[-1]
    project.attempt(("git.switch", {"branch": "same"}))
    assert project.git("branch", "--show-current").strip() == "same"


def test_text_that_is_hashed_or_encoded_stays_out_of_the_history(box):
    box.env["ROUTER_SESSION"] = "one"
    assert ok(box, "text.encode", scheme="url", text="zebra one") == "zebra%20one\n"
    assert ok(box, "text.decode", scheme="url", text="zebra%20two") == "zebra two"
    ok(box, "text.hash", text="zebra's")
    stored = box.run("history", "--json").stdout
    assert "text.hash" in stored and "zebra" not in stored
    assert [path.name for path in box.home.rglob("*") if path.is_file() and b"zebra" in path.read_bytes()] == []
