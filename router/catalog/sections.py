"""The kinds of definition, by the top-level key that holds them."""

from router.catalog.definitions import Capability, KnownServer, Persona
from router.catalog.guards import Hook, Rule
from router.catalog.skills import Skill
from router.catalog.tool_scripts import ToolScript
from router.catalog.variables import Variable
from router.catalog.workflows import Workflow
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
