"""The resident process, and the programs that the client runs for it."""

import os
import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from harness import DEADLINE, ROUTER, Box, eventually, finish, is_running

import router

COMMANDS = """
capabilities:
  hello: {effect: safe, scripts: [echo hello]}
  where: {effect: safe, scripts: [{shell: 'echo "$PWD $GREETING"'}]}
  copy: {effect: safe, scripts: [cat]}
  flood: {effect: safe, scripts: ["yes"]}
  change: {scripts: [echo changed]}
  interview: {effect: safe, scripts: [{shell: 'printf "name? "; read name </dev/tty; echo "hi $name"'}]}
  slow:
    effect: safe
    scripts: [{shell: 'sleep 300 & echo $! >>pids; echo $$ >>pids; echo begun; wait'}]
  gate: {effect: safe, scripts: [{shell: 'echo begun; until [ -e open ]; do sleep 0.02; done; echo passed'}]}
  late: {effect: safe, scripts: [{shell: 'sleep 300 & echo $! >pids; wait', timeout: 0.3}]}
"""


@pytest.fixture
def own(bare):
    bare.define(COMMANDS)
    return bare


@pytest.fixture
def single(alone):
    alone.define(COMMANDS)
    return alone


def start(box, *args, **keywords):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | keywords
    return subprocess.Popen([ROUTER, *args], cwd=box.folder, env=box.env, text=True, start_new_session=True, **streams)


def shell(box, line):
    return subprocess.run(
        ["bash", "-c", line], cwd=box.folder, env=box.env, capture_output=True, text=True, timeout=DEADLINE
    )


def all_ended(box):
    pids = (box.folder / "pids").read_text().split()
    return eventually(lambda: pids and not any(map(is_running, pids)))


def test_twenty_terminals_start_one_private_process_that_ignores_the_folder(single):
    for name in ("router.py", "json.py", "yaml.py"):
        single.write(name, "open('imported', 'w')\n")
    clients = [start(single, "call", "hello") for _ in range(20)]
    assert [client.communicate(timeout=DEADLINE)[0] for client in clients] == ["hello\n"] * 20
    status = single.json("daemon", "status")
    assert status["requests"] == 21
    socket = Path(status["socket"])
    assert [stat.S_IMODE(path.stat().st_mode) for path in (socket, socket.parent)] == [0o600, 0o700]
    assert not (single.folder / "imported").exists()
    single.stop()
    eventually(lambda: not is_running(status["pid"]))
    assert single.json("daemon", "status") == {"running": False}


def test_a_slow_request_delays_no_other(own):
    slow = start(own, "call", "gate")
    assert slow.stdout.readline() == "begun\n"
    assert own.say("call hello").stdout == "hello\n"
    own.write("open")
    assert slow.communicate(timeout=DEADLINE)[0] == "passed\n"


def test_folder_and_environment_come_with_each_request(own, tmp_path):
    assert own.say("call where", env={"GREETING": "one"}).stdout == f"{own.folder} one\n"
    assert own.run("-C", tmp_path, "call", "where").stdout == f"{tmp_path} \n"


def test_pipes(own):
    done = shell(own, 'router call flood | head -1; echo "$(router call hello)"; echo in | router call copy | cat')
    assert done.stdout == "y\nhello\nin\n"
    assert done.stderr == "→ flood: yes\n→ hello: echo hello\n→ copy: cat\n"


def test_the_first_request_holds_no_pipe_open(single):
    assert shell(single, "router call hello 3>&1 | cat").stdout == "hello\n"


def test_standard_input_that_never_closes(own):
    with start(own, "call", "hello", stdin=subprocess.PIPE) as client:
        assert client.wait(DEADLINE) == 0


def test_prompts_and_programs_reach_the_terminal_from_a_pipeline(own):
    child = own.spawn("-c", 'echo "<$(router call change)>"; router call interview | cat', program="bash")
    child.expect("Run it")
    child.sendline("y")
    child.expect("<changed>")
    child.expect_exact("name? ")
    child.sendline("you")
    child.expect("hi you")
    assert finish(child) == 0


def test_ctrl_z_and_fg(own):
    child = own.spawn("--norc", "-i", program="bash", env={"PS1": "ready> "})
    child.sendline("router call interview")
    child.expect_exact("name? ")
    child.sendcontrol("z")
    child.expect("Stopped")
    child.sendline("fg")
    child.expect("fg.*router call interview")
    child.sendline("you")
    child.expect("hi you")
    child.close(force=True)


@pytest.mark.parametrize("options", [(), ("--no-daemon",)])
def test_ctrl_c_ends_the_whole_step(own, options):
    child = own.spawn("call", "slow", *options)
    child.expect("\nbegun")
    child.sendintr()
    assert finish(child) == 130
    all_ended(own)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_step_ends_with_its_client_and_is_not_replayed(own, ending):
    with start(own, "call", "slow") as client:
        client.stdout.readline()
        client.send_signal(ending)
    all_ended(own)
    assert own.say("call hello").stdout == "hello\n"
    assert len((own.folder / "pids").read_text().split()) == 2


def test_a_timeout_ends_the_whole_step(own):
    done = own.say("call late")
    assert done.returncode == 124 and "after 0.3 s" in done.stderr
    all_ended(own)


def test_a_killed_resident_process_replays_nothing_and_is_replaced(single):
    client = start(single, "call", "gate")
    client.stdout.readline()
    os.kill(single.json("daemon", "status")["pid"], signal.SIGKILL)
    single.write("open")
    output, errors = client.communicate(timeout=DEADLINE)
    assert (client.returncode, output) == (1, "passed\n") and "may have completed" in errors
    assert single.say("call hello").stdout == "hello\n"


def test_a_long_home(tmp_path):
    box = Box(tmp_path / ("long" * 40), tmp_path / "work", tmp_path)
    box.define("builtin: false" + COMMANDS, "config.yaml")
    try:
        assert box.say("call hello").stdout == "hello\n"
        assert box.json("daemon", "status")["running"]
    finally:
        box.stop()


def test_a_home_that_takes_no_files_works_in_process(single):
    # Permissions don't bind root, and a file in a folder's place does.
    single.define("", "state")
    single.define("", "cache")
    assert single.say("hello").stdout == "hello\n"


def test_a_deleted_working_folder(own):
    done = shell(own, "mkdir gone; cd gone; rmdir ../gone; router call hello; router -C / call hello")
    assert "no longer exists" in done.stderr and done.stdout == "hello\n"


def test_an_upgrade_reaches_the_next_request_and_running_ones_finish(single, tmp_path):
    environment = tmp_path / "environment"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    site = next(environment.glob("lib/*/site-packages"))
    shutil.copytree(Path(router.__file__).parent, site / "router")
    (site / "libraries.pth").write_text("\n".join(path for path in sys.path if "site-packages" in path))
    single.env["PATH"] = f"{environment / 'bin'}:{single.env['PATH']}"
    try:
        running = subprocess.Popen(
            ["python", "-m", "router", "call", "gate"], cwd=single.folder, env=single.env, stdout=subprocess.PIPE
        )
        running.stdout.readline()
        source = site / "router/__init__.py"
        source.write_text(source.read_text().replace(router.__version__, "99.0"))
        assert "version: 99.0" in shell(single, "python -m router call hello; python -m router daemon status").stdout
        single.write("open")
        assert running.communicate(timeout=DEADLINE)[0] == b"passed\n"
    finally:
        shell(single, "python -m router daemon stop")


def test_it_leaves_when_idle(single):
    single.env["ROUTER_IDLE_SECONDS"] = "0.3"
    single.say("call hello")
    eventually(lambda: not list(single.home.glob("state/run/*.sock")))


def test_the_resident_process_has_a_session_of_its_own_and_takes_signals(single):
    single.run("call", "hello")
    pid = single.json("daemon", "status")["pid"]
    assert os.getsid(pid) == pid
    os.kill(pid, signal.SIGTERM)
    eventually(lambda: not is_running(pid))


def test_the_client_imports_next_to_nothing():
    code = "import sys; known = set(sys.modules); import router.client; print(*set(sys.modules) - known)"
    added = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in added if not name.startswith("router")} <= {"_socket", "_signal", "errno"}


@pytest.mark.parametrize("name", ["router.py", "router/__init__.py", "pydantic.py"])
@pytest.mark.parametrize("options", [(), ("--no-daemon",)])
def test_a_project_on_pythonpath_does_not_replace_the_router(box, name, options):
    box.write(name, "raise SystemExit('the project ran')\n")
    done = box.run(*options, "call", "files.line_count", f"path={name}", env={"PYTHONPATH": "."})
    assert (done.returncode, done.stdout) == (0, f"1 {name}\n"), done.stderr
