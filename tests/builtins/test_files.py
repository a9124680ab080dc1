"""Reading, finding and changing files."""

import errno
import gzip
import hashlib
import io
import os
import resource
import shutil
import subprocess
import sys
import tarfile
import time
import zipfile

import pytest
from builtin_support import call, fails, ok, rows
from harness import finish

from router.tools import files


def snapshot(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_hidden_files_are_listed_unless_they_are_unwanted(box):
    box.write(".a")
    box.write("b")
    assert ok(box, "files.list") == ok(box, "files.list", hidden=True) == ".a\nb\n"
    assert ok(box, "files.list", hidden=False) == "b\n"


def test_list_tree_and_size(box):
    box.write("src/deep/a.py", "x" * 2048)
    box.write("b.txt", "hello")
    box.write("node_modules/x/index.js")
    assert ok(box, "files.list") == "b.txt\nnode_modules\nsrc\n"
    assert ok(box, "files.tree") == ".\n├── b.txt\n├── node_modules/\n└── src/\n    └── deep/\n        └── a.py\n"
    assert "a.py" not in ok(box, "files.tree", depth=2)
    assert ok(box, "files.size", path="src") == "2.0 KB  src  (2,048 bytes in 1 file)\n"


def test_a_terminal_gets_a_table_that_no_name_can_redraw(box):
    box.write("red\x1b[31m.txt", "hello")
    child = box.spawn("call", "files.list")
    assert finish(child) == 0
    assert "Size  Changed" in child.before and "red\\x1b[31m.txt" in child.before


def test_parts_and_measures_of_a_file(box):
    text = "one\ntwo\nthree"
    box.write("-n", text)
    box.write("other", "one\n2\nthree")
    assert ok(box, "files.read", path="-n") == text
    assert ok(box, "files.head", path="-n", count=2) == "one\ntwo\n"
    assert ok(box, "files.tail", path="-n", count=2) == "two\nthree"
    assert ok(box, "files.line_count", path="other") == "3 other\n"
    assert "-two\n+2\n" in ok(box, "files.compare", first="-n", second="other")
    assert ok(box, "files.checksum", path="-n").split()[0] == hashlib.sha256(text.encode()).hexdigest()
    assert ok(box, "files.checksum", path="-n", algorithm="md5").split()[0] == hashlib.md5(text.encode()).hexdigest()


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("*.py", "A.PY src/b.py"),
        (".py", "A.PY src/b.py"),
        ("**/*.py", "A.PY src/b.py"),
        ("src/*.py", "src/b.py"),
        ("[id].ts", "[id].ts"),
        ("happy", "happy.pyc"),
        ("nothing", ""),
    ],
)
def test_find(box, pattern, found):
    for name in ("A.PY", "src/b.py", "happy.pyc", ".venv/c.py", "[id].ts"):
        box.write(name)
    assert ok(box, "files.find", pattern=pattern).split() == found.split()


def test_find_and_rank_by_age_and_size(box):
    for name, size, days in [("old.log", 10, 30), ("big.log", 5000, 3), ("new.txt", 100, 0)]:
        os.utime(box.write(name, "x" * size), (then := time.time() - days * 86400, then))

    def names(capability, **values):
        return [row[-1] for row in rows(ok(box, f"files.{capability}", **values))]

    assert names("largest", count=2) == ["big.log", "new.txt"]
    assert names("largest", larger_than="1KB") == ["big.log"]
    assert names("smallest", smaller_than="1KB") == ["old.log", "new.txt"]
    assert names("recent", since="1 week ago") == ["new.txt", "big.log"]
    assert names("oldest", count=1) == ["old.log"]
    assert names("find", pattern="*.log", older_than="7 days ago") == ["old.log"]


def test_search_is_literal_and_passes_over_what_is_not_text(box):
    box.write("a.txt", "first\nCall -f(x.y)\n")
    box.write("b.txt", "call -f(xzy)\n")
    box.write("c.bin", "\0call -f(x.y)")
    os.mkfifo(box.folder / "pipe")
    assert ok(box, "files.search", text="-f(x.y)") == "a.txt:2:Call -f(x.y)\n"
    assert len(ok(box, "files.search", text="call").splitlines()) == 2
    assert len(ok(box, "files.search", text="Call").splitlines()) == 1


def test_todos_and_line_counts_leave_out_what_git_ignores(repo):
    repo.write("src/a.py", "# TODO: mend\n\nx = 1\n")
    repo.write("dist/b.py", "# FIXME\n")
    repo.write(".gitignore", "dist\n")
    assert ok(repo, "code.todos") == "src/a.py:1:# TODO: mend\n"
    assert ["Python", "1", "3", "2"] in rows(ok(repo, "code.count_lines"))


def test_outline_and_word_count(box):
    box.write("a.md", "\ufeff---\ntitle: x\n---\n# One\r\n```\n# code\n```\nTwo\n---\n### Three\n")
    box.write("b.txt", "it's three words 你好。")
    assert ok(box, "docs.outline", path="a.md") == "One\n  Two\n    Three\n"
    assert ok(box, "docs.word_count", path="b.txt") == "5 b.txt\n"


def test_mkdir_copy_move_and_make_executable(box):
    box.write("-rf", "text")
    ok(box, "files.mkdir", path="a/b")
    ok(box, "files.make_executable", path="-rf")
    ok(box, "files.copy", source="-rf", destination="a")
    ok(box, "files.copy", source="a", destination="c")
    ok(box, "files.move", source="-rf", destination="new/")
    assert {name for name, content in snapshot(box.folder).items() if content} == {"a/-rf", "c/-rf", "new/-rf"}
    assert os.access(box.folder / "c/-rf", os.X_OK)


@pytest.mark.parametrize("capability", ["files.copy", "files.move"])
def test_copy_and_move_never_overwrite(box, capability):
    box.write("a.txt", "new")
    box.write("kept/a.txt", "old")
    (box.folder / "dangling").symlink_to("nowhere")
    before = snapshot(box.folder)
    for destination in ("kept/a.txt", "kept", "dangling"):
        assert "already exists" in fails(box, capability, source="a.txt", destination=destination)
    assert "inside itself" in fails(box, capability, source="kept", destination="kept/inner")
    assert snapshot(box.folder) == before


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only the user's real trash")
def test_delete_goes_to_the_trash(box, tmp_path):
    env = {"XDG_DATA_HOME": str(tmp_path / "data")}
    box.write("a.txt", "kept")
    box.write("folder/b.txt")
    (box.folder / "link").symlink_to("folder")
    assert "folder that you are in" in fails(box, "files.delete", paths=["a.txt", "."], env=env)
    ok(box, "files.delete", paths=["a.txt", "link/"], env=env)
    assert set(snapshot(box.folder)) == {"folder", "folder/b.txt"}
    assert (tmp_path / "data/Trash/files/a.txt").read_text() == "kept"


@pytest.mark.parametrize(("values", "archive"), [({}, "src.zip"), ({"destination": "src/self.tgz"}, "src/self.tgz")])
def test_an_archive_comes_back_as_it_was(box, values, archive):
    box.write("src/run me.sh", "echo 你好", executable=True)
    (box.folder / "src/empty").mkdir(0o700)
    (box.folder / "src/link").symlink_to("run me.sh")
    before = snapshot(box.folder / "src")
    ok(box, "files.archive", path="src", **values)
    assert "already exists" in fails(box, "files.archive", path="src", **values)
    ok(box, "files.extract", path=archive, destination="out")
    assert snapshot(box.folder / "out/src") == before
    assert (box.folder / "out/src/empty").stat().st_mode & 0o777 == 0o700
    assert (box.folder / "out/src/link").is_symlink() and os.access(box.folder / "out/src/run me.sh", os.X_OK)


def test_gzip_holds_one_file(box):
    box.write("a.txt", "text")
    ok(box, "files.archive", path="a.txt", format="gzip")
    assert gzip.decompress((box.folder / "a.txt.gz").read_bytes()) == b"text"
    ok(box, "files.extract", path="a.txt.gz", destination="out")
    assert (box.folder / "out/a.txt").read_text() == "text"


def test_extract_overwrites_nothing_and_leaves_nothing(box):
    with zipfile.ZipFile(box.folder / "a.zip", "w") as archive:
        archive.writestr("a.txt", "first")
        archive.writestr("src/kept.txt", "new")
    box.write("src/kept.txt", "old")
    box.write("broken.zip", "not an archive")
    before = snapshot(box.folder)
    assert "src/kept.txt already exists" in fails(box, "files.extract", path="a.zip")
    assert "damaged" in fails(box, "files.extract", path="broken.zip")
    assert snapshot(box.folder) == before


@pytest.mark.parametrize(
    "members",
    [
        {"../escaped": None},
        {"{outside}/escaped": None},
        {"link": "..", "link/escaped": None},
    ],
)
def test_an_archive_stays_inside_its_destination(box, members):
    tar_of(box, members)
    assert "outside" in fails(box, "files.extract", path="a.tar", destination="out")
    assert list(snapshot(box.folder)) == ["a.tar"]


def tar_of(box, members):
    """A member with a target is a link."""
    with tarfile.open(box.folder / "a.tar", "w") as archive:
        for name, link in members.items():
            member = tarfile.TarInfo(name.format(outside=box.folder))
            if link:
                member.type, member.linkname = tarfile.SYMTYPE, link.format(outside=box.folder)
            archive.addfile(member, io.BytesIO())


@pytest.mark.parametrize("links", [{"link": "{outside}"}, {"link": "../.."}, {"here": ".", "link": "here/.."}])
def test_a_link_that_points_outside_is_skipped_and_the_rest_is_unpacked(box, links):
    tar_of(box, {"kept": None, "inside": "kept", **links})
    done = call(box, "files.extract", path="a.tar", destination="out")
    assert done.returncode == 0 and "skipped link" in done.stderr
    assert set(os.listdir(box.folder / "out")) == {"kept", "inside", *links} - {"link"}


@pytest.mark.parametrize(("written", "read"), [("été/文件.txt".encode(), "été/文件.txt"), (b"caf\x82.txt", "café.txt")])
def test_a_zip_whose_names_lack_the_utf8_flag(box, written, read):
    with zipfile.ZipFile(path := box.folder / "a.zip", "w") as archive:
        archive.writestr("x" * len(written), "text")
    path.write_bytes(path.read_bytes().replace(b"x" * len(written), written))
    ok(box, "files.extract", path="a.zip")
    assert (box.folder / read).read_text() == "text"


@pytest.mark.parametrize(
    ("member", "arguments", "status"),
    [
        (".git/hooks/pre-commit", [], 3),
        ("deep/.GIT/config", [], 3),
        (".router/capabilities/a.yaml", [], 3),
        ("top/.envrc", ["--strip"], 3),
        ("bare/HEAD", [], 3),
        ("pre-commit", ["--", "a.tar", ".git/hooks"], 3),
        ("src/.gitignore", [], 0),
    ],
)
def test_the_preview_names_what_would_run_code_later(box, member, arguments, status):
    tar_of(box, {member: None} if "--" in arguments else {"top/a.txt": None, member: None})
    arguments = arguments if "--" in arguments else [*arguments, "--", "a.tar"]
    command = [sys.executable, "-m", "router.tools.unpack", "unpack", "--preview", *arguments]
    done = subprocess.run(command, cwd=box.folder, capture_output=True, text=True)
    assert done.returncode == status
    assert done.stdout.startswith(
        f"These can run code later, without being asked:\n  {member.removeprefix('top/')}\n"
    ) == bool(status)
    assert os.listdir(box.folder) == ["a.tar"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "utf-8-sig"])
def test_search_reads_other_encodings(box, encoding):
    (box.folder / "a.txt").write_bytes("first\r\nun café – 5 €\r\n".encode(encoding))
    assert ok(box, "files.search", text="café – 5 €") == "a.txt:2:un café – 5 €\n"


def test_search_names_a_file_whose_encoding_it_guessed(box):
    (box.folder / "a.txt").write_bytes("你好".encode("gbk"))
    assert "a.txt isn't Unicode" in call(box, "files.search", text="你好").stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "files copy -- big.csv copy.csv",
        "files copy -- folder copy",
        "pack pack --to=a.tar -- folder",
        "data convert --format=json -- big.csv",
        "rewrite replace --old=x --new=y -- big.csv",
        "bulk join --to=joined -- big.csv",
    ],
)
def test_a_full_disk_leaves_nothing(box, arguments):
    for name in ("big.csv", "folder/big.csv"):
        box.write(name, "a,b\n" + "x,1\n" * 5000)
    before = snapshot(box.folder)
    module, *words = arguments.split()
    done = subprocess.run(
        [sys.executable, "-B", "-m", f"router.tools.{module}", *words],
        cwd=box.folder,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    )
    assert done.returncode == 1 and done.stderr.startswith(b"error: ") and b"too large" in done.stderr
    assert snapshot(box.folder) == before


def test_a_move_to_another_disk_is_whole_or_leaves_the_original(tmp_path, monkeypatch):
    def refusing(number):
        def refuse(*_):
            raise OSError(number, os.strerror(number))

        return refuse

    (source := tmp_path / "a").write_text("text")
    monkeypatch.setattr(os, "rename", refusing(errno.EXDEV))
    with monkeypatch.context() as full, pytest.raises(OSError, match="No space"):
        full.setattr(shutil, "copyfileobj", refusing(errno.ENOSPC))
        files.move(str(source), str(tmp_path / "b"))
    assert snapshot(tmp_path) == {"a": b"text"}
    files.move(str(source), str(tmp_path / "b"))
    assert snapshot(tmp_path) == {"b": b"text"}


def test_delete_says_the_same_before_and_after(box, tmp_path):
    box.write("a.bin")
    child = box.spawn("call", "files.delete", "paths=a.bin", env={"XDG_DATA_HOME": str(tmp_path / "data")})
    child.expect("Run it")
    assert "will go to the trash" in child.before and "undo" not in child.before
    child.sendline("n")
    finish(child)
    assert (box.folder / "a.bin").exists()


def test_a_broken_link_can_be_deleted(box):
    (link := box.folder / "stale").symlink_to("gone")
    assert "a broken link to gone" in ok(box, "files.delete", paths=["stale"])
    assert not link.is_symlink()


@pytest.mark.parametrize("name", ["big", "big.csv"])
def test_a_split_that_runs_out_of_room_leaves_nothing(box, name):
    box.write(name, "a,b\n" + "x,1\n" * 750_000)
    line = f"ulimit -f 1000; router call files.split path={name} pieces=2 --yes --no-daemon"
    done = subprocess.run(["sh", "-c", line], cwd=box.folder, env=box.env, capture_output=True, text=True)
    assert done.returncode == 1 and os.listdir(box.folder) == [name], done.stderr
    assert len(ok(box, "files.split", path=name, pieces=2).split()) == 2


@pytest.mark.parametrize("text", ["caf\u00e9", "cafe\u0301"])
def test_a_search_finds_an_accent_however_it_is_stored(box, text):
    box.write("a.txt", "caf\u00e9\n"), box.write("b.txt", "cafe\u0301\n"), box.write("c.txt", "cafe\n")
    assert ok(box, "files.search", text=text, show="files").split() == ["a.txt", "b.txt"]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_members_of_one_name_are_noted_and_count_once(box):
    with zipfile.ZipFile(box.folder / "a.zip", "w") as archive:
        archive.writestr("a.txt", "first"), archive.writestr("a.txt", "second")
    done = call(box, "files.extract", path="a.zip")
    assert "unpacked 1 file " in done.stdout and "holds a.txt more than once" in done.stderr


def test_moving_a_relative_link_says_where_it_then_points(box):
    box.write("a.txt"), (box.folder / "link").symlink_to("a.txt")
    assert "relative link" not in call(box, "files.move", source="link", destination="other").stderr
    assert "points to sub/a.txt, not a.txt" in call(box, "files.move", source="other", destination="sub/").stderr


def test_emptying_a_link_shows_the_file_that_is_erased(box):
    real = box.write("real.txt", "work\n")
    (box.folder / "link").symlink_to("real.txt")
    child = box.spawn("call", "files.empty", "path=link")
    child.expect_exact("Run it? [")
    assert str(real) in child.before
    child.sendline("n")
    assert finish(child) == 125


def test_a_plural_that_is_not_found_points_to_its_singular(box):
    box.write("app.log", "ERROR one\nINFO two\nERROR three\n")
    done = call(box, "files.search", path="app.log", text="errors", show="count")
    assert done.stdout == "0\n" and "lines with `error`: 2" in done.stderr
