import json

import pytest
import yaml
from harness import finish


@pytest.fixture
def user(bare, tmp_path):
    """Has bash, a browser, Node.js, and a server in another client."""
    home = tmp_path / "user"
    (home / ".cursor").mkdir(parents=True)
    (home / ".cursor/mcp.json").write_text(json.dumps({"mcpServers": {"notes": {"command": "no-such-server"}}}))
    (home / ".bashrc").write_bytes(b"# caf\xe9")
    for program in ("npx", "chromium"):
        bare.write(f"bin/{program}", "#!/bin/sh\nexit 1\n", executable=True)
    bare.env |= {"HOME": str(home), "SHELL": "/bin/bash", "PATH": f"{bare.folder / 'bin'}:{bare.env['PATH']}"}
    return home


def files(box, user):
    paths = [*user.rglob("*"), *box.home.glob("*")]
    return {path: path.read_bytes() for path in paths if path.is_file()}


def test_with_nobody_to_ask_setup_changes_nothing(bare, user):
    before = files(bare, user)
    done = bare.run("setup")
    assert done.returncode == 0 and "--yes" in done.stderr
    assert files(bare, user) == before


def test_unattended_setup_can_be_repeated(bare, user):
    assert bare.run("setup", "--yes", "--persona", "sensei").returncode == 0
    servers = yaml.safe_load((bare.home / "config.yaml").read_text())["mcpServers"]
    assert servers["notes"] == {"command": "no-such-server"}
    assert str(bare.folder / "bin/chromium") in servers["playwright"]["args"]
    assert (user / ".bashrc").read_bytes().startswith(b"# caf\xe9\nif [ -f ")
    assert bare.json("personas")["chosen"] == "mentor"
    after = files(bare, user)
    bare.run("setup", "--yes")
    assert files(bare, user) == after


def test_setup_does_only_what_is_agreed_to(bare, user):
    before = files(bare, user)
    child = bare.spawn("setup", "servers", "browser", "shell", "persona")
    for question, answer in {
        "Import notes": "n",
        "Add a": "",
        "Playwright": "n",
        "bashrc": "n",
        "Which": "zen",
    }.items():
        child.expect(question)
        child.sendline(answer)
    assert finish(child) == 0
    assert files(bare, user) == before
    assert bare.json("personas")["chosen"] == "minimalist"


def test_doctor_gives_each_fix(bare, user):
    def faults():
        checks = bare.json("doctor")["checks"]
        return {one["part"]: one["fix"] for one in checks if one["state"] in ("error", "warning")}

    assert faults() == {}
    bare.run("setup", "servers", "shell", "--yes")
    (bare.home / "router.bash").write_text("# an older one\n")
    bare.define("capabilities: {a: {exmples: [x]}}")
    assert faults() == {
        "definitions": "the closest is `examples`",
        "servers": "install it, or mend `command`",
        "shell": "run `router setup shell`",
    }
    bare.define("bultin: false\n", "config.yaml")
    done = bare.run("doctor")
    assert done.returncode == 1 and done.stdout.count("config.yaml:1") == 1
