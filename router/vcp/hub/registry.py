"""Who is connected to the hub, and the tools and placeholders that they bring."""

import asyncio
import json
import time
from dataclasses import dataclass
from typing import Any

from router.core.errors import ExitCode, RouterError
from router.core.home import Home, write_private
from router.core.terminal import Terminal
from router.core.types import Json
from router.vcp import files
from router.vcp.hub.peers import Peer
from router.vcp.hub_client import NODE_CHANNEL, encode_frame, record_path
from router.vcp.manifest import Manifest, Push, validated
from router.vcp.plugin import Plugin, id_for
from router.vcp.results import failure, result_of
from router.vcp.variables import PREFIX

LOG, INFO, NODE, CHROME, ADMIN = "VCPlog", "vcpinfo", NODE_CHANNEL, "vcp-chrome-observer", "vcp-admin-panel"
MAX_TOOLS = 500
"""Of all nodes together."""
MAX_MANIFEST = 100_000
FILE_SECONDS = 30
_PUSH_TARGETS = {"VCPLog": LOG, "VCPInfo": INFO, "AdminPanel": ADMIN}


@dataclass(frozen=True)
class Tool:
    peer: Peer
    manifest: Manifest
    text: str
    """The manifest as it was sent."""


class Registry:
    """Use it only from the event loop. `address` is what a `HubClient` needs to reach the hub."""

    def __init__(self, home: Home, address: Json, terminal: Terminal) -> None:
        self.home, self.terminal, self._address = home, terminal, address
        self.started = time.monotonic()
        self.peers: list[Peer] = []
        self.tools: dict[str, Tool] = {}
        self.plugins: list[Plugin] = []
        """This machine's own."""
        self.services: list[str] = []
        self._published: Json = {}

    def publish(self) -> None:
        """Write the record that `find_hub` reads, if it has changed."""
        record = self._address | {
            "tools": {name: {"node": tool.peer.name, "manifest": tool.text} for name, tool in self.tools.items()},
            "placeholders": sorted(self.placeholders()),
            "services": self.services,
        }
        if record != self._published:
            write_private(record_path(self.home), json.dumps(record).encode())
            self._published = record

    def broadcast(self, channel: str, kind: str, data: Json) -> None:
        for peer in self.peers:
            if peer.channel == channel:
                peer.send(kind, data)

    def push(self, push: Push, body: Any) -> None:
        """A plugin's result, as its `webSocketPush` asks."""
        is_whole = push.use_plugin_result_as_message and isinstance(body, dict) and "type" in body
        frame = json.dumps(body) if is_whole else encode_frame(push.message_type, body)
        for peer in self.peers:
            if push.enabled and peer.channel == _PUSH_TARGETS.get(push.target_client_type):
                peer.send_frame(frame)

    def note(self, text: str) -> None:
        self.terminal.say(self.terminal.paint(text))

    def changed(self, event: str, **data: Any) -> None:
        self.publish()
        self.broadcast(INFO, event, data)
        self.broadcast(ADMIN, "plugins-reloaded", {"plugins": self.summaries()})

    def summaries(self) -> list[Json]:
        remote = [Plugin(tool.manifest, "", node=tool.peer.name) for tool in self.tools.values()]
        return [plugin.summary() for plugin in (*self.plugins, *remote)]

    def placeholders(self) -> dict[str, str]:
        """Only under VCP's prefix, or a node could decide what `{{Python}}` means in a command."""
        every = (item for peer in reversed(self.peers) for item in peer.placeholders.items())
        return {name: text for name, text in every if name.startswith(PREFIX)}

    def register_node(self, peer: Peer, name: str, manifests: list[Any]) -> None:
        """If its name is taken, it gets a temporary one until that is free."""
        is_taken = any(other.name == name for other in self.peers if other is not peer)
        peer.name, peer.wanted = (f"{name}-{peer.id}", (name, manifests)) if is_taken else (name, None)
        peer.send("register_ack", self.register(peer, manifests))

    def register(self, peer: Peer, manifests: list[Any]) -> Json:
        """Replace a peer's tools. Returns the names that were taken on, and the reasons for any that were not."""
        self.tools = {name: tool for name, tool in self.tools.items() if tool.peer is not peer}
        taken, skipped = {*map(id_for, self.tools), *(plugin.id for plugin in self.plugins)}, []
        for given in manifests[: MAX_TOOLS + 1]:
            try:
                manifest, text = validated(given), json.dumps(given)
                if id_for(manifest.name) in taken or manifest.name == files.REQUEST_FILE:
                    raise RouterError(f"the name `{manifest.name}` is taken")
                if len(self.tools) >= MAX_TOOLS or len(text) > MAX_MANIFEST:
                    raise RouterError(f"a hub takes {MAX_TOOLS} tools, of up to {MAX_MANIFEST:,} characters each")
            except RouterError as error:
                skipped.append(error.message)
                self.note(f"skipped a tool of {peer.name}: {error.message}")
                continue
            if manifest.is_tool:
                self.tools[manifest.name] = Tool(peer, manifest, text)
                taken.add(id_for(manifest.name))
        names = [name for name, tool in self.tools.items() if tool.peer is peer]
        self.changed("node_registered", node=peer.name, tools=names)
        self.note(f"{peer.name} offers {', '.join(map(id_for, names)) or 'no tools'}")
        return {"tools": names, "skipped": skipped}

    def remove(self, peer: Peer) -> None:
        self.peers.remove(peer)
        self.tools = {name: tool for name, tool in self.tools.items() if tool.peer is not peer}
        if peer.channel in (NODE, CHROME):
            self.changed("node_left", node=peer.name)
            self.note(f"{peer.name} left")
        # A node that connects again may do so before its old connection is found dead.
        for other in reversed(self.peers):
            if other.wanted and other.wanted[0] == peer.name:
                self.register_node(other, *other.wanted)
                break

    async def call(self, node: str, tool: str, arguments: Json) -> Any:
        """Refuses if the tool has moved to another node than the one that the user confirmed."""
        found = self.tools.get(tool)
        if found is None or found.peer.name != node:
            raise RouterError(f"{node} no longer offers `{tool}`", exit_code=ExitCode.REFUSED)
        peer, seconds = found.peer, found.manifest.seconds
        if peer.channel == CHROME:
            return result_of(await peer.request("command", arguments, seconds, f"`{tool}`"), tool)
        request: Json = {"toolName": tool, "toolArgs": dict(arguments)}
        for name, value in arguments.items():
            holder = files.split(value)[0] if files.is_file_url(value) else ""
            if holder == node:
                request["toolArgs"][name] = files.without_node(value)
            elif holder and peer.features.get("attachedFiles"):
                request.setdefault("files", {})[value] = await self.fetch(value)
            elif any(other.name == holder for other in self.peers):
                raise failure(f"{node} can't be sent a file of {holder}", "copy the file there, and name the copy")
        self.broadcast(INFO, "tool_call_info", {"tool_name": tool, "node": node})
        return result_of(await peer.request("execute_tool", request, seconds, f"`{tool}`"), tool)

    async def fetch(self, url: str) -> str | None:
        """The file in base64, from the node that the URL names, or else from the only one that has it."""
        name, path = files.split(url)
        nodes = [peer for peer in self.peers if peer.channel == NODE and name in ("", peer.name)]
        bare = files.without_node(url)
        answers = await asyncio.gather(*(_file_from(peer, bare) for peer in nodes), return_exceptions=True)
        found = [(peer.name, answer) for peer, answer in zip(nodes, answers, strict=True) if isinstance(answer, str)]
        if len(found) > 1:
            raise failure(f"several nodes have {path}", f"name one, as in {files.SCHEME}{found[0][0]}{path}")
        if name and not found:
            raise failure(f"{url} can't be fetched: {answers[0] if answers else 'no such node is connected'}")
        return found[0][1] if found else None


async def _file_from(peer: Peer, url: str) -> Any:
    request = {"toolName": files.REQUEST_FILE, "toolArgs": {"fileUrl": url}}
    answer = await peer.request("execute_tool", request, FILE_SECONDS, "the request for a file")
    result = answer.get("result") if answer.get("status") == "success" else answer
    if not (isinstance(result, dict) and result.get("status") == "success"):
        raise failure(str(result.get("error") if isinstance(result, dict) else result))
    return result.get("fileData")
