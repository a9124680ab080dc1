"""A word that the plan would drop is named."""

from datetime import datetime

import pytest


@pytest.mark.parametrize(
    ("said", "named"),
    [
        ("delete a.txt if it is older than 7 days", "7 days"),
        ("delete all branches except main", "main"),
        ("push everything but a.txt", "a.txt"),
        ("build for android", "android"),
        ("push at five o'clock", "five"),
        ('pull "with feeling"', "with feeling"),
    ],
)
def test_it_is_named(hear, said, named):
    assert named in hear.doubts(said) or not hear(said).intents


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


@pytest.mark.parametrize(
    ("said", "capability"),
    [
        ("stage everything but a.txt", "git.stage"),
        ("stage all apart from a.txt", "git.stage"),
        ("stage everything but don't include a.txt", "git.stage"),
        ("stage everything, not a.txt", "git.stage"),
        ("discard my changes but keep a.txt", "git.discard"),
        ("discard my changes, not a.txt", "git.discard"),
        ("remove untracked files, not a.txt", "git.clean"),
    ],
)
def test_what_is_spared_is_not_the_target(hear, said, capability):
    assert hear.sure(said) == [(capability, {"exclude": ["a.txt"]})]


@pytest.mark.parametrize("direction", ["ascending", "from low to high", "a to z"])
def test_the_opposite_of_a_switch_leaves_it_off(hear, direction):
    assert not hear(f"print a.txt sorted {direction}").primary_intent.parameters.get("reverse")


def test_today_starts_at_local_midnight(hear):
    ((capability, parameters),) = hear.sure("commits today")
    since = datetime.fromisoformat(parameters.get("since") or parameters["period"].partition("/")[0])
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
    ("said", "mistaken"),
    [
        ("force push", "git.push"),
        ("push using force", "git.push"),
        ("push --force-with-lease", "git.push"),
        ("强制推送", "git.push"),
        ("delete log files older than 7 days", "files.delete"),
        ("hide the untracked files", "git.clean"),
        ("repair the failing tests", "test.failed"),
        ("change the default branch to release", "git.switch"),
        ("add a line to a.txt", "git.stage"),
        ("restore a.txt from the trash", "git.discard"),
        ("print the encoding of a.txt", "files.read"),
        ("删除 a.txt 的最后一行", "files.delete"),
        ("删除远程分支 release", "git.delete_branch"),
        ("remove a.txt from bundle.zip", "files.delete"),
        ("create plan.md", "files.mkdir"),
        ("add kim@example.com", "git.stage"),
        ("terminate my lease", "system.kill_process"),
        ("make a branch for each bug", "git.create_branch"),
    ],
)
def test_known_words_can_still_ask_for_something_else(hear, said, mistaken):
    assert hear.holds_back(said) or mistaken not in hear.steps(said)


def test_a_path_tells_what_a_bare_run_means(hear):
    assert hear.sure("run tests/test_menu.py") == [("test.run", {"target": "tests/test_menu.py"})]
