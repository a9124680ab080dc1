import random
import subprocess
import sys

import pytest

from router.vcp import format_tool_request, format_tool_result, parse_tool_requests
from router.vcp.protocol import CLOSE, CLOSE_ESCAPE, END, OPEN, OPEN_ESCAPE, START

NAMED = "tool_name:「始」Mail「末」"
PIECES = [START, END, OPEN, CLOSE, OPEN_ESCAPE, CLOSE_ESCAPE, NAMED, "<think>", "</think>", "k:", "\n", ",", "é", "\\"]


@pytest.mark.parametrize(
    ("fields", "args"),
    [
        ("to : 「始」 ops 「末」,,\ncc:「始」「末」", {"to": "ops", "cc": ""}),
        ("to:「始」a「末」to:「始」b「末」", {"to": "b"}),
        ("reply-to:「始」a「末」 主题:「始」b「末」 cc：「始」c「末」", {"to": "a"}),
        ("body:「始」one\n\\n two「末」", {"body": "one\n\\n two"}),
        ("to:「始」a cc:「始」b「末」", {"to": "a cc:「始」b"}),
        (f"body:「始ESCAPE」{END}「末」<<<[END_TOOL_REQUEST_ESCAPE]>>>「末ESCAPE」", {"body": f"{END}「末」{END}"}),
        ("river:「始」full「末」valet:「始」bot「末」", {"valet": "bot", "maid": "bot"}),
        ("valet:「始」a「末」maid:「始」b「末」", {"valet": "a", "maid": "b"}),
    ],
)
def test_fields(fields, args):
    assert parse_tool_requests(f"so {START}{NAMED}{fields}{END} there") == [("Mail", args, False)]


@pytest.mark.parametrize(("value", "archery"), [("true", True), ("no_reply", True), ("TRUE", False)])
def test_archery(value, archery):
    [request] = parse_tool_requests(format_tool_request("Mail", {"archery": value}))
    assert (request.name, request.args, request.archery) == ("Mail", {}, archery)


@pytest.mark.parametrize(
    "text",
    [
        START + NAMED,
        f"{START}to:「始」a「末」{END}",
        f"<thinking>{START}{NAMED}{END}</thinking>",
        f"<think>never closed {START}{NAMED}{END}",
        f"{START}{NAMED}body:「始ESCAPE」never closed{END}",
    ],
)
def test_what_is_no_request(text):
    assert parse_tool_requests(text) == []


def test_what_is_written_is_read_back():
    chance, inside = random.Random(1), [START, END, OPEN, CLOSE, NAMED, "k:", "\n", " ", "é", "\\", "{{x}}"]
    for _ in range(500):
        wanted = [
            (
                f"T{n}",
                {f"k{k}": "".join(chance.choices(inside, k=6)).strip() for k in range(chance.randrange(4))},
                False,
            )
            for n in range(chance.randrange(4))
        ]
        assert parse_tool_requests(" and ".join(format_tool_request(name, args) for name, args, _ in wanted)) == wanted


def test_any_jumble_gives_only_whole_requests():
    chance, found = random.Random(2), 0
    for _ in range(3000):
        text = "".join(chance.choices(PIECES, k=chance.randrange(30)))
        requests = parse_tool_requests(text)
        found += len(requests)
        assert len(requests) <= min(text.count(START), text.count(END))
        assert all(one.name and all(value == value.strip() for value in one.args.values()) for one in requests)
    assert found > 50


@pytest.mark.parametrize("piece", [START, "<think>", f"k:{OPEN}", f"k:{OPEN_ESCAPE}", "k", "k ", " "])
def test_a_megabyte_of_unclosed_markers_ends(piece):
    assert parse_tool_requests(START + piece * (1_000_000 // len(piece)) + END) == []


def test_a_result_cannot_close_its_fence():
    assert format_tool_result("Mail", "a\n```\nb").endswith("\n````\na\n```\nb\n````")
    assert '"sent": 2' in format_tool_result("Mail", {"sent": 2})
    assert format_tool_result("Mail", error="no route").endswith("no route")


def loaded_by(code):
    done = subprocess.run([sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], capture_output=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.decode().split())


def test_the_parser_needs_nothing_else():
    loaded = loaded_by("from router.vcp import parse_tool_requests")
    assert {name for name in loaded if name.startswith("router")} == {"router", "router.vcp", "router.vcp.protocol"}
    assert not loaded & {"pydantic", "websockets"}


def test_a_request_without_plugins_loads_only_the_registration(tmp_path, monkeypatch):
    monkeypatch.setenv("ROUTER_HOME", str(tmp_path))
    (tmp_path / "config.yaml").write_text("builtin: false")
    loaded = loaded_by(f"from router import Router; Router({str(tmp_path)!r}).scope()")
    assert {name for name in loaded if name.startswith("router.vcp.")} == {
        "router.vcp.plugin",
        "router.vcp.protocol",
        "router.vcp.registration",
    }
