from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from router.catalog.definitions import Capability, Origin
from router.intent.scoring import FLOOR, Scorer


@pytest.fixture(params=["with the encoder", "offline"])
def either(request, encoder):
    return encoder if request.param == "with the encoder" else None


def sure_of(scorer, *variants):
    best = scorer.rank(*variants)[0]
    return best.capability if best.confidence >= scorer.threshold(best.capability) else None


def test_a_paraphrase_is_sure(household, encoder):
    scorer = Scorer(household, encoder)
    assert sure_of(scorer, "I'd like to hear a song") == "music.play"
    assert sure_of(scorer, "raise the temperature") == "heating.set"


@pytest.mark.parametrize("text", ["who painted that chapel's ceiling", "qzx vbnk", "", "?!"])
def test_nothing_fits_what_is_unrelated(household, encoder, text):
    assert Scorer(household, encoder).rank(text)[0].confidence < FLOOR


def test_unrelated_chinese_is_unlikely_though_the_encoder_reads_little_of_it(household, encoder):
    assert Scorer(household, encoder).rank("明天的股票行情")[0].confidence < 0.25


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("vacum the flor", "vacuum.start"),
        ("paly muisc", "music.play"),
        ("turnOnLights", "lights.on"),
        ("start_playlist", "music.play"),
        ("ＰＬＡＹ ＭＵＳＩＣ", "music.play"),
        ("帮我把电灯打开", "lights.on"),
        ("来点音乐", "music.play"),
    ],
)
def test_typos_identifiers_and_chinese(household, either, text, meant):
    assert Scorer(household, either).rank(text)[0].capability == meant


def test_offline_is_less_sure(household, encoder):
    online, offline = Scorer(household, encoder), Scorer(household, None)
    assert sure_of(offline, "please vacuum the carpet") == "vacuum.start"
    assert sure_of(online, "raise the temperature")
    assert not sure_of(offline, "raise the temperature")


@pytest.mark.parametrize("text", ["play some music loudly", "PLAY SOME MUSIC LOUDLY!", " Play some music, loudly. "])
def test_an_exact_example_wins_against_all_other_evidence(household, either, text):
    odd = Capability(id="tax.file", examples=["submit my return", "play some music loudly"], effect="destructive")
    scorer = Scorer([*household, odd], either)
    assert sure_of(scorer, text) == "tax.file"
    assert scorer.rank(text)[0].exact


def test_an_example_with_a_value_is_exact_once_masked(household, either):
    scorer = Scorer(household, either)
    assert scorer.rank("set the thermostat to 19", "set the thermostat to NUMBER")[0].exact
    assert not scorer.rank("set the thermostat to number")[0].exact


def test_signs_tell_examples_apart(either):
    scorer = Scorer([Capability(id="a", examples=["build c++"]), Capability(id="b", examples=["build c#"])], either)
    assert [sure_of(scorer, text) for text in ("build c++", "build c#")] == ["a", "b"]


@pytest.mark.parametrize("order", [1, -1])
def test_on_the_same_phrase_the_higher_layer_wins(household, either, order):
    mine = Capability(id="mine", examples=["play some music"], origin=Origin("project"))
    assert sure_of(Scorer([*household, mine][::order], either), "play some music") == "mine"


def test_the_same_phrase_twice_in_one_layer_is_a_tie(household, either):
    matches = Scorer([*household, Capability(id="twin", examples=["lamps on"])], either).rank("lamps on")
    assert {match.capability for match in matches[:2]} == {"twin", "lights.on"}
    assert matches[1].confidence > 0.4


def test_a_counter_example_holds_back_what_is_like_it_and_no_more(household, either):
    assert sure_of(Scorer(household, either), "please play some music videos") == "music.play"
    household[2] = household[2].model_copy(update={"counter_examples": ("play music videos",)})
    scorer = Scorer(household, either)
    assert not sure_of(scorer, "please play some music videos")
    assert all(each.confidence < FLOOR for each in scorer.rank("play music videos") if each.capability == "music.play")
    assert sure_of(scorer, "please play some music") == "music.play"


def test_a_counter_example_leaves_other_capabilities_alone(household, either):
    before = Scorer(household, either).rank("vacuum the carpet")[0]
    household[0] = household[0].model_copy(update={"counter_examples": ("vacuum the carpet",)})
    assert Scorer(household, either).rank("vacuum the carpet")[0].confidence >= before.confidence


def test_thresholds_rise_with_the_effect_unless_one_is_set():
    catalog = [Capability(id=effect, effect=effect) for effect in ("safe", "write", "destructive")]
    scorer = Scorer([*catalog, Capability(id="own", effect="destructive", threshold=0)], None)
    assert 0 == scorer.threshold("own") < scorer.threshold("safe") < scorer.threshold("write")
    assert scorer.threshold("write") < scorer.threshold("destructive")


def test_one_tool_known_by_its_description(encoder):
    tool = Capability(id="getTideTimes", description="High and low tides at a harbour", effect="destructive")
    scorer = Scorer([tool], encoder)
    assert sure_of(scorer, "when is high tide at the harbour in Brest") == "getTideTimes"
    assert not sure_of(scorer, "how do I cook mussels")
    assert scorer.nearest_example("getTideTimes", "tide") is None


def test_nearest_example_is_given_as_written(household, either):
    nearest = Scorer(household, either).nearest_example("heating.set", "thermostat at 20")
    assert nearest == "set the thermostat to {{degrees}}"


@pytest.mark.parametrize("catalog", [[], [Capability(id="_")], [Capability(id="a", examples=["", "…", "🙂"])]])
def test_catalogs_with_nothing_to_go_by(either, catalog):
    assert len(Scorer(catalog, either).rank("hello")) == len(catalog)


def test_thousands_of_capabilities():
    catalog = [Capability(id=f"job{n}", description=f"Run the task of unit{n} in zone{n % 50}") for n in range(3000)]
    matches = Scorer(catalog, None).rank("run unit1234", limit=40)
    assert matches[0].capability == "job1234"
    assert len({match.capability for match in matches}) == 40


def test_any_text_gets_ordered_probabilities(household, either):
    scorer = Scorer(household, either)

    @settings(max_examples=40, derandomize=True, deadline=None, database=None)
    @given(st.text() | st.sampled_from(["a\udcff", "\0", "music " * 1500]))
    def check(text):
        confidences = [match.confidence for match in scorer.rank(text)]
        assert confidences == sorted(confidences, reverse=True)
        assert 0 <= sum(confidences) <= 1 + 1e-9

    check()


def test_threads_get_the_same_answers(household, encoder):
    scorer, texts = Scorer(household, encoder), [f"play album {n}" for n in range(20)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(scorer.rank, texts)) == list(map(Scorer(household, encoder).rank, texts))
