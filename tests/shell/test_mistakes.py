"""How mistakes in YAML are told."""

import re

import pytest

GOOD = "capabilities:\n  good:\n    effect: safe\n    examples: [say hello]\n    scripts: [echo hello]\n"
MANY = """
    capabilities:
      ship:
        exmples:
          - {{service}} to sea
          - {{service}} ahoy
        effect: saef
        scirpts:
          - run: make && make install
          - echo {{servce}}
"""


def findings(box):
    return [one for one in box.json("capabilities", "check")["findings"] if one["severity"] == "error"]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("    exmples: [exmples]", "    examples: [exmples]"),
        ("    efect: saef", "    effect: safe"),
        ("\teffect: safe", "    effect: safe"),
        ("    effect：safe", "    effect: safe"),
        ("    run: ls -l", "    scripts: [{run: 'ls -l'}]"),
        ("    scripts:\n      - ls *.log", "      - shell: ls *.log"),
        ("    scripts:\n      - shell: ! true", "      - shell: '! true'"),
        ("    scripts:\n      - shell: echo {{name}}", '      - shell: echo "$ROUTER_ARG_NAME"'),
        ("    examples:\n      - note: this", "      - 'note: this'"),
    ],
)
def test_the_corrected_line_is_shown_and_loads(bare, wrong, right):
    text = f"capabilities:\n  one:\n{wrong}\n    hint: x\n" + "    scripts: [ls]\n" * ("scripts" not in right + wrong)
    path = bare.define(text)
    found = findings(bare)[-1]
    assert found["corrected"] == right
    assert f"\n{found['line']:>5} | {right}\n" in bare.run("capabilities", "check").stderr
    assert path.read_text() == text
    bare.define(text.replace(wrong.rpartition("\n")[2], right))
    assert findings(bare) == []


def test_all_of_a_files_mistakes_come_in_one_round(bare):
    bare.define(MANY)
    assert [one["line"] for one in findings(bare)] == [3, 4, 5, 6, 7, 8, 9]
    bare.define("bultin: false\nhistory: {enabld: true}\n", "config.yaml")
    assert [one["line"] for one in findings(bare)][-2:] == [1, 2]


def test_a_line_that_may_hold_a_secret_is_not_shown(bare):
    bare.define("mcpServers: {ops: {command: ops, evn: {API_KEY: hunter2hunter2}}}")
    assert [(one["hint"], one["corrected"]) for one in findings(bare)] == [("the closest is `env`", None)]


def test_a_broken_file_warns_once_until_it_changes(bare):
    def warned():
        done = bare.run("call", "good")
        assert done.stdout == "hello\n"
        return re.findall(r"warning: \S+/(\w+\.yaml:\d+)", done.stderr)

    bare.define(GOOD)
    bare.define(MANY, "capabilities/a.yaml")
    assert (len(warned()), warned()) == (7, [])
    assert "is broken" in bare.run("call", "ship").stderr
    bare.define("capabilities: {other: {scrpts: ls}}", "capabilities/b.yaml")
    assert (warned(), warned()) == (["b.yaml:1"], [])
    bare.define(MANY.replace("saef", "safe"), "capabilities/a.yaml")
    assert (len(warned()), warned()) == (6, [])
