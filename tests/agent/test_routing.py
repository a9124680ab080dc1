"""What goes to a model, with which prompt and which tools."""

import re

import pytest
from harness import finish
from scripted_model import calls, says


def test_a_sure_request_and_a_dry_run_never_reach_it(project, model):
    assert project.say("which branch am I on").stdout == "main\n"
    assert project.plan("--ask", "hi")["steps"][0]["route"]["kind"] == "model"
    assert project.say("who painted the ceiling of the sistine chapel", "--yes").returncode == 127
    assert not model.requests


@pytest.mark.parametrize(("answer", "status", "requests"), [("y", 0, 1), ("n", 127, 0)])
def test_no_match_offers_it_on_a_terminal(project, model, answer, status, requests):
    model.will(says("Michelangelo."))
    child = project.spawn("who painted the ceiling of the sistine chapel")
    assert child.expect_exact(["Ask scripted?", "Which one?"]) == 0
    child.sendline(answer)
    assert (finish(child), len(model.requests)) == (status, requests)


def test_it_never_stands_in_for_an_action(desk):
    desk.define("capabilities: {ship: {description: Ship, scripts: no-such-program, prompt: Ship it.}}")
    assert desk.plan("call", "ship")["status"] == "unavailable"


def test_the_prompt_has_the_persona_and_the_guidance_that_applies(desk, model):
    desk.define("personas: {pirate: {nicknames: [blackbeard], prompt: Talk like a pirate.}}", "personas/own.yaml")
    rules = "rules: {short: {text: Use short words., applies_to: ['ai.*']}, other: {text: Sign off., applies_to: [x]}}"
    desk.define(rules, "capabilities/rules.yaml")
    model.will(says("Arr."))
    desk.run("--ask", "blackbeard, tell me a story")
    system = model.requests[0]["messages"][0]["content"]
    assert "Talk like a pirate." in system and "Use short words." in system and "Sign off." not in system


def test_a_projects_guidance_joins_once_trusted_and_as_its_files_are_reached(project, model):
    project.write("AGENTS.md", "Prefer tabs.\n")
    project.write(".cursor/rules/docs.mdc", "---\nglobs: *.md\n---\nWrap at 80.\n")
    project.define("rules: {style: {text: No emoji., applies_to: [git.commit]}}")
    model.will(says("ok"), calls(("files_read", {"path": "README.md"})), says("ok"))
    project.run("--ask", "commit this")
    project.run("trust", "--yes")
    project.run("--ask", "commit this")
    untrusted, first, second = (request["messages"][0]["content"] for request in model.requests)
    assert "Prefer tabs." not in untrusted and "For git.commit: No emoji." in untrusted
    assert "Prefer tabs." in first and "Wrap at 80." not in first and "Wrap at 80." in second


def test_a_skill_without_an_entry_point_is_followed_by_the_model(desk, model):
    desk.define("---\nname: haiku\ndescription: Write a haiku\n---\nCount the syllables.\n", "skills/haiku/SKILL.md")
    words = desk.define("frog, pond\n", "skills/haiku/words.txt")
    reader = "{description: Read, effect: safe, parameters: {path: path}, scripts: ['cat {{path}}']}"
    desk.define(f"capabilities: {{read: {reader}}}", "capabilities/read.yaml")
    reading = calls(("read", {"path": str(words)}))
    model.will(reading, says("Splash."), calls(("skill_haiku", {})), reading, says("Splash."))
    assert desk.run("call", "skill.haiku").stdout == "Splash.\n"
    assert "Count the syllables." in model.requests[0]["messages"][0]["content"] and "notes_add" in model.tools()
    assert model.results() == ["frog, pond"]
    desk.run("--ask", "a poem, please")
    assert model.results()[0].startswith("Count the syllables.") and model.results()[1] == "frog, pond"


def test_the_scorer_picks_thirty_tools_and_the_model_finds_more(project, model):
    model.will(calls(("search_tools", {"query": "free disk space"})), says("ok"))
    project.run("--ask", "which git branches and tags are there")
    first, second = model.tools(0), model.tools(1)
    assert len(first) == len(second) == 30 and all(re.fullmatch(r"[\w-]{1,64}", name) for name in first)
    assert {"git_branches", "git_tags", "files_read", "files_edit", "shell_run"} <= first.keys()
    assert "system_disk" in second and "system_disk" not in first
    assert first["files_edit"]["parameters"]["required"] == ["path", "old", "new"]


def test_explain_sends_the_file_and_can_only_read(project, model):
    model.will(calls(("files_write", {"path": "x", "content": "x"}), saying="First this."), says("A title."))
    assert project.say("explain README.md", "--yes").stdout == "A title.\n"
    assert "# Demo" in model.requests[0]["messages"][-1]["content"]
    assert "files_write" not in model.tools() and not (project.folder / "x").exists()


def test_a_commit_message_is_drafted_from_the_diff(project, model):
    project.write("README.md", "# Renamed\n")
    model.will(says("Rename the demo"))
    assert project.run("call", "ai.commit_message").stdout == "Rename the demo\n"
    assert "+# Renamed" in model.requests[0]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"base_url": "localhost:8080"}, "not a web address"),
        ({"base_url": "http://me:hunter22@127.0.0.1/v1"}, "holds a credential"),
        ({"api_key_env": "sk-hunter22"}, "a variable's name"),
        ({"protocol": "function"}, "the closest is `functions`"),
    ],
)
def test_bad_settings_are_explained(desk, settings, complaint):
    desk.configure(**settings)
    done = desk.run("--ask", "hi")
    assert done.returncode == 2 and complaint in done.stderr and "hunter22" not in done.stderr
