"""The capabilities that write and edit files."""

import pytest


def edit(box, old, new):
    return box.run("call", "files.edit", "path=a.txt", f"old={old}", f"new={new}", "--yes")


def test_write_makes_folders_and_never_overwrites(box):
    text = "-x {{Home}} $(id)\n\n  茶\n"
    assert box.run("call", "files.write", "path=src/-a.txt", f"content={text}", "--yes").returncode == 0
    assert box.run("call", "files.write", "path=src/-a.txt", "content=other", "--yes").returncode == 126
    assert (box.folder / "src/-a.txt").read_text() == text


def test_an_edit_keeps_line_breaks_odd_bytes_the_mode_and_a_link(box):
    real = box.write("real.txt", executable=True)
    real.write_bytes(b"\xef\xbb\xbfcaf\xe9\r\none\r\ntwo\r\nend")
    (box.folder / "a.txt").symlink_to(real)
    assert edit(box, "one\ntwo", "1\n2").returncode == 0 and edit(box, "end", "").returncode == 0
    assert real.read_bytes() == b"\xef\xbb\xbfcaf\xe9\r\n1\r\n2\r\n" and real.stat().st_mode & 0o111


@pytest.mark.parametrize("old", ["missing", "aa", ""])
def test_an_edit_needs_exactly_one_place(box, old):
    path = box.write("a.txt", "aaa\n")
    done = edit(box, old, "b")
    assert "exactly once" in done.stderr and path.read_text() == "aaa\n"


def test_overwrite_and_shell_run_by_id(box):
    box.write("a.txt", "old\n")
    box.run("call", "files.overwrite", "path=a.txt", "content=new", "--yes")
    done = box.run("call", "shell.run", "command=cat a.txt | tr a-z A-Z; exit 3", "--yes")
    assert (done.stdout, done.returncode) == ("NEW", 3)


@pytest.mark.parametrize("request_", ["run the shell command ls", "write a file", "edit the file"])
def test_no_sentence_reaches_them(box, request_):
    candidates = {one["capability"] for one in box.plan(request_)["candidates"]}
    assert candidates.isdisjoint({"shell.run", "files.write", "files.edit", "files.overwrite"})
