"""A file whose lines end in CR alone is treated like a clean one, and keeps its endings."""

import shutil

import pytest
from builtin_support import ok
from harness import finish

FILES = {"a.txt": b"pear \nfig\n\napple\n", "a.csv": b'name,n\npear,2\n"f\nig",1\n', "a.yaml": b"a: 1\n# two\nb: 2\n"}


@pytest.mark.parametrize(
    ("capability", "values"),
    [
        ("text.delete_lines", {"which": "first"}),
        ("text.delete_lines", {"last": 1}),
        ("text.delete_lines", {"text": "fig", "destination": "b.txt"}),
        ("text.delete_lines", {"path": "a.csv", "text": "ig"}),
        ("text.add_line", {"text": "kiwi"}),
        ("text.add_line", {"text": "kiwi", "after_line": 1}),
        ("text.replace", {"old": "^fig$", "new": "kiwi", "regex": True}),
        ("text.tidy", {"change": "trim"}),
        ("text.sort_file", {}),
        ("text.sort_file", {"path": "a.csv", "field": 2}),
        ("text.sorted", {}),
        ("text.sorted", {"path": "a.csv", "field": 2}),
        ("data.set", {"path": "a.yaml", "key": "b", "value": 3}),
        ("files.line_count", {}),
        ("files.search", {"text": "apple"}),
        ("files.head", {"count": 2}),
        ("files.tail", {"count": 2}),
        ("files.lines", {"line": 2}),
        ("files.lines", {"start": 2, "end": 3}),
        ("files.lines", {"every": 2}),
        ("files.split", {"path": "a.csv", "lines": 1}),
        ("files.join", {"path": None, "paths": ["a.txt", "a.yaml"], "destination": "b.txt"}),
    ],
)
def test_only_the_endings_differ(box, capability, values):
    values = {name: value for name, value in ({"path": "a.txt"} | values).items() if value}

    def outcome(ending):
        shutil.rmtree(folder := box.folder / "in", ignore_errors=True)
        folder.mkdir()
        for name, data in FILES.items():
            (folder / name).write_bytes(data.replace(b"\n", ending))
        printed = ok(box, capability, cwd=folder, **values)
        return printed, {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    printed, files = outcome(b"\n")
    assert outcome(b"\r") == (printed, {path: data.replace(b"\n", b"\r") for path, data in files.items()})


@pytest.mark.parametrize(("change", "after"), [("unix_endings", b"a\nb\n"), ("windows_endings", b"a\r\nb\r\n")])
def test_the_endings_change_on_demand(box, change, after):
    (file := box.folder / "a.txt").write_bytes(b"a\rb\r")
    child = box.spawn("call", "text.tidy", "path=a.txt", f"change={change}")
    child.expect_exact("Run it?")
    assert "-b" in child.before and "+b" in child.before
    child.sendline("y")
    assert finish(child) == 0 and file.read_bytes() == after


def test_it_is_split_between_its_lines(box):
    (box.folder / "a.txt").write_bytes(b"a\rb\rc\r")
    ok(box, "files.split", path="a.txt", lines=2)
    assert [path.read_bytes() for path in sorted(box.folder.glob("a.txt.parts/*"))] == [b"a\rb\r", b"c\r"]


def test_a_line_feed_in_a_cell_leaves_the_rows_apart(box):
    (file := box.folder / "a.csv").write_bytes(b'name,n\r"f\nig",1\rpear,2\rkiwi,3\r')
    ok(box, "text.delete_lines", path="a.csv", text="pear")
    assert file.read_bytes() == b'name,n\r"f\nig",1\rkiwi,3\r'
    ok(box, "files.split", path="a.csv", lines=1)
    assert (box.folder / "a.csv.parts/ab.csv").read_bytes() == b"name,n\rkiwi,3\r"
