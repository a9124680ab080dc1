"""Real commands in the interactive shell."""

import pytest

from router import Router
from router.cli.shell.typed import command_in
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
    assert [line for line in COMMANDS if command_in(line, scope()) != line] == []
    assert [line for line in SENTENCES if command_in(line, scope())] == []


def test_a_capability_of_ones_own_keeps_its_phrase(bare, scope):
    bare.define("capabilities: {listing: {examples: [ls -la], effect: safe, scripts: [echo mine]}}")
    assert command_in("ls -la", scope()) is None


def test_a_built_in_change_still_asks_and_a_rule_still_holds(repo):
    def preview(line):
        with Router(repo.folder, env=repo.env) as router:
            return command_in(line, router.scope(Mode.PREVIEW))

    assert (preview("git push"), preview("git status")) == (None, "git status")
    assert preview("git push -v origin HEAD:other") is not None
    repo.define("rules: {never: {check: 'false', applies_to: [git.status, git.push]}}")
    assert (preview("git status"), preview("git push -v origin HEAD:other")) == (None, None)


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
