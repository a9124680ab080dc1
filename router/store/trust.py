"""Which repositories the user trusts, and what their definitions were at the time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from router.core.home import Home
from router.core.repository import created, identity
from router.core.types import Json
from router.store.json_file import JsonFile

_SHAPE = {"projects": dict, "code": list, "identities": dict, "task_files": dict}


class TrustStore:
    """A record holds only for the repository that was at its path when it was made."""

    def __init__(self, home: Home) -> None:
        self._file = JsonFile(home.state / "trust.json", _SHAPE, migrations=[_add_identities])

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def projects(self) -> list[str]:
        """The folders whose definitions were trusted, whatever is there now."""
        return list(self._file.read().get("projects", {}))

    @property
    def code_folders(self) -> list[str]:
        """The folders whose own code, such as tests, was allowed to run, whatever is there now."""
        return list(self._file.read().get("code", []))

    def holds(self, folder: Path) -> bool:
        known = self._file.read().get("identities", {}).get(str(folder))
        return known is not None and known == identity(folder)

    def approved(self, project: Path) -> Mapping[str, str] | None:
        """The fingerprint of each approved definition. None if the project isn't trusted."""
        found: Mapping[str, str] | None = self._file.read().get("projects", {}).get(str(project))
        return found if found is not None and self.holds(project) else None

    def allows_code(self, folder: Path) -> bool:
        return str(folder) in self.code_folders and self.holds(folder)

    def knows_task_files(self, folder: Path, hashes: Mapping[str, str]) -> bool:
        """Whether these files are as they were when the folder's code was allowed."""
        return bool(hashes.items() <= self._file.read().get("task_files", {}).get(str(folder), {}).items())

    def trust(self, project: Path, fingerprints: Mapping[str, str]) -> None:
        with self._edit(project) as content:
            content.setdefault("projects", {})[str(project)] = dict(fingerprints)

    def approve(self, project: Path, fingerprints: Mapping[str, str]) -> None:
        with self._edit(project) as content:
            content.get("projects", {}).get(str(project), {}).update(fingerprints)

    def allow_code(self, folder: Path, task_files: Mapping[str, str]) -> None:
        with self._edit(folder) as content:
            content["code"] = sorted({*content.get("code", []), str(folder)})
            content.setdefault("task_files", {}).setdefault(str(folder), {}).update(task_files)

    def revoke(self, folder: Path) -> None:
        with self._file.edit() as content:
            _forget(content, str(folder))

    @contextmanager
    def _edit(self, folder: Path) -> Iterator[Json]:
        """What was allowed to an earlier repository at this path doesn't pass to the present one."""
        with self._file.edit() as content:
            if content.setdefault("identities", {}).get(str(folder)) != (present := identity(folder)):
                _forget(content, str(folder))
                content["identities"][str(folder)] = present
            yield content


def _forget(content: Json, folder: str) -> None:
    for key in ("projects", "identities", "task_files"):
        content.get(key, {}).pop(folder, None)
    content["code"] = [known for known in content.get("code", []) if known != folder]


def _add_identities(content: Json, saved_ns: int) -> None:
    """Version 1 knew only paths. A repository that is newer than the file can't be the one that was meant."""
    folders = [Path(name) for name in {*content.get("projects", {}), *map(str, content.get("code", []))}]
    older = [folder for folder in folders if folder.is_dir() and 0 < (created(folder) or 0) <= saved_ns]
    content["identities"] = {str(folder): identity(folder) for folder in older}
