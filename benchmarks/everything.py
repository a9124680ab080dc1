"""Times every feature through each interface, on usual inputs and on large ones, with peak memory.

python benchmarks/everything.py [--only-targets | --only-interfaces]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil
import yaml
from headline import OTHERS, load_fully, sentences
from stage import FLOOR, ROUTER, Stage, Trial, print_table, race, stage

from router import Router

ROUNDS = 30
SLOW_ROUNDS = 3
COLD_ROUNDS = 7
EDITS = 30
BATCH = 100
OWN_BENCHMARKS = ("fallback", "shell", "many_servers", "model", "vcp")
COMMANDS = [
    "--help",
    "call git.log count=3",
    "capabilities list",
    "capabilities show git.log",
    "capabilities schema",
    "personas list",
    "mcp list",
    "history",
    "sessions list",
    "trust list",
    "daemon status",
    "completion zsh",
]
SLOW_COMMANDS = ["capabilities check", "capabilities test", "doctor"]
BUILT_INS = ["files.list", "data.preview path=table.csv", "system.disk", "git.diff"]
VERBS = ["archive", "audit", "export", "freeze", "index", "mirror", "notify", "purge", "renew", "verify"]
THINGS = ["invoices", "tickets", "sensors", "coupons", "shipments", "licences", "playlists", "surveys", "badges"]
PLACES = ["north", "south", "east", "west", "harbour", "airport", "campus", "factory", "clinic", "museum"]
FORMS = ["{} the {} of the {}", "{} {} at {}", "I need to {} {} for the {}", "go and {} all {} in the {}"]
ANY_ANSWER = (0, 1, 2, 125, 126, 127)


def enlarge(here: Stage, edition: int = 0) -> None:
    """900 capabilities of the user's, in one file. Editions differ in one phrase."""
    capabilities = {
        f"{place}.{verb}_{thing}": {
            "examples": [form.format(verb, thing, place) for form in FORMS],
            "scripts": ["true"],
        }
        for verb in VERBS
        for thing in THINGS
        for place in PLACES
    }
    capabilities["north.audit_badges"]["examples"].append(f"go over badge number {edition}")
    here.define("capabilities/many.yaml", yaml.dump({"capabilities": capabilities}, Dumper=yaml.CSafeDumper))


class Served:
    """`router serve`, spoken to without an SDK, so that only the router is timed."""

    def __init__(self, here: Stage) -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen([ROUTER, "serve"], cwd=here.folder, env=here.env, text=True, **pipes)
        client = {"name": "benchmark", "version": "1"}
        self.send("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        print('{"jsonrpc": "2.0", "method": "notifications/initialized"}', file=self.process.stdin, flush=True)

    def send(self, method: str, **params: object) -> None:
        message = {"jsonrpc": "2.0", "id": os.urandom(4).hex(), "method": method, "params": params}
        print(json.dumps(message), file=self.process.stdin, flush=True)
        assert "result" in json.loads(self.process.stdout.readline())

    def call(self, tool: str, **arguments: str) -> None:
        self.send("tools/call", name=tool, arguments=arguments)


def peak_mb(pid: int) -> int:
    status = Path(f"/proc/{pid}/status")
    if not status.exists():  # macOS keeps no peak
        return psutil.Process(pid).memory_info().rss >> 20
    return int(status.read_text().partition("VmHWM:")[2].split()[0]) >> 10


def measure(here: Stage, scale: int) -> Iterator[tuple[str, float]]:
    requests = [" ".join(words) for words in sentences(OTHERS)]
    here.write("table.csv", "item,count\n" + "pen,2\n" * 1000 * scale)

    def command(line: str) -> Trial:
        return lambda _: here.router(*line.split(), allowed=ANY_ANSWER)

    def plan(*options: str) -> Trial:
        return lambda number: here.router("--dry-run", *options, requests[number], allowed=ANY_ANSWER)

    plan()(-1)
    served = Served(here)
    with Router(here.folder, env=here.env) as library:
        long = " then ".join(["list the branches", "show the last {} commits"] * 5)
        warm = {
            "`python -c pass`": lambda _: here.run(*FLOOR),
            "plan": plan(),
            "plan of ten steps": lambda n: here.router("--dry-run", long.format(*range(n, n + 5)), allowed=ANY_ANSWER),
            "plan, `--explain`": lambda n: plan("--explain")(n + ROUNDS),
            "run through MCP": command("what changed"),
            **{f"`{line}`": command(line) for line in (*COMMANDS, *(f"call {call}" for call in BUILT_INS))},
            "library: plan": lambda number: library.plan(requests[number]),
            "`serve`: search": lambda number: served.call("search", query=requests[number + ROUNDS]),
            "`serve`: plan": lambda number: served.call("plan", request=requests[number]),
            "`serve`: run through MCP": lambda _: served.call("run", request="what changed"),
        }
        yield from race(warm, ROUNDS).items()
    lines = [requests[start : start + BATCH] for start in range(0, BATCH * SLOW_ROUNDS, BATCH)]
    slow = {f"`--batch`, {BATCH} lines": lambda number: here.router("--batch", stdin="\n".join(lines[number]))}
    yield from race({f"`{line}`": command(line) for line in SLOW_COMMANDS}, 1).items()

    def edit(number: int) -> None:
        here.define(
            "capabilities/edited.yaml", {"capabilities": {"git.log": {"examples": [f"recap {number} {scale}"]}}}
        )
        plan()(number)

    yield from race(slow | {"plan after a one-line edit": edit}, SLOW_ROUNDS).items()
    yield "peak MB, resident process", peak_mb(here.resident()["pid"])
    yield "peak MB, `serve`", peak_mb(served.process.pid)
    served.process.communicate()
    cold = {"plan, cold": plan(), "plan, `--no-daemon`": plan("--no-daemon"), "`--help`, cold": command("--help")}
    yield from race(cold, SLOW_ROUNDS, lambda: here.router("daemon", "stop")).items()


def targets(here: Stage) -> Iterator[list[object]]:
    """The slow corners, each with its limit."""
    requests = [" ".join(words) for words in sentences(OTHERS)]

    def plan(*options: str) -> Trial:
        return lambda number: here.router("--dry-run", *options, requests[number], allowed=ANY_ANSWER)

    def in_empty_home(number: int) -> None:
        with tempfile.TemporaryDirectory() as root:
            env = here.env | {"ROUTER_HOME": root}
            subprocess.run([ROUTER, "--no-daemon", "--dry-run", requests[number]], env=env, capture_output=True)

    def edit_small(number: int) -> None:
        here.define("capabilities/edited.yaml", {"capabilities": {"git.log": {"examples": [f"recap {number}"]}}})
        plan()(number)

    def peak() -> int:
        return peak_mb(here.resident()["pid"])

    def cold(title: str) -> Iterator[list[object]]:
        race({"fills the caches, and leaves bytecode": plan()}, COLD_ROUNDS)
        trials = {"floor": lambda _: here.run(*FLOOR), title: plan(), f"{title}, `--no-daemon`": plan("--no-daemon")}
        times = race(trials, COLD_ROUNDS, lambda: here.router("daemon", "stop"))
        floor = times.pop("floor")
        yield from ([f"{name}, in times `python -c pass`", ms / floor, 35] for name, ms in times.items())

    yield from cold("cold plan")
    yield ["first request in an empty home, ms", *race({"": in_empty_home}, SLOW_ROUNDS).values(), 2000]
    here.write("large.txt", f"{'word ' * 20}\n" * 200_000)
    here.router("what", "changed")  # loads the MCP SDK
    for number in range(EDITS):
        edit_small(number)
    here.router("--json", "call", "files.read", "path=large.txt")
    yield [f"the resident process's peak after {EDITS} edits and 20 MB of output, MB", peak(), 250]
    here.router("daemon", "stop")
    enlarge(here)
    for name, limit in (("capabilities check", 3000), ("doctor", 1000)):
        trial = {name: lambda _, name=name: here.router(*name.split(), allowed=ANY_ANSWER)}
        yield [f"`{name}` with 900 more capabilities, ms", race(trial, SLOW_ROUNDS)[name], limit]
    yield ["plan after editing a small file beside them, ms", *race({"": edit_small}, SLOW_ROUNDS).values(), 1000]
    editions = iter(range(1, EDITS + 1))
    edited = race({"": plan()}, EDITS, lambda: enlarge(here, next(editions)))
    yield ["plan after editing their file, ms", *edited.values(), 1000]
    yield [f"the resident process's peak after {EDITS} such edits, MB", peak(), 250]
    shutil.rmtree(here.home / "capabilities")
    load_fully(here)
    yield from cold("cold plan with twelve servers and a project")


def main() -> None:
    with stage() as here:
        print_table(["What", "Measured", "Target"], list(targets(here)))
    if "--only-targets" in sys.argv:
        return
    with stage() as here:
        load_fully(here)
        usual = dict(measure(here, 1))
        enlarge(here)
        large = dict(measure(here, 10))
    floor = usual["`python -c pass`"]
    rows = [[name, ms, "" if "MB" in name else ms / floor, large[name]] for name, ms in usual.items()]
    print_table(["What", "ms", "Times `python -c pass`", "ms with 900 more capabilities"], rows)
    for name in () if "--only-interfaces" in sys.argv else OWN_BENCHMARKS:
        print(f"## {name}\n", flush=True)
        subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")], check=True)


if __name__ == "__main__":
    main()
