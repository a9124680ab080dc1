import shutil
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "docs/example"


@pytest.fixture
def example(box, offline_index, bubblewrap):
    shutil.copytree(EXAMPLE, box.folder, dirs_exist_ok=True)
    box.env |= offline_index
    box.make_repository()
    box.origin = box.folder.with_name("origin.git")
    box.git("init", "--quiet", "--bare", str(box.origin))
    box.git("remote", "add", "origin", str(box.origin))
    assert "warning" not in box.run("trust").stderr
    return box


def test_the_example_project_releases(example):
    folder = example.folder
    graph = example.say("release version 1.1.0", "--dry-run").stdout
    assert "1 ┬ tags" in graph and "└ test     make.test: make test" in graph and not (folder / "dist").exists()

    done = example.say("release version 1.1.0", "--yes")
    assert done.returncode == 0, done.stderr
    assert "refs/tags/v1.1.0" in example.git("ls-remote", "origin")
    assert f"greeter 1.1.0, from {example.git('rev-parse', '--short', 'HEAD').strip()}" in example.git("tag", "-n")

    stale = example.run("call", "release", "version=1.0", "--yes")
    assert stale.returncode == 2 and "1.0 is not newer than 1.1.0" in stale.stderr

    shutil.rmtree(example.origin)
    unpublished = example.run("call", "release", "version=1.10", "--yes")
    assert "attempt 3 of 3" in unpublished.stderr and "greeter 1.10 was not released" in unpublished.stdout
    assert example.git("tag").split() == ["v1.1.0"]
    assert [path.name for path in (folder / "dist").iterdir()] == ["greeter-1.1.0.tar.gz"]
    assert (folder / "releases.log").read_text().splitlines() == ["1.1.0 released", "1.0 failed", "1.10 failed"]

    example.write("greeter.py", "# unfinished\n")
    assert "Commit your changes first" in example.run("call", "release", "version=2", "--yes").stderr

    assert "Group them under Added" in example.say("write the release notes").stdout
    assert "Never make a tag by hand" in example.say("show the project's guidelines").stdout
    assert example.say("make clean", "--yes").returncode == 0 and not (folder / "dist").exists()
