"""VCP's variables."""

import time
from datetime import UTC, datetime

from router.core.errors import RouterError
from router.core.templates import STANDARD, Template
from router.planning.scope import Mode, Scope
from router.vcp import static
from router.vcp.answers import late_result
from router.vcp.link import find_hub
from router.vcp.plugin import Plugin
from router.vcp.registration import plugins_in

PREFIX = "VCP"
LATE_RESULT = "VCP_ASYNC_RESULT::"


def variable(name: str, scope: Scope) -> str | None:
    """Only the user's own environment can name further variables: what a plugin or a node says stays text."""
    if name in STANDARD or name.startswith("ENV_"):
        return None
    for plugin in plugins_in(scope.catalog):
        if plugin.kind == "static" and not plugin.unsupported and name in plugin.manifest.placeholders:
            return _static(plugin, name, scope)
    if name.startswith(PREFIX):
        return _of_tools(name, scope)
    if name.startswith(("Var", "Tar")) and name in scope.context.env:
        return Template(scope.context.env[name])
    if name == "ISO8601":
        return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return time.strftime("%A") if name == "Today" else None


def _static(plugin: Plugin, name: str, scope: Scope) -> str:
    if scope.mode is Mode.PREVIEW:
        return f"<{name}>"
    if not plugin.is_usable(scope):
        raise RouterError(f"`{name}` comes from `{plugin.id}`, which is new or changed", hint="run `router trust` here")
    return static.current(plugin, scope)


def _of_tools(name: str, scope: Scope) -> str | None:
    if name.startswith(LATE_RESULT):
        plugin, _, task = name.removeprefix(LATE_RESULT).partition("::")
        return late_result(scope.services.home, plugin, task)
    tools = [one for one in plugins_in(scope.catalog) if one.manifest.is_tool and not one.unsupported]
    if name == "VCPAllTools":
        return "\n\n---\n\n".join(one.manual() for one in tools)
    if tool := next((one for one in tools if PREFIX + one.name == name), None):
        return tool.manual()
    if (hub := find_hub(scope.services.home)) and name in hub.placeholders:
        return str(hub.ask("placeholder", scope.terminal.cancelled, name=name))
    return None
