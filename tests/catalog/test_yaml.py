"""YAML as people type it, and how layers combine."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from router import RouterError, Status
from router.catalog.documents import fragments, parse

GOOD = "capabilities:\n  good:\n    examples: [say hello]\n    scripts: [echo hello]\n"


def problems(library):
    return [f"{problem} / {problem.hint}" for problem in library.catalog.problems]


def test_scalars_are_kept_as_written(local, library):
    local.define("""
        capabilities:
          switch:
            examples: [on, off, no, 3.10, 010]
            parameters: {answer: {choices: [yes, no]}}
            scripts: [{run: [echo, 010, no]}]
    """)
    switch = library.catalog.capabilities["switch"]
    assert switch.examples == ("on", "off", "no", "3.10", "010")
    assert list(switch.parameters["answer"].choices) == ["yes", "no"]
    assert switch.scripts[0].run == ("echo", "010", "no")


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("    examples:\n      - {{service}} status", 7, "- '{{service}} status'"),
        ("    examples:\n      - {{service}}", 7, "- '{{service}}'"),
        ('    scripts:\n      - run: echo "result: ok"', 7, """run: 'echo "result: ok"'"""),
        ("    examples:\n      - note: this", 7, "'note: this'"),
        ("    examples: [${T}]", 6, "['${T}']"),
        ("    examples: [ship {{service}}, go]", 6, "['ship {{service}}', go]"),
        ("\texamples: [a]", 6, "not a tab"),
        ("    effect: safe\n    effect: write", 7, "also on line 6"),
        ("    exampels: [a]", 6, "the closest is `examples`"),
        ("    scripts: [{rn: ls}]", 6, "the closest is `run`"),
        ("    effect: SAFE", 6, "the closest is `safe`"),
        ("    effect:\u00a0safe\n    hint: x", 6, "no-break"),
        ("    effect：safe\n    hint: x", 6, "wide `：`"),
        ("    effect: saef", 6, "the closest is `safe`"),
        ("    scripts:\n      - run: a && b", 7, "`shell:`"),
        ("    scripts:\n      - run: ls *.log", 7, "`shell:`"),
        ("    scripts:\n      - shell: ! grep x y", 7, "quotes"),
        ("    scripts:\n      - shell: echo {{name}}", 7, "ROUTER_ARG_NAME"),
        ("    parameters: {name: string}\n    scripts: ['echo {{nme}}']", 7, "the closest is `name`"),
        ("    scripts: [ls]\n    rules: [tidy]", 7, "unknown rule `tidy`"),
        ("    examples: [a]", 5, "no way to run"),
    ],
)
def test_a_mistake_is_explained_and_costs_one_capability(local, library, lines, line, words):
    path = local.define(f"{GOOD}  bad:\n{lines}\n")
    (problem,) = problems(library)
    assert problem.startswith(f"{path}:{line}: ") and words in problem
    assert library.plan_call("good").status == Status.CONFIRM
    assert library.plan_call("bad").status == Status.UNAVAILABLE


def test_an_id_twice_in_a_layer(local, library):
    local.define(GOOD, "capabilities/a.yaml")
    local.define(GOOD, "capabilities/b.yaml")
    assert "b.yaml:2: `good` is also defined at" in problems(library)[0]
    local.define("", "capabilities/b.yaml")
    local.define(GOOD + GOOD.partition("\n")[2], "capabilities/a.yaml")
    assert "a.yaml:5: `good` is also defined at" in problems(library)[0]


@pytest.mark.parametrize(
    "content",
    [
        GOOD.replace("[", "").replace("]", "").encode(),
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "\r\n").encode(),
        f"---\n{GOOD}    rules:\n---\n".encode(),
    ],
)
def test_files_as_they_are_saved(local, library, content):
    local.define("", "capabilities/empty.yaml")
    local.define("", "capabilities/own.yml").write_bytes(content)
    assert problems(library) == []
    assert library.catalog.capabilities["good"].examples == ("say hello",)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("# café\n".encode("latin-1"), "UTF-8"),
        (b"a: " + b"[" * 60 + b"]" * 60, "50 deep"),
        (
            b"a0: &a0 [x, x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(40)),
            "aliases",
        ),
        (b"#" * (17 << 20), "16 MB"),
        (b"```yaml\na: b\n```\n", "Markdown fence"),
        (b"- a\n", "must be a mapping"),
        (b"capabilites: {}\n", "the closest is `capabilities`"),
    ],
    ids=range(7),
)
def test_files_that_are_refused(local, library, content, words):
    local.define("").write_bytes(content)
    assert words in problems(library)[0]


@pytest.mark.parametrize("text", ["builtin: maybe", "bultin: false", "builtin: [", "model: {name: x}"])
def test_a_fault_in_the_settings_stops_the_request(local, library, text):
    local.define(f"# settings\n{text}\n", "config.yaml")
    with pytest.raises(RouterError, match=r"config\.yaml:2"):
        library.plan_call("good")


def test_layers_merge_by_field(local, library):
    local.define(GOOD + "    description: Greets\n  other: {scripts: [ls]}\n")
    local.write(
        ".router/capabilities/a.yaml", "capabilities: {good: {examples: hi, scripts: pwd}, other: {disabled: yes}}"
    )
    library.runtime.services.trust.trust(local.folder, {})
    (good,) = library.catalog.capabilities.values()
    assert (good.description, good.examples, good.scripts[0].run) == ("Greets", ("say hello", "hi"), ("pwd",))


def test_a_broken_override_is_not_passed_to_the_layer_below(local, library):
    local.define("", "config.yaml")
    local.define("capabilities:\n  git.push:\n    scripts: [{{x}} y\n")
    assert library.plan_call("git.push").status == Status.UNAVAILABLE


@pytest.mark.parametrize(
    "rule", ["check: a && b\n    applies_to: go*", "check: [\n    applies_to: ['go*']", "aplies_to: go*"]
)
def test_a_broken_rule_blocks_what_it_guards(local, library, rule):
    local.define(f"{GOOD}  other: {{scripts: [ls]}}\nrules:\n  tidy:\n    {rule}\n")
    assert [library.plan_call(name).status for name in ("good", "other")] == [Status.BLOCKED, Status.CONFIRM]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(st.sampled_from([*"a:-[]{}'\"&*!|>#?,\t\n é\0", "\n  ", ": ", "<<: ", "---\n"])).map("".join))
def test_any_text_parses_or_is_explained(tmp_path_factory, text):
    try:
        assert isinstance(parse(text, tmp_path_factory.getbasetemp()), list)
    except RouterError as error:
        assert error.hint and 1 <= error.where.line <= text.count("\n") + 1
    assert all(part.text in text for part in fragments(text))
