"""Where definitions come from. A source only reads files, and tells the watch about each."""

from collections.abc import Callable, Iterable

from router.catalog import teaching
from router.catalog.layers import Entry, Site
from router.catalog.sources import guidance, mcp_json, skills, tasks, tool_scripts, yaml_files
from router.core.watch import Watch

Source = Callable[[Site, Watch], Iterable[Entry]]

FAMILIES = frozenset({"skill", "tool", "guidance", *(runner.prefix for runner in tasks.RUNNERS)})
"""The first words of the ids that only some projects have."""

PLUGIN_FAMILY = "vcp."
"""How the ids start whose routes come and go with a plugin or a node."""

SOURCES: list[Source] = [
    yaml_files.entries,
    teaching.entries,
    mcp_json.entries,
    skills.entries,
    tool_scripts.entries,
    tasks.entries,
    guidance.entries,
]
