"""Reads a line, runs it, and reads the next."""

import os
import sys
import termios
from contextlib import suppress
from pathlib import Path
from typing import Any

from router.cli.shell import QUIT
from router.client.shell.editor import Editor
from router.client.shell.link import Link
from router.core.device import working_folder

SWITCH_SECONDS = 0.0002
"""So that a key's preview is asked for while the key is still being drawn."""


def converse(link: Link) -> int:
    sys.setswitchinterval(SWITCH_SECONDS)
    editor, modes = Editor(link), termios.tcgetattr(0)
    try:
        while (line := editor.read()) is not None and line.strip() not in QUIT:
            if line.strip() and _is_in_folder(link):
                with suppress(KeyboardInterrupt):
                    _follow(link.run(line), link, editor)
                termios.tcsetattr(0, termios.TCSADRAIN, modes)  # a program that was cut short may have changed them
                _start_line()
    except (termios.error, OSError):  # the terminal was closed
        return 1
    finally:
        with suppress(KeyboardInterrupt):
            if editor.has_read:
                link.query("close")
            link.close()
    return 0


def _follow(reply: dict[str, Any], link: Link, editor: Editor) -> None:
    link.session = reply.get("session", link.session)
    editor.name = reply.get("name", editor.name)
    for name, value in reply.get("env", {}).items():
        os.environ.pop(name, None)
        os.environ.update({} if value is None else {name: value})
    if folder := reply.get("folder"):
        _enter(folder)


def _is_in_folder(link: Link) -> bool:
    """If the folder was deleted, move to the nearest above it. A line that was meant for the old one isn't run."""
    if working_folder():
        return True
    gone = Path(os.environ.get("PWD") or "/")
    _enter(str(next((folder for folder in (gone, *gone.parents) if os.access(folder, os.X_OK)), gone.root)))
    print("The working folder no longer exists, so that was not run. Now in:", file=sys.stderr)
    link.run("/cd .")
    return False


def _enter(folder: str) -> None:
    with suppress(OSError):
        os.chdir(folder)
        os.environ["OLDPWD"], os.environ["PWD"] = os.environ.get("PWD", ""), folder


def _start_line() -> None:
    """Output without a last newline would be drawn over. A screen's width of spaces wraps only after such output."""
    sys.stdout.write(" " * os.get_terminal_size(1).columns + "\r")
    sys.stdout.flush()
