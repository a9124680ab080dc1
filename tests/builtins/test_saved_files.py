"""A file as people really save it works like a clean one, or the message names the cause."""

import gzip
import io
import json
import os
import subprocess
import sys
import tarfile

import pytest
from builtin_support import call, fails, ok
from harness import ROUTER


def put(box, name, data):
    (path := box.folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


@pytest.mark.parametrize(("name", "size"), [("a.tar", 2148), ("a.tar", 2048), ("a.tar", 2562), ("a.tar.gz", 2148)])
def test_a_cut_tar_is_refused(box, name, size):
    with tarfile.open(fileobj=(whole := io.BytesIO()), mode="w", format=tarfile.GNU_FORMAT) as archive:
        for member in "xyz":
            archive.add(box.write("../member", "text"), member)
    packed = gzip.compress if name.endswith(".gz") else bytes
    put(box, name, packed(whole.getvalue()))
    assert "no damage" in ok(box, "files.archive_list", path=name, test=True)
    put(box, name, packed(whole.getvalue()[:size]))
    assert "can't be unpacked" in fails(box, "files.archive_list", path=name, test=True)
    assert "can't be unpacked" in fails(box, "files.extract", status=None, path=name)
    fails(box, "files.archive_list", status=None, path=name)
    assert [path.name for path in box.folder.iterdir()] == [name]


@pytest.mark.parametrize(
    ("files", "joined"),
    [
        ({"a.txt": b"one\ntwo", "b.txt": b"three\n"}, b"one\ntwo\nthree\n"),
        ({"a.csv": b"h,i\r\n1,2", "b.csv": b"", "c.csv": b"h,i\n3,4"}, b"h,i\r\n1,2\r\n3,4"),
        ({"a.tsv": b"", "b.tsv": b"h\ti\n1\t2\n", "c.tsv": b'"h"\t"i"\n3\t4\n'}, b"h\ti\n1\t2\n3\t4\n"),
        ({"a.csv": b"x,1\ny,2", "b.csv": b"z,3\nw,4\n"}, b"x,1\ny,2\nz,3\nw,4\n"),
        ({"a": "é".encode(), "b": "café\r\n".encode("cp1252")}, "é\r\ncafé\r\n".encode()),
        ({"a.bin": b"\0\1\2", "b.bin": b"\3"}, b"\0\1\2\3"),
        ({"xaa": b"one\ntw", "xab": b"o\n"}, b"one\ntwo\n"),
    ],
)
def test_joining_runs_no_lines_together(box, files, joined):
    ok(box, "files.join", paths=[put(box, *file).name for file in files.items()], destination="out")
    assert (box.folder / "out").read_bytes() == joined


def test_a_sorted_file_has_one_kind_of_line_break(box):
    file = put(box, "a", "a\r\nc\r\nb\r\nc")
    ok(box, "text.sort_file", path="a", reverse=True, unique=True)
    assert file.read_bytes() == b"c\r\nb\r\na\r\n"


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only the user's real trash")
def test_the_duplicate_that_a_link_needs_is_kept(box):
    os.utime(put(box, "old", "same"), (1, 1))
    (box.folder / "link").symlink_to(put(box, "new", "same").name)
    ok(box, "files.delete_duplicates")
    assert {path.name: path.read_text() for path in box.folder.iterdir()} == {"link": "same", "new": "same"}


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("country: DE", "country", "NO", "country: 'NO'"),
        ('country: "DE"', "country", "NO", 'country: "NO"'),
        ("at: noon", "at", "22:30", "at: '22:30'"),
        ("debug: yes", "debug", "no", "debug: no"),
        ("a: 1", "NO", '["off", "x"]', "a: 1\n'NO':\n- 'off'\n- x"),
        ("ports:\n  80: web", "ports.80", "api", "ports:\n  80: api"),
    ],
)
def test_set_text_stays_text_in_yaml(box, before, key, value, after):
    file = put(box, "a.yaml", before + "\n")
    ok(box, "data.set", path="a.yaml", key=key, value=value)
    assert file.read_text() == after + "\n"


def test_a_bare_key_changes_nothing_nested(box):
    file = put(box, "a.json", json.dumps(before := {"dependencies": {"x": {"version": "1"}}}))
    said = fails(box, "data.set", status=None, path="a.json", key="version", value="2.0.0")
    assert "dependencies.x.version, or .version" in said
    ok(box, "data.set", path="a.json", key=".version", value="2.0.0")
    assert json.loads(file.read_text()) == before | {"version": "2.0.0"}


@pytest.mark.parametrize(("key", "kind"), [("1", "json"), ("true", "jsonl"), ("1.5", "json"), ("1", "csv")])
def test_keys_that_would_become_one_are_refused(box, key, kind):
    put(box, "a.yaml", f'- {key}: a\n  "{key}": b\n')
    assert f"`{key}` stands twice" in fails(box, "data.convert", path="a.yaml", format=kind)
    assert not (box.folder / f"a.{kind}").exists()


@pytest.mark.parametrize(
    ("text", "count", "columns"),
    [
        ("1,alice,30\n2,bob,40\n3,cy,50", 3, "column_1 column_2 column_3"),
        ("alice,2024-01-31\nbob,2024-02-01\n", 2, "column_1 column_2"),
        ("alice,30\n", 1, "column_1 column_2"),
        ("alice,1990\nbob,1985\n", 2, "column_1 column_2"),
        ("land,2023,2024\nDE,5,6\nFR,7,8\n", 2, "land 2023 2024"),
        (",0,1\n0,5,6\n1,7,8\n", 2, "column_1 0 1"),
    ],
)
def test_a_first_row_of_data_is_no_header(box, text, count, columns):
    put(box, "a.csv", text)
    assert ok(box, "data.stats", path="a.csv").startswith(f"{count} row")
    assert list(json.loads(ok(box, "data.print", path="a.csv"))[0]) == columns.split()


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("# exported 2024, do not edit\nname,amt\nb,1\n", "name|amt"),
        ("# exported 2024, do not edit\nname,city\nb,Rome\n", "name|city"),
        ("# one, two, three\n# four, five, six\nname,amt\n", "name|amt"),
        ("# exported 2024, do not edit\n1,a\n2,b\n", "column_1|column_2"),
        ("# of items,price\n1,2\n", "# of items|price"),
        ("#,name\n1,a\n", "#|name"),
    ],
)
def test_a_comment_is_no_header(box, text, columns):
    put(box, "a.csv", text)
    assert ok(box, "data.keys", path="a.csv").splitlines() == columns.split("|")


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Sales report\n\nname,amt\n,EUR\n", ""),
        ("\ufeffsep=,\n# exported 2024, do not edit\nname,amt\n", "# end, at last\n"),
        ("name,name\n", "\nSource: the till\n"),
        ("", ""),
    ],
)
def test_saving_keeps_what_stands_around_the_rows(box, above, below):
    file = put(box, "a.csv", f"{above}b,1\na,2\n{below}")
    ok(box, "data.save_rows", path="a.csv", sort_by="1st")
    assert file.read_text() == f"{above}a,2\nb,1\n{below}"


def test_a_unit_goes_with_its_column(box):
    file = put(box, "a.csv", "Sales\r\n\r\nname,mass,amt\r\n,kg,EUR\r\nb,5,1\r\na,6,2\r\n")
    ok(box, "data.save_rows", path="a.csv", drop_columns=["mass"])
    assert file.read_bytes() == b"Sales\r\n\r\nname,amt\r\n,EUR\r\nb,1\r\na,2\r\n"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Shell,10\nBP,20\nTotal,25\n", "55"),
        ("a,10\nb,20\nTotal,30\n", "30"),
        ("a,10\nb,20\nTotal,30\nSource: the till\n", "30"),
        ("a,10\n# of cats,20\n", "30"),
        ("a,33.3\nb,33.3\nc,33.3\nTotal,100.0\n", "99.9"),
        ("a,1\nb,2\nSubtotal,3\nc,4\nTotal,7\n\nSource: the till\n", "7"),
    ],
)
def test_a_total_is_a_row_that_adds_up(box, body, expected):
    put(box, "a.csv", "name,amt\n" + body)
    assert ok(box, "data.aggregate", path="a.csv", function="sum", column="amt") == f"{expected}\n"


@pytest.mark.parametrize(
    ("values", "after"),
    [
        ({"sort_by": "name"}, "name,amt\namy,$2.50\nzed,$1.00\nTotal,$3.50\n"),
        ({"equals": "zed", "remove": True}, "name,amt\namy,$2.50\nTotal,$2.50\n"),
        ({"equals": "Total", "remove": True}, "name,amt\nzed,$1.00\namy,$2.50\n"),
        ({"columns": ["amt"]}, "amt\n$1.00\n$2.50\n"),
    ],
)
def test_a_saved_total_stays_last_and_true(box, values, after):
    file = put(box, "a.csv", "name,amt\nzed,$1.00\namy,$2.50\nTotal,$3.50\n")
    ok(box, "data.save_rows", path="a.csv", **values)
    assert file.read_text() == after


LINES = "é 1\nb 2\né 1\n"
FORMS = {
    "BOM": LINES.encode("utf-8-sig"),
    "CRLF, unfinished": LINES.replace("\n", "\r\n").rstrip().encode(),
    "UTF-16": LINES.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": LINES.encode("cp1252"),
}


@pytest.mark.parametrize("form", FORMS)
def test_saved_lines_read_as_clean_ones(box, form):
    put(box, "a", FORMS[form]), put(box, "clean", LINES)
    assert ok(box, "text.common", first="a", second="clean") == LINES
    for capability, values, expected in [
        ("text.unique", {}, "é 1\nb 2\n"),
        ("text.frequency", {}, "      2 é 1\n      1 b 2\n"),
        ("text.sorted", {"unique": True}, "b 2\né 1\n"),
        ("text.columns", {"field": 2, "second_field": 1}, "1 é\n2 b\n1 é\n"),
        ("text.rearrange", {"how": "reversed"}, LINES),
        ("text.rearrange", {"how": "joined", "delimiter": "comma"}, "é 1,b 2,é 1\n"),
        ("files.line_count", {}, "3 a\n"),
    ]:
        assert ok(box, capability, path="a", **values) == expected


def test_no_utf_16_character_is_cut_in_two(box):
    put(box, "a", FORMS["UTF-16"])
    for capability, values in [("head", {}), ("tail", {}), ("lines", {"line": 2}), ("split", {"lines": 1})]:
        assert "UTF-16" in fails(box, f"files.{capability}", status=None, path="a", **values)
    assert ok(box, "files.lines", path="a", from_text="b") == "b 2\né 1\n"


def test_a_row_stays_whole_when_sorted(box):
    put(box, "a.csv", '"x;\r\ny";9\r\n\r\nz;10\r\nw;1\r\n')
    assert ok(box, "text.sorted", path="a.csv", field=2, order="numeric") == 'w;1\n"x;\ny";9\nz;10\n'


@pytest.mark.parametrize(
    ("name", "text", "values", "expected"),
    [
        ("a.csv", 'a,b\n"x, y",5\nz,7\n', {"field": 2}, "12"),
        ("a.csv", "Sales\n\n;a;b\n;x;1,5\n;z;2\n;Total;3,5\n", {"field": 3}, "3.5"),
        ("a.csv", "1,2,3,4\n", {}, "10"),
        ("a.csv", "day,n\n2025-01-31,3\n2025-02-01,4\n", {}, "7"),
        ("a.txt", "1 2\n3 4\n", {}, "10"),
        ("a.txt", "a 1,5\nb 2,5\nc 3\n", {"field": 2}, "7"),
        ("a.txt", "a 1,5\nb 2,5\nc 3\nTotal 7\n", {}, "7"),
        ("a.txt", "We sold 5, 6 and 1,200.50.\n", {}, "1211.5"),
    ],
)
def test_a_sum_counts_every_number(box, name, text, values, expected):
    put(box, name, text)
    assert ok(box, "text.sum", path=name, **values) == f"{expected}\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1,5\n2.5\n", "`2.5`"), ("Q1\n3\nUSD5\n", "`USD5`"), ("5kg\n3\n", "`5kg`"), ("1,500\n", "thousands")],
)
def test_a_sum_names_what_it_cannot_count(box, text, cause):
    put(box, "a.txt", text)
    assert cause in fails(box, "text.sum", path="a.txt", field=1)


@pytest.mark.parametrize("shape", ["{text}{run}", "{run}{text}", "{long}{text}", "ok\n{run}ERROR one\n"])
def test_a_log_padded_with_nuls_is_read(box, shape):
    put(box, "a.log", shape.format(text="ok\nERROR one\n", run="\0" * 64, long="\0" * 9000))
    assert ok(box, "files.search", text="ERROR") == "a.log:2:ERROR one\n"
    assert ok(box, "text.unique", path="a.log") == "ok\nERROR one\n"


def test_a_search_names_what_it_cannot_read(box):
    put(box, "a.log.gz", gzip.compress(b"ERROR 10.0.0.1\n"))
    put(box, "a.pdf", "%PDF-1.4\n")
    assert "a.log.gz is compressed" in fails(box, "files.search", text="ERROR", path="a.log.gz")
    assert "a.pdf is not text" in fails(box, "text.extract", what="ips", path="a.pdf")
    assert "compressed: a.log.gz" in call(box, "files.search", text="ERROR", show="count").stderr


@pytest.mark.parametrize(
    ("capability", "values"),
    [
        ("data.aggregate", {"function": "sum"}),
        ("data.aggregate", {"function": "max"}),
        ("data.select", {"sort_by": "p"}),
        ("data.save_rows", {"where": "p", "above": 15}),
        ("text.sum", {"field": 2}),
    ],
)
def test_two_currencies_are_not_one_number(box, capability, values):
    put(box, "a.csv", "land,p\nus,$10\nde,€20\nus,$5\n")
    assert "mixes $ and €" in fails(box, capability, status=None, path="a.csv", **values)


def test_one_of_two_currencies_is_a_number(box):
    put(box, "a.csv", "land,p\nus,$10\nde,€20\nus,$5\n")
    assert ok(box, "data.aggregate", path="a.csv", function="sum", group_by="land") == "de\t20\nus\t15\n"
    assert ok(box, "data.select", path="a.csv", where="p", above=7, contains="$") == "land,p\nus,$10\n"
    assert "p\ttext" in ok(box, "data.stats", path="a.csv")


@pytest.mark.parametrize(
    ("cells", "value", "left"),
    [
        ("3.10 3.1 3.9", "3.1", "3.10 3.9"),
        ("3.10 3.1 3.9", "3.10", "3.1 3.9"),
        ("3.10 3.9.1", "3.1", "3.10 3.9.1"),
        ("5.00 5 3.10 3.9", "5", "3.10 3.9"),
        ("3.10 4.25", "3.1", "4.25"),
        ("5,00 2,50", "5", "2,50"),
        ("1.000 1 2,50", "1", "1.000 2,50"),
        ("$5.00 €5", "$5", "€5"),
    ],
)
def test_equal_means_the_same_value(box, cells, value, left):
    def table(words):
        return "v;n\n" + "".join(f"{cell};x\n" for cell in words.split())

    file = put(box, "a.csv", table(cells))
    assert ok(box, "data.select", path="a.csv", where="v", differs=value) == table(left)
    ok(box, "data.save_rows", path="a.csv", where="v", equals=value, remove=True)
    assert file.read_text() == table(left)


@pytest.mark.parametrize(
    ("early", "late"),
    [
        ("2025-01-02T01:00:00+00:00", "2025-01-01T23:00:00-08:00"),
        ("2025-01-02 01:00:00 UTC", "2025-01-01 23:00:00 -0800"),
        ("2025-01-01T09:00:00Z", "2025-01-01T09:00:00.5Z"),
        ("2025-01-01T09:00", "2025-01-01 10:00"),
        ("31/01/2025 9:00", "31/01/2025 10:00"),
        ("1/31/2025 12:30 AM", "1/31/2025 1:00 PM"),
    ],
)
def test_times_are_ordered_by_their_moment(box, early, late):
    put(box, "a.csv", f"d,n\n{late},late\n{early},early\n")
    assert ok(box, "data.select", path="a.csv", sort_by="d", columns=["n"]) == "early\nlate\n"
    assert ok(box, "data.aggregate", path="a.csv", function="max", column="d") == f"{late}\n"
    assert "/" in early or f"{early}\t{late}" in ok(box, "data.stats", path="a.csv")


@pytest.mark.parametrize("cells", ["01/02/2025\n02/01/2025", "2025-01-01 09:00 EST\n2025-01-01 08:00 PST"])
def test_times_in_doubt_are_not_ordered(box, cells):
    put(box, "a.csv", f"d\n{cells}\n")
    assert "write it as" in fails(box, "data.select", path="a.csv", sort_by="d")


def test_addresses_of_both_kinds_are_found(box):
    found = ["::1", "2001:db8::1", "fe80::1", "::ffff:10.0.0.1", "2001:db8:0:0:0:0:0:2", "10.0.0.2", "2001:db8::"]
    text = "{} [{}]:80 {}%eth0 addr:{} from {}: at 12:30:{}:22, {}/32.\n".format(*found)
    put(box, "a.log", text + "12:30:45 00:1a:2b:3c:4d:5e std::vec2 Face::add x :: y\n")
    assert ok(box, "text.extract", path="a.log", what="ips").split() == found
    assert ok(box, "text.frequency", path="a.log", of="ips").split()[1::2] == found


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only the user's real trash")
def test_a_folder_is_as_new_as_the_newest_thing_in_it(box):
    box.write("used/deep/today.txt", "w")
    box.write("stale/old.txt", "w")
    for name in ("used/deep", "used", "stale/old.txt", "stale"):
        os.utime(box.folder / name, (1, 1))
    assert ok(box, "files.find", since="2 days ago", kind="folder") == "used\nused/deep\n"
    ok(box, "files.delete_matching", older_than="30 days ago", kind="folder")
    assert [path.name for path in box.folder.rglob("*")] == ["used", "deep", "today.txt"]


HEAD, B, A = "name,note\n", 'b,"x\n\n# y\nx\n\nend"\n', 'a,"5"" z"\n'


@pytest.mark.parametrize(
    ("capability", "values", "after"),
    [
        ("text.sort_file", {}, HEAD + A + A + B),
        ("text.sort_file", {"field": 2, "reverse": True, "unique": True}, HEAD + B + A),
        ("text.delete_lines", {"text": "end"}, HEAD + A + A),
        ("text.delete_lines", {"which": "blank"}, HEAD + B + A + A),
        ("text.delete_lines", {"which": "comment"}, HEAD + B + A + A),
        ("text.delete_lines", {"which": "duplicate"}, HEAD + B + A),
        ("text.delete_lines", {"line": 2, "end": 8}, HEAD + A),
        ("text.delete_lines", {"line": 2}, None),
        ("text.add_line", {"text": "c,d", "after": "b,"}, HEAD + B + "c,d\n" + A + A),
        ("text.add_line", {"text": "c,d", "line": 8}, HEAD + B + "c,d\n" + A + A),
        ("text.add_line", {"text": "c,d", "line": 7}, None),
    ],
)
def test_a_line_edit_keeps_a_row_whole(box, capability, values, after):
    file = put(box, "a.csv", before := HEAD + B + A + A)
    if after:
        ok(box, capability, path="a.csv", **values)
    else:
        assert "quoted cell" in fails(box, capability, status=None, path="a.csv", **values)
    assert file.read_text() == (after or before)


def test_rearranging_keeps_a_row_whole(box):
    put(box, "a.csv", HEAD + B + A)
    assert (
        ok(box, "text.rearrange", path="a.csv", how="reversed") == ok(box, "text.sorted", path="a.csv") == HEAD + A + B
    )


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("lines", [1, 20_000])
@pytest.mark.parametrize("words", ["files.search text=a", "data.select path=a.csv", "files.find --json --no-daemon"])
def test_a_full_disk_is_named(box, words, lines):
    put(box, "a.csv", "name\n" + "a\n" * lines)
    with open("/dev/full", "w") as full:
        command = [ROUTER, "call", *words.split()]
        done = subprocess.run(
            command, cwd=box.folder, env=box.env, stdout=full, stderr=subprocess.PIPE, text=True, check=False
        )
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert done.stderr.lower().endswith("error: no space left on device\n")


@pytest.mark.parametrize("lines", ["300 2,500.5 10,000", "-$5 $3 $20", "2.5 1e2 200", "1,25 1,5 10"])
def test_numbers_sort_by_value(box, lines):
    wanted = [f"{line}\n" for line in lines.split()]
    path = put(box, "a.txt", "".join(reversed(wanted)))
    assert ok(box, "text.sorted", path="a.txt", order="numeric") == "".join(wanted)
    ok(box, "text.sort_file", path="a.txt", numeric=True)
    assert path.read_text() == "".join(wanted)


def test_numbers_that_read_two_ways_are_not_sorted(box):
    put(box, "a.txt", "1,000\n2,500\n300\n")
    assert "may have a decimal mark" in fails(box, "text.sorted", path="a.txt", order="numeric")


def test_a_search_leaves_out_what_has_another_text(box):
    put(box, "a.log", "ERROR disk\nERROR Timeout\n"), put(box, "b.log", "ERROR net\n")
    search = {"text": "ERROR", "without": "timeout"}
    assert ok(box, "files.search", path="a.log", **search) == "a.log:1:ERROR disk\n"
    assert ok(box, "files.search", show="count", **search) == "2\n"
    assert ok(box, "files.search", show="files", **search) == "b.log\n"
    assert "unclear whether" in fails(box, "files.search", invert=True, **search)


def test_no_warnings_is_not_said_of_a_log_with_warn(box):
    put(box, "a.log", "WARN disk\n")
    assert "lines with `warn`: 1" in call(box, "files.search", text="warnings", path="a.log", show="count").stderr
