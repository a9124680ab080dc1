"""Which of the corpus is trained on, which fits the confidence, and which gives the published figures."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from training.corpus import BUILTIN, Line, Tool

Part = Literal["train", "calibrate", "test"]
ALWAYS_HELD_OUT = {"todoist", "hubspot"}
"""The real servers of these names are measured as unknown ones."""
_SERVERS: dict[int, Part] = {3: "calibrate", 9: "test", 14: "calibrate"}
_SERVERS_IN_TURN = 26
_LINES: dict[int, Part] = {0: "calibrate", 1: "calibrate", 2: "test"}
_LINES_IN_TURN = 60


def part_of(tools: Sequence[Tool], part: Part) -> list[Tool]:
    """Servers are held out whole, some from each series of files. The built-ins are held out by the line."""
    series = defaultdict(set)
    for tool in tools:
        series[tool.series].add(tool.server)
    drawn = {
        server: "calibrate" if server in ALWAYS_HELD_OUT else _SERVERS.get(place % _SERVERS_IN_TURN, "train")
        for servers in series.values()
        for place, server in enumerate(sorted(servers, key=_draw))
    }
    chosen = [tool for tool in tools if tool.folder != BUILTIN and drawn[tool.server] == part]
    for tool in (tool for tool in tools if tool.folder == BUILTIN):
        chosen.append(replace(tool, lines=[line for line in tool.lines if _part_of_line(line) == part]))
    return [tool for tool in chosen if tool.lines]


def _part_of_line(line: Line) -> Part:
    return _LINES.get(_draw(line.as_example) % _LINES_IN_TURN, "train")


def _draw(name: str) -> int:
    return zlib.crc32(name.encode())
