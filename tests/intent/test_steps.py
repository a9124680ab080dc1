import pytest


@pytest.mark.parametrize(
    "said",
    [
        "run the tests then push",
        "run the tests and push",
        "run the tests, push",
        "run the tests; push",
        "test && push",
        "first run the tests, and after that push",
        "run the tests before you push",
        "before I forget, run the tests and then push",
        "push after running the tests",
        "after testing, push",
        "push, but run the tests first",
        "run the tests and if they pass, push",
        "先运行测试，然后推送",
        "运行测试再推送",
        "推送之前先运行测试",
    ],
)
def test_two_steps_in_the_order_meant(hear, said):
    assert hear.steps(said) == ["test.run", "git.push"]


@pytest.mark.parametrize(
    ("said", "steps"),
    [
        ("run the tests then commit", ["test.run", "git.commit"]),
        ("stash, pull, pop", ["git.stash", "git.pull", "git.stash_pop"]),
        ("push after you lint and test", ["code.lint", "test.run", "git.push"]),
        ("before you push, lint and test", ["code.lint", "test.run", "git.push"]),
        ("pull, then push after testing, then show the log", ["git.pull", "test.run", "git.push", "git.log"]),
        ("fetch and rebase onto release", ["git.fetch", "git.rebase"]),
        ("make a branch called spike and switch to it", ["git.create_branch"]),
        ("lint the code before I go home", ["code.lint"]),
        ("the parser is finished, push it", ["git.push"]),
        ("new laptop, list the branches", ["git.branches"]),
    ],
)
def test_joints_that_divide_and_joints_that_do_not(hear, said, steps):
    assert hear.steps(said) == steps


@pytest.mark.parametrize(
    ("said", "capability", "parameters"),
    [
        ('commit with message "test then push"', "git.commit", {"message": "test then push"}),
        ("commit with message run the tests", "git.commit", {"message": "run the tests"}),
        ("commit with message add sorting and paging", "git.commit", {"message": "add sorting and paging"}),
        ("commit fix typo in readme", "git.commit", {"message": "fix typo in readme"}),
        ("commit with message sort the menu too", "git.commit", {"message": "sort the menu too"}),
        ('commit "don\'t push, how do I?"', "git.commit", {"message": "don't push, how do I?"}),
        ('stage "my notes.txt" and b.txt', "git.stage", {"paths": ["my notes.txt", "b.txt"]}),
        ("stage a.txt, b.txt and README.md", "git.stage", {"paths": ["a.txt", "b.txt", "README.md"]}),
        ('search for "delete branch"', "files.search", {"text": "delete branch"}),
        ("what changed in README.md?", "git.diff", {"path": "README.md"}),
        ("take a.txt out of staging", "git.unstage", {"paths": ["a.txt"]}),
        ("undo my last commit", "git.undo_commit", {}),
        ("largest files in src, top 2", "files.largest", {"path": "src", "count": 2}),
    ],
)
def test_values_neither_divide_nor_sway(hear, said, capability, parameters):
    assert hear.sure(said) == [(capability, parameters)]


def test_free_text_ends_where_a_clear_step_begins(hear):
    assert hear.sure("commit with message tidy the menu then push") == [
        ("git.commit", {"message": "tidy the menu"}),
        ("git.push", {}),
    ]


@pytest.mark.parametrize(
    ("said", "parameters"),
    [
        ("format src/one.py and stage it", [{"path": "src/one.py"}, {"paths": ["src/one.py"]}]),
        ("format and lint src/one.py", [{"path": "src/one.py"}] * 2),
        ("cat a.txt and b.txt", [{"path": "a.txt"}, {"path": "b.txt"}]),
        ("create branch spike and push it", [{"name": "spike"}, {}]),
        ('add a.txt and commit it as "src"', [{"paths": ["a.txt"]}, {"message": "src"}]),
    ],
)
def test_steps_borrow_from_each_other(hear, said, parameters):
    assert [own for _, own in hear.sure(said)] == parameters


@pytest.mark.parametrize("said", ["pull then water the geraniums", "pull and water the geraniums"])
def test_a_step_that_matches_nothing_is_not_dropped_in_silence(hear, said):
    assert "geraniums" in hear.doubts(said) or not hear(said).intents


def test_candidates_are_those_of_the_first_clause(hear):
    analysis = hear("push after running the tests")
    assert len(analysis.candidates) == 5 and analysis.candidates[0].capability == "git.push"
    assert [intent.capability for intent in analysis.secondary_intents] == ["git.push"]


def test_a_second_object_is_no_step_of_its_own(hear):
    assert hear.holds_back("push the branch and its tags")
    assert hear.steps("show the folders and files as a tree") == ["files.tree"]
    assert [intent.capability for intent in hear("把 a.txt 和 b.txt 加到暂存区").intents] == ["git.stage"]
