"""The mistakes of a first capability, and what `capabilities check` says of each."""

import pytest

GREET = "capabilities:\n  greet:\n    examples: ['greet {{name}}']\n"


def said(box):
    return [(one["message"], one["hint"]) for one in box.json("capabilities", "check")["findings"]]


@pytest.mark.parametrize(
    ("text", "message", "hint"),
    [
        ("greet: {scripts: ls}", "unknown key `greet`", "write `capabilities:` above it, and indent it"),
        (
            "capabilities: {examples: [greet]}",
            "`examples` stands where an id goes",
            "write an id such as `team.greet:` above it, and indent it",
        ),
        ("capabilities: {a: {phrases: greet, scripts: ls}}", "unknown key `phrases`", "the closest is `examples`"),
        (
            "capabilities: {a: {examples: 'greet {name}', scripts: ls}}",
            "`{name}` is plain text, and takes no value",
            "write `{{name}}`",
        ),
        (
            "capabilities: {a: {examples: 'greet {{first name}}', scripts: ls}}",
            "`{{first name}}` is plain text, and takes no value",
            "write `{{first_name}}`",
        ),
        (
            GREET + "    scripts: echo $name",
            "`$name` needs a shell, and none sees this command",
            "for a parameter's value, write `{{name}}`",
        ),
        (
            GREET + "    scripts: {shell: echo $name}",
            "nothing sets `$name` in this shell line",
            'write "$ROUTER_ARG_NAME"',
        ),
        (GREET + "    scripts: echo {{name}} {{Name}}", "unknown placeholder `{{Name}}`", "the closest is `name`"),
        (
            GREET + "    scripts: echo",
            "an example takes `name`, and no script uses it",
            "put `{{name}}` in the command",
        ),
        (
            GREET + "    scripts: ['echo {{name}}', echo bye]",
            "`echo bye` never runs: scripts are alternatives, and only the first that can run does",
            "to run one after the other, write `scripts: [{chain: [FIRST, SECOND]}]`",
        ),
        (
            GREET + "    scripts: echo {{name}}\n    parameters: {name: {choices: [Ann, Bo], default: Cy}}",
            "the default of `name` is none of its choices",
            "use Ann, Bo",
        ),
        (
            GREET + "    scripts: echo {{name}}\n    parameters: [{name: name}]",
            "`parameters` must be a mapping of names to values",
            "write each as `name:`, with no `-`",
        ),
        (
            GREET + "    scripts: echo {{name}}\n    rules: [{check: git diff}]",
            "`rules` takes ids, not definitions",
            "define it under `rules:` at the top of the file, and write its id here",
        ),
        (
            GREET + "    scripts:\n      - run: echo {{name}}\n      cwd: /",
            "this is not valid YAML: did not find expected '-' indicator",
            "indent it two more spaces, to line up with the key above",
        ),
    ],
)
def test_a_mistake_is_named_with_its_fix(bare, text, message, hint):
    bare.define(text)
    assert said(bare) == [(message, hint)]


@pytest.mark.parametrize(
    "name", ["greet.yaml", "capability/greet.yaml", "capabilities/greet.txt", "capabilities/greet"]
)
def test_a_file_in_the_wrong_place_is_noticed(bare, name):
    bare.define(GREET + "    scripts: echo {{name}}", name)
    assert said(bare) == [("this file is not read", f"save it as {bare.home}/capabilities/greet.yaml")]


@pytest.mark.parametrize(
    "scripts",
    [
        "{shell: 'for name in a b; do echo $name $ROUTER_ARG_NAME; done'}",
        "{shell: env}",
        "[echo nobody, 'echo {{name}}']",
        "[{run: 'echo {{name}}', when: {os: linux}}, 'echo {{name}}']",
    ],
)
def test_what_only_looks_like_a_mistake_passes(bare, scripts):
    bare.define(f"{GREET}    scripts: {scripts}")
    assert said(bare) == []
