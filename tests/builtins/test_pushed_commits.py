"""Rewriting what others may have fetched is never the default answer."""

import pytest
from builtin_support import commit
from harness import finish


@pytest.mark.parametrize(
    ("words", "unpushed", "is_pushed"),
    [
        ("git.amend message=new", 0, True),
        ("git.amend message=new", 1, False),
        ("git.undo_commit", 0, True),
        ("git.undo_commit", 1, False),
        ("git.undo_commit count=2", 1, True),
        ("git.undo_commit revision=HEAD~2", 1, True),
        ("git.squash count=2", 1, True),
        ("git.edit_history count=2", 1, True),
        ("git.drop_commit revision=HEAD~1", 1, True),
        ("git.reset_hard last=true", 0, True),
        ("git.reset_hard", 0, False),
    ],
)
def test_enter_leaves_a_pushed_commit_alone(repo, words, unpushed, is_pushed):
    commit(repo, "a", "a", "shared")
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD")
    for _ in range(unpushed):
        commit(repo, "b", "b", "mine")
    child = repo.spawn("call", *words.split())
    child.expect_exact("Run it? ")
    assert ("already pushed" in child.before) == is_pushed
    assert child.expect_exact(["[y/N]", "[Y/n"]) == (not is_pushed and "reset_hard" not in words)
    child.sendline("n")
    assert finish(child)
