"""Each way to install that the README and the tutorial show, in a fresh clone and an empty home.

These need a package index. .ci/supported tries other versions of Python and of the dependencies.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from docs_support import INSTALLS, ROOT, blocks
from harness import DEADLINE, ROUTER, Box

LINES = dict.fromkeys(
    command.line.partition(" #")[0].strip()
    for page in ("README.md", "docs/tutorial.md")
    for block in blocks(page)
    if INSTALLS.search(block.text)
    for command in block.commands
)
INSTALLERS_FILES = (".config/pip", ".config/uv", ".pip", ".netrc", ".cache/pip", ".cache/uv")
"""Lent to the empty home, so that installers use the user's index and download nothing twice."""


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """The working tree as a repository, so that uncommitted changes are tested too."""
    listed = subprocess.run(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT, capture_output=True, text=True)
    if listed.returncode:
        pytest.skip("this is not a clone")
    root = tmp_path_factory.mktemp("origin")
    box = Box(root / "home", root / "router", root)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.stdout.split("\0")):
        (box.folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, box.folder / name)
    box.git("init", "--quiet")
    box.git("-c", "core.compression=0", "add", "--all", "--force")
    box.git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "The only commit")
    return box.folder


@pytest.fixture
def shell(origin, tmp_path):
    """Runs a line in a clone, where PATH has the installers and no router."""
    home = tmp_path / "home"
    box = Box(home, tmp_path / "clone", home)
    box.git("clone", "--quiet", str(origin), ".")
    for name in INSTALLERS_FILES:
        if (Path.home() / name).exists():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).symlink_to(Path.home() / name)
    installers = box.write("../bin/pipx", '#!/bin/sh\nexec uv tool run --quiet pipx "$@"\n', executable=True).parent
    (installers / "uv").symlink_to(Path(ROUTER).with_name("uv"))
    (installers / "python3").symlink_to(Path(sys.executable).resolve())
    others = [folder for folder in box.env["PATH"].split(os.pathsep) if not Path(folder, "router").exists()]
    inherited = ("ROUTER_", "PYTEST_", "PYTHON", "VIRTUAL_ENV", "PIPX_", "UV_TOOL_")
    env = {name: value for name, value in box.env.items() if not name.startswith(inherited)}
    env["PATH"] = os.pathsep.join(map(str, [home / ".local/bin", installers, *others]))
    env["PIP_COMPILE"] = "false"  # it takes longer than all the rest

    def run(line, **more):
        options = {"cwd": box.folder, "env": env | more, "stdin": subprocess.DEVNULL, "timeout": 10 * DEADLINE}
        done = subprocess.run(line, shell=True, capture_output=True, text=True, start_new_session=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    yield run
    run('PATH="$PWD/.venv/bin:$PATH"; ! command -v router || router daemon stop')
    shutil.rmtree(tmp_path, ignore_errors=True)  # an environment is hundreds of megabytes


def test_the_two_commands_of_the_first_screen(shell):
    run, test = (line for line in LINES if "venv" in line)
    assert "The only commit" in shell(run)
    # The whole suite would come back to this test.
    assert " passed" in shell(test, PYTEST_ADDOPTS="tests/docs/test_pages.py")


@pytest.mark.parametrize("line", [line for line in LINES if "venv" not in line])
def test_installing_as_a_tool(shell, line):
    shell(line)
    shell("git rm -rq .")  # what was installed must not need the clone
    assert "/home/.local/bin/router" in shell("command -v router")
    assert "The only commit" in shell("router show the last 3 commits")
