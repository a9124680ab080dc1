"""What a node lets its hub do: run the capabilities that its user chose, and read the folders that they shared."""

import base64
import mimetypes
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

from router.catalog.definitions import Capability
from router.catalog.merging import as_list
from router.catalog.parameters import Parameter
from router.core.errors import RouterError, closest
from router.core.references import inside
from router.core.terminal import Capture
from router.core.types import Effect, Json
from router.engine import Router
from router.execution.dialogue import refusal
from router.intent.analysis import Intent
from router.planning.plan import ExecutionPlan, Step
from router.planning.planner import Planner
from router.planning.tool_lookup import list_servers
from router.vcp import files
from router.vcp.capabilities import CALLER_KEYS
from router.vcp.link import MAX_FILE
from router.vcp.manifest import DEFAULT_SECONDS, PlainParameter
from router.vcp.protocol import format_tool_request
from router.vcp.registration import KIND
from router.vcp.variables import LATE_RESULT

_PATH_LIKE = re.compile(r"(?:~|\.\.)?/[^/*\s]|\S*/\.\./")
_FORMATS = get_args(get_args(PlainParameter.model_fields["format"].annotation)[0])


class Offering:
    """The choice is settled at the start, so a capability that is added later is not offered."""

    def __init__(self, router: Router, name: str, patterns: Sequence[str], shared: Sequence[str]) -> None:
        self._router, self.name = router, name
        self.shared = [Path(os.path.realpath(router.cwd / os.path.expanduser(folder))) for folder in shared]
        if missing := [folder for folder in self.shared if not folder.is_dir()]:
            raise RouterError(f"`{missing[0]}` is not a folder", hint="`--share` takes a folder")
        self.tools = {self.tool_name(one.id): one for one in _chosen(router, patterns)}

    def tool_name(self, capability: str) -> str:
        return f"{self.name}.{capability.removeprefix('vcp.')}"

    def manifests(self) -> list[Json]:
        return [_manifest(name, capability) for name, capability in self.tools.items()]

    def read_file(self, url: str) -> Json:
        path = self._within(files.split(url)[1], self.shared)
        if not path.is_file():
            raise RouterError(f"there is no file {path}")
        if path.stat().st_size > MAX_FILE:
            raise RouterError(f"{path} is over {MAX_FILE >> 20} MB")
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return {"status": "success", "fileData": base64.b64encode(path.read_bytes()).decode(), "mimeType": kind}

    def run(self, tool: str, arguments: Json, attached: Mapping[str, str], terminal: Capture) -> str:
        """Under this machine's rules and hooks. Being chosen answers a capability's confirmation, and nothing else."""
        if (offered := self.tools.get(tool)) is None:
            raise RouterError(f"`{tool}` is not offered")
        router = self._router.on(terminal)
        with TemporaryDirectory(prefix="router-node-") as scratch:
            roots = [*self.shared, Path(scratch)]
            parameters = offered.taking(arguments).parameters
            values = {
                name: self._located(value, parameters.get(name), attached, roots)
                for name, value in arguments.items()
                if name in parameters or name not in CALLER_KEYS
            }
            plan = router.plan_call(offered.id, values, is_explicit=False)
            try:
                output = self._output(router, self._allowed(plan, offered, roots))
            except RouterError as error:
                raise RouterError(plan.scope.redact(error.message)) from None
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
        return str(plan.scope.redact(result.output))

    def _allowed(self, plan: ExecutionPlan, offered: Capability, roots: Sequence[Path]) -> ExecutionPlan:
        [step] = plan.steps
        for path in _paths_in(step):
            self._within(path, roots)
        if error := refusal(plan):
            raise error
        if step.effect == Effect.DESTRUCTIVE and offered.effect != Effect.DESTRUCTIVE:
            raise RouterError(f"`{offered.id}` has become destructive since it was offered")
        if step.route and step.route.asks_model:
            raise RouterError(f"`{offered.id}` asks a model, which could use capabilities that aren't offered")
        return replace(plan, steps=(replace(step, is_always_allowed=True),))

    def _located(
        self, value: Any, parameter: Parameter | None, attached: Mapping[str, str], roots: Sequence[Path]
    ) -> Any:
        if not files.is_file_url(value):
            return value
        if value in attached:
            path = files.save(roots[-1], value, attached[value])
        else:
            path = self._within(files.split(value)[1], roots)
        return str(path) if parameter and parameter.type == "path" else path.as_uri()

    def _within(self, path: str, roots: Sequence[Path]) -> Path:
        for root in roots if "\0" not in path else ():
            if found := inside(root, self._router.cwd / path):
                return found
        raise RouterError(f"{path} is outside the folders that {self.name} shares")


def _paths_in(step: Step) -> Iterator[str]:
    """With the folder that a path stands for when it is left out. A plugin's types are guesses, so any value counts."""
    for name, parameter in step.capability.parameters.items():
        value = step.parameters.get(name)
        if parameter.type == "path" and value is not None:
            yield from as_list(value)
        elif parameter.type == "path" and not parameter.required:
            is_here = parameter.default == "." or (parameter.default is None and parameter.exists in ("true", "folder"))
            yield from [str(step.call.scope.context.cwd)] if is_here else []
        elif KIND in step.capability.provided and not parameter.format and _PATH_LIKE.match(str(value)):
            yield os.path.expanduser(str(value))


def _chosen(router: Router, patterns: Sequence[str]) -> list[Capability]:
    """Each with the effect of its route. A glob leaves out what is destructive, or kept from models."""
    scope = router.scope()
    if any(pattern.partition(".")[0] in scope.unlisted for pattern in patterns):
        list_servers(scope, scope.unlisted)
    own = {
        name: one
        for name, one in scope.catalog.capabilities.items()
        if not (KIND in one.provided and one.provided[KIND].node)
    }
    chosen: dict[str, Capability] = {}
    for pattern in patterns:
        found = {}
        for name in (name for name in own if name == pattern or fnmatchcase(name, pattern)):
            effect = Planner(scope).step(Intent(name, 1.0), is_next=False, is_tentative=True).effect
            if name == pattern or (effect != Effect.DESTRUCTIVE and own[name].as_tool not in ("never", "confirm")):
                found[name] = own[name].model_copy(update={"effect": effect})
        if not found:
            hint = (
                closest(pattern, own) or "`router capabilities list` shows them; a destructive one needs its whole id"
            )
            raise RouterError(f"`{pattern}` offers no capability", hint=hint)
        chosen |= found
    return list(chosen.values())


def _manifest(name: str, capability: Capability) -> Json:
    """Nothing in it says how the capability runs. The prose is for hubs that don't read `router`."""
    parameters = {key: _plain(one) for key, one in capability.parameters.items()}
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


def _plain(parameter: Parameter) -> Json:
    stated = parameter.model_dump(by_alias=True, include=set(PlainParameter.model_fields))
    is_required = parameter.must_be_given
    return stated | {"required": is_required, "format": parameter.format if parameter.format in _FORMATS else None}
