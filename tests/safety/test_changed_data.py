"""A change to a file's data is right, or is refused and leaves the file as it was."""

import shutil
import tarfile

import pytest
from builtin_support import call, fails, ok
from harness import finish

SHARED = "base: &base\n  db: {host: live}\n  level: 1\nprod: *base\ndev:\n  <<: *base\n"
needs_make = pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")


def put(box, name, data):
    (path := box.folder / name).write_bytes(data)
    return path


def test_an_edit_keeps_the_files_encoding(box):
    western = put(box, "a.txt", "café foo\r\n".encode("cp1252"))
    ok(box, "text.replace", path="a.txt", old="foo", new="né€")
    ok(box, "text.add_line", path="a.txt", text="über")
    assert "isn't UTF-8" in fails(box, "text.replace", status=None, path="a.txt", old="café", new="日本")
    assert western.read_bytes() == "café né€\r\nüber\r\n".encode("cp1252")
    japanese = put(box, "b.txt", "表 foo\n".encode("shift_jis"))
    assert "in two" in fails(box, "text.replace", status=None, path="b.txt", old="\\", new="/")
    ok(box, "text.replace", path="b.txt", old=" foo", new="bar")
    assert japanese.read_bytes() == "表bar\n".encode("shift_jis")


def test_joined_files_have_one_header_and_one_encoding(box):
    put(box, "a.csv", "n,v\r\n1,2".encode("utf-16"))
    put(box, "b.csv", "n,v\r\n3,4\r\n".encode("utf-8-sig"))
    put(box, "c.csv", b"v,n\n5,6\n")
    ok(box, "files.join", paths=["a.csv", "b.csv"], destination="d.csv", one_header=True)
    assert (box.folder / "d.csv").read_bytes().decode("utf-16").split() == ["n,v", "1,2", "3,4"]
    ok(box, "files.join", paths=["b.csv", "b.csv"], destination="e.csv")
    assert (box.folder / "e.csv").read_text().count("\ufeff") == 1
    said = fails(box, "files.join", status=None, paths=["a.csv", "c.csv"], destination="f.csv", one_header=True)
    assert "another header" in said and not (box.folder / "f.csv").exists()


def test_two_members_never_become_one_file(box):
    with tarfile.open(box.folder / "a.tar", "w") as archive:
        for name in ("x/t", "y/t"):
            archive.add(box.write("../t", name), name)
    assert "would replace" in fails(box, "files.extract", status=None, path="a.tar", strip=True)
    assert not (box.folder / "t").exists()


def test_sorting_drops_only_equal_lines(box):
    file = box.write("a", "2 fig\n1 pear\n1 apple\n2 fig\n")
    ok(box, "text.sort_file", path="a", numeric=True, unique=True)
    assert file.read_text() == "1 apple\n1 pear\n2 fig\n"


def test_tidying_a_folder_passes_over_whitespace_that_is_data(box):
    kept = {"Makefile": b"a:\n\ttrue\n", "a.tsv": b"1\t\t\n", "a.pdf": b"%PDF-1.4\n\t\xe2 \n"}
    files = {put(box, name, data): data for name, data in kept.items()}
    source = box.write("a.py", "if a:\n\tb \n")
    assert "passed over Makefile" in call(box, "text.tidy", change="tabs_to_spaces").stderr
    ok(box, "text.tidy", change="trim")
    assert source.read_text() == "if a:\n    b\n" and all(file.read_bytes() == data for file, data in files.items())
    ok(box, "text.tidy", change="trim", path="a.tsv")
    assert (box.folder / "a.tsv").read_text() == "1\n"


def test_a_split_hard_link_is_announced(box):
    (box.folder / "b").hardlink_to(box.write("a", "foo\n"))
    assert "hard link" in call(box, "text.replace", path="a", old="foo", new="bar").stderr


def test_no_key_is_set_through_an_alias(box):
    file = box.write("a.yaml", SHARED)
    for values in ({"key": "dev.db.host", "value": "x"}, {"key": "prod.level", "value": "2"}, {"key": "dev.level"}):
        assert "alias" in fails(box, "data.set", status=None, path="a.yaml", remove="value" not in values, **values)
    ok(box, "data.set", path="a.yaml", key="dev.level", value="2")
    ok(box, "data.set", path="a.yaml", key="base.db.host", value="new")
    assert file.read_text() == SHARED.replace("live", "new") + "  level: 2\n"


def test_a_switch_stays_a_boolean(box):
    file = box.write("a.json", '{"debug": true, "mode": "on", "huge": 1E+400}')
    ok(box, "data.set", path="a.json", key="debug", value="off")
    ok(box, "data.set", path="a.json", key="mode", value="off")
    assert file.read_text() == '{"debug": false, "mode": "off", "huge": 1E+400}'


@needs_make
@pytest.mark.parametrize(("capability", "target"), [("test.run", "test"), ("code.lint", "lint")])
def test_a_folder_does_not_stand_for_a_check(box, capability, target):
    box.write("Makefile", f"{target}:\n\techo ran; false\n")
    (box.folder / target).mkdir()
    assert "ran" in fails(box, capability, status=None)


def test_a_python_check_that_looked_at_nothing_fails(box):
    box.write("pyproject.toml"), box.write("docs/a.txt")
    box.write("test_a.py", "import pytest\n\n\n@pytest.mark.skip\ndef test_a():\n    pass\n")
    for capability in ("code.lint", "code.check_format"):
        assert "nothing was checked" in fails(box, capability, status=None, path="docs")
    assert "no test ran" in fails(box, "test.run", status=None)
    child = box.spawn("call", "test.run", "--yes")
    child.expect_exact("no test ran")
    assert finish(child) == 1
    box.write("test_b.py", "def test_b():\n    pass\n")
    ok(box, "test.run")


def test_undo_takes_back_formatting_and_a_reset_byte_for_byte(repo):
    repo.env["ROUTER_SESSION"] = "bytes"
    repo.write("ruff.toml")
    repo.git("config", "core.autocrlf", "input")
    source = put(repo, "a.py", b"x=( 1 )\r\n")
    repo.git("add", "a.py")
    for capability in ("code.format", "git.reset_hard"):
        ok(repo, capability)
        assert not source.exists() or source.read_bytes() == b"x = 1\r\n"
        assert repo.run("undo", "--yes").returncode == 0 and source.read_bytes() == b"x=( 1 )\r\n"


def test_pytest_keeps_its_terminal(box):
    box.write("pyproject.toml")
    box.write("test_a.py", "import os\n\n\ndef test_a():\n    breakpoint()\n    pass\n")
    child = box.spawn("call", "test.run", "--yes", env={"NO_COLOR": ""}, size=(24, 91))
    child.expect_exact("(Pdb) ")
    child.sendline("p os.isatty(0), os.get_terminal_size(1).columns")
    child.expect_exact("(True, 91)")
    child.sendline("c")
    child.expect(r"\x1b\[[\d;]+m1 passed")
    assert finish(child) == 0
