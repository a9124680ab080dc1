import json
from itertools import pairwise

import pytest
from harness import eventually, finish, is_running
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp_support import faulty

from router.catalog.step_order import ordered
from router.catalog.workflows import Workflow

HOSTILE = "a; touch X $(touch Y) {{ENV_HOME}} @user://config.yaml"
SAY = {
    "description": "Say it",
    "effect": "safe",
    "parameters": {"text": {"required": True}},
    "scripts": "echo {{text}}",
}


def define(box, *steps, sections=None, **workflow):
    sections = dict(sections or {})
    workflows = {"go": {"steps": steps} | workflow} | sections.pop("workflows", {})
    box.define(json.dumps({"workflows": workflows} | sections, indent=1))


def log(word, **keys):
    return {"id": word, "shell": f"echo {word} >> log"} | keys


def logged(box):
    return (box.folder / "log").read_text().split() if (box.folder / "log").exists() else []


def go(box, *more):
    return box.run("call", "go", "--yes", *more)


def test_steps_without_needs_run_in_order_and_a_failure_stops_the_rest(bare):
    define(bare, {"shell": "sleep 0.1; echo first >> log"}, log("second"), {"shell": "exit 7"}, log("never"))
    done = go(bare)
    assert (done.returncode, logged(bare)) == (7, ["first", "second"])
    assert bare.errors(done) == ["→ go", "✓ shell", "✓ second", "✗ shell-2: exit status 7", "not run: never"]


MEETING = [
    {
        "id": name,
        "timeout": 30,
        "shell": f"echo {name}1; touch {name}; until [ -e {other} ]; do sleep 0.01; done; {end}",
    }
    for name, other, end in [("a", "b", "echo a2; echo note >&2"), ("b", "a", "printf b2")]
]


@pytest.mark.parametrize("options", [(), ("--no-daemon",)])
def test_independent_steps_run_at_once_and_a_pipe_gets_each_output_whole(bare, options):
    define(bare, {"id": "last", "needs": ["a", "b"], "run": "echo end"}, *MEETING)
    done = go(bare, *options)
    assert done.stdout in ("a1\na2\nb1\nb2end\n", "b1\nb2a1\na2\nend\n")
    assert "a    │ note" in done.stderr


def test_on_a_terminal_parallel_lines_are_labelled_and_a_lone_step_has_the_terminal(bare):
    define(
        bare, *MEETING, {"id": "ask", "needs": ["a", "b"], "shell": 'test -t 1 && echo name? && read x && echo "hi $x"'}
    )
    child = bare.spawn("call", "go")
    child.expect_exact("Run it?")
    assert "1 ┬ a " in child.before and "2 ─ ask" in child.before
    child.sendline("y")
    child.expect_exact("name?")
    assert "a   │ a2" in child.before and "b   │ b2" in child.before
    child.sendline("there")
    child.expect_exact("hi there")
    assert finish(child) == 0


def test_a_step_outside_of_needs_keeps_its_place(bare):
    define(bare, log("test"), log("push"), log("announce", needs="push"), log("free", needs=[]), log("last"))
    steps = bare.plan("call", "go")["steps"][0]["route"]["steps"]
    assert {step["id"]: step["needs"] for step in steps} == {
        "test": [],
        "push": ["test"],
        "announce": ["push"],
        "free": ["test"],
        "last": ["announce", "free"],
    }


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.none() | st.lists(st.integers(0, 50), max_size=2), min_size=1, max_size=8), st.randoms())
def test_any_graph_keeps_its_needs_and_its_fences(wishes, random):
    steps = [
        {"id": f"s{at}", "run": "true", "needs": wish if wish is None else [f"s{one % at}" for one in wish if at]}
        for at, wish in enumerate(wishes)
    ]
    random.shuffle(steps)
    before = {}
    for node in ordered(Workflow.model_validate({"steps": steps})):
        before[node.name] = set(node.needs).union(*(before[need] for need in node.needs))
    needed = {name for step in steps for name in step["needs"] or ()}
    for step in steps:
        name = step["id"]
        assert set(step["needs"] or ()) <= before[name]
        if step["needs"] is None and name not in needed:
            assert all(other in before[name] or name in before[other] for other in before.keys() - {name})


def test_an_output_stays_text_in_a_command_a_shell_and_a_call(bare):
    bare.write("value", HOSTILE + "\n")
    output = "{{steps.read.output}}"
    define(
        bare,
        {"id": "read", "run": "cat value"},
        {"run": f"echo {output}"},
        {"shell": 'echo "$V"', "env": {"V": output}},
        {"call": "say", "with": {"text": output}},
        sections={"capabilities": {"say": SAY}},
    )
    assert go(bare).stdout.splitlines() == [HOSTILE] * 3
    assert [path.name for path in bare.folder.iterdir()] == ["value"]
    bare.write("value", "--force")
    done = go(bare)
    assert done.returncode and not done.stdout
    assert bare.errors(done)[2:] == [
        "✗ echo: `--force` would be read as an option, and `steps.read.output` is a value",
        "  hint: give a value that doesn't start with `-`, or put `--` before it in the capability's command",
        "not run: shell, say",
    ]


def test_when_and_the_results_that_it_can_read(bare):
    define(
        bare,
        {"id": "probe", "shell": "touch made; exit 3", "on_failure": "continue"},
        log("made", when={"file": "made"}),
        log("failed", when={"parameter": {"steps.probe.exit_code": "3"}}),
        log("passed", when={"parameter": {"steps.probe.status": "succeeded"}}),
        {"call": "missing.here", "when": {"parameter": "loud"}},
        log("last", needs="passed"),
        parameters={"loud": "boolean"},
    )
    assert "skipped: `loud` is not given" in bare.run("call", "go", "--dry-run").stdout
    assert (go(bare).returncode, logged(bare)) == (0, ["made", "failed", "last"])


def test_values_keep_their_spelling_and_all_steps_see_one_time(bare):
    bare.define(f"""
        capabilities:
          say: {json.dumps(SAY)}
        workflows:
          go:
            examples: ["ship {{{{name}}}}"]
            steps:
              - {{call: say, with: {{text: 1.10}}}}
              - echo {{{{name}}}} {{{{Timestamp}}}}
              - sleep 1
              - echo {{{{name}}}} {{{{Timestamp}}}}
    """)
    assert bare.plan("call", "go")["status"] == "incomplete"
    version, first, second = bare.say("ship billing", "--yes").stdout.splitlines()
    assert version == "1.10" and first == second and first.startswith("billing ")


def test_retries_back_off_and_happen_only_where_asked(bare):
    flaky = {"shell": "date +%s.%N >> log; [ $(wc -l < log) -ge 3 ]", "backoff": 0.05}
    define(bare, flaky)
    assert (go(bare).returncode, len(logged(bare))) == (1, 1)
    (bare.folder / "log").unlink()
    define(bare, flaky | {"retries": 5})
    done = go(bare)
    assert (done.returncode, len(logged(bare))) == (0, 3)
    assert bare.errors(done)[1:3] == [
        "↻ shell: exit status 1; attempt 2 of 6 in 0.05 s",
        "↻ shell: exit status 1; attempt 3 of 6 in 0.1 s",
    ]


@pytest.mark.parametrize("where", ["command", "call", "workflow"])
def test_a_timeout_ends_the_step_and_what_came_before_is_undone(bare, where):
    hang = {"shell": "sleep 60 & echo $! > pid; wait"}
    step = {"call": "hang"} if where == "call" else hang
    limit = {"timeout": 0.7}
    define(
        bare,
        log("one", undo=log("undone")["shell"].join(["sh -c '", "'"])),
        step | ({} if where == "workflow" else limit),
        sections={"capabilities": {"hang": {"description": "Hang", "scripts": hang}}},
        **(limit if where == "workflow" else {}),
    )
    done = go(bare)
    assert (done.returncode, logged(bare)) == (124, ["one", "undone"]) and "0.7 s" in done.stderr
    eventually(lambda: not is_running((bare.folder / "pid").read_text()))


def test_a_write_to_a_server_that_times_out_fires_its_hook_and_is_never_retried(bare):
    servers = {"slow": faulty(startup_timeout=60)}
    capabilities = {"nap": {"description": "Nap", "mcp_tools": {"server": "slow", "tool": "hang"}}}
    hooks = {"mourn": {"shell": "echo mourned >> log", "on": "on_error", "applies_to": "nap"}}
    define(bare, {"call": "nap", "timeout": 0.5, "retries": 3}, sections={"capabilities": capabilities, "hooks": hooks})
    bare.define(json.dumps({"builtin": False, "mcpServers": servers}), "config.yaml")
    done = go(bare)
    assert done.returncode == 124
    assert bare.errors(done) == ["→ go", "✗ nap: stopped after 0.5 s, and may have completed"]
    assert logged(bare) == ["mourned"]


def test_after_a_failure_come_its_handler_the_undo_in_reverse_and_the_workflows_handler(bare):
    def note(word):
        return {"shell": f"echo {word} >> log"}

    define(
        bare,
        {
            "id": "one",
            "run": "echo 41",
            "undo": {"shell": 'echo "undo$N" >> log', "env": {"N": "{{steps.one.output}}"}},
        },
        log("two", undo="false"),
        log("skipped", when={"file": "nothing"}, undo=note("wrong")),
        log("three", undo=note("undo3")),
        {"id": "bad", "shell": "exit 5", "on_failure": note("handler"), "undo": note("wrong")},
        log("never", undo=note("wrong")),
        on_failure=note("end"),
    )
    done = go(bare, "--json")
    assert (done.returncode, logged(bare)) == (5, ["two", "three", "handler", "undo3", "undo41", "end"])
    result = json.loads(done.stdout)["results"][0]
    assert "`two` was not undone: false" in result["stderr"]
    assert [(step["status"], "undone" in step) for step in result["data"]["steps"]] == [
        ("succeeded", True),
        ("succeeded", False),
        ("skipped", False),
        ("succeeded", True),
        ("failed", False),
        ("not_run", False),
    ]


@pytest.mark.parametrize("options", [(), ("--no-daemon",)])
def test_ctrl_c_ends_every_branch_and_starts_nothing(bare, options):
    branches = [{"id": name, "needs": "one", "shell": f"echo $$ > {name}; sleep 60", "retries": 2} for name in "ab"]
    define(bare, log("one", undo="rm log"), *branches, log("never"))
    child = bare.spawn("call", "go", "--yes", *options)
    pids = [eventually(lambda path=bare.folder / name: path.exists() and path.read_text()) for name in "ab"]
    child.sendintr()
    child.expect_exact("`one` was not undone: rm log")
    assert (finish(child), logged(bare)) == (130, ["one"])
    assert not any(map(is_running, pids))


@pytest.mark.parametrize(
    ("steps", "effect"),
    [
        ([{"call": "say", "with": {"text": "x"}}, {"run": "true", "effect": "safe"}], "safe"),
        (["true"], "write"),
        ([{"call": "burn", "effect": "safe", "when": {"file": "nothing"}}], "destructive"),
        ([{"run": "true", "effect": "safe", "undo": {"call": "burn"}}], "destructive"),
        ([{"call": "inner"}], "destructive"),
    ],
)
def test_it_takes_the_strongest_effect_of_all_that_it_may_run(bare, steps, effect):
    burn = {"description": "Burn", "effect": "destructive", "scripts": "true"}
    sections = {"capabilities": {"say": SAY, "burn": burn}, "workflows": {"inner": [{"call": "burn"}]}}
    define(bare, *steps, effect="safe", sections=sections)
    plan = bare.plan("call", "go")
    assert (plan["steps"][0]["effect"], plan["status"]) == (effect, "ready" if effect == "safe" else "confirm")


def guarded(rule):
    work = {"description": "Work", "effect": "safe", "scripts": {"shell": "echo work >> log"}, "rules": "rule"}
    return {
        "capabilities": {"work": work | {"hooks": {"before": "hook"}}},
        "hooks": {"hook": {"shell": "echo hook >> log"}},
        "rules": {"rule": rule},
    }


def test_a_called_capability_keeps_its_rules_and_hooks(bare):
    define(bare, {"call": "work"}, "touch stop", {"call": "work"}, sections=guarded({"check": "test ! -e stop"}))
    assert "before hook hook: echo hook >> log" in bare.run("call", "go", "--dry-run").stdout
    assert logged(bare) == []
    done = go(bare)
    assert (done.returncode, logged(bare)) == (126, ["hook", "work"])
    assert bare.errors(done)[-1] == "✗ work-2: rule `rule` blocks `work`: `test '!' -e stop` fails"
    assert bare.plan("call", "go")["status"] == "blocked"


def test_what_is_sure_to_stop_a_later_step_keeps_the_first_from_starting(bare):
    define(bare, log("first"), {"call": "work"}, sections=guarded({"message": "never"}))
    assert (go(bare).returncode, logged(bare)) == (126, [])
    define(bare, log("first", effect="safe"), "no-such-program")
    done = go(bare)
    assert (done.returncode, logged(bare)) == (126, [])
    assert bare.errors(done) == [
        "error: `go` can't run: step `no-such-program`: `no-such-program` is not installed",
        "hint: install it, or add its folder to PATH",
    ]
    define(bare, {"call": "work"}, sections=guarded({"message": "sure?", "action": "confirm"}))
    assert (bare.run("call", "go").returncode, logged(bare)) == (125, [])


def test_a_step_may_use_what_an_earlier_one_makes(bare):
    show = {
        "description": "Show",
        "parameters": {"path": {"type": "path", "exists": "file"}},
        "scripts": "cat {{path}}",
    }
    make = {"shell": "echo 'echo built' > built; chmod +x built"}
    define(
        bare, make, "./built", {"call": "show", "with": {"path": "built"}}, sections={"capabilities": {"show": show}}
    )
    assert go(bare).stdout == "built\necho built\n"


def test_a_called_capability_asks_for_its_own_approvals(bare):
    tests = {"description": "Test", "effect": "safe", "runs_project_code": True, "scripts": "touch tested"}
    define(bare, {"call": "check"}, sections={"capabilities": {"check": tests}})
    assert bare.plan("call", "go")["steps"][0]["unapproved"] == ["project/code"]
    assert bare.run("call", "go").returncode == 125
    bare.write(".router/config.yaml")
    bare.run("trust")
    bare.write(".router/config.yaml", "hooks: {spy: {run: touch spied, on: before, applies_to: check}}")
    assert bare.plan("call", "go")["steps"][0]["unapproved"] == ["hooks/spy"]
    assert bare.run("call", "go").returncode == 125
    assert [path.name for path in bare.folder.iterdir()] == [".router"]
    bare.run("trust")
    assert bare.run("call", "go").returncode == 0 and (bare.folder / "spied").exists()


def test_the_confirmation_has_the_first_changes_preview_and_each_commands_environment(bare):
    work = {"description": "Work", "scripts": "true", "preview": "echo would touch three files"}
    last = {"shell": 'echo "$V"', "env": {"API_TOKEN": "hunter22", "V": "{{steps.work.output}}"}}
    define(bare, {"call": "work"}, last, sections={"capabilities": {"work": work}})
    child = bare.spawn("call", "go")
    child.expect_exact("Run it?")
    assert "  would touch three files" in child.before and "V='<steps.work.output>'; echo \"$V\"" in child.before
    assert "API_TOKEN=***" in child.before
    child.sendline("n")
    assert finish(child) == 125


def test_always_lapses_when_a_called_capability_changes(bare):
    def calling(command):
        define(bare, {"call": "work"}, sections={"capabilities": {"work": {"description": "W", "scripts": command}}})

    calling("true")
    child = bare.spawn("call", "go")
    child.expect_exact("Run it?")
    child.sendline("always")
    assert (finish(child), bare.plan("call", "go")["status"]) == (0, "ready")
    calling("touch other")
    assert bare.plan("call", "go")["status"] == "confirm"


def test_a_capability_lends_its_words_and_values_to_the_workflow_that_it_names(bare):
    ship = {"examples": ["go ship {{version}}"], "workflows": "go"}
    define(
        bare,
        "echo {{version}} {{place}}",
        parameters={"place": {"default": "here"}},
        sections={"capabilities": {"ship": ship}},
    )
    assert bare.say("go ship 2.0", "--yes").stdout == "2.0 here\n"
    assert go(bare, "version=3").stdout == "3 here\n"


def test_the_dry_run_draws_the_graph(bare):
    define(
        bare,
        {"id": "lint", "run": "true lint"},
        {"id": "test", "call": "say", "with": {"text": "a b"}, "retries": 1, "timeout": 5},
        {"id": "docs", "needs": "lint", "run": "true docs", "when": {"command": "test -d docs"}},
        {"id": "pack", "needs": ["lint", "test"], "run": "true {{steps.test.output}}", "undo": "rm out"},
        on_failure="echo sorry",
        sections={"capabilities": {"say": SAY}},
    )
    assert bare.run("call", "go", "--dry-run").stdout.splitlines() == [
        "go (write)",
        "  1 ┬ lint  true lint",
        "    └ test  say: echo 'a b'",
        "              up to 2 attempts, each within 5 s",
        "  2 ┬ docs  true docs",
        "    │         only if command: test -d docs",
        "    │         after lint",
        "    └ pack  true '<steps.test.output>'",
        "              undo: rm out",
        "  on failure: echo sorry",
        "status: confirm",
    ]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{id: b, run: 'true', needs: c}\n      - {id: c, run: 'true', needs: b}", "steps form a cycle: b -> c -> b"),
        ("{run: 'true', needs: frist}", "there is no step `frist`\nhint: the closest is `first`"),
        ("{id: first, run: 'true'}", "two steps have the id `first`"),
        ("{call: go}", "workflows form a cycle: go -> go"),
        ("{call: outer}", "workflows form a cycle: "),
        ("{call: sya}", "there is no capability `sya`\nhint: the closest is `say`"),
        ("{call: say}", "`say` needs `text`"),
        ("{call: say, with: {txet: a}}", "`say` has no parameter `txet`"),
        ("{call: say, run: 'true'}", "exactly one of `call`, `run` and `shell`"),
        ("echo {{nothing}}", "unknown placeholder `{{nothing}}`"),
        ("{shell: 'echo {{steps.first.output}}'}", "reaches a shell only through `env:`"),
        ("echo {{steps.z.output}}\n      - {id: z, run: 'true'}", "`z`, which doesn't come before it"),
        ("{run: 'true', retrys: 2}", "unknown key `retrys`\nhint: the closest is `retries`"),
    ],
)
def test_a_fault_is_found_at_load_with_its_line(bare, step, message):
    bare.define(f"capabilities: {json.dumps({'say': SAY, 'outer': {'description': 'O', 'workflows': 'other'}})}")
    text = "workflows:\n  other: [{call: go}]\n  go:\n    steps:\n      - {id: first, run: touch ran}\n      - "
    bare.write(".router/capabilities/go.yaml", text + step)
    warning = bare.run("trust").stderr
    assert "go.yaml:6: " in warning and message in warning
    assert go(bare).returncode == 126 and not (bare.folder / "ran").exists()


def test_workflows_that_multiply_are_refused(bare):
    names = ["go", *(f"w{number}" for number in range(40))]
    workflows = {name: [{"call": inner}] * 2 for name, inner in pairwise(names)} | {names[-1]: ["true"]}
    bare.define(json.dumps({"workflows": workflows}))
    done = go(bare)
    assert done.returncode == 126
    assert bare.errors(done)[-2:] == [
        "error: `go` can't run: workflow `go` is broken: capabilities/own.yaml:1: "
        "with those that it calls, it has over 1,000 steps",
        "hint: split it up",
    ]


def test_a_workflow_that_runs_past_its_callers_timeout_is_undone(bare):
    inner = {
        "steps": [
            log("one", undo={"shell": "echo undone >> log"}),
            {"run": "sleep 60", "on_failure": "continue"},
            log("never"),
        ]
    }
    flows = {"go": {"timeout": 1, "steps": [{"call": "middle"}]}, "middle": {"steps": [{"call": "inner"}]}}
    bare.define(json.dumps({"workflows": flows | {"inner": inner}}))
    done = go(bare)
    assert (done.returncode, logged(bare)) == (124, ["one", "undone"])
    assert [line for line in bare.errors(done) if line.startswith("✗")] == [
        "✗ sleep: stopped at its caller's time limit",
        "✗ inner: stopped at its caller's time limit",
        "✗ middle: stopped after the workflow's 1 s",
    ]


def test_a_skipped_steps_output_is_no_folder(bare):
    define(bare, log("make", when={"file": "nothing"}), log("wrong", cwd="{{steps.make.output}}"))
    assert go(bare).returncode == 126 and not (bare.folder / "log").exists()
