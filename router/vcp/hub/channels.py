"""What the hub does with each channel's messages. One of an unknown type is ignored."""

import time
from collections import Counter
from collections.abc import Callable

from router import __version__
from router.core.types import Json, list_in, mapping_in
from router.vcp.hub.peers import Peer
from router.vcp.hub.registry import ADMIN, CHROME, INFO, LOG, NODE, Registry
from router.vcp.hub_client import node_name
from router.vcp.results import keep_late_result, text_of

PAGE = "VCPChromePageInfo"
BROWSER_TOOL = {
    "name": "ChromeControl",
    "description": "Click, type or open an address in the observed Chrome tab",
    "pluginType": "distributed",
    "entryPoint": {},
    "communication": {"timeout": 15_000},
    "router": {
        "examples": ["{{command}} {{target}} in the observed tab", "{{command}} {{url}} in the observed tab"],
        "parameters": {
            "command": {"choices": {"click": [], "type": [], "open_url": ["open"]}, "required": True},
            "target": {"description": "The label of a link, a button or a field"},
            "text": {"format": "text"},
            "url": {"type": "url"},
        },
    },
}

Handler = Callable[[Registry, Peer, Json], None]


async def serve_peer(registry: Registry, peer: Peer) -> None:
    registry.peers.append(peer)
    try:
        if peer.channel == CHROME:
            peer.name = "chrome"
            registry.register(peer, [BROWSER_TOOL])
        peer.send("connection_ack", {"serverId": peer.id, "clientId": peer.id})
        while message := await peer.receive():
            kind, data = message
            if kind in _ECHOES:
                peer.send(_ECHOES[kind], {"timestamp": round(time.time() * 1000)})
            elif handler := HANDLERS[peer.channel].get(kind):
                handler(registry, peer, data)
    finally:
        registry.remove(peer)


def _register_tools(registry: Registry, peer: Peer, data: Json) -> None:
    name = node_name(str(data.get("serverName") or peer.name))
    peer.features = mapping_in(data.get("capabilities"))
    registry.register_node(peer, name, list_in(data.get("tools")))


def _placeholders(registry: Registry, peer: Peer, data: Json) -> None:
    if isinstance(given := data.get("placeholders"), dict):
        peer.placeholders |= {name.strip("{} "): text_of(text) for name, text in given.items()}
        registry.publish()


def _page(registry: Registry, peer: Peer, data: Json) -> None:
    _placeholders(registry, peer, {"placeholders": {PAGE: data.get("markdown", "")}})


def _late_result(registry: Registry, peer: Peer, data: Json) -> None:
    if isinstance(body := data.get("callbackData"), dict):
        tool = registry.tools.get(str(body.get("pluginName")))
        if tool and tool.peer is peer:
            keep_late_result(registry.home, tool.manifest.name, str(body.get("taskId")), body)
            registry.push(tool.manifest.web_socket_push, body)


def _answer(_: Registry, peer: Peer, data: Json) -> None:
    peer.take_answer(data)


def _statistics(registry: Registry) -> Json:
    return {
        "version": __version__,
        "uptime": round(time.monotonic() - registry.started),
        "clients": Counter(peer.channel for peer in registry.peers),
        "plugins": len(registry.plugins) + len(registry.tools),
    }


_ECHOES = {"heartbeat": "heartbeat_ack", "ping": "pong"}
HANDLERS: dict[str, dict[str, Handler]] = {
    LOG: {},
    INFO: {"get_system_info": lambda registry, peer, _: peer.send("system_info", _statistics(registry))},
    NODE: {
        "register_tools": _register_tools,
        "update_static_placeholders": _placeholders,
        "tool_result": _answer,
        "plugin_callback_forward": _late_result,
    },
    CHROME: {"pageInfoUpdate": _page, "command_result": _answer},
    ADMIN: {
        "get_stats": lambda registry, peer, _: peer.send("stats_response", _statistics(registry)),
        "get_plugins": lambda registry, peer, _: peer.send("plugins_response", {"plugins": registry.summaries()}),
    },
}
