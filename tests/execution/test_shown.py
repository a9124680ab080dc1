"""What a person sees before a change, and after a read."""

from harness import finish

SHUFFLED = """
capabilities:
  own.fix:
    description: Fix it
    preview:
      shell: >-
        if [ -e seen ]; then set -- b a; else set -- a b; touch seen; fi;
        for name; do printf -- '--- %s\\n+++ %s\\t2025-01-01 10:00:00.%s\\n-old\\n+new\\n' $name $name $$; done
    scripts: echo fixed
"""


def test_a_diff_in_another_order_is_no_change(bare):
    bare.define(SHUFFLED)
    child = bare.spawn("call", "own.fix")
    child.expect_exact("Run it?")
    child.sendline("y")
    assert child.expect_exact(["fixed", "since you were asked"]) == 0
    assert finish(child) == 0


def test_formatting_shows_its_diff_first(box):
    box.write("pyproject.toml", "[project]\nname = 'demo'\n")
    file = box.write("a.py", "x=1\n")
    box.run("trust", "--yes")
    child = box.spawn("call", "code.format")
    if child.expect_exact(["Run it? [Y/n", "Allow?"]):
        child.sendline("y")
        child.expect_exact("Run it? [Y/n")
    assert "+x = 1" in child.before and file.read_text() == "x=1\n"
    child.sendline("y")
    assert finish(child) == 0 and file.read_text() == "x = 1\n"


def test_an_empty_read_says_so_only_on_a_terminal(repo):
    def shown():
        child = repo.spawn("whats staged", env={"GIT_PAGER": "cat"})
        assert finish(child) == 0
        return child.before

    assert "nothing is staged" in shown()
    done = repo.say("whats staged")
    assert not done.stdout and "nothing is staged" not in done.stderr
    repo.write("README.md", "more\n")
    repo.git("add", "--all")
    assert "nothing is staged" not in (text := shown()) and text.count("diff --git") == 1
