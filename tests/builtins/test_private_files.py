"""What is made from a private file is private too."""

import os

import pytest
from builtin_support import ok

TABLE = "name,pin\nann,1\nbob,2\n"
COPIER = """
capabilities:
  duplicate:
    parameters: {path: path, destination: {type: path, output: true}}
    scripts: ["sort -o {{destination}} {{path}}"]
"""


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o644])
@pytest.mark.parametrize(
    ("capability", "values", "made"),
    [
        ("files.split", {"path": "in/a.txt", "lines": 2}, "in/a.txt.parts/ab"),
        ("files.split", {"path": "in/a.csv", "size": 10}, "in/a.csv.parts/ab"),
        ("files.split", {"path": "in/a.csv", "pieces": 2}, "in/a.csv.parts/ab.csv"),
        ("files.join", {"paths": ["open.txt", "in/a.txt"], "destination": "b"}, "b"),
        ("files.archive", {"path": "in", "destination": "b.zip"}, "b.zip"),
        ("data.convert", {"path": "in/a.csv", "format": "json"}, "in/a.json"),
        ("data.save_rows", {"path": "in/a.csv", "columns": "pin", "destination": "b.csv"}, "b.csv"),
        ("text.recode", {"path": "in/a.txt", "destination": "b"}, "b"),
        ("duplicate", {"path": "in/a.txt", "destination": "b"}, "b"),
    ],
)
def test_a_new_file_is_as_private_as_its_source(box, capability, values, made, mode):
    box.define(COPIER)
    box.write("open.txt", "hello\n")
    for name in ("in/a.txt", "in/a.csv"):
        box.write(name, TABLE).chmod(mode)
    ok(box, capability, **values)
    assert (box.folder / made).stat().st_mode & 0o777 == mode


def test_each_source_of_a_join_keeps_its_readers_out(box):
    box.write("a", "1\n").chmod(0o640)
    box.write("b", "2\n").chmod(0o604)
    ok(box, "files.join", paths=["a", "b"], destination="c")
    assert (box.folder / "c").stat().st_mode & 0o777 == 0o600
