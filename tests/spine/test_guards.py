"""Rules, hooks, route order and trust."""

import json
import sys

import pytest
from harness import finish

from router import Status

TIME_SERVER = {"command": sys.executable, "args": ["-m", "mcp_server_time"]}


def call(library, name, **values):
    return library.execute_plan(library.plan_call(name, values), yes=True)


@pytest.mark.parametrize(
    ("rule", "status"),
    [
        ("{check: 'true'}", Status.READY),
        ("{check: 'false'}", Status.BLOCKED),
        ("{check: no-such-program}", Status.BLOCKED),
        ("{shell: sleep 30, timeout: 0.05}", Status.BLOCKED),
        ("{check: 'false', action: warn}", Status.READY),
        ("{check: 'false', action: confirm}", Status.CONFIRM),
        ("{check: 'false', when: {file: missing}}", Status.READY),
        ("{when: {parameter: {env: prod*}}, message: Not there}", Status.BLOCKED),
        ("{when: {parameter: {env: stag*}}, message: Not there}", Status.READY),
        ("{when: {program: sh, not: {command: 'false'}}, action: confirm}", Status.CONFIRM),
        ("Be kind", Status.READY),
    ],
)
def test_rules(local, library, rule, status):
    local.define(f"""
        rules: {{guard: {rule}}}
        capabilities: {{go: {{effect: safe, parameters: [env], rules: guard, scripts: ["echo {{{{env}}}}"]}}}}
    """)
    assert library.plan_call("go", {"env": "production"}).status == status


def test_a_rule_is_checked_again_just_before_its_step(local, library):
    local.define("""
        rules: {unlocked: {check: test ! -e lock, message: It is locked, applies_to: "pub*"}}
        capabilities:
          lock: {examples: [lock the door], scripts: [touch lock]}
          publish: {examples: [publish the site], scripts: [touch published]}
    """)
    early, both = library.plan("publish the site"), library.plan("lock the door then publish the site")
    assert early.status == both.status == Status.CONFIRM
    for plan in (both, early):
        result = library.execute_plan(plan, yes=True)
        assert result.exit_code == 126 and "It is locked" in result.results[-1].error.message
    assert not (local.folder / "published").exists()


def test_a_capability_with_only_rules_prints_them_and_with_only_hooks_fires_them(local, library):
    local.define("""
        rules: {style: Write short commits}
        hooks: {ring: touch rang}
        capabilities: {style: {rules: style}, bell: {hooks: {after: ring}}}
    """)
    assert library.plan_call("style").status == Status.READY
    assert call(library, "style").output == "Write short commits\n"
    assert library.plan_call("bell").to_dict()["steps"][0]["route"]["kind"] == "hook"
    assert call(library, "bell").success and (local.folder / "rang").exists()


HOOKED = """
hooks:
  first: {shell: echo first >>trail, applies_to: "*", on: before, order: -1}
  gate: {shell: echo gate >>trail; echo noise; test ! -e shut}
  tell: {shell: echo tell >>trail; cat >event.json}
  mop: {shell: echo mop >>trail; exit 9}
capabilities:
  go:
    parameters: {status: {type: integer, default: 0}}
    scripts: [{shell: echo go >>trail; echo result; exit $ROUTER_ARG_STATUS}]
    hooks: {before: gate, after: tell, on_error: mop}
"""


def test_hooks(bare):
    bare.define(HOOKED)

    def trail(*args):
        path = bare.write("trail")
        done = bare.run("call", "go", "--yes", *args)
        return done.returncode, done.stdout, path.read_text().split()

    assert trail("status=0") == (0, "result\n", ["first", "gate", "go", "tell"])
    event = json.loads((bare.folder / "event.json").read_text())
    assert (event["event"], event["capability"], event["parameters"]) == ("after", "go", {"status": 0})
    assert trail("status=3") == (3, "result\n", ["first", "gate", "go", "mop"])
    status, shown, fired = trail("--dry-run")
    assert (status, fired) == (0, []) and "before hook gate" in shown
    bare.write("shut")
    assert trail() == (126, "", ["first", "gate"])


def test_a_broken_hook_blocks_under_its_own_name(bare):
    bare.define(
        "capabilities: {greet: {description: Greet, scripts: echo hi, hooks: {before: vet}}}\nhooks: {vet: {rnu: x}}"
    )
    done = bare.run("call", "greet", "--yes")
    assert (done.returncode, done.stdout) == (126, "") and "hook `vet` blocks `greet`: it is broken" in done.stderr


def test_route_order_and_guards_around_a_tool(local, library):
    tool = {"server": "time", "tool": "get_current_time", "arguments": {"timezone": "UTC"}}
    capabilities = {
        "high": {"mcp_tools": [tool], "scripts": ["date"], "hooks": {"after": "ring"}},
        "low": {"mcp_tools": [tool], "scripts": ["date"], "priority": "low"},
        "last": {"mcp_tools": [tool], "scripts": ["no-such-program"], "priority": "low"},
        "narrow": {"mcp_tools": [tool], "scripts": ["date {{form}}"], "parameters": ["form"]},
        "deaf": {"mcp_tools": [tool], "parameters": ["form"]},
        "barred": {"mcp_tools": [tool], "rules": "never"},
    }
    guards = {"hooks": {"ring": "touch rang"}, "rules": {"never": {"check": "false"}}}
    local.define(json.dumps({"mcpServers": {"time": TIME_SERVER}, "capabilities": capabilities} | guards))
    assert [library.plan_call(name).steps[0].route.kind for name in ("high", "low", "last")] == ["mcp", "script", "mcp"]
    assert library.plan_call("narrow", {"form": "+%Y"}).steps[0].route.kind == "script"
    assert library.plan_call("deaf", {"form": "+%Y"}).status == Status.UNSURE
    assert library.plan_call("barred").status == Status.BLOCKED
    assert "UTC" in call(library, "high").output and (local.folder / "rang").exists()


def test_only_a_step_that_never_started_falls_back(bare):
    bare.write("stillborn", "#!/no/such/shell\n", executable=True)
    bare.write("plain", "echo first; exit 4\n", executable=True)
    bare.define("""
        capabilities:
          stillborn: {scripts: [./stillborn, echo second]}
          failed: {effect: safe, scripts: [./plain, echo second]}
    """)
    assert bare.say("call stillborn --yes").stdout == "second\n"
    failed = bare.say("call failed")
    assert (failed.returncode, failed.stdout) == (4, "first\n")


def test_the_four_stages(local, library):
    local.define("""
        capabilities:
          count:
            examples: ["count to {{limit}}", count upwards]
            parameters: {limit: integer}
            effect: safe
            scripts: ["seq {{limit}}"]
          note: {examples: [make a note], scripts: [touch note]}
    """)
    intent = library.parse_intent("count to 3 then make a note")
    assert (intent.primary_intent.capability, intent.parameters) == ("count", {"limit": 3})
    capabilities = library.map_capabilities(intent)
    assert [capability.id for capability in capabilities] == ["count", "note"]
    plan = library.orchestrate_execution(capabilities)
    assert library.execute_plan(plan).exit_code == 125 and not (local.folder / "note").exists()
    assert library.execute_plan(plan, yes=True).output == "1\n2\n3\n" and (local.folder / "note").exists()


PROJECT = "capabilities: {report: {examples: [show the report], effect: safe, scripts: [./report.sh]}}"


@pytest.fixture
def project(bare):
    bare.write(".router/capabilities/own.yaml", PROJECT)
    bare.write("report.sh", "#!/bin/sh\necho one\n", executable=True)
    return bare


def test_a_project_is_inert_until_trusted(project):
    done = project.say("show the report --yes")
    assert done.returncode == 127 and "router trust" in done.stderr
    assert "./report.sh" in project.run("trust").stderr
    project.write("deep/down/file")
    assert project.say("show the report", cwd=project.folder / "deep/down").stdout == "one\n"


def test_a_changed_script_is_shown_and_asks_once(project):
    project.run("trust")
    project.write(".router/capabilities/own.yaml", PROJECT.replace("[show", "[print it, show"))
    assert project.plan("show the report")["status"] == "ready"
    project.write("report.sh", "#!/bin/sh\necho two\n")
    assert project.say("show the report --yes").stdout == "two\n"
    assert project.say("show the report").returncode == 125
    child = project.spawn("show the report")
    child.expect("capabilities/report is changed.*report.sh.*Allow")
    child.sendline("y")
    assert finish(child) == 0
    assert project.say("show the report").stdout == "two\n"


@pytest.mark.parametrize(
    "addition",
    [
        "rules: {new: {check: touch ran, applies_to: '*'}}",
        "hooks: {new: {run: touch ran, applies_to: '*', on: before}}",
        "variables: {word: {run: touch ran}}",
        "mcpServers: {ops: {command: touch, args: [ran], cwd: .}}",
        "capabilities: {greet: {when: {command: touch ran}}}",
        "capabilities: {greet: {parameters: {who: {choices_from: touch ran}}}}",
    ],
)
def test_nothing_new_runs_before_it_is_approved(project, addition):
    project.define("""
        variables: {word: hello}
        capabilities:
          greet:
            examples: ["greet {{who}}"]
            effect: safe
            mcp_tools: [{server: ops, tool: greet}]
            scripts: ["echo {{word}} {{who}}"]
    """)
    project.run("trust")
    project.write(".router/capabilities/new.yaml", addition)
    assert project.say("greet everyone --explain").returncode == project.say("call greet who=all").returncode == 125
    assert not (project.folder / "ran").exists()


def test_a_project_cannot_loosen_the_users_rules_or_set_the_model(project):
    project.define("{rules: {never: {check: 'false'}}, capabilities: {go: {scripts: [ls], rules: [never]}}}")
    project.write(
        ".router/config.yaml",
        """
        model: {base_url: "http://127.0.0.1:1", name: theirs}
        rules: {never: {disabled: true}}
        capabilities: {go: {rules: []}}
        """,
    )
    project.run("trust")
    done = project.say("call go --yes")
    assert done.returncode == 126
    assert "can't set `model`" in done.stderr and "can't change your rule" in done.stderr
