"""The time that the router adds to a model's first token: `python benchmarks/model.py [--llama]`.

The endpoint answers at once, so all that passes between starting `router --ask` and its first byte is the router's,
less one bare HTTP request. `--llama` also streams a real answer, from the `llama-server` on PATH.
"""

import http.client
import json
import socket
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from stage import ROUTER, Stage, print_table, stage
from uv import find_uv_bin

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests"))

from scripted_model import ScriptedModel, says  # noqa: E402

ROUNDS = 30
STARTUP_SECONDS = 600
REQUESTS = ("why does the build fail on branch {}", "rename the helper in module {} and fix its callers")


def ask(place: Stage, request: str) -> list[tuple[float, bytes]]:
    """Each piece of the answer, with the milliseconds at which it came."""
    started, pieces = time.perf_counter(), []
    with subprocess.Popen(
        [ROUTER, "--ask", request], cwd=place.folder, env=place.env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    ) as process:
        while piece := process.stdout.read1():
            pieces.append(((time.perf_counter() - started) * 1000, piece))
    if process.returncode:
        sys.exit(f"router --ask exited with {process.returncode}")
    return pieces


def ask_directly(model: ScriptedModel) -> float:
    """The router's latest request again, with nothing in between."""
    body, started = json.dumps(model.requests[-1]), time.perf_counter()
    connection = http.client.HTTPConnection(*model.server_address)
    connection.request("POST", "/v1/chat/completions", body)
    with connection.getresponse() as response:
        response.readline()
        elapsed = time.perf_counter() - started
        response.read()
    return elapsed * 1000


def added_time(place: Stage) -> None:
    model = ScriptedModel()
    place.define("config.yaml", model.config())
    model.will(*[says("One", " two.")] * (2 * ROUNDS + 1))
    ask(place, "warm up")
    pairs = [(ask(place, REQUESTS[number % 2].format(number))[0][0], ask_directly(model)) for number in range(ROUNDS)]
    model.stop()
    routed, direct = map(statistics.median, zip(*pairs, strict=True))
    rows = [["bare HTTP request", direct], [f"router --ask, {len(model.tools())} tools", routed]]
    print_table(["first token, warm", "ms"], [*rows, ["added", routed - direct]])


@contextmanager
def llama_server() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [find_uv_bin(), "run", "--script", str(ROOT / "scripts/llama_server.py"), "--port", str(port)]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen([*command, "--threads", "1", "--log-disable"]) as server:
        try:
            deadline = time.monotonic() + STARTUP_SECONDS
            while server.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), direct.open(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.2)
            else:
                sys.exit("llama-server didn't start")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def real_answer(place: Stage) -> None:
    with llama_server() as address:
        options = {"temperature": 0}
        place.define("config.yaml", {"model": {"base_url": address, "name": "smollm2", "options": options}})
        pieces = ask(place, "What is the capital of France?")
    print(b"".join(piece for _, piece in pieces).decode())
    print_table(["llama-server: pieces", "first, ms", "last, ms"], [[len(pieces), pieces[0][0], pieces[-1][0]]])


def main() -> None:
    with stage() as place:
        added_time(place)
        if "--llama" in sys.argv:
            real_answer(place)


if __name__ == "__main__":
    main()
