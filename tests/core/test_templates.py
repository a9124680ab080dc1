"""Values stay text, and secrets stay out of sight."""

import json

import pytest
from harness import finish
from hypothesis import given, settings
from hypothesis import strategies as st

from router import RouterError, Status
from router.core.context import Context
from router.core.secrets import Secrets
from router.core.templates import Variables

HOSTILE = "a; touch X $(touch Y) {{ENV_HOME}}"
ECHOES = """
capabilities:
  words:
    effect: safe
    parameters: {text: string, files: "list[path]", loud: {type: boolean, flag: --loud}}
    scripts: ["printf '[%s]' {{text}} --file={{files}} {{files}} {{loud}}"]
  piped:
    effect: safe
    parameters: {text: string}
    scripts: [{shell: 'printf %s "$ROUTER_ARG_TEXT" | cat'}]
  sign-in:
    parameters: {password: {secret: true}, site: url}
    scripts: ["echo {{password}} {{site}} {{ENV_OPS_TOKEN}}"]
"""


def output(library, capability, **values):
    return library.execute_plan(library.plan_call(capability, values), yes=True).output


def test_a_commit_message_is_committed_exactly(repo):
    repo.write("a.txt")
    repo.git("add", "a.txt")
    assert repo.run("commit", "with", "message", HOSTILE, "--yes").returncode == 0
    assert repo.git("log", "-1", "--format=%B").strip() == HOSTILE
    assert repo.git("status", "--porcelain") == ""


def test_arguments(local, library):
    local.define(ECHOES)
    assert output(library, "words", text=HOSTILE, loud=False) == f"[{HOSTILE}]"
    assert output(library, "piped", text=HOSTILE) == HOSTILE
    assert output(library, "words", files=["a b", "-rf"], loud=True) == "[--file=a b][--file=./-rf][a b][./-rf][--loud]"


def test_a_value_never_becomes_an_option(local, library):
    local.define(ECHOES)
    plan = library.plan_call("words", {"text": "--force"})
    assert plan.status == Status.UNAVAILABLE and "would be read as an option" in plan.steps[0].obstacle.message


def test_a_branch_or_a_file_named_like_an_option_stays_a_name(repo):
    repo.git("update-ref", "refs/heads/--force", "HEAD")
    repo.write("README.md", "edited\n")
    repo.run("call", "git.switch", "branch=--force", "--yes")
    assert repo.git("diff", "--name-only") == "README.md\n"
    repo.write("-rf")
    assert repo.run("call", "git.stage", "paths=-rf", "--yes").returncode == 0
    assert repo.git("diff", "--staged", "--name-only") == "-rf\n"


def test_escape_sequences_in_a_description_or_a_files_name_are_spelt_out(bare):
    bare.write("\x1b[2Jodd")
    twin = {"description": "Tidy \x1b[2Jup", "examples": "tidy up", "preview": {"shell": "printf %s *"}}
    bare.define(json.dumps({"capabilities": {name: twin | {"scripts": "true"} for name in ("one", "two")}}))
    child = bare.spawn("tidy up")
    child.expect("Which one")
    assert "Tidy \\x1b[2Jup" in child.before and "\x1b" not in child.before
    child.sendline("1")
    child.expect("Run it")
    assert "\\x1b[2Jodd" in child.before and "\x1b" not in child.before
    child.sendline("n")
    assert finish(child) == 125


def test_escape_sequences_cannot_redraw_a_confirmation(bare):
    bare.define(ECHOES.replace("effect: safe", "preview: 'echo {{text}}'"))
    child = bare.spawn("call", "words", "text=\x1b[2Jx\ry\u202e")
    child.expect("Run it")
    assert "\\x1b[2Jx\\ry\\u202e" in child.before and "\x1b" not in child.before
    child.sendline("n")
    assert finish(child) == 125


def test_secrets_reach_the_step_and_nothing_else(bare):
    bare.define(ECHOES)
    call = ("call", "sign-in", "password=pw-one", "site=https://me:pw-two@example.com/?api_key=pw-three&page=2")
    bare.env["OPS_TOKEN"] = "pw-four"
    for options in (["--dry-run", "--explain"], ["--dry-run", "--json"], []):
        done = bare.run(*call, *options)
        assert "page=2" in done.stdout + done.stderr and "pw-" not in done.stdout + done.stderr
    assert bare.run(*call, "--yes").stdout.count("pw-") == 4
    assert not [path for path in bare.home.glob("state/**/*") if path.is_file() and b"pw-" in path.read_bytes()]


def test_variables_nest_and_come_from_commands_and_python(local, library):
    local.define("""
        variables:
          region: eu
          target: "{{region}}/{{Team}}"
          typed: {shell: "printf '{%s}' '{region}'"}
        capabilities:
          show: {effect: safe, scripts: ["echo {{target}} {{typed}} {{ENV_TERM}} {{Cwd}}"]}
    """)
    library.add_variables({"Team": lambda: "ops"})
    assert output(library, "show") == f"eu/ops {{{{region}}}} xterm {local.folder}\n"


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"v0": "{{v1}}", "v1": "{{v0}}"}, "v0 -> v1 -> v0"),
        ({"v0": {"run": "echo {{v0}}"}}, "cycle"),
        ({f"v{n}": f"{{{{v{n + 1}}}}}" for n in range(12)} | {"v12": "x"}, "10 deep"),
        ({"v0": "{{v1}}" * 101, "v1": "x"}, "100 placeholders"),
        ({"v0": {"run": "false"}}, "`v0` failed"),
    ],
)
def test_variables_that_cannot_be_filled(local, library, variables, words):
    local.define(json.dumps({"variables": variables, "capabilities": {"show": {"scripts": ["echo {{v0}}"]}}}))
    assert words in library.plan_call("show").steps[0].obstacle.message


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(["{{", "}}", "text", "Date", " ", "-", "'", "$(x)", "\n"])).map("".join))
def test_any_value_is_one_argument_as_typed_or_is_refused(text):
    variables = Variables(Context(), {"text": text})
    assert variables.command(["--", "{{text}}", "x={{ text }}"]) == ["--", text, f"x={text}"]
    if text.startswith("-"):
        with pytest.raises(RouterError):
            variables.command(["{{text}}"])


@pytest.mark.parametrize(
    "text", ["git@example.com:a/b.git", "ssh://git@example.com/a", "https://example.com/a@b?monkey=1"]
)
def test_ordinary_addresses_are_left_alone(text):
    assert Secrets().redact(text) == text
