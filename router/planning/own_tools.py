"""A server of the user's comes before the family of built-ins that has its name."""

from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from router.catalog.catalog import Catalog
from router.intent.analysis import Intent, IntentAnalysis
from router.intent.parser import Parser
from router.intent.tokens import key_of, spaced
from router.planning.scope import Scope
from router.planning.tool_lookup import either
from router.planning.tool_source import is_tool, owner_of

_PARSERS: WeakKeyDictionary[Catalog, dict[str, Parser]] = WeakKeyDictionary()


def own_tools_first(analysis: IntentAnalysis, request: str | Sequence[str], scope: Scope) -> IntentAnalysis:
    """The reader has learnt the built-ins, so it reads the request again among that server's tools alone."""
    servers = filter(None, (_rival(intent.capability, scope.catalog) for intent in analysis.intents))
    for server in dict.fromkeys(servers):
        own = _parser(server, scope).parse(request, scope.context)
        if own.intents and not any(intent.doubts for intent in own.intents):
            return own
        if len(own.intents) == len(analysis.intents) == 1 and _is_named(tool := own.intents[0], scope.catalog):
            builtin = replace(analysis.intents[0], doubts=(), alternatives=())
            return replace(own, intents=(either(tool, [builtin], [builtin.capability]),))
    return analysis


def _is_named(intent: Intent, catalog: Catalog) -> bool:
    """The clause has each word of the tool's name."""
    name = catalog.capabilities[intent.capability].mcp_tools[0].tool
    return set(map(key_of, spaced(name).split())) <= set(map(key_of, spaced(intent.text).split()))


def _rival(name: str, catalog: Catalog) -> str | None:
    """A known server has maps of its own, and what the user added to a built-in shows that they want it."""
    found = catalog.recognised.get(owner_of(name, catalog) or "")
    if found is None or found.kinds or name in catalog.taught:
        return None
    return found.server if catalog.origins["capabilities", name].layer == "builtin" else None


def _parser(server: str, scope: Scope) -> Parser:
    parsers = _PARSERS.setdefault(scope.catalog, {})
    if server not in parsers:
        tools = [one for one in scope.catalog.speakable if is_tool(one) and one.mcp_tools[0].server == server]
        personas = tuple(scope.catalog.personas.values())
        parsers[server] = Parser(tools, personas, {server: True}, scope.services.home.cache / "index")
    return parsers[server]
