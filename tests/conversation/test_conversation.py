"""What a terminal's conversation holds, who shares it, and when it lapses."""

import json
import time

import pytest
from harness import finish

from router.core.home import Home
from router.store.conversation import LAPSE_SECONDS, Conversations
from router.store.history import History

MAP = """
capabilities:
  show:
    effect: safe
    parameters: {path: path, token: {secret: true}, note: string}
    scripts: "true {{path}} {{token}} {{note}}"
  wipe:
    effect: destructive
    parameters: {path: path}
    scripts: rm {{path}}
  drafts:
    effect: safe
    scripts: grep -rn DRAFT .
    finds: grep -rl DRAFT .
"""


def stored(box):
    home = Home.locate(box.env)
    return Conversations(home, History(home))


@pytest.fixture
def talk(bare, tmp_path):
    bare.define(MAP)
    bare.env["ROUTER_SESSION"] = str(tmp_path)
    return stored(bare).named(str(tmp_path))


def test_it_holds_the_steps_and_what_they_named(bare, talk):
    bare.write("a.txt")
    bare.run("call", "show", "path=a.txt")
    bare.run("call", "show", "note=hello")
    bare.run("call", "show", "note=never", "--dry-run")
    bare.run("call", "show", "note=elsewhere", env={"ROUTER_SESSION": "another"})
    (step,) = talk.last(bare.folder).steps
    assert (step.capability, step.parameters, step.exit_code) == ("show", {"note": "hello"}, 0)
    assert [one.paths for one in talk.recent(bare.folder)] == [[], ["a.txt"]]


def test_a_request_that_did_not_run_is_the_last_turn_too(bare, talk):
    bare.run("call", "show")
    bare.run("call", "wipe", "path=a.txt")
    assert talk.last(bare.folder).steps[0].capability == "wipe"
    assert bare.plan("again")["steps"][0]["capability"] == "wipe"


def test_it_lapses_with_the_folder_and_with_time(bare, talk, monkeypatch):
    bare.write("sub/a.txt")
    bare.run("call", "show", "path=sub/a.txt")
    assert talk.last(bare.folder / "sub") is None
    assert talk.last(None)
    later = time.time() + LAPSE_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert talk.last(bare.folder) is None


def test_a_search_that_finds_nothing_leaves_nothing_to_point_to(bare, talk):
    draft = bare.write("a b.txt", "DRAFT")
    bare.run("call", "drafts")
    assert talk.last(bare.folder).paths == ["a b.txt"]
    draft.write_text("done")
    bare.run("call", "drafts")
    assert talk.last(bare.folder).paths == []


@pytest.mark.parametrize(
    "call", [("files.find", "pattern=*.log"), ("files.search", "text=oops"), ("files.largest", "count=1")]
)
def test_built_ins_report_what_they_find(box, tmp_path, call):
    box.write("logs/a.log", "oops\noops\n")
    box.write("b.txt", "ok")
    box.run("call", *call, env={"ROUTER_SESSION": str(tmp_path)})
    assert stored(box).named(str(tmp_path)).last(box.folder).paths == ["logs/a.log"]


def test_no_secret_is_kept_and_the_folder_is_private(bare, talk):
    bare.run("call", "show", "token=hunter2222", "note=password=swordfish9")
    (step,) = talk.last(bare.folder).steps
    assert step.parameters == {} and step.withheld == ["token", "note"]
    assert not any(word in (talk.folder / "exchanges.json").read_text() for word in ("hunter2222", "swordfish9"))
    assert talk.folder.stat().st_mode & 0o077 == 0
    bare.run("history", "clear", "--yes")
    assert talk.last(None) is None


def test_nothing_is_written_with_the_history_off(bare, talk):
    bare.define("builtin: false\nhistory: {enabled: false}\n", "config.yaml")
    bare.run("call", "show", "note=hello")
    assert not talk.folder.exists()


def test_each_terminal_has_its_own(bare):
    bare.define(MAP)
    bare.env.pop("ROUTER_SESSION", None)
    stored(bare).erase()
    bare.run("call", "show", "note=alone")
    for line in ("router call show note=1; router call show note=2 </dev/null >&- 2>&-", "router call show note=3"):
        assert finish(bare.spawn("-c", f"{line}; true", program="/bin/sh")) == 0
    files = stored(bare).folder.glob("*/exchanges.json")
    notes = [[one["steps"][0]["parameters"]["note"] for one in json.loads(file.read_text())] for file in files]
    assert sorted(notes) == [["1", "2"], ["3"]]
