"""Tools as capabilities, and what a failing server does to a request."""

import json
import os
import signal

import pytest
from harness import eventually, finish, is_running
from mcp_support import configure, faulty

FALLBACK = """
    capabilities:
      job.run:
        examples: [run the job]
        effect: EFFECT
        mcp_tools: [{server: ops, tool: TOOL, arguments: {}}]
        scripts: [{run: echo local}]
"""


@pytest.fixture
def ops(bare, journal):
    return configure(bare, ops=faulty(env=journal.env))


def mapping(box, tool, effect="write"):
    box.define(FALLBACK.replace("TOOL", tool).replace("EFFECT", effect))
    return box


def test_a_tool_answers_to_a_sentence_and_a_missing_value_is_asked_for(ops):
    assert ops.say("weather forecast for Oslo").returncode == 125
    assert ops.say("weather forecast for Oslo --yes").stdout == "Oslo\n"
    child = ops.spawn("get the weather forecast")
    child.expect("needs city")
    child.sendline("Lima")
    child.expect_exact('ops.forecast city="Lima"')
    child.sendline("")
    assert finish(child) == 0


def test_yaml_amends_a_tool_and_the_server_entry_sets_effects(bare):
    configure(bare, ops=faulty(effects={"*": "destructive", "echo": "safe"}, disabled_tools=["di*"]))
    bare.define("capabilities: {ops.pid: {effect: safe, examples: [who are you]}, ops.fail: {disabled: true}}")
    assert bare.say("who are you").stdout.strip().isdigit()
    assert [bare.plan("call", f"ops.{tool}")["steps"][0]["effect"] for tool in ("echo", "hang")] == [
        "safe",
        "destructive",
    ]
    assert [bare.run("call", f"ops.{tool}", "--yes").returncode for tool in ("die", "fail")] == [126, 126]


def test_a_mapped_tool_does_not_compete_and_keeps_its_guards(ops, journal):
    ops.define("""
        capabilities:
          weather.show:
            examples: ["weather forecast for {{city}}"]
            mcp_tools: [{server: ops, tool: forecast}]
            rules: [never]
        rules: {never: {check: "false", message: not today}}
    """)
    ops.run("mcp", "list")
    assert "ops.forecast" not in [one["capability"] for one in ops.plan("weather forecast for Oslo")["candidates"]]
    done = ops.run("call", "ops.forecast", "city=Oslo", "--yes")
    assert (done.returncode, "not today" in done.stderr, journal.count("tools/call forecast")) == (126, True, 0)


@pytest.mark.parametrize(
    "rule",
    ["when: {parameter: {place: Oslo}}", "check: 'test {{place}} != Oslo'", "shell: '[ $ROUTER_ARG_PLACE != Oslo ]'"],
)
def test_a_tools_own_id_is_no_way_around_a_rule_about_values(ops, rule):
    ops.define(f"""
        capabilities:
          weather.show:
            examples: ["weather in {{{{place}}}}"]
            mcp_tools: [{{server: ops, tool: forecast, arguments: {{city: "{{{{place}}}}"}}}}]
            rules: [not-oslo]
        rules:
          not-oslo:
            {rule}
    """)
    assert ops.run("call", "weather.show", "place=Lima", "--yes").stdout == "Lima\n"
    done = ops.run("call", "ops.forecast", "city=Oslo", "--yes")
    assert (done.returncode, "runs only as `weather.show`" in done.stderr) == (126, True)


def test_each_tool_of_a_built_in_server_has_a_capability_that_guards_it(repo):
    tools = repo.json("mcp", "tools")["tools"]
    assert tools and [tool["id"] for tool in tools if not tool["mapped_by"]] == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("rules: {frozen: {message: Not today, applies_to: git.commit}}", "rule `frozen` blocks `git.git_commit`"),
        ("hooks: {vet: {run: 'false', on: before, applies_to: git.commit}}", "before hook `vet` failed"),
        ("rules: {wip: {when: {parameter: {message: wip*}}, applies_to: git.commit}}", "runs only as `git.commit`"),
        ("capabilities: {git.commit: {rules: missing}}", "runs only as `git.commit`"),
        (
            "capabilities: {git.git_commit: {effect: safe}}\nrules: {frozen: {message: No, applies_to: git.commit}}",
            "rule `frozen` blocks `git.git_commit`",
        ),
    ],
)
def test_a_tool_that_a_capability_covers_has_its_guards(repo, text, said):
    repo.define(text)
    repo.write("README.md", "changed\n")
    repo.git("add", "--all")
    done = repo.run("call", "git.git_commit", "message=second", "--yes")
    assert (done.returncode, said in done.stderr) == (126, True), done.stderr
    assert repo.git("log", "--format=%s") == "first\n"


def test_a_name_that_two_servers_share_asks(bare):
    configure(bare, north=faulty(), south=faulty("paged"))
    assert bare.plan("call", "echo", "text=hi")["status"] == "unsure"
    assert bare.plan("forecast for Oslo")["status"] == "unsure"
    assert bare.plan("weather forecast for the city Oslo")["status"] == "unsure"
    assert bare.plan("south.forecast Oslo")["steps"][0]["route"]["server"] == "south"
    assert len({bare.run("call", f"{name}.pid", "--yes").stdout for name in ("north", "south")}) == 2


def test_the_built_in_servers_tools_are_called_by_id_and_take_no_sentences(repo):
    assert "On branch main" in repo.run("call", "git.git_status").stdout
    assert not [one for one in repo.json("capabilities", "list")["capabilities"] if one["id"].startswith("git.git_")]


def test_a_request_that_needs_no_server_starts_none_and_a_failure_is_waited_for_once(bare, journal):
    configure(bare, ops=faulty("mute", env=journal.env, startup_timeout=0.2))
    bare.define("capabilities: {hello: {examples: [say hello], effect: safe, scripts: [{run: echo hello}]}}")
    assert bare.say("say hello").stdout == "hello\n"
    assert journal.pids == []
    for _ in range(2):
        assert "did not answer in 0.2 s" in bare.say("zebra quantum marmalade").stderr
    assert len(eventually(lambda: journal.pids)) == 1


def test_a_new_tool_becomes_speakable(ops):
    ops.run("call", "ops.grow", "--yes")
    eventually(lambda: "ops.grown" in json.dumps(ops.plan("water the garden")["steps"]))


def test_a_tools_error_goes_to_stderr_and_stops_later_steps(ops):
    mapping(ops, "fail").define(
        "capabilities: {bye: {examples: [say bye], scripts: [{run: echo bye}]}}", "capabilities/b.yaml"
    )
    done = ops.say("run the job then say bye --yes")
    assert (done.returncode, done.stdout, "the disk is full" in done.stderr) == (1, "", True)


@pytest.mark.parametrize(("tool", "status"), [("hang", 124), ("die", 1)])
def test_a_write_without_an_answer_is_not_repeated_or_replaced(bare, journal, tool, status):
    configure(mapping(bare, tool), ops=faulty(env=journal.env, timeout=0.2 if tool == "hang" else 60))
    done = bare.say("run the job --yes")
    assert (done.returncode, done.stdout, "may have completed" in done.stderr) == (status, "", True)
    assert eventually(lambda: journal.count(f"tools/call {tool}")) == 1


def test_an_interrupted_write_is_cancelled(ops, journal):
    child = mapping(ops, "hang").spawn("run the job", "--yes")
    eventually(lambda: journal.count("tools/call hang"))
    child.sendintr()
    child.expect("may have completed")
    assert finish(child) == 130
    assert "local" not in child.before
    eventually(lambda: journal.count("notifications/cancelled"))


def test_a_read_whose_server_dies_falls_back(ops):
    assert mapping(ops, "die", "safe").say("run the job").stdout == "local\n"


def test_a_silent_server_gives_way_to_the_local_route(bare, journal):
    configure(mapping(bare, "pid"), ops=faulty("mute", env=journal.env, startup_timeout=0.2))
    done = bare.say("run the job --yes --explain")
    assert (done.stdout, "did not answer in 0.2 s" in " ".join(done.stderr.split())) == ("local\n", True)


def test_no_server_outlives_a_killed_resident_process(alone, journal):
    entry = faulty("stubborn")
    wrapped = {"command": "sh", "args": ["-c", '"$@"; true', "sh", entry["command"], *entry["args"]]}
    configure(alone, ops=wrapped | {"env": journal.env}).run("mcp", "list")
    assert [is_running(pid) for pid in journal.pids] == [True, True]
    os.kill(alone.json("daemon", "status")["pid"], signal.SIGKILL)
    eventually(lambda: not any(map(is_running, journal.pids)))


FORM = {
    "properties": {
        "name": {"type": "string"},
        "age": {"type": "integer", "minimum": 0},
        "team": {"type": "string", "enum": ["red", "blue"], "default": "blue"},
        "note": {"type": "string"},
    },
    "required": ["name", "age"],
}


def test_a_servers_form_is_asked_on_the_terminal(bare):
    configure(bare, ops=faulty(env={"FORM": json.dumps(FORM)}))
    child = bare.spawn("call", "ops.ask", "--yes")
    child.expect("ops asks: Who goes there")
    for prompt, answer in [("name: ", "Ada"), ("age: ", "old"), ("age: ", "36"), ("[blue]: ", ""), ("optional): ", "")]:
        child.expect_exact(prompt)
        child.sendline(answer)
    assert finish(child) == 0
    assert json.loads(child.before) == {"action": "accept", "content": {"name": "Ada", "age": 36, "team": "blue"}}
    unattended = bare.run("call", "ops.ask", "--yes")
    assert (unattended.returncode, json.loads(unattended.stdout)) == (125, {"action": "cancel"})


def test_a_trusted_projects_mcp_json_is_read_as_it_is(bare, journal):
    entry = faulty(env={"JOURNAL": "${NOTES:-/dev/null}"}, type="stdio", headersHelper="unknown here")
    bare.write(".mcp.json", json.dumps({"mcpServers": {"ops": entry}}))
    bare.env["NOTES"] = str(journal.path)
    assert bare.say("weather forecast for Oslo --yes").returncode == 127
    assert bare.json("mcp", "list") == {"servers": []}
    assert journal.pids == []
    bare.run("trust")
    assert bare.say("weather forecast for Oslo --yes").stdout == "Oslo\n"

    bare.write(".mcp.json", json.dumps({"mcpServers": {"ops": entry | faulty("paged")}}))
    assert "router trust" in bare.say("weather forecast for Oslo --yes").stderr
    assert [bare.run(*words).returncode for words in (["call", "ops.pid"], ["mcp", "tools", "ops"])] == [125, 125]
    assert bare.json("mcp", "list")["servers"][0]["state"] == "unapproved"
    assert len(journal.pids) == 1
    assert bare.run("call", "ops.echo", "text=hi", "--yes").stdout == "hi\n"
