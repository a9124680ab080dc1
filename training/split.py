"""Which of the corpus is trained on, which fits the confidence, and which gives the published figures."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from training.corpus import BUILTIN, Line, Tool

Part = Literal["train", "calibrate", "test"]
HELD_OUT = Path(__file__).with_name("held-out.json")
"""Servers are named, not drawn, so that one stays unseen as the corpus grows and training goes on from a model."""
_LINES: dict[int, Part] = {0: "calibrate", 1: "calibrate", 2: "test"}
_LINES_IN_TURN = 60


def part_of(tools: Sequence[Tool], part: Part) -> list[Tool]:
    """Servers are held out whole, and the built-ins by the line."""
    held = {server: name for name, servers in json.loads(HELD_OUT.read_bytes()).items() for server in servers}
    chosen = [tool for tool in tools if tool.folder != BUILTIN and held.get(tool.server, "train") == part]
    for tool in (tool for tool in tools if tool.folder == BUILTIN):
        chosen.append(replace(tool, lines=[line for line in tool.lines if _part_of_line(line) == part]))
    return [tool for tool in chosen if tool.lines]


def _part_of_line(line: Line) -> Part:
    return _LINES.get(zlib.crc32(line.as_example.encode()) % _LINES_IN_TURN, "train")
