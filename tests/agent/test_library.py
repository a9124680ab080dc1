"""The agent as a library, and the pieces that it is made of."""

import json
import random
import re

import pyte
import pytest
from scripted_model import Refusal, calls, delta, says

from router import Router, RouterError
from router.agent import Agent, Text, Thinking, Tool, collect
from router.agent.functions import Functions
from router.agent.markdown import MarkdownStream
from router.agent.reply import Reply
from router.core.chat import ToolProtocol, ToolRequest
from router.core.terminal import Capture, LocalTerminal, Screen


@pytest.fixture
def router(desk):
    with Router(desk.folder, env=desk.env) as router:
        yield router


def test_the_caller_owns_the_history_and_adds_tools(router, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another")
    monkeypatch.setenv("OPENAI_ORG_ID", "meant-for-another")
    schema = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}
    agent = Agent(router, tools=[Tool("invert", "1/n", lambda n: {"is": 1 / n}, schema)], system="Be exact.")
    model.will(calls(("invert", {"n": 4}), ("invert", {"n": "x"}), ("invert", {"n": 0})), says("0.25"), says("Yes."))
    history = [{"role": "user", "content": "invert 4"}]
    first = agent.chat(history)
    assert (first.content, first.rounds, len(history)) == ("0.25", 2, 1)
    assert model.results()[0] == '{"is": 0.25}'
    assert "schema" in model.results()[1] and "ZeroDivisionError" in model.results()[2]
    assert collect(agent.stream([*first.messages, {"role": "user", "content": "sure?"}])).content == "Yes."
    system, *rest = model.requests[2]["messages"]
    assert system["content"].endswith("Be exact.") and len(rest) == 7
    assert "meant-for-another" not in json.dumps(model.headers) and "authorization" not in model.headers[0]


def test_a_failure_is_the_last_event_and_chat_raises_it(router, model):
    model.will(Refusal(401), Refusal(401))
    assert [(event.type, event.code) for event in Agent(router).stream("hi")] == [("error", "unauthorized")]
    with pytest.raises(RouterError, match="401"):
        Agent(router).chat("hi")


def test_changes_need_yes_and_leaving_the_stream_stops_the_work(router, desk, model):
    model.will(calls(("notes_add", {"text": "tea"})), says("No."), calls(("notes_add", {"text": "tea"})))
    assert Agent(router).chat("add tea").not_confirmed == ["notes.add"]
    next(event for event in Agent(router, yes=True).stream("add tea") if event.type == "tool_call")
    assert desk.notes.read_text() == "milk\n"


def test_each_call_is_an_event_with_usage_and_latency(router, model):
    seen = []
    router.events.subscribe(seen.append)
    model.will(says("ok"))
    Agent(router).chat("hi")
    (call,) = (event.data for event in seen if event.name == "model_called")
    assert [event.name for event in seen] == ["requested", "model_called", "finished"]
    assert call["usage"]["total_tokens"] == 107 and 0 < call["first_token_seconds"] <= call["seconds"]


class Brackets(ToolProtocol):
    def offer(self, messages, tools):
        return {"messages": [{"role": "system", "content": " ".join(tool.name for tool in tools)}, *messages[1:]]}

    def requests(self, reply):
        return [ToolRequest(name, name, {}) for name in re.findall(r"\[(\w+)\]", reply["content"])]

    def answer(self, answers):
        return [{"role": "user", "content": answer.text} for answer in answers]

    def visible_text(self, text, *, is_whole):
        return text.partition("[")[0]


def test_another_protocol_can_be_registered(router, desk, model):
    desk.configure(protocol="brackets")
    router.runtime.services.tool_protocols["brackets"] = lambda scope: Brackets()
    model.will(says("Look", "ing. [notes", "_read]"), says("Milk."))
    events = list(Agent(router).stream("notes?"))
    assert "".join(event.text for event in events if isinstance(event, Text)) == "Looking. Milk."
    assert "tools" not in model.requests[1] and model.requests[1]["messages"][-1]["content"] == "milk"


def pieces(text, seed):
    cuts = sorted(random.Random(seed).sample(range(1, len(text)), len(text) // 4))
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]


def test_thinking_in_tags_is_told_from_text_however_it_is_split():
    for seed in range(50):
        reply = Reply(Functions())
        chunks = [delta(content=piece) for piece in pieces("\n<think>a < b </t> c</think>\n\nSo <think> stays.", seed)]
        events = [*(event for chunk in chunks for event in reply.add(chunk)), *reply.finish()]
        said = ["".join(event.text for event in events if isinstance(event, kind)) for kind in (Thinking, Text)]
        assert said == ["a < b </t> c", "So <think> stays."]


def test_calls_without_an_index_or_an_id_stay_apart():
    reply = Reply(Functions())
    whole = [{"id": name, "function": {"name": name, "arguments": {"n": 1}}} for name in "ab"]
    list(reply.add(delta(tool_calls=[*whole, {"index": 2, "function": {"name": "c"}}])))
    requests = Functions().requests(reply.message())
    assert [(one.name, one.arguments) for one in requests] == [("a", {"n": 1}), ("b", {"n": 1}), ("c", {})]
    assert len({one.id for one in requests}) == 3


DOCUMENT = (
    "# Title\n\nSome **bold** words about <name>, going on for long enough to wrap around.\n\n1. one\n\n2. two\n"
    "   - inner\n\n```python\n" + "".join(f"x = {number}\n\n" for number in range(6)) + "```\n\n| a | b |\n|---|---|\n"
    + "".join(f"| {'w' * number} | {number} |\n" for number in range(1, 9)) + "\nThe end."
)  # fmt: skip


def drawn(texts):
    terminal = Capture(LocalTerminal())
    terminal.screen = Screen(width=40)
    stream = MarkdownStream(terminal)
    for text in texts:
        stream.add(text)
    stream.close()
    screen = pyte.Screen(40, 80)
    pyte.Stream(screen).feed(terminal.text().replace("\n", "\r\n"))
    return "\n".join(line.rstrip() for line in screen.display).strip()


@pytest.mark.parametrize("seed", range(3))
def test_markdown_in_pieces_ends_as_it_would_whole(seed):
    whole = drawn([DOCUMENT])
    assert "Some bold words about <name>" in whole and "```" not in whole
    assert drawn(pieces(DOCUMENT, seed)) == whole
