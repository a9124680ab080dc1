"""What is excluded stays as it is, and all the rest is done as it would have been."""

import json

import pytest
from builtin_support import fails, ok
from safety_support import answer

TRACKED = ["a.txt", "[a].txt", "src/m.py", "src/my notes.txt", "lib/m.py"]
NEW = ["u.txt", "[u].txt", "new/go.txt", "new/deep/go.txt", "new/deep/k *.txt", "new/deep/k 1.txt", "src/u.py"]
IGNORED = [".env", "out/go.o", "out/deep/kö.o", 'out/"q".o', "ü.o", "src/x.o"]
STEPS = [
    ("stage", {}),
    ("stage", {"tracked": True}),
    ("stage", {"force": True}),
    ("unstage", {}),
    ("discard", {}),
    ("discard", {"staged": True, "untracked": True}),
    ("clean", {}),
    ("clean", {"ignored": "too"}),
    ("clean", {"ignored": "only"}),
    ("stash", {"untracked": True, "message": "later"}),
    ("stash", {"only": "staged"}),
    ("stash", {"only": "unstaged"}),
]
PLACES = [
    (".", [], ["[a].txt", "[u].txt", "src/my notes.txt", "new/deep/k *.txt", "out/deep/kö.o", ".env", "gone.txt"]),
    ("src", [], ["my notes.txt", "../lib", "../new/deep/", "../out", "x.o"]),
    (".", ["src"], ["src/my notes.txt", "lib/m.py"]),
    ("src", ["../lib", "."], ["../lib", "u.py"]),
]


@pytest.fixture
def work(repo):
    repo.env["ROUTER_SESSION"] = repo.folder.parent.name
    repo.write(".gitignore", ".env\nout/\n*.o\n")
    for name in (*TRACKED, "gone.txt"):
        repo.write(name, "committed\n")
    repo.git("add", "--all"), repo.git("commit", "--message=more"), repo.git("rm", "gone.txt")
    for name in (*TRACKED, *NEW, *IGNORED):
        repo.write(name, "edited\n")
    return repo


def state(repo):
    """Each file's content, and its entry in the index."""
    index = dict(entry.split("\t")[::-1] for entry in repo.git("ls-files", "-sz").split("\0")[:-1])
    files = {name: repo.folder / name for name in (*TRACKED, *NEW, *IGNORED, "gone.txt")}
    return {name: (file.exists() and file.read_text(), index.get(name)) for name, file in files.items()}


@pytest.mark.parametrize(("folder", "paths", "exclude"), PLACES)
@pytest.mark.parametrize(("name", "values"), STEPS)
def test_only_the_excluded_is_spared_and_undo_takes_back_the_rest(work, name, values, folder, paths, exclude):
    if name == "unstage" or "staged" in (*values, *values.values()):
        work.git("add", "--update")
    cwd, values, before = work.folder / folder, values | ({"paths": paths} if paths else {}), state(work)

    def outcome(**more):
        ok(work, f"git.{name}", cwd=cwd, **values, **more)
        after = state(work)
        assert work.run("undo", "--yes").returncode == 0 and state(work) == before
        return after

    spared = [file for file in before for one in exclude if (work.folder / file).is_relative_to((cwd / one).resolve())]
    whole = outcome()
    assert whole != before
    wanted = whole | {file: before[file] for file in spared}
    if wanted != before:
        assert outcome(exclude=exclude) == wanted


@pytest.mark.parametrize(("name", "values"), STEPS)
def test_the_question_leaves_out_what_is_excluded(work, name, values):
    if name == "unstage" or "staged" in (*values, *values.values()):
        work.git("add", "--update")
    exclude = ["lib/m.py", "new/deep", "out/deep"]
    question = answer(work, "n", "call", f"git.{name}", json.dumps(values | {"exclude": exclude}))[1]
    listed = [line for line in question.splitlines() if line.startswith("    ")]
    assert listed and not [line for line in listed if "lib/" in line or "deep" in line or line.endswith("new/")]


@pytest.mark.parametrize("name", ["stage", "unstage", "discard", "clean", "stash"])
@pytest.mark.parametrize("typo", ["u.tx", "new/missing", "*.tx?", "../elsewhere"])
def test_an_excluded_name_that_matches_nothing_stops_the_step(work, name, typo):
    before = state(work)
    assert f"`{typo}` is to be left alone, but" in fails(work, f"git.{name}", status=126, exclude=["a.txt", typo])
    assert state(work) == before


@pytest.mark.parametrize("values", [{"exclude": ["."]}, {"exclude": ["new"], "paths": ["new/deep"]}])
def test_excluding_all_that_was_named_does_not_widen_the_step(work, values):
    assert "everything that was named" in fails(work, "git.clean", status=126, **values)


def test_an_ignored_folder_does_not_take_an_excluded_file_along(work):
    ok(work, "git.clean", ignored="only", paths=["out/go.o"], exclude=["out/deep"])
    assert (work.folder / "out/deep/kö.o").exists() and not (work.folder / "out/go.o").exists()


def test_a_pattern_among_the_paths_still_matches(work):
    ok(work, "git.stage", paths=["*.py"], exclude=["lib"])
    assert work.git("diff", "--staged", "--name-only").split() == ["gone.txt", "src/m.py", "src/u.py"]


def test_staging_by_hunk_does_not_offer_what_is_excluded(work):
    done = work.run("call", "git.stage", "patch=true", 'exclude=["src", "[a].txt"]', "--yes", stdin="y\n" * 9)
    assert done.returncode == 0
    assert work.git("diff", "--staged", "--name-only").split() == ["a.txt", "gone.txt", "lib/m.py"]


def test_a_stash_of_staged_files_takes_only_those_named(work):
    work.git("add", "--update")
    ok(work, "git.stash", only="staged", paths=["lib"])
    assert work.git("stash", "show", "--name-only") == "lib/m.py\n" and not work.git("diff")


def test_an_overlooked_edit_that_is_excluded_stops_nothing(work):
    work.git("update-index", "--assume-unchanged", "a.txt")
    ok(work, "git.discard", exclude=["a.txt"])
    assert (work.folder / "a.txt").read_text() == "edited\n"


def test_undo_needs_no_room_for_what_is_excluded(work):
    work.define("undo: {max_megabytes: 1}\n", "config.yaml")
    work.write("out/deep/large.o", "x" * 2_000_000)
    ok(work, "git.clean", ignored="too", exclude=["out/deep"])
    assert work.run("undo", "--yes").returncode == 0 and (work.folder / ".env").exists()
