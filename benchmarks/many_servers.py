"""What many tools, and many servers, cost a warm request.

    python benchmarks/many_servers.py [TOOLS.jsonl]

Each line of the file has a tool's `server`, `name` and `description`. Without one, tools are made up.
"""

import itertools
import json
import random
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import psutil
from stage import Stage, print_table, race, stage

from router.core.types import Json

ROUNDS = 60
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
BROKEN: Json = {
    "missing": {"command": "no-such-program"},
    "crashing": {"command": "false"},
    "silent": {"command": "sleep", "args": ["600"], "startup_timeout": 2},
    "babbling": {"command": "echo", "args": ["not the protocol"]},
    "keyless": {"command": "cat", "env": {"KEY": "${NO_SUCH_VARIABLE}"}},
}

Tool = dict[str, str]


def configure(place: Stage, tools: Sequence[Tool], servers: int, broken: Json, *, builtin: bool) -> Stage:
    entries = dict(broken)
    for number in range(servers):
        listed = [
            {"name": re.sub(r"\W+", "_", f"{one['server']} {one['name']}"), "description": one["description"]}
            for one in tools[number::servers]
        ]
        arguments = ["-IS", "-c", SERVER, str(place.define(f"{number}.json", listed))]
        entries[f"s{number}"] = {"command": sys.executable, "args": arguments, "startup_timeout": 60}
    place.define("config.yaml", {"builtin": builtin, "mcpServers": entries})
    place.router("mcp", "list")
    return place


def made_up_tools() -> list[Tool]:
    products = ["billing", "calendar", "mail", "wiki", "tracker", "storage", "payroll", "warehouse", "fleet", "clinic"]
    verbs = ["list", "create", "update", "delete", "export", "archive", "search"]
    owners = ["shared", "draft", "overdue", "private"]
    things = ["invoice", "contact", "report", "schedule", "comment", "label", "order", "template", "account", "alert"]
    return [
        {"server": product, "name": f"{verb}_{owner}_{thing}", "description": f"{verb} a {owner} {thing} in {product}"}
        for product, verb, owner, thing in itertools.product(products, verbs, owners, things)
    ]


def compare(places: dict[str, Stage], requests: Sequence[str]) -> None:
    def plan(place: Stage, number: int) -> None:
        place.router("--dry-run", "--json", requests[number], allowed=(0, 125, 127))

    def cpu_ms() -> list[float]:
        return [sum(psutil.Process(one.resident()["pid"]).cpu_times()[:2]) * 1000 for one in places.values()]

    for place in places.values():
        plan(place, -1)
    before, medians = cpu_ms(), race({label: partial(plan, place) for label, place in places.items()}, ROUNDS)
    floor = next(iter(medians.values()))
    rows = [
        (label, median, f"{median / floor:.2f}x", (end - start) / ROUNDS)
        for (label, median), start, end in zip(medians.items(), before, cpu_ms(), strict=True)
    ]
    print_table(["a warm plan with", "ms", "ratio", "resident process's CPU, ms"], rows)


def main(path: str | None = None) -> None:
    tools = [json.loads(line) for line in Path(path).read_text().splitlines()] if path else made_up_tools()
    tenth = random.Random(0).sample(tools, round(len(tools) / 10))
    with stage() as few, stage() as many:
        sizes = {few: tenth, many: tools}
        compare(
            {f"{len(some):,} tools": configure(one, some, SERVERS, {}, builtin=False) for one, some in sizes.items()},
            [" ".join(re.findall(r"\w+", one["description"] or one["name"])[:8]) for one in tenth],
        )
    with stage() as plain, stage() as crowded:
        configure(crowded, tenth[:150], SERVERS - len(BROKEN), BROKEN, builtin=True)
        compare(
            {"the built-ins": plain, f"and {SERVERS} servers, {len(BROKEN)} broken": crowded},
            [f"find files named report{number}.txt" for number in range(ROUNDS + 1)],
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
