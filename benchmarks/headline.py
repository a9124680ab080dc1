"""Whole-process times beside `python -c pass` and mcp2cli, on the same git server, and the resident process's memory.

python benchmarks/headline.py [--mcp2cli PATH] [--plain] [--only time|memory]
"""

import argparse
import itertools
import json
import os
import random
import shlex
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from stage import FLOOR, Stage, print_table, race, stage

TESTS = Path(__file__).resolve().parent.parent / "tests"
REPLAYED = ("filesystem", "github", "jira", "kubernetes", "memory", "notion", "playwright", "sentry", "slack", "sqlite")
ROUNDS = 100
COLD_ROUNDS = 7
OPENINGS = ["", "please ", "can you ", "could you ", "now ", "ok ", "quickly ", "just "]
ENDINGS = ["", " please", " for me", " now", " thanks"]
STATUS = ["show the git status", "tell me what changed", "show me the repo status", "check the working tree status"]
OTHERS = [
    "show the last {n} commits",
    "commit with message fix bug {n}",
    "create a branch called topic-{n}",
    "show the first {n} lines of README.md",
    "find files larger than {n} MB",
    "list the branches",
    "stage README.md",
    "tell me the time in Lisbon",
]


def sentences(cores: list[str]) -> list[list[str]]:
    """All different, and in the same order at every run."""
    chance = random.Random(0)
    texts = ["".join(parts) for parts in itertools.product(OPENINGS, cores, ENDINGS)]
    chance.shuffle(texts)
    return [text.format(n=chance.randrange(2, 99)).split() for text in texts]


def load_fully(here: Stage) -> None:
    """Twelve servers, git and time among them, and a trusted project's layer. The other ten replay real tool lists."""
    replay, tools = str(TESTS / "mcp_support/replay.py"), TESTS / "servers/tools"
    servers = {name: {"command": sys.executable, "args": [replay, f"{tools / name}.json"]} for name in REPLAYED}
    here.define("config.yaml", {"mcpServers": servers})
    capabilities = {
        f"ops.{verb}_{thing}": {"examples": [f"{verb} the {thing}", f"{thing} {verb}"], "scripts": ["true"]}
        for verb in ("deploy", "restart", "drain", "scale")
        for thing in ("gateway", "worker", "scheduler", "mailer", "indexer")
    }
    rules = {"tidy": {"check": "git diff --quiet", "applies_to": "ops.*"}}
    here.write(".router/capabilities/ops.yaml", json.dumps({"capabilities": capabilities, "rules": rules}))
    here.write("Makefile", "lint:\n\ttrue\nrelease:\n\ttrue\n")
    here.router("trust")
    for name in servers:
        here.router("mcp", "tools", name)


def until_idle(here: Stage) -> psutil.Process:
    """The resident process, once it has encoded the catalog in the background."""
    resident = psutil.Process(here.resident()["pid"])
    while resident.cpu_percent(interval=2) > 1:
        pass
    return resident


def measure_time(here: Stage, mcp2cli: str) -> None:
    server = shlex.join([sys.executable, "-m", "mcp_server_git"])
    call = ["git-status", "--repo-path", str(here.folder)]
    here.env["MCP2CLI_CACHE_DIR"] = str(here.root / "mcp2cli")
    plans, worded = sentences(OTHERS), sentences(STATUS)
    # A request that is asked about calls no server. The restart forgets these readings.
    statuses = [one for one in worded if "On branch" in here.router(*one, allowed=(0, 125))]
    print(f"{len(statuses)} of {len(worded)} wordings of the status are sure, and only those are timed.")
    here.router("daemon", "stop")

    def status(number: int) -> None:
        assert "On branch" in here.router(*statuses[number % len(statuses)])

    def settle() -> None:
        here.router("daemon", "stop")
        time.sleep(0.3)

    assert '"kind": "mcp"' in here.router(*statuses[-1], "--json"), "the request didn't go through the server"
    until_idle(here)
    session = f"bench{os.getpid()}"
    here.run(mcp2cli, "--mcp-stdio", server, "--session-start", session)
    try:
        trials = {
            "floor": lambda _: here.run(*FLOOR),
            "plan": lambda number: here.router("--dry-run", *plans[number], allowed=(0, 125)),
            "call": status,
            "peer": lambda _: here.run(mcp2cli, "--session", session, *call),
        }
        warm = race(trials, ROUNDS)
    finally:
        here.run(mcp2cli, "--session-stop", session)
    memory = here.resident()["memory_mb"]
    cold = race(
        {"call": status, "peer": lambda _: here.run(mcp2cli, "--mcp-stdio", server, *call)}, COLD_ROUNDS, settle
    )
    pairs = [
        ("warm `--dry-run`", warm["plan"], "`python -c pass`", warm["floor"]),
        ("warm `git_status`", warm["call"], "mcp2cli `--session`", warm["peer"]),
        ("cold `git_status`", cold["call"], "mcp2cli", cold["peer"]),
    ]
    print_table(["Request", "ms", "Beside", "ms", "Ratio"], [[*pair, _ratio(pair[1], pair[3])] for pair in pairs])
    print(f"The resident process held {memory} MB.")


def measure_memory(here: Stage) -> None:
    """The peak during each kind of large output. It needs Linux, where a process's peak can be read and reset."""
    here.write("large.txt", "")
    here.run("git", "add", "large.txt")
    here.write("large.txt", 'one "line" among many others, in a large file 😀\n' * 500_000)
    printing = "yes 'one line of output' | head -c {}000000"
    scripts = {
        "large.print": {"shell": printing.format(100)},
        "large.watch": {"shell": printing.format(60), "fail_if": {"output": "no test ran", "message": "idle"}},
    }
    capabilities = {name: {"description": name, "effect": "safe", "scripts": [one]} for name, one in scripts.items()}
    here.define("capabilities/large.yaml", {"capabilities": capabilities})
    diff, script, watched = (["call", name, "--yes"] for name in ("git.git_diff_unstaged", *scripts))
    loads = {
        "nothing more": [],
        "a 25 MB diff through MCP": [diff],
        "the same with `--json`": [[*diff, "--json"]],
        "100 MB from a script": [script],
        "the same with `--json`, which stops at 64 MB": [[*script, "--json"]],
        "60 MB that `fail_if` searches": [watched],
    }
    loads["all five at once"] = [request for requests in loads.values() for request in requests]

    def send(request: list[str]) -> None:
        assert len(here.router(*request, allowed=(0, 1))) > 20_000_000

    here.router("show", "the", "git", "status")
    resident, rows = until_idle(here), []
    for label, requests in loads.items():
        Path(f"/proc/{resident.pid}/clear_refs").write_text("5")
        with ThreadPoolExecutor(len(loads)) as clients:
            list(clients.map(send, requests))
        peak = Path(f"/proc/{resident.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
        rows.append([label, int(peak) >> 10, resident.memory_info().rss >> 20])
    print_table(["The resident process, with", "peak, MB", "afterwards, MB"], rows)


def _ratio(ours: float, theirs: float) -> str:
    return f"{ours / theirs:.2f}x its time" if ours > theirs else f"{theirs / ours:.1f}x faster"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mcp2cli", default=shutil.which("mcp2cli", path=Path(sys.executable).parent) or "mcp2cli")
    parser.add_argument("--plain", action="store_true", help="only the built-ins: no further servers, and no project")
    parser.add_argument("--only", choices=["time", "memory"])
    options = parser.parse_args()
    with stage() as here:
        if not options.plain:
            load_fully(here)
        if options.only != "memory":
            measure_time(here, options.mcp2cli)
        if options.only != "time" and sys.platform == "linux":
            measure_memory(here)


if __name__ == "__main__":
    main()
