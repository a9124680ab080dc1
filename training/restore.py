"""Reads an exported model back into the networks, so that training can go on from it."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn

from router.intent.features import Profile
from training.network import Networks
from training.vocabulary import Vocabulary

_LAYER = re.compile(r"/(?:encoder/)?(?:tag/)?(?P<path>.+?)/(?:Gemm|MatMul)")


@torch.no_grad()
def restore(folder: Path, networks: Networks, vocabulary: Vocabulary, familiar: Sequence[Profile]) -> None:
    """What the model lacks, such as a new built-in or a new Chinese word, keeps its first value."""
    words = json.loads((folder / "vocabulary.json").read_bytes())
    encoder = dict(_weights(folder / "encoder.onnx"))
    _load(networks.encoder, encoder)
    _load(networks.head, dict(_weights(folder / "head.onnx")))

    pieces = dict(zip(words["pieces"], encoder["pieces.weight"], strict=True))
    for row, piece in enumerate(vocabulary.pieces[vocabulary.first_new :], vocabulary.first_new):
        vocabulary.vectors[row] = pieces.get(piece, vocabulary.vectors[row])

    ids = [identity.rpartition(" ")[0] for identity in words["familiar"]]
    vectors = dict(zip(ids, torch.from_numpy(np.load(folder / "familiar.npy")), strict=True))
    for row, one in enumerate(familiar):
        networks.familiar.vectors[row] = vectors.get(one.capability.id, networks.familiar.vectors[row])
    labels = [(owner, name) for owner, names in zip(ids, words["familiar"].values(), strict=True) for name in names]
    for key, vector in zip(labels, torch.from_numpy(np.load(folder / "labels.npy"))[1:], strict=True):
        if key in networks.familiar.rows:
            networks.familiar.labels.weight[networks.familiar.rows[key]] = vector


def _load(network: nn.Module, weights: dict[str, Tensor]) -> None:
    for name, own in network.named_parameters():
        if own.requires_grad and name in weights:
            own[tuple(map(slice, weights[name].shape))] = weights[name]


def _weights(path: Path) -> Iterator[tuple[str, Tensor]]:
    """By their names in PyTorch. The export renames a matrix, so that goes by the name of the node that uses it."""
    graph = onnx.load(path).graph
    arrays = {one.name: torch.from_numpy(to_array(one).copy()) for one in graph.initializer}
    users = {name: node.name for node in reversed(graph.node) for name in node.input}
    for name, array in arrays.items():
        if (stem := name.removesuffix("_quantized")) != name:
            array = (array.float() - arrays[f"{stem}_zero_point"]) * arrays[f"{stem}_scale"]
        if stem != name and (layer := _LAYER.match(users[name])):
            yield f"{layer['path'].replace('/', '.')}.weight", array.T
        else:
            yield stem.removeprefix("encoder."), array
