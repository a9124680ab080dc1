"""Each command of the tutorial and the README does what the page shows. test_install.py runs those that install."""

import re
import shlex

import pytest
from docs_support import INSTALLS, Reader, blocks
from harness import Box
from mcp_support import node_server

from scripts import recording

IDENTITY = {f"GIT_{role}_{key}": "ada@example.com" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")}


@pytest.fixture
def newcomer(tmp_path):
    """An empty home, with the router's folders in their default places."""
    box = Box(tmp_path / "home/.config/router", tmp_path / "work", tmp_path / "home")
    (tmp_path / "home").mkdir()
    del box.env["ROUTER_HOME"]
    box.env |= IDENTITY
    yield box
    box.stop()


def follow(box, page):
    reader = Reader(box)
    for block in blocks(page):
        if not INSTALLS.search(block.text):
            reader.follow(block)
    reader.finish()


def test_the_tutorial(newcomer, tmp_path):
    # npx would download the server. This one runs the copy that the tests already have.
    server, memory = node_server("mcp-server-memory")["command"], tmp_path / "memory.jsonl"
    npx = f"""#!/bin/sh
[ "$*" = "-y @modelcontextprotocol/server-memory" ] || exit 1
MEMORY_FILE_PATH={shlex.quote(str(memory))} exec {shlex.quote(server)}
"""
    newcomer.write("../bin/npx", npx, executable=True)
    newcomer.env["PATH"] = f"{tmp_path / 'bin'}:{newcomer.env['PATH']}"
    follow(newcomer, "docs/tutorial.md")
    assert "likes tea" in memory.read_text() and not any(newcomer.folder.iterdir())


def test_the_readme(newcomer):
    newcomer.make_repository().write("deploy.sh", "#!/bin/sh\n", executable=True)
    follow(newcomer, "README.md")


def test_the_recording_shows_what_the_shell_does(tmp_path):
    def still(picture):
        """The text of the last frame, without the numbers of dates and times."""
        shown = re.sub(r'<g [^>]*opacity="0">.*', "", picture)
        return sorted(re.sub(r"\d", "0", text) for text in re.findall(r">([^<]+)</text>", shown))

    fresh = recording.draw(recording.record(tmp_path))
    assert still(fresh) == still(recording.PICTURE.read_text()), "run `python -m scripts.recording`"
    assert sorted(tmp_path.glob("tides/**/*.*")) == sorted(tmp_path / "tides" / name for name in recording.FILES)
