import json
import shutil

import pytest
from harness import eventually, is_running
from vcp_support import ECHO, SLOW, commands, placeholders, plugin, printing

from router import Router
from router.vcp import format_tool_request

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
COUNTER = """
from pathlib import Path
runs = Path("runs.txt")
runs.write_text((runs.read_text() if runs.exists() else "") + "x")
if Path("fail").exists():
    raise SystemExit(1)
print(f" {len(runs.read_text())} {{{{Home}}}} ")
"""


def sent(box, *arguments):
    return json.loads(box.json("call", *arguments, "--yes")["results"][0]["data"]["stdin"])


def test_the_stdio_contract(bare):
    folder = plugin(bare, "Echo", ECHO, configSchema={"ECHO_A": "string", "ECHO_C": {"default": "unused"}})
    (folder / "config.env").write_text("ECHO_A='one two'\nECHO_B=undeclared\n")
    assert bare.run("call", "vcp.Echo").returncode == 125
    [result] = bare.json("call", "vcp.Echo", "text=a\n$(b) {{Home}} 雨", "--yes")["results"]
    seen = result["data"]
    assert json.loads(seen["stdin"]) == {"text": "a\n$(b) {{Home}} 雨"} and "\n" not in seen["stdin"]
    assert (seen["cwd"], seen["env"], result["route"]["kind"]) == (str(folder), {"ECHO_A": "one two"}, "plugin")
    assert bare.json("call", "vcp.Echo", "--yes")["results"][0]["data"]["stdin"] == ""


@needs_node
def test_a_sentence_reaches_a_plugin_in_node(bare):
    code = """
    const {city} = JSON.parse(require("fs").readFileSync(0, "utf8"));
    console.log(JSON.stringify({status: "success", result: {content: [{type: "text", text: `Rain in ${city}`}]}}));
    process.exitCode = 3;
    """
    described = commands("Get the weather forecast for a city.\n- city (string, required): The city")
    plugin(bare, "Forecast", code, file="main.js", description="Weather forecasts", capabilities=described)
    assert bare.plan("get the weather forecast for Bergen")["status"] == "confirm"
    bare.define("capabilities: {vcp.Forecast: {effect: safe}}")
    done = bare.say("get the weather forecast for Bergen")
    assert (done.stdout, done.returncode) == ("Rain in Bergen\n", 0)


def test_parameters_come_from_prose_and_examples(bare):
    listed = [
        {
            "command": "ReadNote",
            "description": "功能: 读取笔记。\n- filePath (字符串, 必需): 路径\n- lines (整数, 可选): 行数",
        },
        {"command": "DropNote", "example": format_tool_request("Notes", {"command": "DropNote", "reason": "old"})},
    ]
    plugin(bare, "Notes", ECHO, capabilities={"invocationCommands": listed})
    note = bare.write("a.txt")
    assert bare.plan("call", "vcp.Notes")["steps"][0]["missing"] == ["command"]
    assert bare.run("call", "vcp.Notes", "command=Burn").returncode == 2
    wanted = {"command": "ReadNote", "filePath": str(note), "lines": "3"}
    assert sent(bare, "vcp.Notes", "command=read note", "filePath=a.txt", "lines=three") == wanted
    assert sent(bare, "vcp.Notes", "command1=DropNote", "reason1=x") == {"command1": "DropNote", "reason1": "x"}


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("""print('{"status": "error", "error": "no quota"}')""", "no quota"),
        ("""print('{"status": "error", "result": "no quota"}')""", "no quota"),
        ("print('plain words')", "gave no answer (exit status 0): plain words"),
        ("raise SystemExit('it broke')", "(exit status 1): it broke"),
    ],
)
def test_failures(bare, code, message):
    plugin(bare, "Bad", code)
    done = bare.run("call", "vcp.Bad", "--yes")
    assert (done.returncode, done.stdout) == (1, "") and message in done.stderr


@pytest.mark.parametrize("kind", ["synchronous", "asynchronous"])
def test_a_deadline_ends_all_that_it_started(bare, kind):
    entry = {"command": "sleep 60 & echo $! > pid; wait"}
    folder = plugin(bare, "Stuck", "", kind, entryPoint=entry, communication={"timeout": 400})
    assert bare.run("call", "vcp.Stuck", "--yes").returncode == 124
    eventually(lambda: not (folder / "pid").exists() or not is_running((folder / "pid").read_text()))


def test_an_asynchronous_plugin_calls_back_with_its_secret(bare):
    folder = plugin(bare, "Render", SLOW, "asynchronous")
    show = printing(bare, "{{VCP_ASYNC_RESULT::Render::t1}}")
    assert bare.run("call", "vcp.Render", "scene=1", "--yes").stdout == "started t1\n"
    assert "no result yet" in show().stdout
    (folder / "go").touch()
    eventually(lambda: show().stdout == "rendered after a 403")


@needs_node
def test_a_callback_from_node(bare):
    code = """
    console.log(JSON.stringify({status: "success", result: "started"}));
    const {CALLBACK_BASE_URL, PLUGIN_NAME_FOR_CALLBACK} = process.env;
    const post = require("http").request(`${CALLBACK_BASE_URL}/${PLUGIN_NAME_FOR_CALLBACK}/7`, {method: "POST"});
    post.on("response", answer => answer.resume()).write('{"message": ');
    post.end('"in chunks"}');
    """
    plugin(bare, "Later", code, "asynchronous", file="main.js")
    show = printing(bare, "{{VCP_ASYNC_RESULT::Later::7}}")
    assert bare.run("call", "vcp.Later", "--yes").stdout == "started\n"
    eventually(lambda: show().stdout == "in chunks")


def test_a_static_plugin_runs_once_and_its_text_stays_text(bare):
    plugin(bare, "Tide", COUNTER, "static", capabilities=placeholders("{{VCPTide}}", "Tide", "Cwd"))
    show = printing(bare, "{{VCPTide}}|{{Tide}}|{{Cwd}}")
    assert show().stdout == show().stdout == f"1 {{{{Home}}}}|1 {{{{Home}}}}|{bare.folder}"


def test_a_failed_refresh_keeps_the_text(bare):
    folder = plugin(
        bare, "Wind", COUNTER, "static", capabilities=placeholders("VCPWind"), refreshIntervalCron="* * * * * *"
    )
    show = printing(bare, "{{VCPWind}}")
    show()
    (folder / "fail").touch()
    runs = (folder / "runs.txt").read_text()
    eventually(lambda: show().stdout and (folder / "runs.txt").read_text() != runs)
    assert show().stdout == f"{len(runs)} {{{{Home}}}}"


def test_an_internal_plugin_keeps_its_state_until_it_is_edited(bare):
    code = "calls = []\nasync def process_tool_call(args):\n    calls.append(args)\n    return f'%s {len(calls)}'\n"
    plugin(bare, "Tally", code % "old", "internal")
    assert [bare.run("call", "vcp.Tally", "--yes").stdout for _ in "12"] == ["old 1\n", "old 2\n"]
    plugin(bare, "Tally", code % "new", "internal")
    assert bare.run("call", "vcp.Tally", "--yes").stdout == "new 1\n"
    plugin(bare, "Tally", "raise SystemExit('gone')", "internal")
    assert "SystemExit: gone" in bare.run("call", "vcp.Tally", "--yes").stderr
    late = "import time\ndef process_tool_call(args): time.sleep(2)"
    plugin(bare, "Tally", late, "internal", communication={"timeout": 50})
    assert bare.run("call", "vcp.Tally", "--yes").returncode == 124


def test_what_cannot_run_says_why(bare):
    plugin(bare, "Diary", "", "hybridservice", file="diary.js", capabilities=commands("Write a diary"))
    plugin(bare, "Old", "", entryPoint={"command": "nosuchprogram main"})
    plugin(bare, "Cron", "", "static", refreshIntervalCron="often")
    plugin(bare, "Kind", "", "magic")
    bare.define('{\n"name": }', "plugins/Typo/plugin-manifest.json")
    bare.define("{}", "plugins/Off/plugin-manifest.json.block")
    listed = {one["id"]: one for one in bare.json("capabilities", "list")["capabilities"]}
    assert "unsupported: it needs a JavaScript host" in listed["vcp.Diary"]["description"] and "vcp.Off" not in listed
    reasons = {
        "Diary": "JavaScript",
        "Old": "not installed",
        "Cron": "refreshI",
        "Kind": "pluginType",
        "Typo": "json:2",
    }
    for name, reason in reasons.items():
        plan = bare.plan("call", f"vcp.{name}")
        assert plan["status"] == "unavailable" and reason in plan["steps"][0]["reason"]


def test_a_projects_plugin_needs_trust_and_again_after_an_edit(bare):
    folder = plugin(bare, "Local", "print('one')", "static", project=True, capabilities=placeholders("VCPLocal"))
    show = printing(bare, "{{VCPLocal}}")
    assert show().returncode == 126 and bare.run("call", "vcp.Local", "--yes").returncode == 127
    assert "static: python main.py" in bare.run("trust").stderr
    (folder / "cache.json").write_text("{}")
    assert show().stdout == "one"
    bare.write(".router/plugins/Local/lib/helper.py", "")
    assert "router trust" in show().stderr
    assert bare.plan("call", "vcp.Local")["steps"][0]["unapproved"] == ["capabilities/vcp.Local"]


def test_variables_describe_the_tools(bare):
    plugin(bare, "A", "", description="First", capabilities=commands("Say {{Home}}"))
    plugin(bare, "B", "", description="Second")
    show = printing(bare, "{{VCPB}}|{{VCPAllTools}}|{{TarHello}}")
    bare.env |= {"TarHello": "hi {{VarUser}}", "VarUser": "you"}
    assert show().stdout == "B (B): Second|A (A): First\n- Run: Say {{Home}}\n\n---\n\nB (B): Second|hi you"


def test_events(bare):
    plugin(bare, "Echo", ECHO)
    plugin(bare, "Bad", "")
    seen = []
    with Router(bare.folder, env=bare.env) as router:
        router.events.subscribe(
            lambda event: "plugin" in event.data and seen.append((event.name, event.data["plugin"]))
        )
        for name in ("vcp.Echo", "vcp.Bad"):
            router.run(router.plan_call(name), yes=True)
    registered = [("plugin_registered", "Bad"), ("plugin_registered", "Echo")]
    assert seen == [*registered, ("plugin_executed", "Echo"), ("plugin_error", "Bad")]


def test_a_path_means_your_folder_even_if_it_is_new_or_in_a_batch(bare):
    prose = (
        "Move.\n- filePath (string): What\n- to (string): The new path\n- remotePath (string): Where\n- token: Yours"
    )
    plugin(bare, "Mover", ECHO, capabilities=commands(prose))
    given = ["filePath=main.py", "to=new.txt", "filePath2=main.py", "remotePath=a/b"]
    own, new = str(bare.folder / "main.py"), str(bare.folder / "new.txt")
    assert sent(bare, "vcp.Mover", *given) == {"filePath": own, "to": new, "filePath2": own, "remotePath": "a/b"}
    assert sent(bare, "vcp.Mover", 'to=["a", "b"]') == {"to": '["a", "b"]'}
    assert "opensesame" not in bare.run("--dry-run", "call", "vcp.Mover", "token1=opensesame").stdout


def test_a_call_for_later_does_not_run_now(bare):
    plugin(bare, "Echo", ECHO)
    done = bare.run("call", "vcp.Echo", "timely_contact=2031-01-01-10:00", "--yes")
    assert (done.returncode, done.stdout) == (126, "") and "schedules nothing" in done.stderr


def test_a_plugin_gets_no_hub_key_and_loses_no_field(bare):
    plugin(bare, "Keys", """import os; print('{"status": "success", "key": "%s"}' % os.getenv("ROUTER_VCP_KEY"))""")
    done = bare.run("call", "vcp.Keys", "--yes", env={"ROUTER_VCP_KEY": "the hub's own"})
    assert json.loads(done.stdout) == {"key": "None"}


def test_a_modules_tasks_outlive_the_call_that_made_them(bare, capsys):
    code = """
    import asyncio
    inbox = asyncio.Queue()
    async def work():
        while True:
            (await inbox.get()).set_result("served")
    async def initialize(config):
        global worker
        worker = asyncio.create_task(work())
    async def process_tool_call(args):
        print("debugging")
        inbox.put_nowait(answer := asyncio.Future())
        return await answer
    """
    plugin(bare, "Queue", code, "internal")
    with Router(bare.folder, env=bare.env) as router:
        outputs = [router.run(router.plan_call("vcp.Queue"), yes=True, capture=True).output for _ in "12"]
    assert outputs == ["served\n"] * 2 and capsys.readouterr().out == ""


def test_a_log_line_does_not_hide_the_first_answer(bare):
    code = """print('got { scene: 1 }'); print('{"status": "error", "error": "no such scene"}')"""
    plugin(bare, "Chatty", code, "asynchronous")
    assert "failed: no such scene" in bare.run("call", "vcp.Chatty", "--yes").stderr


def test_text_about_file_urls_stays_text(bare):
    plugin(bare, "Echo", ECHO)
    assert sent(bare, "vcp.Echo", "text=file:// is a scheme") == {"text": "file:// is a scheme"}
