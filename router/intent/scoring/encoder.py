"""Sentences to unit vectors, with an ONNX model."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from router.core.errors import Location, RouterError
from router.intent.scoring import hub
from router.intent.scoring.hub import ModelFiles, Progress

Floats = NDArray[np.float32]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 128
RETRY_SECONDS = 300

_loading = threading.Lock()
_encoders: dict[str, "Encoder"] = {}
_retry_at: dict[str, float] = {}


class Encoder:
    """Safe to share between threads."""

    def __init__(self, files: ModelFiles) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(str(files.tokenizer))
        tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(files.network, options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]
        stat = files.network.stat()
        self.identity = f"{files.network.resolve()}:{stat.st_size}:{stat.st_mtime_ns}"

    def encode(self, texts: Sequence[str]) -> Floats:
        # One at a time: a quantised model scales a whole batch together, so a text's vector would depend on the others.
        return np.array([self._encode(text) for text in texts], dtype=np.float32)

    def _encode(self, text: str) -> Floats:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Floats = self._session.run(None, {name: known[name] for name in self._inputs})[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)


def load_encoder(name: str | None = None, progress: Progress | None = None) -> Encoder | None:
    """The default model, another by its name on the hub, or a folder. None while it can't be fetched."""
    name = name or DEFAULT_MODEL
    if name in _encoders:
        return _encoders[name]
    with _loading:
        if name not in _encoders and (files := _locate(name, progress)):
            _encoders[name] = _open(files)
        return _encoders.get(name)


def _locate(name: str, progress: Progress | None) -> ModelFiles | None:
    if not name.startswith(("/", "~", ".")):
        return hub.cached(name) or _fetch(name, progress)
    if files := hub.in_folder(Path(name).expanduser()):
        return files
    raise RouterError(f"there is no encoder in `{name}`", hint="the folder must hold `model.onnx` and `tokenizer.json`")


def _fetch(name: str, progress: Progress | None) -> ModelFiles | None:
    if time.monotonic() < _retry_at.get(name, 0):
        return None
    try:
        files = hub.fetch(name, progress)
    except hub.NoSuchModelError:
        if name != DEFAULT_MODEL:
            hint = f"name a model that has `onnx/model.onnx`, such as {DEFAULT_MODEL}, or give a folder's whole path"
            raise RouterError(f"the hub has no ONNX encoder named `{name}`", hint=hint) from None
        files = None  # A proxy can answer for the hub, and that is no mistake of the user's.
    if files is None:
        _retry_at[name] = time.monotonic() + RETRY_SECONDS
    return files


def _open(files: ModelFiles) -> Encoder:
    try:
        encoder = Encoder(files)
        encoder.encode(["ready"])
    except Exception as error:  # Neither library has a base class for its errors.
        raise RouterError(
            f"this is not a sentence encoder that can be loaded: {error}",
            hint="replace it, or delete it if it was fetched",
            where=Location(files.network),
        ) from None
    return encoder
