"""VCP's parser and templates, what its registration costs a request, and a call to a plugin and to a node."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from stage import ROUTER, Stage, print_table, race, stage

from router import Router
from router.core.watch import stamp
from router.planning.call import variables_of
from router.vcp import format_tool_request, parse_tool_requests
from router.vcp.protocol import END, OPEN, OPEN_ESCAPE, START

ROUNDS = 30
UNCLOSED_BYTES = 10_000_000
TEMPLATE = "It is {{Date}} {{Time}} for {{VarUser}} in {{Cwd}}. The weather: {{VCPWeather}}. Tools: {{VCPAllTools}}"
ECHO = """echo '{"status": "success", "result": "hello"}'"""
IMPORT = """
import time, router.runtime
started = time.process_time()
import router.vcp.registration
print(time.process_time() - started)
"""


def cpu_seconds(work: Callable[[], object], times: int) -> float:
    """For one run: the best of five batches."""
    batches = []
    for _ in range(5):
        started = time.thread_time()
        for _ in range(times):
            work()
        batches.append((time.thread_time() - started) / times)
    return min(batches)


def parser() -> Iterator[tuple[str, float]]:
    calls = [format_tool_request("Search", {"query": f"tide tables, part {n}", "limit": "5"}) for n in range(3)]
    reply = "\n".join(calls).center(2048, " ").replace("    ", "and ")
    assert len(parse_tool_requests(reply)) == 3
    yield "parse a 2 KB reply with 3 calls, µs", cpu_seconds(lambda: parse_tool_requests(reply), 1000) * 1e6
    pieces = (START, "<think>", f"k:{OPEN}", f"k:{OPEN_ESCAPE}", "k ")
    texts = [START + piece * (UNCLOSED_BYTES // len(piece.encode())) + END for piece in pieces]
    slowest = max(cpu_seconds(lambda text=text: parse_tool_requests(text), 1) for text in texts)
    yield "parse 10 MB of unclosed markers, the worst of 5 kinds, ms", slowest * 1e3


def registration(made: Stage) -> Iterator[tuple[str, float]]:
    yield "import the registration, ms", min(float(made.run(sys.executable, "-c", IMPORT)) for _ in range(3)) * 1e3
    with Router(made.folder, env=made.env) as router:
        runtime, scope = router.runtime, router.scope()
        services, capability = runtime.services, scope.catalog.capabilities["git.status"]
        folder = str(made.home / "plugins")

        def added() -> None:
            stamp(folder)
            runtime.live_sources[-1](scope)
            services.route_kinds[-1](capability, scope)
            services.providers[-1](scope)("RepoRoot", scope.context)

        yield "added to a request with no plugins, µs", cpu_seconds(added, 2000) * 1e6


def template(made: Stage) -> Iterator[tuple[str, float]]:
    placeholders = {"systemPromptPlaceholders": [{"placeholder": "VCPWeather"}]}
    define_plugin(made, "Weather", "static", "echo rain", capabilities=placeholders)
    define_plugin(made, "Echo", "synchronous", ECHO)
    with Router(made.folder, env=made.env | {"VarUser": "you"}) as router:
        variables = variables_of(router.scope())
        assert "rain" in variables.text(TEMPLATE)
        yield "fill a template of 6 variables, µs", cpu_seconds(lambda: variables.text(TEMPLATE), 1000) * 1e6


def define_plugin(made: Stage, name: str, kind: str, command: str, **fields: object) -> None:
    manifest = {"name": name, "pluginType": kind, "entryPoint": {"command": command}} | fields
    made.define(f"plugins/{name}/plugin-manifest.json", manifest)


@contextmanager
def serving(made: Stage, *arguments: str) -> Iterator[Iterator[str]]:
    """Yields the lines that it says."""
    argv, env = [ROUTER, "--no-daemon", "serve", *arguments], made.env | {"ROUTER_VCP_KEY": "benchmark"}
    with subprocess.Popen(argv, cwd=made.folder, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            yield process.stderr
        finally:
            process.terminate()


def calls(made: Stage) -> Iterator[tuple[str, float]]:
    def trial(capability: str) -> Callable[[int], str]:
        made.router("call", capability, "--yes")
        return lambda _: made.router("call", capability, "--yes")

    script = {"description": "Say hello", "scripts": [{"shell": ECHO}]}
    made.define("capabilities/own.yaml", json.dumps({"capabilities": {"hello": script}}))
    yield from race({"call a script, ms": trial("hello"), "call a plugin, ms": trial("vcp.Echo")}, ROUNDS).items()
    with serving(made, "--vcp", "--port", "0") as said:
        url = next(found[0] for line in said if (found := re.search(r"ws://\S+", line)))
        with serving(made, "--vcp-node", url, "--name", "near", "--offer", "hello"):
            next(line for line in said if "near offers" in line)
            yield from race({"call the script on a node, ms": trial("vcp.near.hello")}, ROUNDS).items()


def main() -> None:
    with stage() as made:
        print_table(["VCP", "time"], [*parser(), *registration(made), *template(made), *calls(made)])


if __name__ == "__main__":
    main()
