"""What release 0.1.0 stored opens whole, and a wrong clock erases nothing."""

import json
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from safety_support import answer

from router.core.home import Home
from router.store.history import Filter, History, Record, Session, Turn

VERSION_1 = Path(__file__).with_name("version_1")
"""As 0.1.0 wrote them, with `/project` for the folder."""
PROJECT = """
capabilities:
  go: {effect: safe, scripts: echo went}
  tests: {effect: safe, runs_project_code: true, scripts: 'true'}
"""
DAY = 86_400


def install(box, name):
    text = (VERSION_1 / name).read_text().replace("/project", str(box.folder))
    return box.define(text, f"state/{name}")


@pytest.fixture
def old(bare):
    bare.make_repository().write(".router/config.yaml", PROJECT)
    bare.define("capabilities: {note: {scripts: touch noted}}")
    return bare


def test_trust_carries_over_and_then_belongs_to_the_repository(old):
    path = install(old, "trust.json")
    before = json.loads(path.read_text())
    assert old.run("call", "go").stdout == "went\n" and old.run("call", "tests").returncode == 0
    old.run("trust", cwd=old.write("../other/a").parent)
    after = json.loads(path.read_text())
    assert after["version"] == 2 and before["projects"].items() <= after["projects"].items()
    assert set(before["code"]) <= set(after["code"]) and old.run("call", "go").stdout == "went\n"
    shutil.rmtree(old.folder / ".git")
    assert old.make_repository().run("call", "go").returncode == 127


def test_a_repository_that_is_newer_than_the_record_asks_once_more(old):
    os.utime(install(old, "trust.json"), (time.time() - DAY,) * 2)
    old.run("trust", cwd=old.write("../other/a").parent)
    assert old.run("call", "go").returncode == 127 and str(old.folder) in old.run("trust", "list").stdout
    old.run("trust")
    assert old.run("call", "go").stdout == "went\n"


def test_an_old_always_is_kept_and_asks_once_more(old):
    path = install(old, "preferences.json")
    before = json.loads(path.read_text())
    assert old.plan("call", "note")["status"] == "confirm" and old.plan("call", "note")["persona"] == "mentor"
    assert old.json("capabilities", "always")["always"] == [{"capability": "note", "holds_here": False}]
    assert answer(old, "always", "call", "note")[0] == 0 and old.plan("call", "note")["status"] == "ready"
    assert (before | {"version": 2}).items() <= json.loads(path.read_text()).items()


def test_a_newer_routers_file_grants_nothing_and_is_not_overwritten(old):
    path = install(old, "trust.json")
    path.write_text(text := json.dumps(json.loads(path.read_text()) | {"version": 9}))
    assert old.run("call", "go").returncode == 127
    assert "a newer router" in old.run("trust").stderr and path.read_text() == text


def test_an_old_history_opens_whole(alone):
    (alone.home / "state").mkdir()
    with closing(sqlite3.connect(alone.home / "state/history.db")) as connection:
        connection.executescript((VERSION_1 / "history.sql").read_text())
    alone.define("builtin: false\nhistory: {keep_days: 100000}\n", "config.yaml")
    alone.define("capabilities: {new: {effect: safe, scripts: 'true'}}")
    alone.run("call", "new")
    records = map(json.loads, alone.run("history", "--json").stdout.splitlines())
    assert [(one["text"], one["outcome"]) for one in records] == [("call note", "ok"), ("call new", "ok")]


@pytest.mark.parametrize("days_off", [730, 100, 36_500, -10_000])
def test_a_wrong_clock_erases_nothing_and_old_records_still_expire(tmp_path, monkeypatch, days_off):
    start = time.time()

    def request(day):
        monkeypatch.setattr(time, "time", lambda: start + day * DAY)
        history.save(Record(None, time.time(), 0, None, "/", str(day), "ok"))
        session.add(Turn(str(day)))

    with closing(History(Home.locate({"ROUTER_HOME": str(tmp_path)}))) as history:
        session, days = Session(history, "one", "/"), [-300, -20, 0, days_off, days_off + 0.1, days_off + 3, 1]
        for day in days:
            request(day)
        assert (
            [one.text for one in history.find(Filter())] == [one.text for one in session.turns()] == [*map(str, days)]
        )
        for day in (60, 70, 80):
            request(day)
        assert next(history.find(Filter())).text == "-20"
