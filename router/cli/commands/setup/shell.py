"""Installs the integration with the user's shell."""

import os
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

from router.cli.commands.setup.wizard import Wizard
from router.cli.completion.integration import SHELLS, script
from router.core.home import write_private
from router.engine import Router


@dataclass(frozen=True)
class Installation:
    shell: str
    file: Path
    startup: Path | None
    """The file that must source it. None for fish, which finds it by itself."""

    @classmethod
    def of(cls, router: Router, shell: str | None = None) -> "Installation | None":
        """For the user's login shell, unless one is named."""
        env, shell = router.env, shell or os.path.basename(router.env.get("SHELL", ""))
        home = router.context().user_folder
        if shell == "fish":
            return cls(shell, Path(env.get("XDG_CONFIG_HOME") or home / ".config", "fish/conf.d/router.fish"), None)
        startups = {
            "bash": home / (".bash_profile" if sys.platform == "darwin" else ".bashrc"),
            "zsh": Path(env.get("ZDOTDIR") or home, ".zshrc"),
        }
        return cls(shell, router.runtime.home.config / f"router.{shell}", startups[shell]) if shell in SHELLS else None

    @property
    def is_current(self) -> bool:
        return self.file.is_file() and self.file.read_bytes() == script(self.shell).encode()

    @property
    def is_loaded(self) -> bool:
        if self.startup is None:
            return self.file.is_file()
        lines = self.startup.read_bytes().splitlines() if self.startup.is_file() else []
        return any(self.file.name.encode() in line and not line.lstrip().startswith(b"#") for line in lines)

    def install(self) -> None:
        write_private(self.file, script(self.shell).encode())
        if self.startup and not self.is_loaded:
            name = shlex.quote(str(self.file))
            with self.startup.open("ab") as startup:
                startup.write(os.fsencode(f"\nif [ -f {name} ]; then . {name}; fi\n"))


def shell(wizard: Wizard) -> None:
    found, paint = Installation.of(wizard.invocation.router, wizard.given.get("shell")), wizard.terminal.paint
    if found is None:
        wizard.note("your shell isn't bash, zsh or fish; `router setup --shell NAME` names one")
        return
    if found.is_current and found.is_loaded:
        wizard.done(f"{found.shell} is set up")
        return
    wizard.note("Tab completes, and Ctrl-G routes a line as typed")
    addition = f", and add a line to {paint(found.startup)}" if found.startup and not found.is_loaded else ""
    if "shell" in wizard.given or wizard.agrees(f"Write {paint(found.file)}{addition}?", default=True):
        found.install()
        wizard.done(f"{found.shell} has it from the next terminal on")
