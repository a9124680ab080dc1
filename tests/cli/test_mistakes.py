"""Mistakes that would otherwise pass in silence, or be blamed on something else."""

import pytest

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
    assert bare.errors(bare.say("call deploy.web")) == [
        "error: there is no capability `deploy.web`",
        "hint: `router capabilities list` shows them all; this project's own are off until `router trust`",
    ]
    bare.run("trust")
    bare.write(".router/config.yaml", GO.replace("scripts", "effect: safe, scripts"))
    assert bare.errors(bare.say("call deploy.web --dry-run")) == [
        "warning: not approved yet: capabilities/deploy.web; `router trust show` has what changed"
    ]
    bare.write(".router/config.yaml", GO.replace("scripts", "disabled: true, scripts"))
    done = bare.say("call deploy.web")
    assert done.returncode == 126
    assert bare.errors(done) == ["error: `deploy.web` is disabled", "hint: remove `disabled` at .router/config.yaml:1"]


def test_a_mistaken_command_lists_the_real_ones(bare):
    assert bare.errors(bare.say("daemon restart")) == [
        "error: `router daemon` has no command `restart`",
        "hint: its commands are status, stop",
    ]
    assert bare.errors(bare.say("history --stats")) == [
        "error: `router history` has no command `--stats`",
        "hint: the closest is `stats`",
    ]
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
    assert bare.errors(bare.say("call npm.dev")) == [
        "error: there is no capability `npm.dev`",
        "hint: package.json:2: its scripts are left out: this is not valid JSON",
    ]
