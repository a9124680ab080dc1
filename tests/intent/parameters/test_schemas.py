"""Filling a tool that is known only by its JSON schema."""

import pytest

from router import Router
from router.catalog.tool_schemas import capability_from_tool, parameters_from_schema
from router.core.types import Effect


def string(description="", **more):
    return {"type": "string", "description": description, **more}


def number(description="", kind="number", **more):
    return {"type": kind, "description": description, **more}


@pytest.mark.parametrize(
    "text",
    [
        "crop it to a height of 30 and a width of 20",
        "crop with width=20, height=30",
        "crop to 20 by 30",
        "crop so that the height and width are 30 and 20",
    ],
)
def test_numbers_go_by_name_and_else_by_order(tool, text):
    fill = tool("Crop a picture", {"width": number(), "height": number()}, ["width", "height"])
    assert fill(text).parameters == {"width": 20, "height": 30}


@pytest.mark.parametrize(
    ("name", "schema", "said", "value"),
    [
        ("timeout_seconds", number(kind="integer"), "2 minutes", 120),
        ("timeout", number("In minutes"), "1 hour 30 minutes", 90),
        ("distance", number("The distance in meters"), "1.2km", 1200),
        ("rate", number("As a decimal"), "7%", 0.07),
        ("rate", number("In percent"), "7%", 7),
        ("budget", number(), "$50k", 50_000),
        ("port", number(kind="integer"), "localhost:8123", 8123),
    ],
)
def test_a_number_is_converted_to_the_unit_that_is_asked_for(tool, name, schema, said, value):
    assert tool("Set it", {name: schema}, [name])(f"set it to {said}").parameters == {name: value}


@pytest.mark.parametrize(
    ("schema", "said", "value"),
    [
        (string(format="date"), "friday", "2025-06-20"),
        (string("As DD/MM/YYYY"), "March 3rd, 2026", "03/03/2026"),
        (string("In the format YYYY-MM-DD HH:MM"), "tomorrow at 5pm", "2025-06-19 17:00"),
        (string("Such as 2020-01-31"), "4 July 2025", "2025-07-04"),
    ],
)
def test_a_date_is_written_as_the_schema_asks(tool, schema, said, value):
    assert tool("Book a slot", {"date": schema}, ["date"])(f"book a slot for {said}").parameters == {"date": value}


def test_names_by_role_and_choices_by_any_form(tool):
    properties = {
        "origin": string("Where it leaves from"),
        "destination": string("Where it goes to"),
        "speed": {"enum": ["next_day", "economy"]},
        "insured": {"type": "boolean"},
    }
    fill = tool("Send a parcel", properties, ["origin", "destination"])
    assert fill("send a next day parcel to San Remo from Cork, not insured").parameters == {
        "origin": "Cork",
        "destination": "San Remo",
        "speed": "next_day",
        "insured": False,
    }
    assert fill("send a parcel").parameters == {}


def test_a_flag_needs_its_own_word(tool):
    fill = tool("Run the backup", {"dry_run": {"type": "boolean"}})
    assert fill("run the backup").parameters == {}
    assert fill("run the backup as a dry run").parameters == {"dry_run": True}
    assert fill("run the backup with dry_run=false").parameters == {"dry_run": False}


@pytest.mark.parametrize(
    "text", ["compare [1, 2.5] with [3, 4]", "compare (1, 2.5) and (3, 4)", "compare 1 and 2.5 against 3 and 4"]
)
def test_lists(tool, text):
    series = {"type": "array", "items": {"type": "number"}}
    assert tool("Compare series", {"a": series, "b": series}, "ab")(text).parameters == {"a": [1, 2.5], "b": [3, 4]}


def test_an_object_is_written_out_or_put_together(tool):
    pet = {
        "type": "object",
        "properties": {"name": string(), "age": number(kind="integer")},
        "required": ["name", "age"],
    }
    fill = tool("Register pets", {"pets": {"type": "array", "items": pet}}, ["pets"])
    expected = {"pets": [{"name": "Rex", "age": 4}]}
    assert fill("register a pet named Rex, age 4").parameters == expected
    assert fill('register [{"name": "Rex", "age": 4}]').parameters == expected
    assert "'age' is a required property" in fill("register a pet named Rex").doubts[0]


def test_a_required_list_in_an_object_is_empty_unless_said(tool):
    fields = {"name": string(), "toys": {"type": "array", "items": string()}}
    fill = tool("Register a pet", {"pet": {"properties": fields, "required": list(fields)}}, ["pet"])
    assert fill("register a pet named Rex").parameters == {"pet": {"name": "Rex", "toys": []}}


def test_the_whole_schema_is_checked(tool):
    filling = tool("Pick a seat", {"seat": number(kind="integer", multipleOf=2)}, ["seat"])("pick seat 3")
    assert filling.parameters == {}
    assert "multiple of 2" in filling.doubts[0]


def test_references_unions_and_context():
    schema = {
        "$defs": {"Level": {"enum": ["low", "high"]}},
        "properties": {
            "level": {"$ref": "#/$defs/Level"},
            "limit": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
            "repo_path": string(),
            "api_key": string(),
        },
        "required": ["repo_path"],
    }
    found = parameters_from_schema(schema)
    assert list(found["level"].choices) == ["low", "high"]
    assert found["limit"].type == "integer"
    assert (found["repo_path"].default, found["repo_path"].required) == ("{{RepoRoot}}", False)
    assert found["api_key"].secret


@pytest.mark.parametrize(
    "odd",
    [None, 3, [], {"type": 7}, {"$ref": "#/properties/x"}, {"enum": [None, "", 1]}, {"type": "array", "items": []},
     {"type": "object", "properties": {"": {"$ref": "#"}}}, {"type": "string", "default": [], "examples": 1}],
)  # fmt: skip
def test_an_odd_schema_leaves_the_other_parameters_working(tool, odd):
    assert tool("Wait", {"x": odd, "seconds": number()}, ["seconds"])("wait 5 seconds").parameters == {"seconds": 5}


def test_no_annotation_makes_a_tool_safe():
    assert capability_from_tool({"name": "a", "annotations": {"readOnlyHint": True}}, "s").effect == Effect.WRITE
    assert capability_from_tool({"name": "a"}, "s").effect == Effect.DESTRUCTIVE


def test_a_choice_that_is_not_of_its_type_fails_no_request():
    adults = {"type": "integer", "enum": [1, 2, "dontcare"], "description": "The number of adults"}
    tool = {"name": "book_room", "description": "Book a room", "inputSchema": {"properties": {"adults": adults}}}
    with Router.from_tools([tool]) as router:
        for said in ("book a room, adults dontcare", "book a room for any number of adults"):
            assert router.plan(said).to_dict()["candidates"]
