"""The `${...}` variables of MCP clients' configuration files."""

import os
import re
from pathlib import Path

from router.core.context import Context
from router.core.templates import PLACEHOLDER, Variables

REFERENCE = re.compile(r"\$\{(?:(?P<kind>env|input|file):(?!-))?(?P<name>[^{}]+?)(?::-(?P<default>[^{}]*))?\}")
_EITHER = re.compile(f"{REFERENCE.pattern}|{PLACEHOLDER.pattern}")


def input_variable(name: str) -> str:
    """The environment variable that stands in for one of VS Code's prompted inputs."""
    return re.sub(r"\W", "_", name).upper()


class Expander:
    """Fills one server's settings, in one pass, and notes what was missing and what must not be shown."""

    def __init__(self, context: Context, root: Path | None) -> None:
        self._context = context
        self._root = root
        self.missing: list[str] = []
        self.secrets: set[str] = set()

    @property
    def home(self) -> str:
        return str(self._context.user_folder)

    def text(self, template: str) -> str:
        return _EITHER.sub(self._value, template) if "{" in template else template

    def path(self, template: str) -> str:
        """No shell sees a command, so `~` is expanded here."""
        if template == "~" or template.startswith("~/"):
            return self.home + self.text(template[1:])
        return self.text(template)

    def env_file(self, template: str, folder: str) -> dict[str, str]:
        from dotenv import dotenv_values

        try:
            with open(os.path.join(folder, self.path(template)), encoding="utf-8-sig") as file:
                values = dotenv_values(stream=file, interpolate=False)
        except (OSError, ValueError):
            self.missing.append(f"the file {template}")
            return {}
        return {name: self._private(value) for name, value in values.items() if value is not None}

    def _value(self, match: re.Match[str]) -> str:
        if match["name"] is None:
            value = Variables(self._context).text(match[0], keep_unknown=True)
            return self._private(value) if "ENV_" in match[0] else value
        kind, name, default = match["kind"], match["name"], match["default"]
        if kind is None and (folder := self._editor_variable(name)) is not None:
            return folder
        if kind == "file":
            return self._file(name)
        name = input_variable(name) if kind == "input" else name
        if found := self._context.env.get(name):
            return self._private(found)
        if default is None and found is None:
            self.missing.append(f"the variable {name}")
        return default or ""

    def _editor_variable(self, name: str) -> str | None:
        if name in ("workspaceFolder", "workspaceFolderBasename"):
            workspace = self._root or self._context.project_root
            return str(workspace) if name == "workspaceFolder" else workspace.name
        return {"userHome": self.home, "pathSeparator": os.sep, "/": os.sep}.get(name)

    def _file(self, name: str) -> str:
        try:
            return self._private(Path(self._root or self.home, self.path(name)).read_text().strip())
        except (OSError, ValueError):
            self.missing.append(f"the file {name}")
            return ""

    def _private(self, value: str) -> str:
        if not value.startswith("/"):  # hiding ${HOME} would only make messages useless
            self.secrets.add(value)
        return value
