"""Where the user's layer, state and caches live, and how files there are written."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs.unix import Unix


@dataclass(frozen=True)
class Home:
    config: Path
    state: Path
    cache: Path

    @classmethod
    def locate(cls, env: Mapping[str, str] = os.environ) -> "Home":
        if folder := env.get("ROUTER_HOME"):
            root = Path(folder).expanduser().absolute()
            return cls(config=root, state=root / "state", cache=root / "cache")
        # XDG on macOS too, where command-line users expect ~/.config.
        folders = Unix("router")
        return cls(config=folders.user_config_path, state=folders.user_state_path, cache=folders.user_cache_path)


def write_private(path: Path, content: bytes, *, keep_mode: bool = False) -> None:
    """Replace a file in one step, so that a reader or a crash never meets half of it. A new one is private."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
        if keep_mode and path.exists():
            shutil.copymode(path, temporary)
        os.replace(temporary, path)
    finally:
        Path(temporary).unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait until no other process or thread works on `path`. The lock is a file beside it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
