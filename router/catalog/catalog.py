"""Everything that is defined where a request was made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from router.catalog.definitions import Capability, Origin, Persona, Variable
from router.catalog.guards import CHANGES, Hook, Moment, Rule
from router.catalog.known_servers import Maps, Recognition
from router.catalog.layers import Key
from router.catalog.settings import Settings
from router.core.errors import ExitCode, RouterError, closest
from router.core.home import Home
from router.core.templates import inside
from router.core.text import matches_glob
from router.core.types import Effect
from router.servers.config import ServerConfig


@dataclass(frozen=True)
class Change:
    """A project's definition that is new or different since the user approved the project."""

    key: Key
    fingerprint: str
    approved: str | None = None

    @property
    def name(self) -> str:
        return "/".join(self.key)


@dataclass(frozen=True, eq=False)
class Catalog:
    definitions: Mapping[str, Mapping[str, Any]]
    """By section, then by id. A broken capability keeps its phrases, so that no other takes its requests."""
    project: Path
    settings: Settings = field(default_factory=Settings)
    origins: Mapping[Key, Origin] = field(default_factory=dict)
    broken: Mapping[Key, RouterError] = field(default_factory=dict)
    broken_reach: Mapping[Key, tuple[str, ...]] = field(default_factory=dict)
    """The `applies_to` of each broken rule and hook."""
    disabled: frozenset[str] = frozenset()
    """The ids of the capabilities that YAML removes."""
    unattached: frozenset[str] = frozenset()
    """The ids that YAML only overrides, with nothing here to override. A server or a project may yet bring it."""
    problems: tuple[RouterError, ...] = ()
    task_faults: Mapping[str, RouterError] = field(default_factory=dict)
    """By runner. These files aren't the router's own, so a fault is told only where it may be the cause."""
    is_inert: bool = False
    """The project has definitions, which are off since it isn't trusted."""
    fingerprints: Mapping[Key, str] = field(default_factory=dict)
    unapproved: Mapping[Key, Change] = field(default_factory=dict)
    taught: frozenset[str] = frozenset()
    """The ids that the user has taught a phrase."""
    stated_effects: frozenset[str] = frozenset()
    """The ids whose `effect` is written in YAML."""
    replaceable: frozenset[str] = frozenset()
    """The built-ins that give way to a server's tool with their id."""
    maps: Maps = field(default_factory=Maps)
    recognised: Mapping[str, Recognition] = field(default_factory=dict)
    """By the name of each configured server whose tools are known."""
    dormant: Mapping[str, Capability] = field(default_factory=dict)
    """By id, the capabilities that are left out since none of their known servers is configured."""
    _persona_of: dict[str, Persona | None] = field(default_factory=dict, init=False, repr=False)
    _rules_reaching: dict[tuple[str, ...], list[str]] = field(default_factory=dict, init=False, repr=False)

    def section(self, name: str) -> Mapping[str, Any]:
        return self.definitions.get(name, {})

    def require(self, section: str, name: str) -> Any:
        """A definition that a route needs. Without it, the route is unavailable."""
        known, kind = self.section(section), section.removesuffix("s")
        if name in known:
            return known[name]
        if error := self.broken.get((section, name)):
            raise RouterError(f"{kind} `{name}` is broken: {error}", hint=error.hint, exit_code=ExitCode.REFUSED)
        state = "is disabled" if (section, name) in self.origins else "is not defined here"
        hint = closest(name, known) or ("a project's own is off until `router trust`" if self.is_inert else None)
        raise RouterError(f"{kind} `{name}` {state}", hint=hint, exit_code=ExitCode.REFUSED)

    @property
    def capabilities(self) -> Mapping[str, Capability]:
        return self.section("capabilities")

    @property
    def personas(self) -> Mapping[str, Persona]:
        return self.section("personas")

    @property
    def rules(self) -> Mapping[str, Rule]:
        return self.section("rules")

    @property
    def hooks(self) -> Mapping[str, Hook]:
        return self.section("hooks")

    @property
    def variables(self) -> Mapping[str, Variable]:
        return self.section("variables")

    @property
    def servers(self) -> Mapping[str, ServerConfig]:
        return self.section("mcpServers")

    @cached_property
    def mapped_tools(self) -> dict[str, list[Capability]]:
        """For a tool's id, the other capabilities that route to it or cover it."""
        mapped: dict[str, list[Capability]] = {}
        for capability in self.capabilities.values():
            for tool in {*(f"{one.server}.{one.tool}" for one in capability.mcp_tools), *capability.covers}:
                if tool != capability.id:
                    mapped.setdefault(tool, []).append(capability)
        return mapped

    @cached_property
    def nicknames(self) -> dict[str, str]:
        """Each persona's id, by every name that it answers to, in lower case."""
        personas = self.personas.values()
        return {name.casefold(): each.id for each in personas for name in (each.name, *each.nicknames, each.id) if name}

    def persona_for(self, capability: str) -> Persona | None:
        """The one whose domains name it most closely."""
        if capability not in self._persona_of:
            personas = reversed(list(self.personas.values()))
            fits = [(glob, one) for one in personas for glob in one.domains if matches_glob(capability, glob)]
            self._persona_of[capability] = max(fits, key=lambda fit: len(fit[0].strip("*")))[1] if fits else None
        return self._persona_of[capability]

    def persona_named(self, name: str) -> str:
        """The id of the persona that answers to a name."""
        if persona := self.nicknames.get(name.casefold().lstrip("@")):
            return persona
        hint = closest(name, self.nicknames) or "`router personas list` shows them all"
        raise RouterError(f"there is no persona `{name}`", hint=hint)

    @cached_property
    def speakable(self) -> tuple[Capability, ...]:
        """Those that sentences can reach. Unapproved ones lack their commands, which the parser might run."""
        return tuple(
            without_probes(capability) if self._awaits_approval(capability) else capability
            for capability in self.capabilities.values()
            if capability.spoken
        )

    def _awaits_approval(self, capability: Capability) -> bool:
        return any(key in self.unapproved for key in (("capabilities", capability.id), *capability.routines))

    def is_kept_from_models(self, capability: Capability) -> bool:
        skills = [self.section(section).get(name) for section, name in capability.routines if section == "skills"]
        return capability.as_tool == "never" or any(skill and skill.disable_model_invocation for skill in skills)

    def rules_for(self, capability: Capability) -> list[Rule]:
        if (ids := tuple(_guarded_as(capability))) not in self._rules_reaching:
            self._rules_reaching[ids] = [rule.id for rule in self.rules.values() if _reaches(rule, capability)]
        names = [*capability.rules, *self._rules_reaching[ids]]
        return [self.rules[name] for name in dict.fromkeys(names) if name in self.rules]

    def hooks_for(self, capability: Capability, moment: Moment) -> list[Hook]:
        reaching = [hook.id for hook in self.hooks.values() if moment in hook.on and _reaches(hook, capability)]
        names = dict.fromkeys([*getattr(capability.hooks, moment), *reaching])
        return sorted((self.hooks[name] for name in names if name in self.hooks), key=lambda hook: hook.order)

    def broken_guards(self, capability: Capability) -> list[Key]:
        """The broken rules and hooks that were meant to guard it."""
        named = {*(("rules", name) for name in capability.rules), *(("hooks", n) for n in capability.hooks.before)}
        return [
            key
            for key, globs in self.broken_reach.items()
            if key in named
            or any(matches_glob(name, glob) for glob in globs for name in _guarded_as(capability))
            or (CHANGES in globs and capability.effect != Effect.SAFE)
        ]


def _guarded_as(capability: Capability) -> list[str]:
    """Its id, and those of the tools that it was bound to: a rule on `server.tool` must also hold through a map."""
    return [capability.id, *(f"{one.server}.{one.tool}" for one in capability.mcp_tools if one.kind)]


def _reaches(guard: Rule | Hook, capability: Capability) -> bool:
    return any(map(guard.reaches, _guarded_as(capability)))


def without_probes(capability: Capability) -> Capability:
    """Without the commands that may run while a request is only being read."""
    parameters = {name: one.model_copy(update={"choices_from": None}) for name, one in capability.parameters.items()}
    return capability.model_copy(update={"parameters": parameters, "when": None})


def resolve(catalog: Catalog, home: Home, scheme: str, target: str) -> Path:
    """The path that `@scheme://target` stands for. It need not exist, and can't leave its root."""
    if scheme == "tool":
        return Path(catalog.require("tools", target).path)
    if scheme == "skill":
        name, _, relative = target.partition("/")
        root = Path(catalog.require("skills", name).home)
    else:
        root, relative = home.config if scheme == "user" else catalog.project, target
    if "\0" not in relative and (path := inside(root, relative)):
        return path
    hint = "a reference can't use `..`, a leading `/` or a link to get out"
    raise RouterError(f"`@{scheme}://{target}` is outside {root}", hint=hint, exit_code=ExitCode.REFUSED)
