import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted_model import says

from router.catalog.documents import read_front_matter

INVOICE = "---\nname: invoice\ndescription: Draft an invoice for a customer. Use when: billing\n---\n{body}\n"


@pytest.fixture
def desk(bare, tmp_path):
    bare.env["HOME"] = str(tmp_path / "user")
    return bare


@pytest.fixture
def model(model, desk):
    desk.define(f"builtin: false\n{model.config()}", "config.yaml")
    return model


def test_a_skill_is_routed_by_its_description_and_printed_as_written(desk):
    desk.define(INVOICE.format(body="Use {{ENV_HOME}}.\x1b[2J"), "skills/invoice/SKILL.md")
    plan = desk.plan("draft an invoice for customer 1042")
    assert (plan["status"], plan["steps"][0]["route"]["kind"]) == ("ready", "skill")
    assert desk.say("draft an invoice").stdout == "Use {{ENV_HOME}}.\\x1b[2J\n"


def test_the_nearest_place_wins_whole_and_a_projects_waits_for_trust(desk):
    def shown():
        return desk.run("call", "skill.invoice", "--yes").stdout.strip()

    desk.write("../user/.claude/skills/invoice/SKILL.md", "---\nentry: echo claude\n---\n")
    assert shown() == "claude"
    desk.define(INVOICE.format(body="user"), "skills/invoice/SKILL.md")
    desk.write(".agents/skills/invoice/SKILL.md", INVOICE.format(body="project"))
    assert shown() == "user"
    desk.run("trust")
    assert shown() == "project"
    desk.define("skills: {invoice: {disabled: true}}")
    assert desk.run("call", "skill.invoice").returncode == 127


def test_an_entry_point_runs_in_the_callers_folder_with_its_own_files(desk):
    head = """
        ---
        description: Stamp a file
        metadata:
          entry-point: scripts/go.py ink.txt {{name}}
          examples: stamp {{name}}
        ---
    """
    desk.define(head, "skills/stamp/SKILL.md")
    desk.define("red", "skills/stamp/ink.txt")
    desk.define("import sys\nopen(sys.argv[2], 'w').write(open(sys.argv[1]).read())", "skills/stamp/scripts/go.py")
    assert desk.say("stamp letter").returncode == 125
    assert desk.say("stamp letter", "--yes").returncode == 0 and (desk.folder / "letter").read_text() == "red"


def test_a_capability_takes_a_skill_before_a_script_and_passes_over_a_missing_one(desk):
    desk.define("capabilities: {bill: {examples: [draft an invoice], skills: invoice, scripts: echo script}}")
    assert desk.say("draft an invoice", "--yes").stdout == "script\n"
    desk.define(INVOICE.format(body="skill"), "skills/invoice/SKILL.md")
    assert desk.say("draft an invoice").stdout == "skill\n"


@pytest.fixture
def guided(desk):
    desk.make_repository()
    desk.write("AGENTS.md", "Top: keep {{ENV_HOME}}. " + "{{x}}" * 200)
    desk.write("web/AGENTS.md", "Nested.")
    desk.write(".cursor/rules/all.mdc", "---\nalwaysApply: true\n---\nEverywhere.")
    desk.write(".cursor/rules/lang/py.mdc", "---\r\nglobs: *.py, src/**/*.{c,h}\r\n---\r\nTyped.")
    desk.write(".cursor/rules/sql.mdc", "---\ndescription: How to name database tables: always\nglobs:\n---\nPlural.")
    (desk.folder / ".cursor/rules/link.mdc").symlink_to(desk.write("../private", "Private."))
    return desk


def test_guidance_is_printed_once_the_project_is_trusted(guided):
    refused = guided.run("call", "guidance")
    assert (refused.returncode, refused.stdout) == (126, "")
    assert refused.stderr.splitlines() == [
        "error: `guidance` can't run: this project's guidance is off until it is trusted",
        "hint: run `router trust` here",
    ]
    guided.run("trust")
    shown = guided.say("show the guidance", cwd=guided.folder / "web").stdout
    assert all(text in shown for text in ("keep {{ENV_HOME}}", "Everywhere.", "Typed.", "Plural."))
    assert shown.endswith("==> web/AGENTS.md <==\nNested.\n") and "Private" not in shown
    assert guided.say("how to name database tables").stdout == "Plural.\n"
    guided.define("capabilities: {style: {description: Style, rules: [agents.md, cursor.lang.py]}}")
    assert guided.run("call", "style").stdout.endswith("{{x}}\nTyped.\n")


def test_a_model_gets_the_skill_and_the_guidance_that_applies(guided, model):
    def told(request):
        model.will(says("done"))
        assert guided.say(request).stdout == "done\n"
        system, user = (message["content"] for message in model.requests[-1]["messages"])
        assert user.startswith(request)
        return [word for word in ("Bill.", "Top:", "Everywhere.", "Typed.", "Nested.", "Plural.") if word in system]

    guided.write("src/a.h")
    guided.write("web/page.html")
    guided.define(INVOICE.format(body="Bill."), "skills/invoice/SKILL.md")
    assert told("draft an invoice") == ["Bill."]
    guided.run("trust")
    assert told("draft an invoice") == ["Bill.", "Top:", "Everywhere."]
    assert told("draft an invoice for src/a.h") == ["Bill.", "Top:", "Everywhere.", "Typed."]
    assert told("draft an invoice for web/page.html") == ["Bill.", "Top:", "Everywhere.", "Nested."]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.text("ab:*{}[]'\"#&!|>-, \t", max_size=20))
def test_no_value_in_front_matter_spoils_the_others(tmp_path_factory, value):
    path = tmp_path_factory.getbasetemp() / "front.md"
    path.write_text(f"---\nname: x\nglobs: {value}\ndescription: >\n  two\n  lines\n---\nBody\n")
    found, body = read_front_matter(path)
    assert (found["name"], found["description"].strip(), body) == ("x", "two lines", "Body")


def test_metadata_is_free_form(desk):
    metadata = '{timeout: "5m", effect: sparkle, parameters: 7, examples: {a: b}, entry: echo ran, team: [a, b]}'
    desk.define(f"---\ndescription: Free\nmetadata: {metadata}\n---\n", "skills/free/SKILL.md")
    assert desk.plan("call", "skill.free")["steps"][0]["effect"] == "write"
    assert desk.run("call", "skill.free", "--yes").stdout == "ran\n"
    desk.define('---\ndescription: Own\ntimeout: "5m"\n---\n', "skills/own/SKILL.md")
    assert desk.errors(desk.run("call", "skill.own"))[-1] == (
        "error: `skill.own` can't run: skill `own` is broken: skills/own/SKILL.md:3: "
        "`timeout` must be a number, not `5m`"
    )
