"""No git step loses a file of which git has no copy, or more than its question showed."""

import os
import subprocess

import pytest
from builtin_support import call, fails, ok
from harness import finish
from safety_support import answer

START = "echo a >a.txt; mkdir src; echo m >src/m.py; echo .env >.gitignore; git add -A; git commit -qm start"
ADD = "echo template >.env; git add -f .env; git commit -qm add"
DROP = "git rm -q .env; git commit -qm drop"
MORE = "echo more >>a.txt; git commit -qam more"
ON_OTHER = f"git switch -qc other; {ADD}; git switch -q main"
CONFLICT = f"git switch -qc other; echo o >a.txt; git commit -qam o; git switch -q main; {MORE}"
SUBMODULE = (
    "git init -q ../lib; (cd ../lib; echo l >l.txt; echo '*.db' >.gitignore; git add -A;"
    " git -c user.name=T -c user.email=t@example.com commit -qm l);"
    " git -c protocol.file.allow=always submodule -q add ../lib lib; git commit -qm lib"
)
REMOTE = "git init -q --bare ../r.git; git remote add origin ../r.git; git push -qu origin main main:f"


def shell(box, *lines):
    subprocess.run(["sh", "-ec", "; ".join(lines)], cwd=box.folder, env=box.env, check=True, capture_output=True)


@pytest.mark.parametrize(
    ("history", "mine", "capability", "values"),
    [
        ([ON_OTHER], ".env", "git.cherry_pick", {"revision": "other"}),
        ([ON_OTHER], ".env", "git.reset_hard", {"revision": "other"}),
        ([ON_OTHER], ".env", "git.restore_file", {"revision": "other", "paths": ["."]}),
        ([ON_OTHER], ".env", "git.restore_file", {"revision": "other", "paths": [".env"]}),
        ([ADD, DROP], ".env", "git.revert", {}),
        ([ADD, DROP, MORE], ".env", "git.revert", {"count": 2}),
        ([ADD, DROP], ".env", "git.reset_hard", {"count": 1}),
        ([ADD, DROP, MORE], ".env", "git.drop_commit", {"revision": "HEAD~1"}),
        ([ADD, DROP, MORE], ".env", "git.edit_history", {"count": 2}),
        ([ADD, MORE, DROP, MORE], ".env", "git.bisect_start", {"good": "HEAD~4"}),
        (
            [ADD, MORE, DROP, "git bisect start HEAD"],
            ".env",
            "git.bisect_mark",
            {"verdict": "good", "revision": "HEAD~3"},
        ),
        ([MORE, MORE, ADD, "git bisect start @ @~3"], ".env", "git.bisect_reset", {}),
        (["echo t >.env; git add -f .env; git stash -q"], ".env", "git.stash_pop", {}),
        ([ADD, "git rm -q --cached .env"], ".env", "git.discard", {"staged": True}),
        (
            [ADD, "git switch -qc other", DROP, "git switch -q main; git merge -q other"],
            ".env",
            "git.undo_operation",
            {"operation": "merge"},
        ),
        ([CONFLICT, ADD, "! git rebase other"], ".env", "git.skip", {}),
        ([CONFLICT, ADD, "! git rebase other"], ".env", "git.abort", {}),
        ([ADD, "git rm -q --cached .env"], ".env", "git.stash", {}),
        (["git rm -q --cached a.txt"], "a.txt", "git.stash", {}),
        (["rm a.txt"], "a.txt/notes", "git.stash", {}),
        (["rm a.txt"], "a.txt/notes", "git.discard", {}),
        ([ON_OTHER, "rm a.txt"], "a.txt/notes", "git.rebase", {"branch": "other", "autostash": True}),
        ([REMOTE, "rm a.txt"], "a.txt/notes", "git.pull", {"autostash": True}),
        (["rm -r src"], "src", "git.reset_hard", {}),
    ],
)
def test_a_file_in_the_way_is_named_and_kept(repo, history, mine, capability, values):
    shell(repo, START, *history)
    file = repo.write(mine, "mine\n")
    assert f"would replace {mine}" in fails(repo, capability, status=None, **values)
    assert file.read_text() == "mine\n"


@pytest.mark.parametrize(
    ("history", "flag", "capability", "values"),
    [
        ([], "assume-unchanged", "git.discard", {}),
        ([], "assume-unchanged", "git.reset_hard", {}),
        ([], "assume-unchanged", "git.stash", {}),
        ([], "assume-unchanged", "git.remove", {"paths": ["src"]}),
        ([], "assume-unchanged", "git.restore_file", {"paths": ["."]}),
        ([CONFLICT, "! git rebase other"], "assume-unchanged", "git.abort", {}),
        ([CONFLICT, "! git rebase other"], "assume-unchanged", "git.skip", {}),
        (["echo 2 >src/m.py; git commit -qam 2"], "skip-worktree", "git.restore_file", {"paths": ["."], "ago": 1}),
    ],
)
def test_an_edit_that_git_overlooks_is_named_and_kept(repo, history, flag, capability, values):
    shell(repo, START, *history, f"git update-index --{flag} src/m.py; echo mine >src/m.py; echo x >>a.txt")
    assert "edits to src/m.py" in fails(repo, capability, status=None, **values)
    assert (repo.folder / "src/m.py").read_text() == "mine\n"


def test_an_overlooked_file_that_loses_nothing_stops_nothing(repo):
    shell(repo, START, "git update-index --assume-unchanged a.txt; git update-index --skip-worktree src/m.py")
    file = repo.write("src/m.py", "mine\n")
    ok(repo, "git.discard", staged=True), ok(repo, "git.reset_hard")
    assert file.read_text() == "mine\n"


def test_a_patch_replaces_no_ignored_file(repo):
    shell(repo, START, ON_OTHER, "git format-patch -1 other --output=../add.patch")
    file = repo.write(".env", "mine\n")
    for as_commit in (False, True):
        fails(repo, "git.apply_patch", status=None, path="../add.patch", commit=as_commit)
        assert file.read_text() == "mine\n"


def test_what_loses_nothing_is_not_refused(repo):
    shell(repo, START, ON_OTHER, "git rm -q --cached a.txt")
    file = repo.write(".env", "template\n")
    ok(repo, "git.reset_hard")
    ok(repo, "git.restore_file", revision="other", paths=[".env"])
    assert file.read_text() == "template\n" and not repo.git("status", "--short")


def test_a_discard_spares_what_an_uncommitted_line_ignores(repo):
    shell(repo, START, "echo '*.tmp' >>.gitignore; touch kept.tmp gone.txt")
    ok(repo, "git.discard", untracked=True)
    assert repo.git("status", "--short") == "?? kept.tmp\n"


@pytest.mark.parametrize("staged", [False, True])
def test_a_discard_takes_tracked_and_untracked_paths_together(repo, staged):
    shell(repo, START, "echo x >a.txt; git add a.txt; echo y >a.txt; mkdir new; touch new/n other")
    ok(repo, "git.discard", paths=["new", "a.txt"], untracked=True, staged=staged)
    assert repo.git("status", "--short") == "M  a.txt\n" * (not staged) + "?? other\n"


def test_a_submodules_work_is_left_alone_or_comes_back(repo):
    repo.env["ROUTER_SESSION"] = "submodule"
    shell(repo, START, SUBMODULE, "git config submodule.recurse true; echo work >lib/l.txt")
    ok(repo, "git.discard"), ok(repo, "git.reset_hard")
    assert (repo.folder / "lib/l.txt").read_text() == "work\n"
    shell(repo, "git -C lib restore .; echo data >lib/x.db")
    status, question = answer(repo, "y", "call", "git.remove_submodule", "path=lib")
    assert status == 0 and "x.db" in question
    assert repo.run("undo", "--yes").returncode == 0
    assert (repo.folder / "lib/x.db").read_text() == "data\n" and not repo.git("status", "--short")


def test_a_remote_branch_is_deleted_only_as_it_is_known(repo):
    shell(repo, START, REMOTE, "git push -q origin main:g; git -C ../r.git branch -f f f~1")
    fails(repo, "git.delete_remote_branch", status=None, branch="f")
    assert "without the remote's" in fails(repo, "git.delete_remote_branch", status=None, branch="origin/g")
    ok(repo, "git.delete_remote_branch", branch="g")
    assert repo.git("-C", "../r.git", "branch", "--format=%(refname:short)").split() == ["f", "main"]


@pytest.mark.parametrize(
    "setting",
    [
        "fetch.pruneTags true",
        "remote.origin.pruneTags true",
        "remote.origin.fetch +refs/heads/f:refs/heads/f",
        "remote.origin.fetch +f:f",
        "remote.origin.fetch +refs/tags/*:refs/tags/*",
        "remote.origin.fetch refs/tags/*:refs/tags/*",
        "remote.origin.fetch +refs/*:refs/*",
    ],
)
@pytest.mark.parametrize(
    ("capability", "values"),
    [
        ("git.fetch", {}),
        ("git.fetch", {"all": True}),
        ("git.fetch", {"branch": "f"}),
        ("git.prune", {}),
        ("git.prune", {"all": True}),
        ("git.pull", {}),
        ("git.pull", {"branch": "f", "how": "rebase"}),
    ],
)
def test_no_setting_makes_a_fetch_lose_a_branch_or_a_tag(repo, setting, capability, values):
    shell(repo, START, REMOTE, "git remote add second ../r.git; git tag moved; touch .env", MORE)
    shell(repo, "git push -q origin moved main main:f; git reset -q --hard @~; git fetch -q second")
    shell(repo, "for b in main f gone; do git update-ref refs/remotes/origin/$b @; done")
    shell(repo, "git tag mine; git branch f $(git commit-tree -m mine @^{tree})")
    if "pruneTags" not in setting:  # with that, git itself fails on a tag that differs
        repo.git("tag", "--force", "moved", "@~")
    repo.git("config", "fetch.prune", "true"), repo.git("config", "--add", *setting.split())
    before = repo.git("show-ref", "heads/f", "mine", "moved")
    ok(repo, capability, **values)
    assert repo.git("show-ref", "heads/f", "mine", "moved") == before
    assert repo.git("log", "-1", "--format=%s", f"origin/{values.get('branch', 'main')}") == "more\n"
    assert ("more" in repo.git("log", "-1")) == (capability == "git.pull")
    assert ("gone" in repo.git("branch", "--remotes")) == (capability != "git.prune")


@pytest.mark.parametrize(
    ("before", "capability", "meanwhile"),
    [
        ("echo x >a.txt; git stash -q", "git.stash_drop", "echo y >a.txt; git stash -q"),
        (f"{REMOTE}; {MORE}; git branch -u origin/main", "git.push", "git remote set-url origin ../public.git"),
    ],
)
def test_a_yes_does_not_follow_a_name_that_moved(repo, before, capability, meanwhile):
    shell(repo, START, before)
    child = repo.spawn("call", capability)
    child.expect_exact("Run it? [")
    shell(repo, meanwhile)
    child.sendline("y")
    child.expect_exact("since you were asked")
    child.expect_exact("Run it? [")
    child.sendline("n")
    assert finish(child) == 125


@pytest.mark.parametrize(
    ("words", "meanwhile", "asks_again"),
    [
        ("commit all=true", "echo y >a.txt", True),
        ("commit all=true", "touch new/more", True),
        ("commit paths=new", "echo y >new/n", True),
        ("commit tracked=true", "echo y >a.txt", True),
        ("commit", "echo y >src/m.py; git add src", True),
        ("amend all=true", "echo y >a.txt", True),
        ("commit paths=new", "echo y >a.txt", False),
        ("commit tracked=true", "echo y >new/n", False),
        ("commit", "echo y >src/m.py", False),
    ],
)
def test_a_yes_commits_no_later_edit(repo, words, meanwhile, asks_again):
    shell(repo, START, "mkdir new; echo x | tee a.txt new/n src/m.py; git add src")
    child = repo.spawn("call", *f"git.{words}".split(), "message=m")
    child.expect_exact("Run it? [")
    shell(repo, meanwhile)
    child.sendline("y")
    if asks_again:
        child.expect_exact("since you were asked")
        child.expect_exact("Run it? [")
        child.sendline("n")
    assert finish(child) == (125 if asks_again else 0)


def test_a_stash_shows_only_what_it_takes(repo):
    shell(repo, START, "echo x >a.txt; touch scratch.txt")
    plain, whole = (answer(repo, "n", "call", "git.stash", *more)[1] for more in ([], ["untracked=true"]))
    assert "a.txt" in plain and "scratch.txt" not in plain and "scratch.txt" in whole


@pytest.mark.parametrize(
    "words",
    [
        "set_config key=core.autocrlf value=input",
        "unset_config key=user.name",
        "set_identity name=Work",
        "add_remote name=up url=https://example.com/a.git",
        "set_remote_url url=https://example.com/a.git",
        "rename_remote name=up",
        "set_upstream upstream=origin/f",
        "add_submodule url=https://example.com/a.git",
    ],
)
def test_always_does_not_reach_gits_settings(repo, words):
    shell(repo, START, REMOTE)
    assert answer(repo, "n", "call", *f"git.{words}".split())[1].endswith("[Y/n] ")


def test_a_gitignore_that_git_cannot_read_is_not_added_to(repo):
    (repo.folder / ".gitignore").write_text("*.log\r\n", encoding="utf-16")
    assert "UTF-16" in call(repo, "git.ignore", patterns=[".env"]).stderr


@pytest.mark.parametrize("folder", [".", "s[u]b"])
def test_an_ignored_name_is_ignored_whatever_its_characters(repo, folder):
    names = ["#notes#", "!x", "a [1].txt", "back\\slash", "d/#e", "./top"]
    for name in (*names, "a 1.txt", "d/top", "d/x.o"):
        repo.write(f"{folder}/{name}")
    repo.write("far/y.o")
    ok(repo, "git.ignore", patterns=[*names, "*.o"], cwd=repo.folder / folder)
    left = {os.path.normpath(f"{folder}/{name}") for name in ("a 1.txt", "d/top")}
    assert set(repo.git("ls-files", "--others", "--exclude-standard").splitlines()) == {".gitignore", *left}


ME = "git -c user.name=T -c user.email=t@example.com"
UPSTREAM_ADDS = f"(cd ../lib; echo theirs >my.db; git add -f my.db; {ME} commit -qm db)"
PINNED = "git update-index --cacheinfo 160000,$(git -C ../lib rev-parse @),lib"
RECURSE = "git config submodule.recurse true"
PUSHED = f"{PINNED}; git commit -qm pin; {REMOTE}; git reset -q @~; git update-ref refs/remotes/origin/main @"
BRANCHED = f"git -C lib fetch -q; git switch -qc other; {PINNED}; git commit -qm pin; git switch -q main; {RECURSE}"


@pytest.mark.parametrize(
    ("history", "capability", "values"),
    [
        ([PINNED], "git.update_submodules", {}),
        ([], "git.update_submodules", {"latest": True, "path": "lib"}),
        ([PUSHED], "git.pull", {"submodules": True}),
        ([PUSHED, RECURSE], "git.pull", {}),
        ([BRANCHED], "git.switch", {"branch": "other"}),
        ([BRANCHED], "git.switch_back", {}),
        ([BRANCHED], "git.checkout_commit", {"revision": "other"}),
        ([BRANCHED], "git.create_branch", {"name": "new", "start": "other"}),
        ([BRANCHED], "git.merge_into", {"target": "other"}),
    ],
)
def test_a_file_in_the_way_in_a_submodule_is_named_and_kept(repo, history, capability, values):
    repo.env["GIT_ALLOW_PROTOCOL"] = "file"
    shell(repo, START, SUBMODULE, UPSTREAM_ADDS, *history)
    file = repo.write("lib/my.db", "mine\n")
    assert "would replace lib/my.db" in fails(repo, capability, status=None, **values)
    assert file.read_text() == "mine\n"
    file.rename(file.with_name("aside.db"))
    ok(repo, capability, **values)
    assert file.read_text() == "theirs\n"


def test_a_submodules_detached_commit_is_not_left_in_silence(repo):
    shell(repo, START, SUBMODULE, f"cd lib; git switch -q --detach; {ME} commit -q --allow-empty -m precious")
    assert "precious" in answer(repo, "n", "call", "git.update_submodules")[1]
    assert "precious" in call(repo, "git.update_submodules").stderr


@pytest.mark.parametrize(("level", "is_undone"), [("tracked", True), ("refs", False)])
def test_undo_drops_no_stash_with_the_only_copy(repo, level, is_undone):
    repo.env["ROUTER_SESSION"] = f"stash-{level}"
    repo.define(f"capabilities: {{shelve: {{scripts: git stash, undo: {{git: {level}}}}}}}")
    shell(repo, START, ADD, "git rm -q --cached .env; echo mine >.env")
    ok(repo, "shelve")
    assert (repo.run("undo", "--yes").returncode == 0) == is_undone
    assert ((repo.folder / ".env").read_text() if is_undone else repo.git("show", "stash:.env")) == "mine\n"


@pytest.mark.parametrize("flag", ["", "skip-worktree", "assume-unchanged"])
@pytest.mark.parametrize(
    ("setup", "capability", "path"),
    [("git worktree add -q ../w", "git.remove_worktree", "../w"), (SUBMODULE, "git.remove_submodule", "lib")],
)
def test_a_removal_sees_what_git_status_hides(repo, setup, capability, path, flag):
    name = ".gitignore" if flag else "new.txt"
    hide = f"git update-index --{flag} {name}" if flag else "git config status.showUntrackedFiles no"
    shell(repo, START, setup, f"cd {path}; {hide}; echo mine >{name}")
    assert name in fails(repo, capability, status=None, path=path)
    assert (repo.folder / path / name).read_text() == "mine\n"


def test_a_yes_stages_no_later_edit(repo):
    shell(repo, START, "echo x >a.txt")
    child = repo.spawn("call", "git.stage")
    child.expect_exact("Run it? [")
    shell(repo, "echo y >a.txt")
    child.sendline("y")
    child.expect_exact("since you were asked")
    child.expect_exact("Run it? [")
    child.sendline("n")
    assert finish(child) == 125


def test_a_pop_and_a_patch_say_what_they_leave_out(repo):
    shell(repo, START, "echo x >a.txt; git add a.txt; echo y >a.txt; git stash -q; touch new")
    assert "staged version of a.txt" in answer(repo, "y", "call", "git.stash_pop")[1]
    assert "untracked" in call(repo, "git.save_patch").stderr
    assert "untracked" not in call(repo, "git.save_patch", last=True, output="last.patch").stderr


def test_a_discard_says_that_staged_work_stays(repo):
    shell(repo, START, "echo x >a.txt; git add a.txt")
    assert "What is staged stays" in answer(repo, "n", "call", "git.discard")[1]


def test_git_finds_a_file_by_its_name_without_the_ending(repo):
    shell(repo, START, "mkdir docs; echo x >docs/Tutorial.md; git add docs")
    ok(repo, "git.unstage", paths=["tutorial"])
    assert repo.git("status", "--short") == "?? docs/\n"
