"""The trained networks, on onnxruntime."""

import json
import os
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from router.core.errors import Location, RouterError
from router.intent.features import MAX_TOKENS, Floats, Profile
from router.intent.tokens import Token, Tokeniser

SHIPPED = Path(__file__).with_name("weights")


class Encoding(NamedTuple):
    vector: Floats
    """Of the whole text, with length 1."""
    words: Floats
    structure: Floats
    """For each token, the chance of each `Structure`."""


class Verdict(NamedTuple):
    """What the head says of one request beside one capability. All are logits."""

    fit: float
    mood: Floats
    labels: Floats
    begins: Floats
    truth: Floats
    choices: Floats


class Model:
    """Safe to share between threads. Texts go through one at a time, since int8 scales a whole batch together."""

    def __init__(self, folder: Path) -> None:
        # By default onnxruntime stores a device id and uploads usage events.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # Training has done it.
        try:
            self._encoder, self._head = (
                onnxruntime.InferenceSession(folder / name, options, providers=["CPUExecutionProvider"])
                for name in ("encoder.onnx", "head.onnx")
            )
            vocabulary = json.loads((folder / "vocabulary.json").read_bytes())
            vectors, self._labels = (np.load(folder / name) for name in ("familiar.npy", "labels.npy"))
        except Exception as error:  # onnxruntime has no base class for its errors.
            message = f"the reader can't be loaded: {error}"
            raise RouterError(message, where=Location(folder), hint="install the router again") from None
        self.folder = folder
        self.identity: str = vocabulary["identity"]
        self.tokenise = Tokeniser(vocabulary["pieces"], vocabulary["words"])
        self.familiar: dict[str, Floats] = dict(zip(vocabulary["familiar"], vectors, strict=True))
        """A learnt vector for each capability that the corpus names."""
        names = [(owner, name) for owner, own in vocabulary["familiar"].items() for name in own]
        self._label_rows = {name: row for row, name in enumerate(names, 1)}
        self._inputs = [each.name for each in self._head.get_inputs()]
        self._remembered = lru_cache(maxsize=64)(self._encode)

    @cached_property
    def decision(self) -> dict[str, dict[str, float]]:
        weights: dict[str, dict[str, float]] = json.loads((self.folder / "decision.json").read_bytes())
        return weights

    def learnt_labels(self, profile: Profile) -> Floats:
        """For each field and then each option. One that the model doesn't know has zeros."""
        rows = [self._label_rows.get((profile.identity, name), 0) for name in profile.label_names]
        return np.array(self._labels[rows], np.float32)

    def encode(self, tokens: Sequence[Token]) -> Encoding:
        return self._remembered(tuple(token.pieces for token in tokens[:MAX_TOKENS]))

    def _encode(self, pieces: tuple[tuple[int, ...], ...]) -> Encoding:
        vector, states, structure = self._encoder.run(None, {"ids": np.array([self.tokenise.ids(pieces)])})
        sizes = np.array([len(each) for each in pieces], np.intp)
        starts, shares = np.cumsum(sizes) - sizes, (1 / sizes).astype(np.float32)[:, None]
        words, tags = (np.add.reduceat(each[1:-1], starts) * shares for each in (states, structure))
        return Encoding(vector, words, np.exp(log_softmax(tags)))

    def read(self, *inputs: Floats) -> Verdict:
        """The inputs are those of `training.network.Head`, without the batch."""
        outputs = self._head.run(None, {name: each[None] for name, each in zip(self._inputs, inputs, strict=True)})
        return Verdict(float(outputs[0][0]), *(each[0] for each in outputs[1:]))


@cache
def shipped_model() -> Model:
    return Model(SHIPPED)


def log_softmax(logits: Any) -> Floats:
    result: Floats = logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True)
    return result
