"""Writes the two networks as int8 ONNX, and the vocabulary beside them."""

import hashlib
import json
import tempfile
import warnings
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from router.intent.features import (
    COSINES,
    FIELD_TRAITS,
    GENERAL_TEXT,
    GENERAL_WORD,
    LEARNT_LABEL,
    LINKS,
    TOKEN_TRAITS,
    TUNED_WORD,
    Profile,
    Role,
)
from training.network import Encoder, Networks, Verdict, text_vector, word_vectors
from training.vocabulary import Vocabulary

_HEAD_INPUTS: dict[str, tuple[str | int, ...]] = {
    "words": ("tokens", GENERAL_WORD + TUNED_WORD),
    "traits": ("tokens", TOKEN_TRAITS),
    "cosines": (COSINES,),
    "memory": ("known", GENERAL_WORD + TUNED_WORD),
    "roles": ("known", len(Role)),
    "fields": ("fields", GENERAL_TEXT),
    "field_traits": ("fields", FIELD_TRAITS),
    "links": ("tokens", "fields", LINKS),
    "options": ("options", GENERAL_TEXT),
    "learnt_fields": ("fields", LEARNT_LABEL),
    "learnt_options": ("options", LEARNT_LABEL),
    "owners": ("options", "fields"),
}


class _OneText(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.pieces = nn.Embedding.from_pretrained(encoder.embed(torch.arange(len(encoder.pieces))).detach())
        self.places = nn.Embedding.from_pretrained(encoder.bert.places)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        lower = self.encoder.lower(self.pieces(ids) + self.places(torch.arange(ids.shape[1])), None)
        general = self.encoder.general(lower, None)[0]
        shares, states, structure = (each[0] for each in self.encoder(lower, None))
        mean = general.mean(0)
        return text_vector(mean, shares.sum(0)), word_vectors(general, mean, states), structure


def export(networks: Networks, vocabulary: Vocabulary, familiar: list[Profile], folder: Path) -> None:
    encoder, head = networks.encoder, networks.head
    folder.mkdir(parents=True, exist_ok=True)
    ids = {"ids": torch.arange(9)[None]}
    _write(_OneText(encoder), ids, {"ids": {1: "pieces"}}, ["vector", "states", "structure"], folder / "encoder.onnx")
    sizes: dict[str | int, int] = {"tokens": 7, "known": 11, "fields": 4, "options": 5}
    samples = {
        name: torch.rand(1, *(int(sizes.get(size, size)) for size in shape)) for name, shape in _HEAD_INPUTS.items()
    }
    axes = {
        name: {axis: size for axis, size in enumerate(shape, 1) if isinstance(size, str)}
        for name, shape in _HEAD_INPUTS.items()
    }
    _write(head, samples, axes, list(Verdict._fields), folder / "head.onnx")
    vectors = nn.functional.normalize(networks.familiar.vectors.detach(), dim=-1)
    np.save(folder / "familiar.npy", vectors.half().numpy())
    np.save(folder / "labels.npy", networks.familiar.labels.weight.detach().half().numpy())
    labels = {one.identity: list(dict.fromkeys(one.label_names)) for one in familiar}
    identity = hashlib.sha256((folder / "encoder.onnx").read_bytes()).hexdigest()[:16]
    words = {"identity": identity, "pieces": vocabulary.pieces, "words": vocabulary.words, "familiar": labels}
    (folder / "vocabulary.json").write_text(json.dumps(words, ensure_ascii=False, separators=(",", ":")), "utf-8")


def _write(
    network: nn.Module, inputs: dict[str, Tensor], axes: Mapping[str, dict[int, str]], outputs: list[str], path: Path
) -> None:
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        whole = f"{scratch}/whole.onnx"
        names = {"input_names": list(inputs), "output_names": outputs, "dynamic_axes": axes}
        torch.onnx.export(network.eval(), tuple(inputs.values()), whole, opset_version=17, dynamo=False, **names)  # type: ignore[arg-type]
        # Seven bits, since processors without VNNI overflow on eight.
        quantize_dynamic(whole, whole, ["MatMul", "Gather"], True, True, QuantType.QInt8)
        _optimise(whole, path)


def _optimise(source: str, path: Path) -> None:
    """Once here, and not at each start. The extended level is the same for every processor."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = source + ".optimised"
    onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])
    model = onnx.load(options.optimized_model_filepath)
    # It lists every operator set that it has, and an older onnxruntime refuses those that it lacks.
    used = [one for one in model.opset_import if one.domain in {node.domain for node in model.graph.node}]
    path.write_bytes(
        onnx.helper.make_model(model.graph, opset_imports=used, ir_version=model.ir_version).SerializeToString()
    )
