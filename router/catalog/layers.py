"""Where definitions are looked for, and what is found there."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from router.catalog.definitions import Capability, KnownServer, LayerName, Persona, Variable
from router.catalog.guards import Hook, Rule
from router.catalog.routines import Skill, ToolScript
from router.catalog.workflows import Workflow
from router.core.context import Context
from router.core.errors import Location, RouterError
from router.core.home import Home
from router.core.model import Model
from router.servers.config import ServerConfig

SECTIONS: dict[str, type[Model]] = {
    "capabilities": Capability,
    "personas": Persona,
    "rules": Rule,
    "hooks": Hook,
    "variables": Variable,
    "workflows": Workflow,
    "skills": Skill,
    "tools": ToolScript,
    "mcpServers": ServerConfig,
    "knownServers": KnownServer,
}
TASKS = "tasks"
"""Holds only the faults of task files."""
SETTINGS = "settings"
"""The section of the entries that `config.yaml`'s other keys make."""

Key = tuple[str, str]
"""A section and an id."""
PACKAGE = Path(__file__).parent.parent
# The wheel carries the built-in YAML inside the package, and a checkout has it at the top.
BUILTIN = PACKAGE / "builtin" if (PACKAGE / "builtin").is_dir() else PACKAGE.parent
PROJECT_FOLDER = ".router"


@dataclass(frozen=True)
class Layer:
    name: LayerName
    folder: Path
    root: Path | None = None
    """The folder from which a relative program is found. None means the caller's."""


@dataclass(frozen=True)
class Site:
    """The folders that decide which catalog a request gets."""

    home: Home
    project: Path
    """What `router trust` trusts: the folder that holds `.router`, or else the repository or the working folder."""
    build_root: Path
    """The nearest folder with a build file."""
    user_folder: Path
    search_path: str = os.defpath
    """PATH, on which a task runner is found."""

    @classmethod
    def of(cls, context: Context, home: Home) -> "Site":
        holder = context.find_up(PROJECT_FOLDER)
        if holder and holder / PROJECT_FOLDER == home.config:
            holder = None
        path = context.env.get("PATH", os.defpath)
        return cls(home, holder or context.code_root, context.project_root, context.user_folder, path)

    @property
    def layers(self) -> tuple[Layer, ...]:
        """Lowest first."""
        own = (Layer("builtin", BUILTIN), Layer("user", self.home.config))
        return own if self.project_layer.folder == self.home.config else (*own, self.project_layer)

    @property
    def project_layer(self) -> Layer:
        return Layer("project", self.project / PROJECT_FOLDER, self.project)


@dataclass(frozen=True, eq=False)
class Entry:
    """What one layer says of one definition. A source that returns the same object again spares its validation."""

    section: str
    id: str
    data: Any
    """As in YAML, or a ready model."""
    layer: Layer
    where: Location | None = None
    discovered: bool = False
    """Made from something other than YAML, so YAML in the same layer overrides it."""
    error: RouterError | None = None
    files: tuple[Path, ...] = ()
    """Code that it runs, for its fingerprint."""
    is_whole: bool = False
    """It replaces the whole entries below it, instead of merging with them."""
    needs_trust: bool = True
    """False for a project's entry that asks before it runs, as a make target does. Any YAML overrides it."""

    @cached_property
    def memo(self) -> dict[tuple["Entry", ...], tuple[Any, ...]]:
        """What `validate` last made of it, by the entries that were below it."""
        return {}

    @property
    def is_gated(self) -> bool:
        """It is ignored until the project is trusted."""
        return self.layer.name == "project" and self.needs_trust

    @property
    def key(self) -> Key:
        return self.section, self.id


def config_path(folder: Path) -> Path:
    return folder / "config.yml" if (folder / "config.yml").exists() else folder / "config.yaml"
