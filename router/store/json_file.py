"""A small JSON file that several processes read and change."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from router.core.errors import Location, RouterError
from router.core.home import locked, write_private
from router.core.types import Json
from router.core.watch import Watch

Migration = Callable[[Json, int], None]
"""Brings content up one version, in place. It also gets the time of the file's last change, in nanoseconds."""


class JsonFile:
    def __init__(self, path: Path, shape: Mapping[str, type], migrations: Sequence[Migration] = ()) -> None:
        """`shape` has the type of each key's value. The first migration starts from version 1."""
        self.path, self._shape, self._migrations = path, {"version": int, **shape}, migrations
        self._version = len(migrations) + 1
        self._cached: tuple[Watch, Json] | None = None

    def read(self) -> Json:
        """Don't change what this returns. A damaged file, or a newer router's, grants nothing, so it reads as empty."""
        if self._cached is None or not self._cached[0].is_fresh():
            watch, content = Watch(self.path), self._load()
            self._cached = watch, content if content and content["version"] == self._version else {}
        return self._cached[1]

    @contextmanager
    def edit(self) -> Iterator[Json]:
        try:
            with locked(self.path):
                content = self._load()
                if content is None and self.path.exists():
                    self.path.replace(self.path.with_suffix(".damaged"))
                content = content or {"version": self._version}
                if content["version"] > self._version:
                    hint = "upgrade the router, or delete the file"
                    raise RouterError("a newer router wrote this", where=Location(self.path), hint=hint)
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
            saved_ns, content = self.path.stat().st_mtime_ns, json.loads(self.path.read_bytes())
        except (OSError, ValueError):
            return None
        is_whole = isinstance(content, dict) and all(
            isinstance(content.get(key, kind()), kind) for key, kind in self._shape.items()
        )
        if not is_whole:
            return None
        version = max(content.get("version", 1), 1)
        for migrate in self._migrations[version - 1 :]:
            migrate(content, saved_ns)
        return {**content, "version": max(version, self._version)}
