"""The model in the interactive shell, in the history and in setup."""

import re

from harness import finish
from scripted_model import Refusal, calls, says


class Shell:
    def __init__(self, box, *arguments):
        self.child = box.spawn(*arguments, env={"PROMPT_TOOLKIT_NO_CPR": "1"})
        self._await_prompt()

    def enter(self, line):
        """What the line printed."""
        self.child.send(f"{line}\r")
        self.child.expect_exact("\x1b[?2004l")
        return self._await_prompt()

    def leave(self):
        self.child.sendeof()
        assert finish(self.child) == 0

    def _await_prompt(self):
        self.child.expect_exact("\x1b[?2004h")
        return self.child.before


def said(model):
    return [message["content"] for message in model.requests[-1]["messages"][1:]]


def test_the_context_follows_rewind_summary_and_resume(desk, model):
    model.will(says("One."), says("Two."), says("Three."), Refusal(400), says("We counted."), says("Four."))
    shell = Shell(desk)
    for line in ("/session rename counting", "/ask first", "--ask second", "/rewind", "/model spare", "/ask third"):
        shell.enter(line)
    assert said(model) == ["first", "One.", "third"] and model.requests[-1]["model"] == "spare"
    assert re.search(r"messages +4.*tokens +107.*2 calls, 200 tokens in, 14 out", shell.enter("/context"), re.DOTALL)
    assert "scripted, spare" in shell.enter("/model")
    assert "400" in shell.enter("/summary")
    assert "stands for 4 messages" in shell.enter("/summary") and not model.tools()
    shell.leave()

    shell = Shell(desk, "sessions", "resume", "counting")
    shell.enter("/ask fourth")
    shell.leave()
    assert said(model)[1:] == ["We counted.", "fourth"] and model.requests[-1]["model"] == "spare"


def test_markdown_is_drawn_on_a_terminal_without_the_models_escapes(desk, model):
    model.will(says("Some **bo", "ld** \x1b[2J words"))
    child = desk.spawn("--ask", "hi", env={"NO_COLOR": ""})
    assert finish(child) == 0
    assert "\x1b[1mbold\x1b[0m" in child.before and "\x1b[2J" not in child.before


def test_each_call_is_in_the_audit_log(desk, model):
    model.will(calls(("notes_read", {})), says("Milk."))
    desk.run("--ask", "what do I need")
    record = desk.json("history", "show")
    assert [step["capability"] for step in record["steps"]] == ["ai.ask", "notes.read"]
    assert [(one["round"], one["usage"]["total_tokens"]) for one in record["events"]] == [(1, 107), (2, 107)]
    assert all(one["seconds"] > 0 for one in record["events"])


def test_setup_stores_the_variable_and_never_the_key(bare, model):
    child = bare.spawn("setup", "model", env={"MY_MODEL": "k-123456789"})
    answers = {"Add a model": "y", "address:": model.address, "for none:": "k-123456789", "none:": "MY_MODEL"}
    for prompt, answer in (answers | {"[scripted]": ""}).items():
        child.expect_exact(prompt)
        child.sendline(answer)
    assert finish(child) == 0
    config = (bare.home / "config.yaml").read_text()
    assert "api_key_env: MY_MODEL" in config and "name: scripted" in config and "k-123456789" not in config
    assert "`MY_MODEL` is not set" in bare.run("doctor").stdout
    assert "scripted at" in bare.run("doctor", env={"MY_MODEL": "k-123456789"}).stdout
