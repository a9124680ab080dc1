import pytest

from router.core.errors import RouterError
from router.intent.scoring import Scorer, hub, load_encoder
from router.intent.scoring.encoder import DEFAULT_MODEL


def test_an_encoder_in_a_folder(encoder, household, tmp_path):
    files = hub.cached(DEFAULT_MODEL)
    (tmp_path / "model.onnx").symlink_to(files.network)
    (tmp_path / "tokenizer.json").symlink_to(files.tokenizer)
    own = load_encoder(str(tmp_path))
    assert own.identity != encoder.identity
    assert Scorer(household, own).rank("I'd like to hear a song")[0].capability == "music.play"


def test_a_folder_without_one_is_an_error(tmp_path):
    with pytest.raises(RouterError, match="no encoder"):
        load_encoder(str(tmp_path))


def test_a_damaged_one_is_an_error(tmp_path):
    for name in ("model.onnx", "tokenizer.json"):
        (tmp_path / name).write_text("junk")
    with pytest.raises(RouterError, match="not a sentence encoder"):
        load_encoder(str(tmp_path))


def test_offline_there_is_none_and_the_hub_is_not_asked_again_at_once(monkeypatch):
    asked = []
    monkeypatch.setattr(hub, "fetch", lambda name, _: asked.append(name))
    assert [load_encoder("example/unreachable") for _ in range(2)] == [None, None]
    assert asked == ["example/unreachable"]
