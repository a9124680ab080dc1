"""A word or two decide between values of opposite meaning. A sure reading must have the right one."""

import pytest


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("show rows of people.csv where age is under 30", {"below": 30}),
        ("show rows of people.csv where score is less than 50", {"below": 50}),
        ("show rows of people.csv where age is over 30", {"above": 30}),
        ("show rows of people.csv where age is no more than 30", {"at_most": 30}),
        ("show rows of people.csv where age is between 26 and 40", {"at_least": 26, "at_most": 40}),
        ("show rows of people.csv where age is not 30", {"differs": "30"}),
        ("average age in people.csv where city is not Oslo", {"differs": "Oslo"}),
        ("lines in a.txt with ERROR but not timeout", {"text": "ERROR", "without": "timeout"}),
        ("how many times does o appear in a.txt", {"text": "o", "show": "occurrences"}),
    ],
)
def test_a_filter_points_the_way_that_was_said(hear, said, wanted):
    [(_, values)] = hear.sure(said)
    assert values.items() >= wanted.items()


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("show commits after 2026-07-01", {"since"}),
        ("show commits before 2026-07-01", {"until"}),
        ("how many commits between 2026-12-01 and 2026-12-31", {"since", "until"}),
        ("how many commits through 2026-12-31", {"until"}),
    ],
)
def test_a_date_is_the_end_that_was_said(hear, said, names):
    [(_, values)] = hear.sure(said)
    assert values.keys() & {"since", "until", "period"} == names


@pytest.mark.parametrize("said", ["show commits not by Ann", "how many commits not by Bob"])
def test_a_negated_filter_is_not_taken_for_the_plain_one(hear, said):
    assert hear.holds_back(said)


def test_the_oldest_commits_are_not_the_newest_reversed(hear):
    assert hear.sure("show the oldest 2 commits") == [("git.first_commit", {"count": 2})]


def test_the_case_of_an_option_counts(hear):
    assert not hear("branch -d release").intents[0].parameters.get("force")
    assert hear("git branch -D release").intents[0].parameters["force"]
