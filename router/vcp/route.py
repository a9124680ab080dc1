"""The route that calls a plugin, or a tool of a node."""

import json
from dataclasses import dataclass
from typing import Any

from router.catalog.parameters import Parameter
from router.core.errors import Unavailable
from router.core.templates import as_text
from router.core.text import call_line
from router.core.types import Json
from router.execution.results import Outcome
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.vcp import files, modules, stdio, variables
from router.vcp.hub_client import find_hub
from router.vcp.plugin import KIND, Plugin
from router.vcp.results import reported, structured, text_of

SCHEDULE = "timely_contact"


@dataclass(frozen=True)
class PluginRoute(Runnable):
    kind = KIND
    plugin: Plugin
    arguments: dict[str, str]

    @property
    def signature(self) -> str:
        return self.plugin.checksum

    def details(self) -> Json:
        return self.plugin.summary() | {"arguments": self.arguments}

    def describe(self) -> str:
        plugin = self.plugin
        place = f"on node {plugin.node}" if plugin.node else f"{plugin.entry}, in {plugin.folder}"
        return f"{call_line(plugin.name, self.arguments)}  ({place})"

    def run(self, run: Run) -> Outcome:
        with reported(self.plugin, run.step.call.scope) as outcome:
            result = outcome["result"] = self._result(run)
        run.terminal.out(text_of(result))
        return Outcome(data=None if isinstance(data := structured(result), str) else data)

    def _result(self, run: Run) -> Any:
        plugin, scope = self.plugin, run.step.call.scope
        if plugin.node:
            if (hub := find_hub(scope.services.home)) is None:
                raise Unavailable("the hub has stopped", hint="start `router serve --vcp` again")
            return hub.ask("call", run.terminal.cancelled, node=plugin.node, tool=plugin.name, arguments=self.arguments)
        if plugin.kind == "static":
            return variables.refresh(plugin, scope, run.terminal)
        arguments = {
            name: files.made_local(value, scope) if files.is_file_url(value) else value
            for name, value in self.arguments.items()
        }
        if plugin.is_subprocess:
            return stdio.call(plugin, arguments, scope, run.terminal)
        return modules.invoke(plugin, scope, "process_tool_call", arguments)


def prepare(call: Call) -> PluginRoute:
    plugin: Plugin = call.capability.provided[KIND]
    if plugin.unsupported:
        raise Unavailable(plugin.unsupported, hint="docs/vcp.md says which plugins can run")
    if not (plugin.manifest.is_tool or plugin.kind == "static"):
        raise Unavailable(f"this {plugin.kind} plugin has no `invocationCommands`")
    if plugin.is_subprocess:
        stdio.check_program(plugin, call.scope)
    values, declared = call.variables.values, call.capability.parameters
    if values.get(SCHEDULE):
        raise Unavailable(f"`{SCHEDULE}` asks for it to run later, and the router schedules nothing")
    arguments = {name: _text(value, declared[name], call) for name, value in values.items() if value is not None}
    return PluginRoute(plugin, arguments)


def _text(value: Any, parameter: Parameter, call: Call) -> str:
    """Plugins expect text, as a model writes it. They run in their own folder, so paths are made absolute."""
    if isinstance(value, list):
        return json.dumps([_text(item, parameter, call) for item in value], ensure_ascii=False)
    is_one_path = parameter.type == "path" and value and "://" not in value and not value.startswith('["')
    if is_one_path and not call.capability.provided[KIND].node:
        return str(call.scope.context.cwd / value)
    return as_text(value)
