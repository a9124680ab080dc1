"""mcp-server-git is not git. Where it is used it must agree with git, and where it would differ git must run."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from builtin_support import commit, diverge, fails, ok, result
from harness import ROUTER, Box, eventually


def shallow(repo):
    commit(repo, "a.txt", "a", "second")
    repo.write(".git/shallow", repo.git("rev-parse", "HEAD"))


def long_history(repo):
    for number in range(12):
        repo.git("commit", "--quiet", "--allow-empty", f"--message=number {number}")


def latin_1(repo):
    repo.git("config", "core.quotePath", "false")
    try:
        (repo.folder / "caf\udce9.txt").touch()
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    repo.git("-c", "i18n.commitEncoding=latin-1", "commit", "--quiet", "--allow-empty", "--message=caf\udce9")


def worktree(repo):
    repo.git("worktree", "add", "--quiet", "../linked")
    repo.folder = repo.folder.parent / "linked"


STATES = {
    "ordinary": long_history,
    "detached": lambda repo: repo.git("switch", "--quiet", "--detach"),
    "no commits": lambda repo: repo.git("switch", "--quiet", "--orphan", "empty"),
    "index v4": lambda repo: repo.git("update-index", "--index-version=4"),
    "split index": lambda repo: repo.git("update-index", "--split-index"),
    "sparse index": lambda repo: repo.git("sparse-checkout", "set", "--sparse-index", "src"),
    "conflict": lambda repo: diverge(repo, "merge"),
    "shallow": shallow,
    "latin-1": latin_1,
    "worktree": worktree,
}


def both(repo, capability, native):
    """What the router and git print, and how they end."""
    commands = [ROUTER, "call", *capability.split()], ["git", *native.split()]
    done = [subprocess.run(one, cwd=repo.folder, env=repo.env, capture_output=True, timeout=60) for one in commands]
    assert done[0].returncode == done[1].returncode, done[0].stderr
    return [one.stdout.strip(b"\n") for one in done]


@pytest.mark.parametrize("state", STATES)
def test_mapped_reads_agree_with_git(repo, state):
    STATES[state](repo)
    repo.write("new.txt")
    ours, gits = both(repo, "git.status", "status")
    assert ours == gits
    ours, gits = both(repo, "git.branches", "branch")
    assert ours == gits
    ours, gits = both(repo, "git.log count=11", "log -11")
    assert ours == gits


@pytest.mark.parametrize(
    ("capability", "values", "tool"),
    [("git.status", {}, "git_status"), ("git.branches", {}, "git_branch")],
)
def test_an_ordinary_repository_goes_to_the_server(repo, capability, values, tool):
    below = repo.write("src/a.py").parent
    route = result(repo, capability, cwd=repo.folder if tool == "git_status" else below, **values)["route"]
    assert (route["kind"], route["tool"], route["arguments"]["repo_path"]) == ("mcp", tool, str(repo.folder))


def test_without_the_server_git_answers(repo):
    repo.define("mcpServers:\n  git: {disabled: true}\n", "config.yaml")
    assert ok(repo, "git.status") == repo.git("status")
    assert ok(repo, "git.branches") == repo.git("branch")


def test_a_call_that_holds_the_servers_lock_stalls_no_other_repository(repo, tmp_path):
    other = Box(repo.home, tmp_path / "other", tmp_path).make_repository()
    entered, gate = tmp_path / "entered", tmp_path / "gate"
    hook = f"#!/bin/sh\ntouch {entered}\nuntil [ -e {gate} ]; do sleep 0.05; done\nexit 1\n"
    repo.git("config", "core.fsmonitor", str(repo.write("../monitor", hook, executable=True)))
    repo.run("trust")
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(ok, repo, "git.status")
        try:
            eventually(entered.exists)
            assert ok(other, "git.status") == other.git("status")
        finally:
            gate.touch()
        assert slow.result() == repo.git("status")


def test_gits_own_variables_are_honoured(repo):
    assert "deleted:" in ok(repo, "git.status", env={"GIT_INDEX_FILE": str(repo.folder / ".git/other")})


def test_planning_a_frequent_read_starts_no_process(repo):
    spy = repo.write("../spy/git", f'#!/bin/sh\necho "$@" >> "$0.log"\nexec {shutil.which("git")} "$@"\n', True)
    env = {"PATH": f"{spy.parent}:{repo.env['PATH']}"}
    for call in ("git.status", "git.log count=3", "git.diff", "git.branches", "time.now place=Tokyo"):
        assert repo.plan("call", *call.split(), env=env)["status"] == "ready"
    log = spy.with_suffix(".log")
    # A server that starts may ask for git's version.
    assert set(log.read_text().splitlines() if log.exists() else []) <= {"version"}


def test_the_log_has_no_silent_cap(repo):
    long_history(repo)
    assert ok(repo, "git.log") == repo.git("log")


def test_diffs_are_gits_own_bytes(repo):
    (repo.folder / "README.md").write_bytes(b"caf\xe9\n" * 50_000)
    for capability, native in [("git.diff", "diff"), ("git.compare target=main", "diff main")]:
        ours, gits = both(repo, capability, native)
        assert ours == gits and b"caf\xe9" in ours


def test_a_commit_is_signed_or_not_made(repo):
    repo.git("config", "commit.gpgsign", "true")
    repo.git("config", "gpg.program", "false")
    repo.write("a.txt")
    repo.git("add", "a.txt")
    assert "sign" in fails(repo, "git.commit", message="x", status=128)


def test_a_commit_invents_no_identity(repo):
    repo.git("config", "--remove-section", "user")
    repo.git("config", "user.useConfigOnly", "true")
    repo.write("a.txt")
    repo.git("add", "a.txt")
    assert "identity" in fails(repo, "git.commit", message="x", status=128)


def test_a_commit_runs_its_hook_in_a_linked_worktree(repo):
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\necho not today >&2\nexit 1\n", executable=True)
    worktree(repo)
    repo.write("a.txt")
    repo.git("add", "a.txt")
    assert "not today" in fails(repo, "git.commit", message="x")


@pytest.mark.parametrize("state", ["index v4", "split index", "sparse index", "no commits"])
def test_changes_work_on_any_index(repo, state):
    STATES[state](repo)
    repo.write("a.txt")
    ok(repo, "git.create_branch", name="topic")
    ok(repo, "git.stage")
    ok(repo, "git.commit", message="works")
    assert repo.git("log", "-1", "--format=%s", "topic") == "works\n"


def test_a_commit_finishes_a_cherry_pick(repo):
    diverge(repo, "cherry-pick")
    repo.write("README.md", "resolved\n")
    ok(repo, "git.stage")
    ok(repo, "git.commit", message="picked")
    assert not (repo.folder / ".git/CHERRY_PICK_HEAD").exists()


def test_unstaging_keeps_a_hidden_secret_hidden(repo):
    repo.git("update-index", "--skip-worktree", "README.md")
    repo.write("README.md", "secret\n")
    ok(repo, "git.unstage")
    ok(repo, "git.stage")
    assert repo.git("diff", "--staged") == ""


@pytest.mark.parametrize("capability", ["git.unstage", "git.stash"])
def test_one_side_of_a_merge_is_never_dropped(repo, capability):
    diverge(repo, "merge")
    before = repo.git("ls-files", "--stage")
    assert "under way" in fails(repo, capability, status=126)
    assert repo.git("ls-files", "--stage") == before


def test_paths_are_read_from_the_callers_folder(repo):
    repo.write("a.txt")
    ok(repo, "git.stage", paths=["a.txt"], cwd=repo.write("src/a.txt").parent)
    assert repo.git("diff", "--staged", "--name-only") == "src/a.txt\n"


def test_a_status_names_files_from_the_callers_folder(repo):
    repo.write("README.md", "edited")
    assert "../README.md" in ok(repo, "git.status", cwd=repo.write("src/a.txt").parent)


@pytest.mark.parametrize("request_", ["discard changes here", "discard changes in this folder", "stage this folder"])
def test_this_folder_is_not_the_whole_repository(repo, request_):
    plan = repo.plan(request_, cwd=repo.write("src/a.txt").parent)
    assert plan["steps"][0]["parameters"] == {"paths": ["."]}


def test_a_bare_repositorys_name_is_no_host(repo):
    assert repo.plan("call", "git.clone", "url=shop.git")["steps"][0]["parameters"] == {"url": "shop.git"}


def test_switching_is_only_to_branches(repo):
    repo.git("remote", "add", "origin", str(repo.folder))
    repo.git("update-ref", "refs/remotes/origin/theirs", "HEAD")
    ok(repo, "git.switch", branch="theirs")
    commit(repo, "docs/a.md", "a", "docs")
    repo.git("tag", "v1")
    edited = repo.write("docs/a.md", "edited")
    for name in ("v1", "docs"):
        fails(repo, "git.switch", branch=name, status=None)
    assert (repo.git("branch", "--show-current"), edited.read_text()) == ("theirs\n", "edited")
