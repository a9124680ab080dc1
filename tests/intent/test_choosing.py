"""Which capability is meant, and what must never change that."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from router.catalog.definitions import Capability, Origin
from router.catalog.tool_schemas import capability_from_tool
from router.core.context import Context
from router.intent.parser import Parser

HOUSEHOLD = """
lights.on: {description: Turn on the lights, examples: [switch on the lights, lamps on]}
vacuum.start: {description: Start the robot vacuum, examples: [vacuum the floor, clean the carpet]}
music.play: {description: Play music, examples: [play some music, put on a playlist]}
heating.set:
  description: Set the temperature
  examples: ["set the thermostat to {{degrees}}", make it warmer]
  parameters: {degrees: integer}
"""
STATUS = """
queue: {effect: safe, examples: [how many jobs are waiting in the queue right now, show me the state of the job queue]}
db: {effect: safe, examples: [is the main database up and healthy today, show me the status of the database server]}
cdn: {effect: safe, examples: [how is the content network doing at the moment, show the status of all edge caches]}
mail: {effect: safe, examples: [is outgoing mail being delivered without delay, show me the status of the mail relay]}
"""
UNRELATED = """
tide: {examples: ["high tide at {{harbour}}"], parameters: {harbour: string}, effect: safe}
"""


@pytest.fixture(scope="module")
def household(only):
    return only(HOUSEHOLD)


def first(analysis):
    return analysis.candidates[0].capability


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("vacum the flor", "vacuum.start"),
        ("paly muisc", "music.play"),
        ("turnOnLights", "lights.on"),
        ("ＰＬＡＹ ＭＵＳＩＣ", "music.play"),
        ("帮我把电灯打开", "lights.on"),
        ("来点音乐", "music.play"),
        ("I'd like to hear a song", "music.play"),
    ],
)
def test_other_words_typos_identifiers_and_chinese(household, said, meant):
    assert first(household(said)) == meant


@pytest.mark.parametrize("said", ["who painted that chapel's ceiling", "qzx vbnk", "明天的股票行情", "", "?!"])
def test_when_nothing_fits_nothing_is_offered(household, said):
    assert household(said).intents == ()


@pytest.mark.parametrize("said", ["play some music loudly", "PLAY SOME MUSIC LOUDLY!", " Play some music, loudly. "])
def test_an_example_said_word_for_word_wins_against_all_other_evidence(only, said):
    hear = only(HOUSEHOLD + "tax.file: {examples: [submit my return, play some music loudly], effect: destructive}")
    assert hear.steps(said) == ["tax.file"]


def test_signs_tell_examples_apart(only):
    hear = only("{a: {examples: [build c++]}, b: {examples: ['build c#']}}")
    assert [*hear.steps("build c++"), *hear.steps("build c#")] == ["a", "b"]


@pytest.mark.parametrize("order", [1, -1])
def test_on_the_same_phrase_the_higher_layer_wins(order):
    layers = [Capability(id=layer, examples=["play some music"], origin=Origin(layer)) for layer in ("user", "project")]
    (intent,) = Parser(layers[::order]).parse("play some music", Context()).intents
    assert (intent.capability, intent.doubts) == ("project", ())


def test_the_same_phrase_twice_in_one_layer_is_a_tie(only):
    intent = only(HOUSEHOLD + "twin: {examples: [lamps on]}")("lamps on").primary_intent
    assert {intent.capability, intent.alternatives[0].capability} == {"twin", "lights.on"} and intent.doubts


def test_a_counter_example_holds_back_what_is_like_it_and_no_more(only):
    hear = only(HOUSEHOLD.replace("{description: Play music,", "{counter_examples: [play music videos],"))
    assert hear.holds_back("play some music videos")
    assert hear.steps("play me some music") == ["music.play"]


def test_a_threshold_of_its_own_decides_when_to_ask(only):
    said = "I'd like to hear a song"
    assert only(HOUSEHOLD.replace("{description: Play music,", "{description: Play music, threshold: 1,")).doubts(said)
    assert only(HOUSEHOLD.replace("{description: Play music,", "{description: Play music, threshold: 0.1,")).steps(said)


@pytest.mark.parametrize("beside", ["", UNRELATED])
def test_an_unrelated_capability_changes_nothing(only, beside):
    hear = only(STATUS + beside)
    assert hear.holds_back("delete the database")
    assert hear.steps("is the database healthy") == ["db"]


def test_more_examples_never_hurt(only):
    frames = ("{} the floor", "{} the carpet", "{} the hall", "go and {} downstairs", "{} up the crumbs")
    examples = [frame.format(verb) for verb in ("vacuum", "hoover", "sweep", "clean", "tidy") for frame in frames]
    for count in (2, 5, 19, 20, 25):
        hear = only(HOUSEHOLD.replace("vacuum the floor, clean the carpet", ", ".join(examples[:count])))
        assert hear.steps("run the vacuum") == ["vacuum.start"], count
        assert hear.steps("turn the lights on") == ["lights.on"], count


def test_a_taught_phrase_carries_over_to_its_paraphrases(only):
    said = "get the dust bunnies, would you"
    assert only(HOUSEHOLD).holds_back(said)
    assert only(HOUSEHOLD.replace("clean the carpet", "go after the dust bunnies")).steps(said) == ["vacuum.start"]


def test_a_named_server_is_obeyed():
    tool = {"name": "list_tickets", "description": "List the open support tickets"}
    parser = Parser(
        [capability_from_tool(tool, name) for name in ("north", "south")], (), {"north": True, "south": True}
    )
    for server in ("north", "south"):
        (intent,) = parser.parse(f"list the open tickets on {server}", Context()).intents
        assert (intent.capability, intent.doubts) == (f"{server}.list_tickets", ())
    assert parser.parse("list the open tickets", Context()).intents[0].doubts


def test_what_cannot_run_takes_no_request_from_what_can(only):
    hear = only("""
        absent.logs: {description: Show the server's logs, effect: safe, when: {program: no-such-program}}
        present.logs: {description: Show the server's logs, effect: safe}
        absent.render: {description: Render the video, effect: safe, when: {program: no-such-program}}
    """)
    assert hear.steps("show the server logs") == ["present.logs"]
    assert hear.steps("render the video") == ["absent.render"]


@pytest.mark.parametrize("catalog", ["", "_: {}", "a: {examples: ['', '…', '🙂']}"])
def test_catalogs_with_nothing_to_go_by(only, catalog):
    assert only(catalog).holds_back("hello world")


def test_any_text_gets_ordered_probabilities(household):
    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(st.text() | st.sampled_from(["a\udcff", "\0", "music " * 1500]))
    def check(text):
        confidences = [one.confidence for one in household(text).candidates]
        assert confidences == sorted(confidences, reverse=True)
        assert 0 <= sum(confidences) <= 1 + 1e-9

    check()


def test_what_lies_past_the_readers_sight_is_not_dropped_in_silence(household):
    assert household.holds_back("vacuum the floor " + "la " * 120 + "but not today")
