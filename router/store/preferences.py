"""The user's standing choices: a persona, the capabilities that needn't ask, and answers about models."""

from pathlib import Path

from router.core.home import Home
from router.core.repository import identity
from router.core.types import Json
from router.store.json_file import JsonFile

EVERYWHERE = "*"
AUTO = "auto"
_SHAPE = {"personas": dict, "always": dict, "always_in": dict}


class Preferences:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(home.state / "preferences.json", _SHAPE, migrations=[_add_projects])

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
        """For each capability that "always" was said to, the projects where. Version 1 didn't record them."""
        content = self._file.read()
        projects = content.get("always_in", {})
        names = {*content.get("always", {}), *(name for answers in projects.values() for name in answers)}
        return {name: [folder for folder, answers in projects.items() if name in answers] for name in sorted(names)}

    def allowed_digest(self, capability: str, project: Path) -> str | None:
        """The definition that "always" was said to, in the repository that is at this path now."""
        answer = self._file.read().get("always_in", {}).get(str(project), {}).get(capability)
        return str(answer["digest"]) if answer and answer["identity"] == identity(project) else None

    def allow_always(self, capability: str, project: Path, digest: str) -> None:
        with self._file.edit() as content:
            answers = content.setdefault("always_in", {}).setdefault(str(project), {})
            answers[capability] = {"digest": digest, "identity": identity(project)}

    def ask_again(self, capability: str) -> None:
        with self._file.edit() as content:
            for answers in (content.get("always", {}), *content.get("always_in", {}).values()):
                answers.pop(capability, None)


def _add_projects(content: Json, _saved_ns: int) -> None:
    """An "always" of version 1 names no project, so it is kept under its old key and allows nothing."""
    content.setdefault("always_in", {})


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
