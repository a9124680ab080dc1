import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from harness import finish

from router.core.home import Home
from router.core.secrets import suspected
from router.store.history import Filter, History, Record

WRITER = """
import itertools, os, time
from router.core.home import Home
from router.store.history import History, Record
history = History(Home.locate())
for writer in range(20):
    if os.fork() == 0:
        for number in itertools.count() if writer % 2 else range(30):
            history.save(Record(None, time.time(), 0, None, "/", f"{writer}-{number}", "ok"))
            os.write(1, f"{os.getpid()} {writer}-{number}\\n".encode())
            time.sleep(0.001)
        os._exit(0)
"""


def records(box, *options):
    return [json.loads(line) for line in box.run("history", "--json", *options).stdout.splitlines()]


def stored(box):
    return b"".join(path.read_bytes() for path in (box.home / "state").glob("history.db*"))


def test_a_record_tells_the_whole_request(garden):
    child = garden.spawn("water", "the", "plants", "for", "3", "minutes")
    child.expect("Run it")
    child.sendline("y")
    finish(child)
    [record] = records(garden)
    [step] = record["steps"]
    assert (record["text"], record["cwd"]) == ("water the plants for 3 minutes", str(garden.folder))
    assert (record["plan"]["status"], record["outcome"], record["exit_code"]) == ("confirm", "ok", 0)
    assert record["answers"] == [{"question": "run", "answer": "yes"}]
    assert (step["parameters"], step["route"]["kind"], step["exit_code"]) == ({"minutes": 3}, "script", 0)
    assert record["seconds"] >= step["seconds"] > 0
    assert "asked\trun: yes" in garden.run("history", "show").stdout
    assert {path.stat().st_mode & 0o077 for path in (garden.home / "state").glob("history.db*")} == {0}


def test_filters_statistics_and_unmatched_requests(garden):
    for request in ("look around", "break the spade", "zebra quantum", "Zebra quantum", "water the plants"):
        garden.say(request)
    garden.say("look around", "--dry-run")

    def outcomes(*options):
        return [one["outcome"] for one in records(garden, *options)]

    assert outcomes() == outcomes("--since", "today", "--here") == ["ok", "failed", "no_match", "no_match", "declined"]
    assert outcomes("-n", "2") == ["no_match", "declined"]
    assert outcomes("--search", "SPADE") == outcomes("--outcome", "failed") == ["failed"]
    assert outcomes("--capability", "garden.[lw]*") == ["ok", "declined"]
    assert outcomes("--since", "2999-01-01") == outcomes("--search", "%") == []
    assert "is not a time" in garden.run("history", "--since", "whenever").stderr
    assert garden.json("history", "stats")["outcomes"] == {"no_match": 2, "ok": 1, "failed": 1, "declined": 1}
    assert garden.json("history", "unmatched")["count"] == 2
    assert garden.run("history", "clear").returncode == 125
    garden.run("history", "clear", "--yes")
    assert outcomes() == []


def test_no_secret_is_stored(garden, screen):
    garden.run('unlock the shed with "it\'s-s3same"')
    garden.run("call", "shed.unlock", "code=plugh-xyzzy")
    garden.run("jot down https://me:hunter22@example.com/?token=abcdef99")
    garden.run("jot down from-the-environment", env={"SOME_TOKEN": "from-the-environment"})
    garden.run("zebra quantum password swordfish")
    garden.run("jot down ghp_a1b2c3d4e5f6g7h8i9j0k1l2")
    shell = screen(garden)
    shell.enter("call shed.unlock code=typed-in-the-shell")
    shell.enter("zebra quantum password: marlin")
    assert len(records(garden)) == 8
    for secret in ("s3same", "plugh", "hunter22", "abcdef99", "from-the", "swordfish", "a1b2c3", "typed-in", "marlin"):
        assert secret.encode() not in stored(garden)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("commit fix the password reset page", []),
        ("search for token in src/auth.py", []),
        ("show the key bindings.md", []),
        ("my password is swordfish", ["swordfish"]),
        ("set API_KEY=abcd1234", ["abcd1234"]),
        ('log in with password "two words"', ["two words"]),
        ("use --token x9y8z7w6", ["x9y8z7w6"]),
        ("密码是abc12345", ["abc12345"]),
    ],
)
def test_what_looks_like_a_secret(text, found):
    assert suspected(text, is_understood=True) == found


def test_a_change_is_recorded_before_it_starts(garden):
    child = garden.spawn("--no-daemon", "call", "garden.nap", "--yes")
    child.expect("\ndozing")
    child.kill(signal.SIGKILL)
    finish(child)
    [record] = records(garden)
    assert (record["outcome"], record["steps"][0]["capability"]) == ("unfinished", "garden.nap")


def test_retention(garden):
    with closing(History(Home.locate(garden.env))) as history:
        history.save(Record(None, time.time() - 3 * 86_400, 0, None, "/", "old", "ok"))
    garden.define("builtin: false\nhistory: {keep_days: 2, keep_requests: 2}\n", "config.yaml")
    garden.say("jot down 1")
    assert [one["text"] for one in records(garden)] == ["jot down 1"]
    garden.say("jot down 2"), garden.say("jot down 3")
    assert [one["text"] for one in records(garden)] == ["jot down 2", "jot down 3"]


def test_a_project_cannot_turn_the_history_off(garden):
    garden.write(".router/config.yaml", "history: {enabled: false}\n")
    garden.run("trust")
    assert "a project can't set `history`" in garden.say("look around").stderr
    assert len(records(garden)) == 1


@pytest.mark.parametrize("fault", ["damaged", "newer"])
def test_a_history_that_cannot_be_used_stops_no_request(garden, fault):
    path = garden.home / "state/history.db"
    path.parent.mkdir(exist_ok=True)
    if fault == "damaged":
        path.write_bytes(b"not a database" * 100)
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")
    done = garden.say("look around")
    assert (done.returncode, done.stdout) == (0, "looking\n") and "router history clear" in done.stderr
    garden.run("history", "clear", "--yes")
    assert garden.say("look around").stderr == "→ garden.look: echo looking\n"


def test_twenty_writers_lose_no_finished_record_though_half_are_killed(tmp_path):
    env, finished = os.environ | {"ROUTER_HOME": str(tmp_path)}, set()
    with subprocess.Popen([sys.executable, "-c", WRITER], env=env, stdout=subprocess.PIPE, text=True) as writers:
        for line in writers.stdout:
            pid, text = line.split()
            finished.add(text)
            writer, number = map(int, text.split("-"))
            if writer % 2 and number == 10 + writer:
                os.kill(int(pid), signal.SIGKILL)
    with closing(History(Home.locate(env))) as history:
        assert finished <= {record.text for record in history.find(Filter())}
    assert {f"{writer}-29" for writer in range(0, 20, 2)} <= finished
