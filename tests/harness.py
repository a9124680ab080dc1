"""Drives the installed command in a throwaway home and folder."""

import json
import os
import shlex
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pexpect
import psutil

ROUTER = str(Path(sys.executable).with_name("router"))
DEADLINE = int(os.environ.get("ROUTER_TEST_DEADLINE", 90))


class Box:
    """A router home, and a folder to work in. Boxes on one home share its resident process."""

    def __init__(self, home, folder, user_folder):
        self.home, self.folder = home, folder
        folder.mkdir(parents=True, exist_ok=True)
        own = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "GIT_", "NO_COLOR"))}
        self.env = own | {
            "ROUTER_HOME": str(home),
            "HOME": str(user_folder),
            "CARGO_HOME": os.environ.get("CARGO_HOME", str(Path.home() / ".cargo")),
            "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup")),
            "PATH": f"{Path(ROUTER).parent}{os.pathsep}{os.environ['PATH']}",
            "TERM": "xterm",
            "GIT_CONFIG_GLOBAL": os.devnull,
            "GIT_CONFIG_NOSYSTEM": "1",
        }

    def run(self, *args, stdin="", env=None, cwd=None):
        """With no terminal, so nothing can be asked."""
        done = subprocess.run(
            [ROUTER, *map(str, args)],
            input=stdin,
            cwd=cwd or self.folder,
            env=self.env | (env or {}),
            capture_output=True,
            text=True,
            timeout=DEADLINE,
            start_new_session=True,
        )
        assert "Traceback" not in done.stderr and "the router has a fault" not in done.stderr, done.stderr
        return done

    def say(self, request, *options, **keywords):
        """A request as the shell would split it."""
        return self.run(*request.split(), *options, **keywords)

    def errors(self, done):
        """The lines of standard error, with files named from the home or the working folder."""
        return done.stderr.replace(f"{self.home}/", "").replace(f"{self.folder}/", "").splitlines()

    def json(self, *args, **keywords):
        return json.loads(self.run("--json", *args, **keywords).stdout)

    def plan(self, *args, **keywords):
        return self.json("--dry-run", *args, **keywords)

    def spawn(self, *args, program=ROUTER, env=None, size=(24, 100)):
        """On a pseudo-terminal, without colour. `finish` gives its exit status."""
        child = pexpect.spawn(
            program if args else shlex.quote(program),  # without arguments, pexpect splits it into words
            list(map(str, args)),
            cwd=str(self.folder),
            env=self.env | {"NO_COLOR": "1"} | (env or {}),
            encoding="utf-8",
            timeout=DEADLINE,
            dimensions=size,
        )
        child.delaybeforesend = None
        child.ptyproc.delayafterclose = 0
        return child

    def define(self, text, name="capabilities/own.yaml"):
        """Write a file of the user's layer."""
        return _write(self.home / name, text)

    def write(self, name, text="", executable=False):
        """Write a file in the working folder."""
        path = _write(self.folder / name, text)
        if executable:
            path.chmod(0o755)
        return path

    def git(self, *args):
        return subprocess.run(
            ["git", *args], cwd=self.folder, env=self.env, check=True, capture_output=True, text=True
        ).stdout

    def make_repository(self):
        self.write("README.md", "# Demo\n")
        self.git("init", "--quiet", "--initial-branch=main")
        self.git("config", "user.name", "Test")
        self.git("config", "user.email", "test@example.com")
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message=first")
        return self

    def stop(self):
        self.run("daemon", "stop", cwd="/")


def finish(child):
    child.expect(pexpect.EOF)
    child.wait()
    child.close()
    return child.exitstatus


def eventually(condition, seconds=30):
    """Wait for something that another process brings about, and return it."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path
