"""The machine, its clock, and processes that the tests start."""

import os
import re
import shutil
import socket
import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import psutil
import pytest
from builtin_support import fails, ok, result, rows
from harness import eventually

from router.tools.output import size

LISTEN = "import socket, time; s = socket.create_server(('127.0.0.1', 0)); print(s.getsockname()[1]); time.sleep(120)"


@pytest.fixture
def start():
    started = []

    def start(*argv, **options):
        started.append(subprocess.Popen(argv, stdout=subprocess.PIPE, text=True, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_facts(box):
    assert ok(box, "system.disk", path="/").split()[-1] == "/"
    assert re.search("Mem:|RAM", ok(box, "system.memory"))
    without_free = ok(box, "system.memory", env={"PATH": "/nowhere"})
    assert rows(without_free)[1][:2] == ["RAM", size(psutil.virtual_memory().total)]
    assert ok(box, "system.info", fact="hostname") == f"{os.uname().nodename}\n"
    assert ok(box, "system.user", show="id") == f"{os.getuid()}\n"
    assert "root" in ok(box, "system.users", show="accounts").split()
    assert ok(box, "system.version", program="git").startswith("git version")
    assert os.uname().release in ok(box, "system.info")
    assert ok(box, "system.which", program="git") == f"{shutil.which('git')}\n"
    assert "not on PATH" in fails(box, "system.which", program="no-such-program")


def test_a_port_is_shown_and_freed(box, start):
    server = start(sys.executable, "-uISc", LISTEN)
    port = server.stdout.readline().strip()
    assert rows(ok(box, "system.port", port=port))[1][:4] == [port, "tcp", "127.0.0.1", str(server.pid)]
    ok(box, "system.kill_port", port=port)
    assert server.wait(5) == -15
    with socket.socket() as holder:  # bound, so that nothing else can take the port, but not listening
        holder.bind(("127.0.0.1", 0))
        assert "nothing listens" in fails(box, "system.kill_port", port=holder.getsockname()[1])


def test_a_process_is_stopped_only_by_its_whole_name(box, start):
    name = f"nap{os.getpid()}"
    wanted, similar = (start(each, "120", executable=shutil.which("sleep")) for each in (name, f"{name}x"))
    assert {row[0] for row in rows(ok(box, "system.processes", name=name))[1:]} == {str(wanted.pid), str(similar.pid)}
    ok(box, "system.kill_process", name=name)
    assert (wanted.wait(5), similar.poll()) == (-15, None)


def test_processes_by_memory(box, start):
    name = f"hog{os.getpid()}"
    hold = "import sys, time; data = b'x' * int(sys.argv[1]); print(); time.sleep(120)"
    small, large = (start(sys.executable, "-uISc", hold, str(length), name) for length in (1, 50 << 20))
    assert small.stdout.readline() == large.stdout.readline() == "\n"
    assert [row[0] for row in rows(ok(box, "system.processes", name=name, sort="memory", count=1))[1:]] == [
        str(large.pid)
    ]
    assert ok(box, "system.processes", name=name, user="nobody") == ""


def test_signals(box, start):
    stubborn = start(sys.executable, "-uISc", "import signal as s; s.signal(s.SIGTERM, s.SIG_IGN); print(); s.pause()")
    stubborn.stdout.readline()
    ok(box, "system.signal", name=stubborn.pid, signal="pause")
    eventually(lambda: psutil.Process(stubborn.pid).status() == psutil.STATUS_STOPPED)
    ok(box, "system.kill_process", name=stubborn.pid, force=True)
    assert stubborn.wait(5) == -9


def test_environment_variables(box):
    env = {"SHOP_COLOUR": "teal", "OTHER": "shop_"}
    assert ok(box, "system.env", name="$SHOP_COLOUR", env=env) == "teal\n"
    assert ok(box, "system.env", text="shop_", env=env) == "SHOP_COLOUR=teal\n"
    assert ok(box, "system.env", name="PATH").splitlines() == box.env["PATH"].split(":")


def test_the_time_server_and_the_clock_agree(box):
    conversion = {"time": "3pm", "source": "Tokyo", "destination": "Asia/Kolkata"}
    now, converted = result(box, "time.now", place="Tokyo"), result(box, "time.convert", **conversion)
    assert (now["route"]["tool"], converted["route"]["tool"]) == ("get_current_time", "convert_time")
    told = datetime.strptime(now["output"], "%H:%M:%S  %A %Y-%m-%d  Asia/Tokyo (UTC%z)\n")
    assert abs(told - datetime.now(ZoneInfo("Asia/Tokyo"))).total_seconds() < 120
    assert converted["output"].splitlines()[1].startswith("11:30")
    box.define("mcpServers:\n  time: {disabled: true}\n", "config.yaml")
    assert "Asia/Tokyo (UTC+09:00)" in ok(box, "time.now", place="Tokyo")
    assert ok(box, "time.convert", **conversion) == converted["output"]
    assert "(UTC+05:30)" in ok(box, "time.now", env={"TZ": "Asia/Kolkata"})
