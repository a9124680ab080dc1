"""Load, kills at random moments, and damaged files.

The default is quick. `ROUTER_TEST_SCALE=100 pytest -s tests/daemon/test_faults.py` makes 10,000 requests.
"""

import contextlib
import json
import os
import random
import signal
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from harness import DEADLINE, ROUTER, eventually, is_running
from mcp_support import Journal, configure, faulty

SCALE = int(os.environ.get("ROUTER_TEST_SCALE", 1))
TERMINALS = 20
MAP = """
capabilities:
  tool.repeat:
    examples: ["repeat the number {{number}}", "say {{number}} back"]
    parameters: {number: {type: integer, required: true}}
    effect: safe
    mcp_tools: [{server: ops, tool: echo, arguments: {text: "n{{number}}"}}]
  script.count:
    examples: ["print ticket {{number}}", "show ticket {{number}}"]
    parameters: {number: {type: integer, required: true}}
    effect: safe
    scripts: [{shell: 'echo "n$ROUTER_ARG_NUMBER"'}]
  charge:
    parameters: {number: integer, way: string}
    mcp_tools:
      - {server: ops, tool: reply, arguments: {result: {content: []}, n: "{{number}}"}, when: {parameter: {way: tool}}}
    scripts: [{shell: 'echo "$ROUTER_ARG_NUMBER" >>ledger; sleep 0.02'}]
"""


@pytest.fixture
def served(alone, tmp_path):
    alone.journal = Journal(tmp_path / "journal")
    alone.define(MAP)
    configure(alone, ops=faulty(env=alone.journal.env))
    assert alone.say("repeat the number 1").stdout == "n1\n"
    return alone


def test_twenty_terminals_each_get_their_own_answers(served):
    def request(number):
        return served.say(f"repeat the number {number}" if number % 2 else f"print ticket {number}").stdout

    memory, quarter = [], 25 * SCALE
    with ThreadPoolExecutor(TERMINALS) as terminals:
        for numbers in (range(start + 2, start + 2 + quarter) for start in range(0, 4 * quarter, quarter)):
            assert list(terminals.map(request, numbers)) == [f"n{number}\n" for number in numbers]
            memory.append(served.json("daemon", "status")["memory_mb"])
    print(f"MB after each quarter of {4 * quarter:,} requests: {memory}")
    assert memory[-1] - memory[0] <= 20
    assert len(served.journal.pids) == 1


def test_kills_at_random_moments_repeat_nothing_and_leave_nothing(served):
    chance, sent, finished = random.Random(7), Counter(), []
    served.run("personas", "use", "mentor")
    victims = (["client", "server"] * 5 + ["resident"] * 2) * min(SCALE, 20)
    for number, victim in enumerate(victims):
        way = chance.choice([["way=tool"], []])
        served.say("call tool.repeat number=1")
        started = time.monotonic()
        served.say("call script.count number=1")
        usual = time.monotonic() - started
        pids = {"resident": served.json("daemon", "status")["pid"], "server": served.journal.pids[-1]}
        calls = served.journal.count("tools/call reply")
        command = [ROUTER, "call", "charge", f"number={number}", *way, "--yes"]
        with subprocess.Popen(command, cwd=served.folder, env=served.env, stderr=subprocess.DEVNULL) as client:
            time.sleep(chance.uniform(0, 2 * usual))
            with contextlib.suppress(ProcessLookupError):
                os.kill(pids.get(victim, client.pid), signal.SIGKILL)
            finished += [number] if client.wait(DEADLINE) == 0 else []
        assert served.say("call script.count number=5").stdout == "n5\n"
        sent[number] += served.journal.count("tools/call reply") - calls
    sent.update(_ledger(served))
    assert max(sent.values()) == 1 and all(sent[number] == 1 for number in finished)
    assert served.plan("call", "charge")["persona"] == "mentor"
    served.stop()
    eventually(lambda: not _processes_of(served) and not any(map(is_running, served.journal.pids)))


def test_damaged_caches_and_state_cost_no_request(served):
    served.stop()
    chance = random.Random(3)
    for path in (*served.home.glob("cache/**/*"), *served.home.glob("state/*")):
        if path.is_file():
            content = path.read_bytes()
            path.write_bytes(chance.choice([content[: len(content) // 2], chance.randbytes(len(content) or 9), b""]))
    assert served.say("repeat the number 2").stdout == "n2\n"
    assert served.say("call charge number=3 --yes").returncode == 0 and _ledger(served) == [3]


@pytest.mark.parametrize(
    "content", ['{"version": 1, "projects": {"/a', "[]", '{"projects": 3, "always": [], "code": 1}']
)
def test_damaged_trust_grants_nothing_and_is_kept(bare, content):
    bare.write(".router/capabilities/own.yaml", "capabilities: {hello: {effect: safe, scripts: [echo hello]}}")
    bare.define(content, "state/trust.json")
    assert bare.say("call hello").returncode == 127
    assert bare.run("trust").returncode == 0 and bare.say("call hello").stdout == "hello\n"
    assert (bare.home / "state/trust.damaged").read_text() == content


def test_yaml_saved_during_requests_is_read_whole_or_not_at_all(bare):
    text = "capabilities:\n  go:\n    effect: safe\n    scripts:\n      - run: echo one two three\n    rules: [never]\n"
    text += "rules:\n  never: {check: 'false'}\n"
    path, stop = bare.define(text), threading.Event()

    def save():
        while not stop.wait(0.03):
            with path.open("w", buffering=1) as file:
                for line in text.splitlines(keepends=True):
                    file.write(line)
                    time.sleep(0.0002)

    with ThreadPoolExecutor(1) as editor:
        editor.submit(save)
        try:
            answers = [bare.say("call go") for _ in range(20 * min(SCALE, 20))]
        finally:
            stop.set()
    assert {done.stdout for done in answers} == {""}
    assert bare.plan("call", "go")["status"] == "blocked"


def test_a_full_disk_loses_nothing(alone):
    alone.define(MAP)
    disk = alone.home / "state"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk], capture_output=True).returncode:
        pytest.skip("needs the right to mount a small disk")
    try:
        alone.run("personas", "use", "mentor")
        with contextlib.suppress(OSError):
            (disk / "filler").write_bytes(bytes(2 << 20))
        refused = alone.run("personas", "use", "zen")
        assert refused.returncode and "no space" in refused.stderr
        assert json.loads(alone.say("call script.count number=1 --json").stdout)["persona"] == "mentor"
        charged = alone.say("call charge number=1 --yes")
        assert _ledger(alone) == ([] if charged.returncode else [1])
        (disk / "filler").unlink()
        assert alone.say("call charge number=2 --yes").returncode == 0
    finally:
        alone.stop()
        subprocess.run(["umount", "--lazy", disk], check=True)


def _ledger(box):
    path = box.folder / "ledger"
    return [int(word) for word in path.read_text().split()] if path.exists() else []


def _processes_of(box):
    found = psutil.process_iter(["environ"], ad_value={})
    return [one for one in found if (one.info["environ"] or {}).get("ROUTER_HOME") == str(box.home)]
