"""The servers' tools, resources and prompts as capabilities. Nothing here starts a server."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from weakref import WeakKeyDictionary

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability, Origin
from router.catalog.fingerprints import WORDING
from router.catalog.known_servers import RECOGNISED, Recognition
from router.catalog.layers import Entry, Layer
from router.catalog.parameters import Parameter
from router.catalog.resources import capabilities_of
from router.catalog.tool_schemas import capability_from_tool
from router.core.types import Effect, Json, mapping_in
from router.core.watch import Watch
from router.planning.processes import ARGUMENT_PREFIX
from router.planning.scope import Scope
from router.servers.config import Server, ServerConfig

_DEPRECATED = re.compile(r"(?:^|[.(\[] ?)deprecated *[:.)\]]", re.IGNORECASE)
_READS_VALUES = re.compile(rf'\{{\{{ *[a-z]|"parameter"|{ARGUMENT_PREFIX}')


@dataclass(frozen=True)
class KnownTools:
    circumstances: tuple[object, ...]
    programs: Watch
    entries: list[Entry]
    unlisted: tuple[str, ...]


class ToolSource:
    """A warm request pays for a few comparisons and a look at each server's program, however many tools there are."""

    def __init__(self) -> None:
        self._known: WeakKeyDictionary[Catalog, KnownTools] = WeakKeyDictionary()
        self._made: dict[str, tuple[tuple[object, ...], dict[str, Entry]]] = {}
        self._recognised: WeakKeyDictionary[Catalog, dict[str, tuple[object, Entry]]] = WeakKeyDictionary()

    def known(self, scope: Scope) -> KnownTools:
        circumstances = (scope.services.pool.version, scope.context.cwd, scope.context.env)
        known = self._known.get(scope.catalog)
        if known is None or known.circumstances != circumstances or not known.programs.is_fresh():
            known = self._known[scope.catalog] = self._gather(scope, circumstances)
        return known

    def _gather(self, scope: Scope, circumstances: tuple[object, ...]) -> KnownTools:
        catalog, programs, entries, unlisted = scope.catalog, Watch(), [], []
        # YAML that names a tool's id, and has no route of its own, adds to that tool.
        written = {name for section, name in catalog.origins if section == "capabilities"}
        taken = {name for name, one in catalog.capabilities.items() if _stands_alone(one)}
        amended = written - taken - catalog.dormant.keys()
        contested = {one.partition(".")[0] for one in catalog.replaceable if owner_of(one, catalog)}
        mapped = {one for one in catalog.mapped_tools if not _is_guess(one, catalog)}
        for name, config in catalog.servers.items():
            is_spoken_to = config.expose or any(one.startswith(f"{name}.") for one in amended)
            # Without `expose`, only a server that capabilities call by its name is taken for a known one.
            has_maps = config.expose or (name in catalog.maps.known and catalog.maps.is_always_used(name))
            if config.disabled or not (is_spoken_to or has_maps or name in contested):
                continue
            server = scope.server(name)
            for path in server.files:
                programs.add(Path(path))
            if (tools := scope.services.pool.cached_tools(server)) is None:
                unlisted += [name] if is_spoken_to else []
                continue
            found = Recognition(name, frozenset())
            if has_maps and (catalog.maps.known or name in contested):
                entries.append(recognition := self._recognition(scope, server, tools))
                found = recognition.data
                mapped |= {f"{name}.{tool}" for tool in found.tools} - catalog.taught
            for tool, entry in self._entries(scope, server, tools).items():
                is_free = config.expose and entry.id not in taken and entry.id not in mapped
                if entry.id in catalog.replaceable and entry.id not in amended:
                    if name in contested and not _is_its_map(entry.id, tool, found, catalog):
                        entries.append(entry if config.expose else _unspoken(entry))
                elif entry.id in amended or (is_free and not _is_deprecated(tools[tool])):
                    entries.append(entry)
        return KnownTools(circumstances, programs, entries, tuple(unlisted))

    def _recognition(self, scope: Scope, server: Server, tools: Mapping[str, Json]) -> Entry:
        catalog, name = scope.catalog, server.name
        made = self._recognised.setdefault(catalog, {}).get(server.identity)
        if made is None or made[0] != tools:
            allowed = {one for one in tools if allows(server.config, one) and _can_be_mapped(name, one, catalog)}
            found = catalog.maps.recognise(name, tools, allowed)
            entry = Entry(RECOGNISED, name, found, Layer("user", scope.services.home.config))
            made = self._recognised[catalog][server.identity] = tools, entry
        return made[1]

    def _entries(self, scope: Scope, server: Server, tools: Mapping[str, Json]) -> dict[str, Entry]:
        root = scope.catalog.origins.get(("mcpServers", server.name), Origin()).root
        made = self._made.get(server.identity)
        if made is None or made[0] != (tools, server.config, root):
            # Under the user's YAML, even for a project's server: its approval is what covers its tools.
            layer = Layer("user", scope.services.home.config, root)
            offered = {name: tool_capability(server, one) for name, one in tools.items() if allows(server.config, name)}
            entries = {
                name: Entry("capabilities", one.id, one, layer, discovered=True) for name, one in offered.items()
            }
            made = self._made[server.identity] = (tools, server.config, root), entries
        return made[1]


def owner_of(name: str, catalog: Catalog) -> str | None:
    """The server of the user's that is called like a built-in's family, and may have a tool with that one's id."""
    server = name.partition(".")[0]
    if name not in catalog.replaceable or server not in catalog.servers or catalog.servers[server].disabled:
        return None
    return None if catalog.origins["mcpServers", server].author == "builtin" else server


def _is_its_map(name: str, tool: str, found: Recognition, catalog: Catalog) -> bool:
    """The built-in sends its requests to this very tool, and no YAML was written for the tool's own schema."""
    routes = [catalog.maps.capabilities[name].mcp_tools[number] for one, number in found.routes if one == name]
    is_untouched = catalog.origins["capabilities", name].layer == "builtin"
    return is_untouched and any(route.tool == tool and not route.if_named for route in routes)


def _unspoken(entry: Entry) -> Entry:
    return replace(entry, data=entry.data.model_copy(update={"spoken": False}))


def _is_guess(tool: str, catalog: Catalog) -> bool:
    """Only maps of known servers name it, and the catalog of the files binds those by name alone."""
    server = tool.partition(".")[0]
    mappers = catalog.mapped_tools[tool]
    return server in catalog.maps.known and all(
        any(route.kind or route.is_builtin for route in one.mcp_tools) for one in mappers
    )


def _can_be_mapped(server: str, tool: str, catalog: Catalog) -> bool:
    """A tool stays on its schema if the user's YAML was written for that: an override, or a guard on its arguments."""
    name = f"{server}.{tool}"
    if ("capabilities", name) in catalog.origins and name not in catalog.maps.capabilities:
        return False
    guards = [one for one in (*catalog.rules.values(), *catalog.hooks.values()) if one.origin.layer != "builtin"]
    guards = [one for one in guards if one.reaches(name) and not one.reaches("*")]
    return not any(_READS_VALUES.search(one.model_dump_json(exclude_defaults=True, exclude=WORDING)) for one in guards)


def tool_capability(server: Server, tool: Json) -> Capability:
    capability = capability_from_tool(tool, server.name)
    if server.argv:
        parameters = {name: _local(name, one) for name, one in capability.parameters.items()}
        capability = capability.model_copy(update={"parameters": parameters})
    is_believed = server.config.trust_read_only and is_marked_read_only(tool)
    effect = server.config.effect_of(tool["name"]) or (Effect.SAFE if is_believed else None)
    return capability.model_copy(update={"effect": effect}) if effect else capability


def is_marked_read_only(tool: Json) -> bool:
    marks = mapping_in(tool.get("annotations"))
    return marks.get("readOnlyHint") is True and marks.get("destructiveHint") is not True


def _local(name: str, parameter: Parameter) -> Parameter:
    """A local server shares the user's files, so only a real folder can take the place of the one that they are in."""
    if parameter.default in ("{{RepoRoot}}", "{{ProjectRoot}}", "{{Cwd}}"):
        return parameter.model_copy(update={"type": "path", "exists": "folder"})
    is_file = name in ("file", "files") and parameter.type == "string" and not parameter.choices
    return parameter.model_copy(update={"type": "path"}) if is_file else parameter


def allows(config: ServerConfig, tool: str) -> bool:
    return _matches(tool, config.enabled_tools) and not _matches(tool, config.disabled_tools)


def is_tool(capability: Capability) -> bool:
    return [f"{one.server}.{one.tool}" for one in capability.mcp_tools] == [capability.id]


def is_only_mapped(tool: Capability, catalog: Catalog) -> bool:
    """Nothing but a known server's map keeps sentences from it, and that yields to a phrase that is taught."""
    found = catalog.recognised.get(server := tool.mcp_tools[0].server) if is_tool(tool) else None
    if found is None or tool.mcp_tools[0].tool not in found.tools:
        return False
    mappers = catalog.mapped_tools.get(tool.id, ())
    return catalog.servers[server].expose and all(one.id in catalog.maps.capabilities for one in mappers)


def _is_deprecated(tool: Json) -> bool:
    """Its successor is described in the same words, so the two would always tie."""
    return any(_DEPRECATED.search(tool.get(key, "")) for key in ("title", "description"))


def _matches(name: str, globs: Iterable[str]) -> bool:
    return any(fnmatchcase(name, glob) for glob in globs)


def _stands_alone(one: Capability) -> bool:
    return bool(one.actions) or one.origin.layer == "builtin"


class ResourceSource:
    def __init__(self) -> None:
        self._known: WeakKeyDictionary[Catalog, tuple[tuple[object, ...], list[Entry]]] = WeakKeyDictionary()
        self._made: dict[str, tuple[Mapping[str, list[Json]], list[Entry]]] = {}

    def __call__(self, scope: Scope) -> list[Entry]:
        circumstances = (scope.services.pool.version, scope.context.cwd, scope.context.env)
        known = self._known.get(scope.catalog)
        if known is None or known[0] != circumstances:
            names = [name for name, config in scope.catalog.servers.items() if config.expose and not config.disabled]
            entries = [entry for name in names for entry in self._entries(name, scope)]
            known = self._known[scope.catalog] = circumstances, entries
        return known[1]

    def _entries(self, name: str, scope: Scope) -> list[Entry]:
        server = scope.server(name)
        lists, made = scope.services.pool.cached_lists(server), self._made.get(server.identity)
        if made is None or made[0] != lists:
            layer = Layer("user", scope.services.home.config)
            entries = [
                Entry("capabilities", one.id, one, layer, discovered=True) for one in capabilities_of(name, lists)
            ]
            made = self._made[server.identity] = lists, entries
        written = scope.catalog.capabilities
        return [entry for entry in made[1] if not (entry.id in written and written[entry.id].actions)]
