"""The maps of servers that run locally, run for real. The browser's are in test_browser.py."""

import json
from pathlib import Path

import pytest
from builtin_support import fails, ok, result
from mcp_support import configure, node_server


@pytest.fixture
def disk(box):
    box.write("docs/notes.txt", "one\ntwo\nthree\n")
    return configure(box, builtin=True, disk=node_server("mcp-server-filesystem", box.folder / "docs"))


def test_a_file_job_goes_to_the_server_only_if_it_is_named(disk):
    assert result(disk, "files.head", path="docs/notes.txt", count=1)["route"]["kind"] == "script"
    named = result(disk, "files.head", path="docs/notes.txt", count=2, server="disk")
    assert (named["route"]["server"], named["output"]) == ("disk", "one\ntwo\n")
    assert "disk" in fails(disk, "files.head", status=2, path="docs/notes.txt", server="cloud")


def test_the_filesystem_server_reads(disk):
    def said(capability, **values):
        return ok(disk, capability, cwd=disk.folder / "docs", server="disk", **values)

    disk.write("docs/deep/a.md", "alpha\n")
    assert "three" in said("files.tail", path="notes.txt", count=2)
    assert said("files.read", path="deep/a.md") == "alpha\n"
    assert said("files.list").splitlines() == ["[DIR] deep", "[FILE] notes.txt"]
    assert "a.md" in said("files.tree")
    assert "size: 14" in said("files.info", path="notes.txt")
    assert said("files.find", pattern="*.md") == f"{disk.folder}/docs/deep/a.md\n"
    assert "14 B" in said("filesystem.sizes", sort="size")
    assert {"one", "alpha"} <= set(said("filesystem.read_several", paths=["notes.txt", "deep/a.md"]).split())
    assert str(disk.folder / "docs") in said("filesystem.roots")
    (disk.folder / "docs/dot.png").write_bytes(b"\x89PNG")
    assert Path(said("filesystem.media", path="dot.png").strip()).read_bytes() == b"\x89PNG"


def test_the_filesystem_server_changes_only_the_file_that_was_meant(disk):
    docs = disk.folder / "docs"
    ok(disk, "files.mkdir", path="docs/old", server="disk")
    ok(disk, "files.move", source="docs/notes.txt", destination="docs/old/notes.txt", server="disk")
    ok(disk, "text.replace", path="docs/old/notes.txt", old="two", new="2", server="disk")
    ok(disk, "filesystem.write", path="docs/new.txt", content="a a")
    assert ((docs / "old/notes.txt").read_text(), (docs / "new.txt").read_text()) == ("one\n2\nthree\n", "a a")
    fails(disk, "files.move", status=None, source="docs/new.txt", destination="docs/old/notes.txt", server="disk")
    fails(disk, "text.replace", status=None, path="docs/new.txt", old="a", new="b", server="disk")
    assert "denied" in fails(disk, "filesystem.write", path="new.txt", content="outside")
    assert (docs / "new.txt").read_text() == "a a"


def test_sqlite(box):
    program = Path(__file__).parent.parent / "sqlite/.venv/bin/mcp-server-sqlite"
    if not program.exists():
        pytest.skip("mcp-server-sqlite is not installed: see .ci/run")
    configure(box, builtin=True, db={"command": str(program), "args": ["--db-path", str(box.folder / "shop.db")]})
    ok(box, "sqlite.new_table", sql="CREATE TABLE teas (name TEXT)")
    ok(box, "sqlite.write", sql="INSERT INTO teas VALUES ('oolong')")
    assert "oolong" in ok(box, "sqlite.select", sql="SELECT name FROM teas")
    assert "teas" in ok(box, "sqlite.tables")
    assert "TEXT" in ok(box, "sqlite.describe", table="teas")
    assert box.plan("call", "sqlite.insight", json.dumps({"insight": "tea sells"}))["status"] == "confirm"
