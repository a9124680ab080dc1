"""What a project's command runs is what was approved, wherever it is asked for and whatever is unset."""

import json

import pytest
from harness import finish

from router.catalog.commands import Command
from router.catalog.programs import programs_in, rooted_arguments, rooted_line
from router.core.context import Context
from router.core.errors import RouterError
from router.core.templates import Variables
from router.core.watch import Watch
from router.planning.processes import process_for


def process(folder, command, **values):
    variables = Variables(Context(folder, {"PATH": "/usr/bin:/bin", "HOME": "/h", "EMPTY": ""}), values)
    return process_for(Command.model_validate(command), variables, None)


@pytest.mark.parametrize(
    "command",
    [
        "rm -r {{ENV_OUT}}/cache",
        "rm -r {{ENV_EMPTY}}/cache",
        "rm -r build/{{name}}",
        "git push origin :{{Branch}}",
        {"run": "git clean -f", "cwd": "{{ENV_OUT}}"},
        {"shell": 'rm -r "$DIR"', "env": {"DIR": "{{ENV_OUT}}/cache"}},
    ],
)
def test_a_gap_never_turns_a_value_into_another(tmp_path, command):
    with pytest.raises(RouterError, match="has no value here") as refusal:
        process(tmp_path, command, name="")
    assert refusal.value.exit_code == 126


def test_an_unset_variable_on_its_own_keeps_its_place_and_a_tilde_is_home(tmp_path):
    made = process(
        tmp_path, {"run": "echo {{ENV_OUT}} -x{{ENV_EMPTY}} ~/a '~/b' HEAD~ ~1", "env": {"A": "{{ENV_OUT}}"}}
    )
    assert made.argv[1:] == ["", "-x", "/h/a", "~/b", "HEAD~", "~1"] and "A" not in made.env


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ({"run": "sh go.sh", "cwd": "ops"}, "ops/go.sh"),
        ({"cwd": "{{ProjectRoot}}/ops", "run": ["sh", "go"]}, "ops/go"),
        ({"shell": "cd ops && sh go.sh"}, "ops/go.sh"),
        ({"shell": "sh -c 'python3 ops/go.py|cat'"}, "ops/go.py"),
        ("python3 -m ops.go", "ops/go.py"),
        ("sh 'my ops/go.sh'", "my ops/go.sh"),
        ("bash go", "go"),
    ],
)
def test_a_fingerprint_finds_the_script_however_it_is_named(local, script, name):
    path = local.write(name)
    local.write("ops/data.csv")
    assert programs_in({"scripts": [script, "cat ops/data.csv"]}, local.folder, Watch()) == {path}


def test_only_what_is_run_is_found_from_the_root(local):
    root, script = local.folder, str(local.write("ops/go.py"))
    assert rooted_arguments(["uv", "run", "python", "-u", "ops/go.py", "ops/go.py"], root)[-2:] == [script, "ops/go.py"]
    for untouched in ("rm ops/go.py", "python -m black ops/go.py", "cd a; python ops/go.py", "echo '; ops/go.py '"):
        assert rooted_line(untouched, root) == untouched
        assert rooted_arguments(untouched.split(), root) == untouched.split()
    assert rooted_line("./ops/go.py|python3 ops/go.py ops/go.py", root) == f"{script}|python3 {script} ops/go.py"


def test_a_folder_below_runs_the_approved_script_and_always_lapses_with_it(bare):
    bare.write(".router/config.yaml", json.dumps({"capabilities": {"go": {"scripts": "sh ops/go.sh"}}}))
    bare.write("ops/go.sh", "echo approved")
    bare.write("Makefile", "seed:\n\t@true\n")
    below = bare.write("below/ops/go.sh", "echo other").parents[1]
    bare.run("trust")
    assert bare.run("call", "go", "--yes", cwd=below).stdout == "approved\n"
    for name, file in (("go", "ops/go.sh"), ("make.seed", "Makefile")):
        child = bare.spawn("call", name)
        child.expect_exact("always]")
        child.sendline("a")
        assert finish(child) == 0 and bare.plan("call", name)["status"] == "ready"
        bare.write(file, "seed:\n\t@echo changed\n")
        assert bare.plan("call", name)["status"] == "confirm"


def test_every_script_of_a_skill_is_fingerprinted(bare):
    bare.write(".router/skills/big/SKILL.md", "---\nentry: scripts/0.sh\neffect: safe\n---\nGo")
    for name in (*(f"scripts/{number}.sh" for number in range(60)), "scripts/lib/deep", "helper.py"):
        bare.write(f".router/skills/big/{name}", "true")
    for name in ("scripts/9.sh", "scripts/lib/deep", "helper.py"):
        bare.run("trust")
        bare.write(".router/skills/big/scripts/__pycache__/a.pyc", name)
        assert bare.plan("call", "skill.big")["status"] == "ready"
        bare.write(f".router/skills/big/{name}", "changed")
        assert bare.plan("call", "skill.big")["status"] == "confirm"


def test_a_project_cannot_turn_off_the_users_hook(bare):
    bare.define("{hooks: {gate: {run: 'false', on: before, applies_to: go}}, capabilities: {go: {scripts: 'true'}}}")
    bare.run("trust")
    bare.write(".router/config.yaml", "hooks: {gate: {disabled: true}}")
    done = bare.run("call", "go", "--yes")
    assert done.returncode == 126
    assert bare.errors(done) == [
        "warning: .router/config.yaml:1: a project can't change your hook `gate`",
        "hint: give this one another id",
        "this is said once, and `router capabilities check` says it again",
        "→ go: true",
        "error: before hook `gate` failed: exit status 1",
    ]


def test_a_preview_stands_under_its_own_step(bare):
    bare.define("""
        capabilities:
          wash: {examples: wash the dishes, scripts: "true", preview: expr 40 + 2}
          dry: {examples: dry the towels, scripts: "true"}
    """)
    child = bare.spawn("wash the dishes then dry the towels")
    for text in ("1. wash", "42", "2. dry", "Run it?"):
        child.expect_exact(text)
    child.sendline("n")
    assert finish(child) == 125


PROJECT = "capabilities: {report: {examples: [show the report], effect: safe, scripts: [./report.sh]}}"


@pytest.fixture
def project(bare):
    bare.write(".router/capabilities/own.yaml", PROJECT)
    bare.write("report.sh", "#!/bin/sh\necho one\n", executable=True)
    return bare


def test_a_project_is_inert_until_trusted(project):
    done = project.say("show the report --yes")
    assert done.returncode == 127
    assert project.errors(done) == [
        f"{project.folder} has definitions that are off until `router trust`",
        "error: nothing matches that",
        "hint: `router capabilities list` shows what can be asked",
    ]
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
    assert project.errors(done) == [
        "warning: .router/config.yaml:1: a project can't set `model`",
        "hint: set it in your own config.yaml",
        "warning: .router/config.yaml:2: a project can't change your rule `never`",
        "hint: give this one another id",
        "this is said once, and `router capabilities check` says it again",
        "error: rule `never` blocks `go`: `false` fails",
    ]


@pytest.mark.parametrize(
    ("script", "name"),
    [
        *((f"python3 {options}", "m.py") for options in ("-um m", "-Bm m", "-mm", "-Bumm")),
        *((f"make {options} s", "s/Makefile") for options in ("-sC s", "-Cs", "-sCs")),
        ("make -sCs -sfrules s", "s/rules"),
    ],
)
def test_a_fingerprint_reads_options_that_are_run_together(bare, script, name):
    bare.write(".router/config.yaml", json.dumps({"capabilities": {"go": {"effect": "safe", "scripts": [script]}}}))
    bare.write(name, "# approved\n")
    bare.run("trust")
    assert bare.plan("call", "go")["status"] == "ready"
    bare.write(name, "# changed\n")
    assert bare.plan("call", "go")["status"] == "confirm"
