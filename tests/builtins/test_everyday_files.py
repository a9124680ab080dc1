"""Every command for files, text, data and dates, run by its id in one small folder."""

import gzip
import json
import os
import re
import shutil
import sys
import tarfile
import time
import zipfile

import pytest

LOG = "10.0.0.1 INFO start 5\n10.0.0.2 ERROR disk 7\n10.0.0.2 INFO errors 1\n10.0.0.3 WARN slow 2.5\n"
FRUIT = "pear\napple\npear\nfig\n"
PEOPLE = "name,city,age\nAda,Oslo,36\nBen,Lagos,41\nChen,Oslo,9\n"
CONFIG = '{\n    "name": "shop",\n    "version": "1.10",\n    "server": {\n        "port": 80\n    }\n}\n'
FILES = {
    "app.log": LOG,
    "fruit.txt": FRUIT,
    "numbers.txt": "10\n9\n100\n",
    "messy.ini": "# note\r\n\r\n\tkey = a.b  \r\nlast",
    "people.csv": PEOPLE,
    "config.json": CONFIG,
    "config.yaml": "# why\nserver:\n  port: 80  # open\n  hosts:\n    - a\n",
    "users.json": '[{"id": 1, "email": "a@x.org", "admin": true}, {"id": 2, "email": "b@x.org", "admin": false}]',
    "logs/old.log": "old see https://x.org/a.\n",
    "logs/empty.log": "",
    "pics/My Cat.jpeg": "cat",
    "pics/copy.jpeg": "cat",
    "src/m.py": "total = subtotal\n",
    "src/__pycache__/m.pyc": "\0abcde",
    "src/run.sh": "true\n",
}
GONE = None


@pytest.fixture
def folder(box, tmp_path):
    for name, text in FILES.items():
        box.write(name).write_bytes(text.encode())
        (box.folder / name).chmod(0o644)
    os.utime(box.folder / "logs/old.log", (then := time.time() - 90 * 86400, then))
    os.utime(box.folder / "pics/My Cat.jpeg", (then + 80 * 86400,) * 2)
    (box.folder / "void/inner").mkdir(parents=True)
    (box.folder / "src/link").symlink_to("m.py")
    (box.folder / "src/broken").symlink_to("nowhere")
    with tarfile.open(box.folder / "a.tgz", "w:gz") as archive:
        archive.add(box.folder / "logs", "logs")
    with zipfile.ZipFile(box.folder / "a.zip", "w") as archive:
        archive.writestr("in/a.txt", "zipped")
    (box.folder / "b.txt.gz").write_bytes(gzip.compress(b"packed"))
    return box.folder


@pytest.fixture
def call(box, folder, tmp_path):
    def run(capability, values):
        env = {"XDG_DATA_HOME": str(tmp_path / "data"), "TZ": "UTC", "LC_ALL": "C", "USER": str(os.getuid())}
        return box.run("--yes", "call", capability, json.dumps(values), env=env)

    return run


def state(folder):
    """Each file's text, each link's target, and each folder."""

    def of(path):
        if path.is_symlink():
            return f"-> {path.readlink()}"
        return "/" if path.is_dir() else path.read_bytes().decode(errors="replace")

    return {str(path.relative_to(folder)): of(path) for path in folder.rglob("*")}


def named(rows):
    return [pytest.param(*row, id=f"{row[0]} {' '.join(row[1])}") for row in rows]


def like(pattern):
    return re.compile(pattern, re.DOTALL)


LOG_FILE, FRUIT_FILE, TABLE = {"path": "app.log"}, {"path": "fruit.txt"}, {"path": "people.csv"}
LINES = LOG.splitlines()


def hits(*numbers):
    return "|".join(f"app.log:{number}:{LINES[number - 1]}" for number in numbers)


# The output's lines are joined by `|`, with their spaces squeezed.
READS = [
    ("files.find", {"state": "empty"}, "logs/empty.log|void/inner"),
    ("files.find", {"kind": "folder", "depth": 1}, "logs|pics|src|void"),
    ("files.find", {"kind": "link"}, "src/broken|src/link"),
    ("files.find", {"kind": "broken_link"}, "src/broken"),
    ("files.find", {"pattern": "*.log", "exclude": "logs"}, "app.log"),
    ("files.find", {"pattern": "*.log", "recursive": False, "mode": "644", "owner": "me"}, "app.log"),
    ("files.find", {"pattern": "*.log", "older_than": "30 days ago", "larger_than": 1}, "logs/old.log"),
    ("files.find", {"state": "executable"}, ""),
    ("files.count", {"pattern": "*.log"}, "3"),
    ("files.count", {"path": "pics", "by": "extension"}, "2 .jpeg"),
    ("files.largest", {"pattern": "*.log", "count": 1}, like(".* app.log")),
    ("files.duplicates", {}, "pics/copy.jpeg|pics/My Cat.jpeg"),
    ("files.size", {"pattern": "*.jpeg"}, "6 B . (6 bytes in 2 files)"),
    ("files.usage", {"count": 1}, like(r"\S+ \./src")),
    ("files.usage", {"path": "void"}, like(r"\S+ void\|\S+ void/inner|0B? void.*")),
    ("files.list", {"only": "folders"}, "logs|pics|src|void"),
    ("files.list", {"path": "pics", "details": True}, like(".*-rw-r--r--.* copy.jpeg.*")),
    ("files.tree", {"path": "void", "folders_only": True}, "void|└── inner/"),
    ("files.read", {"path": "numbers.txt", "numbered": True}, "1 10|2 9|3 100"),
    ("files.read", {"path": "messy.ini", "invisible": True}, like(r"# note\^M\$.*")),
    ("files.info", FRUIT_FILE, like(".*0644.*")),
    ("files.resolve", {"path": "src/link"}, like("/.*/src/m.py")),
    ("files.bytes", {**FRUIT_FILE, "count": 2}, like("0+ 70 65.*")),
    ("files.head", {**FRUIT_FILE, "bytes": 3}, "pea"),
    ("files.tail", {**FRUIT_FILE, "bytes": 3}, "ig"),
    ("files.lines", {**FRUIT_FILE, "line": 2}, "apple"),
    ("files.lines", {**FRUIT_FILE, "start": 2, "end": 3}, "apple|pear"),
    ("files.lines", {**FRUIT_FILE, "start": 3}, "pear|fig"),
    ("files.lines", {**FRUIT_FILE, "skip": 3}, "fig"),
    ("files.lines", {**FRUIT_FILE, "skip_last": 3}, "pear"),
    ("files.lines", {**FRUIT_FILE, "every": 2}, "apple|fig"),
    ("files.lines", {**FRUIT_FILE, "from_text": "app", "to_text": "pear"}, "apple|pear"),
    ("files.line_count", {"path": "messy.ini", "only": "not_blank"}, "3 messy.ini"),
    (
        "files.compare",
        {"first": "fruit.txt", "second": "app.log", "view": "names"},
        "Files fruit.txt and app.log differ",
    ),
    (
        "files.checksum",
        {"path": "logs/empty.log", "expected": "d41d8cd98f00b204e9800998ecf8427e"},
        "logs/empty.log: OK",
    ),
    ("files.archive_list", {"path": "a.tgz"}, like(".*logs/old.log")),
    ("files.archive_list", {"path": "a.zip"}, like(".*in/a.txt.*")),
    ("files.archive_list", {"path": "b.txt.gz"}, like(".* b.txt")),
    ("files.archive_read", {"path": "a.zip", "member": "a.txt"}, "zipped"),
    ("files.archive_read", {"path": "a.tgz", "member": "logs/old.log"}, "old see https://x.org/a."),
    ("files.archive_read", {"path": "b.txt.gz"}, "packed"),
    ("files.search", {**LOG_FILE, "text": "error", "match": "word"}, hits(2)),
    ("files.search", {**LOG_FILE, "text": "error", "ignore_case": False}, hits(3)),
    ("files.search", {**LOG_FILE, "text": "ERROR", "ignore_case": True, "show": "count"}, "2"),
    ("files.search", {**LOG_FILE, "text": "INFO", "invert": True}, hits(2, 4)),
    ("files.search", {**LOG_FILE, "text": "WARN", "alternative": "ERROR"}, hits(2, 4)),
    ("files.search", {**LOG_FILE, "text": "ERROR", "context": 1}, hits(1, 2, 3)),
    ("files.search", {**LOG_FILE, "text": "ERROR", "after": 1}, hits(2, 3)),
    ("files.search", {**LOG_FILE, "text": "INFO", "show": "last"}, hits(3)),
    ("files.search", {**LOG_FILE, "text": "5", "match": "end", "show": "first"}, hits(1)),
    ("files.search", {**LOG_FILE, "text": "[[:upper:]]{5}", "regex": True, "show": "matches"}, "ERROR"),
    ("files.search", {**LOG_FILE, "text": "ERROR.*7"}, hits(2)),
    ("files.search", {**LOG_FILE, "text": "ERROR.*7", "regex": False}, ""),
    ("files.search", {**FRUIT_FILE, "text": "p", "show": "occurrences"}, "4"),
    ("files.search", {"text": "port", "show": "files", "exclude": "*.yaml"}, "config.json"),
    ("files.search", {"text": "port", "show": "file_count"}, "2"),
    ("files.search", {"text": "pear", "pattern": "*.txt", "show": "files_without"}, "numbers.txt"),
    ("docs.word_count", {**FRUIT_FILE, "characters": True}, "20 fruit.txt"),
    ("text.sorted", FRUIT_FILE, "apple|fig|pear|pear"),
    ("text.sorted", {**FRUIT_FILE, "unique": True, "reverse": True}, "pear|fig|apple"),
    ("text.sorted", {"path": "numbers.txt", "order": "numeric", "count": 2}, "9|10"),
    ("text.sorted", {**FRUIT_FILE, "order": "length", "reverse": True, "count": 1}, "apple"),
    ("text.sorted", {**TABLE, "field": 2, "delimiter": "comma", "count": 1}, "name,city,age|Ben,Lagos,41"),
    ("text.unique", FRUIT_FILE, "pear|apple|fig"),
    ("text.unique", {**FRUIT_FILE, "only": "repeated"}, "pear"),
    ("text.unique", {**LOG_FILE, "field": 1, "count": True}, "3"),
    ("text.frequency", {**FRUIT_FILE, "count": 1}, "2 pear"),
    ("text.frequency", {**LOG_FILE, "field": 2}, like(r"2 INFO\|1 .*")),
    ("text.frequency", {**LOG_FILE, "of": "ips", "count": 1}, "2 10.0.0.2"),
    ("text.frequency", {**FRUIT_FILE, "of": "words", "rarest": True, "count": 1}, "1 fig"),
    ("text.frequency", {**TABLE, "field": 2, "count": 1}, "2 Oslo"),
    ("text.unique", {**TABLE, "field": 2, "only": "repeated"}, "Oslo"),
    (
        "text.sorted",
        {**TABLE, "field": 3, "order": "numeric", "reverse": True, "count": 1},
        "name,city,age|Ben,Lagos,41",
    ),
    ("text.columns", {**LOG_FILE, "field": 2}, "INFO|ERROR|INFO|WARN"),
    ("text.columns", {**LOG_FILE, "last": True}, "5|7|1|2.5"),
    ("text.columns", {**LOG_FILE, "field": 3, "to_field": 4}, "start 5|disk 7|errors 1|slow 2.5"),
    ("text.columns", {**TABLE, "field": 1, "second_field": 3}, "name,age|Ada,36|Ben,41|Chen,9"),
    ("text.columns", {**TABLE, "field": 1, "delimiter": "comma"}, "name|Ada|Ben|Chen"),
    ("text.columns", {**FRUIT_FILE, "characters": 1}, "p|a|p|f"),
    ("text.sum", {"path": "numbers.txt"}, "119"),
    ("text.sum", {**LOG_FILE, "field": 4, "function": "mean"}, "3.875"),
    ("text.extract", {"path": "users.json", "what": "emails"}, "a@x.org|b@x.org"),
    ("text.extract", {"what": "urls"}, "logs/old.log:1:https://x.org/a"),
    ("text.extract", {**LOG_FILE, "what": "ips", "unique": True, "count": True}, "3"),
    ("text.common", {"first": "numbers.txt", "second": "numbers.txt"}, "10|9|100"),
    ("text.common", {"first": "numbers.txt", "second": "fruit.txt"}, ""),
    ("text.common", {"first": "numbers.txt", "second": "logs/empty.log", "missing": True}, "10|9|100"),
    ("text.common", {"first": "numbers.txt", "second": "numbers.txt", "missing": True}, ""),
    ("text.rearrange", {**FRUIT_FILE, "how": "reversed"}, "fig|pear|apple|pear"),
    ("text.rearrange", {**FRUIT_FILE, "how": "joined", "delimiter": "comma"}, "pear,apple,pear,fig"),
    ("text.rearrange", {"path": "messy.ini", "how": "without_comments"}, "key = a.b|last"),
    ("text.rearrange", {"path": "messy.ini", "how": "without_blanks"}, "# note|key = a.b|last"),
    ("text.encode", {"scheme": "base64", "text": "-n é"}, "LW4gw6k="),
    ("text.encode", {"scheme": "base64", "path": "pics/copy.jpeg"}, "Y2F0"),
    ("text.encode", {"scheme": "url", "text": "a b/é"}, "a%20b%2F%C3%A9"),
    ("text.encode", {"scheme": "upper", **FRUIT_FILE}, "PEAR|APPLE|PEAR|FIG"),
    ("text.decode", {"text": "aGk"}, "hi"),
    ("text.decode", {"text": "a%20b"}, "a b"),
    ("text.decode", {"text": "eyJhIjoxfQ.eyJzdWIiOiIxIn0."}, like('.*"sub": "1".*')),
    ("text.hash", {"text": "abc", "algorithm": "md5"}, like("900150983cd24fb0d6963f7d28e17f72.*")),
    ("text.hash", {"text": "-n"}, like("5249f4fc.*")),
    ("random.uuid", {"count": 2}, like(r"([-0-9a-f]{36})\|(?!\1)[-0-9a-f]{36}")),
    ("random.string", {"length": 6, "alphabet": "digits"}, like(r"\d{6}")),
    ("random.string", {"bytes": 4}, like("[0-9a-f]{8}")),
    ("random.number", {"minimum": -3, "maximum": -3}, "-3"),
    ("data.select", {**TABLE, "where": "City", "equals": "oslo"}, "name,city,age|Ada,Oslo,36|Chen,Oslo,9"),
    ("data.select", {**TABLE, "columns": ["names"], "above": 30, "equals": "Oslo"}, "Ada"),
    ("data.select", {**TABLE, "columns": ["name"], "sort_by": "age"}, "Chen|Ada|Ben"),
    ("data.select", {**TABLE, "columns": ["name", "3"], "descending": True, "count": 1}, "name,age|Ben,41"),
    ("data.select", {**TABLE, "columns": ["cities"], "unique": True}, "Oslo|Lagos"),
    ("data.select", {"path": "users.json", "columns": ["email"], "where": "admins"}, "a@x.org"),
    ("data.aggregate", {**TABLE, "function": "sum", "column": "age"}, "86"),
    ("data.aggregate", {**TABLE, "function": "mean", "column": "age", "group_by": "city"}, "Lagos 41|Oslo 22.5"),
    ("data.aggregate", {**TABLE, "group_by": "city"}, "Oslo 2|Lagos 1"),
    ("data.aggregate", {**TABLE, "where": "age", "at_least": 36}, "2"),
    ("data.aggregate", {**TABLE, "differs": "Oslo"}, "1"),
    ("data.aggregate", {**TABLE, "function": "distinct", "column": "city"}, "2"),
    ("data.get", {"path": "config.json", "key": "version"}, "1.10"),
    ("data.get", {"path": "config.json", "key": "port"}, "80"),
    ("data.get", {"path": "config.yaml", "key": ".server.hosts[0]"}, "a"),
    ("data.get", {"path": "users.json", "key": "emails"}, "a@x.org|b@x.org"),
    ("data.get", {"path": "users.json", "key": "admin", "item": 2}, "false"),
    ("data.keys", {"path": "config.json"}, "name|version|server"),
    ("data.keys", {"path": "config.yaml", "show": "paths"}, ".server|.server.port|.server.hosts|.server.hosts[]"),
    ("data.keys", {"path": "users.json", "show": "length"}, "2"),
    ("data.keys", TABLE, "name|city|age"),
    ("data.print", {"path": "users.json"}, like(r'\[\|\{\|"id": 1,.*')),
    ("data.print", {"path": "config.yaml", "format": "json", "compact": True}, '{"server":{"port":80,"hosts":["a"]}}'),
    ("data.print", {"path": "users.json", "format": "csv"}, "id,email,admin|1,a@x.org,true|2,b@x.org,false"),
    ("data.print", {**TABLE, "format": "markdown"}, like(r"\| name \| city \| age \|\|\| --- .*")),
    ("data.print", {**TABLE, "format": "yaml"}, like(r"- name: Ada\|city: Oslo\|age: 36.*")),
    ("time.now", {"format": "iso"}, like(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+00:00")),
    ("time.from_timestamp", {"timestamp": 1700000000}, "2023-11-14 22:13:20 Tuesday UTC (UTC+00:00)"),
    ("time.from_timestamp", {"timestamp": 1700000000000, "place": "Asia/Tokyo"}, like("2023-11-15 07:13:20.*")),
    ("time.timestamp", {}, like(r"\d{10}")),
    ("time.timestamp", {"date": "2024-01-01", "place": "UTC", "milliseconds": True}, "1704067200000"),
    ("time.date", {"date": "2024-01-31", "months": 1}, "2024-02-29 Thursday (week 09, day 60)"),
    ("time.date", {"date": "2024-03-05", "days": 10, "back": True}, like("2024-02-24 Saturday.*")),
    ("time.between", {"start": "2024-01-01", "end": "2024-12-31"}, like("365 days .*")),
    ("time.calendar", {}, like(r".*Mo Tu We.* 28.*")),
]
OPTIONAL_PROGRAMS = [
    ("jq", "data.jq", {"path": "users.json", "filter": ".[] | select(.admin) | .email", "raw": True}, "a@x.org"),
    ("file", "files.type", {"path": "messy.ini"}, like(".*CRLF.*")),
    ("file", "files.type", {"path": "a.zip", "show": "mime"}, "a.zip: application/zip"),
    ("strings", "files.bytes", {"path": "src/__pycache__/m.pyc", "strings": True}, "abcde"),
    ("shuf", "text.rearrange", {**FRUIT_FILE, "how": "shuffled", "count": 1}, like("pear|apple|fig")),
    ("unzip", "files.archive_list", {"path": "a.zip", "test": True}, like("No errors.*")),
]


@pytest.mark.parametrize(("capability", "values", "expected"), named(READS))
def test_a_read_prints_and_changes_nothing(call, folder, capability, values, expected):
    before = state(folder)
    done = call(capability, values)
    assert done.returncode == 0, done.stderr
    printed = "|".join(" ".join(line.split()) for line in done.stdout.splitlines())
    assert printed == expected if isinstance(expected, str) else expected.fullmatch(printed), printed
    assert state(folder) == before


@pytest.mark.parametrize(("program", "capability", "values", "expected"), OPTIONAL_PROGRAMS)
def test_a_read_by_a_program_that_may_be_absent(call, folder, program, capability, values, expected):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    test_a_read_prints_and_changes_nothing(call, folder, capability, values, expected)


def moved(**names):
    return dict.fromkeys(names, GONE) | {new: FILES[name] for name, new in names.items()}


PICS = {"pics/My Cat.jpeg": GONE, "pics/copy.jpeg": GONE}
CHANGES = [
    ("files.delete_matching", {"pattern": "*.log", "older_than": "30 days ago"}, {"logs/old.log": GONE}),
    ("files.delete_matching", {"pattern": "*.log", "exclude": "logs"}, {"app.log": GONE}),
    ("files.delete_matching", {"pattern": "*.pyc"}, {"src/__pycache__/m.pyc": GONE}),
    ("files.delete_matching", {"pattern": "__pycache__"}, {"src/__pycache__": GONE, "src/__pycache__/m.pyc": GONE}),
    ("files.delete_matching", {"kind": "folder", "state": "empty"}, {"void": GONE, "void/inner": GONE}),
    ("files.delete_matching", {"kind": "broken_link"}, {"src/broken": GONE}),
    ("files.delete_matching", {"name_part": "cop"}, {"pics/copy.jpeg": GONE}),
    ("files.delete_matching", {"path": "pics"}, PICS),
    ("files.delete_duplicates", {}, {"pics/copy.jpeg": GONE}),
    ("files.delete_duplicates", {"keep": "newest"}, {"pics/My Cat.jpeg": GONE}),
    (
        "files.move_matching",
        {"pattern": "*.log", "destination": "logs"},
        moved(**{"app.log": "logs/app.log"}),
    ),
    (
        "files.copy_matching",
        {"pattern": "*.py", "destination": "out", "keep_folders": True},
        {"out": "/", "out/src": "/", "out/src/m.py": FILES["src/m.py"]},
    ),
    (
        "files.rename_matching",
        {"pattern": ".jpeg", "extension": "jpg"},
        PICS | {"pics/My Cat.jpg": "cat", "pics/copy.jpg": "cat"},
    ),
    (
        "files.rename_matching",
        {"path": "pics", "case": "lower", "spaces": "dashes"},
        moved(**{"pics/My Cat.jpeg": "pics/my-cat.jpeg"}),
    ),
    ("files.rename_matching", {"old": "old", "new": "new"}, moved(**{"logs/old.log": "logs/new.log"})),
    (
        "files.rename_matching",
        {"pattern": "*.py", "prefix": "a_", "suffix": "_b"},
        moved(**{"src/m.py": "src/a_m_b.py"}),
    ),
    ("files.rename_matching", {"path": "pics", "numbered": True}, PICS | {"pics/1.jpeg": "cat", "pics/2.jpeg": "cat"}),
    ("files.move", {"source": "src/m.py", "destination": "n.py", "rename": True}, moved(**{"src/m.py": "src/n.py"})),
    (
        "files.move",
        {"source": "src/m.py", "destination": "logs/n.py", "rename": True},
        moved(**{"src/m.py": "logs/n.py"}),
    ),
    ("files.move", {"source": "src/m.py", "destination": "n.py"}, moved(**{"src/m.py": "n.py"})),
    (
        "files.copy",
        {"source": "app.log", "others": ["fruit.txt"], "destination": "out"},
        {"out": "/", "out/app.log": LOG, "out/fruit.txt": FRUIT},
    ),
    (
        "files.copy_matching",
        {"pattern": "*", "path": "void", "destination": "out"},
        {"out": "/", "out/inner": "/"},
    ),
    ("files.backup", FRUIT_FILE, {"fruit.txt.bak": FRUIT}),
    ("files.mkdir", {"path": "a", "others": ["b"]}, {"a": "/", "b": "/"}),
    ("files.touch", {"paths": ["new", "fruit.txt"]}, {"new": ""}),
    ("files.touch", {"paths": ["new"], "text": "$HOME"}, {"new": "$HOME\n"}),
    ("files.empty", LOG_FILE, {"app.log": ""}),
    ("files.link", {"target": "fruit.txt", "name": "b", "hard": True}, {"b": FRUIT}),
    ("files.join", {"paths": ["fruit.txt", "app.log"], "destination": "b"}, {"b": FRUIT + LOG}),
    (
        "files.join",
        {"paths": ["people.csv", "people.csv"], "destination": "b", "one_header": True},
        {"b": PEOPLE + PEOPLE.partition("\n")[2]},
    ),
    (
        "files.split",
        {**FRUIT_FILE, "lines": 3},
        {"fruit.txt.parts": "/", "fruit.txt.parts/aa": "pear\napple\npear\n", "fruit.txt.parts/ab": "fig\n"},
    ),
    (
        "files.extract",
        {"path": "a.tgz", "member": "old.log", "strip": True},
        {"old.log": FILES["logs/old.log"]},
    ),
    ("text.replace", {"old": "total", "new": r"\1&", "word": True}, {"src/m.py": "\\1& = subtotal\n"}),
    (
        "text.replace",
        {**FRUIT_FILE, "old": "PEAR", "new": "x", "ignore_case": True, "first": True},
        {"fruit.txt": "x\napple\npear\nfig\n"},
    ),
    (
        "text.replace",
        {"pattern": "*.txt", "old": r"^(\d)$", "new": r"0\1", "regex": True},
        {"numbers.txt": "10\n09\n100\n"},
    ),
    ("text.remove", {"path": "src", "text": "sub"}, {"src/m.py": "total = total\n"}),
    ("text.delete_lines", {**FRUIT_FILE, "text": "pear"}, {"fruit.txt": "apple\nfig\n"}),
    ("text.delete_lines", {**FRUIT_FILE, "line": 2, "end": 3}, {"fruit.txt": "pear\nfig\n"}),
    ("text.delete_lines", {**FRUIT_FILE, "which": "duplicate"}, {"fruit.txt": "pear\napple\nfig\n"}),
    ("text.delete_lines", {**FRUIT_FILE, "which": "first"}, {"fruit.txt": "apple\npear\nfig\n"}),
    ("text.delete_lines", {**FRUIT_FILE, "last": 1, "keep": True, "destination": "b"}, {"b": "fig\n"}),
    ("text.delete_lines", {"path": "messy.ini", "which": "blank"}, {"messy.ini": "# note\r\n\tkey = a.b  \r\nlast"}),
    ("text.add_line", {"path": "messy.ini", "text": "-x"}, {"messy.ini": FILES["messy.ini"] + "\r\n-x\r\n"}),
    ("text.add_line", {**FRUIT_FILE, "text": "x", "top": True}, {"fruit.txt": "x\n" + FRUIT}),
    ("text.add_line", {**FRUIT_FILE, "text": "x", "after": "apple"}, {"fruit.txt": "pear\napple\nx\npear\nfig\n"}),
    ("text.add_line", {**FRUIT_FILE, "text": "fig", "once": True}, {}),
    ("text.sort_file", {**FRUIT_FILE, "unique": True}, {"fruit.txt": "apple\nfig\npear\n"}),
    ("text.sort_file", {"path": "numbers.txt", "numeric": True, "destination": "b"}, {"b": "9\n10\n100\n"}),
    ("text.tidy", {"change": "unix_endings"}, {"messy.ini": "# note\n\n\tkey = a.b  \nlast"}),
    ("text.tidy", {"change": "trim"}, {"messy.ini": "# note\r\n\r\n\tkey = a.b\r\nlast"}),
    ("text.tidy", {"change": "tabs_to_spaces", "width": 2}, {"messy.ini": "# note\r\n\r\n  key = a.b  \r\nlast"}),
    ("text.tidy", {"change": "final_newline", "pattern": "*.ini"}, {"messy.ini": FILES["messy.ini"] + "\r\n"}),
    ("text.tidy", {"change": "windows_endings", "path": "src/run.sh"}, {"src/run.sh": "true\r\n"}),
    ("text.recode", {"path": "pics/copy.jpeg", "encoding": "utf-16-le", "destination": "b"}, {"b": "c\0a\0t\0"}),
    ("data.convert", {**TABLE, "format": "tsv"}, {"people.tsv": PEOPLE.replace(",", "\t")}),
    ("data.save_rows", {**TABLE, "equals": "Oslo", "remove": True}, {"people.csv": "name,city,age\nBen,Lagos,41\n"}),
    (
        "data.save_rows",
        {**TABLE, "drop_columns": ["city"], "sort_by": "age", "destination": "b.csv"},
        {"b.csv": "name,age\nChen,9\nAda,36\nBen,41\n"},
    ),
    ("data.reformat", {"path": "config.json", "indent": 1}, {"config.json": CONFIG.replace("    ", " ")}),
    (
        "data.set",
        {"path": "config.json", "key": "server.port", "value": "81"},
        {"config.json": CONFIG.replace("80", "81")},
    ),
    ("data.set", {"path": "config.json", "key": "version", "value": "2"}, {"config.json": CONFIG.replace("1.10", "2")}),
    (
        "data.set",
        {"path": "config.json", "key": "name", "remove": True},
        {"config.json": CONFIG.replace('    "name": "shop",\n', "")},
    ),
    (
        "data.set",
        {"path": "config.yaml", "key": "server.port", "value": "81"},
        {"config.yaml": FILES["config.yaml"].replace("80", "81")},
    ),
]


@pytest.mark.parametrize(("capability", "values", "changes"), named(CHANGES))
def test_a_change_does_that_and_no_more(call, folder, capability, values, changes):
    if capability.startswith("files.delete") and sys.platform == "darwin":
        pytest.skip("macOS has only the user's real trash")
    expected = {name: text for name, text in (state(folder) | changes).items() if text is not GONE}
    done = call(capability, values)
    assert done.returncode == 0, done.stderr
    assert state(folder) == expected


REFUSALS = [
    ("files.delete_matching", {}, "every file here"),
    ("files.delete_matching", {"pattern": "frui"}, "no file matches"),
    ("files.rename_matching", {"pattern": "config.*", "extension": "txt"}, "several files would be called"),
    ("files.rename_matching", {"old": "numbers", "new": "fruit"}, "already exists"),
    ("files.rename_matching", {"prefix": "../"}, "can't be a file's name"),
    ("files.move_matching", {"pattern": "*.log", "destination": "fruit.txt"}, "not a folder"),
    ("files.touch", {"paths": ["fruit.txt"], "text": "x"}, "already exists"),
    ("files.link", {"target": "app.log", "name": "fruit.txt"}, "exists"),
    ("files.join", {"paths": ["app.log"], "destination": "fruit.txt"}, "already exists"),
    ("files.chmod", {"paths": ["app.log"]}, "say the new permissions"),
    ("files.checksum", {**FRUIT_FILE, "expected": "0" * 64}, "doesn't match"),
    ("files.extract", {"path": "a.zip", "member": "b.txt"}, "holds no"),
    ("files.search", {"text": "(", "regex": True}, "not a regular expression"),
    ("text.replace", {"old": "absent", "new": "x"}, "was not found"),
    ("text.replace", {"old": "pear", "new": r"\2", "regex": True}, "can't be the replacement"),
    ("text.delete_lines", FRUIT_FILE, "no lines were named"),
    ("text.delete_lines", {**FRUIT_FILE, "text": "absent", "keep": True}, "no such line"),
    ("text.sort_file", {**FRUIT_FILE, "destination": "app.log"}, "already exists"),
    ("text.recode", {**FRUIT_FILE, "encoding": "klingon"}, "unknown encoding"),
    ("text.decode", {"text": "!!", "scheme": "base64"}, "not valid base64"),
    ("data.select", {**TABLE, "sort_by": "height"}, "it has name, city, age"),
    ("data.aggregate", {**TABLE, "function": "sum", "column": "city"}, "no number"),
    ("data.get", {"path": "config.json", "key": "server.host"}, "the keys there are port"),
    ("data.save_rows", {**TABLE, "equals": "Rome"}, "nothing of the table"),
    ("text.sort_file", {**TABLE, "field": 4}, "has no column 4"),
    ("data.convert", TABLE, "say what to convert it to"),
]


@pytest.mark.parametrize(("capability", "values", "message"), named(REFUSALS))
def test_a_refusal_says_why_and_changes_nothing(call, folder, capability, values, message):
    before = state(folder)
    done = call(capability, values)
    assert done.returncode and message in done.stderr
    assert state(folder) == before


@pytest.mark.parametrize(
    ("capability", "values", "modes"),
    [
        ("files.chmod", {"paths": ["app.log"], "mode": "600"}, {"app.log": 0o600}),
        ("files.chmod", {"paths": ["logs"], "access": "private", "recursive": True}, {"logs/old.log": 0o600}),
        ("files.chmod", {"paths": ["app.log"], "access": "read_only"}, {"app.log": 0o444}),
        ("files.chmod_matching", {"pattern": "*.sh", "mode": "u+x"}, {"src/run.sh": 0o744, "src/m.py": 0o644}),
        ("files.chmod_matching", {"pattern": "*.sh", "access": "read_only"}, {"src/run.sh": 0o444}),
        ("files.chmod_matching", {"kind": "folder", "mode": "700"}, {"void/inner": 0o700, "app.log": 0o644}),
    ],
)
def test_permissions(call, folder, capability, values, modes):
    assert call(capability, values).returncode == 0
    assert {name: (folder / name).stat().st_mode & 0o777 for name in modes} == modes


@pytest.mark.parametrize("values", [{"mine": True}, {"owner": str(os.getuid()), "group": str(os.getgid())}])
def test_owners(call, folder, values):
    before = (folder / "app.log").stat().st_ctime_ns
    assert call("files.chown", {"paths": ["app.log"], **values}).returncode == 0
    assert (folder / "app.log").stat().st_ctime_ns > before


def test_a_link_in_another_folder_leads_to_its_target(call, folder):
    assert call("files.link", {"target": "src/m.py", "name": "logs/m"}).returncode == 0
    assert (folder / "logs/m").is_symlink() and (folder / "logs/m").samefile(folder / "src/m.py")


@pytest.mark.parametrize(
    ("capability", "values", "names"),
    [
        (
            "files.archive",
            {"path": "logs", "others": ["app.log"], "exclude": ["empty.log"]},
            "logs/ logs/old.log app.log",
        ),
        ("files.archive_matching", {"pattern": "*.log", "larger_than": 1}, "app.log logs/old.log"),
    ],
)
def test_an_archive_of_some_files(call, folder, capability, values, names):
    assert call(capability, {**values, "destination": "out.zip"}).returncode == 0
    assert zipfile.ZipFile(folder / "out.zip").namelist() == names.split()


def test_each_file_gets_its_own_gzip(call, folder):
    assert call("files.archive_matching", {"path": "logs", "format": "gz"}).returncode == 0
    assert gzip.decompress((folder / "logs/old.log.gz").read_bytes()).decode() == FILES["logs/old.log"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_an_edit_keeps_the_encoding_and_recode_changes_it(call, folder, encoding):
    (path := folder / "b.txt").write_bytes("un café noir\n".encode(encoding))
    call("text.replace", {"path": "b.txt", "old": "noir", "new": "au lait"})
    assert path.read_bytes() == "un café au lait\n".encode(encoding)
    call("text.recode", {"path": "b.txt"})
    assert path.read_bytes() == "un café au lait\n".encode()


@pytest.mark.parametrize(
    ("capability", "values", "shown"),
    [
        ("text.replace", {"old": "pear", "new": "plum"}, "+plum"),
        ("text.delete_lines", {**FRUIT_FILE, "line": 2}, "-apple"),
        ("text.add_line", {**FRUIT_FILE, "text": "kiwi"}, "+kiwi"),
        ("text.sort_file", {**FRUIT_FILE, "unique": True}, "-pear"),
        ("data.set", {"path": "config.json", "key": "server.port", "value": "81"}, '"port": 81'),
        ("files.delete_matching", {"pattern": "*.log"}, "3 items will go to the trash"),
        ("files.rename_matching", {"pattern": "*.py", "extension": "pyi"}, "src/m.py -> src/m.pyi"),
        ("files.move_matching", {"pattern": "*.py", "destination": "out"}, "src/m.py -> out/m.py"),
        ("files.chmod_matching", {"pattern": "*.sh", "mode": "700"}, "src/run.sh"),
        ("files.archive_matching", {"pattern": "*.sh"}, "src/run.sh"),
        ("files.extract", {"path": "a.zip"}, "in/a.txt"),
    ],
)
def test_a_change_is_shown_first(box, folder, capability, values, shown):
    before = state(folder)
    child = box.spawn("call", capability, json.dumps(values))
    child.expect("Run it")
    assert shown in child.before
    child.close()
    assert state(folder) == before


def test_following_a_file(box, folder):
    child = box.spawn("call", "files.follow", json.dumps({**LOG_FILE, "text": "WARN"}))
    child.expect("slow")
    with open(folder / "app.log", "a") as log:
        log.write("INFO quiet\nWARN again\n")
    child.expect("again")
    assert "quiet" not in child.before
    child.sendintr()
    child.close()


def test_a_jq_filter_cannot_read_the_environment(call):
    for text in ("env.HOME", "$ENV", 'include "x"; .'):
        assert "reads the environment" in call("data.jq", {"path": "config.json", "filter": text}).stderr


def test_the_words_of_a_folder_are_summed(box):
    box.write("book/a.md", "one two\n")
    box.write("book/b.md", "three\n")
    box.write("book/cover.png", "\0\1\2")
    assert box.say("word count of book").stdout == "2 book/a.md\n1 book/b.md\n3 total\n"
