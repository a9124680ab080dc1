"""MCP servers for tests: the real ones from npm, one with faults on demand, and some over HTTP."""

import shutil
import sys
import time
from pathlib import Path

import psutil
import pytest

NODE_BIN = Path(__file__).parent.parent / "node" / "node_modules" / ".bin"


def node_server(name, *args, **settings):
    """The entry for a server from npm. Skips the test where it is missing."""
    if not (shutil.which("node") and (NODE_BIN / name).exists()):
        pytest.skip(f"{name} needs Node and `npm install --prefix tests/node --no-package-lock`")
    return {"command": str(NODE_BIN / name), "args": [str(word) for word in args], **settings}


def faulty(*faults, **settings):
    """The entry for `faulty.py`."""
    return {"command": sys.executable, "args": ["-IS", str(Path(__file__).with_name("faulty.py")), *faults], **settings}


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return value


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
