"""The servers' tools, resources and prompts as capabilities. Nothing here starts a server."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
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
T = TypeVar("T")


class _Memo:
    """Keeps one value for each key, for as long as what it was made from compares equal."""

    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Any]] = {}

    def get(self, key: object, inputs: object, make: Callable[[], T], holds: Callable[[T], bool] = lambda _: True) -> T:
        kept = self._kept.get(key)
        if kept is None or (kept[0] is not inputs and kept[0] != inputs) or not holds(kept[1]):
            kept = self._kept[key] = inputs, make()
        value: T = kept[1]
        return value


@dataclass(frozen=True)
class KnownTools:
    """What the servers add to one catalog."""

    entries: list[Entry] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)
    """The servers whose tools are wanted, and not known yet."""
    programs: Watch = field(default_factory=Watch)
    """A server that is upgraded may have other tools."""


class _Written:
    """The ids in a catalog's files that decide whether a tool becomes a capability."""

    def __init__(self, catalog: Catalog) -> None:
        ids = {name for section, name in catalog.origins if section == "capabilities"}
        self.taken = {
            name for name, one in catalog.capabilities.items() if one.actions or one.origin.layer == "builtin"
        }
        self.amended = ids - self.taken - catalog.dormant.keys()
        """YAML that has no route of its own adds to the tool of that id."""
        self.mapped = {one for one in catalog.mapped_tools if not _is_mapped_by_name_only(one, catalog)}
        self.overriding = {one.partition(".")[0] for one in catalog.replaceable if owner_of(one, catalog)}
        """The user's servers that are called like a family of built-ins."""


class ToolSource:
    """Gives the same objects while nothing changes, so that the catalog and the parser built on them last."""

    def __init__(self) -> None:
        self._by_catalog: WeakKeyDictionary[Catalog, _Memo] = WeakKeyDictionary()
        self._by_server = _Memo()

    def known(self, scope: Scope) -> KnownTools:
        """A warm request pays for a comparison and a look at each server's program, however many tools there are."""
        memo = self._by_catalog.get(scope.files) or self._by_catalog.setdefault(scope.files, _Memo())
        inputs = (scope.services.pool.version, scope.context.cwd, scope.context.env)
        return memo.get("known", inputs, lambda: self._gather(scope, memo), lambda known: known.programs.is_fresh())

    def _gather(self, scope: Scope, memo: _Memo) -> KnownTools:
        catalog, known, resources = scope.files, KnownTools(), list[Entry]()
        written = memo.get("written", (), lambda: _Written(catalog))
        for name, config in catalog.servers.items():
            is_wanted = config.expose or any(one.startswith(f"{name}.") for one in written.amended)
            # Without `expose`, only a server that capabilities call by its name is taken for a known one.
            has_maps = config.expose or (name in catalog.maps.known and catalog.maps.is_always_used(name))
            if config.disabled or not (is_wanted or has_maps or name in written.overriding):
                continue
            server = scope.server(name)
            for path in server.files:
                known.programs.add(Path(path))
            resources += self._resources(scope, server) if config.expose else []
            if (tools := scope.services.pool.cached_tools(server)) is None:
                known.unlisted.extend([name] if is_wanted else [])
                continue
            found = Recognition(name, frozenset())
            if has_maps and (catalog.maps.known or name in written.overriding):
                entry = memo.get(server.identity, tools, partial(_recognition, scope, server, tools))
                known.entries.append(entry)
                found = entry.data
            known.entries.extend(self._tools(scope, server, tools, found, written))
        known.entries.extend(resources)
        return known

    def _tools(
        self, scope: Scope, server: Server, tools: Mapping[str, Json], found: Recognition, written: _Written
    ) -> Iterator[Entry]:
        catalog, config = scope.files, server.config
        root = catalog.origins.get(("mcpServers", server.name), Origin()).root

        def entries() -> dict[str, Entry]:
            allowed = [name for name in tools if allows(config, name)]
            return {name: _entry(tool_capability(server, tools[name]), scope, root) for name in allowed}

        for tool, entry in self._by_server.get((server.identity, "tools"), (tools, config, root), entries).items():
            is_mapped = entry.id in written.mapped or (tool in found.tools and entry.id not in catalog.taught)
            if entry.id in written.amended:
                yield entry
            elif entry.id in catalog.replaceable:
                if server.name in written.overriding and not _is_its_map(entry.id, tool, found, catalog):
                    yield entry if config.expose else _unspoken(entry)
            elif config.expose and not (is_mapped or entry.id in written.taken or _is_deprecated(tools[tool])):
                yield entry

    def _resources(self, scope: Scope, server: Server) -> list[Entry]:
        lists, written = scope.services.pool.cached_lists(server), scope.files.capabilities
        entries = self._by_server.get(
            (server.identity, "resources"),
            lists,
            lambda: [_entry(one, scope) for one in capabilities_of(server.name, lists)],
        )
        return [entry for entry in entries if not (entry.id in written and written[entry.id].actions)]


def _entry(capability: Capability, scope: Scope, root: Path | None = None) -> Entry:
    """In the user's layer even for a project's server, since approving the server covers its tools."""
    layer = Layer("user", scope.services.home.config, root)
    return Entry("capabilities", capability.id, capability, layer, discovered=True)


def _recognition(scope: Scope, server: Server, tools: Mapping[str, Json]) -> Entry:
    """Which kinds of known server it is, judging by its tools."""
    allowed = {one for one in tools if allows(server.config, one) and _can_be_mapped(server.name, one, scope.files)}
    found = scope.files.maps.recognise(server.name, tools, allowed)
    return Entry(RECOGNISED, server.name, found, Layer("user", scope.services.home.config))


def owner_of(name: str, catalog: Catalog) -> str | None:
    """The user's server that may replace a built-in, as their own `git` server's tool `log` would replace `git.log`."""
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


def _is_mapped_by_name_only(tool: str, catalog: Catalog) -> bool:
    """Only maps of known servers name it, and the catalog of the files binds those by name alone."""
    server = tool.partition(".")[0]
    mappers = catalog.mapped_tools[tool]
    return server in catalog.maps.known and all(
        any(route.kind or route.is_builtin for route in one.mcp_tools) for one in mappers
    )


def _can_be_mapped(server: str, tool: str, catalog: Catalog) -> bool:
    """False where the user's YAML relies on the tool's own schema: an override, or a guard on its arguments."""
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
    """A local server sees the user's files, so its file and folder parameters are typed as paths."""
    if parameter.default in ("{{RepoRoot}}", "{{ProjectRoot}}", "{{Cwd}}"):
        return parameter.model_copy(update={"type": "path", "exists": "folder"})
    is_file = name in ("file", "files") and parameter.type == "string" and not parameter.choices
    return parameter.model_copy(update={"type": "path"}) if is_file else parameter


def allows(config: ServerConfig, tool: str) -> bool:
    return _matches(tool, config.enabled_tools) and not _matches(tool, config.disabled_tools)


def is_tool(capability: Capability) -> bool:
    """Whether it is a server's tool under its own id, `server.tool`."""
    return [f"{one.server}.{one.tool}" for one in capability.mcp_tools] == [capability.id]


def is_only_mapped(tool: Capability, catalog: Catalog) -> bool:
    """Whether only a known server's map hides this tool from sentences. Teaching it a phrase brings it back."""
    found = catalog.recognised.get(server := tool.mcp_tools[0].server) if is_tool(tool) else None
    if found is None or tool.mcp_tools[0].tool not in found.tools:
        return False
    mappers = catalog.mapped_tools.get(tool.id, ())
    return catalog.servers[server].expose and all(one.id in catalog.maps.capabilities for one in mappers)


def _is_deprecated(tool: Json) -> bool:
    """Such a tool is left out: its successor is described in the same words, so the two would always tie."""
    return any(_DEPRECATED.search(tool.get(key, "")) for key in ("title", "description"))


def _matches(name: str, globs: Iterable[str]) -> bool:
    return any(fnmatchcase(name, glob) for glob in globs)
