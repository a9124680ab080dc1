"""What undo says, when it refuses, and what it keeps."""

import os
import subprocess
import time

import pytest
from harness import finish

MAP = """
capabilities:
  note:
    parameters: {text: {required: true}, path: {type: path, default: notes.txt}}
    undo: {paths: "{{path}}"}
    scripts: [{shell: 'echo "$ROUTER_ARG_TEXT" >> "$ROUTER_ARG_PATH"'}]
  lock:
    parameters: {name: {required: true}, key: {secret: true}}
    scripts: ["sh -c 'touch $0' {{name}} {{key}}"]
    undo: {command: "rm -- {{name}} {{key}}"}
  post: {scripts: "true"}
  build: {scripts: touch built, undo: skip}
workflows:
  twice:
    steps:
      - {call: note, with: {text: one}}
      - {call: note, with: {text: two}}
"""


@pytest.fixture
def desk(repo, tmp_path):
    repo.define(MAP)
    repo.env |= {"ROUTER_SESSION": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    repo.run("history", "clear", "--yes")
    repo.notes = repo.write("notes.txt", "milk\n")
    return repo


def do(box, *call):
    done = box.run("call", *call, "--yes")
    assert done.returncode == 0, done.stderr


def refusal(box, **keywords):
    done = box.run("undo", "--yes", **keywords)
    assert done.returncode == 126, done.stderr
    return done.stderr.splitlines()[0]


def question(box, *call):
    child = box.spawn("call", *call)
    child.expect_exact("Run it?")
    shown = child.before
    child.sendline("n")
    finish(child)
    return shown


def kept(box):
    return [path for path in box.home.glob("state/conversations/*/changes/*/*") if path.name != "record.json"]


def test_it_shows_what_it_will_do_and_asks(desk):
    do(desk, "files.move", "source=notes.txt", "destination=list.txt")
    assert desk.run("undo").returncode == 125
    assert desk.plan("undo")["steps"][0]["effect"] == "write"
    child = desk.spawn("undo that")
    child.expect_exact("move list.txt back to notes.txt")
    child.expect_exact("Run it?")
    assert not desk.notes.exists()
    child.sendline("y")
    assert finish(child) == 0 and desk.notes.read_text() == "milk\n"
    assert refusal(desk) == "error: there is nothing to undo"


def test_each_conversation_undoes_its_own(desk):
    do(desk, "note", "text=eggs")
    assert refusal(desk, env={"ROUTER_SESSION": "another"}) == "error: there is nothing to undo"
    assert "each request stands alone" in refusal(desk, env={"ROUTER_SESSION": ""})


def test_the_steps_of_a_request_go_together(desk):
    do(desk, "note", "text=eggs")
    do(desk, "twice")
    do(desk, "build")
    desk.run("undo", "--yes")
    assert desk.notes.read_text() == "milk\neggs\n"


def test_what_cannot_be_undone_says_so_and_shields_what_came_before(desk):
    assert "can't be undone" in question(desk, "post")
    assert "can't be undone" not in question(desk, "note", "text=eggs")
    do(desk, "note", "text=eggs")
    do(desk, "post")
    assert refusal(desk) == "error: the last change, `post`, can't be undone"
    desk.run("undo", "--skip")
    desk.run("undo", "--yes")
    assert desk.notes.read_text() == "milk\n"


def test_a_command_undoes_with_the_steps_values_but_stores_no_secret(desk):
    do(desk, "lock", "name=door")
    desk.run("undo", "--yes")
    assert not (desk.folder / "door").exists()
    do(desk, "lock", "name=door", "key=hunter2222")
    assert "holds a secret" in refusal(desk)
    assert not any(b"hunter2222" in path.read_bytes() for path in desk.home.glob("state/**/*.json"))


@pytest.mark.parametrize(
    ("call", "since", "reason"),
    [
        (("note", "text=eggs"), "echo mine >> notes.txt", "notes.txt has changed since"),
        (("files.copy", "source=notes.txt", "destination=b"), "echo mine >> b", "b has changed since"),
        (("files.mkdir", "path=new"), "touch new/mine", "new/mine was added since"),
        (("files.move", "source=notes.txt", "destination=b"), "touch notes.txt", "there is another notes.txt now"),
        (("files.delete", "paths=notes.txt"), "rm -r ../data", "notes.txt is no longer in the trash"),
        (("git.clean",), "echo mine > notes.txt", "there is another notes.txt now"),
        (("git.stage",), "echo mine >> notes.txt; git add .", "what is staged of notes.txt has changed since"),
        (("git.commit", "all=true", "message=x"), "git commit -q --allow-empty -m y", "the branch has new commits"),
        (("git.create_branch", "name=b", "stay=true"), "git switch -q b", "the branch b is checked out now"),
        (("git.stash", "untracked=true"), "touch x; git stash -qu", "the stashes have changed since"),
    ],
)
def test_it_refuses_to_lose_later_work(desk, call, since, reason):
    do(desk, *call)
    assert finish(desk.spawn("-c", since, program="/bin/sh")) == 0
    status = desk.git("status", "--short", "--branch")
    assert f"`{call[0]}` was not undone: {reason}" in refusal(desk)
    assert desk.git("status", "--short", "--branch") == status


def test_later_work_on_other_files_stays(desk):
    do(desk, "git.commit", "all=true", "message=notes")
    desk.write("README.md", "staged\n")
    desk.git("add", "README.md")
    desk.notes.write_text("edited\n")
    assert desk.run("undo", "--yes").returncode == 0
    assert desk.git("status", "--short") == "M  README.md\n?? notes.txt\n"
    assert desk.notes.read_text() == "edited\n" and desk.git("log", "--format=%s") == "first\n"


def test_the_first_commit_of_a_repository_is_undone(desk):
    desk.git("switch", "--orphan", "new")
    (desk.folder / ".git/index").unlink()
    do(desk, "git.commit", "all=true", "message=first")
    assert desk.run("undo", "--yes").returncode == 0
    assert desk.git("status", "--short", "--branch") == "## No commits yet on new\n?? notes.txt\n"


def test_a_discard_below_the_root_of_a_linked_worktree_is_undone(desk, tmp_path):
    desk.write("sub/a.txt", "old\n")
    desk.git("add", ".")
    desk.git("commit", "--message=more")
    desk.git("worktree", "add", "../linked")
    (edited := tmp_path / "linked/sub/a.txt").write_text("new\n")
    desk.run("call", "git.discard", "paths=a.txt", "--yes", cwd=edited.parent)
    assert edited.read_text() == "old\n"
    desk.run("undo", "--yes", cwd=edited.parent.parent)
    assert edited.read_text() == "new\n"


def test_it_says_when_a_commit_was_pushed(desk):
    do(desk, "git.commit", "all=true", "message=notes")
    desk.git("update-ref", "refs/remotes/origin/main", "HEAD")
    assert "stays on the remote" in question(desk, "router.undo")


def test_files_that_a_switch_stops_ignoring_are_not_taken_for_its_own(desk):
    desk.git("branch", "old")
    desk.write(".gitignore", "cache/\n")
    desk.git("add", ".gitignore")
    desk.git("commit", "--message=ignore")
    cached = desk.write("cache/precious", "data")
    do(desk, "git.switch", "branch=old")
    assert desk.run("undo", "--yes").returncode == 0 and cached.exists()


def test_a_change_in_another_project_needs_a_yes_in_person(desk, tmp_path):
    do(desk, "note", "text=eggs")
    (tmp_path / "elsewhere").mkdir()
    done = desk.run("undo", "--yes", cwd=tmp_path / "elsewhere")
    assert done.returncode == 125 and "That was in another folder" in done.stderr
    assert desk.notes.read_text() == "milk\neggs\n"


def test_copies_are_private_and_only_of_what_changed(desk):
    desk.write(".env", "KEY=hunter2222\n").chmod(0o644)
    objects = desk.git("count-objects")
    do(desk, "git.clean", "paths=.env")
    (copy,) = (path for path in kept(desk) if path.name != "index")
    assert copy.read_text() == "KEY=hunter2222\n" and desk.git("count-objects") == objects
    assert all(path.stat().st_mode & 0o077 == 0 for path in (copy, *copy.parents[:4]))
    desk.run("undo", "--yes")
    assert not kept(desk)


def test_copies_are_bounded_in_size_and_age(desk):
    desk.define("undo: {max_megabytes: 1}\n", "config.yaml")
    desk.write("huge.txt", "x" * (2 << 20))
    assert "can't be undone: a copy takes 2.0 MB" in question(desk, "note", "text=eggs", "path=huge.txt")
    assert "can't be undone" not in question(desk, "files.delete", "paths=huge.txt")
    for name in "abc":
        desk.write(name, name * 400_000)
        do(desk, "note", "text=eggs", f"path={name}")
    assert sorted(path.read_text()[0] for path in kept(desk)) == ["b", "c"]
    for folder in {path.parent for path in kept(desk)}:
        long_ago = time.time_ns() - 8 * 86_400 * 10**9
        os.rename(folder, folder.with_name(f"{long_ago}.{folder.name.partition('.')[2]}"))
    desk.run("call", "git.status", env={"ROUTER_SESSION": "another"})
    assert not kept(desk)


def test_with_the_history_off_nothing_is_kept(desk):
    desk.define("history: {enabled: false}\n", "config.yaml")
    assert "can't be undone: undo is off" in question(desk, "note", "text=eggs")
    do(desk, "note", "text=eggs")
    assert not list(desk.home.glob("state/conversations/*"))


def test_a_bare_command_is_a_mistake_with_its_remedy(bare):
    bare.define("capabilities: {a: {scripts: touch a, undo: rm a}}")
    done = bare.run("capabilities", "check")
    assert "undo: {command: rm a}" in done.stdout + done.stderr


def test_it_takes_a_count_and_undoes_all_or_none(desk):
    do(desk, "note", "text=eggs")
    do(desk, "twice")
    assert desk.plan("undo the last 2 changes")["steps"][0]["parameters"] == {"count": 2}
    assert "only 2 changes" in desk.run("call", "router.undo", "count=3", "--yes").stderr
    do(desk, "router.undo", "count=2")
    assert desk.notes.read_text() == "milk\n"


@pytest.mark.parametrize(
    ("first", "between", "second"),
    [
        ("files.delete paths=notes.txt", "echo new >notes.txt", "files.delete paths=notes.txt"),
        ("note text=a", "echo mine >>notes.txt", "note text=b"),
        ("note text=a", "echo mine >>notes.txt", "files.delete paths=notes.txt"),
        ("git.commit all=true message=a", "git commit -q --allow-empty -m b", "git.commit empty=true message=c"),
    ],
)
def test_a_change_between_two_stops_both(desk, first, between, second):
    do(desk, *first.split())
    subprocess.run(between, shell=True, cwd=desk.folder, env=desk.env, check=True)
    do(desk, *second.split())
    done = desk.run("call", "router.undo", "count=2", "--yes")
    assert done.returncode == 126 and "changed between" in done.stderr and "undid" not in done.stdout
    assert f"undid {second.split()[0]}" in desk.run("undo", "--yes").stdout


def test_a_file_is_followed_back_through_several_changes(desk):
    desk.write("d/n", "old\n")
    do(desk, "note", "text=a", "path=d/n")
    do(desk, "files.move", "source=d", "destination=e")
    do(desk, "note", "text=b", "path=e/n")
    do(desk, "files.delete", "paths=e")
    do(desk, "router.undo", "count=4")
    assert (desk.folder / "d/n").read_text() == "old\n"


def test_it_says_when_the_last_request_was_not_run(desk):
    do(desk, "note", "text=eggs")
    question(desk, "post")
    notice = "This is an earlier change: your last request, `post`, changed nothing."
    assert notice in question(desk, "router.undo")
    assert notice in desk.run("undo", "--yes").stderr and desk.notes.read_text() == "milk\n"


def test_it_says_when_commands_were_typed_since(desk):
    do(desk, "note", "text=eggs")
    child = desk.spawn(env={"TERM": "dumb"})
    for line, awaited in (
        ("!echo $((40+2))", "42"),
        ("undo that", "undo doesn't cover the commands that you typed since"),
    ):
        child.expect_exact("router")
        child.sendline(line)
        child.expect_exact(awaited)
    child.expect_exact("[y/N]")
    child.close(force=True)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (("files.copy", "source=notes.txt", "destination=README.md"), "README.md already exists"),
        (("data.save_rows", "path=a.csv", "drop_columns=age"), "has no column `age`"),
        (("git.delete_tag", "name=v9"), "there is no tag v9"),
    ],
)
def test_a_step_that_can_only_fail_is_not_asked_about(desk, call, error):
    desk.write("a.csv", "id\n1\n")
    child = desk.spawn("call", *call)
    assert finish(child) == 1 and error in child.before and "Run it?" not in child.before


def test_after_a_preview_that_failed_the_default_is_no(desk):
    desk.define("capabilities: {risky: {preview: ls missing, scripts: 'true'}}", "capabilities/more.yaml")
    child = desk.spawn("call", "risky")
    child.expect_exact("Run it? [y/N] ")
    child.sendline("")
    assert finish(child) == 125


def test_a_copy_that_may_be_the_last_goes_to_the_trash(desk, tmp_path):
    desk.write("photos/a.txt", "only\n")
    do(desk, "files.copy", "source=photos", "destination=saved")
    (desk.folder / "photos/a.txt").unlink()
    undone = desk.run("undo", "--yes")
    assert "(removed files go to the trash)" in undone.stdout and not (desk.folder / "saved").exists()
    assert (tmp_path / "data/Trash/files/saved/a.txt").read_text() == "only\n"
