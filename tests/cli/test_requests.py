"""The main job, through the installed command."""

import json

import pexpect
import pytest
from harness import ROUTER, finish

MISSING_SERVER = "mcpServers: {git: {command: no-such-git-server}}"
DEPLOY = """
capabilities:
  deploy.service:
    description: Deploy one service
    examples: ["deploy {{service}} to {{env}}", "ship {{service}}"]
    parameters:
      service: {type: string, required: true}
      env: {choices: [staging, production], default: staging}
    scripts: ["touch {{service}}.{{env}}"]
  cache.wipe:
    examples: [wipe the cache, empty the cache]
    effect: destructive
    scripts: [touch wiped]
  weather.show:
    examples: [show the weather, is it raining]
    effect: safe
    scripts: [echo sunny]
"""


@pytest.fixture
def own(bare):
    bare.define(DEPLOY)
    return bare


def test_status_goes_to_the_git_server(repo):
    repo.write("new.txt")
    answer = repo.json("what", "changed")
    assert answer["results"][0]["route"]["tool"] == "git_status"
    assert "new.txt" in answer["results"][0]["output"]


def test_log_takes_its_count(repo):
    for word in ("second", "third", "fourth"):
        repo.git("commit", "--allow-empty", "-m", word)
    output = repo.say("show the last 3 commits").stdout
    assert "second" in output and "fourth" in output and "first" not in output


def test_commit_shows_the_command_and_asks(repo):
    repo.write("a.txt")
    repo.git("add", "a.txt")
    child = repo.spawn("commit", "with", "message", "fix login")
    child.expect_exact("git commit '--message=fix login'")
    child.expect_exact("[Y/n/always]")
    child.sendline("")
    assert finish(child) == 0
    assert repo.git("log", "-1", "--format=%s") == "fix login\n"


def test_running_the_tests_asks_once_in_an_untrusted_folder(repo):
    repo.write("pyproject.toml", "[tool.pytest.ini_options]\n")
    repo.write("test_it.py", "def test_it(): open('ran', 'w')\n")
    assert repo.say("hey sensei, run the tests").returncode == 125
    assert not (repo.folder / "ran").exists()
    child = repo.spawn("hey", "sensei,", "run", "the", "tests")
    child.expect_exact("Allow?")
    child.sendline("y")
    child.expect("1 passed")
    assert finish(child) == 0
    plan = repo.plan("hey sensei, run the tests")
    assert (plan["status"], plan["persona"]) == ("ready", "mentor")


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        (MISSING_SERVER, "`no-such-git-server`, which was not found"),
        ("mcpServers: {git: {disabled: true}}", "is disabled"),
        ("mcpServers: {git: {command: 'false'}}", "server `git`"),
        ("mcpServers: {git: {comand: x}}", "is broken"),
    ],
)
def test_a_script_stands_in_for_the_server(repo, config, reason):
    repo.define(config, "config.yaml")
    repo.write("new.txt")
    done = repo.say("what changed", "--explain")
    assert done.returncode == 0 and "new.txt" in done.stdout
    assert reason in done.stderr and "script: git" in done.stderr


def test_a_new_file_counts_from_the_next_request(box):
    assert box.plan("water the office plants")["status"] != "ready"
    box.define("""
        capabilities:
          plants.water:
            examples: [water the plants, turn on the sprinklers]
            effect: safe
            scripts: [echo splash]
    """)
    assert box.say("give the plants some water").stdout == "splash\n"


def test_the_plan_has_the_documented_shape(own):
    plan = own.plan("ship billing")
    assert set(plan) == {"status", "persona", "steps", "candidates"}
    step = plan["steps"][0]
    assert (plan["status"], step["parameters"], step["effect"]) == ("confirm", {"service": "billing"}, "write")
    assert step["route"]["command"] == "touch billing.staging"
    assert plan["candidates"][0]["capability"] == "deploy.service"


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("show the weather", 0),
        ("ship billing", 125),
        ("ship billing --dry-run", 0),
        ("call deploy.service --yes", 125),
        ("wipe the cache --yes", 125),
        ("don't wipe the cache --yes", 127),
        ("recite a sonnet about otters", 127),
        ("ship billing --dryrun --yes", 2),
        ("ship billing —dry-run --yes", 2),
        ("call deploy.service service=a env=moon --yes", 2),
        ("call deploy.service servce=a --yes", 2),
        ("call ship billing --yes", 2),
        ("call no.such --yes", 127),
        ("-C nowhere show the weather", 2),
        ("--as nobody show the weather", 2),
    ],
)
def test_exit_statuses_where_nothing_may_change(own, words, status):
    assert own.say(words).returncode == status
    assert not list(own.folder.iterdir())


UNCONFIRMED = "stopped: this needs a confirmation, and none can be asked for"
ERRORS = {
    "--dry-run": ["error: there is no request", "hint: try `router what changed`, or `router --help`"],
    "ship billing --dryrun": ["error: unknown option `--dryrun`", "hint: the closest is `--dry-run`"],
    "ship billing --as": ["error: `--as` needs a persona"],
    "-C nowhere show the weather": ["error: `nowhere` is not a folder"],
    "--batch ship billing": [
        "error: `--batch` reads its requests from standard input",
        "hint: give one a line, and none here",
    ],
    "--events show the weather": [
        "error: `--events` shows a model's work, and this request needs none",
        "hint: use `--json`",
    ],
    "call deploy.servce": ["error: there is no capability `deploy.servce`", "hint: the closest is `deploy.service`"],
    "call deploy.service servce=a": [
        "error: `deploy.service` has no parameter `servce`",
        "hint: the closest is `service`",
    ],
    "call cache.wipe all=1": ["error: `cache.wipe` has no parameter `all`", "hint: it takes no parameters"],
    "call deploy.service": [
        "stopped: `deploy.service` needs `service`",
        "hint: say it in the request, or use `router call deploy.service service=...`",
    ],
    "ship billing": [
        "deploy.service (write)",
        "  touch billing.staging",
        UNCONFIRMED,
        "hint: run it on a terminal, or add `--yes`",
    ],
    "wipe the cache --yes": [
        "cache.wipe (destructive)",
        "  touch wiped",
        UNCONFIRMED,
        "hint: run it on a terminal, or by its id: `router call cache.wipe --yes`",
    ],
}


@pytest.mark.parametrize("words", ERRORS)
def test_whole_error_messages(own, words):
    assert own.errors(own.say(words)) == ERRORS[words]


def test_yes_covers_a_write_and_a_destructive_call(own):
    assert own.say("ship billing --yes").returncode == own.say("call cache.wipe --yes").returncode == 0
    assert {path.name for path in own.folder.iterdir()} == {"billing.staging", "wiped"}


@pytest.mark.parametrize(("answer", "status"), [("", 125), ("n", 125), ("y", 0)])
def test_enter_means_no_to_what_is_destructive(own, answer, status):
    child = own.spawn("wipe", "the", "cache")
    child.expect_exact("[y/N]")
    child.sendline(answer)
    assert finish(child) == status
    assert (own.folder / "wiped").exists() == (status == 0)


def test_an_enter_typed_early_confirms_nothing(own):
    child = own.spawn("-c", f"read first; exec {ROUTER} ship billing", program="/bin/sh")
    child.send("\n\n\n")
    child.expect_exact("[Y/n/always]")
    child.sendline("n")
    assert finish(child) == 125


def test_always_lasts_until_the_command_changes(own):
    child = own.spawn("ship", "billing")
    child.expect_exact("[Y/n/always]")
    child.sendline("always")
    assert finish(child) == 0
    assert own.plan("ship search")["status"] == "ready"
    own.define(DEPLOY.replace("touch {{service}}", "rm {{service}}"))
    assert own.plan("ship search")["status"] == "confirm"


def test_a_missing_value_is_asked_for(own):
    assert own.plan("call", "deploy.service")["status"] == "incomplete"
    child = own.spawn("call", "deploy.service")
    child.expect("needs service")
    child.sendline("billing")
    child.expect_exact("touch billing.staging")
    child.sendline("y")
    assert finish(child) == 0


def test_a_doubt_is_put_to_the_user_and_yes_does_not_settle_it(own):
    assert own.say("did I wipe the cache? --yes").returncode == 125
    child = own.spawn("did I wipe the cache?")
    child.expect("1. cache.wipe")
    child.expect("Which one")
    child.sendline("")
    assert finish(child) == 125
    assert not (own.folder / "wiped").exists()


def test_steps_are_confirmed_once_and_a_failure_stops_the_rest(bare):
    bare.define("""
        capabilities:
          build: {examples: [build it, compile], scripts: [{shell: "exit 3"}]}
          publish: {examples: [publish it, upload], scripts: [touch published]}
    """)
    child = bare.spawn("build it then publish it")
    child.expect("1. build.*2. publish.*Run it")
    child.sendline("y")
    child.expect("not run: publish")
    assert finish(child) == 3


def test_batch_plans_each_line_and_runs_nothing(own):
    done = own.run("--batch", "--yes", stdin=f"ship web\r\n\n{'x' * 20_000}\nshow the weather")
    statuses = [json.loads(line)["status"] for line in done.stdout.splitlines()]
    assert (done.returncode, statuses) == (0, ["confirm", "no_match", "no_match", "ready"])
    assert not list(own.folder.iterdir())


def test_words_that_begin_like_a_command_are_a_request(bare):
    bare.define("capabilities: {fund: {examples: [trust fund balance], effect: safe, scripts: [echo rich]}}")
    assert bare.say("trust fund balance").stdout == "rich\n"


def test_a_dry_run_of_a_command_changes_nothing(bare):
    assert bare.say("trust --dry-run").returncode == 0
    assert not (bare.home / "state/trust.json").exists()


def test_personas_shape_only_what_is_said(own):
    assert own.say("personas use sensei").returncode == 0
    done = own.say("show the weather")
    assert (done.stdout, done.stderr) == ("sunny\n", "→ weather.show: echo sunny\n")
    assert own.plan("show the weather")["persona"] == "mentor"
    assert own.plan("--as", "sentinel", "show the weather")["status"] == "confirm"
    own.say("personas use auto")
    assert own.plan("show the weather")["persona"] is None


def test_no_library_leaves_telemetry_in_the_users_folder(own, tmp_path):
    user_folder = tmp_path / "user"
    user_folder.mkdir()
    assert own.say("show the weather --no-daemon", env={"HOME": str(user_folder)}).stdout == "sunny\n"
    assert not list(user_folder.iterdir())


def test_a_question_is_not_learnt_as_a_change(bare):
    bare.define("capabilities: {water: {examples: water the plants, scripts: 'true'}}")
    child = bare.spawn("did I water the plants")
    for question, answer in (("Which one?", "1"), ("Run it?", "y")):
        child.expect_exact(question)
        child.sendline(answer)
    assert child.expect_exact(["Remember", pexpect.EOF]) == 1
    child.close()
