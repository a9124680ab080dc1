"""What a persona does to the reading of a request, and its briefing."""

import pytest
from harness import finish

CREW = """
    capabilities:
      deck.report: {effect: safe, examples: [give a report], scripts: [echo deck is dry]}
      galley.report: {effect: safe, examples: [give a report], scripts: [seq 7]}
      deck.scrub: {examples: [clean it all up], scripts: [touch deck]}
      galley.scrub: {examples: [clean it all up], scripts: [touch galley]}
      galley.find:
        effect: safe
        examples: ["look in the pantry for {{item}}"]
        parameters: {item: {format: text}}
        scripts: ["echo found {{item}}"]
      galley.burn: {effect: safe, examples: [ruin the stew], scripts: [{shell: echo smoke; exit 1}]}
      deck.ring: {effect: safe, examples: [bell], scripts: [echo ding]}
    personas:
      cook:
        nicknames: [cookie]
        domains: ["galley.*"]
        bare_words: {call: galley.find, parameter: item}
        briefing: [galley.scrub, galley.burn, galley.gone, galley.report, {call: galley.find, with: {item: salt}}]
      bosun: {domains: ["deck.*"], bare_words: {call: deck.scrub, parameter: item}}
"""


@pytest.fixture
def ship(bare):
    bare.define(CREW)
    return bare


def read(box, *words):
    plan = box.plan(*words)
    return plan["status"], *(step["capability"] for step in plan["steps"])


def test_it_settles_a_read_when_addressed_named_or_chosen(ship):
    assert read(ship, "give a report")[0] == "unsure"
    assert read(ship, "cookie, give a report") == ("ready", "galley.report")
    assert read(ship, "--as", "bosun", "give a report") == ("ready", "deck.report")
    ship.run("personas", "use", "cook")
    assert read(ship, "give a report") == ("ready", "galley.report")
    assert read(ship, "bosun, give a report") == ("ready", "deck.report")


def test_a_change_comes_first_and_stays_unsure(ship):
    assert read(ship, "cookie, clean it all up") == ("unsure", "galley.scrub")
    assert read(ship, "bosun, clean it all up") == ("unsure", "deck.scrub")
    assert ship.run("cookie, clean it all up", "--yes").returncode == 125
    assert list(ship.folder.iterdir()) == []


def test_bare_words(ship):
    assert ship.run("cookie,", "sea_salt").stdout == "found sea_salt\n"
    assert ship.run('cookie, "clean it all up"').stdout == "found clean it all up\n"
    assert ship.run("cookie, bell").stdout == "ding\n"
    assert read(ship, "sea_salt")[0] != "ready"
    assert read(ship, "bosun, sea_salt")[0] in ("no_match", "unsure")


def test_the_briefing_only_reads_and_only_on_a_terminal(ship):
    child = ship.spawn("personas", "use", "cookie")
    assert finish(child) == 0
    _, *briefing, reach = child.before.splitlines()
    assert briefing == [f"  {line}" for line in (*"12345", "and 2 more", "found salt")]
    assert reach == "in every terminal, until `router personas use auto`"
    assert list(ship.folder.iterdir()) == []
    assert ship.run("personas", "use", "cookie").stderr == "persona: cook\n"


def test_a_projects_new_briefing_waits_for_trust(ship):
    ship.write(".router/personas/a.yaml", "personas: {bosun: {name: Bosun}}")
    ship.run("trust")
    ship.write(".router/personas/a.yaml", "personas: {bosun: {briefing: deck.report}}")
    for is_shown in (False, True):
        child = ship.spawn("personas", "use", "bosun")
        assert (finish(child), "deck is dry" in child.before) == (0, is_shown)
        ship.run("trust", "--yes")


def test_check_names_the_calls_that_it_cannot_make(ship):
    messages = [one["message"] for one in ship.json("capabilities", "check")["findings"]]
    assert "persona `cook` calls `galley.gone`, which is not defined here" in messages
    assert "persona `bosun` calls `deck.scrub`, which is not `safe`" in messages
