"""MCP servers for tests: the real ones from npm, one with faults on demand, and some over HTTP."""

import json
import shutil
import sys
from pathlib import Path

import pytest

NODE_BIN = Path(__file__).parent.parent / "node" / "node_modules" / ".bin"
RECORDED = Path(__file__).parent.parent / "servers" / "tools"


def node_server(name, *args, **settings):
    """The entry for a server from npm. Skips the test where it is missing."""
    if not (shutil.which("node") and (NODE_BIN / name).exists()):
        pytest.skip(f"{name} needs Node and `npm install --prefix tests/node --no-package-lock`")
    return {"command": str(NODE_BIN / name), "args": [str(word) for word in args], **settings}


def faulty(*faults, **settings):
    """The entry for `faulty.py`."""
    return {"command": sys.executable, "args": ["-IS", str(Path(__file__).with_name("faulty.py")), *faults], **settings}


def replay(tools, **settings):
    """The entry for `replay.py`, with a file of tools, or the name of a recorded list."""
    path = RECORDED / f"{tools}.json" if isinstance(tools, str) else tools
    script = Path(__file__).with_name("replay.py")
    return {"command": sys.executable, "args": ["-IS", str(script), str(path)], **settings}


def configure(box, builtin=False, **servers):
    """Deadlines are long unless a test is about them, since the machine may be busy."""
    entries = {name: {"startup_timeout": 60} | entry for name, entry in servers.items()}
    box.define(json.dumps({"builtin": builtin, "mcpServers": entries}), "config.yaml")
    return box


class Journal:
    """What `faulty.py` was sent."""

    def __init__(self, path):
        self.path = path
        self.env = {"JOURNAL": str(path)}
        path.touch()

    def count(self, line):
        return self.path.read_text().splitlines().count(line)

    @property
    def pids(self):
        return [int(line.split()[1]) for line in self.path.read_text().splitlines() if line.startswith("started")]
