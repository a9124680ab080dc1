"""Looks for each option that the built-ins give another program in that program's own help.

    python scripts/check_flags.py [PROGRAM ...]

Only help is asked for. Programs that are not on PATH are skipped. The exit status is 1 if an option is missing.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from router import Router
from router.catalog.definitions import Capability
from router.core.templates import PLACEHOLDER

VALUE = "VALUE"
# How to get each program's help. `{}` stands for its subcommand.
HELP = {
    "apt": ["--help"],
    "aws": ["{} help"],
    "brew": ["help {}"],
    "cargo": ["{} --help"],
    "convert": ["-help"],
    "createdb": ["--help"],
    "crontab": ["-h"],
    "curl": ["--help all"],
    "dig": ["-h"],
    "docker": ["{} --help", "compose --help"],
    "dpkg": ["--help"],
    "dropdb": ["--help"],
    "ffmpeg": ["-h full"],
    "ffprobe": ["-h"],
    "gh": ["{} --help"],
    "go": ["help {}", "help build"],
    "helm": ["{} --help"],
    "identify": ["-help"],
    "journalctl": ["--help"],
    "kubectl": ["{} --help", "options"],
    "lsof": ["-h"],
    "magick": ["convert -help"],
    "nc": ["-h"],
    "npm": ["{} --help"],
    "openssl": ["{} -help"],
    "pg_dump": ["--help"],
    "pg_restore": ["--help"],
    "ping": ["-h"],
    "pnpm": ["help {}"],
    "psql": ["--help"],
    "rsync": ["--help"],
    "scp": ["-h"],
    "ss": ["--help"],
    "ssh": ["-h"],
    "ssh-copy-id": ["-h"],
    "ssh-keygen": ["-?"],
    "systemctl": ["--help"],
    "terraform": ["{} -help", "plan -help", "apply -help"],
    "tmux": ["-L check-flags -f /dev/null list-commands {}"],
    "uv": ["{} --help"],
}
# Real options that the short help leaves to the manual.
IN_THE_MANUAL = {
    "apt": {"-y", "--installed", "--upgradable", "--only-upgrade"},
    "lsof": {"-iTCP", "-sTCP"},
    "npm": {"--force"},
    "pnpm": {"-g"},
}
# Their tests run these for real.
TESTED = ("code.", "project.", "test.", "text.", "system.version")
_ENDS = ("--", "sh", "bash", "zsh")  # what follows is for another program
_OPTION = re.compile(r"--?[A-Za-z][\w-]*")
_SUBCOMMAND = re.compile(r"[a-z][a-z\d_-]*")


def spellings(capability: Capability, word: str) -> list[list[str]]:
    """Each way in which a word of a command can be filled."""
    lone = PLACEHOLDER.fullmatch(word)
    parameter = capability.parameters.get(lone[1]) if lone else None
    if parameter is None:
        return [[PLACEHOLDER.sub(VALUE, word)]]
    if isinstance(parameter.flag, dict):
        return [shlex.split(words) for words in parameter.flag.values()]
    if parameter.flag:
        return [[*shlex.split(PLACEHOLDER.sub(VALUE, parameter.flag)), VALUE]]
    return [[choice] for choice in parameter.choices] or [[VALUE]]


def commands(capability: Capability) -> Iterator[list[str]]:
    """Its commands with every parameter given, once for each choice that a route allows."""
    for script in (*capability.scripts, *filter(None, [capability.preview])):
        when = getattr(script, "when", None)
        if when and any(f"{{{{{name}}}}}" in script.text and _is_mapped(capability, name) for name in when.parameters):
            continue  # its `when` narrows a choice, so not every spelling applies
        for template in script.commands:
            ways = [spellings(capability, word) for word in template]
            for at, choices in enumerate(ways):
                for choice in choices if at == 0 or len(choices) > 1 else ():
                    words = [word for place, way in enumerate(ways) for word in (choice if place == at else way[0])]
                    yield words[1:] if words[:1] == ["sudo"] else words


def _is_mapped(capability: Capability, name: str) -> bool:
    parameter = capability.parameters.get(name)
    return parameter is not None and isinstance(parameter.flag, dict)


def subcommand(words: list[str]) -> tuple[str, ...]:
    """Without the options that stand inside it, as in `compose -f FILE up`."""
    line = re.sub(rf"( -[\w-]+ {VALUE})+(?= [a-z])", "", " ".join(words))
    return tuple(takewhile(lambda word: _SUBCOMMAND.fullmatch(word) and word not in _ENDS, line.split()[1:4]))


@cache
def help_of(program: str, subcommand: tuple[str, ...], folder: Path) -> str:
    # No program may find a daemon, a cluster or an account to talk to.
    env = os.environ | {
        **dict.fromkeys(("CHECKPOINT_DISABLE", "GH_NO_UPDATE_NOTIFIER", "NO_COLOR"), "1"),
        "AWS_EC2_METADATA_DISABLED": "true",
        "DOCKER_HOST": f"unix://{folder}/none",
        "KUBECONFIG": os.devnull,
        "MANPAGER": "cat",
        "NPM_CONFIG_UPDATE_NOTIFIER": "false",
        "TMUX_TMPDIR": str(folder),
    }
    text = ""
    for arguments in HELP[program]:
        argv = [program, *arguments.format(" ".join(subcommand)).split()]
        done = subprocess.run(
            argv,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )
        text += done.stdout + done.stderr
    return re.sub(r".\x08|\x1b\[[\d;]*m", "", text)


def is_listed(option: str, text: str) -> bool:
    if re.search(rf"(?<![\w-]){re.escape(option)}(?![\w-])", text):
        return True
    if option.startswith("--"):
        return False
    if len(option) > len("-a"):
        return all(is_listed(f"-{letter}", text) for letter in option[1:])
    return any(option[1] in letters for letters in re.findall(r"\[-\??(\w+)\]", text))  # as in `[-46AaCf]`


def main() -> int:
    used: dict[str, set[tuple[str, tuple[str, ...], str]]] = defaultdict(set)
    with TemporaryDirectory() as name:
        folder = Path(name)
        with Router(folder, env=os.environ | {"ROUTER_HOME": name}) as router:
            capabilities = [one for name, one in router.catalog.capabilities.items() if not name.startswith(TESTED)]
        for capability in capabilities:
            for words in commands(capability):
                if words and words[0] in (sys.argv[1:] or HELP) and words[0] in HELP:
                    under = subcommand(words) if "{}" in HELP[words[0]][0] else ()
                    own = takewhile(lambda word: word not in _ENDS, words)
                    options = (found[0] for word in own if (found := _OPTION.match(word)))
                    used[words[0]].update((capability.id, under, option) for option in options)
        faults = 0
        for program, uses in sorted(used.items()):
            if not shutil.which(program):
                print(f"{program}: not installed")
                continue
            missing = [
                f"  {capability}: {' '.join([program, *under, option])}"
                for capability, under, option in sorted(uses)
                if option not in IN_THE_MANUAL.get(program, ())
                and not is_listed(option, help_of(program, under, folder))
            ]
            print("\n".join([f"{program}: {len(uses) - len(missing)} of {len(uses)} found", *missing]))
            faults += len(missing)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
