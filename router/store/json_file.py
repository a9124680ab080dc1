"""A small JSON file that several processes read and change."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from router.core.errors import Location, RouterError
from router.core.home import locked, write_private
from router.core.types import Json
from router.core.watch import Watch

VERSION = 1


class JsonFile:
    def __init__(self, path: Path, shape: Mapping[str, type]) -> None:
        """`shape` has the type of each key's value."""
        self.path, self._shape = path, shape
        self._cached: tuple[Watch, Json] | None = None

    def read(self) -> Json:
        """Don't change what this returns. A damaged file grants nothing, so it reads as empty."""
        if self._cached is None or not self._cached[0].is_fresh():
            watch = Watch()
            watch.add(self.path)
            self._cached = watch, self._load() or {}
        return self._cached[1]

    @contextmanager
    def edit(self) -> Iterator[Json]:
        try:
            with locked(self.path):
                content = self._load()
                if content is None and self.path.exists():
                    self.path.replace(self.path.with_suffix(".damaged"))
                content = {"version": VERSION} | (content or {})
                yield content
                write_private(self.path, json.dumps(content, indent=1).encode())
        except OSError as error:
            raise RouterError(
                f"can't be saved: {str(error.strerror).lower()}",
                where=Location(self.path),
                hint="make room or allow writing there, or set ROUTER_HOME to a folder of yours",
            ) from None

    def _load(self) -> Json | None:
        try:
            content = json.loads(self.path.read_bytes())
        except (OSError, ValueError):
            return None
        is_whole = isinstance(content, dict) and all(
            isinstance(content.get(key, kind()), kind) for key, kind in self._shape.items()
        )
        return content if is_whole else None
