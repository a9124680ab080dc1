"""What rules say of a step, whatever its route."""

import json
import sys

import pytest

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
        assert result.exit_code == 126
        assert result.results[-1].error.message == "rule `unlocked` blocks `publish`: It is locked"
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


def test_a_missing_value_is_asked_for_before_a_rule_judges_it(bare):
    bare.define("""
        capabilities: {go: {examples: "go to {{place}}", effect: safe, scripts: "ls {{place}}", rules: known}}
        rules: {known: {check: "test {{place}} = home"}}
    """)
    statuses = [bare.plan("call", "go", *values)["status"] for values in ([], ["place=home"], ["place=away"])]
    assert statuses == ["incomplete", "ready", "blocked"]
