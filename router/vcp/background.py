"""Supervises one call of an asynchronous plugin, which outlives its request.

To its caller this looks like a synchronous plugin: it prints the first answer and exits. A forked copy stays, to
enforce the timeout and to take the plugin's callback, at a secret path on a loopback port.
"""

import json
import os
import re
import secrets
import sys
import threading
import time
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from router.core.child import Child
from router.core.home import Home, write_private
from router.core.types import Json
from router.core.web import listen
from router.vcp.hub_client import MAX_FILE, find_hub
from router.vcp.results import OUTBOX, keep_late_result

MAX_OUTPUT = 64 << 20


class _Callbacks:
    """Takes the plugin's POST of its late result."""

    def __init__(self, home: Home, plugin: str, push: Json) -> None:
        self._home, self._plugin, self._push = home, plugin, push
        self._listener = listen("127.0.0.1", 0)
        self._path = f"/{secrets.token_urlsafe(32)}/plugin-callback"
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{self._path}"
        self.was_called = threading.Event()

    def serve(self) -> None:
        app = Starlette(routes=[Route("/{path:path}", self._take, methods=["POST"])])
        uvicorn.Server(uvicorn.Config(app, log_level="critical", ws="none")).run([self._listener])

    async def _take(self, request: Request) -> JSONResponse:
        path, _, task = request.scope["path"].rpartition("/")
        if not secrets.compare_digest(path.encode(), f"{self._path}/{self._plugin}".encode()):
            return JSONResponse({"status": "error"}, HTTPStatus.FORBIDDEN)
        data = bytearray()
        try:
            async for chunk in request.stream():
                data += chunk
                if len(data) > MAX_FILE:
                    raise ValueError
            body = json.loads(data)
        except (ValueError, RecursionError):
            return JSONResponse({"status": "error"}, HTTPStatus.BAD_REQUEST)
        self._keep(task, body if isinstance(body, dict) else {"message": body})
        return JSONResponse({"status": "success"}, background=BackgroundTask(self.was_called.set))

    def _keep(self, task: str, body: Json) -> None:
        keep_late_result(self._home, self._plugin, task, body)
        if outbox := os.environ.get(OUTBOX):
            forwarded = body | {"pluginName": self._plugin, "taskId": task}
            write_private(Path(outbox, f"{secrets.token_hex()}.json"), json.dumps(forwarded).encode())
        elif hub := find_hub(self._home):
            hub.tell("push", push=self._push, body=body)


class _FirstAnswer:
    """Collects the plugin's output until it holds a JSON object. Then it prints that, and detaches from the caller."""

    def __init__(self, waiting: int) -> None:
        self._waiting = waiting
        self.output = bytearray()
        self.answer: Json | None = None

    def __call__(self, stream: int, data: bytes) -> None:
        if stream == 2:
            os.write(2, data)
        elif self.answer is None:
            self.output += data
            self.answer = _first_object(self.output.decode(errors="replace"))
            if self.answer is None:
                return
            print(json.dumps(self.answer), flush=True)
            os.setsid()
            for own in (0, 1, 2):
                os.dup2(os.open(os.devnull, os.O_RDWR), own)
            os.close(self._waiting)


def _first_object(text: str) -> Json | None:
    """It starts at the first brace, or at the start of a line: a log line before it may hold braces too."""
    for start in (text.find("{"), *(found.start() for found in re.finditer(r'^\{\s*"', text, re.MULTILINE))):
        with suppress(ValueError, RecursionError):
            return dict(json.JSONDecoder().raw_decode(text, start)[0]) if start >= 0 else None
    return None


def main(state: str, plugin: str, seconds: str, push: str, *argv: str) -> int:
    stdin, deadline = sys.stdin.buffer.read(), time.monotonic() + float(seconds)
    released, waiting = os.pipe()
    if os.fork():
        os.close(waiting)
        return int(os.read(released, 8) or 0)
    server = _Callbacks(Home(Path(), Path(state), Path()), plugin, json.loads(push))
    threading.Thread(target=server.serve, daemon=True).start()
    env = {**os.environ, "CALLBACK_BASE_URL": server.url, "PLUGIN_NAME_FOR_CALLBACK": plugin, "PYTHONUNBUFFERED": "1"}
    for name in ("no_proxy", "NO_PROXY"):
        env[name] = ",".join(filter(None, [env.get("no_proxy") or env.get("NO_PROXY"), "127.0.0.1"]))
    first = _FirstAnswer(waiting)
    status, _ = Child(list(argv), os.getcwd(), env, stdin, float(seconds), MAX_OUTPUT, first).run()
    if first.answer is None:
        sys.stdout.buffer.write(first.output)
        sys.stdout.flush()
        os.write(waiting, b"%d" % status)
    elif first.answer.get("status") == "success":  # it may have left the work to a process of its own
        server.was_called.wait(min(deadline - time.monotonic(), threading.TIMEOUT_MAX))
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
