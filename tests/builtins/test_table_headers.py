"""Whatever moves a table's lines leaves its header on top, once."""

import pytest
from builtin_support import fails, ok
from harness import finish

SALES = "region,qty\nwest,3\neast,4\nwest,3\n"


@pytest.mark.parametrize("other", ["qty,region\n5,north\n", "region;qty\nnorth;5\n"])
def test_other_columns_are_joined_only_on_demand(box, other):
    box.write("a.csv", SALES)
    box.write("b.csv", other)
    values = {"paths": ["a.csv", "b.csv"], "destination": "all.csv"}
    assert "another header" in fails(box, "files.join", status=None, **values)
    ok(box, "files.join", one_header=False, **values)
    assert (box.folder / "all.csv").read_text() == SALES + other


def test_the_preview_of_a_join_shows_the_result(box):
    box.write("a.csv", SALES)
    box.write("b.csv", "region,qty\nnorth,5")
    child = box.spawn("merge a.csv and b.csv into all.csv")
    child.expect_exact("Run it?")
    assert "will hold 5 lines" in child.before and "north,5" in child.before and child.before.count("region,qty") == 1
    child.sendline("y")
    assert finish(child) == 0 and (box.folder / "all.csv").read_text() == SALES + "north,5"


@pytest.mark.parametrize(
    ("capability", "values", "printed"),
    [
        ("text.sorted", {}, "region,qty east,4 west,3 west,3"),
        ("text.sorted", {"field": 2, "reverse": True, "count": 1}, "region,qty east,4"),
        ("text.rearrange", {"how": "reversed"}, "region,qty west,3 east,4 west,3"),
        ("text.unique", {}, "region,qty west,3 east,4"),
        ("text.unique", {"field": 1, "count": True}, "2"),
        ("text.frequency", {"field": 1}, "2 west 1 east"),
    ],
)
def test_a_header_is_no_row(box, capability, values, printed):
    box.write("a.csv", SALES)
    assert ok(box, capability, path="a.csv", **values).split() == printed.split()


@pytest.mark.parametrize("values", [{"text": "east", "keep": True}, {"text": "[wq]", "regex": True}])
def test_deleting_by_text_spares_the_header(box, values):
    file = box.write("a.csv", SALES)
    ok(box, "text.delete_lines", path="a.csv", **values)
    assert file.read_text() == "region,qty\neast,4\n"


@pytest.mark.parametrize(("values", "last"), [({"lines": 2}, "west,3\n"), ({"pieces": 2}, "east,4\nwest,3\n")])
def test_each_piece_is_a_table(box, values, last):
    box.write("a.csv", SALES)
    assert ok(box, "files.split", path="a.csv", **values).split() == ["aa.csv", "ab.csv"]
    assert (box.folder / "a.csv.parts/ab.csv").read_text() == "region,qty\n" + last
    ok(box, "files.join", path="a.csv.parts", destination="again.csv")
    assert (box.folder / "again.csv").read_text() == SALES
