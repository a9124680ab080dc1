"""Editing a step at a question, a command from the model, and saving either."""

import pytest
import yaml
from harness import finish
from scripted_model import calls, says

MAP = """
capabilities:
  deploy:
    description: Deploy a service
    examples: ["deploy {{service}} to {{env}}"]
    parameters:
      service: {required: true}
      env: {required: true, choices: [staging, test, prod]}
      loud: {type: boolean, flag: --loud}
      region: {description: A value that no route uses}
    rules: [not-prod]
    undo: {paths: ran.txt}
    scripts: record {{loud}} --env={{env}} {{service}}
  wipe:
    effect: destructive
    rules: [never]
    scripts: record wipe
  login:
    parameters: {user: string, password: {secret: true}}
    scripts: record {{user}} {{password}}
workflows:
  greet:
    parameters: {name: {required: true}, times: integer}
    steps: [{run: "record {{name}} {{times}}"}]
rules:
  not-prod: {when: {parameter: {env: prod}}, message: Not on Fridays}
  never: {message: Never wipe}
"""
CLEAR, NOTHING_FITS = "\x15", "how many zebra stripes are in notes.txt"


@pytest.fixture
def desk(bare, tmp_path):
    bare.define(MAP)
    bare.write("bin/record", '#!/bin/sh\necho "$@" >> ran.txt\n', executable=True)
    bare.env |= {"ROUTER_SESSION": str(tmp_path), "PATH": f"{bare.folder}/bin:{bare.env['PATH']}"}
    bare.ran = lambda: path.read_text() if (path := bare.folder / "ran.txt").exists() else ""
    return bare


@pytest.fixture
def model(model, desk):
    desk.define(f"builtin: false\n{model.config()}", "config.yaml")
    desk.write("notes.txt", "a\nb\n")
    return model


def talk(child, *turns):
    """Each turn is what to wait for, and the line to type, if any. Returns all that was shown."""
    shown = ""
    for awaited, typed in turns:
        child.expect_exact(awaited)
        shown += child.before
        child.send("" if typed is None else f"{typed}\r")
    status = finish(child)
    return status, shown + child.before


def edit_deploy(desk, keys, *turns, **keywords):
    child = desk.spawn("deploy api to staging", **keywords)
    return talk(child, ("Run it?", "e"), ("edit:", keys), *turns)


def consulted(desk, *options):
    """However sure the reader is that nothing fits, the model is one key away."""
    child = desk.spawn(NOTHING_FITS, *options)
    child.sendline("ym"[child.expect([r"Ask scripted\?", r"(?s)m asks scripted.*Which one\?"])])
    return child


def saved(desk):
    return yaml.safe_load((desk.home / "capabilities/my.yaml").read_text())["capabilities"]


def test_a_line_that_the_capability_can_make_only_changes_its_values(desk):
    status, shown = edit_deploy(desk, f"{CLEAR}record --env=test web --loud", ("Run it? [Y/n/always]", "y"))
    assert (status, desk.ran()) == (0, "--loud --env=test web\n")
    assert "can't be undone" not in shown and "Save" not in shown


def test_any_other_line_runs_as_it_is_typed(desk):
    status, shown = edit_deploy(desk, " -v && record $((1+2))", ("Run it? [Y/n] ", "y"), ("Save", "n"))
    assert (status, desk.ran()) == (0, "--env=staging api -v\n3\n")
    assert "can't be undone" in shown


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (f"{CLEAR}record --env=prod api", "Not on Fridays"),
        (f"{CLEAR}record --env=prod api -v", "Not on Fridays"),
        (" --env prod", "Not on Fridays (with `prod` as its env)"),
        ("; record wipe", "Never wipe"),
    ],
)
def test_rules_still_apply(desk, keys, message):
    status, shown = edit_deploy(desk, keys)
    assert (status, desk.ran()) == (126, "") and message in shown


def test_a_line_that_becomes_another_built_ins_gets_its_rules(repo):
    repo.git("remote", "add", "origin", "../nowhere.git")
    repo.define("rules: {gentle: {applies_to: [git.force_push], message: No force}}")
    status, shown = talk(repo.spawn("call", "git.push"), ("Run it?", "e"), ("edit:", " -f"))
    assert status == 126 and "No force" in shown


def test_a_mistake_is_edited_again_and_an_empty_line_changes_nothing(desk):
    turns = ("a quote is not closed", None), ("edit:", CLEAR), ("Run it?", "y")
    assert edit_deploy(desk, " 'open", *turns)[0] == 0
    assert desk.ran() == "--env=staging api\n"


def test_ctrl_c_runs_nothing(desk):
    assert (edit_deploy(desk, "\x03")[0], desk.ran()) == (130, "")


def test_a_dumb_terminal_retypes_the_line(desk):
    edit_deploy(desk, "record --env=test api", ("Run it?", "y"), env={"TERM": "dumb"})
    assert desk.ran() == "--env=test api\n"


def test_without_a_command_line_the_values_are_edited(desk):
    child = desk.spawn("call", "greet", "name=Ada", "--no-daemon")
    turns = (
        ("Run it?", "e"),
        ("name=Ada", " times=many"),
        ("error:", None),
        ("edit:", f"{CLEAR}name='Ada L' times=2"),
        ("Run it?", "y"),
    )
    assert (talk(child, *turns)[0], desk.ran()) == (0, "Ada L 2\n")


def test_a_secret_is_kept_and_never_shown(desk):
    child = desk.spawn("call", "login", "user=ada", "password=hunter2222")
    _, shown = talk(child, ("Run it?", "e"), ("user=ada", "m"), ("Run it?", "y"))
    assert desk.ran() == "adam hunter2222\n" and "hunter2222" not in shown


def test_a_secret_in_an_edited_line_is_neither_saved_nor_stored(desk):
    _, shown = edit_deploy(desk, " --password=swordfish99", ("Run it?", "y"))
    assert "Save" not in shown and "swordfish99" not in desk.run("history", "--json").stdout
    assert not any("swordfish99" in path.read_text() for path in desk.home.glob("state/conversations/**/*.json"))


def test_a_reading_of_a_menu_is_edited(desk):
    child = desk.spawn("call", "deploy", "service=api", "env=staging", "region=north")
    talk(child, ("Which one?", "e1"), ("edit:", f"{CLEAR}record --env=test api"), ("Run it?", "y"))
    assert desk.ran() == "--env=test api\n"


def test_an_edited_line_is_saved_with_parameters_and_rules(desk):
    turns = ("Run it?", "y"), ("Save", "y"), ("What you will say:", " slowly"), ("Its id:", "")
    assert edit_deploy(desk, " --slow", *turns)[0] == 0
    ((name, definition),) = saved(desk).items()
    assert definition["examples"] == ["deploy {{service}} to {{env}} slowly"]
    assert definition["scripts"] == [{"run": "record --env={{env}} {{service}} --slow"}]
    assert desk.run("call", name, "service=a; b", "env=test", "--yes").returncode == 0
    assert desk.ran().endswith("--env=test a; b --slow\n")
    assert desk.plan("call", name, "service=api", "env=prod")["status"] == "blocked"


@pytest.mark.parametrize(
    ("line", "script"),
    [
        ("record api/2027 && record api/2027/.keep", {"shell": "record api/2027 && record api/2027/.keep"}),
        ("record api api.log", {"run": "record api api.log"}),
        ("record api || api", {"shell": "record api || api"}),
        ("record api -v api", {"run": "record {{service}} -v {{service}}"}),
    ],
)
def test_only_whole_arguments_become_parameters(desk, line, script):
    turns = ("Run it?", "y"), ("Save", "y"), ("What you will say:", f"{CLEAR}prepare the output"), ("Its id:", "")
    assert edit_deploy(desk, f"{CLEAR}{line}", *turns)[0] == 0
    assert [one["scripts"] for one in saved(desk).values()] == [[script]]


def test_a_models_command_is_read_edited_run_and_saved(desk, model):
    model.will(says("```sh\nwc -c < notes.txt\n```\nfile = notes.txt"))
    turns = [("Run it? [y/N]", "e"), ("edit:", f"{CLEAR}wc -l < notes.txt"), ("Run it?", "y")]
    turns += [("Save", "y"), ("What you will say:", ""), ("Its id:", ""), ("only read", "y")]
    status, shown = talk(consulted(desk, "--yes"), *turns)
    assert status == 0 and "2\r\n" in shown and "tools" not in model.requests[0]
    desk.write("other file.txt", "a\nb\nc\n")
    assert desk.run(NOTHING_FITS.replace("notes.txt", '"other file.txt"')).stdout.strip() == "3"
    assert len(model.requests) == 1


def test_enter_declines_a_models_command(desk, model):
    model.will(says("record it"))
    status, _ = talk(consulted(desk), ("Run it?", ""))
    assert (status, desk.ran()) == (125, "")


def test_rules_apply_to_a_models_command(desk, model):
    model.will(says("`record wipe`"))
    status, shown = talk(consulted(desk))
    assert (status, desk.ran()) == (126, "") and "Never wipe" in shown


def test_where_no_command_will_do_the_model_gets_its_tools_and_its_calls_are_not_edited(desk, model):
    model.will(says("NONE"), calls(("deploy", {"service": "api", "env": "test"})), says("Done."))
    status, shown = talk(consulted(desk), ("?", "y"))
    assert (status, desk.ran()) == (0, "--env=test api\n") and "e edits" not in shown
