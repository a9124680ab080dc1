"""The spelling of `@tool://name`, `@skill://name/path`, `@user://path` and `@project://path`."""

import os
import re
from pathlib import Path

REFERENCE = re.compile(r"(?P<option>--?[\w-]+=)?@(?P<scheme>tool|skill|user|project)://(?P<target>.*)")
NAMED = re.compile(r"@(tool|skill)://([^/\s'\"]+)")


def capability_id(name: str) -> str:
    """The id that a tool's or a skill's reference stands for. Any other name is one already."""
    return f"{found[1]}.{found[2]}" if (found := NAMED.fullmatch(name)) else name


def inside(root: Path, relative: str | Path) -> Path | None:
    """The real path, or None if `..`, a leading `/` or a link takes it out of `root`."""
    path = Path(os.path.realpath(root / relative))
    return path if path.is_relative_to(os.path.realpath(root)) else None
