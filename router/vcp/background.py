"""Watches over one call of an asynchronous plugin, which outlives its request.

To its caller this looks like a synchronous plugin: it prints the first answer and ends. A detached copy stays, to keep
the deadline and to take the callback, on a loopback port and under a secret path of its own.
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
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from router.core.child import Child
from router.core.home import Home, write_private
from router.core.types import Json
from router.vcp.answers import OUTBOX, keep_late_result
from router.vcp.link import MAX_FILE, find_hub

MAX_OUTPUT = 64 << 20


class _Callbacks(ThreadingHTTPServer):
    def __init__(self, home: Home, plugin: str, push: Json) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.home, self.plugin, self.push = home, plugin, push
        self.base = f"/{secrets.token_urlsafe(32)}/plugin-callback"
        self.was_called = threading.Event()

    def keep(self, task: str, body: Json) -> None:
        keep_late_result(self.home, self.plugin, task, body)
        if outbox := os.environ.get(OUTBOX):
            forwarded = body | {"pluginName": self.plugin, "taskId": task}
            write_private(Path(outbox, f"{secrets.token_hex()}.json"), json.dumps(forwarded).encode())
        elif hub := find_hub(self.home):
            hub.tell("push", push=self.push, body=body)


class _Handler(BaseHTTPRequestHandler):
    server: _Callbacks
    timeout = 30

    def do_POST(self) -> None:
        status = self._take()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"status": "success" if status == HTTPStatus.OK else "error"}).encode())
        if status == HTTPStatus.OK:
            self.server.was_called.set()

    def _take(self) -> HTTPStatus:
        path, _, task = unquote(urlsplit(self.path).path).rpartition("/")
        if not secrets.compare_digest(path.encode(), f"{self.server.base}/{self.server.plugin}".encode()):
            return HTTPStatus.FORBIDDEN
        try:
            body = json.loads(self._body())
        except (ValueError, RecursionError):
            return HTTPStatus.BAD_REQUEST
        self.server.keep(task, body if isinstance(body, dict) else {"message": body})
        return HTTPStatus.OK

    def _body(self) -> bytes:
        """Node sends chunks unless it is told the length."""
        is_chunked, body = self.headers.get("Transfer-Encoding") == "chunked", bytearray()
        while size := int(self.rfile.readline(80), 16) if is_chunked else int(self.headers.get("Content-Length", 0)):
            if not 0 < size <= MAX_FILE - len(body):
                raise ValueError
            body += self.rfile.read(size)
            if not is_chunked:
                return bytes(body)
            self.rfile.readline(2)
        self.rfile.readline(2 * is_chunked)
        return bytes(body)

    def log_message(self, *_: object) -> None:
        pass


class _FirstAnswer:
    """Passes output on until it holds a JSON object, and then lets the caller go."""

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
    """A log line before it may hold braces too. Those within an object that is still arriving start no line."""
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
    threading.Thread(target=server.serve_forever, daemon=True).start()
    base = f"http://127.0.0.1:{server.server_port}{server.base}"
    env = {**os.environ, "CALLBACK_BASE_URL": base, "PLUGIN_NAME_FOR_CALLBACK": plugin, "PYTHONUNBUFFERED": "1"}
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
