"""A word that the plan would drop is named."""

from datetime import datetime

import pytest


@pytest.mark.parametrize(
    ("said", "named"),
    [
        ("force push", "force"),
        ("push --force-with-lease", "--force-with-lease"),
        ("delete log files older than 7 days", "older than 7 days"),
        ("delete a.txt if it is older than 7 days", "older than 7 days"),
        ("delete all branches except main", "except main"),
        ("stage everything but a.txt", "a.txt"),
        ("stage all apart from a.txt", "a.txt"),
        ("undo the last 3 commits", "3"),
        ("push release", "release"),
        ("push all my branches", "branches"),
        ("stash a.txt and b.txt only", "a.txt"),
        ("clone https://example.org/a.git with submodules", "submodules"),
        ("build for android", "android"),
        ("rename a remote", "`remote`"),
        ("stash a.txt", "a.txt"),
        ("commit the menu changes", "menu"),
        ("commit to main", "main"),
        ("install a ladder", "ladder"),
        ("create 3 branches", "3"),
        ("after fetching show the log", "fetching"),
        ("强制推送", "强制"),
    ],
)
def test_it_is_named(hear, said, named):
    assert named in hear.doubts(said)


@pytest.mark.parametrize(
    ("said", "capability"),
    [
        ("push main", "git.push"),
        ("fetch without merging", "git.fetch"),
        ("stage only a.txt", "git.stage"),
        ("um, can you just quickly list all the branches in this repo for me", "git.branches"),
        ("stash my changes because the tests are on fire", "git.stash"),
        ("list the brnaches", "git.branches"),
    ],
)
def test_words_that_add_nothing_are_not(hear, said, capability):
    assert hear.steps(said) == [capability]


def test_today_starts_at_local_midnight(hear):
    ((capability, parameters),) = hear.sure("commits today")
    since = datetime.fromisoformat(parameters["since"])
    assert (capability, since) == (
        "git.log",
        datetime.now().astimezone().replace(hour=0, minute=0, second=0, microsecond=0),
    )


def test_a_nonsense_date_is_refused(hear):
    assert "2025-13-45" in hear.doubts("commits since 2025-13-45")


def test_picking_a_capability_keeps_the_values_and_settles_the_doubts(hear):
    said = "sensei, how do I delete the release branch?"
    intent = hear.parser.fill("git.delete_branch", said, hear(said).context)
    assert (intent.parameters, intent.doubts) == ({"branch": "release"}, ())


@pytest.mark.parametrize(
    ("said", "named"),
    [
        ("push using force", "force"),
        ("push to a different branch", "different"),
        ("pop a particular stash", "particular"),
        ("stage the deleted files", "deleted"),
        ("repair the failing tests", "repair"),
        ("hide the untracked files", "hide"),
        ("free up some memory", "free up"),
        ("change the default branch to release", "default"),
        ("add a line to a.txt", "line"),
        ("restore a.txt from the trash", "trash"),
        ("move the contents of src to b.txt", "contents of"),
        ("print the encoding of a.txt", "encoding"),
        ("删除 a.txt 的最后一行", "一行"),
        ("删除远程分支 release", "远程"),
    ],
)
def test_known_words_can_still_ask_for_something_else(hear, said, named):
    assert named in hear.doubts(said)


@pytest.mark.parametrize(
    "said",
    [
        "remove a.txt from bundle.zip",
        "extract a.txt from bundle.zip",
        "create plan.md",
        "save a.txt",
        "execute src/one.py",
        "add 4 and 9",
        "add kim@example.com",
        "kill the newest process",
        "terminate my lease",
        "make a branch for each bug",
        "commit without checks",
        "make a commit even if nothing is staged",
    ],
)
def test_a_value_of_the_wrong_kind_changes_nothing(hear, said):
    assert hear.holds_back(said)


def test_a_path_tells_what_a_bare_run_means(hear):
    assert hear.sure("run tests/test_menu.py") == [("test.run", {"target": "tests/test_menu.py"})]
