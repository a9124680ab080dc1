"""The interactive shell, tab completion and the history. Run `python benchmarks/shell.py`."""

import statistics
import subprocess
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

import pexpect
import pyte
from stage import FLOOR, ROUTER, Stage, print_table, race, stage

from router import Router
from router.core.events import Event
from router.core.home import Home
from router.store.history import Filter, History, Recorder

ROUNDS = 60
ROWS = 100_000
OPENINGS = ("show the last {} commits", "list the {} biggest files in this folder", "what listens on port {}")


class Shell:
    def __init__(self, place: Stage) -> None:
        env = place.env | {"TERM": "xterm"}
        self._child = pexpect.spawn(ROUTER, cwd=place.folder, env=env, encoding="utf-8", dimensions=(8, 100))
        self._child.delaybeforesend = None
        self._screen = pyte.Screen(100, 8)
        self._stream = pyte.Stream(self._screen)

    def time(self, keys: str, has_arrived: Callable[[list[str]], bool]) -> float:
        """Milliseconds from the keys to the bytes that complete what is awaited."""
        started = time.perf_counter()
        self._child.send(keys)
        while True:
            data = self._child.read_nonblocking(1 << 16, 60)
            arrived = time.perf_counter()
            self._stream.feed(data)
            if has_arrived(self._screen.display):
                return (arrived - started) * 1000

    def close(self) -> None:
        self._child.close(force=True)


def previews(place: Stage) -> None:
    prompts, keys = [], []
    for _ in range(7):
        with closing(Shell(place)) as shell:
            prompts.append(shell.time("", lambda lines: "❯" in lines[0]))
    with closing(Shell(place)) as shell:
        shell.time("", lambda lines: "❯" in lines[0])
        for number in range(10, 10 + ROUNDS):
            # The timed key adds a digit, so the request is new and its preview can be told from the one before.
            before, _, after = OPENINGS[number % len(OPENINGS)].partition("{}")
            line = f"\x05\x15{before}{number}{after}" + "\x02" * len(after)
            shell.time(line, lambda lines, number=number: f"={number} " in lines[1])
            time.sleep(0.1)
            keys.append(shell.time("7", lambda lines, number=number: f"={number}7 " in lines[1]))
    rows = [("start to prompt", prompts), ("key to preview", keys)]
    print_table(["shell", "median ms", "slowest ms"], [(name, statistics.median(ms), max(ms)) for name, ms in rows])


def completions(place: Stage) -> None:
    def whole(*argv: str) -> Callable[[int], object]:
        return lambda _: subprocess.run(argv, cwd=place.folder, env=place.env, stdout=subprocess.DEVNULL, check=True)

    lines = {"a command": ["capab"], "an id": ["call", "git."], "a phrase": ["show", "the", ""]}
    trials = {name: whole(ROUTER, "--shell", "complete", "--", *words) for name, words in lines.items()}
    times = race({"python -c pass": whole(*FLOOR)} | trials, ROUNDS)
    rows = [(name, ms, f"{ms / times['python -c pass']:.2f}x") for name, ms in times.items()]
    print_table(["tab completion", "ms", "of the floor"], rows)


def requests() -> None:
    with stage() as off, stage() as empty, stage() as full:
        off.define("config.yaml", "history: {enabled: false}")
        places = {"off": off, "empty": empty, f"{ROWS:,} rows": full}
        for place in places.values():
            place.router("git", "status")
        _fill(full)
        times = race({name: lambda _, p=place: p.router("git", "status") for name, place in places.items()}, ROUNDS * 2)
        costs = {name: _recording(place) for name, place in places.items()}
        print_table(["history", "`git status` ms", "of which recording, µs"], [(n, times[n], costs[n]) for n in times])
        commands = ("history", "history --search nothing", "history stats", "history unmatched")
        times = race({name: lambda _, name=name: full.router(*name.split()) for name in commands}, 3)
        print_table([f"with {ROWS:,} rows", "ms"], list(times.items()))


def _fill(place: Stage) -> None:
    with closing(History(Home.locate(place.env))) as history:
        record = next(history.find(Filter()))
        for _ in range(ROWS):
            history.save(replace(record, id=None))


def _recording(place: Stage) -> float:
    """Microseconds that the recorder takes over one real request's events."""
    events: list[Event] = []
    with Router(place.folder, env=place.env) as router:
        router.events.subscribe(events.append)
        router.run(router.plan_call("git.status"))
        recorder = Recorder(router.runtime.history)
        return race({"": lambda _: [recorder(event) for event in events]}, 1000)[""] * 1000


def main() -> None:
    with stage() as place:
        place.router("git", "status")
        previews(place)
        completions(place)
    requests()


if __name__ == "__main__":
    main()
