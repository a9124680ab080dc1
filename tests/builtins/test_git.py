"""The git built-ins, on real repositories."""

import subprocess

import pytest
from builtin_support import commit, diverge, fails, ok


@pytest.fixture
def origin(repo, tmp_path):
    """The bare repository that `repo` has pushed to."""
    path = tmp_path / "origin.git"
    repo.git("clone", "--quiet", "--bare", ".", str(path))
    repo.git("remote", "add", "origin", str(path))
    repo.git("push", "--quiet", "--set-upstream", "origin", "main")
    return path


def subjects(repo, *args):
    return repo.git("log", "--format=%s", *args).split()


def status(repo):
    return repo.git("status", "--short").splitlines()


def test_reads_print_what_git_prints(repo, origin):
    repo.git("tag", "v1.10")
    repo.git("tag", "v1.9")
    commit(repo, "a.txt", "one\n", "second")
    repo.write("a.txt", "stashed\n")
    repo.git("stash")
    repo.write("a.txt", "two\n")
    repo.write("README.md", "staged\n")
    repo.git("add", "README.md")
    for name, values, native in [
        ("diff", {}, "diff"),
        ("diff_staged", {}, "diff --staged"),
        ("compare", {"target": "v1.9"}, "diff v1.9"),
        ("log", {"path": "a.txt"}, "log -- a.txt"),
        ("log", {"author": "test"}, "log"),
        ("show", {}, "show"),
        ("show", {"revision": "HEAD~1"}, "show HEAD~1"),
        ("blame", {"path": "README.md"}, "blame README.md"),
        ("current_branch", {}, "branch --show-current"),
        ("remotes", {}, "remote -v"),
        ("stashes", {}, "stash list"),
    ]:
        printed, wanted = ok(repo, f"git.{name}", **values), repo.git(*native.split())
        # Blame dates an uncommitted line by the clock.
        assert wanted and (printed[:20] == wanted[:20] if name == "blame" else printed == wanted), name
    assert ok(repo, "git.tags") == "v1.9\nv1.10\n"
    repo.git("switch", "--quiet", "--detach")
    assert "detached" in ok(repo, "git.current_branch")


def test_outside_a_repository_git_is_unavailable(box):
    assert "not a git repository" in fails(box, "git.status", status=126)


def test_stage_commit_amend_and_undo(repo):
    for name in ("a.txt", "my notes.txt", "-rf"):
        repo.write(name)
    ok(repo, "git.stage", paths=["-rf", "my notes.txt"])
    assert status(repo) == ["A  -rf", 'A  "my notes.txt"', "?? a.txt"]
    ok(repo, "git.unstage", paths=["-rf"])
    assert "?? -rf" in status(repo)
    ok(repo, "git.unstage")
    assert all(line.startswith("??") for line in status(repo))
    ok(repo, "git.stage")
    message = "a; touch X $(touch Y) {{ENV_HOME}} #12"
    ok(repo, "git.commit", message=message)
    assert (repo.git("log", "-1", "--format=%s"), status(repo)) == (f"{message}\n", [])
    ok(repo, "git.amend", message="better")
    assert subjects(repo) == ["better", "first"]
    ok(repo, "git.undo_commit")
    assert (subjects(repo), len(status(repo))) == (["first"], 3)
    ok(repo, "git.undo_commit")
    assert "A  README.md" in status(repo)
    ok(repo, "git.unstage", paths=["README.md"])
    assert "?? README.md" in status(repo)


def test_staging_everything_lists_the_files_when_it_asks(repo):
    repo.write("secret.env")
    child = repo.spawn("call", "git.stage")
    child.expect("secret.env")
    child.expect("Run it")
    child.sendline("n")
    child.close()
    assert status(repo) == ["?? secret.env"]


def test_a_dry_run_shows_hooks_and_fires_none(repo):
    repo.define("hooks:\n  mark: {run: touch fired, applies_to: git.tag, on: before}\n")
    done = repo.run("call", "git.tag", "name=v1", "--dry-run")
    assert "touch fired" in done.stdout + done.stderr
    assert (status(repo), repo.git("tag")) == ([], "")


def test_branches(repo):
    ok(repo, "git.create_branch", name="topic")
    commit(repo, "a.txt", "a", "on-topic")
    ok(repo, "git.rename_branch", name="work")
    ok(repo, "git.switch", branch="main")
    commit(repo, "b.txt", "b", "on-main")
    assert "not fully merged" in fails(repo, "git.delete_branch", branch="work")
    ok(repo, "git.switch", branch="work")
    ok(repo, "git.rebase", branch="main")
    ok(repo, "git.switch", branch="main")
    ok(repo, "git.merge", branch="work")
    ok(repo, "git.delete_branch", branch="work")
    ok(repo, "git.tag", name="v2")
    assert (subjects(repo, "v2"), repo.git("branch")) == (["on-topic", "on-main", "first"], "* main\n")
    assert "option" in fails(repo, "git.create_branch", name="--force", status=None)


def test_cherry_pick_and_revert(repo):
    repo.git("switch", "--quiet", "--create", "topic")
    commit(repo, "a.txt", "a", "wanted")
    repo.git("switch", "--quiet", "main")
    ok(repo, "git.cherry_pick", revision="topic")
    assert (repo.folder / "a.txt").exists()
    ok(repo, "git.revert")
    assert subjects(repo)[0] == "Revert" and not (repo.folder / "a.txt").exists()


@pytest.mark.parametrize("operation", ["merge", "rebase", "cherry-pick", "revert"])
def test_conflicts_block_a_commit_until_aborted(repo, operation):
    diverge(repo, operation)
    assert "unresolved conflicts" in fails(repo, "git.commit", message="x", status=126)
    repo.git("add", "--all")
    assert "markers" in fails(repo, "git.commit", message="x", status=126)
    ok(repo, "git.abort")
    assert (status(repo), (repo.folder / "README.md").read_text()) == ([], "ours\n")
    assert "under way" in fails(repo, "git.abort", status=126)


def test_stash_discard_and_clean(repo):
    repo.write("README.md", "edited\n")
    ok(repo, "git.stash", message="later")
    assert status(repo) == [] and "later" in repo.git("stash", "list")
    ok(repo, "git.stash_pop")
    commit(repo, "[R]EADME.md", "odd name\n", "second")
    repo.write("README.md", "edited again\n")
    repo.write("[R]EADME.md", "x")
    ok(repo, "git.discard", paths=["[R]EADME.md"])
    assert status(repo) == [" M README.md"]
    repo.write("junk/a.txt")
    ok(repo, "git.discard")
    assert status(repo) == ["?? junk/"]
    ok(repo, "git.clean")
    assert status(repo) == []


def test_push_fetch_pull_clone_and_init(repo, origin):
    commit(repo, "a.txt", "a", "second")
    ok(repo, "git.push")
    repo.git("reset", "--quiet", "--hard", "HEAD~1")
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD")
    ok(repo, "git.fetch")
    assert (subjects(repo), subjects(repo, "origin/main")) == (["first"], ["second", "first"])
    ok(repo, "git.pull")
    assert subjects(repo) == ["second", "first"]
    repo.git("switch", "--quiet", "--create", "new")
    ok(repo, "git.push")
    assert repo.git("rev-parse", "--abbrev-ref", "@{upstream}") == "origin/new\n"
    elsewhere = origin.parent / "elsewhere"
    elsewhere.mkdir()
    ok(repo, "git.clone", url=origin, cwd=elsewhere)
    ok(repo, "git.init", cwd=elsewhere)
    assert (elsewhere / "origin/a.txt").exists() and (elsewhere / ".git").is_dir()


def test_a_push_is_never_forced(repo, origin):
    repo.git("commit", "--quiet", "--amend", "--message=rewritten")
    assert "rejected" in fails(repo, "git.push")
    repo.git("config", "remote.origin.push", "+refs/heads/*:refs/heads/*")
    assert "force" in fails(repo, "git.push", status=126)
    assert subprocess.check_output(["git", "log", "--format=%s"], cwd=origin) == b"first\n"
