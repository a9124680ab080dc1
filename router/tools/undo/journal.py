"""A conversation's changes: a private folder for each, with its record and the copies that undoing it needs."""

import json
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from router.tools.undo.files import Conflict, FileChanges, Shown
from router.tools.undo.repository import RepositoryChanges
from router.tools.undo.states import privately

FOLDER = "changes"
RECORD = "record.json"
KEPT_CHANGES = 50
UNFINISHED = "it is still running, or was cut short"


@dataclass
class Change:
    """One step. It holds no request and no parameter, since those may be secret."""

    capability: str
    request: str
    """The steps of one request are undone together."""
    cwd: str
    project: str
    expires: float
    started: float = field(default_factory=time.time)
    obstacle: str | None = UNFINISHED
    """Why it can't be undone. Empty where no more can be said."""
    files: FileChanges = field(default_factory=FileChanges)
    repository: RepositoryChanges | None = None
    command: dict[str, Any] | None = None
    """`line` to show, and `argv`, `cwd`, `env` and `timeout` to run."""

    @property
    def is_empty(self) -> bool:
        return not (self.files or self.repository or self.command)

    @property
    def paths(self) -> set[str]:
        return self.files.paths | (self.repository.paths if self.repository else set())

    def conflicts(self, copies: Path, shown: Shown) -> Iterator[Conflict]:
        yield from self.repository.conflicts(copies, shown) if self.repository else ()
        yield from self.files.conflicts(copies, shown)

    def clashes(self, later: Sequence["Change"], shown: Shown) -> Iterator[str]:
        """What was changed from outside between this step and the later ones, which are undone first."""
        if self.repository:
            yield from self.repository.clashes([one.repository for one in later if one.repository])
        later_files = [files for one in later for files in one._all_files]
        yield from (shown(path) for files in self._all_files for path in files.clashes(later_files))

    @property
    def _all_files(self) -> list[FileChanges]:
        return [*([self.repository.tree, self.repository.state] if self.repository else []), self.files]

    def lines(self, shown: Shown) -> Iterator[str]:
        yield from [f"run {self.command['line']}"] if self.command else ()
        yield from self.repository.lines(shown) if self.repository else ()
        yield from self.files.lines(shown)
        yield from ["(removed files go to the trash)"] if self.files.made else ()


class Journal:
    """A change's folder is named for when it began, and once it has ended, for its size too."""

    def __init__(self, conversation: Path) -> None:
        self.folder = conversation / FOLDER

    def begin(self, change: Change) -> Path:
        """It is on record before it runs, so that no crash makes an earlier change seem the last."""
        folder = self.folder / f"{time.time_ns()}.{os.urandom(3).hex()}"
        for level in (*reversed(folder.parents[:4]), folder):
            level.mkdir(mode=0o700, parents=True, exist_ok=True)
        _write(folder, change)
        return folder

    def finish(self, folder: Path, change: Change) -> None:
        """The copies of what didn't change are deleted."""
        needed = change.files.copies | (change.repository.copies if change.repository else set())
        for file in folder.iterdir():
            if file.name not in needed and file.name != RECORD:
                file.unlink()
        _write(folder, change)
        folder.rename(f"{folder}.{sum(file.stat().st_size for file in folder.iterdir())}")
        for oldest in sorted(self.folder.iterdir())[:-KEPT_CHANGES]:
            drop(oldest)

    def changes(self) -> Iterator[tuple[Path, Change]]:
        """The newest first."""
        for folder in sorted(self.folder.glob("*"), reverse=True):
            try:
                stored = json.loads((folder / RECORD).read_bytes())
                repository = stored["repository"] and RepositoryChanges.from_json(stored["repository"])
                change = Change(**stored | {"files": FileChanges.from_json(stored["files"]), "repository": repository})
            except (OSError, ValueError, TypeError, KeyError):
                change = Change("a change", folder.name, "", "", float("inf"), 0, "its record is damaged")
            if change.expires < time.time():
                return
            yield folder, change


def drop(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def prune(conversations: Path, seconds: float, room: float) -> None:
    """Of all conversations, drop the changes that are too old, and the oldest of those that take too much room."""
    folders = sorted(conversations.glob(f"*/{FOLDER}/*"), key=lambda folder: folder.name, reverse=True)
    for folder in folders:
        with suppress(ValueError):
            started, _, *size = folder.name.split(".")
            room -= int(size[0]) if size else 0
            if int(started) / 1e9 < time.time() - seconds or (size and room < 0 and folder != folders[0]):
                drop(folder)
                with suppress(OSError):
                    folder.parent.rmdir()


def _write(folder: Path, change: Change) -> None:
    with open(folder / "partial", "w", opener=privately) as file:
        json.dump(asdict(change), file)
    (folder / "partial").replace(folder / RECORD)
