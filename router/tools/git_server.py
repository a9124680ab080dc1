"""mcp-server-git, with a lock for each repository. Its own is one for all, so a slow call would stall the others."""

import os
import threading
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from typing import Any

from router.tools.quick_start import load

_locks: dict[str, threading.Lock] = {}


def _alone_in_its_repository(tool: Callable[..., str]) -> Callable[..., str]:
    @wraps(tool)
    def locked(**arguments: Any) -> str:
        with _locks.setdefault(os.path.realpath(arguments.get("repo_path", "")), threading.Lock()):
            return tool(**arguments)

    return locked


if __name__ == "__main__":
    package = load("mcp_server_git")
    server = package.server
    if hasattr(server, "_GIT_LOCK") and (decorate := getattr(server, "reports_failures", None)):
        server._GIT_LOCK = nullcontext()
        server.reports_failures = lambda tool: _alone_in_its_repository(decorate(tool))
    package.main()
