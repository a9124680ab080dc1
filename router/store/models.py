"""What is remembered of the user's answers about models."""

from pathlib import Path

from router.core.home import Home
from router.store.json_file import JsonFile


class ModelRecords:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(home.state / "model.json", {"addresses": list, "unseen": list})

    def is_allowed(self, origin: str) -> bool:
        return origin in self._file.read().get("addresses", ())

    def allow(self, origin: str) -> None:
        self._set("addresses", origin, is_member=True)

    def has_unseen_changes(self, project: Path) -> bool:
        """Whether a model changed files there that nobody was asked about, since the user last let its code run."""
        return str(project) in self._file.read().get("unseen", ())

    def note_unseen_changes(self, project: Path, *, exist: bool) -> None:
        if exist != self.has_unseen_changes(project):
            self._set("unseen", str(project), is_member=exist)

    def _set(self, key: str, item: str, *, is_member: bool) -> None:
        with self._file.edit() as content:
            content[key] = sorted({*content.get(key, ())} - {item} | ({item} if is_member else set()))
