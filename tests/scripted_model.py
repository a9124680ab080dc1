"""An OpenAI-compatible server on loopback that gives prepared replies, faulty ones too."""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 100, "completion_tokens": 7, "total_tokens": 107}
CUT, HANG = "cut", "hang"
"""In a reply: drop the connection, or stay silent until the client does."""


@dataclass
class Refusal:
    status: int
    message: str = "no"
    headers: dict = field(default_factory=dict)


def delta(finish=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def says(*pieces):
    return [*(delta(content=piece) for piece in pieces), delta("stop"), {"choices": [], "usage": USAGE}]


def calls(*wanted, saying=None):
    """Each is a name and its arguments. The arguments of all of them arrive interleaved, a few characters a time."""
    texts = [arguments if isinstance(arguments, str) else json.dumps(arguments) for _, arguments in wanted]
    chunks = [delta(content=saying)] if saying else []
    for index, (name, _) in enumerate(wanted):
        chunks.append(delta(tool_calls=[{"index": index, "id": f"call_{index}", "function": {"name": name}}]))
    for start in range(0, max(map(len, texts)), 7):
        for index, text in enumerate(texts):
            chunks.append(delta(tool_calls=[{"index": index, "function": {"arguments": text[start : start + 7]}}]))
    return [*chunks, delta("tool_calls"), {"choices": [], "usage": USAGE}]


class ScriptedModel(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.replies, self.requests, self.headers, self.times = [], [], [], []
        self.was_dropped = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def will(self, *replies):
        self.replies += replies

    def config(self, **settings):
        """The `model:` line of config.yaml."""
        return f"model: {json.dumps({'base_url': f'{self.address}/v1', 'name': 'scripted'} | settings)}\n"

    def results(self):
        """What the tools said, as the latest request has it."""
        return [message["content"] for message in self.requests[-1]["messages"] if message["role"] == "tool"]

    def tools(self, request=-1):
        return {tool["function"]["name"]: tool["function"] for tool in self.requests[request].get("tools", ())}

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self._json(200, {"data": [{"id": "scripted"}, {"id": "spare"}]}, {})

    def _json(self, status, value, headers):
        content = json.dumps(value).encode()
        self._begin(status, {"Content-Type": "application/json", "Content-Length": len(content)} | headers)
        self.wfile.write(content)

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.times.append(time.monotonic())
        server.headers.append({name.lower(): value for name, value in self.headers.items()})
        server.requests.append(body)
        reply = server.replies.pop(0) if server.replies else Refusal(400, "the script has ended")
        if isinstance(reply, Refusal):
            self._json(reply.status, {"error": {"message": reply.message}}, reply.headers)
        elif reply == HANG:
            self._hang()
        else:
            self._stream(reply)

    def _stream(self, reply):
        self._begin(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        for chunk in reply:
            if chunk == HANG:
                return self._hang()
            if chunk == CUT:
                return None
            chunk.wait(30) if isinstance(chunk, threading.Event) else self._send(f"data: {json.dumps(chunk)}\n\n")
        return self._send("data: [DONE]\n\n", end=b"0\r\n\r\n")

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in (headers | {"Connection": "close"}).items():
            self.send_header(name, str(value))
        self.end_headers()

    def _send(self, text, end=b""):
        self.wfile.write(b"%x\r\n%s\r\n%s" % (len(text.encode()), text.encode(), end))

    def _hang(self):
        self.rfile.read(1)
        self.server.was_dropped.set()
        self.close_connection = True

    def log_message(self, *_):
        pass
