from pathlib import Path

import pytest
from scripted_model import says
from vcp_support import ECHO, commands, placeholders, plugin

from router.core.home import Home
from router.vcp import format_tool_request
from router.vcp.results import keep_late_result

TAG = "def process_messages(messages):\n    messages[1]['content'] += ' %s'\n    return messages\n"


@pytest.fixture
def model(model, bare):
    bare.define(f"builtin: false\n{model.config(protocol='vcp')}", "config.yaml")
    yield model
    (bare.home / "state/model.json").unlink(missing_ok=True)


def test_a_model_calls_tools_in_text(bare, model):
    plugin(bare, "Echo", ECHO, capabilities=commands("Repeat it. Mind the gap."))
    bare.define("capabilities: {quiet: {description: Hush, effect: safe, scripts: echo unheard}}")
    quiet = format_tool_request("quiet", {"archery": "true", "maid": "bot"})
    reply = f"Trying. {format_tool_request('Echo', {'text': 'ping'})}{quiet}{format_tool_request('Nope', {})}"
    model.will(says(*(reply[at : at + 5] for at in range(0, len(reply), 5))), says("Heard <<<"))
    done = bare.run("--ask", "repeat ping", "--yes")
    assert done.stdout.split() == ["Trying.", "Heard", "<<<"], done.stderr
    first, second = model.requests
    assert "tools" not in first and "Mind the gap." in first["messages"][0]["content"]
    results = second["messages"][-1]["content"]
    assert results.startswith("<!-- VCP_TOOL_PAYLOAD -->") and "ping" in results and "no tool `Nope`" in results
    assert "quiet" not in results


def test_a_models_own_command_needs_a_person_under_any_name(bare, model):
    plugin(bare, "Echo", ECHO)
    model.will(says(format_tool_request("Echo", {"command1": "anything"})), says("No."))
    assert bare.run("--ask", "go", "--yes").returncode == 125


def test_preprocessors_and_placeholders_shape_the_messages(bare, model):
    for name in "ABC":
        plugin(bare, name, TAG % name, "messagePreprocessor")
    plugin(bare, "Broken", "def process_messages(messages):\n    messages.clear()\n    1 / 0", "messagePreprocessor")
    plugin(bare, "Sky", "print('overcast')", "static", capabilities=placeholders("VCPSky"))
    bare.define('["C"]', "plugins/preprocessor_order.json")
    bare.define("rules: {sky: {text: 'It is {{VCPSky}} {{ENV_HOME}}', always: true, verbatim: true}}")
    model.will(says("Fine."))
    done = bare.run("--ask", "hello {{VCPSky}}")
    system, user = model.requests[0]["messages"]
    assert "It is overcast {{ENV_HOME}}" in system["content"] and user["content"] == "hello {{VCPSky}} C A B"
    assert "ZeroDivisionError" in done.stderr and done.returncode == 0


def test_a_model_names_its_caller_and_reads_a_late_result(bare, model):
    keep_late_result(Home(Path(), bare.home / "state", Path()), "Echo", "t9", {"message": "all rendered"})
    plugin(bare, "Echo", ECHO, capabilities=commands("Repeat it."))
    asked = format_tool_request("vcp_Echo", {"maid": "Nova", "text": "{{VCP_ASYNC_RESULT::Echo::t9}}"})
    model.will(says(asked), says("Good."))
    bare.run("--ask", "repeat it", "--yes")
    results = model.requests[1]["messages"][-1]["content"]
    assert "Nova" in results and "all rendered" in results
