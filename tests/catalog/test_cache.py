"""The cache of parsed YAML can be stale, damaged or missing without changing any answer."""

import os
import shutil

import pytest
from harness import Box

GREET = "capabilities: {greet: {examples: [say hello], effect: %s, scripts: [echo hello]}}"


def effect(box):
    return box.json("--no-daemon", "capabilities", "show", "greet")["effect"]


def cached_file(box):
    return next(path for path in (box.home / "cache/catalog").iterdir() if b"say hello" in path.read_bytes())


def test_it_is_private_and_is_read_again_without_being_written(alone):
    alone.define(GREET % "write")
    assert effect(alone) == "write"
    before = cached_file(alone).stat()
    assert (before.st_mode & 0o777, cached_file(alone).parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert effect(alone) == "write"
    assert cached_file(alone).stat().st_ino == before.st_ino


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(alone):
    path = alone.define(GREET % "safe ")
    before = path.stat()
    assert effect(alone) == "safe"
    alone.define(GREET % "write")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert effect(alone) == "write"


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(path.read_bytes().replace(b"say hello", b"say jello")),
        lambda path: path.write_bytes(path.read_bytes()[:200]),
        lambda path: path.chmod(0o666),
        lambda path: shutil.rmtree(path.parent),
    ],
    ids=["changed", "cut short", "writable by others", "deleted"],
)
def test_a_damaged_one_is_written_anew(alone, damage):
    alone.define(GREET % "write")
    effect(alone)
    damage(cached_file(alone))
    assert alone.json("--no-daemon", "capabilities", "show", "greet")["examples"] == ["say hello"]
    assert cached_file(alone).stat().st_mode & 0o777 == 0o600


def test_a_mistake_keeps_its_line_and_a_cached_entry_can_be_overridden(alone):
    path = alone.define("capabilities:\n  greet:\n    scripts: [echo hello]\n    rules: [polite]\n")
    first, second = (alone.run("--no-daemon", "capabilities", "show", "greet").stderr for _ in range(2))
    assert first == second == f"error: {path}:4: unknown rule `polite`\nhint: define it under `rules:`\n"
    alone.write(".router/capabilities/own.yaml", "{rules: {polite: Be polite}, capabilities: {greet: {effect: safe}}}")
    alone.run("--no-daemon", "trust")
    shown = alone.json("--no-daemon", "capabilities", "show", "greet")
    assert (shown["effect"], shown["scripts"]) == ("safe", [{"run": ["echo", "hello"]}])


def test_a_token_is_not_copied(alone):
    alone.define("builtin: false\nmcpServers: {s: {url: 'http://localhost', auth: {token: hunter2222}}}", "config.yaml")
    alone.run("--no-daemon", "personas", "list")
    files = list((alone.home / "cache/catalog").iterdir())
    assert files and not any(b"hunter2222" in path.read_bytes() for path in files)


def test_a_plan_from_the_cache_imports_no_slow_library(tmp_path):
    box = Box(tmp_path / "home", tmp_path / "work", tmp_path).make_repository()
    box.say("show the last 3 commits", "--dry-run", "--no-daemon")
    done = box.say("show the last 3 commits", "--dry-run", "--no-daemon", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "git.log" in done.stdout and "pydantic" in imported
    slow = {"yaml", "ruamel", "mcp", "typer", "rich", "httpx2", "jsonschema", "prompt_toolkit", "psutil", "anyio"}
    # pydantic loads its plugin loader with the first schema that it builds.
    assert imported & {*slow, "pydantic.plugin._loader"} == set()
