"""How this machine's requests reach its hub, which is another process.

The hub keeps a private record of its address, its tools and a token. Nodes have only the key, so none can call another.
"""

import fcntl
import json
import re
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from router.core.errors import ExitCode, RouterError
from router.core.home import Home
from router.core.types import Json
from router.store.json_file import JsonFile
from router.vcp import HUB_RECORD

CHANNEL, NODE_CHANNEL = "router", "vcp-distributed-server"
MAX_MESSAGE = 16 << 20
MAX_FILE = 10 << 20
POLL_SECONDS = 0.05
NOTICE_SECONDS = 1


@cache
def _file(path: Path) -> JsonFile:
    return JsonFile(path, {})


def record_path(home: Home) -> Path:
    return home.state / HUB_RECORD


def lock_path(home: Home) -> Path:
    """A running hub holds this lock. Without it, the record was left by one that was killed."""
    return home.state / "vcp/hub.running"


class HubClient:
    def __init__(self, record: Json) -> None:
        self.port: int = record["port"]
        self.tools: dict[str, Json] = record["tools"]
        """By name: its `node`, and its `manifest` as JSON text."""
        self.placeholders: list[str] = record["placeholders"]
        self.services: list[str] = record["services"]
        """The checksums of the plugins that it hosts."""
        self._url = f"{record['url']}/{CHANNEL}/VCP_Key={record['token']}"

    def ask(self, kind: str, cancelled: threading.Event, **data: Any) -> Any:
        """Send a request and wait for its answer. The hub cancels the work if this hangs up."""
        from websockets.exceptions import WebSocketException

        message, was_sent = encode_frame(kind, data), False
        try:
            with self._connect(open_timeout=10) as socket:
                was_sent = True
                socket.send(message)
                while not cancelled.is_set():
                    with suppress(TimeoutError):
                        return _unpacked(json.loads(socket.recv(POLL_SECONDS))["data"])
        except (OSError, WebSocketException):
            if was_sent:
                raise RouterError("the hub stopped during the call, which may have run", exit_code=1) from None
            hint = "start `router serve --vcp` again"
            raise RouterError("the hub doesn't answer", hint=hint, exit_code=ExitCode.REFUSED) from None
        raise KeyboardInterrupt

    def tell(self, kind: str, **data: Any) -> None:
        """Send a notice. It is no error if that fails."""
        from websockets.exceptions import WebSocketException

        with suppress(OSError, WebSocketException, RouterError), self._connect(open_timeout=NOTICE_SECONDS) as socket:
            socket.send(encode_frame(kind, data))
            socket.recv(NOTICE_SECONDS)

    def _connect(self, open_timeout: float) -> Any:
        from websockets.sync.client import connect

        return connect(
            self._url, proxy=None, max_size=None, compression=None, open_timeout=open_timeout, close_timeout=1
        )


def node_name(text: str) -> str:
    """As one word of a capability's id."""
    return re.sub(r"[^\w-]+", "-", text)[:64]


def find_hub(home: Home) -> HubClient | None:
    try:
        with lock_path(home).open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return HubClient(record) if (record := _file(record_path(home)).read()) else None
    except OSError:
        pass
    return None


def encode_frame(kind: str, data: Any) -> str:
    """Raises if it is too large, since the receiver would hang up."""
    frame = json.dumps({"type": kind, "data": data}, ensure_ascii=False, default=str).encode(errors="replace")
    if len(frame) > MAX_MESSAGE:
        raise RouterError(f"the message is over {MAX_MESSAGE >> 20} MB", exit_code=ExitCode.FAILED)
    return frame.decode()


def decode_frame(frame: str | bytes) -> tuple[str, Json]:
    """A frame's type and data. Both are empty if it is not valid."""
    from pydantic_core import from_json

    with suppress(ValueError):
        if isinstance(message := from_json(frame), dict):
            return str(message.get("type")), data if isinstance(data := message.get("data"), dict) else {}
    return "", {}


def _unpacked(reply: Json) -> Any:
    if "error" in reply:
        raise RouterError(reply["error"], hint=reply["hint"], exit_code=reply["exit_code"])
    return reply["result"]
