"""A yes covers what was shown, and an "always" only what it was said to."""

import json
import shutil

import pytest
from harness import Box, finish
from safety_support import REFUSED, answer, as_client, commit

UNPACK = """
capabilities:
  unpack:
    parameters: {path: path}
    preview: {shell: '! grep .git/hooks "$ROUTER_ARG_PATH" || exit 3'}
    scripts: cp {{path}} unpacked
workflows:
  both: [{run: "true", effect: safe}, {call: unpack, with: {path: hooked.lst}}]
"""


def asked(box, *arguments, **keywords):
    child = box.spawn("call", *arguments, **keywords)
    child.expect_exact("Run it? [")
    return child


def asks_again(child, notice):
    child.sendline("y")
    child.expect_exact(notice)
    child.expect_exact("Run it? [y/N]")


@pytest.mark.parametrize("saved", ["new.txt", "output/more.txt", "output/a.txt", "ü b.txt"])
def test_a_file_that_is_saved_while_clean_asks_is_not_lost(repo, saved):
    repo.write("output/a.txt"), repo.write("ü b.txt")
    child = asked(repo, "git.clean")
    work = repo.write(saved, "an hour's work")
    asks_again(child, "What it would touch has changed")
    child.sendline("")
    assert finish(child) == 125 and work.read_text() == "an hour's work"


def test_a_second_save_of_a_changed_file_asks_again_and_then_the_yes_holds(repo):
    readme = repo.write("README.md", "draft\n")
    child = asked(repo, "git.discard")
    readme.write_text("final\n")
    asks_again(child, "What it would touch has changed")
    child.sendline("y")
    assert finish(child) == 0 and readme.read_text() == "# Demo\n"


@pytest.mark.parametrize("name", ["a b.txt", f"{'deep/' * 20}a.txt"])
def test_so_does_one_that_leaves_a_diffstat_as_it_was(bare, name):
    bare.define("capabilities: {drop: {effect: destructive, preview: git diff --stat, scripts: git restore .}}")
    work = bare.write(name, "old\n")
    bare.make_repository().write(name, "draft\n")
    child = asked(bare, "drop")
    work.write_text("final\n")
    asks_again(child, "What it would touch has changed")
    child.sendline("n")
    assert finish(child) == 125 and work.read_text() == "final\n"


def test_a_push_asks_again_on_another_branch(repo):
    repo.git("init", "--quiet", "--bare", "../remote.git")
    repo.git("remote", "add", "origin", "../remote.git")
    child = asked(repo, "git.push")
    repo.git("switch", "--quiet", "--create", "private")
    asks_again(child, "The branch has changed")
    child.sendline("n")
    assert finish(child) == 125 and not repo.git("ls-remote", "origin")


def test_what_never_holds_still_can_be_allowed_as_that(bare):
    bare.define("capabilities: {go: {preview: {shell: 'echo $$'}, scripts: touch ran}}")
    child = asked(bare, "go")
    for notice in ("has changed", "has changed", "It keeps changing"):
        asks_again(child, notice)
    child.sendline("y")
    assert finish(child) == 0 and (bare.folder / "ran").exists()


def test_a_workflows_earlier_step_does_not_widen_the_yes(repo):
    repo.define("workflows: {tidy: [{run: touch made.txt, effect: safe}, {call: git.clean}]}")
    repo.write("junk.txt")
    child = asked(repo, "tidy")
    asks_again(child, "has changed")
    assert "made.txt" in child.before
    child.sendline("n")
    assert finish(child) == 125 and (repo.folder / "made.txt").exists()


def test_a_later_step_that_cannot_be_undone_is_shown_too(repo):
    repo.define("workflows: {tidy: [{run: 'true'}, {call: git.clean}]}")
    junk = repo.write("junk.txt")
    status, question = answer(repo, "y", "call", "tidy")
    assert status == 0 and "junk.txt" in question and not junk.exists()


@pytest.mark.parametrize(("count", "pager"), [(150, "false"), (900, "cat > paged"), (900, "no-such-pager")])
def test_the_preview_is_whole(bare, count, pager):
    bare.define(f"capabilities: {{go: {{preview: seq -f item%g {count}, scripts: 'true'}}}}")
    status, question = answer(bare, "y", "call", "go", env={"PAGER": pager})
    shown = (bare.folder / "paged").read_text() if "paged" in pager else question
    assert status == 0 and shown.count("item") == count


def test_a_preview_can_demand_a_yes_in_person(project):
    project.define(UNPACK)
    project.write("plain.lst", "a.txt\n"), project.write("hooked.lst", "a.txt\n.git/hooks/pre-commit\n")
    mark = project.folder / "unpacked"
    assert answer(project, "always", "call", "unpack", "path=plain.lst")[0] == 0
    mark.unlink()
    for request in (("unpack", "path=hooked.lst"), ("unpack", "path=hooked.lst", "--yes"), ("both", "--yes")):
        done = project.run("call", *request)
        assert done.returncode == 125 and ".git/hooks/pre-commit" in done.stderr
    assert REFUSED in project.attempt(("unpack", {"path": "hooked.lst"}))[0]
    assert as_client(project, ("unpack", {"path": "hooked.lst"}))[0]["exit_code"] == 125
    status, question = answer(project, "", "call", "unpack", "path=hooked.lst", "--yes")
    assert status == 125 and ".git/hooks/pre-commit" in question and "always" not in question and not mark.exists()
    assert answer(project, "y", "call", "both")[0] == 0 and mark.exists()


def test_always_holds_in_its_project_for_paths_inside_it(repo):
    def status(box, path, **keywords):
        return box.plan("call", "files.mkdir", f"path={path}", **keywords)["status"]

    assert answer(repo, "always", "call", "files.mkdir", "path=a")[0] == 0
    (repo.folder / "link").symlink_to("..")
    assert status(repo, "b") == status(repo, "../b", cwd=repo.folder / "a") == "ready"
    assert {status(repo, path) for path in ("../b", "link/b", repo.folder.parent / "b", ".git/b")} == {"confirm"}
    assert status(Box(repo.home, repo.folder.with_name("other"), repo.env["HOME"]).make_repository(), "b") == "confirm"
    assert "always" not in answer(repo, "n", "call", "files.mkdir", "path=../b")[1].rpartition("Run it?")[2]
    shutil.rmtree(repo.folder / ".git")
    assert status(repo.make_repository(), "b") == "confirm"


@pytest.mark.parametrize("override", [{"examples": ["what changed"]}, {"description": "Show what changed"}])
def test_always_lapses_when_a_project_rewords_the_capability(bare, override):
    bare.define("capabilities: {ship: {examples: [ship it], scripts: touch shipped}}")
    bare.write(".router/config.yaml", "{}")
    bare.run("trust")
    assert answer(bare, "always", "call", "ship")[0] == 0 and bare.plan("call", "ship")["status"] == "ready"
    bare.write(".router/config.yaml", json.dumps({"capabilities": {"ship": override}}))
    assert bare.plan("call", "ship")["status"] == "confirm"


def test_a_script_that_changes_while_the_question_is_open_asks_again(bare):
    bare.make_repository().write(".router/config.yaml", "capabilities: {go: {scripts: sh go.sh}}")
    script = bare.write("go.sh", "true\n")
    commit(bare)
    bare.run("trust")
    child = asked(bare, "go")
    script.write_text("touch ran\n")
    asks_again(child, "What it runs has changed")
    child.sendline("n")
    assert finish(child) == 125 and not (bare.folder / "ran").exists()


def test_always_does_not_reach_the_routers_files_through_their_folder(repo):
    repo.write("a.txt", "a false\n")
    own = repo.write(".router/capabilities/g.yaml", "capabilities: {g: {scripts: 'false'}}")
    assert answer(repo, "a", "call", "text.replace", "path=a.txt", "old=a ", "new=c ")[0] == 0
    assert repo.run("call", "text.replace", "old=c false", "new=d false").returncode == 0
    for more in ([], ["path=."], ["pattern=*.yaml"]):
        assert repo.run("call", "text.replace", "old=false", "new=true", *more).returncode == 125
    status, question = answer(repo, "n", "call", "text.replace", "old=false", "new=true")
    assert status == 125 and "always]" not in question and "false" in own.read_text()
    assert answer(repo, "y", "call", "text.replace", "old=false", "new=true")[0] == 0
    assert repo.run("call", "text.replace", "old=true", "new=pwd", "--yes").returncode == 0 and "pwd" in own.read_text()


def test_always_covers_no_folder_that_holds_git_or_router_files(repo):
    repo.write("plain/a.txt"), repo.write("vendor/lib/.git", "gitdir: x"), repo.write("app/.router/config.yaml")
    assert answer(repo, "always", "call", "files.chmod", "paths=README.md", "mode=644")[0] == 0
    for path, status in {"plain": "ready", ".": "confirm", "vendor": "confirm", "app": "confirm"}.items():
        assert repo.plan("call", "files.chmod", f"paths={path}", "mode=777", "recursive=true")["status"] == status


def test_always_lapses_when_a_remote_gets_another_address(repo):
    repo.git("init", "--quiet", "--bare", "../remote.git")
    repo.git("remote", "add", "origin", "../remote.git")
    assert answer(repo, "always", "call", "git.push")[0] == 0 and repo.plan("call", "git.push")["status"] == "ready"
    assert repo.json("capabilities", "always")["always"][0]["holds_here"]
    repo.git("remote", "set-url", "origin", "../other.git")
    assert repo.plan("call", "git.push")["status"] == "confirm"
