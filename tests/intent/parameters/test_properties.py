"""What holds for any sentence."""

import json
import random
from itertools import pairwise

import pytest

WORDS = """use with message saying to from since not except and , . ? : = " ' ` ( ) [ ] { } - -5 0 1e9 1e999 3.5% $4
10MB 5ft 10in a.txt lib ../ ~ * trunk HEAD~1 today friday 2025-02-30 9999-12-31 0000-01-01 25:61 3pm 99999 years ago in
than please the a Oslo, NO U.S. x^2+1 red true owl 把 到 三个 文件 ， “ ” \\ \0 é İ ß ½ ² ٣ 😀 http://a.b
localhost:99999 a@b.co"""
PIECES = [*WORDS.split(), "\t", "\n"]
TYPED = {
    "count": "integer", "size": {"type": "integer", "format": "size"}, "since": {"format": "date-time"},
    "zone": {"format": "timezone"}, "branch": {"format": "branch"}, "paths": {"type": "list[path]", "exists": True},
    "url": "url", "colors": {"type": "list", "choices": ["red", "blue"]}, "force": "boolean", "data": "object",
}  # fmt: skip
TEXTS = {"message": {"format": "text", "required": True}, "name": {"required": True}}
PROPERTIES = {
    "date": {"type": "string", "description": "As YYYY-MM-DD HH:MM"},
    "timeout_ms": {"type": "number"},
    "query": {"type": "string"},
    "function": {"type": "string"},
    "tags": {"type": "array", "items": {"type": "string"}},
    "anything": {},
}


@pytest.fixture
def fills(mapped, tool):
    return [
        mapped("use {{paths}} since {{since}}", "use {{count}} {{colors}}", **TYPED),
        mapped("use {{name}} with message {{message}}", "{{message}} to {{name}}", **TEXTS),
        tool("Use it", PROPERTIES, ["query"]),
    ]


def sentences(count):
    chance = random.Random(7)
    for _ in range(count):
        pieces = chance.choices(PIECES, k=chance.randrange(12))
        yield "".join(piece + chance.choice(("", " ", " ", " ")) for piece in pieces)


def test_any_sentence_gives_json_and_spans_that_do_not_overlap(fills):
    for text in sentences(200):
        for fill in fills:
            filling = fill(text)
            json.dumps(filling.parameters, allow_nan=False)
            assert all(0 <= span.start < span.end <= len(text) for span in filling.spans), text
            assert all(one.end <= other.start for one, other in pairwise(filling.spans)), text


def test_free_text_is_always_part_of_the_sentence(fills):
    for text in sentences(200):
        for value in fills[1](text).parameters.values():
            assert value.replace("\\", "") in text.replace("\\", "")


def test_long_values_arrive_whole(mapped):
    message = "word, " * 1600 + "end"
    assert mapped("note saying {{message}}", message={"format": "text"})(f"note saying {message}").parameters == {
        "message": message
    }
    numbers = list(range(1500))
    assert mapped("sum {{all}}", all="list[integer]")(f"sum {', '.join(map(str, numbers))}").parameters == {
        "all": numbers
    }
