"""The machine, its clock, and processes that the tests start."""

import os
import shutil
import socket
import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import psutil
import pytest
from builtin_support import fails, ok, result, rows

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
    assert rows(ok(box, "system.disk"))[1][:2] == ["/", size(shutil.disk_usage("/").total)]
    assert rows(ok(box, "system.memory"))[1][:2] == ["RAM", size(psutil.virtual_memory().total)]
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
