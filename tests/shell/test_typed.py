"""Real commands in the interactive shell."""

import pytest

from router import Router
from router.cli.shell.typed import command_in
from router.core.types import Effect
from router.planning.scope import Mode

COMMANDS = [
    "ls -la",
    "pwd",
    "echo the end of it",
    "git status",
    "git log --oneline -5",
    'git commit -m "fix the parser, don\'t ask"',
    "sort data.csv | head -3",
    "sort -k2 data.csv > sorted.csv",
    "find . -name '*.py'",
    "grep -rn needle . 2>&1 | wc -l",
    "LC_ALL=C sort -u data.csv",
    "./build.sh release",
    "cat data.csv",
    "git --version",
]
SENTENCES = [
    "make it faster",
    "find large files",
    "test the parser",
    "sort data.csv by age",
    "find files > 10MB",
    "find . > 2 weeks",
    "find big files > list.txt",
    "cat data.csv -> b.json",
    "touch base",
    "kill 3000",
    "yes",
    "who wrote data.csv?",
    "git undo my last commit",
    "git show recent commits",
    "git commit -m fix #12",
    "git push --dry-run",
    "git status; then commit",
    "rm old logs",
    "ls 所有文件",
    "echo it's what's left",
    "echo 'unclosed",
    "history -3",
    "nosuchprogram -x",
    "ls -l |",
]


@pytest.fixture
def scope(bare):
    bare.write("data.csv", "a,b\n")
    bare.write("build.sh", "#!/bin/sh\n", executable=True)
    with Router(bare.folder, env=bare.env) as router:
        yield lambda: router.scope(Mode.PREVIEW)


def test_a_command_is_told_from_a_sentence(scope):
    assert [line for line in COMMANDS if not command_in(line, scope())] == []
    assert [line for line in SENTENCES if command_in(line, scope())] == []


def test_a_capability_of_ones_own_keeps_its_phrase(bare, scope):
    bare.define("capabilities: {listing: {examples: [ls -la], effect: safe, scripts: [echo mine]}}")
    assert command_in("ls -la", scope()) is None


def test_a_command_is_never_rewritten_and_a_risky_one_asks(repo):
    def effect(line):
        command = command_in(line, router.scope(Mode.PREVIEW))
        assert command is None or command.line == line
        return command and command.effect

    repo.write("a.txt")
    with Router(repo.folder, env=repo.env) as router:
        unasked = "git status", "git push -v origin HEAD:other", "echo 'a; rm b'"
        assert {effect(line) for line in unasked} == {Effect.SAFE}
        assert {effect(line) for line in ("git push", "mv a.txt b.txt")} == {Effect.WRITE}
        assert None not in {effect(line) for line in ("git branch tmp1", "git branch spike", "git stash pop")}
        losses = "rm a.txt", "rm -rf logs", "git reset --hard", "git clean -fd", "git checkout -- .", "ls && rm -r b"
        assert {effect(line) for line in losses} == {Effect.DESTRUCTIVE}
        repo.define("rules: {never: {check: 'false', applies_to: [git.status, git.push]}}")
        assert (effect("git status"), effect("git push -v origin HEAD:other")) == (None, None)


def test_a_command_is_the_last_turn_and_is_not_stored(garden, screen):
    garden.write("weeds/a.txt")
    shell = screen(garden, env={"SHELL": "/bin/sh"})
    shell.enter("look around")
    shell.enter("echo marigold")
    shell.enter("again", ending="[Y/n] ")
    shell.type("\r").see("\nmarigold", 2)
    shell.enter("rm -r weeds", ending="[y/N] ")
    shell.type("\r").see("nothing was run")
    assert (garden.folder / "weeds").exists()
    assert not any("marigold" in path.read_text() for path in garden.home.glob("state/conversations/**/*.json"))


def test_a_variable_holds_for_later_lines(garden, screen):
    shell = screen(garden, env={"SHELL": "/bin/sh", "SEED": "bean"})
    shell.enter('export PLANT="broad $SEED" EMPTY=')
    shell.enter("unset SEED")
    assert shell.enter('!echo "$PLANT/${EMPTY-unset}/${SEED-unset}"') == "broad bean//unset"


def test_commands_run_as_they_are(garden, screen):
    garden.write("bed/a.txt", "b\na\n")
    shell = screen(garden, env={"SHELL": "/bin/sh"}).prompt()
    shell.type("sort -r bed/a.txt").see("runs as typed").type("\x15").prompt()
    assert shell.enter("sort bed/a.txt | head -1") == "a"
    assert shell.enter("!for x in water the plants; do printf $x; done; echo") == "watertheplants"
    assert shell.enter("! exit 3") == "exit status 3"
    assert "no command after" in shell.enter("!")
    shell.enter("!cd bed")
    assert shell.enter("ls -1") == "a.txt"
    assert shell.enter("look around").endswith("looking")


def test_a_dry_run_runs_none_and_the_guardian_asks(garden, screen):
    assert "would run as typed" in screen(garden, "--dry-run").enter("!touch made")
    shell = screen(garden, "--as", "guardian")
    shell.enter("!touch made", ending="[Y/n] ")
    shell.type("n\r").see("nothing was run")
    assert not (garden.folder / "made").exists()
