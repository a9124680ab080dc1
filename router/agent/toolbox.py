"""Which tools a model is offered, and what their names stand for."""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.chat import ToolSpec
from router.core.errors import RouterError, closest
from router.core.types import Effect, Json
from router.planning.scope import Scope
from router.planning.tool_lookup import list_servers

SEARCH = "search_tools"
FOUND_AT_ONCE = 8
LONGEST_NAME = 64
LONGEST_DESCRIPTION = 1000
LONGEST_QUERY = 600
_JSON_TYPES = {"path": "string", "url": "string"}
_DEFINITIONS = ("$defs", "definitions")


@dataclass(frozen=True)
class Tool:
    """A tool of the caller's own. `function` gets the arguments as keywords, once they fit the JSON schema."""

    name: str
    description: str
    function: Callable[..., Any]
    parameters: Json = field(default_factory=lambda: {"type": "object", "properties": {}})


class Toolbox:
    """At most `limit` of the router's tools are offered at a time. One that isn't offered can still be called."""

    def __init__(self, scope: Scope, task: str, own: Sequence[Tool], *, limit: int, may_change: bool) -> None:
        scope = list_servers(scope) if limit else scope
        self._scope, self._limit = scope, limit
        self._own = {tool.name: tool for tool in own}
        usable = [one for one in scope.catalog.capabilities.values() if limit and _is_usable(one, scope, may_change)]
        self._names = _names([one.id for one in usable], taken={SEARCH, *self._own})
        self._capabilities = {self._names[one.id]: one for one in usable}
        self._offered = list(self._names)
        if len(usable) > limit:
            query = {"type": "string", "description": "What you want to do, in a few words"}
            schema = {"type": "object", "properties": {"query": query}, "required": ["query"]}
            self._own.setdefault(SEARCH, Tool(SEARCH, "Find more tools than those offered", self._search, schema))
            self._limit -= 1
            likely = self._ranked(task)
            self._offered = []
            self._offer([*likely[:3], *(one.id for one in usable if one.as_tool == "always"), *likely])

    def offered(self) -> list[Capability]:
        # In a fixed order, so that a server's cache of the prompt lasts.
        return [self._capabilities[self._names[name]] for name in sorted(self._offered)]

    def specs(self) -> list[ToolSpec]:
        own = [ToolSpec(tool.name, tool.description, tool.parameters) for tool in self._own.values()]
        return [*own, *(_spec(self._names[one.id], one) for one in self.offered())]

    def find(self, name: str) -> Tool | Capability:
        if found := self._own.get(name) or self._capabilities.get(self._names.get(name, name)):
            return found
        hint = closest(name, [*self._own, *self._capabilities]) or "use only the tools that are offered"
        raise RouterError(f"there is no tool `{name}`", hint=hint)

    def _search(self, query: str) -> str:
        found = self._ranked(query)[: min(FOUND_AT_ONCE, self._limit)]
        self._offer(found)
        specs = [_spec(self._names[name], self._capabilities[self._names[name]]) for name in found]
        return "\n".join(["You can now call:", *(f"{one.name}: {one.description}" for one in specs)])

    def _offer(self, ids: Iterable[str]) -> None:
        self._offered = list(dict.fromkeys([*ids, *self._offered]))[: self._limit]

    def _ranked(self, text: str) -> list[str]:
        """Ids, best first: those in the text, then the reader's ranking. Unspoken ones match by a word of their id."""
        scope, words = self._scope, set(re.findall(r"[\w.-]*\w", text.lower()))
        named = [name for name, tool in self._names.items() if not words.isdisjoint((name.lower(), tool.lower()))]
        unspoken = [
            one.id
            for one in self._capabilities.values()
            if not one.spoken and not words.isdisjoint(re.split(r"[._]", one.id.lower()))
        ]
        scored = scope.parser.ranking(text[:LONGEST_QUERY], len(scope.catalog.capabilities))
        likely = [name for name in scored if name in self._names]
        return list(dict.fromkeys([*named, *likely[:3], *unspoken, *likely]))


def _is_usable(capability: Capability, scope: Scope, may_change: bool) -> bool:
    is_broken = ("capabilities", capability.id) in scope.catalog.broken
    is_allowed = not scope.catalog.is_kept_from_models(capability) and (may_change or capability.effect == Effect.SAFE)
    return is_allowed and not (is_broken or capability.prompt)


def _names(ids: Iterable[str], taken: set[str]) -> dict[str, str]:
    """Each id as a name that every provider takes."""
    names = {}
    for original in sorted(ids):
        name = re.sub(r"[^A-Za-z0-9_-]", "_", original)
        if name in taken or len(name) > LONGEST_NAME or not original.isascii():
            name = f"{name[: LONGEST_NAME - 7]}_{hashlib.sha256(original.encode()).hexdigest()[:6]}"
        taken.add(name)
        names[original] = name
    return names


def _spec(name: str, capability: Capability) -> ToolSpec:
    description = " ".join((capability.description or next(iter(capability.examples), capability.id)).split())
    parameters = capability.parameters
    schema: Json = {"type": "object", "properties": {key: _schema(one) for key, one in parameters.items()}}
    if required := [key for key, one in parameters.items() if one.must_be_given]:
        schema["required"] = required
    for own in schema["properties"].values():
        schema |= {key: own.pop(key) for key in _DEFINITIONS if key in own}  # references start from the top
    effect = "" if capability.effect == Effect.SAFE else f" ({capability.effect})"
    return ToolSpec(name, description[:LONGEST_DESCRIPTION] + effect, schema)


def _schema(parameter: Parameter) -> Json:
    if parameter.json_schema:
        return dict(parameter.json_schema)
    item: Json = {"type": _JSON_TYPES.get(parameter.type, parameter.type)}
    if parameter.choices and item["type"] == "string":
        item["enum"] = list(parameter.choices)
    schema = {"type": "array", "items": item} if parameter.is_list else item
    return schema | ({"description": parameter.description} if parameter.description else {})
