"""From the entries of all layers to one catalog."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from router.catalog.catalog import Catalog, Change, without_probes
from router.catalog.definitions import LAYER_ORDER, Capability
from router.catalog.fingerprints import fingerprint
from router.catalog.guards import CHANGES, meant_by, misdirected
from router.catalog.known_servers import RECOGNISED, Maps
from router.catalog.known_servers import SECTION as KNOWN
from router.catalog.layers import SECTIONS, SETTINGS, TASKS, Entry, Key
from router.catalog.merging import fields, names_route, stated, without_replaced
from router.catalog.routines import Routine
from router.catalog.settings import USERS_OWN, Settings
from router.catalog.sources import FAMILIES, PLUGIN_FAMILY
from router.catalog.teaching import SECTION as TAUGHT
from router.catalog.teaching import with_taught
from router.catalog.validation import Validated, capability_errors, validate
from router.catalog.workflow_checks import faulty_workflows, users_of_routines
from router.core.errors import RouterError, nearest
from router.core.types import Json, as_list
from router.core.watch import Watch


class Assembly:
    """`approved` holds the project's approved fingerprints, and is None if the project isn't trusted."""

    def __init__(self, project: Path, approved: Mapping[str, str] | None, watch: Watch) -> None:
        self._project, self._approved, self._watch = project, approved, watch
        self._problems: list[RouterError] = []
        self._broken: dict[Key, RouterError] = {}

    def catalog(self, entries: Sequence[Entry]) -> Catalog:
        live = [entry for entry in entries if not entry.is_gated or self._approved is not None]
        live.sort(key=lambda entry: (entry.needs_trust, LAYER_ORDER.index(entry.layer.name), not entry.discovered))
        settings = self._settings([entry for entry in live if entry.section == SETTINGS])
        faults = [(entry, entry.error) for entry in live if entry.error and entry.section not in SECTIONS]
        self._problems += [error for entry, error in faults if entry.section != TASKS]
        recognised = {entry.id: entry.data for entry in live if entry.section == RECOGNISED}
        groups, replaceable = without_replaced(self._groups(live, settings), frozenset(settings.core), recognised)
        found = {key: validate(group) for key, group in groups.items()}
        found |= {group[0].key: validate(group) for group in list(implied_capabilities(found))}
        found |= faulty_workflows(found)
        definitions = self._definitions(found)
        written = definitions["capabilities"]
        maps = Maps.among(written, definitions[KNOWN])
        bound = maps.bind(list(recognised.values()), definitions["mcpServers"])
        definitions["capabilities"] = with_taught({name: one for name, one in (written | bound).items() if one}, live)
        ids = [name for kind, name in found if kind == "capabilities"]
        reach = {key: _reach(found[key], ids) for key in self._broken if key[0] in ("rules", "hooks")}
        reach |= self._misdirected(definitions, ids)
        prints = {key: text for key, one in found.items() if (text := fingerprint(one, self._project, self._watch))}
        approved = self._approved or {}
        changes = [Change(key, text, approved.get("/".join(key))) for key, text in prints.items()]
        absent = {name: one for (kind, name), one in found.items() if kind == "capabilities" and name not in written}
        return Catalog(
            definitions,
            self._project,
            settings,
            origins={key: one.origin for key, one in found.items()},
            broken=self._broken,
            broken_reach=reach,
            disabled=frozenset(name for name, one in absent.items() if one.model is None),
            unattached=frozenset(name for name, one in absent.items() if _is_only_an_override(one)),
            problems=tuple(dict.fromkeys(self._problems)),
            task_faults={entry.id: error for entry, error in faults if entry.section == TASKS},
            is_inert=self._approved is None and any(map(_asks_for_trust, entries)),
            fingerprints=prints,
            unapproved={change.key: change for change in changes if change.fingerprint != change.approved},
            taught=frozenset(entry.id for entry in live if entry.section == TAUGHT and entry.data),
            stated_effects=frozenset(name for name in ids if found["capabilities", name].states_effect),
            replaceable=replaceable,
            maps=maps,
            recognised=recognised,
            dormant={name: written[name] for name, one in bound.items() if one is None},
        )

    def _settings(self, entries: list[Entry]) -> Settings:
        """Nothing can be planned on settings that are in doubt, so a fault here is raised."""
        by_name: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.error:
                raise entry.error
            if entry.layer.name == "project" and entry.id in USERS_OWN:
                self._refuse(entry, f"a project can't set `{entry.id}`", "set it in your own config.yaml")
            elif entry.data is not None:
                by_name[entry.id].append(entry)
        found = {name: validate(tuple(group)) for name, group in by_name.items()}
        for one in found.values():
            if one.errors:
                raise one.errors[0]
        return Settings.model_construct(**{name: getattr(one.model, name) for name, one in found.items()})

    def _groups(self, entries: Iterable[Entry], settings: Settings) -> dict[Key, tuple[Entry, ...]]:
        groups: dict[Key, tuple[Entry, ...]] = {}
        for entry in entries:
            is_left_out = entry.layer.name == "builtin" and not settings.builtin and entry.section != "personas"
            if entry.section not in SECTIONS or is_left_out:
                continue
            lower = groups.get(entry.key, ())
            is_users = any(one.layer.name == "user" for one in lower)
            if entry.section in ("rules", "hooks") and entry.layer.name == "project" and is_users:
                message = f"a project can't change your {entry.section[:-1]} `{entry.id}`"
                self._refuse(entry, message, "give this one another id")
            else:
                groups[entry.key] = (*(one for one in lower if not (one.is_whole and entry.is_whole)), entry)
        return groups

    def _definitions(self, found: Mapping[Key, Validated]) -> dict[str, dict[str, Any]]:
        definitions: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
        for (section, name), one in found.items():
            model, errors = one.model, list(one.errors)
            if isinstance(model, Capability) and not all(entry.discovered for entry in one.entries):
                if not model.actions and _awaits_its_target(model, one, found):
                    continue
                errors += capability_errors(model, one, found)
            if errors:
                self._broken[section, name] = errors[0]
                self._problems += errors
                model = _stub(name, one) if section == "capabilities" else None
            if model:
                definitions[section][name] = model
        return definitions

    def _misdirected(self, definitions: Mapping[str, Mapping[str, Any]], ids: list[str]) -> dict[Key, tuple[str, ...]]:
        """A guard with a typo in its `applies_to` is broken, for the capabilities that it may have been meant for."""
        elsewhere = {*FAMILIES, PLUGIN_FAMILY.rstrip("."), *definitions["mcpServers"]}
        reach: dict[Key, tuple[str, ...]] = {}
        for section in ("rules", "hooks"):
            for name, guard in definitions[section].items():
                for error, meant in misdirected(guard, ids, elsewhere) if guard.origin.layer != "builtin" else ():
                    self._problems.append(error)
                    if meant and guard.can_stop:
                        self._broken.setdefault((section, name), error)
                        reach[section, name] = (*reach.get((section, name), ()), *meant)
        return reach

    def _refuse(self, entry: Entry, message: str, hint: str) -> None:
        self._problems.append(RouterError(message, where=entry.where, hint=hint))


def _asks_for_trust(entry: Entry) -> bool:
    """Guidance that was written for other tools, such as AGENTS.md, is no reason to mention `router trust`."""
    return entry.is_gated and not (entry.discovered and entry.section == "rules")


def _awaits_its_target(override: Capability, one: Validated, known: Collection[Key]) -> bool:
    """It amends a server's tool, a project's task or a plugin, which isn't here now."""
    family = override.id.partition(".")[0]
    if override.id.startswith(PLUGIN_FAMILY):
        return True  # even with hooks, which must not fire in place of a tool that has gone
    is_for_tool = ("mcpServers", family) in known and all(entry.layer.name != "builtin" for entry in one.entries)
    return not override.has_route and (is_for_tool or (family in FAMILIES and one.origin.layer == "user"))


def _is_only_an_override(absent: Validated) -> bool:
    return absent.model is not None or all(set(stated(entry)) <= {"disabled"} for entry in absent.entries)


def _stub(name: str, found: Validated) -> Capability:
    """Stands in for a broken capability, with the phrases and the guarded tools that can still be read."""
    written = list(map(stated, found.entries))
    texts = [text for data in written for key in ("examples", "example") for text in as_list(data.get(key))]
    descriptions = [data["description"] for data in written if isinstance(data.get("description"), str)]
    mapped = [
        tool for data in written for tool in map(fields, as_list(data.get("mcp_tools"))) if isinstance(tool, dict)
    ]
    tools = [f"{tool.get('server')}.{tool.get('tool')}" for tool in mapped]
    return Capability(
        id=name,
        covers=(*tools, *(str(tool) for data in written for tool in as_list(data.get("covers")))),
        origin=found.origin,
        description=descriptions[-1] if descriptions else "",
        examples=tuple(text for text in texts if isinstance(text, str)),
    )


def _reach(found: Validated, ids: list[str]) -> tuple[str, ...]:
    """The globs of what a broken guard applies to, even if `applies_to` is the key that is misspelt."""
    written = list(map(stated, found.entries))
    lists = [as_list(value) for data in written for key, value in data.items() if nearest(key, ["applies_to"], 71)]
    globs = [glob if isinstance(glob, str) else "*" for globs in lists for glob in globs]
    return (*globs, *(meant for glob in globs if glob != CHANGES for meant in meant_by(glob, ids)))


def implied_capabilities(found: Mapping[Key, Validated]) -> Iterator[tuple[Entry, ...]]:
    """The entries of the capability that each workflow, skill and tool script gets. YAML can override or replace it."""
    users = users_of_routines(found)
    for key, one in found.items():
        kind = SECTIONS[key[0]]
        if not issubclass(kind, Routine) or not (one.model or one.errors):
            continue
        name, top = kind.prefix + key[1], one.entries[-1]
        own = found.get(("capabilities", name))
        written = own.entries if own else ()
        if not any(names_route(entry) for entry in written):
            data = _implied_fields(one, users.get(key, [])) | kind.route(key[1])
            yield Entry("capabilities", name, data, top.layer, top.where, discovered=True, needs_trust=False), *written


def _implied_fields(found: Validated, users: list[Capability]) -> Json:
    if not isinstance(routine := found.model, Routine):
        # A broken one keeps its description, so that a request for it is told what is wrong.
        description = stated(found.entries[-1]).get("description")
        return {"description": description} if isinstance(description, str) else {}
    if not users:
        return routine.stated()
    # Without their commands, which are approved with the capability that they belong to.
    parameters = {name: one for user in users for name, one in without_probes(user).parameters.items()}
    return {"secondary": not routine.examples} | routine.stated() | {"parameters": parameters | routine.parameters}
