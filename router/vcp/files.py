"""`file://` arguments, whose files may be on another machine."""

import base64
import hashlib
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from router.core.home import write_private
from router.planning.scope import Scope
from router.vcp.hub_client import find_hub
from router.vcp.results import failure

SCHEME = "file://"
REQUEST_FILE = "internal_request_file"


def is_file_url(value: Any) -> bool:
    return isinstance(value, str) and value.startswith(SCHEME)


def split(url: str) -> tuple[str, str]:
    """The node that it names, if any, and the path."""
    node, _, path = url.removeprefix(SCHEME).partition("/")
    return "" if node == "localhost" else node, f"/{unquote(path)}"


def without_node(url: str) -> str:
    return f"{SCHEME}/{url.removeprefix(SCHEME).partition('/')[2]}"


def save(folder: Path, url: str, content: str) -> Path:
    """`content` is in base64."""
    path = folder / (hashlib.sha256(ascii(url).encode()).hexdigest() + Path(split(url)[1]).suffix[:16])
    try:
        write_private(path, base64.b64decode(content))
    except (ValueError, TypeError):
        raise failure(f"what came for {url} is not a file") from None
    return path


def made_local(url: str, scope: Scope) -> str:
    """The same URL if the file is here, or else that of a fresh copy from the node that has it."""
    node, path = split(url)
    if not re.fullmatch(r"[\w-]*", node):  # no node has such a name, so it is only text
        return url
    hub = find_hub(scope.services.home)
    if hub is None and node:
        raise failure(f"{url} is on a node, and no hub is running", "start `router serve --vcp`")
    if hub is None or (not node and os.path.exists(path)):
        return url
    content = hub.ask("fetch", scope.terminal.cancelled, url=url)
    return url if content is None else save(scope.services.home.cache / "vcp", url, content).as_uri()
