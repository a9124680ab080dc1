"""Which of the corpus is trained on, which fits the confidence, and which gives the published figures."""

import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from training.corpus import BUILTIN, Tool

Part = Literal["train", "calibrate", "test"]
ALWAYS_HELD_OUT = {"todoist", "hubspot"}
"""The real servers of these names are measured as unknown ones."""


def part_of(tools: Iterable[Tool], part: Part) -> list[Tool]:
    """Servers are held out whole, and the built-ins by the line."""
    chosen = []
    for tool in tools:
        if tool.folder == BUILTIN:
            chosen.append(replace(tool, lines=[one for one in tool.lines if _drawn(one.as_example + one.text, 3) == part]))
        elif ("calibrate" if tool.server in ALWAYS_HELD_OUT else _drawn(tool.server, 5)) == part:
            chosen.append(tool)
    return [tool for tool in chosen if tool.lines]


def _drawn(name: str, percent: int) -> Part:
    """By name, so that nothing changes sides as the corpus grows."""
    draw = zlib.crc32(name.encode()) % 100
    return "calibrate" if draw < percent else "test" if draw < percent * 1.7 else "train"
