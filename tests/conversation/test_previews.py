"""What the question shows, and what is said once it is answered."""

import pexpect
import pytest
from harness import finish


@pytest.fixture
def desk(repo, tmp_path):
    repo.env["ROUTER_SESSION"] = str(tmp_path)
    return repo


def asked(box, *arguments):
    child = box.spawn(*arguments)
    child.expect_exact("Run it? [")
    return child


@pytest.mark.parametrize("is_edited_meanwhile", [False, True])
def test_every_edit_is_shown_and_the_yes_covers_only_that(desk, is_edited_meanwhile):
    files = [desk.write(f"{name}.html", f"{name} 2025\n") for name in "abc"]
    desk.run("call", "files.find", "pattern=*.html")
    child = asked(desk, "replace 2025 with 2027 in them")
    assert all(f"+{name} 2027" in child.before for name in "abc")
    if is_edited_meanwhile:
        files[2].write_text("c 2025\nborn 2025\n")
        child.sendline("y")
        child.expect_exact("+born 2027")
        child.expect_exact("Run it? [y/N]")
    child.sendline("")
    assert finish(child) == 125 * is_edited_meanwhile
    assert ("2027" in files[2].read_text()) != is_edited_meanwhile


def test_steps_that_build_on_each_other_are_confirmed_once(desk):
    desk.define("""
        workflows:
          ship:
            - {call: text.replace, with: {old: Demo, new: Draft, path: README.md}}
            - {call: text.replace, with: {old: Draft, new: Final, path: README.md}}
            - {call: git.commit, with: {all: true, message: done}}
    """)
    desk.write("new.txt")
    child = asked(desk, "call", "ship")
    assert "no preview until" in child.before and "before the earlier steps:" in child.before
    child.sendline("")
    assert child.expect_exact([pexpect.EOF, "Run it?"]) == 0
    assert finish(child) == 0 and desk.git("show", "HEAD:README.md") == "# Final\n"


@pytest.mark.parametrize(("said", "path"), [("the changelog", "CHANGELOG.md"), ("notes.txt", "notes.txt")])
def test_a_line_goes_to_the_file_that_exists_and_a_new_one_is_called_new(desk, said, path):
    desk.write("CHANGELOG.md", "# Changes\n"), desk.write("notes.txt.bak")
    child = asked(desk, f'append "fixed" to {said}')
    assert ("will be a new file" in child.before) == (path == "notes.txt")
    child.sendline("")
    assert finish(child) == 0 and (desk.folder / path).read_text().endswith("fixed\n")


def test_always_says_what_it_grants_and_how_to_take_it_back(desk):
    child = asked(desk, "call", "files.mkdir", "path=a")
    child.sendline("always")
    child.expect(r"files.mkdir won't ask again in .*`router (.*?)`")
    revoke = child.match[1]
    assert finish(child) == 0 and desk.say(revoke).returncode == 0
    assert desk.plan("call", "files.mkdir", "path=b")["status"] == "confirm"


def test_the_checksum_of_staging_explains_itself(desk):
    desk.write("a.txt")
    child = asked(desk, "call", "git.stage")
    assert "an edit before your yes asks again" in child.before
    child.close(force=True)


@pytest.mark.parametrize(
    ("more", "effect"),
    [(["destination=b.csv"], "write"), (["destination=./a.csv"], "destructive"), ([], "destructive")],
)
def test_saving_rows_is_destructive_only_in_place(desk, more, effect):
    desk.write("a.csv", "x,y\n1,2\n")
    assert desk.plan("call", "data.save_rows", "path=a.csv", "columns=x", *more)["steps"][0]["effect"] == effect


@pytest.mark.parametrize(
    ("capability", "value", "said"),
    [
        ("git.ignore", "patterns=*.tmp", "added *.tmp to .gitignore"),
        ("git.rename_branch", "name=trunk", "the branch is now called trunk"),
        ("git.tag", "name=v1", "tagged as v1"),
    ],
)
def test_a_silent_change_says_what_it_did(desk, capability, value, said):
    assert said in desk.run("call", capability, value, "--yes").stderr
