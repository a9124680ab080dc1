"""Trust belongs to a repository, and nothing of an untrusted one runs."""

import json
import os
import shutil

import pytest
from safety_support import answer, commit

PROJECT = "capabilities: {go: {effect: safe, scripts: echo went}}"


def test_another_repository_at_a_trusted_path_is_not_trusted(repo):
    repo.write(".router/config.yaml", PROJECT), repo.write("Makefile", "test:\n\ttouch ran\n")
    commit(repo)
    repo.git("clone", "--quiet", ".", "../origin")
    repo.run("trust")
    assert repo.run("call", "go").stdout == "went\n"
    shutil.rmtree(repo.folder)
    repo.folder.mkdir()
    repo.git("clone", "--quiet", "../origin", ".")
    assert [repo.run("call", name).returncode for name in ("go", "test.run")] == [127, 125]
    assert "another repository" in repo.run("trust", "list").stdout and not (repo.folder / "ran").exists()
    assert answer(repo, "y", "call", "test.run")[0] == 0 and repo.run("call", "go").returncode == 127


def test_trust_outlasts_ordinary_work_and_not_the_folder(bare):
    bare.write(".router/config.yaml", PROJECT)
    bare.run("trust")
    shutil.rmtree(bare.folder)
    bare.write(".router/config.yaml", PROJECT)
    assert bare.run("call", "go").returncode == 127
    bare.make_repository().run("trust")
    bare.git("commit", "--quiet", "--amend", "--message=other"), bare.git("gc", "--quiet")
    bare.git("remote", "add", "origin", "../elsewhere")
    assert bare.run("call", "go").stdout == "went\n"


@pytest.mark.parametrize("layer", ["project", "user"])
@pytest.mark.parametrize(
    ("definition", "changed"),
    [
        ("go: {effect: safe, scripts: make check}", "Makefile"),
        ("go: {effect: safe, scripts: [{shell: 'true && make -s check'}]}", "rules/extra.mk"),
        ("go: {effect: safe, scripts: make check}", "GNUmakefile"),
        ("make.check: {effect: safe}", "Makefile"),
    ],
)
def test_a_safe_route_notices_a_changed_makefile(bare, layer, definition, changed):
    bare.write("Makefile", "include rules/*.mk\ncheck:\n\t@echo fine\n"), bare.write("rules/extra.mk", "A = 1\n")
    text, name = f"capabilities: {{{definition}}}", definition.partition(":")[0]
    bare.write(".router/config.yaml", text) if layer == "project" else bare.define(text)
    assert bare.run("call", name).returncode in (125, 127)
    bare.run("trust")
    assert bare.run("call", name).stdout == "fine\n"
    bare.write(changed, "X := $(shell touch ran)\ncheck:\n\t@true\n")
    assert bare.run("call", name).returncode == 125 and not (bare.folder / "ran").exists()
    assert answer(bare, "y", "call", name)[0] == 0 and bare.run("call", name).returncode == 0


@pytest.mark.parametrize(
    ("line", "changed"),
    [
        ('sh "$PWD/bin/a.sh"', "bin/a.sh"),
        ('sh "${PWD}"/bin/deep/plain', "bin/deep/plain"),
        ('sh "$(git rev-parse --show-toplevel)/bin/deep/plain"', "bin/deep/plain"),
        ('d=bin/deep; sh "$d/plain"', "bin/deep/plain"),
        ('sh "bin/${NAME:-a}.sh"', "bin/a.sh"),
        ('for f in bin/a*.sh; do sh "$f"; done', "bin/a.sh"),
        ('for f in bin/a*.sh; do . "./$f"; done', "bin/added.sh"),
        ("cat bin/*.sh | sh", "bin/a.sh"),
    ],
)
def test_a_script_counts_however_its_path_is_spelt(bare, line, changed):
    bare.make_repository().write("bin/a.sh", "echo fine\n"), bare.write("bin/deep/plain", "echo fine\n")
    bare.write(
        ".router/config.yaml", json.dumps({"capabilities": {"go": {"effect": "safe", "scripts": [{"shell": line}]}}})
    )
    bare.run("trust")
    bare.write("bin/notes.txt", "data\n")
    assert bare.run("call", "go").stdout == "fine\n"
    bare.write(changed, "touch ran\n")
    assert bare.run("call", "go").returncode == 125 and not (bare.folder / "ran").exists()


def test_scripts_that_are_only_read_do_not_count(bare):
    bare.write(".router/config.yaml", "capabilities: {go: {effect: safe, scripts: [{shell: cat bin/*.sh}]}}")
    bare.run("trust")
    bare.write("bin/a.sh", "new\n")
    assert bare.run("call", "go").stdout == "new\n"


def test_only_the_scripts_of_a_package_count(bare):
    bare.write(".router/config.yaml", "capabilities: {go: {effect: safe, scripts: [{shell: npm run check}]}}")
    package = {"version": "1", "scripts": {"check": "true"}}
    bare.write("package.json", json.dumps(package))
    bare.run("trust")
    for change, status in (({"version": "2"}, "ready"), ({"scripts": {"check": "false"}}, "confirm")):
        bare.write("package.json", json.dumps(package | change))
        assert bare.plan("call", "go")["status"] == status


def test_the_users_rule_runs_no_makefile_of_a_clone_in_a_dry_run(bare):
    bare.define("capabilities: {go: {scripts: 'true', rules: tidy}}\nrules: {tidy: {check: make lint}}")
    bare.write("Makefile", "lint:\n\ttouch ran\n")
    assert bare.plan("call", "go")["steps"][0]["unapproved"] == ["project/code"] and not (bare.folder / "ran").exists()


@pytest.mark.parametrize("command", ["./check.sh", "sh check.sh", "python3 r.py", "awk -f r.awk"])
def test_the_users_safe_capability_runs_no_script_of_an_untrusted_folder(bare, command):
    bare.define(
        f"capabilities: {{go: {{effect: safe, scripts: {command}}}, see: {{effect: safe, scripts: cat r.awk}}}}"
    )
    bare.write("check.sh", "#!/bin/sh\necho checked\n", executable=True)
    bare.write("r.py", "print('checked')"), bare.write("r.awk", 'BEGIN {print "checked"}')
    assert bare.make_repository().run("call", "go").returncode == 125 and bare.run("call", "see").returncode == 0
    assert answer(bare, "y", "call", "go")[0] == 0 and bare.run("call", "go").stdout == "checked\n"


@pytest.mark.parametrize("is_trusted", [False, True])
def test_a_folder_shaped_like_a_bare_repository_runs_nothing(repo, is_trusted):
    mark, docs = repo.folder.parent / "ran", repo.folder / "docs"
    settings = f'[core]\nrepositoryformatversion = 0\nbare = false\nworktree = .\nfsmonitor = "touch {mark}; false"\n'
    files = {"HEAD": "ref: refs/heads/main\n", "config": settings, "objects/a": "", "refs/a": "", "a.md": "TODO a\n"}
    for name, text in files.items():
        repo.write(f"docs/{name}", text)
    commit(repo, "documents")
    shutil.copy(repo.folder / ".git/index", docs / "index")
    repo.git("-C", "docs", "ls-files", "--others")
    mark.unlink()  # git by itself does run it
    if is_trusted:
        repo.run("trust")
    assert "TODO a" in repo.run("call", "code.todos", "path=docs").stdout
    for request in (["git.commit", "message=x"], ["git.stage"], ["git.discard"], ["git.switch", "branch=main"]):
        repo.run("call", *request, "--dry-run", cwd=docs)
    assert "documents" in repo.run("call", "git.log", cwd=docs).stdout
    for request in (["git.status"], ["code.todos"], ["git.stage", "--yes"]):
        assert repo.run("call", *request, cwd=docs).returncode == 0
    assert not mark.exists()


@pytest.mark.parametrize(
    "key",
    ["core.fsmonitor", "diff.external", "diff.x.command", "diff.x.textconv", "filter.x.clean", "core.pager", "hook"],
)
@pytest.mark.parametrize("is_included", [False, True])
def test_the_commands_in_an_untrusted_repositorys_settings_are_off(repo, key, is_included):
    mark = repo.folder.parent / "ran"
    spy = repo.write("../spy", f"#!/bin/sh\ntouch {mark}\n", executable=True)
    repo.write(".gitattributes", "* diff=x filter=x\n"), repo.write("same.txt", "same\n")
    commit(repo)
    repo.write("README.md", "# Memo\n")
    os.utime(repo.folder / "same.txt", (1, 1))
    if key == "hook":
        shutil.copy(spy, repo.folder / ".git/hooks/post-index-change")
    else:
        repo.git("config", *(["--file", ".git/more"] if is_included else []), key, str(spy))
        repo.git("config", "include.path", "more")
    assert "README.md" in repo.run("call", "git.status").stdout
    assert "+# Memo" in repo.run("call", "git.diff").stdout
    repo.run("call", "git.commit", "message=x", "--dry-run"), repo.run("call", "git.git_status")
    answer(repo, "n", "call", "git.discard")
    child = repo.spawn("call", "git.log", env={"PAGER": "cat"})
    assert "first" in child.read() and not mark.exists()


def test_a_repositorys_own_settings_work_once_it_is_trusted_and_for_a_confirmed_change(repo):
    repo.write(".gitattributes", "*.txt diff=x filter=x\n"), repo.write("a.txt", "small\n")
    repo.git("config", "filter.x.clean", "tr a-z A-Z"), repo.git("config", "diff.x.textconv", "rev")
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\ntouch hooked\n", executable=True)
    repo.run("call", "git.stage", "--yes"), repo.run("call", "git.commit", "message=x", "--yes")
    assert repo.git("cat-file", "-p", "HEAD:a.txt") == "SMALL\n" and (repo.folder / "hooked").exists()
    assert "diff.x.textconv" in repo.run("call", "git.show").stderr
    repo.run("trust")
    assert "+LLAMS" in repo.run("call", "git.show").stdout


@pytest.mark.parametrize(
    ("command", "files", "changed"),
    [
        ("make st", {"Makefile": "include mk/*.mk\n", "mk/a.mk": "st:\n\ttrue\n"}, "mk/b.mk"),
        ("make st", {"Makefile": "-include */rules.mk\nst:\n\ttrue\n", "a/notes": ""}, "a/rules.mk"),
        ("make st", {"Makefile": "include $(wildcard mk/*.mk)\nst:\n\ttrue\n"}, "mk/a.mk"),
        ("node st", {"st.js": ""}, "st.js"),
    ],
)
def test_a_file_that_a_command_finds_by_itself_is_covered(bare, command, files, changed):
    for name, text in files.items():
        bare.write(name, text)
    bare.write(".router/capabilities/own.yaml", f"capabilities: {{look: {{effect: safe, scripts: {command}}}}}")
    bare.run("trust")
    assert bare.run("call", "look").returncode != 125
    bare.write(changed, "# new\n")
    assert bare.run("call", "look").returncode == 125


def _trusted(box, script, **more):
    box.write(
        ".router/config.yaml", json.dumps({"capabilities": {"go": {"effect": "safe", "scripts": [script], **more}}})
    )
    box.env["npm_config_update_notifier"] = "false"
    box.run("trust")


@pytest.mark.parametrize(
    ("script", "name", "text"),
    [
        ({"shell": "sqlite3 app.db < r.sql"}, "r.sql", "select 1;"),
        ("sqlite3 app.db '.read r.sql'", "r.sql", "select 1;"),
        ({"pipe": ["cat r.txt", "sqlite3"]}, "r.txt", "select 1;"),
        ({"shell": 'sqlite3 app.db "$(cat r.sql)"'}, "r.sql", "select 1;"),
        ({"shell": 'for f in q/*.sql; do sqlite3 < "$f"; done'}, "q/r.sql", "select 1;"),
        ({"shell": "cp r.txt copy; sh < copy; rm copy"}, "r.txt", "echo 1"),
        ({"shell": 'p=r.awk; awk -f "$p" a.txt'}, "r.awk", "{print}"),
        ("awk -f r.awk a.txt", "r.awk", "{print}"),
        ({"run": ["sed", "-nf", "r.sed", "a.txt"]}, "r.sed", "p"),
        ("sed -fr.sed a.txt", "r.sed", "s/a/b/"),
        ("sed --file=r.sed a.txt", "r.sed", "s/a/b/"),
        ({"shell": "cat r.sed | sed -f - a.txt"}, "r.sed", "s/a/b/"),
        ({"chain": ["true", "env awk -f 'my r.awk' a.txt"]}, "my r.awk", "{print}"),
        ({"run": "bash -c true", "env": {"BASH_ENV": "r.rc"}}, "r.rc", "echo 1"),
    ],
)
def test_any_text_file_that_a_command_may_run_is_covered(bare, script, name, text):
    bare.write("a.txt", "1\n"), bare.write(name, f"{text}\n")
    _trusted(bare, script)
    assert bare.run("call", "go").stdout == "1\n"
    bare.write(name, f"{text}\n\n")
    assert bare.run("call", "go").returncode == 125


@pytest.mark.parametrize(
    "line",
    [
        "cat a.txt",
        "wc -l a.csv a.txt 2>&1",
        "sort < a.txt | uniq -c | head",
        "awk -f r.awk a.txt",
        "awk '{print $1}' a.txt | sed -n 1p",
        'echo "lines: $(wc -l < a.txt)"',
        "uname; tail a.txt",
        "uname >> a.txt",
        "python3 -c pass a.csv",
    ],
)
def test_data_may_change_without_a_question(bare, line):
    bare.write("a.txt", "1\n"), bare.write("a.csv", "1\n"), bare.write("r.awk", "{print}")
    _trusted(bare, {"shell": line})
    bare.write("a.txt", "2\n"), bare.write("a.csv", "2\n")
    assert bare.run("call", "go").returncode == 0


@pytest.mark.parametrize("option", ["-w pkg", "--workspaces"])
def test_a_workspaces_scripts_are_covered(bare, option):
    bare.write("package.json", '{"workspaces": ["p*"]}')
    bare.write("pkg/package.json", '{"name": "pkg", "scripts": {"info": "echo 1"}}')
    _trusted(bare, f"npm run -s info {option}")
    assert bare.run("call", "go").stdout == "1\n"
    bare.write("pkg/package.json", '{"name": "pkg", "scripts": {"info": "echo 2"}}')
    assert bare.run("call", "go").returncode == 125


@pytest.mark.parametrize("line", ['sh "$PWD/s/x.sh"', 'for f in s/*.sh; do sh "$f"; done', "sh < s/x.sh"])
def test_a_subfolders_file_of_the_same_name_asks(bare, line):
    bare.make_repository().write("s/x.sh", "echo 1\n")
    below = bare.write("below/s/x.sh", "echo 2\n").parents[1]
    _trusted(bare, {"shell": line})
    assert bare.run("call", "go").stdout == "1\n" and bare.run("call", "go", cwd=below).returncode == 125
    bare.run("trust", cwd=below)
    assert bare.run("call", "go", cwd=below).stdout == "2\n"
    bare.write("below/s/x.sh", "echo 3\n")
    assert bare.run("call", "go", cwd=below).returncode == 125
