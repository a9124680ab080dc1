"""Which projects the user trusts, and what their definitions were at the time."""

from collections.abc import Mapping
from pathlib import Path

from router.core.home import Home
from router.store.json_file import JsonFile


class TrustStore:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(home.state / "trust.json", {"projects": dict, "code": list})

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def projects(self) -> dict[str, dict[str, str]]:
        """For each trusted folder, the fingerprint of each approved definition."""
        return dict(self._file.read().get("projects", {}))

    @property
    def code_folders(self) -> list[str]:
        """Where a project's own code, such as its tests, may run."""
        return list(self._file.read().get("code", []))

    def trust(self, project: Path, fingerprints: Mapping[str, str]) -> None:
        with self._file.edit() as content:
            content.setdefault("projects", {})[str(project)] = dict(fingerprints)

    def approve(self, project: Path, fingerprints: Mapping[str, str]) -> None:
        with self._file.edit() as content:
            content.get("projects", {}).get(str(project), {}).update(fingerprints)

    def allow_code(self, folder: Path) -> None:
        with self._file.edit() as content:
            content["code"] = sorted({*content.get("code", []), str(folder)})

    def revoke(self, folder: Path) -> None:
        with self._file.edit() as content:
            content.get("projects", {}).pop(str(folder), None)
            content["code"] = [known for known in content.get("code", []) if known != str(folder)]
