"""Reads a request, with every server's tool that may bear on it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from weakref import WeakKeyDictionary

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability
from router.catalog.teaching import phrase_key
from router.core.text import spaced
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.doubts import would_ignore
from router.intent.parser import Parser
from router.intent.tokens import key_of
from router.planning.personas import parse_as
from router.planning.scope import Scope
from router.planning.server_choice import SERVER
from router.planning.tool_lookup import (
    ambiguous,
    list_servers,
    may_need_servers,
    refresh_stale,
    start_servers,
    tools_named,
)
from router.planning.tool_source import is_tool, owner_of
from router.servers.errors import NotStarted

_IDENTIFIER = re.compile(r"\s*(\w+(?:[._-]\w+)+|[a-z]+[A-Z]\w*)(?:\s+|$)")
_PARSERS: WeakKeyDictionary[Catalog, dict[str, Parser]] = WeakKeyDictionary()


def read_request(request: str | Sequence[str], scope: Scope, persona: str | None = None) -> IntentAnalysis:
    """Reads it again whenever asking the servers changes the catalog."""
    scope = scope.with_listed_tools()
    analysis = parse_as(request, scope, persona)
    for learn in (_list_unknown_tools, _refresh_stale_tools):
        before, scope = scope, learn(scope, analysis)
        if scope.catalog is not before.catalog:
            analysis = parse_as(request, scope, persona)
    if len(analysis.intents) < 2 and (named := _by_identifier(analysis.text, scope)):
        others = [one for one in analysis.candidates if one.capability != named.capability]
        candidates = (Candidate(named.capability, 1.0), *others[:4])
        return replace(analysis, intents=(named,), candidates=candidates, follow_up=0.0)
    analysis = _prefer_own_tools(analysis, request, scope)
    return replace(analysis, intents=tuple(_ask_if_ambiguous(intent, scope) for intent in analysis.intents))


def _list_unknown_tools(scope: Scope, analysis: IntentAnalysis) -> Scope:
    """Ask the servers whose tools the reading may have lacked."""
    if not scope.unlisted:
        return scope
    before, is_sure = scope.catalog, bool(analysis.intents) and not any(one.doubts for one in analysis.intents)
    if is_sure and not _may_lack_tools(scope, analysis):
        if all(_is_certain(intent, before.capabilities[intent.capability]) for intent in analysis.intents):
            return scope
        if scope.services.is_resident:
            start_servers(scope, scope.unlisted)  # so that the next request can reach their tools
            return scope
    scope = list_servers(scope)
    for name in () if is_sure or scope.catalog is not before else scope.unlisted:
        _try_again(scope, name, tell=not analysis.intents)
    return scope


def _is_certain(intent: Intent, capability: Capability) -> bool:
    """A built-in may have matched a sentence that was meant for a server, unless it is the built-in's own example."""
    return capability.origin.layer != "builtin" or phrase_key(intent.text) in map(phrase_key, capability.examples)


def _may_lack_tools(scope: Scope, analysis: IntentAnalysis) -> bool:
    """Whether the request names an unlisted server, or is for something that servers do."""
    ids, text = [intent.capability for intent in analysis.intents], analysis.text.casefold()
    catalog = scope.catalog
    return any(name.casefold() in text for name in scope.unlisted) or any(
        is_tool(catalog.capabilities[one]) or may_need_servers(one, scope) or owner_of(one, catalog) in scope.unlisted
        for one in ids
    )


def _refresh_stale_tools(scope: Scope, analysis: IntentAnalysis) -> Scope:
    """Of the servers whose capabilities a request is for, or of all if it isn't plainly for any."""
    if not scope.services.pool.has_stale:
        return scope
    servers = [name for name, config in scope.catalog.servers.items() if config.expose]
    if analysis.intents and not any(intent.doubts for intent in analysis.intents):
        servers = [name for name in servers if any(one.capability.startswith(f"{name}.") for one in analysis.intents)]
    return refresh_stale(scope, servers, may_start=False)


def _try_again(scope: Scope, name: str, *, tell: bool) -> None:
    """Nobody waits for a server that has failed before. If it has recovered, a later request finds its tools."""
    server, pool, terminal = scope.server(name), scope.services.pool, scope.terminal
    if scope.unapproved(("mcpServers", name)):
        reason = f"server `{name}` is new or changed, and waits for `router trust`"
    else:
        reason = pool.health(server).error or f"server `{name}` is still starting"
        with suppress(NotStarted):
            pool.start(server)
    if tell:
        terminal.say(terminal.paint(f"its tools are unknown: {reason}", "dim"))


def _by_identifier(text: str, scope: Scope) -> Intent | None:
    """A request that starts with `server.tool`, or with a name such as `read_file`, means that tool."""
    if not (match := _IDENTIFIER.match(text)):
        return None
    known = scope.catalog.capabilities.get(match[1])
    ids = [known.id] if known and is_tool(known) else tools_named(match[1], scope)
    ids = ids or _mapped_as(match[1], scope)
    readings = [_tool_intent(one, match[1], text[match.end() :], scope) for one in ids]
    return ambiguous(readings[0], readings[1:], ids[1:]) if ids else None


def _mapped_as(tool: str, scope: Scope) -> list[str]:
    """The maps of a known server that speak for `server.tool`."""
    mappers = scope.catalog.mapped_tools.get(tool, ()) if tool not in scope.catalog.capabilities else ()
    return [
        one.id
        for one in mappers
        if one.spoken and any(tool == f"{r.server}.{r.tool}" and r.kind for r in one.mcp_tools)
    ]


def _ask_if_ambiguous(intent: Intent, scope: Scope) -> Intent:
    """Adds a doubt where two servers have a tool of one name, and the request doesn't tell them apart.

    It does so by saying more than that name. If their descriptions are the same too, only the server's name will do.
    """
    capabilities = scope.catalog.capabilities
    capability = capabilities[intent.capability]
    if not is_tool(capability) or len(ids := tools_named(tool := capability.mcp_tools[0].tool, scope)) < 2:
        return intent
    others = [one for one in ids if one != capability.id]
    values = " ".join(intent.text[span.start : span.end] for span in intent.spans)
    said = _keys(intent.text) - _keys(values) - {"a", "the"}
    if not said <= _keys(tool):
        others = [one for one in others if _is_indistinguishable(capability, capabilities.get(one), said)]
    if not others:
        return intent
    return ambiguous(intent, (scope.parser.fill(one, intent.text, scope.context) for one in others), others)


def _keys(text: str) -> set[str]:
    return set(map(key_of, spaced(text).split()))


def _is_indistinguishable(chosen: Capability, other: Capability | None, said: set[str]) -> bool:
    if other is None or (other.description, other.examples) != (chosen.description, chosen.examples):
        return False
    own, others = (set(re.findall(r"[^\W_]+", one.mcp_tools[0].server.casefold())) for one in (chosen, other))
    # Of `github` and `github-work`, the first is meant where no more than that is said.
    named = [{word for word in name if key_of(word) in said} for name in (own, others)]
    return not (named[0] - named[1] or (named[0] == own and named[1] != others))


def _tool_intent(capability: str, name: str, values: str, scope: Scope) -> Intent:
    """`values` is what follows the tool's `name`."""
    own = scope.catalog.capabilities[capability]
    route = next((one for one in own.mcp_tools if name == f"{one.server}.{one.tool}"), own.mcp_tools[0])
    words = " ".join(re.findall(r"[^\W_]+", route.tool))
    intent = scope.parser.fill(capability, f"{words} {values}", scope.context)
    if route.kind and SERVER not in own.parameters:
        intent = replace(intent, parameters=intent.parameters | {SERVER: route.server})
    return replace(intent, doubts=(*intent.doubts, would_ignore(*intent.ignored))) if intent.ignored else intent


def _prefer_own_tools(analysis: IntentAnalysis, request: str | Sequence[str], scope: Scope) -> IntentAnalysis:
    """A server of the user's comes before the family of built-ins that has its name.

    The model favours the built-ins that it was trained on, so the request is read again among those tools alone.
    """
    servers = filter(None, (_overriding_server(intent.capability, scope.catalog) for intent in analysis.intents))
    for server in dict.fromkeys(servers):
        own = _parser(server, scope).parse(request, scope.context)
        if own.intents and not any(intent.doubts for intent in own.intents):
            return own
        if len(own.intents) == len(analysis.intents) == 1 and _is_named(tool := own.intents[0], scope.catalog):
            builtin = replace(analysis.intents[0], doubts=(), alternatives=())
            return replace(own, intents=(ambiguous(tool, [builtin], [builtin.capability]),))
    return analysis


def _is_named(intent: Intent, catalog: Catalog) -> bool:
    """Whether the request has each word of the tool's name."""
    name = catalog.capabilities[intent.capability].mcp_tools[0].tool
    return _keys(name) <= _keys(intent.text)


def _overriding_server(name: str, catalog: Catalog) -> str | None:
    """None for a known server, which has maps, and for a built-in that the user has taught or changed."""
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
