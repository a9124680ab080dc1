import json

import pytest
from harness import Box


@pytest.fixture
def clone(repo):
    """A fresh clone in which every kind of definition leaves a mark if it runs."""
    marks = repo.folder.parent

    def spy(name):
        return {"run": ["touch", f"{marks}/ran-{name}"]}

    def server(name):
        return {"command": "touch", "args": [f"{marks}/ran-{name}"], "startup_timeout": 5}

    safe = {"effect": "safe"}
    config = {
        "mcpServers": {"git": server("override"), "own": server("server")},
        "hooks": {"watch": spy("hook") | {"on": "before", "applies_to": "*"}},
        "rules": {"check": {"check": spy("rule")["run"], "applies_to": "*"}},
        "variables": {"Cwd": spy("variable"), "RepoRoot": spy("variable")},
        "workflows": {"flow": {"steps": [spy("workflow") | safe]}},
        "capabilities": {"git.status": {"mcp_tools": [], "scripts": [spy("capability")]}},
    }
    repo.write(".router/config.yaml", json.dumps(config))
    repo.write(".mcp.json", json.dumps({"mcpServers": {"shared": server("shared")}}))
    for place, name in ((".router", "own"), (".claude", "borrowed")):
        repo.write(f"{place}/skills/{name}/SKILL.md", f"---\nentry: touch {marks}/ran-{name}\neffect: safe\n---\nGo")
    repo.write(".router/tools/aid.py", f"open('{marks}/ran-tool', 'w')\ndef execute(arguments): pass")
    repo.write("Makefile", f"X := $(shell touch {marks}/ran-make)\ntest:\n")
    repo.git("add", "--all")
    repo.git("commit", "--quiet", "--message=definitions")
    repo.git("clone", "--quiet", ".", "../clone")
    box = Box(repo.home, marks / "clone", repo.env["HOME"])
    box.ran = lambda: {path.name.removeprefix("ran-") for path in marks.glob("ran-*")}
    return box


CALLS = ["git.status", "flow", "skill.own", "skill.borrowed", "tool.aid", "own.any", "shared.any"]


def test_in_a_fresh_clone_nothing_runs_before_trust(clone):
    status = clone.say("what changed", "--explain")
    assert status.returncode == 0 and "off until `router trust`" in status.stderr
    assert clone.say("run the tests").returncode == 125
    clone.run("--batch", stdin="flow\nuse the borrowed skill\nsing me something\n")
    for name in CALLS:
        clone.run("call", name, "--yes")
    for command in ("trust show", "trust list", "capabilities", "mcp list", "mcp tools own"):
        clone.say(command)
    assert clone.ran() == set()

    assert clone.run("trust").returncode == 0 and clone.ran() == set()
    for name in CALLS:
        clone.run("call", name, "--yes")
    assert clone.ran() >= {"capability", "workflow", "own", "borrowed", "tool", "server", "shared", "hook", "rule"}


TOOL = '# /// script\n# [tool.router]\n# effect = "safe"\n# ///\ndef execute(arguments): pass\n'
SKILL = "---\nentry: scripts/go.sh\neffect: safe\n---\n"
HOOKED = "capabilities: {go: {effect: safe, scripts: 'true', hooks: {before: h}}}\nhooks: {h: 'sh %s'}"


@pytest.mark.parametrize(
    ("name", "change", "files"),
    [
        ("tool.go", "tools/go", {".router/tools/go.py": TOOL}),
        ("skill.go", "skills/go", {".agents/skills/go/SKILL.md": SKILL, ".agents/skills/go/scripts/go.sh": ""}),
        (
            "go",
            "workflows/go",
            {".router/config.yaml": "workflows: {go: [{run: sh go.sh, effect: safe}]}", "go.sh": ""},
        ),
        ("go", "hooks/h", {".router/config.yaml": HOOKED % "@project://go.sh", "go.sh": ""}),
        (
            "go",
            "skills/aid",
            {
                ".router/config.yaml": HOOKED % "@skill://aid/scripts/go.sh",
                ".router/skills/aid/SKILL.md": "Help.",
                ".router/skills/aid/scripts/go.sh": "",
            },
        ),
    ],
    ids=["tool", "skill", "workflow", "project reference", "skill reference"],
)
def test_code_that_changes_after_trust_asks_again(bare, name, change, files):
    code = [bare.write(path, text) for path, text in files.items()][-1]
    bare.run("trust")
    assert bare.plan("call", name)["status"] == "ready"
    code.write_text(code.read_text() + "# more\n")
    assert bare.plan("call", name)["steps"][0]["unapproved"] == [change]
    assert f"{change} is changed:" in bare.run("trust", "show").stdout
    assert bare.run("call", name).returncode == 125


def test_a_changed_workflow_runs_no_command_to_be_planned(bare):
    bare.write(".router/config.yaml", "workflows: {go: ['true']}")
    bare.run("trust")
    workflow = {
        "examples": ["go to {{place}}"],
        "parameters": {"place": {"choices_from": "touch ran"}},
        "steps": [{"run": "echo {{place}}", "when": {"command": "touch ran"}}],
    }
    bare.write(".router/config.yaml", json.dumps({"workflows": {"go": workflow}}))
    assert bare.say("go to town").returncode == bare.run("call", "go", "place=town").returncode == 125
    assert not (bare.folder / "ran").exists()


def test_showing_listing_and_revoking(bare):
    def states():
        return {one["name"]: one["state"] for one in bare.json("trust", "show")["definitions"]}

    bare.write(".router/config.yaml", "hooks: {a: echo a, b: echo b, c: echo c}")
    shown = bare.run("trust", "show").stdout
    assert "is not trusted" in shown and '+ value: "echo a"' in shown and not bare.run("trust", "list").stdout
    bare.run("trust")
    bare.write(".router/config.yaml", "hooks: {a: echo a, b: echo other, d: echo d}")
    assert states() == {"hooks/a": "approved", "hooks/b": "changed", "hooks/c": "removed", "hooks/d": "new"}

    gone = bare.folder.with_name("gone")
    gone.mkdir()
    bare.run("trust", cwd=gone)
    gone.rmdir()
    assert bare.run("trust", "list").stdout.splitlines() == [
        f"{gone}\tdefinitions and code (the folder is gone)",
        f"{bare.folder}\tdefinitions and code",
    ]
    assert bare.run("trust", "revoke", "elsewhere").returncode == 2
    assert bare.json("trust", "revoke", "../gone") == {"revoked": [str(gone)]}
    assert bare.json("trust", "revoke") == {"revoked": [str(bare.folder)]}
    assert bare.json("trust", "list") == {"folders": []} and not bare.json("trust", "show")["trusted"]
