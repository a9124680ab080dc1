"""The places at which a request might divide into steps."""

import re
from dataclasses import dataclass
from functools import cache

from router.intent.clause import Clause, blanked
from router.intent.wording import core_of, source

_KINDS = ("but_first", "then", "after", "before", "but", "also")
_MARKS = {"then": r"&&|;|；|\n", "pause": r"[,，、。！？—]|[.!?]+(?=\s)|\s-+\s", "also": r"\s[&+]\s"}


@dataclass(frozen=True)
class Part:
    joint: str
    """What joins it to the part before: a list of `wording.yaml`, `pause` for punctuation, or nothing."""
    start: int
    end: int


@cache
def _joint() -> re.Pattern[str]:
    words = {kind: source(kind) for kind in _KINDS} | {"pause": source("consequence")}
    groups = {kind: "|".join(filter(None, (words.get(kind), _MARKS.get(kind)))) for kind in (*_KINDS, "pause")}
    return re.compile("|".join(f"(?P<{kind}>{choices})" for kind, choices in groups.items()), re.IGNORECASE)


def parts_of(clause: Clause) -> list[Part]:
    """Never divides a value. Joints that stand together count as the most telling of them."""
    wording = blanked(clause.text, ((value.start, value.end) for value in clause.values if not value.weak))
    parts: list[Part] = []
    joint, position = "", 0
    for match in (*_joint().finditer(wording), None):
        end = match.start() if match else len(wording)
        start, stop = core_of(wording[position:end])
        if start < stop:
            parts.append(Part(joint, position, end))
            joint = ""
        if match:
            joint = min(filter(None, (joint, match.lastgroup)), key=(*_KINDS, "pause").index)
            position = match.end()
    return parts
