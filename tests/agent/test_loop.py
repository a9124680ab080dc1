"""The protocol and its faults, through the installed command."""

import json
import socket
import subprocess
import sys
import threading

import pytest
from harness import ROUTER, eventually, finish
from scripted_model import CUT, HANG, Refusal, calls, delta, says


def test_the_answer_streams_to_standard_output(desk, model):
    rest = threading.Event()
    model.will([delta(content="Hel"), rest, *says("lo.")])
    command = [ROUTER, "--ask", "history", "of", "milk"]
    # Its input is a pipe that never closes.
    with subprocess.Popen(command, cwd=desk.folder, env=desk.env, stdin=-1, stdout=-1, stderr=-1) as process:
        assert process.stdout.read(3) == b"Hel"
        rest.set()
        assert (process.stdout.read(), process.stderr.read(), process.wait()) == (b"lo.\n", b"", 0)
    assert model.requests[0]["messages"][-1] == {"role": "user", "content": "history of milk"}


def test_options_pass_unchanged_and_only_the_named_key_is_sent(desk, model):
    options = {"temperature": 0, "stop": ["3"], "chat_template_kwargs": {"enable_thinking": False}}
    desk.configure(options=options, api_key_env="MY_MODEL")
    model.will(says("ok"))
    desk.run("--ask", "hi", env={"MY_MODEL": "k-123456789"})
    assert options.items() <= model.requests[0].items()
    assert model.headers[0]["authorization"] == "Bearer k-123456789"


def test_several_rounds_with_parallel_calls_in_pieces(desk, model):
    both = calls(("notes_add", {"text": "tea; $(touch X) 茶", "times": "2"}), ("notes_read", {}), saying="Adding.")
    model.will(calls(("notes_read", "")), both, says("Done."))
    data = desk.json("--ask", "add tea", "--yes")["results"][0]["data"]
    assert model.results() == ["milk", "added 2", "milk\ntea; $(touch X) 茶"]
    assert [message.get("tool_call_id") for message in model.requests[2]["messages"][-2:]] == ["call_0", "call_1"]
    assert (data["content"], data["rounds"], data["usage"]["total_tokens"]) == ("Done.", 3, 321)


@pytest.mark.parametrize(
    ("name", "arguments", "complaint"),
    [
        ("notes_add", '{"text": "tea', "not valid JSON"),
        ("notes_add", '["tea"]', "one JSON object"),
        ("note_add", {"text": "tea"}, "there is no tool `note_add`\nhint: the closest is `notes_add`"),
        ("notes_add", {}, "needs `text`"),
        ("notes_add", {"text": "tea", "times": 9}, "at most 3"),
        ("notes_add", {"text": "tea", "approved": True}, "no parameter `approved`"),
    ],
)
def test_a_bad_call_runs_nothing_and_the_model_is_told(desk, model, name, arguments, complaint):
    model.will(calls((name, arguments)), says("Sorry."))
    assert desk.run("--ask", "add tea", "--yes").stdout == "Sorry.\n"
    assert complaint in model.results()[0]
    assert isinstance(json.loads(model.requests[1]["messages"][-2]["tool_calls"][0]["function"]["arguments"]), dict)
    assert desk.notes.read_text() == "milk\n"


def test_a_failed_change_stops_the_changes_after_it(desk, model):
    model.will(calls(("notes_add", {}), ("notes_add", {"text": "tea"}), ("notes_read", {})), says("Sorry."))
    desk.run("--ask", "add tea", "--yes")
    assert model.results()[1:] == ["error: not run, since an earlier change in this reply failed", "milk"]


@pytest.mark.parametrize("ending", [[CUT], [], [delta("length")], [{"error": {"message": "cut off by a fault"}}]])
def test_no_call_of_a_cut_reply_runs(desk, model, ending):
    model.will([*calls(("notes_add", {"text": "tea"}), saying="Adding")[:-2], *ending])
    done = desk.run("--ask", "add tea", "--yes")
    assert (done.returncode, done.stdout, len(model.requests)) == (1, "Adding\n", 1)
    assert "cut off" in done.stderr
    assert desk.notes.read_text() == "milk\n"


def test_a_busy_server_is_tried_again_when_it_says(desk, model):
    model.will(Refusal(429, headers={"Retry-After": "0.7"}), says("ok"))
    done = desk.run("--ask", "hi")
    assert done.stdout == "ok\n" and "429; trying again in 0.7 s" in done.stderr


def test_a_long_wait_is_reported_and_not_sat_out(desk, model):
    model.will(Refusal(429, "slow down", {"Retry-After": "3600"}))
    done = desk.run("--ask", "hi")
    assert done.returncode == 1 and "429: slow down" in done.stderr and "in 3600 s" in done.stderr


def test_a_wrong_key_is_named_and_never_shown(desk, model):
    desk.configure(api_key_env="MY_MODEL")
    model.will(Refusal(401, "Incorrect key: k-123456789"))
    done = desk.run("--ask", "hi", "--json", env={"MY_MODEL": "k-123456789"})
    assert (done.returncode, len(model.requests)) == (126, 1)
    assert "MY_MODEL" in done.stderr and "k-123456789" not in done.stderr + done.stdout
    kept = [path for path in (desk.home / "state").rglob("*") if path.is_file()]
    assert not any(b"k-123456789" in path.read_bytes() for path in kept)
    assert "`MY_MODEL` is not set" in desk.run("--ask", "hi").stderr


def test_a_redirect_is_not_followed(desk, model):
    model.will(Refusal(307, headers={"Location": f"{model.address}/elsewhere"}), says("ok"))
    assert (desk.run("--ask", "hi").returncode, len(model.requests)) == (1, 1)


def test_a_server_that_is_down_or_silent(desk, model):
    desk.configure(timeout=0.2, retries=0)
    model.will([delta(content="Hel"), HANG])
    done = desk.run("--ask", "hi")
    assert done.returncode == 124 and "silent for 0.2 s" in done.stderr
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        desk.configure(base_url=f"http://127.0.0.1:{closed.getsockname()[1]}", retries=0)
        done = desk.run("--ask", "hi")
    assert done.returncode == 126 and "can't be reached" in done.stderr


def test_it_stops_at_ten_rounds_and_says_so(desk, model):
    model.will(*[calls(("notes_add", {"text": "more"}))] * 11)
    done = desk.run("--ask", "go on", "--yes")
    assert (done.returncode, len(model.requests)) == (1, 10) and "limit of 10 rounds" in done.stderr
    assert desk.notes.read_text().count("more") == 9


@pytest.mark.parametrize("reply", [HANG, [delta(content="Hel"), HANG]])
def test_ctrl_c_drops_the_connection(desk, model, reply):
    model.will(reply)
    child = desk.spawn("--ask", "hi")
    eventually(lambda: model.requests)
    child.sendintr()
    assert finish(child) == 130
    assert model.was_dropped.wait(30) and len(model.requests) == 1


def test_ctrl_c_in_a_tool_ends_the_request(desk, model):
    desk.define(
        "capabilities: {wait: {description: Wait, effect: safe, scripts: [{shell: touch began; exec sleep 60}]}}"
    )
    model.will(calls(("wait", {})), says("too late"))
    child = desk.spawn("--ask", "wait")
    eventually((desk.folder / "began").exists)
    child.sendintr()
    assert (finish(child), len(model.requests)) == (130, 1)


def test_events_as_json_lines(desk, model):
    model.will([delta(reasoning_content="Hm."), *calls(("notes_read", {}))], says("Milk", "."), Refusal(401))
    events = [json.loads(line) for line in desk.run("--ask", "notes?", "--events").stdout.splitlines()]
    kinds = ["thinking", "tool_call", "executing", "result", "text", "text", "complete"]
    assert [event["type"] for event in events] == kinds
    assert (events[3]["output"], events[-1]["content"]) == ("milk", "Milk.")
    assert json.loads(desk.run("--ask", "again", "--events").stdout)["code"] == "unauthorized"
    assert desk.say("read my notes", "--events").returncode == 2


def test_piped_input_goes_with_the_request(desk, model):
    model.will(says("ok"))
    with desk.write("log.txt", "it broke\n").open() as log:
        subprocess.run([ROUTER, "--ask", "why"], cwd=desk.folder, env=desk.env, stdin=log, capture_output=True)
    assert model.requests[0]["messages"][-1]["content"] == "why\n\n<input>\nit broke\n</input>"


def test_input_that_comes_late_can_be_read_by_a_tool(desk, model):
    model.will(calls(("read_input", {})), says("ok"))
    with subprocess.Popen([ROUTER, "--ask", "why"], cwd=desk.folder, env=desk.env, stdin=-1, stdout=-1) as process:
        eventually(lambda: model.requests)
        process.communicate(b"it broke")
    assert model.results() == ["it broke"]


def test_without_a_model_nothing_of_it_is_imported(bare):
    bare.define("capabilities: {poem: {examples: [write a poem], effect: safe, prompt: Write a poem.}}")
    program = (
        "import os, sys; from router.cli.main import main;"
        "print(*(main(words, os.getcwd(), os.environ) for words in (['call', 'poem'], ['--ask', 'x'])),"
        "[name for name in sys.modules if name.startswith(('openai', 'router.agent'))])"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=bare.folder, env=bare.env, capture_output=True, text=True
    )
    assert done.stdout == "126 126 []\n"
    assert "no model is set up" in done.stderr and "router setup" in done.stderr


def test_an_empty_reply_is_not_passed_over_in_silence(desk, model):
    model.will(says())
    assert "without an answer" in desk.run("--ask", "hello").stderr
