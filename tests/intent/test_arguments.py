"""What the shell has done to a request before it arrives."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from router.core.errors import RouterError


@pytest.mark.parametrize(
    "message",
    [
        "fix x and push",
        "don't run the tests, please",
        "a; touch X $(touch Y) {{ENV_HOME}}",
        'say "hi" and ‘bye’ then `go`',
        "first line\n\nsecond  line",
        "ends in a backslash \\",
    ],
)
def test_an_argument_with_spaces_is_one_value(hear, message):
    assert hear.sure(["commit", message]) == [("git.commit", {"message": message})]
    assert hear.sure(["commit", "-m", message, "then", "push"])[0] == ("git.commit", {"message": message})


@pytest.mark.parametrize(
    "argv", [["pull and push"], ["please", "pull and push"], ["pull", "and then push"], ["pull and", "push"]]
)
def test_one_that_stands_where_no_value_goes_is_words(hear, argv):
    assert hear.steps(argv) == ["git.pull", "git.push"]


def test_a_message_cut_short_by_a_comment_is_shown_as_it_arrived(hear):
    assert hear.sure(["commit", "fix"]) == [("git.commit", {"message": "fix"})]


def test_an_expanded_glob_is_noticed_and_put_back(hear):
    argv = ["find", "src/one.py", "src/two.py"]
    assert "expanded `src/*.py`" in hear.doubts(argv)
    assert hear(argv).primary_intent.capability == "files.find"


def test_an_expanded_glob_is_fine_where_paths_go(hear):
    assert hear.sure(["stage", "src/one.py", "src/two.py"]) == [("git.stage", {"paths": ["src/one.py", "src/two.py"]})]


def test_a_dangling_arrow_is_explained(hear):
    assert "redirection" in hear.doubts(["convert", "people.csv", "-"])


@pytest.mark.parametrize("request_", ["x" * 10_000, ["word"] * 2_001])
def test_a_huge_request_is_refused(hear, request_):
    with pytest.raises(RouterError, match="under 10,000 characters"):
        hear(request_)


PIECES = ["push", "commit", "don't", "and", "then", "after", "before", ",", "?", '"', "'", "a.txt", "@", "sensei"]
PIECES += ["please", "it", "-", "3", "之前", "再", "别", "\0", "İ", "but", "first", "\n", "release", "my notes.txt", ""]


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8), st.booleans())
def test_any_request_is_read_and_its_spans_lie_in_its_clause(hear, pieces, as_argv):
    analysis = hear(pieces if as_argv else " ".join(pieces))
    for intent in analysis.intents:
        assert 0 <= intent.confidence <= 1
        assert all(0 <= span.start <= span.end <= len(intent.text) for span in intent.spans)


def test_threads_get_the_same_answers(hear):
    requests = [
        f"{verb} {name}" for verb in ("stage", "show me", "size of", "delete") for name in ("a.txt", "b.txt")
    ] * 3
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(hear.sure, requests)) == [hear.sure(each) for each in requests]


@pytest.mark.parametrize(
    ("said", "wanted"),
    [("tail -20 a.txt", {"count": 20}), ("git log -3", {"count": 3}), ("show lines 10-20 of a.txt", {"end": 20})],
)
def test_a_dash_before_a_count_is_no_sign(hear, said, wanted):
    [(_, values)] = hear.sure(said)
    assert values.items() >= wanted.items()


def test_a_negative_count_after_an_option_keeps_its_sign(hear):
    assert hear.holds_back("head -n -3 a.txt")
