"""Maps as users write them: a few capabilities, with a couple of examples each."""

import pytest

OPERATIONS = """
deploy.service:
  description: Deploy one service
  examples: ["deploy {{service}} to {{env}}", "ship {{service}}"]
  parameters: {service: {required: true}, env: {choices: [staging, production], default: staging}}
database.backup: {description: Back up the database, examples: [back up the database, take a db snapshot]}
cache.purge: {description: Empty the cache, effect: destructive, examples: [purge the cache, clear the cache]}
cache.lock: {examples: [lock the cache]}
logs.show:
  examples: ["show logs for {{service}}"]
  parameters: {service: string}
  effect: safe
on_call: {description: Who is on call, effect: safe}
note: {examples: [make a note]}
"""
HELP_DESK = "\n".join(
    f"{name}: {{effect: safe, examples: [{', '.join(frame.format(subject) for frame in frames)}]}}"
    for frames in [
        (
            "my {} is not working at all",
            "how do I get a new {}",
            "I don't have a {} any more",
            "why is my {} so slow today",
            "I need some help with my {}",
        )
    ]
    for name, subject in {"laptop": "laptop", "badge": "door badge", "phone": "desk phone", "vpn": "vpn login"}.items()
)


@pytest.fixture(scope="module")
def operations(only):
    return only(OPERATIONS)


@pytest.mark.parametrize(
    ("said", "steps"),
    [
        ("put billing on production", [("deploy.service", {"service": "billing", "env": "production"})]),
        ("could you ship billing", [("deploy.service", {"service": "billing"})]),
        ("flush the cache", [("cache.purge", {})]),
        ("roll out billing to staging", [("deploy.service", {"service": "billing", "env": "staging"})]),
        ("invalidate the cache", [("cache.purge", {})]),
        ("get rid of the cached entries", [("cache.purge", {})]),
        ("create a backup of the db", [("database.backup", {})]),
        ("who's on call?", [("on_call", {})]),
        ("back up the db then make a note", [("database.backup", {}), ("note", {})]),
    ],
)
def test_paraphrases_are_understood(operations, said, steps):
    assert operations.sure(said) == steps


@pytest.mark.parametrize(
    "said",
    [
        "restore the database",
        "unlock the cache",
        "show the cache",
        "take billing off production",
        "is billing on production",
        "back up the database to tape",
        "purge the image cache",
        "take a snapshot of my laptop",
        "deploy billing to mars",
        "did we ship billing",
        "warm the cache",
        "migrate the database",
        "defragment the database",
        "query the database",
        "ship it tomorrow",
        "ship failed",
        "email the logs for billing",
    ],
)
def test_near_misses_are_held_back(operations, said):
    assert operations.holds_back(said)


@pytest.mark.parametrize("said", ["recite a limerick about herons", "", "   ", "?!"])
def test_nothing_fits(operations, said):
    assert operations(said).intents == ()


def test_an_empty_catalog_matches_nothing(only):
    assert only("")("push").intents == ()


def test_a_map_of_subjects_takes_questions_negations_and_details_as_they_come(only):
    desk = only(HELP_DESK)
    for said in ("how do I get another door badge by friday", "I lost my door badge and can't get in before 9am"):
        assert desk.steps(said) == ["badge"]


def test_the_users_phrase_wins_over_a_built_in(with_built_ins):
    hear = with_built_ins("""
        site.publish: {examples: [push]}
        diary.add: {examples: ["commit {{text}}"], parameters: {text: {format: text}}}
        release.show: {examples: ["show {{path}}"], parameters: {path: path}, effect: safe}
    """)
    assert hear.steps("push please") == ["site.publish"]
    assert hear.steps("commit rainy morning") == ["diary.add"]
    assert hear.steps("show a.txt") == ["release.show"]
    assert hear.steps("push this branch") == ["git.push"]


def test_other_words_reach_a_users_capability_beside_the_built_ins(with_built_ins):
    hear = with_built_ins("""
        lights.off: {examples: [turn off the lights, lights off]}
        vpn.connect: {examples: [connect to the vpn, start the vpn]}
    """)
    assert hear.steps("switch the lamps off") == hear.steps("kill the lamps") == ["lights.off"]
    assert hear.steps("bring up the vpn tunnel") == ["vpn.connect"]
    for said in ("turn off the oven", "turn off the porch lights", "disconnect from the vpn"):
        assert hear.holds_back(said)


def test_context_breaks_a_tie(only):
    hear = only("""
        rust.check: {examples: [check it], when: {file: Cargo.toml}}
        text.check: {examples: [check it], when: {file: a.txt}}
    """)
    assert hear.steps("check it") == ["text.check"]


def test_what_ran_last_orders_a_tie_and_makes_nothing_sure(only):
    hear = only("{left.go: {examples: [carry on]}, right.go: {examples: [carry on]}}")
    for side in ("left", "right"):
        intent = hear("carry on", last_capability=f"{side}.stop").primary_intent
        assert intent.capability == f"{side}.go" and intent.doubts


def test_a_value_is_not_cut_from_a_longer_word(only):
    hear = only("""
        door.open: {examples: ["open the door with code {{code}}"], parameters: {code: integer}}
        ship: {examples: ["ship {{service}}"], parameters: {service: string}}
    """)
    assert hear.sure("open the door with code 4711") == [("door.open", {"code": 4711})]
    assert hear.holds_back("open the door with code 4711x") and hear.holds_back("ship kim's")
