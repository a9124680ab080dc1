"""Adds to a .gitignore."""

import os
import re
import subprocess
from pathlib import Path

from router.tools import output
from router.tools.program import Failure, run

NAME = ".gitignore"


def add(*patterns: str) -> None:
    """To the working folder's if it has one, and else to the one at the top of the repository."""
    top = os.fsdecode(subprocess.run(["git", "rev-parse", "--show-toplevel"], capture_output=True, check=True).stdout)
    file = Path(NAME if os.path.lexists(NAME) else os.path.join(top.removesuffix("\n"), NAME))
    before = file.read_bytes() if file.exists() else b""
    if b"\0" in before:
        raise Failure(f"this {NAME} is UTF-16, which git can't read", f"`router convert {NAME} to utf-8` mends that")
    lines = "".join(f"{_line(pattern, os.path.relpath('.', file.parent))}\n" for pattern in patterns)
    with file.open("ab") as opened:
        opened.write((b"" if before[-1:] in b"\n" else b"\n") + os.fsencode(lines))
    output.note(f"added {', '.join(lines.splitlines())} to {os.path.relpath(file)}")


def _line(pattern: str, here: str) -> str:
    """The name of a file stands for that file, whatever git would make of its characters."""
    is_name = os.path.lexists(pattern)
    sign = "!" if pattern.startswith("!") and not is_name else ""
    line = escaped(pattern) if is_name else pattern.removeprefix(sign)
    if "/" in line.rstrip("/") and not line.startswith("**/"):  # git counts such a path from the file's folder
        start = "/" if line.startswith(("/", "./")) else ""
        line = os.path.normpath(f"{start}{escaped(here)}/{line}") + "/" * line.endswith("/")
    return sign + re.sub("^[#!]", r"\\\g<0>", line)


def escaped(name: str) -> str:
    return re.sub(r"[][*?\\]| $", r"\\\g<0>", name)


if __name__ == "__main__":
    run(add)
