"""What a node lets its hub do: run the capabilities that its user chose, and read the folders that they shared."""

import base64
import mimetypes
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.errors import RouterError, closest
from router.core.terminal import Capture
from router.core.types import Effect, Json
from router.engine import Router
from router.intent.analysis import Intent
from router.planning.plan import ExecutionPlan, refusal
from router.planning.planner import Planner
from router.planning.policy import Access, for_program, takes_command
from router.planning.scope import Caller, Mode, Scope
from router.planning.tool_lookup import list_servers
from router.vcp import files
from router.vcp.hub_client import MAX_FILE, node_name
from router.vcp.manifest import DEFAULT_SECONDS, DeclaredParameter
from router.vcp.plugin import KIND
from router.vcp.protocol import CALLER_KEYS, format_tool_request
from router.vcp.variables import LATE_RESULT

_FORMATS = get_args(get_args(DeclaredParameter.model_fields["format"].annotation)[0])


class NodeTools:
    """The globs are matched once, so a capability that is added later is not offered."""

    def __init__(self, router: Router, name: str, patterns: Sequence[str], shared: Sequence[str]) -> None:
        self._router, self.name = router, node_name(name)
        self.shared = [Path(os.path.realpath(router.cwd / os.path.expanduser(folder))) for folder in shared]
        if missing := [folder for folder in self.shared if not folder.is_dir()]:
            raise RouterError(f"`{missing[0]}` is not a folder", hint="`--share` takes a folder")
        self.tools = {self.tool_name(one.id): one for one in _chosen(router, patterns)}

    def tool_name(self, capability: str) -> str:
        return f"{self.name}.{capability.removeprefix('vcp.')}"

    def manifests(self) -> list[Json]:
        return [_manifest(name, capability) for name, capability in self.tools.items()]

    def read_file(self, url: str) -> Json:
        path = self._readable(files.split(url)[1], self._router.scope(), Caller("hub", tuple(self.shared)))
        if not path.is_file():
            raise RouterError(f"there is no file {path}")
        if path.stat().st_size > MAX_FILE:
            raise RouterError(f"{path} is over {MAX_FILE >> 20} MB")
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return {"status": "success", "fileData": base64.b64encode(path.read_bytes()).decode(), "mimeType": kind}

    def run(self, tool: str, arguments: Json, attached: Mapping[str, str], terminal: Capture) -> str:
        """Run a tool under this machine's rules and hooks. `--offer` stands for its confirmation, and for no other."""
        if (offered := self.tools.get(tool)) is None:
            raise RouterError(f"`{tool}` is not offered")
        with TemporaryDirectory(prefix="router-node-") as folder:
            caller = Caller("hub", (*self.shared, scratch := Path(folder).resolve()))
            router, parameters = self._router.on(terminal, caller), offered.taking(arguments).parameters
            scope = router.scope()

            def located(name: str, value: Any) -> Any:
                if not files.is_file_url(value):
                    return value
                if value in attached:
                    path = files.save(scratch, value, attached[value])
                else:
                    path = self._readable(files.split(value)[1], scope, caller)
                return str(path) if name in parameters and parameters[name].type == "path" else path.as_uri()

            cleaned = partial(for_program, secrets=terminal.secrets, context=scope.context, said=arguments)
            try:
                given = {name: one for name, one in arguments.items() if name in parameters or name not in CALLER_KEYS}
                values = {name: located(name, value) for name, value in given.items()}
                plan = router.plan_call(offered.id, values, is_explicit=False, scope=scope)
                output = str(cleaned(self._output(router, _allowed(plan, offered))))
            except RouterError as error:
                raise RouterError(cleaned(error.message)) from None
        # The hub keeps late results under its own name for the tool.
        plugin = offered.provided.get(KIND)
        return output.replace(f"{LATE_RESULT}{plugin.name}::", f"{LATE_RESULT}{tool}::") if plugin else output

    def _output(self, router: Router, plan: ExecutionPlan) -> str:
        result = router.run(plan, capture=True)
        if result.error:
            raise result.error
        if (last := result.results[-1]).exit_code:
            cause = last.error.message if last.error else f"exit status {last.exit_code}"
            raise RouterError("\n".join(filter(None, [cause, last.output.strip(), last.stderr.strip()])))
        return result.output

    def _readable(self, path: str, scope: Scope, caller: Caller) -> Path:
        access = Access(scope, caller)
        if objection := access.objection(path):
            raise RouterError(f"{path} {objection}")
        return access.located(path)


def _allowed(plan: ExecutionPlan, offered: Capability) -> ExecutionPlan:
    """The plan, confirmed. Raises if it needs the user, since nobody can be asked on a node."""
    [step] = plan.steps
    if step.concerns:
        raise RouterError(f"`{offered.id}` was not run: {'; '.join(step.concerns)}")
    if error := refusal(plan):
        raise error
    if step.effect == Effect.DESTRUCTIVE and offered.effect != Effect.DESTRUCTIVE:
        raise RouterError(f"`{offered.id}` has become destructive since it was offered")
    if any(one.route and one.route.asks_model for one in step.with_inner):
        raise RouterError(f"`{offered.id}` asks a model, which could use capabilities that aren't offered")
    return replace(plan, steps=(replace(step, is_always_allowed=True),))


def _chosen(router: Router, patterns: Sequence[str]) -> list[Capability]:
    """The capabilities that `--offer` names. A glob skips those that are destructive, private or run a value."""
    scope = router.scope()
    if any(pattern.partition(".")[0] in scope.unlisted for pattern in patterns):
        scope = list_servers(scope)
    own = {
        name: one
        for name, one in scope.catalog.capabilities.items()
        if not (KIND in one.provided and one.provided[KIND].node)
    }
    chosen: dict[str, Capability] = {}
    for pattern in patterns:
        found = {}
        for name in (name for name in own if name == pattern or fnmatchcase(name, pattern)):
            effect = Planner(scope).step(Intent(name, 1.0), Mode.TENTATIVE).effect
            is_private = scope.catalog.is_kept_from_models(own[name]) or own[name].as_tool == "confirm"
            runs_values = KIND not in own[name].provided and takes_command(own[name])
            if name == pattern or not (effect == Effect.DESTRUCTIVE or is_private or runs_values):
                found[name] = own[name].model_copy(update={"effect": effect})
        if not found:
            hint = (
                closest(pattern, own) or "`router capabilities list` shows them; a destructive one needs its whole id"
            )
            raise RouterError(f"`{pattern}` offers no capability", hint=hint)
        chosen |= found
    return list(chosen.values())


def _manifest(name: str, capability: Capability) -> Json:
    """It doesn't reveal how the capability runs. Other hubs ignore `router`, so the description lists it all too."""
    parameters = {key: _declared(one) for key, one in capability.parameters.items()}
    listed = [
        f"- {key} ({one['type']}, {'required' if one['required'] else 'optional'}): {one['description']}"
        for key, one in parameters.items()
    ]
    example = format_tool_request(name, {key: "..." for key, one in parameters.items() if one["required"]})
    command = {
        "commandIdentifier": name,
        "description": "\n".join([capability.description, *listed]),
        "example": example,
    }
    plugin = capability.provided.get(KIND)
    limits = [*(one.timeout for one in capability.scripts), *(one.timeout for one in capability.mcp_tools)]
    seconds = plugin.manifest.seconds if plugin else max(filter(None, limits), default=DEFAULT_SECONDS)
    return {
        "name": name,
        "description": capability.description,
        "pluginType": "synchronous",
        "entryPoint": {"command": "router"},
        "communication": {"protocol": "stdio", "timeout": seconds * 1000},
        "capabilities": {"invocationCommands": [command]},
        "webSocketPush": plugin.manifest.web_socket_push.model_dump(by_alias=True) if plugin else {},
        "router": {
            "examples": capability.examples,
            "parameters": parameters,
            "openParameters": capability.open_parameters,
            "effect": capability.effect,
        },
    }


def _declared(parameter: Parameter) -> Json:
    stated = parameter.model_dump(by_alias=True, include=set(DeclaredParameter.model_fields))
    is_required = parameter.must_be_given
    return stated | {"required": is_required, "format": parameter.format if parameter.format in _FORMATS else None}
