"""Data files, as people save them."""

import csv
import json
import random
import shutil
import tracemalloc

import pytest
from builtin_support import call, fails, ok, rows
from ruamel.yaml import YAML

from router.tools.data.columns import summaries, typed_records, without_total
from router.tools.data.documents import read_document
from router.tools.data.tables import read_table
from router.tools.data.writing import as_json
from router.tools.program import Failure

CLEAN = 'name,zip,price\nAnn,007,1200.5\n"Lee, Bo",010,9.25\nZoë,123,\n'
SAVED = {
    "semicolons": "name;zip;price\nAnn;007;1200,5\nLee, Bo;010;9,25\nZoë;123;\n",
    "tabs": "name\tzip\tprice\nAnn\t007\t1200.5\nLee, Bo\t010\t9.25\nZoë\t123\t\n",
    "BOM and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "empty rows": "\n" + CLEAN.replace("\n", "\n\n,,\n"),
    "title": "Prices in 2025\n\n" + CLEAN,
    "title with a comma": "Prices, as of May\n\n" + CLEAN,
    "padded title": "Prices,,\n,,\n" + CLEAN,
    "sep line": "sep=,\n" + CLEAN,
    "empty column": CLEAN.replace("\n", ",\n"),
    "spaces": 'name, zip, price\n Ann , 007, 1200.5\n"Lee, Bo", 010, 9.25\nZoë, 123,\n',
    "units": CLEAN.replace("\n", "\n,,EUR\n", 1),
    "units in brackets": CLEAN.replace("\n", "\n(text),(code),[$]\n", 1),
    "headings over the header": "Customer,,Order\n" + CLEAN,
    "fence": f"```csv\n{CLEAN}```\n",
}
RECORDS = [
    {"name": "Ann", "zip": "007", "price": 1200.5},
    {"name": "Lee, Bo", "zip": "010", "price": 9.25},
    {"name": "Zoë", "zip": "123", "price": None},
]


def saved(tmp_path, text):
    (path := tmp_path / "a.csv").write_bytes(text.encode())
    return str(path)


def test_preview_and_stats(box):
    box.write("a.csv", SAVED["semicolons"])
    box.write("a.json", json.dumps({"total": 3, "items": RECORDS}))
    for path in ("a.csv", "a.json"):
        assert rows(ok(box, "data.preview", path=path, count=1))[0] == ["name", "zip", "price"]
        stats = rows(ok(box, "data.stats", path=path))
        assert stats[0] == ["3 rows, 3 columns"]
        assert stats[-1] == ["price", "number", "2", "1", "2", "9.25", "1200.5", "604.875", "604.875"]


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_file_reads_as_the_clean_one(tmp_path, form):
    path = saved(tmp_path, SAVED[form])
    assert list(typed_records(path, read_table(path, exact=True))) == RECORDS


def test_any_table_survives_any_delimiter(tmp_path):
    chance = random.Random(1)
    for _ in range(200):
        header = [f"c{index}" for index in range(chance.randint(2, 5))]
        body = [["x" + "".join(chance.choices('aé,;|\n"', k=3)) + "y" for _ in header] for _ in range(6)]
        with open(path := tmp_path / "a.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=chance.choice(",;\t|")).writerows([header, *body])
        table = read_table(str(path))
        assert (table.columns, list(table.rows)) == (header, body), path.read_text()


def test_formatted_numbers_count_and_a_total_does_not(tmp_path):
    path = saved(tmp_path, 'item,cost\na,"$1,000.50"\nb,(0.50)\nc,n/a\nTotal,1000\n')
    assert summaries(path, without_total(read_table(path)))[1][1][1:7] == ("number", 2, 1, 2, "-0.5", "1000.5")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,2\n3,4\n5,6,7\n", ":4: this row has 3 cells"),
        ('a,b\n1,"open\n3,4\n', ":2: a quote is opened"),
        ("a;b\nx;1.234\ny;2.500\n", "thousands separator"),
        ("\n", "empty"),
    ],
)
def test_a_doubtful_file_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(Failure, match=cause):
        summaries(path := saved(tmp_path, text), read_table(path))


def test_another_encoding_is_read_or_named(box):
    (box.folder / "a.csv").write_bytes(CLEAN.encode("utf-16"))
    assert "Zoë" in ok(box, "data.preview", path="a.csv")
    (box.folder / "a.csv").write_bytes(CLEAN.encode("cp1252"))
    assert "UTF-8" in fails(box, "data.preview", path="a.csv")


@pytest.mark.parametrize(
    ("name", "good", "bad", "where"),
    [
        ("a.json", '\ufeff{"a": [1]}', '{\n"a": [1,]}', "a.json:2:"),
        ("a.yaml", "a: !Ref b\n---\nc: 1\n", "a: 1\na: 2\n", "a.yaml:2:"),
        ("a.toml", "a = 1\n", "a = 1\nb =\n", "line 2"),
    ],
)
def test_validate(box, name, good, bad, where):
    box.write(name, good)
    assert "is valid" in ok(box, "data.validate", path=name)
    box.write(name, bad)
    assert where in fails(box, "data.validate", path=name)


def test_convert_keeps_values_and_overwrites_nothing(box):
    box.write("a.csv", CLEAN)
    ok(box, "data.convert", path="a.csv", format="json")
    assert json.loads((box.folder / "a.json").read_text()) == RECORDS
    assert "already exists" in fails(box, "data.convert", path="a.json", format="csv")
    assert (box.folder / "a.csv").read_text() == CLEAN


def test_text_stays_text_in_yaml_and_in_a_spreadsheet(box):
    record = {"=h": "=1+1", "b": "@x", "c": "+47 22", "d": -5, "e": "no", "f": "089", "g": "1e3"}
    box.write("a.json", json.dumps([record]))
    ok(box, "data.convert", path="a.json", format="yaml")
    assert YAML(typ="safe").load(box.folder / "a.yaml") == [record]
    ok(box, "data.convert", path="a.yaml", format="csv")
    assert (box.folder / "a.csv").read_text().split("\n")[:2] == ["'=h,b,c,d,e,f,g", "'=1+1,'@x,'+47 22,-5,no,089,1e3"]


def test_a_failed_conversion_leaves_no_file(box):
    box.write("a.yaml", "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)))
    assert "aliases" in fails(box, "data.convert", path="a.yaml", format="json")
    assert not (box.folder / "a.json").exists()


def test_a_conversion_keeps_every_digit(box):
    numbers = ["3.10", "-0.123456789012345678901", "0.00000010"]
    box.write("a.yaml", f"- {{python: {numbers[0]}, nested: [{numbers[1]}, {numbers[2]}], 1.5: x}}\n")
    for source, kind in [("a.yaml", "json"), ("a.json", "csv"), ("a.json", "yaml")]:
        (box.folder / f"a.{kind}").unlink(missing_ok=True)
        ok(box, "data.convert", path=source, format=kind)
        assert all(number in (box.folder / f"a.{kind}").read_text() for number in numbers)
    assert (
        YAML().load(box.folder / "a.yaml")[0]["python"]
        == json.loads((box.folder / "a.json").read_text())[0]["python"]
        == 3.1
    )


@pytest.mark.parametrize(
    ("name", "text", "records"),
    [
        ("a.csv", 'a,b\n"    x",y \n', [{"a": "    x", "b": "y "}]),
        ("a.csv", "a,b\nx,  y\n", [{"a": "x", "b": "  y"}]),
        ("a.csv", 'a, b\nx, "  y"\n', [{"a": "x", "b": "  y"}]),
        ("a.csv", 'a,b\n"x\r\ny",z\n', [{"a": "x\r\ny", "b": "z"}]),
        ("a.csv", "price\n1,5\n2,25\n", [{"price": 1.5}, {"price": 2.25}]),
        ("a.csv", "a,b\nx,unknown\ny,1\n", [{"a": "x", "b": "unknown"}, {"a": "y", "b": "1"}]),
        ("a.tsv", 'a\tb\n"x\t1\ny"\t2\n', [{"a": '"x', "b": 1}, {"a": 'y"', "b": 2}]),
        ("a.tsv", 'a\tb\n"Hi" he said\tx, y\n', [{"a": '"Hi" he said', "b": "x, y"}]),
        ("a.tsv", '"a"\t"b"\n"x\ny"\t1\n', [{"a": "x\ny", "b": 1}]),
        ("a.yaml", "- {zip: 01234, tel: +4722, n: 0, f: 0.5}\n", [{"zip": "01234", "tel": "+4722", "n": 0, "f": 0.5}]),
        ("a.yaml", "- {at: 2025-01-31 10:00:00, v: 01.5}\n", [{"at": "2025-01-31 10:00:00", "v": "01.5"}]),
    ],
)
def test_a_conversion_gives_the_same_data(box, name, text, records):
    (box.folder / name).write_bytes(text.encode())
    ok(box, "data.convert", path=name, destination="out.json")
    assert json.loads((box.folder / "out.json").read_text()) == records


@pytest.mark.parametrize(
    ("text", "cause"),
    [('a,b\n"x,1\n"y",2\n', "a.csv:2: a quote is closed"), ("n\n1,500\n2,250\n", "thousands separator")],
)
def test_a_conversion_that_would_change_the_data_says_why(box, text, cause):
    box.write("a.csv", text)
    assert cause in fails(box, "data.convert", path="a.csv", format="json")
    assert [path.name for path in box.folder.iterdir()] == ["a.csv"]


@pytest.mark.parametrize(
    ("cells", "summary"),
    [
        ("31/01/2025 01/02/2025", ("date", "2025-01-31", "2025-02-01")),
        ("01/31/2025 12/01/2024", ("date", "2024-12-01", "2025-01-31")),
        ("31.01.25 1.2.2025", ("date", "2025-01-31", "2025-02-01")),
        ("2025/1/31 2025/02/01", ("date", "2025-01-31", "2025-02-01")),
        ("31-Jan-2025 01-Feb-2025", ("date", "2025-01-31", "2025-02-01")),
        ("1.2.10 1.3.13", ("text", "", "")),
        ("01/02/2025 03/04/2025", ("text", "", "")),
    ],
)
def test_dates_as_spreadsheets_write_them(tmp_path, capsys, cells, summary):
    path = saved(tmp_path, "what,day\n" + "".join(f"x,{cell}\n" for cell in cells.split()))
    row = summaries(path, read_table(path))[1][1]
    assert (row[1], *row[5:7]) == summary
    assert ("day or the month first" in capsys.readouterr().err) == cells.startswith("01/02")


@pytest.mark.parametrize(
    "text",
    [
        f"a: &a {'x' * 90_000}\nb: [{'*a, ' * 200}]\n",
        "a0: &a0 {k: v}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40)),
    ],
    ids=["a long text", "merge keys"],
)
def test_an_alias_bomb_is_refused(tmp_path, text):
    (path := tmp_path / "a.yaml").write_text(text)
    with pytest.raises(Failure, match="aliases"):
        read_document(str(path))


def test_a_long_table_is_never_held_whole(tmp_path):
    path = saved(tmp_path, "id,text\n" + "".join(f"{n + 1},{'x' * 400}{n}\n" for n in range(20_000)))
    tracemalloc.start()
    with open(tmp_path / "a.json", "w") as file:
        file.writelines(as_json(typed_records(path, read_table(path))))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4_000_000
    assert [record["id"] for record in json.loads((tmp_path / "a.json").read_text())] == list(range(1, 20_001))


@pytest.mark.parametrize(
    ("second", "test", "name"), [("x@y.z", "equals", "Ada"), ("x@y.z", "differs", "Bo"), ("empty", "equals", "Bo")]
)
def test_empty_means_a_gap_unless_a_cell_says_it(box, second, test, name):
    box.write("a.csv", f"name,email\nAda,\nBo,{second}\n")
    assert ok(box, "data.select", path="a.csv", columns=["name"], where="email", **{test: "empty"}).split()[-1:] == [
        name
    ]


@pytest.mark.parametrize(
    ("key", "before", "after"),
    [
        ("a", "a: 1  # one\n\n# about b\nb:   2\n", "\n# about b\nb:   2\n"),
        ("b", "a: 1\nb:\n  c:\n  - 1\n# off\n  - 2\n# about d\nd: 2\n", "a: 1\n# about d\nd: 2\n"),
        ("a", "a:\n- 1\n# about b\nb: 2\n", "# about b\nb: 2\n"),
        ("a", "a: |\n  x\n\n  # text\n# about b\nb: 2\n", "# about b\nb: 2\n"),
        ("a.b", "a:\r\n  b: 1\r\n# about c\r\nc: !Ref d\r\n", "a:\r\n  {}\r\n# about c\r\nc: !Ref d\r\n"),
        ("a[0]", "a:\n  - x: 1\n    y: 2\n  # about z\n  - z\n", "a:\n  # about z\n  - z\n"),
        ("a[1]", "a:\n- x\n- y\n# about b\nb: 2\n", "a:\n- x\n# about b\nb: 2\n"),
        ("a[0]", "b: &x 1\na:\n- *x\n- z\n", "b: &x 1\na:\n- z\n"),
        ("a[0].x", "a:\n  - x: 1\n    # about y\n    y: 2\n", "a:\n    # about y\n  - y: 2\n"),
        ("a.x", "a: {x: 1, y: 2}\n# about b\nb: 2\n", "a: {y: 2}\n# about b\nb: 2\n"),
        ("a", "a: &one [1]\nb: *one\n", "b: [1]\n"),
    ],
)
def test_removing_a_key_leaves_the_comments_of_others(box, key, before, after):
    (file := box.folder / "a.yaml").write_bytes(before.encode())
    ok(box, "data.set", path="a.yaml", key=key, remove=True)
    assert file.read_bytes() == after.encode()


@pytest.mark.parametrize("cells", ["9|10|pending|100", "900 MB|2 GB", "900|1.2k", "9:30|10:15"])
def test_figures_are_never_compared_as_text_in_silence(box, cells):
    box.write("a.csv", "name,score\n" + "".join(f"{name},{cell}\n" for name in "ab" for cell in cells.split("|")))
    largest = call(box, "data.aggregate", path="a.csv", function="max", column="score", group_by="name")
    assert largest.returncode and "which is no number" in largest.stderr and not largest.stdout
    assert call(box, "data.select", path="a.csv", sort_by="score").stderr.count("no number") == 1


def test_a_word_among_numbers_is_sorted_last(box):
    box.write("a.csv", "name,score\na,9\nb,10\nc,pending\nd,100\n")
    done = call(box, "data.select", path="a.csv", sort_by="score", descending=True, columns="name")
    assert done.stdout.split()[-4:] == ["d", "b", "a", "c"]


def test_words_and_worded_dates_are_compared_without_a_note(box):
    box.write("a.csv", 'name,day\na,Mar 3 2024\nb,Jan 5 2025\nc,"Sep 9, 2024"\n')
    for column, largest in (("day", "Jan 5 2025\n"), ("name", "c\n")):
        done = call(box, "data.aggregate", path="a.csv", function="max", column=column)
        assert done.stdout == largest and "as text" not in done.stderr


@pytest.mark.skipif(not shutil.which("jq"), reason="needs jq")
@pytest.mark.parametrize("value", ["1234567890123456789", '"1234567890123456789"', "1700000000000000"])
def test_jq_never_rounds_an_id_in_silence(box, value):
    box.write("a.json", f'{{"id": {value}}}')
    done = call(box, "data.jq", path="a.json", filter=".id")
    assert done.returncode == 0 and ("rounds numbers" in done.stderr) == (done.stdout.strip() != value)
    assert ok(box, "data.get", path="a.json", key="id").strip() == value.strip('"')
