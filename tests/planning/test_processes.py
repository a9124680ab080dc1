"""How values become a command: flags, parts, pipes and chains."""

import json
import subprocess

import pytest
from harness import finish

from router import Status

HOSTILE = "a'; touch X $(touch Y) | `touch Z`"
MAP = r"""
capabilities:
  flags:
    effect: safe
    parameters:
      all: {type: boolean, flag: --all --long}
      colour: {type: boolean, flag: {true: --colour, false: --no-colour}}
      count: {type: integer, flag: -n}
      words: {type: "list[string]", flag: -e}
      author: {flag: --author=}
      scale: {type: integer, flag: "-resize {{scale}}%"}
      sort: {flag: {size: -S, name: "", time: -t -r}}
    scripts: ["printf '[%s]' . {{all}} {{colour}} {{count}} {{words}} {{author}} {{scale}} {{sort}}"]
  inside:
    effect: safe
    parameters:
      count: {type: integer, flag: -n}
      sort: {flag: {memory: -rss, name: comm}}
    scripts:
      - {run: echo by name, when: {parameter: {sort: name}}}
      - printf '[%s]' --top={{count}} {{count.value}} --sort={{sort}} {{sort.value}}
  parts:
    effect: safe
    parameters:
      repo: {pattern: '^(?P<owner>[^/]+)/(?P<name>[^@]+)(?:@(?P<tag>.+))?$'}
      folder: {default: "{{repo.name}}.git"}
    scripts: ["printf '[%s]' {{repo.owner}} --tag={{repo.tag}} {{folder}}"]
  prefixed:
    parameters: {kind: {flag: {pod: "", job: job/}, default: pod}, name: string}
    scripts: ["echo {{kind}}{{name}}"]
  tool:
    parameters:
      repo: {pattern: '(?P<owner>.+)/(?P<name>.+)'}
    mcp_tools: [{server: "", tool: issues, arguments: {owner: "{{repo.owner}}", repo: "{{repo.name}}"}}]
  piped:
    effect: safe
    parameters: {text: string, count: {type: integer, flag: head -n}}
    scripts:
      - pipe:
          - printf '%s\n' {{text}} b b
          - uniq
          - "{{count}}"
  endless: {effect: safe, scripts: [{pipe: [yes, cat, head -n 1]}]}
  broken: {effect: safe, scripts: [{pipe: ["sh -c 'exit 7'", cat]}]}
  absent: {effect: safe, scripts: [{pipe: [echo, no-such-program]}]}
  chained:
    parameters: {text: string}
    preview: {pipe: ["echo {{text}}", tr a-z A-Z]}
    scripts: [{chain: ["echo {{text}}", "sh -c 'exit 5'", touch later]}]
"""


@pytest.fixture
def call(local, library):
    local.define(MAP)
    return lambda capability, **values: library.execute_plan(library.plan_call(capability, values), yes=True)


@pytest.mark.parametrize(
    ("values", "arguments"),
    [
        ({}, ""),
        ({"all": True, "colour": False}, "[--all][--long][--no-colour]"),
        ({"all": False, "colour": True}, "[--colour]"),
        ({"count": 0, "author": "A B"}, "[-n][0][--author=A B]"),
        ({"words": ["a b", "-x"]}, "[-e][a b][-e][-x]"),
        ({"scale": 50}, "[-resize][50%]"),
        ({"sort": "name"}, ""),
        ({"sort": "time"}, "[-t][-r]"),
    ],
)
def test_flags(call, values, arguments):
    assert call("flags", **values).output == f"[.]{arguments}"


def test_a_flag_inside_an_argument_and_in_a_condition(call):
    assert call("inside", count=3, sort="memory").output == "[--top=3][3][--sort=-rss][memory]"
    assert call("inside", sort="name").output == "by name\n"


def test_an_empty_flag_lets_no_value_become_an_option(call, library):
    assert call("prefixed", kind="job", name="-x").output == "job/-x\n"
    assert library.plan_call("prefixed", {"name": "-x"}).status == Status.UNAVAILABLE


def test_parts(call, library):
    assert call("parts", repo="a/b@v1").output == "[a][--tag=v1][b.git]"
    assert call("parts", repo="a/b").output == "[a][b.git]"
    assert library.plan_call("parts", {"repo": "-a/b"}).status == Status.UNAVAILABLE
    step = library.plan_call("tool", {"repo": "a/b"}).steps[0]
    assert step.route.arguments == {"owner": "a", "repo": "b"}


def test_a_pipe(call, library, local):
    assert call("piped", text=HOSTILE).output == f"{HOSTILE}\nb\n"
    assert call("piped", text="a", count=1).output == "a\n"
    assert not list(local.folder.iterdir())
    route = library.plan_call("piped", {"text": "a b", "count": 1}).steps[0].route
    assert route.describe() == r"printf '%s\n' 'a b' b b | uniq | head -n 1"


def test_a_pipe_fails_with_any_command_but_one_that_was_cut_short(call, library):
    assert call("broken").exit_code == 7
    assert (call("endless").exit_code, call("endless").output) == (0, "y\n")
    assert "`no-such-program` is not installed" in library.plan_call("absent", {}).steps[0].obstacle.message


def test_a_chain_stops_at_a_failure(call, local):
    done = call("chained", text=HOSTILE)
    assert (done.exit_code, done.output) == (5, f"{HOSTILE}\n")
    assert not list(local.folder.iterdir())


def test_a_pipe_as_a_preview(bare):
    bare.define(MAP)
    child = bare.spawn("call", "chained", "text=loud")
    child.expect("LOUD")
    child.sendline("n")
    assert finish(child) != 0


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ("{parameters: {a: {choices: [x, y], flag: {x: -x}}}, scripts: [ls]}", "`flag` has nothing for `y`"),
        ("{parameters: {a: string}, scripts: ['ls {{a.b}}']}", "unknown placeholder `{{a.b}}`"),
        ("{scripts: [{run: ls, pipe: [ls]}]}", "needs one of"),
    ],
)
def test_mistakes(bare, definition, message):
    bare.define(f"capabilities:\n  own: {definition}\n")
    done = bare.run("capabilities", "check")
    assert done.returncode and message in done.stdout + done.stderr


def planned(local, library, command, **values):
    parameters = {"count": "integer", "path": "path", "branch": "string", "tag": "string", "bare": {"flag": ""}}
    local.define(json.dumps({"capabilities": {"own": {"parameters": parameters, "scripts": [command]}}}))
    step = library.plan_call("own", values).steps[0]
    return step.route.describe() if step.route else step.obstacle.message


@pytest.mark.parametrize(
    ("command", "left"),
    [
        ("head -n {{count}} a.txt", "head a.txt"),
        ("tail -f -n {{count}}", "tail -f"),
        ("grep -r -m {{count}} x", "grep -r x"),
        ("git -C . log -n {{count}} --oneline {{branch}} -- {{path}}", "git -C . log --oneline --"),
        ("git log --author {{tag}} --graph", "git log --graph"),
        ("ls -l {{path}}", "ls -l"),
        ("ls -n {{path}} .", "ls -n ."),
        ("git clean -n {{path}} .", "git clean -n ."),
        ("echo --tag {{tag}} --max-count {{count}} now", "echo now"),
        ("echo --dry-run {{tag}}", "echo --dry-run"),
        ("echo --dry-run {{bare}} now", "echo --dry-run now"),
        ("echo -- -x {{tag}} now", "echo -- -x now"),
        ("echo -t {{tag}} now", "`own` can't run: `tag` is left out, and `-t` before it may need a value"),
        ("echo -n {{count}}", "`own` can't run: `count` is left out, and `-n` before it may need a value"),
    ],
)
def test_an_option_before_a_value_that_is_left_out(local, library, command, left):
    assert planned(local, library, command) == left


def test_an_option_stays_with_a_value_that_is_given(local, library):
    assert planned(local, library, "head -n {{count}}", count=0) == "head -n 0"


@pytest.mark.parametrize(
    ("line", "value", "shown"),
    [
        ('echo "$ROUTER_ARG_TAG" | cat', "a b", "echo 'a b' | cat"),
        ('echo "v: ${ROUTER_ARG_TAG}." $ROUTER_ARG_TAG', "1.2", 'echo "v: 1.2." 1.2'),
        ('echo "v: $ROUTER_ARG_TAG"', "$(x)", 'echo "v: "\'$(x)\'""'),
        ('echo "$(echo "$ROUTER_ARG_TAG")" "$ROUTER_ARG_PATH"', "a b", "echo \"$(echo 'a b')\" ''"),
        ("echo $ROUTER_ARG_TAG", "a  *", "ROUTER_ARG_TAG='a  *'; echo $ROUTER_ARG_TAG"),
        ("echo '$ROUTER_ARG_TAG'", "a", "ROUTER_ARG_TAG=a; echo '$ROUTER_ARG_TAG'"),
        ('echo "${ROUTER_ARG_TAG:-none}"', "a", 'ROUTER_ARG_TAG=a; echo "${ROUTER_ARG_TAG:-none}"'),
        ("env | grep -c ARG_TAG", "a", "ROUTER_ARG_TAG=a; env | grep -c ARG_TAG"),
    ],
)
def test_a_shell_line_is_shown_with_its_values(local, library, line, value, shown):
    assert planned(local, library, {"shell": line}, tag=value) == shown


def test_a_shown_line_does_what_the_real_one_does(local, library):
    line = """printf '[%s]' "$ROUTER_ARG_TAG" "<$ROUTER_ARG_TAG>" "$(printf %s "$ROUTER_ARG_TAG")" """
    shown = planned(local, library, {"shell": line}, tag=HOSTILE)
    typed = subprocess.run(["sh", "-c", shown], cwd=local.folder, capture_output=True, text=True)
    assert typed.stdout == f"[{HOSTILE}][<{HOSTILE}>][{HOSTILE}]"


SHOWN = """
personas:
  hush: {quiet: true}
capabilities:
  say: {effect: safe, parameters: {text: string}, scripts: ["echo {{text}}"]}
  lines:
    effect: safe
    parameters: {password: {secret: true}}
    scripts: [{shell: "true\\ntest -n \\"is $ROUTER_ARG_PASSWORD\\""}]
"""


def test_every_run_shows_its_command_on_one_line(bare):
    bare.define(SHOWN)
    done = bare.run("call", "say", "text=a\nb")
    assert (done.stdout, done.stderr) == ("a\nb\n", "→ say: echo 'a\\nb'\n")
    assert bare.run("call", "lines", "password=hun$ter'2").stderr == """→ lines: true; test -n "is "'***'""\n"""
    assert bare.run("call", "say", "text=a", "--json").stderr == ""
    assert bare.run("call", "say", "text=a", "--as", "hush").stderr == ""


def test_an_unset_default_is_no_value_and_a_password_needs_no_marking(bare):
    bare.define("""
        capabilities:
          go:
            scripts: echo {{user}} {{db_password}}
            parameters: {user: {default: "{{ENV_NOBODY}}", required: true}, db_password: {}}
    """)
    assert bare.errors(bare.say("call go --yes")) == [
        "error: `ENV_NOBODY` has no value here, and `user: {{ENV_NOBODY}}` needs one",
        "hint: set NOBODY in the environment",
    ]
    assert bare.plan("call", "go", "user=a", "db_password=hunter2")["steps"][0]["route"]["command"] == "echo a ***"
