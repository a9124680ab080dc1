"""Output of several megabytes waits on disk, and arrives as any other does."""

import json

import pytest
from mcp_support import configure, faulty

from router.core.spool import PIECE, Spool, ends

# An odd length once it is escaped, so that each kind of escape is cut in two at the end of some piece.
LONG = '😀"\\\né😀😀xy' * 350_000


def reply(folder, **result):
    path = folder / "reply.json"
    path.write_text(json.dumps(result))
    return {"result": {"file": str(path)}}


def text(value):
    return {"type": "text", "text": value}


@pytest.mark.parametrize("faults", [(), ("modern",)])
@pytest.mark.parametrize("more", [{}, {"structuredContent": {"result": LONG}}], ids=["alone", "repeated"])
def test_a_long_text_is_not_loaded(pool, resolved, tmp_path, faults, more):
    result = pool.call(resolved(faulty(*faults)), "reply", reply(tmp_path, content=[text(LONG)], **more))
    assert (result.content, result.structured, result.text == LONG) == ([], None, True)


@pytest.mark.parametrize(
    "result",
    [
        {"content": [text(LONG), text("and more")]},
        {"content": [text("short")], "structuredContent": {"result": LONG}},
        {"content": [text(LONG)], "structuredContent": {"result": f"{LONG}!"}},
        {"content": [{"type": "image", "mimeType": "image/png", "data": "AAAA" * 1_500_000}]},
    ],
    ids=["two texts", "structured", "different", "image"],
)
def test_any_other_large_result_arrives_whole(pool, resolved, tmp_path, result):
    got = pool.call(resolved(faulty()), "reply", reply(tmp_path, **result))
    is_same = (got.content, got.structured) == (result["content"], result.get("structuredContent"))
    assert is_same and got.long_text is None


def test_a_long_text_is_printed_and_put_in_json(bare, tmp_path):
    call = ["call", "ops.reply", json.dumps(reply(tmp_path, content=[text(LONG)])), "--yes"]
    configure(bare, ops=faulty())
    outputs = bare.run(*call).stdout, bare.json(*call)["results"][0]["output"]
    assert [output == f"{LONG}\n" for output in outputs] == [True, True]  # pytest would be slow to show a difference


def test_fail_if_sees_the_end_of_a_large_output(bare):
    script = {"shell": "yes | head -c 6000000; echo none ran", "fail_if": {"output": "none ran", "message": "idle"}}
    bare.define(json.dumps({"capabilities": {"job": {"description": "Work", "effect": "safe", "scripts": [script]}}}))
    result = bare.json("call", "job")["results"][0]
    assert (result["exit_code"], result["error"], len(result["output"])) == (1, "idle", 6_000_009)


def test_the_ends_of_a_spool_are_counted_in_characters():
    spool = Spool()
    spool.write(f"start{'é' * PIECE}the end".encode())
    assert ends(spool, 7) == ("startééthe end", PIECE - 2)


def test_a_spool_stays_in_memory_without_a_disk(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    spool = Spool()
    spool.write(b"x" * PIECE)
    spool.write(b"y")
    assert (len(spool), str(spool)[-2:]) == (PIECE + 1, "xy")
