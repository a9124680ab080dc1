import json
import re
import subprocess
import sys

import pytest
from harness import eventually, finish, is_running
from mcp_support import faulty


def history(box):
    return [json.loads(line) for line in box.run("history", "--json").stdout.splitlines()]


@pytest.mark.parametrize(("width", "no_color"), [(80, ""), (120, "1")])
def test_the_preview_follows_the_keys_and_fits_the_screen(garden, screen, width, no_color):
    shell = screen(garden, width=width, env={"NO_COLOR": no_color}).prompt()
    shell.type("water the plants").see("asks first  garden.water")
    shell.type(" for 5 minutes").see("minutes=5")
    shell.type(f'\x15jot down "{"long " * 25}"').see("…")
    assert not (garden.folder / "watered").exists()
    assert bool(re.search(r"\x1b\[[\d;]*\b3[1-6]\b[\d;]*m", shell.raw)) != bool(no_color)


def test_the_preview_runs_nothing(bare, screen):
    server = {"command": "sh", "args": ["-c", f"touch {bare.folder}/started"]}
    bare.define(json.dumps({"builtin": False, "mcpServers": {"ops": server}}), "config.yaml")
    bare.define("""
        capabilities:
          ship:
            examples: [ship the parcel]
            when: {command: touch conditioned}
            rules: [checked]
            hooks: {before: [hooked]}
            preview: touch previewed
            mcp_tools: [{server: ops, tool: ship, arguments: {by: "{{carrier}}"}}]
        rules: {checked: {check: touch checked}}
        hooks: {hooked: {run: touch hooked}}
        variables: {carrier: {run: touch asked}}
    """)
    before = history(bare)
    shell = screen(bare).prompt()
    shell.type("ship the parcel").see("ops.ship")
    shell.type("\x15zebra quantum").see("no match")
    assert list(bare.folder.iterdir()) == []
    assert history(bare) == before


def test_follow_ups(garden, screen):
    garden.write("roses/a"), garden.write("old beans/a")
    shell = screen(garden)
    assert "nothing has run" in shell.enter("again")
    assert shell.enter("look at roses").endswith("looking roses")
    assert shell.enter('the same for "old beans"').endswith("looking old beans")
    assert shell.enter("do that again please").endswith("looking old beans")
    assert shell.enter("what about roses?").endswith("looking roses")
    shell.enter("water the plants for 5 minutes --yes")
    assert "is no value" in shell.enter("same for roses")
    shell.enter("same with 7", ending="[Y/n/always] ")
    shell.type("\r").see("watered 7")
    assert shell.enter("unlock the shed with 'opensesame'").endswith("10 characters")
    shell.enter("again", ending="needs code: ")


def test_a_line_is_taken_as_typed_but_for_options(garden, screen):
    shell = screen(garden)
    assert shell.enter('jot down "it\'s #1;  *.py $HOME --yes"').endswith("noted it's #1;  *.py $HOME --yes")
    assert "status: confirm" in shell.enter("router water the plants --dry-run")
    assert "unknown option" in shell.enter("water the plants --dryrun")
    assert "unknown option" not in shell.enter("jot down node --watch src --dry-run")
    assert shell.enter("call garden.note text='a b'").endswith("noted a b")
    assert shell.enter("break the spade").endswith("unended")
    assert not (garden.folder / "watered").exists()


def test_ctrl_c_ends_the_step_and_not_the_shell(garden, screen):
    shell = screen(garden).prompt()
    shell.type("take a nap --yes\r").see("dozing")
    pid = eventually(lambda: (file := garden.folder / "napper").exists() and file.read_text())
    shell.type("\x03").prompt()
    assert not is_running(pid)
    shell.type("water the plants\r").see("Run it?").type("\x03").prompt()
    shell.type("half a thought").see("half a thought").type("\x03").prompt()
    assert shell.enter("look around").endswith("looking")
    assert finish(shell.type("\x04").child) == 0
    assert [one["outcome"] for one in history(garden)] == ["interrupted", "interrupted", "ok"]


def test_completion_and_search_of_earlier_sessions(garden, screen):
    first = screen(garden)
    first.enter("jot down buy more twine")
    assert finish(first.type("/quit\r").child) == 0
    shell = screen(garden).prompt()
    shell.type("break t\t").see("break the spade").type("\x03").prompt()
    shell.type("/rew\t").see("❯ /rewind").type("\x03").prompt()
    shell.type("\x12twine").see("jot down buy more twine").type("\r\r").see("noted buy more twine")


def test_slash_commands(garden, screen):
    garden.write("plot/seed")
    shell = screen(garden)
    assert all(f"/{name}" in shell.enter("/help") for name in ("rewind", "mcp"))
    shell.type("/clear\r").until(lambda: "/rewind" not in shell.text)
    assert "the closest is `/status`" in shell.enter("/stats")
    assert "no servers" in shell.enter("/mcp")
    shell.enter("/persona zen")
    assert shell.line == "minimalist ❯ "
    shell.enter("cd plot")
    assert shell.enter("look at seed") == "looking seed"
    shell.enter("jot down a slip")
    assert "undoes no effects" in shell.enter("/rewind")
    assert shell.enter("again") == "looking seed"
    shell.enter("/session rename spring")
    assert re.search(r"folder +\S+/plot\n.*session +spring, 2 requests", shell.enter("/status"), re.DOTALL)
    shell.enter("/export notes.md")
    exported = (garden.folder / "plot/notes.md").read_text()
    assert "## look at seed" in exported and "    echo looking seed" in exported and "slip" not in exported
    assert "exists" in shell.enter("/export seed")
    assert len(history(garden)) == 3


def test_a_deleted_folder_runs_nothing_and_does_not_trap_the_shell(garden, screen):
    (garden.folder / "plot").mkdir()
    shell = screen(garden)
    shell.enter("cd plot")
    (garden.folder / "plot").rmdir()
    assert "was not run" in shell.enter("water the plants --yes")
    assert shell.enter("look around").endswith("looking")
    assert list(garden.folder.iterdir()) == []


def test_sessions_are_resumed_renamed_exported_and_deleted(garden, screen):
    first = screen(garden)
    first.enter("jot down prune in March")
    finish(first.type("exit\r").child)
    [session] = garden.json("sessions")["sessions"]
    garden.run("sessions", "rename", session["id"][:4], "orchard")
    resumed = screen(garden, "sessions", "resume", "orchard").see("resumed orchard")
    resumed.until(lambda: resumed.line == "router ❯ ")
    assert resumed.enter("again").endswith("noted prune in March")
    assert finish(resumed.type("\x04").child) == 0
    turns = garden.json("sessions", "export", "orchard")["turns"]
    assert [(turn["text"], turn["requests"][0]["outcome"]) for turn in turns] == [
        ("jot down prune in March", "ok"),
        ("again", "ok"),
    ]
    assert "the closest is `orchard`" in garden.run("sessions", "export", "orchid").stderr
    assert garden.run("sessions", "delete", "orchard").returncode == 125
    garden.run("sessions", "delete", "orchard", "--yes")
    assert garden.json("sessions")["sessions"] == history(garden) == []
    assert not any(b"prune" in path.read_bytes() for path in (garden.home / "state").glob("history.db*"))


def test_with_the_history_off_follow_ups_work_and_nothing_is_written(garden, screen):
    garden.define("builtin: false\nhistory: {enabled: false}\n", "config.yaml")
    garden.say("look around")
    shell = screen(garden)
    shell.enter("jot down hush")
    assert shell.enter("again").endswith("noted hush")
    assert list((garden.home / "state").glob("history.db*")) == []


def test_the_shell_shares_servers_with_other_requests(bare, screen):
    bare.define(json.dumps({"builtin": False, "mcpServers": {"demo": faulty()}}), "config.yaml")
    pid = bare.run("call", "demo.pid", "--yes").stdout.strip()
    assert pid.isdigit() and screen(bare).enter("call demo.pid --yes").endswith(pid)


def test_the_shell_works_without_the_resident_process(garden, screen):
    shell = screen(garden, "--no-daemon", "--as", "zen").prompt()
    shell.type("look around").see("garden.look").type("\r").see("\nlooking")
    assert "this process" in shell.enter("/status")


def test_the_front_imports_none_of_the_engine():
    code = "import sys, router.client.shell, router.client.shell.loop; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"pydantic", "numpy", "typer", "rich", "router.engine"}.isdisjoint(modules)
