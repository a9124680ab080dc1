"""Believing a server's read-only marks, and "always" for a tool without any."""

import json
import shlex

import pytest
import yaml
from harness import finish
from mcp_support import configure, replay

CARD = {"type": "object", "properties": {"title": {"type": "string"}}}
FIELDS = {"filter": {"type": "object", "properties": {"status": {"type": "string"}}}}
FIELDS |= {"items": {"type": "array", "items": CARD}}
MARKS = {
    "peek": {"readOnlyHint": True},
    "count": {"readOnlyHint": True},
    "wipe": {"destructiveHint": True},
    "both": {"readOnlyHint": True, "destructiveHint": True},
    "plain": {},
}


@pytest.fixture
def entry(bare):
    schema = {"type": "object", "properties": FIELDS}
    tools = [{"name": name, "inputSchema": schema, "annotations": marks} for name, marks in MARKS.items()]
    return replay(bare.write("tools.json", json.dumps(tools)))


def unasked(box):
    return {name for name in MARKS if box.plan("call", f"ops.{name}")["status"] == "ready"}


def answer(child, question, text):
    child.expect_exact(question)
    child.sendline(text)
    assert finish(child) == 0


def recorded(path):
    return yaml.safe_load(path.read_text())["mcpServers"]["ops"].get("trust_read_only")


@pytest.mark.parametrize(("typed", "setting", "tools"), [("y", True, {"peek", "count"}), ("", False, set())])
def test_add_asks_once_and_records_the_answer(bare, entry, typed, setting, tools):
    child = bare.spawn("mcp", "add", "ops", "--", entry["command"], *entry["args"])
    answer(child, "It marks 2 tools as read-only: peek, count. Run those without asking? [y/N]", typed)
    assert (recorded(bare.home / "config.yaml"), unasked(bare)) == (setting, tools)
    if not setting:
        answer(bare.spawn("call", "ops.peek"), "[Y/n/always]", "y")


def test_with_nobody_to_ask_no_mark_is_believed(bare, entry):
    command = shlex.join([entry["command"], *entry["args"]])
    assert bare.run("mcp", "add", "ops", "--", command).returncode == 0
    assert finish(bare.spawn("--yes", "mcp", "add", "--force", "ops", "--", command)) == 0
    assert (recorded(bare.home / "config.yaml"), unasked(bare)) == (None, set())


def test_import_asks_once_for_all(bare, entry):
    file = bare.write("other.json", json.dumps({"mcpServers": {"ops": entry, "more": entry}}))
    answer(bare.spawn("mcp", "import", file), "Run those without asking?", "y")
    assert unasked(bare) == {"peek", "count"}
    assert bare.plan("call", "more.peek")["status"] == "ready"
    assert "there already" in bare.run("mcp", "import", file).stdout


def test_a_confirmation_offers_to_believe_the_marks_and_effects_still_win(bare, entry):
    servers = {"ops": entry | {"effects": {"count": "write"}}}
    bare.define(yaml.safe_dump({"builtin": False, "mcpServers": servers}), "config.yaml")
    answer(bare.spawn("call", "ops.peek"), "[Y/n/always/trust]", "trust")
    assert unasked(bare) == {"peek"}


def test_a_projects_server_stays_approved(bare, entry):
    path = bare.write(".router/config.yaml", yaml.safe_dump({"mcpServers": {"ops": entry}}))
    assert bare.run("trust", "--yes").returncode == 0
    answer(bare.spawn("call", "ops.peek"), "/trust]", "t")
    assert (recorded(path), unasked(bare)) == (True, {"peek", "count"})


def test_always_is_offered_for_a_tool_without_marks_and_no_other_destructive_one(bare, entry):
    configure(bare, ops=entry)
    answer(bare.spawn("call", "ops.plain"), "[y/N/always]", "always")
    assert unasked(bare) == {"plain"}
    answer(bare.spawn("call", "ops.wipe"), "[y/N]", "y")
    bare.define("capabilities: {ops.plain: {effect: destructive}}")
    answer(bare.spawn("call", "ops.plain"), "[y/N]", "y")


def test_teach_reaches_a_nested_field(bare, entry):
    configure(bare, ops=entry)
    phrase = "file {{items[].title}} under {{filter.status}}"
    assert bare.run("capabilities", "teach", "ops.plain", phrase).returncode == 0
    assert phrase in bare.run("capabilities", "show", "ops.plain").stdout
    wrong = bare.run("capabilities", "teach", "ops.plain", "file {{items[].titel}}")
    assert (wrong.returncode, "items[].title" in wrong.stderr) == (2, True)
