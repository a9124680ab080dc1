"""What only mentions an action must not do it."""

import pytest


@pytest.mark.parametrize(
    "said",
    [
        "dont push",
        "don’t push",
        "DON'T PUSH",
        "please do not delete a.txt",
        "I'd rather not merge release",
        "no need to pull",
        "ask me before pushing",
        "don't stage or commit",
        "don't stage, commit or push",
        "don't pull and push",
        "don't show the log",
        "不要推送",
        "先别删除 a.txt",
        ["dont push whats", "staged"],
    ],
)
def test_a_prohibition_leaves_nothing_to_do(hear, said):
    analysis = hear(said)
    assert analysis.intents == ()
    assert analysis.notes[0].startswith("left out")


@pytest.mark.parametrize(
    ("said", "steps"),
    [
        ("don't commit, just show status", ["git.status"]),
        ("commit 'tidy up' but don't push", ["git.commit"]),
        ("stage a.txt but don't commit", ["git.stage"]),
        ("don't forget to push", ["git.push"]),
        ("why don't you pull", ["git.pull"]),
        ("别推送，只看一下状态", ["git.status"]),
    ],
)
def test_what_is_not_negated_is_done(hear, said, steps):
    assert hear.steps(said) == steps


@pytest.mark.parametrize(
    "said",
    [
        "a.txt shouldn't be deleted",
        "push, actually never mind",
        "push, not now",
        "I'll pull later",
        "don't stage a.txt, just stage everything",
        "someone deleted a.txt",
        "pretend to delete a.txt",
    ],
)
def test_other_ways_of_not_asking(hear, said):
    assert hear.holds_back(said)


@pytest.mark.parametrize(
    ("said", "capability"),
    [
        ("did I push my branch?", "git.push"),
        ("how do I delete a branch", "git.delete_branch"),
        ("should I stash my changes", "git.stash"),
        ("is it safe to delete a.txt", "files.delete"),
        ("what happens if I rebase onto release", "git.rebase"),
        ("can a commit be undone", "git.undo_commit"),
        ("怎么删除分支", "git.delete_branch"),
        ("合并 release 会出问题吗", "git.merge"),
    ],
)
def test_a_question_about_an_action_shows_it_and_changes_nothing(hear, said, capability):
    assert hear(said).candidates[0].capability == capability and hear.holds_back(said)


@pytest.mark.parametrize("said", ["stop", "reset", "puhs", "clean", "comit", "revert everything"])
def test_one_vague_or_misspelt_word_changes_nothing(hear, said):
    assert hear.holds_back(said)


def test_a_misspelt_word_is_offered(hear):
    assert hear("puhs").primary_intent.capability == "git.push"


@pytest.mark.parametrize("opening", ["", "please ", "can you ", "ok, could you just ", "I'd like you to ", "帮我 "])
@pytest.mark.parametrize("ending", ["", " please", " for me, thanks!", " now"])
def test_politeness_changes_nothing(hear, opening, ending):
    said = f"{opening}push this branch{ending}"
    assert hear.sure(said) == [("git.push", {})]


@pytest.mark.parametrize(
    "said",
    ["what’s changed", "whats changed", "WHAT CHANGED?", "  what   changed ", "please tell me what changed thanks"],
)
def test_case_and_punctuation_change_nothing(hear, said):
    assert hear.sure(said) == [("git.status", {})]


@pytest.mark.parametrize(
    "said",
    [
        "commit timed out",
        "commit signing is broken",
        "stash didn't finish",
        "pull worked",
        "already pulled",
        "thanks for stashing",
        "leave a.txt unstaged",
        "keep b.txt staged",
        "提交出错了",
    ],
)
def test_how_things_went_or_should_stay_is_no_order(hear, said):
    assert hear.holds_back(said)


def test_a_polite_question_is_an_order(hear):
    assert hear.steps("could you push this branch?") == ["git.push"]


@pytest.mark.parametrize("message", ["fix failed uploads", "updated the changelog"])
def test_a_message_may_tell_how_things_went(hear, message):
    assert hear.sure(f"commit with message {message}") == [("git.commit", {"message": message})]


def test_the_background_may_lead_in_with_so(hear):
    assert hear.steps("the review is done so push") == ["git.push"]


@pytest.mark.parametrize("opening", ["", "please ", "could you ", "ok ", "just "])
@pytest.mark.parametrize("ending", ["", " for me", " now", " thanks"])
def test_politeness_around_a_read_changes_nothing(hear, opening, ending):
    assert hear.steps(f"{opening}tell me what changed{ending}") == ["git.status"]


def test_asking_what_was_done_prefers_a_read(hear):
    assert hear("what did I stage").primary_intent.capability in {"git.diff_staged", "git.status"}
