"""Finding values in a sentence, and converting one."""

import pytest

from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.errors import RouterError
from router.intent.parameters import convert, find_values
from router.intent.parameters.spoken import Said, value_of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("what's in “old plan.txt”?", [("quoted", "old plan.txt")]),
        ("see lib/core.py, then (README.md).", [("path", "lib/core.py"), ("path", "README.md")]),
        ("is ui/menu ahead of HEAD~2", [("branch", "ui/menu"), ("revision", "HEAD~2")]),
        ("mail jo@example.org https://example.org/a.", [("email", "jo@example.org"), ("url", "https://example.org/a")]),
        ("two hundred and five of 1,200", [("number", 205), ("number", 1200)]),
        ("3 days ago at noon", [("date", "2025-06-15"), ("time", "12:00")]),
        ("上周三下午三点半", [("date", "2025-06-11"), ("time", "15:30")]),
        ("on 2025-02-30", [("date", None)]),
        ("*.log over 2 MB", [("glob", "*.log"), ("size", 2 * 2**20)]),
        ('say "hi".', [("quoted", "hi")]),
        ("don't, e.g. and/or", []),
    ],
)
def test_find_values(context, text, expected):
    assert [(value.kind, value.value) for value in find_values(text, context)] == expected


@pytest.mark.parametrize(
    ("parameter", "raw", "value"),
    [
        ("integer", "twelve", 12),
        ("boolean", "off", False),
        ("list[number]", "1, 2.5", [1, 2.5]),
        ("list[string]", '["a,b"]', ["a,b"]),
        ("url", "localhost:80", "http://localhost:80"),
        ("object", '{"a": 1}', {"a": 1}),
        ("string", "007", "007"),
        ({"format": "timezone"}, "São Paulo", "America/Sao_Paulo"),
        ({"format": "date"}, "last monday", "2025-06-16"),
        ({"choices": ["dry-run"]}, "Dry run", "dry-run"),
    ],
)
def test_converting_twice_changes_nothing(context, parameter, raw, value):
    parameter = Parameter.model_validate(parameter)
    assert convert("x", parameter, raw, context) == convert("x", parameter, value, context) == value


@pytest.mark.parametrize(
    ("parameter", "raw", "wanted"),
    [
        ("integer", "1e999", "a whole number"),
        ("object", '{"a": 1e999}', "JSON"),
        ("boolean", "maybe", "true or false"),
        ("string", "a\0b", "text without NUL"),
        ({"format": "time"}, "25:00", "a time of day"),
        ({"type": "path", "exists": "folder"}, "a.txt", "a folder that exists"),
        ({"type": "path", "exists": False}, "a.txt", "a path that doesn't exist"),
        ({"pattern": "^v"}, "1.0", "text that matches"),
    ],
)
def test_a_bad_value_says_what_is_wanted(context, parameter, raw, wanted):
    with pytest.raises(RouterError, match=f"`x` must be {wanted}"):
        convert("x", Parameter.model_validate(parameter), raw, context)


def test_a_secret_stays_out_of_the_error(context):
    with pytest.raises(RouterError) as caught:
        convert("pin", Parameter(type="integer", secret=True), "hunter2", context)
    assert "hunter2" not in caught.value.message


@pytest.mark.parametrize(
    ("name", "before", "text", "wanted"),
    [
        ("since", "commits after ", "2024-07-01", "2024-07-01T23:59:59"),
        ("since", "commits on or after ", "2024-07-01", "2024-07-01T00:00:00"),
        ("since", "commits after ", "2024-07-01 at 9am", "2024-07-01T09:00:00"),
        ("since", "commits after ", "February 2024", "2024-02-29T23:59:59"),
        ("until", "between 2024-06-01 and ", "2024-07-01", "2024-07-01T23:59:59"),
        ("until", "commits through ", "2024", "2024-12-31T23:59:59"),
        ("until", "commits before ", "2024-07-01", "2024-07-01T00:00:00"),
        ("start", "move it from monday to ", "2024-07-01", "2024-07-01T00:00:00"),
    ],
)
def test_a_range_counts_a_day_whole(tmp_path, name, before, text, wanted):
    value = value_of(name, Parameter(format="date-time"), Said(text, before), Context(tmp_path), {})
    assert value.startswith(wanted)
