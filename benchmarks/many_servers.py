"""What many tools, and many servers, cost a warm request.

    python benchmarks/many_servers.py [TOOLS.jsonl]

Each line of the file has a tool's `server`, `name` and `description`. Without one, tools are made up. Every figure is
the median of whole `router` processes. The setups take turns, so that other load falls on all of them alike.
"""

import itertools
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import psutil

ROUTER = str(Path(sys.executable).with_name("router"))
ROUNDS = 100
SERVERS = 20
SERVER = """
import json, sys
results = {
    "initialize": {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": {"name": "b", "version": "1"}},
    "tools/list": {"tools": json.load(open(sys.argv[1]))},
}
for message in map(json.loads, sys.stdin):
    if "id" in message:
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": results[message["method"]]}), flush=True)
"""
BROKEN: dict[str, Any] = {
    "missing": {"command": "no-such-program"},
    "crashing": {"command": "false"},
    "silent": {"command": "sleep", "args": ["600"], "startup_timeout": 2},
    "babbling": {"command": "echo", "args": ["not the protocol"]},
    "keyless": {"command": "cat", "env": {"KEY": "${NO_SUCH_VARIABLE}"}},
}

Tool = dict[str, str]


class Setup:
    """A home with its own resident process."""

    def __init__(self, stack: ExitStack, tools: Sequence[Tool], servers: int, **config: Any) -> None:
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        entries = {f"s{n}": self._server(n, tools[n::servers]) for n in range(servers)} | config.pop("broken", {})
        (self.folder / "config.yaml").write_text(json.dumps({"mcpServers": entries, **config}))
        stack.callback(self.run, "daemon", "stop")
        self.run("mcp", "list")
        self._resident = psutil.Process(json.loads(self.run("daemon", "status", "--json"))["pid"])

    def _server(self, number: int, tools: Sequence[Tool]) -> dict[str, Any]:
        listed = [
            {"name": re.sub(r"\W+", "_", f"{one['server']} {one['name']}"), "description": one["description"]}
            for one in tools
        ]
        (path := self.folder / f"{number}.json").write_text(json.dumps(listed))
        return {"command": sys.executable, "args": ["-IS", "-c", SERVER, str(path)], "startup_timeout": 60}

    def run(self, *words: str) -> str:
        env = os.environ | {"ROUTER_HOME": str(self.folder)}
        return subprocess.run([ROUTER, *words], cwd=self.folder, env=env, capture_output=True, text=True).stdout

    def plan(self, request: str) -> float:
        started = time.perf_counter()
        assert "status" in json.loads(self.run("--dry-run", "--json", request))
        return time.perf_counter() - started

    @property
    def cpu_seconds(self) -> float:
        return sum(self._resident.cpu_times()[:2])


def made_up_tools() -> list[Tool]:
    products = ["billing", "calendar", "mail", "wiki", "tracker", "storage", "payroll", "warehouse", "fleet", "clinic"]
    verbs = ["list", "create", "update", "delete", "export", "archive", "search"]
    owners = ["shared", "draft", "overdue", "private"]
    things = ["invoice", "contact", "report", "schedule", "comment", "label", "order", "template", "account", "alert"]
    return [
        {"server": product, "name": f"{verb}_{owner}_{thing}", "description": f"{verb} a {owner} {thing} in {product}"}
        for product, verb, owner, thing in itertools.product(products, verbs, owners, things)
    ]


def compare(setups: dict[str, Setup], requests: Sequence[str]) -> None:
    for setup, request in itertools.product(setups.values(), requests[:5]):
        setup.plan(request)
    before = {label: setup.cpu_seconds for label, setup in setups.items()}
    rounds = [[setup.plan(request) for setup in setups.values()] for request in requests[5:]]
    medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for (label, setup), median in zip(setups.items(), medians, strict=True):
        cpu = (setup.cpu_seconds - before[label]) / len(rounds)
        print(f"{label:32} {median * 1000:6.1f} ms  {median / medians[0]:.2f}x   resident CPU {cpu * 1000:5.1f} ms")


def main() -> None:
    lines = Path(sys.argv[1]).read_text().splitlines() if sys.argv[1:] else []
    tools: list[Tool] = [json.loads(line) for line in lines] or made_up_tools()
    tenth = random.Random(0).sample(tools, round(len(tools) / 10))
    with ExitStack() as stack:
        setups = {f"{len(some):,} tools": Setup(stack, some, SERVERS, builtin=False) for some in (tenth, tools)}
        compare(setups, [" ".join(one["description"].split()[:8]) or one["name"] for one in tenth[: ROUNDS + 5]])
    with ExitStack() as stack:
        many = Setup(stack, tenth[:150], SERVERS - len(BROKEN), broken=BROKEN)
        setups = {"built-ins alone": Setup(stack, [], 0), f"and {SERVERS} servers, {len(BROKEN)} broken": many}
        compare(setups, [f"find files named report{number}.txt" for number in range(ROUNDS + 5)])


if __name__ == "__main__":
    main()
