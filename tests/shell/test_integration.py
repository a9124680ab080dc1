"""Real bash, zsh and fish."""

import shutil

import pytest

STARTUP = {
    "bash": (".bashrc", "PS1='$ '\n"),
    "zsh": (".zshrc", "PS1='$ '\nbindkey -e\n"),
    "fish": (
        ".config/fish/config.fish",
        "function fish_prompt; echo -n '$ '; end; set fish_greeting; set fish_autosuggestion_enabled 0\n",
    ),
}
ROUTE, COMMAND, DROP = "\x07", "\x1bg", "\x15"


@pytest.fixture(params=list(STARTUP))
def name(request):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    return request.param


@pytest.fixture
def env(garden, name, tmp_path):
    """A user whose shell `router setup` has set up."""
    user, (startup, text) = tmp_path / "a user's home", STARTUP[name]
    (user / startup).parent.mkdir(parents=True)
    (user / startup).write_text(text)
    (user / ".local/share/fish/generated_completions").mkdir(parents=True)  # or fish reads every manual page
    env = {"HOME": str(user), "ZDOTDIR": str(user), "SHELL": shutil.which(name)}
    assert garden.run("setup", "shell", "--yes", env=env).returncode == 0
    return env


def test_completion_and_keys(garden, screen, name, env):
    garden.write("a.py"), garden.write("b.py"), garden.write("seedbed/x")
    garden.define("rules: {dry: {check: 'false', applies_to: garden.fail, message: too dry}}", "capabilities/rule.yaml")
    shell = screen(garden, "-i", program=name, env=env).prompt("$ ")
    for typed, completed in {
        "capab": "capabilities ",
        "capabilities tea": "capabilities teach ",
        "call garden.wa": "call garden.water ",
        "call garden.water min": "call garden.water minutes=",
        "completion fi": "completion fish ",
        "--as sens": "--as sensei ",
        "break the sp": "break the spade ",
        "look at seedb": "look at seedbed/",
    }.items():
        shell.type(f"router {typed}\t").prompt(f"$ router {completed}").type(DROP).prompt("$ ")
    for line in ("it's #1 & *.py? $(touch x) \\n!!", "don't > y"):
        shell.type(f'jot down "{line}"{ROUTE}').see(f"\nnoted {line}\n").prompt("$ ")
    shell.type(f"router water the plants --dry-run{ROUTE}").see("status: confirm").prompt("$ ")
    shell.type(f'jot down "it\'s a \\ day"{COMMAND}').see("$ echo noted 'it").type("\r").see("\nnoted it's a \\ day")
    shell.prompt("$ ").type(f"break the spade{COMMAND}").prompt("$ router 'break the spade'").type("\r").see("too dry")
    if name == "zsh":
        shell.prompt("$ ").type("router look around?\r").see("\nlooking")
    assert sorted(path.name for path in garden.folder.iterdir()) == ["a.py", "b.py", "seedbed"]


def test_loading_runs_no_router_and_a_failing_one_runs_no_line(garden, screen, name, env):
    garden.write("bin/router", f"#!/bin/sh\ntouch {garden.folder}/started\nexit 1\n", executable=True)
    path = f"{garden.folder / 'bin'}:{garden.env['PATH']}"
    shell = screen(garden, "-i", program=name, env=env | {"PATH": path}).prompt("$ ")
    assert not (garden.folder / "started").exists()
    shell.type(f"touch mistake{ROUTE}").until((garden.folder / "started").exists)
    shell.type(f"{DROP}echo fin''ished\r").see("finished")
    assert not (garden.folder / "mistake").exists()


def test_the_keys_in_vi_mode(garden, screen, name, env):
    vi = {"bash": "set -o vi", "zsh": "bindkey -v", "fish": "fish_vi_key_bindings; function fish_mode_prompt; end"}
    shell = screen(garden, "-i", program=name, env=env).prompt("$ ")
    shell.type(f"{vi[name]}; echo re''ady\r").see("\nready").prompt("$ ")
    shell.type(f'jot down "one"{ROUTE}').see("\nnoted one\n").prompt("$ ")
    shell.type(f'jot down "two"{COMMAND}').see("$ echo noted two").type("\r").see("\nnoted two\n").prompt("$ ")
    for key, word in ((ROUTE, "three"), (COMMAND, "four")):
        # The cursor steps back when command mode begins.
        shell.type(f'jot down "{word}"').prompt(f'{word}"').type("\x1b").prompt(word).type(key)
        if key == COMMAND:
            shell.see(f"$ echo noted {word}").type("\r")
        shell.see(f"\nnoted {word}\n").prompt("$ ")


def test_the_command_never_names_the_routers_own_programs(bare):
    bare.define("""
        capabilities:
          count:
            effect: safe
            examples: ["tally {{path}}", "tally {{path}} skipping {{skip}}"]
            parameters: {path: path, skip: integer}
            native: wc -l {{path}}
            scripts: ["{{Python}} -m counter {{skip}} {{path}}"]
    """)
    bare.write("a.txt")
    commands = [
        bare.run("--shell", "command", "--", "bash", f"tally a.txt{more}").stdout for more in ("", " skipping 2")
    ]
    assert commands == ["wc -l a.txt\n", "router 'tally a.txt skipping 2'\n"]
