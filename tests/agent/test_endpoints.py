"""What real endpoints send and demand, beyond OpenAI's own."""

import json

import pytest
from scripted_model import delta, says

from router.agent.functions import Functions
from router.agent.reply import Reply
from router.core.chat import ToolSpec


def piece(name=None, arguments=None, **more):
    return {"function": {"name": name, "arguments": arguments}, **more}


@pytest.mark.parametrize(
    ("pieces", "wanted"),
    [
        ([piece("a", '{"n": 1}'), piece("b", "{}")], [("a", {"n": 1}), ("b", {})]),
        ([piece("a", '{"n": 1}', index=0), piece("a", '{"n": 2}', index=0)], [("a", {"n": 1}), ("a", {"n": 2})]),
        ([piece("a", {"n": 1}, id="x"), piece("a", {"n": 2}, id="x")], [("a", {"n": 1}), ("a", {"n": 2})]),
        (
            [piece("a"), piece(None, "{}"), piece("a"), piece(None, '{"n"'), piece(None, ": 2}")],
            [("a", {}), ("a", {"n": 2})],
        ),
        ([piece("a", '{"n": '), piece("a", '{"m": 1}'), piece("a", "}"), piece("a", "")], [("a", {"n": {"m": 1}})]),
        ([piece("a", '{"n"'), piece(None, ": 1}"), piece("a", '{"n": 1}')], [("a", {"n": 1})]),
        ([piece("a", ""), piece("b", "{}")], [("a", {}), ("b", {})]),
        ([piece("re"), piece("ad"), piece(None, "{}")], [("read", {})]),
    ],
)
def test_calls_without_ids_stay_apart(pieces, wanted):
    reply = Reply(Functions())
    assert [event for one in pieces for event in reply.add(delta(tool_calls=[one]))] == []
    requests = Functions().requests(reply.message())
    assert [(one.name, one.arguments) for one in requests] == wanted
    assert len({one.id for one in requests}) == len(wanted)


def test_reasoning_goes_back_whole_with_the_results_of_calls(desk, model):
    block = {"type": "reasoning.text", "index": 0, "format": "f"}
    sealed = {"type": "reasoning.encrypted", "index": 0, "id": "c", "data": "opaque"}
    details = [block | {"text": "Let me "}, block | {"text": "look."}, block | {"signature": "sig"}, sealed]
    call = delta("tool_calls", tool_calls=[piece("nothing", "{}", id="c")])
    model.will([*(delta(reasoning_details=[one]) for one in details), call], says("Done."))
    assert desk.run("--ask", "look").stdout == "Done.\n"
    sent = model.requests[1]["messages"][-2]
    assert sent["reasoning_details"] == [block | {"text": "Let me look.", "signature": "sig"}, sealed]


def test_content_may_be_a_list_of_parts(desk, model):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    model.will(says([thinking], [{"type": "text", "text": "Hel"}], "lo."))
    assert desk.run("--ask", "greet").stdout == "Hello.\n"


def test_every_array_is_offered_with_items():
    bare = {"type": "array"}
    schema = {"properties": {"a": bare, "b": {"anyOf": [{"type": "array", "items": bare}]}, "type": {"default": bare}}}
    before = json.dumps(schema)
    [tool] = Functions().offer([], [ToolSpec("t", "", schema)])["tools"]
    whole = {"type": "array", "items": {}}
    assert tool["function"]["parameters"]["properties"] == {
        "a": whole,
        "b": {"anyOf": [{"type": "array", "items": whole}]},
        "type": {"default": bare},
    }
    assert json.dumps(schema) == before
