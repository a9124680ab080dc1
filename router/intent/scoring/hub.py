"""An encoder's files: in a folder, in the Hugging Face cache, or fetched into that cache under a deadline."""

import io
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Progress = Callable[[str, int, int], None]
"""Told a label, how much is done, and how much there is in all."""

TOKENIZER = "tokenizer.json"
NETWORKS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
SILENCE_SECONDS = 8.0
DEADLINE_SECONDS = 90.0


@dataclass(frozen=True)
class ModelFiles:
    network: Path
    tokenizer: Path


class NoSuchModelError(Exception):
    """The hub answered, and has no ONNX encoder of that name."""


def in_folder(folder: Path) -> ModelFiles | None:
    network = next((folder / name for name in NETWORKS if (folder / name).is_file()), None)
    return ModelFiles(network, folder / TOKENIZER) if network and (folder / TOKENIZER).is_file() else None


def cached(name: str) -> ModelFiles | None:
    """Reads the cache's documented layout, since importing huggingface_hub takes longer than loading the model."""
    home = os.environ.get("HF_HOME") or Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface")
    cache = os.environ.get("HF_HUB_CACHE") or os.environ.get("HUGGINGFACE_HUB_CACHE") or Path(home, "hub")
    snapshots = Path(cache).expanduser() / f"models--{name.replace('/', '--')}" / "snapshots"
    return next(filter(None, map(in_folder, sorted(snapshots.glob("*")))), None)


def fetch(name: str, progress: Progress | None) -> ModelFiles | None:
    """None if the hub can't be reached in time. A download that is only slow goes on, for a later request to find."""
    download = _Download(name)
    threading.Thread(target=download.run, name="fetch-encoder", daemon=True).start()
    deadline = time.monotonic() + DEADLINE_SECONDS
    while not wait([download.files], timeout=0.1).done:
        if time.monotonic() > min(deadline, download.last_heard + SILENCE_SECONDS):
            break
        if progress and download.done < download.total:
            progress(download.label, download.done, download.total)
    if progress and download.total:
        progress(download.label, download.total, download.total)
    return download.files.result() if download.files.done() else None


class _Download:
    def __init__(self, name: str) -> None:
        self.name = name
        self.label = f"Fetching {name}"
        self.files: Future[ModelFiles | None] = Future()
        self.done = self.total = 0
        self.last_heard = time.monotonic()

    def run(self) -> None:
        try:
            self.files.set_result(ModelFiles(self._first_of(*NETWORKS), self._first_of(TOKENIZER)))
        except NoSuchModelError as error:
            self.files.set_exception(error)
        except Exception:  # No network, a proxy, a full disk: each has its own type, and all mean "not now".
            self.files.set_result(None)

    def _first_of(self, *filenames: str) -> Path:
        from huggingface_hub import errors, hf_hub_download

        for filename in filenames:
            self.last_heard = time.monotonic()
            try:
                return Path(hf_hub_download(self.name, filename, tqdm_class=self._bar()))
            except errors.RemoteEntryNotFoundError:
                continue
            except (errors.RepositoryNotFoundError, errors.HFValidationError):
                break
        raise NoSuchModelError(self.name)

    def _bar(self) -> Any:
        from tqdm import tqdm

        download = self

        class Bar(tqdm):  # type: ignore[misc]
            def __init__(self, *, total: int | None = None, initial: int = 0, **_: Any) -> None:
                super().__init__(total=total, initial=initial, file=io.StringIO())

            def update(self, n: float = 1) -> None:
                super().update(n)
                download.last_heard = time.monotonic()
                if (self.total or 0) >= download.total:
                    download.done, download.total = int(self.n), int(self.total or 0)

        return Bar
