from pathlib import Path

import jsonschema
import pytest
import yaml
from harness import finish

from router.catalog.schema import file_schema

ROOT = Path(__file__).parents[2]
RIVALS = """
    capabilities:
      lamp.desk: {examples: ["dim the lamp to {{level}}"], effect: safe, scripts: ["echo desk {{level}}"]}
      lamp.floor: {examples: ["dim the lamp to {{level}}"], effect: safe, scripts: ["echo floor {{level}}"]}
"""


def reading(box, request):
    plan = box.plan(request)
    return plan["status"], [(step["capability"], step["parameters"]) for step in plan["steps"]]


def test_a_pick_is_remembered_with_its_values_left_open(bare):
    bare.define(RIVALS)
    for answer in ("", "y"):
        child = bare.spawn("dim the lamp to 40")
        child.expect(r"(\d)\. lamp.floor")
        child.sendline(child.match[1])
        child.expect_exact("floor 40")
        child.expect_exact("Remember “dim the lamp to {{level}}” as lamp.floor?")
        child.sendline(answer)
        assert finish(child) == 0
    assert bare.say("dim the lamp to 75").stdout == "floor 75\n"
    bare.run("capabilities", "forget", "lamp.floor")
    assert reading(bare, "dim the lamp to 75")[0] == "unsure"


def test_words_that_a_change_ignores_are_not_offered(garden):
    child = garden.spawn("water the plants except roses.txt", "--yes")
    child.expect("Which one")
    child.sendline("1")
    assert finish(child) == 0
    assert "watered" in child.before and "Remember" not in child.before


def test_teaching_counts_at_once_and_keeps_comments(garden):
    path = garden.define("# mine\ngarden.fail: [snap]  # ouch\nelsewhere.only: [some phrase]\n", "taught.yaml")
    garden.run("capabilities", "teach", "garden.look", "how's: it", "growing")
    garden.run("capabilities", "teach", "garden.look", "Take a nap")
    for request in ("how's: it growing", "take a nap"):
        assert reading(garden, request) == ("ready", [("garden.look", {})])
    garden.run("capabilities", "teach", "garden.water", "take a nap")
    assert garden.json("capabilities", "taught")["taught"]["garden.look"] == ["how's: it growing"]
    garden.run("capabilities", "forget", "take a nap")
    assert reading(garden, "take a nap")[1] == [("garden.nap", {})]
    assert "# mine" in path.read_text() and "# ouch" in path.read_text()
    assert "the closest is `path`" in garden.run("capabilities", "teach", "garden.look", "eye {{pth}}").stderr
    assert garden.run("capabilities", "forget", "never said").returncode == 2


def test_a_change_is_taught_no_negation_or_question(garden):
    for phrase in (
        "don't soak them",
        "never soak them",
        "did I soak them?",
        "how do I soak them",
        "不要浇水",
        "浇水了吗",
    ):
        done = garden.run("capabilities", "teach", "garden.water", phrase)
        assert (done.returncode, "a negation or a question" in done.stderr) == (2, True), phrase
    assert garden.json("capabilities", "taught")["taught"] == {}
    for capability, phrase in (
        ("garden.water", "can you soak them please?"),
        ("garden.water", "soak them without the hose"),
        ("garden.water", "do the watering for {{minutes}}"),
        ("garden.look", "did it grow?"),
    ):
        assert garden.run("capabilities", "teach", capability, phrase).returncode == 0, phrase


def test_teaching_says_whose_phrase_it_takes(garden):
    assert "no longer means `garden.nap`" in garden.run("capabilities", "teach", "garden.look", "Take a nap").stderr
    assert "no longer" not in garden.run("capabilities", "teach", "garden.look", "take a nap").stderr


def test_always_answers_are_listed_and_withdrawn(garden):
    child = garden.spawn("water the plants")
    child.expect("Run it")
    child.sendline("always")
    finish(child)
    assert garden.json("capabilities", "always")["always"] == [{"capability": "garden.water", "holds_here": True}]
    garden.run("capabilities", "always", "--revoke", "garden.water")
    assert reading(garden, "water the plants")[0] == "confirm"


def test_an_always_for_a_workflow_is_listed_as_holding_until_it_changes(bare):
    bare.define("workflows: {chores: [echo one]}")
    child = bare.spawn("call", "chores")
    child.expect("Run it")
    child.sendline("always")
    finish(child)
    assert bare.json("capabilities", "always")["always"] == [{"capability": "chores", "holds_here": True}]
    bare.define("workflows: {chores: [echo two]}")
    assert bare.json("capabilities", "always")["always"] == [{"capability": "chores", "holds_here": False}]


def test_add_makes_a_capability_that_works_from_anywhere(bare):
    bare.write("greet.sh", '#!/bin/sh\necho "hello $1"\n', executable=True)
    bare.run("capabilities", "add", "say.hello", "./greet.sh {{who}}", "greet {{who}}", "--effect", "safe")
    assert bare.run("greet", "Ada", cwd="/").stdout == "hello Ada\n"
    bare.run("capabilities", "add", "say.loud", """echo {{a}} "<{{a}}>" '[{{a}}]' | tr a-z A-Z""", "shout {{a}}")
    assert bare.run("call", "say.loud", "a=$(id)  *").returncode == 125
    assert bare.run("call", "say.loud", "a=$(id)  *", "--yes").stdout == "$(ID)  * <$(ID)  *> [$(ID)  *]\n"
    assert bare.run("capabilities", "check").returncode == 0
    assert "runs\t" in bare.run("capabilities", "show", "say.hello").stdout
    assert [one["id"] for one in bare.json("capabilities", "list", "say")["capabilities"]] == ["say.hello", "say.loud"]


def test_add_asks_for_what_is_left_out(bare):
    child = bare.spawn("capabilities", "add", "--project")
    for question, answer in {"id": "t", "command": "echo hi", "say": "wave", "Another": "", "only read": "y"}.items():
        child.expect(question)
        child.sendline(answer)
    assert finish(child) == 0 and "router trust" in child.before
    bare.run("trust")
    assert bare.say("wave").stdout == "hi\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["garden.look", "ls", "list it"], "exists already"),
        (["no id", "ls", "list it"], "is not an id"),
        (["new", "ls", "list", "the", "files"], "quotes seem to be missing"),
        (["new", "ls {{folder}}", "list {{foldr}}"], "the closest is `folder`"),
        (["new", "echo 'open", "list it"], "closing quotation"),
        (["new"], "needs an id, a command and a phrase"),
    ],
)
def test_add_refuses(garden, arguments, message):
    done = garden.run("capabilities", "add", *arguments)
    assert done.returncode == 2 and message in done.stderr
    assert [path.name for path in (garden.home / "capabilities").iterdir()] == ["own.yaml"]


def test_check_explains_every_mistake_in_an_untrusted_project(bare):
    bare.write(
        ".router/capabilities/a.yaml",
        """
        capabilities:
          a: {exmples: [one], scripts: [ls]}
          b: {examples: [two], scripts: [ls && ls]}
          c: {examples: [three], effect: saef, scripts: [ls]}
          d: {examples: ["four {{size}}"], scripts: ["ls {{siez}}"]}
          e: {examples: [feed the hens], scripts: [./missing.sh]}
          f: {examples: [Feed the hens!], scripts: [ls]}
          g: {examples: [collect the eggs], mcp_tools: [{server: coop, tool: x}]}
          h: {examples: [collect all the eggs], scripts: [ls]}
        """,
    )
    done = bare.run("capabilities", "check")
    assert done.returncode == 2
    for finding in (
        "a.yaml:2: unknown key `exmples`\nhint: the closest is `examples`",
        "a.yaml:3: `&&` needs a shell",
        "a.yaml:4: `effect` must be one of",
        "a.yaml:5: unknown placeholder `{{siez}}`\nhint: the closest is `size`",
        "a.yaml:6: `e` and `f` both have the phrase",
        "a.yaml:6: there is no `./missing.sh`",
        "a.yaml:8: server `coop` is not configured",
        "a.yaml:8: “collect the eggs” of `g` is much like",
    ):
        assert finding in done.stderr


def test_check_reports_a_broken_configuration(bare):
    bare.define("history: {keep_dais: 3}\n", "config.yaml")
    [finding] = bare.json("capabilities", "check")["findings"]
    assert (finding["line"], finding["hint"]) == (1, "the closest is `keep_days`")


def test_test_shows_what_is_confused_and_runs_nothing(bare):
    text = """
        capabilities:
          hens.feed:
            examples: ["feed {{count}} hens", feed the hens]
            parameters: {count: integer}
            effect: safe
            scripts: ["touch fed {{count}}"]
            tests:
              - {say: feed 3 hens, parameters: {count: 3}}
              - {say: collect the eggs, match: false}
              MORE
          eggs.collect: {examples: [collect the eggs], scripts: [ls]}
    """
    bare.write(".router/capabilities/a.yaml", text.replace("MORE", ""))
    done = bare.run("capabilities", "test")
    assert (done.returncode, done.stderr) == (0, "2 of 2 passed\n")
    more = ["- collect the eggs", "- {say: feed 4 hens, parameters: {count: 5}}", "- {say: feed the hens, match: no}"]
    bare.write(".router/capabilities/a.yaml", text.replace("MORE", f"\n{' ' * 14}".join(more)))
    done = bare.run("capabilities", "test")
    assert done.returncode == 1
    for part in ("hens.feed\teggs.collect\t1", "a.yaml:11: “feed 4 hens” gives count `4`, not `5`", "and must not"):
        assert part in done.stdout
    assert not (bare.folder / "fed").exists()


def test_the_schema_takes_good_files_and_flags_bad_ones():
    validator = jsonschema.Draft202012Validator(file_schema())
    for path in [ROOT / "config.yaml", *ROOT.glob("capabilities/*.yaml"), *ROOT.glob("personas/*.yaml")]:
        validator.validate(yaml.load(path.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    short = "{examples: hi, scripts: ls, parameters: {a: 'list[path]', b: {choices: [yes, 3]}}, tests: [hi]}"
    validator.validate(yaml.safe_load(f"capabilities: {{a: {short}}}"))
    for bad in ("{exmples: [hi]}", "{effect: saef}", "{scripts: [{rnu: ls}]}"):
        assert not validator.is_valid(yaml.safe_load(f"capabilities: {{a: {bad}}}"))
