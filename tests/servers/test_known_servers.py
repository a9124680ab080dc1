"""`knownServers`, nested arguments and `show`, in a user's own map."""

import json

import pytest
from harness import eventually
from mcp_support import configure, replay

MAP = """
    knownServers:
      tracker: {tools: [add_cards, list_cards]}
    capabilities:
      cards.add:
        examples: ["file the cards {{titles}}"]
        parameters:
          titles: {type: [string], required: true}
          tags: {type: [string]}
          board: {pattern: '(?P<team>\\w+)/(?P<number>\\d+)'}
        mcp_tools:
          - server: tracker
            tool: add_cards
            arguments:
              cards: [{title: "{{titles}}", tags: "{{tags}}", kind: task}]
              board: {team: "{{board.team}}", number: "{{board.number}}", open: true}
      cards.list:
        examples: [show the cards]
        effect: safe
        mcp_tools: [{server: tracker, tool: list_cards, show: {from: items, fields: [id, owner.name, tags.name]}}]
      cards.first:
        examples: [describe the top card]
        effect: safe
        mcp_tools: [{server: tracker, tool: list_cards, show: {from: items.0, fields: [id, body, owner.name]}}]
      cards.count:
        examples: [how busy is everyone]
        effect: safe
        mcp_tools: [{server: tracker, tool: list_cards, if_named: true, show: total}]
        scripts: [echo local]
"""
CARDS = {
    "total": 2,
    "items": [
        {"id": 1, "owner": {"name": "ada"}, "tags": [{"name": "ui"}, {"name": "bug"}], "body": "one\ntwo\x1b[2J"},
        {"id": 2, "owner": None, "tags": []},
    ],
}


def fields(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def tracker(box, name="tools", answer=CARDS, title="title", **settings):
    text = {"type": "string"}
    card = fields([title], **{title: text}, tags={"type": "array", "items": text}, kind={"enum": ["task"]})
    board = fields(team=text, number={"type": "integer"}, open={"type": "boolean"})
    tools = [
        {"name": "add_cards", "inputSchema": fields(["cards"], cards={"type": "array", "items": card}, board=board)},
        {"name": "list_cards", "inputSchema": fields(), "x-answer": answer},
        {"name": "ping", "description": "Check the connection", "inputSchema": fields()},
    ]
    return replay(box.write(f"{name}.json", json.dumps(tools)), **settings)


@pytest.fixture
def mapped(bare):
    bare.define(MAP)
    return bare


def ids(box):
    return {one["id"] for one in box.json("capabilities", "list")["capabilities"]}


def server_of(box, *request):
    return box.plan(*request)["steps"][0]["route"]["server"]


def test_a_map_is_left_out_until_its_server_is_configured_under_any_name(mapped):
    assert ids(mapped) == {"cards.count"}
    refused = mapped.run("call", "cards.list")
    assert refused.returncode == 126
    assert "`cards.list` needs a tracker server that has its tool" in refused.stderr
    configure(mapped, acme=tracker(mapped))
    assert server_of(mapped, "call", "cards.list") == "acme"
    assert ids(mapped) == {"cards.add", "cards.list", "cards.first", "cards.count", "acme.ping"}
    assert json.loads(mapped.run("call", "acme.list_cards", "--yes").stdout) == CARDS


def test_a_sentence_lists_a_server_that_was_never_tried(mapped):
    mapped.define(MAP.partition("      cards.count:")[0])
    configure(mapped, acme=tracker(mapped))
    assert server_of(mapped, "show the cards") == "acme"


def test_a_sentence_that_a_built_in_takes_lists_it_for_the_next(repo):
    configure(repo, builtin=True, acme=tracker(repo))
    known = set(repo.home.glob("**/*.json"))
    assert repo.plan("ls .")["steps"][0]["capability"] == "files.list"
    eventually(lambda: any("add_cards" in path.read_text() for path in set(repo.home.glob("**/*.json")) - known))


def test_an_item_is_repeated_and_an_object_with_nothing_said_is_dropped(mapped):
    configure(mapped, acme=tracker(mapped))

    def sent(**values):
        return json.loads(mapped.run("call", "cards.add", json.dumps(values), "--yes").stdout)

    assert sent(titles=["a", "b"]) == {"cards": [{"title": "a", "kind": "task"}, {"title": "b", "kind": "task"}]}
    assert sent(titles=["a"], tags=["x", "y"], board="web/7") == {
        "cards": [{"title": "a", "tags": ["x", "y"], "kind": "task"}],
        "board": {"team": "web", "number": 7, "open": True},
    }


def test_show_picks_fields_and_leaves_another_shape_as_it_is(mapped):
    configure(mapped, acme=tracker(mapped))
    assert mapped.run("call", "cards.list").stdout == "1\tada\tui, bug\n2\t\t\n"
    described = mapped.run("call", "cards.first").stdout
    assert described.startswith("id\t1\nowner.name\tada\n\none\ntwo")
    assert "\x1b" not in described
    configure(mapped, acme=tracker(mapped, "empty", answer={"items": []}))
    done = mapped.run("call", "cards.list")
    assert (done.stdout, done.stderr.splitlines()[1:]) == ("", ["nothing was found"])
    configure(mapped, acme=tracker(mapped, "prose", answer="Sign in first"))
    assert mapped.run("call", "cards.list").stdout == "Sign in first\n"


def test_the_server_that_is_named_is_taken_and_no_twin_stands_in(mapped):
    phrases = "{cards.list: [show the cards on acme-work], cards.count: [how busy is everyone on acme]}"
    mapped.define(phrases, "taught.yaml")
    try:
        configure(mapped, acme=tracker(mapped), **{"acme-work": tracker(mapped, "work")})
        mapped.run("mcp", "list")
        assert server_of(mapped, "show the cards") == "acme"
        assert server_of(mapped, "show the cards on acme-work") == "acme-work"
        assert mapped.say("how busy is everyone").stdout == "local\n"
        assert mapped.say("how busy is everyone on acme").stdout == "2\n"
    finally:
        (mapped.home / "taught.yaml").unlink()


def test_a_tool_whose_schema_has_drifted_answers_by_its_schema_and_doctor_says_so(mapped):
    configure(mapped, acme=tracker(mapped, title="name"))
    assert {"acme.add_cards", "cards.list"} <= ids(mapped)
    assert "cards.add" not in ids(mapped)
    assert "`acme.add_cards` no longer fits `cards.add`: it needs `cards[].name`" in mapped.run("doctor").stdout


def test_what_was_set_for_a_tool_holds_for_its_map(mapped):
    configure(mapped, acme=tracker(mapped, effects={"list_*": "destructive"}))
    assert mapped.plan("call", "cards.list")["steps"][0]["effect"] == "destructive"
    mapped.define("rules: {off: {applies_to: [acme.add_cards], action: block, message: closed}}", "capabilities/r.yaml")
    assert mapped.plan("call", "cards.add", "titles=a")["status"] == "blocked"
    configure(mapped, acme=tracker(mapped, disabled_tools=["list_cards"]))
    assert "cards.list" not in ids(mapped)
    configure(mapped, acme=tracker(mapped, expose=False))
    assert ids(mapped) == {"cards.count"}


def test_a_plan_for_a_named_server_can_be_repeated_by_id(mapped):
    configure(mapped, acme=tracker(mapped), other=tracker(mapped, "other"))
    mapped.define("{cards.list: [show the cards on other]}", "taught.yaml")
    mapped.run("mcp", "list")
    [step] = mapped.plan("show the cards on other")["steps"]
    assert step["parameters"] == {"server": "other"}
    assert server_of(mapped, "call", "cards.list", json.dumps(step["parameters"])) == "other"
    configure(mapped, acme=tracker(mapped), other=tracker(mapped, "other", disabled_tools=["list_cards"]))
    assert "server `other` offers no tool for `cards.list`" in mapped.run("call", "cards.list", "server=other").stderr


def test_a_mapped_tool_can_still_be_taught(mapped):
    configure(mapped, acme=tracker(mapped))
    assert mapped.run("capabilities", "teach", "acme.add_cards", "jot down {{cards[].title}}").returncode == 0
    assert {"acme.add_cards", "cards.add"} <= ids(mapped)
