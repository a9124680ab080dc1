"""Slips that would otherwise pass in silence, or be blamed on something else."""

import threading

import pexpect
import pytest

from router.core.home import Home
from router.store.history.log import Filter, History, Record

GO = "capabilities: {deploy.web: {examples: roll it out, scripts: 'true'}}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("capabilities: {a: {examples: b, run: ls}}", "goes under `scripts:`"),
        ("capabilities: {a: {examples: b, scripts: ls, hooks: [c]}}", "its keys are before, after, on_error"),
        ("capabilities: {a: {examples: b, scripts: cd src}}", "`cd` needs a shell"),
        ("capabilities: {a: {examples: b, scripts: ls $HOME}}", "`$HOME` needs a shell"),
        ("capabilities: {a: {examples: b, parameters: [n], scripts: 'id -I {{n}} c'}}", "`flag: -I`"),
        ("capabilities: {deploy.wbe: {disabled: true}}", "no `deploy.wbe` to override"),
        ("rules: {a: {check: 'false', applies_to: 'depoly.*'}}", "the closest is `deploy.*`"),
        ("rules: {a: {check: 'false', applies_to: deploy}}", "the closest is `deploy.*`"),
        ("rules: {a: {check: 'false'}}", "rule `a` guards nothing"),
        ("rules: {a: {check: 'false', applies_to: ['deploy.*', 'elsewhere.*']}}", "nothing is wrong"),
    ],
)
def test_check_explains(bare, text, message):
    bare.define(GO, "capabilities/go.yaml")
    bare.define(text)
    assert message in bare.say("capabilities check").stderr


def test_a_capability_that_is_off_or_unapproved_says_so(bare):
    bare.write(".router/config.yaml", GO)
    assert "off until `router trust`" in bare.say("call deploy.web").stderr
    bare.run("trust")
    bare.write(".router/config.yaml", GO.replace("scripts", "effect: safe, scripts"))
    assert "not approved yet: capabilities/deploy.web" in bare.say("call deploy.web --dry-run").stderr
    bare.write(".router/config.yaml", GO.replace("scripts", "disabled: true, scripts"))
    done = bare.say("call deploy.web")
    assert done.returncode == 126 and "is disabled" in done.stderr and "config.yaml:1" in done.stderr


def test_a_mistaken_command_lists_the_real_ones(bare):
    assert "its commands are status, stop" in bare.say("daemon restart").stderr
    assert "the closest is `stats`" in bare.say("history --stats").stderr
    assert "is not trusted" in bare.say("trust status").stdout


def test_a_task_file_that_does_not_parse_is_named(bare):
    bare.write("package.json", '{"scripts":\n {"dev": "true",}}')
    bare.write("Taskfile.yml", "tasks: [")
    bare.write("Makefile", "seed:\n")
    assert bare.say("call make.seed --dry-run").stderr == ""
    for request, status in (("capabilities check", 0), ("sing me something", 127)):
        done = bare.say(request)
        assert done.returncode == status and "package.json:2: its scripts are left out" in done.stderr
        assert "Taskfile.yml:" in done.stderr
    assert "package.json:2" in bare.say("call npm.dev").stderr


def test_a_missing_value_is_asked_for_before_a_rule_judges_it(bare):
    bare.define("""
        capabilities: {go: {examples: "go to {{place}}", effect: safe, scripts: "ls {{place}}", rules: known}}
        rules: {known: {check: "test {{place}} = home"}}
    """)
    statuses = [bare.plan("call", "go", *values)["status"] for values in ([], ["place=home"], ["place=away"])]
    assert statuses == ["incomplete", "ready", "blocked"]


def test_an_unset_default_is_no_value_and_a_password_needs_no_marking(bare):
    bare.define("""
        capabilities:
          go:
            scripts: echo {{user}} {{db_password}}
            parameters: {user: {default: "{{ENV_NOBODY}}", required: true}, db_password: {}}
    """)
    assert "set NOBODY" in bare.say("call go --yes").stderr
    assert bare.plan("call", "go", "user=a", "db_password=hunter2")["steps"][0]["route"]["command"] == "echo a ***"


def test_a_long_query_holds_up_no_record(local):
    history = History(Home.locate(local.env))
    saving = threading.Thread(target=history.save, args=[Record(None, 1e10, 0, None, "/", "a")])
    with history.file.read() as connection:
        connection.execute("BEGIN").execute("SELECT * FROM requests").fetchall()
        saving.start()
        saving.join(30)
        assert not saving.is_alive()
    assert history.statistics(Filter())["requests"] == 1
    history.close()


def test_a_negated_request_keeps_its_secret_out_of_the_history(bare):
    bare.define("capabilities: {vault: {examples: 'open the vault with {{password}}', scripts: 'true {{password}}'}}")
    done = bare.run("don't open the vault with tunafish")
    assert done.returncode == 127 and "open the vault with ***" in (history := bare.say("history --json").stdout)
    assert "tunafish" not in history


def test_a_question_is_not_learnt_as_a_change(bare):
    bare.define("capabilities: {water: {examples: water the plants, scripts: 'true'}}")
    child = bare.spawn("did I water the plants")
    for question, answer in (("Which one?", "1"), ("Run it?", "y")):
        child.expect_exact(question)
        child.sendline(answer)
    assert child.expect_exact(["Remember", pexpect.EOF]) == 1
    child.close()
