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


@pytest.mark.parametrize(
    ("capability", "values"),
    [
        ("text.sum", {}),
        ("text.sum", {"function": "max"}),
        ("text.sum", {"path": "a.txt"}),
        ("text.sorted", {}),
        ("text.sorted", {"order": "numeric", "reverse": True}),
        ("text.sort_file", {"numeric": True}),
        ("data.aggregate", {"function": "sum"}),
    ],
)
def test_one_of_several_columns_of_numbers_must_be_said(box, capability, values):
    box.write("a.csv", table := "who,paid,owed\nann,10,1\nbob,9,2\n")
    box.write("a.txt", table.replace(",", " "))
    said = fails(box, capability, status=None, **{"path": "a.csv"} | values)
    assert "say which" in said and "paid" in said and "owed" in said


def test_the_only_column_of_numbers_is_sorted_by(box):
    file, ordered = box.write("a.csv", "who,n\nann,10\nbob,9\n"), "who,n\nbob,9\nann,10\n"
    assert ok(box, "text.sorted", path="a.csv", order="numeric") == ordered
    ok(box, "text.sort_file", path="a.csv", numeric=True)
    assert file.read_text() == ordered


@pytest.mark.parametrize("table", ["", "b,x\nc,y\na,z,stray\n"])
def test_lines_that_make_no_table_are_still_sorted(box, table):
    box.write("a.csv", table)
    assert sorted(ok(box, "text.sorted", path="a.csv").split()) == sorted(table.split())


@pytest.mark.parametrize(
    ("before", "values", "after"),
    [
        ("a,n\nx,1\n", {"text": "y,2", "top": True}, "a,n\ny,2\nx,1\n"),
        ("a,n\nx,1\n", {"text": "y,2", "line": 1}, "y,2\na,n\nx,1\n"),
        ("a,n\nx,1\n", {"text": "Sales", "top": True}, "Sales\na,n\nx,1\n"),
        ("x,1\ny,2\n", {"text": "a,n", "top": True}, "a,n\nx,1\ny,2\n"),
    ],
)
def test_a_row_at_the_top_goes_below_the_header(box, before, values, after):
    file = box.write("a.csv", before)
    ok(box, "text.add_line", path="a.csv", **values)
    assert file.read_text() == after


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("app_version", "1.2 1.9 1.10"),
        ("tag", "1.9 1.9.1 1.10"),
        ("tag", "v1.9 v1.10 v2"),
        ("conversion", "1.10 1.5 1.9"),
        ("release_price", "1.10 1.5 1.9"),
    ],
)
def test_versions_are_in_their_own_order(box, name, cells):
    def table(values):
        return f"who,{name}\n" + "".join(f"x,{cell}\n" for cell in values)

    box.write("a.csv", table(reversed(cells.split())))
    assert ok(box, "data.select", path="a.csv", sort_by=name) == table(cells.split())
    assert ok(box, "text.sorted", path="a.csv", field=2, order="numeric") == table(cells.split())
    assert ok(box, "data.aggregate", path="a.csv", function="max", column=name).split() == cells.split()[-1:]


def test_a_version_is_no_decimal(box):
    box.write("a.csv", "version,price\n3.1,3.1\n3.9,4\n")
    assert ok(box, "data.select", path="a.csv", where="version", equals="3.10") == ""
    assert ok(box, "data.select", path="a.csv", where="price", equals="3.10") == "version,price\n3.1,3.1\n"
    assert "holds versions" in fails(box, "data.select", path="a.csv", where="version", at_least="3.10")
    assert "holds versions" in fails(box, "text.sum", path="a.csv", function="max", field=1)
