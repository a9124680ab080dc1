import pytest

from router.intent.scoring.spelling import Speller

VOCABULARY = 2 * ["push", "branch", "commit", "status", "unblocking", "points", "stage", "webhooks"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("puhs it", "push it"), ("Brnach?", "branch?"), ("comit", "commit"), ("statuss now", "status now")],
)
def test_a_slip_is_mended(encoder, typed, meant):
    assert Speller(VOCABULARY, encoder.is_word).mend(typed) == meant


@pytest.mark.parametrize(
    "text", ["stake", "unlocking", "unstage", "webhook", "puhs.py", "src/puhs", "--puhs", 'say "a puhs b"', "PUHS"]
)
def test_real_words_and_values_stay(encoder, text):
    assert Speller(VOCABULARY, encoder.is_word).mend(text) == text


def test_offline_a_short_word_may_be_a_real_one():
    assert Speller(VOCABULARY, None).mend("stake puhs") == "stake push"
