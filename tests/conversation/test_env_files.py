"""Keys of KEY=value files."""

import pytest
from harness import finish
from safety_support import as_client

ENV = '# app\nTOKEN=hunter2hunter2\nexport LEVEL=info # or debug\nNOTE="a\nLEVEL=b"\nEMPTY= # none\nLAST=1'


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        ("LEVEL", "debug", "=info", "=debug"),
        ("NOTE", "it's", "a\nLEVEL=b", "it's"),
        ("EMPTY", "$x y", "EMPTY=", "EMPTY='$x y'"),
        ("NEW", "2", "LAST=1", "LAST=1\nNEW=2\n"),
        ("TOKEN", None, "TOKEN=hunter2hunter2\n", ""),
    ],
)
def test_only_that_key_changes(box, key, value, old, new, ending):
    file = box.folder / ".env.local"
    file.write_bytes(ENV.replace("\n", ending).encode())
    named = ("path=.env.local", f"key={key}")
    assert box.run("call", "data.set", *named, f"value={value}" if value else "remove=true", "--yes").returncode == 0
    assert file.read_bytes() == ENV.replace(old, new).replace("\n", ending).encode()
    assert box.run("call", "data.get", *named).stdout == (f"{value}\n" if value else "")


def test_the_other_values_stay_unseen(repo):
    repo.write(".env", ENV)
    child = repo.spawn("call", "data.set", "path=.env", "key=LEVEL", "value=debug")
    child.expect_exact("Run it? [")
    assert "+export LEVEL=debug" in child.before and "hunter2" not in child.before
    child.sendline("n")
    assert finish(child) == 125
    assert as_client(repo, ("data.get", {"path": ".env", "key": "TOKEN"}))[0]["exit_code"] == 125
