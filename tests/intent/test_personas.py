import pytest


@pytest.mark.parametrize(
    "said", ["sensei", "Sensei!", "@sensei", "hey sensei", "switch to sensei", "呼叫师傅", "sensei mode", "sensie"]
)
def test_a_name_alone_switches(hear, said):
    assert hear.sure(said) == [("persona.switch", {"name": "mentor"})]


@pytest.mark.parametrize(
    "said",
    [
        "sensei, what changed",
        "SENSEI: what changed",
        "hey sensei what changed",
        "ok sensei, what changed",
        "@sensei what changed",
        "sensei what changed",
        "ask sensei what changed",
        "what changed, sensei?",
        "师傅，有什么改动",
        "师傅有什么改动",
        ["sensei,", "what changed"],
        ["@sensei", "what", "changed"],
    ],
)
def test_a_name_before_a_request_covers_that_request(hear, said):
    assert (hear(said).persona, hear.steps(said)) == ("mentor", ["git.status"])


def test_a_misspelt_name_is_matched_and_said_so(hear):
    analysis = hear("sensie, what changed")
    assert (analysis.persona, analysis.notes) == ("mentor", ("took `sensie` for the persona `mentor`",))


def test_an_unknown_name_is_offered_the_closest(hear):
    assert "the closest is `sensei`" in hear.doubts("@sansai what changed")


@pytest.mark.parametrize(
    "said", ["search for sensei", 'commit "thanks, sensei"', "commit with message credit our teacher, sensei"]
)
def test_a_name_inside_a_value_addresses_nobody(hear, said):
    analysis = hear(said)
    assert analysis.persona is None and "sensei" in str(analysis.parameters)


def test_a_name_that_is_also_a_branch_asks(hear):
    intent = hear("switch to hermes").primary_intent
    assert "both a branch and a persona" in intent.doubts[0]
    assert {intent.capability, intent.alternatives[0].capability} == {"git.switch", "persona.switch"}
    assert hear.steps("switch to the hermes branch") == ["git.switch"]
    assert hear.steps("switch to the hermes persona") == ["persona.switch"]
