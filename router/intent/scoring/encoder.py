"""Sentences and their tokens to unit vectors, with an ONNX model."""

import os
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from router.core.errors import Location, RouterError
from router.intent.scoring import hub
from router.intent.scoring.arrays import Floats, unit
from router.intent.scoring.hub import ModelFiles, Progress
from router.intent.scoring.text import readable

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 128
RETRY_SECONDS = 300
TOKEN_WIDTH = 128
"""A token's vector is cut to this many numbers, which match tokens as well as all of them do."""
TOKEN_SCALE = 127
TOKEN = np.dtype([("id", "<i4"), ("weight", "<f4"), ("vector", "i1", TOKEN_WIDTH)])

# What these have in common is what a model puts into every sentence.
_UNRELATED = (
    "open the window", "how tall is that mountain", "my invoice is overdue", "compile the kernel", "play some jazz",
    "a recipe for lentil soup", "who won the match", "the patient has a fever", "rename this column", "good evening",
    "book a train to the coast", "solve the equation", "she painted the fence", "shares fell sharply", "feed the cat",
    "list every open ticket", "is it going to snow", "the court dismissed the appeal", "restart", "translate a poem",
)  # fmt: skip

_FOLDER_STARTS = ("/", "~", ".")
_loading = threading.Lock()
_encoders: dict[str, "Encoder"] = {}
_retry_at: dict[str, float] = {}


@dataclass(frozen=True)
class Reading:
    """One text, as the encoder sees it."""

    vector: Floats
    tokens: NDArray[np.void]
    """Of the type `TOKEN`."""


class Encoder:
    """Safe to share between threads."""

    def __init__(self, files: ModelFiles, *, centred: bool = False) -> None:
        """`centred` is for a model that may call any two sentences alike: it brings its cosines to the usual scale."""
        # By default onnxruntime stores a device id and uploads usage events.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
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
        self.identity = f"{files.network.resolve()}:{stat.st_size}:{stat.st_mtime_ns}:{centred}"
        self._unknown = [self._tokenizer.token_to_id(name) for name in ("[UNK]", "<unk>")]
        self._centre: Floats | float = 0.0
        if centred:
            self._centre = np.mean([self._run(text)[1].mean(axis=0) for text in _UNRELATED], axis=0)
        self.read_request = lru_cache(maxsize=256)(self.read)
        self.width = len(self.read("ready").vector)

    def encode(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text."""
        return np.array([self.read_request(text).vector for text in texts], dtype=np.float32)

    def read(self, text: str) -> Reading:
        # One at a time: a quantised model scales a whole batch together, so a text's vector would depend on the others.
        ids, states = self._run(text)
        mean = states.mean(axis=0)
        # Less part of the sentence, a token's vector says more about the token.
        own = (states - mean / 2)[:, :TOKEN_WIDTH]
        lengths = np.linalg.norm(states, axis=1)
        tokens = np.zeros(len(ids), dtype=TOKEN)
        tokens["id"], tokens["weight"] = ids, lengths / lengths.mean()
        tokens["vector"][:, : own.shape[1]] = np.rint(unit(own) * TOKEN_SCALE)
        return Reading(unit(mean), tokens)

    def is_word(self, word: str) -> bool:
        """Whether the model's vocabulary has it whole."""
        return len(self._ids(word)) - len(self._ids("")) == 1

    def blindness(self, reading: Reading) -> float:
        """The share of a text that is in a script which the model doesn't know."""
        ids = reading.tokens["id"].tolist()
        return sum(each in self._unknown for each in ids) / max(1, len(ids) - 2)

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(readable(text)).ids)

    def _run(self, text: str) -> tuple[NDArray[np.int64], Floats]:
        ids = np.array([self._ids(text) or [0]], dtype=np.int64)
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {name: known[name] for name in self._inputs})[0][0]
        # A model that gives one vector for the sentence gives it for every token.
        return ids[0], np.broadcast_to(states, (ids.shape[1], states.shape[-1])).astype(np.float32) - self._centre


def load_encoder(name: str | None = None, progress: Progress | None = None) -> Encoder | None:
    """The default model, another by its name on the hub, or a folder. None while it can't be fetched."""
    name = name or DEFAULT_MODEL
    if name in _encoders:
        return _encoders[name]
    with _loading:
        if name not in _encoders and (files := _locate(name, progress)):
            _encoders[name] = _open(files, centred=name != DEFAULT_MODEL)
        return _encoders.get(name)


def is_at_hand(name: str) -> bool:
    """Whether loading it would fetch nothing."""
    return name.startswith(_FOLDER_STARTS) or hub.cached(name) is not None


def _locate(name: str, progress: Progress | None) -> ModelFiles | None:
    if not name.startswith(_FOLDER_STARTS):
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


def _open(files: ModelFiles, *, centred: bool) -> Encoder:
    try:
        return Encoder(files, centred=centred)
    except Exception as error:  # Neither library has a base class for its errors.
        raise RouterError(
            f"this is not a sentence encoder that can be loaded: {error}",
            hint="replace it, or delete it if it was fetched",
            where=Location(files.network),
        ) from None
