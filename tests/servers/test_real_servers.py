"""Five real servers, with no YAML, by sentence through the installed command."""

import json
import sys
from pathlib import Path

import pytest
from harness import Box, finish
from mcp_support import configure, node_server


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    root = tmp_path_factory.mktemp("real")
    box = Box(root / "home", root / "work", root).make_repository()
    yield box
    box.stop()


@pytest.fixture
def python_servers(place):
    servers = {name: {"command": sys.executable, "args": ["-m", f"mcp_server_{name}"]} for name in ("git", "time")}
    return configure(place, **servers)


@pytest.fixture
def node_servers(place):
    return configure(
        place,
        fs=node_server("mcp-server-filesystem", place.folder),
        memory=node_server("mcp-server-memory", env={"MEMORY_FILE_PATH": str(place.home / "memory.jsonl")}),
        everything=node_server("mcp-server-everything", "stdio"),
    )


def said(box, sentence, **options):
    done = box.run(sentence, "--yes", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_git_gets_its_repository_from_a_subfolder(python_servers):
    box = python_servers
    below = box.write("src/new.txt").parent
    assert "Untracked" in said(box, "show the working tree status", cwd=below)
    said(box, "git add new.txt", cwd=below)
    said(box, 'git commit with message "fix typo"', cwd=below)
    assert box.git("show", "--format=%s", "--name-only").split() == ["fix", "typo", "src/new.txt"]


def test_time(python_servers):
    assert json.loads(said(python_servers, "get the current time in Tokyo"))["timezone"] == "Asia/Tokyo"


def test_filesystem_reads_paths_from_the_callers_folder(node_servers):
    below = node_servers.write("docs/notes.txt", "milk\n").parent
    said(node_servers, "create a directory called drafts", cwd=below)
    assert (below / "drafts").is_dir()
    assert said(node_servers, "read_text_file notes.txt", cwd=below) == "milk\n"
    assert "size: 5" in said(node_servers, "get file info for notes.txt", cwd=below)


def test_a_destructive_tool_takes_yes_only_by_its_id(node_servers):
    assert node_servers.run("write_file", "path=out.txt", "content=x", "--yes").returncode == 125
    assert not (node_servers.folder / "out.txt").exists()
    assert node_servers.run("call", "fs.write_file", "path=out.txt", "content=x", "--yes").returncode == 0
    assert (node_servers.folder / "out.txt").read_text() == "x"


def test_a_deprecated_tool_answers_only_to_its_id(node_servers):
    assert "fs.read_file" not in [
        one["capability"] for one in node_servers.plan("read the file README.md")["candidates"]
    ]
    assert node_servers.run("call", "fs.read_file", "path=README.md", "--yes").stdout == "# Demo\n"


def test_memory_takes_json_that_fits_its_schema(node_servers):
    ada = {"name": "Ada", "entityType": "person", "observations": ["likes tea"]}
    wrong = node_servers.run("call", "memory.create_entities", 'entities=[{"name": "Ada"}]', "--yes")
    assert (wrong.returncode, "schema" in wrong.stderr) == (2, True)
    node_servers.run("call", "memory.create_entities", f"entities={json.dumps([ada])}", "--yes")
    assert json.loads(said(node_servers, "read the knowledge graph"))["entities"] == [ada]


def test_everything_sums_structures_and_saves(node_servers):
    assert "42" in said(node_servers, "sum of 12 and 30")
    assert "humidity" in json.loads(said(node_servers, "get structured content for Chicago"))
    [image] = [Path(line) for line in said(node_servers, "get the tiny image").splitlines() if line.endswith(".png")]
    assert image.parent == node_servers.home / "cache/files"
    assert image.read_bytes().startswith(b"\x89PNG")


def test_progress_is_a_bar(node_servers):
    child = node_servers.spawn("call", "everything.trigger-long-running-operation", "duration=0.2", "steps=2", "--yes")
    child.expect("█+░+")
    child.expect("completed")
    assert finish(child) == 0
