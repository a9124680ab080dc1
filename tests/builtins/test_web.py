"""Pages on loopback, with and without the servers that can stand in for the built-in programs."""

import signal
import socket
import subprocess
import sys

import pytest
from builtin_support import add_server, fails, ok, result, serving
from mcp_support import node_server

PAGE = """<meta charset=utf-8><script>hidden()</script><h1>Café</h1>
<p>The soup of the day is made fresh every morning, and is served with bread. <a href="/menu">Menu</a></p>"""


@pytest.fixture
def site(box, tmp_path):
    box.write("../site/index.html", PAGE)
    (tmp_path / "site/data.bin").write_bytes(bytes(range(256)))
    with serving(tmp_path / "site") as address:
        yield address


def test_fetch(box, site):
    text = ok(box, "web.fetch", url=site)
    assert text.startswith("# Café\n") and f"[Menu]({site}/menu)" in text and "hidden" not in text
    assert "404" in fails(box, "web.fetch", url=f"{site}/missing")
    assert "download it" in fails(box, "web.fetch", url=f"{site}/data.bin")
    assert "not a web address" in fails(box, "web.fetch", url=box.write("a.txt").as_uri())


def test_download_overwrites_nothing_and_leaves_no_stump(box, site):
    ok(box, "web.download", url=f"{site}/data.bin?x=1")
    assert "already exists" in fails(box, "web.download", url=site, destination="data.bin")
    fails(box, "web.download", url=f"{site}/missing")
    assert {path.name: path.read_bytes() for path in box.folder.iterdir()} == {"data.bin": bytes(range(256))}


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL, None])
def test_a_download_that_is_cut_short_never_has_its_name(box, ending):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.iso"
        command = [sys.executable, "-m", "router.tools.web", "download", "--", url]
        with subprocess.Popen(command, cwd=box.folder, env={"NO_PROXY": "*"}) as child, server.accept()[0] as peer:
            peer.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\nhalf")
            child.send_signal(ending) if ending else peer.shutdown(socket.SHUT_WR)
            assert child.wait() != 0
    left = [path.name for path in box.folder.iterdir()]
    assert [name for name in left if ending != signal.SIGKILL or not name.endswith(".partial")] == []


def test_the_fetch_server_answers_unless_it_cuts_the_page_short(box, site):
    # With Node on its PATH, the server would install packages at its first page.
    arguments = ["-m", "mcp_server_fetch", "--allow-private-ips"]
    add_server(box, "fetch", {"command": sys.executable, "args": arguments, "env": {"PATH": "/nowhere"}})
    fetched = result(box, "web.fetch", url=site)
    assert fetched["route"]["tool"] == "fetch" and "# Café" in fetched["output"] and "with bread" in fetched["output"]
    long = box.write("../site/long.txt", "a line\n" * 150_000).read_text()
    assert ok(box, "web.fetch", url=f"{site}/long.txt") == long


def test_the_filesystem_server_answers_only_where_it_gives_the_files_own_bytes(box):
    add_server(box, "filesystem", node_server("mcp-server-filesystem", box.write("allowed/a.md", "inside\n").parent))
    read = result(box, "files.read", path="allowed/a.md")
    assert (read["route"]["tool"], read["output"]) == ("read_text_file", "inside\n")
    box.write("a.md", "outside\n")
    box.write("allowed/b.md", "no line break")
    (box.folder / "allowed/c.md").write_bytes(b"caf\xe9\n")
    assert ok(box, "files.read", path="a.md") == "outside\n"
    assert ok(box, "files.read", path="allowed/b.md") == "no line break"
    assert result(box, "files.read", path="allowed/c.md")["route"]["kind"] == "script"
