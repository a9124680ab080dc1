"""The user's standing choices: a persona, and the capabilities that needn't ask."""

from pathlib import Path

from router.core.home import Home
from router.store.json_file import JsonFile

EVERYWHERE = "*"
AUTO = "auto"


class Preferences:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(home.state / "preferences.json", {"personas": dict, "always": dict})

    def persona(self, project: Path) -> str | None:
        """The project's own choice, or else the general one. None leaves it to the capability's domain."""
        chosen: dict[str, str] = self._file.read().get("personas", {})
        persona = chosen.get(str(project), chosen.get(EVERYWHERE, AUTO))
        return None if persona == AUTO else persona

    def choose_persona(self, persona: str, project: Path, *, only_here: bool = False) -> None:
        """A general choice replaces the one of the project that it is made in, or it would seem to do nothing."""
        with self._file.edit() as content:
            chosen = content.setdefault("personas", {})
            chosen.pop(str(project), None)
            chosen[str(project) if only_here else EVERYWHERE] = persona

    @property
    def always(self) -> dict[str, list[str]]:
        """For each capability, the digests of the definitions that "always" was said to."""
        return dict(self._file.read().get("always", {}))

    def allow_always(self, capability: str, digest: str) -> None:
        with self._file.edit() as content:
            content.setdefault("always", {}).setdefault(capability, []).append(digest)

    def ask_again(self, capability: str) -> None:
        with self._file.edit() as content:
            content.get("always", {}).pop(capability, None)
