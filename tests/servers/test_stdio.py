import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import eventually, is_running
from mcp_support import faulty

from router.servers.errors import Cancelled, Lost, NotStarted, TimedOut
from router.servers.log import log_path
from router.servers.pool import ServerPool


def said(pool, server, tool, **arguments):
    return pool.call(server, tool, arguments).content[0]["text"]


@pytest.mark.parametrize("fault", ["chatty", "paged", "stuck", "invalid", "old", "modern"])
def test_an_odd_server_still_lists_and_answers(pool, resolved, journal, fault):
    server = resolved(faulty(fault))
    assert {"echo", "pid"} <= set(pool.tools(server))
    assert said(pool, server, "echo", text="héllo") == "héllo"
    assert len(journal.pids) == 1


def test_only_the_invalid_tools_are_left_out(pool, pool_home, resolved):
    tools = pool.tools(resolved(faulty("invalid")))
    assert "untyped" in tools
    assert "broken" not in tools
    assert "left out an invalid entry of tools/list" in log_path(pool_home, "test").read_text()


def test_what_is_not_protocol_goes_to_the_log(pool, pool_home, resolved):
    pool.tools(resolved(faulty("chatty")))
    pool.stop()
    log = log_path(pool_home, "test")
    assert all(words in log.read_text() for words in ("starting up", "no newline here", "noise"))
    assert log.stat().st_mode & 0o777 == 0o600


def test_a_call_that_times_out_is_cancelled_and_not_repeated(pool, resolved, journal):
    server = resolved(faulty())
    with pytest.raises(TimedOut):
        pool.call(server, "hang", {}, timeout=0.2)
    eventually(lambda: journal.count("notifications/cancelled"))
    assert int(said(pool, server, "pid")) == journal.pids[0]
    assert journal.count("tools/call hang") == 1


def test_an_interrupted_call_is_cancelled_and_delays_no_other(pool, resolved, journal):
    server, cancelled = resolved(faulty()), threading.Event()
    with ThreadPoolExecutor() as threads:
        hanging = threads.submit(pool.call, server, "hang", {}, cancelled=cancelled)
        eventually(lambda: journal.count("tools/call hang"))
        assert said(pool, server, "echo", text="meanwhile") == "meanwhile"
        cancelled.set()
        assert isinstance(hanging.exception(), Cancelled)
    eventually(lambda: journal.count("notifications/cancelled"))


def test_a_call_whose_server_dies_is_not_repeated_and_the_next_reconnects(pool, resolved, journal):
    server = resolved(faulty())
    with pytest.raises(Lost, match="went away"):
        pool.call(server, "die", {})
    assert int(said(pool, server, "pid")) == journal.pids[1]
    assert journal.count("tools/call die") == 1


def test_a_slow_server_misses_its_deadline_and_serves_a_later_request(pool, resolved, journal, tmp_path):
    server = resolved(faulty(f"gate={tmp_path}/go", startup_timeout=0.1))
    with pytest.raises(NotStarted, match=r"did not answer in 0\.1 s"):
        pool.call(server, "echo", {"text": "lost"})
    (tmp_path / "go").touch()
    eventually(lambda: pool.health(server).state == "running")
    assert int(said(pool, server, "pid")) == journal.pids[0]
    assert journal.count("tools/call echo") == 0


def test_a_crash_is_explained_remembered_and_kept_free_of_secrets(pool, pool_home, resolved, journal):
    server = resolved(faulty("crash", env={"API_TOKEN": "${MINE}"}), MINE="hunter2hunter2")
    for one in (pool, pool, ServerPool(pool_home)):
        with pytest.raises(NotStarted, match=r"exited as it started: Error: bad token \*\*\*$"):
            one.tools(server)
    assert len(journal.pids) == 1
    assert not any(b"hunter2" in path.read_bytes() for path in pool_home.config.rglob("*") if path.is_file())


def test_tools_are_cached_between_processes(pool, pool_home, resolved, journal):
    tools = pool.tools(resolved(faulty()))
    assert ServerPool(pool_home).tools(resolved(faulty())) == tools
    assert len(journal.pids) == 1


def test_a_changed_list_of_tools_is_read_again(pool, resolved):
    server = resolved(faulty())
    pool.tools(server)
    version = pool.version
    pool.call(server, "grow", {})
    eventually(lambda: "grown" in pool.tools(server))
    assert pool.version > version


def test_a_listing_that_fails_later_costs_no_connection(pool, pool_home, resolved, journal):
    server = resolved(faulty("relist"))
    pool.tools(server)
    pool.call(server, "grow", {})
    eventually(lambda: "could not list" in log_path(pool_home, "test").read_text())
    assert int(said(pool, server, "pid")) == journal.pids[0]


def test_an_edited_server_replaces_its_process(pool, resolved, journal, tmp_path):
    (script := tmp_path / "server.sh").write_text("")
    pool.tools(resolved(faulty(str(script))))
    script.rename(tmp_path / "old")
    script.write_text("# edited")
    assert int(said(pool, resolved(faulty(str(script))), "pid")) == journal.pids[1]
    eventually(lambda: not is_running(journal.pids[0]))


def test_an_idle_server_is_closed(pool, resolved):
    server = resolved(faulty(idle_timeout=0.1))
    pid = int(said(pool, server, "pid"))
    eventually(lambda: not is_running(pid))
    assert int(said(pool, server, "pid")) != pid


def test_many_callers_share_one_process_and_get_their_own_answers(pool, resolved, journal):
    with ThreadPoolExecutor(20) as threads:
        answers = list(threads.map(lambda n: said(pool, resolved(faulty()), "echo", text=n), range(100)))
    assert answers == [str(n) for n in range(100)]
    assert len(journal.pids) == 1


def test_a_server_behind_a_shell_that_ignores_its_end_leaves_no_process(pool, resolved, journal):
    entry = faulty("stubborn")
    pool.tools(resolved({"command": "sh", "args": ["-c", '"$@"; true', "sh", entry["command"], *entry["args"]]}))
    pool.close()
    assert len(journal.pids) == 2
    eventually(lambda: not any(map(is_running, journal.pids)))


def test_the_sdk_is_imported_only_to_connect():
    code = "import sys, router.servers.pool, router.servers.clients; assert not {'mcp', 'httpx2'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
