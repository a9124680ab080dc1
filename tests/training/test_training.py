"""The one command, from the base model to a reader that the router can use."""

import json
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from router.catalog.definitions import Capability
from router.intent.model import Model
from router.intent.parser import Parser

ROOT = Path(__file__).parents[2]
TABLES = ("encoder.learnt.weight", "familiar.vectors", "familiar.labels.weight")
pytestmark = pytest.mark.skipif(not find_spec("torch"), reason="needs the `train` extra")


def test_an_exported_model_is_read_back_whole(tmp_path):
    import torch

    from training.export import export
    from training.network import Bert, Encoder, Familiar, Head, Networks
    from training.restore import restore
    from training.vocabulary import Vocabulary

    def untrained():
        bert = Bert("sentence-transformers/all-MiniLM-L6-v2", 2)
        networks = Networks(Encoder(bert, bert.pieces[:20], 20), Head(), Familiar(torch.rand(0, 8), {}))
        with torch.no_grad():
            for one in learning(networks).values():
                one.uniform_(-1, 1)
        return networks

    def learning(networks):
        return {name: one for name, one in networks.named_parameters() if one.requires_grad and name not in TABLES}

    torch.manual_seed(0)
    exported, restored = untrained(), untrained()
    vocabulary = Vocabulary(list("abcdefghijklmnopqrst"), exported.encoder.pieces, 20, [])
    export(exported, vocabulary, [], tmp_path)
    restore(tmp_path, restored, vocabulary, [])
    own = learning(restored)
    assert [name for name, one in learning(exported).items() if not torch.allclose(one, own[name], atol=0.05)] == []


def test_a_tiny_model_is_trained_exported_and_calibrated_the_same_way_twice(tmp_path):
    shutil.copytree(ROOT / "corpus/wording", tmp_path / "corpus/wording")
    for name in ("servers/dev-1.txt", "servers/dev-2.txt", "own/people-1.txt"):
        (tmp_path / "corpus" / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / "corpus" / name, tmp_path / "corpus" / name)
    for run in ("one", "two"):
        options = ["--corpus", tmp_path / "corpus", "--out", tmp_path / run, "--work", tmp_path / f"{run}-work"]
        subprocess.run([sys.executable, "-m", "training", "--tiny", "--steps", "6", *options], cwd=ROOT, check=True)
    model = Model(tmp_path / "one")
    assert model.identity == Model(tmp_path / "two").identity
    assert json.loads((tmp_path / "one/run.json").read_text())["corpus"] in (tmp_path / "one/README.md").read_text()
    catalog = [
        Capability(id="kettle", description="Boil the kettle"),
        Capability(id="tax", description="File a tax return"),
    ]
    assert Parser(catalog, model=model).ranking("boil some water", 1) == ["kettle"]
